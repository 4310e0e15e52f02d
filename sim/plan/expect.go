package plan

import (
	"math"
	"slices"
)

// Expect is one claim about a run: an arrival, a worst delay, or a count.
type Expect struct {
	Train      string   `json:"train,omitempty" doc:"The train that it is about. Default, for max_delay: all."`
	Arrives    string   `json:"arrives,omitempty" doc:"The station at which the train must arrive."`
	Visit      int      `json:"visit,omitempty" min:"1" max:"1000000" doc:"Which of its arrivals there. To start at a station is not to arrive. Default 1."`
	By         *Clock   `json:"by,omitempty" doc:"The latest time for that arrival. Default: the end of the run."`
	MaxDelay   *Seconds `json:"max_delay,omitempty" min:"0" doc:"The worst delay allowed at any stop."`
	Collisions *int     `json:"collisions,omitempty" min:"0" doc:"The most collisions allowed, usually 0."`
	Stuck      *int     `json:"stuck,omitempty" min:"0" doc:"The most trains that may be stuck at the end of the run, usually 0."`
}

func (b *serviceCompiler) checkExpect() {
	if len(b.plan.Expect) == 0 {
		return
	}
	trains := idsOf(b.plan.Trains)
	for _, s := range b.layout.Services {
		trains = append(trains, s.ID)
	}
	for i, e := range b.plan.Expect {
		path := keyPath{"expect"}.index(i)
		if e.Train != "" && !slices.Contains(trains, e.Train) {
			b.unknown(path.key("train"), "there is no train %q", e.Train, trains)
		}
		if _, ok := b.stations[e.Arrives]; e.Arrives != "" && !ok {
			b.unknown(path.key("arrives"), "there is no station %q", e.Arrives, idsOf(b.plan.Stations))
		}
		claims := 0
		for _, made := range []bool{e.Arrives != "", e.MaxDelay != nil, e.Collisions != nil, e.Stuck != nil} {
			if made {
				claims++
			}
		}
		switch {
		case claims != 1:
			b.errorf(path, "an expectation makes one claim, and this makes %d", claims).hintf("give each its own entry, with arrives, max_delay, collisions or stuck")
		case e.Arrives != "" && e.Train == "":
			b.errorf(path, "this expectation does not say which train arrives").hintf("add train")
		case e.By != nil && e.Arrives == "":
			b.errorf(path.key("by"), "by goes only with arrives").hintf("remove it")
		case e.Visit != 0 && e.Arrives == "":
			b.errorf(path.key("visit"), "visit goes only with arrives").hintf("remove it")
		case e.Arrives != "":
			if arrivals, _, known := b.layout.visits(e.Train, e.Arrives); known {
				b.checkVisit(path.key("arrives"), e.Train, e.Arrives, e.Visit, arrivals)
			}
		case e.Collisions != nil && e.Train != "":
			b.errorf(path.key("train"), "collisions are counted for the whole map").hintf("remove train")
		case e.Stuck != nil && e.Train != "":
			b.errorf(path.key("train"), "stuck trains are counted for the whole map").hintf("remove train")
		}
	}
}

// visits counts how often a train arrives at a station and leaves it. They are
// not known if either has an error, or the train does not stop there.
func (l *Layout) visits(train, station string) (arrivals, departures int, known bool) {
	runs := l.Runs(train)
	if l.Net == nil || len(runs) == 0 {
		return 0, 0, false
	}
	s := &runs[0]
	for i, stop := range s.Stops {
		if l.Stations[stop.Station].ID != station {
			continue
		}
		if s.Then == Repeat {
			return math.MaxInt, math.MaxInt, true
		}
		departures++
		if i > 0 || !startsAtStop(l, s) {
			arrivals++
		}
	}
	return arrivals, departures, departures > 0
}

// checkVisit warns of a visit that a train never makes. Visit 0 is the first.
func (r *report) checkVisit(path keyPath, train, station string, visit, made int) {
	switch {
	case made == 0:
		r.warnf(path, "train %q starts at %q, and never arrives there", train, station).
			hintf("name a later stop")
	case visit > made:
		r.warnf(path, "this is visit %d of train %q to %q, but its last is visit %d", visit, train, station, made).
			hintf("a train's start does not count as an arrival, and each run of a pattern has its own id")
	}
}
