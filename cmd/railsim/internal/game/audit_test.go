package game

import (
	"fmt"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/canvas/canvastest"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/ui"
)

// shots is a folder in which to keep a picture of each screen that is audited.
// That needs a display.
var shots = os.Getenv("RAILSIM_SHOTS")

func TestMain(m *testing.M) {
	if shots != "" {
		canvastest.Main(m)
	}
	m.Run()
}

// A device is a screen's size in points, and whether it is worked by touch.
type device struct {
	width, height float64
	touch         bool
}

var (
	desktop = device{ui.WindowWidth, ui.WindowHeight, false}
	phone   = device{390, 844, true}
	tablet  = device{1024, 768, true}

	// The last three are the smallest of each shape, to which enlarged text can bring a screen.
	devices = []device{desktop, phone, {844, 390, true}, tablet, {320, 568, true}, {640, 320, true}, {1000, 600, false}}

	touchScreens = slices.DeleteFunc(slices.Clone(devices), func(d device) bool { return !d.touch })
)

// use changes to another device. Time stands still meanwhile.
func (s *sitting) use(d device) {
	s.device = d
	away := ui.Input{Handheld: true}
	for i := range 3 {
		if !d.touch {
			away = ui.Input{Pointer: canvas.XY(-9*float64(i+1), -9)}
		}
		s.step(0, away)
	}
}

// audit fails the test for each fault in the layout of what is now shown, on
// every device and in both languages.
func (s *sitting) audit(name string) { s.Helper(); s.auditOn(name, devices...) }

func (s *sitting) auditOn(name string, on ...device) {
	s.Helper()
	was, language := s.device, s.settings.Language
	for _, code := range []string{lang.English, lang.Japanese} {
		s.settings.Language = code
		s.apply()
		for _, d := range on {
			s.use(d)
			name := fmt.Sprintf("%s-%s-%vx%v", name, code, d.width, d.height)
			if faults := s.frame.Faults(); faults != nil {
				s.Errorf("%s:\n%s", name, strings.Join(faults, "\n"))
			}
			s.shoot(name)
		}
	}
	s.settings.Language = language
	s.apply()
	s.use(was)
}

func (s *sitting) shoot(name string) {
	if shots == "" || !regexp.MustCompile(os.Getenv("RAILSIM_SHOTS_OF")).MatchString(name) {
		return
	}
	picture := canvastest.Paint(s.TB.(*testing.T), s.frame.Screen, 1, func(c *canvas.Canvas) {
		s.screen.draw(c)
		s.frame.Draw(c)
	})
	file, err := os.Create(filepath.Join(shots, name+".png"))
	s.must(err)
	defer file.Close()
	s.must(png.Encode(file, picture))
}

// stroke takes a finger through some places, a frame at each, and lifts it.
func (s *sitting) stroke(places ...ui.Pt) {
	for _, at := range places {
		s.tick(ui.Input{Fingers: []ui.Finger{{At: at}}})
	}
	s.frames(2)
}

// find returns the place of the last label that reads exactly so, or else that
// begins so. A button with only an icon goes by its tip.
func (s *sitting) find(text string) ui.Pt {
	s.Helper()
	labels := slices.Concat(s.frame.Icons(), s.frame.Labels())
	for _, matches := range []func(label, text string) bool{func(a, b string) bool { return a == b }, strings.HasPrefix} {
		for _, l := range slices.Backward(labels) {
			if matches(l.Text, text) {
				return l.Rect.Centre()
			}
		}
	}
	s.Fatalf("there is no %q, but: %s", text, s.text())
	return ui.Pt{}
}

func (s *sitting) tap(text string) { s.Helper(); s.stroke(s.find(text)) }
