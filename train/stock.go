package train

import "railsim/track"

// Kind is a family of trains that look and sound alike.
type Kind string

// The kinds, each of which is also a built-in stock.
const (
	EMU       Kind = "emu"
	Railcar   Kind = "railcar"
	Express   Kind = "express"
	HighSpeed Kind = "high-speed"
	Freight   Kind = "freight"
	Tram      Kind = "tram"
)

// Kinds lists every Kind.
func Kinds() []Kind { return []Kind{EMU, Railcar, Express, HighSpeed, Freight, Tram} }

// Stock describes a whole train.
type Stock struct {
	Kind           Kind
	Cars           int
	CarLength      track.Dist
	Width          float64 // m
	Mass           float64 // t
	RotatingMass   float64 // the factor by which wheels and motors add to inertia
	MaxSpeed       track.KMH
	Effort         [][2]float64 // rows of km/h and kN, by rising speed
	Resistance     [3]float64   // kN = A + B·v + C·v², v in km/h
	Brake          float64      // m/s²
	EmergencyBrake float64      // m/s²
	Capacity       int          // passengers
}

// Length returns the length of the whole train.
func (s *Stock) Length() track.Dist { return track.Dist(s.Cars) * s.CarLength }

// effort returns the pull in kN. The table's end rows hold beyond its ends.
func (s *Stock) effort(kmh float64) float64 {
	for i, row := range s.Effort {
		if kmh >= row[0] {
			continue
		}
		if i == 0 {
			return row[1]
		}
		prev := s.Effort[i-1]
		return prev[1] + (row[1]-prev[1])*(kmh-prev[0])/(row[0]-prev[0])
	}
	if len(s.Effort) == 0 {
		return 0
	}
	return s.Effort[len(s.Effort)-1][1]
}

// resistance returns the Davis drag in kN.
func (s *Stock) resistance(kmh float64) float64 {
	r := s.Resistance
	return r[0] + float64(kmh*(r[1]+float64(kmh*r[2])))
}

// Builtin returns the built-in stock of a kind. Each is typical of its family
// and copies no real class.
func Builtin(kind Kind) (Stock, bool) {
	var s Stock
	switch kind {
	case EMU:
		s = Stock{Cars: 4, CarLength: 20 * track.Metre, Mass: 140, RotatingMass: 1.08, MaxSpeed: 120,
			Effort: motor(140, 1750, 120), Resistance: [3]float64{1.9, 0.014, 0.00045}, Brake: 0.9, Capacity: 560}
	case Railcar:
		s = Stock{Cars: 2, CarLength: 20 * track.Metre, Mass: 80, RotatingMass: 1.07, MaxSpeed: 100,
			Effort: motor(70, 560, 100), Resistance: [3]float64{1.3, 0.009, 0.00032}, Brake: 0.8, Capacity: 200}
	case Express:
		s = Stock{Cars: 7, CarLength: 25 * track.Metre, Mass: 380, RotatingMass: 1.06, MaxSpeed: 160,
			Effort: motor(280, 5000, 160), Resistance: [3]float64{4.8, 0.03, 0.0009}, Brake: 0.7, Capacity: 480}
	case HighSpeed:
		s = Stock{Cars: 8, CarLength: 25 * track.Metre, Mass: 430, RotatingMass: 1.04, MaxSpeed: 300,
			Effort: motor(300, 8800, 300), Resistance: [3]float64{3.3, 0.03, 0.00055}, Brake: 0.6, Capacity: 500}
	case Freight:
		s = Stock{Cars: 20, CarLength: 17 * track.Metre, Mass: 1200, RotatingMass: 1.04, MaxSpeed: 90,
			Effort: motor(320, 3600, 90), Resistance: [3]float64{14, 0.04, 0.004}, Brake: 0.35}
	case Tram:
		s = Stock{Cars: 3, CarLength: 10 * track.Metre, Width: 2.4, Mass: 42, RotatingMass: 1.1, MaxSpeed: 70,
			Effort: motor(56, 420, 70), Resistance: [3]float64{0.9, 0.006, 0.0003}, Brake: 1.2, Capacity: 180}
	default:
		return Stock{}, false
	}
	s.Kind, s.EmergencyBrake = kind, 1.5*s.Brake
	if s.Width == 0 {
		s.Width = 2.9
	}
	return s, true
}

// motor tabulates a drive that pulls with kN until it reaches its power in kW.
func motor(kN, kW, top float64) [][2]float64 {
	corner := 3.6 * kW / kN
	rows := [][2]float64{{0, kN}}
	for kmh := corner; kmh < top; kmh += 5 {
		rows = append(rows, [2]float64{kmh, 3.6 * kW / kmh})
	}
	return append(rows, [2]float64{top, 3.6 * kW / top})
}
