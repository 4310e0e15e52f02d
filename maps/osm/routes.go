package osm

import (
	"iter"
	"math"
	"slices"

	"railsim/track"
)

// router finds the ways for trips, and remembers those that were taken, so that
// later ones spread over the network and keep to one side of it.
type router struct {
	*stations
	endings []ending // by way
	load    []int    // by way: the trips that use it
	wrong   []bool   // by way: it is on the wrong side of a double line
	served  map[*platform]bool
}

func newRouter(s *stations, endings []ending) *router {
	return &router{s, endings, make([]int, len(endings)), s.rails.wrongSide(), map[*platform]bool{}}
}

// expected reports whether trains are likely to run along a way.
func (r *router) expected(w track.Way) bool { return r.rails.open(w) && (!r.wrong[w] || r.load[w] > 0) }

func (r *router) used(w track.Way) bool { return r.load[w]+r.load[w.Reverse()] > 0 }

// take notes that a trip is to be made.
func (r *router) take(t trip) {
	for _, w := range t.ways {
		r.load[w]++
	}
	for _, c := range t.calls {
		r.served[c.platform] = true
	}
}

// cost is a way's length, made longer where trains had better not go.
func (r *router) cost(w track.Way) float64 {
	cost := r.rails.wayLength(w).Metres()
	switch r.rails.wayOf(w).service {
	case "":
	case "siding", "crossover":
		cost *= 1.5
	default:
		cost *= 5
	}
	if r.load[w.Reverse()] > 0 {
		cost *= 2.5
	}
	if r.wrong[w] {
		cost *= 3
	}
	return cost
}

// costFor returns cost, with the tracks barred that are for another kind of train than a way's.
func (r *router) costFor(like track.Way) func(track.Way) float64 {
	return func(w track.Way) float64 {
		if r.rails.wayOf(w).scale() != r.rails.wayOf(like).scale() {
			return math.Inf(1)
		}
		return r.cost(w)
	}
}

// A terminal is a way on which a route may start or end, at a price.
type terminal struct {
	way   track.Way
	price float64
}

// routesFrom yields the cheapest path to each way from any of some starts, with
// its price, cheapest first. The start's own way is charged for if so asked.
func (r *railway) routesFrom(starts []terminal, cost func(track.Way) float64, chargeStart bool) iter.Seq2[*track.Path, float64] {
	return func(yield func(*track.Path, float64) bool) {
		var from []track.Position
		entry, totals := map[track.Way]float64{}, map[*track.Path]float64{}
		for _, t := range starts {
			from, entry[t.way] = append(from, r.Net.Start(t.way)), t.price
		}
		step := func(p *track.Path) (price float64) {
			if !r.open(p.Way) {
				return math.Inf(1)
			}
			if p.Before == nil {
				price = entry[p.Way]
			}
			if p.Before != nil || chargeStart {
				price += cost(p.Way)
			}
			totals[p] = totals[p.Before] + price
			return price
		}
		for p := range r.Net.Search(from, step) {
			if !yield(p, totals[p]) {
				return
			}
		}
	}
}

// cheapest returns the ways from one of some starts to one of some ends, both
// included, that cost least, and their price. If none costs under a limit, it
// returns nil and the limit.
func (r *railway) cheapest(starts, ends []terminal, cost func(track.Way) float64, limit float64) ([]track.Way, float64) {
	exit := map[track.Way]float64{}
	for _, t := range ends {
		exit[t.way] = t.price
	}
	var best *track.Path
	for p, total := range r.routesFrom(starts, cost, true) {
		if total >= limit {
			break
		}
		if price, ok := exit[p.Way]; ok && total+price < limit {
			best, limit = p, total+price
		}
	}
	return best.Ways(), limit
}

// back returns the trip by which trains return over a trip's line, on the other
// track where there is one.
func (r *router) back(out trip, cost func(track.Way) float64) (trip, bool) {
	start, end := r.rails.ends(out)
	first := out.ways[0]
	starts := r.terminals(out, out.leaves, len(out.calls)-1, end, track.Way.Reverse)
	ends := r.terminals(out, out.enters, 0, start, func(w track.Way) track.Way { return w })
	beside := r.rails.tracksBeside(out.ways)
	alongLine := func(w track.Way) float64 {
		switch id := r.rails.trackOf(w); {
		case slices.ContainsFunc(r.byTrack[id], func(p *platform) bool { return out.callsAt(p.station) }):
			return cost(w) / 3
		case beside[id]:
			return cost(w)
		}
		return 4 * cost(w)
	}
	limit := 8 * (r.rails.length(out.ways) + r.rails.wayOf(first).scale().stops).Metres()
	ways, _ := r.rails.cheapest(starts, ends, alongLine, limit)
	if r.onWrongSide(ways) {
		return trip{}, false
	}
	home, ok := r.newTrip(ways, out.leaves, out.enters, out.callsAt)
	if ok {
		from, to := r.rails.ends(home)
		ok = from.Dist(end)+to.Dist(start) <= from.Dist(start)+to.Dist(end)
	}
	return home, ok
}

// tracksBeside returns the tracks that come near some ways.
func (r *railway) tracksBeside(ways []track.Way) map[track.ID]bool {
	beside := map[track.ID]bool{}
	for _, w := range ways {
		t := r.Net.Tracks[r.trackOf(w)]
		for at := track.Dist(0); at < t.Length; at += 100 * track.Metre {
			for _, near := range r.Net.Near(t.Pose(at).Point, 50) {
				beside[near.Track] = true
			}
		}
	}
	return beside
}

// terminals lists the ways that could stand in for one end of a trip: those to
// the edge near it, turned as need be, or those over the platforms of its call.
func (r *router) terminals(out trip, atEdge bool, call int, at track.Point, turn func(track.Way) track.Way) (list []terminal) {
	if !atEdge {
		for _, p := range out.calls[call].station.platforms {
			list = append(list, r.waysOver(p)...)
		}
		return list
	}
	reach := 2 * r.rails.wayOf(out.ways[0]).scale().stops.Metres()
	for w, ending := range r.endings {
		if w := track.Way(w); ending != onward {
			if away := r.rails.Net.Pose(r.rails.Net.End(w)).Dist(at); away < reach {
				list = append(list, terminal{turn(w), 4 * away})
			}
		}
	}
	return list
}

func (r *router) waysOver(p *platform) []terminal {
	return []terminal{{way: r.rails.wayOn(p.Track, track.Forward)}, {way: r.rails.wayOn(p.Track, track.Backward)}}
}

// edgeWays lists the ways to and from the endings that are at least so sure to be the edge.
func (r *router) edgeWays(sure ending) (exits, entries []terminal) {
	for w, ending := range r.endings {
		if ending >= sure {
			exits, entries = append(exits, terminal{way: track.Way(w)}), append(entries, terminal{way: track.Way(w).Reverse()})
		}
	}
	return exits, entries
}

// lengthen carries some ways on to one of some ends, and reports whether one is within about a distance.
func (r *router) lengthen(ways []track.Way, ends []terminal, within track.Dist) (_ []track.Way, ok bool) {
	last := ways[len(ways)-1]
	more, _ := r.rails.cheapest([]terminal{{way: last}}, ends, r.costFor(last), r.cost(last)+2*within.Metres())
	if more == nil {
		return ways, false
	}
	return slices.Concat(ways, more[1:]), true
}

// leadInto likewise has some ways begin further back, at one of some starts.
func (r *router) leadInto(ways []track.Way, starts []terminal, within track.Dist) (_ []track.Way, ok bool) {
	first := ways[0]
	more, _ := r.rails.cheapest(starts, []terminal{{way: first}}, r.costFor(first), r.cost(first)+2*within.Metres())
	if more == nil {
		return ways, false
	}
	return slices.Concat(more, ways[1:]), true
}

// onWrongSide reports whether some ways run far against the traffic of a double line.
func (r *router) onWrongSide(ways []track.Way) bool {
	against := r.rails.lengthWhere(ways, func(w track.Way) bool { return r.wrong[w] })
	return len(ways) > 0 && against > max(r.rails.length(ways)/4, r.rails.wayOf(ways[0]).scale().stops/2)
}

// turn returns a trip that starts from the platform where another ends, by a
// crossover if need be, so that one train can work both. If no train could, it
// returns the trip as it was.
func (r *router) turn(in, out trip) trip {
	if in.leaves || out.enters || in.last().station != out.first().station || in.turnsInto(out) {
		return out
	}
	// It must have joined the trip's own ways by its second call.
	joins := out.ways
	if len(out.calls) > 1 {
		joins = joins[:out.calls[1].leg+1]
	}
	var ends []terminal
	for _, w := range joins {
		ends = append(ends, terminal{way: w})
	}
	start := in.ways[len(in.ways)-1].Reverse()
	lead, _ := r.rails.cheapest([]terminal{{way: start}}, ends, r.costFor(start), 8*r.rails.wayOf(start).scale().stops.Metres())
	if lead == nil {
		return out
	}
	ways := slices.Concat(lead, out.ways[slices.Index(out.ways, lead[len(lead)-1])+1:])
	turned, ok := r.newTrip(ways, false, out.leaves, out.callsAt)
	if !ok || !in.turnsInto(turned) || len(turned.calls) < len(out.calls) {
		return out
	}
	turned.name = out.name
	return turned
}

// pair makes a service of a trip and its return, and takes their ways.
func (r *router) pair(out, home trip) *service {
	home = r.turn(out, home)
	if turned := r.turn(home, out); !out.turnsInto(home) || turned.turnsInto(home) {
		out = turned
	}
	r.take(out)
	r.take(home)
	if home.turnsInto(out) && !out.turnsInto(home) {
		out, home = home, out
	}
	return &service{trips: []trip{out, home}}
}

// oneWay makes a service of a trip alone, and takes its ways.
func (r *router) oneWay(t trip) *service {
	r.take(t)
	return &service{trips: []trip{t}}
}

// withReturn makes a service of a trip, with a return if there is a way for one.
func (r *router) withReturn(out trip, cost func(track.Way) float64) *service {
	for _, w := range out.ways {
		r.load[w]++ // so that the return keeps off them where it can
	}
	home, ok := r.back(out, cost)
	for _, w := range out.ways {
		r.load[w]--
	}
	if !ok {
		return r.oneWay(out)
	}
	home.name = out.name
	return r.pair(out, home)
}
