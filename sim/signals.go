package sim

import (
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/track"
)

// Aspect is what a signal shows.
type Aspect uint8

// A signal shows Stop unless the track beyond it is reserved for a train that
// has yet to pass it.
const (
	Stop    Aspect = iota
	Caution        // go, and be ready to stop at the next signal or stop
	Clear          // go; the next signal also lets the train by
)

func (a Aspect) String() string { return [...]string{"stop", "caution", "clear"}[a] }

// Aspect returns what a signal shows, given its index in the layout's Signals.
func (w *World) Aspect(signal int) Aspect { return Aspect(w.railway.Blocks(signal)) }

// Manual reports whether routes from a signal are left to the player.
func (w *World) Manual(signal int) bool { return w.railway.Regulator.Panel().Manual(signal) }

// SignalState is a signal, and what it shows.
type SignalState struct {
	Index    int // in the layout's Signals
	Position track.Position
	Aspect   Aspect
	Manual   bool // its routes are left to the player
}

// Signal returns the signal that has an id.
func (w *World) Signal(id string) (SignalState, bool) {
	i, ok := w.railway.Signal(id)
	if !ok {
		return SignalState{}, false
	}
	return SignalState{i, w.Layout().Signals[i].Position, w.Aspect(i), w.Manual(i)}, true
}

// Switch returns the way for which the switch at the end of toe is set, and
// whether a train or a route locks it. At a buffer stop the way is toe itself.
func (w *World) Switch(toe track.Way) (set track.Way, locked bool) {
	if w.Layout().Net.IsBufferStop(toe) {
		return toe, false
	}
	_, locked = w.railway.Signals.Locked(toe)
	return w.railway.Signals.Switches.Leg(toe), locked
}

// Routes appends to dst the track of the routes that the player has set and no
// train has taken yet.
func (w *World) Routes(dst []track.Span) []track.Span {
	for _, r := range w.railway.Signals.Routes() {
		dst = w.railway.Graph.Spans(dst, r.Ways)
	}
	return dst
}

// PlatformRef names a platform by its ids.
type PlatformRef struct {
	Station  string `json:"station"`
	Platform string `json:"platform"`
}

// Closed returns the platforms that are out of use.
func (w *World) Closed() []PlatformRef {
	return savefile.Convert(w.railway.Closed, func(p timetable.Platform) PlatformRef { return PlatformRef(p) })
}

// Destination is where a route ends: at a Signal, or else at a platform.
type Destination struct {
	Signal   string `json:"signal,omitempty"`
	Station  string `json:"station,omitempty"`
	Platform string `json:"platform,omitempty"`
}

// Destinations returns the next signals beyond one, and the platforms on the way
// to them. A route may also be set to any that lie further on.
func (w *World) Destinations(signal int) []Destination {
	g, l := w.railway.Graph, w.Layout()
	var found []Destination
	queue := w.railway.Approaches(signal)
	starts, seen := len(queue), map[section.Way]bool{}
	for i := 0; i < len(queue); i++ {
		way := queue[i]
		if i >= starts && g.Sections[way.Section()].Platform {
			for _, s := range l.Stations {
				for _, p := range s.Platforms {
					if p.Mark(way.Facing()) == g.End(way) {
						found = append(found, Destination{Station: s.ID, Platform: p.ID})
					}
				}
			}
		}
		if s, _ := g.Signal(way); i >= starts && g.Waits(way) {
			found = append(found, Destination{Signal: l.Signals[s].ID})
			continue
		}
		for _, next := range g.Next(way) {
			if !seen[next] && g.Routable(next) {
				seen[next], queue = true, append(queue, next)
			}
		}
	}
	return found
}
