package plot

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
)

// A tag is a label that waits for a place until all the lines are drawn.
type tag struct {
	words   string
	anchors []anchor // best first
	style
}

// An anchor is what a tag names, and the way in which the tag should lie from it.
type anchor struct {
	at  pt
	out track.Vec
}

// place writes a tag in the nearest free spot, or not at all. If it may move,
// it goes round and further off, with a line back to its anchor.
func (p *panel) place(t tag, mayMove bool) {
	gaps, turns := []float64{7}, []float64{0}
	if mayMove {
		gaps, turns = []float64{7, 12, 24, 40}, []float64{0, 45, -45, 180, 90, -90, 135, -135}
	}
	size := t.box(t.words, pt{})
	for _, gap := range gaps {
		for _, turn := range turns {
			for _, a := range t.anchors {
				out := a.out.Rotate(track.Dir(track.Radians(turn)))
				at := a.at.Add(out.Scale(gap)).Add(toMiddle(size, out))
				if !p.note(t.words, at, t.aligned(centre)) {
					continue
				}
				if gap > 12 {
					box := t.aligned(centre).box(t.words, at)
					near := xy(min(max(a.at.X, box.left), box.right), min(max(a.at.Y, box.top-2), box.bottom+2))
					p.curve(pen{colour: theme.Fade(t.colour, 0.55), width: 0.8}, []pt{a.at, near})
				}
				return
			}
		}
	}
}

// toMiddle leads from a box's edge to its middle, for a box that lies in the
// direction out. Unless that is nearly square to the page it starts from a
// corner, so that a long label still ends beside what it names.
func toMiddle(box rect, out track.Vec) track.Vec {
	side := func(x float64) float64 { return min(max(4*x, -1), 1) }
	return track.Vec{X: side(out.X) * (box.width()/2 + 2), Y: side(out.Y) * box.height() / 2}
}
