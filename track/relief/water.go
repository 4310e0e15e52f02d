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

// Lake is an area of water.
type Lake struct {
	Shores [][]track.Point // the first goes round it, and any others round islands
	// Flowing water follows the scenery's Ground down its valley. Other water is level.
	Flowing bool
}

const (
	valleyWidth = 140 // how far from its edge water draws the land down
	bankWidth   = 24  // the same in a surveyed place
	freeboard   = 1.5 // how far the plain stands above it
)

// waters is where the water lies. Its level is kept at gauges: one for each
// lake, and then one for each point of each river.
type waters struct {
	valley    float64 // valleyWidth or bankWidth
	lakes     []*space.Polygon
	flowing   []bool // by lake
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

func newWaters(s Scenery) *waters {
	w := &waters{valley: valleyWidth}
	if s.Surveyed {
		w.valley = bankWidth
	}
	var rects []space.Rect
	for _, lake := range s.Lakes {
		if len(lake.Shores[0]) < 3 {
			continue
		}
		area := space.NewPolygon(lake.Shores...)
		w.lakes, rects = append(w.lakes, area), append(rects, area.Bounds())
		w.flowing = append(w.flowing, lake.Flowing && s.Ground != nil)
		for _, shore := range lake.Shores {
			for i, p := range shore {
				w.reaches = append(w.reaches, reach{from: p, to: shore[(i+1)%len(shore)], gauges: [2]int{w.gauges, w.gauges}})
			}
		}
		w.gauges++
	}
	w.lakeIndex = space.NewIndex(rects)
	for _, r := range s.Rivers {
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

// lakeLevel returns the level of a lake, where the plain has a given height.
func (w *waters) lakeLevel(lake int, levels []float64, plain float64) float64 {
	if w.flowing[lake] {
		return plain - freeboard
	}
	return levels[lake]
}

// A shore is how a place lies to the water nearest it.
type shore struct {
	wet      bool
	distance float64 // to the water's edge, from either side; at most the valley's width
	level    float64 // blended between waters, so that it never jumps
}

func (w *waters) shore(p track.Point, levels []float64, plain float64) shore {
	toLake, toRiver := w.valley, w.valley
	sum, weights := 0.0, 0.0
	for i := range w.index.Overlapping(within(p, w.valley)) {
		r := &w.reaches[i]
		share, d := r.nearest(p)
		if d >= w.valley {
			continue
		}
		level := lerp(levels[r.gauges[0]], levels[r.gauges[1]], share)
		if r.halfWidth == 0 {
			toLake, level = min(toLake, d), w.lakeLevel(r.gauges[0], levels, plain)
		} else {
			toRiver = min(toRiver, d)
		}
		weight := (w.valley - d) / (max(d, 0) + 1)
		weight = mul(weight*weight, weight)
		sum, weights = sum+mul(weight, level), weights+weight
	}
	s := shore{distance: min(toLake, toRiver)}
	if weights > 0 {
		s.level = sum / weights
	}
	if lake, ok := w.lakeAt(p); ok {
		s.level = lerp(s.level, w.lakeLevel(lake, levels, plain), min(toLake/10, 1))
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
	flows := func(gauge int) bool { return gauge < len(w.flowing) && w.flowing[gauge] }
	tie := func(a, b int) {
		if a != b && !flows(a) && !flows(b) {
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
