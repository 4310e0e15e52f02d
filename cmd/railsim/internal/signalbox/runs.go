package signalbox

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"railsim/internal/disjoint"
	"railsim/track"
)

// A run is track from one junction to another. Places on it are in metres from its start.
type run struct {
	index     int
	pieces    []piece // none, for a tie
	length    float64
	junctions [2]*junction // at its start and its end
	ties      []*run       // the two runs that a tie holds together

	points    []sample
	crossings []*passage // in order
	signals   []runSignal
	platforms []runPlatform
	through   float64 // the length of the straightest line of which it is part
}

// A piece is the part of a run that is on one edge of the network.
type piece struct {
	way track.Way
	track.Span
	start float64
}

// A sample is a point of a run, and the heading of the chord to the next. The
// heading counts whole turns, so it never jumps.
type sample struct {
	track.Point
	at, heading float64
}

type runSignal struct {
	index   int
	at      float64
	forward bool // it governs trains that go the run's way
}

type runPlatform struct {
	station, index int
	from, to       float64
	left           bool // of the run
}

// A junction is where runs end: a switch, a buffer stop, or the area's edge.
// Each side lists its runs from left to right, as seen from the junction.
type junction struct {
	sides [2][]runEnd
}

// A runEnd is the start of a run (0), or its end (1).
type runEnd struct {
	*run
	end int
}

func (r *run) isTie() bool { return r.ties != nil }

// way returns the way by which the run leaves its junction.
func (e runEnd) way() track.Way {
	if e.end == 0 {
		return e.pieces[0].way
	}
	return e.pieces[len(e.pieces)-1].way.Reverse()
}

// in returns the place that is some metres from this end.
func (e runEnd) in(metres float64) float64 {
	metres = min(metres, e.length)
	if e.end == 0 {
		return metres
	}
	return e.length - metres
}

// direction returns the direction from this end to a place some metres in.
func (e runEnd) direction(metres float64) track.Vec {
	return e.point(e.in(metres)).Sub(e.point(e.in(0))).Unit()
}

func (p piece) end() float64 { return p.start + p.Length().Metres() }

// metres returns the place on the run of a distance along the piece's track.
func (p piece) metres(at track.Dist) float64 {
	at = min(max(at, p.From), p.To)
	if p.way.Facing() == track.Forward {
		return p.start + (at - p.From).Metres()
	}
	return p.start + (p.To - at).Metres()
}

// position returns a place on the run as one on the network, facing the run's way.
func (r *run) position(at float64) track.Position {
	p := r.pieces[sort.Search(len(r.pieces)-1, func(i int) bool { return at <= r.pieces[i].end() })]
	in := min(max(track.DistOf(at-p.start), 0), p.Length())
	if p.way.Facing() == track.Forward {
		return track.Position{Track: p.Track, At: p.From + in, Facing: track.Forward}
	}
	return track.Position{Track: p.Track, At: p.To - in, Facing: track.Backward}
}

// chord returns the index of the chord on which a place lies.
func (r *run) chord(at float64) int {
	return sort.Search(len(r.points)-2, func(i int) bool { return at < r.points[i+1].at })
}

func (r *run) heading(at float64) float64 { return r.points[r.chord(at)].heading }

func (r *run) point(at float64) track.Point {
	i := r.chord(at)
	a, b := r.points[i], r.points[i+1]
	return a.Lerp(b.Point, share(at, a.at, b.at))
}

// share returns how far x is from a to b, from 0 to 1.
func share(x, a, b float64) float64 {
	if a == b {
		return 0
	}
	return min(max((x-a)/(b-a), 0), 1)
}

// findRuns cuts an area into runs, with all that stands on them.
func findRuns(a Area) []*run {
	f := runFinder{Area: a, taken: map[int]bool{}, junctions: map[track.Way]*junction{}}
	for _, ringsToo := range []bool{false, true} {
		for _, edge := range a.edges() {
			for _, w := range []track.Way{track.WayOf(edge, track.Forward), track.WayOf(edge, track.Backward)} {
				if !f.taken[edge] && (ringsToo || len(f.meeting(w)) != 2) {
					f.follow(w)
				}
			}
		}
	}
	for _, r := range f.runs {
		r.sample(a.Layout.Net)
	}
	for _, r := range f.runs {
		f.attach(runEnd{r, 0})
		f.attach(runEnd{r, 1})
	}
	f.furnish()
	return f.runs
}

type runFinder struct {
	Area
	runs      []*run
	taken     map[int]bool            // by edge
	junctions map[track.Way]*junction // by the least of the ways that leave
}

// meeting returns the ways in the area that are joined to w at its start, and w itself.
func (f *runFinder) meeting(w track.Way) []track.Way {
	ways := []track.Way{w}
	for i := 0; i < len(ways) && f.starts(w); i++ {
		for _, next := range f.Layout.Net.Next(ways[i].Reverse()) {
			if f.starts(next) && !slices.Contains(ways, next) {
				ways = append(ways, next)
			}
		}
	}
	return ways
}

func (f *runFinder) follow(w track.Way) {
	r := &run{index: len(f.runs)}
	f.runs = append(f.runs, r)
	for !f.taken[w.Edge()] {
		f.taken[w.Edge()] = true
		p := piece{w, f.spans[w.Edge()], r.length}
		r.pieces, r.length = append(r.pieces, p), p.end()
		if ways := f.meeting(w.Reverse()); len(ways) == 2 {
			w = ways[1]
		}
	}
}

// attach puts a run's end in its place in its junction.
func (f *runFinder) attach(e runEnd) {
	net, first := f.Layout.Net, slices.Min(f.meeting(e.way()))
	j := f.junctions[first]
	if j == nil {
		j = new(junction)
		f.junctions[first] = j
	}
	e.junctions[e.end] = j
	side := &j.sides[0]
	if net.Pose(net.Start(first)).Dir.Dot(net.Pose(net.Start(e.way())).Dir) < 0 {
		side = &j.sides[1]
	}
	if len(j.sides[0])+len(j.sides[1]) > 0 { // Crossings are sought between runs that meet exactly.
		other := slices.Concat(j.sides[:]...)[0]
		e.tip().Point = other.tip().Point
	}
	*side = append(*side, e)
	const firstChord = 0.01 // metres
	slices.SortStableFunc(*side, func(a, b runEnd) int { return cmp.Compare(a.direction(firstChord).Cross(b.direction(firstChord)), 0) })
}

func (e runEnd) tip() *sample { return &e.points[e.end*(len(e.points)-1)] }

// furnish puts the signals and platforms on their runs.
func (f *runFinder) furnish() {
	type runPiece struct {
		*run
		piece
	}
	net, byEdge := f.Layout.Net, map[int]runPiece{}
	for _, r := range f.runs {
		for _, p := range r.pieces {
			byEdge[p.way.Edge()] = runPiece{r, p}
		}
	}
	for i, s := range f.Layout.Signals {
		if w := net.WayAt(s.Position); f.Holds(s.Position) {
			on := byEdge[w.Edge()]
			on.signals = append(on.signals, runSignal{i, on.metres(s.At), w == on.way})
		}
	}
	for i, station := range Stations(f.Layout) {
		for n, p := range station.Platforms {
			first, end := net.EdgesOf(p.Track)
			for edge := first; edge < end; edge++ {
				if on, ok := byEdge[edge]; ok && on.Overlaps(p.Span) {
					a, b := on.metres(p.From), on.metres(p.To)
					on.addPlatform(runPlatform{i, n, min(a, b), max(a, b), p.Left == (on.way.Facing() == track.Forward)})
				}
			}
		}
	}
}

// addPlatform adds part of a platform, joining it to the last if that is the same one.
func (r *run) addPlatform(p runPlatform) {
	if n := len(r.platforms); n > 0 {
		if last := &r.platforms[n-1]; last.station == p.station && last.index == p.index && p.from <= last.to && last.from <= p.to {
			last.from, last.to = min(last.from, p.from), max(last.to, p.to)
			return
		}
	}
	r.platforms = append(r.platforms, p)
}

// sample traces a run in chords, which are short near its ends, where the legs
// of a switch lie close together. Each point is moved by up to 0.1 mm, so that
// no three are exactly in line.
func (r *run) sample(net *track.Network) {
	const near, short, mostChords = 60, 3, 2000 // metres, metres, and a count
	long := max(10, r.length/mostChords)
	var half []float64
	for at := 0.0; at < r.length/2-0.5 || at == 0; at += short {
		half = append(half, at)
		if at >= near {
			at += long - short
		}
	}
	places := append(slices.Clone(half), r.length/2)
	for _, at := range slices.Backward(half) {
		places = append(places, r.length-at)
	}
	for i, at := range places {
		nudge := track.Dir(float64(i) + math.Phi*float64(r.index)).Scale(min(1e-4, r.length*1e-3))
		r.points = append(r.points, sample{Point: net.Pose(r.position(at)).Add(nudge), at: at})
	}
	r.findHeadings()
}

func (r *run) findHeadings() {
	before, heading := track.Vec{X: 1}, 0.0
	for i := range r.points {
		if i+1 < len(r.points) {
			chord := r.points[i+1].Sub(r.points[i].Point)
			before, heading = chord, heading+before.AngleTo(chord)
		}
		r.points[i].heading = heading
	}
}

// measureThrough finds which runs go straight on into which, and so how long a
// line each is part of. The longer line is kept level where two meet.
func measureThrough(runs []*run) {
	const baseline = 25 // metres
	type pair struct {
		a, b runEnd
		bend float64
	}
	var pairs []pair
	for _, j := range junctionsOf(runs) {
		for _, a := range j.sides[0] {
			for _, b := range j.sides[1] {
				bend := math.Abs(a.direction(baseline).Neg().AngleTo(b.direction(baseline)))
				if a.position(a.in(0)).Track == b.position(b.in(0)).Track {
					bend--
				}
				pairs = append(pairs, pair{a, b, bend})
			}
		}
	}
	slices.SortStableFunc(pairs, func(p, q pair) int { return cmp.Compare(p.bend, q.bend) })
	lines, paired := disjoint.New(len(runs)), map[runEnd]bool{}
	for _, p := range pairs {
		if !paired[p.a] && !paired[p.b] {
			paired[p.a], paired[p.b] = true, true
			lines.Join(p.a.index, p.b.index)
		}
	}
	lengths := make([]float64, len(runs))
	for _, r := range runs {
		lengths[lines.Of(r.index)] += r.length
	}
	for _, r := range runs {
		r.through = lengths[lines.Of(r.index)]
	}
}

func junctionsOf(runs []*run) (all []*junction) {
	seen := map[*junction]bool{}
	for _, r := range runs {
		for _, j := range r.junctions {
			if !seen[j] {
				seen[j], all = true, append(all, j)
			}
		}
	}
	return all
}
