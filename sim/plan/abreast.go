package plan

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// An abreast is a stretch of a track that keeps level with part of another.
type abreast struct {
	of       *track.Track
	from, to float64                     // along the other, in the order in which this track passes them
	own      func(other float64) float64 // the distance along this track that is level with one along the other
}

// abreastsOf returns, in order, a line's parallels and its leads: the stretches
// that draw up to a parallel, or away from it, without leaving that track's side.
func abreastsOf(line *track.Chain, besides []track.Beside) (all []abreast) {
	reached := 0.0
	lead := func(b track.Beside, near, far, other float64) (abreast, bool) {
		const (
			furthest = 10  // metres beyond the parallel
			slack    = 0.1 // of its length
		)
		level, aside := b.Of.Chain.Nearest(line.Point(far))
		stretch := (far - near) / (level - other)
		a := abreast{b.Of, other, level, func(s float64) float64 { return near + float64((s-other)*stretch) }}
		if far < near {
			a.from, a.to = level, other
		}
		return a, aside <= math.Abs(b.Left)+furthest && math.Abs(stretch-math.Copysign(1, b.To-b.From)) <= slack
	}
	for i, b := range besides {
		start, end := b.Range()
		next := line.Length()
		if i+1 < len(besides) {
			next, _ = besides[i+1].Range()
		}
		if a, ok := lead(b, start, reached, b.From); ok && reached < start {
			all = append(all, a)
		}
		all, reached = append(all, abreast{b.Of, b.From, b.To, b.Own}), end
		if a, ok := lead(b, end, next, b.To); ok && end < next {
			all, reached = append(all, a), next
		}
	}
	return all
}

// cover returns the part of a range of the other track that the stretch passes,
// in the order in which it does.
func (a abreast) cover(from, to track.Dist) (first, last float64, ok bool) {
	first, last = max(from.Metres(), min(a.from, a.to)), min(to.Metres(), max(a.from, a.to))
	if a.to < a.from {
		return last, first, first < last
	}
	return first, last, first < last
}

// withCopiedLayers returns a track's own layers, which are in order, and between
// them the bridges and tunnels beside some stretches of it.
func withCopiedLayers(own []track.Layer, abreasts []abreast) []track.Layer {
	layers := slices.Clone(own)
	add := func(from, to track.Dist, level int) {
		if from < to && level != 0 {
			layers = append(layers, track.Layer{From: from, To: to, Level: level})
		}
	}
	for _, a := range abreasts {
		for _, l := range a.of.Layers {
			first, last, ok := a.cover(l.From, l.To)
			if !ok {
				continue
			}
			from, to := track.DistOf(a.own(first)), track.DistOf(a.own(last))
			for _, o := range own {
				add(from, min(o.From, to), l.Level)
				from = max(from, o.To)
			}
			add(from, to, l.Level)
		}
	}
	slices.SortStableFunc(layers, func(a, b track.Layer) int { return cmp.Compare(a.From, b.From) })
	return layers
}

// withCopiedGrades returns a track's own grades and, before the first of them,
// those that keep some stretches of it level with the tracks beside them.
func withCopiedGrades(own []track.Grade, abreasts []abreast, gradesOf func(*track.Track) []track.Grade) []track.Grade {
	var grades []track.Grade
	for _, a := range abreasts {
		beside := gradesOf(a.of)
		for i := 0; i < len(beside); {
			g := beside[i]
			for ; i < len(beside) && beside[i].Permille == g.Permille; i++ {
				g.To = beside[i].To
			}
			if first, last, ok := a.cover(g.From, g.To); ok && g.Permille != 0 {
				grades = a.appendGrade(grades, first, last, g.Permille)
			}
		}
	}
	slices.SortStableFunc(grades, func(a, b track.Grade) int { return cmp.Compare(a.From, b.From) })
	if len(own) > 0 {
		grades = slices.DeleteFunc(grades, func(g track.Grade) bool { return g.From >= own[0].From })
		for i := range grades {
			grades[i].To = min(grades[i].To, own[0].From)
		}
	}
	return append(grades, own...)
}

// appendGrade adds what rises as much as one grade of the other track does. The
// inside of a curve is shorter and so steeper, and the grade is cut wherever one
// even slope would stray in height.
func (a abreast) appendGrade(grades []track.Grade, first, last, permille float64) []track.Grade {
	const (
		tolerance   = 0.005 // metres
		spacing     = 10
		mostSamples = 200
	)
	from, to := a.own(first), a.own(last)
	if track.DistOf(from) >= track.DistOf(to) {
		return grades
	}
	ratio, samples := (last-first)/(to-from), min(math.Floor((to-from)/spacing), mostSamples)
	cut, worst := 0.0, 0.0
	for i := 1.0; i < samples; i++ {
		gone := (last - first) * i / samples
		if stray := math.Abs((float64((a.own(first+gone)-from)*ratio) - gone) * permille / 1000); stray > worst {
			cut, worst = first+gone, stray
		}
	}
	if worst > tolerance {
		return a.appendGrade(a.appendGrade(grades, first, cut, permille), cut, last, permille)
	}
	return append(grades, track.Grade{From: track.DistOf(from), To: track.DistOf(to), Permille: math.Round(permille*ratio*1e4) / 1e4})
}
