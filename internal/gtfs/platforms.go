package gtfs

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// A platform is one of the map's.
type platform struct {
	*plan.PlacedPlatform
	station int
	middle  track.Point
	runs    map[*platform]float64 // metres to each that a train can reach, once asked for
}

// platforms knows where a map's platforms are, and how far apart by rail.
type platforms struct {
	net       *track.Network
	byStation [][]*platform
	byTrack   map[track.ID][]*platform
	byMark    map[track.Way][]*platform // on which a train comes to their far end
}

func platformsOf(l *plan.Layout) *platforms {
	ps := &platforms{l.Net, make([][]*platform, len(l.Stations)), map[track.ID][]*platform{}, map[track.Way][]*platform{}}
	for i, station := range l.Stations {
		for j := range station.Platforms {
			p := &platform{PlacedPlatform: &station.Platforms[j], station: i}
			p.middle = l.Net.Tracks[p.Track].Pose((p.From + p.To) / 2).Point
			ps.byStation[i] = append(ps.byStation[i], p)
			ps.byTrack[p.Track] = append(ps.byTrack[p.Track], p)
			for _, f := range []track.Facing{track.Forward, track.Backward} {
				way := l.Net.WayAt(p.Mark(f))
				ps.byMark[way] = append(ps.byMark[way], p)
			}
		}
	}
	return ps
}

// gap returns how far a point is from the nearest part of a platform, to within a few metres.
func (ps *platforms) gap(p *platform, to track.Point) float64 {
	const pieces = 16
	least := math.Inf(1)
	for i := range track.Dist(pieces + 1) {
		least = min(least, ps.net.Tracks[p.Track].Pose(p.From+p.Length()/pieces*i).Dist(to))
	}
	return least
}

// near returns the platforms on any track that may come within a radius of a point.
func (ps *platforms) near(to track.Point, radius float64) (found []*platform) {
	last := track.ID(-1)
	for _, span := range ps.net.Near(to, radius) {
		if span.Track != last {
			found, last = append(found, ps.byTrack[span.Track]...), span.Track
		}
	}
	return found
}

// run returns how far a train goes from one platform to another, leaving by either end.
func (ps *platforms) run(from, to *platform) (metres float64, ok bool) {
	if from.runs == nil {
		from.runs = ps.runsFrom(from)
	}
	metres, ok = from.runs[to]
	return metres, ok
}

func (ps *platforms) runsFrom(from *platform) map[*platform]float64 {
	cost := func(p *track.Path) float64 {
		edge := ps.net.Edges[p.Way.Edge()]
		if ps.net.Tracks[edge.Track].Only == -p.Way.Facing() {
			return math.Inf(1)
		}
		return edge.Length().Metres()
	}
	runs := map[*platform]float64{}
	for path := range ps.net.Search([]track.Position{from.Mark(track.Forward), from.Mark(track.Backward)}, cost) {
		facing := path.Way.Facing()
		for _, p := range ps.byMark[path.Way] {
			far := path.Length - (ps.net.End(path.Way).At-p.Mark(facing).At)*track.Dist(facing)
			if _, found := runs[p]; !found && far > 0 {
				runs[p] = far.Metres()
			}
		}
	}
	return runs
}
