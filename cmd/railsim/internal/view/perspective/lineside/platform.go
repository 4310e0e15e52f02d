package lineside

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// A platform is built in bays, each between two cross-sections.
type platform struct {
	span     track.Span
	sections []section
	bays     []bay
	markers  []*marker
	height   float64 // above the rails
	middle   solid.Vec
	reach    float64 // from the middle to all of it
}

// A section is a platform's cross-section. Its pose is upright, at rail level,
// and turned so that the platform is on its left.
type section struct {
	solid.Pose
	edge, back float64 // metres from the middle of the track
	foot       float64 // how far the ground at its back is above the rails
	island     bool    // there is track behind it
	covered    bool    // it is in a tunnel
}

// A bay is about its origin.
type bay struct {
	origin   solid.Vec
	mesh     solid.Mesh
	lighting solid.Mesh // shown at night
	covered  bool
}

var (
	paving  = solid.Flat(theme.Mix(theme.Platform, theme.Masonry, 0.32))
	coping  = solid.Flat(theme.Mix(theme.Platform, theme.Masonry, 0.08))
	masonry = solid.Flat(theme.Mix(theme.Masonry, theme.Paper, 0.25))
	roofing = solid.Flat(theme.Mix(theme.RoofSlate, theme.Shore, 0.6))
	soffit  = solid.Paint{Colour: theme.Mix(theme.White, lamp, 0.45)}
	column  = solid.Paint{Colour: theme.Mix(theme.PanelLine, theme.Shore, 0.3), Within: 600}
	railing = solid.Paint{Colour: theme.Platform, Within: 350}
	timber  = solid.Paint{Colour: theme.Mix(theme.Roof, theme.Sleeper, 0.4), Within: 200}
	lamp    = theme.Colour{R: 0xff, G: 0xe9, B: 0xb8, A: 0xff}
)

func newPlatform(l *plan.Layout, station *plan.PlacedStation, number int, lang string) *platform {
	const bayLength, mostBays, tramWidth = 10, 80, 2.5
	placed := station.Platforms[number]
	p := &platform{span: placed.Span, height: 1.05}
	if l.Net.Tracks[placed.Track].Largest.Width <= tramWidth {
		p.height = 0.32
	}
	n := min(max(int(math.Round(placed.Length().Metres()/bayLength)), 1), mostBays)
	for i := range n + 1 {
		at := track.Position{Track: placed.Track, At: placed.From + placed.Length()*track.Dist(i)/track.Dist(n), Facing: track.Forward}
		if !placed.Left {
			at = at.Reverse()
		}
		p.sections = append(p.sections, sectionAt(l, station, at))
	}
	if !placed.Left {
		slices.Reverse(p.sections)
	}
	p.middle, p.reach = p.sections[n/2].At, placed.Length().Metres()/2+2*bayLength
	if !station.NoPassengers { // Otherwise it has only its markers.
		p.bays = make([]bay, n)
	}
	for i := range p.bays {
		p.buildBay(i, station.Name.In(lang), placed.ID)
	}
	for _, facing := range [...]track.Facing{track.Forward, track.Backward} {
		if only := l.Net.Tracks[placed.Track].Only; only == 0 || only == facing {
			p.markers = append(p.markers, newMarker(l, placed.Mark(facing)))
		}
	}
	return p
}

// sectionAt fits a platform on the left of a position. Two that stand back to
// back share the room between their tracks.
func sectionAt(l *plan.Layout, station *plan.PlacedStation, at track.Position) section {
	const gap, usualBack, narrowest = 0.17, 5.4, 0.8
	rails := ride.OnRails(l, at)
	lean := rails.Roll
	rails.Pitch, rails.Roll = 0, 0
	edge := l.Net.Tracks[at.Track].Largest.Width/2 + gap
	s := section{Pose: stock.Pose(rails), edge: edge + max(lean, 0), back: usualBack, covered: ride.ToTunnel(l, at) < 0}
	for _, out := range [...]float64{3, 6, 9} {
		probe := rails.At(0, out, 0).Point
		other, off := l.Net.Nearest(probe)
		if off > 0.9*out || math.Abs(ride.OnRails(l, other).Z-rails.Z) > 3 {
			continue
		}
		apart := l.Net.Pose(other).Dist(rails.Point)
		s.back, s.island = min(apart-edge, usualBack), apart < 2*usualBack+1
		onLeft := l.Net.Pose(other).Dir.Cross(rails.Sub(l.Net.Pose(other).Point)) > 0
		if s.island && slices.ContainsFunc(station.Platforms, func(p plan.PlacedPlatform) bool { return p.Left == onLeft && p.Holds(other) }) {
			s.back = apart / 2
		}
		break
	}
	s.back = max(s.back, s.edge+narrowest)
	s.foot = min(max(l.Relief().Ground(rails.At(0, s.back, 0).Point)-rails.Z, -3), -relief.Formation) - 0.2
	return s
}

// standing returns the pose of someone who faces the track, a share of the way
// along the platform and a share of the way from its edge to its back.
func (p *platform) standing(along, across float64) solid.Pose {
	i, t := math.Modf(along * float64(len(p.bays)))
	a, b := p.sections[int(i)], p.sections[int(i)+1]
	on := func(s section) solid.Vec { return s.Place(solid.V(0, s.edge+across*(s.back-s.edge), p.height)) }
	return solid.Pose{At: on(a).Lerp(on(b), t), Forward: a.Left.Scale(-1), Left: a.Forward, Up: a.Up}
}

func (p *platform) drawBays(f *solid.Frame) {
	for i := range p.bays {
		b := &p.bays[i]
		fade, night := fadeBeyond(f, b.origin, stationSight), f.Light.Night
		style := solid.Style{Fade: fade}
		if b.covered {
			style.Dark, night = 0.6, 1
		}
		f.AddStyled(&b.mesh, solid.Upright(b.origin), style)
		f.AddStyled(&b.lighting, solid.Upright(b.origin), solid.Style{Fade: max(fade, 1-night), Decal: true, Layer: 1})
	}
}

func (p *platform) buildBay(i int, name, number string) {
	b, from, to := &p.bays[i], p.sections[i], p.sections[i+1]
	b.origin, b.covered = from.At, from.covered
	from.At, to.At = solid.Vec{}, to.At.Sub(b.origin)
	c := bayBuilder{&b.mesh, &b.lighting, from, to, p.height}
	last := len(p.bays) - 1
	c.deck(i == 0, i == last)
	if from.back-from.edge < 1.8 {
		return
	}
	if !from.island && !b.covered {
		c.fence()
	}
	roofed := func(i int) bool { return !b.covered && 4*i >= last && 4*i <= 3*last && last > 0 }
	if i%3 == 1 || last == 0 {
		c.nameBoard(name)
	} else if roofed(i) {
		c.bench()
	}
	switch {
	case roofed(i):
		c.canopy(!roofed(i-1), !roofed(i+1), number+"  "+name)
	case i%2 == 0:
		c.lampPost()
	}
}
