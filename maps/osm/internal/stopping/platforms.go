package stopping

import (
	"cmp"
	"math"
	"regexp"
	"slices"

	"railsim/maps/osm/internal/extract"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/track"
)

// Distances in metres.
const (
	stationWidth = 40  // a station with no stops or outlines serves the tracks within this
	stopReach    = 150 // a platform is moved this far at most, to find a berth
)

// platformPlacer turns the data's stops, stations and outlines into platforms.
type platformPlacer struct {
	*Stations
	markers *mapped.Markers
	faces   [][]face // by track
	report  *notes.List
}

// Place takes the best evidence first: stops on a track, then stations
// beside the line, then outlines that neither has claimed.
func Place(r *laid.Railway, s *mapped.Source, m *mapped.Markers, report *notes.List) (*Stations, error) {
	outlines, err := outlinesOf(s, m)
	if err != nil {
		return nil, err
	}
	p := platformPlacer{newStations(r), m, findFaces(r, outlines), report}
	for at, v := range r.TaggedVertices(s) {
		if mapped.IsStop(v.Tags) && !p.addStop(mapped.Marker{At: v.At, Tags: v.Tags}, at.Track) {
			report.Count(notes.Dropped, "stopping place(s) with no room for a platform clear of switches")
		}
	}
	for _, v := range m.Stations {
		if !p.addStation(v) {
			report.Count(notes.Dropped, "station(s) or stop(s) with no track of their kind beside them, or no room on it")
		}
	}
	for _, st := range p.List {
		p.addFaces(st)
		p.addOpposite(st)
	}
	p.finish()
	for _, st := range p.List {
		report.Count(notes.Kept, "station(s)")
		for _, platform := range st.Platforms {
			if platform.side != "" {
				report.Count(notes.Kept, "platform(s) with the length and side of their outlines")
			}
		}
	}
	return p.Stations, nil
}

// addStop lays a platform for a stop on a track, and reports whether it has one.
func (p platformPlacer) addStop(stop mapped.Marker, on track.ID) bool {
	return p.addPlatform(p.markers.NameFor(stop, p.Rails.Origins[on].Way), stop, on)
}

// addStation places a station that is marked beside the line, unless its stops
// are mapped. It gets a platform on each track that has an outline, or else on
// each running line and loop. A tram stop takes only the nearest. It reports
// whether the station has any.
func (p platformPlacer) addStation(v mapped.Marker) (placed bool) {
	r, tram := p.Rails, v.Tags["railway"] == "tram_stop"
	away := map[track.ID]float64{}
	var beside, outlined []track.ID
	for _, near := range r.Net.Near(v.At, StationReach/2) {
		t, way := near.Track, r.Origins[near.Track].Way
		if _, seen := away[t]; seen || !way.Serves(v.Tags) {
			continue
		}
		_, away[t] = r.Net.Tracks[t].Chain.Nearest(v.At)
		for _, other := range p.ByTrack[t] {
			if !tram && r.Middle(other.Span).Dist(v.At) < StationReach/2 {
				other.Station.learnName(v.Tags)
				return true
			}
		}
		if away[t] < stationWidth && way.Passenger() {
			beside = append(beside, t)
		}
		if _, ok := p.faceNear(t, v.At); ok && !tram {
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
		placed = p.addPlatform(p.markers.NameFor(v, r.Origins[t].Way), mapped.Marker{At: v.At}, t) || placed
	}
	return placed
}

// faceNear returns the face on a track that a stop or a station at some point would use.
func (p platformPlacer) faceNear(on track.ID, at track.Point) (best face, ok bool) {
	t, scale := p.Rails.Net.Tracks[on], p.Rails.Scale(on)
	least := scale.Platform.Metres() / 2
	for _, f := range p.faces[on] {
		along, _ := t.Chain.Nearest(at)
		if d := t.Pose(min(max(track.DistOf(along), f.From), f.To)).Dist(at); d < least && f.Length() >= scale.Shortest/2 {
			best, least, ok = f, d, true
		}
	}
	return best, ok
}

// addPlatform lays a platform for a stop, on a track or one that it leads
// straight on to. It reports whether the station has one there.
func (p platformPlacer) addPlatform(name extract.Tags, stop mapped.Marker, on track.ID) bool {
	added, ok := p.site(on, stop.At)
	if !ok {
		return false
	}
	for _, other := range p.ByTrack[added.Track] {
		same := mapped.SameName(other.Station.tags, name)
		if other.Overlaps(added.Span) || same && p.Rails.Middle(other.Span).Dist(stop.At) < StationReach {
			return same
		}
	}
	added.ID = cmp.Or(platformID(stop.Tags), added.ID)
	p.add(p.named(name, stop.At), added)
	return true
}

// site returns a platform for a stop: along its outline, or else in the nearest berth.
func (p platformPlacer) site(on track.ID, at track.Point) (best *Platform, ok bool) {
	r := p.Rails
	if f, ok := p.faceNear(on, at); ok {
		if along, ok := p.along(f); ok {
			return along, true
		}
	}
	tracks := []track.ID{on}
	for _, f := range []track.Facing{track.Forward, track.Backward} {
		for w, hops := r.WayOn(on, f), 0; hops < 3 && !r.Net.IsBufferStop(w); hops++ {
			w = r.Net.Next(w)[0]
			tracks = append(tracks, r.TrackOf(w))
		}
	}
	least := math.Inf(1)
	for _, t := range tracks {
		along, aside := r.Net.Tracks[t].Chain.Nearest(at)
		centre := track.DistOf(along)
		for _, berth := range r.Berths[t] {
			if d := aside + max(0, berth.From-centre, centre-berth.To).Metres(); d < least {
				best, least = &Platform{Span: Window(berth, centre, r.Scale(t).Platform), ID: trackNumber(r.Origins[t].Way)}, d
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
func (p platformPlacer) along(f face) (best *Platform, ok bool) {
	longest, least := track.Dist(0), p.Rails.Scale(f.Track).Shortest
	if f.Length() < f.whole/2 {
		least = max(least, min(f.whole, p.Rails.Scale(f.Track).Platform))
	}
	for _, berth := range p.Rails.Berths[f.Track] {
		from, to := laid.WholeMetres(max(f.From, berth.From)), laid.WholeMetres(min(f.To, berth.To))
		if to-from > longest {
			longest = to - from
			span := Window(berth, (from+to)/2, max(longest, least))
			best = &Platform{Span: span, side: f.side, ID: cmp.Or(trackNumber(p.Rails.Origins[f.Track].Way), platformID(f.tags))}
		}
	}
	return best, best != nil
}

// Window returns a stretch of a berth, as nearly centred on a place as can be.
// It leaves room for a signal at each end.
func Window(berth track.Span, centre, length track.Dist) track.Span {
	const margin = 2 * track.Metre
	length = min(length, berth.Length()-2*margin)
	from := min(max(laid.WholeMetres(centre-length/2), berth.From+margin), berth.To-margin-length)
	return track.Span{Track: berth.Track, From: from, To: from + length}
}

// neighbours lists the tracks of a platform's kind that come within some metres of its middle.
func (p platformPlacer) neighbours(of *Platform, within float64) (tracks []track.ID) {
	r := p.Rails
	at := r.Middle(of.Span)
	for _, near := range r.Net.Near(at, within) {
		t := near.Track
		if t != of.Track && !slices.Contains(tracks, t) && r.Origins[t].Way.Kind == r.Origins[of.Track].Way.Kind {
			if _, away := r.Net.Tracks[t].Chain.Nearest(at); away < within {
				tracks = append(tracks, t)
			}
		}
	}
	return tracks
}

// addFaces gives a station the outlined platforms beside its own that have no stop mapped.
func (p platformPlacer) addFaces(st *Station) {
	for i := 0; i < len(st.Platforms); i++ { // the list grows
		own := st.Platforms[i]
		for _, t := range p.neighbours(own, stationWidth) {
			f, ok := p.faceNear(t, p.Rails.Middle(own.Span))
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
func (p platformPlacer) addOpposite(st *Station) {
	r := p.Rails
	for _, own := range slices.Clone(st.Platforms) {
		kind := r.Origins[own.Track].Way.Kind
		if slices.ContainsFunc(st.Platforms, func(q *Platform) bool { return q != own && r.Origins[q.Track].Way.Kind == kind }) ||
			r.RightHand(own.Track) == 0 && r.Net.Tracks[own.Track].Only == 0 {
			continue
		}
		for _, t := range p.neighbours(own, stationWidth/2) {
			added, ok := p.site(t, r.Middle(own.Span))
			if ok && r.Origins[t].Way.Service == "" && added.Track == t && p.vacant(added.Span, st) {
				p.add(st, added)
				p.report.Count(notes.Invented, "platform(s) for the other direction, where the data has only one")
				break
			}
		}
	}
}

// vacant reports whether a span is free of platforms, and its track of this station's.
func (p platformPlacer) vacant(span track.Span, st *Station) bool {
	return !slices.ContainsFunc(p.ByTrack[span.Track], func(q *Platform) bool { return q.Station == st || q.Overlaps(span) })
}

// platformNumber matches what a sign could say, and not the code of a whole stop.
var platformNumber = regexp.MustCompile(`^([1-9][0-9]?[A-Za-z]?|[A-Z])$`)

// platformID returns the number that a stop or a platform is tagged with, if it has just one.
func platformID(tags extract.Tags) string {
	return platformNumber.FindString(cmp.Or(tags["local_ref"], tags["ref"]))
}

func trackNumber(w *mapped.Way) string { return platformNumber.FindString(w.Tags["railway:track_ref"]) }
