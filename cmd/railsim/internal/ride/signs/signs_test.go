package signs

import (
	"math"
	"slices"
	"testing"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// The line allows 100 km/h, but 40 from 1,500 m to 1,800 m. It climbs from 700 m.
const line = `
nodes: {a: {at: [0, 0]}}
tracks:
  line:
    from: a
    chainage: 12330
    path: [{straight: 3000}]
    limits: [{from: 1500, to: 1800, speed: 40}]
    grades: [{at: 700, permille: 12}]
stations:
  west: {platforms: {"1": {track: line, from: 20, to: 120}}}
  east: {platforms: {"1": {track: line, from: 2750, to: 2850}}}
`

// passed returns each sign that a train comes to, in order. It fails the test
// if one appears or goes within 600 m ahead, once the train is under way.
func passed(t *testing.T, text string) (all []Sign) {
	doc := maps.Parse("test.yaml", []byte(text))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	w := sim.New(doc.Layout)
	train := w.Trains()[0]
	var l Line
	for range 15000 {
		before := slices.Clone(l.Signs)
		w.Step()
		if !l.Follow(w, train) {
			continue
		}
		for _, s := range l.Signs {
			ahead := s.Run - train.Distance()
			if ahead > 0 && ahead < 600*track.Metre && len(before) > 0 && !slices.Contains(before, s) {
				t.Fatalf("%+v appeared %v ahead", s, ahead)
			}
			if ahead >= 0 && !slices.Contains(all, s) {
				all = append(all, s)
			}
		}
	}
	slices.SortFunc(all, func(a, b Sign) int { return int(a.Run - b.Run) })
	return all
}

// of returns the place and value of the signs of some kinds.
func of(all []Sign, kinds ...Kind) (found [][2]float64) {
	for _, s := range all {
		if slices.Contains(kinds, s.Kind) {
			found = append(found, [2]float64{math.Round(s.Position.At.Metres()), s.Value})
		}
	}
	return found
}

func TestSignsStandWhereTheLineChangesWhicheverWayATrainRuns(t *testing.T) {
	down := passed(t, line+`trains: {t: {track: line, at: 130, stops: [east]}}`)
	up := passed(t, line+`trains: {t: {track: line, at: 2740, facing: backward, stops: [west]}}`)
	for _, c := range []struct{ got, want [][2]float64 }{
		{of(down, Speed, Resume), [][2]float64{{1500, 40}, {1800, 100}}},
		{of(up, Speed, Resume), [][2]float64{{1800, 40}, {1500, 100}}},
		{of(down, Grade), [][2]float64{{700, 12}}},
		{of(up, Grade), [][2]float64{{700, 0}}},
		{of(down, Countdown), [][2]float64{{2350, 500}, {2550, 300}, {2650, 200}, {2750, 100}, {2800, 50}}},
		{of(up, Countdown), [][2]float64{{520, 500}, {320, 300}, {220, 200}, {120, 100}, {70, 50}}},
		{of(down, Distance)[:3], [][2]float64{{170, 12500}, {270, 12600}, {370, 12700}}},
		{of(up, Distance)[:3], [][2]float64{{2670, 15000}, {2570, 14900}, {2470, 14800}}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestAWarningBoardLeavesRoomToBrake(t *testing.T) {
	warnings := of(passed(t, line+`trains: {t: {track: line, at: 130, stops: [east]}}`), Warning)
	needed := (100*100 - 40*40) / (3.6 * 3.6) / (2 * 0.9)
	if len(warnings) != 1 || warnings[0][1] != 40 || 1500-warnings[0][0] < needed || 1500-warnings[0][0] > 2*needed {
		t.Errorf("the warnings are %v, and braking for 1,500 m takes %.0f m", warnings, needed)
	}
}

func TestAShortStepIsPostedAtTheLowerSpeed(t *testing.T) {
	var line train.Line
	for _, s := range [][2]float64{{100, 100}, {130, 65}, {400, 60}, {430, 65}, {440, 30}, {900, 100}} {
		line = append(line, train.Stretch{End: track.DistOf(s[0]), Limit: train.SpeedOf(track.KMH(s[1]))})
	}
	got := worthPosting(line, &train.Stock{MaxSpeed: 90})[1:]
	want := []limit{{100 * track.Metre, 60}, {400 * track.Metre, 30}, {440 * track.Metre, 90}}
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestOnlyASignalRoundABendHasARepeater(t *testing.T) {
	got := of(passed(t, `
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 1500}, {curve: {turn: left, radius: 600, angle: 60}}, {straight: 600}]}}
signals: {open: {track: line, at: 1200}, hidden: {track: line, at: 2000}}
stations: {east: {platforms: {"1": {track: line, from: 2500, to: 2600}}}}
trains: {t: {track: line, at: 130, stops: [east]}}`), Repeater)
	if want := [][2]float64{{1500, 1}}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
