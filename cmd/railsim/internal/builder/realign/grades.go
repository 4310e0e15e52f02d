package realign

import (
	"math"

	"railsim/sim/plan"
)

// A slope is a grade, with where it ends.
type slope struct {
	from, to plan.Metres
	permille plan.Permille
	moved    bool // it lies on the part of the track that has moved
	cut      bool // it starts at an end of that part, and not at a change of grade
}

func (s slope) rise() float64 { return float64(s.to-s.from) * float64(s.permille) / 1000 }

// grades returns grades that climb as far as the old ones did, over their new
// lengths. So the track keeps its level wherever it has not moved.
func (m *move) grades(old []plan.Grade) (grades []plan.Grade) {
	const unnoticed = 0.001 // metres of height
	for _, s := range joinAlike(m.slopes(old)) {
		now := slope{from: m.evenly(s.from), to: m.evenly(s.to), permille: s.permille}
		if now.to > now.from && math.Abs(now.rise()-s.rise()) > unnoticed {
			now.permille = round(plan.Permille(1000*s.rise()/float64(now.to-now.from)), 3)
		}
		if last := len(grades) - 1; last >= 0 && grades[last].At >= now.from {
			grades[last].Permille = now.permille
		} else if !s.cut || grades[last].Permille != now.permille {
			grades = append(grades, plan.Grade{At: now.from, Permille: now.permille})
		}
	}
	return grades
}

// slopes returns the old grades, cut where the track starts and stops moving.
func (m *move) slopes(old []plan.Grade) (slopes []slope) {
	const sliver = 1 // metre
	from, to := plan.Metres(math.Floor(m.from)), plan.Metres(math.Ceil(m.to))
	for i, g := range old {
		s := slope{from: g.At, to: plan.Metres(m.old.Length()), permille: g.Permille}
		if i+1 < len(old) {
			s.to = old[i+1].At
		}
		for _, edge := range [...]plan.Metres{from, to} {
			if s.from+sliver < edge && edge < s.to-sliver {
				slopes = append(slopes, slope{from: s.from, to: edge, permille: s.permille, cut: s.cut})
				s.from, s.cut = edge, true
			}
		}
		slopes = append(slopes, s)
	}
	for i, s := range slopes {
		slopes[i].moved = from-sliver <= s.from && s.to <= to+sliver
	}
	return slopes
}

// joinAlike makes one of moved slopes that are within a tenth of each other.
// Otherwise each change to a curve would leave two more grades behind it.
func joinAlike(slopes []slope) (joined []slope) {
	for _, s := range slopes {
		if len(joined) > 0 {
			last := &joined[len(joined)-1]
			if last.moved && s.moved && math.Abs(float64(s.permille-last.permille)) <= math.Abs(float64(s.permille))/10 {
				last.to, last.permille = s.to, round(plan.Permille(1000*(last.rise()+s.rise())/float64(s.to-last.from)), 3)
				continue
			}
		}
		joined = append(joined, s)
	}
	return joined
}
