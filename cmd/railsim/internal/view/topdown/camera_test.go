package topdown

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/track"
	"railsim/track/space"
)

var screen = canvas.XYWH(0, 0, 640, 360)

func TestNorthIsUpAndEastIsRight(t *testing.T) {
	cam := Camera{Centre: track.Point{X: 1000, Y: 2000}, Zoom: 2, View: canvas.XYWH(100, 50, 400, 200)}
	if got, want := cam.ToScreen(track.Point{X: 1010, Y: 2005}), (canvas.XY(320, 140)); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestZoomingKeepsThePlaceUnderTheCursor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cam := Camera{Centre: track.Point{X: 5e5, Y: -3e4}, Zoom: rapid.Float64Range(MinZoom, MaxZoom).Draw(t, "zoom"), View: screen}
		cursor := canvas.XY(rapid.Float64Range(0, 640).Draw(t, "x"), rapid.Float64Range(0, 360).Draw(t, "y"))
		place, target := cam.ToWorld(cursor), cam
		target.ZoomAt(cursor, rapid.Float64Range(0.01, 100).Draw(t, "factor"))
		cam.Glide(target, rapid.Float64Range(0, 1).Draw(t, "share"))
		for _, c := range []Camera{target, cam} {
			if moved := c.ToScreen(place).Sub(cursor).Len(); moved > 0.01 || c.Zoom < MinZoom*0.999 || c.Zoom > MaxZoom*1.001 {
				t.Fatalf("at zoom %v the place moved by %v points", c.Zoom, moved)
			}
		}
	})
}

func TestFitFillsTheFreePartOfTheScreen(t *testing.T) {
	cam := Camera{View: screen}
	sw, ne := track.Point{X: -1000, Y: 0}, track.Point{X: 3000, Y: 1000}
	cam.Fit(sw, ne, canvas.XYWH(240, 0, 400, 360))
	if a, b := cam.ToScreen(sw), cam.ToScreen(ne); a.Sub(canvas.XY(240, 230)).Len() > 1e-9 || b.Sub(canvas.XY(640, 130)).Len() > 1e-9 {
		t.Errorf("the corners are at %v and %v", a, b)
	}
}

func TestATraceShowsAllOfACurveInItsWindowAndLittleElse(t *testing.T) {
	// A hairpin, of about 2 km.
	chain, err := track.NewChain([]track.Bezier{{{}, {X: 1300}, {X: 1300, Y: 200}, {Y: 200}}})
	if err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		s, half := rapid.Float64Range(0, chain.Length()).Draw(t, "s"), rapid.Float64Range(10, 3000).Draw(t, "half")
		tr := tracer{window: space.Around(space.Point(chain.Point(s))).Grow(half), tolerance: half / 1000}
		lines := tr.trace(chain, 0, chain.Length())
		if len(tr.marks) > 100 {
			t.Fatalf("%d marks", len(tr.marks))
		}
		for near := max(s-half, 0); near < min(s+half, chain.Length()); near += half / 20 {
			p := picker{view: &view{Camera: Camera{Zoom: 1}}, miss: math.Inf(1)}
			p.at = p.ToScreen(chain.Point(near))
			for _, line := range lines {
				p.nearerLine(0, line, 0, 0)
			}
			if p.miss > tr.tolerance {
				t.Fatalf("at %.1f m the curve is %v m from its trace", near, p.miss)
			}
		}
	})
}

func TestTheScaleBarIsOneTwoOrFiveTimesAPowerOfTen(t *testing.T) {
	for x, want := range map[float64]float64{1: 1, 1.99: 1, 2.75: 2, 99: 50, 100: 100, 499: 200, 550000: 500000} {
		if got := roundDown(x); got != want {
			t.Errorf("roundDown(%v) = %v, want %v", x, got, want)
		}
	}
}
