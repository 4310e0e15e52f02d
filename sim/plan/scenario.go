package plan

import (
	"slices"
	"time"
)

// Scenario makes a map a game: a role to play, goals to meet and a score out
// of 1,000.
type Scenario struct {
	Role     string `json:"role" need:"true" enum:"drive,dispatch,build" doc:"What the player does."`
	Order    int    `json:"order,omitempty" min:"0" max:"1000000" doc:"Its place in the menu, lowest first."`
	Title    Text   `json:"title,omitzero" doc:"Its name in the menu. Default: the map's."`
	Summary  Text   `json:"summary,omitzero" doc:"One line for the menu."`
	Briefing Text   `json:"briefing,omitzero" doc:"What the player is told at the start."`

	From          *Clock   `json:"from,omitempty" doc:"The time of day at which the game begins. Until then the railway runs by itself. Default: the map's start."`
	Train         string   `json:"train,omitempty" doc:"The train that the player drives, or one run of a pattern."`
	Protection    string   `json:"protection,omitempty" enum:"on,off" doc:"Fixes train protection for the whole game. Default: the player chooses."`
	StopTolerance Metres   `json:"stop_tolerance,omitempty" min:"0.05" max:"50" doc:"A good stop is this near its mark. Default 2 m."`
	TimeTolerance Seconds  `json:"time_tolerance,omitempty" min:"1" max:"3600" doc:"An arrival this late is still on time. Default 10 s for a driver, 30 s for a dispatcher."`
	Budget        Money    `json:"budget,omitempty" min:"1" max:"1000000000000" doc:"The money that a builder starts with. Default: no limit."`
	TimeLimit     Seconds  `json:"time_limit,omitempty" min:"1" max:"604800" doc:"The game is lost if it lasts this long. Default: no limit."`
	Par           *Seconds `json:"par,omitempty" min:"0" max:"100000000" doc:"The lateness, summed over the due arrivals, that earns a dispatcher 900 points. The manual signals must then stay on manual."`
	Stars         *[3]int  `json:"stars,omitempty" min:"0" max:"1000" doc:"The scores that earn one, two and three stars. A win needs the first. Default [0, 600, 850]."`

	Signals []string `json:"signals,omitempty" doc:"Signals that are on manual in this game, besides those that the map marks."`

	Realign   bool        `json:"realign,omitempty" doc:"The builder may only realign the track, pays for all that is moved, and is judged on opening the line."`
	Protected []Protected `json:"protected,omitempty" doc:"Land on which no track may lie."`

	Goals  []Goal    `json:"goals,omitempty" doc:"The game is won when all are met. With none, it never ends."`
	Hints  []Hint    `json:"hints,omitempty" doc:"Advice, shown one at a time and in order."`
	Events []Trouble `json:"events,omitempty" doc:"Things that go wrong, and news."`
	Due    []Arrival `json:"due,omitempty" doc:"Times of arrival that the game sets in place of the timetable's. A dispatcher is then marked on these alone."`
}

// Arrival is a time by which a scenario wants a train at a station.
type Arrival struct {
	Train   string `json:"train" need:"true" doc:"The train, or one run of a pattern."`
	Station string `json:"station" need:"true" doc:"One of its stops."`
	Visit   int    `json:"visit,omitempty" min:"1" max:"1000" doc:"Which of its arrivals there in the game. Default 1."`
	At      Clock  `json:"at" need:"true" doc:"When it is due."`
}

// Thresholds returns the scores that earn one, two and three stars.
func (s *Scenario) Thresholds() [3]int {
	if s.Stars == nil {
		return [3]int{0, 600, 850}
	}
	return *s.Stars
}

// works reports whether a scenario, or nil for none, leaves a signal to the player.
func (s *Scenario) works(signal string) bool { return s != nil && slices.Contains(s.Signals, signal) }

// Realigns reports whether the player's job is to realign a line. It is false if s is nil.
func (s *Scenario) Realigns() bool { return s != nil && s.Realign }

// drivesFromStart reports whether the player is in a train's cab from the map's
// start, so that it must not wait off the map for its time.
func (s *Scenario) drivesFromStart(train string) bool {
	return s.Plays() == RoleDrive && s.Train == train && s.From == nil
}

// Begins returns how long after the map's start its scenario begins: at its From,
// or else just before the driver's train leaves, if that is formed or is a later run.
func (l *Layout) Begins() time.Duration {
	s := l.Plan.Scenario
	switch {
	case s != nil && s.From != nil:
		return l.Elapsed(*s.From)
	case s.Plays() != RoleDrive || len(l.Runs(s.Train)) == 0:
		return 0
	}
	run := &l.Runs(s.Train)[0]
	if run.Shift == 0 && run.FormedBy == "" {
		return 0
	}
	at := run.Enter
	if len(run.Stops) > 0 && run.Stops[0].Depart != nil {
		at = run.Stops[0].appearance() + run.Shift
	}
	return max(at, 0).Truncate(time.Second)
}

// Goal is one thing that the player must bring about.
type Goal struct {
	Text Text      `json:"text" need:"true" doc:"The goal as the player reads it."`
	When Condition `json:"when" need:"true" doc:"It is met, for good, as soon as this holds."`
	By   *Clock    `json:"by,omitempty" doc:"The game is lost if the goal is not met by this time."`
}

// Hint is a piece of advice. It gives way to any later hint that falls due.
type Hint struct {
	Text  Text      `json:"text" need:"true" doc:"The advice. {power}, {brake}, {coast}, {emergency}, {reverse}, {horn}, {advice}, {pause}, {faster} and {panel} stand for the player's keys."`
	When  Condition `json:"when,omitzero" doc:"It falls due when this holds. Default: as soon as the hint before it has gone."`
	Until Condition `json:"until,omitzero" doc:"It goes when this holds. Default: after 12 s."`
}

// Condition is a claim about the game. It holds when all that it lists do.
type Condition struct {
	Time *Clock `json:"time,omitempty" doc:"The clock has reached this time."`

	Train    string `json:"train,omitempty" doc:"The train that the condition is about. Default: the one that the player drives."`
	Arrived  string `json:"arrived,omitempty" doc:"The train has arrived at this station. To start there is not to arrive."`
	Departed string `json:"departed,omitempty" doc:"The train has left this station."`
	Visit    int    `json:"visit,omitempty" min:"1" max:"1000" doc:"With arrived or departed: it has done so this many times in the game. Default 1."`
	Speed    KMH    `json:"speed,omitempty" min:"1" max:"600" doc:"The train is going at least this fast."`
	Near     Metres `json:"near,omitempty" min:"1" max:"1000000" doc:"The train is within this distance of its next stop."`
	Run      Metres `json:"run,omitempty" min:"1" max:"100000000" doc:"The train has run this far."`

	Journey Seconds      `json:"journey,omitempty" min:"1" max:"604800" doc:"On the line as it stands, the train's test run takes at most this long."`
	Sway    Acceleration `json:"sway,omitempty" min:"0.01" max:"8" doc:"On that run, the sideways acceleration that the cant leaves is at most this many m/s²."`
	Jerk    float64      `json:"jerk,omitempty" min:"0.01" max:"50" doc:"On that run, sway changes by at most this many m/s³."`

	Cleared  string `json:"cleared,omitempty" doc:"This signal shows a train that it may go."`
	Finished int    `json:"finished,omitempty" min:"1" max:"1000000" doc:"This many trains have reached their last stop."`

	Track      Metres `json:"track,omitempty" min:"1" max:"100000000" doc:"The map has this much track."`
	Stations   int    `json:"stations,omitempty" min:"1" max:"1000000" doc:"This many towns have a station within walking distance."`
	Trains     int    `json:"trains,omitempty" min:"1" max:"1000000" doc:"This many trains are on the map."`
	Passengers int    `json:"passengers,omitempty" min:"1" max:"1000000000" doc:"This many passengers have reached the end of their trip."`
	Town       string `json:"town,omitempty" doc:"Count only the passengers whose trip ended at this town."`
	Profit     Money  `json:"profit,omitempty" min:"1" max:"1000000000000" doc:"Fares exceed running costs by this much."`
}

// AboutTrain reports whether the condition claims anything of a train.
func (c *Condition) AboutTrain() bool {
	return c.Arrived != "" || c.Departed != "" || c.Speed != 0 || c.Near != 0 || c.Run != 0
}

// AboutTestRun reports whether the condition claims anything of a train's [TestRun].
func (c *Condition) AboutTestRun() bool { return c.Journey != 0 || c.Sway != 0 || c.Jerk != 0 }

// MetBy reports whether a test run is all that the condition asks of it.
func (c *Condition) MetBy(run *TestRun) bool {
	within := func(have, most float64) bool { return most == 0 || have <= most }
	return run.Time > 0 && within(run.Time.Seconds(), float64(c.Journey)) && within(run.Sway, float64(c.Sway)) && within(run.Jerk, c.Jerk)
}

// Trouble is something that happens at a set time. It sets at most one of
// Delay, Fail and Close; with none, it is only news.
type Trouble struct {
	At       Clock   `json:"at" need:"true" doc:"When it happens."`
	Text     Text    `json:"text,omitzero" doc:"What the player is told."`
	Delay    string  `json:"delay,omitempty" doc:"This train is kept at its station, or off the map, and so runs late."`
	Fail     string  `json:"fail,omitempty" doc:"This train breaks down where it is."`
	Close    string  `json:"close,omitempty" doc:"This station loses a platform."`
	Platform string  `json:"platform,omitempty" doc:"The platform that closes."`
	For      Seconds `json:"for,omitempty" min:"1" max:"604800" doc:"How long it lasts. Default: for good."`
}
