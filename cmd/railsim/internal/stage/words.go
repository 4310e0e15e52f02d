package stage

import (
	"errors"
	"fmt"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

// StationName returns the name of the station that has an id.
func (s *Stage) StationName(f *ui.Frame, id string) string {
	for _, station := range s.World.Layout().Stations {
		if station.ID == id {
			return f.Lang.Text(station.Name)
		}
	}
	return id
}

// word returns a message, or else the world's own English: a later world may
// say things for which there is no message yet.
func word(l *lang.Lang, id, english string, blanks ...string) string {
	if text := l.T(id, blanks...); text != id {
		return text
	}
	return english
}

// Status says what a train is doing.
func Status(l *lang.Lang, s sim.Status) string {
	id, other := "status."+string(s.Kind), s.Other
	if s.Kind == sim.AtLimit {
		id = [...]string{"status.at-line-speed", "status.at-restriction", "status.at-curve", "status.at-transition"}[s.Reason]
	}
	if other == "" {
		other = l.T("status.someone")
	}
	return word(l, id, s.String(), "Where", l.Text(s.Where), "Toward", l.Text(s.Toward), "Other", other,
		"Until", lang.Clock(s.Until), "Speed", fmt.Sprintf("%.0f", s.Speed))
}

// Refusal says why a command was not carried out.
func Refusal(l *lang.Lang, err error) string {
	r, ok := errors.AsType[*sim.Refusal](err)
	if !ok {
		return err.Error()
	}
	other := r.Train
	if other == "" {
		other = l.T("refusal.route")
	}
	return word(l, "refusal."+string(r.Kind), r.Message, "Other", other, "Detail", r.Message)
}

// Incident tells of something that has gone wrong.
func (s *Stage) Incident(f *ui.Frame, e sim.Event) string {
	where := e.Where
	if e.Kind == sim.Missed {
		where = s.StationName(f, where)
	}
	return word(f.Lang, "event."+string(e.Kind), e.String(), "Train", e.Train, "Other", e.Other, "Where", where,
		"Track", e.Track, "At", fmt.Sprintf("%.0f m", e.At.Metres()))
}

// DelayColour is the colour in which to write a delay.
func DelayColour(d time.Duration) theme.Colour {
	switch {
	case d < 30*time.Second:
		return theme.Good
	case d < 2*time.Minute:
		return theme.Accent
	}
	return theme.Bad
}
