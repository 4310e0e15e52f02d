package realign

import (
	"cmp"
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// WithRadius returns the line with another radius for one curve.
func (l *Line) WithRadius(curve int, radius plan.Metres) (*Line, error) {
	return l.reshape(curve, func(c *Curve) error {
		c.Radius = radius
		return l.standard.refit(c)
	})
}

// WithTransitions returns the line with other transitions for one curve.
func (l *Line) WithTransitions(curve int, entry, exit plan.Metres) (*Line, error) {
	return l.reshape(curve, func(c *Curve) error {
		c.setTransitions(max(entry, 0), max(exit, 0))
		return l.standard.redesign(c)
	})
}

// WithAutoTransitions returns the line with one curve's transitions left to be worked out.
func (l *Line) WithAutoTransitions(curve int) (*Line, error) {
	return l.reshape(curve, func(c *Curve) error {
		c.Transition, c.ExitTransition = nil, nil
		return l.standard.redesign(c)
	})
}

// WithCant returns the line with other cant on one curve, up to the most allowed.
// Nil leaves it to be worked out.
func (l *Line) WithCant(curve int, cant *plan.Millimetres) (*Line, error) {
	next := l.clone()
	c := &next.Curves[curve]
	c.Cant = nil
	if cant != nil {
		c.Cant = &plan.Auto[plan.Millimetres]{Value: min(max(*cant, 0), l.MostCant())}
	}
	if c.pin != nil { // Automatic transitions would follow the cant, and move the track.
		c.setTransitions(plan.Metres(c.Laid.Transitions[0]), plan.Metres(c.Laid.Transitions[1]))
	}
	if err := l.standard.redesign(c); err != nil {
		return nil, err
	}
	return next.makeRoom(curve)
}

func (l *Line) reshape(curve int, change func(*Curve) error) (*Line, error) {
	if pin := l.Pinned(curve); pin != nil {
		return nil, pin
	}
	next := l.clone()
	if err := change(&next.Curves[curve]); err != nil {
		return nil, err
	}
	return next.makeRoom(curve)
}

// WithCorner returns the line with one corner as near to a place as its legs allow.
// They swing about the corners on either side, by whole hundredths of a degree.
func (l *Line) WithCorner(curve int, to track.Point) (*Line, error) {
	far, held := l.Legs(curve), l.Holders(curve)
	in, out := l.legs[curve].dir, l.legs[curve+1].dir
	switch {
	case held[0] != nil && held[1] != nil:
		return nil, cmp.Or(l.Pinned(curve), held[0])
	case held[0] != nil:
		to = far[0].Add(in.Scale(to.Sub(far[0]).Dot(in)))
	case held[1] != nil:
		to = far[1].Add(out.Scale(to.Sub(far[1]).Dot(out)))
	}
	next := l.clone()
	var swing [2]plan.Degrees
	for side, wanted := range [2]track.Vec{to.Sub(far[0]), far[1].Sub(to)} {
		if leg := &next.legs[curve+side]; held[side] == nil {
			swing[side] = round(plan.Degrees(leg.dir.AngleTo(wanted)*180/math.Pi), 2)
			leg.dir = leg.dir.Rotate(track.Dir(track.Radians(float64(swing[side]))))
		}
	}
	for i, more := range [3]plan.Degrees{swing[0], swing[1] - swing[0], -swing[1]} {
		if more != 0 {
			c := &next.Curves[curve-1+i]
			c.setTurn(c.turn() + more)
			c.widenForTransitions()
			if err := l.standard.refit(c); err != nil {
				return nil, err
			}
		}
	}
	in, out = next.legs[curve].dir, next.legs[curve+1].dir
	next.Curves[curve].Corner = far[0].Add(in.Scale(far[1].Sub(far[0]).Cross(out) / in.Cross(out)))
	return next.makeRoom(-1)
}

// makeRoom has curves give way until every leg is long enough. One is kept as it is, or −1 for none.
func (l *Line) makeRoom(kept int) (*Line, error) {
	for leg := range l.legs {
		if l.crowding(leg) != nil {
			l.giveWay(leg, kept)
		}
	}
	for leg := range l.legs {
		if o := l.crowding(leg); o != nil {
			return nil, o
		}
	}
	at, _ := pieceSpan(l.layout, l.Track, l.first)
	for i := range l.Curves {
		c := &l.Curves[i]
		c.From = at + l.straight(i)
		at = c.From + c.Laid.Length
	}
	return l, nil
}

// Straights are written to a tenth of a millimetre, so that many changes do not
// add up to a gap, and none can be shorter than a millimetre.
const (
	straightPlaces = 4
	noStraight     = 0.00005
	leastStraight  = 0.001
)

// crowding returns what a leg's curves run into, or nil.
func (l *Line) crowding(leg int) *Obstacle {
	for side := range 2 {
		if l.overruns(leg, side) {
			return l.legs[leg].pins[side]
		}
	}
	if left := l.straight(leg); left < leastStraight && math.Abs(left) > noStraight {
		return &Obstacle{NextCurve, l.corner(leg).Add(l.legs[leg].dir.Scale(l.taken(leg)[0] + left/2))}
	}
	return nil
}

// overruns reports whether the curve at one end of a leg reaches a pin on that leg.
func (l *Line) overruns(leg, side int) bool {
	const slack = 0.002
	pin := l.legs[leg].pins[side]
	if pin == nil {
		return false
	}
	along := pin.At.Sub(l.corner(leg + side)).Dot(l.legs[leg].dir)
	return [2]float64{along, -along}[side] < l.taken(leg)[side]-slack
}

// giveWay tightens the curves at the ends of a crowded leg as little as will do,
// in one ratio and to no less than half their radii. If that is not enough, it
// leaves them as they are.
func (l *Line) giveWay(leg, kept int) {
	var yielding []int
	for side, curve := range [2]int{leg - 1, leg} {
		inTheWay := l.legs[leg].pins[side] == nil || l.overruns(leg, side)
		if curve >= 0 && curve < len(l.Curves) && curve != kept && l.Curves[curve].pin == nil && inTheWay {
			yielding = append(yielding, curve)
		}
	}
	tightened := func(ratio float64) *Line {
		next := l.clone()
		for _, i := range yielding {
			c := &next.Curves[i]
			c.Radius = min(c.Radius, RoundRadius(c.Radius*plan.Metres(ratio)))
			if l.standard.refit(c) != nil {
				return nil
			}
		}
		if next.crowding(leg) != nil {
			return nil
		}
		return next
	}
	fits, fails := 0.5, 1.0
	best := tightened(fits)
	if best == nil {
		return
	}
	for range 8 {
		ratio := (fits + fails) / 2
		if next := tightened(ratio); next != nil {
			best, fits = next, ratio
		} else {
			fails = ratio
		}
	}
	l.Curves = best.Curves
}
