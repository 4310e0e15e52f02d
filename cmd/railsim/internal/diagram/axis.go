package diagram

import (
	"cmp"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// In metres:
const (
	abreast   = 60.0  // a track this near the axis is part of it
	overshoot = 400.0 // past its ends, where other trains may stop
)

// Axis measures distance along a railway, in metres. It runs the way that puts
// its end stations in the map's order.
type Axis struct {
	Length   float64
	Stations []Station // those on it, in order

	samples     []sample
	switchbacks []switchback
	index       *space.Index // of the segments between the samples
}

// Station is the stretch of an axis that a station's platform covers.
type Station struct {
	Index    int // in the layout's Stations
	From, To float64
}

// Middle returns the place at which the station's times are marked.
func (s Station) Middle() float64 { return (s.From + s.To) / 2 }

// MainService returns the service whose route is the axis unless another is
// asked for: the first of those that call at most stations, or nil if there is none.
func MainService(l *plan.Layout) (main *plan.Service) {
	most := -1
	for i := range l.Services {
		stations := map[int]bool{}
		for _, stop := range l.Services[i].Stops {
			stations[stop.Station] = true
		}
		if len(stations) > most {
			main, most = &l.Services[i], len(stations)
		}
	}
	return main
}

// NewAxis returns the axis along a service's route.
func NewAxis(l *plan.Layout, s *plan.Service) *Axis {
	leg := longestLeg(route(l, s))
	a := axisAlong(l, leg)
	if n := len(a.Stations); n > 1 && a.Stations[0].Index > a.Stations[n-1].Index {
		slices.Reverse(leg)
		return axisAlong(l, leg)
	}
	return a
}

func axisAlong(l *plan.Layout, leg []sample) *Axis {
	a := &Axis{Length: lengthOf(leg)}
	var segments []space.Rect
	for i, s := range leg {
		a.samples = append(a.samples, sample{s.Point, lengthOf(leg[:i+1]), s.reverses})
		if i > 0 {
			segments = append(segments, space.Around(space.Point(leg[i-1].Point), space.Point(s.Point)))
		}
	}
	a.index, a.switchbacks = space.NewIndex(segments), findSwitchbacks(a.samples)

	for i, station := range l.Stations {
		for _, p := range station.Platforms {
			if at, on := a.Place(middleOf(l, p)); on {
				half := p.Length().Metres() / 2
				a.Stations = append(a.Stations, Station{i, at - half, at + half})
				break
			}
		}
	}
	slices.SortStableFunc(a.Stations, func(s, t Station) int { return cmp.Compare(s.Middle(), t.Middle()) })
	return a
}

func middleOf(l *plan.Layout, p plan.PlacedPlatform) track.Point {
	return l.Net.Tracks[p.Track].Pose((p.From + p.To) / 2).Point
}

// AxisThrough returns the shortest axis that goes by way of some stations, in
// order. They are indices in the layout. It is nil if no such line has them all.
func AxisThrough(l *plan.Layout, stations []int) (shortest *Axis) {
	var s plan.Service
	for _, station := range stations {
		s.Stops = append(s.Stops, plan.BookedStop{Station: station, Platform: plan.AnyPlatform})
	}
	for _, p := range l.Stations[stations[0]].Platforms {
		for _, facing := range []track.Facing{track.Forward, track.Backward} {
			s.Starts = []track.Position{{Track: p.Track, At: (p.From + p.To) / 2, Facing: facing}}
			if a := NewAxis(l, &s); a.Between(stations) != nil && (shortest == nil || a.Length < shortest.Length) {
				shortest = a
			}
		}
	}
	return shortest
}

// Between returns some stations and all that lie between them, starting from the
// end nearer to the first. It is nil if any is not on the axis.
func (a *Axis) Between(stations []int) []Station {
	var places []int
	for _, index := range stations {
		places = append(places, slices.IndexFunc(a.Stations, func(s Station) bool { return s.Index == index }))
	}
	if slices.Min(places) < 0 {
		return nil
	}
	between := slices.Clone(a.Stations[slices.Min(places) : slices.Max(places)+1])
	if places[0] > places[len(places)-1] {
		slices.Reverse(between)
	}
	return between
}

// Station returns the station that has an index in the layout, if it is on the axis.
func (a *Axis) Station(index int) (Station, bool) {
	i := slices.IndexFunc(a.Stations, func(s Station) bool { return s.Index == index })
	if i < 0 {
		return Station{}, false
	}
	return a.Stations[i], true
}

// Extent returns the stretch that holds the whole axis and all its stations.
func (a *Axis) Extent() (from, to float64) {
	to = max(a.Length, 1)
	for _, s := range a.Stations {
		from, to = min(from, s.From), max(to, s.To)
	}
	return from, to
}

// Place returns how far along the axis a point is, if it is on it. It may be a
// little beyond either end.
func (a *Axis) Place(p track.Point) (at float64, on bool) {
	nearest := abreast
	for i := range a.index.Overlapping(space.Around(space.Point(p)).Grow(abreast)) {
		from, to := a.samples[i], a.samples[i+1]
		chord := to.Sub(from.Point)
		share := min(max(p.Sub(from.Point).Dot(chord)/chord.Dot(chord), 0), 1)
		if gap := p.Dist(from.Lerp(to.Point, share)); gap < nearest {
			nearest, at, on = gap, from.along+share*(to.along-from.along), true
		}
	}
	for _, s := range a.switchbacks {
		if _, past := pastEnd(p, a.samples[s.sample], a.samples[s.sample-1]); past && !on {
			return s.at, true
		}
	}
	if last := len(a.samples) - 1; last > 0 {
		if past, ok := pastEnd(p, a.samples[0], a.samples[1]); ok && (!on || at == 0) {
			return -past, true
		}
		if past, ok := pastEnd(p, a.samples[last], a.samples[last-1]); ok && (!on || at >= a.Length-1e-6) {
			return a.Length + past, true
		}
	}
	return at, on
}

// pastEnd returns how far a point lies straight on from an end of the axis.
func pastEnd(p track.Point, end, inner sample) (past float64, ok bool) {
	out, to := end.Sub(inner.Point).Unit(), p.Sub(end.Point)
	past = to.Dot(out)
	return past, past >= 0 && past <= overshoot && math.Abs(to.Cross(out)) < abreast
}
