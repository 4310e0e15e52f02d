package osm

import (
	"cmp"
	"fmt"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

const (
	mostServices = 80
	mostTrains   = 8    // of one service, at the start
	mostSeeds    = 1000 // that are tried, to bound the work on a huge network
	mostSharing  = 3    // services over one track
)

var liveries = []plan.Colour{"#d9382b", "#1f6fd0", "#1e9e5a", "#f08c1a", "#8a4bc2", "#0fa3b1", "#d6408b", "#c9a400"}

// intercity has the cars of the built-in EMU, for which the fouling zones were found.
var intercity = plan.Stock{ID: "intercity", Like: "express", Cars: 6, CarLength: 20, Width: 2.9}

// prefixes start the ids of trains, by their stock.
var prefixes = map[string]string{"tram": "T", "railcar": "R", "emu": "S", intercity.ID: "IC"}

// timetable books the sample services.
type timetable struct {
	*router
	services int
	trains   []plan.Train
}

// bookServices covers the network with services. Each starts from a seed, a
// track that has no trains yet, and runs as far as it can both ways.
func bookServices(routes *router, report *Report) (stock []plan.Stock, trains []plan.Train) {
	t, r := &timetable{router: routes}, routes.rails
	tried := 0
	for _, id := range t.seeds() {
		seed := r.wayOn(id, cmp.Or(r.Net.Tracks[id].Only, track.Forward))
		if t.wrong[seed] {
			seed = seed.Reverse()
		}
		if t.used(seed) || r.origins[id].way.service != "" && !t.hasStation(id) && t.services > 0 {
			continue
		}
		tried++
		if tried > mostSeeds || t.services == mostServices {
			break
		}
		if t.book(t.through(seed)) {
			report.count(invented, "sample service(s)")
		}
	}
	if slices.ContainsFunc(t.trains, func(train plan.Train) bool { return train.Stock == intercity.ID }) {
		stock = append(stock, intercity)
	}
	return stock, t.trains
}

func (t *timetable) hasStation(id track.ID) bool {
	return slices.ContainsFunc(t.byTrack[id], (*platform).real)
}

// seeds lists the tracks that have somewhere to stop: those of the largest
// stations first, then running lines, the longest first.
func (t *timetable) seeds() (seeds []track.ID) {
	rank := make([]track.Dist, len(t.byTrack))
	for i, list := range t.byTrack {
		if len(list) == 0 {
			continue
		}
		seeds, rank[i] = append(seeds, track.ID(i)), t.rails.Net.Tracks[i].Length
		if t.rails.origins[i].way.service == "" {
			rank[i] += mostTrack * track.Metre
		}
		for _, p := range list {
			if p.real() {
				rank[i] = max(rank[i], track.Dist(1+len(p.station.platforms))*mostTrack*track.Metre)
			}
		}
	}
	slices.SortStableFunc(seeds, func(a, b track.ID) int { return cmp.Compare(rank[b], rank[a]) })
	return seeds
}

// book runs a service over a route, if it is worth having: a shuttle where
// trains can get back, and otherwise a stream of trains that leave the map.
func (t *timetable) book(route []track.Way) bool {
	sites := t.trim(t.sites(route))
	first, last := sites[0], sites[len(sites)-1]
	route = route[first.leg : last.leg+1]
	fresh := t.lengthWhere(route, func(w track.Way) bool { return !t.used(w) })
	if !t.worthwhile(route, sites, fresh) {
		return false
	}

	t.services++
	calls := t.choose(sites, true)
	t.take(route)
	back := t.back(route)
	if back == nil {
		t.stream(route, calls)
		return true
	}
	t.take(back)
	sites = t.sites(back)
	at := func(end call) int {
		return slices.IndexFunc(sites, func(c call) bool { return c.platform == end.platform })
	}
	home := t.choose(sites[at(last):at(first)+1], false)
	t.shuttle(route, calls, home[1:len(home)-1], fresh)
	return true
}

// worthwhile reports whether a route brings trains to enough new line, or to a
// new platform, without crowding any track.
func (t *timetable) worthwhile(route []track.Way, sites []call, fresh track.Dist) bool {
	first, last := sites[0], sites[len(sites)-1]
	if last.along-first.along < 3*t.rails.scale(first.Track).platform/2 {
		return false
	}
	for _, w := range route {
		if t.load[w]+t.load[w.Reverse()] >= mostSharing+min(t.load[w], t.load[w.Reverse()]) {
			return false
		}
	}
	return fresh > t.length(route)/2 || fresh > max(t.length(route)/8, t.rails.scale(first.Track).stops/2) ||
		fresh > t.length(route)/20 && slices.ContainsFunc(sites, func(c call) bool { return c.real() && !c.served })
}

// shuttle spreads trains round a cycle of calls: as many as there are places to
// cross, and room for on the line that it is the first to use.
func (t *timetable) shuttle(route []track.Way, out, home []call, fresh track.Dist) {
	crossings := 0
	for _, c := range home {
		if !slices.ContainsFunc(out, func(d call) bool { return d.platform == c.platform }) {
			crossings++
		}
	}
	out[0].facing, out[0].reverse, out[len(out)-1].reverse = -out[0].facing, true, true
	cycle := slices.Concat(out, home)
	trains := min(1+crossings, 1+int(fresh/t.rails.scale(cycle[0].Track).stops/3), mostTrains)
	for n := range trains {
		from := n * len(cycle) / trains
		train := t.train(route, cycle, slices.Concat(cycle[from:], cycle[:from]))
		train.ID, train.Then = fmt.Sprintf("%s%c", train.ID, 'a'+n), "repeat"
		t.trains = append(t.trains, train)
	}
}

// stream sends trains one way at an interval, which is longer if they must
// share a single line. A few more start part way along, so that the map is
// busy from its first minute.
func (t *timetable) stream(route []track.Way, calls []call) {
	const start, minute = 8 * 60 * 60, 60
	single := t.lengthWhere(route, func(w track.Way) bool { return t.rails.open(w.Reverse()) && !t.wrong[w] && !t.wrong[w.Reverse()] })
	minutes := 6 + 2*int(single/(2*track.Kilometre))
	train := t.train(route, calls, calls)
	train.Enter, train.Every = new(plan.Clock(start+t.services%4*minute)), plan.Seconds(minutes*minute)
	t.trains = append(t.trains, train)

	early := min(1+int(t.length(route)/track.Kilometre)/minutes, len(calls)-2, mostTrains)
	for n := range early {
		train := t.train(route, calls, calls[(n+1)*(len(calls)-1)/(early+1):])
		train.ID, train.Then = fmt.Sprintf("%s%c", train.ID, 'a'+n), "leave"
		t.trains = append(t.trains, train)
	}
}

// train makes a train of the newest service, with stock that suits all its calls.
func (t *timetable) train(route []track.Way, all, calls []call) plan.Train {
	stock := t.stockFor(route, all)
	train := plan.Train{
		ID:     fmt.Sprint(prefixes[stock], t.services),
		Stock:  stock,
		Livery: liveries[(t.services-1)%len(liveries)],
		Facing: cmp.Or(facingWord(calls[0].facing), "forward"),
	}
	for _, c := range calls {
		c.served = true
		train.Stops = append(train.Stops, plan.Stop{Station: t.idOf(c.station), Platform: c.label(), Reverse: c.reverse})
	}
	return train
}

func (t *timetable) stockFor(route []track.Way, calls []call) string {
	shortest := slices.MinFunc(calls, func(a, b call) int { return cmp.Compare(a.Length(), b.Length()) }).Length()
	diesel, fastest := false, 0.0
	for _, w := range route {
		way := t.rails.origins[t.rails.trackOf(w)].way
		diesel, fastest = diesel || way.diesel, max(fastest, way.lineSpeed())
	}
	switch {
	case slices.ContainsFunc(calls, func(c call) bool { return t.rails.scale(c.Track) == lightScale }):
		return "tram"
	case shortest < 85*track.Metre || diesel || !slices.ContainsFunc(calls, call.real) && fastest < 100:
		return "railcar"
	case shortest >= 125*track.Metre && (fastest > 120 || fastest >= 100 && t.services%2 == 0):
		return intercity.ID
	}
	return "emu"
}
