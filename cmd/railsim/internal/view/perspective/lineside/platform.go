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
	span      track.Span
	sections  []section
	bays      []bay
	stretches []bay // each stands for a few bays, from afar
	markers   []*marker
	height    float64 // above the rails
	middle    solid.Vec
	reach     float64 // from the middle to all of it
}

const (
	bayLength          = 10 // metres
	stretchBays        = 4
	narrowestFurnished = 1.8 // metres
)

// A section is a platform's cross-section. Its pose is upright, at rail level,
// and turned so that the platform is on its left.
type section struct {
	solid.Pose
	edge, back float64 // metres from the middle of the track
	foot       float64 // how far the ground at its back is above the rails
	island     bool    // there is track behind it
	shared     bool    // that track's platform meets it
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
	const mostBays, tramWidth = 80, 2.5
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
	p.stretches = make([]bay, (n+stretchBays-1)/stretchBays)
	for i := range p.stretches {
		p.buildStretch(i)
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
			s.back, s.shared = apart/2, true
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

// drawBays draws those that are further off than plainFrom in plain stretches.
func (p *platform) drawBays(f *solid.Frame, plainFrom float64) {
	const overhead = 9 // metres; from higher up, the ground hides a covered bay
	for i := range p.stretches {
		stretch := &p.stretches[i]
		if stretch.covered && f.Camera.At.Z > stretch.origin.Z+overhead {
			continue
		}
		plain := stretch.origin.Dist(f.Camera.At) > plainFrom+stretchBays*bayLength/2
		if plain {
			stretch.draw(f)
		}
		for j := i * stretchBays; j < min((i+1)*stretchBays, len(p.bays)); j++ {
			if !plain {
				p.bays[j].draw(f)
			}
			p.bays[j].drawLighting(f)
		}
	}
}

func (b *bay) draw(f *solid.Frame) {
	style := solid.Style{Fade: fadeBeyond(f, b.origin, stationSight)}
	if b.covered {
		style.Dark = 0.6
	}
	f.AddStyled(&b.mesh, solid.Upright(b.origin), style)
}

func (b *bay) drawLighting(f *solid.Frame) {
	night := f.Light.Night
	if b.covered {
		night = 1
	}
	f.AddStyled(&b.lighting, solid.Upright(b.origin), solid.Style{Fade: max(fadeBeyond(f, b.origin, stationSight), 1-night), Decal: true, Layer: 1})
}

// builder returns a builder for a bay between two of the sections.
func (p *platform) builder(b *bay, first, last int) bayBuilder {
	from, to := p.sections[first], p.sections[last]
	b.origin, b.covered = from.At.Lerp(to.At, 0.5), from.covered
	from.At, to.At = from.At.Sub(b.origin), to.At.Sub(b.origin)
	return bayBuilder{&b.mesh, &b.lighting, from, to, p.height}
}

// roofed reports whether a bay has a canopy. The middle half of the platform does.
func (p *platform) roofed(i int) bool {
	last := len(p.bays) - 1
	return 4*i >= last && 4*i <= 3*last && last > 0 && !p.sections[i].covered
}

// buildStretch makes a few bays as one, with only what shows from afar.
func (p *platform) buildStretch(i int) {
	first, last := i*stretchBays, min((i+1)*stretchBays, len(p.bays))
	c := p.builder(&p.stretches[i], first, last)
	c.plainDeck()
	if p.roofed((first+last)/2) && c.from.back-c.from.edge >= narrowestFurnished {
		c.plainCanopy()
	}
}

func (p *platform) buildBay(i int, name, number string) {
	c := p.builder(&p.bays[i], i, i+1)
	from := c.from
	last := len(p.bays) - 1
	c.deck(i == 0, i == last)
	if from.back-from.edge < narrowestFurnished {
		return
	}
	if !from.island && !from.covered {
		c.fence()
	}
	if i%3 == 1 || last == 0 {
		c.nameBoard(name)
	} else if p.roofed(i) {
		c.bench()
	}
	switch {
	case p.roofed(i):
		c.canopy(!p.roofed(i-1), !p.roofed(i+1), number+"  "+name)
	case i%2 == 0:
		c.lampPost()
	}
}
