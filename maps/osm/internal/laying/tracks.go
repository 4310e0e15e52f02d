// Package laying turns the source into a map's tracks.
//
// The source is cut into links, which run from junction to junction. Links that
// continue one another are joined into strokes, and smooth lines are fitted through
// those. The lines are cut at each switch into tracks.
//
// A slip is a crossing at which trains can also change lines: both ways at a
// double slip, and one at a single slip.
package laying

import (
	"fmt"
	"math"
	"slices"

	"railsim/internal/disjoint"
	"railsim/internal/phrase"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/notes"
	"railsim/maps/osm/internal/sets"
	"railsim/maps/osm/internal/spline"
	"railsim/sim/plan"
	"railsim/track"
)

// Origin is where in the source a track came from.
type Origin struct {
	Stroke int         // its index; the tracks of one stroke follow one another
	Way    *mapped.Way // that gave most of it
	Parts  []Part      // in order
}

// Part is the stretch of a track that came from one leg of the source.
type Part struct {
	Way        *mapped.Way
	Facing     track.Facing // of the track along the way
	Start, End int          // its vertices
	From, To   float64
}

// Lay gives p its tracks: it joins a source into strokes, fits those, and cuts
// them at their pins. It also returns the metres that have strayed from the source.
func Lay(p *plan.Plan, from *mapped.Source, report *notes.List, progress func(float64)) (origins []Origin, strayed float64, err error) {
	s := joinStrokes(from, report)
	if len(s.list) == 0 {
		return nil, 0, phrase.Errorf("its railways are all under %g m long", shortestLink)
	}
	var lines []spline.Line
	var ties []spline.Joint
	for _, stroke := range s.list {
		lines = append(lines, stroke.Line)
	}
	for _, j := range s.joints {
		ties = append(ties, j.tie())
	}
	fit := spline.Fit(lines, ties, progress)

	names := newNodeNames(ties)
	gauges := gaugesOf(s.list, ties)
	usual := sets.Tally[float64]{}
	ids := map[spline.Pin]string{} // of the track on each side of a pin
	for i, stroke := range s.list {
		usual[gauges[i]] += stroke.Length()
		for k, curves := range fit.Sections[i] {
			length, ok := measure(curves)
			if !ok {
				report.Count(notes.Dropped, "track(s) too tangled to fit")
				continue
			}
			o := stroke.origin(k, length)
			o.Stroke = i
			t := o.track(curves)
			t.ID, t.From, t.To = fmt.Sprint("t", len(p.Tracks)+1), names.of(i, k), names.of(i, k+1)
			t.Gauge = plan.Millimetres(gauges[i])
			p.Tracks, origins = append(p.Tracks, t), append(origins, o)
			ids[spline.Pin{Line: i, Index: k}], ids[spline.Pin{Line: i, Index: k + 1, Opposed: true}] = t.ID, t.ID
		}
	}
	p.Gauge = plan.Millimetres(usual.Most())
	for i := range p.Tracks {
		if p.Tracks[i].Gauge == p.Gauge {
			p.Tracks[i].Gauge = 0
		}
	}

	for _, j := range s.joints {
		if lead, passes := j.sides[0][0], j.passes(ids); j.single && passes != nil {
			p.Nodes = append(p.Nodes, plan.Node{ID: names.of(lead.Line, lead.Index), Passes: passes})
		}
	}
	return origins, fit.Strayed, nil
}

// passes lists the moves at a single slip: all but one of its two curves.
func (j joint) passes(tracks map[spline.Pin]string) (pairs [][2]string) {
	for i, a := range j.sides[0] {
		for k, b := range j.sides[1] {
			if (i != 1 || k != 0) && tracks[a] != "" && tracks[b] != "" {
				pairs = append(pairs, [2]string{tracks[a], tracks[b]})
			}
		}
	}
	return pairs
}

// nodeNames numbers the nodes in the order that the tracks reach them.
type nodeNames struct {
	leads map[[2]int][2]int // by line and pin
	names map[[2]int]string
}

func newNodeNames(ties []spline.Joint) nodeNames {
	n := nodeNames{map[[2]int][2]int{}, map[[2]int]string{}}
	for _, pins := range ties {
		for _, p := range pins {
			n.leads[[2]int{p.Line, p.Index}] = [2]int{pins[0].Line, pins[0].Index}
		}
	}
	return n
}

func (n nodeNames) of(line, pin int) string {
	key := [2]int{line, pin}
	if lead, ok := n.leads[key]; ok {
		key = lead
	}
	if n.names[key] == "" {
		n.names[key] = fmt.Sprint("n", len(n.names)+1)
	}
	return n.names[key]
}

// gaugesOf gives all the strokes that are joined together their commonest gauge.
func gaugesOf(list []stroke, ties []spline.Joint) []float64 {
	systems := disjoint.New(len(list))
	for _, pins := range ties {
		for _, p := range pins {
			systems.Join(pins[0].Line, p.Line)
		}
	}
	votes := make([]sets.Tally[float64], len(list))
	for i, s := range list {
		votes[i] = sets.Tally[float64]{}
		for k, l := range s.legs {
			vote, length := votes[systems.Of(i)], s.Along[k+1]-s.Along[k]
			for _, gauge := range l.Way.Gauges {
				vote[gauge] += length
			}
			// If that leaves a tie, or nothing is tagged, the usual gauge wins.
			usual := float64(track.StandardGauge)
			if l.Way.Kind == "narrow_gauge" {
				usual = 1000
			}
			vote[usual] += length * 1e-9
		}
	}
	gauges := make([]float64, len(list))
	for i := range gauges {
		gauges[i] = votes[systems.Of(i)].Most()
	}
	return gauges
}

// measure returns the length of curves, unless they have a cusp, or a handle so
// short that rounding would make a kink.
func measure(curves []track.Bezier) (length float64, ok bool) {
	chain, err := track.NewChain(curves)
	if err != nil || slices.ContainsFunc(curves, func(b track.Bezier) bool { return min(b[0].Dist(b[1]), b[2].Dist(b[3])) < 0.2 }) {
		return 0, false
	}
	return chain.Length(), true
}

// origin describes the stroke from pin k to the next, as a track of some length.
func (s stroke) origin(k int, length float64) (o Origin) {
	from, to := s.Pins[k], s.Pins[k+1]
	along := func(i int) float64 { return length * (s.Along[i] - s.Along[from]) / (s.Along[to] - s.Along[from]) }
	shares := map[*mapped.Way]float64{}
	for i := from; i < to; i++ {
		p := Part{s.legs[i].Way, s.legs[i].Facing, s.vertex(i), s.vertex(i + 1), along(i), along(i + 1)}
		shares[p.Way] += p.To - p.From
		if o.Way == nil || shares[p.Way] > shares[o.Way] {
			o.Way = p.Way
		}
		o.Parts = append(o.Parts, p)
	}
	return o
}

// track writes the curves with the speeds, layers and direction of their ways.
func (o Origin) track(curves []track.Bezier) (t plan.Track) {
	t.Speed, t.Limits = o.limits()
	for _, b := range curves {
		piece := plan.Piece{Bezier: rounded(b, float64(t.Speed))}
		if !o.Way.Yard() && o.Way.Kind != "tram" {
			piece.Cant = &plan.Auto[plan.Millimetres]{Auto: true}
		}
		t.Path = append(t.Path, piece)
	}

	for _, r := range runs(o.Parts, func(p Part) int { return p.Way.Layer }) {
		if r.from == 0 && r.to == centimetres(o.Parts[len(o.Parts)-1].To) {
			t.Layer.All = r.value
		} else if r.value != 0 {
			t.Layer.Ranges = append(t.Layer.Ranges, plan.LayerRange{From: r.from, To: r.to, Layer: r.value})
		}
	}

	if o.Way.Light() {
		t.Clearance = mapped.LightClearance
	}
	only := map[track.Facing]bool{}
	for _, p := range o.Parts {
		only[p.Way.Only*p.Facing] = true
	}
	if only[track.Forward] && !only[track.Backward] {
		t.Direction = "forward"
	} else if only[track.Backward] && !only[track.Forward] {
		t.Direction = "backward"
	}
	return t
}

// limits returns the track's highest speed, and the stretches that have a lower
// one in either direction.
func (o Origin) limits() (top plan.KMH, limits []plan.Limit) {
	type speeds struct{ forward, backward plan.KMH }
	stretches := runs(o.Parts, func(p Part) speeds {
		return speeds{plan.KMH(p.Way.SpeedFacing(p.Facing)), plan.KMH(p.Way.SpeedFacing(-p.Facing))}
	})
	for _, r := range stretches {
		top = max(top, r.value.forward, r.value.backward)
	}
	for _, r := range stretches {
		add := func(speed plan.KMH, facing string) {
			if speed < top {
				limits = append(limits, plan.Limit{From: r.from, To: r.to, Speed: speed, Facing: facing})
			}
		}
		if r.value.forward == r.value.backward {
			add(r.value.forward, "")
		} else {
			add(r.value.forward, "forward")
			add(r.value.backward, "backward")
		}
	}
	return top, limits
}

// run is a stretch over which some property of the ways is the same.
type run[T comparable] struct {
	from, to plan.Metres
	value    T
}

func runs[T comparable](parts []Part, property func(Part) T) (list []run[T]) {
	for _, p := range parts {
		r := run[T]{centimetres(p.From), centimetres(p.To), property(p)}
		if last := len(list) - 1; last >= 0 && list[last].value == r.value {
			list[last].to = r.to
		} else if r.from < r.to {
			list = append(list, r)
		}
	}
	return list
}

func centimetres(metres float64) plan.Metres { return plan.Metres(math.Round(metres*100) / 100) }

// rounded writes a Bézier to a tenth of a millimetre, or finer if it is so short
// that a train at some speed would feel that as a change of curvature.
func rounded(b track.Bezier, speed float64) (points *[4]plan.XY) {
	steps, handle := 1e4, min(b[0].Dist(b[1]), b[2].Dist(b[3]))
	if 1/(steps*handle*handle) > spline.Unfelt(speed) {
		steps = 1e7
	}
	points = new([4]plan.XY)
	for i, p := range b {
		points[i] = plan.XY{plan.Metres(math.Round(p.X*steps) / steps), plan.Metres(math.Round(p.Y*steps) / steps)}
	}
	return points
}
