package lineside

import (
	"fmt"
	"math"
	"sync"

	"railsim/cmd/railsim/internal/ride/signs"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/track"
)

// boards draws the signs along one train's way.
type boards struct {
	line  signs.Line
	built map[signs.Sign]*board
}

// A board is a sign that has been built.
type board struct {
	post
	head solid.Mesh // about its middle
	kind boardKind
}

// A boardKind is how a kind of sign stands, and from how far it is read.
type boardKind struct {
	height, radius float64 // of its head
	lines          float64 // the least that it spans of a picture's 720
	sight          float64 // metres

	// As a head grows it moves out and up by so many times as much, so that
	// from afar each kind has a place of its own beside the line.
	out, up float64
}

var boardKinds = [...]boardKind{
	signs.Speed:     {2.7, 0.52, 25, 520, 2.6, 1.6},
	signs.Resume:    {2.7, 0.52, 22, 300, 2.6, 1.6},
	signs.Warning:   {2.7, 0.62, 30, 420, 2.2, 1.6},
	signs.Countdown: {2.1, 0.42, 18, 150, 1, 0},
	signs.Grade:     {1.1, 0.4, 16, 130, 1, 1},
	signs.Distance:  {0.55, 0.3, 10, 110, 1, 1},
	signs.Repeater:  {3.6, 0.56, 20, 400, 1.4, 2},
}

func (b *boards) follow(w *sim.World, t sim.Train) {
	const most = 400
	if !b.line.Follow(w, t) {
		return
	}
	if b.built == nil || len(b.built) > most {
		b.built = map[signs.Sign]*board{}
	}
	for _, s := range b.line.Signs {
		if b.built[s] == nil {
			b.built[s] = &board{post: postAt(w.Layout(), s.Position), head: headOf(s), kind: boardKinds[s.Kind]}
		}
	}
}

func (b *boards) draw(f *solid.Frame, w *sim.World, enlarge bool) {
	for _, s := range b.line.Signs {
		board := b.built[s]
		head := &board.head
		if s.Kind == signs.Repeater {
			head = &repeaters()[w.Aspect(int(s.Value))]
		}
		board.draw(f, head, enlarge)
	}
}

// repeaters are by aspect. They are square, so as not to be taken for signals at which to stop.
var repeaters = sync.OnceValue(func() *[len(aspects)]solid.Mesh {
	var heads [len(aspects)]solid.Mesh
	for i, aspect := range aspects {
		m, r := &heads[i], boardKinds[signs.Repeater].radius
		plateBack(m, 4, r, math.Pi/4)
		plate(m, lit(signWhite), 4, r, math.Pi/4)
		plate(m, backplate, 4, 0.92*r, math.Pi/4)
		sin, cos := math.Sincos(aspect.angle)
		for _, along := range [...]float64{-0.42 * r, 0, 0.42 * r} {
			var dot solid.Mesh
			plate(&dot, lit(aspect.colour), 8, 0.19*r, 0)
			m.Append(&dot, solid.Upright(solid.V(0, -along*cos, along*sin)))
		}
	}
	return &heads
})

func (b *board) draw(f *solid.Frame, head *solid.Mesh, enlarge bool) {
	style := solid.Style{Fade: fadeBeyond(f, b.At, b.kind.sight), Dark: b.dark, Scale: 1}
	if style.Fade >= 1 || !f.Sees(b.At, 30) {
		return
	}
	if enlarge {
		style.Scale = enlargement(f, b.At, 2*b.kind.radius, b.kind.lines)
	}
	grown := b.kind.radius * (style.Scale - 1)
	centre := solid.V(-0.06, b.side*b.kind.out*grown, b.kind.height+b.kind.up*grown)
	if b.dark > 0 { // A tunnel leaves no room to grow but inwards.
		style.Scale = min(style.Scale, 2.5)
		centre = solid.V(-0.06, -b.side*b.kind.radius*(style.Scale-1), b.kind.height)
	}
	m := f.Scratch()
	m.Rod(galvanised, solid.V(0, centre.Y, b.foot), solid.V(0, centre.Y, centre.Z-b.kind.radius*style.Scale/2), 0.08*math.Sqrt(style.Scale))
	f.AddStyled(m, b.Pose, solid.Style{Fade: style.Fade, Dark: b.dark})
	style.Layer = 1
	f.AddStyled(head, b.Carry(solid.Upright(centre)), style)
}

var signWhite = theme.Mix(theme.White, theme.Paper, 0.4)

// headOf builds a sign's head. Each kind has a shape of its own.
func headOf(s signs.Sign) (head solid.Mesh) {
	m, r := &head, boardKinds[s.Kind].radius
	number := fmt.Sprintf("%.0f", s.Value)
	rimmed := func(corners int, turn float64, rim, face theme.Colour, inner float64) {
		plateBack(m, corners, r, turn)
		plate(m, lit(rim), corners, r, turn)
		plate(m, lit(face), corners, inner*r, turn)
	}
	switch s.Kind {
	case signs.Speed:
		rimmed(16, 0, theme.Stop, signWhite, 0.8)
		write(m, theme.Ink, number, 0, 1.45*r, 1.35*r)
	case signs.Resume:
		rimmed(4, math.Pi/4, theme.Ink, signWhite, 0.9)
		write(m, theme.Ink, number, 0, 1.2*r, 1.2*r)
	case signs.Warning:
		r *= 1.3
		rimmed(3, math.Pi, theme.Ink, theme.Caution, 0.86)
		write(m, theme.Ink, number, 0.08*r, 0.85*r, 0.8*r)
	case signs.Countdown:
		rimmed(4, math.Pi/4, signWhite, theme.PanelHigh, 0.92)
		write(m, signWhite, number, -0.2*r, 1.2*r, 0.85*r)
		var mark solid.Mesh
		markSign(&mark, 0.24*r)
		m.Append(&mark, solid.Upright(solid.V(0, 0, 0.36*r)))
	case signs.Grade:
		rimmed(4, math.Pi/4, theme.Ink, signWhite, 0.93)
		bar(m, lit(theme.Ink), 0, 0.3*r, r, 0.12*r, math.Copysign(min(math.Abs(s.Value), 1), s.Value)*0.4)
		write(m, theme.Ink, fmt.Sprintf("%.3g‰", math.Abs(math.Round(10*s.Value)/10)), -0.27*r, 1.25*r, 0.7*r)
	case signs.Distance:
		rimmed(4, math.Pi/4, theme.InkSoft, signWhite, 0.93)
		write(m, theme.Ink, fmt.Sprintf("%.1f", s.Value/track.Kilometre.Metres()), 0, 1.25*r, r)
	}
	return head
}

// markSign adds the diamond that stands for a stopping mark, as in the cab.
func markSign(m *solid.Mesh, radius float64) {
	plate(m, lit(signWhite), 4, radius, 0)
	plate(m, lit(theme.Stop), 14, 0.42*radius, 0)
}
