package plan

import (
	"cmp"
	"slices"
	"time"

	"railsim/internal/phrase"
	"railsim/track"
)

// BookedStop is a Stop with its ids resolved. Times count from the map's start.
type BookedStop struct {
	Station        int // in Layout.Stations
	Platform       int // in the station's platforms, or AnyPlatform
	Arrive, Depart *time.Duration
	Dwell          *time.Duration // nil if the map gives none
	Reverse        bool
	NoPassengers   bool // as the stop, its train or its station says
	// The train waits up to MaxWait for the train After to leave or go by, and
	// for the train Connect to arrive. Each is the id of a train, a pattern or a run.
	After, Connect string
	MaxWait        time.Duration
	Index          int // in its Train's Stops, where passes are listed too
}

// BookedPass is a time at which a train goes by a station without stopping.
type BookedPass struct {
	Station int // in Layout.Stations
	Leg     int // the index in the service's Stops of the stop that follows
	At      time.Duration
	Index   int // in its Train's Stops
}

// appearance returns when a train that starts here, with a booked departure,
// should appear: as late as lets it keep its times, so that it is in nobody's way.
func (s BookedStop) appearance() time.Duration {
	at := *s.Depart - time.Minute
	if s.Dwell != nil {
		at = min(at, *s.Depart-*s.Dwell)
	}
	if s.Arrive != nil {
		at = min(at, *s.Arrive)
	}
	return at
}

// AnyPlatform lets a train take whichever platform is free.
const AnyPlatform = -1

const defaultMaxWait = 10 * time.Minute

func isFalse(b *bool) bool { return b != nil && !*b }

func (s *Stop) passes() bool { return s.Pass != nil || s.PassOffset != nil }

// A timeBooker resolves one train's times, in order.
type timeBooker struct {
	*report
	start Clock
	last  time.Duration
	timed bool // last is a booked time
}

// book resolves a time of day or an offset. It returns nil if there is neither.
func (b *timeBooker) book(path keyPath, c *Clock, offset *Seconds) *time.Duration {
	var d time.Duration
	switch {
	case c != nil:
		d = after(b.last, b.start, *c)
	case offset == nil:
		return nil
	default:
		d = b.last + offset.duration()
	}
	switch {
	case c == nil && !b.timed:
		b.errorf(path, "this offset has no time before it to count from").hintf(`give the train's first time as a time of day, as in "08:05"`)
	case d < b.last && b.timed:
		b.errorf(path, "this time is %v before the one ahead of it", phrase.Duration(b.last-d)).hintf("list the stops in order; times may pass 24:00")
	case d < 0 && c != nil:
		b.warnf(path, "this time is %v before the map starts, so the train is late at once", phrase.Duration(-d)).hintf("set start_time")
	}
	b.last, b.timed = d, true
	return &d
}

// bookStops fills in a service's Stops and Passes.
func (b *serviceCompiler) bookStops(path keyPath, t *Train, s *Service) {
	times := timeBooker{report: &b.report, start: b.layout.Start, last: s.Enter}
	s.Stops = make([]BookedStop, 0, len(t.Stops))
	for i := range t.Stops {
		path, stop := path.index(i), &t.Stops[i]
		if stop.passes() {
			b.checkPass(path, t, i)
			at := times.book(path.key("pass"), stop.Pass, stop.PassOffset)
			station, _ := b.findPlatform(path, stop)
			s.Passes = append(s.Passes, BookedPass{Station: station, Leg: len(s.Stops), At: *at, Index: i})
			continue
		}
		out := BookedStop{Reverse: stop.Reverse, After: stop.After, Connect: stop.Connect, Index: i}
		out.Arrive = times.book(path.key("arrive"), stop.Arrive, stop.ArriveOffset)
		out.Depart = times.book(path.key("depart"), stop.Depart, stop.DepartOffset)
		if stop.Dwell != nil {
			out.Dwell = new(stop.Dwell.duration())
		}
		switch waits := stop.After != "" || stop.Connect != ""; {
		case waits && stop.MaxWait != nil:
			out.MaxWait = stop.MaxWait.duration()
		case waits:
			out.MaxWait = defaultMaxWait
		case stop.MaxWait != nil:
			b.errorf(path.key("max_wait"), "max_wait goes only with after or connect").hintf("say which train to wait for")
		}
		out.Station, out.Platform = b.findPlatform(path, stop)
		out.NoPassengers = isFalse(t.Passengers) || isFalse(stop.Passengers) ||
			out.Station < len(b.layout.Stations) && b.layout.Stations[out.Station].NoPassengers
		s.Stops = append(s.Stops, out)
	}
}

// checkPass reports a pass that is also given what only a stop can have.
func (b *serviceCompiler) checkPass(path keyPath, t *Train, i int) {
	stop := t.Stops[i]
	switch {
	case stop != Stop{Station: stop.Station, Pass: stop.Pass, PassOffset: stop.PassOffset}:
		b.errorf(path, "train %q passes %q, so it can have only a station and a pass there", t.ID, stop.Station).
			hintf("remove the other keys, or write depart in place of pass")
	case i == 0 && t.Track == "":
		b.errorf(path.key("pass"), "train %q starts at %q, so it cannot pass it", t.ID, stop.Station).
			hintf("write depart, or start it further back with track and at")
	case i == len(t.Stops)-1:
		b.errorf(path.key("pass"), "train %q ends at %q, so it cannot pass it", t.ID, stop.Station).hintf("write arrive, or add a stop beyond")
	}
}

// findPlatform returns the indexes of a stop's station and platform.
func (b *serviceCompiler) findPlatform(path keyPath, stop *Stop) (station, platform int) {
	station, ok := b.stations[stop.Station]
	if !ok {
		station, ok = b.addSiding(path.key("station"), stop.Station)
	}
	if !ok || stop.Platform == "" {
		return station, AnyPlatform
	}
	ids := []string{sidingPlatform}
	if station < len(b.plan.Stations) {
		ids = ids[:0]
		for _, p := range b.plan.Stations[station].Platforms {
			ids = append(ids, p.ID)
		}
	}
	platform = slices.Index(ids, stop.Platform)
	if platform < 0 {
		b.errorf(path.key("platform"), "station %q has no platform %q", stop.Station, stop.Platform).withHint(suggest(stop.Platform, ids))
	}
	return station, platform
}

// sidingPlatform is the id of the one platform of a station that is made of a track.
const sidingPlatform = "1"

// sidingMargin is how far a train on a siding stops short of its end or fouling point.
const sidingMargin = 5 * track.Metre

// addSiding makes a station of the track that a stop names, and returns its index.
func (b *serviceCompiler) addSiding(path keyPath, id string) (station int, ok bool) {
	l := b.layout
	on, ok := l.TrackID(id)
	if !ok {
		b.unknown(path, "there is no station %q", id, idsOf(b.plan.Stations))
		return 0, false
	}
	station = len(b.stations)
	if b.finder != nil {
		room := longestClearSpan(l, on)
		if room.Length() <= 2*sidingMargin {
			b.errorf(path, "track %q has no room for a train to stand clear of other tracks", id).hintf("lengthen it")
			return 0, false
		}
		room.From, room.To = room.From+sidingMargin, room.To-sidingMargin
		station = len(l.Stations)
		l.Stations = append(l.Stations, PlacedStation{
			ID: id, Name: Text{En: id}, Platforms: []PlacedPlatform{{ID: sidingPlatform, Span: room}}, NoPassengers: true,
		})
	}
	b.stations[id] = station
	return station, true
}

// longestClearSpan returns the longest stretch of a track that fouls no other.
func longestClearSpan(l *Layout, on track.ID) track.Span {
	clear := []track.Span{{Track: on}}
	for _, zone := range l.FoulingZones(on) {
		clear[len(clear)-1].To = zone.From
		clear = append(clear, track.Span{Track: on, From: zone.To})
	}
	clear[len(clear)-1].To = l.Net.Tracks[on].Length
	return slices.MaxFunc(clear, func(a, b track.Span) int { return cmp.Compare(a.Length(), b.Length()) })
}

// TimingPoints returns the places at which a train's head passes a station, all
// facing forward: the middle of each platform, and the nearest place on each
// other track within 40 m of one.
func (l *Layout) TimingPoints(station int) (points []track.Position) {
	const beside = 40
	for _, p := range l.Stations[station].Platforms {
		points = append(points, track.Position{Track: p.Track, At: (p.From + p.To) / 2, Facing: track.Forward})
	}
	for _, middle := range slices.Clone(points) {
		centre := l.Net.Pose(middle).Point
		for _, near := range l.Net.Near(centre, beside) {
			if slices.ContainsFunc(points, func(p track.Position) bool { return p.Track == near.Track }) {
				continue
			}
			on := l.Net.Tracks[near.Track]
			if at, apart := on.Chain.Nearest(centre); apart <= beside {
				points = append(points, track.Position{Track: near.Track, At: min(track.DistOf(at), on.Length), Facing: track.Forward})
			}
		}
	}
	return points
}
