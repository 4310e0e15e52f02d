package scheduling

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"golang.org/x/image/colornames"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// longestGap is how much track a route may use that its relation leaves out.
const longestGap = 500 * track.Metre

// relation is a route relation, as far as it lies on the map.
type relation struct {
	tags   extract.Tags
	line   string                // that it and its return share
	order  map[extract.WayID]int // of its ways
	shares map[track.ID]float64  // the metres of each track that are its own
	stops  []routeStop
	trip   routing.Trip
}

// routeStop is a stop or a platform in a relation.
type routeStop struct {
	at    track.Point
	known bool // the file has it
	role  string
}

// mappedServices makes a service of each pair of route relations, or of each one that has no return.
func mappedServices(routes *routing.Router, s *mapped.Source, report *notes.List) (services []*Service) {
	var list []*relation
	variants := map[string]int{} // by line
	for _, rel := range relationsOf(routes.Rails, s) {
		pieces := rel.pieces(routes)
		if pieces == nil {
			report.Count(notes.Dropped, "route relation(s) with too little on the map to run")
		}
		list = append(list, pieces...)
		variants[rel.line] += min(1, len(pieces))
	}
	for len(list) > 0 {
		rel := list[0]
		list = list[1:]
		// Variants of a line may differ only beyond the edge.
		if slices.ContainsFunc(services, func(s *Service) bool { return s.line == rel.line && s.covers(rel.trip) }) {
			report.Count(notes.Merged, "route relation(s) with the same calls on the map as another of the line")
			continue
		}
		var s *Service
		if i := slices.IndexFunc(list, func(other *relation) bool { return rel.returnsAs(other, routes.Rails) }); i >= 0 {
			s = pair(routes, rel.trip, list[i].trip)
			list = slices.Delete(list, i, i+1)
		} else if variants[rel.line] == 1 {
			s = withReturn(routes, rel.trip, rel.cost(routes))
		} else {
			s = oneWay(routes, rel.trip)
		}
		s.mapped, s.line, s.tags = true, rel.line, rel.tags
		s.colour = cmp.Or(colourOf(rel.tags["colour"]), liveries[len(services)%len(liveries)])
		services = append(services, s)
	}
	return services
}

// covers reports whether a service has a trip with the same calls and ends as another.
func (s *Service) covers(t routing.Trip) bool {
	return slices.ContainsFunc(s.Trips, func(own routing.Trip) bool {
		return own.Enters == t.Enters && own.Leaves == t.Leaves &&
			slices.EqualFunc(own.Calls, t.Calls, func(a, b routing.Call) bool { return a.Station == b.Station })
	})
}

// relationsOf returns the routes that have some of their ways on the map.
func relationsOf(r *laid.Railway, s *mapped.Source) (list []*relation) {
	type share struct {
		on     track.ID
		metres float64
	}
	shares := map[extract.WayID][]share{}
	for id, o := range r.Origins {
		for _, p := range o.Parts {
			shares[p.Way.ID] = append(shares[p.Way.ID], share{track.ID(id), p.To - p.From})
		}
	}
	nodes := map[extract.WayID][]extract.NodeID{}
	for _, w := range s.Data.Ways {
		nodes[w.ID] = w.Nodes
	}
	masters := map[extract.RelationID]extract.Relation{}
	for _, master := range s.Data.Relations {
		for _, m := range master.Members {
			if master.Tags["type"] == "route_master" {
				masters[m.Relation] = master
			}
		}
	}

	for _, raw := range s.Data.Relations {
		if raw.Tags["type"] != "route" {
			continue
		}
		rel := &relation{tags: extract.Tags{}, order: map[extract.WayID]int{}, shares: map[track.ID]float64{}}
		master := masters[raw.ID]
		for _, key := range []string{"route", "ref", "colour", "interval", "service"} {
			rel.tags[key] = cmp.Or(raw.Tags[key], master.Tags[key])
		}
		rel.trip.Name = cmp.Or(mapped.NameOf(raw.Tags), mapped.NameOf(master.Tags))
		rel.line = rel.tags["route"] + " " + cmp.Or(rel.tags["ref"], master.Tags["name"], raw.Tags["name"])
		for i, m := range raw.Members {
			switch platform := strings.HasPrefix(m.Role, "platform"); {
			case m.Node != 0 && m.Role == "": // as in older relations, which keep no order
				if tags := s.Data.Tags[m.Node]; mapped.IsStop(tags) || mapped.IsStation(tags) {
					rel.stops = append(rel.stops, routeStop{at: s.Projection.Point(s.Data.Places[m.Node]), known: true})
				}
			case platform && m.Relation == 0 || m.Node != 0 && strings.Contains(m.Role, "stop"):
				stop := routeStop{role: m.Role}
				if points := s.PointsOf(append([]extract.NodeID{m.Node}, nodes[m.Way]...)); points != nil {
					stop.at, stop.known = mapped.MiddleOf(points), true
				}
				rel.stops = append(rel.stops, stop)
			case m.Way != 0 && rel.order[m.Way] == 0:
				rel.order[m.Way] = i + 1
				for _, share := range shares[m.Way] {
					rel.shares[share.on] += share.metres
				}
			}
		}
		if len(rel.shares) > 0 {
			list = append(list, rel)
		}
	}
	return list
}

// cost returns a price for ways that favours the relation's own.
func (rel *relation) cost(r *routing.Router) func(track.Way) float64 {
	return func(w track.Way) float64 {
		if rel.shares[r.Rails.TrackOf(w)] > 0 {
			return r.Cost(w)
		}
		return 2 * r.Cost(w)
	}
}

// pieces returns a relation for each time that the route crosses the map, with its trip.
func (rel relation) pieces(r *routing.Router) (list []*relation) {
	for rel.trace(r) {
		// The other track of a double line is no new piece.
		calledBefore := func(c routing.Call) bool {
			return slices.ContainsFunc(list, func(p *relation) bool { return p.trip.CallsAt(c.Station) })
		}
		if list != nil && len(slices.DeleteFunc(slices.Clone(rel.trip.Calls), calledBefore)) < 2 {
			break
		}
		list = append(list, new(rel))
		rel.shares = maps.Clone(rel.shares)
		for _, w := range rel.trip.Ways {
			delete(rel.shares, r.Rails.TrackOf(w))
		}
	}
	return list
}

// trace works out the relation's trip: the one that has most of its track, in
// the order of its members. It reports whether there is one.
func (rel *relation) trace(r *routing.Router) bool {
	best, name := 0.0, rel.trip.Name
	for _, start := range rel.starts(r.Rails) {
		ways, worth := rel.follow(r, start)
		t, ok := rel.tripOver(r, ways)
		if !ok {
			continue
		}
		worth *= 1 + 0.4*float64(rel.agreement(r, ways))
		if from, to := t.Extent(r.Rails); worth > best && to-from >= 4*r.Rails.WayOf(start).Scale().Shortest {
			best, rel.trip = worth, t
		}
	}
	rel.trip.Name = name
	return best > 0
}

// starts lists the relation's ways that no other of them leads to, or on a ring, its first.
func (rel *relation) starts(r *laid.Railway) (starts []track.Way) {
	own := func(w track.Way) bool { return rel.shares[r.TrackOf(w)] > 0 && r.Open(w) }
	all := slices.DeleteFunc(r.AllWays(), func(w track.Way) bool { return !own(w) })
	for _, w := range all {
		if !slices.ContainsFunc(r.Net.Next(w.Reverse()), func(behind track.Way) bool { return own(behind.Reverse()) }) {
			starts = append(starts, w)
		}
	}
	if starts != nil {
		return starts
	}
	slices.SortStableFunc(all, func(a, b track.Way) int { return cmp.Compare(rel.order[r.WayOf(a).ID], rel.order[r.WayOf(b).ID]) })
	return all[:min(2, len(all))]
}

// follow returns the route from a start that has most of the relation's track, and how much that is.
func (rel *relation) follow(r *routing.Router, start track.Way) (ways []track.Way, most float64) {
	type progress struct {
		worth float64
		gap   track.Dist
	}
	soFar := map[*track.Path]progress{}
	cost := func(p *track.Path) float64 {
		next, length := soFar[p.Before], r.Rails.WayLength(p.Way)
		share, price := rel.shares[r.Rails.TrackOf(p.Way)], length.Metres()
		if r.Wrong[p.Way] {
			share, price = 0.9*share, 1.5*price
		}
		if share > 0 {
			next = progress{next.worth + share, 0}
		} else {
			next, price = progress{next.worth - length.Metres(), next.gap + length}, 20*price
		}
		if next.gap > longestGap || !r.Rails.Open(p.Way) || p.Before != nil && p.Way == start {
			return math.Inf(1)
		}
		soFar[p] = next
		return price
	}
	var best *track.Path
	for p := range r.Rails.Net.Search([]track.Position{r.Rails.Net.Start(start)}, cost) {
		if soFar[p].worth > most {
			best, most = p, soFar[p].worth
		}
	}
	return best.Ways(), most
}

// agreement is 1 if some ways take the relation's stops, or else its ways, in
// its own order, −1 if they take them backwards, and 0 if it cannot be told.
func (rel *relation) agreement(r *routing.Router, ways []track.Way) int {
	trend := func(list []int) (sum int) {
		for i := 1; i < len(list); i++ {
			sum += cmp.Compare(list[i], list[i-1])
		}
		return cmp.Compare(sum, 0)
	}
	var stops, members []int
	calls := r.CallsOn(ways)
	for _, stop := range rel.stops {
		if i := stop.among(calls, r.Rails); i >= 0 {
			stops = append(stops, i)
		}
	}
	for _, w := range ways {
		for _, p := range laid.InOrder(w, r.Rails.Origins[r.Rails.TrackOf(w)].Parts) {
			if i := rel.order[p.Way.ID]; i > 0 {
				members = append(members, i)
			}
		}
	}
	return cmp.Or(trend(stops), trend(members))
}

// among returns the index of the call that a stop stands for, or −1.
func (stop routeStop) among(calls []routing.Call, r *laid.Railway) int {
	nearest, least := -1, math.Inf(1)
	for i, c := range calls {
		for _, p := range c.Station.Platforms {
			away := r.Middle(p.Span).Dist(stop.at) - p.Length().Metres()/2
			if stop.known && away < min(least, r.Scale(c.Track).Platform.Metres()) {
				nearest, least = i, away
			}
		}
	}
	return nearest
}

// tripOver makes the relation's trip over some ways. It calls at the relation's
// stops, or everywhere if that lists none. At each end it goes on to the edge,
// unless the relation ends there.
func (rel *relation) tripOver(r *routing.Router, ways []track.Way) (routing.Trip, bool) {
	ways = rel.reachStops(r, ways)
	var stops, platforms []int // as indexes of the calls
	calls := r.CallsOn(ways)
	for _, stop := range rel.stops {
		if strings.HasPrefix(stop.role, "platform") {
			platforms = append(platforms, stop.among(calls, r.Rails))
		} else if stop.role != "" {
			stops = append(stops, stop.among(calls, r.Rails))
		}
	}
	if stops == nil {
		stops = platforms
	}

	// A stop off the map shows that the line goes on, even from an end that looks like a terminus.
	sure, starts, ends := routing.Edge, false, false
	if last := len(stops) - 1; last > 0 && (stops[0] != stops[last] || stops[0] < 0) {
		sure = routing.MaybeEdge
		starts = stops[0] >= 0 && !slices.ContainsFunc(stops, func(i int) bool { return 0 <= i && i < stops[0] })
		ends = stops[last] >= 0 && stops[last] == slices.Max(stops)
	}
	// A short piece may be all that is on the map of a line that goes the other way.
	reach := min(r.Rails.LengthOf(ways)/2, r.Rails.WayOf(ways[0]).Scale().Stops)
	exits, entries := r.EdgeWays(sure)
	var enters, leaves bool
	if !ends {
		ways, leaves = r.Lengthen(ways, exits, reach)
	}
	if !starts {
		ways, enters = r.LeadInto(ways, entries, reach)
	}

	calls, listed := r.CallsOn(ways), map[*stopping.Station]bool{}
	for _, stop := range rel.stops {
		if i := stop.among(calls, r.Rails); i >= 0 {
			listed[calls[i].Station] = true
		}
	}
	return r.NewTrip(ways, enters, leaves, func(st *stopping.Station) bool { return listed[st] || len(rel.stops) == 0 })
}

// reachStops carries some ways on to a platform of any of the relation's
// stations that they stop just short of.
func (rel *relation) reachStops(r *routing.Router, ways []track.Way) []track.Way {
	scale, calls := r.Rails.WayOf(ways[0]).Scale(), r.CallsOn(ways)
	for _, stop := range rel.stops {
		if !stop.known || stop.among(calls, r.Rails) >= 0 {
			continue
		}
		var platforms []laid.Terminal
		for _, near := range r.Rails.Net.Near(stop.at, scale.Platform.Metres()) {
			for _, p := range r.ByTrack[near.Track] {
				if stop.among([]routing.Call{{Platform: p}}, r.Rails) == 0 {
					platforms = append(platforms, r.WaysOver(p)...)
				}
			}
		}
		longer, ok := r.Lengthen(ways, platforms, scale.Stops/2)
		if !ok {
			longer, _ = r.LeadInto(ways, platforms, scale.Stops/2)
		}
		ways, calls = longer, r.CallsOn(longer)
	}
	return ways
}

// returnsAs reports whether another relation is this one's line in the other direction.
func (rel *relation) returnsAs(other *relation, r *laid.Railway) bool {
	start, end := rel.trip.Ends(r)
	from, to := other.trip.Ends(r)
	return rel.line == other.line && from.Dist(end)+to.Dist(start) < (from.Dist(start)+to.Dist(end))/2
}

var hexColour = regexp.MustCompile(`^#?([0-9a-f]{3}|[0-9a-f]{6})$`)

// colourOf reads a colour as a web page would. It gives "" for anything else.
func colourOf(value string) plan.Colour {
	value = strings.ToLower(strings.TrimSpace(value))
	if c, ok := colornames.Map[value]; ok {
		return plan.Colour(fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B))
	}
	hex := strings.TrimPrefix(hexColour.FindString(value), "#")
	switch len(hex) {
	case 3:
		return plan.Colour([]byte{'#', hex[0], hex[0], hex[1], hex[1], hex[2], hex[2]})
	case 6:
		return plan.Colour("#" + hex)
	}
	return ""
}

// intervalOf reads the time between trains, as minutes, hh:mm or hh:mm:ss. It gives 0 for anything else.
func intervalOf(value string) time.Duration {
	parts := strings.Split(value, ":")
	if len(parts) == 1 {
		return time.Duration(mapped.Number(value, 1, 1440)) * time.Minute
	}
	return time.Duration(60*mapped.Number(parts[0], 0, 24)+mapped.Number(parts[1], 0, 59)) * time.Minute
}
