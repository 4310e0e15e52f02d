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
	"railsim/sim/plan"
)

// roleWatch is the role of a player who has no panel.
const roleWatch plan.Role = "watch"

// roles holds a panel for each role, and knows which the player has.
type roles struct {
	stage    *stage.Stage
	cab      *cab.Cab
	dispatch *dispatch.Dispatch
	builder  *builder.Builder

	offered []plan.Role // the roles between which the player may choose
	chosen  plan.Role
	driving string // the train whose cab the player is in, which outranks any role
}

func newRoles(s *stage.Stage, entry menu.Entry) *roles {
	r := &roles{stage: s, cab: cab.New(s), dispatch: dispatch.New(s), builder: builder.New(s), chosen: entry.Role}
	if !entry.Scored && entry.Role != plan.RoleDrive {
		r.offered = []plan.Role{roleWatch, plan.RoleDispatch, plan.RoleBuild}
	}
	if entry.Role == menu.Explore {
		r.chosen = roleWatch
	}
	if entry.Role == plan.RoleDispatch {
		r.dispatch.LookAtSignals()
		s.ShowSchematic()
	}
	return r
}

// choose takes up a role, if it is on offer.
func (r *roles) choose(role plan.Role) {
	if slices.Contains(r.offered, role) {
		r.chosen = role
	}
}

// tabs lets the player choose a role, where there is a choice.
func (r *roles) tabs(f *ui.Frame) {
	if r.offered == nil || r.driving != "" {
		return
	}
	if r.stage.OnSchematic() { // So the panel's key takes up the role too.
		r.chosen = plan.RoleDispatch
	}
	rim := 6.0
	if f.ForFingers() {
		rim = 4
	}
	card := r.stage.SideCard(f, f.Target(32)+2*rim)
	for i, place := range ui.Columns(card.Inset(rim), len(r.offered), 4) {
		if role := r.offered[i]; f.Button(place, ui.Button{Label: f.T("role." + string(role)), On: role == r.chosen}) {
			r.chosen = role
			switch {
			case role == plan.RoleDispatch:
				r.stage.ShowSchematic()
			case role == plan.RoleBuild || r.stage.Schematic.Wanted():
				r.stage.ShowMap()
			}
			if r.stage.SeesAll() {
				r.stage.LookAtAll() // The role's cards would hide part of it.
			}
		}
	}
}

// watching reports whether the player has roles to choose from, and has taken none.
func (r *roles) watching() bool { return r.offered != nil && r.panel() == nil && !r.stage.Riding() }

// stayInCab keeps the player in the cab of any train that is driven.
func (r *roles) stayInCab() {
	s := r.stage
	s.FollowFormed()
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
			r.stage.Ride(t.ID())
		}
	}
}

// panel returns the panel to show, or nil for a player who only watches.
func (r *roles) panel() stage.Panel {
	switch {
	case r.driving != "":
		return r.cab
	case r.chosen == plan.RoleDispatch:
		return r.dispatch
	case r.chosen == plan.RoleBuild && !r.stage.Riding() && !r.stage.OnSchematic(): // Its tools work on the map.
		return r.builder
	}
	return nil
}

// keyReference lists the keys of the game and of every role.
func keyReference() menu.Dialog {
	return menu.Keys(
		[]menu.KeyGroup{
			{Title: "keys.game", Touch: "gestures.game", Bindings: []ui.Binding{
				openMenu, hud.Pause, hud.Faster, hud.Slower, hud.Step, saveGame, loadGame, saveMap, mute, fullscreen, help}},
			{Title: "role.dispatch", Bindings: new(dispatch.Dispatch).Keys(), Mouse: "mouse.dispatch", Touch: "gestures.dispatch"},
		},
		[]menu.KeyGroup{
			{Title: "role.drive", Bindings: new(cab.Cab).Keys(), Touch: "gestures.drive"},
			{Title: "keys.view", Bindings: slices.Concat(stage.CameraKeys, hud.ViewKeys), Mouse: "mouse.view", Touch: "gestures.view"},
		},
		[]menu.KeyGroup{{Title: "role.build", Bindings: builder.New(nil).Keys(), Touch: "gestures.build"}},
	)
}
