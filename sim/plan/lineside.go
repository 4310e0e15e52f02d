package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"railsim/track"
)

// overshoot is how far past a track's end a distance may be and still mean the
// end. It lets an author copy a length from a message, which rounds it.
const overshoot = 50 * track.Millimetre

// along checks that a distance lies on a track. The subject starts the message.
func (r *report) along(path keyPath, t *track.Track, at Metres, subject string, args ...any) (track.Dist, bool) {
	d := at.Dist()
	if d >= 0 && d <= t.Length+overshoot {
		return min(d, t.Length), true
	}
	r.errorf(path, "%s at %s, but track %q is %s long", fmt.Sprintf(subject, args...), metres(d), t.Name, metres(t.Length)).
		at(t.Pose(d).Point).hintf("give a distance from 0 to %s", metres(t.Length))
	return 0, false
}

// stretch checks that a range lies on a track, and runs forward.
func (r *report) stretch(path keyPath, t *track.Track, from, to Metres, subject string) (start, end track.Dist, ok bool) {
	if start, ok = r.along(path.key("from"), t, from, "%s starts", subject); ok {
		end, ok = r.along(path.key("to"), t, to, "%s ends", subject)
	}
	if ok && start >= end {
		r.errorf(path.key("to"), "%s runs from %s to %s", subject, metres(start), metres(end)).
			at(t.Pose(start).Point).hintf("from must be less than to")
		return 0, 0, false
	}
	return start, end, ok
}

func (r *report) unknownTrack(l *Layout, path keyPath, name string) {
	var known []string
	if len(*r) < maxSuggestions {
		known = idsOf(l.Plan.Tracks)
	}
	r.unknown(path, "track", name, known)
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
	path, subject := keyPath{"stations", station, "platforms", p.ID}, fmt.Sprintf("platform %q of station %q", p.ID, station)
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

// foulingZones joins up the fouled spans of each track.
func foulingZones(net *track.Network) [][]track.Span {
	zones := make([][]track.Span, len(net.Tracks))
	for _, f := range net.Fouls {
		zones[f.A.Track] = append(zones[f.A.Track], f.A)
		zones[f.B.Track] = append(zones[f.B.Track], f.B)
	}
	for t, spans := range zones {
		slices.SortFunc(spans, func(a, b track.Span) int { return cmp.Compare(a.From, b.From) })
		joined := spans[:0]
		for _, s := range spans {
			if last := len(joined) - 1; last >= 0 && s.From <= joined[last].To {
				joined[last].To = max(joined[last].To, s.To)
			} else {
				joined = append(joined, s)
			}
		}
		zones[t] = joined
	}
	return zones
}

// warnIfFouling warns, and reports true, if the front of a train with its head
// at p would stand in a fouling zone.
func (l *Layout) warnIfFouling(path keyPath, p track.Position, r *report, subject string, args ...any) bool {
	if l.Net == nil {
		return false
	}
	front, zones := p.At-track.Dist(p.Facing), l.zones[p.Track]
	i := sort.Search(len(zones), func(i int) bool { return zones[i].To > front })
	if i == len(zones) || zones[i].From > front {
		return false
	}
	zone, t := zones[i], l.Net.Tracks[p.Track]
	depth, hint := zone.Length(), "the whole track is in that zone: move the tracks apart, or use another"
	if zone.From > 0 {
		depth, hint = p.At-zone.From, fmt.Sprintf("move it to %.0f m or less", math.Floor(zone.From.Metres()))
	}
	if zone.To < t.Length && (zone.From == 0 || zone.To-p.At < depth) {
		depth, hint = zone.To-p.At, fmt.Sprintf("move it to %.0f m or more", math.Floor(zone.To.Metres())+1)
	}
	if zone.Length() == t.Length {
		depth = min(p.At, t.Length-p.At)
	}
	r.warnf(path, "%s %s inside a fouling zone, where a train on %q could touch one on %q",
		fmt.Sprintf(subject, args...), metres(depth), t.Name, l.fouledBy(p.Track, front)).
		at(t.Pose(p.At).Point).hintf("%s", hint)
	return true
}

// fouledBy returns the name of a track that fouls a place.
func (l *Layout) fouledBy(t track.ID, at track.Dist) string {
	place := track.Span{Track: t, From: at, To: at}
	for _, f := range l.Net.Fouls {
		if f.A.Overlaps(place) {
			return l.Net.Tracks[f.B.Track].Name
		}
		if f.B.Overlaps(place) {
			return l.Net.Tracks[f.A.Track].Name
		}
	}
	return ""
}
