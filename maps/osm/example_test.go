package osm_test

import (
	"fmt"
	"log"
	"strings"

	"railsim/maps/osm"
)

func ExampleImport() {
	const data = `{"type": "Feature", "properties": {"railway": "rail", "maxspeed": "80"},
		"geometry": {"type": "LineString", "coordinates": [[0, 0], [0.01, 0]]}}`
	p, report, err := osm.Import(strings.NewReader(data), osm.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%.0f m at %v km/h\n", report.Length, p.Tracks[0].Speed)
	for _, stop := range p.Trains[0].Stops {
		fmt.Println(stop.Station)
	}
	// Output:
	// 1113 m at 80 km/h
	// West edge
	// East edge
}
