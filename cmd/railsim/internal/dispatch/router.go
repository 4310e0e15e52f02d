package dispatch

import (
	"cmp"
	"errors"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// router sets routes and throws switches.
type router struct {
	stage  *stage.Stage
	layout *plan.Layout

	from         int // the chosen signal, or none
	destinations []sim.Destination
	marked       int // the destination that the keys or a finger have picked, or none
	page         int // the first destination on the bar
}

const none = -1

// choose starts a route at a signal. On the schematic its destinations are listed from the top down.
func (r *router) choose(signal int) {
	s := r.stage
	r.from, r.destinations, r.marked, r.page = signal, s.World.Destinations(signal), none, 0
	if s.OnSchematic() {
		slices.SortStableFunc(r.destinations, func(a, b sim.Destination) int {
			atA, _ := r.onSchematic(a)
			atB, _ := r.onSchematic(b)
			return cmp.Compare(atB.Y, atA.Y)
		})
	}
	s.Sound.Play(sound.Click)
}

// onSchematic returns where a destination is, if it is in the area.
func (r *router) onSchematic(to sim.Destination) (at track.Point, shown bool) {
	place := middleOf(r.stage.World, sim.PlatformRef{Station: to.Station, Platform: to.Platform})
	if signal, ok := r.stage.World.Signal(to.Signal); ok {
		place = signal.Position
	}
	spot, shown := r.stage.Schematic.Scene.Panel.Locate(place)
	if !shown {
		return at, false
	}
	return spot.Point(), true
}

// markFirstFree puts the keys on the first destination to which a route can be set.
func (r *router) markFirstFree() {
	if len(r.destinations) > 0 {
		r.marked = max(slices.IndexFunc(r.destinations, func(to sim.Destination) bool { return r.stage.World.Can(r.routeTo(to)) == nil }), 0)
	}
}

// offer marks the chosen signal and its destinations.
func (r *router) offer() {
	s := r.stage
	s.Show.Chosen = []int{r.from}
	if s.Show.Hover.Kind == topdown.Nothing {
		s.Show.Hover = topdown.Hit{Kind: topdown.OnSignal, Signal: r.from}
	}
	if s.World.Aspect(r.from) != sim.Stop {
		return
	}
	for _, to := range r.destinations {
		platform := sim.PlatformRef{Station: to.Station, Platform: to.Platform}
		if signal, ok := s.World.Signal(to.Signal); ok {
			s.Show.Offered = append(s.Show.Offered, signal.Index)
		} else if !slices.Contains(s.World.Closed(), platform) {
			s.Show.Platforms = append(s.Show.Platforms, platform)
		}
	}
}

// point answers the mouse or a finger on the map.
func (r *router) point(f *ui.Frame) {
	s := r.stage
	mouse, hit := f.Map(), s.Pointed(f)
	route, isRoute := r.routeToHit(hit)
	if mouse.Clicked && !isRoute || mouse.RightClicked {
		r.from = none
	}
	switch {
	case isRoute:
		s.Show.Hover = hit
		r.preview(route)
		if mouse.Clicked {
			r.ask(f, route)
		}
	case hit.Kind == topdown.OnSignal:
		s.Show.Hover = hit
		if mouse.RightClicked {
			r.cancel(f, hit.Signal)
		} else if mouse.Clicked {
			r.choose(hit.Signal)
		}
		if mouse.Clicked && mouse.Finger && len(r.destinations) == 1 {
			r.marked = 0
		}
	case hit.Kind == topdown.OnSwitch:
		s.Show.Hover = hit
		if mouse.Clicked {
			r.throw(f, hit.Way)
		}
		f.Tip(ui.Around(mouse.At, 2, 16), r.describeSwitch(f, hit.Way))
	}
	if hit.Kind == topdown.OnSignal {
		f.Tip(ui.Around(mouse.At, 2, 16), r.describeSignal(f, hit.Signal))
	}
}

// steer lets the keys go through the chosen signal's destinations, and set a route to one.
func (r *router) steer(f *ui.Frame) {
	s, count := r.stage, len(r.destinations)
	if s.World.Aspect(r.from) != sim.Stop || count == 0 {
		if _, moved := f.Step(); moved || f.Pressed(choose) {
			r.from = none
		}
		return
	}
	way, moved := f.Step()
	if f.PointerMoved() && !f.OnTouch() {
		r.marked = none
	}
	switch {
	case r.marked == none && (moved || f.Pressed(choose)):
		r.markFirstFree()
	case r.marked == none:
		return
	case moved:
		r.marked = (r.marked + int(way.X+way.Y) + count) % count
	case f.Pressed(choose):
		r.set(f, r.routeTo(r.destinations[r.marked]))
		return
	}
	r.preview(r.routeTo(r.destinations[r.marked]))
	if moved {
		r.reveal(r.destinations[r.marked])
	}
}

// reveal brings a signal or a platform into view on the schematic.
func (r *router) reveal(to sim.Destination) {
	if !r.stage.OnSchematic() {
		return
	}
	if at, shown := r.onSchematic(to); shown {
		r.stage.Schematic.Reveal(at)
	}
}

// ask sets a route that was clicked. One that was tapped is first only marked,
// unless there is no way to show.
func (r *router) ask(f *ui.Frame, route sim.SetRoute) {
	isMarked := r.marked != none && r.destinations[r.marked] == route.To
	if !f.OnTouch() || isMarked || len(r.stage.World.RoutePath(route)) == 0 {
		r.set(f, route)
		return
	}
	if !slices.Contains(r.destinations, route.To) { // It lies beyond the next signals.
		r.destinations = append(r.destinations, route.To)
	}
	r.marked = slices.Index(r.destinations, route.To)
	r.reveal(route.To)
	r.stage.Sound.Play(sound.Click)
}

func (r *router) routeTo(to sim.Destination) sim.SetRoute {
	return sim.SetRoute{Signal: r.layout.Signals[r.from].ID, To: to}
}

// routeToHit returns the route from the chosen signal to what is pointed at. A
// platform always asks for one, so that a refusal can say why there is none. A
// signal to which no track leads is only the next one to choose.
func (r *router) routeToHit(hit topdown.Hit) (route sim.SetRoute, ok bool) {
	if r.from == none {
		return route, false
	}
	w := r.stage.World
	route.Signal = r.layout.Signals[r.from].ID
	switch hit.Kind {
	case topdown.OnSignal:
		route.To.Signal = r.layout.Signals[hit.Signal].ID
		return route, hit.Signal != r.from && len(w.RoutePath(route)) > 0
	case topdown.OnStation:
		station := r.layout.Stations[hit.Station]
		route.To = sim.Destination{Station: station.ID, Platform: station.Platforms[hit.Platform].ID}
		return route, true
	case topdown.OnTrack:
		route.To, ok = r.platformAt(hit.Position)
	case topdown.OnTrain: // It hides the platform in which it stands.
		if t, found := w.Train(hit.Train); found && t.OnMap() {
			route.To, ok = r.platformAt(t.Head(), t.Tail())
		}
		ok = ok && len(w.RoutePath(route)) > 0
	}
	return route, ok
}

func (r *router) platformAt(places ...track.Position) (sim.Destination, bool) {
	for _, station := range r.layout.Stations {
		for _, p := range station.Platforms {
			if slices.ContainsFunc(places, p.Holds) {
				return sim.Destination{Station: station.ID, Platform: p.ID}, true
			}
		}
	}
	return sim.Destination{}, false
}

// preview shows a route in amber, and in red whatever is in its way.
func (r *router) preview(route sim.SetRoute) {
	s := r.stage
	s.Show.Preview, s.Show.Conflict = s.World.RoutePath(route), nil
	if refusal, ok := errors.AsType[*sim.Refusal](s.World.Can(route)); ok {
		s.Show.Conflict = refusal.Spans
	}
}

// set lets go of the signal even if the route is refused, so that every attempt
// starts in the same way.
func (r *router) set(f *ui.Frame, route sim.SetRoute) {
	r.from = none
	if r.stage.DoNamed(f, route.Signal+" → "+r.name(f, route.To), route) {
		r.stage.Sound.Play(sound.Notch)
	}
}

func (r *router) cancel(f *ui.Frame, signal int) {
	id := r.layout.Signals[signal].ID
	r.stage.DoNamed(f, id, sim.CancelRoute{Signal: id})
}

func (r *router) throw(f *ui.Frame, toe track.Way) {
	if r.stage.Do(f, sim.ThrowSwitch{Toe: toe}) {
		r.stage.Sound.Play(sound.Notch)
	}
}

func (r *router) changeMode(signal int) sim.SetManual {
	return sim.SetManual{Signal: r.layout.Signals[signal].ID, Manual: !r.stage.World.Manual(signal)}
}

// name returns a destination as the schematic labels it.
func (r *router) name(f *ui.Frame, to sim.Destination) string {
	if to.Signal != "" {
		return to.Signal
	}
	return r.stage.StationName(f, to.Station) + " " + to.Platform
}

func (r *router) describeSignal(f *ui.Frame, signal int) string {
	mode := f.T("dispatch.automatic")
	if r.stage.World.Manual(signal) {
		mode = f.T("dispatch.manual")
	}
	return r.layout.Signals[signal].ID + " · " + mode
}

func (r *router) describeSwitch(f *ui.Frame, toe track.Way) string {
	set, locked := r.stage.World.Switch(toe)
	sides := [...]string{"dispatch.switch-right", "dispatch.switch-straight", "dispatch.switch-left"}
	text := f.T(sides[1+topdown.Divergence(r.layout.Net, toe, set)])
	if locked {
		text += " · " + f.T("dispatch.locked")
	}
	return text
}

// drawPlatformMarks marks the closed platforms on the map, and those to which the chosen signal leads.
func drawPlatformMarks(c *canvas.Canvas, s *stage.Stage) {
	onScreen := func(p sim.PlatformRef) ui.Pt {
		return s.Camera.ToScreen(s.World.Layout().Net.Pose(middleOf(s.World, p)).Point)
	}
	for _, p := range s.World.Closed() {
		c.Disc(onScreen(p), 9, theme.Stop)
		c.Rect(ui.Around(onScreen(p), 11, 3.5), 1, theme.White)
	}
	for _, p := range s.Show.Platforms {
		c.Disc(onScreen(p), 6, theme.Panel)
		c.Disc(onScreen(p), 4.5, theme.Accent)
	}
}

// middleOf returns the middle of a platform's track.
func middleOf(w *sim.World, ref sim.PlatformRef) (middle track.Position) {
	station, _ := w.Station(ref.Station)
	for _, p := range station.Platforms {
		if p.ID == ref.Platform {
			middle = track.Position{Track: p.Track, At: (p.From + p.To) / 2}
		}
	}
	return middle
}
