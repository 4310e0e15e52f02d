package plan

import (
	"cmp"

	"railsim/internal/phrase"
	"railsim/track"
)

func reportUnknownTrack(l *Layout, path keyPath, name string, r *report) {
	var known []string
	if len(*r) < maxSuggestions {
		known = idsOf(l.Plan.Tracks)
	}
	r.unknown(path, "there is no track %q", name, known)
}

// A lineside places a plan's signals and platforms on the tracks that were laid.
type lineside struct {
	*report
	layout *Layout
	faults faults
}

// find returns the track of a name. It is nil if there is none, which is
// reported, or if it could not be laid, which has been.
func (ls lineside) find(path keyPath, name string) (track.ID, *track.Track) {
	id, ok := ls.layout.trackIDs[name]
	if !ok {
		reportUnknownTrack(ls.layout, path.key("track"), name, ls.report)
	}
	if !ok || ls.layout.laid[id] == nil {
		return 0, nil
	}
	return id, ls.layout.laid[id].Track
}

func (ls lineside) signals() []PlacedSignal {
	signals := make([]PlacedSignal, 0, len(ls.layout.Plan.Signals))
	taken := make(map[track.Position]string, len(ls.layout.Plan.Signals))
	for _, s := range ls.layout.Plan.Signals {
		path := keyPath{"signals", s.ID}
		if ls.faults.has("signals", s.ID) {
			continue
		}
		id, t := ls.find(path, s.Track)
		if t == nil {
			continue
		}
		at, ok := ls.along(path.key("at"), t, s.At, "signal %q is", s.ID)
		if !ok {
			continue
		}
		placed := PlacedSignal{ID: s.ID, Position: track.Position{Track: id, At: at, Facing: facing(s.Facing)}, Manual: s.Manual || ls.layout.Plan.Scenario.works(s.ID)}
		if other, ok := taken[placed.Position]; ok {
			ls.warnf(path.key("at"), "signal %q stands in the same place as signal %q, and faces the same way", s.ID, other).
				at(t.Pose(at).Point).hintf("remove one, or give it the other facing")
		}
		taken[placed.Position] = s.ID
		placed.Fouling = warnIfFouling(ls.layout, path.key("at"), placed.Position, ls.report, "signal %q is", s.ID)
		signals = append(signals, placed)
	}
	return signals
}

// stations also reports whether every platform has a place.
func (ls lineside) stations() (stations []PlacedStation, all bool) {
	all = !ls.faults.has("stations", "")
	for _, s := range ls.layout.Plan.Stations {
		if ls.faults.has("stations", s.ID) {
			continue
		}
		station := PlacedStation{ID: s.ID, Name: cmp.Or(s.Name, Text{En: s.ID}), NoPassengers: s.Edge || isFalse(s.Passengers), Edge: s.Edge}
		for _, p := range s.Platforms {
			placed, ok := ls.platform(s.ID, p)
			station.Platforms, all = append(station.Platforms, placed), all && ok
		}
		stations = append(stations, station)
	}
	return stations, all
}

func (ls lineside) platform(station string, p Platform) (PlacedPlatform, bool) {
	path, subject := keyPath{"stations", station, "platforms", p.ID}, phrase.New("platform %q of station %q", p.ID, station)
	id, t := ls.find(path, p.Track)
	if t == nil {
		return PlacedPlatform{}, false
	}
	from, to, ok := ls.stretch(path, t, p.From, p.To, subject)
	if !ok || ls.layout.Net == nil {
		return PlacedPlatform{}, false
	}
	warnIfFouling(ls.layout, path.key("from"), track.Position{Track: id, At: from, Facing: track.Backward}, ls.report, "%s starts", subject)
	warnIfFouling(ls.layout, path.key("to"), track.Position{Track: id, At: to, Facing: track.Forward}, ls.report, "%s ends", subject)
	span := track.Span{Track: id, From: from, To: to}
	return PlacedPlatform{p.ID, span, p.Side == "left" || p.Side == "" && moreRoomOnLeft(ls.layout, span)}, true
}

// moreRoomOnLeft reports whether other tracks keep at least as far from the
// left of a span as from its right.
func moreRoomOnLeft(l *Layout, s track.Span) bool {
	const aside, enough = 3.0, 12.0
	room := func(side float64) float64 {
		least := enough
		for quarter := range track.Dist(3) {
			pose := l.Net.Tracks[s.Track].Pose(s.From + s.Length()/4*(quarter+1))
			probe := pose.Add(pose.Dir.Left().Scale(side * aside))
			seen := s.Track
			for _, near := range l.Net.Near(probe, enough) {
				if near.Track != s.Track && near.Track != seen {
					_, dist := l.Net.Tracks[near.Track].Chain.Nearest(probe)
					least, seen = min(least, dist), near.Track
				}
			}
		}
		return least
	}
	return room(1) >= room(-1)
}
