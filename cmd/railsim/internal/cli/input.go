package cli

import (
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// startsAs reports whether a file's first bytes pass a test. It leaves a pipe
// unread, since that could not be read again.
func startsAs(path string, is func(start []byte) bool) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	start, _ := readFile(path, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(r, 512)) })
	return is(start)
}

func readFile[T any](path string, read func(io.Reader) (T, error)) (result T, err error) {
	f, err := os.Open(path)
	if err != nil {
		return result, err
	}
	defer f.Close()
	result, err = read(f)
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return result, err
}

// openMap reads a map, and points a game's files to their own commands.
func openMap(name string) (*maps.Document, error) {
	switch {
	case startsAs(name, sim.IsSave):
		return nil, fmt.Errorf("%s is a save, not a map; go on with it by railsim run or railsim play", name)
	case startsAs(name, sim.IsReplay):
		return nil, fmt.Errorf("%s is a replay, not a map; open it with railsim replay or railsim play", name)
	}
	return maps.Open(name)
}

// openWorld starts a map, or restores a save.
func (env *Env) openWorld(name string) (*sim.World, error) {
	if startsAs(name, sim.IsSave) {
		return readFile(name, sim.Restore)
	}
	layout, err := env.load(name)
	if err != nil {
		return nil, err
	}
	return unattended(layout), nil
}

// unattended starts a world in which nothing waits for a scenario's player:
// the driver's train is driven, and the dispatcher's signals work, by themselves.
func unattended(l *plan.Layout) *sim.World {
	role := l.Plan.Scenario.Plays()
	if role == plan.RoleDrive {
		l = new(*l)
		l.Plan = new(*l.Plan)
		l.Plan.Scenario = nil
	}
	w, _ := sim.NewFrom(l, l.Start) // A game can always begin at its map's start.
	for _, s := range l.Signals {
		if role == plan.RoleDispatch && s.Manual {
			w.Do(sim.SetManual{Signal: s.ID}) // if this is refused, the trains' statuses will say so
		}
	}
	return w
}

// load compiles a map, and prints what is wrong with it.
func (env *Env) load(name string) (*plan.Layout, error) {
	doc, err := openMap(name)
	if err != nil {
		return nil, err
	}
	if err := doc.Err(); err != nil {
		fmt.Fprintln(env.Stderr, err)
		return nil, errReported
	}
	if n := len(doc.Problems); n > 0 {
		fmt.Fprintf(env.Stderr, "railsim: the map has %s; see railsim check %s\n", count(n, "warning"), name)
	}
	return doc.Layout, nil
}

func trackNamed(l *plan.Layout, name string) (track.ID, error) {
	if id, ok := l.TrackID(name); ok {
		return id, nil
	}
	var names []string
	for _, t := range l.Net.Tracks {
		names = append(names, t.Name)
	}
	return 0, unknown("track", name, names)
}

func trainNamed(w *sim.World, id string) (sim.Train, error) {
	if t, ok := w.Train(id); ok {
		return t, nil
	}
	var ids []string
	for _, t := range w.Trains() {
		ids = append(ids, t.ID())
	}
	return sim.Train{}, unknown("train", id, ids)
}

// stationsNamed returns the indices of some stations, each given by its id or a name.
func stationsNamed(l *plan.Layout, names ...string) (stations []int, err error) {
	var ids []string
	for _, s := range l.Stations {
		ids = append(ids, s.ID)
	}
	for _, name := range names {
		i := slices.Index(ids, name)
		if i < 0 {
			i = slices.IndexFunc(l.Stations, func(s plan.PlacedStation) bool { return s.Name.In("en") == name || s.Name.In("ja") == name })
		}
		if i < 0 {
			return nil, unknown("station", name, ids)
		}
		stations = append(stations, i)
	}
	return stations, nil
}

// unknown refuses an id that was typed, and offers the nearest that exist.
func unknown(kind, name string, names []string) error {
	if len(names) == 0 {
		return usagef("the map has no %ss", kind)
	}
	return usagef("there is no %s %q; the map has %s", kind, name, nearest(name, names))
}

// nearest lists the few names that are most like one.
func nearest(name string, names []string) string {
	const most = 8
	slices.SortStableFunc(names, func(a, b string) int {
		return levenshtein.ComputeDistance(name, a) - levenshtein.ComputeDistance(name, b)
	})
	if len(names) > most {
		names = append(names[:most], "…")
	}
	return oneLine(strings.Join(names, ", "))
}
