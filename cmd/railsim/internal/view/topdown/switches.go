package topdown

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/track"
	"railsim/track/space"
)

// ends draws the ends of ways that are more than a plain joint: switches and
// buffer stops.
type ends struct {
	net   *track.Network
	list  []end
	index *space.Index
	seen  []*end
	size  float64 // of the mark on each switch
}

// An end is where a way leads into a switch, or into nothing.
type end struct {
	way track.Way
	track.Pose
	level int
}

func newEnds(r *railway) *ends {
	net := r.net
	e := &ends{net: net}
	var bounds []space.Rect
	for way := range track.Way(2 * len(net.Edges)) {
		if len(net.Next(way)) != 1 {
			at := net.End(way)
			e.list = append(e.list, end{way, net.Pose(at), r.levelAt(at)})
			bounds = append(bounds, space.Around(space.Point(net.Pose(at).Point)))
		}
	}
	e.index = space.NewIndex(bounds)
	return e
}

// bladeLength is how much of the leg that is set gets marked, in metres.
const bladeLength = 32

// findVisible finds the ends that a view shows: none, if there are too many to read.
func (e *ends) findVisible(v *view, o *Options) {
	const most = 1000
	e.seen, e.size = e.seen[:0], leverSize(v, o)
	for i := range e.index.Overlapping(v.seen.Grow(bladeLength)) {
		e.seen = append(e.seen, &e.list[i])
		if len(e.seen) > most {
			e.seen = e.seen[:0]
			return
		}
	}
}

// draw shows the buffer stops of one level, and from near by, a bright strip
// between the rails of the leg for which each switch is set.
func (e *ends) draw(v *view, w *sim.World, level int) {
	shown := v.grown(railsFrom, railsTo)
	for _, end := range e.seen {
		switch {
		case end.level != level:
		case e.net.IsBufferStop(end.way):
			drawBufferStop(v, end.Pose)
		case shown > 0:
			set, locked := w.Switch(end.way)
			blade := e.leg(set, bladeLength*track.Metre)
			v.span(e.net, blade, pen{colour: theme.Fade(bladeColour(locked), shown), width: 0.42 * v.Zoom * gaugeOf(e.net.Tracks[blade.Track])})
		}
	}
}

func bladeColour(locked bool) theme.Colour {
	if locked {
		return theme.Accent
	}
	return theme.White
}

// leg returns the start of a way, up to a length.
func (e *ends) leg(w track.Way, length track.Dist) track.Span {
	s := e.net.Edges[w.Edge()].Span
	if w.Facing() == track.Forward {
		s.To = min(s.To, s.From+length)
	} else {
		s.From = max(s.From, s.To-length)
	}
	return s
}

// leverSize returns the diameter of the mark on a switch, which is 0 from afar.
func leverSize(v *view, o *Options) float64 {
	if o.Dispatch {
		return v.size(1.3, 9)
	}
	return v.size(1.3, 6) * v.grown(0.9, 1.3)
}

// drawLevers marks each switch with a pivot and a blade. The legs of a real
// switch part too slowly to see, so the blade swings much further than they do.
// A locked switch is amber, with a pin through its pivot.
func (e *ends) drawLevers(v *view, w *sim.World, o *Options, level int) {
	size := e.size
	for _, end := range e.seen {
		if size == 0 || end.level != level || e.net.IsBufferStop(end.way) {
			continue
		}
		set, locked := w.Switch(end.way)
		at := v.ToScreen(end.Point)
		tip := at.Add(onScreen(end.Dir.Rotate(track.Dir(bladeSwing * float64(Divergence(e.net, end.way, set))))).Scale(1.5 * size))
		if o.Hover.Kind == OnSwitch && o.Hover.Way == end.way {
			v.Disc(at, size/2+6, theme.Accent)
		}
		for _, coat := range [...]pen{{colour: theme.Ink, width: size / 4}, {colour: bladeColour(locked)}} {
			v.Line(at, tip, size/4+coat.width, coat.colour)
			v.Disc(at, (0.75*size+coat.width)/2, coat.colour)
		}
		if locked {
			v.Disc(at, size/6, theme.Ink)
		}
	}
}

// bladeSwing is how far a blade is drawn from the straightest leg, in radians.
const bladeSwing = 0.6

// Divergence returns the side to which a leg of a switch parts from the
// straightest: 1 for the left, -1 for the right, and 0 for that leg itself.
func Divergence(net *track.Network, toe, leg track.Way) int {
	straightest := net.Next(toe)[0]
	if leg == straightest {
		return 0
	}
	reach := min(net.Edges[leg.Edge()].Length(), net.Edges[straightest.Edge()].Length(), bladeLength*track.Metre)
	along := func(w track.Way) track.Point {
		at := net.Start(w)
		return net.Tracks[at.Track].Pose(at.At + reach*track.Dist(at.Facing)).Point
	}
	if net.Pose(net.End(toe)).Dir.Cross(along(leg).Sub(along(straightest))) > 0 {
		return 1
	}
	return -1
}
