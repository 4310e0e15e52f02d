// Package duty makes a scored game on any map that has trains.
//
// A duty is either a drive, of one train over a stretch of its stops, or a shift,
// of an hour at one station's signals. It is prepared by a survey: a run of the map
// with no player, which shows what the automatic driver and signalling achieve.
// The result is an ordinary map with a scenario, so it is saved and replayed as any other.
package duty

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/sim"
	"railsim/sim/plan"
)

// Railway is a map as duties see it: with no scenario, and every signal on automatic.
type Railway struct {
	Layout *plan.Layout
	digest string
	world  *sim.World   // never stepped; it knows the routes from each signal
	worked map[int]bool // by signal, once it has been asked about
}

// On returns the railway of a map.
func On(l *plan.Layout) (*Railway, error) {
	p := *l.Plan
	p.Scenario, p.Signals = nil, slices.Clone(p.Signals)
	for i := range p.Signals {
		p.Signals[i].Manual = false
	}
	l, err := recompile(l, &p)
	if err != nil {
		return nil, err
	}
	digest := sha256.New()
	if err := json.NewEncoder(digest).Encode(p); err != nil {
		return nil, err
	}
	return &Railway{Layout: l, digest: fmt.Sprintf("%.8x", digest.Sum(nil)), world: sim.New(l), worked: map[int]bool{}}, nil
}

// A Duty is a Drive or a Shift.
type Duty interface {
	// Key names the duty and its railway, for keeping its best result.
	Key() string
	// Prepare returns the map to play. It tells progress the share that is done,
	// and gives up if that returns false.
	Prepare(progress func(done float64) bool) (*plan.Layout, error)
}

// The reasons for which a duty cannot be prepared.
var (
	ErrCancelled = errors.New("the survey was cancelled")
	ErrNeverRuns = errors.New("the train does not run that stretch, even with no player")
	ErrNoTraffic = errors.New("no train comes by in that hour")
)

// A survey is a run with no player.
type survey struct {
	*sim.World
	progress func(float64) bool
	steps    sim.Tick // taken so far, in this world and those before it
	expected sim.Tick
}

// advance runs for a second, and reports whether the survey is still wanted.
func (s *survey) advance() bool {
	s.Run(time.Second)
	s.steps += second
	return s.progress(min(float64(s.steps)/float64(s.expected), 1))
}

const (
	second = sim.Tick(time.Second / sim.Step)
	minute = 60 * second
	hour   = 60 * minute
)

func ticks(d time.Duration) sim.Tick { return sim.Tick(d / sim.Step) }

// clockBy returns the first whole second of the day that is not before a tick.
func (r *Railway) clockBy(t sim.Tick) plan.Clock { return r.world.Clock(t + second - 1) }

// recompile returns the layout of a changed plan, or its first error.
func recompile(l *plan.Layout, p *plan.Plan) (*plan.Layout, error) {
	next, problems := l.Recompile(p)
	if i := slices.IndexFunc(problems, func(p plan.Problem) bool { return !p.Warning }); i >= 0 {
		return nil, errors.New(problems[i].Message)
	}
	return next, nil
}

// A blank is a name in a message, and what fills it.
type blank struct {
	name string
	text plan.Text
}

// worded returns a message in both languages, as a map holds its text.
func worded(id string, blanks ...blank) plan.Text {
	in := func(code string) string {
		var pairs []string
		for _, b := range blanks {
			pairs = append(pairs, b.name, b.text.In(code))
		}
		return lang.New(code).T(id, pairs...)
	}
	return plan.Text{En: in(lang.English), Ja: in(lang.Japanese)}
}

func timeOfDay(c plan.Clock) plan.Text { return plan.Text{En: lang.Minute(c)} }

func length(t sim.Tick) plan.Text {
	return plan.Text{En: lang.New(lang.English).Duration(t.Seconds()), Ja: lang.New(lang.Japanese).Duration(t.Seconds())}
}
