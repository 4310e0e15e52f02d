package gesture

import (
	"math"
	"math/rand/v2"
	"testing"

	"railsim/track"
)

// wantLineFrom checks where the first track, which runs east, starts and ends.
func (p *player) wantLineFrom(west, east float64) {
	p.Helper()
	line := p.Net.Tracks[0]
	if from, to := line.Pose(0).X, line.Pose(line.Length).X; math.Abs(from-west) > 0.01 || math.Abs(to-east) > 0.01 {
		p.Errorf("the line runs from %g to %g, want %g to %g:\n%s", from, to, west, east, p.yaml())
	}
}

func TestTheStubAtEitherEndOfALoopIsTrimmedAndNothingElseMoves(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(AddPlatform(p.Site, p.on(1500, 0), 120))
	p.build(Loop(p.Site, p.on(1200, 0), p.on(1800, 3)))
	for _, x := range []float64{2500, 500} {
		preview := p.build(RemoveTrack(p.Site, p.on(x, 0).On), nil)
		gone := preview.Removed
		if len(gone.Track) != 1 || gone.Track[0].Length() != (1200-neck)*track.Metre || (gone.Track[0].From == 0) != (x < 1500) ||
			len(gone.Signals)+len(gone.Platforms)+len(preview.Added.Signals)+len(preview.Added.Platforms)+len(preview.Added.Track) > 0 {
			t.Errorf("at %g m the preview removes %+v and adds %+v", x, gone, preview.Added)
		}
	}
	p.wantLineFrom(1200-neck, 1800+neck)
	if at := p.StationPlace(p.Stations[0].ID); len(p.Signals) != 4 || at.Dist(track.Point{X: 1500}) > 0.01 {
		t.Errorf("the station is at %v:\n%s", at, p.yaml())
	}
	p.line(Style{}, 1800+neck, 0, 2820, 0)
	p.wantLineFrom(1200-neck, 2820)
}

func TestAStubBeyondATerminusIsTrimmedToThePlatform(t *testing.T) {
	p := newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.build(AddPlatform(p.Site, p.on(500, 0), 120))
	p.build(AddPlatform(p.Site, p.on(2500, 0), 120))
	p.build(AddService(p.Site, []string{p.Stations[0].ID, p.Stations[1].ID}, "railcar", 1))
	p.build(RemoveTrack(p.Site, p.on(2900, 0).On), nil)
	p.build(RemoveTrack(p.Site, p.on(100, 0).On), nil)
	p.wantLineFrom(440-overrun, 2560+overrun)
	if len(p.Services) != 1 {
		t.Errorf("the service has gone:\n%s", p.yaml())
	}
}

func TestTrimmingACurvedLineLeavesTheRestAsItWas(t *testing.T) {
	for seed := range uint64(20) {
		rng, p := rand.New(rand.NewPCG(seed, 4)), newPlayer(t)
		p.line(Style{Radius: 1500, Grade: 10}, -100, 0, 0, 0, 2000, 1500)
		end, _ := p.FarEnd(p.Plan.Tracks[0].ID)
		p.build(Lay(p.Site, end, p.at(4500, 2000), Style{Radius: 1500, Layer: 1}))
		old := p.Net.Tracks[0]
		at := old.Pose(track.Dist(700+rng.IntN(3000)) * track.Metre)
		p.build(AddPlatform(p.Site, p.on(at.X, at.Y), 120))
		p.build(LoopAt(p.Site, p.Stations[0].ID, true))
		station := p.StationPlace(p.Stations[0].ID)
		for _, x := range []track.Dist{p.Net.Edges[2].From + 50*track.Metre, 0} {
			p.build(RemoveTrack(p.Site, track.Position{At: x, Facing: track.Forward}), nil)
		}
		now := p.Net.Tracks[0]
		if len(p.Net.Tracks) < 2 || now.Length > p.Net.Edges[1].Length()+2*(neck+2)*track.Metre || p.StationPlace(p.Stations[0].ID).Dist(station) > 0.02 {
			t.Fatalf("seed %d:\n%s", seed, p.yaml())
		}
		for d := track.Metre; d < now.Length; d += 10 * track.Metre {
			along, off := old.Chain.Nearest(now.Pose(d).Point)
			if was := track.DistOf(along); off > 0.02 || now.GradeAt(d).Permille != old.GradeAt(was).Permille || now.LayerAt(d) != old.LayerAt(was) ||
				now.LimitAt(d).Speed < old.LimitAt(was).Speed {
				t.Fatalf("seed %d: at %v the line is %.3f m off, or has another grade, level or limit:\n%s", seed, d, off, p.yaml())
			}
		}
	}
}
