package thumbnail

import (
	"slices"
	"testing"

	"railsim/maps"
	"railsim/sim"
)

func TestAPictureFitsTheMapWithNorthUp(t *testing.T) {
	// 1,040 m fill the 104 cells between the margins, so a cell is 10 m.
	doc := maps.Parse("line.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks: {main: {from: west, path: [{straight: 1040}]}}
towns: {north: {at: [520, 200], population: 100}}
stations: {a: {platforms: {p: {track: main, from: 100, to: 200}}}}
trains: {local: {stock: railcar, track: main, at: 200, stops: [a]}}
`))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	p := new(Maker).Of(sim.New(doc.Layout))
	line := p.Tracks[0]
	for what, c := range map[string][2]Points{
		"the track's start": {line[:2], {8, 46}},
		"the track's end":   {line[len(line)-2:], {112, 46}},
		"the town":          {p.Towns, {60, 26}},
		"the platform":      {p.Platforms, {23, 46}},
		"the train":         {p.Trains, {28, 46}},
	} {
		if !slices.Equal(c[0], c[1]) {
			t.Errorf("%s is at %v, want %v", what, c[0], c[1])
		}
	}
}
