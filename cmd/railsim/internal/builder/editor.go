package builder

import (
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// How near, in points, the mouse or a finger must be to catch something.
const snapRadius, fingerSnapRadius = 10, 16

// An editor is what every tool works through: the mouse on the map, the railway
// as it stands, and the means to offer an edit and to make it.
type editor struct {
	*ui.Frame
	gesture.Site
	stage    *stage.Stage
	history  gesture.History
	crowding crowding
	newest   newest

	aim   aim
	mouse ui.MapPointer
	at    track.Point  // the mouse
	reach float64      // snapRadius, in metres
	built *track.Point // where the mouse was at the last edit, until it moves on

	quote     quote
	quoteTook time.Duration // the last time that the world was asked
	overlay   overlay
	spare     float64 // the height by which the tool's card may yet grow

	inTheWay      []track.Span // the track of the train that last stopped an edit
	inTheWayUntil float64
}

func (e *editor) begin(f *ui.Frame) {
	cam := e.stage.Camera
	e.Frame, e.Layout = f, e.stage.World.Layout()
	e.mouse = e.aim.follow(f, cam)
	e.at, e.reach = cam.ToWorld(e.mouse.At), snapRadius/cam.Zoom
	if e.mouse.Finger {
		e.reach = fingerSnapRadius / cam.Zoom
	}
	e.overlay, e.spare = overlay{}, 0
	if e.built != nil && e.at.Dist(*e.built) > e.reach {
		e.built = nil
	}
}

func (e *editor) words() words { return words{e.Lang, e.Site} }

// prompt words the message that says what to do next.
func (e *editor) prompt(id string) string { return e.T(id, "Flip", e.Cap(flip)) }

// onTrack returns the place on a track that the mouse points at. It is generous,
// since to point beside a track is how a tool is told which side.
func (e *editor) onTrack() (gesture.Anchor, bool) {
	a, err := e.SnapToTrack(e.at, 4*e.reach)
	return a, err == nil && e.mouse.Over
}

// offer shows on the map what a gesture would do.
func (e *editor) offer(r request, gesture func() (plan.Patch, error)) {
	e.estimate(r, gesture)
	// That a thing just built cannot be built again is no news, and looks like failure.
	e.overlay.quoted = e.quote.obstacle == nil || e.built == nil
	if e.overlay.quoted {
		e.overlay.chart = e.quote.chart
	}
}

// accept builds what is on offer, if the player has just clicked or, on a touch screen, confirmed it.
func (e *editor) accept() bool {
	e.overlay.awaited = true
	if e.mouse.Finger {
		return e.aim.confirmed && e.buildQuoted()
	}
	return e.mouse.Clicked && e.buildQuoted()
}

// buildQuoted makes the edit of the last quote, or says why not.
func (e *editor) buildQuoted() bool {
	if e.quote.obstacle != nil {
		e.refuse(&e.quote)
		return false
	}
	built := e.build(e.quote.patch)
	if built {
		e.newest.note(&e.quote)
	}
	return built
}

// build makes an edit that can be undone, or says why not.
func (e *editor) build(patch plan.Patch) bool { return e.history.Do(e.Plan, patch, e.edit) }

// edit sends the world a patch.
func (e *editor) edit(patch plan.Patch) bool {
	if refusal := e.refusalOf(patch); refusal != nil {
		q := e.price(patch, nil)
		q.refusal = refusal
		e.refuse(&q)
		return false
	}
	if !e.stage.Do(e.Frame, sim.Edit{Patch: patch}) {
		return false
	}
	e.stage.Sound.Play(sound.Click)
	e.aim.drop()
	e.Layout, e.overlay, e.built, e.inTheWay = e.stage.World.Layout(), overlay{}, new(e.at), nil
	if e.mouse.Finger { // It does not linger, as a mouse does.
		e.built = nil
	}
	return true
}

// refuse tells the player why an edit was not made.
func (e *editor) refuse(q *quote) {
	e.stage.Say(ui.Bad, e.words().refusal(q).what)
	e.stage.Sound.Play(sound.Bad)
	if q.refusal != nil {
		e.inTheWay, e.inTheWayUntil = q.refusal.Spans, e.Time+3
	}
}

// markTrainInTheWay shows the track that keeps an edit from being made.
func (e *editor) markTrainInTheWay() {
	switch {
	case e.overlay.quoted && e.quote.refusal != nil:
		e.stage.Show.Conflict = e.quote.refusal.Spans
	case e.Time < e.inTheWayUntil:
		e.stage.Show.Conflict = e.inTheWay
	}
}
