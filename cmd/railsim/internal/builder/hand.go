package builder

import (
	"errors"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// grip is how near, in points, the mouse must be to catch something.
const grip = 10

// A hand is what every tool works through: the mouse on the map, the railway as
// it stands, and the means to offer an edit and to make it.
type hand struct {
	*ui.Frame
	gesture.Site
	stage   *stage.Stage
	history gesture.History

	mouse ui.MapPointer
	at    track.Point  // the mouse
	reach float64      // grip, in metres
	built *track.Point // where the mouse was at the last edit

	quote  quote
	sketch sketch
}

// A request is all that a gesture depends on. While it stays the same, so does
// its quote, which takes a compile to work out.
type request struct {
	layout   *plan.Layout
	kind     string
	from, to gesture.Anchor
	curve    track.Bezier
	style    gesture.Style
	numbers  [2]int
	flipped  bool
}

// A quote is what a request would do and cost, or why it cannot be met.
type quote struct {
	request
	gesture.Preview
	patch    plan.Patch
	obstacle gesture.Obstacle
	cost     plan.Money
}

func (h *hand) begin(f *ui.Frame) {
	cam := h.stage.Camera
	h.Frame, h.Layout = f, h.stage.World.Layout()
	h.mouse = f.Map()
	h.at, h.reach = cam.ToWorld(h.mouse.At), grip/cam.Zoom
	h.sketch = sketch{}
}

// onTrack returns the place on a track that the mouse points at. It is generous,
// since to point beside a track is how a tool is told which side.
func (h *hand) onTrack() (gesture.Anchor, bool) {
	a, err := h.SnapToTrack(h.at, 4*h.reach)
	return a, err == nil && h.mouse.Over
}

// offer shows on the map what a gesture would do.
func (h *hand) offer(r request, gesture func() (plan.Patch, error)) {
	h.estimate(r, gesture)
	// That a thing just built cannot be built again is no news, and looks like failure.
	h.sketch.quoted = h.quote.obstacle == "" || h.built == nil || h.at.Dist(*h.built) > h.reach
}

// estimate returns the quote for a gesture.
func (h *hand) estimate(r request, gesture func() (plan.Patch, error)) *quote {
	if r.layout = h.Layout; r != h.quote.request {
		h.quote = h.price(gesture())
		h.quote.request = r
	}
	return &h.quote
}

func (h *hand) price(patch plan.Patch, err error) quote {
	if obstacle, ok := errors.AsType[gesture.Obstacle](err); ok {
		return quote{obstacle: obstacle}
	}
	q := quote{patch: patch, Preview: h.Preview(patch)}
	if q.After != nil {
		q.cost = h.stage.World.Cost(q.After)
	}
	return q
}

// accept builds what is on offer, if the player has just clicked.
func (h *hand) accept() bool { return h.mouse.Clicked && h.build(h.quote.patch, h.quote.err()) }

func (q *quote) err() error {
	if q.obstacle == "" {
		return nil
	}
	return q.obstacle
}

// build makes an edit that can be undone, or says why not.
func (h *hand) build(patch plan.Patch, err error) bool {
	if err != nil {
		h.stage.Say(ui.Bad, h.T("build.obstacle."+err.Error()))
		return false
	}
	return h.history.Do(h.Plan, patch, h.edit)
}

// edit sends the world a patch.
func (h *hand) edit(patch plan.Patch) bool {
	if !h.stage.Do(h.Frame, sim.Edit{Patch: patch}) {
		return false
	}
	h.stage.Sound.Play(sound.Click)
	h.Layout, h.sketch, h.built = h.stage.World.Layout(), sketch{}, new(h.at)
	return true
}
