package camera

import (
	"math"

	"railsim/cmd/railsim/internal/ride"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

// boom holds the eye of the chase and the orbit. It rises to see over the
// ground, and comes down to the train's roof to go through a tunnel.
type boom struct {
	turn, tilt float64 // from where it starts
	zoom       float64
	start      track.Vec // the way that the train faced when an orbit began
	lift       float64   // how far the ground has pushed it up
}

func (b *boom) shot(l *plan.Layout, r *ride.Train, orbit bool, in Input) Shot {
	const field, roofHeight, roofLeft = 0.8, 4.75, 0.95
	b.turn, b.zoom = b.turn+in.Left, clamp(b.zoom+in.Zoom, -math.Log(12), math.Log(2.2))
	lead := onBogies(&r.Cars[0])
	nose := lead.At(r.Cars[0].Length/2, 0, 2)

	// The chase looks along the train, and the orbit starts by looking it in the face.
	behind := min(int(36/r.Cars[0].Length), len(r.Cars)-1)
	rear := onBogies(&r.Cars[behind])
	facing, bearing, tilt, reach, target := nose.Sub(rear.Point).Unit(), 0.135, 0.15, 54.0, nose
	if orbit {
		if b.start == (track.Vec{}) {
			b.start = lead.Dir
		}
		facing, bearing, tilt, reach, target = b.start, math.Pi-0.5, 0.2, 31, lead.At(0, 0, 2)
	}
	b.tilt = clamp(b.tilt-in.Up, -tilt, 1.45-tilt)
	sin, cos := math.Sincos(tilt + b.tilt)
	reach *= math.Exp(-b.zoom)
	out := facing.Rotate(track.Dir(bearing + b.turn)).Scale(-reach * cos)
	eye := ride.Place{Point: target.Add(out), Z: target.Z + reach*sin}

	roof := rear.At(0, roofLeft, roofHeight)
	enclosed := nearTunnel(l, r.Cars[:behind+1])
	if enclosed < 1 {
		need := min(max(liftToSee(l.Relief(), eye, roof), liftToSee(l.Relief(), eye, lead.At(0, 0, roofHeight))), 3*reach)
		b.lift = max(need, b.lift*(1-share(in.Dt*in.Pace, 3)))
		eye.Z += b.lift
		eye = eye.Lerp(roof, enclosed)
		eye.Z = max(eye.Z, surface(l.Relief(), eye.Point)+headroom)
	} else {
		eye = roof
	}
	target.Z -= 0.045 * reach // This sets the train above the instruments.
	return Shot{lookAt(eye, target.Lerp(lead.At(r.Cars[0].Length/2+8, 0, 3), enclosed)), field}
}

// onBogies returns the pose that a body would have without its sway, which a
// camera outside the train does not share.
func onBogies(c *ride.Car) ride.Pose {
	front, rear := c.Bogies[0], c.Bogies[1]
	p := lookAt(rear.Place, front.Place)
	p.Place, p.Roll = rear.Lerp(front.Place, 0.5), (front.Roll+rear.Roll)/2
	return p
}

// headroom is how far an eye stays above the ground.
const headroom = 1.6

// surface returns the height of the ground, or of the water on it.
func surface(r *relief.Relief, p track.Point) float64 {
	if level, wet := r.Water(p); wet {
		return max(level, r.Ground(p))
	}
	return r.Ground(p)
}

// liftToSee returns how far an eye must rise to see a target over the ground.
func liftToSee(r *relief.Relief, eye, target ride.Place) (lift float64) {
	const samples = 16
	for i := 1.0; i <= samples; i++ {
		t := i / samples
		at := target.Lerp(eye, t)
		lift = max(lift, (r.Ground(at.Point)+t*headroom-at.Z)/t)
	}
	return lift
}

// nearTunnel returns 1 if some cars are in a tunnel or at its mouth, 0 if they
// are well clear of any, and goes smoothly between the two.
func nearTunnel(l *plan.Layout, cars []ride.Car) float64 {
	const mouth, clear, stride = 30.0, 110.0, 10.0
	nearest := clear
	for _, c := range cars {
		nearest = min(nearest, ride.ToTunnel(l, c.Under))
	}
	for d := stride; d < nearest; d += stride {
		ahead, _ := l.Net.Advance(cars[0].Under, track.DistOf(d))
		behind, _ := l.Net.Advance(cars[len(cars)-1].Under, -track.DistOf(d))
		nearest = min(nearest, d+ride.ToTunnel(l, ahead), d+ride.ToTunnel(l, behind))
	}
	t := clamp((clear-nearest)/(clear-mouth), 0, 1)
	return t * t * (3 - 2*t)
}
