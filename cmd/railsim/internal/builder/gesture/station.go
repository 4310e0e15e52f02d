package gesture

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// AddPlatform places a platform at an anchor. Over an old one it moves that; near
// a station it joins it; and elsewhere it opens a station, named for its town.
// On a map with relief, it levels the track there if it can.
func AddPlatform(s Site, a Anchor, length plan.Metres) (patch plan.Patch, err error) {
	const sameStation = 60 // metres between the middles of its platforms, beyond half of the longer
	from, ok := fitPlatform(s, a.On, length)
	if !ok {
		return patch, NoRoom
	}
	p := plan.Platform{Track: s.Net.Tracks[a.On.Track].Name, From: from, To: from + length}
	span := track.Span{Track: a.On.Track, From: p.From.Dist(), To: p.To.Dist()}
	middle := s.Middle(span)
	near := -1
	for i, station := range s.listedStations() {
		for j, old := range station.Platforms {
			if old.Overlaps(span) {
				moved := s.Plan.Stations[i]
				moved.Platforms = slices.Clone(moved.Platforms)
				moved.Platforms[j].From, moved.Platforms[j].To = p.From, p.To
				patch.Stations.Put(moved)
				return levelPlatform(s, patch, span), nil
			}
			if s.Middle(old.Span).Dist(middle) < sameStation+max(old.Length(), span.Length()).Metres()/2 {
				near = i
			}
		}
	}
	if near >= 0 {
		patch.Stations.Put(withPlatform(s.Plan.Stations[near], p))
	} else {
		patch.Stations.Put(withPlatform(newStation(s, middle), p))
	}
	return levelPlatform(s, patch, span), nil
}

// listedStations returns the plan's own stations, without the sidings that its stops name.
func (s Site) listedStations() []plan.PlacedStation { return s.Stations[:len(s.Plan.Stations)] }

// withPlatform returns the station with one more platform, which it numbers.
func withPlatform(station plan.Station, p plan.Platform) plan.Station {
	p.ID = unused("", func(id string) bool {
		return slices.ContainsFunc(station.Platforms, func(old plan.Platform) bool { return old.ID == id })
	})
	station.Platforms = append(slices.Clone(station.Platforms), p)
	return station
}

func middleOf(s track.Span) track.Position {
	return track.Position{Track: s.Track, At: (s.From + s.To) / 2, Facing: track.Forward}
}

// newStation names a station for the nearest town. A town's second station is
// also named for the quarter that it is in, and one in open country is a halt.
func newStation(s Site, at track.Point) plan.Station {
	const outskirts = 1000
	taken := func(id string) bool { return s.StationIndex(id) >= 0 }
	var town *plan.Town
	nearest := float64(outskirts)
	for i, t := range s.Plan.Towns {
		if d := t.At.Point().Dist(at) - float64(t.Spread()); d < nearest {
			town, nearest = &s.Plan.Towns[i], d
		}
	}
	if town != nil {
		if !taken(town.ID) {
			return plan.Station{ID: town.ID, Name: town.Name}
		}
		name := cmp.Or(town.Name, plan.Text{En: town.ID})
		quarter := [...][3]string{{"west", "West", "西"}, {"south", "South", "南"}, {"east", "East", "東"}, {"north", "North", "北"}}[int(at.Sub(town.At.Point()).Angle()/(math.Pi/2)+2.5)%4]
		if id := town.ID + "-" + quarter[0]; !taken(id) {
			return plan.Station{ID: id, Name: plan.Text{En: name.In("en") + " " + quarter[1], Ja: quarter[2] + name.In("ja")}}
		}
	}
	id := unused("halt-", taken)
	number := id[len("halt-"):]
	return plan.Station{ID: id, Name: plan.Text{En: "Halt " + number, Ja: fmt.Sprintf("第%s停留所", number)}}
}

// RenameStation gives a station one name in every language.
func RenameStation(s Site, station int, name string) (patch plan.Patch) {
	renamed := s.Plan.Stations[station]
	renamed.Name = plan.Text{En: name}
	patch.Stations.Put(renamed)
	return patch
}

// fitPlatform returns where a stretch of some length starts, as nearly centred on p as
// the ends of its track and the fouling zones on it allow.
func fitPlatform(s Site, p track.Position, length plan.Metres) (from plan.Metres, ok bool) {
	const margin, furthest = 5, 200
	want := roundTo(plan.Metres(p.At.Metres())-length/2, 5)
	end := s.Net.Tracks[p.Track].Length
	best, clear := plan.Metres(math.Inf(1)), track.Dist(0)
	for _, zone := range append(slices.Clone(s.FoulingZones(p.Track)), track.Span{From: end, To: end}) {
		first := plan.Metres(math.Ceil(clear.Metres()/margin)*margin + margin)
		last := plan.Metres(math.Floor(zone.From.Metres()/margin)*margin-margin) - length
		if at := min(max(want, first), last); first <= last && math.Abs(float64(at-want)) < math.Abs(float64(best-want)) {
			best = at
		}
		clear = zone.To
	}
	return best, math.Abs(float64(best-want)) <= furthest+float64(length)/2
}
