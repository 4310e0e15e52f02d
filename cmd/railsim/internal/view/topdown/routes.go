package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/sim"
	"railsim/track"
)

// A band is a stretch of track to be coloured.
type band struct {
	track.Span
	colour theme.Colour
}

// routes colours reserved track: in its train's livery, or in green if the
// player has set it and no train has taken it yet.
type routes struct {
	bands []band
	spans []track.Span // scratch
}

func (r *routes) gather(w *sim.World, near []sim.Train) {
	const mostTrains = 120
	r.bands = r.bands[:0]
	add := func(spans []track.Span, col theme.Colour) {
		for _, s := range spans {
			r.bands = append(r.bands, band{s, col})
		}
	}
	r.spans = w.Routes(r.spans[:0])
	add(r.spans, theme.Route)
	for i := 0; i < len(near) && len(near) <= mostTrains; i++ {
		r.spans = near[i].Authority(r.spans[:0])
		add(r.spans, Livery(near[i]))
	}
}

// draw lays the parts of the bands that are on one level, to go under the rails.
func (r *routes) draw(v *view, rails *railway, level int) {
	net := rails.net
	wash := 0.55 + 0.13*v.grown(railsFrom, 5)
	under := theme.Mix(theme.Paper, theme.Ballast, v.grown(ballastFrom, ballastTo))
	if level < 0 {
		wash, under = 0.82, theme.Paper
	}
	for _, b := range r.bands {
		t := net.Tracks[b.Track]
		p := pen{colour: theme.Mix(b.colour, under, wash), width: v.size(gaugeOf(t)+1.9, lineWidth(v)+4)}
		for _, s := range rails.sectionsOf(b.Track) {
			if from, to := max(b.From, track.DistOf(s.from)), min(b.To, track.DistOf(s.to)); s.level == level && from < to {
				v.span(net, track.Span{Track: b.Track, From: from, To: to}, p)
			}
		}
	}
}

// highlight makes stretches of track stand out over all else.
func highlight(v *view, net *track.Network, spans []track.Span, col theme.Colour) {
	width := v.size(3.6, 8)
	for _, s := range spans {
		v.span(net, s,
			pen{colour: theme.Fade(col, 0.45), width: width + 4, blur: 6},
			pen{colour: col, width: 2, left: width / 2},
			pen{colour: col, width: 2, left: -width / 2})
	}
}

// crossOut draws crosses along stretches of track, and at least one on each.
func crossOut(v *view, net *track.Network, spans []track.Span) {
	step := math.Ldexp(48, -v.octave())
	for _, s := range spans {
		if int(s.Track) >= len(net.Tracks) { // it belongs to a layout since edited
			continue
		}
		t := net.Tracks[s.Track]
		if (s.To - s.From).Metres() < step {
			Cross(v.Canvas, v.ToScreen(t.Pose((s.From+s.To)/2).Point), 5)
			continue
		}
		for _, line := range v.trace(t.Chain, s.From.Metres(), s.To.Metres()) {
			v.every(line, step, func(_ float64, at, _ Pt) { Cross(v.Canvas, at, 5) })
		}
	}
}

// Cross marks something on the map that is in the way, or is to go.
func Cross(c *canvas.Canvas, at Pt, reach float64) {
	stroke := func(reach, width float64, colour theme.Colour) {
		for _, arm := range [...]Pt{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
			c.Line(at.Sub(arm), at.Add(arm), width, colour)
		}
	}
	stroke(reach+1, 5, theme.White)
	stroke(reach, 2.5, theme.Ink)
}
