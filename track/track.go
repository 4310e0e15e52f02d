package track

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// Track is one line of railway. It never changes once made.
type Track struct {
	Name      string
	Chain     *Chain
	Length    Dist
	Chainage  Dist    // what its start reads on distance posts
	Speed     KMH     // the line speed
	Gauge     float64 // in mm
	Clearance float64 // other tracks nearer than this foul it, in metres
	Largest   Outline // of the cars that run on it; they may need more than Clearance
	Only      Facing  // the way that trains may be routed, or 0 for both

	// Each of these covers the track from end to end, in order, and no two
	// neighbours in it are alike.
	Limits []Limit // going forward; see LimitsFacing
	Grades []Grade
	Layers []Layer

	backward []Limit // nil if they are the same as Limits
	cant     func(s float64) float64
	profile  *Profile
	bends    bends
}

// Outline is the size of a car seen from above, in metres.
type Outline struct{ Length, Width float64 }

// Grade is what holds a train back over a stretch, in parts per thousand of
// its weight.
type Grade struct {
	From, To      Dist
	Permille      float64 // the slope, positive uphill going forward
	CurvePermille float64 // curve resistance, which acts either way
}

// Layer is the level of a stretch: above 0 a bridge, below 0 a tunnel.
type Layer struct {
	From, To Dist
	Level    int
}

// Spec describes a track to NewTrack. A zero field takes its default.
type Spec struct {
	Name      string
	Chain     *Chain
	Chainage  Dist
	Cant      func(s float64) float64 // in mm; none
	Profile   *Profile                // gives Cant, and lets a [Parallel] copy it exactly
	Speed     KMH                     // DefaultSpeed
	Gauge     float64                 // StandardGauge
	Clearance float64                 // DefaultClearance
	Only      Facing

	Limits []Limit // those of curves too, in any order; where they overlap, the lowest holds
	Grades []Grade // in order and not overlapping; elsewhere the track is level
	Layers []Layer // likewise; elsewhere it is on the ground

	ForwardLimits, BackwardLimits []Limit // like Limits, for trains going one way
}

// What a Spec leaves out.
const (
	StandardGauge    = 1435 // mm
	DefaultClearance = 3.2  // metres
	DefaultSpeed     = KMH(100)
)

// NewTrack works out a track's limits and resistance. Its Largest car is 20 m
// by 2.9 m, or as wide as its clearance allows; see [Track.Fitted].
func NewTrack(s Spec) *Track {
	t := &Track{
		Name: s.Name, Chain: s.Chain, Length: max(DistOf(s.Chain.Length()), Micrometre), Only: s.Only, Chainage: s.Chainage,
		Speed: cmp.Or(s.Speed, DefaultSpeed), Gauge: cmp.Or(s.Gauge, StandardGauge), Clearance: cmp.Or(s.Clearance, DefaultClearance),
		cant: s.Cant, profile: s.Profile, bends: bendsOf(s.Chain),
	}
	if s.Profile != nil {
		t.cant = s.Profile.Cant
	}
	t.Largest = Outline{Length: 20, Width: min(2.9, t.Clearance)}
	limits := append([]Limit{{0, t.Length, t.Speed, LineSpeed}}, s.Limits...)
	t.Limits = lowest(slices.Concat(limits, s.ForwardLimits), t.Length)
	if len(s.ForwardLimits)+len(s.BackwardLimits) > 0 {
		t.backward = lowest(slices.Concat(limits, s.BackwardLimits), t.Length)
	}
	t.Grades = t.grade(s.Grades)
	t.Layers = t.layer(s.Layers)
	return t
}

// Fitted returns the same track with more limits, and for another size of car:
// the things that depend on what it is joined to.
func (t *Track) Fitted(limits []Limit, largest Outline) *Track {
	if len(limits) == 0 && t.Largest == largest {
		return t
	}
	fitted := *t
	fitted.Limits, fitted.Largest = lowest(slices.Concat(t.Limits, limits), t.Length), largest
	if t.backward != nil {
		fitted.backward = lowest(slices.Concat(t.backward, limits), t.Length)
	}
	return &fitted
}

// WithProfile returns the same track with other cant.
func (t *Track) WithProfile(p *Profile) *Track {
	canted := *t
	canted.profile, canted.cant = p, p.Cant
	return &canted
}

// Pose returns the place, direction and curvature at a distance along t.
func (t *Track) Pose(at Dist) Pose { return t.Chain.At(at.Metres()) }

// Cant returns the cant in mm, positive where the track leans to the left.
func (t *Track) Cant(at Dist) float64 {
	if t.cant == nil {
		return 0
	}
	return t.cant(at.Metres())
}

// LimitsFacing returns the limits for trains going one way, in order along the track.
func (t *Track) LimitsFacing(f Facing) []Limit {
	if f == Backward && t.backward != nil {
		return t.backward
	}
	return t.Limits
}

// LimitAt returns the limit at a place, going forward; where two meet, the one that starts.
func (t *Track) LimitAt(at Dist) Limit { return t.LimitFacing(at, Forward) }

// LimitFacing is LimitAt for trains going one way.
func (t *Track) LimitFacing(at Dist, f Facing) Limit {
	limits := t.LimitsFacing(f)
	return limits[sort.Search(len(limits)-1, func(i int) bool { return at < limits[i].To })]
}

// GradeAt returns the grade at a place; where two meet, the one that starts.
func (t *Track) GradeAt(at Dist) Grade {
	return t.Grades[sort.Search(len(t.Grades)-1, func(i int) bool { return at < t.Grades[i].To })]
}

// LayerAt returns the level at a place; where two meet, the one that starts.
func (t *Track) LayerAt(at Dist) int { return t.layerAfter(at).Level }

func (t *Track) layerAfter(at Dist) Layer {
	return t.Layers[sort.Search(len(t.Layers)-1, func(i int) bool { return at < t.Layers[i].To })]
}

// grade lays the slopes over the curve resistance. That is 650/R ‰ on standard
// gauge, in proportion to the gauge, and in steps of 0.01 ‰.
func (t *Track) grade(slopes []Grade) []Grade {
	var out []Grade
	at := Dist(0)
	for i, b := range t.bends {
		end := min(DistOf(b.to), t.Length)
		if i == len(t.bends)-1 {
			end = t.Length
		}
		for at < end {
			g := Grade{From: at, To: end, CurvePermille: math.Round(650*b.mean*t.Gauge/StandardGauge*100) / 100}
			for len(slopes) > 0 && slopes[0].To <= at {
				slopes = slopes[1:]
			}
			switch {
			case len(slopes) == 0:
			case slopes[0].From > at:
				g.To = min(end, slopes[0].From)
			default:
				g.To, g.Permille = min(end, slopes[0].To), slopes[0].Permille
			}
			if last := len(out) - 1; last >= 0 && out[last].Permille == g.Permille && out[last].CurvePermille == g.CurvePermille {
				out[last].To = g.To
			} else {
				out = append(out, g)
			}
			at = g.To
		}
	}
	return out
}

// layer fills the gaps between ranges with ground.
func (t *Track) layer(ranges []Layer) []Layer {
	var out []Layer
	at := Dist(0)
	extend := func(to Dist, level int) {
		to = min(to, t.Length)
		switch {
		case to <= at:
			return
		case at > 0 && out[len(out)-1].Level == level:
			out[len(out)-1].To = to
		default:
			out = append(out, Layer{at, to, level})
		}
		at = to
	}
	for _, r := range ranges {
		extend(r.From, 0)
		extend(r.To, r.Level)
	}
	extend(t.Length, 0)
	return out
}
