package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// parallelTolerance is how far, in metres, new track may be from a true
// parallel. It allows round numbers.
const parallelTolerance = 0.3

// A tracer writes the pieces of a line that follows a route at a distance. The
// parallel of a straight is a straight, and that of a curve is all but a curve
// of another radius. Whatever else the route is made of takes Béziers.
type tracer struct {
	Site
	route  route
	left   float64 // how far aside
	end    track.Pose
	pieces []plan.Piece
}

// parallel returns the pieces from one anchor to another beside the same line,
// if the first is beside it too and heads its way.
func (s Site) parallel(from, to Anchor) ([]plan.Piece, bool) {
	for _, left := range []float64{Spacing, -Spacing} {
		on, dist := s.Net.Nearest(offset(from.Pose, -left).Point)
		r, err := s.between(on, to.On)
		if dist > parallelTolerance || err != nil || r.length() < shortest*track.Metre {
			continue
		}
		t := &tracer{Site: s, route: r, left: left, end: from.Pose}
		if t.end.Dir.Dot(t.parallelAt(0).Dir) > 0.9999 && t.parallelAt(r.length()).Dist(to.Pose.Point) <= parallelTolerance {
			t.follow(0, r.length())
			return t.pieces, len(t.pieces) > 0
		}
	}
	return nil, false
}

// parallelAt returns the true parallel at a distance along the route.
func (t *tracer) parallelAt(d track.Dist) track.Pose {
	return offset(t.Net.Pose(t.route.at(d)), t.left)
}

// follow traces the route between two distances along it, a straight or a whole
// curve at a time.
func (t *tracer) follow(from, to track.Dist) {
	joints := t.joints(t.route.cut(from, to))
	for i := range joints {
		joints[i] += from
	}
	straightFrom := func(i int) bool { return t.straightOver(t.route.cut(joints[i], joints[i+1])) }
	for len(joints) > 1 {
		n := 1
		for n+1 < len(joints) && straightFrom(n) == straightFrom(0) && (straightFrom(0) || !t.easesOut(joints[n])) {
			n++
		}
		if !t.straight(joints[0], joints[n]) && !t.curve(joints[:n+1]) {
			for _, d := range joints[1 : n+1] {
				t.bezier(t.parallelAt(d))
			}
		}
		joints = joints[n:]
	}
}

// easesOut reports whether one curve ends at a joint and another begins.
func (t *tracer) easesOut(joint track.Dist) bool {
	before, after := t.parallelAt(joint-track.Millimetre).Curvature, t.parallelAt(joint+track.Millimetre).Curvature
	return before*after <= 0 || math.Abs(before) < 2e-5
}

// straightOver reports whether a route keeps one heading, with no curve at its ends.
func (s Site) straightOver(r route) bool {
	first := s.Net.Pose(r.at(track.Millimetre))
	for fifth := range track.Dist(6) {
		p := s.Net.Pose(r.at(track.Millimetre + (r.length()-2*track.Millimetre)/5*fifth))
		if !isStraight(p.Curvature) || math.Abs(first.Dir.Cross(p.Dir)) > 1e-6 {
			return false
		}
	}
	return true
}

// try adds a piece if it keeps to the true parallel between two distances.
func (t *tracer) try(p plan.Piece, from, to track.Dist) bool {
	line, err := t.layPieces(t.end, 0, Style{}.speed(), p)
	if err != nil {
		return false
	}
	end, want := line.End(), t.parallelAt(to)
	chain, _, err := line.Finish()
	if err != nil || end.Dist(want.Point) > parallelTolerance || math.Abs(end.Dir.AngleTo(want.Dir)) > track.Radians(0.01) {
		return false
	}
	if _, off := chain.Nearest(t.parallelAt((from + to) / 2).Point); off > parallelTolerance {
		return false
	}
	t.pieces, t.end = append(t.pieces, p), end
	return true
}

func (t *tracer) straight(from, to track.Dist) bool {
	length := plan.Metres(t.parallelAt(to).Sub(t.end.Point).Dot(t.end.Dir))
	return t.straightOver(t.route.cut(from, to)) && t.try(plan.Piece{Straight: roundTo(length, 0.1)}, from, to)
}

// curve tries the Béziers between some joints as one curve. It reads the radius
// off the tightest of them, and the transitions off the length: R·angle + l.
func (t *tracer) curve(joints []track.Dist) bool {
	from, to := joints[0], joints[len(joints)-1]
	angle, tightest := 0.0, 0.0
	for i, d := range joints[1:] {
		turn := t.parallelAt(joints[i]).Dir.AngleTo(t.parallelAt(d).Dir)
		angle, tightest = angle+turn, max(tightest, math.Abs(turn)/(d-joints[i]).Metres())
	}
	length, side := (to - from).Metres(), math.Copysign(1, angle)
	angle = side * (angle + t.end.Dir.AngleTo(t.parallelAt(from).Dir))
	cant := &plan.Auto[plan.Millimetres]{Value: roundTo(plan.Millimetres(math.Abs(t.cantAt((from+to)/2))), 1)}
	allTransition := length / (2 * angle)
	for _, radius := range []float64{allTransition, 1 / tightest} {
		c := plan.Curve{Turn: "left", Radius: roundTo(plan.Metres(radius-side*t.left), 0.1), Angle: degrees(angle, 0.001), Cant: cant}
		if side < 0 {
			c.Turn = "right"
		}
		room := math.Floor(float64(c.Radius)*track.Radians(float64(c.Angle))*10) / 10
		c.Transition = &plan.Auto[plan.Metres]{Value: roundTo(plan.Metres(min(max(length-radius*angle, 0), room)), 0.1)}
		// An arc is tightest over a whole Bézier, and two transitions only where they meet.
		peak := math.Abs(t.Net.Pose(t.route.at((from + to) / 2)).Curvature)
		if c.Radius >= 5 && math.Abs(peak*radius-1) < 0.02 && t.try(plan.Piece{Curve: &c}, from, to) {
			return true
		}
	}
	return false
}

func (t *tracer) cantAt(d track.Dist) float64 {
	p := t.route.at(d)
	return t.Net.Tracks[p.Track].Cant(p.At)
}

// bezier adds the cubic to a pose whose handles would suit an arc.
func (t *tracer) bezier(to track.Pose) {
	quarter := math.Cos(t.end.Dir.AngleTo(to.Dir) / 4)
	handle := t.end.Dist(to.Point) / (3 * quarter * quarter)
	t.freeform(track.Bezier{t.end.Point, t.end.Add(t.end.Dir.Scale(handle)), to.Add(to.Dir.Scale(-handle)), to.Point})
}

func (t *tracer) freeform(b track.Bezier) {
	t.pieces, t.end = append(t.pieces, freeform(b)), b.Pose(1)
}

// freeform writes a Bézier to the millimetre, or finer if it is so short that
// its heading or its curvature would suffer.
func freeform(b track.Bezier) plan.Piece {
	step := 0.001
	if min(b[0].Dist(b[1]), b[2].Dist(b[3])) < 10 {
		step = 0.00001
	}
	return plan.Piece{Bezier: &[4]plan.XY{xy(b[0], step), xy(b[1], step), xy(b[2], step), xy(b[3], step)}}
}

// leave adds the lead: the line from the route's start out to its parallel.
func (t *tracer) leave() error {
	shift := plan.Shift{Left: plan.Metres(max(t.left, 0)), Right: plan.Metres(max(-t.left, 0)), Over: metres(lead, 1)}
	if t.straightOver(t.route.cut(0, lead)) {
		line, err := t.layPieces(t.end, 0, Style{}.speed(), plan.Piece{Shift: &shift})
		if err == nil {
			t.pieces, t.end = []plan.Piece{{Shift: &shift}}, line.End()
		}
		return err
	}
	chain, err := t.join(t.end, t.parallelAt(lead))
	if err == nil {
		for _, b := range chain.Beziers() {
			t.freeform(b)
		}
	}
	return err
}
