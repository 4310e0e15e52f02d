package railway

import (
	"errors"
	"fmt"

	"railsim/sim/internal/interlock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/regulator"
	"railsim/sim/internal/savefile"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
	"railsim/sim/plan"
	"railsim/track"
)

// Save returns the railway's stored form.
func (rw *Railway) Save() *savefile.Railway {
	s := rw.savePlaces()
	s.Intent = regulator.Save(rw.Regulator)
	return s
}

// savePlaces is Save without the regulator's intent.
func (rw *Railway) savePlaces() *savefile.Railway {
	s := &savefile.Railway{
		Now: rw.Now(), Trains: make([]savefile.Train, len(rw.Trains)), Switches: rw.Signals.Switches.Save(),
		Closed: savefile.Convert(rw.Closed, func(p timetable.Platform) savefile.Platform { return savefile.Platform(p) }),
		Cuts:   savefile.Convert(rw.cuts, func(cut track.Span) savefile.Run { return savefile.Run(cut) }),
	}
	for i := range rw.Trains {
		saveTrain(&rw.Trains[i], &s.Trains[i])
	}
	for _, r := range rw.Signals.Routes() {
		s.Routes = append(s.Routes, savefile.Route{Signal: rw.Layout.Signals[r.Signal].ID, Path: savefile.Runs(rw.Graph, append([]section.Way{r.From}, r.Ways...))})
	}
	for i, signal := range rw.Layout.Signals {
		if rw.Regulator.Panel().Manual(i) {
			s.Manual = append(s.Manual, signal.ID)
		}
	}
	return s
}

func saveTrain(t *Train, s *savefile.Train) {
	t.Train.Save(s)
	t.Working.Save(s)
	s.AskAt, s.Cleared, s.KeptOffBy = t.askAt, t.Cleared, t.KeptOffBy
	if t.Wreck != nil {
		s.Wreck = new(t.Wreck.Save())
	}
	if t.OnMap() {
		s.Progress = savefile.Progress(*t.Progress)
	}
}

// Loosen frees a stored railway from how its track was cut and its trains were
// routed, for use under other rules or on an edited map.
func Loosen(s *savefile.Railway) {
	s.Intent = nil
	for _, t := range s.Trains {
		s.Cuts = append(s.Cuts, t.Path...)
	}
	for _, r := range s.Routes {
		s.Cuts = append(s.Cuts, r.Path...)
	}
}

// Restore is the inverse of Save. Resume must follow.
func Restore(l *plan.Layout, records Records, s *savefile.Railway) (*Railway, error) {
	rw, err := build(l, records, s)
	if err != nil {
		return nil, err
	}
	rw.Regulator.Warm()
	return rw, nil
}

// misfit is a stored train whose state does not fit the layout.
type misfit struct{ train string }

func (m misfit) Error() string { return fmt.Sprintf("train %q does not fit its map", m.train) }

// build makes a railway from its stored form. It leaves the records as they are,
// so that an edit can still be refused. The railway must then be resumed.
func build(l *plan.Layout, records Records, s *savefile.Railway) (*Railway, error) {
	if len(s.Trains) != len(l.Services) || s.Now < 0 {
		return nil, errors.New("its trains are not those of its map")
	}
	cuts := savefile.Convert(s.Cuts, func(r savefile.Run) track.Span { return section.Run(r).Span() })
	for _, cut := range cuts {
		if cut.Track < 0 || int(cut.Track) >= len(l.Net.Tracks) {
			return nil, errors.New("it names track that is not in its map")
		}
	}
	rw := prepare(l, records, s.Now, cuts, savefile.Convert(s.Closed, func(p savefile.Platform) timetable.Platform { return timetable.Platform(p) }))
	rw.afresh = s.Intent == nil
	linkSets(rw, func(t *Train) timetable.Phase { return timetable.Phase(s.Trains[t.ID].Phase) })
	for i := range s.Trains {
		if saved := &s.Trains[i]; !restoreTrain(&rw.Trains[i], saved) {
			return nil, misfit{saved.ID}
		}
	}
	rw.restorePanel(s)
	rw.gate.open(rw)
	if s.Intent != nil {
		return rw, regulator.Restore(rw.Regulator, s.Intent)
	}
	rw.Regulator.Open()
	return rw, nil
}

func (rw *Railway) restorePanel(s *savefile.Railway) {
	signals := make(map[string]int, len(rw.Layout.Signals))
	for i, signal := range rw.Layout.Signals {
		signals[signal.ID] = i
	}
	for _, id := range s.Manual {
		if i, ok := signals[id]; ok {
			rw.Regulator.Panel().SetManual(i, true)
		}
	}
	for _, saved := range s.Routes {
		// A route goes with its signal or its track.
		path, ok := savefile.Path(rw.Graph, saved.Path)
		if signal, stands := signals[saved.Signal]; ok && stands && len(path) > 1 {
			rw.Signals.SetRoute(interlock.Route{Signal: signal, From: path[0], Ways: path[1:]})
		}
	}
	rw.Signals.Switches.Restore(s.Switches)
}

// Resume sets a restored railway's trains going. If it had no intent, they look
// at the line again and ask again for what they need.
func (rw *Railway) Resume() {
	for i := range rw.Trains {
		switch t := &rw.Trains[i]; {
		case !t.OnMap():
		case rw.afresh:
			planCoasting(t)
			t.readLine()
			t.attend()
		default:
			t.setMode()
		}
	}
}

// restoreTrain reports whether the stored train fits.
func restoreTrain(t *Train, s *savefile.Train) bool {
	stops := int32(len(t.Service.Stops))
	if !t.Working.Restore(s) || s.Leg < 0 || s.Leg > stops || s.Leg == stops && s.Marked || (t.Phase == timetable.Abandoned) != (s.Wreck != nil) {
		return false
	}
	if t.OnMap() {
		g := t.rw.Graph
		path, ok := savefile.Path(g, s.Path)
		if !ok || s.At < s.From || s.At > s.From+g.Total(path) || s.Uncontrolled != (t.Constant != nil) {
			return false
		}
		t.register(path[0])
		if t.rw.afresh {
			findMark(t, s, path)
		}
		t.rw.Regulator.Place(t.ID, path, s.From, s.At, regulator.Progress(s.Progress))
	}
	t.rw.waiting.add(t)
	t.askAt, t.Cleared, t.KeptOffBy = s.AskAt, s.Cleared, s.KeptOffBy
	if s.Wreck != nil {
		t.Wreck = new(journal.RestoreEvent(*s.Wreck))
	}
	return t.Train.Restore(s)
}
