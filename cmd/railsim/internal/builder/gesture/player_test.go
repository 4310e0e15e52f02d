package gesture

import (
	"math"
	"strings"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
)

// A player builds on empty land, with a cursor that catches things within 3 m.
type player struct {
	testing.TB
	Site
}

func newPlayer(t testing.TB) *player {
	l, _ := plan.Compile(&plan.Plan{Towns: []plan.Town{{ID: "ash", Name: plan.Text{En: "Ash", Ja: "灰原"}, Population: 5000}}})
	return &player{t, Site{l}}
}

func (p *player) at(x, y float64) Anchor { return p.Snap(track.Point{X: x, Y: y}, 3) }

func (p *player) on(x, y float64) Anchor {
	a, _ := p.SnapToTrack(track.Point{X: x, Y: y}, 50)
	return a
}

// build makes an edit that must be free even of warnings.
func (p *player) build(patch plan.Patch, err error) Preview {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
	preview := p.Preview(patch)
	if len(preview.Problems) > 0 {
		edited, _ := p.Plan.Apply(patch)
		text, _ := maps.Marshal(edited)
		p.Fatalf("%v in\n%s", preview.Problems, text)
	}
	p.Layout = preview.After
	return preview
}

// line clicks from place to place, given as x, y, x, y…
func (p *player) line(st Style, xy ...float64) (last Preview) {
	p.Helper()
	from := p.at(xy[0], xy[1])
	for xy = xy[2:]; len(xy) > 0; xy = xy[2:] {
		patch, err := Lay(p.Site, from, p.at(xy[0], xy[1]), st)
		last = p.build(patch, err)
		from, _ = p.FarEnd(patch.Tracks[0].Put.ID)
	}
	return last
}

func (p *player) yaml() string {
	p.Helper()
	text, err := maps.Marshal(p.Plan)
	if err != nil {
		p.Fatal(err)
	}
	return string(text)
}

func (p *player) wantYAML(parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(p.yaml(), part) {
			p.Errorf("want %q in\n%s", part, p.yaml())
		}
	}
}

func (p *player) wantSmooth(id track.ID) {
	p.Helper()
	chain := p.Net.Tracks[id].Chain
	for _, joint := range chain.Joints() {
		if a, b := chain.At(joint-1e-4).Curvature, chain.At(joint+1e-4).Curvature; math.Abs(a-b) > 1e-5+math.Abs(a)/50 {
			p.Errorf("curvature jumps from %g to %g at %.1f m", a, b, joint)
		}
	}
}
