package grading

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"railsim/track"
	"railsim/track/relief"
)

// over returns a task of a length in metres, over land given by its height.
func over(length, ruling float64, land func(x float64) float64) Task {
	t := Task{Ruling: ruling}
	for x := 0.0; x < length; x += 5 {
		t.Spots = append(t.Spots, Spot{Spot: relief.Spot{From: track.DistOf(x), To: track.DistOf(min(x+5, length)), Land: land(x + 2.5)}})
	}
	return t
}

func plain(float64) float64 { return 10 }

// onPlain is track that lies on the plain.
var onPlain = &End{Height: 10 + relief.Formation}

func (t *Task) each(from, to float64, change func(*Spot)) {
	for i := range t.Spots {
		if at := t.Spots[i].From.Metres(); from <= at && at < to {
			change(&t.Spots[i])
		}
	}
}

func design(t *testing.T, task Task) Line {
	t.Helper()
	line, err := task.Design()
	if err != nil {
		t.Fatal(err)
	}
	return line
}

func (l Line) atMetres(x float64) float64 { return l.At(track.DistOf(x)) }

func TestAnEvenSlopeWithinTheRulingGradeIsFollowedInOneGrade(t *testing.T) {
	line := design(t, over(3000, 25, func(x float64) float64 { return x * 0.015 }))
	if len(line.Grades) != 1 || line.Grades[0].Permille != 15 || math.Abs(line.Height-relief.Formation) > 1 {
		t.Errorf("%+v", line)
	}
}

func TestALowHillIsClimbedOnASteepRulingGradeAndCutThroughOnAGentleOne(t *testing.T) {
	hill := func(x float64) float64 { return max(0, 15-math.Abs(x-1500)*0.025) }
	if top := design(t, over(3000, 25, hill)).atMetres(1500); top < 13 {
		t.Errorf("at 25‰ the line reaches only %.1f m of 15", top)
	}
	if top := design(t, over(3000, 5, hill)).atMetres(1500); top > 7.5+2 {
		t.Errorf("at 5‰ the line reaches %.1f m in 1,500", top)
	}
}

func TestALineDoesNotClimbInsideAMountainThatItMustTunnelAnyway(t *testing.T) {
	task := over(3000, 25, func(x float64) float64 { return 10 + max(0, 200-math.Abs(x-1500)*0.4) })
	task.Start, task.End = onPlain, onPlain
	if line := design(t, task); line.atMetres(1500) > 20 {
		t.Errorf("%+v", line)
	}
}

func TestARiverIsBridgedWithRoomBeneath(t *testing.T) {
	task := over(2000, 25, plain)
	task.each(1000, 1060, func(s *Spot) { s.Land, s.Wet, s.Water = 7, true, 9.5 })
	line := design(t, task)
	if z := min(line.atMetres(1005), line.atMetres(1055)); z < 9.5+aboveWater-0.3 {
		t.Errorf("the rails are at %.1f m, over water at 9.5", z)
	}
}

func TestATrackIsClearedIfTheRulingGradeAllowsAndOtherwiseMet(t *testing.T) {
	for _, c := range []struct {
		name            string
		at, other       float64
		diamonds, clear bool
	}{
		{"room for ramps", 1000, 0, false, true},
		{"diamonds allowed", 1000, 0, true, false},
		{"too near the start", 100, 1, false, false}, // 25‰ gains 2.5 m
	} {
		task := over(2000, 25, plain)
		task.Start, task.Diamonds = onPlain, c.diamonds
		task.each(c.at-5, c.at+5, func(s *Spot) { s.Crossings = []Crossing{{onPlain.Height + c.other, 1}} })
		apart := math.Abs(design(t, task).atMetres(c.at) - onPlain.Height - c.other)
		if c.clear && apart < Headroom-0.2 || !c.clear && apart > sameLevel {
			t.Errorf("%s: the tracks are %.2f m apart", c.name, apart)
		}
	}
}

func TestATrackThatCanBeNeitherMetNorClearedBlocksTheLine(t *testing.T) {
	task := over(2000, 25, plain)
	task.Start = onPlain
	task.each(50, 60, func(s *Spot) { s.Crossings = []Crossing{{onPlain.Height + 4, 1}} })
	if _, err := task.Design(); err != ErrBlocked {
		t.Error(err)
	}
}

func TestAPlatformOnASlopeIsLevelled(t *testing.T) {
	task := over(3000, 25, func(x float64) float64 { return x * 0.015 })
	task.each(1430, 1570, func(s *Spot) { s.Platform = true })
	line := design(t, task)
	if climbed := line.atMetres(1570) - line.atMetres(1430); climbed > 0.14*StationGrade+1e-9 {
		t.Errorf("the platform climbs %.2f m", climbed)
	}
}

func TestAViaductOrATunnelIsReachedAndKeptTo(t *testing.T) {
	for layer, want := range map[int]float64{-1: 10 - subway, 1: 10 + viaduct, 2: 10 + 2*viaduct} {
		task := over(2000, 25, plain)
		task.Start, task.Layer = onPlain, layer
		if line := design(t, task); math.Abs(line.atMetres(1000)-want) > 1.5 || math.Abs(line.atMetres(2000)-want) > 1.5 {
			t.Errorf("layer %d: %+v", layer, line)
		}
	}
}

func TestEndsTooFarApartInHeightSayWhatWouldJoinThem(t *testing.T) {
	task := over(1000, 25, plain)
	task.Start, task.End = &End{Height: 50}, &End{Height: 10}
	_, err := task.Design()
	if steep, ok := errors.AsType[*SteepError](err); !ok || steep.Needed() != 40 || steep.LengthNeeded() != 1600 {
		t.Error(err)
	}
}

func TestEndsWithinTheRulingGradeAreAlwaysJoinedWithinIt(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 150 {
		length, ruling := 10+math.Pow(10, random.Float64()*4.3), []float64{5, 10, 25, 35}[random.IntN(4)]
		size, phase := random.Float64()*80, random.Float64()*6
		task := over(length, ruling, func(x float64) float64 { return size * math.Sin(x/400+phase) })
		share := []float64{-1, 0.999, random.Float64(), 0}[random.IntN(4)]
		task.Start = &End{Height: random.Float64() * 20}
		task.End = &End{Height: task.Start.Height + share*ruling*length/1000}
		line := design(t, task)
		if miss := line.At(task.to()) - task.End.Height; math.Abs(miss) > 0.02 || line.Height != task.Start.Height {
			t.Fatalf("%.0f m at %g‰ misses by %.3f m", length, ruling, miss)
		}
		for _, g := range line.Grades {
			if math.Abs(g.Permille) > ruling {
				t.Fatalf("%g‰ on a ruling grade of %g‰", g.Permille, ruling)
			}
		}
	}
}

func BenchmarkFiveKilometresOfHills(b *testing.B) {
	task := over(5000, 25, func(x float64) float64 { return 30 * math.Sin(x/400) })
	for b.Loop() {
		if _, err := task.Design(); err != nil {
			b.Fatal(err)
		}
	}
}
