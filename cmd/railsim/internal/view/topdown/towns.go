package topdown

import (
	"railsim/cmd/railsim/internal/landscape"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track/space"
)

// towns draws streets and houses, which make way for the railway.
type towns struct {
	country  *landscape.Country
	quarters cache[landscape.Address, *landscape.Quarter]
	seen     []*landscape.Quarter // scratch
}

// draw shows houses from near by and whole blocks from further off. A great
// city keeps to the plainer look for longer, so that its cost is bounded.
func (t *towns) draw(v *view) {
	blocks := 0.0
	for i := range t.country.TownsIn(v.seen) {
		core := space.Around(space.Point(t.country.Towns[i].Centre)).Grow(0.85 * t.country.Towns[i].Radius)
		blocks += overlap(core, v.seen) / landscape.BlockArea
	}
	shown := v.grown(0.035, 0.06) * clamp((4000-blocks)/1000, 0, 1)
	houses := v.grown(0.28, 0.4) * clamp((700-blocks)/150, 0, 1)
	if shown == 0 {
		return
	}
	ink := 1.0
	if len(t.country.Buildings) > 0 { // made-up houses must not pass for the real ones
		ink = 0.35
	}
	t.seen = t.seen[:0]
	for i := range t.country.TownsIn(v.seen) {
		for d := range t.country.Towns[i].Districts(v.seen) {
			t.seen = append(t.seen, t.quarters.get(landscape.Address{Town: i, District: d}, t.country.Quarter))
		}
	}
	if houses > 0 {
		t.drawStreets(v, houses)
	}
	for _, q := range t.seen {
		for i := 0; i < len(q.Blocks) && houses < 1; i++ {
			if b := &q.Blocks[i]; v.shows(b.Centre, b.Length) {
				col := theme.Mix(theme.TownLand, roofOf(b), 0.62)
				v.Box(v.ToScreen(b.Centre), onScreen(b.Dir), b.Length*v.Zoom, b.Width*v.Zoom, 4*v.Zoom, theme.Fade(col, ink*shown*(1-houses)))
			}
		}
		for i := 0; i < len(q.Houses) && houses > 0; i++ {
			drawHouse(v, &q.Houses[i], ink*houses)
		}
		for _, s := range q.Trees {
			drawTree(v, s, 4.2*v.Zoom*houses)
		}
	}
}

func (t *towns) drawStreets(v *view, shown float64) {
	paving := theme.Mix(theme.TownLand, theme.Street, shown)
	for _, q := range t.seen {
		for _, s := range q.Streets {
			if v.shows(s[0], 90) {
				v.Line(v.ToScreen(s[0]), v.ToScreen(s[1]), 5.5*v.Zoom, paving)
			}
		}
	}
}

func roofOf(b *landscape.Lot) theme.Colour {
	switch {
	case b.Tall:
		return theme.Mix(theme.Mix(theme.RoofSlate, theme.Roof, b.Shade), theme.Hill, 0.25)
	case b.Shade < 0.22:
		return theme.Mix(theme.RoofSlate, theme.Paper, b.Shade)
	}
	return theme.Mix(theme.Roof, theme.Hill, b.Shade-0.3)
}

func drawHouse(v *view, h *landscape.Lot, shown float64) {
	if !v.shows(h.Centre, h.Length) {
		return
	}
	at, dir, length, width := v.ToScreen(h.Centre), onScreen(h.Dir), h.Length*v.Zoom, h.Width*v.Zoom
	roof, near := roofOf(h), v.grown(1.05, 1.5)
	height := 1.5 * v.Zoom
	if h.Tall {
		height *= 1.8
	}
	v.SoftBox(at.Add(shadowFall(height)), dir, length, width, 0, height/2, theme.Fade(theme.Shadow, 0.7*near*shown))
	v.Box(at, dir, length, width, 0.3*v.Zoom, theme.Fade(roof, shown))
	lit := theme.Fade(theme.White, 0.24*near*shown)
	if h.Tall {
		v.Box(at, dir, length-1.6*v.Zoom, width-1.6*v.Zoom, 0, lit)
		v.Box(at.Add(dir.Scale((h.Shade-0.5)*length/2)), dir, 3.5*v.Zoom, 2.6*v.Zoom, 0, theme.Fade(roof, near*shown))
		return
	}
	drawSunnySide(v, at, dir, length, width, lit)
}

// drawSunnySide lightens the half of a pitched roof that faces the sun.
func drawSunnySide(v *view, at, dir Pt, length, width float64, lit theme.Colour) {
	sunny := dir.Left()
	if sunny.Dot(shadowFall(1)) > 0 {
		sunny = sunny.Scale(-1)
	}
	v.Box(at.Add(sunny.Scale(width/4)), dir, length, width/2, 0.3*v.Zoom, lit)
}
