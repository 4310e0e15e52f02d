package train

import (
	"railsim/track"
	"railsim/track/space"
)

// Car is where one car stands. Its body is rigid and rests on two bogies that
// follow the track, so on a curve its middle cuts inside and its ends swing out.
type Car struct {
	Centre        track.Point
	Dir           track.Vec   // towards the train's head
	Front, Rear   track.Point // the bogies
	Length, Width float64     // of the body, in metres
	Layer         int
}

// Rails gives the place, and its layer, at a distance behind a train's head.
type Rails func(behind track.Dist) (track.Pose, int)

// coupling is the gap between the bodies of two cars.
const coupling = 0.6

// Bogies returns how far behind the train's head a car's two bogies are.
func (s *Stock) Bogies(car int) (front, rear track.Dist) {
	overhang := s.CarLength * 15 / 100 // 14 m between the bogies of a 20 m car
	nose := track.Dist(car) * s.CarLength
	return nose + overhang, nose + s.CarLength - overhang
}

// Place appends the train's cars to dst, head first.
func (s *Stock) Place(dst []Car, rails Rails) []Car {
	for i := range s.Cars {
		toFront, toRear := s.Bogies(i)
		front, frontLayer := rails(toFront)
		rear, rearLayer := rails(toRear)
		car := Car{
			Dir: front.Sub(rear.Point).Unit(), Front: front.Point, Rear: rear.Point,
			Width: s.Width,
		}
		// Half on a bridge is on it, and half out of a tunnel is out.
		car.Layer = max(frontLayer, rearLayer)
		var fore, aft float64 // the train's own two ends have no coupling
		if i > 0 {
			fore = coupling / 2
		}
		if i < s.Cars-1 {
			aft = coupling / 2
		}
		car.Length = s.CarLength.Metres() - fore - aft
		car.Centre = rear.Lerp(front.Point, 0.5).Add(car.Dir.Scale((aft - fore) / 2))
		dst = append(dst, car)
	}
	return dst
}

// Contact reports whether the outlines of any two cars overlap, one from each
// list, and roughly where. It pays no heed to layers.
func Contact(these, those []Car) (where track.Point, hit bool) {
	box := func(c Car) space.Box {
		return space.Box{Centre: space.Point(c.Centre), Along: space.Point(c.Dir), HalfLength: c.Length / 2, HalfWidth: c.Width / 2}
	}
	for _, a := range these {
		for _, b := range those {
			if box(a).Overlaps(box(b)) {
				return a.Centre.Lerp(b.Centre, a.Length/(a.Length+b.Length)), true
			}
		}
	}
	return track.Point{}, false
}
