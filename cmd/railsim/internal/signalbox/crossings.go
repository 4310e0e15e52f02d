package signalbox

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/disjoint"
	"railsim/track"
	"railsim/track/space"
)

// A passage is one run's way through a place where two cross.
type passage struct {
	*run
	at    float64
	level int
	other *passage
}

// angle returns the acute angle at which the runs cross, in radians.
func (p *passage) angle() float64 {
	return math.Abs(math.Remainder(p.heading(p.at)-p.other.heading(p.other.at), math.Pi))
}

func (p *passage) remove() {
	for _, q := range []*passage{p, p.other} {
		q.crossings = slices.DeleteFunc(q.crossings, func(r *passage) bool { return r == q })
	}
}

// separateRailways finds the crossings, and returns the runs of each railway that
// can be drawn apart from the others: it shares no track, diamond or station.
func separateRailways(net *track.Network, runs []*run) (railways [][]*run) {
	runs = append(runs, stationTies(runs)...)
	findCrossings(net, runs)
	removeTwists(runs)
	joined := connected(runs)
	for _, r := range runs {
		for _, p := range r.crossings {
			if slices.Contains(r.ties, p.other.run) || !r.isTie() && !p.other.isTie() && p.level == p.other.level {
				joined.Join(r.index, p.other.index)
			}
		}
	}
	railways = make([][]*run, len(runs))
	for _, r := range runs {
		own := joined.Of(r.index)
		r.crossings = slices.DeleteFunc(r.crossings, func(p *passage) bool { return joined.Of(p.other.index) != own })
		railways[own] = append(railways[own], r)
	}
	return slices.DeleteFunc(railways, func(runs []*run) bool { return len(runs) == 0 || runs[0].isTie() })
}

// connected groups the runs that switches join.
func connected(runs []*run) disjoint.Groups {
	joined := disjoint.New(len(runs))
	for _, j := range junctionsOf(runs) {
		ends := slices.Concat(j.sides[:]...)
		for _, e := range ends {
			joined.Join(ends[0].index, e.index)
		}
	}
	return joined
}

// stationTies returns a tie for each two platforms that lie side by side on unconnected track.
func stationTies(runs []*run) (ties []*run) {
	joined := connected(runs)
	for _, pair := range platformsAbreast(runs) {
		a, b := pair[0], pair[1]
		if joined.Of(a.run.index) != joined.Of(b.run.index) {
			joined.Join(a.run.index, b.run.index)
			ties = append(ties, newTie(len(runs)+len(ties), a, b))
		}
	}
	return ties
}

// A platformOn is a platform, and its run.
type platformOn struct {
	runPlatform
	run *run
}

func (p platformOn) middle() float64 { return (p.from + p.to) / 2 }

// platformsAbreast pairs the platforms of each station that lie side by side, nearest first.
func platformsAbreast(runs []*run) (pairs [][2]platformOn) {
	const widest = 150 // metres
	apart := func(pair [2]platformOn) track.Vec {
		return pair[0].run.point(pair[0].middle()).Sub(pair[1].run.point(pair[1].middle()))
	}
	byStation := map[int][]platformOn{}
	for _, r := range runs {
		for _, p := range r.platforms {
			b := platformOn{p, r}
			dir := track.Dir(r.heading(b.middle()))
			for _, a := range byStation[p.station] {
				pair := [2]platformOn{a, b}
				parallel := math.Abs(dir.Dot(track.Dir(a.run.heading(a.middle())))) > 0.7
				overlap := math.Abs(apart(pair).Dot(dir)) < (a.to-a.from+b.to-b.from)/2
				if parallel && overlap && apart(pair).Len() < widest {
					pairs = append(pairs, pair)
				}
			}
			byStation[p.station] = append(byStation[p.station], b)
		}
	}
	slices.SortStableFunc(pairs, func(p, q [2]platformOn) int { return cmp.Compare(apart(p).Len(), apart(q).Len()) })
	return pairs
}

// newTie returns a run that just crosses two others, at the end of their platforms.
func newTie(index int, a, b platformOn) *run {
	const overshoot = 0.2                                 // metres
	part := 0.25 + math.Mod(float64(index)*math.Phi, 0.5) // Two ties must not cross a run at one point.
	middle := func(r *run, chord int) track.Point { return r.points[chord].Lerp(r.points[chord+1].Point, part) }
	from, to := middle(a.run, a.run.chord(a.to)), middle(b.run, b.run.chord(b.from))
	if other := middle(b.run, b.run.chord(b.to)); other.Dist(from) < to.Dist(from) {
		to = other
	}
	beyond := to.Sub(from).Unit().Scale(overshoot)
	from, to = from.Add(beyond.Neg()), to.Add(beyond)
	r := &run{index: index, length: from.Dist(to), ties: []*run{a.run, b.run}}
	r.points = []sample{{Point: from}, {Point: to, at: r.length}}
	r.findHeadings()
	for end := range r.junctions {
		r.junctions[end] = &junction{sides: [2][]runEnd{{{r, end}}}}
	}
	return r
}

func findCrossings(net *track.Network, runs []*run) {
	type chord struct {
		*run
		a, b sample
	}
	var chords []chord
	var bounds []space.Rect
	for _, r := range runs {
		for i, b := range r.points[1:] {
			chords = append(chords, chord{r, r.points[i], b})
			bounds = append(bounds, space.Around(space.Point(r.points[i].Point), space.Point(b.Point)))
		}
	}
	// cut returns where c passes from one side of d's line to the other.
	cut := func(c, d chord) (p passage, ok bool) {
		along := d.b.Sub(d.a.Point)
		before, after := along.Cross(c.a.Sub(d.a.Point)), along.Cross(c.b.Sub(d.a.Point))
		return passage{run: c.run, at: c.a.at + (c.b.at-c.a.at)*share(0, before, after)}, before*after < 0
	}
	index := space.NewIndex(bounds)
	for i, c := range chords {
		for j := range index.Overlapping(bounds[i]) {
			p, cutsOne := cut(c, chords[j])
			q, cutsOther := cut(chords[j], c)
			if j > i && cutsOne && cutsOther {
				one, other := new(p), new(q)
				one.other, other.other = other, one
				one.crossings = append(one.crossings, one)
				other.crossings = append(other.crossings, other)
			}
		}
	}
	for _, r := range runs {
		slices.SortStableFunc(r.crossings, func(p, q *passage) int { return cmp.Compare(p.at, q.at) })
		for _, p := range r.crossings {
			if !r.isTie() {
				at := r.position(p.at)
				p.level = net.Tracks[at.Track].LayerAt(at.At)
			}
		}
	}
}

const (
	grazing      = 2 * math.Pi / 180 // the sharpest angle that is not a true crossing
	switchLength = 45                // metres
)

// removeTwists takes out the crossings of runs that only graze each other, or
// that have yet to part. The legs of a surveyed switch often change sides by a
// few millimetres, and those of a slip by more.
func removeTwists(runs []*run) {
	for again := true; again; {
		again = false
		for _, j := range junctionsOf(runs) {
			for _, side := range j.sides {
				for i := 1; i < len(side); i++ {
					p := side[i].firstCrossing()
					if p != nil && p.other == side[i-1].firstCrossing() && !partBefore(side[i], side[i-1], p) {
						p.remove()
						side[i-1], side[i], again = side[i], side[i-1], true
					}
				}
			}
			// An area may end just at a switch, and so leave its legs loose.
			if ends := slices.Concat(j.sides[:]...); len(ends) == 1 {
				if p := ends[0].firstCrossing(); p != nil && p.angle() < grazing && ends[0].metresTo(p) < switchLength {
					p.remove()
					again = true
				}
			}
		}
		for _, r := range runs {
			for i := 1; i < len(r.crossings); i++ {
				p, q := r.crossings[i-1], r.crossings[i]
				if p.other.run == q.other.run && p.other != q && max(p.angle(), q.angle()) < grazing {
					if step := slices.Index(p.other.crossings, p.other) - slices.Index(q.other.crossings, q.other); step*step == 1 {
						p.remove()
						q.remove()
						again = true
					}
				}
			}
		}
	}
}

// partBefore reports whether two legs of a switch have gone their own ways by the time that they cross.
func partBefore(a, b runEnd, p *passage) bool {
	const apart, step = 2, 10 // metres
	if a.metresTo(p) < switchLength {
		return false
	}
	for gone := 0.0; gone < a.metresTo(p); gone += step {
		if a.point(a.in(gone)).Dist(b.point(b.in(gone))) > apart {
			return true
		}
	}
	return p.angle() >= grazing
}

func (e runEnd) metresTo(p *passage) float64 { return math.Abs(p.at - e.in(0)) }

func (e runEnd) firstCrossing() *passage {
	if len(e.crossings) == 0 {
		return nil
	}
	return e.crossings[e.end*(len(e.crossings)-1)]
}
