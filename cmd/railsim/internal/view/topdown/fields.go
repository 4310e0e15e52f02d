package topdown

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
)

// fields draws a faint patchwork on the open land of a map that has scenery.
type fields struct {
	country *landscape.Country
	farms   cache[landscape.Farm, []landscape.Lot]
}

func (f *fields) draw(v *view) {
	shown := v.grown(0.12, 0.22)
	if shown == 0 {
		return
	}
	for farm := range landscape.Farms(v.seen) {
		lots := f.farms.get(farm, f.country.Fields)
		for i := range lots {
			drawField(v, &lots[i], shown)
		}
	}
}

func drawField(v *view, f *landscape.Lot, shown float64) {
	if !v.shows(f.Centre, (f.Length+f.Width)/2) {
		return
	}
	crop := theme.Mix(theme.Wheat, theme.Pasture, 3*f.Shade-1)
	at, dir, length := v.ToScreen(f.Centre), onScreen(f.Dir), f.Length*v.Zoom
	v.Box(at, dir, length, f.Width*v.Zoom, 3*v.Zoom, theme.Mix(theme.Paper, crop, shown))
	if v.Zoom < 0.6 || f.Shade > 0.7 {
		return
	}
	furrow, rows := theme.Fade(theme.Contour, 0.14*v.grown(0.6, 1.2)), int(f.Width/7)
	for row := range rows {
		across := ((float64(row)+0.5)/float64(rows) - 0.5) * f.Width * v.Zoom
		v.Box(at.Add(dir.Left().Scale(across)), dir, length-6*v.Zoom, v.size(0.6, 1), length, furrow)
	}
}
