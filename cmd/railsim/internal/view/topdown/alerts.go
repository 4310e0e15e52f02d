package topdown

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
)

// Alert marks a train that is in trouble, in any role and at any zoom.
type Alert struct {
	Train string // its id
	Text  string // for its tag
	Wreck bool
}

func alertFor(alerts []Alert, train string) (Alert, bool) {
	i := slices.IndexFunc(alerts, func(a Alert) bool { return a.Train == train })
	if i < 0 {
		return Alert{}, false
	}
	return alerts[i], true
}

// wreck scorches the wrecked trains that are in sight, and turns their cars askew.
func (f *fleet) wreck(alerts []Alert) {
	for _, a := range alerts {
		s := f.find(a.Train)
		if s == nil || !a.Wreck {
			continue
		}
		s.livery = theme.Mix(s.livery, theme.Ink, 0.55)
		for i := range s.cars {
			skew := 0.3 / math.Sqrt(float64(i+1)) * float64(1-2*(i%2))
			s.cars[i].Dir = s.cars[i].Dir.Rotate(track.Dir(skew))
		}
	}
}

// warningSign draws an exclamation mark in a red diamond.
func warningSign(c *canvas.Canvas, at Pt, size float64) {
	diagonal := canvas.XY(1, 1).Unit()
	c.Box(at, diagonal, 0.8*size+3, 0.8*size+3, size/6, theme.White)
	c.Box(at, diagonal, 0.8*size, 0.8*size, size/8, theme.Stop)
	c.Line(at.Add(canvas.XY(0, -0.24*size)), at.Add(canvas.XY(0, 0.04*size)), size/7, theme.White)
	c.Disc(at.Add(canvas.XY(0, 0.25*size)), size/12, theme.White)
}
