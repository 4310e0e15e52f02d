package coach

import (
	"cmp"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
)

// A lesson is what would have gained most in a game that is over.
type lesson struct {
	loss   sim.Loss // the largest; it has no points if the game was perfect
	tip    string   // a message id
	defeat bool     // the goals were not met, which matters more than any loss

	// Where most of the loss arose, if that is known.
	train, station string
	late           time.Duration // a dispatcher's train, at the station

	world *sim.World
}

func lessonOf(w *sim.World) lesson {
	g := w.Game()
	if len(g.Losses) == 0 {
		return lesson{}
	}
	l := lesson{world: w, loss: slices.MaxFunc(g.Losses, func(a, b sim.Loss) int { return cmp.Compare(a.Points, b.Points) })}
	l.tip, l.defeat = "tip."+l.loss.Kind.String(), !g.Won() && g.Ending != sim.LowScore
	switch dispatching := g.Scenario.Plays() == plan.RoleDispatch; {
	case l.defeat:
		l.explainDefeat(g)
	case g.Scenario.Realigns():
		l.tip = "tip.realigning"
	case dispatching:
		l.tip = "tip.delays"
		l.findLatest(g)
	case len(g.Verdicts) > 1:
		l.station = worstLeg(g.Verdicts, l.loss.Kind)
	}
	return l
}

// explainDefeat finds a tip for the way in which the game was lost.
func (l *lesson) explainDefeat(g sim.Game) {
	var missed plan.Goal
	if i := slices.IndexFunc(g.Goals, func(p sim.GoalProgress) bool { return p.Missed }); i >= 0 {
		missed = g.Scenario.Goals[i]
	}
	switch role := g.Scenario.Plays(); {
	case g.Ending == sim.Gridlocked:
		l.tip = "tip.gridlock"
	case role == plan.RoleDispatch && missed.When.Train != "":
		l.tip, l.train = "tip.goes-first", missed.When.Train
	case role != plan.RoleDrive:
		l.tip = "tip.goals"
	case slices.ContainsFunc(g.Losses, func(loss sim.Loss) bool { return loss.Kind == sim.LossReds }):
		l.tip = "tip.reds"
	case g.Ending == sim.Wrecked || slices.ContainsFunc(g.Verdicts, func(v sim.Verdict) bool { return v.Rating == sim.StopMissed }):
		l.tip = "tip.brake-sooner"
	default:
		l.tip = "tip.punctuality"
	}
}

// worstLeg returns the station that ends the leg which lost most of a kind, if any did.
func worstLeg(verdicts []sim.Verdict, kind sim.LossKind) (station string) {
	most := 0
	for _, v := range verdicts {
		for _, loss := range v.Losses {
			if loss.Kind == kind && loss.Points > most {
				most, station = loss.Points, v.Station
			}
		}
	}
	return station
}

// findLatest finds the arrival that was latest by the dispatcher's doing, and not by an event's.
func (l *lesson) findLatest(g sim.Game) {
	if len(g.Scenario.Due) > 0 { // Those are not the timetable's arrivals.
		return
	}
	kept := map[string]time.Duration{}
	for _, event := range g.News {
		kept[event.Delay+event.Fail] += time.Duration(float64(event.For) * float64(time.Second))
	}
	var most time.Duration
	for _, t := range l.world.Trains() {
		for _, call := range t.Calls() {
			late := (call.Arrived - call.Booked.Arrive).Duration()
			if call.Booked.HasArrive && call.Arrived >= l.world.Begins() && late-kept[t.ID()] > most {
				most, l.train, l.station, l.late = late-kept[t.ID()], t.ID(), call.Station, late
			}
		}
	}
}

func (l lesson) show(f *ui.Frame, column *ui.Rect) {
	if l.loss.Points == 0 {
		return
	}
	ui.CutTop(column, theme.Gap)
	heading := f.T("lesson.most", "Loss", f.T("loss."+l.loss.Kind.String()), "Points", lang.Number(l.loss.Points))
	if l.defeat {
		heading = f.T("lesson.to-win")
	}
	f.Paragraph(column, heading, ui.Body.In(theme.Accent))
	var train string
	if l.train != "" {
		train = f.Lang.Text(l.world.TrainName(l.train))
	}
	if station, ok := l.world.Station(l.station); ok {
		id := "lesson.leg"
		if l.late > 0 {
			id = "lesson.latest"
		}
		where := f.T(id, "Train", train, "Station", f.Lang.Text(station.Name), "Late", f.Lang.Duration(l.late.Seconds()))
		f.Paragraph(column, where, ui.Small.In(theme.Text))
	}
	f.Paragraph(column, f.T(l.tip, "Train", train), ui.Small)
}
