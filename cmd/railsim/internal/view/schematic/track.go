package schematic

import (
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
)

// freeTrack draws every line, with a gap in each leg for which its switch is not set.
func (p *painter) freeTrack(w *sim.World) {
	const gap = 20
	open := map[*signalbox.Line]signalbox.Stretch{}
	for _, l := range p.panel.Lines {
		open[l] = l.Whole()
	}
	for _, s := range p.panel.Switches {
		for _, leg := range s.Legs {
			if isSetFor(w, s, leg) {
				continue
			}
			stretch, cut := open[leg.Line], min(gap, 0.36*leg.Line.Length())
			if leg.Rightward {
				stretch.From += cut
			} else {
				stretch.To -= cut
			}
			open[leg.Line] = stretch
		}
	}
	for _, l := range p.panel.Lines {
		p.Polyline(p.path(open[l]), p.size(freeWidth), freeTrack)
	}
	for _, glyph := range p.panel.Glyphs {
		p.Polyline(p.onScreen(glyph), p.size(2.2), freeTrack)
	}
}

// isSetFor reports whether a train from any other leg would be led into this one.
func isSetFor(w *sim.World, s signalbox.Switch, leg signalbox.Leg) bool {
	return slices.ContainsFunc(s.Legs, func(from signalbox.Leg) bool {
		set, _ := w.Switch(from.Way.Reverse())
		return set == leg.Way
	})
}

func (p *painter) spans(spans []track.Span, width float64, colour theme.Colour) {
	for _, stretch := range p.stretches(spans) {
		path := p.path(stretch)
		p.Polyline(path, p.size(width), colour)
		if len(path) > 0 { // Round ends fill the corner at a switch.
			p.Disc(path[0], p.size(width)/2, colour)
			p.Disc(path[len(path)-1], p.size(width)/2, colour)
		}
	}
}

// stretches returns the parts of the panel that show some track, with those that follow one another joined.
func (p *painter) stretches(spans []track.Span) (all []signalbox.Stretch) {
	for _, span := range spans {
		for s := range p.panel.Stretches(span) {
			if n := len(all) - 1; n >= 0 && all[n].Line == s.Line && s.From < all[n].To+1 && all[n].From < s.To+1 {
				all[n].From, all[n].To = min(all[n].From, s.From), max(all[n].To, s.To)
			} else {
				all = append(all, s)
			}
		}
	}
	return all
}

// preview draws, in dashes, the route that a click would set.
func (p *painter) preview(spans []track.Span) {
	for _, s := range p.stretches(spans) {
		p.Polyline(p.path(s), p.size(freeWidth+1), background)
		p.Dashed(p.path(s), p.size(routeWidth), p.size(7), theme.Accent)
	}
}

// conflict draws crosses along the track over which a route is refused.
func (p *painter) conflict(spans []track.Span) {
	const every = 30
	for _, s := range p.stretches(spans) {
		crosses := max(int((s.To-s.From)/every), 1)
		for i := range crosses {
			at := p.ToScreen(s.Line.Point(s.From + (s.To-s.From)*(float64(i)+0.5)/float64(crosses)))
			p.cross(at, p.size(7), p.size(6), background)
			p.cross(at, p.size(7), p.size(3), theme.Bad)
		}
	}
}

func (p *painter) cross(at canvas.Pt, reach, width float64, colour theme.Colour) {
	for _, arm := range [...]canvas.Pt{{X: reach, Y: reach}, {X: reach, Y: -reach}} {
		p.Line(at.Sub(arm), at.Add(arm), width, colour)
	}
}

// switches draws a ring at each free switch, and a square at each that is locked.
func (p *painter) switches(w *sim.World, o *topdown.Options) {
	for _, s := range p.panel.Switches {
		at, locked := p.ToScreen(s.At), false
		for _, leg := range s.Legs {
			_, held := w.Switch(leg.Way.Reverse())
			locked = locked || held
			if o.Hover.Kind == topdown.OnSwitch && o.Hover.Way == leg.Way.Reverse() {
				p.Disc(at, p.size(13), theme.Fade(theme.Accent, 0.6))
			}
		}
		if locked {
			p.Box(at, canvas.East, p.size(10), p.size(10), 1, theme.Text)
		} else {
			p.Disc(at, p.size(5), theme.TextSoft)
			p.Disc(at, p.size(2.8), background)
		}
	}
}
