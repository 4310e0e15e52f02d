package relief

import (
	"math"

	"railsim/track"
	"railsim/track/space"
)

// aboveLand returns how far above the land the rails of a layer like to be.
func aboveLand(layer int) float64 {
	switch {
	case layer > 0:
		return headroom * float64(layer)
	case layer < 0:
		return -4 + headroom*float64(layer)
	}
	return Formation + 0.4
}

// A target is a height that the base of the land should come near.
type target struct {
	track.Point
	z, weight float64
}

// followTrack returns a land like l, bent so that the track lies on it, its
// tunnels under it and its water below the rails.
func (r *Relief) followTrack(l *Land) *Land {
	if len(r.net.Tracks) == 0 {
		return l
	}
	const valleyFloor = 2.5 // above the water
	bounds, spacing := r.extent()
	bent := *l
	places := r.evenPlaces(spacing / 2)
	targets := make([]target, len(places))
	for i, p := range places {
		targets[i] = r.target(p, l, spacing)
	}
	if l.surveyed {
		places = r.leaveSubwaysAlone(places, targets, bounds, spacing)
	}
	bent.levels = r.waterLevels(l, places)
	for _, reach := range l.waters.reaches {
		if !l.surveyed && bounds.Overlaps(within(reach.from, 0)) {
			z := bent.levels[reach.gauges[0]] + valleyFloor - l.undulation(reach.from)/2
			targets = append(targets, target{reach.from, z, 0.2 * min(reach.from.Dist(reach.to)/spacing, 2)})
		}
	}
	bent.base = fit(bounds, spacing, targets)
	return &bent
}

// leaveSubwaysAlone keeps a tunnel that is deep already from drawing the streets
// down to it. It returns the places that are not in a tunnel, if there are any.
func (r *Relief) leaveSubwaysAlone(places []place, targets []target, bounds space.Rect, spacing float64) []place {
	var open []place
	var streets []target
	for i, p := range places {
		if p.layer(r.net) >= 0 {
			open, streets = append(open, p), append(streets, targets[i])
		}
	}
	if open == nil {
		return places
	}
	surface := fit(bounds, 2*spacing, streets)
	for i, p := range places {
		if t := &targets[i]; p.layer(r.net) < 0 {
			t.z, t.weight = max(t.z, surface.at(t.Point)), t.weight/10
		}
	}
	return open
}

// waterLevels puts the water below the country that the grades suggest, and
// well below any rails near it.
func (r *Relief) waterLevels(l *Land, places []place) []float64 {
	const (
		near       = 30
		underRails = 4.5
	)
	w := l.waters
	if w.gauges == 0 {
		return nil
	}
	targets := make([]target, len(places))
	lowest := math.Inf(1)
	for i, p := range places {
		targets[i] = target{p.pose(r.net).Point, r.gradedLevel(p) - aboveLand(0), 1}
		lowest = min(lowest, targets[i].z)
	}
	bounds, spacing := r.extent()
	country := fit(bounds, 2*spacing, targets)
	ceilings := w.ceilings(func(p track.Point) float64 { return max(country.at(p), lowest) + l.undulation(p)/2 })
	for i, p := range places {
		for j := range w.index.Overlapping(within(targets[i].Point, near)) {
			if _, d := w.reaches[j].nearest(targets[i].Point); d < near && p.layer(r.net) >= 0 {
				z, _ := r.Rail(p.track, p.at)
				room := max(underRails, aboveLand(p.layer(r.net))-1)
				if l.surveyed {
					room = underRails
				}
				for _, gauge := range w.reaches[j].gauges {
					ceilings[gauge] = min(ceilings[gauge], z-room)
				}
			}
		}
	}
	return w.settle(ceilings)
}

// gradedLevel returns the level of the rails without any ramp.
func (r *Relief) gradedLevel(p place) float64 {
	z, _ := r.rails.graded[p.edge(r.net)].at(p.at.Metres())
	return z
}

// extent returns the part of the land that follows the track, and the spacing
// of a grid of bearable size over it.
func (r *Relief) extent() (bounds space.Rect, spacing float64) {
	const (
		margin     = 2500
		finest     = 50
		mostPoints = 160_000
	)
	southWest, northEast := r.net.Bounds()
	bounds = space.Around(space.Point(southWest), space.Point(northEast)).Grow(margin)
	width, depth := bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y
	return bounds, max(finest, math.Sqrt(width*depth/mostPoints), 4*max(width, depth)/mostPoints)
}

// evenPlaces returns places all along the track, step apart unless that would
// be too many.
func (r *Relief) evenPlaces(step float64) (places []place) {
	const most = 30_000
	total := 0.0
	for _, t := range r.net.Tracks {
		total += t.Length.Metres()
	}
	for id, t := range r.net.Tracks {
		for p := range midpoints(track.Span{Track: track.ID(id), To: t.Length}, max(step, total/most)) {
			places = append(places, p)
		}
	}
	return places
}

// target returns the base that suits a place. Ramps leave the land alone, so
// that they become embankments and cuttings.
func (r *Relief) target(p place, l *Land, spacing float64) target {
	const coarse = 150 // a grid this wide cannot follow the undulation
	point := p.pose(r.net).Point
	rail, _ := r.Rail(p.track, p.at)
	t := target{point, r.gradedLevel(p) - aboveLand(0), 1}
	switch layer := p.layer(r.net); {
	case layer > 0 && l.surveyed && r.nearAbutment(p): // the streets on both sides are level
	case layer > 0:
		t.z, t.weight = min(t.z, rail-aboveLand(1)), 0.3
	case layer < 0:
		t.z, t.weight = max(t.z, rail-aboveLand(-1)-l.hills.at(point)), 0.3
	}
	if l.surveyed && p.layer(r.net) == 0 { // a city's track is on no bank
		t.z = r.gradedLevel(p) - Formation
	}
	if spacing < coarse {
		t.z -= l.undulation(point) * r.flatness(p)
	}
	return t
}

// nearAbutment reports whether a place on a bridge is near track on the ground.
func (r *Relief) nearAbutment(p place) bool {
	for _, d := range [...]track.Dist{-90, -45, 45, 90} {
		if at, _ := r.net.Advance(track.Position{Track: p.track, At: p.at, Facing: track.Forward}, d*track.Metre); r.net.Tracks[at.Track].LayerAt(at.At) == 0 {
			return true
		}
	}
	return false
}

// flatness is 1 at stations and switches, which stand on level land, and falls
// to 0 on the open line, which keeps its shallow cuttings and embankments.
func (r *Relief) flatness(p place) float64 {
	const reach = 300
	e := r.net.Edges[p.edge(r.net)]
	nearest := min(p.at-e.From, e.To-p.at)
	for _, platform := range r.platforms[p.track] {
		nearest = min(nearest, max(platform.From-p.at, p.at-platform.To))
	}
	return ease(1 - nearest.Metres()/reach)
}

// fit returns a smooth surface that passes near the targets. It starts with a
// few cells, and halves them again and again, each time adding what is still
// missing. So a target moves the land far from it only as the others agree.
func fit(bounds space.Rect, spacing float64, targets []target) *Grid {
	g := flatGrid(targets[0].z)
	cell := spacing
	for cell < max(bounds.Max.X-bounds.Min.X, bounds.Max.Y-bounds.Min.Y)/2 {
		cell *= 2
	}
	for ; cell >= spacing; cell /= 2 {
		if len(g.Heights) == 1 && g.meets(targets) {
			break
		}
		g = newGrid(bounds, cell).fill(g.at)
		g.approach(targets)
		g.approach(targets)
	}
	return g
}

func (g *Grid) meets(targets []target) bool {
	for _, t := range targets {
		if g.at(t.Point) != t.z {
			return false
		}
	}
	return true
}

// approach moves each point of the grid by the mean miss of the targets near
// it, and less if they are few.
func (g *Grid) approach(targets []target) {
	const reluctance = 0.05
	misses, weights := make([]float64, len(g.Heights)), make([]float64, len(g.Heights))
	for _, t := range targets {
		miss := t.z - g.at(t.Point)
		columns, u := g.around(t.X-g.SouthWest.X, g.Columns)
		rows, v := g.around(t.Y-g.SouthWest.Y, g.rows())
		across := bSpline(u)
		for j, down := range bSpline(v) {
			for i, column := range columns {
				weight, point := t.weight*across[i]*down, rows[j]*g.Columns+column
				misses[point] += weight * miss
				weights[point] += weight
			}
		}
	}
	for i, miss := range misses {
		g.Heights[i] += miss / (weights[i] + reluctance)
	}
}

// bSpline returns the weights of four points in a row on a place between the
// middle two.
func bSpline(t float64) [4]float64 {
	s := 1 - t
	return [4]float64{s * s * s / 6, 2.0/3 - t*t*(1-t/2), 2.0/3 - s*s*(1-s/2), t * t * t / 6}
}
