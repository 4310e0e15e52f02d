package canvas_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/canvas/canvastest"
	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
)

func TestMain(m *testing.M) { canvastest.Main(m) }

// inkedArea draws in black on white, and returns how many square points of
// ink there are.
func inkedArea(t *testing.T, density float64, draw func(*canvas.Canvas, theme.Colour)) float64 {
	picture := canvastest.Paint(t, canvas.XYWH(0, 0, 200, 200), density, func(c *canvas.Canvas) {
		c.Clear(theme.White)
		draw(c, theme.Colour{A: 0xff})
	})
	ink := 0.0
	for i := 0; i < len(picture.Pix); i += 4 {
		ink += 1 - float64(picture.Pix[i])/0xff
	}
	return ink / (density * density)
}

func TestEachShapeCoversItsTrueAreaAtAnyDensity(t *testing.T) {
	middle := canvas.XY(100.3, 99.6)
	for name, c := range map[string]struct {
		area float64
		draw func(*canvas.Canvas, theme.Colour)
	}{
		"disc":       {math.Pi * 40 * 40, func(c *canvas.Canvas, k theme.Colour) { c.Disc(middle, 40, k) }},
		"small disc": {math.Pi * 2.4 * 2.4, func(c *canvas.Canvas, k theme.Colour) { c.Disc(middle, 2.4, k) }},
		"ring":       {2 * math.Pi * 60 * 3, func(c *canvas.Canvas, k theme.Colour) { c.Ring(middle, 60, 3, k) }},
		"card":       {80*50 - (4-math.Pi)*100, func(c *canvas.Canvas, k theme.Colour) { c.Rect(canvas.XYWH(20.5, 30, 80, 50), 10, k) }},
		"frame":      {80*50 - 76*46, func(c *canvas.Canvas, k theme.Colour) { c.Frame(canvas.XYWH(20, 30, 80, 50), 0, 2, k) }},
		"hairline": {150 * 0.3, func(c *canvas.Canvas, k theme.Colour) {
			c.Polyline([]canvas.Pt{canvas.XY(10, 10), canvas.XY(130, 100)}, 0.3, k)
		}},
		"corner": {200 * 4, func(c *canvas.Canvas, k theme.Colour) {
			c.Polyline([]canvas.Pt{canvas.XY(20, 20), canvas.XY(20, 20), canvas.XY(120, 20), canvas.XY(120, 120), canvas.XY(120, 120)}, 4, k)
		}},
		"dashes": {200 * 2 / 2, func(c *canvas.Canvas, k theme.Colour) {
			c.Dashed([]canvas.Pt{canvas.XY(-1e9, 50), canvas.XY(1e9, 50)}, 2, 5, k)
		}},
		"arrowhead": {180*180/2 - 180*60/2, func(c *canvas.Canvas, k theme.Colour) {
			c.Polygon([]canvas.Pt{canvas.XY(10, 10), canvas.XY(190, 100), canvas.XY(10, 190), canvas.XY(70, 100)}, k)
		}},
		"clipped": {30 * 20, func(c *canvas.Canvas, k theme.Colour) {
			c.Clip(canvas.XYWH(90, 90, 30, 20), func() { c.Disc(middle, 90, k) })
		}},
	} {
		for _, density := range []float64{1, 1.5, 2} {
			if got := inkedArea(t, density, c.draw); math.Abs(got/c.area-1) > 0.03 {
				t.Errorf("%s at density %v covers %.1f square points, want %.1f", name, density, got, c.area)
			}
		}
	}
}

func TestTrianglesFillAnOutlineExactly(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Corners in order round a centre make an outline that cannot cross itself.
		radii := rapid.SliceOfN(rapid.Float64Range(1, 100), 3, 60).Draw(t, "radii")
		way := rapid.SampledFrom([]float64{1, -1}).Draw(t, "way")
		step, want := 2*math.Pi/float64(len(radii)), 0.0
		var outline []canvas.Pt
		for i, r := range radii {
			outline = append(outline, canvas.Pt(track.Dir(way*step*float64(i))).Scale(r))
			want += r * radii[(i+1)%len(radii)] * math.Sin(step) / 2
		}
		got, corners := 0.0, canvas.Triangulate(outline)
		for i := 0; i < len(corners); i += 3 {
			a := outline[corners[i]]
			got += math.Abs(outline[corners[i+1]].Sub(a).Left().Dot(outline[corners[i+2]].Sub(a))) / 2
		}
		if math.Abs(got-want) > 1e-6*want {
			t.Fatalf("the triangles cover %v, want %v", got, want)
		}
	})
}
