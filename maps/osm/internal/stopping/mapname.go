package stopping

import (
	"cmp"
	"slices"
	"strings"

	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/sets"
	"railsim/sim/plan"
)

// MapName names a map after the first of these that the data has: a city or
// town by the railway, the city of its stations' addresses or names, a village
// by it, a station with several platforms, the longest line, or any station.
func MapName(s *Stations, m *mapped.Markers) plan.Text {
	var largest Station
	cities := sets.Tally[string]{}
	for _, st := range s.List {
		if len(st.Platforms) > len(largest.Platforms) {
			largest = *st
		}
	}
	for _, v := range slices.Concat(m.Stations, m.Stops) {
		if city := mapped.Tidy(v.Tags["addr:city"]); city != "" && mapped.Readable(city) {
			cities[city]++
		}
	}
	var junction plan.Text
	if len(largest.Platforms) > 1 {
		junction = mapped.NameOf(largest.tags)
	}
	return cmp.Or(
		largestPlace(m, s.Rails, "city", "town"),
		plan.Text{En: cmp.Or(cities.Most(), s.sharedPrefix(mapped.NameOf(largest.tags).En))},
		largestPlace(m, s.Rails, "village"),
		junction,
		s.Rails.LineName(s.Rails.AllWays()),
		mapped.NameOf(largest.tags),
	)
}

// sharedPrefix returns the first word of a name if it starts the names of
// three stations, as the city does in Köln Hbf, Köln Süd and Köln-Nippes.
func (s *Stations) sharedPrefix(name string) string {
	firstWord := func(name string) string {
		word, _, _ := strings.Cut(strings.ReplaceAll(name, "-", " "), " ")
		return word
	}
	word, count := firstWord(name), 0
	for _, st := range s.List {
		if firstWord(mapped.NameOf(st.tags).En) == word {
			count++
		}
	}
	if count < 3 || len([]rune(word)) < 4 { // not San, Bad or St.
		return ""
	}
	return word
}

// largestPlace returns the name of the most populous place by the railway, of
// the first of some kinds that has one.
func largestPlace(m *mapped.Markers, r *laid.Railway, kinds ...string) (name plan.Text) {
	for _, kind := range kinds {
		most := -1.0
		for _, v := range m.Places {
			if people := mapped.Number(v.Tags["population"], 0, 1e8); v.Tags["place"] == kind && people > most {
				if _, away := r.Net.Nearest(v.At); away < mapped.PlaceReach[kind]/2 {
					name, most = mapped.NameOf(v.Tags), people
				}
			}
		}
		if most >= 0 {
			break
		}
	}
	return name
}
