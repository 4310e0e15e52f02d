package rehearsal

import (
	"slices"
	"sort"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// An alteration is one drag or click with the realign tool, on a puzzle's line.
type alteration func(w *sim.World, line *realign.Line) (*realign.Line, error)

// An engineer makes its alterations in order, at a person's pace, and then opens the line.
type engineer struct {
	alterations []alteration
	last        sim.Tick
}

func alter(alterations ...[]alteration) *engineer {
	return &engineer{alterations: slices.Concat(alterations...)}
}

func (e *engineer) play(w *sim.World) error {
	if (w.Now() - e.last).Duration() < 8*time.Second {
		return nil
	}
	e.last = w.Now()
	if len(e.alterations) == 0 {
		return w.Do(sim.OpenLine{})
	}
	next := e.alterations[0]
	e.alterations = e.alterations[1:]
	edit, err := editOf(next(w, realign.Lines(w.Layout(), 0)[0]))
	if err != nil {
		return err
	}
	return w.Do(edit)
}

func editOf(line *realign.Line, err error) (edit sim.Edit, _ error) {
	if err == nil {
		edit.Patch, err = line.Patch()
	}
	return edit, err
}

// radii gives each curve in turn a radius. A 0 leaves it as it is.
func radii(each ...plan.Metres) (all []alteration) {
	for curve, r := range each {
		if r > 0 {
			all = append(all, func(_ *sim.World, l *realign.Line) (*realign.Line, error) { return l.WithRadius(curve, r) })
		}
	}
	return all
}

func corner(curve int, east, north float64) []alteration {
	return []alteration{func(_ *sim.World, l *realign.Line) (*realign.Line, error) {
		return l.WithCorner(curve, l.Curves[curve].Corner.Add(track.Vec{X: east, Y: north}))
	}}
}

func setCurve(curve int, transitions plan.Metres, cant plan.Millimetres) []alteration {
	return []alteration{
		func(_ *sim.World, l *realign.Line) (*realign.Line, error) {
			return l.WithTransitions(curve, transitions, transitions)
		},
		func(_ *sim.World, l *realign.Line) (*realign.Line, error) { return l.WithCant(curve, &cant) },
	}
}

// automatic leaves the cant and the transitions of every curve to be worked out.
func automatic(curves int) (all []alteration) {
	for curve := range curves {
		all = append(all, func(_ *sim.World, l *realign.Line) (*realign.Line, error) {
			canted, err := l.WithCant(curve, nil)
			if err != nil {
				return nil, err
			}
			return canted.WithAutoTransitions(curve)
		})
	}
	return all
}

// widest gives each curve in turn the largest radius, up to the most, that the land and the money allow.
func widest(curves []int, most plan.Metres) (all []alteration) {
	for _, curve := range curves {
		all = append(all, func(w *sim.World, l *realign.Line) (*realign.Line, error) {
			const steps = 15
			least := l.Curves[curve].Radius
			with := func(step int) (*realign.Line, error) {
				return l.WithRadius(curve, realign.RoundRadius(least+(most-least)*plan.Metres(step*step)/(steps*steps)))
			}
			return with(sort.Search(steps, func(step int) bool {
				edit, err := editOf(with(step + 1))
				return err != nil || w.Can(edit) != nil
			}))
		})
	}
	return all
}

func roundTheTemple() *engineer { return alter(radii(210, 310, 450, 265, 400, 400, 235, 295)) }

func behindTheTemple() *engineer {
	return alter(corner(3, 10, 960), radii(265, 220, 530, 860, 370, 0, 170, 0, 255))
}

// roundTheInn moves the corner out, to make room for a larger radius.
func roundTheInn() *engineer {
	return alter(automatic(8), corner(4, 0, 5), radii(0, 190, 190, 0, 190, 190, 0, 190))
}

// slowlyPastTheInn keeps that curve tight, and lets its transitions hold the train to what its cant suits.
func slowlyPastTheInn() *engineer {
	return alter(automatic(8), setCurve(4, 40, 105), radii(0, 190, 190, 0, 0, 190, 0, 190))
}

func northOfTheTomb() *engineer { return alter(radii(660, 930, 1380, 1020, 1090, 1180, 1270, 620)) }

func southOfTheTomb() *engineer {
	return alter(corner(4, 0, -1250), radii(760, 1100, 1100, 1650, 3000, 1650, 700))
}

// otherAnswers has, for each puzzle, a winner who goes another way than its replay.
func otherAnswers() map[string]player {
	return map[string]player{"temple-point": behindTheTemple(), "tea-train": slowlyPastTheInn(), "old-capital": northOfTheTomb()}
}

func TestEachPuzzleHasASecondAnswerThatEarnsThreeStars(t *testing.T) {
	for name, p := range otherAnswers() {
		if g := rehearse(t, name, p).Game(); g.Stars != 3 {
			t.Errorf("%s: %v, with %d stars", name, g.Ending, g.Stars)
		}
	}
}

func TestNoPuzzleIsWonByTheLargestRadiusEverywhere(t *testing.T) {
	for name := range otherAnswers() {
		line := realign.Lines(load(t, name), 0)[0]
		var onward []int
		for curve := range line.Curves {
			onward = append(onward, curve)
		}
		backward := slices.Clone(onward)
		slices.Reverse(backward)
		for _, order := range [][]int{onward, backward} {
			if rehearse(t, name, alter(automatic(len(order)), widest(order, 8*line.FullSpeedRadius()))).Game().Won() {
				t.Errorf("%s was won in the order %v", name, order)
			}
		}
		// To stop where a curve allows the line speed is wiser, but still wasteful.
		if g := rehearse(t, name, alter(automatic(len(onward)), widest(onward, 1.02*line.FullSpeedRadius()))).Game(); g.Stars == 3 {
			t.Errorf("%s earns three stars with every curve at the line speed", name)
		}
	}
}

func TestOpeningAPuzzlesLineAsItIsLoses(t *testing.T) {
	for name := range otherAnswers() {
		if g := rehearse(t, name, alter()).Game(); g.Ending != sim.GoalMissed {
			t.Errorf("%s: %v", name, g.Ending)
		}
	}
}

func TestTheTeaIsSpiltIfAllIsLeftToBeWorkedOut(t *testing.T) {
	if rehearse(t, "tea-train", alter(automatic(8))).Game().Won() {
		t.Error("it was won")
	}
}

func TestNinetySecondsIsWhatTheTemplesGoalAsks(t *testing.T) {
	l := load(t, "temple-point")
	asked := l.TestRun(&l.Services[0]).Time.Seconds() - float64(l.Plan.Scenario.Goals[0].When.Journey)
	if asked < 89.999 || asked > 90.001 {
		t.Errorf("it asks for %.2f s", asked)
	}
}
