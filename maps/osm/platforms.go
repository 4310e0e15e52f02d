package osm

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"railsim/maps/osm/internal/extract"
	"railsim/track"
)

// Distances in metres.
const (
	stationWidth = 40  // a station with no stops or outlines serves the tracks within this
	stopReach    = 150 // a platform is moved this far at most, to find a berth
)

// platformPlacer turns the data's stops, stations and outlines into platforms.
type platformPlacer struct {
	*stations
	markers *markers
	faces   [][]face // by track
	report  *Report
}

// placeStations takes the best evidence first: stops on a track, then stations
// beside the line, then outlines that neither has claimed.
func placeStations(r *railway, s *source, m *markers, report *Report) (*stations, error) {
	outlines, err := outlinesOf(s, m)
	if err != nil {
		return nil, err
	}
	p := platformPlacer{newStations(r), m, findFaces(r, outlines), report}
	for at, v := range r.taggedVertices(s) {
		if isStop(v.tags) && !p.addStop(marker{v.at, v.tags}, at.Track) {
			report.count(dropped, "stopping place(s) with no room for a platform clear of switches")
		}
	}
	for _, v := range m.stations {
		if !p.addStation(v) {
			report.count(dropped, "station(s) or stop(s) with no track of their kind beside them, or no room on it")
		}
	}
	for _, st := range p.list {
		p.addFaces(st)
		p.addOpposite(st)
	}
	p.finish()
	for _, st := range p.list {
		report.count(kept, "station(s)")
		for _, platform := range st.platforms {
			if platform.side != "" {
				report.count(kept, "platform(s) with the length and side of their outlines")
			}
		}
	}
	return p.stations, nil
}

// addStop lays a platform for a stop on a track, and reports whether it has one.
func (p platformPlacer) addStop(stop marker, on track.ID) bool {
	return p.addPlatform(p.markers.nameFor(stop, p.rails.origins[on].way), stop, on)
}

// addStation places a station that is marked beside the line, unless its stops
// are mapped. It gets a platform on each track that has an outline, or else on
// each running line and loop. A tram stop takes only the nearest. It reports
// whether the station has any.
func (p platformPlacer) addStation(v marker) (placed bool) {
	r, tram := p.rails, v.tags["railway"] == "tram_stop"
	away := map[track.ID]float64{}
	var beside, outlined []track.ID
	for _, near := range r.Net.Near(v.at, stationReach/2) {
		t, way := near.Track, r.origins[near.Track].way
		if _, seen := away[t]; seen || !way.serves(v.tags) {
			continue
		}
		_, away[t] = r.Net.Tracks[t].Chain.Nearest(v.at)
		for _, other := range p.byTrack[t] {
			if !tram && r.middle(other.Span).Dist(v.at) < stationReach/2 {
				other.station.learnName(v.tags)
				return true
			}
		}
		if away[t] < stationWidth && way.passenger() {
			beside = append(beside, t)
		}
		if _, ok := p.faceNear(t, v.at); ok && !tram {
			outlined = append(outlined, t)
		}
	}
	if outlined != nil {
		beside = outlined
	}
	slices.SortStableFunc(beside, func(a, b track.ID) int { return cmp.Compare(away[a], away[b]) })
	if tram {
		beside = beside[:min(1, len(beside))]
	}
	for _, t := range beside {
		placed = p.addPlatform(p.markers.nameFor(v, r.origins[t].way), marker{at: v.at}, t) || placed
	}
	return placed
}

// faceNear returns the face on a track that a stop or a station at some point would use.
func (p platformPlacer) faceNear(on track.ID, at track.Point) (best face, ok bool) {
	t, scale := p.rails.Net.Tracks[on], p.rails.scale(on)
	least := scale.platform.Metres() / 2
	for _, f := range p.faces[on] {
		along, _ := t.Chain.Nearest(at)
		if d := t.Pose(min(max(track.DistOf(along), f.From), f.To)).Dist(at); d < least && f.Length() >= scale.shortest/2 {
			best, least, ok = f, d, true
		}
	}
	return best, ok
}

// addPlatform lays a platform for a stop, on a track or one that it leads
// straight on to. It reports whether the station has one there.
func (p platformPlacer) addPlatform(name extract.Tags, stop marker, on track.ID) bool {
	added, ok := p.site(on, stop.at)
	if !ok {
		return false
	}
	for _, other := range p.byTrack[added.Track] {
		same := sameName(other.station.tags, name)
		if other.Overlaps(added.Span) || same && p.rails.middle(other.Span).Dist(stop.at) < stationReach {
			return same
		}
	}
	added.id = cmp.Or(platformID(stop.tags), added.id)
	p.add(p.named(name, stop.at), added)
	return true
}

// site returns a platform for a stop: along its outline, or else in the nearest berth.
func (p platformPlacer) site(on track.ID, at track.Point) (best *platform, ok bool) {
	r := p.rails
	if f, ok := p.faceNear(on, at); ok {
		if along, ok := p.along(f); ok {
			return along, true
		}
	}
	tracks := []track.ID{on}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for w, hops := r.wayOn(on, f), 0; hops < 3 && !r.Net.IsBufferStop(w); hops++ {
			w = r.Net.Next(w)[0]
			tracks = append(tracks, r.trackOf(w))
		}
	}
	least := math.Inf(1)
	for _, t := range tracks {
		along, aside := r.Net.Tracks[t].Chain.Nearest(at)
		centre := track.DistOf(along)
		for _, berth := range r.berths[t] {
			if d := aside + max(0, berth.From-centre, centre-berth.To).Metres(); d < least {
				best, least = &platform{Span: window(berth, centre, r.scale(t).platform), id: trackNumber(r.origins[t].way)}, d
			}
		}
	}
	if least > stopReach {
		return nil, false
	}
	if f, ok := p.faceNear(best.Track, at); ok {
		if along, ok := p.along(f); ok {
			return along, true
		}
	}
	return best, true
}

// along returns the platform on the longest part of a face that is clear of
// switches. One too short for any train is lengthened, and so is one whose
// outline is drawn too far from the track for most of its length.
func (p platformPlacer) along(f face) (best *platform, ok bool) {
	longest, least := track.Dist(0), p.rails.scale(f.Track).shortest
	if f.Length() < f.whole/2 {
		least = max(least, min(f.whole, p.rails.scale(f.Track).platform))
	}
	for _, berth := range p.rails.berths[f.Track] {
		from, to := wholeMetres(max(f.From, berth.From)), wholeMetres(min(f.To, berth.To))
		if to-from > longest {
			longest = to - from
			span := window(berth, (from+to)/2, max(longest, least))
			best = &platform{Span: span, side: f.side, id: cmp.Or(trackNumber(p.rails.origins[f.Track].way), platformID(f.tags))}
		}
	}
	return best, best != nil
}

// window returns a stretch of a berth, as nearly centred on a place as can be.
// It leaves room for a signal at each end.
func window(berth track.Span, centre, length track.Dist) track.Span {
	const margin = 2 * track.Metre
	length = min(length, berth.Length()-2*margin)
	from := min(max(wholeMetres(centre-length/2), berth.From+margin), berth.To-margin-length)
	return track.Span{Track: berth.Track, From: from, To: from + length}
}

// neighbours lists the tracks of a platform's kind that come within some metres of its middle.
func (p platformPlacer) neighbours(of *platform, within float64) (tracks []track.ID) {
	r := p.rails
	at := r.middle(of.Span)
	for _, near := range r.Net.Near(at, within) {
		t := near.Track
		if t != of.Track && !slices.Contains(tracks, t) && r.origins[t].way.kind == r.origins[of.Track].way.kind {
			if _, away := r.Net.Tracks[t].Chain.Nearest(at); away < within {
				tracks = append(tracks, t)
			}
		}
	}
	return tracks
}

// addFaces gives a station the outlined platforms beside its own that have no stop mapped.
func (p platformPlacer) addFaces(st *station) {
	for i := 0; i < len(st.platforms); i++ { // the list grows
		own := st.platforms[i]
		for _, t := range p.neighbours(own, stationWidth) {
			f, ok := p.faceNear(t, p.rails.middle(own.Span))
			if !ok || f.Length() < own.Length()/2 {
				continue
			}
			if added, ok := p.along(f); ok && p.vacant(added.Span, st) {
				p.add(st, added)
			}
		}
	}
}

// addOpposite gives a station on a double line a platform for the other
// direction, if the data has a stop for one only.
func (p platformPlacer) addOpposite(st *station) {
	r := p.rails
	for _, own := range slices.Clone(st.platforms) {
		kind := r.origins[own.Track].way.kind
		if slices.ContainsFunc(st.platforms, func(q *platform) bool { return q != own && r.origins[q.Track].way.kind == kind }) ||
			r.rightHand(own.Track) == 0 && r.Net.Tracks[own.Track].Only == 0 {
			continue
		}
		for _, t := range p.neighbours(own, stationWidth/2) {
			added, ok := p.site(t, r.middle(own.Span))
			if ok && r.origins[t].way.service == "" && added.Track == t && p.vacant(added.Span, st) {
				p.add(st, added)
				p.report.count(invented, "platform(s) for the other direction, where the data has only one")
				break
			}
		}
	}
}

// vacant reports whether a span is free of platforms, and its track of this station's.
func (p platformPlacer) vacant(span track.Span, st *station) bool {
	return !slices.ContainsFunc(p.byTrack[span.Track], func(q *platform) bool { return q.station == st || q.Overlaps(span) })
}

// platformNumber matches what a sign could say, and not the code of a whole stop.
var platformNumber = regexp.MustCompile(`^([1-9][0-9]?[A-Za-z]?|[A-Z])$`)

// platformID returns the number that a stop or a platform is tagged with, if it has just one.
func platformID(tags extract.Tags) string {
	return platformNumber.FindString(cmp.Or(tags["local_ref"], tags["ref"]))
}

func trackNumber(w *way) string { return platformNumber.FindString(w.tags["railway:track_ref"]) }
