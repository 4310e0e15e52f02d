package game

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
)

// valleyLine is 2.2 km of railway, with a station near each end.
const valleyLine = `<osm>
<node id="1" lat="50" lon="10"><tag k="railway" v="buffer_stop"/></node>
<node id="2" lat="50.002" lon="10"><tag k="railway" v="stop"/><tag k="name" v="Unterau"/></node>
<node id="3" lat="50.018" lon="10"><tag k="railway" v="stop"/><tag k="name" v="Oberau"/></node>
<node id="4" lat="50.02" lon="10"><tag k="railway" v="buffer_stop"/></node>
<node id="5" lat="50.01" lon="10.001"><tag k="place" v="town"/><tag k="name" v="Au"/></node>
<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><tag k="railway" v="rail"/></way>
</osm>`

// valleyFeed is a folder with two trains on it, which run on one day only.
func valleyFeed() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range map[string]string{
		"agency":         "agency_name\nAutalbahn",
		"routes":         "route_id,route_short_name,route_type\nr,RB 1,2",
		"calendar_dates": "service_id,date,exception_type\nday,20190515,1",
		"trips":          "route_id,service_id,trip_id\nr,day,early\nr,day,work",
		"stops":          "stop_id,stop_name,stop_lat,stop_lon\nu,Unterau,50.002,10\no,Oberau,50.018,10",
		"stop_times": "trip_id,arrival_time,departure_time,stop_id,stop_sequence\n" +
			"early,07:40:00,07:40:00,o,1\nearly,07:44:00,07:44:00,u,2\nwork,08:12:00,08:12:00,u,1\nwork,08:16:00,08:16:00,o,2",
	} {
		files["feed/"+name+".txt"] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// importFiles drops some files, and waits until the game has done with them.
func (s *sitting) importFiles(files fs.FS) {
	s.openDropped(files)
	s.awaitImport()
}

func (s *sitting) awaitImport() {
	s.frames(1)
	for s.importing != nil {
		time.Sleep(time.Millisecond)
		s.frames(1)
	}
	s.frames(1)
}

func oneFile(name, text string) fstest.MapFS { return fstest.MapFS{name: {Data: []byte(text)}} }

func (s *sitting) startImported() *play {
	s.press(ebiten.KeyEnter)
	s.frames(1)
	for _, ok := s.screen.(*play); !ok; _, ok = s.screen.(*play) {
		s.frames(1)
	}
	return s.playing()
}

func TestADroppedPlaceIsImportedAndADroppedFeedAddsItsDay(t *testing.T) {
	s := sit(t, t.TempDir())
	s.importFiles(oneFile("interpreter", valleyLine))
	s.sees("Imported Au Track 2.2 km Stations 2")
	s.audit("imported")
	if p := s.startImported(); len(p.stage.World.Trains()) == 0 || !p.draft.unsaved() {
		t.Fatalf("the new map has %d trains, and unsaved is %v", len(p.stage.World.Trains()), p.draft.unsaved())
	}

	s.importFiles(valleyFeed())
	s.sees("Timetable 2019-05-15 Start at 08:00")
	s.audit("imported-day")
	p := s.startImported()
	if now, trains := p.stage.Now().String(), p.draft.plan().Trains; now != "08:00:00" || len(trains) != 2 {
		t.Errorf("at %s the map has %d trains, want the feed's two at 08:00", now, len(trains))
	}
	text, err := p.draft.edited()
	if err != nil || !strings.HasPrefix(string(text), "# Imported from OpenStreetMap") || !strings.Contains(string(text), "08:12") {
		t.Errorf("the map would be saved as %s, with error %v", text, err)
	}
}

func TestAPlaceAndItsFeedCanBeDroppedTogether(t *testing.T) {
	s, files := sit(t, t.TempDir()), valleyFeed()
	files["au.osm"] = &fstest.MapFile{Data: []byte(valleyLine)}
	s.importFiles(files)
	s.sees("Stations 2 Timetable 2019-05-15")
}

func TestAFeedCanBeDroppedOnTheSummaryOfAPlace(t *testing.T) {
	s := sit(t, t.TempDir())
	s.importFiles(oneFile("au.osm", valleyLine))
	s.importFiles(valleyFeed())
	s.sees("Stations 2 Timetable 2019-05-15")
	s.click("Cancel")
	if !s.dialogs.Empty() {
		t.Errorf("a dialog is left: %s", s.text())
	}
}

func TestPlayingAnOpenStreetMapFileImportsIt(t *testing.T) {
	s, path := sit(t, t.TempDir()), filepath.Join(t.TempDir(), "au.osm")
	s.must(os.WriteFile(path, []byte(valleyLine), 0o644))
	s.must(s.open(Options{Map: path}))
	s.awaitImport()
	s.sees("Imported Au")
}

func TestAnImportThatFailsOrIsCancelledLeavesTheGameAsItWas(t *testing.T) {
	s := sit(t, t.TempDir())
	s.importFiles(valleyFeed())
	s.sees("needs a railway")
	s.click("OK")

	first := s.play("sandbox")
	for why, files := range map[string]fs.FS{
		"server's error page":    oneFile("interpreter", "<html><title>Too busy</title>"),
		"stops part way":         oneFile("au.osm", valleyLine[:200]),
		"not a whole zip":        oneFile("feed.zip", "PK\x03\x04"),
		"Heights need a railway": oneFile("N50E010.hgt", ""),
		"no trip calls at two":   valleyFeed(),
		"one OpenStreetMap file": fstest.MapFS{"a.osm": {}, "b.osm": {}},
	} {
		s.importFiles(files)
		s.sees(why)
		s.click("OK")
	}
	s.openDropped(oneFile("au.osm", valleyLine))
	s.frames(1)
	s.click("Cancel")
	if s.playing() != first || !s.dialogs.Empty() {
		t.Errorf("the game has changed, or a dialog is left: %s", s.text())
	}

	s.settings.Language = lang.Japanese
	s.apply()
	s.importFiles(oneFile("au.osm", ""))
	s.sees("ファイルが空です")
}
