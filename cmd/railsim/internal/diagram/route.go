package diagram

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// A run is track that a train covers without reversing, from a position on the
// first of its ways.
type run struct {
	from   track.Position
	ways   []track.Way
	length track.Dist
	to     track.Position
}

// route returns a service's shortest way through its stops, as a list of samples
// for each part between turn-backs. A service that goes to no stop runs straight on.
func route(l *plan.Layout, s *plan.Service) [][]sample {
	stops := s.Stops
	if s.Then == plan.Repeat { // The first lap may start part of the way along.
		stops = slices.Concat(stops, stops)
	}
	at, parts, reversed := s.Starts[0], [][]sample(nil), false
	for _, stop := range stops {
		platforms := l.Stations[stop.Station].Platforms
		if stop.Platform != plan.AnyPlatform {
			platforms = platforms[stop.Platform : stop.Platform+1]
		}
		r, ok := runTo(l.Net, at, platforms)
		if !ok {
			r, ok = runTo(l.Net, at.Reverse(), platforms)
			reversed = !reversed
		}
		if ok && r.length > 0 {
			switch last := len(parts) - 1; {
			case last < 0 || reversed && !isSwitchback(l, parts[last], r.appendSamples(nil, l.Net)):
				parts = append(parts, r.appendSamples(nil, l.Net))
			default:
				parts[last][len(parts[last])-1].reverses = reversed
				parts[last] = r.appendSamples(parts[last], l.Net)
			}
			at, reversed = r.to, false
		}
		if stop.Reverse {
			at, reversed = at.Reverse(), !reversed
		}
	}
	if parts == nil {
		return [][]sample{straightOn(l.Net, s.Starts[0]).appendSamples(nil, l.Net)}
	}
	return parts
}

// runTo returns the shortest run to the middle of any of the platforms. A train
// that stands at one has no way to go.
func runTo(net *track.Network, from track.Position, platforms []plan.PlacedPlatform) (run, bool) {
	if slices.ContainsFunc(platforms, func(p plan.PlacedPlatform) bool { return p.Holds(from) }) {
		return run{from: from, to: from}, true
	}
	cost := func(p *track.Path) float64 {
		edge := net.Edges[p.Way.Edge()]
		if p.Before != nil && net.Tracks[edge.Track].Only == -p.Way.Facing() {
			return math.Inf(1)
		}
		return edge.Length().Metres()
	}
	for path := range net.Search([]track.Position{from}, cost) {
		for _, p := range platforms {
			to := track.Position{Track: p.Track, At: (p.From + p.To) / 2, Facing: path.Way.Facing()}
			length := path.Length - (net.End(path.Way).At-to.At)*track.Dist(to.Facing)
			if net.WayAt(to) == path.Way && length >= 0 {
				return run{from, path.Ways(), length, to}, true
			}
		}
	}
	return run{}, false
}

// straightOn returns the run that takes the straighter leg of each switch, until
// the line ends or it has been all the way round.
func straightOn(net *track.Network, from track.Position) (r run) {
	cost := func(p *track.Path) float64 {
		if p.Before != nil && p.Way != net.Next(p.Before.Way)[0] {
			return math.Inf(1)
		}
		return 0
	}
	var last *track.Path
	for path := range net.Search([]track.Position{from}, cost) {
		last = path
	}
	return run{from, last.Ways(), last.Length, net.End(last.Way)}
}

// A sample is a point of a route, and the metres along the track to it.
type sample struct {
	track.Point
	along    float64
	reverses bool // the route has a switchback here
}

// appendSamples adds the run to samples that end where it starts.
func (r run) appendSamples(samples []sample, net *track.Network) []sample {
	const spacing = 15 * track.Metre
	if samples == nil {
		samples = []sample{{Point: net.Pose(r.from).Point}}
	}
	before := samples[len(samples)-1].along
	steps := (r.length + spacing - 1) / spacing
	ways, at, done := r.ways, r.from, track.Dist(0) // done is the distance to at
	for i := range steps {
		along := r.length - (steps-1-i)*(r.length/steps)
		for len(ways) > 1 {
			rest := (net.End(ways[0]).At - at.At) * track.Dist(at.Facing)
			if done+rest >= along {
				break
			}
			ways, at, done = ways[1:], net.Start(ways[1]), done+rest
		}
		p := net.Tracks[at.Track].Pose(at.At + (along-done)*track.Dist(at.Facing)).Point
		samples = append(samples, sample{Point: p, along: before + along.Metres()})
	}
	return samples
}
