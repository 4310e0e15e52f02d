package builder

import (
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
)

// An aim stands for the mouse on a touch screen, where nothing hovers. It is a ring
// on the map, which a tap places and a drag adjusts. A tool offers there what it
// would offer under the mouse, and builds it only when the player confirms.
type aim struct {
	at        *track.Point // nil while there is no ring
	held      bool
	grip      ui.Pt // from the finger to the ring's centre
	confirmed bool
}

// ringRadius is wide enough to be seen round a fingertip.
const ringRadius = 30

// follow answers a finger, and returns the pointer as a tool should see it.
func (a *aim) follow(f *ui.Frame, cam topdown.Camera) ui.MapPointer {
	m := f.Map()
	if !m.Finger {
		*a = aim{}
		return m
	}
	if m.Pressed && a.at != nil {
		a.grip = cam.ToScreen(*a.at).Sub(m.At)
		a.held = a.grip.Len() <= ringRadius+theme.Gap
	}
	a.held = a.held && m.Down && !m.Pinching
	switch _, dragged := f.Dragged(); {
	case a.held:
		f.Grab()
		if dragged {
			a.at = new(cam.ToWorld(m.At.Add(a.grip)))
		}
	case m.Clicked:
		a.at = new(cam.ToWorld(m.At))
	}
	m.Over = a.at != nil
	if m.Over {
		m.At = cam.ToScreen(*a.at)
	}
	return m
}

// keepInSight moves the map if a card has come up over a ring that was just placed or let go.
func (a *aim) keepInSight(f *ui.Frame, s *stage.Stage) {
	if a.at == nil || !f.Map().Released {
		return
	}
	if slices.ContainsFunc(f.Covered(), ui.Around(s.Camera.ToScreen(*a.at), 1, 1).Overlaps) {
		s.Look(*a.at)
	}
}

// drop takes the ring away, and reports whether there was one.
func (a *aim) drop() bool {
	placed := a.at != nil
	*a = aim{}
	return placed
}

func (a *aim) draw(p painter) {
	if a.at == nil {
		return
	}
	centre := p.camera.ToScreen(*a.at)
	p.Ring(centre, ringRadius, 6, theme.Fade(theme.Panel, 0.85))
	p.Ring(centre, ringRadius, 3, theme.Accent)
	for _, way := range [...]canvas.Pt{{X: 1}, {X: -1}, {Y: 1}, {Y: -1}} {
		p.Line(centre.Add(way.Scale(ringRadius-10)), centre.Add(way.Scale(ringRadius-3)), 2, theme.Panel)
	}
}
