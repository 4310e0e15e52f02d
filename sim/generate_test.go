package sim_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator sketches a trunk line of single and double track, with passing
// stations and with branches that leave it both ways and may cross one another.
type generator struct {
	*rand.Rand
	sketch
	ids     int
	signals bool
	partWay bool
	west    []arm // the lines by which a train can join the trunk going east
	east    []arm
	trunk   []string // its stations, from the west
	loops   int
}

// An arm is a line from a terminus to the trunk.
type arm struct {
	stations []string // from the trunk outwards
	joins    int      // how many of the trunk's stations lie west of it
}

func (g *generator) id(prefix string) string {
	g.ids++
	return fmt.Sprint(prefix, g.ids)
}

func (g *generator) signal(track string, at int, facing string) {
	if g.signals {
		add(&g.sketch.signals, "%s: {track: %s, at: %d, facing: %s}", g.id("s"), track, at, facing)
	}
}

// link lays single track from a node, and returns the node at its end.
func (g *generator) link(from, first string) string {
	track, to, length := g.id("line"), g.id("n"), 900+100*g.IntN(15)
	add(&g.tracks, "%s: {from: %s, to: %s, %s{straight: %d}], grades: [{at: 100, permille: %d}]}", track, from, to, first, length, g.IntN(25)-12)
	if g.partWay && g.IntN(2) == 0 {
		g.signal(track, length/2+100, "forward")
		g.signal(track, length/2+100, "backward")
	}
	return to
}

// station lays two tracks with platforms: a loop, or a stretch of double track.
func (g *generator) station(from string) (to, name string) {
	main, loop, length := g.id("main"), g.id("loop"), 700+1500*g.IntN(2)*g.IntN(2)
	to, name = g.id("n"), g.id("halt")
	add(&g.tracks, "%s: {from: %s, to: %s, path: [{straight: %d}]}", main, from, to, length)
	add(&g.tracks, "%s: {from: %s, to: %s, path: [{shift: {left: 5, over: 100}}, {straight: %d}, {shift: {right: 5, over: 100}}]}", loop, from, to, length-200)
	for _, track := range []string{main, loop} {
		for at := 570; at < length; at += 750 {
			g.signal(track, at, "forward")
			g.signal(track, length-at, "backward")
		}
	}
	add(&g.stations, `%s: {platforms: {"1": {track: %s, from: 150, to: 550}, "2": {track: %s, from: 150, to: 550}}}`, name, main, loop)
	g.loops++
	return to, name
}

func (g *generator) terminus(from string) string {
	name := g.id("end")
	var platforms []string
	for i, path := range []string{"{straight: 600}", "{shift: {left: 5, over: 100}}, {straight: 500}"}[:1+g.IntN(2)] {
		track := g.id("bay")
		add(&g.tracks, "%s: {from: %s, path: [%s]}", track, from, path)
		g.signal(track, 130, "backward")
		platforms = append(platforms, fmt.Sprintf(`"%d": {track: %s, from: 150, to: 550}`, i+1, track))
	}
	add(&g.stations, "%s: {platforms: {%s}}", name, strings.Join(platforms, ", "))
	return name
}

// arm lays a line from a node out to a terminus, with up to some loops.
func (g *generator) arm(from string, westward bool, angle, loops int) {
	first := fmt.Sprintf("reverse: %t, path: [", westward)
	if angle != 0 {
		first += fmt.Sprintf("{curve: {turn: %s, radius: 500, angle: %d}}, ", []string{"left", "right"}[g.IntN(2)], angle)
	}
	a, at := arm{joins: len(g.trunk)}, g.link(from, first)
	for range loops {
		to, name := g.station(at)
		a.stations, at = append(a.stations, name), g.link(to, "path: [")
	}
	a.stations = append(a.stations, g.terminus(at))
	if westward {
		g.west = append(g.west, a)
	} else {
		g.east = append(g.east, a)
	}
}

// network lays a trunk with so many stations, and so many branches for each ten.
func (g *generator) network(stations, branches int, angle func() int) {
	add(&g.nodes, "n0: {at: [0, 0], heading: 0}")
	at := "n0"
	g.arm(at, true, 0, 0)
	for i := range stations {
		to, name := g.station(at)
		g.trunk = append(g.trunk, name)
		if g.IntN(10) < branches {
			g.arm(to, false, angle(), g.IntN(3))
		}
		at = to
		if i < stations-1 {
			at = g.link(to, "path: [")
			if g.IntN(10) < branches {
				g.arm(at, true, angle(), g.IntN(3))
			}
		}
	}
	g.arm(at, false, 0, 0)
}

// service adds a train between two termini that are at most span trunk stations apart.
func (g *generator) service(span int, then string) {
	var from, to arm
	for to.joins <= from.joins || to.joins > from.joins+span {
		from, to = g.west[g.IntN(len(g.west))], g.east[g.IntN(len(g.east))]
	}
	out := slices.Clone(from.stations)
	slices.Reverse(out)
	out = slices.Concat(out, g.trunk[from.joins:to.joins], to.stations)
	if g.IntN(2) == 0 {
		slices.Reverse(out)
	}
	stops := out[:1:1]
	for _, name := range out[1 : len(out)-1] {
		if !g.signals || g.IntN(3) > 0 {
			stops = append(stops, name)
		}
	}
	stops = append(stops, out[len(out)-1])
	if then == "repeat" {
		for i := len(stops) - 2; i > 0; i-- {
			stops = append(stops, stops[i])
		}
		turn := g.IntN(len(stops))
		stops = slices.Concat(stops[turn:], stops[:turn])
	}
	calls := make([]string, len(stops))
	for i, name := range stops {
		calls[i] = fmt.Sprintf("{station: %s, dwell: %d}", name, 10+g.IntN(50))
	}
	stock := []string{"railcar", "emu", "express", "tram", "freight"}[g.IntN(5)]
	add(&g.trains, `%s: {stock: %s, enter: "08:%02d", then: %s, stops: [%s]}`, g.id("t"), stock, g.IntN(15), then, strings.Join(calls, ", "))
}

// generated returns a small railway with about as many trains as it has loops.
func generated(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0))}
	g.signals, g.partWay = g.IntN(4) > 0, g.IntN(2) == 0
	g.network(1+g.IntN(4), 4, func() int { return 25 + g.IntN(60) })
	for i := range 2 + g.IntN(g.loops+2) {
		g.service(99, []string{"repeat", "leave"}[min(1, i/(g.loops+1)+g.IntN(3)/2)])
	}
	return g.String()
}

// contended returns one connected railway of junctions and single lines.
func contended(trains int) string {
	g := &generator{Rand: rand.New(rand.NewPCG(7, 0)), signals: true, partWay: true}
	g.network(trains*3/5, 7, func() int { return 90 })
	for range trains {
		g.service(4, "repeat")
	}
	return g.String()
}

// rings returns signalled 20 km rings, each with ten trains and four stations.
func rings(trains int) string {
	s := &sketch{stock: []string{"unit: {cars: 5, car_length: 20}"}}
	for r := range trains / 10 {
		add(&s.nodes, "n%d: {at: [%d, %d]}", r, r%32*7000, r/32*7000)
		add(&s.tracks, "r%d: {from: n%[1]d, to: n%[1]d, direction: forward, path: [{curve: {turn: left, radius: 3183.0989, angle: 360, transition: 0}}]}", r)
		for block := range 20 {
			add(&s.signals, "s%d_%d: {track: r%[1]d, at: %[3]d}", r, block, 1000*block+999)
			if block%5 == 2 {
				add(&s.stations, `p%d_%d: {platforms: {"1": {track: r%[1]d, from: %[3]d, to: %d}}}`, r, block/5, 1000*block+700, 1000*block+850)
			}
		}
		for k := range 10 {
			var stops []string
			for i := range 4 {
				stops = append(stops, fmt.Sprintf("{station: p%d_%d}", r, ((2*k+2)/5+i)%4))
			}
			add(&s.trains, "t%d_%d: {stock: unit, track: r%[1]d, at: %[3]d, then: repeat, stops: [%s]}", r, k, 2000*k+150, strings.Join(stops, ", "))
		}
	}
	return s.String()
}

// saturated returns a small railway of many junctions, to which more trains are
// offered than it can hold.
func saturated(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 1))}
	g.signals, g.partWay = g.IntN(4) > 0, g.IntN(2) == 0
	g.network(1+g.IntN(4), 7, func() int { return 90 })
	for range 2 + g.IntN(3*g.loops/2+2) {
		g.service(99, "repeat")
	}
	return g.String()
}
