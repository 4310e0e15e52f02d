package osm

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func referenceFile(t *testing.T, path ...string) string {
	t.Helper()
	folder := os.Getenv("RAILSIM_REFERENCE_DATA")
	if folder == "" {
		t.Skip("RAILSIM_REFERENCE_DATA is not set")
	}
	return filepath.Join(folder, filepath.Join(path...))
}

func importReference(t *testing.T, file string, o Options) imported {
	t.Helper()
	text, err := os.ReadFile(referenceFile(t, "osm", file))
	if err != nil {
		t.Fatal(err)
	}
	o.NoScenery = true
	return importText(t, string(text), o)
}

func TestRealPlacesHaveTheirNamesTheirSpeedsAndNoMoreTrainsThanCanEnter(t *testing.T) {
	mainLines := []string{"high-speed-loops.osm.pbf", "traisental-single-line.osm", "ventimiglia-albenga.geojson", "koeln-region.osm.pbf"}
	for file, name := range map[string]string{
		"helsinki-centre.osm.pbf": "Helsinki", "helsinki-terminus-tram.osm": "Helsinki", "sapporo.osm.pbf": "Sapporo",
		"koeln-hbf-deutz.osm": "Köln", "koeln-region.osm.pbf": "Köln", "sao-paulo.osm.pbf": "São Paulo",
		"north-bayreuth.osm.pbf": "Harsdorf", "ventimiglia-albenga.geojson": "Albenga",
		"traisental-single-line.osm": "Leobersdorfer Bahn", "high-speed-loops.osm.pbf": "Schnellfahrstrecke Erfurt-Halle/Leipzig",
	} {
		t.Run(file, func(t *testing.T) {
			t.Parallel()
			m := importReference(t, file, Options{})
			if m.Plan.Name.En != name || len(m.Services) == 0 {
				t.Errorf("it is named %q, and has %d trains", m.Plan.Name.En, len(m.Services))
			}
			if slices.Contains(mainLines, file) && len(m.report.mainLines) < 2 {
				t.Errorf("it has %d main lines", len(m.report.mainLines))
			}
			for _, line := range m.report.mainLines {
				wantNear(t, "the time from "+line.From, line.Fitted, line.Tagged, line.Tagged/10)
			}
			m.wantAllToEnter(t, 3*time.Hour)
		})
	}
}

func TestSaoPauloRunsItsDay(t *testing.T) {
	day, err := OpenTimetable(referenceFile(t, "gtfs", "sao-paulo.zip"), time.Date(2019, 5, 15, 0, 0, 0, 0, time.UTC))
	if err != nil {
		t.Fatal(err)
	}
	m := importReference(t, "sao-paulo.osm.pbf", Options{Timetable: day})
	m.wantReported(t, "Kept 16 trips")
	for _, problem := range m.CheckTimes() {
		t.Error(problem.Message)
	}
	booked := 0
	for _, s := range m.Services {
		for _, stop := range s.Stops {
			if !stop.NoPassengers {
				booked++
			}
		}
		if strings.Contains(s.ID, "part") {
			t.Fatalf("%s has strayed on to another line", s.ID)
		}
	}
	if calls, share := punctuality(t, m.Layout, 23*time.Hour); calls != booked || share < 0.9 {
		t.Errorf("%d calls were made of %d, and %.0f %% of them on time", calls, booked, 100*share)
	}
}
