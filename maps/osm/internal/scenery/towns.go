package scenery

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
	"railsim/track"
)

const (
	mostTowns  = 200        // keeps the passengers cheap to simulate
	mostPeople = 50_000_000 // in a town, as a map allows
	widestTown = 1500       // metres; the survey shows no more of a city than that
)

// usualPopulation gives the kinds of place that become towns.
var usualPopulation = map[string]int{
	"city": 100_000, "town": 10_000, "borough": 20_000, "suburb": 8000, "quarter": 3000,
	"neighbourhood": 1000, "village": 800, "hamlet": 80,
}

// Towns returns the largest places that have a name, as towns.
func (s *Survey) Towns(nameOf func(extract.Tags) plan.Text) (towns []plan.Town) {
	for _, p := range s.Places {
		t := plan.Town{Name: nameOf(p.Tags), At: wholeXY(p.At), Population: populationOf(p.Tags)}
		if t.Name.En != "" {
			towns = append(towns, t)
		}
	}
	slices.SortStableFunc(towns, func(a, b plan.Town) int { return cmp.Compare(b.Population, a.Population) })
	towns = withoutBlocks(towns)
	for i := range towns {
		if towns[i].Spread() > widestTown {
			towns[i].Radius = widestTown
		}
	}
	return named(towns)
}

// withoutBlocks adds the people of each town that is very near a larger one to that
// one. Some cities name every block. The largest town must come first.
func withoutBlocks(towns []plan.Town) (kept []plan.Town) {
	const near = 300 // metres
	for _, t := range towns {
		i := slices.IndexFunc(kept, func(k plan.Town) bool { return k.At.Point().Dist(t.At.Point()) < near })
		if i >= 0 {
			kept[i].Population = min(kept[i].Population+t.Population, mostPeople)
		} else if len(kept) < mostTowns {
			kept = append(kept, t)
		}
	}
	return kept
}

func populationOf(tags extract.Tags) int {
	digits := strings.NewReplacer(",", "", ".", "", " ", "").Replace(tags["population"])
	if n, err := strconv.Atoi(digits); err == nil && n >= 0 && n <= mostPeople {
		return n
	}
	return usualPopulation[tags["place"]]
}

// WithStationTowns adds a made-up town at each station that has none to speak of
// within a walk. The more platform a station has, the larger is its town.
func WithStationTowns(towns []plan.Town, l *plan.Layout) []plan.Town {
	const (
		walk           = 800  // metres
		peoplePerMetre = 14   // of platform
		subway         = 4    // times as many more, for only a city has one
		mainStation    = 2000 // metres of platform, which only a city's has
	)
	var offered []plan.Town
	for _, s := range l.Stations {
		if s.NoPassengers {
			continue
		}
		var length, underground float64
		for _, p := range s.Platforms {
			length += p.Length().Metres()
			if l.Net.Tracks[p.Track].LayerAt((p.From+p.To)/2) < 0 {
				underground += p.Length().Metres()
			}
		}
		first := s.Platforms[0]
		pose := l.Net.Tracks[first.Track].Pose((first.From + first.To) / 2)
		t := plan.Town{Name: s.Name, Population: min(100*int(math.Ceil(peoplePerMetre*(length+subway*underground)/100)), 60_000)}
		aside := t.Spread() / 3
		if length > mainStation {
			t.Population, t.Radius, aside = usualPopulation["city"], widestTown, 0
		}
		t.At = wholeXY(pose.Add(pose.Dir.Left().Scale(aside)))
		offered = append(offered, t)
	}
	slices.SortStableFunc(offered, func(a, b plan.Town) int { return cmp.Compare(b.Population, a.Population) })
	for _, t := range offered {
		near := func(other plan.Town) bool {
			return other.At.Point().Dist(t.At.Point()) < max(other.Spread(), walk) && 10*other.Population > t.Population
		}
		if len(towns) < mostTowns && !slices.ContainsFunc(towns, near) {
			towns = append(towns, t)
		}
	}
	return named(towns)
}

// named gives each town that has no id its name as one, numbered if it is taken.
func named(towns []plan.Town) []plan.Town {
	taken := map[string]bool{}
	for i := range towns {
		t := &towns[i]
		if t.ID == "" {
			t.ID = t.Name.En
			for n := 2; taken[t.ID]; n++ {
				t.ID = fmt.Sprint(t.Name.En, " ", n)
			}
			if t.Name == (plan.Text{En: t.ID}) {
				t.Name = plan.Text{}
			}
		}
		taken[t.ID] = true
	}
	return towns
}

func wholeXY(p track.Point) plan.XY {
	return plan.XY{plan.Metres(math.Round(p.X) + 0), plan.Metres(math.Round(p.Y) + 0)}
}
