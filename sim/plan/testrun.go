package plan

import (
	"math"
	"time"

	"railsim/sim/internal/section"
	"railsim/track"
	"railsim/train"
)

// TestRun is a train's first lap with nothing else on the line. The automatic
// driver takes it, and stands at each stop for the least dwell.
type TestRun struct {
	// Time is from setting off to the last stop. It is 0 if the train stalls.
	Time time.Duration
	// The most that its leading car feels sideways, in m/s², and the fastest
	// that this changes, in m/s³.
	Sway, Jerk float64
	Samples    []RunSample // five a second while it moves, and one at each stop
}

// RunSample is one moment of a test run.
type RunSample struct {
	Elapsed      time.Duration
	Run          track.Dist
	Head         track.Position
	Speed, Limit track.KMH
	Sway, Jerk   float64 // Sway is positive to the right
}

// TestRun returns the test run of one of the layout's services. It is worked out
// on first use, and the caller must not change it.
func (l *Layout) TestRun(s *Service) *TestRun {
	if known, ok := l.testRuns.Load(s.ID); ok {
		return known.(*TestRun)
	}
	run, timer := new(TestRun), newLegTimer(l)
	var last RunSample
	for i, leg := range timer.ways(s) {
		if leg.least == 0 {
			last.Elapsed = 0
			break
		}
		if len(run.Samples) > 0 {
			last.Elapsed += s.Stops[i-1].leastDwell()
		}
		run.Samples = timer.sample(run.Samples, s.Stock, leg.runs, last)
		last = run.Samples[len(run.Samples)-1]
	}
	run.Time = last.Elapsed
	for _, sample := range run.Samples {
		run.Sway, run.Jerk = max(run.Sway, math.Abs(sample.Sway)), max(run.Jerk, sample.Jerk)
	}
	l.testRuns.Store(s.ID, run)
	return run
}

// sample appends the samples of a leg, which counts its time and distance on from start.
func (t *legTimer) sample(samples []RunSample, stock *train.Stock, runs []section.Run, start RunSample) []RunSample {
	const every = 10 // steps
	physics, line, stop := t.physics[stock], t.lineOf(stock, runs), lengthOf(runs)
	var m train.Motion
	ahead := physics.Look(line, 0, stop)
	for step := time.Duration(0); ; step++ {
		if m.At >= ahead.Until {
			ahead = physics.Look(line, m.At, stop)
		}
		if step%every == 0 || m.At >= stop {
			s := RunSample{Elapsed: start.Elapsed + step*train.Step, Run: start.Run + m.At, Speed: m.Speed.KMH(), Limit: ahead.Limit.KMH()}
			s.Head = t.place(runs, m.At)
			s.Sway = train.CurvingBetween(t.layout.Net, s.Head, t.place(runs, m.At-train.BogieBase), train.BogieBase).Unbalanced(m.Speed)
			if step > 0 {
				s.Jerk = math.Abs(s.Sway-samples[len(samples)-1].Sway) / (every * train.Step).Seconds()
			}
			samples = append(samples, s)
		}
		if m.At >= stop {
			return samples
		}
		physics.Drive(&m, &ahead)
	}
}

// place returns the position at a distance along some runs, or behind their start.
func (t *legTimer) place(runs []section.Run, at track.Dist) track.Position {
	for len(runs) > 1 && at > runs[0].Span().Length() {
		at, runs = at-runs[0].Span().Length(), runs[1:]
	}
	p := track.Position{Track: runs[0].Track, At: runs[0].From, Facing: runs[0].Facing()}
	if at < 0 {
		p, _ = t.layout.Net.Advance(p, at)
		return p
	}
	p.At += at * track.Dist(p.Facing)
	return p
}
