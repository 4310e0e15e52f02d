package hud

import (
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/ui"
)

// ViewMenu offers a finger what the keys of the view do, and then some others.
func (h *HUD) ViewMenu(f *ui.Frame, others ...menu.Choice) menu.Dialog {
	s := h.stage
	var choices []menu.Choice
	offer := func(label string, do func()) { choices = append(choices, menu.Choice{Label: label, Do: do}) }
	key := func(b ui.Binding) { offer(b.Name, func() { f.Send(b) }) }
	t, selected := s.Train()
	driving := selected && t.Driven()

	if s.Riding() || s.OnSchematic() {
		offer("view.map", s.ShowMap)
	}
	if !s.OnSchematic() {
		offer("view.panel", s.ShowSchematic)
	}
	if nearest, found := s.NearestTrain(); found {
		for kind, name := range cameraNames {
			offer(name, func() { s.RideWith(nearest.ID(), camera.Kind(kind)) })
		}
	}
	if s.Riding() {
		offer("view.hide", func() { f.Send(instruments) })
	} else {
		key(wholeMap)
		key(overlay)
	}
	switch {
	case !driving:
		key(NextTrain)
	case !s.Following():
		key(follow)
	}
	key(Step)
	return menu.Palette("keys.view", append(choices, others...)...)
}

func iconEye(p ui.Pen) {
	for _, y := range [...]float64{-1, 1} {
		p.Stroke(-0.95, 0, -0.55, 0.42*y, 0, 0.58*y, 0.55, 0.42*y, 0.95, 0)
	}
	p.Disc(0, 0, 0.28)
}
