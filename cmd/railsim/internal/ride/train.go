package ride

import (
	"math"

	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// Car is where one car is. Its poses face the train's front.
type Car struct {
	Body          Pose    // at rail level, under its middle
	Bogies        [2]Pose // the front one first
	Length, Width float64 // of the body
	Under         track.Position
}

// Train is a train's cars, front first. Keep one from frame to frame.
type Train struct {
	sim.Train
	Cars []Car

	outlines []train.Car
	bogies   []track.Position
}

// Place stands a train on its rails with its springs at rest, as it was a
// fraction back of a step ago. One that is not on the map has no cars.
func (r *Train) Place(w *sim.World, t sim.Train, back float64) {
	l := w.Layout()
	r.Train, r.Cars = t, r.Cars[:0]
	r.outlines, r.bogies = t.Cars(r.outlines[:0], back), t.Bogies(r.bogies[:0], back)
	for i, outline := range r.outlines {
		front, rear := OnRails(l, r.bogies[2*i]), OnRails(l, r.bogies[2*i+1])
		front.Point, rear.Point = outline.Front, outline.Rear // These run on past the track's end.
		body := Pose{
			Place: Place{outline.Centre, (front.Z + rear.Z) / 2}, Dir: outline.Dir,
			Pitch: math.Atan2(front.Z-rear.Z, front.Point.Dist(rear.Point)),
			Roll:  (front.Roll + rear.Roll) / 2,
		}
		r.Cars = append(r.Cars, Car{body, [2]Pose{front, rear}, outline.Length, outline.Width, r.bogies[2*i]})
	}
	if len(r.Cars) > 0 && t.Speed() == 0 && t.Status().Kind == sim.OnItsSide {
		r.overturn(l.Net)
	}
}

// overturn lays the cars on their sides, outside the tightest curve under them.
func (r *Train) overturn(net *track.Network) {
	const tipped = 1.35
	tightest := 0.0
	for _, at := range r.bogies {
		if curvature := net.Pose(at).Curvature; math.Abs(curvature) > math.Abs(tightest) {
			tightest = curvature
		}
	}
	outward := -math.Copysign(1, tightest)
	for i := range r.Cars {
		c := &r.Cars[i]
		for _, p := range [...]*Pose{&c.Body, &c.Bogies[0], &c.Bogies[1]} {
			p.Place, p.Roll = p.At(0, outward*c.Width/2, 0.35*c.Width), outward*tipped
		}
	}
}

// Nose returns the pose of the train's front end, at rail level.
func (r *Train) Nose() Pose {
	lead := &r.Cars[0]
	nose := lead.Body
	nose.Place = nose.At(lead.Length/2, 0, 0)
	return nose
}
