package land

import (
	"math"
	"slices"
	"sync"

	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/track"
)

// A form is a kind of tree, in white, for its own colour to tint.
type form struct {
	near, far     solid.Mesh
	crown, spread float64 // the height and the radius of what casts its shadow
	bare          float64 // how far it may sink when its trunk is too far off to show
}

// lobesWithin is the distance by which a tree's detail has faded into its far form.
const lobesWithin = 330

var forms = sync.OnceValue(newTreeForms)

type treeForms struct {
	broad               [5]form
	conifer, bush, tuft form
	flowers             [2]form // in their own colours
}

func newTreeForms() *treeForms {
	all, white := new(treeForms), solid.Flat(theme.White)
	trunk := solid.Paint{Colour: rgb(0xc08c98), Within: 650} // brown, under a green tint
	for i := range all.broad {
		f, dice := &all.broad[i], landscape.DiceAt(i)
		f.crown, f.spread = dice.Between(5, 6.2), 4
		f.bare = f.crown - 2
		middle := solid.V(0, 0, f.crown)
		for _, m := range [...]*solid.Mesh{&f.near, &f.far} {
			m.Rod(trunk, solid.V(0, 0, -0.3), solid.V(0, 0, f.crown-2.6), 0.5)
			m.Lobe(white, middle, 3.5, middle)
		}
		for lobe := range 4 {
			out, paint := track.Dir(1.7*float64(lobe)+dice.Between(-0.3, 0.3)), white
			at := solid.V(out.X, out.Y, 0).Scale(dice.Between(1.9, 2.4)).Add(solid.V(0, 0, f.crown+dice.Between(-1.3, 0.2)))
			if lobe == 3 {
				at = solid.V(0.8*out.X, 0.8*out.Y, f.crown+2)
			}
			paint.Within = lobesWithin - 15
			f.near.Lobe(paint, at, dice.Between(1.9, 2.4), middle)
		}
	}

	f := &all.conifer
	f.crown, f.spread, f.bare = 5.5, 2.8, 2.5
	for _, m := range [...]*solid.Mesh{&f.near, &f.far} {
		m.Rod(trunk, solid.V(0, 0, -0.3), solid.V(0, 0, 1.7), 0.45)
		addCone(m, white, 1.6, 12.5, 3.3)
	}
	white.Within = lobesWithin - 15
	addCone(&f.near, white, 4.6, 11, 2.9)
	addCone(&f.near, white, 7.6, 12.8, 2)

	f = &all.bush
	f.crown, f.spread, white.Within = 0.5, 1.3, 0
	for _, m := range [...]*solid.Mesh{&f.near, &f.far} {
		middle := solid.V(0, 0, 0.5)
		m.Lobe(white, solid.V(0, 0, 0.55), 0.85, middle)
		m.Lobe(white, solid.V(0.75, 0.2, 0.35), 0.55, middle)
		m.Lobe(white, solid.V(-0.6, 0.45, 0.3), 0.5, middle)
	}

	addTuft(&all.tuft.near, white)
	for i, petals := range [...]theme.Colour{theme.Platform, rgb(0xf4d466)} {
		m, dice := &all.flowers[i].near, landscape.DiceAt(i)
		addTuft(m, solid.Flat(roughGrass))
		for range 4 {
			m.Ball(solid.Flat(petals), solid.V(dice.Between(-0.4, 0.4), dice.Between(-0.4, 0.4), dice.Between(0.25, 0.5)), 0.045)
		}
	}
	return all
}

// addTuft adds blades of grass, which are lit as the ground is.
func addTuft(m *solid.Mesh, p solid.Paint) {
	for i := range 5 {
		out := track.Dir(2.4 * float64(i))
		var blade [3]solid.Corner
		for j, at := range [...]solid.Vec{
			railway.Raise(track.Point(out.Left().Scale(0.09)), -0.1), railway.Raise(track.Point(out.Left().Scale(-0.09)), -0.1),
			railway.Raise(track.Point(out.Scale(0.25)), 0.3+0.05*float64(i)),
		} {
			blade[j].Look = solid.Look{At: at, Normal: solid.V(0, 0, 1), Colour: p.Colour}
			blade[j].Coarse = blade[j].Look
		}
		m.Smooth(p, blade[0], blade[1], blade[2])
		m.Smooth(p, blade[2], blade[1], blade[0])
	}
}

func addCone(m *solid.Mesh, p solid.Paint, base, top, radius float64) {
	var ring [6]solid.Vec
	for i := range ring {
		ring[i] = railway.Raise(track.Point(track.Dir(2*math.Pi*float64(i)/float64(len(ring))).Scale(radius)), base)
	}
	for i := range ring {
		m.Polygon(p, ring[i], ring[(i+1)%len(ring)], solid.V(0, 0, top))
	}
	slices.Reverse(ring[:])
	p.Dark, p.Within = 0.3, 120
	m.Polygon(p, ring[:]...)
}
