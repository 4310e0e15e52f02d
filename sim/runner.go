package sim

import (
	"cmp"
	"math"
	"slices"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// A runner is one train at work: it keeps the train's motion, its authority and
// its timetable in step with one another.
type runner struct {
	*mover
	rw        *railway
	index     interlock.Train
	service   *plan.Service
	line      train.Line // its path, as its driver sees it
	successor *runner    // the same train after an edit
	duty
}

// duty is what a save holds of a runner, beside its motion and its path.
type duty struct {
	Phase     phase      `json:"phase"`
	AskAt     track.Dist `json:"ask_at,omitempty"`  // it asks for more track from here on
	Cleared   bool       `json:"cleared,omitempty"` // it has been given track since it last stopped
	Held      bool       `json:"held,omitempty"`
	Failed    bool       `json:"failed,omitempty"`
	Stalled   bool       `json:"stalled,omitempty"`
	NotBefore Tick       `json:"not_before,omitempty"` // it neither enters nor departs before this
	KeptOffBy string     `json:"kept_off_by,omitempty"`
	Wreck     *Event     `json:"wreck,omitempty"`
	Cab       *cab       `json:"cab,omitempty"` // while a player drives it
	timetable
}

type phase uint8

const (
	pending  phase = iota // not on the map yet
	running               // between stops, moving or not
	dwelling              // at a stop, until Ready
	leaving               // at a stop, ready to go
	finished              // it has no more stops
	wrecked
	gone
)

const never track.Dist = math.MaxInt64 / 2

func (r *runner) onMap() bool                     { return r.Phase != pending && r.Phase != gone }
func (r *runner) length() track.Dist              { return r.service.Stock.Length() }
func (r *runner) motion() train.Motion            { return r.at(r.rw.now) }
func (r *runner) authority() *interlock.Authority { return r.rw.signals.Authority(r.index) }

// describe tells the interlocking of a train whose track includes w.
func (r *runner) describe(w section.Way) {
	r.rw.signals.Describe(r.index, r.rw.graph.Region(w), r.itinerary(), r.length())
}

// begin starts a train that has just been placed.
func (r *runner) begin(head track.Position) {
	r.since = r.rw.now
	if platform, ok := r.startingPlatform(head); ok {
		r.call(0, platform, 0, true)
	} else if speed := r.service.Constant; speed != nil {
		r.Speed = train.SpeedOf(*speed)
	} else if len(r.service.Stops) == 0 {
		r.Phase = finished
	}
	r.survey()
	r.attend()
}

// advance follows a train's head on to new track, where it may meet trouble.
func (r *runner) advance() {
	if !r.onMap() {
		return
	}
	over := r.rw.signals.Advance(r.index, r.At)
	if over.Signal >= 0 {
		r.report(PassedAtDanger, nil, r.rw.layout.Signals[over.Signal].ID)
		if r.Cab != nil && !r.rw.world.journal.Unprotected {
			r.supervise(train.Intervened)
		}
	}
	if over.Buffer {
		r.meetBuffer()
	}
	if r.drive == automatic && r.Speed == 0 && r.At < r.rw.signals.Stop(r.index) {
		r.Stalled = true
		r.report(Stalled, nil, "")
	}
}

// bufferSpeed is the most that a buffer stop takes without harm.
const bufferSpeed track.KMH = 5

func (r *runner) meetBuffer() {
	hard := r.Speed > train.SpeedOf(bufferSpeed)
	r.At, r.Speed = r.authority().To, 0
	if hard && r.service.Constant == nil {
		r.wreck(r.report(BufferHit, nil, ""))
	}
}

// wreck stops a train dead, for good.
func (r *runner) wreck(cause Event) {
	r.catchUp(r.rw.now)
	if r.Speed = 0; r.Phase != wrecked {
		r.Phase, r.Wreck = wrecked, &cause
	}
	r.attend()
}

// attend deals with whatever a train has come to. Calling it when nothing is
// due changes nothing.
func (r *runner) attend() {
	if !r.onMap() {
		return
	}
	r.catchUp(r.rw.now)
	r.rw.signals.Release(r.index, r.At-r.length())
	if r.Speed == 0 {
		r.Accel = 0
	}
	r.checkBalance()
	r.keepTime()
	if r.onMap() {
		if parked := r.parked(); parked != r.authority().Parked {
			r.rw.signals.Park(r.index, parked)
		}
		r.ask()
	}
	r.retune()
}

// parked reports whether a train is no longer going anywhere, for now or for good.
func (r *runner) parked() bool {
	stopped := r.Phase >= finished || r.Failed || r.Stalled || r.service.Constant != nil
	return stopped && r.Speed == 0 || r.backing()
}

func (r *runner) ask() {
	if (r.Phase == running || r.Phase == leaving) && r.At >= r.AskAt && !r.Held && !r.Failed && r.service.Constant == nil {
		r.rw.signals.Ask(r.index, interlock.Tick(r.rw.now))
	}
}

// A train asks for track in time never to brake for want of it. On short blocks
// it asks a block earlier still, so as to see clear signals.
const (
	askingTime = 8 * second
	sighting   = 300 * track.Metre
	shortBlock = 2500 * track.Metre
	lingering  = 150 * track.Metre // it waits in the platform for a signal this near
)

// granted follows a grant of more track.
func (r *runner) granted() {
	a, g := r.authority(), r.rw.graph
	fastest := slices.MaxFunc(r.line, func(a, b train.Stretch) int { return cmp.Compare(a.Limit, b.Limit) }).Limit
	fastest = min(fastest, train.SpeedOf(r.service.Stock.MaxSpeed))
	r.AskAt = a.To - max(r.physics.BrakingDistance(fastest)+track.Dist(fastest)*track.Dist(askingTime), 2*lingering)
	at := a.To
	for i := len(a.Path) - 1; i > a.Head; i-- {
		if at -= g.Length(a.Path[i]); a.To-at > shortBlock {
			break
		}
		if _, signal := g.Signal(a.Path[i-1]); signal {
			r.AskAt = min(r.AskAt, at-sighting)
			break
		}
	}
	r.Cleared = true
	r.attend()
}

// survey rereads a train's path after it has changed.
func (r *runner) survey() {
	r.catchUp(r.rw.now)
	if r.service.Constant == nil {
		a := r.authority()
		r.line = appendLine(r.line[:0], r.rw.graph, a.Path, a.From)
		r.AskAt = min(r.AskAt, a.To-2*lingering)
		r.look()
	}
	r.horizon = 0
	r.rw.traffic.wake(int(r.index), r.rw.now, 1)
}

func (r *runner) look() {
	stop := never // a player's train is supervised apart
	if r.Cab == nil {
		stop = r.rw.signals.Stop(r.index)
	}
	r.outlook = r.physics.Look(r.line, r.At, stop)
}

// retune sets what drives a train now, and when it next needs attention.
func (r *runner) retune() {
	r.drive = r.driver()
	now := r.rw.now
	if r.drive == standing {
		if r.Phase == dwelling && !r.Failed {
			r.rw.traffic.wake(int(r.index), now, r.ready()-now)
		}
		return
	}
	a := r.authority()
	r.horizon = min(a.HeadEnd+1, a.From+r.rw.graph.Length(a.Path[0])+r.length())
	if r.drive != constant {
		if r.At >= r.outlook.Until {
			r.look()
		}
		if r.horizon = min(r.horizon, r.outlook.Until); r.AskAt > r.At {
			r.horizon = min(r.horizon, r.AskAt)
		}
		// Only a train over its limit can overturn.
		if r.drive != automatic || r.Speed > r.outlook.Limit {
			r.horizon = 0
		}
	}
	r.rw.traffic.wake(int(r.index), now, 1)
}

func (r *runner) driver() drive {
	switch {
	case !r.onMap() || r.Phase == wrecked:
		return standing
	case r.service.Constant != nil && r.Speed > 0:
		return constant
	case r.Cab != nil:
		return byHand
	case r.Speed > 0 && (r.Failed || r.Phase != running):
		return failing
	case r.Phase == running && !r.authority().Parked && (r.Speed > 0 || r.At < r.rw.signals.Stop(r.index)):
		return automatic
	}
	return standing
}

// appendLine adds the limits and grades of a path that starts at from.
func appendLine(line train.Line, g *section.Graph, path []section.Way, from track.Dist) train.Line {
	for _, w := range path {
		p, end := g.End(w.Reverse()).Reverse(), from+g.Length(w)
		on, facing := g.Net.Tracks[p.Track], track.Dist(p.Facing)
		for from < end {
			inside := min(p.At, p.At+facing) // at a boundary, what lies ahead
			limit, grade := on.LimitAt(inside), on.GradeAt(inside)
			room := min(limit.To, grade.To) - p.At
			if p.Facing == track.Backward {
				room = p.At - max(limit.From, grade.From)
			}
			room = min(room, end-from)
			from, p.At = from+room, p.At+room*facing
			line = line.Extend(train.Stretch{
				End: from, Limit: train.SpeedOf(limit.Speed), Reason: limit.Reason,
				Grade: train.SlopeOf(grade.Permille) * train.Slope(facing), Curve: train.SlopeOf(grade.CurvePermille),
			})
		}
	}
	return line
}

// itinerary returns a train's stops as the router needs them.
func (r *runner) itinerary() route.Itinerary {
	stops := r.service.Stops
	it := route.Itinerary{Stops: make([]route.Stop, len(stops)), Again: r.after(int32(len(stops) - 1)), Leaves: r.service.Then == plan.Leave}
	for i, booked := range stops {
		station, stop := &r.rw.layout.Stations[booked.Station], &it.Stops[i]
		stop.Reverse = booked.Reverse || i == len(stops)-1 && it.Again == 1 && stops[0].Reverse
		anywhere := booked.Platform == plan.AnyPlatform || slices.Contains(r.rw.closed, PlatformRef{station.ID, station.Platforms[booked.Platform].ID})
		for n, p := range station.Platforms {
			for _, f := range []track.Facing{track.Forward, track.Backward} {
				for _, w := range r.rw.graph.Arriving(p.Mark(f)) {
					if anywhere || n == booked.Platform {
						stop.Marks = append(stop.Marks, route.Mark{Way: w, Short: p.Length() < r.length()})
					} else {
						stop.Others = append(stop.Others, w)
					}
				}
			}
		}
	}
	return it
}

// rails returns the track under a train whose head is at an odometer reading.
func (r *runner) rails(head track.Dist) train.Rails {
	return func(behind track.Dist) (track.Pose, int) {
		p, off := r.rw.signals.Locate(r.index, head-behind)
		pose := r.rw.layout.Net.Pose(p)
		pose.Point = pose.Add(pose.Dir.Scale(off.Metres()))
		return pose, r.rw.layout.Net.Tracks[p.Track].LayerAt(p.At)
	}
}
