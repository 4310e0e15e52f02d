package dispatch

import (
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

// router sets routes and throws switches with the mouse.
type router struct {
	stage  *stage.Stage
	layout *plan.Layout
	from   int // the chosen signal, or none
}

const none = -1

// point answers the mouse on the map.
func (r *router) point(f *ui.Frame) {
	s := r.stage
	mouse, hit := f.Map(), s.Pointed(f)
	route, isRoute := r.routeTo(hit)
	if mouse.Clicked || mouse.RightClicked {
		r.from = none
	}
	switch {
	case isRoute:
		s.Show.Hover = hit
		r.preview(route)
		if mouse.Clicked {
			r.set(f, route)
		}
	case hit.Kind == topdown.OnSignal:
		s.Show.Hover = hit
		if mouse.RightClicked {
			s.Do(f, sim.CancelRoute{Signal: r.layout.Signals[hit.Signal].ID})
		} else if mouse.Clicked {
			r.from = hit.Signal
			s.Sound.Play(sound.Click)
		}
	case hit.Kind == topdown.OnSwitch:
		s.Show.Hover = hit
		if mouse.Clicked && s.Do(f, sim.ThrowSwitch{Toe: hit.Way}) {
			s.Sound.Play(sound.Notch)
		}
		f.Tip(ui.Around(mouse.At, 2, 16), r.describeSwitch(f, hit.Way))
	}
	if hit.Kind == topdown.OnSignal {
		f.Tip(ui.Around(mouse.At, 2, 16), r.describeSignal(f, hit.Signal))
	}
}

// routeTo returns the route from the chosen signal to what is pointed at. A
// platform always asks for one, so that a refusal can say why there is none. A
// signal to which no track leads is only the next one to choose.
func (r *router) routeTo(hit topdown.Hit) (route sim.SetRoute, ok bool) {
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
	s.Show.Preview = s.World.RoutePath(route)
	if refusal, ok := errors.AsType[*sim.Refusal](s.World.Can(route)); ok {
		s.Show.Conflict = refusal.Spans
	}
}

// set lets go of the signal even if the route is refused, so that every attempt
// starts in the same way.
func (r *router) set(f *ui.Frame, route sim.SetRoute) {
	r.from = none
	if r.stage.Do(f, route) {
		r.stage.Sound.Play(sound.Notch)
	}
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

// drawMap marks closed platforms, and those to which the chosen signal leads.
func (r *router) drawMap(c *canvas.Canvas) {
	w := r.stage.World
	closed := w.Closed()
	for _, p := range closed {
		at := r.onScreen(p)
		c.Disc(at, 9, theme.Stop)
		c.Rect(ui.Around(at, 11, 3.5), 1, theme.White)
	}
	if r.from == none {
		return
	}
	for _, to := range w.Destinations(r.from) {
		if p := (sim.PlatformRef{Station: to.Station, Platform: to.Platform}); to.Signal == "" && !slices.Contains(closed, p) {
			c.Disc(r.onScreen(p), 6, theme.Panel)
			c.Disc(r.onScreen(p), 4.5, theme.Accent)
		}
	}
}

// onScreen returns where the middle of a platform's track appears.
func (r *router) onScreen(ref sim.PlatformRef) (at ui.Pt) {
	station, _ := r.stage.World.Station(ref.Station)
	for _, p := range station.Platforms {
		if p.ID == ref.Platform {
			at = r.stage.Camera.ToScreen(r.stage.World.Layout().Net.Tracks[p.Track].Pose((p.From + p.To) / 2).Point)
		}
	}
	return at
}
