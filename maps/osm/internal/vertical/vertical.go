// Package vertical designs a railway's grades from rough heights of the land, and
// makes the ground that goes with them.
//
// Radar heights are some metres out, and take in trees and roofs, so the rails
// follow only their trend. The level of the rails is worked out at posts, which
// links join along the track. The ruling grade is the steepest that a line has.
package vertical

import (
	"math"
	"slices"

	"railsim/internal/outline"
	"railsim/internal/phrase"
	"railsim/sim/plan"
	"railsim/track"
)

// Site is a level railway, and what is known of the land under it.
type Site struct {
	*plan.Layout
	// Height gives the land's height, where it is known. Spacing is how far apart
	// its measurements lie, in metres.
	Height  func(track.Point) (z float64, ok bool)
	Spacing float64
	Kinds   []Kind // by track
}

// Kind is what a kind of line allows.
type Kind struct {
	Ruling, AtPlatform float64 // grades, in ‰
	InStreet           bool    // it has no cuttings or embankments
}

// Summary describes the result.
type Summary struct {
	Lowest, Highest float64 // of the rails, in metres
	Steepest        float64 // in ‰
}

// Design gives p, whose tracks are those of the site, its grades, a height for each
// connected system, and its ground. It changes none of p's slices in place.
func Design(p *plan.Plan, s Site) (Summary, error) {
	g, ok := newGround(s)
	if !ok {
		return Summary{}, phrase.Errorf("the tiles are void everywhere near the railway")
	}
	n := newNetwork(s)
	for i := range n.posts {
		post := &n.posts[i]
		post.land, ok = s.Height(post.Point)
		if !ok {
			post.land = g.Height(post.Point)
		}
	}
	z := n.levels()
	g.meet(n.posts, z)
	p.Scenery.Ground = g.plan()

	sum := Summary{Lowest: slices.Min(z), Highest: slices.Max(z)}
	p.Tracks = slices.Clone(p.Tracks)
	for id := range p.Tracks {
		p.Tracks[id].Grades = n.grades(track.ID(id), z)
		for _, grade := range p.Tracks[id].Grades {
			sum.Steepest = max(sum.Steepest, math.Abs(float64(grade.Permille)))
		}
	}
	p.Nodes = slices.Clone(p.Nodes)
	for _, node := range n.oneNodeOfEachSystem() {
		name := s.Net.Nodes[node].Name
		i := slices.IndexFunc(p.Nodes, func(n plan.Node) bool { return n.ID == name })
		if i < 0 {
			i, p.Nodes = len(p.Nodes), append(p.Nodes, plan.Node{ID: name})
		}
		p.Nodes[i].Height = new(plan.Metres(round(z[node], 100)))
	}
	return sum, nil
}

// grades returns the fewest even grades that keep close to a track's levels. One
// starts at each end of a platform, so that none is steeper there than its links.
func (n *network) grades(t track.ID, z []float64) (grades []plan.Grade) {
	const tolerance = 0.06 // metres
	links := n.linksOf(t)
	for len(links) > 0 {
		count := 1
		for count < len(links) && links[count].atPlatform == links[0].atPlatform {
			count++
		}
		levels := []track.Point{{X: links[0].From.Metres(), Y: z[links[0].a]}}
		for _, l := range links[:count] {
			levels = append(levels, track.Point{X: l.To.Metres(), Y: z[l.b]})
		}
		levels = outline.Simplify(levels, tolerance)
		for i, from := range levels[:len(levels)-1] {
			d := levels[i+1].Sub(from)
			grade := plan.Grade{At: plan.Metres(round(from.X, 10)), Permille: plan.Permille(round(1000*d.Y/d.X, 100))}
			if len(grades) == 0 || grades[len(grades)-1].Permille != grade.Permille {
				grades = append(grades, grade)
			}
		}
		links = links[count:]
	}
	return grades
}

// round rounds to a whole number of parts of 1, and never gives −0.
func round(x, parts float64) float64 { return math.Round(x*parts)/parts + 0 }
