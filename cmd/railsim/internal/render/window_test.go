package render

import (
	"flag"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"
)

// noDisplay is why no window could open.
var noDisplay error

// oneFrame runs the tests inside a hidden window's first frame.
type oneFrame struct {
	tests  *testing.M
	ran    bool
	status int
}

func (f *oneFrame) Update() error {
	f.ran, f.status = true, f.tests.Run()
	return ebiten.Termination
}
func (*oneFrame) Draw(*ebiten.Image)         {}
func (*oneFrame) Layout(int, int) (int, int) { return 16, 16 }

func TestMain(m *testing.M) {
	flag.Set("rapid.seed", "1")
	f := &oneFrame{tests: m}
	ebiten.SetWindowVisible(false)
	if noDisplay = ebiten.RunGame(f); !f.ran {
		f.status = m.Run()
	}
	os.Exit(f.status)
}

// canvasFor returns a canvas on a new image, or skips the test.
func canvasFor(t *testing.T, screen Rect, density float64) *Canvas {
	if noDisplay != nil {
		t.Skipf("this test needs a display; try xvfb-run: %v", noDisplay)
	}
	c := new(Canvas)
	c.Begin(ebiten.NewImage(int(screen.W*density), int(screen.H*density)), density)
	t.Cleanup(c.dst.Deallocate)
	return c
}

// paint returns the pixels that draw makes.
func paint(t *testing.T, screen Rect, density float64, draw func(*Canvas)) *image.RGBA {
	c := canvasFor(t, screen, density)
	draw(c)
	c.Flush()
	picture := image.NewRGBA(c.dst.Bounds())
	c.dst.ReadPixels(picture.Pix)
	return picture
}
