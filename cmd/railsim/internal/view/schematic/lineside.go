package schematic

import (
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

func (p *painter) ref(platform signalbox.Platform) sim.PlatformRef {
	station := &p.panel.Area.Layout.Stations[platform.Station]
	return sim.PlatformRef{Station: station.ID, Platform: station.Platforms[platform.Index].ID}
}

// platforms draws the slabs. Those to which the chosen signal leads are outlined, with their track.
func (p *painter) platforms(o *topdown.Options) {
	for _, platform := range p.panel.Platforms {
		if !platform.Siding {
			p.Rect(OnScreen(p.Camera, platform.Slab).Inset(0.5), p.size(2), slab)
		}
	}
	for _, platform := range p.panel.Platforms {
		target := OnScreen(p.Camera, platform.Target).Inset(1)
		if o.Hover.Kind == topdown.OnStation && o.Hover.Station == platform.Station && o.Hover.Platform == platform.Index {
			p.Rect(target, p.size(6), theme.Fade(theme.Accent, 0.3))
		}
		if slices.Contains(o.Platforms, p.ref(platform)) {
			p.Frame(target, p.size(6), 1.5, theme.Accent)
		}
	}
}

// closures hatches each closed platform's track, and marks it with a cross.
func (p *painter) closures(w *sim.World) {
	closed := w.Closed()
	for _, platform := range p.panel.Platforms {
		if !slices.Contains(closed, p.ref(platform)) {
			continue
		}
		target, slant := OnScreen(p.Camera, platform.Target), canvas.XY(p.size(4), -p.size(8))
		for x := target.X + slant.X; x < target.Right(); x += p.size(11) {
			at := canvas.XY(x, target.Centre().Y)
			p.Line(at.Sub(slant), at.Add(slant), p.size(2.5), theme.Bad)
		}
		p.Box(target.Centre(), canvas.East, p.size(38), p.size(22), p.size(4), background)
		p.cross(target.Centre(), p.size(7), p.size(4), theme.Text)
	}
}

// signals draws each lamp on its line, with a pointer the way that its trains go.
func (p *painter) signals(w *sim.World, o *topdown.Options) {
	size := min(p.size(22), 0.62*signalbox.Target*p.Zoom)
	for _, s := range p.panel.Signals {
		if !p.shows(signalbox.Square(s.At)) {
			continue
		}
		at, ahead := p.ToScreen(s.At), direction(s.Rightward)
		halo := canvas.XYWH(at.X-1.1*size, at.Y-0.7*size, 2.2*size, 1.4*size) // It is flat, to leave the name clear.
		switch {
		case o.Hover.Kind == topdown.OnSignal && o.Hover.Signal == s.Index, slices.Contains(o.Chosen, s.Index):
			p.Rect(halo, size/2, theme.Accent)
		case slices.Contains(o.Offered, s.Index):
			p.Rect(halo, size/2, theme.Mix(background, theme.Accent, 0.3))
			p.Frame(halo, size/2, 2, theme.Accent)
		}
		rim, corner := theme.TextSoft, size
		if w.Manual(s.Index) {
			rim, corner = theme.Text, size/7
		}
		p.pointer(at.Add(ahead.Scale(0.4*size)), ahead.Scale(0.56*size), 0.42*size, rim)
		p.Box(at, canvas.East, size+1, size+1, corner, rim)
		topdown.SignalHead(p.Canvas, at, size-2, w.Aspect(s.Index))
	}
}

func direction(rightward bool) canvas.Pt {
	if rightward {
		return canvas.East
	}
	return canvas.East.Scale(-1)
}

// pointer fills a triangle, given the middle of its base and the way from there to its tip.
func (p *painter) pointer(base, tip canvas.Pt, halfWidth float64, colour theme.Colour) {
	side := canvas.XY(0, halfWidth)
	p.Polygon([]canvas.Pt{base.Add(side), base.Add(tip), base.Sub(side)}, colour)
}
