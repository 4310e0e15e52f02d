package game

import (
	"math"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// backdrop is the bundled map that runs behind the title menu.
const backdrop = "junction"

// title is the title menu over a map on which trains run.
type title struct {
	menu     menu.Title
	stage    *stage.Stage
	previews map[railway]*stage.Stage
	patience float64 // seconds left before the camera looks for another train
}

// A railway tells apart maps that look different. The scenarios on one share its picture.
type railway struct {
	name   plan.Text
	length track.Dist
}

func (s *shell) toTitle() error {
	doc, err := bundled(backdrop)
	if err != nil {
		return err
	}
	t := &title{previews: map[railway]*stage.Stage{}, stage: stage.New(sim.New(doc.Layout))}
	t.stage.World.Run(time.Minute) // so that the trains are under way

	results, err := s.store.Results()
	s.warn(err)
	t.menu = menu.Title{
		Catalogue:  catalogue(),
		Results:    results,
		Preview:    t.preview,
		Play:       s.library.choose,
		InProgress: s.library.inProgress(),
		Footer: []menu.Choice{
			{Label: "menu.load", Do: s.library.show},
			{Label: "menu.settings", Do: s.showSettings},
			{Label: "menu.keys", Do: s.showKeys},
		},
	}
	if !inBrowser { // A page cannot close itself.
		t.menu.Footer = append(t.menu.Footer, menu.Choice{Label: "menu.quit", Do: s.quit})
	}
	t.menu.Continue = func() {
		s.library.continueNewest()
		t.menu.InProgress = s.library.inProgress() // One that was damaged is gone.
	}
	s.show(t)
	return nil
}

func (t *title) update(f *ui.Frame, spent func() bool) {
	s := t.stage
	s.Begin(f)
	s.Pace.Advance(f.Dt, func() bool { s.World.Step(); return true }, spent)
	s.Free = t.menu.Update(f)
	t.followTrains(f)
	f.Inert(func() { s.End(f) })
}

// followTrains keeps the camera on a train that is moving.
func (t *title) followTrains(f *ui.Frame) {
	s := t.stage
	s.Zoom = 1.3
	if train, ok := s.Train(); ok && train.Speed() > 0 {
		t.patience = 8
	}
	t.patience -= f.Dt
	if t.patience > 0 {
		return
	}
	// The best to watch is about to run into a station, and so into a town.
	nearest := track.Dist(math.MaxInt64)
	for _, train := range s.World.Trains() {
		if due, ok := train.NextStop(); ok && train.Speed() > 30 && due.Distance > 250*track.Metre && due.Distance < nearest {
			nearest = due.Distance
			s.Follow(train.ID())
		}
	}
}

func (t *title) preview(c *canvas.Canvas, r ui.Rect, e menu.Entry) {
	key := railway{e.Layout.Plan.Name, e.Layout.Length()}
	s := t.previews[key]
	if s == nil {
		s = stage.New(sim.New(e.Layout))
		t.previews[key] = s
	}
	everywhere := topdown.Camera{Zoom: topdown.MinZoom, View: r} // whose frame is out of sight
	s.Scene.DrawMinimap(c, r, everywhere, s.World)
}

func (t *title) draw(c *canvas.Canvas)  { t.stage.Draw(c) }
func (t *title) camera() topdown.Camera { return t.stage.Camera }
func (t *title) leave(then func())      { then() }
func (t *title) close()                 {}
