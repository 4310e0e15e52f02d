package realign

import (
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// A move relates distances along a track before and after it is realigned. The two
// lie together as far as from, and again after to on the old one.
type move struct {
	old, new *track.Chain
	from, to float64
	longer   float64 // by how much the new one is
}

func moveBetween(old, new *track.Chain) *move {
	const together = 0.0005 // metres
	m := &move{old: old, new: new, to: old.Length(), longer: new.Length() - old.Length()}
	joints := slices.Sorted(slices.Values(slices.Concat(old.Joints(), new.Joints())))
	for _, s := range joints {
		if s > old.Length() || old.Point(s).Dist(new.Point(s)) > together {
			break
		}
		m.from = s
	}
	joints = slices.Clone(old.Joints())
	for _, s := range new.Joints() {
		joints = append(joints, s-m.longer)
	}
	slices.Sort(joints)
	for _, s := range slices.Backward(joints) {
		if min(s, s+m.longer) < m.from || old.Point(s).Dist(new.Point(s+m.longer)) > together {
			break
		}
		m.to = s
	}
	return m
}

// evenly returns the new distance for an old one, with the change of length spread
// evenly over the part that has moved.
func (m *move) evenly(at plan.Metres) plan.Metres {
	switch s := float64(at); {
	case s <= m.from:
		return at
	case s >= m.to:
		return round(at+round(plan.Metres(m.longer), 3), 6)
	default:
		return round(plan.Metres(s+m.longer*(s-m.from)/(m.to-m.from)), 1)
	}
}

// abreast returns the new distance that is nearest to the place of an old one.
func (m *move) abreast(at plan.Metres) plan.Metres {
	if s := float64(at); s <= m.from || s >= m.to {
		return m.evenly(at)
	}
	// Each pass looks more closely, around the best of the pass before.
	const looks = 32
	place, from, to := m.old.Point(float64(at)), m.from, m.to+m.longer
	for to-from > 0.01 {
		step, best := (to-from)/looks, from
		for i := 1.0; i <= looks; i++ {
			if s := from + float64(i*step); m.new.Point(s).Dist(place) < m.new.Point(best).Dist(place) {
				best = s
			}
		}
		from, to = max(best-step, from), min(best+step, to)
	}
	return round(plan.Metres(from), 1)
}

func (m *move) optional(at *plan.Metres) *plan.Metres {
	if at == nil {
		return nil
	}
	return new(m.abreast(*at))
}

// stretch moves both ends of a range. Round a sharp corner one place may be
// nearest to both, and then the range keeps its share of the length.
func (m *move) stretch(from, to *plan.Metres) {
	if a, b := m.abreast(*from), m.abreast(*to); b-a > (*to-*from)/10 {
		*from, *to = a, b
	} else {
		*from, *to = m.evenly(*from), max(m.evenly(*to), m.evenly(*from)+0.1)
	}
}
