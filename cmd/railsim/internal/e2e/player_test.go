//go:build !js

package e2e

import (
	"encoding/json"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/track"
	"railsim/train"
)

// player works a running game, and reads its screen.
type player struct {
	*computer
	guest  *vmhost.GuestSession
	screen *ebiten.Image

	inputMethod *vmhost.GuestTextInput // the session of the last field that was shown
}

// frames lets n frames pass, without drawing them.
func (p *player) frames(n int) {
	p.t.Helper()
	p.guest.AdvanceTicks(n)
	if !p.guest.WaitTicks() {
		p.t.Fatalf("the game has ended: %v", p.guest.Err())
	}
}

// wait lets the player's time pass.
func (p *player) wait(d time.Duration) { p.frames(int(d / train.Step)) }

// press taps the keys together.
func (p *player) press(keys ...ebiten.Key) {
	p.t.Helper()
	for _, k := range keys {
		p.guest.PressKey(k)
	}
	p.frames(1)
	for _, k := range keys {
		p.guest.ReleaseKey(k)
	}
	p.frames(1)
}

// pressPad taps a button of a gamepad.
func (p *player) pressPad(button ebiten.StandardGamepadButton) {
	for _, down := range []float64{1, 0} {
		p.guest.UpdateGamepads([]vmhost.GamepadState{{
			Name:            "pad",
			StandardButtons: map[ebiten.StandardGamepadButton]vmhost.GamepadStandardButtonState{button: {Pressed: down > 0, Value: down}},
		}})
		p.frames(1)
	}
}

// look takes one frame to see the screen.
func (p *player) look() (s Sight) {
	p.t.Helper()
	p.guest.PressKey(SightKey)
	p.guest.ReleaseKey(SightKey)
	p.frames(1)
	data, err := os.ReadFile(p.path("sight.json"))
	must(p.t, err)
	must(p.t, json.Unmarshal(data, &s))
	return s
}

// String returns all the text on the screen, a label to a line.
func (s Sight) String() string {
	var b strings.Builder
	for _, l := range s.Labels {
		b.WriteString(l.Text + "\n")
	}
	return b.String()
}

// find returns the first match of a regular expression in the screen's text,
// with its groups, or nil. ^ and $ match at the ends of each label.
func (s Sight) find(pattern string) []string {
	return regexp.MustCompile("(?m)" + pattern).FindStringSubmatch(s.String())
}

// see fails the test unless the screen shows the pattern now.
func (p *player) see(pattern string) []string {
	p.t.Helper()
	return p.await(pattern, 0)
}

// await waits for the screen to show the pattern.
func (p *player) await(pattern string, patience time.Duration) []string {
	p.t.Helper()
	const glance = 400 * time.Millisecond
	for ; ; patience -= glance {
		sight := p.look()
		if found := sight.find(pattern); found != nil {
			return found
		}
		if patience <= 0 {
			p.shoot("failed")
			p.t.Fatalf("the screen does not show %q, but:\n%s", pattern, sight)
		}
		p.wait(glance)
	}
}

// point moves the mouse to a place on the screen, given in points.
func (p *player) point(at ui.Pt) {
	at = at.Scale(p.look().Density / ebiten.Monitor().DeviceScaleFactor())
	p.guest.MoveCursor(at.X, at.Y)
	p.frames(1)
}

func (p *player) clickAt(at ui.Pt, button ebiten.MouseButton) {
	p.point(at)
	p.guest.PressMouseButton(button)
	p.frames(1)
	p.guest.ReleaseMouseButton(button)
	p.frames(2)
}

// click clicks the label that reads exactly so, or the last of several.
func (p *player) click(label string) {
	p.t.Helper()
	p.see("^" + regexp.QuoteMeta(label) + "$")
	var at ui.Pt
	for _, l := range p.look().Labels {
		if l.Text == label {
			at = l.Rect.Centre()
		}
	}
	p.clickAt(at, ebiten.MouseButtonLeft)
}

// onMap draws the map, so that things on it can be picked, and returns where a
// place appears. It fails the test if the place is hidden.
func (p *player) onMap(place track.Point) ui.Pt {
	p.t.Helper()
	p.draw()
	sight := p.look()
	at := sight.Camera.ToScreen(place)
	hidden := !sight.Camera.View.Contains(at)
	for _, card := range sight.Cards {
		hidden = hidden || card.Contains(at)
	}
	if hidden {
		p.shoot("failed")
		p.t.Fatalf("%v is at %v, where the map cannot be seen", place, at)
	}
	return at
}

func (p *player) clickMap(place track.Point) {
	p.t.Helper()
	p.clickAt(p.onMap(place), ebiten.MouseButtonLeft)
}

func (p *player) draw() {
	p.t.Helper()
	p.guest.AdvanceFrame()
	if !p.guest.WaitFrame() || !p.guest.CompositeFrame() {
		p.t.Fatalf("the game drew nothing: %v", p.guest.Err())
	}
}

// shoot keeps a picture of the screen, if RAILSIM_SHOTS names a folder.
func (p *player) shoot(name string) {
	dir := os.Getenv("RAILSIM_SHOTS")
	if dir == "" {
		return
	}
	p.draw()
	picture := image.NewRGBA(p.screen.Bounds())
	p.screen.ReadPixels(picture.Pix)
	file, err := os.Create(filepath.Join(dir, name+".png"))
	must(p.t, err)
	defer file.Close()
	must(p.t, png.Encode(file, picture))
}

// proofread fails the test if anything on the screen is cut short, overlaps
// something else, or is a message's id in place of its words.
func (p *player) proofread(name string) {
	p.t.Helper()
	sight := p.look()
	screen := canvas.XYWH(0, 0, float64(p.screen.Bounds().Dx())/sight.Density, float64(p.screen.Bounds().Dy())/sight.Density)
	unworded := regexp.MustCompile(`^[a-z]+(\.[a-z-]+)+$|<no value>|{[a-z]+}`)
	for i, l := range sight.Labels {
		inside := screen.Contains(canvas.XY(l.Rect.X, l.Rect.Y)) && screen.Contains(canvas.XY(l.Rect.Right(), l.Rect.Bottom()))
		if l.Cut || !inside {
			p.t.Errorf("%s: %q is cut short", name, l.Text)
		}
		if unworded.MatchString(l.Text) && filepath.Ext(l.Text) != ".yaml" {
			p.t.Errorf("%s: %q is not worded", name, l.Text)
		}
		for _, other := range sight.Labels[:i] {
			if l.Rect.Inset(0.5).Overlaps(other.Rect) {
				p.t.Errorf("%s: %q overlaps %q", name, l.Text, other.Text)
			}
		}
	}
	for i, card := range sight.Cards {
		for _, other := range sight.Cards[:i] {
			if card.Inset(0.5).Overlaps(other) {
				p.t.Errorf("%s: the card at %v overlaps the one at %v", name, card, other)
			}
		}
	}
	p.shoot(name)
}
