package topdown

import (
	"math"

	"railsim/track"
)

// Kind is a kind of thing that can be pointed at.
type Kind int

// The kinds of Hit.
const (
	Nothing Kind = iota
	OnTrain
	OnSignal
	OnSwitch
	OnStation
	OnTrack
	OnStationName // its name board, which is no one platform
)

// Hit is what lies under the cursor. Only the fields of its Kind are set.
type Hit struct {
	Kind     Kind
	Train    string         // its id
	Signal   int            // its index in Layout.Signals
	Way      track.Way      // the way that leads into a switch
	Station  int            // its index in Layout.Stations
	Platform int            // the nearest, by its index in the station
	Position track.Position // on a track, or on the platform's track
}

// reach is how far the cursor may miss a thing by, in points.
const reach = 5

// Pick returns what was last drawn at a place. Labels and small things come
// before the larger ones that they lie on.
func (s *Scene) Pick(at Pt) Hit {
	if s.layers == nil || s.last == nil {
		return Hit{}
	}
	for _, t := range s.labels.targets {
		if t.area.Contains(at) {
			return t.hit
		}
	}
	for _, offer := range [...]func(*picker){s.offerSignals, s.offerTrains, s.offerSwitches, s.offerStations, s.offerTrack} {
		p := picker{view: s.last, at: at, miss: reach}
		offer(&p)
		if p.best.Kind != Nothing {
			return p.best
		}
	}
	return Hit{}
}

// A picker keeps the nearest of the things offered to it.
type picker struct {
	*view
	at   Pt
	best Hit
	miss float64
}

// nearer reports whether a thick line is nearer than all before it, and where
// along it the cursor is, from 0 to 1.
func (p *picker) nearer(a, b Pt, radius float64) (along float64, ok bool) {
	d := b.Sub(a)
	along = clamp(p.at.Sub(a).Dot(d)/max(d.Dot(d), math.SmallestNonzeroFloat64), 0, 1)
	miss := p.at.Sub(a.Add(d.Scale(along))).Len() - radius
	if miss >= p.miss {
		return 0, false
	}
	p.miss = miss
	return along, true
}

// nearerLine is nearer for a band beside a traced line. It gives the place on the track.
func (p *picker) nearerLine(id track.ID, line []mark, left, radius float64) (at track.Position, ok bool) {
	beside := func(m mark) Pt { return p.ToScreen(m.Point).Add(onScreen(m.dir).Left().Scale(left)) }
	for i := 1; i < len(line); i++ {
		a, b := line[i-1], line[i]
		if t, nearer := p.nearer(beside(a), beside(b), radius); nearer {
			at, ok = track.Position{Track: id, At: track.DistOf(a.s + t*(b.s-a.s)), Facing: track.Forward}, true
		}
	}
	return at, ok
}

func (s *Scene) offerSignals(p *picker) {
	p.miss = 2 // a head stands right beside the trains
	for _, h := range s.signals.heads {
		if _, ok := p.nearer(h.at, h.at, s.signals.size/2); ok {
			p.best = Hit{Kind: OnSignal, Signal: h.signal}
		}
	}
}

func (s *Scene) offerSwitches(p *picker) {
	for _, end := range s.ends.seen {
		if at := p.ToScreen(end.Point); s.ends.size > 0 && !s.layout.Net.IsBufferStop(end.way) {
			// The blade counts too, which tells apart two switches at one node.
			if _, ok := p.nearer(at.Add(onScreen(end.Dir)), at.Add(onScreen(end.Dir).Scale(s.ends.size)), s.ends.size/2); ok {
				p.best = Hit{Kind: OnSwitch, Way: end.way}
			}
		}
	}
}

func (s *Scene) offerTrains(p *picker) {
	for i := range s.fleet.seen {
		seen := &s.fleet.seen[i]
		offer := func(centre, half Pt, width float64) {
			if _, ok := p.nearer(centre.Sub(half), centre.Add(half), width/2); ok {
				p.best = Hit{Kind: OnTrain, Train: seen.train.ID()}
			}
		}
		if seen.cars == nil {
			offer(seen.middle(p.view), onScreen(seen.dir).Scale(tokenLength/2), 6)
		}
		for n := range seen.cars {
			c := &seen.cars[n]
			offer(p.ToScreen(c.Centre), onScreen(c.Dir).Scale(max(c.Length-c.Width, 0)/2*p.Zoom), carWidth(p.view, c))
		}
	}
}

func (s *Scene) offerStations(p *picker) {
	edge, back := platformBand(p.view)
	if p.Zoom < platformsFrom {
		edge, back = -3, 3
	}
	for _, i := range s.stations.seen {
		for n, platform := range s.stations.sites[i].Platforms {
			for _, line := range p.trace(s.layout.Net.Tracks[platform.Track].Chain, platform.From.Metres(), platform.To.Metres()) {
				if at, ok := p.nearerLine(platform.Track, line, side(platform)*(edge+back)/2, (back-edge)/2); ok {
					p.best = Hit{Kind: OnStation, Station: i, Platform: n, Position: at}
				}
			}
		}
	}
}

func (s *Scene) offerTrack(p *picker) {
	for _, r := range s.railway.runs {
		if at, ok := p.nearerLine(r.id, r.line, 0, p.size(1.5, 1)); ok {
			at.At = min(at.At, r.track.Length)
			p.best = Hit{Kind: OnTrack, Position: at}
		}
	}
}
