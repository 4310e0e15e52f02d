package plan

import (
	"cmp"
	"errors"
	"slices"
	"time"
)

// maxTowns bounds the work of planning trips, which grows with its square.
const maxTowns = 1000

// checkScenario finds what would make a scenario senseless or unwinnable.
func checkScenario(p *Plan, l *Layout) []Problem {
	c := scenarioCheck{Plan: p, layout: l}
	if len(p.Towns) > maxTowns {
		c.errorf(keyPath{"towns"}, "the map has %d towns, and the most is %d", len(p.Towns), maxTowns).
			hintf("merge the smallest into their neighbours")
	}
	s, path := p.Scenario, keyPath{"scenario"}
	if s == nil {
		return c.report
	}
	c.role(path)
	c.protected(path.key("protected"))
	if s.From != nil {
		c.afterStart(path.key("from"), *s.From)
	}
	c.begin(path, l.Begins())
	if stars := s.Thresholds(); !slices.IsSorted(stars[:]) {
		c.errorf(path.key("stars"), "the scores for one, two and three stars must not fall").
			hintf("write them lowest first, as in [300, 600, 850]")
	}
	for i, id := range s.Signals {
		c.signal(path.key("signals").index(i), id)
	}
	for i, g := range s.Goals {
		c.goal(path.key("goals").index(i), g)
	}
	for i, h := range s.Hints {
		c.condition(path.key("hints").index(i).key("when"), h.When)
		c.condition(path.key("hints").index(i).key("until"), h.Until)
	}
	for i, a := range s.Due {
		c.arrival(path.key("due").index(i), a)
	}
	if s.Par != nil && (s.Plays() != RoleDispatch || len(s.Due) == 0) {
		c.errorf(path.key("par"), "par is for a dispatcher's due arrivals").hintf("remove it, or set role: dispatch and add due")
	}
	for i, t := range s.Events {
		c.trouble(path.key("events").index(i), t)
		if i > 0 && l.Elapsed(t.At) < l.Elapsed(s.Events[i-1].At) {
			c.errorf(path.key("events").index(i).key("at"), "this event is earlier than the one before it").
				hintf("list events in order of time")
		}
	}
	return c.report
}

// CanBegin returns why a game on the map cannot begin at a time of day, or nil.
func (l *Layout) CanBegin(at Clock) error {
	c := scenarioCheck{Plan: l.Plan, layout: l}
	if l.Elapsed(at) < 0 {
		c.errorf(nil, "the map starts at %v", l.Start)
	} else if l.Plan.Scenario != nil {
		c.begin(nil, l.Elapsed(at))
	}
	if c.failed() {
		return errors.New(c.report[0].Message)
	}
	return nil
}

type scenarioCheck struct {
	*Plan
	report
	layout *Layout
}

func (c *scenarioCheck) role(path keyPath) {
	s := c.Scenario
	switch {
	case s.Plays() == RoleDrive && s.Train == "":
		c.errorf(path.key("role"), "a driver needs a train").hintf("add train: and the id of one")
	case s.Plays() == RoleDrive:
		if t := c.train(path.key("train"), s.Train); t != nil && t.ConstantSpeed != nil {
			c.errorf(path.key("train"), "train %q runs at a constant speed, so it cannot be driven", t.ID).
				hintf("remove its constant_speed, and give it stops")
		}
	case s.Train != "":
		c.errorf(path.key("train"), "only a driver has a train").hintf("remove it, or set role: drive")
	}
	switch {
	case s.Budget != 0 && c.cannotBuild():
		c.errorf(path.key("budget"), "only a builder has a budget").hintf("remove it, or set role: build")
	case s.Budget != 0:
		c.needTowns(path.key("budget"))
	}
	if s.Realign && c.cannotBuild() {
		c.errorf(path.key("realign"), "only a builder can realign track").hintf("remove it, or set role: build")
	}
}

// begin finds what would have lost the game before it began.
func (c *scenarioCheck) begin(path keyPath, at time.Duration) {
	if at <= 0 {
		return
	}
	l, s := c.layout, c.Scenario
	for i, g := range s.Goals {
		if g.By != nil && l.Elapsed(*g.By) >= 0 && l.Elapsed(*g.By) <= at {
			c.errorf(path.key("goals").index(i).key("by"), "a goal is due by %v, before the game begins", *g.By).
				hintf("give a later by, or an earlier from")
		}
	}
	runs := l.Runs(s.Train)
	if len(runs) == 0 || len(runs[0].Stops) == 0 || runs[0].Then == Repeat {
		return
	}
	if end, timed := runs[0].arrives(); timed && end <= at {
		c.errorf(path.key("from"), "train %q ends its run at %v, before the game begins", s.Train, l.Start+Clock(end/time.Second)).
			hintf("drive a later train, or give an earlier from")
	}
}

func (c *scenarioCheck) goal(path keyPath, g Goal) {
	if g.When == (Condition{Train: g.When.Train}) {
		c.errorf(path.key("when"), "this goal asks for nothing").hintf("add a condition, such as arrived: and a station")
	}
	c.condition(path.key("when"), g.When)
	if g.By != nil {
		c.afterStart(path.key("by"), *g.By)
	}
	if g.By != nil && c.Scenario.Realign {
		c.errorf(path.key("by"), "in realigning, all goals are judged when the line opens").hintf("remove it, and give the scenario a time_limit")
	}
}

func (c *scenarioCheck) condition(path keyPath, when Condition) {
	if when.Train != "" {
		c.train(path.key("train"), when.Train)
	} else if (when.AboutTrain() || when.AboutTestRun()) && c.Scenario.Plays() != RoleDrive {
		c.errorf(path, "this condition is about a train, but names none").hintf("add train: and the id of one")
	}
	train := cmp.Or(when.Train, c.Scenario.Train)
	if when.AboutTestRun() {
		c.testRun(path, train)
	}
	c.call(path.key("arrived"), train, when.Arrived)
	c.call(path.key("departed"), train, when.Departed)
	if arrivals, _, known := c.layout.visits(train, when.Arrived); known {
		c.checkVisit(path.key("arrived"), train, when.Arrived, when.Visit, arrivals)
	}
	if _, departures, known := c.layout.visits(train, when.Departed); known {
		c.checkVisit(path.key("departed"), train, when.Departed, when.Visit, departures)
	}
	if when.Visit != 0 && when.Arrived == "" && when.Departed == "" {
		c.errorf(path.key("visit"), "visit goes only with arrived or departed").hintf("remove it")
	}

	if when.Cleared != "" {
		c.signal(path.key("cleared"), when.Cleared)
	}
	if when.Stations != 0 || when.Passengers != 0 || when.Profit != 0 {
		c.needTowns(path)
	}
	if when.Stations > len(c.Towns) && len(c.Towns) > 0 {
		c.errorf(path.key("stations"), "this asks for stations in %d towns, but the map has %d", when.Stations, len(c.Towns)).
			hintf("ask for fewer, or add towns")
	}
	if when.Town != "" {
		c.town(path.key("town"), when.Town)
		if when.Passengers == 0 {
			c.errorf(path.key("town"), "town only narrows a count of passengers").hintf("add passengers: and a number")
		}
	}
}

func (c *scenarioCheck) signal(path keyPath, id string) {
	if indexOf(c.Signals, id) < 0 {
		c.unknown(path, "there is no signal %q", id, idsOf(c.Signals))
	}
}

func (c *scenarioCheck) arrival(path keyPath, a Arrival) {
	c.train(path.key("train"), a.Train)
	c.call(path.key("station"), a.Train, a.Station)
	if arrivals, _, known := c.layout.visits(a.Train, a.Station); known {
		c.checkVisit(path.key("station"), a.Train, a.Station, a.Visit, arrivals)
	}
	c.afterStart(path.key("at"), a.At)
}

// cannotBuild reports whether the player has another role. One that is misspelt has its own error.
func (c *scenarioCheck) cannotBuild() bool {
	return c.Scenario.Plays() == RoleDrive || c.Scenario.Plays() == RoleDispatch
}

// testRun checks a condition that is about a train's test run.
func (c *scenarioCheck) testRun(path keyPath, train string) {
	switch t := c.entryOf(train); {
	case c.cannotBuild():
		c.errorf(path, "only a builder can change a line's journey, sway or jerk").hintf("remove it, or set role: build")
	case t != nil && len(t.Stops) < 2:
		c.errorf(path.key("train"), "train %q has no journey to measure", train).hintf("give it two or more stops")
	}
}

// call checks that a train stops at a station, if one is named.
func (c *scenarioCheck) call(path keyPath, train, station string) {
	t := c.entryOf(train)
	stops := t != nil && slices.ContainsFunc(t.Stops, func(s Stop) bool { return s.Station == station && !s.passes() })
	if station != "" && !stops && c.station(path, station) != nil && t != nil {
		c.errorf(path, "train %q does not stop at %q", train, station).hintf("add the station to its stops")
	}
}

func (c *scenarioCheck) trouble(path keyPath, t Trouble) {
	c.afterStart(path.key("at"), t.At)
	kinds := 0
	if t.Delay != "" {
		kinds++
		c.train(path.key("delay"), t.Delay)
	}
	if t.Fail != "" {
		kinds++
		c.train(path.key("fail"), t.Fail)
	}
	if t.Close != "" {
		kinds++
		c.platform(path, t.Close, t.Platform)
	} else if t.Platform != "" {
		c.errorf(path.key("platform"), "this platform belongs to no station").hintf("add close: and the station's id")
	}
	switch {
	case kinds > 1:
		c.errorf(path, "an event is one of delay, fail and close").hintf("write an event for each")
	case kinds == 0 && t.Text == Text{}:
		c.errorf(path, "this event does nothing").hintf("add delay, fail, close or text")
	}
}

func (c *scenarioCheck) platform(path keyPath, station, platform string) {
	s := c.station(path.key("close"), station)
	if s == nil {
		return
	}
	var known []string
	for _, p := range s.Platforms {
		known = append(known, p.ID)
	}
	if platform == "" {
		c.errorf(path.key("close"), "which platform of %q closes?", station).hintf("add platform: and its id")
	} else if !slices.Contains(known, platform) {
		c.unknown(path.key("platform"), "there is no platform %q", platform, known)
	}
}

// entryOf returns the entry that has a train or a run, or nil.
func (c *scenarioCheck) entryOf(id string) *Train {
	if runs := c.layout.Runs(id); len(runs) > 0 {
		return &c.Trains[runs[0].Entry]
	}
	// An entry with an error has no runs, and which it would have had is not known.
	for _, entry := range []string{id, patternOf(id)} {
		if i := indexOf(c.Trains, entry); i >= 0 && len(c.layout.Runs(entry)) == 0 {
			return &c.Trains[i]
		}
	}
	return nil
}

// train checks the id of a train or a run, and returns its entry.
func (c *scenarioCheck) train(path keyPath, id string) *Train {
	t := c.entryOf(id)
	if t != nil {
		return t
	}
	if runs := c.layout.Runs(patternOf(id)); len(runs) > 1 {
		c.errorf(path, "there is no train %q", id).hintf("the runs of that pattern are %q, and %q to %q", runs[0].ID, runs[1].ID, runs[len(runs)-1].ID)
	} else {
		c.unknown(path, "there is no train %q", id, idsOf(c.Trains))
	}
	return nil
}

func (c *scenarioCheck) station(path keyPath, id string) *Station {
	i := indexOf(c.Stations, id)
	if i < 0 {
		c.unknown(path, "there is no station %q", id, idsOf(c.Stations))
		return nil
	}
	return &c.Stations[i]
}

func (c *scenarioCheck) town(path keyPath, id string) {
	var known []string
	for _, t := range c.Towns {
		known = append(known, t.ID)
	}
	if !slices.Contains(known, id) {
		c.unknown(path, "there is no town %q", id, known)
	}
}

func (c *scenarioCheck) needTowns(path keyPath) {
	if len(c.Towns) == 0 {
		c.errorf(path, "a map with no towns has no passengers and no money").hintf("add towns")
	}
}

func (c *scenarioCheck) afterStart(path keyPath, t Clock) {
	if c.layout.Elapsed(t) < 0 {
		c.errorf(path, "this time is before the map starts").hintf("give a later time, or an earlier start_time")
	}
}
