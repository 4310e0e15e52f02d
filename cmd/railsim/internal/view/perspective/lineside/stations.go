package lineside

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// stations draws the platforms that are in sight, and the people on them.
type stations struct {
	sites  []site
	index  *space.Index
	built  int // how many of the sites are
	lang   string
	people [len(theme.Liveries)]solid.Mesh
	mark   solid.Mesh
}

// A site is one platform of a station.
type site struct {
	station, number int
	*platform       // nil until it is first seen
}

const (
	stationSight = 1500 // metres
	peopleSight  = 320
	markRadius   = 0.5
)

func newStations(l *plan.Layout) stations {
	var s stations
	var bounds []space.Rect
	for i, station := range l.Stations {
		for n, p := range station.Platforms {
			middle := l.Net.Tracks[p.Track].Pose((p.From + p.To) / 2)
			s.sites = append(s.sites, site{station: i, number: n})
			bounds = append(bounds, space.Around(space.Point(middle.Point)).Grow(p.Length().Metres()/2))
		}
	}
	s.index = space.NewIndex(bounds)
	for i, livery := range theme.Liveries {
		s.people[i] = person(theme.Mix(livery, theme.Ink, 0.15+0.2*float64(i%3)), i)
	}
	plateBack(&s.mark, 4, markRadius, 0)
	plate(&s.mark, lit(theme.Ink), 4, markRadius, 0)
	markSign(&s.mark, 0.86*markRadius)
	return s
}

func person(coat theme.Colour, variant int) (m solid.Mesh) {
	skins := [...]theme.Colour{{R: 0xf0, G: 0xcf, B: 0xb0, A: 0xff}, {R: 0xdd, G: 0xb0, B: 0x8a, A: 0xff}, {R: 0xa8, G: 0x78, B: 0x58, A: 0xff}}
	paint := func(col theme.Colour) solid.Paint { return solid.Paint{Colour: col, Within: peopleSight} }
	for _, y := range [...]float64{-0.1, 0.1} {
		m.Rod(paint(theme.Mix(theme.Ink, coat, 0.15)), solid.V(0, y, 0), solid.V(0, 0.9*y, 0.8), 0.15)
		m.Rod(paint(theme.Mix(coat, theme.Ink, 0.15)), solid.V(0, 2.5*y, 1.32), solid.V(0.04, 3*y, 0.76), 0.1)
	}
	ring := func(x, y, z float64) []solid.Vec {
		return []solid.Vec{solid.V(x, y, z), solid.V(-x, y, z), solid.V(-x, -y, z), solid.V(x, -y, z)}
	}
	m.Loft(paint(coat), ring(0.16, 0.22, 0.72), ring(0.14, 0.25, 1.32))
	m.Loft(paint(coat), ring(0.14, 0.25, 1.32), ring(0.03, 0.05, 1.45))
	m.Lobe(paint(theme.Mix(theme.Ink, theme.Roof, 0.12*float64(variant%4))), solid.V(-0.015, 0, 1.6), 0.135, solid.V(0, 0, 1.56))
	m.Lobe(paint(skins[variant%len(skins)]), solid.V(0.02, 0, 1.55), 0.115, solid.V(0, 0, 1.56))
	return m
}

func (s *stations) draw(f *solid.Frame, w *sim.World, b *budget, lang string, heeded track.Position, plainFrom float64) {
	const mostKept = 400
	if lang != s.lang || s.built > mostKept {
		for i := range s.sites {
			s.sites[i].platform = nil
		}
		s.lang, s.built = lang, 0
	}
	l := w.Layout()
	for i := range s.index.Overlapping(around(f, min(f.Far, stationSight))) {
		site := &s.sites[i]
		if site.platform == nil {
			b.spend(func() {
				site.platform = newPlatform(l, &l.Stations[site.station], site.number, lang)
				s.built++
			})
		}
		if site.platform == nil || !f.Sees(site.middle, site.reach) {
			continue
		}
		site.drawBays(f, plainFrom)
		for _, m := range site.markers {
			s.drawMarker(f, m, m.at == heeded)
		}
		if site.middle.Dist(f.Camera.At) < peopleSight+site.reach {
			s.drawCrowd(f, site, site.people(w))
		}
	}
}

// people returns the platform's share of those who wait at its station, or as many as it holds.
func (s *site) people(w *sim.World) int {
	const most = 200
	share := (w.Waiting(s.station) + s.number) / len(w.Layout().Stations[s.station].Platforms)
	return min(share, int(1.5*s.span.Length().Metres()), most)
}

// drawCrowd draws each person who waits. A newcomer moves nobody.
func (s *stations) drawCrowd(f *solid.Frame, site *site, people int) {
	dice := landscape.DiceAt(site.station, site.number)
	for range people {
		along := (dice.Roll() + dice.Roll()) / 2 // They gather near the middle.
		pose := site.standing(0.03+0.94*along, dice.Between(0.3, 0.75))
		coat := dice.Roll()
		f.AddStyled(&s.people[int(coat*float64(len(s.people)))], pose, solid.Style{Scale: 0.9 + 0.14*along + 0.06*coat})
	}
}

// A marker stands where the head of a train should stop: a diamond on a post,
// and a striped board across the sleepers.
type marker struct {
	post
	at   track.Position
	base solid.Mesh
}

const markerHeight = 2.9

func newMarker(l *plan.Layout, at track.Position) *marker {
	m := &marker{post: postAt(l, at), at: at}
	m.base.Rod(galvanised, solid.V(0, 0, m.foot), solid.V(0, 0, markerHeight), 0.09)
	for i, col := range [...]theme.Colour{signWhite, theme.Stop, signWhite} {
		right := -m.side*m.aside - 0.45 + 0.3*float64(i)
		m.base.Box(lit(col), solid.V(-0.15, right, -0.12), solid.V(0.15, right+0.3, 0.02))
	}
	return m
}

func (s *stations) drawMarker(f *solid.Frame, m *marker, heeded bool) {
	const lines = 17
	style := solid.Style{Fade: fadeBeyond(f, m.At, 250), Scale: 1, Layer: 1}
	if heeded {
		style.Fade, style.Scale = fadeBeyond(f, m.At, 700), enlargement(f, m.At, 2*markRadius, lines)
	}
	f.AddStyled(&m.base, m.Pose, solid.Style{Fade: style.Fade})
	f.AddStyled(&s.mark, m.Carry(solid.Upright(solid.V(-0.06, 0, markerHeight+markRadius*(style.Scale-1)/2))), style)
}
