package game

import (
	"slices"

	"railsim/cmd/railsim/internal/builder"
	"railsim/cmd/railsim/internal/cab"
	"railsim/cmd/railsim/internal/dispatch"
	"railsim/cmd/railsim/internal/hud"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
)

// roles holds a panel for each role, and knows which the player has.
type roles struct {
	stage    *stage.Stage
	cab      *cab.Cab
	dispatch *dispatch.Dispatch
	builder  *builder.Builder

	offered []string // the roles between which the player may choose
	chosen  string
	driving string // the train whose cab the player is in, which outranks any role
}

func newRoles(s *stage.Stage, entry menu.Entry) *roles {
	r := &roles{stage: s, cab: cab.New(s), dispatch: dispatch.New(s), builder: builder.New(s), chosen: entry.Role}
	if !entry.Scored && entry.Role != "drive" {
		r.offered = []string{"watch", "dispatch", "build"}
	}
	if entry.Role == menu.Explore {
		r.chosen = "watch"
	}
	if entry.Role == "dispatch" {
		r.dispatch.LookAtSignals()
	}
	return r
}

// tabs lets the player choose a role, where there is a choice.
func (r *roles) tabs(f *ui.Frame) {
	if r.offered == nil || r.driving != "" {
		return
	}
	card := r.stage.SideCard(f, 44)
	for i, place := range ui.Columns(card.Inset(6), len(r.offered), 4) {
		if role := r.offered[i]; f.Button(place, ui.Button{Label: f.T("role." + role), On: role == r.chosen}) {
			if r.chosen = role; r.stage.SeesAll() {
				r.stage.LookAtAll() // The role's cards would hide part of it.
			}
		}
	}
}

// board keeps the player in the cab of any train that is driven.
func (r *roles) board() {
	s := r.stage
	if t, ok := s.Train(); ok && t.Driven() {
		r.driving = t.ID()
	}
	if t, ok := s.World.Train(r.driving); ok && t.Driven() {
		s.Selected = r.driving
	} else {
		r.driving = ""
	}
}

// findCab boards the train that a scenario, a save or a replay has taken over.
func (r *roles) findCab() {
	for _, t := range r.stage.World.Trains() {
		if r.driving == "" && t.Driven() {
			r.driving = t.ID()
			r.stage.Follow(t.ID())
		}
	}
}

// panel returns the panel to show, or nil for a player who only watches.
func (r *roles) panel() stage.Panel {
	switch {
	case r.driving != "":
		return r.cab
	case r.chosen == "dispatch":
		return r.dispatch
	case r.chosen == "build":
		return r.builder
	}
	return nil
}

// showKeys opens the key reference.
func (s *shell) showKeys() {
	s.dialogs.Push(menu.Keys(
		[]menu.KeyGroup{
			{Title: "keys.game", Bindings: []ui.Binding{
				openMenu, hud.Pause, hud.Faster, hud.Slower, hud.Step, saveGame, loadGame, saveMap, mute, fullscreen, help}},
			{Title: "role.dispatch", Bindings: new(dispatch.Dispatch).Keys(), Mouse: "mouse.dispatch"},
		},
		[]menu.KeyGroup{
			{Title: "role.drive", Bindings: new(cab.Cab).Keys()},
			{Title: "keys.view", Bindings: slices.Concat(stage.CameraKeys, hud.ViewKeys), Mouse: "mouse.view"},
		},
		[]menu.KeyGroup{{Title: "role.build", Bindings: builder.New(nil).Keys()}},
	))
}
