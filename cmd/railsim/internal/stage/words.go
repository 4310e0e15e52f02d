package stage

import (
	"errors"
	"fmt"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/track"
)

// Words tells of a world in the player's language. The train that the player
// drives is "your train", and a place is told by the stations near it.
type Words struct {
	*lang.Lang
	World *sim.World
}

// Words returns the words for this frame.
func (s *Stage) Words(f *ui.Frame) Words { return Words{f.Lang, s.World} }

// StationName returns the name of the station that has an id.
func (s *Stage) StationName(f *ui.Frame, id string) string { return s.Words(f).station(id) }

func (w Words) station(id string) string {
	if station, ok := w.World.Station(id); ok {
		return w.Text(station.Name)
	}
	return id
}

// Subject names a train at the start of a sentence, or as a title.
func (w Words) Subject(id string) string { return w.train(id, "train.yours-subject") }

// object names a train within a sentence.
func (w Words) object(id string) string { return w.train(id, "train.yours") }

func (w Words) train(id, yours string) string {
	if id == "" {
		return w.T("train.another")
	}
	if t, ok := w.World.Train(id); ok && t.Driven() {
		return w.T(yours)
	}
	return w.Text(w.World.TrainName(id))
}

// Status says what a train is doing.
func (w Words) Status(t sim.Train) string {
	s := t.Status()
	at := t.Head()
	if !t.OnMap() {
		at = t.Service().Starts[0]
	}
	signal, atSignal := w.World.Signal(s.Signal)
	switch {
	case s.Kind == sim.HeldByPlayer && !t.OnMap():
		return w.T("status.held-off-map")
	case s.Kind == sim.WaitingForPlayer && atSignal && (signal.Aspect != sim.Stop || !signal.Manual):
		return w.T("status.about-to-start") // The train has yet to see the signal: the game is paused.
	case s.Kind == sim.BrakingForRed && atSignal:
		at = signal.Position
	}
	return status(w.Lang, s, w.Place(at), w.object(s.Other))
}

func status(l *lang.Lang, s sim.Status, place, other string) string {
	id := "status." + string(s.Kind)
	switch {
	case s.Kind == sim.AtLimit:
		id = [...]string{"status.at-line-speed", "status.at-restriction", "status.at-curve", "status.at-transition"}[s.Reason]
	case s.Kind == sim.BrokenDown && s.Until != 0:
		id = "status.failed-until"
	case s.Wait != "":
		id = "status.waiting-" + string(s.Wait)
	case s.Kind == sim.OffMap && s.Other != "":
		id = "status.formed"
	case s.Kind == sim.WaitingToEnter && s.Other == "":
		id = "status.waiting-for-room"
	}
	if s.Station != "" {
		place = l.T("place.at", "Station", l.Text(s.Where))
	}
	return l.T(id, "Where", place, "Toward", l.Text(s.Toward), "Other", other,
		"Until", lang.Clock(s.Until), "Speed", fmt.Sprintf("%.0f", s.Speed))
}

// Refusal says why a command was not carried out, and what is in its way.
func (w Words) Refusal(err error) string {
	r, ok := errors.AsType[*sim.Refusal](err)
	if !ok {
		return w.T("refusal.refused")
	}
	id := "refusal." + string(r.Kind)
	switch {
	case r.Problem != nil:
		detail, _ := w.Problem(*r.Problem)
		return w.T("refusal.bad-edit-because", "Detail", detail)
	case r.Kind != sim.Occupied && r.Kind != sim.SwitchLocked:
	case r.Route != "":
		return w.T(id+"-by-route", "Signal", r.Route)
	case r.Closed != sim.PlatformRef{}:
		return w.T("refusal.closed", "Station", w.station(r.Closed.Station), "Platform", r.Closed.Platform)
	}
	return w.T(id, "Train", w.Subject(r.Train), "Other", w.object(r.Train))
}

// Event tells of something that has gone wrong.
func (w Words) Event(e sim.Event) string {
	place := w.T("place.line")
	if id, ok := w.World.Layout().TrackID(e.Track); ok {
		place = w.Place(track.Position{Track: id, At: e.At, Facing: track.Forward})
	}
	return w.T("event."+string(e.Kind), "Train", w.Subject(e.Train), "Other", w.object(e.Other), "Where", place)
}
