package plan

import (
	"math"
	"testing"

	"railsim/track"
)

func TestASwitchsCurvedLegAllowsWhatRealOnesDo(t *testing.T) {
	for radius, real := range map[Metres]float64{190: 40, 300: 50, 500: 60, 760: 80, 1200: 100} {
		for name, tracks := range map[string][]Track{
			"one track":     {between("leg", "points", "", plainLeft(radius, 4), ahead(200))},
			"its own track": {between("leg", "points", "heel", plainLeft(radius, 4)), between("siding", "heel", "", ahead(200))},
		} {
			p := &Plan{Nodes: []Node{nodeAt("west", 0, 0, 0), nodeOn("points", "main", 200)}, Tracks: append(tracks, between("main", "west", "", ahead(600)))}
			for i := range p.Tracks {
				p.Tracks[i].Speed = 160
			}
			net := compiled(t, p).Net
			if got := net.Tracks[0].LimitAt(5 * track.Metre).Speed; math.Abs(float64(got)-real) > real/10 {
				t.Errorf("radius %v m as %s: %v km/h, want about %v", radius, name, got, real)
			}
			if main := net.Tracks[len(tracks)].Limits; len(main) != 1 {
				t.Errorf("the straight leg is slowed: %v", main)
			}
		}
	}
}

func TestACurveIsPlainLineAgainWhenItsSwitchGoes(t *testing.T) {
	p := &Plan{Nodes: []Node{nodeAt("west", 0, 0, 0)}, Tracks: []Track{
		between("leg", "points", "", plainLeft(760, 4), ahead(200)), between("in", "west", "points", ahead(200)), between("on", "points", "", ahead(200)),
	}}
	var patch Patch
	patch.Tracks.Remove("on")
	edited, _ := p.Apply(patch)
	l, _ := compiled(t, p).Recompile(edited)
	if got, want := l.Net.Tracks[0].LimitAt(0).Speed, math.Floor(math.Cbrt(3.6*55*14*760/11.8)); float64(got) != want {
		t.Errorf("got %v km/h, want %v", got, want)
	}
}
