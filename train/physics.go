package train

import (
	"math"

	"railsim/track"
)

// Motion is where a train's head is on its odometer, and how it moves.
type Motion struct {
	At    track.Dist `json:"at"`
	Speed Speed      `json:"speed"`
	Accel Accel      `json:"accel"` // over the last step
}

// advance takes one step at speed v.
func (m *Motion) advance(v Speed) {
	m.Accel, m.Speed = Accel(v-m.Speed), v
	m.At += track.Dist(v)
}

// Physics is a stock's forces as integer accelerations. It never changes, so
// trains of one stock share it.
type Physics struct {
	forces    []force // one row each 2^rowBits of Speed
	brake     Accel
	emergency Accel
	weight    Accel // gravity over the rotating mass factor
	top       Speed
	runaway   Speed // the end of forces, at which a runaway is held
	length    track.Dist
}

// force is effort and resistance at one speed, as Accel.
type force struct{ pull, drag int32 }

const (
	rowBits   = 20 // 0.19 km/h
	mostForce = 20 // m/s²; keeps absurd stock within integer range
)

// NewPhysics tabulates the forces on a stock.
func NewPhysics(s *Stock) *Physics {
	p := &Physics{
		brake:     accelOf(s.Brake),
		emergency: accelOf(max(s.Brake, s.EmergencyBrake)),
		weight:    accelOf(gravity / s.RotatingMass),
		top:       SpeedOf(s.MaxSpeed),
		runaway:   SpeedOf(s.MaxSpeed + 150),
		length:    s.Length(),
	}
	inertia := s.Mass * s.RotatingMass
	of := func(kN float64) int32 { return int32(accelOf(min(kN/inertia, mostForce))) }
	p.forces = make([]force, p.runaway>>rowBits+2)
	for i := range p.forces {
		kmh := float64((Speed(i) << rowBits).KMH())
		p.forces[i] = force{of(s.effort(kmh)), of(s.resistance(kmh))}
	}
	return p
}

// at returns full effort and resistance at speed v.
func (p *Physics) at(v Speed) (pull, drag Accel) {
	row, part := v>>rowBits, Accel(v&(1<<rowBits-1))
	lo, hi := p.forces[row], p.forces[row+1]
	return Accel(lo.pull) + Accel(hi.pull-lo.pull)*part>>rowBits,
		Accel(lo.drag) + Accel(hi.drag-lo.drag)*part>>rowBits
}

// Fastest returns the speed that not even a runaway exceeds.
func (p *Physics) Fastest() Speed { return p.runaway }

// BrakingDistance returns how far the service brake takes to stop from v.
func (p *Physics) BrakingDistance(v Speed) track.Dist { return brakingDistance(v, p.brake) }

// brakingDistance sums v + (v−b) + (v−2b) + …, which is v·(v+b) / 2b.
func brakingDistance(v Speed, b Accel) track.Dist {
	return track.Dist(math.Ceil(float64(v) * float64(v+Speed(b)) / float64(2*b)))
}

// brakingSpeed is the inverse of brakingDistance, and never passes d in one
// step. IEEE 754 fixes every bit of a product and a square root.
func brakingSpeed(d track.Dist, b Accel) Speed {
	if d <= 0 {
		return 0
	}
	root := math.Sqrt(float64(float64(8*b)*float64(d)) + float64(b*b))
	return min((Speed(root)-Speed(b))/2+1, Speed(d))
}
