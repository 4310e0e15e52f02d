package game

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/importer"
	"railsim/cmd/railsim/internal/mapfile"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/store"
	"railsim/maps"
	"railsim/sim"
)

// largestFile is more than any map, save or replay that can be opened.
const largestFile = 1 << 30

var errTooLarge = errors.New("it is over 1 GB, which is too large for a map, a save or a replay")

// readFile reads what may be a map, a save or a replay.
func readFile(files fs.FS, name string) ([]byte, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	if info, err := file.Stat(); err == nil && info.Size() > largestFile {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errTooLarge}
	}
	return io.ReadAll(io.LimitReader(file, largestFile))
}

// open starts the game that the command line asks for.
func (s *shell) open(o Options) error {
	if sources, ok := importer.FindData(o.Map); ok {
		err := s.toTitle()
		s.startImport(sources)
		return err
	}
	p, err := s.loadPath(o.Map)
	if err != nil {
		return err
	}
	at := p.begins()
	if o.From != nil {
		p, at, err = p.joinedAt(*o.From)
	}
	if err == nil {
		err = checkView(p.stage.World, o.View, o.Train)
	}
	if err != nil {
		return err
	}
	s.startAt(p, at, func() {
		p.openView(o.View, o.Train)
		p.brief()
	})
	return nil
}

// loadPath makes a game of a file, or else of the bundled map of that name.
func (s *shell) loadPath(path string) (*play, error) {
	if info, err := os.Stat(path); err != nil || info.IsDir() {
		if _, err := maps.Open(path); err != nil {
			return nil, err // which suggests a name
		}
		return playBundled(s, path)
	}
	data, err := readFile(os.DirFS(filepath.Dir(path)), filepath.Base(path))
	if err != nil {
		return nil, err
	}
	return s.load(path, path, data)
}

func (s *shell) openBundled(name string) error {
	p, err := playBundled(s, name)
	if err == nil {
		s.start(p)
	}
	return err
}

// openDropped imports the files that were dropped on the window, or else opens the first.
func (s *shell) openDropped(files fs.FS) {
	if sources, ok := importer.Find(files); ok {
		s.startImport(sources)
		return
	}
	entries, err := fs.ReadDir(files, ".")
	if err != nil || len(entries) == 0 {
		s.showError(err)
		return
	}
	name, path := entries[0].Name(), ""
	if entries[0].IsDir() {
		s.showError(&fs.PathError{Op: "open", Path: name, Err: errNotAFile})
		return
	}
	if onDisk, ok := entries[0].(ebiten.AbsPather); ok {
		path = onDisk.AbsPath()
	}
	data, err := readFile(files, name)
	if err != nil {
		s.showError(err)
		return
	}
	s.switchTo(s.load(name, path, data))
}

// picked is what the player has chosen in a browser's list of files.
type picked struct {
	files fs.FS
	err   error
}

// openPicked opens any files that have been picked, as if they had been dropped.
func (s *shell) openPicked() {
	select {
	case p := <-s.picked:
		s.showError(p.err)
		if p.err == nil {
			s.openDropped(p.files)
		}
	default:
	}
}

// load makes a game of a file's bytes. The path is empty if it is on no disk.
func (s *shell) load(name, path string, data []byte) (*play, error) {
	switch {
	case sim.IsSave(data):
		return playSave(s, name, store.MapID{}, data)
	case sim.IsReplay(data):
		return playReplay(s, name, data)
	case path == "":
		return playText(s, maps.Parse(name, data), store.MapID{Name: name}, nil)
	}
	file := mapfile.New(path, data)
	return playText(s, maps.Parse(name, data), store.MapID{Path: file.Path()}, file)
}

// checkView returns why a world cannot be shown as the command line asks, or nil.
func checkView(w *sim.World, view, id string) error {
	trains, driven := w.Trains(), ""
	if i := slices.IndexFunc(trains, sim.Train.Driven); i >= 0 {
		driven = trains[i].ID()
	} else if s := w.Layout().Plan.Scenario; s != nil {
		driven = s.Train
	}
	switch _, known := w.Train(id); {
	case id != "" && !known:
		return fmt.Errorf("--train: the map has no train %q%s", id, listTrains(trains))
	case id != "" && driven != "" && id != driven:
		return fmt.Errorf("--train: in this game you drive %q, so the view cannot leave it for %q", driven, id)
	case (view == "cab" || view == "chase") && len(trains) == 0:
		return fmt.Errorf("--view %s: the map has no train to ride", view)
	}
	return nil
}

// openView shows a game as the command line asks.
func (p *play) openView(view, id string) {
	s, driven := p.stage, p.roles.driving
	switch trains := s.World.Trains(); {
	case view == "" && id == "":
		return
	case id != "":
	case driven != "":
		id = driven
	case view == "map" || view == "panel":
	default:
		id = trains[max(slices.IndexFunc(trains, sim.Train.OnMap), 0)].ID()
	}
	switch {
	case view == "cab":
		s.RideWith(id, camera.Cab)
	case view == "chase":
		s.RideWith(id, camera.Chase)
	case view == "map":
		s.ShowMap()
	case view == "panel":
		s.ShowSchematic()
	}
	if id != "" {
		s.Follow(id)
	}
}

// listTrains names the first few trains, to end a message.
func listTrains(trains []sim.Train) string {
	const most = 8
	if len(trains) == 0 {
		return ""
	}
	var ids []string
	for _, t := range trains[:min(len(trains), most)] {
		ids = append(ids, t.ID())
	}
	if len(trains) > most {
		ids = append(ids, "…")
	}
	return "; it has " + strings.Join(ids, ", ")
}
