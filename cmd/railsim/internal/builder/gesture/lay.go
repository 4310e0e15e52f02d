package gesture

import (
	"cmp"
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Style is how new track is laid. The zero Style is level track on the ground.
type Style struct {
	Speed    plan.KMH    // its line speed; 0 is the format's default
	Radius   plan.Metres // of its curves; 0 chooses one to suit
	Layer    int
	Grade    plan.Permille // on a map with no relief
	Ruling   plan.Permille // the steepest grade, on a map with relief; 0 is the usual
	Diamonds bool          // on a map with relief, cross other track on the level if that is cheaper
	Compass  bool          // keep headings to multiples of 15°
	Flipped  bool          // leave a track the way that does not face the cursor
	Separate bool          // make a new track, even where an old one could be lengthened
}

func (st Style) speed() plan.KMH { return cmp.Or(st.Speed, plan.KMH(track.DefaultSpeed)) }

// RulingGrade returns the steepest grade that the style allows.
func (st Style) RulingGrade() plan.Permille { return cmp.Or(st.Ruling, 25) }

// shortest is the least track worth laying, in metres.
const shortest = 10

// Lay lays track from one anchor to another. From the middle of a track it
// makes a switch. The first track that it puts is the one to go on from. Its
// error is an Obstacle or a *grading.SteepError.
func Lay(s Site, from, to Anchor, st Style) (plan.Patch, error) {
	return graded(s, st, func(st Style) (plan.Patch, error) { return lay(s, from, to, st) })
}

func lay(s Site, from, to Anchor, st Style) (plan.Patch, error) {
	if from.Pose.Dist(to.Pose.Point) < shortest {
		return plan.Patch{}, TooShort
	}
	switch {
	case from.Kind == Open && to.Kind == Open:
		chord := to.Pose.Sub(from.Pose.Point)
		from.Pose.Dir = direction(degrees(chord.Angle(), st.angleStep(chord.Len())))
		return grow(s, from, st, straight(chord.Dot(from.Pose.Dir))...), nil
	case from.Kind == Open:
		st.Grade = -st.Grade
		return lay(s, to, from, st)
	}
	from = from.towards(to.Pose.Point)
	if st.Flipped && from.Kind != End {
		from = from.reverse()
	}
	if to.Kind == Beside {
		if pieces, ok := parallel(s, from, to); ok {
			return grow(s, from, st, pieces...), nil
		}
	}
	if to.Kind != Open {
		return link(s, from, to, st)
	}
	bend, err := aim(s, from, to.Pose.Point, st)
	if err != nil || isStraight(from.Pose.Curvature) {
		return grow(s, from, st, bend.pieces...), err
	}
	// Only a connect eases out of a curve that it starts on.
	end := Anchor{Pose: track.Pose{Point: to.Pose.Point, Dir: direction(degrees(bend.end.Heading(), 1))}}
	return link(s, from, end, st)
}

// straight returns a straight of about a length, or nothing if that is tiny.
func straight(length float64) []plan.Piece {
	if length := roundTo(plan.Metres(length), shortest); length > 0 {
		return []plan.Piece{{Straight: length}}
	}
	return nil
}

// angleStep returns the roundest step in degrees that brings a line of some
// length within 20 m or so of any place.
func (st Style) angleStep(length float64) float64 {
	switch {
	case st.Compass:
		return 15
	case length < 2000:
		return 1
	case length < 5000:
		return 0.5
	}
	return 0.1
}

// grow adds pieces at an anchor: to the track that ends there if it can, so
// that a line laid in many clicks is one track, and otherwise as a new one.
func grow(s Site, from Anchor, st Style, pieces ...plan.Piece) (patch plan.Patch) {
	if !canLengthen(s, from, st) {
		t := startTrack(s, &patch, from, st, "line")
		t.Path, t.To = pieces, s.nodeID(t.ID+"-end")
		patch.Tracks.Put(t)
		return patch
	}
	t := s.Plan.Tracks[from.On.Track]
	line, err := s.layPieces(from.Pose, t.Gauge, st.speed(), pieces...)
	if err != nil {
		return patch
	}
	start, end := metres(from.On.At, 0.1), metres(from.On.At+track.DistOf(line.Length()), 0.1)
	t.Path = slices.Clone(t.Path)
	if last := &t.Path[len(t.Path)-1]; last.Straight > 0 && len(pieces) > 0 && pieces[0].Straight > 0 {
		last.Straight, pieces = roundTo(last.Straight+pieces[0].Straight, 1e-6), pieces[1:]
	}
	t.Path = append(t.Path, pieces...)
	t.Layer = withLayer(t.Layer, start, end, st.Layer)
	if now := s.Net.Tracks[from.On.Track].GradeAt(from.On.At); now.Permille != float64(st.Grade) {
		t.Grades = append(slices.Clone(t.Grades), plan.Grade{At: start, Permille: st.Grade})
	}
	patch.Tracks.Put(t)
	return patch
}

func canLengthen(s Site, a Anchor, st Style) bool {
	if st.Separate || a.Kind != End || a.On.Facing != track.Forward {
		return false
	}
	t := s.Plan.Tracks[a.On.Track]
	return endsFree(s, a.On.Track) && !(s.HasRelief() && follows(s, a.On.Track)) && Style{Speed: t.Speed}.speed() == st.speed()
}

// endsFree reports whether nothing depends on where a track ends.
func endsFree(s Site, id track.ID) bool {
	t := s.Plan.Tracks[id]
	_, end := s.Net.EdgesOf(id)
	return len(s.Net.Nodes[s.Net.Edges[end-1].Nodes[1]].Out) == 1 && t.Path[len(t.Path)-1].Connect == nil &&
		!slices.ContainsFunc(s.Plan.Nodes, func(n plan.Node) bool { return n.ID == t.To })
}

// withLayer returns the layers of a track that is lengthened from start to end.
func withLayer(l plan.Layers, start, end plan.Metres, layer int) plan.Layers {
	if len(l.Ranges) == 0 && l.All == layer {
		return l
	}
	ranges := slices.Clone(l.Ranges)
	if l.All != 0 {
		ranges = []plan.LayerRange{{To: start, Layer: l.All}}
	}
	if last := len(ranges) - 1; last >= 0 && ranges[last].Layer == layer && ranges[last].To >= start {
		ranges[last].To = end
	} else if layer != 0 {
		ranges = append(ranges, plan.LayerRange{From: start, To: end, Layer: layer})
	}
	return plan.Layers{Ranges: ranges}
}

// startTrack returns a new track that leaves an anchor, with no path yet.
func startTrack(s Site, patch *plan.Patch, from Anchor, st Style, kind string) plan.Track {
	node := "-start"
	if from.Kind == OnTrack {
		node = "-points"
		if kind == "line" {
			kind = "branch"
		}
	}
	t := st.track(s.trackID(kind), gaugeAt(s, from))
	t.From, t.Reverse = s.nodeAt(patch, from, t.ID+node)
	return t
}

// track returns a track in the style, with no nodes or path yet.
func (st Style) track(id string, gauge plan.Millimetres) plan.Track {
	t := plan.Track{ID: id, Speed: st.Speed, Gauge: gauge, Layer: plan.Layers{All: st.Layer}}
	if st.Grade != 0 {
		t.Grades = []plan.Grade{{Permille: st.Grade}}
	}
	return t
}

// gaugeAt returns the gauge that track from an anchor must state, if any.
func gaugeAt(s Site, a Anchor) plan.Millimetres {
	if a.Kind == Open {
		return 0
	}
	return s.Plan.Tracks[a.On.Track].Gauge
}

// finishTrack ends a track with a connect that arrives at an anchor, the way that it faces.
func finishTrack(s Site, patch *plan.Patch, t plan.Track, to Anchor) {
	connect := new(plan.Connect)
	t.To, connect.Reverse = s.nodeAt(patch, to, t.ID+"-end")
	t.Path = append(t.Path, plan.Piece{Connect: connect})
	patch.Tracks.Put(t)
}

// link joins two anchors with a connect, arriving whichever way is shorter.
func link(s Site, from, to Anchor, st Style) (patch plan.Patch, err error) {
	var best Anchor
	least := math.Inf(1)
	for _, end := range to.arrivals() {
		if chain, err := s.join(from.Pose, end.Pose); err == nil && chain.Length() < least {
			best, least = end, chain.Length()
		}
	}
	if math.IsInf(least, 1) {
		return patch, NoFit
	}
	finishTrack(s, &patch, startTrack(s, &patch, from, st, "link"), best)
	// Cant pays on the open line, but not on the quick reverse curves of a yard.
	if least > 300 && isStraight(from.Pose.Curvature) && isStraight(best.Pose.Curvature) {
		patch.Tracks[0].Put.Path[0].Connect.Cant = &plan.Auto[plan.Millimetres]{Auto: true}
	}
	return patch, nil
}

// arrivals returns the anchor as it faces for each way that track may arrive.
func (a Anchor) arrivals() []Anchor {
	switch a.Kind {
	case Open:
		return []Anchor{a}
	case End:
		return []Anchor{a.reverse()}
	}
	return []Anchor{a, a.reverse()}
}
