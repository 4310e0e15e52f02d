package solid

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/canvas/canvastest"
)

func TestMain(m *testing.M) { canvastest.Main(m) }

const side = 200 // pixels; with a right angle of view, the focal length is half that

var (
	north = LookAt(Vec{}, V(0, 1, 0), math.Pi/2)
	black = Light{Skylight: RGB{1, 1, 1}}

	red, green, blue = shining(255, 0, 0), shining(0, 255, 0), shining(0, 0, 255)
)

func shining(r, g, b uint8) Paint { return Paint{Colour: color.NRGBA{r, g, b, 255}, Glow: Luminous} }

func render(t *testing.T, exact bool, meshes ...*Mesh) *image.RGBA {
	return canvastest.Paint(t, canvas.XYWH(0, 0, side, side), 1, func(c *canvas.Canvas) {
		var f Frame
		f.Begin(c.Target().Bounds(), north, black, 1e5)
		f.Exact = exact
		for _, m := range meshes {
			f.Add(m, Upright(Vec{}))
		}
		new(Renderer).Draw(c.Target(), &f)
	})
}

func shows(picture *image.RGBA, x, y int, p Paint) bool {
	c, near := picture.RGBAAt(x, y), func(a, b uint8) bool { return math.Abs(float64(a)-float64(b)) < 8 }
	return near(c.R, p.Colour.R) && near(c.G, p.Colour.G) && near(c.B, p.Colour.B)
}

// wall adds an upright face, 20 m high, that faces the camera if it runs from left to right.
func wall(m *Mesh, p Paint, x0, y0, x1, y1 float64) {
	m.Polygon(p, V(x0, y0, -10), V(x1, y1, -10), V(x1, y1, 10), V(x0, y0, 10))
}

func TestTheNearestSurfaceShowsInAnyOrder(t *testing.T) {
	// Red and green cut through each other straight ahead, so no order of painting would do.
	walls := []func(*Mesh){
		func(m *Mesh) { wall(m, red, -8, 12, 8, 28) },
		func(m *Mesh) { wall(m, green, -8, 28, 8, 12) },
		func(m *Mesh) { wall(m, blue, -40, 40, 40, 40) },
	}
	random := rand.New(rand.NewPCG(1, 2))
	for try := range 8 {
		var m Mesh
		for _, i := range random.Perm(len(walls)) {
			walls[i](&m)
		}
		picture := render(t, try%2 == 1, &m)
		for x, want := range map[int]Paint{10: blue, 80: red, 95: red, 105: green, 120: green, 190: blue} {
			if !shows(picture, x, side/2, want) {
				t.Errorf("try %d: pixel %d is %v, want %v", try, x, picture.RGBAAt(x, side/2), want.Colour)
			}
		}
	}
}

func TestSurfacesInOnePlaneShowInTheOrderGiven(t *testing.T) {
	var m Mesh
	wall(&m, red, -10, 10, 10, 30)
	wall(&m, green, -5, 15, 5, 25)
	for _, exact := range []bool{false, true} {
		picture := render(t, exact, &m)
		for x := 100 - 100*5/15 + 1; x < 100+100*5/25-1; x++ {
			if !shows(picture, x, side/2, green) {
				t.Fatalf("pixel %d is %v", x, picture.RGBAAt(x, side/2))
			}
		}
	}
}

func TestAFloorThatPassesBehindTheCameraIsClipped(t *testing.T) {
	var m Mesh
	m.Polygon(red, V(-1, -50, -2), V(1, -50, -2), V(1, 20, -2), V(-1, 20, -2))
	picture := render(t, false, &m)
	// It ends 10 pixels under the middle, and is as wide as it is far under it.
	for y := range side {
		for x := range side {
			down, aside := float64(y)+0.5-side/2, math.Abs(float64(x)+0.5-side/2)
			inside := min(down-10, down/2-aside)
			if math.Abs(inside) > 2 && shows(picture, x, y, red) != (inside > 0) {
				t.Fatalf("pixel %d, %d is %v", x, y, picture.RGBAAt(x, y))
			}
		}
	}
}

func TestAFaceIsUnseenFromBehind(t *testing.T) {
	var m Mesh
	wall(&m, red, 5, 10, -5, 10)
	if picture := render(t, false, &m); shows(picture, side/2, side/2, red) {
		t.Error("it shows")
	}
}

func TestAThinRodHasTheSameInkWhereverItFalls(t *testing.T) {
	for step := range 7 {
		var m Mesh
		x := float64(step) / 7
		m.Rod(red, V(x, 100, -20), V(x, 100, 20), 0.3) // 0.3 pixels wide
		picture, ink := render(t, false, &m), 0.0
		for x := range side {
			ink += float64(picture.RGBAAt(x, side/2).R) / 255
		}
		if math.Abs(ink-0.3) > 0.02 {
			t.Errorf("at %.2f it covers %.3f pixels, want 0.3", x, ink)
		}
	}
}

func TestAGridTooFineToSeeIsEven(t *testing.T) {
	var m Mesh
	m.Grid(red, Grid{U: [2]float32{0, 173}, V: [2]float32{0, 1}, FillU: 0.4, FillV: 1}, V(-5, 10, -5), V(5, 10, -5), V(5, 10, 5), V(-5, 10, 5))
	picture := render(t, false, &m)
	for x := 55; x < 145; x++ {
		if r := float64(picture.RGBAAt(x, side/2).R); math.Abs(r-0.4*255) > 3 {
			t.Fatalf("pixel %d has %v of red, want 102", x, r)
		}
	}
}

func TestRollingToTheLeftLowersTheLeftSide(t *testing.T) {
	p := Facing(Vec{}, V(1, 0, 0), math.Pi/6)
	if got, want := p.Place(V(0, 2, 0)), V(0, math.Sqrt(3), -1); got.Dist(want) > 1e-12 {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestARayLeadsBackToItsPixel(t *testing.T) {
	c := Camera{Facing(V(5, -3, 8), V(1, 2, -0.4), 0.2), 0.9}
	x, y, ok := c.Project(c.At.Add(c.Ray(900, 50, 1280, 720).Scale(70)), 1280, 720)
	if !ok || math.Hypot(x-900, y-50) > 1e-9 {
		t.Errorf("got %v, %v, %v", x, y, ok)
	}
}

func TestEveryFaceOfAShapeLooksOutwards(t *testing.T) {
	var m Mesh
	m.Box(red, V(1, 1, 1), V(-1, -1, -1))
	m.Prism(red, []Vec{{-1, -1, -1}, {1, -1, -1}, {0, 1, -1}}, V(0, 0, 2))
	m.Prism(red, []Vec{{-1, -1, -1}, {0, 1, -1}, {1, -1, -1}}, V(0, 0, 2))
	if m.Len() != 6+5+5 {
		t.Errorf("%d faces", m.Len())
	}
	for _, corners := range m.Polygons {
		if normalOf(corners).Dot(corners[0]) <= 0 {
			t.Errorf("%v looks inwards", corners)
		}
	}
}
