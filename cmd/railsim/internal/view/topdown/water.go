package topdown

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim/plan"
	"railsim/track"
)

type river struct {
	*figure
	breadth float64
	springs []track.Point // its ends on dry land, towards which it narrows
	taper   float64       // over this many metres
}

func newRiver(line []track.Point, breadth float64, terrain *plan.Terrain) river {
	last := len(line) - 1
	r := river{figure: newFigure(line), breadth: breadth, taper: min(20*breadth, line[0].Dist(line[last])/4)}
	r.bounds = r.bounds.Grow(breadth)
	for _, end := range [...][2]track.Point{{line[0], line[1]}, {line[last], line[last-1]}} {
		// Beyond a mouth there is more water: ahead in a lake, or to one side in a river.
		beyond, wet := end[0].Sub(end[1]).Unit().Scale(breadth/2+1), false
		for angle := -1.5; angle <= 1.5; angle += 0.25 {
			wet = wet || terrain.OverWater(end[0].Add(beyond.Rotate(track.Dir(angle))))
		}
		if !wet && r.taper > 0 {
			r.springs = append(r.springs, end[0])
		}
	}
	return r
}

func (l *land) drawWater(v *view) {
	beach := pen{colour: theme.Shallows, width: 2 + 2*v.size(5, 2.5*v.grown(0.01, 0.1))}
	for _, bank := range [...]pen{beach, {colour: theme.Shore, width: 2.6}} {
		outlineAll(v, l.lakes, bank)
		for _, r := range l.rivers {
			r.flow(v, bank.width, bank.colour)
		}
	}
	fillAll(v, l.lakes, theme.Water)
	for _, r := range l.rivers {
		r.flow(v, 0, theme.Water)
	}
}

// flow draws the river, wider than it is by so many points.
func (r river) flow(v *view, wider float64, col theme.Colour) {
	if !r.shows(v) {
		return
	}
	line := r.simplified(v).points
	band := v.Ribbon(v.size(r.breadth, 1)+wider, 0, col)
	for i, p := range line {
		in, out := p.Sub(line[max(i-1, 0)]).Unit(), line[min(i+1, len(line)-1)].Sub(p).Unit()
		share := 1.0
		for _, spring := range r.springs {
			left := max(1-p.Dist(spring)/r.taper, 0)
			share = min(share, 1-0.95*left*left)
		}
		band.Through(v.ToScreen(p), onScreen(in.Add(out).Unit()).Left().Scale(share))
	}
}
