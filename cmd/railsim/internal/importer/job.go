package importer

import (
	"cmp"
	"path"
	"runtime"
	"sync/atomic"
	"time"

	"railsim/maps"
	"railsim/maps/osm"
	"railsim/sim/plan"
)

// A Job is an import that goes on while the window is drawn.
type Job struct {
	permille  atomic.Int32
	cancelled atomic.Bool
	result    atomic.Pointer[Result]
	rested    time.Time
}

// Result is how a job ended.
type Result struct {
	Map  *maps.Document
	Date time.Time // of its timetable, or zero

	Err    error
	Source string // to which that is due
}

// Base is a map to which a feed is added.
type Base struct {
	Name   string
	Text   []byte // as last saved; it may be nil
	Layout *plan.Layout
}

// Start imports the data among some sources. If there is none, it adds their feed to the base.
func Start(s Sources, base Base) *Job {
	j := new(Job)
	go func() { j.result.Store(new(j.run(s, base))) }()
	return j
}

// Progress returns the fraction done.
func (j *Job) Progress() float64 { return float64(j.permille.Load()) / 1000 }

// Result returns nil until the job has ended.
func (j *Job) Result() *Result { return j.result.Load() }

// Cancel ends the job at its next step, with no result.
func (j *Job) Cancel() { j.cancelled.Store(true) }

// reach notes the fraction done. A page has one thread, so it also rests now
// and then, to let a frame be drawn.
func (j *Job) reach(done float64) {
	j.permille.Store(int32(1000 * done))
	if time.Since(j.rested) > 250*time.Millisecond {
		time.Sleep(20 * time.Millisecond)
		j.rested = time.Now()
	}
	if j.cancelled.Load() {
		runtime.Goexit()
	}
}

func (j *Job) run(s Sources, base Base) (r Result) {
	const afterFeed, beforeParsing = 0.1, 0.9
	j.reach(0)
	var day *osm.Timetable
	if s.Feeds != nil {
		r.Source = s.Feeds[0]
		day, r.Err = s.readDay()
		if r.Err != nil {
			return r
		}
		r.Date = day.Date()
		j.reach(afterFeed)
	}
	var text []byte
	if s.Data != nil {
		r.Source, base.Name = s.Data[0], path.Base(s.Data[0])
		from := j.Progress()
		text, r.Err = s.convert(osm.Options{Timetable: day, Progress: func(done float64) { j.reach(from + (1-from)*done) }})
	} else {
		text, r.Err = j.addDay(day, base)
	}
	if r.Err == nil {
		j.reach(beforeParsing)
		r.Map = maps.Parse(cmp.Or(base.Name, r.Source), text)
	}
	if r.Map != nil && r.Map.Layout != nil {
		j.reach(0.95)
		r.Map.Layout.Relief() // or the first frame would wait for it
	}
	return r
}

// addDay returns the base's text with a day's trains, and with its author's comments.
func (j *Job) addDay(day *osm.Timetable, base Base) ([]byte, error) {
	booked, _, err := day.AddTo(base.Layout)
	if err != nil {
		return nil, err
	}
	j.reach(0.6)
	if base.Text == nil {
		return maps.Marshal(booked.Plan)
	}
	return (&maps.Document{Text: base.Text}).Marshal(booked.Plan)
}
