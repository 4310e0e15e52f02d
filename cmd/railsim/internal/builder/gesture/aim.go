package gesture

import (
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

// radii are those that a curve is given when the player leaves it open.
var radii = [...]plan.Metres{
	25, 30, 40, 50, 60, 80, 100, 120, 150, 180, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800,
	1000, 1200, 1500, 2000, 2500, 3000, 4000, 5000, 7000, 10000,
}

// A bend is a curve and then a straight, either of which may be missing.
type bend struct {
	pieces []plan.Piece
	end    track.Pose
	fast   bool // its curve allows the line speed
}

// aim finds the bend from an anchor to a place. Left to choose, it takes the
// first radius that keeps the line speed, or else the widest that there is room for.
func aim(s Site, from Anchor, to track.Point, st Style) (bend, error) {
	start := track.Pose{Point: from.Pose.Point, Dir: from.Pose.Dir}
	chord := to.Sub(start.Point)
	if off := degrees(start.Dir.AngleTo(chord), st.angleStep(chord.Len())); math.Abs(float64(off)) <= 1 {
		start.Point = to
		return bend{pieces: straight(chord.Dot(start.Dir)), end: start}, nil
	}
	choices := radii[:]
	if st.Radius > 0 {
		choices = []plan.Metres{st.Radius}
	}
	var widest bend
	for _, radius := range choices {
		b, ok := bendOf(s, radius, start, to, gaugeAt(s, from), st)
		if !ok {
			break
		}
		widest = b
		if b.fast {
			break
		}
	}
	if widest.pieces == nil {
		return widest, TooTight
	}
	return widest, nil
}

// bendOf finds the bend of one radius, if the place is not inside its curve.
//
// Transitions of length l move an arc's centre l/2 further on and l²/24R further
// aside, and the straight is tangent to the circle, larger by as much, about that
// centre. As l depends on the angle, it is found in a few rounds.
func bendOf(s Site, radius plan.Metres, start track.Pose, to track.Point, gauge plan.Millimetres, st Style) (bend, bool) {
	const mostAngle = 270
	chord, r := to.Sub(start.Point), float64(radius)
	curve := plan.Curve{Turn: "left", Radius: radius}
	if start.Dir.Cross(chord) < 0 {
		curve.Turn = "right"
	}
	if rules := s.Plan.Rules(gauge); st.speed() != plan.KMH(track.DefaultSpeed) {
		allowed := math.Sqrt((rules.Max + rules.Deficiency) * r / rules.Factor)
		curve.DesignSpeed = min(st.speed(), plan.KMH(5*math.Floor(allowed/5)))
	}
	var line *track.Alignment
	transition := 0.0
	for range 4 {
		circle := r + transition*transition/(24*r)
		v := track.Vec{X: start.Dir.Dot(chord) - transition/2, Y: math.Abs(start.Dir.Cross(chord)) - circle}
		if v.Len() < circle {
			return bend{}, false
		}
		angle := math.Mod(v.Angle()+math.Asin(circle/v.Len())+2*math.Pi, 2*math.Pi)
		curve.Angle = degrees(angle, st.angleStep(chord.Len()))
		var err error
		line, err = s.layPieces(start, gauge, st.speed(), plan.Piece{Curve: &curve})
		if err != nil || curve.Angle > mostAngle {
			return bend{}, false
		}
		transition = line.Length() - r*track.Radians(float64(curve.Angle))
	}
	b := bend{end: line.End(), fast: true}
	rest := to.Sub(b.end.Point).Dot(b.end.Dir)
	b.pieces = append([]plan.Piece{{Curve: &curve}}, straight(rest)...)
	_, profile, err := line.Finish()
	if err != nil || rest < -shortest/2 {
		return bend{}, false
	}
	for _, l := range profile.Limits() {
		b.fast = b.fast && l.Speed >= track.KMH(st.speed())
	}
	return b, true
}
