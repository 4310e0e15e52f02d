package plan

import (
	"cmp"
	"errors"
	"math"
	"reflect"

	"railsim/track"
)

// A laidTrack is a compiled track, with all that it was made from.
type laidTrack struct {
	*track.Track // without its final cant and the limits of its curves, which depend on what it joins
	source       *Track
	ground       ground
	end          track.Pose
	profile      *track.Profile

	pieceEnds []track.Dist
	besides   []track.Beside
	ownGrades []track.Grade // as written, without those that it copies

	legs   [2]bool // whether it is the leg of a switch at its start, and at its end
	asLeg  *track.Profile
	draft  *track.Profile // asLeg, with the final cant of its parallels
	line   *track.Line    // along which its cant was designed
	canted *track.Profile // with that cant
	jumps  []track.Limit
	fitted *track.Track // as the network has it
}

// ground is everything outside a Track that decides how it lies.
type ground struct {
	start, target track.Pose
	gauge         float64
	rules         track.CantRules
}

// Rules returns the limits on cant for a gauge in mm, where 0 is the plan's.
func (p *Plan) Rules(gauge Millimetres) track.CantRules {
	rules := track.DefaultCant(p.gauge(gauge))
	if p.Cant.Max != nil {
		rules.Max = float64(*p.Cant.Max)
	}
	rules.Deficiency = cmp.Or(float64(p.Cant.Deficiency), rules.Deficiency)
	rules.Rate = cmp.Or(float64(p.Cant.Rate), rules.Rate)
	rules.DeficiencyRate = cmp.Or(float64(p.Cant.DeficiencyRate), rules.DeficiencyRate)
	return rules
}

func (p *Plan) gauge(own Millimetres) float64 {
	return float64(cmp.Or(own, p.Gauge, track.StandardGauge))
}

// checkPath reports whether a track's pieces make sense, wherever it may lie.
func (s *site) checkPath(t *siteTrack) bool {
	before := len(*s.report)
	for i, p := range t.Path {
		path := t.path().key("path").index(i)
		switch {
		case p.kinds() != 1:
			s.errorf(path, "a piece must be exactly one of straight, straight_to, curve, spiral, shift, parallel, connect and bezier").
				hintf("give each piece its own item in the list")
		case p.Cant != nil && p.Bezier == nil:
			s.errorf(path.key("cant"), "only a bezier takes cant beside it").
				hintf("write cant inside a curve, spiral, shift or connect")
		case p.Curve != nil && (p.Curve.Angle == 0) == (p.Curve.Length == 0):
			s.errorf(path.key("curve"), "a curve needs either an angle or a length").
				hintf("give one of them, for the whole curve with its transitions; the other follows from it")
		case p.Shift != nil && (p.Shift.Left == 0) == (p.Shift.Right == 0):
			s.errorf(path.key("shift"), "a shift goes either left or right").hintf("write shift: {left: 4.5, over: 80}")
		case p.Parallel != nil:
			s.checkParallel(path.key("parallel"), t, p.Parallel)
		case p.Connect != nil && i < len(t.Path)-1:
			s.errorf(path, "connect reaches the end of track %q, so nothing can follow it", t.ID).hintf("make it the last piece")
		case p.Connect != nil && t.To == "":
			s.errorf(path, "track %q has no node to connect to", t.ID).hintf("give the track a to: node")
		}
	}
	if t.From == "" && !t.free() {
		s.errorf(t.path(), "nothing says where track %q starts", t.ID).hintf("give it a from: node, or start its path with a bezier or a parallel")
	}
	return len(*s.report) == before
}

func (p Piece) kinds() (n int) {
	for _, set := range [...]bool{p.Straight != 0, p.StraightTo != 0, p.Parallel != nil, p.Curve != nil, p.Spiral != nil, p.Shift != nil, p.Connect != nil, p.Bezier != nil} {
		if set {
			n++
		}
	}
	return n
}

// leastLength returns a length in metres that the piece is sure to reach.
func (p Piece) leastLength() float64 {
	switch {
	case p.Curve != nil:
		return max(float64(p.Curve.Length), float64(float64(p.Curve.Radius)*track.Radians(float64(p.Curve.Angle))))
	case p.Spiral != nil:
		return float64(p.Spiral.Length)
	case p.Shift != nil:
		return float64(p.Shift.Over)
	case p.Bezier != nil:
		return p.Bezier[0].Point().Dist(p.Bezier[3].Point())
	}
	return float64(p.Straight)
}

// fits refuses, before any work is done on it, a plan that is clearly too long.
func (s *site) fits() bool {
	total := 0.0
	for _, t := range s.tracks {
		for i, p := range t.Path {
			if t.broken {
				break
			}
			total += p.leastLength()
			if total > maxLength.Metres() {
				s.tooLong(t.path().key("path").index(i))
				return false
			}
		}
	}
	return true
}

func (s *site) tooLong(path keyPath) {
	s.errorf(path, "this takes the map past 100,000 km of track, the most that it can hold").
		hintf("check the units: a bare length is in metres")
}

// lay compiles a track whose nodes are placed, and reports whether it could.
func (s *site) lay(t *siteTrack, old *Layout) bool {
	g := ground{gauge: s.layout.Plan.gauge(t.Gauge), rules: s.layout.Plan.Rules(t.Gauge)}
	if !t.free() {
		g.start = turned(t.from.pose, t.Reverse)
	}
	if t.connects() {
		target, ok := s.target(t, g)
		if !ok {
			t.broken = true
			return false
		}
		g.target = turned(target, t.Path[len(t.Path)-1].Connect.Reverse)
	}
	if id, ok := old.trackIDs[t.ID]; ok && old.laid[id].ground == g && reflect.DeepEqual(old.laid[id].source, t.Track) && s.followsSame(old.laid[id]) {
		same := *old.laid[id]
		same.source, t.laid = t.Track, &same
	} else if line, ends := s.align(t, t.Path, g); line != nil {
		t.laid = s.finish(t, line, ends, g)
	}
	t.broken = t.laid == nil
	if t.broken {
		return false
	}
	s.checkCant(t, g.rules)
	s.length += t.laid.Length
	s.layout.laid[t.id] = t.laid
	return true
}

func turned(p track.Pose, reverse bool) track.Pose {
	if reverse {
		return p.Reverse()
	}
	return p
}

// target returns the pose of the node that t connects to. For a balloon loop
// that node lies on t itself, on the pieces before the connect.
func (s *site) target(t *siteTrack, g ground) (track.Pose, bool) {
	n := t.to
	if n.Track != t.ID || n.broken {
		return n.pose, !n.broken
	}
	line, _ := s.align(t, t.Path[:len(t.Path)-1], g)
	if line == nil {
		return track.Pose{}, false
	}
	chain, _, err := line.Draft()
	if err != nil || float64(n.At.Along) > chain.Length() {
		s.errorf(n.path().key("at"), "node %q lies on the very connect that leads to it", n.ID).
			hintf("put it within the first %s of track %q", metres(track.DistOf(line.Length())), t.ID)
		return track.Pose{}, false
	}
	return chain.At(float64(n.At.Along)), true
}

// align lays pieces end to end, and says where each ends. It returns nil if one
// cannot be laid.
func (s *site) align(t *siteTrack, pieces []Piece, g ground) (_ *track.Alignment, ends []track.Dist) {
	line := track.NewAlignment(g.start, g.rules, cmp.Or(track.KMH(t.Speed), track.DefaultSpeed))
	for i, p := range pieces {
		path, from := func() keyPath { return t.path().key("path").index(i) }, line.End()
		geometry, ok := p.Geometry(g.target), s.length <= maxLength
		if ok && p.Parallel != nil {
			geometry, ok = s.parallel(t, i, from)
		}
		if !ok {
			return nil, nil
		}
		if err := line.Lay(geometry); err != nil {
			s.cannotLay(path(), t, p, from, err)
			return nil, nil
		}
		if p.Bezier != nil && i > 0 {
			s.checkJoint(path, t, from, bezier(p.Bezier).Pose(0))
		}
		if line.Length() > (maxLength - s.length).Metres() {
			s.tooLong(path())
			s.length = maxLength + 1
			return nil, nil
		}
		ends = append(ends, track.DistOf(line.Length()))
	}
	return line, ends
}

func (s *site) cannotLay(path keyPath, t *siteTrack, p Piece, from track.Pose, err error) {
	switch cusp, isCusp := errors.AsType[*track.CuspError](err); {
	case isCusp:
		s.errorf(path, "track %q has a cusp at %v, %s along this piece: it stops dead and turns back",
			t.ID, cusp.Point, metres(track.DistOf(cusp.At))).at(cusp.Point).
			hintf("shorten the handles, so that they do not overshoot each other")
	case p.Connect != nil:
		s.errorf(path, "track %q cannot connect to node %q: %v", t.ID, t.To, err).at(from.Point).
			hintf("the path so far ends at %v heading %.2f°; connect: {reverse: true} arrives against the node's heading", from.Point, from.Heading()*180/math.Pi)
	case p.Parallel != nil:
		s.errorf(path, "track %q: %v", t.ID, err).hintf("check its offset, and that from and to are distances along track %q", p.Parallel.Track)
	case p.StraightTo != 0:
		s.errorf(path, "track %q: %v", t.ID, err).at(from.Point).hintf("check the lengths before it: a curve's includes its transitions")
	case p.Bezier != nil:
		s.errorf(path, "track %q: %v", t.ID, err).at(p.Bezier[0].Point()).
			hintf("a bezier is its start, two handles and its end, in the map's coordinates")
	default:
		s.errorf(path, "track %q: %v", t.ID, err).at(from.Point).
			hintf("check this piece's sizes: a bare length is in metres, and an angle in degrees")
	}
}

// checkJoint checks that a Bézier starts as the piece before it ended.
func (s *site) checkJoint(path func() keyPath, t *siteTrack, end, start track.Pose) {
	if gap := end.Dist(start.Point); gap > track.MaxGap {
		s.errorf(path(), "track %q has a gap of %s m before this bezier: a gap can be at most 1 cm", t.ID, size(gap)).
			at(end.Point).hintf("start it at [%.3f, %.3f], where the piece before ends", end.X, end.Y)
	} else if kink := degreesBetween(end.Dir, start.Dir); kink > track.MaxKink {
		s.errorf(path(), "track %q has a kink of %s° before this bezier: a kink can be at most 0.1°", t.ID, size(kink)).
			at(end.Point).hintf("put its first handle on a heading of %s° from its start", heading(end.Dir))
	}
}

// finish adds limits, grades and layers to a line.
func (s *site) finish(t *siteTrack, line *track.Alignment, ends []track.Dist, g ground) *laidTrack {
	const shortest = 0.001
	end := line.End()
	chain, profile, err := line.Draft()
	if err != nil || chain.Length() < shortest/2 {
		s.errorf(t.path().key("path"), "track %q has no length", t.ID).at(end.Point).hintf("its two ends are one place, so it is not needed")
		return nil
	}
	bare := &track.Track{Name: t.ID, Chain: chain, Chainage: t.Chainage.Dist(), Length: track.DistOf(chain.Length())}
	grades, abreasts := s.grades(t, bare), abreastsOf(chain, line.Besides())
	spec := track.Spec{
		Name: t.ID, Chain: chain, Chainage: bare.Chainage, Profile: profile, Speed: track.KMH(t.Speed), Gauge: g.gauge, Clearance: float64(t.Clearance),
		Grades: withCopiedGrades(grades, abreasts, func(t *track.Track) []track.Grade { return t.Grades }),
		Layers: withCopiedLayers(s.layers(t, bare), abreasts),
	}
	spec.Limits, spec.ForwardLimits, spec.BackwardLimits = s.limits(t, bare)
	if t.Direction != "" && t.Direction != "both" {
		spec.Only = facing(t.Direction)
	}
	return &laidTrack{
		Track: track.NewTrack(spec), source: t.Track, ground: g, end: end, profile: profile,
		pieceEnds: ends, besides: line.Besides(), ownGrades: grades,
	}
}

// checkCant warns of each piece that is given more cant than the rules allow.
func (s *site) checkCant(t *siteTrack, rules track.CantRules) {
	for i, p := range t.Path {
		if key, cant := p.cant(); cant.or(0) > rules.Max {
			s.warnf(t.path().key("path").index(i).key(key...), "track %q has %g mm of cant, more than the %g mm allowed", t.ID, cant.Value, rules.Max).
				hintf("lower it, or raise the map's limit with cant: {max: %g}", cant.Value)
		}
	}
}
