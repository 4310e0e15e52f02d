package game

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

func (s *sitting) tapMap(p track.Point) { s.stroke(s.screen.camera().ToScreen(p)) }

// slide takes a finger from a place by some way, in ten frames.
func (s *sitting) slide(from, way ui.Pt) {
	var places []ui.Pt
	for i := range 11 {
		places = append(places, from.Add(way.Scale(float64(i)/10)))
	}
	s.stroke(places...)
}

func TestAFingerBuildsNothingUntilItConfirmsOnEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	s.use(tablet)
	w := s.play("first-line").stage.World
	built := func() *plan.Plan { return w.Layout().Plan }
	var towns []track.Point
	for _, town := range built().Towns {
		towns = append(towns, track.Point{X: float64(town.At[0]), Y: float64(town.At[1])})
	}

	s.tap("Track")
	s.audit("build-track")
	s.frames(100) // while the camera settles
	s.tapMap(towns[0])
	s.tapMap(towns[1])
	s.tapMap(towns[1])
	s.sees("100 km/h")
	s.auditOn("build-offer", touchScreens...)
	s.frames(100)
	if len(built().Tracks) > 0 {
		t.Fatal("taps on the map have built track")
	}

	// A drag from the ring's rim moves it as far as the finger goes, and leaves the map still.
	cam, way := s.screen.camera(), ui.Pt{X: -20}
	s.slide(cam.ToScreen(towns[1]).Add(ui.Pt{Y: 25}), way)
	s.tap("Build")
	want := cam.ToWorld(cam.ToScreen(towns[1]).Add(way)).Dist(towns[0])
	if net := w.Layout().Net; len(net.Tracks) != 1 || math.Abs(net.Tracks[0].Length.Metres()-want) > 10 {
		t.Fatalf("there are %d tracks, and not one of %.0f m", len(net.Tracks), want)
	}

	s.tap("Station")
	for _, town := range towns[:2] {
		s.tapMap(town)
		s.tap("Build")
	}
	s.tap("Service")
	for _, town := range towns[:2] {
		s.tapMap(town)
	}
	s.audit("build-service")
	s.tap("Start  ¥")
	for i := 0; len(built().Trains) == 0; i++ {
		if s.frames(1); i > 2000 {
			t.Fatalf("no service has been bought: %s", s.text())
		}
	}
	s.runFor(time.Second)
	s.audit("build-services")

	s.tap("Remove")
	s.tapMap(towns[0].Lerp(towns[1], 0.5))
	s.sees("is using this track")
	s.auditOn("build-remove", touchScreens...)

	s.tap("Ride")
	s.audit("build-ride")
}

func TestTheBuildersDrawersFitEveryDevice(t *testing.T) {
	s := sit(t, t.TempDir())
	s.use(phone)
	w := s.play("first-line").stage.World
	s.tap("Tools")
	s.audit("drawer-tools")
	s.tap("Track")
	s.frames(100)
	for _, town := range w.Layout().Plan.Towns[:2] {
		s.tapMap(track.Point{X: float64(town.At[0]), Y: float64(town.At[1])})
	}
	s.tap("Options and profile")
	s.auditOn("drawer-options", touchScreens...)
	s.tap("¥900,000")
	s.auditOn("drawer-accounts", touchScreens...)
	s.tap("Options and profile")
	s.tap("Options and profile")
	s.tap("Build")
	s.tap("Track")
	s.tap("Ride")
	s.sees("Inspection run")
	s.audit("inspection")
}

func TestAThumbSlidesTheHandleFromWhereItIsButNeverToEmergency(t *testing.T) {
	for _, d := range touchScreens {
		s := sit(t, t.TempDir())
		s.use(d)
		driven, _ := s.play("first-stop").stage.Train()
		expect := func(what string, want train.Notch) {
			t.Helper()
			if got := driven.Controls().Notch; got != want {
				t.Errorf("on %v, %s leaves the handle at %d, want %d", d, what, got, want)
			}
		}
		s.tap("N")
		expect("a tap on N", train.Coast)
		s.stroke(slices.Repeat([]ui.Pt{s.find("B6")}, 40)...)
		expect("a thumb that rests", train.Coast)
		s.slide(s.find("B6"), ui.Pt{Y: -2 * max(s.find("B6").Y-s.find("B5").Y, 20)})
		expect("a slide of two notches", 2)
		s.tap("Brake")
		expect("a tap on its end", 1)
		s.slide(s.find("P5"), ui.Pt{Y: 400})
		expect("a slide off its end", train.FullBrake)
		s.tap("Emergency")
		expect("the button", train.Emergency)
	}
}

func TestTurningTheDeviceKeepsTheGameAndAHalfSetRoute(t *testing.T) {
	s := sit(t, t.TempDir())
	s.use(phone)
	p := s.play("rush-hour")
	w := p.stage.World
	for i := 0; !strings.Contains(s.text(), "Needs route") && i < 60; i++ {
		s.runFor(5 * time.Second)
	}
	s.tap("Next")
	before := w.Hash()
	s.use(device{phone.height, phone.width, true})
	if s.playing() != p || w.Hash() != before {
		t.Fatal("the game has changed")
	}
	s.tap("Set route")
	if len(w.Routes(nil)) == 0 {
		t.Errorf("the route that was shown has not been set: %s", s.text())
	}
}
