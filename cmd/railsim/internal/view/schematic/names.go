package schematic

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
)

const leastText = 12 // points

// Below these zooms, text of that size would lie across the lines.
const (
	SignalNamesFrom = 0.6
	NumbersFrom     = 0.42 // of platforms
)

// font returns the type for a natural size, which is never too small to read.
func (p *painter) font(natural float64) theme.Font {
	return theme.Font{Size: max(math.Floor(natural*p.Zoom), leastText)}
}

// names writes all the text that does not move. From afar it takes more than its
// share of the panel, so what matters most goes first.
func (p *painter) names(w *sim.World, o *topdown.Options) {
	for _, name := range p.panel.Names {
		p.stationName(name, o.Hover.Kind == topdown.OnStationName && o.Hover.Station == name.Station)
	}
	if p.Zoom >= NumbersFrom {
		p.numbers()
	}
	if p.Zoom < SignalNamesFrom {
		return
	}
	for _, manual := range [...]bool{true, false} {
		for _, s := range p.panel.Signals {
			if w.Manual(s.Index) == manual {
				p.write(s.Name.Text, p.middle(s.Name), p.font(signalbox.TextSize), theme.TextSoft)
			}
		}
	}
}

func (p *painter) stationName(name signalbox.Name, pointed bool) {
	font, colour := p.font(signalbox.NameSize), theme.Text
	font.Bold = true
	at := p.middle(name.Label)
	if name.Beyond { // It grows away from the end of its line.
		font, colour = p.font(signalbox.TextSize), theme.Info
		excess := font.Width(name.Text) - OnScreen(p.Camera, name.Box).W
		at = at.Add(direction(name.Rightward).Scale(excess / 2))
	}
	if pointed {
		colour = theme.Accent
	}
	if !name.Beyond || p.Zoom >= NumbersFrom {
		p.write(name.Text, at, font, colour)
	}
}

// numbers writes the platforms' numbers. Where a slab is too thin for one, the
// two of an island move apart, to the left and the right.
func (p *painter) numbers() {
	font := p.font(signalbox.TextSize)
	for _, platform := range p.panel.Platforms {
		at, slab := p.middle(platform.Number), OnScreen(p.Camera, platform.Slab)
		if width := font.Width(platform.Number.Text); slab.H < inkHeight*font.Size && 2*width < slab.W {
			above := platform.Slab.Min.Y > signalbox.Middle(platform.Target).Y
			at = at.Add(direction(above).Scale(width/2 + 2))
		}
		p.write(platform.Number.Text, at, font, theme.Text)
	}
}

func (p *painter) middle(l signalbox.Label) canvas.Pt { return p.ToScreen(signalbox.Middle(l.Box)) }

// inkHeight is the share of a font's size that its digits and capitals fill.
const inkHeight = 0.8

// write draws some text, unless it would touch any that is there.
func (p *painter) write(text string, middle canvas.Pt, font theme.Font, colour theme.Colour) {
	const reach = 300 // more than half of any name
	if !p.View.Inset(-reach * max(p.Zoom, 1)).Contains(middle) {
		return
	}
	width, height := font.Width(text)+2, inkHeight*font.Size
	box := canvas.XYWH(middle.X-width/2, middle.Y-height/2, width, height)
	if !slices.ContainsFunc(p.written, box.Overlaps) {
		p.written = append(p.written, box)
		p.Text(text, middle, canvas.Centre, font, colour)
	}
}
