package plan

import (
	"cmp"

	"railsim/internal/phrase"
	"railsim/track"
)

func (r *report) unknownTrack(l *Layout, path keyPath, name string) {
	var known []string
	if len(*r) < maxSuggestions {
		known = idsOf(l.Plan.Tracks)
	}
	r.unknown(path, "there is no track %q", name, known)
}

// find returns the track of a name. It is nil if there is none, which is
// reported, or if it could not be laid, which has been.
func (l *Layout) find(path keyPath, name string, r *report) (track.ID, *track.Track) {
	id, ok := l.trackIDs[name]
	if !ok {
		r.unknownTrack(l, path.key("track"), name)
	}
	if !ok || l.laid[id] == nil {
		return 0, nil
	}
	return id, l.laid[id].Track
}

func (l *Layout) placeSignals(bad faults, r *report) {
	l.Signals = make([]PlacedSignal, 0, len(l.Plan.Signals))
	taken := make(map[track.Position]string, len(l.Plan.Signals))
	for _, s := range l.Plan.Signals {
		path := keyPath{"signals", s.ID}
		if bad.has("signals", s.ID) {
			continue
		}
		id, t := l.find(path, s.Track, r)
		if t == nil {
			continue
		}
		at, ok := r.along(path.key("at"), t, s.At, "signal %q is", s.ID)
		if !ok {
			continue
		}
		placed := PlacedSignal{ID: s.ID, Position: track.Position{Track: id, At: at, Facing: facing(s.Facing)}, Manual: s.Manual}
		if other, ok := taken[placed.Position]; ok {
			r.warnf(path.key("at"), "signal %q stands in the same place as signal %q, and faces the same way", s.ID, other).
				at(t.Pose(at).Point).hintf("remove one, or give it the other facing")
		}
		taken[placed.Position] = s.ID
		placed.Fouling = l.warnIfFouling(path.key("at"), placed.Position, r, "signal %q is", s.ID)
		l.Signals = append(l.Signals, placed)
	}
}

// placeStations reports whether every platform has a place.
func (l *Layout) placeStations(bad faults, r *report) (all bool) {
	all = !bad.has("stations", "")
	for _, s := range l.Plan.Stations {
		if bad.has("stations", s.ID) {
			continue
		}
		station := PlacedStation{ID: s.ID, Name: cmp.Or(s.Name, Text{En: s.ID})}
		for _, p := range s.Platforms {
			placed, ok := l.placePlatform(s.ID, p, r)
			station.Platforms, all = append(station.Platforms, placed), all && ok
		}
		l.Stations = append(l.Stations, station)
	}
	return all
}

func (l *Layout) placePlatform(station string, p Platform, r *report) (PlacedPlatform, bool) {
	path, subject := keyPath{"stations", station, "platforms", p.ID}, phrase.New("platform %q of station %q", p.ID, station)
	id, t := l.find(path, p.Track, r)
	if t == nil {
		return PlacedPlatform{}, false
	}
	from, to, ok := r.stretch(path, t, p.From, p.To, subject)
	if !ok || l.Net == nil {
		return PlacedPlatform{}, false
	}
	l.warnIfFouling(path.key("from"), track.Position{Track: id, At: from, Facing: track.Backward}, r, "%s starts", subject)
	l.warnIfFouling(path.key("to"), track.Position{Track: id, At: to, Facing: track.Forward}, r, "%s ends", subject)
	span := track.Span{Track: id, From: from, To: to}
	return PlacedPlatform{p.ID, span, p.Side == "left" || p.Side == "" && l.moreRoomOnLeft(span)}, true
}

// moreRoomOnLeft reports whether other tracks keep at least as far from the
// left of a span as from its right.
func (l *Layout) moreRoomOnLeft(s track.Span) bool {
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
