package plot

import (
	"slices"

	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
	"railsim/track/space"
)

// SignalBox draws the panel of an area. The page is as wide as the panel needs.
func SignalBox(area signalbox.Area, code string) (*Figure, error) {
	p, err := signalbox.New(area, signalbox.Lettering{Lang: code, Width: func(words string, size float64) float64 {
		return style{size: size}.width(printable(words))
	}})
	if err != nil {
		return nil, err
	}
	f, l := newFigure(code), area.Layout
	facts := []string{f.count(len(p.Signals), "signal"), f.words.T("panel.not-to-scale")}
	if area.Station != signalbox.NoStation {
		facts = slices.Insert(facts, 0, f.words.T("panel.area", "Station", f.words.Text(l.Stations[area.Station].Name)))
	}
	f.head(l, f.words.T("view.panel"), facts...)

	const top, margin, widest, tallest = 108, 28, 12 * pageWidth, 4 * pageWidth
	size := track.Point(p.Bounds.Max).Sub(track.Point(p.Bounds.Min))
	scale := min(0.9, widest/size.X, tallest/size.Y)
	f.width = float64(int(max(pageWidth, size.X*scale+2*margin+pageLeft+pageWidth-pageRight)))
	frame := rect{pageLeft, top, f.rightMargin(), top + size.Y*scale + 2*margin}
	f.fill(sheet, frame.corners()...)
	d := panelDrawing{f, scale, xy((frame.left+frame.right)/2, (frame.top+frame.bottom)/2), signalbox.Middle(p.Bounds)}
	d.drawTrack(p)
	for _, s := range p.Signals {
		d.drawSignal(d.at(s.At), s.Rightward, l.Signals[s.Index].Manual)
		d.write(s.Name, signalbox.TextSize, theme.InkSoft)
	}
	for _, name := range p.Names {
		if name.Beyond {
			d.write(name.Label, signalbox.TextSize, theme.InkSoft)
		} else {
			d.write(name.Label, signalbox.NameSize, theme.Ink)
		}
	}
	d.scale = 0.62
	drawLegend(f, top-16,
		key{f.words.T("panel.automatic-signal"), func(_ *Figure, at pt) { d.drawSignal(at, true, false) }},
		key{f.words.T("panel.manual-signal"), func(_ *Figure, at pt) { d.drawSignal(at, true, true) }},
		key{f.words.T("panel.switch"), func(_ *Figure, at pt) { d.drawSwitch(at) }},
		lineKey(f.words.T("plot.platform"), platformPen))
	return f.finish(frame.bottom, l.Plan.Credit), nil
}

// A panelDrawing puts a panel on a page.
type panelDrawing struct {
	*Figure
	scale  float64
	centre pt          // on the page
	middle track.Point // of the panel
}

func (d panelDrawing) at(p track.Point) pt {
	return xy(d.centre.X+(p.X-d.middle.X)*d.scale, d.centre.Y-(p.Y-d.middle.Y)*d.scale)
}

func (d panelDrawing) stroke(path []track.Point, width float64) {
	points := make([]pt, len(path))
	for i, p := range path {
		points[i] = d.at(p)
	}
	d.line(pen{colour: theme.Ink, width: width * d.scale}, points...)
}

func (d panelDrawing) write(l signalbox.Label, size float64, colour theme.Colour) {
	d.text(l.Text, d.at(signalbox.Middle(l.Box)), style{size: size * d.scale, colour: colour, align: centre, bold: size > signalbox.TextSize})
}

func (d panelDrawing) area(r space.Rect) rect {
	low, high := d.at(track.Point(r.Min)), d.at(track.Point(r.Max))
	return rect{low.X, high.Y, high.X, low.Y}
}

func (d panelDrawing) drawTrack(p *signalbox.Panel) {
	for _, platform := range p.Platforms {
		if !platform.Siding {
			d.fill(theme.Mix(sheet, theme.Masonry, 0.45), d.area(platform.Slab).corners()...)
		}
		d.write(platform.Number, signalbox.TextSize, theme.Ink)
	}
	for _, line := range p.Lines {
		d.stroke(line.Whole().Path(nil), 3.5)
	}
	for _, glyph := range p.Glyphs {
		d.stroke(glyph, 2.2)
	}
	for _, s := range p.Switches {
		d.drawSwitch(d.at(s.At))
	}
}

func (d panelDrawing) drawSwitch(at pt) {
	d.disc(at, 4.2*d.scale, sheet, pen{colour: theme.Ink, width: 2.2 * d.scale})
}

// drawSignal draws a lamp, with a pointer the way that its trains go.
func (d panelDrawing) drawSignal(at pt, rightward, manual bool) {
	way := track.Vec{X: -1}
	if rightward {
		way = way.Neg()
	}
	radius := 10 * d.scale
	d.arrow(at.Add(way.Scale(1.2*radius)), way, 0.9*radius, theme.Ink)
	if manual {
		d.fill(theme.Ink, rect{at.X - radius, at.Y - radius, at.X + radius, at.Y + radius}.corners()...)
	} else {
		d.disc(at, radius, theme.Ink, pen{})
	}
	d.disc(at, 0.68*radius, theme.Stop, pen{})
}
