package relief

import "slices"

// levels holds the heights of numbered points relative to one another. Points
// that have been joined form a group, which one of them stands for. It is a
// union-find structure with a height on each link.
type levels []struct {
	parent int
	above  float64 // the parent
}

func newLevels(points int) levels {
	l := make(levels, points)
	for i := range l {
		l[i].parent = i
	}
	return l
}

// group returns the point that stands for i's group, and i's height above it.
func (l levels) group(i int) (root int, above float64) {
	for ; l[i].parent != i; i = l[i].parent {
		parent := l[l[i].parent]
		l[i].parent, l[i].above = parent.parent, l[i].above+parent.above // shortens the next search
		above += l[i].above
	}
	return i, above
}

func (l levels) height(i int) float64 {
	_, above := l.group(i)
	return above
}

// join puts one point rise above another, unless they are in one group already.
// It returns the rise between them afterwards.
func (l levels) join(from, to int, rise float64) float64 {
	a, fromZ := l.group(from)
	b, toZ := l.group(to)
	if a == b {
		return toZ - fromZ
	}
	l[b].parent, l[b].above = a, fromZ+rise-toZ
	return rise
}

// A tie asks for a rise between two points. The longer it is, the more it gives.
type tie struct {
	from, to     int
	rise, length float64
}

// adjust joins groups by ties. Where those disagree, it spreads the difference
// by least squares, as a surveyor adjusts a network of levels.
func (l levels) adjust(ties []tie) {
	var between []tie
	for _, t := range ties {
		a, fromZ := l.group(t.from)
		b, toZ := l.group(t.to)
		if a != b {
			between = append(between, tie{a, b, fromZ + t.rise - toZ, t.length})
		}
	}
	trial := slices.Clone(l)
	misses := slices.Clone(between)
	for i, t := range between {
		misses[i].rise -= trial.join(t.from, t.to, t.rise)
	}
	shift := leastSquares(len(l), misses)
	for i, t := range between {
		l.join(t.from, t.to, t.rise-misses[i].rise+shift[t.to]-shift[t.from])
	}
}

// leastSquares returns the heights that best meet the ties, by conjugate
// gradients. It stops at about a micrometre, or after a fixed amount of work.
func leastSquares(points int, ties []tie) []float64 {
	const (
		mostWork = 20_000_000
		settled  = 1e-16
	)
	z, force, stiffness := make([]float64, points), make([]float64, points), make([]float64, points)
	for _, t := range ties {
		force[t.to] += t.rise / t.length
		force[t.from] -= t.rise / t.length
		stiffness[t.to] += 1 / t.length
		stiffness[t.from] += 1 / t.length
	}
	strain := func() (sum float64) {
		for i, f := range force {
			if f != 0 {
				sum += f * f / stiffness[i]
			}
		}
		return sum
	}
	step, response := make([]float64, points), make([]float64, points)
	before := 1.0
	for range mostWork / (points + len(ties)) {
		now := strain()
		if now < settled {
			break
		}
		for i, k := range stiffness {
			if k > 0 {
				step[i] = force[i]/k + mul(step[i], now/before)
			}
		}
		clear(response)
		work := 0.0
		for _, t := range ties {
			pull := (step[t.to] - step[t.from]) / t.length
			response[t.to] += pull
			response[t.from] -= pull
			work += mul(pull, step[t.to]-step[t.from])
		}
		if work == 0 {
			break
		}
		for i := range z {
			z[i] += mul(step[i], now/work)
			force[i] -= mul(response[i], now/work)
		}
		before = now
	}
	return z
}
