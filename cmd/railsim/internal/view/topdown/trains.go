package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/train"
)

// Livery returns a train's colour: the map's choice, or else one for its service.
func Livery(t sim.Train) theme.Colour {
	if c, ok := theme.Hex(string(t.Service().Livery)); ok {
		return c
	}
	return theme.Liveries[t.Service().Entry%len(theme.Liveries)]
}

// carWidth keeps a car wider than its track at any zoom.
func carWidth(v *view, c *train.Car) float64 { return v.size(c.Width, 6.5+2*v.grown(0.5, 2.5)) }

// drawLevel draws the cars that stand on one level.
func (f *fleet) drawLevel(v *view, level int) {
	for i := 0; i < len(f.seen) && len(f.cars) > 0; i++ {
		if s := &f.seen[i]; level < 0 {
			s.eachCar(v, level, func(_ int, c *train.Car, at, dir Pt) {
				length, width := c.Length*v.Zoom, carWidth(v, c) // hollow, since it is out of sight
				v.Box(at, dir, length+1, width, 2, theme.Mix(s.livery, theme.Paper, 0.15))
				v.Box(at, dir, max(length-2, length/2), width-3.4, 1, theme.Mix(s.livery, theme.Paper, 0.6))
			})
		} else if len(s.cars) > 0 {
			s.draw(v, level)
		}
	}
}

func (s *visibleTrain) eachCar(v *view, level int, visit func(i int, c *train.Car, at, dir Pt)) {
	for i := range s.cars {
		if c := &s.cars[i]; c.Layer == level && v.shows(c.Centre, c.Length) {
			visit(i, c, v.ToScreen(c.Centre), onScreen(c.Dir))
		}
	}
}

func (s *visibleTrain) draw(v *view, level int) {
	last := len(s.cars) - 1
	height := v.size(1.1, 2.4)
	s.eachCar(v, level, func(_ int, c *train.Car, at, dir Pt) {
		v.SoftBox(at.Add(shadowFall(height)), dir, (c.Length+0.3)*v.Zoom, carWidth(v, c)+1, 0.3*carWidth(v, c), height, theme.Shadow)
	})
	if s.cars[0].Length*v.Zoom < 11 {
		s.drawAsOne(v, level)
		return
	}
	casing := theme.Fade(theme.White, 1-v.grown(1.5, 3)) // parts it from the dark line of the track
	s.eachCar(v, level, func(_ int, c *train.Car, at, dir Pt) {
		v.Box(at, dir, c.Length*v.Zoom+3, carWidth(v, c)+4, 4, casing)
	})
	s.eachCar(v, level, func(i int, c *train.Car, at, dir Pt) {
		if i < last { // the gangway or coupling to the next car
			v.Box(at.Sub(dir.Scale(c.Length/2*v.Zoom)), dir, 2*v.Zoom, 0.55*carWidth(v, c), 0, theme.Ink)
		}
	})
	s.eachCar(v, level, func(i int, c *train.Car, at, dir Pt) {
		b := body{
			Canvas: v.Canvas, at: at, dir: dir, length: c.Length*v.Zoom - 0.8, width: carWidth(v, c),
			livery: s.livery, rank: min(i, last-i), alone: last == 0, detail: v.grown(1.3, 3),
		}
		if i > last-i {
			b.dir = dir.Scale(-1)
		}
		b.paint(s.train.Stock().Kind)
		if i == 0 {
			drawHeadlight(v, at.Add(dir.Scale(c.Length/2*v.Zoom)), dir, b.width)
		}
	})
}

// drawAsOne draws a train whose cars are too small to tell apart.
func (s *visibleTrain) drawAsOne(v *view, level int) {
	for _, coat := range [...]pen{{colour: theme.White, width: 2.4}, {colour: s.livery}} {
		s.eachCar(v, level, func(i int, c *train.Car, at, dir Pt) {
			width := carWidth(v, c) + coat.width
			v.Box(at, dir, c.Length*v.Zoom+width/2+coat.width/2, width, width/2, coat.colour)
		})
	}
	if lead := &s.cars[0]; lead.Layer == level {
		v.Disc(v.ToScreen(lead.Centre).Add(onScreen(lead.Dir).Scale(lead.Length/2*v.Zoom-1.6)), 1.5, theme.White)
	}
}

// drawHeadlight shows which way a train faces.
func drawHeadlight(v *view, nose, dir Pt, width float64) {
	glow := theme.Fade(theme.Mix(theme.Caution, theme.White, 0.7), 0.6)
	v.SoftBox(nose.Add(dir.Scale(0.62*width)), dir, 1.1*width, 0.8*width, width, 0.8*width, glow)
	v.Box(nose.Sub(dir.Scale(0.06*width+0.4)), dir, max(0.12*width, 1.6), 0.36*width, width, theme.White)
}

// drawTokens draws the trains that are too small to show at their true size.
func (f *fleet) drawTokens(v *view) {
	if len(f.seen) > crowded {
		size := 3 + 3*math.Sqrt(crowded/float64(len(f.seen)))
		for i := range f.seen {
			if s := &f.seen[i]; s.cars == nil {
				v.Disc(v.ToScreen(s.point), size/2, s.livery)
			}
		}
		return
	}
	for i := range f.seen {
		s := &f.seen[i]
		if s.cars != nil {
			continue
		}
		const length, width = tokenLength + 3, 6.5
		centre, dir := s.middle(v), onScreen(s.dir)
		v.SoftBox(centre.Add(shadowFall(2.4)), dir, length, width+1, width, 2.4, theme.Shadow)
		v.Box(centre, dir, length+2.4, width+2.4, width, theme.White)
		v.Box(centre, dir, length, width, width, s.livery)
		v.Disc(centre.Add(dir.Scale(length/2-3.1)), 1.5, theme.White)
	}
}

// middle returns the centre of the train on the screen.
func (s *visibleTrain) middle(v *view) Pt {
	if n := len(s.cars); n > 0 {
		return v.ToScreen(s.cars[n/2].Centre.Lerp(s.cars[(n-1)/2].Centre, 0.5))
	}
	return v.ToScreen(s.point.Add(s.dir.Scale(-s.length / 2)))
}

// drawHalo draws a band round a train's cars on one level, to be laid under them.
func (f *fleet) drawHalo(v *view, level int, id string, col theme.Colour) {
	const reach = 10
	s := f.find(id)
	if s == nil {
		return
	}
	if s.cars == nil {
		v.Box(s.middle(v), onScreen(s.dir), tokenLength+3+reach, 6+reach, reach, col)
	}
	s.eachCar(v, level, func(_ int, c *train.Car, at, dir Pt) {
		v.Box(at, dir, c.Length*v.Zoom+reach, carWidth(v, c)+reach, reach/2+carWidth(v, c)/5, col)
	})
}
