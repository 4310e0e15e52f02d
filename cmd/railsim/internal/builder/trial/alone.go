package trial

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// A Journey is some of a train's stops, to be run with nothing else on the line.
type Journey struct {
	Service string
	Leg     *plan.Leg // nil for all of its first lap
}

// JourneyOver returns a leg of some train that passes a place. It looks only at the
// first few kinds of train, since each must be run.
func JourneyOver(l *plan.Layout, at track.Position) (_ Journey, found bool) {
	const mostTried, near = 20, 20 * track.Metre
	tried := 0
	for i := range l.Services {
		s := &l.Services[i]
		if s.Constant != nil || len(s.Stops) == 0 || i > 0 && l.Services[i-1].Entry == s.Entry {
			continue
		}
		samples := l.TestRun(s).Samples
		if passes := slices.IndexFunc(samples, func(s plan.RunSample) bool {
			return s.Head.Track == at.Track && max(s.Head.At-at.At, at.At-s.Head.At) < near
		}); passes >= 0 {
			run := samples[passes].Run
			for _, leg := range l.RunningTimes(s)[0] {
				if run <= leg.Length {
					return Journey{s.ID, &leg}, true
				}
				run -= leg.Length
			}
		}
		tried++
		if tried == mostTried {
			break
		}
	}
	return Journey{}, false
}

// On returns a copy of a railway whose only train makes the journey, with no
// timetable to keep. It is nil if the railway has no such journey.
func (j Journey) On(l *plan.Layout, now plan.Clock) *plan.Layout {
	runs := l.Runs(j.Service)
	if len(runs) == 0 {
		return nil
	}
	s, written := runs[0], l.Plan.Trains[runs[0].Entry]
	train := plan.Train{ID: written.ID, Name: written.Name, Stock: s.StockID, Livery: s.Livery, Track: written.Track, At: written.At, Facing: written.Facing}
	for _, stop := range written.Stops {
		if stop.Pass == nil && stop.PassOffset == nil {
			train.Stops = append(train.Stops, plan.Stop{Station: stop.Station, Platform: stop.Platform, Dwell: stop.Dwell, Reverse: stop.Reverse})
		}
	}
	switch leg := j.Leg; {
	case leg == nil && s.Then == plan.Repeat && len(train.Stops) > 1 && train.Stops[0].Station != train.Stops[len(train.Stops)-1].Station:
		train.Stops = append(train.Stops, train.Stops[0])
	case leg == nil:
	case max(leg.From, leg.To) >= len(train.Stops):
		return nil
	case leg.From < 0:
		train.Stops = train.Stops[:1]
	default:
		train.Stops = []plan.Stop{train.Stops[leg.From], train.Stops[leg.To]}
		train.Track, train.At, train.Facing, train.Stops[0].Reverse = "", nil, "", false
	}
	empty := emptied(l, now)
	empty.Trains = []plan.Train{train}
	alone, _ := l.Recompile(empty)
	return alone
}

// emptied returns a railway's plan at a time of day, with no game, and no signal that waits for a player.
func emptied(l *plan.Layout, now plan.Clock) *plan.Plan {
	empty := *l.Plan
	empty.Scenario, empty.Expect, empty.Trains, empty.StartTime = nil, nil, nil, new(now%(24*3600))
	empty.Signals = slices.Clone(empty.Signals)
	for i := range empty.Signals {
		empty.Signals[i].Manual = false
	}
	return &empty
}
