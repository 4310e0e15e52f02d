package cli

import (
	"errors"
	"fmt"
	"io"
	"math"

	"railsim/sim/plan"
	"railsim/track"
)

type sampleCmd struct {
	Map   string  `arg:"" help:"A file, or a bundled map's name."`
	Track string  `arg:"" help:"The track's id."`
	Step  float64 `default:"1" help:"Metres between rows. The last row is at the track's end."`
}

func (*sampleCmd) Help() string {
	return "The columns are s, x and y in metres, heading in degrees, curvature in 1/m (positive to the left), cant in mm, limit in km/h, z (the level of the rails) in metres and grade in ‰."
}

const shortestStep = 1e-6 // positions are good to this

func (c *sampleCmd) Validate() error {
	if !(c.Step >= shortestStep) || math.IsInf(c.Step, 0) {
		return errors.New("--step must be a length in metres, 0.000001 or more")
	}
	return nil
}

func (c *sampleCmd) Run(env *Env) error {
	layout, err := env.load(c.Map)
	if err != nil {
		return err
	}
	id, err := trackNamed(layout, c.Track)
	if err != nil {
		return err
	}
	t := layout.Net.Tracks[id]
	return buffered(env.Stdout, func(w io.Writer) error {
		fmt.Fprintln(w, "s,x,y,heading,curvature,cant,limit,z,grade")
		for i := 0.0; i*c.Step < t.Chain.Length()-shortestStep/2; i++ {
			if err := writeSample(w, layout, id, i*c.Step); err != nil {
				return err
			}
		}
		return writeSample(w, layout, id, t.Chain.Length())
	})
}

func writeSample(w io.Writer, l *plan.Layout, id track.ID, s float64) error {
	t, at := l.Net.Tracks[id], track.DistOf(s)
	p := t.Chain.At(s)
	z, grade := l.Relief().Rail(id, at)
	_, err := fmt.Fprintf(w, "%s,%s,%s,%s,%s,%s,%v,%s,%s\n", fixed(s, 9), fixed(p.X, 9), fixed(p.Y, 9),
		fixed(degrees(p.Heading()), 9), fixed(p.Curvature, 12), fixed(math.Abs(t.Cant(at)), 3), t.LimitAt(at).Speed, fixed(z, 6), fixed(grade, 4))
	return err
}
