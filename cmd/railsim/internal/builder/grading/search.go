package grading

import (
	"math"
	"slices"
	"sort"

	"railsim/track"
)

const (
	gradeUnit    = 2.5 // ‰
	shortestStep = 50 * track.Metre
	mostSteps    = 120
	mostLevels   = 800
	samples      = 5   // in each step
	runOn        = 200 // metres; a free end costs as if the line went on as it is there
)

// A search finds the cheapest line by dynamic programming. The grade may change
// only at posts, a step apart, and is a multiple of gradeUnit. So the line comes
// to each post at one of a set of evenly spaced levels. Long or high lines get
// longer steps, which bounds the work.
type search struct {
	Task
	step   track.Dist
	posts  []track.Dist
	lowest float64 // the height of level 0
	unit   float64 // between levels
	levels int
	grades []float64 // in ‰, from the steepest fall to the steepest rise
}

func newSearch(t Task) *search {
	s := &search{Task: t, step: shortestStep}
	low, high := t.heightRange()
	for (t.to()-t.from())/s.step > mostSteps || (high-low)/rise(s.step, gradeUnit) > mostLevels {
		s.step += shortestStep
	}
	s.unit = rise(s.step, gradeUnit)
	var base float64 // a height that must be one of the levels
	if t.Start != nil {
		base = t.Start.Height
	} else if t.End != nil {
		base = t.End.Height
	}
	s.lowest = base - float64(math.Ceil((base-low)/s.unit)*s.unit)
	s.levels = int((high-s.lowest)/s.unit) + 2

	s.posts = []track.Dist{t.from()}
	for at := (t.from() + s.step*3/2) / s.step * s.step; at <= t.to()-s.step/2; at += s.step {
		s.posts = append(s.posts, at)
	}
	s.posts = append(s.posts, t.to())
	steepest := int(t.Ruling / gradeUnit)
	for g := -steepest; g <= steepest; g++ {
		s.grades = append(s.grades, float64(g)*gradeUnit)
	}
	return s
}

// heightRange returns the heights between which the best line is sure to lie.
func (t *Task) heightRange() (low, high float64) {
	low, high = math.Inf(1), math.Inf(-1)
	include := func(below, above float64) { low, high = min(low, below), max(high, above) }
	for _, s := range t.Spots {
		include(s.Land+min(t.offset(), 0), s.Land+max(t.offset(), 1))
		if s.Wet {
			include(s.Land, s.Water+aboveWater)
		}
		for _, c := range s.Crossings {
			include(c.Rail-Headroom, c.Rail+Headroom)
		}
	}
	for _, end := range []*End{t.Start, t.End} {
		if end != nil {
			include(end.Height, end.Height)
		}
	}
	reach := rise(t.to()-t.from(), t.Ruling)
	for _, end := range []*End{t.Start, t.End} {
		if end != nil {
			low, high = max(low, end.Height-reach), min(high, end.Height+reach)
		}
	}
	return low, high
}

func (s *search) height(level int) float64 { return s.lowest + float64(float64(level)*s.unit) }
func (s *search) level(height float64) int { return int(math.Round((height - s.lowest) / s.unit)) }

// climb returns by how many levels a grade rises over a length.
func (s *search) climb(length track.Dist, permille float64) int {
	return int(math.Round(rise(length, permille) / s.unit))
}

// A table holds the least cost of being at a post, by level and then by grade.
type table []cost

func (s *search) newTable() table { return slices.Repeat(table{impossible}, s.levels*len(s.grades)) }

func (s *search) run() (Line, bool) {
	here, next := s.newTable(), s.newTable()
	for i := range here {
		here[i] = s.endCost(s.Start, s.Spots[0], i)
	}
	before := make([][]uint8, len(s.posts)-1) // by post and as in a table: the grade of the step before
	for post := range before {
		before[post] = make([]uint8, len(here))
		if post > 0 {
			s.changeGrades(here, before[post])
		}
		s.advance(post, here, next)
		here, next = next, here
	}
	for i := range here {
		here[i] += s.endCost(s.End, s.Spots[len(s.Spots)-1], i)
	}
	best := slices.Index(here, slices.Min(here))
	if here[best] >= impossible {
		return Line{}, false
	}
	return s.traceBack(best, before), true
}

// endCost returns the cost of starting or ending as an entry of a table says.
func (s *search) endCost(end *End, spot Spot, entry int) cost {
	level, grade := entry/len(s.grades), s.grades[entry%len(s.grades)]
	switch {
	case end == nil:
		spot.Crossings = nil
		return s.spotCost(&spot, s.height(level)) * runOn
	case level == s.level(end.Height):
		return changeCost(end.Permille, grade)
	}
	return impossible
}

// changeGrades turns the costs of arriving on each grade into those of leaving
// on it, and notes the grade to arrive on.
func (s *search) changeGrades(costs table, before []uint8) {
	const perUnit = perPermille * gradeUnit
	n := len(s.grades)
	changed, from := make([]cost, n), make([]uint8, n)
	for row := 0; row < len(costs); row += n {
		arriving := costs[row : row+n]
		for g, c := range arriving {
			changed[g], from[g] = c+perChange, uint8(g)
			if g > 0 && changed[g-1]+perUnit < changed[g] {
				changed[g], from[g] = changed[g-1]+perUnit, from[g-1]
			}
		}
		for g := n - 1; g >= 0; g-- {
			if g < n-1 && changed[g+1]+perUnit < changed[g] {
				changed[g], from[g] = changed[g+1]+perUnit, from[g+1]
			}
			before[row+g] = uint8(g)
			if changed[g] < arriving[g] {
				arriving[g], before[row+g] = changed[g], from[g]
			}
		}
	}
}

// advance fills in the costs at the next post from those of leaving this one.
func (s *search) advance(post int, here, next table) {
	from, length := s.posts[post], s.posts[post+1]-s.posts[post]
	decimetres := max(cost(length*10/samples/track.Metre), 10) // never so few that the impossible becomes possible
	var spots [samples]Spot
	var byLevel [samples][]cost
	for i := range track.Dist(samples) {
		spots[i], byLevel[i] = s.sample(from+length*i/samples, from+length*(i+1)/samples), make([]cost, s.levels)
		for level := range byLevel[i] {
			byLevel[i][level] = s.spotCost(&spots[i], s.height(level)) * decimetres / 10
		}
	}
	for i := range next {
		next[i] = impossible
	}
	for g, grade := range s.grades {
		var forGrade cost
		var climbs [samples]int
		for i := range track.Dist(samples) {
			forGrade += gradeCost(spots[i], grade) * decimetres / 10
			climbs[i] = s.climb(length*(2*i+1)/(2*samples), grade)
		}
		climb := s.climb(length, grade)
		for level := max(-climb, 0); level < s.levels-max(climb, 0); level++ {
			total := here[level*len(s.grades)+g]
			if total >= impossible {
				continue
			}
			for i, by := range climbs {
				total += byLevel[i][level+by]
			}
			next[(level+climb)*len(s.grades)+g] = min(total+forGrade, impossible)
		}
	}
}

// sample returns one spot that stands for all between two distances: the land
// at the middle, and any water, crossing or platform.
func (s *search) sample(from, to track.Dist) Spot {
	index := func(at track.Dist) int {
		return sort.Search(len(s.Spots)-1, func(i int) bool { return at < s.Spots[i].To })
	}
	sum := Spot{Spot: s.Spots[index((from+to)/2)].Spot}
	for _, spot := range s.Spots[index(from) : index(max(to-1, from))+1] {
		if spot.Wet && !sum.Wet {
			sum.Spot = spot.Spot
		}
		if len(spot.Crossings) > len(sum.Crossings) {
			sum.Crossings = spot.Crossings
		}
		sum.Platform, sum.Town = sum.Platform || spot.Platform, sum.Town || spot.Town
	}
	return sum
}

func (s *search) traceBack(entry int, before [][]uint8) Line {
	level, g := entry/len(s.grades), entry%len(s.grades)
	steps := make([]track.Grade, len(before))
	for post := range slices.Backward(steps) {
		steps[post] = track.Grade{From: s.posts[post], To: s.posts[post+1], Permille: s.grades[g]}
		level -= s.climb(s.posts[post+1]-s.posts[post], s.grades[g])
		g = int(before[post][level*len(s.grades)+g])
	}
	line := Line{Height: s.height(level)}
	if s.Start != nil {
		line.Height = s.Start.Height
	}
	for _, step := range steps {
		line.Extend(step)
	}
	return line
}
