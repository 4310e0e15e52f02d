package railway

import (
	"math"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track/relief"
)

// The overhead line, in metres.
const (
	// WireHeight is the height of the contact wire above the rails.
	WireHeight = 5.2

	mastAside  = 3.2  // from the track's middle
	widestBeam = 16.0 // over other tracks, to a mast
)

var (
	mastSteel = theme.Mix(theme.RoofSlate, theme.PanelLine, 0.5)
	copper    = theme.Mix(theme.Ink, theme.InkSoft, 0.25)
)

// wire adds one span: a contact wire that hangs from a sagging messenger, and
// the mast at its start.
func (b *builder) wire() {
	const parts = 4
	m, length := &b.overhead, b.span.Length().Metres()
	paint := solid.Paint{Colour: copper, Dark: b.dark(b.at(1, 2)), Within: 380}
	from, to := b.canted(b.span.From).Place(across(0, WireHeight)), b.canted(b.span.To).Place(across(0, WireHeight))
	m.Rod(paint, from, to, 0.024)

	hung := [2]float64{b.messenger(0), b.messenger(1)}
	sag := 0.75 * min(hung[0], hung[1]) * min(length/longestPiece, 1)
	last := from.Add(solid.V(0, 0, hung[0]))
	for i := 1; i <= parts; i++ {
		t := float64(i) / parts
		below := from.Lerp(to, t)
		next := below.Add(solid.V(0, 0, hung[0]+(hung[1]-hung[0])*t-4*sag*t*(1-t)))
		paint.Within = 240
		m.Rod(paint, last, next, 0.02)
		paint.Within = 90
		if i < parts {
			m.Rod(paint, below, next, 0.012)
		}
		last = next
	}
	if b.kind != relief.Tunnel && b.kindAt(b.end(0), 1) != relief.Tunnel && length > 12 && !b.trussed() {
		b.mast(from)
	}
}

// messenger returns how far the messenger is above the contact wire at one end.
func (b *builder) messenger(end int) float64 {
	if b.kind == relief.Tunnel || b.kindAt(b.end(end), 1) == relief.Tunnel {
		return 0.35
	}
	return 1.1
}

// mast stands on whichever side has room nearer, and holds the wire at a place.
func (b *builder) mast(wire solid.Vec) {
	at := b.level(b.span.From)
	y, other := b.room(at, left), -b.room(at, right)
	if -other < y-0.1 {
		y = other
	}
	if math.Abs(y) > widestBeam || b.covered(at) {
		return
	}
	m, steel, out := &b.overhead, solid.Flat(mastSteel), math.Copysign(1, y)
	foot, top := at.Place(across(y, -relief.Formation)), wire.Add(solid.V(0, 0, b.messenger(0)))
	if b.kind != relief.Bridge {
		foot.Z = min(foot.Z, max(b.ground(foot), foot.Z-4))
	}
	m.Rod(steel, foot, at.Place(across(y, WireHeight+2.2)), 0.2)
	if math.Abs(y) > mastAside+0.1 {
		m.Rod(steel, at.Place(across(y, WireHeight+2)), at.Place(across(-0.4*out, WireHeight+2)), 0.14)
		y = 1.6 * out
		m.Rod(steel, at.Place(across(y, WireHeight+2)), at.Place(across(y, WireHeight)), 0.08)
	}
	steel.Within = 420
	low, high := at.Place(across(y, WireHeight+0.1)), at.Place(across(y, WireHeight+1.45))
	m.Rod(steel, high, top, 0.045)
	m.Rod(steel, low, top, 0.06)
	steel.Within = 160
	m.Rod(steel, low.Lerp(top, 0.25), wire, 0.035)
	insulator := solid.Paint{Colour: theme.Platform, Within: 120}
	m.Rod(insulator, low.Lerp(top, 0.07), low.Lerp(top, 0.18), 0.12)
	m.Rod(insulator, high.Lerp(top, 0.07), high.Lerp(top, 0.18), 0.12)
}

// room returns how far to one side a mast must stand, to clear tracks and platforms.
func (b *builder) room(at solid.Pose, side int) float64 {
	const behindPlatform = 7.6
	span := b.span
	span.To = span.From + 1
	passed, platform := 0.0, b.platformsBeside(span)[side]
	for passed <= widestBeam {
		need := mastAside
		if platform {
			need = behindPlatform
		}
		c, gap := b.nearestBeside(at, side, passed+0.03, passed+need+2.3)
		if c == nil {
			return passed + need
		}
		far := side
		if c.B.Sub(c.A).Dot(at.Forward) < 0 {
			far ^= 1
		}
		passed, platform = gap, c.Platform[far]
	}
	return math.Inf(1)
}

// covered reports whether another track passes over a place.
func (b *builder) covered(at solid.Pose) bool { return b.crossed(at.At, 9, 2.5, 11) }
