package plan

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"railsim/internal/phrase"
	"railsim/track"
)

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
func warnIfFouling(l *Layout, path keyPath, p track.Position, r *report, format string, args ...any) bool {
	if l.Net == nil {
		return false
	}
	front, zones := p.At-track.Dist(p.Facing), l.zones[p.Track]
	i := sort.Search(len(zones), func(i int) bool { return zones[i].To > front })
	if i == len(zones) || zones[i].From > front {
		return false
	}
	zone, t := zones[i], l.Net.Tracks[p.Track]
	depth, hint := zone.Length(), phrase.New("the whole track is in that zone: move the tracks apart, or use another")
	if zone.From > 0 {
		depth, hint = p.At-zone.From, phrase.New("move it to %.0f m or less", math.Floor(zone.From.Metres()))
	}
	if zone.To < t.Length && (zone.From == 0 || zone.To-p.At < depth) {
		depth, hint = zone.To-p.At, phrase.New("move it to %.0f m or more", math.Floor(zone.To.Metres())+1)
	}
	if zone.Length() == t.Length {
		depth = min(p.At, t.Length-p.At)
	}
	r.warnf(path, "%s %s inside a fouling zone, where a train on %q could touch one on %q",
		phrase.New(format, args...), metres(depth), t.Name, fouledBy(l, p.Track, front)).
		at(t.Pose(p.At).Point).withHint(hint)
	return true
}

// fouledBy returns the name of a track that fouls a place.
func fouledBy(l *Layout, t track.ID, at track.Dist) string {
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
