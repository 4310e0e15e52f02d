package relief

import (
	"math"
	"slices"

	"railsim/track"
	"railsim/track/space"
)

// River is a course of even width. It flows towards whichever end is lower.
type River struct {
	Course []track.Point
	Width  float64
}

const (
	valleyWidth = 140 // how far from its edge water draws the land down
	freeboard   = 1.5 // how far the plain stands above it
)

// waters is where the water lies. Its level is kept at gauges: one for each
// lake, and then one for each point of each river.
type waters struct {
	lakes     []*space.Polygon
	lakeIndex *space.Index
	rivers    [][]reach
	reaches   []reach // of shores and rivers alike
	index     *space.Index
	gauges    int
}

// A reach is a straight piece of a lake's shore, or of a river's centre line.
type reach struct {
	from, to  track.Point
	gauges    [2]int
	halfWidth float64 // 0 for a shore
}

// nearest returns how far along the reach p lies, from 0 to 1, and how far it
// is outside the reach's width.
func (r *reach) nearest(p track.Point) (share, distance float64) {
	share, distance = toSegment(p, r.from, r.to)
	return share, distance - r.halfWidth
}

func toSegment(p, from, to track.Point) (share, distance float64) {
	if d := to.Sub(from); d.Dot(d) > 0 {
		share = clamp(p.Sub(from).Dot(d)/d.Dot(d), 0, 1)
	}
	return share, p.Dist(from.Lerp(to, share))
}

func newWaters(lakes [][]track.Point, rivers []River) *waters {
	w := new(waters)
	var rects []space.Rect
	for _, shore := range lakes {
		if len(shore) < 3 {
			continue
		}
		lake := space.NewPolygon(shore)
		w.lakes, rects = append(w.lakes, lake), append(rects, lake.Bounds())
		for i, p := range shore {
			w.reaches = append(w.reaches, reach{from: p, to: shore[(i+1)%len(shore)], gauges: [2]int{w.gauges, w.gauges}})
		}
		w.gauges++
	}
	w.lakeIndex = space.NewIndex(rects)
	for _, r := range rivers {
		if len(r.Course) < 2 {
			continue
		}
		reaches := make([]reach, len(r.Course)-1)
		for i := range reaches {
			reaches[i] = reach{r.Course[i], r.Course[i+1], [2]int{w.gauges + i, w.gauges + i + 1}, r.Width / 2}
		}
		w.rivers, w.reaches, w.gauges = append(w.rivers, reaches), append(w.reaches, reaches...), w.gauges+len(r.Course)
	}
	rects = make([]space.Rect, len(w.reaches))
	for i, r := range w.reaches {
		rects[i] = space.Around(space.Point(r.from), space.Point(r.to)).Grow(r.halfWidth)
	}
	w.index = space.NewIndex(rects)
	return w
}

func within(p track.Point, radius float64) space.Rect {
	return space.Around(space.Point(p)).Grow(radius)
}

// lakeAt returns the gauge of the lake that p is in.
func (w *waters) lakeAt(p track.Point) (gauge int, ok bool) {
	for i := range w.lakeIndex.Overlapping(within(p, 0)) {
		if w.lakes[i].Holds(space.Point(p)) {
			return i, true
		}
	}
	return 0, false
}

// A shore is how a place lies to the water nearest it.
type shore struct {
	wet      bool
	distance float64 // to the water's edge, from either side; at most valleyWidth
	level    float64 // blended between waters, so that it never jumps
}

func (w *waters) shore(p track.Point, levels []float64) shore {
	toLake, toRiver := float64(valleyWidth), float64(valleyWidth)
	sum, weights := 0.0, 0.0
	for i := range w.index.Overlapping(within(p, valleyWidth)) {
		r := &w.reaches[i]
		share, d := r.nearest(p)
		if d >= valleyWidth {
			continue
		}
		if r.halfWidth == 0 {
			toLake = min(toLake, d)
		} else {
			toRiver = min(toRiver, d)
		}
		weight := (valleyWidth - d) / (max(d, 0) + 1)
		weight = mul(weight*weight, weight)
		sum, weights = sum+mul(weight, lerp(levels[r.gauges[0]], levels[r.gauges[1]], share)), weights+weight
	}
	s := shore{distance: min(toLake, toRiver)}
	if weights > 0 {
		s.level = sum / weights
	}
	if lake, ok := w.lakeAt(p); ok {
		s.level = lerp(s.level, levels[lake], min(toLake/10, 1))
		s.wet, s.distance = true, max(toLake, -toRiver)
	} else if toRiver <= 0 {
		s.wet, s.distance = true, -toRiver
	}
	return s
}

// ceilings returns the highest level at each gauge that keeps within its banks.
func (w *waters) ceilings(plain func(track.Point) float64) []float64 {
	levels := slices.Repeat([]float64{math.Inf(1)}, w.gauges)
	for _, r := range w.reaches {
		for end, p := range [2]track.Point{r.from, r.to} {
			levels[r.gauges[end]] = min(levels[r.gauges[end]], plain(p)-freeboard)
		}
	}
	return levels
}

// A drop says that one gauge reads at most so much more than another.
type drop struct {
	from, to int
	most     float64
}

// settle lowers the levels until waters that meet agree, and each river falls
// steadily from one end to the other. It returns them.
func (w *waters) settle(levels []float64) []float64 {
	drops := w.confluences()
	lower(levels, drops)
	for _, river := range w.rivers {
		length := 0.0
		for _, r := range river {
			length += r.from.Dist(r.to)
		}
		fall := levels[river[0].gauges[0]] - levels[river[len(river)-1].gauges[1]]
		steepest := 0.003 + 3*math.Abs(fall)/max(length, 1)
		for _, r := range river {
			up, down := r.gauges[0], r.gauges[1]
			if fall < 0 {
				up, down = down, up
			}
			drops = append(drops, drop{down, up, 0}, drop{up, down, mul(steepest, r.from.Dist(r.to))})
		}
	}
	lower(levels, drops)
	return levels
}

// confluences ties together the gauges of waters that meet.
func (w *waters) confluences() (drops []drop) {
	tie := func(a, b int) {
		if a != b {
			drops = append(drops, drop{a, b, 0}, drop{b, a, 0})
		}
	}
	for _, r := range w.reaches {
		for _, p := range [2]track.Point{r.from, r.to} {
			for lake := range w.lakeIndex.Overlapping(within(p, 0)) {
				if lake != r.gauges[0] && w.lakes[lake].Holds(space.Point(p)) {
					tie(lake, r.gauges[0])
					tie(lake, r.gauges[1])
				}
			}
		}
	}
	for _, river := range w.rivers {
		first, last := river[0], river[len(river)-1]
		for end, p := range [2]track.Point{first.from, last.to} {
			gauge := [2]int{first.gauges[0], last.gauges[1]}[end]
			for i := range w.index.Overlapping(within(p, first.halfWidth)) {
				other := &w.reaches[i]
				own := first.gauges[0] <= other.gauges[0] && other.gauges[0] <= last.gauges[1]
				if _, d := other.nearest(p); !own && d <= first.halfWidth {
					tie(gauge, other.gauges[0])
					tie(gauge, other.gauges[1])
				}
			}
		}
	}
	return drops
}

// lower meets the drops by lowering levels. A pass each way along them settles
// a whole river, and a few more settle its tributaries.
func lower(levels []float64, drops []drop) {
	const mostPasses = 200
	for pass, changed := 0, true; changed && pass < mostPasses; pass++ {
		changed = false
		for _, d := range drops {
			if most := levels[d.to] + d.most; levels[d.from] > most {
				levels[d.from], changed = most, true
			}
		}
		slices.Reverse(drops)
	}
}
