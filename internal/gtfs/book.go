package gtfs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"railsim/internal/booking"
	"railsim/internal/phrase"
	"railsim/sim/plan"
	"railsim/track"
)

// Options change how a feed is booked. The zero value serves.
type Options struct {
	// Stock, if set, names the stock for a train of a route that calls at some
	// stations. If it returns "", the choice is made as usual.
	Stock func(route Route, stations []string) string
}

// Result is a map with a feed's trains.
type Result struct {
	Layout  *plan.Layout
	Summary *Summary
	Sources map[string]Source // by the id of each train that was added
}

// Source tells of the trip that a train was made from.
type Source struct {
	Route            Route
	CutStart, CutEnd bool         // the trip comes from beyond the map, or goes on beyond it
	Before, After    *track.Point // where its next stop beyond is, if the map has an origin
}

// Book adds the day's trains to a map, and compiles it. Trips that cannot run
// there are left out, and the summary tells of them. It fails if none is left.
func (f *Feed) Book(l *plan.Layout, o Options) (*Result, error) {
	summary := f.summary
	b := &booker{layout: l, options: o, stops: f.stops, matcher: newMatcher(f, l), summary: &summary}
	b.lines = b.matcher.linesOf(f.trips)
	calls := 0
	for _, t := range f.trips {
		for _, e := range b.entriesOf(t) {
			b.entries, calls = append(b.entries, e), calls+len(e.Stops)
		}
		if calls > booking.MaxCalls {
			return nil, phrase.Errorf("the day has too many calls on this map: the limit is %d; take a smaller area", booking.MaxCalls)
		}
	}
	slices.SortStableFunc(b.entries, func(x, y *entry) int { return cmp.Compare(x.leaves(), y.leaves()) })
	b.makeIDsUnique()
	b.linkBlocks()
	booked, err := b.compile()
	if err == nil && b.shortenDwells(booked) {
		booked, err = b.compile()
	}
	if err != nil {
		return nil, err
	}
	b.summarise(booked)
	result := &Result{Layout: booked, Summary: &summary, Sources: map[string]Source{}}
	for _, e := range b.entries {
		result.Sources[e.ID] = Source{
			Route: *e.trip.route, CutStart: e.cutStart, CutEnd: e.cutEnd,
			Before: b.placeOf(e.trip, e.part[0].index-1), After: b.placeOf(e.trip, e.part[len(e.part)-1].index+1),
		}
	}
	return result, nil
}

// placeOf returns where a trip's call is on the map, or nil if that is not known.
func (b *booker) placeOf(t *trip, i int) *track.Point {
	if i < 0 || i >= len(t.times) || b.matcher.origin == nil || !b.stops[t.times[i].stop].located {
		return nil
	}
	s := &b.stops[t.times[i].stop]
	return new(b.matcher.origin.Point(s.lat, s.lon))
}

type booker struct {
	layout  *plan.Layout
	options Options
	stops   []stop
	matcher *matcher
	lines   lines
	entries []*entry
	summary *Summary
}

// An entry is a train for the map: one part of a trip, in one window if it has any.
type entry struct {
	plan.Train
	trip             *trip
	part             []call
	runs             int
	cutStart, cutEnd bool
}

func (e *entry) leaves() plan.Clock  { return *e.Stops[0].Depart }
func (e *entry) arrives() plan.Clock { return *e.Stops[len(e.Stops)-1].Arrive }

func (b *booker) entriesOf(t *trip) (entries []*entry) {
	if t.fault != "" {
		b.summary.refuse(t.id, t.fault)
		return nil
	}
	parts := b.lines.ownParts(t.route, b.matcher.parts(t.times))
	if len(parts) == 0 {
		b.summary.OffMap++
	}
	for n, part := range parts {
		e := entry{trip: t, part: part, runs: 1, cutStart: part[0].index > 0, cutEnd: part[len(part)-1].index < len(t.times)-1}
		e.Train = plan.Train{ID: t.id, Name: plan.Text{En: t.name()}, Stock: b.stock(t.route, part), Livery: t.route.Colour}
		if n > 0 {
			e.ID += fmt.Sprintf(" part %d", n+1)
		}
		if len(t.windows) == 0 {
			entries = append(entries, b.once(e, 0))
		}
		for _, w := range t.windows {
			entries = append(entries, b.inWindow(e, w))
		}
	}
	return entries
}

// once makes a single train of an entry, so much later than its trip's times. With
// no number to tell it from the rest of its route, it is named as a pattern's run is.
func (b *booker) once(e entry, shift seconds) *entry {
	e.Stops, e.Then = b.stopsOf(e.trip, e.part, shift), "leave"
	if at := e.leaves(); e.trip.number == "" && e.Name.En != "" {
		e.Name.En += fmt.Sprintf(" %02d:%02d", at/3600%24, at/60%60)
	}
	return &e
}

// inWindow makes a pattern of an entry.
func (b *booker) inWindow(e entry, w window) *entry {
	if len(e.trip.windows) > 1 {
		e.ID += fmt.Sprintf(" %02d%02d", w.start/3600, w.start/60%60)
	}
	shift := w.start - e.trip.times[0].depart
	if w.runs() == 1 {
		return b.once(e, shift)
	}
	e.Stops, e.runs = b.stopsOf(e.trip, e.part, shift), w.runs()
	e.Every, e.Until = plan.Seconds(w.headway), new(e.leaves()+plan.Clock(e.runs-1)*plan.Clock(w.headway))
	return &e
}

// name returns what riders call a trip: its route, and its number if it has one.
func (t *trip) name() string {
	route := cmp.Or(t.route.ShortName, t.route.LongName)
	if strings.Contains(t.number, route) {
		return t.number
	}
	return strings.TrimSpace(route + " " + t.number)
}

// stock prefers the map's own stock: one that is named after the route, or else
// the first of the route's kind.
func (b *booker) stock(r *Route, part []call) string {
	if b.options.Stock != nil {
		var stations []string
		for _, c := range part {
			stations = append(stations, b.layout.Stations[c.station].ID)
		}
		if id := b.options.Stock(*r, stations); id != "" {
			return id
		}
	}
	own := b.layout.Plan.Stock
	for _, s := range own {
		if slices.ContainsFunc([]string{r.ID, r.ShortName, r.LongName}, func(name string) bool { return strings.EqualFold(name, s.ID) }) {
			return s.ID
		}
	}
	for _, s := range own {
		if s.ID == string(r.Kind) || s.Like == string(r.Kind) {
			return s.ID
		}
	}
	return string(r.Kind)
}

// makeIDsUnique renames an entry whose id is taken by another, or by a pattern's run.
func (b *booker) makeIDsUnique() {
	taken, patterns := map[string]bool{}, map[string]bool{}
	for _, e := range b.entries {
		patterns[e.ID] = patterns[e.ID] || e.runs > 1
	}
	isRun := func(id string) bool {
		pattern, ok := strings.CutSuffix(strings.TrimRight(id, "0123456789"), "-")
		return ok && patterns[pattern]
	}
	for _, e := range b.entries {
		for taken[e.ID] || isRun(e.ID) {
			e.ID += "'"
		}
		taken[e.ID] = true
	}
}

// longestLayover is how long a train may stand between two trips of its block.
// With longer to wait, it is taken to go to a depot.
const longestLayover = 3600

// linkBlocks has each trip form the next of its block, if that starts where it ends.
func (b *booker) linkBlocks() {
	latest := map[string]*entry{}
	for _, e := range b.entries {
		if e.trip.block == "" || len(e.trip.windows) > 0 {
			continue
		}
		before := latest[e.trip.block]
		latest[e.trip.block] = e
		if before == nil || before.cutEnd || e.cutStart {
			continue
		}
		layover := e.leaves() - before.arrives()
		if before.Stock == e.Stock && 0 <= layover && layover <= longestLayover && b.canTurn(before, e) {
			before.Forms, before.Then = plan.IDs{e.ID}, ""
			e.Stops[0].Dwell = dwellWithin(seconds(layover))
		} else {
			b.summary.Unlinked++
		}
	}
}

// canTurn reports whether there is a platform at which one entry can end, and another start.
func (b *booker) canTurn(in, out *entry) bool {
	n, platforms := len(in.part), b.matcher.platforms
	return in.part[n-1].station == out.part[0].station && slices.ContainsFunc(platforms.byStation[out.part[0].station], func(p *platform) bool {
		_, arrives := platforms.run(in.part[n-2].platform, p)
		_, leaves := platforms.run(p, out.part[1].platform)
		return arrives && leaves && cmp.Or(in.Stops[n-1].Platform, p.ID) == p.ID && cmp.Or(out.Stops[0].Platform, p.ID) == p.ID
	})
}

// compile takes out what the compiler refuses, until it accepts the rest.
func (b *booker) compile() (*plan.Layout, error) {
	for len(b.entries) > 0 {
		trains := make([]plan.Train, len(b.entries))
		for i, e := range b.entries {
			trains[i] = e.Train
		}
		booked, problems := b.layout.Recompile(booking.Add(b.layout, trains))
		if booked != nil {
			return booked, nil
		}
		problems = slices.DeleteFunc(problems, func(p plan.Problem) bool { return p.Warning })
		if !b.withdraw(problems) {
			return nil, phrase.Errorf("the map cannot take the feed's trains: %s", problems[0].Message)
		}
	}
	return nil, b.nothingFits()
}

// withdraw unlinks or removes each entry that has an error, and reports whether any has.
func (b *booker) withdraw(errs []plan.Problem) (changed bool) {
	faults := map[string]plan.Problem{}
	for _, p := range slices.Backward(errs) {
		if len(p.Path) > 1 && p.Path[0] == "trains" {
			faults[p.Path[1]] = p
		}
	}
	removed := map[string]bool{}
	for _, e := range b.entries {
		if p, ok := faults[e.ID]; ok && !slices.Contains(p.Path[2:], "forms") {
			removed[e.ID] = true
			b.summary.refuse(e.trip.id, p.Message)
		}
	}
	b.entries = slices.DeleteFunc(b.entries, func(e *entry) bool { return removed[e.ID] })
	changed = len(removed) > 0
	for _, e := range b.entries {
		if _, faulty := faults[e.ID]; e.Forms != nil && (faulty || removed[e.Forms[0]]) {
			e.Forms, e.Then, changed = nil, "leave", true
			b.summary.Unlinked++
		}
	}
	return changed
}

func (b *booker) nothingFits() error {
	if refused := b.summary.Refused; len(refused) > 0 {
		return phrase.Errorf("no trip can run on the map; for one, %s", refused[0])
	}
	how := phrase.New("by name, since the map has no origin")
	if b.matcher.origin != nil {
		how = phrase.New("by place, from the map's origin")
	}
	if missing := b.missingStops(); len(missing) > 0 {
		how = phrase.New("%v, and it has none for %s", how, booking.SomeOf(missing))
	}
	return phrase.Errorf("no trip calls at two stations that the map joins; stops are matched %v", how)
}
