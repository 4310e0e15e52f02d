package osm

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/track"
	"railsim/track/space"
)

// realRailways are the reference extracts, with their published lengths.
var realRailways = []struct {
	file string
	km   float64
}{
	{"traisental-single-line.osm", 51.2},
	{"helsinki-terminus-tram.osm", 30.9},
	{"koeln-hbf-deutz.osm", 208.4},
	{"ventimiglia-albenga.geojson", 116.8},
}

func TestRealRailwaysImportFaithfullyAndRun(t *testing.T) {
	folder := os.Getenv("RAILSIM_REFERENCE_DATA")
	if folder == "" {
		t.Skip("RAILSIM_REFERENCE_DATA is not set")
	}
	for _, c := range realRailways {
		t.Run(c.file, func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(filepath.Join(folder, "osm", c.file))
			if err != nil {
				t.Fatal(err)
			}
			m := importText(t, string(text), Options{})
			wantNear(t, "length", m.Length().Metres()/1000, c.km, c.km/100)
			wantNear(t, "share too far from the source", m.shareAstray(t, text), 0, 0.01)
			wantNear(t, "share too slow", m.report.Slowed/m.report.Tagged, 0, 0.1)
			m.wantLively(t)
		})
	}
}

// shareAstray measures the finished map against the source's ways, without the
// help of the fit.
func (m imported) shareAstray(t *testing.T, text []byte) float64 {
	data, err := extract.Read(bytes.NewReader(text), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	s, err := mapped.Read(data, nil, mapped.Box{}, new(notes.List))
	if err != nil {
		t.Fatal(err)
	}
	var legs [][2]track.Point
	var boxes []space.Rect
	for _, v := range s.Vertices {
		for _, l := range v.Legs {
			to := s.Vertices[l.To].At
			legs, boxes = append(legs, [2]track.Point{v.At, to}), append(boxes, space.Around(space.Point(v.At), space.Point(to)))
		}
	}
	index := space.NewIndex(boxes)

	var astray, all float64
	for _, line := range m.Net.Tracks {
		for at := track.Metre; at < line.Length; at += 2 * track.Metre {
			p := line.Pose(at).Point
			_, dist := index.Nearest(space.Point(p), func(i int) float64 {
				a, b := legs[i][0], legs[i][1]
				run := b.Sub(a)
				return p.Dist(a.Lerp(b, min(max(p.Sub(a).Dot(run)/(run.Dot(run)+1e-12), 0), 1)))
			})
			all++
			if dist > 1.5 {
				astray++
			}
		}
	}
	return astray / all
}
