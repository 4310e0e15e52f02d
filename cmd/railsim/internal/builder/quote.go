package builder

import (
	"errors"
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A request is all that a gesture depends on, besides where the trains are.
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
	asked    bool         // until the world has been asked, no price is promised
	refusal  *sim.Refusal // of a sound patch, by the world as it was
	cost     plan.Money
	expires  float64 // trains move and cash changes, so the world must be asked again
}

func (q *quote) possible() bool { return q.After != nil && q.refusal == nil }
func (q *quote) tooDear() bool  { return q.refusal != nil && q.refusal.Kind == sim.TooDear }

// estimate returns the quote for a gesture. That takes a compile, so it is kept
// for a tenth of a second, or longer on a map so large that this would be felt.
// On such a map the world is not asked about what the mouse only passes over.
func (e *editor) estimate(r request, gesture func() (plan.Patch, error)) *quote {
	const moment, slow = 0.1, 20 * time.Millisecond
	r.layout = e.Layout
	changed := r != e.quote.request
	if !changed && e.Time < e.quote.expires && !e.mouse.Clicked {
		return &e.quote
	}
	began := time.Now()
	e.quote = e.price(gesture())
	e.quote.request, e.quote.expires = r, e.Time+moment
	if passing := changed && e.mouse.Over && !e.mouse.Clicked; !passing || e.quoteTook < slow {
		e.ask(&e.quote)
		e.quoteTook = time.Since(began)
		e.quote.expires += 20 * e.quoteTook.Seconds()
	}
	return &e.quote
}

func (e *editor) price(patch plan.Patch, err error) quote {
	if obstacle, ok := errors.AsType[gesture.Obstacle](err); ok {
		return quote{obstacle: obstacle}
	}
	q := quote{patch: patch, Preview: e.Preview(patch)}
	if q.After != nil {
		q.cost = e.stage.World.Cost(q.After)
	}
	return q
}

// ask finds out whether the world would take a quote's edit now.
func (e *editor) ask(q *quote) {
	q.asked = true
	if q.After != nil {
		q.refusal = e.refusalOf(q.patch)
	}
}

// refusalOf returns why the world would refuse a patch now, or nil.
func (e *editor) refusalOf(patch plan.Patch) *sim.Refusal {
	refusal, _ := errors.AsType[*sim.Refusal](e.stage.World.Can(sim.Edit{Patch: patch}))
	return refusal
}
