package plan_test

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim/plan"
)

// threeStations is a, b and c along one line, and a line of its own from c to far.
const threeStations = `
nodes: {west: {at: [0, 0]}, north: {at: [2800, 50]}}
tracks:
  line: {from: west, path: [{straight: 3000}]}
  other: {from: north, path: [{straight: 2000}]}
  stub: {path: [{bezier: [[0, 500], [3, 500], [6, 500], [9, 500]]}]}
stations:
  a: {platforms: {"1": {track: line, from: 0, to: 100}}}
  b: {platforms: {"1": {track: line, from: 1400, to: 1500}}}
  c: {platforms: {"1": {track: line, from: 2900, to: 3000}, "2": {track: other, from: 0, to: 100}}}
  far: {platforms: {"1": {track: other, from: 1900, to: 2000}}}
trains:
`

func withTrains(trains ...string) *maps.Document {
	return maps.Parse("test.yaml", []byte(threeStations+"  "+strings.Join(trains, "\n  ")+"\n"))
}

func compiled(t *testing.T, trains ...string) *plan.Layout {
	t.Helper()
	doc := withTrains(trains...)
	if doc.Layout == nil {
		t.Fatal(doc.Problems)
	}
	return doc.Layout
}

// trip is a train that leaves at a time and takes ten minutes.
func trip(id, from, to, leaves, more string) string {
	return fmt.Sprintf(`%s: {stops: [{station: %s, depart: "%s"}, {station: %s, arrive: +10:00}], %s}`, id, from, leaves, to, more)
}

func TestAnOffsetCountsFromTheTimeBeforeIt(t *testing.T) {
	l := compiled(t, `t: {stops: [{station: a, depart: "23:58"}, {station: b, pass: +2:30}, {station: c, arrive: ＋９０ s, depart: +1:00:05}, {station: a, arrive: "01:10"}]}`)
	s, start := l.Services[0], 15*time.Hour+58*time.Minute
	got := fmt.Sprint(s.Passes[0].At-start, *s.Stops[1].Arrive-start, *s.Stops[1].Depart-start, *s.Stops[2].Arrive-start)
	if want := "2m30s 4m0s 1h4m5s 1h12m0s"; got != want {
		t.Errorf("the times are %s after the first, not %s", got, want)
	}
	if text, err := maps.Marshal(l.Plan); err != nil || !strings.Contains(string(text), `arrive: "+1:30", depart: "+1:00:05"`) {
		t.Errorf("it is written with %v as:\n%s", err, text)
	}
}

func TestEachRunFormsTheFirstFreeRunThatLeavesAfterItArrives(t *testing.T) {
	l := compiled(t,
		trip("down", "a", "c", "08:00", `every: 15 min, until: "08:45", forms: up`),
		trip("up", "c", "a", "08:10", `every: 15 min, until: "09:10", forms: [down, in]`),
		trip("in", "a", "b", "08:55", ""))
	var links []string
	for _, s := range l.Services {
		if s.Forms != "" {
			links = append(links, s.ID+">"+s.Forms)
		}
	}
	// The 08:00 is in at 08:10, too late for the 08:10. Nothing leaves a after 08:55.
	if got, want := strings.Join(links, " "), "down>up-2 down-2>up-3 down-3>up-4 down-4>up-5 up>down-3 up-2>down-4 up-3>in"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if sets := l.Sets(); len(sets) != 3 || sets[0].ID != "down" || sets[1].ID != "up" || sets[2].ID != "down-2" {
		t.Errorf("it needs %d sets", len(sets))
	}
}

func TestASetThatHasLeftTheMapIsUsedAgainWhereItLeft(t *testing.T) {
	morning := trip("morning", "a", "b", "08:00", "then: leave")
	for later, want := range map[string]int{
		trip("later", "b", "a", "17:00", ""):            1,
		trip("later", "b", "a", "08:05", ""):            2,
		trip("later", "c", "a", "17:00", ""):            2,
		trip("later", "b", "a", "17:00", "stock: tram"): 2,
	} {
		if got := len(compiled(t, morning, later).Sets()); got != want {
			t.Errorf("with %s it needs %d sets, not %d", later, got, want)
		}
	}
}

func TestTheRunsOfANamedPatternAreToldApartByTheirTimes(t *testing.T) {
	l := compiled(t, trip("down", "a", "c", "23:50", `name: {en: Local, ja: 普通}, every: 15 min, until: "24:05"`), trip("up", "c", "a", "09:00", ""))
	if got, want := fmt.Sprint(l.Services[0].Name, l.Services[1].Name, l.Services[2].Name), "{Local 23:50 普通 23:50} {Local 00:05 普通 00:05} {up }"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAccelerationIsWhatTheEffortLeavesAfterResistance(t *testing.T) {
	for _, written := range []string{"3.6", "3.6 km/h/s", "1 m/s2"} {
		l := compiled(t, "t: {stock: quick, stops: [a, c]}\nstock: {quick: {mass: 100, rotating_mass: 1.1, resistance: [2, 0, 0], acceleration: "+written+"}}")
		if kN := l.Services[0].Stock.Effort[0][1]; math.Abs(kN-112) > 1e-9 {
			t.Errorf("%s takes %g kN, not 110 and 2", written, kN)
		}
	}
}

func TestEachMistakeInAWorkingIsOneProblem(t *testing.T) {
	out, back := trip("out", "a", "c", "08:00", "forms: back"), trip("back", "c", "a", "08:15", "")
	stops := func(list string) string { return "t: {stops: [" + list + "]}" }
	for _, c := range []struct {
		says   string
		trains []string
	}{
		{`did you mean "bakc"?`, []string{out, trip("bakc", "c", "a", "08:15", "")}},
		{`ends at "c", so it cannot form "back", which starts at "b"`, []string{out, trip("back", "b", "a", "08:15", "")}},
		{`arrives at 08:10:00, so it cannot form "back", which leaves at 08:09:00`, []string{out, trip("back", "c", "a", "08:09", "")}},
		{`has 20 s in which to form "back", and needs 30 s`, []string{out, trip("back", "c", "a", "08:10:20", "")}},
		{`of other stock`, []string{out, trip("back", "c", "a", "08:15", "stock: tram")}},
		{`no platform that it can reach at "c" leads on to "far"`, []string{out, trip("back", "c", "far", "08:15", "")}},
		{`ends at platform "1", so it cannot form "back", which starts at platform "2"`, []string{
			`out: {stops: [a, {station: c, platform: "1"}], forms: back}`, `back: {stops: [{station: c, platform: "2"}, far]}`}},
		{`"out" and "twin" both form "back"`, []string{out, trip("twin", "b", "c", "08:01", "forms: back"), back}},
		{`does not run from one stop to another`, []string{out, "back: {stops: [c]}"}},
		{`has no last stop`, []string{trip("out", "a", "c", "08:00", "forms: back, then: repeat"), back}},
		{`forms itself in the end`, []string{"out: {stops: [a, c], forms: back}", "back: {stops: [c, a], forms: out}"}},
		{`not known which run it forms`, []string{"out: {stops: [a, c], forms: back}", trip("back", "c", "a", "08:15", "every: 1 h")}},
		{`no free run of "back" leaves after that`, []string{out, trip("back", "c", "a", "08:00", `every: 5 min, until: "08:10"`)}},
		{`"out-2" is due at "b" at 08:20:00, but sets that stand there fill its platforms`, []string{
			trip("out", "a", "b", "08:00", `every: 10 min, until: "08:10", forms: back`), trip("back", "b", "a", "08:25", `every: 10 min, until: "08:35"`)}},

		{`no time before it`, []string{stops("a, {station: b, arrive: +2:00}")}},
		{`write minutes and seconds`, []string{stops(`{station: a, depart: "08:00"}, {station: b, arrive: +2}`)}},
		{`starts at "a", so it cannot pass it`, []string{stops(`{station: a, pass: "08:00"}, b`)}},
		{`ends at "b", so it cannot pass it`, []string{stops(`a, {station: b, pass: "08:05"}`)}},
		{`only a station and a pass`, []string{stops(`a, {station: b, pass: "08:05", dwell: 10}, c`)}},
		{`does not go by "c" on its way to "b"`, []string{stops(`a, {station: c, pass: "08:05"}, b`)}},
		{`has no room for a train`, []string{stops("a, stub")}},

		{`only with after or connect`, []string{stops("a, {station: b, max_wait: 60}, c")}},
		{`cannot wait for itself`, []string{stops("a, {station: b, after: t}, c")}},
		{`"back" has no stop or pass at "b"`, []string{stops("a, {station: b, after: back}, c"), back}},
		{`"back" does not stop at "b"`, []string{stops("a, {station: b, connect: back}, c"), back}},
		{`leave "c" at 08:14:00, but waits for "back" at 08:15:00`, []string{stops(`a, {station: c, depart: "08:14", after: back}, b`), back}},
	} {
		if problems := withTrains(c.trains...).Problems; len(problems) != 1 || !strings.Contains(fmt.Sprint(problems[0]), c.says) {
			t.Errorf("got %v\nwant one that says %s", problems, c.says)
		}
	}
}
