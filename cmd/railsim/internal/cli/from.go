package cli

import (
	"fmt"
	"regexp"
	"strconv"

	"railsim/sim"
	"railsim/sim/plan"
)

// A timeOfDay is a flag's value, written as in a map.
type timeOfDay plan.Clock

var timeOfDayForm = regexp.MustCompile(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d))?$`)

func (t *timeOfDay) UnmarshalText(text []byte) error {
	parts := timeOfDayForm.FindStringSubmatch(string(text))
	if parts == nil {
		return fmt.Errorf("%q is not a time of day, such as 18:00, 08:05:30 or, past midnight, 24:10", text)
	}
	*t = 0
	for _, digits := range parts[1:] {
		n, _ := strconv.Atoi(digits) // absent seconds are 0
		*t = *t*60 + timeOfDay(n)
	}
	return nil
}

// tickOf returns the tick at which --from falls in a world, or now if it is not given.
func tickOf(from *timeOfDay, w *sim.World) (sim.Tick, error) {
	if from == nil {
		return w.Now(), nil
	}
	l, at := w.Layout(), plan.Clock(*from)
	if l.Elapsed(at) < 0 {
		return 0, usagef("--from %v is before the map starts, at %v; for the next day, write %v", at, l.Start, at+24*3600)
	}
	return ticks(l.Elapsed(at)), nil
}

// catchUp steps a world as far as a tick, and shows only its progress.
func (env *Env) catchUp(w *sim.World, step func(), to sim.Tick) {
	const batch = 5000
	if w.Now() >= to {
		return
	}
	bar := env.progress(int64(to-w.Now()), "Running to "+w.Clock(to).String())
	defer bar.Finish()
	for w.Now() < to {
		n := min(batch, to-w.Now())
		for range n {
			step()
		}
		bar.Add64(int64(n))
	}
}
