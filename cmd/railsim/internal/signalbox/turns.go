package signalbox

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// A bearing is a place on a run at which the run's direction on the panel is
// chosen: an end, a crossing or a platform. The direction is counted in half
// turns to the left, so it is even where the run goes to the right.
type bearing struct {
	at, heading float64
	clear       [2]float64 // the stretch round it in which no turn should be
	crossing    *passage
	variable    variable
	halfTurns   int
}

// halfTurnsTo returns by how many half turns another bearing's true heading differs.
func (b *bearing) halfTurnsTo(c *bearing) float64 { return (c.heading - b.heading) / math.Pi }

// findBearings returns each run's bearings, in order, with directions that need
// the fewest turns between them. Any directions that agree at the junctions
// and keep the sense of each crossing can be drawn with no other crossing: this
// is the quasi-upward drawing of a planar graph.
func findBearings(runs []*run) map[*run][]*bearing {
	var s system
	byRun, crossings, platforms := map[*run][]*bearing{}, map[*passage]*bearing{}, map[platformOn]*bearing{}
	for _, r := range runs {
		add := func(from, to float64, p *passage) *bearing {
			at := (from + to) / 2
			b := &bearing{at: at, heading: r.heading(at), clear: [2]float64{from, to}, crossing: p, variable: s.variable()}
			byRun[r] = append(byRun[r], b)
			return b
		}
		add(0, 0, nil)
		for _, p := range r.crossings {
			crossings[p] = add(p.at, p.at, p)
		}
		for _, p := range r.platforms {
			platforms[platformOn{p, r}] = add(p.from, p.to, nil)
		}
		add(r.length, r.length, nil)
		slices.SortStableFunc(byRun[r], func(a, b *bearing) int { return cmp.Compare(a.at, b.at) })
	}

	for _, j := range junctionsOf(runs) {
		var first *bearing
		for _, e := range slices.Concat(j.sides[:]...) {
			b := byRun[e.run][e.end*(len(byRun[e.run])-1)]
			first = cmp.Or(first, b)
			s.prefer(first.variable, b.variable, int(math.Round(first.halfTurnsTo(b))), required>>10)
		}
	}
	for _, r := range runs {
		for _, p := range r.crossings {
			a, b := crossings[p], crossings[p.other]
			s.require(a.variable, b.variable, int(math.Floor(a.halfTurnsTo(b))))
			s.preferAtMost(a.variable, b.variable, int(math.Round(a.halfTurnsTo(b))), 1)
		}
	}
	for _, pair := range platformsAbreast(runs) {
		a, b := platforms[pair[0]], platforms[pair[1]]
		s.prefer(a.variable, b.variable, int(math.Round(a.halfTurnsTo(b))), 1000)
	}
	for _, r := range runs {
		for i, b := range byRun[r][1:] {
			a := byRun[r][i]
			s.preferAtMost(a.variable, b.variable, 0, turnPrice(a.halfTurnsTo(b), b.clear[0]-a.clear[1]))
			s.preferAtMost(b.variable, a.variable, 0, turnPrice(b.halfTurnsTo(a), b.clear[0]-a.clear[1]))
		}
	}

	flip := 0
	if eastward(runs, byRun, s.values) < 0 {
		flip = 1
	}
	for _, bearings := range byRun {
		for _, b := range bearings {
			b.halfTurns = s.values[b.variable] + flip
		}
	}
	return byRun
}

// turnPrice is least where there is room for a turn, and the track truly turns that way.
func turnPrice(halfTurns, metres float64) int {
	return int(100 + 60*(1-min(max(halfTurns, -1), 1)) + 6000/(max(metres, 0)+60))
}

// eastward returns how far the track goes to the east, or else the north, as it goes to the right.
func eastward(runs []*run, bearings map[*run][]*bearing, halfTurns []int) (metres float64) {
	for _, r := range runs {
		for i, b := range bearings[r][1:] {
			a := bearings[r][i]
			along := r.point(b.at).Sub(r.point(a.at)).Dot(track.Vec{X: 1, Y: 0.2})
			metres += along * float64(1-halfTurns[a.variable]&1-halfTurns[b.variable]&1)
		}
	}
	return metres
}

// turnPlaces returns where a run makes each half turn between two bearings:
// evenly through its true turning, and clear of any platform.
func (r *run) turnPlaces(a, b *bearing) (places []float64) {
	n := max(b.halfTurns-a.halfTurns, a.halfTurns-b.halfTurns)
	from, to := a.clear[1], b.clear[0]
	if from > to {
		from, to = a.at, b.at
	}
	margin := (to - from) / 4
	for i := range n {
		part := (float64(i) + 0.5) / float64(n)
		at := from + margin
		for step := margin / 20; at < to-margin && step > 0 && share(r.heading(at), a.heading, b.heading) < part; {
			at += step
		}
		places = append(places, at)
	}
	return places
}
