package railgen

import (
	"fmt"
	"slices"
	"strings"

	"railsim/track"
)

// A network is track, signals and stations. The trunk's tracks run east, and an
// arm's run away from the trunk. Lengths are in metres.
type network struct {
	random
	tracks, signals mapping
	ids             int

	stations []*station
	trunk    []*station // from the west
	west     []*arm     // those from which a train can go east along the trunk
	east     []*arm     // those that it can then enter
}

type arm struct {
	stations []*station // from the trunk outwards
	junction int        // counts up from the west
	after    int        // how many of the trunk's stations lie west of it
}

type stationKind string

const (
	terminus    stationKind = "terminus"
	depot       stationKind = "depot"
	balloon     stationKind = "balloon"
	loop        stationKind = "loop"
	halt        stationKind = "halt"
	doubleTrack stationKind = "double" // each platform is signalled for one direction
)

type station struct {
	id       string
	kind     stationKind
	tracks   []string // one for each platform
	from, to int      // where the platforms lie on them
}

func (s *station) holds(length int) bool { return length <= s.to-s.from }

// A long platform holds any train, and a short one any but a freight.
const (
	longPlatform  = 410
	shortPlatform = 180

	throat    = 120 // from a switch to the signal that protects it
	signalGap = 10  // from there to the platform
)

// An end is a node from which more track can be laid.
type end struct {
	node    string
	reverse bool // the track leaves against the node's heading
}

func newNetwork(r random) *network { return &network{random: r} }

func (n *network) id(prefix string) string {
	n.ids++
	return fmt.Sprint(prefix, n.ids)
}

func (n *network) newEnd() end { return end{node: n.id("n")} }

// track lays a track. Its keys are those besides its ends, as YAML.
func (n *network) track(from, to end, keys string, args ...any) string {
	id := n.id("t")
	if from.reverse {
		keys = "reverse: true, " + keys
	}
	n.tracks.add("%s: {from: %s, to: %s, %s}", id, from.node, to.node, fmt.Sprintf(keys, args...))
	return id
}

func (n *network) signal(track string, at int, f track.Facing) {
	n.signals.add("%s: {track: %s, at: %d, facing: %s}", n.id("s"), track, at, facingName(f))
}

func facingName(f track.Facing) string {
	if f == track.Backward {
		return "backward"
	}
	return "forward"
}

func (n *network) station(kind stationKind, from, to int, tracks ...string) *station {
	s := &station{id: n.id(string(kind)), kind: kind, tracks: tracks, from: from, to: to}
	n.stations = append(n.stations, s)
	return s
}

// passingPlaces returns at how many stations two trains can stand at once.
func (n *network) passingPlaces() (count int) {
	for _, s := range n.stations {
		if len(s.tracks) > 1 {
			count++
		}
	}
	return count
}

// singleLine lays plain single track, perhaps with signals part way.
func (n *network) singleLine(from end) end {
	to, length := n.newEnd(), 500*n.between(2, 8)
	line := n.track(from, to, "speed: %d, path: [{straight: %d}]", pick(n.random, 80, 100, 100, 120), length)
	if length >= 1500 && n.oneIn(3) {
		n.signal(line, length/2+220, track.Forward)
		n.signal(line, length/2-220, track.Backward)
	}
	return to
}

// halt lays single track with a platform, and no signals.
func (n *network) halt(from end) (end, *station) {
	to := n.newEnd()
	return to, n.station(halt, 200, 200+shortPlatform, n.track(from, to, "path: [{straight: 600}]"))
}

// parallel lays tracks side by side between two switches.
func (n *network) parallel(from, to end, length int, keys ...string) []string {
	tracks := []string{n.track(from, to, "%s, path: [{straight: %d}]", keys[0], length)}
	for i, keys := range keys[1:] {
		side := []string{"left", "right"}
		tracks = append(tracks, n.track(from, to, "%s, path: [{shift: {%s: 6, over: 120}}, {straight: %d}, {shift: {%s: 6, over: 120}}]", keys, side[i], length-240, side[1-i]))
	}
	return tracks
}

// loop lays a station of two or three tracks, each signalled both ways.
func (n *network) loop(from end) (end, *station) {
	to, length := n.newEnd(), 2*(throat+signalGap)+pick(n.random, longPlatform, longPlatform, shortPlatform)
	tracks := n.parallel(from, to, length, slices.Repeat([]string{"speed: 80"}, pick(n.random, 2, 2, 2, 3))...)
	for _, t := range tracks {
		n.signal(t, length-throat, track.Forward)
		n.signal(t, throat, track.Backward)
	}
	return to, n.station(loop, throat+signalGap, length-throat-signalGap, tracks...)
}

// doubleTrack lays three blocks of double track, with a station in the second.
func (n *network) doubleTrack(from end) (end, *station) {
	to, block := n.newEnd(), 100*n.between(7, 12)
	length, keys := 3*block+2*throat, []string{"speed: 100", "speed: 100"}
	if n.oneIn(2) {
		keys = []string{"direction: backward", "direction: forward"}
	}
	tracks := n.parallel(from, to, length, keys...)
	for i := 1; i <= 3; i++ {
		n.signal(tracks[1], throat+i*block, track.Forward)
		n.signal(tracks[0], length-throat-i*block, track.Backward)
	}
	return to, n.station(doubleTrack, (length-longPlatform)/2, (length+longPlatform)/2, tracks...)
}

// throughStation lays any kind of station that has track beyond it.
func (n *network) throughStation(from end) (end, *station) {
	return pick(n.random, n.loop, n.loop, n.loop, n.loop, n.halt, n.doubleTrack)(from)
}

// deadEnds lays a fan of platforms that end at buffer stops.
func (n *network) deadEnds(from end, kind stationKind, platforms, speed int) *station {
	var tracks []string
	for _, first := range []string{"{straight: 120}", "{shift: {left: 6, over: 120}}", "{shift: {right: 6, over: 120}}"}[:platforms] {
		t := n.track(from, n.newEnd(), "speed: %d, path: [%s, {straight: 430}]", speed, first)
		n.signal(t, throat, track.Backward)
		tracks = append(tracks, t)
	}
	return n.station(kind, throat+signalGap, throat+signalGap+longPlatform, tracks...)
}

// balloon lays a loop of 1,466 m that turns trains round.
func (n *network) balloon(from end) *station {
	t := n.track(from, from, "direction: %s, path: [%s, %s, %[2]s]", pick(n.random, "both", "forward"), curve("right", 200, 60), curve("left", 200, 300))
	const first = 528
	n.signal(t, first+longPlatform+signalGap, track.Forward)
	n.signal(t, first-signalGap, track.Backward)
	return n.station(balloon, first, first+longPlatform, t)
}

func curve(turn string, radius, angle int) string {
	return fmt.Sprintf("{curve: {turn: %s, radius: %d, angle: %d, transition: 0}}", turn, radius, angle)
}

// arm lays a line with so many stations before its last.
func (n *network) arm(from end, stations int) *arm {
	a, at := n.newArm(), n.singleLine(from)
	for range stations {
		to, s := n.throughStation(at)
		a.stations, at = append(a.stations, s), n.singleLine(to)
	}
	if n.oneIn(7) {
		a.stations = append(a.stations, n.balloon(at))
	} else {
		a.stations = append(a.stations, n.deadEnds(at, terminus, pick(n.random, 1, 2, 2, 3), 50))
	}
	return a
}

func (n *network) newArm() *arm {
	return &arm{junction: len(n.west) + len(n.east), after: len(n.trunk)}
}

// The radius of the quarter circle by which an arm leaves the trunk. Arms are
// square to the trunk, and so never cross.
const branchRadius = 400

// branch lays a junction that faces either way, to an arm or a depot, and
// returns the trunk's new end.
func (n *network) branch(from end, lay func(end) *arm) end {
	junction, to, westward := n.newEnd(), n.newEnd(), n.oneIn(2)
	n.track(from, junction, "path: [{straight: 200}]")
	n.track(end{junction.node, westward}, to, "path: [%s]", curve(pick(n.random, "left", "right"), branchRadius, 90))
	if westward {
		n.west = append(n.west, lay(to))
	} else {
		n.east = append(n.east, lay(to))
	}
	return junction
}

func (n *network) depot(from end) *arm {
	a := n.newArm()
	a.stations = []*station{n.deadEnds(from, depot, n.between(2, 3), 25)}
	return a
}

// triangle lays a junction to an arm that trains can enter from both ways, and
// returns the trunk's new end.
func (n *network) triangle(west end, stations int) end {
	east, apex, side := n.newEnd(), n.newEnd(), n.IntN(2)
	turns := []string{"left", "right"}
	n.track(west, east, "path: [{straight: %d}]", 2*branchRadius)
	legs := []string{
		n.track(west, apex, "path: [%s]", curve(turns[side], branchRadius, 90)),
		n.track(end{east.node, true}, apex, "path: [%s]", curve(turns[1-side], branchRadius, 90)),
	}
	if n.oneIn(2) {
		for _, leg := range legs { // 628 m long
			n.signal(leg, 528, track.Forward)
			n.signal(leg, 100, track.Backward)
		}
	}
	a := n.arm(apex, stations)
	n.west, n.east = append(n.west, a), append(n.east, a)
	return east
}

const origin = "n0"

// layRegion lays a trunk of one to five stations, with junctions between some.
func (n *network) layRegion() {
	at := end{node: origin}
	n.west = append(n.west, n.arm(end{origin, true}, 0))
	for i := range n.between(1, 5) {
		if i > 0 {
			at = n.singleLine(at)
		}
		to, s := n.throughStation(at)
		n.trunk, at = append(n.trunk, s), to
		switch n.IntN(10) {
		case 0, 1:
			at = n.branch(at, func(from end) *arm { return n.arm(from, n.IntN(3)) })
		case 2:
			at = n.branch(at, n.depot)
		case 3:
			at = n.triangle(at, n.IntN(2))
		}
	}
	n.east = append(n.east, n.arm(at, 0))
}

// laySmall lays a line between two stations, with at most one more on it or off it.
func (n *network) laySmall() {
	at := end{node: origin}
	n.west = append(n.west, n.arm(end{origin, true}, 0))
	switch n.IntN(10) {
	case 0:
	case 1:
		at = n.branch(at, func(from end) *arm { return n.arm(from, 0) })
	case 2:
		at = n.branch(at, n.depot)
	case 3:
		at = n.triangle(at, 0)
	default:
		to, s := n.throughStation(at)
		n.trunk, at = append(n.trunk, s), to
	}
	n.east = append(n.east, n.arm(at, 0))
}

// A visit is a train's passing a station, or calling there.
type visit struct {
	*station
	facing track.Facing // as it leaves
}

// line returns the stations from the end of one arm to the end of another.
func (n *network) line() []visit {
	from, to := pick(n.random, n.west...), pick(n.random, n.east...)
	for from.junction >= to.junction {
		from, to = pick(n.random, n.west...), pick(n.random, n.east...)
	}
	var line []visit
	for _, s := range slices.Backward(from.stations) {
		line = append(line, visit{s, track.Backward})
	}
	for _, s := range slices.Concat(n.trunk[from.after:to.after], to.stations) {
		line = append(line, visit{s, track.Forward})
	}
	if n.oneIn(2) {
		return opposite(line)
	}
	return line
}

// opposite returns the same journey made the other way.
func opposite(visits []visit) []visit {
	var back []visit
	for _, v := range slices.Backward(visits) {
		back = append(back, visit{v.station, -v.facing})
	}
	return back
}

func (n *network) writeTo(b *strings.Builder) {
	fmt.Fprintf(b, "nodes:\n  %s: {at: [0, 0], heading: 0}\n", origin)
	n.tracks.writeTo(b, "tracks")
	n.signals.writeTo(b, "signals")
	var stations mapping
	for _, s := range n.stations {
		var platforms []string
		for i, t := range s.tracks {
			platforms = append(platforms, fmt.Sprintf(`"%d": {track: %s, from: %d, to: %d}`, i+1, t, s.from, s.to))
		}
		stations.add("%s: {platforms: {%s}}", s.id, strings.Join(platforms, ", "))
	}
	stations.writeTo(b, "stations")
}
