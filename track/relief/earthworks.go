package relief

import (
	"math"
	"slices"
	"sort"
	"sync/atomic"

	"railsim/track"
	"railsim/track/space"
)

// The cross-section of a cutting or an embankment.
const (
	Formation     = 0.6     // how far the ground under the ballast lies below the rails
	HalfFormation = 3.4     // how far that reaches to each side, away from platforms
	EarthSlope    = 1 / 1.5 // rise over run
)

// The rest of the cross-section of the works.
const (
	halfStation = 9   // takes in a platform
	wallSlope   = 5   // where there is no room for earth
	tunnelCover = 7.2 // above the rails
	coverSlope  = 0.4
	underBridge = 4.5 // below the rails
	worksReach  = 64  // nothing further from the track is moved
)

// A strip is a short straight piece of track, as the ground meets it.
type strip struct {
	from      track.Point
	dir       track.Vec
	length    float64
	z, slope  float64 // of the formation
	halfWidth float64
	kind      Kind
}

// shapeGround cuts the land down to the strips, then banks it up to them, and
// last walls off whatever that has spilt on a lower track.
func shapeGround(land float64, p track.Point, strips []*strip) float64 {
	cut, fill, wall := land, math.Inf(-1), math.Inf(1)
	for _, s := range strips {
		v := p.Sub(s.from)
		along, aside := v.Dot(s.dir), v.Cross(s.dir)
		beyond := max(-along, along-s.length, 0)
		distance := math.Sqrt(aside*aside + beyond*beyond)
		if distance >= worksReach {
			continue
		}
		z := s.z + s.slope*clamp(along, -s.halfWidth, s.length+s.halfWidth)
		out := max(distance-s.halfWidth, 0)
		if late := distance - worksReach*3/4; late > 0 {
			out += late * late / (worksReach - distance) // so that every slope ends within reach
		}
		switch s.kind {
		case Tunnel:
			fill = max(fill, z+Formation+tunnelCover-coverSlope*out)
			continue
		case Bridge:
			cut = min(cut, z+Formation-underBridge+EarthSlope*out)
		default:
			cut, fill = min(cut, z+EarthSlope*out), max(fill, z-EarthSlope*out)
		}
		wall = min(wall, z+wallSlope*out)
	}
	return min(max(cut, fill), wall)
}

// earthworks returns the strips that may move the ground within a rectangle.
func (r *Relief) earthworks(area space.Rect) (strips []strip) {
	const step = 10 // metres; a curve of 30 m radius strays 0.4 m from such a chord
	area = area.Grow(worksReach)
	centre := track.Point(area.Min).Lerp(track.Point(area.Max), 0.5)
	for _, span := range r.net.Near(centre, area.Max.X-centre.X) {
		t, works := r.net.Tracks[span.Track], r.Works(span.Track)
		first := sort.Search(len(works), func(i int) bool { return works[i].To > span.From })
		for _, w := range works[first:] {
			if w.From >= span.To {
				break
			}
			from, to := max(w.From, span.From), min(w.To, span.To)
			parts := track.Dist(math.Ceil((to - from).Metres() / step))
			start := t.Pose(from).Point
			for i := range parts {
				part := track.Span{Track: span.Track, From: from + (to-from)*i/parts, To: from + (to-from)*(i+1)/parts}
				end := t.Pose(part.To).Point
				if start != end && area.Overlaps(space.Around(space.Point(start), space.Point(end))) {
					strips = append(strips, r.strip(part, start, end, w.Kind))
				}
				start = end
			}
		}
	}
	return strips
}

func (r *Relief) strip(part track.Span, start, end track.Point, kind Kind) strip {
	startZ, _ := r.Rail(part.Track, part.From)
	endZ, _ := r.Rail(part.Track, part.To)
	length := start.Dist(end)
	s := strip{start, end.Sub(start).Unit(), length, startZ - Formation, (endZ - startZ) / length, HalfFormation, kind}
	if slices.ContainsFunc(r.platforms[part.Track], part.Overlaps) {
		s.halfWidth = halfStation
	}
	return s
}

const (
	tileSize   = 256 // metres
	tileCells  = 8   // along a side
	cellSize   = tileSize / tileCells
	cacheTiles = 64 // along a side
)

// A tile lists, for each of its cells, the strips within reach.
type tile struct {
	x, y  float64 // in tiles
	cells *[tileCells][tileCells][]*strip
}

// A tileCache keeps the tiles that were last used. A tile displaces only those
// that are a multiple of 16 km away, so memory is bounded on any map.
type tileCache [cacheTiles][cacheTiles]atomic.Pointer[tile]

// near returns the strips within reach of p.
func (c *tileCache) near(p track.Point, strips func(space.Rect) []strip) []*strip {
	x, y := math.Floor(p.X/tileSize), math.Floor(p.Y/tileSize)
	corner := space.Point{X: x * tileSize, Y: y * tileSize}
	slot := &c[int64(x)&(cacheTiles-1)][int64(y)&(cacheTiles-1)]
	t := slot.Load()
	if t == nil || t.x != x || t.y != y {
		t = &tile{x: x, y: y}
		t.file(corner, strips(space.Rect{Min: corner, Max: space.Point{X: corner.X + tileSize, Y: corner.Y + tileSize}}))
		slot.Store(t)
	}
	if t.cells == nil {
		return nil
	}
	return t.cells[cellOf(p.X-corner.X)][cellOf(p.Y-corner.Y)]
}

func cellOf(metres float64) int { return min(max(int(metres/cellSize), 0), tileCells-1) }

// file puts each strip in the cells that it reaches.
func (t *tile) file(corner space.Point, strips []strip) {
	if len(strips) == 0 {
		return
	}
	t.cells = new([tileCells][tileCells][]*strip)
	for i := range strips {
		s := &strips[i]
		r := space.Around(space.Point(s.from), space.Point(s.from.Add(s.dir.Scale(s.length)))).Grow(worksReach)
		for x := cellOf(r.Min.X - corner.X); x <= cellOf(r.Max.X-corner.X); x++ {
			for y := cellOf(r.Min.Y - corner.Y); y <= cellOf(r.Max.Y-corner.Y); y++ {
				t.cells[x][y] = append(t.cells[x][y], s)
			}
		}
	}
}
