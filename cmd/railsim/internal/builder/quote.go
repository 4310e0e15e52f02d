package builder

import (
	"errors"
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/grading"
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

// regrading is the kind of the regrade tool's requests.
const regrading = "regrade"

// A quote is what a request would do and cost, or why it cannot be met.
type quote struct {
	request
	gesture.Preview
	patch    plan.Patch
	chart    chart
	obstacle error        // why the gesture cannot be made
	asked    bool         // until the world has been asked, no price is promised
	refusal  *sim.Refusal // of a sound patch, by the world as it was
	cost     plan.Money
	expires  float64 // trains move and cash changes, so the world must be asked again
}

func (q *quote) possible() bool { return q.After != nil && q.refusal == nil }
func (q *quote) tooDear() bool  { return q.refusal != nil && q.refusal.Kind == sim.TooDear }

// estimate returns the quote for a gesture. Asking the world takes a compile, so
// its answer is kept for a tenth of a second, or longer on a map so large that this
// would be felt. There, it is not asked about what the mouse only passes over.
func (e *editor) estimate(r request, gesture func() (plan.Patch, error)) *quote {
	const moment, slow = 0.1, 20 * time.Millisecond
	r.layout = e.Layout
	changed := r != e.quote.request
	if !changed && e.Time < e.quote.expires && !e.mouse.Clicked {
		return &e.quote
	}
	began := time.Now()
	if changed {
		e.quote = e.price(gesture())
		e.quote.request = r
		e.quote.chart = e.chartOf(&e.quote)
	}
	e.quote.expires = e.Time + moment
	if passing := changed && e.mouse.Over && !e.mouse.Clicked; !passing || e.quoteTook < slow {
		e.ask(&e.quote)
		e.quoteTook = time.Since(began)
		e.quote.expires += 20 * e.quoteTook.Seconds()
	}
	return &e.quote
}

func (e *editor) price(patch plan.Patch, err error) quote {
	if err != nil {
		return quote{obstacle: err}
	}
	q := quote{patch: patch, Preview: e.Preview(patch)}
	if q.After != nil {
		q.cost = e.stage.World.Cost(q.After)
	}
	return q
}

// chartOf returns the profile of what a quote would lay or regrade, or of the
// slope that is too steep for it.
func (e *editor) chartOf(q *quote) chart {
	after := gesture.Site{Layout: q.After}
	switch steep, tooSteep := errors.AsType[*grading.SteepError](q.obstacle); {
	case tooSteep:
		return chart{line: gesture.SlopeNeeded(steep), impossible: true}
	case !e.HasRelief():
	case q.kind == regrading && q.After == nil:
		return chart{line: e.ProfileBetween(q.from, q.to)}
	case q.After == nil:
	case q.kind == regrading:
		return chart{line: after.ProfileBetween(q.from, q.to), old: e.ProfileBetween(q.from, q.to)}
	case len(q.Added.Track) > 0:
		span := q.Added.Track[0]
		_, free := after.FarEnd(after.Net.Tracks[span.Track].Name)
		return chart{line: after.Profile(span), endsAtStop: free}
	case len(q.Regraded) > 0 && len(q.Added.Platforms) > 0:
		return chart{line: after.Profile(q.Regraded[0]), old: e.Profile(q.Regraded[0])}
	}
	return chart{}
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
