// Package canvastest lets a test draw, and read the pixels.
package canvastest

import (
	"flag"
	"image"
	"os"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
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

// Main is the TestMain of a package whose tests draw.
func Main(m *testing.M) {
	flag.Set("rapid.seed", "1")
	f := &oneFrame{tests: m}
	ebiten.SetWindowVisible(false)
	noDisplay = ebiten.RunGame(f)
	if !f.ran {
		f.status = m.Run()
	}
	os.Exit(f.status)
}

// Paint returns the pixels that draw makes, or skips the test if there is no display.
func Paint(t *testing.T, screen canvas.Rect, density float64, draw func(*canvas.Canvas)) *image.RGBA {
	if noDisplay != nil {
		t.Skipf("this test needs a display; try xvfb-run: %v", noDisplay)
	}
	dst := ebiten.NewImage(int(screen.W*density), int(screen.H*density))
	defer dst.Deallocate()
	c := new(canvas.Canvas)
	c.Begin(dst, density)
	draw(c)
	c.Flush()
	picture := image.NewRGBA(dst.Bounds())
	dst.ReadPixels(picture.Pix)
	return picture
}
