package vertical

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// A ground is a grid of heights round the railway, and the land that it gives.
type ground struct {
	*relief.Grid
	*relief.Land
	rows int
}

// newGround is not ok if no height is known in it.
func newGround(s Site) (g ground, ok bool) {
	const (
		margin     = 4000    // metres
		mostPoints = 250_000 // about a megabyte
	)
	southWest, northEast := s.Net.Bounds()
	size := northEast.Sub(southWest).Add(track.Vec{X: 2 * margin, Y: 2 * margin})
	spacing := max(s.Spacing, 10*math.Ceil(math.Sqrt(size.X*size.Y/mostPoints)/10))
	g.Grid = &relief.Grid{
		SouthWest: track.Point{X: math.Floor(southWest.X - margin), Y: math.Floor(southWest.Y - margin)},
		Spacing:   spacing, Columns: int(size.X/spacing) + 2,
	}
	g.rows = int(size.Y/spacing) + 2
	g.Heights = make([]float64, g.rows*g.Columns)
	known := make([]bool, len(g.Heights))
	for i := range g.Heights {
		z, ok := s.Height(g.SouthWest.Add(track.Vec{X: float64(i % g.Columns), Y: float64(i / g.Columns)}.Scale(spacing)))
		g.Heights[i], known[i] = z, ok
	}
	if !slices.Contains(known, true) {
		return g, false
	}
	g.fill(known)
	g.smooth()
	g.Land = relief.NewLand(relief.Scenery{Ground: g.Grid})
	return g, true
}

// neighbours returns the points next to one. At the border, it is its own neighbour.
func (g ground) neighbours(i int) [4]int {
	x, y := i%g.Columns, i/g.Columns
	return [4]int{i - min(x, 1), i + min(g.Columns-1-x, 1), i - min(y, 1)*g.Columns, i + min(g.rows-1-y, 1)*g.Columns}
}

// fill gives each unknown point the height of the nearest that is known, and then
// smooths those, so that a void is spanned by a slope.
func (g ground) fill(known []bool) {
	const sweeps = 60
	var reached, filled []int
	for i, ok := range known {
		if ok {
			reached = append(reached, i)
		}
	}
	for ; len(reached) > 0; reached = reached[1:] {
		for _, i := range g.neighbours(reached[0]) {
			if !known[i] {
				g.Heights[i], known[i] = g.Heights[reached[0]], true
				reached, filled = append(reached, i), append(filled, i)
			}
		}
	}
	for range sweeps {
		for _, i := range filled {
			sum := 0.0
			for _, j := range g.neighbours(i) {
				sum += g.Heights[j]
			}
			g.Heights[i] = sum / 4
		}
	}
}

// smooth takes out some of the radar's noise, and rounds to whole metres.
func (g ground) smooth() {
	noisy := slices.Clone(g.Heights)
	for i, z := range noisy {
		sum := 2 * z
		for _, j := range g.neighbours(i) {
			sum += noisy[j]
		}
		g.Heights[i] = round(sum/6, 1)
	}
}

// meet bends the ground beside the track where it disagrees with the rails. So
// trees that the radar took for land make no cutting, and every tunnel is buried.
func (g ground) meet(posts []post, z []float64) {
	const rounds = 20
	for range rounds {
		moves, weights := map[int]float64{}, map[int]float64{}
		for i, p := range posts {
			above := z[i] - g.Height(p.Point)
			least, most := p.rangeAboveGround()
			miss := above - min(max(above, least), most)
			at := p.Sub(g.SouthWest).Scale(1 / g.Spacing)
			for corner := range 4 {
				x, y := int(at.X)+corner%2, int(at.Y)+corner/2
				weight := (1 - math.Abs(at.X-float64(x))) * (1 - math.Abs(at.Y-float64(y)))
				moves[y*g.Columns+x] += weight * miss
				weights[y*g.Columns+x] += weight
			}
		}
		for i, move := range moves {
			g.Heights[i] += move / (weights[i] + 0.2)
		}
	}
}

// rangeAboveGround returns how far above the ground the rails may be at a post.
func (p *post) rangeAboveGround() (least, most float64) {
	const (
		cutting, embankment = 3, 5
		parting             = 0.12 // the slope of the ground at a portal or an abutment
	)
	switch apart := parting * p.fromOpen; {
	case p.layer > 0:
		return min(aboveLand+apart, layerHeight-aboveLand), math.Inf(1)
	case p.layer < 0:
		return math.Inf(-1), -min(apart, layerHeight+tunnelCover/2)
	case p.onGround:
		return aboveLand - 0.3, aboveLand + 0.3
	}
	return -cutting, embankment
}

func (g ground) plan() *plan.Ground {
	p := &plan.Ground{
		At:      &plan.XY{plan.Metres(g.SouthWest.X), plan.Metres(g.SouthWest.Y + float64(g.rows-1)*g.Spacing)},
		Spacing: plan.Metres(g.Spacing),
	}
	for row := range slices.Chunk(g.Heights, g.Columns) {
		words := make([]string, len(row))
		for i, z := range row {
			words[i] = strconv.FormatFloat(round(z, 10), 'f', -1, 64)
		}
		p.Rows = append(p.Rows, strings.Join(words, " "))
	}
	slices.Reverse(p.Rows)
	return p
}
