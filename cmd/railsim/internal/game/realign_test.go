package game

import (
	"math"
	"reflect"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
)

// curve returns one curve of the first track, as it is built, and its middle on the screen.
func (s *sitting) curve(i int) (realign.Curve, ui.Pt) {
	st := s.playing().stage
	c := realign.Lines(st.World.Layout(), 0)[0].Curves[i]
	return c, st.Camera.ToScreen(st.World.Layout().Net.Tracks[0].Chain.Point(c.From + c.Laid.Length/2))
}

// hold takes a finger from one place to another, and leaves it down.
func (s *sitting) hold(from, by ui.Pt) {
	for _, share := range []float64{0, 0.5, 1} {
		s.tick(ui.Input{Fingers: []ui.Finger{{At: from.Add(by.Scale(share))}}})
	}
}

func (s *sitting) drag(from, by ui.Pt) { s.hold(from, by); s.frames(3) }

func (s *sitting) playByTouch(name string) *play {
	s.use(tablet)
	p := s.play(name)
	s.frames(60)
	return p
}

func TestAFingerRealignsACurveAndTheTempleStopsIt(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.playByTouch("temple-point")
	origin := p.stage.World.Layout().Plan
	_, middle := s.curve(3)
	s.stroke(middle)
	s.sees("48 km/h") // √((105 + 60)·120 / 8.4)

	s.hold(s.find("Radius"), canvas.XY(120, 0))
	s.sees("Kannon Temple may not be built on")
	s.shoot("realign-stopped")
	if p.stage.World.Layout().Plan != origin {
		t.Error("the line was changed before the finger was lifted")
	}
	s.frames(3)
	widest, _ := s.curve(3)
	if _, apart := p.stage.World.Layout().Net.Nearest(track.Point{X: 2450, Y: 235}); widest.Radius <= 120 || apart > 8 {
		t.Errorf("the drag stopped at a radius of %v, %.1f m from the temple", widest.Radius, apart)
	}
	s.audit("realign-picked")

	// The corner can be taken right over the temple.
	cam := p.stage.Camera
	s.drag(cam.ToScreen(widest.Corner), canvas.XY(0, -1000*cam.Zoom))
	if moved, _ := s.curve(3); math.Abs(moved.Corner.Y-widest.Corner.Y-1000) > 1 || moved.Turn == widest.Turn {
		t.Errorf("the corner has gone from %v to %v, and turns %s", widest.Corner, moved.Corner, moved.Turn)
	}
	s.tap("Open the line")
	s.sees("does not meet every goal")

	s.tap("Race")
	for range 14 {
		s.step(1, ui.Input{Handheld: true})
	}
	s.sees("Ahead by")
	s.audit("realign-race")
	s.tap("Back")
	s.tap("Undo")
	s.tap("Undo")
	if f, _ := p.stage.World.Finance(); !reflect.DeepEqual(p.stage.World.Layout().Plan, origin) || f.Built != 0 {
		t.Errorf("undoing leaves another map, or %d spent", f.Built)
	}
}

func TestTheCardsOfAComfortPuzzleSetCantAndTransitions(t *testing.T) {
	s := sit(t, t.TempDir())
	s.playByTouch("tea-train")
	_, middle := s.curve(3)
	s.stroke(middle)
	s.sees("held by short transitions")
	s.tap("More") // the last row's
	s.drag(s.find("Transitions"), canvas.XY(40, 0))
	if c, _ := s.curve(3); c.Laid.Cant != 5 || c.Laid.Transitions[0] < 20 || c.Radius != 300 {
		t.Errorf("the curve is %+v", c)
	}
	s.tap("Auto")
	if c, _ := s.curve(3); !c.AutoCant() {
		t.Error("its cant is still fixed")
	}
	s.audit("realign-comfort")
}

func TestAnyMapsCurvesCanBeRealignedWhileItsTrainsRun(t *testing.T) {
	s := sit(t, t.TempDir())
	s.play("coast")
	s.click("Build")
	s.press(ebiten.KeyB)
	s.use(tablet)
	s.frames(60)
	s.audit("realign-free")
	before, middle := s.curve(2)
	s.stroke(middle)
	s.drag(s.find("Radius"), canvas.XY(20, 0))
	if after, _ := s.curve(2); after.Radius <= before.Radius {
		t.Errorf("the radius has gone from %v to %v: %s", before.Radius, after.Radius, s.text())
	}
	s.sees("Time saved")
	s.audit("realign-free-picked")
}

// BenchmarkRealigning times one frame of a drag, without its drawing.
func BenchmarkRealigning(b *testing.B) {
	for _, name := range []string{"temple-point", "old-capital"} {
		b.Run(name, func(b *testing.B) {
			s := sit(b, b.TempDir())
			s.playByTouch(name)
			_, middle := s.curve(1)
			s.stroke(middle)
			slider := s.find("Radius")
			s.hold(slider, canvas.XY(30, 0))
			for i := 0; b.Loop(); i++ {
				s.tick(ui.Input{Fingers: []ui.Finger{{At: slider.Add(canvas.XY(float64(20+i%10), 0))}}})
			}
		})
	}
}
