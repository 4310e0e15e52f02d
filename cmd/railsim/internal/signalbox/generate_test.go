package signalbox

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"railsim/sim/plan"
	"railsim/track"
)

// A generator makes a random layout: parallel lines with stations, and then
// crossovers, sidings, branches, chords and balloon loops that join any two
// places and cross whatever lies between.
type generator struct {
	*rand.Rand
	t         *testing.T
	tracks    []*track.Track
	junctions []track.Junction
	layout    *plan.Layout
}

func generate(t *testing.T, seed uint64) *plan.Layout {
	g := generator{Rand: rand.New(rand.NewPCG(seed, 16)), t: t, layout: &plan.Layout{Plan: new(plan.Plan)}}
	lines, along, bend := 1+g.IntN(5), track.Dir(g.between(0, 7)), g.between(-400, 400)
	for i := range lines {
		at := func(x, y float64) track.Point {
			return track.Point{}.Add(along.Scale(x)).Add(along.Left().Scale(y + 9*float64(i)))
		}
		g.lay(track.Bezier{at(0, 0), at(1000, 0), at(2000, bend), at(3000, bend)}, 0)
	}
	for range g.IntN(4) {
		g.addStation(lines)
	}
	kinds := 2 + g.IntN(5)
	for range g.IntN(16) {
		g.addTrack(lines, kinds)
	}
	for i := range g.IntN(25) {
		name := fmt.Sprint(strings.Repeat("home-", g.IntN(4)*g.IntN(2)), i)
		g.layout.Signals = append(g.layout.Signals, plan.PlacedSignal{ID: name, Position: g.anywhere(len(g.tracks))})
	}
	net, err := track.NewNetwork(g.tracks, g.junctions)
	if err != nil {
		t.Fatal(err)
	}
	g.layout.Net, g.layout.Plan.Stations = net, make([]plan.Station, len(g.layout.Stations))
	return g.layout
}

func (g *generator) between(low, high float64) float64 { return low + (high-low)*g.Float64() }

// anywhere returns a place on one of the first few tracks.
func (g *generator) anywhere(tracks int) track.Position {
	id := g.IntN(tracks)
	at := track.DistOf(g.between(0.02, 0.98) * g.tracks[id].Length.Metres())
	return track.Position{Track: track.ID(id), At: at, Facing: track.Facing(1 - 2*g.IntN(2))}
}

func (g *generator) pose(p track.Position) track.Pose {
	if pose := g.tracks[p.Track].Pose(p.At); p.Facing == track.Backward {
		return pose.Reverse()
	}
	return g.tracks[p.Track].Pose(p.At)
}

func (g *generator) lay(curve track.Bezier, level int) (laid bool) {
	chain, err := track.NewChain([]track.Bezier{curve})
	for s := 0.0; err == nil && s < chain.Length(); s++ {
		if k := chain.At(s).Curvature; max(k, -k) > 1.0/25 {
			return false
		}
	}
	if err != nil {
		return false
	}
	spec := track.Spec{Name: fmt.Sprint(len(g.tracks)), Chain: chain}
	if length := track.DistOf(chain.Length()); level != 0 {
		spec.Layers = []track.Layer{{From: length / 5, To: length * 4 / 5, Level: level}}
	}
	g.tracks = append(g.tracks, track.NewTrack(spec))
	return true
}

func (g *generator) addStation(lines int) {
	n := len(g.layout.Stations)
	station, from := plan.PlacedStation{ID: fmt.Sprint(n), Name: plan.Text{En: "Station " + strings.Repeat("of ", g.IntN(5))}}, track.DistOf(g.between(50, 2700))
	for i := range lines {
		for side := range 2 {
			if g.IntN(2) == 0 {
				span := track.Span{Track: track.ID(i), From: from, To: from + track.DistOf(g.between(100, 200))}
				station.Platforms = append(station.Platforms, plan.PlacedPlatform{ID: fmt.Sprint(2*i + side + 1), Span: span, Left: side == 0})
			}
		}
	}
	g.layout.Stations = append(g.layout.Stations, station)
}

// addTrack tries to add a track. The more kinds there are, the more of them are crossovers.
func (g *generator) addTrack(lines, kinds int) {
	from, joins := g.anywhere(len(g.tracks)), true
	var to track.Position
	var end track.Pose
	switch g.IntN(kinds) {
	case 0: // a siding, or a branch
		start, length := g.pose(from), g.between(100, 1200)
		end, joins = track.Pose{Point: start.Add(start.Dir.Rotate(track.Dir(g.between(-0.5, 0.5))).Scale(length)), Dir: start.Dir}, false
	case 1: // a chord, a ring or a balloon loop
		to = g.anywhere(len(g.tracks))
		end = g.pose(to)
	default: // a crossover
		from = g.anywhere(lines)
		to = track.Position{Track: track.ID(g.IntN(lines)), At: from.At + track.DistOf(g.between(60, 200))*track.Dist(from.Facing), Facing: from.Facing}
		if to.Track == from.Track || to.At < 0 || to.At > g.tracks[to.Track].Length {
			return
		}
		end = g.pose(to)
	}
	start := g.pose(from)
	arm := start.Dist(end.Point) * 0.4
	if joins && end.Sub(start.Point).Unit().Dot(start.Dir.Add(end.Dir)) < 1 {
		arm = 2*arm + 900
	}
	if !g.lay(track.Bezier{start.Point, start.Add(start.Dir.Scale(arm)), end.Add(end.Dir.Scale(-arm)), end.Point}, g.IntN(2)) {
		return
	}
	id := track.ID(len(g.tracks) - 1)
	g.junctions = append(g.junctions, track.Junction{Places: []track.Position{from, {Track: id}}})
	if joins {
		g.junctions = append(g.junctions, track.Junction{Places: []track.Position{to, {Track: id, At: g.tracks[id].Length}}})
	}
}
