package game

import (
	_ "embed"
	"io/fs"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/lang"
)

//go:embed testdata/valley/au.osm
var valleyLine string

// valleyFeed has two trains on that line, which run on one day only.
func valleyFeed() fs.FS { return os.DirFS("testdata/valley/feed") }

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
	s.sees("Imported")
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
	s := sit(t, t.TempDir())
	s.importFiles(os.DirFS("testdata/valley"))
	s.sees("Stations 2 Timetable 2019-05-15")
	s.click("Cancel")

	flat := make([]byte, 2*1201*1201)
	s.importFiles(fstest.MapFS{"maps/au.osm": {Data: []byte(valleyLine)}, "disk/srtm/N50E010.hgt": {Data: flat}})
	if p := s.startImported(); p.draft.plan().Scenery.Ground == nil {
		t.Error("heights from another folder were not used")
	}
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
	s := sit(t, t.TempDir())
	s.must(s.open(Options{Map: "testdata/valley/au.osm"}))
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
