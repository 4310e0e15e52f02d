package gesture

import (
	"math"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/track"
)

// wantUnmoved checks that what is left of a track lies, leans and climbs as it did.
func (p *player) wantUnmoved(was *track.Track) {
	p.Helper()
	id, _ := p.TrackID(was.Name)
	now := p.Net.Tracks[id]
	for at := 3 * track.Metre; at < now.Length; at += 7 * track.Metre {
		along, off := was.Chain.Nearest(now.Pose(at).Point)
		old := track.DistOf(along)
		// A lead that has lost its switch is no longer a turnout.
		slower := lead*2 < at && at < now.Length-lead*2 && now.LimitAt(at).Speed < was.LimitAt(old).Speed-2
		if off > 0.01 || math.Abs(now.Cant(at)-was.Cant(old)) > 3 || now.LayerAt(at) != was.LayerAt(old) ||
			math.Abs(now.GradeAt(at).Permille-was.GradeAt(old).Permille) > 0.3 || slower {
			p.Fatalf("at %v it is %.3f m off, with cant %.1f for %.1f, %v for %v, %v for %v:\n%s", at, off, now.Cant(at), was.Cant(old),
				now.GradeAt(at), was.GradeAt(old), now.LimitAt(at), was.LimitAt(old), p.yaml())
		}
	}
}

// hillLine is a line with a curve, a grade and a bridge.
func hillLine(t *testing.T, more string) *player {
	d := maps.Parse("hill.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks:
  main:
    from: west
    chainage: 5k000m
    path: [{straight_to: 5k900m}, {curve: {turn: left, radius: 400, angle: 50}}, {straight_to: 7k400m}, {straight: 200}]
    grades: [{at: 500, permille: 15}]
    layer: [{from: 1000, to: 1100, layer: 1}]
`+more))
	if d.Layout == nil {
		t.Fatal(d.Problems)
	}
	return &player{t, Site{d.Layout}}
}

func (p *player) along(id track.ID, metres track.Dist) track.Position {
	return track.Position{Track: id, At: metres * track.Metre, Facing: track.Forward}
}

func doubledHillLine(t *testing.T, left bool) *player {
	p := hillLine(t, "")
	p.build(Double(p.Site, Anchor{On: p.along(0, 300)}, Anchor{On: p.along(0, 2000), Left: left}))
	return p
}

func TestDoubleTrackIsSavedAsAParallelAndKeepsLevel(t *testing.T) {
	for left, want := range map[bool]string{true: "left: 4.5, from: 420, to: 1880}", false: "left: 4.5, from: 1880, to: 420}"} {
		p := doubledHillLine(t, left)
		p.wantYAML("parallel: {track: main, " + want)
		for at := track.Dist(0); at < p.Net.Tracks[1].Length; at += 20 * track.Metre {
			along, _ := p.Net.Tracks[0].Chain.Nearest(p.Net.Tracks[1].Pose(at).Point)
			z, _ := p.Relief().Rail(1, at)
			if beside, _ := p.Relief().Rail(0, track.DistOf(along)); math.Abs(z-beside) > 0.02 {
				t.Fatalf("at %v it is %.3f m higher", at, z-beside)
			}
		}
	}
}

func TestDoubleTrackStaysWhereItIsWhenTheLineBesideItIsCutOrRemoved(t *testing.T) {
	for metres, stillParallel := range map[track.Dist]bool{50: true, 2550: true, 1500: false} {
		for _, left := range []bool{true, false} {
			p := doubledHillLine(t, left)
			second := p.Net.Tracks[1]
			p.build(RemoveTrack(p.Site, p.along(0, metres)), nil)
			p.wantUnmoved(second)
			if strings.Contains(p.yaml(), "parallel") != stillParallel {
				t.Errorf("removing at %d m leaves:\n%s", metres, p.yaml())
			}
		}
	}
}

func TestAParallelToAllOfATrackOutlivesItsEnd(t *testing.T) {
	p := hillLine(t, "  up: {path: [{parallel: {track: main, right: 4}}]}")
	up := p.Net.Tracks[1]
	p.build(RemoveTrack(p.Site, p.along(0, 2550)), nil)
	p.wantUnmoved(up)
	if lost := (up.Length - p.Net.Tracks[1].Length).Metres(); math.Abs(lost) > 0.01 {
		t.Errorf("it lost %v m", lost)
	}
}

func TestTrimmingKeepsAParallelAndTheChainage(t *testing.T) {
	const more = `  up: {chainage: 5000, path: [{parallel: {track: main, right: 4}}]}
stations: {s: {platforms: {1: {track: up, from: 950, to: 1200}, 2: {track: main, from: 700, to: 850}}}}`
	for _, c := range []struct {
		id     track.ID
		metres track.Dist
		want   string
	}{{1, 100, "chainage: 5945"}, {1, 2000, "right: 4, from: 0, to: 1202."}, {0, 100, "chainage: 5695"}} {
		p := hillLine(t, more)
		main, up := p.Net.Tracks[0], p.Net.Tracks[1]
		p.build(RemoveTrack(p.Site, p.along(c.id, c.metres)), nil)
		p.wantUnmoved(main)
		p.wantUnmoved(up)
		p.wantYAML(c.want)
	}
}
