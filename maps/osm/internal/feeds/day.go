package feeds

import (
	"maps"
	"slices"
	"strings"

	"railsim/internal/gtfs"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/routing"
	"railsim/maps/osm/internal/scheduling"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// fittedDay is a feed's day on an imported map, and how its trains will run.
type fittedDay struct {
	tripFinder
	day      *gtfs.Result
	patterns map[string]*pattern           // by patternKey
	stock    map[string]scheduling.Consist // by route, so that a train can work its return
}

// pattern is how the trains run that have one route and the same stations.
type pattern struct {
	routing.Trip
	in, out *routing.Trip // from the edge and to it, if the map has room for them
}

func patternKey(route gtfs.Route, stations []string) string {
	return route.ID + "\n" + strings.Join(stations, "\n")
}

// bookDay books a feed on trial, to learn which platforms its trains will use,
// and then again with stock that fits those.
func bookDay(feed *gtfs.Feed, l *plan.Layout) (*fittedDay, error) {
	f, err := tryDay(feed, l)
	if spares := sparePlatforms(stopping.ReadBack(l)); spares != nil {
		l, f, err = trySpares(feed, l, f, spares)
	}
	if err != nil {
		return nil, err
	}
	for {
		if err := f.bookWithStock(feed, l); err != nil {
			return nil, err
		}
		// The compiler warns of a train that is too long for a loop on its way.
		shorter := map[string]scheduling.Consist{}
		for id := range laid.FaultyTrains(f.day.Layout.Warnings) {
			route := f.day.Sources[id].Route.ID
			if stock := f.stock[route]; stock.Cars > scheduling.FewestCars {
				shorter[route] = stock.Shorter()
			}
		}
		if len(shorter) == 0 {
			return f, nil
		}
		maps.Copy(f.stock, shorter)
	}
}

func (f *fittedDay) bookWithStock(feed *gtfs.Feed, l *plan.Layout) error {
	stocked := *l.Plan
	stocked.Stock = slices.Clone(stocked.Stock)
	for _, route := range slices.Sorted(maps.Keys(f.stock)) {
		f.stock[route].AddTo(&stocked)
	}
	l, err := laid.Compile(l, &stocked)
	if err != nil {
		return err
	}
	f.day, err = feed.Book(l, gtfs.Options{Stock: func(route gtfs.Route, _ []string) string {
		if stock, ok := f.stock[route.ID]; ok {
			return stock.ID()
		}
		return ""
	}})
	return err
}

// tryDay books a feed with stock of the right width, and finds its patterns.
func tryDay(feed *gtfs.Feed, l *plan.Layout) (*fittedDay, error) {
	// Cars that are too wide for a tramway would make its two tracks foul.
	tramStops := map[string]bool{}
	for _, st := range l.Stations {
		tramStops[st.ID] = !slices.ContainsFunc(st.Platforms, func(p plan.PlacedPlatform) bool { return l.Net.Tracks[p.Track].Clearance != mapped.LightClearance })
	}
	kindFor := func(route gtfs.Route, stations []string) train.Kind {
		if slices.ContainsFunc(stations, func(id string) bool { return tramStops[id] }) {
			return train.Tram
		}
		return route.Kind
	}
	day, err := feed.Book(l, gtfs.Options{Stock: func(route gtfs.Route, stations []string) string {
		if kindFor(route, stations) == train.Tram {
			return string(train.Tram)
		}
		return string(train.EMU)
	}})
	if err != nil {
		return nil, err
	}
	f := newFittedDay(day)
	for _, t := range day.Layout.Plan.Trains {
		source, added := day.Sources[t.ID]
		if key := patternKey(source.Route, stationsOn(t)); added && f.patterns[key] == nil {
			f.patterns[key] = f.newPattern(t.Stops, source, kindFor(source.Route, stationsOn(t)))
		}
	}
	return f, nil
}

// trySpares adds to a map those of some spare platforms that let a trip make a
// call that it could not without, and tries the day on that.
func trySpares(feed *gtfs.Feed, l *plan.Layout, without *fittedDay, spares []spare) (*plan.Layout, *fittedDay, error) {
	try := func() (*plan.Layout, *fittedDay, error) {
		more, err := laid.Compile(l, withSpares(l, spares))
		if err != nil {
			return nil, nil, err
		}
		f, err := tryDay(feed, more)
		return more, f, err
	}
	_, with, err := try()
	if err != nil {
		return nil, nil, err
	}
	needed := map[track.Span]bool{}
	for key, p := range with.patterns {
		for _, c := range p.Calls {
			needed[c.Span] = needed[c.Span] || without == nil || without.patterns[key] == nil
		}
	}
	spares = slices.DeleteFunc(spares, func(s spare) bool { return !needed[s.Span] })
	if len(spares) == 0 && without != nil {
		return l, without, nil
	}
	return try()
}

func newFittedDay(day *gtfs.Result) *fittedDay {
	all := stopping.ReadBack(day.Layout)
	f := &fittedDay{day: day, patterns: map[string]*pattern{}, stock: map[string]scheduling.Consist{}}
	f.tripFinder = tripFinder{routing.NewRouter(all, make([]routing.Ending, 2*len(day.Layout.Net.Edges))), map[string]*stopping.Station{}}
	for _, st := range all.List {
		f.byID[st.ID] = st
	}
	return f
}

func stationsOn(t plan.Train) (ids []string) {
	for _, stop := range t.Stops {
		ids = append(ids, stop.Station)
	}
	return ids
}

// newPattern finds how trains will make some stops, and fits their route's stock to that.
func (f *fittedDay) newPattern(stops []plan.Stop, source gtfs.Source, kind train.Kind) *pattern {
	stock, known := f.stock[source.Route.ID]
	if !known || kind == train.Tram && stock.Kind != kind {
		stock = scheduling.UsualConsist(kind)
		stock.Metro = kind == train.EMU && (source.Route.Type == 1 || source.Route.Type/100 == 4)
	}
	t, ok := f.find(stops, source.Before, source.After)
	f.stock[source.Route.ID] = stock.Fit(t)
	p := &pattern{Trip: t}
	if !ok {
		return p
	}
	f.Take(t)
	if in, ok := f.edgeTrip(t.First(), source.Before, true, stock.Fit(t).Length()); ok {
		f.Take(in)
		p.in = &in
	}
	if out, ok := f.edgeTrip(t.Last(), source.After, false, stock.Length()); ok {
		f.Take(out)
		p.out = &out
	}
	return p
}
