package builder

import (
	"time"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/builder/runchart"
	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/stage"
	"railsim/internal/outline"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A timing compares the line in hand with the old one: that with which a puzzle
// began, or else the line as it was when the player took up the realign tool.
type timing struct {
	oldLine *plan.Layout
	goal    plan.Condition // all that a scenario's goals ask of one train's test run

	subject  *pickedCurve // for which the train was chosen
	alone    func(*plan.Layout) *plan.Layout
	old, new *runchart.Trace // nil if no train can be timed
	of       *plan.Layout    // the new line
	cost     plan.Money      // of turning the old line into the new

	built *plan.Layout
	spent plan.Money // of turning the old line into that
}

// takeUp starts afresh, unless a puzzle keeps its old line.
func (t *timing) takeUp(w *sim.World) {
	s := w.Layout().Plan.Scenario
	if t.oldLine != nil && (s.Realigns() || t.of == w.Layout()) {
		return
	}
	*t = timing{oldLine: w.Layout()}
	if s.Realigns() {
		t.oldLine, _ = w.Layout().Recompile(w.Origin()) // The world began with it, so it compiles.
		t.goal = goalOf(s)
	}
}

// goalOf gathers what a scenario's goals ask of the first train that they time.
func goalOf(s *plan.Scenario) (all plan.Condition) {
	for _, g := range s.Goals {
		if c := g.When; c.AboutTestRun() && (all.Train == "" || all.Train == c.Train) {
			all = plan.Condition{Train: c.Train, Journey: strictest(all.Journey, c.Journey), Sway: strictest(all.Sway, c.Sway), Jerk: strictest(all.Jerk, c.Jerk)}
		}
	}
	return all
}

// strictest returns the lower of two limits, where 0 is none.
func strictest[T ~float64](a, b T) T {
	if a == 0 || b == 0 {
		return a + b
	}
	return min(a, b)
}

// follow times the line in hand, if that has changed.
func (t *timing) follow(e *editor, tool *realignTool) {
	line, curve, layout := tool.inHand()
	switch {
	case t.goal.Train != "" && t.alone == nil:
		t.use(trial.Journey{Service: t.goal.Train}, e)
		if t.old != nil {
			t.lookAtRun(e.stage)
		}
	case t.goal.Train == "" && line != nil && t.subject != tool.picked:
		t.subject = tool.picked
		t.chooseTrain(e, line, curve)
	}
	if t.of == layout {
		return
	}
	t.of, t.new = layout, nil
	if t.old != nil {
		t.new = t.old.Against(t.alone(layout))
	}
	if t.built != e.Layout {
		t.built, t.spent = e.Layout, -e.stage.World.Cost(t.oldLine)
	}
	t.cost = t.spent + e.stage.World.Cost(layout)
}

// chooseTrain finds a train that passes a curve, or else sends an inspection car along its track.
func (t *timing) chooseTrain(e *editor, line *realign.Line, curve int) {
	if journey, found := trial.JourneyOver(e.Layout, middleOf(line, curve)); found {
		t.use(journey, e)
		return
	}
	name, now, board := e.Net.Tracks[line.Track].Name, e.stage.Now(), plan.Text{En: e.T("build.ride.end")}
	t.alone = func(l *plan.Layout) *plan.Layout {
		if id, ok := l.TrackID(name); ok {
			return trial.Inspected(l, track.Span{Track: id, To: l.Net.Tracks[id].Length}, now, board)
		}
		return nil
	}
	t.old, t.of = runchart.NewTrace(t.alone(t.oldLine)), nil
}

func (t *timing) use(journey trial.Journey, e *editor) {
	now := e.stage.Now()
	t.alone = func(l *plan.Layout) *plan.Layout { return journey.On(l, now) }
	t.old, t.of = runchart.NewTrace(t.alone(t.oldLine)), nil
}

func (t *timing) saved() time.Duration { return t.old.Time - t.new.Time }

// chart returns the chart of all the run or, if that is long, of the part round a place.
func (t *timing) chart(around float64) runchart.Chart {
	const longest = 20_000 // metres
	from := max(min(around-longest/2, t.old.Length()-longest), 0)
	return runchart.Chart{Old: t.old, New: t.new, From: from, To: min(from+longest, t.old.Length()), Comfort: t.goal}
}

// lookAtRun has a stage show all of the old line's run, with room for the boards.
func (t *timing) lookAtRun(s *stage.Stage) {
	var places []track.Point
	for _, m := range t.old.Moments {
		places = append(places, m.Point)
	}
	bounds := outline.Bounds(places)
	southWest, northEast := track.Point(bounds.Min), track.Point(bounds.Max)
	margin := track.Vec{X: 0.02, Y: 0.09}.Scale(southWest.Dist(northEast))
	s.LookAtArea(southWest.Add(margin.Neg()), northEast.Add(margin))
}

func middleOf(line *realign.Line, curve int) track.Position {
	c := line.Curves[curve]
	return track.Position{Track: line.Track, At: track.DistOf(c.From + c.Laid.Length/2), Facing: track.Forward}
}
