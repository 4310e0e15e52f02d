package sim_test

import (
	"strings"
	"testing"
	"time"

	"railsim/sim"
)

func wantWarning(t *testing.T, yaml, says string) {
	t.Helper()
	warnings := layoutOf(t, yaml).Warnings
	if says == "" && len(warnings) > 0 || says != "" && (len(warnings) != 1 || !strings.Contains(warnings[0].String(), says)) {
		t.Errorf("got warnings %q, want %q, for%s", warnings, says, yaml)
	}
}

func TestAMapIsWarnedOfATrainThatCanNeverEnterJustWhenOneNeverDoes(t *testing.T) {
	for trains, says := range map[string]string{
		`{dead: {track: line, at: 150}, t: {stops: [A, C]}}`:                                `"t" can never enter: train "dead"`,
		`{dead: {track: line, at: 120, stops: [A]}, t: {stops: [A, C], every: 1h}}`:         `"t" can never enter: train "dead"`,
		`{dead: {track: line, at: 120}, t: {stops: [B, C]}}`:                                "",
		`{first: {track: line, at: 120, stops: [A, C]}, t: {stops: [A, B]}}`:                "",
		`{t: {stops: [A, C], then: repeat, count: 3}}`:                                      `"t" and "t-2" repeat on a line where they cannot pass`,
		`{t: {stops: [A, C], then: repeat}, u: {stops: [C, B], then: repeat}}`:              `"t" and "u" repeat on a line where they cannot pass`,
		`{t: {stops: [A, B], then: repeat}, u: {stops: [C, B], then: repeat}}`:              "",
		`{t: {stops: [A, C], then: leave}, u: {stops: [A, C], then: repeat}}`:               "",
		`{t: {stops: [A, C], then: repeat}, u: {stops: [A, B], then: repeat, enter: 8:30}}`: `"t" and "u"`,
	} {
		yaml := threeHalts + "trains: " + trains
		wantWarning(t, yaml, says)

		w, keptOut := worldOf(t, yaml), false
		w.Run(3 * time.Hour)
		for _, train := range w.Trains() {
			keptOut = keptOut || train.Status().Kind == sim.WaitingToEnter
		}
		if keptOut != (says != "") {
			t.Errorf("with %s, the warning is %q, but after three hours:\n%s", trains, says, statuses(w))
		}
	}
}

func TestAMapIsWarnedOfATrainThatGoesTheLongWayRound(t *testing.T) {
	// The ring is 12,566 m round, and the marks of a and b are 1,000 m apart.
	ring := func(direction, train string) string {
		return `
nodes: {n: {at: [0, 0]}}
tracks: {ring: {from: n, to: n, direction: ` + direction + `, path: [{curve: {turn: left, radius: 2000, angle: 360, transition: 0}}]}}
stations:
  a: {platforms: {1: {track: ring, from: 100, to: 220}}}
  b: {platforms: {1: {track: ring, from: 1100, to: 1220}}}
  c: {platforms: {1: {track: ring, from: 4100, to: 4220}}}
trains: {t: {track: ring, at: 220, ` + train + `}}`
	}
	for _, c := range []struct{ direction, train, says string }{
		{"both", "stops: [a, b, a]", `goes 11.6 km round to "a", which is 1 km behind it at "b" (give this stop reverse: true`},
		{"both", "stops: [a, b], then: repeat", `round to "a"`},
		{"both", "stops: [a, {station: b, reverse: true}], then: repeat", `round to "b"`},
		{"both", "stops: [a, {station: b, reverse: true}, a]", ""},
		{"both", "stops: [a, {station: b, reverse: true}, {station: a, reverse: true}], then: repeat", ""},
		{"both", "stops: [a, b, c], then: repeat", ""},
		{"forward", "stops: [a, b, a]", ""},
	} {
		wantWarning(t, ring(c.direction, c.train), c.says)
	}
}
