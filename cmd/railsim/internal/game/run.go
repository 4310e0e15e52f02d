// Package game is the window: it opens maps, saves and replays, and moves
// between the title screen and play.
//
// A screen turns input into commands and shows state. The play screen is a
// stage, which holds the world and the camera; the hud, which is always there;
// a coach, who speaks for the scenario; and one role's panel.
package game

import (
	"fmt"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// Options say how to start.
type Options struct {
	// Map is a bundled map's name, or the path of a map, a save or a replay.
	// Without one, the game starts at the title screen.
	Map string
	// View is "map", "cab", "chase" or "panel", and Train is the id of the train to
	// follow in it. Either may be empty.
	View, Train string
	// From is the time of day at which to join, or nil.
	From *plan.Clock
}

// Run plays until the window is closed.
func Run(o Options) error {
	files, err := store.Open()
	if err != nil {
		return err
	}
	w := &window{shell: newShell(files), devices: ui.OpenDevices()}
	if o.Map == "" {
		err = w.shell.toTitle()
		w.shell.library.followLink(linkedScenario())
	} else {
		err = w.shell.open(o)
	}
	if err != nil {
		return err
	}

	offerSight(w)
	ebiten.SetWindowTitle("railsim")
	ebiten.SetWindowSize(ui.WindowWidth, ui.WindowHeight)
	ebiten.SetWindowSizeLimits(ui.WindowWidth/2, ui.WindowHeight/2, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowClosingHandled(true)
	ebiten.SetScreenClearedEveryFrame(false) // The map covers it.
	ebiten.SetTPS(ebiten.SyncWithFPS)        // The stage keeps the world's own pace.
	err = ebiten.RunGame(w)
	if err != nil && !w.opened {
		return noWindow(err)
	}
	return err
}

// noWindow explains, in one line, why there is no window and what to do.
func noWindow(cause error) error {
	needs := "a display"
	if runtime.GOOS == "linux" {
		needs += " (DISPLAY), libx11-6 and libgl1"
	}
	return fmt.Errorf("cannot open a window: playing needs %s, but \"railsim run MAP\" does not (%s)", needs, firstLine(cause))
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return line
}

// window is the ebiten.Game.
type window struct {
	shell   *shell
	clock   clock
	devices *ui.Devices
	frame   ui.Frame
	canvas  canvas.Canvas
	size    ui.Rect
	density float64
	opened  bool
}

func (w *window) Layout(int, int) (int, int) { panic("Ebiten calls LayoutF instead") }

func (w *window) LayoutF(width, height float64) (float64, float64) {
	device := ebiten.Monitor().DeviceScaleFactor()
	width, height = max(width*device, 1), max(height*device, 1)
	w.density = ui.Density(width, height, device, float64(w.shell.settings.TextSize)/100)
	w.size = canvas.XYWH(0, 0, width/w.density, height/w.density)
	return width, height
}

func (w *window) Update() error {
	if !w.opened { // Without a window there is no call for a sound device, or its complaints.
		w.opened, w.shell.sound = true, sound.Open()
		w.shell.apply()
	}
	f := &w.frame
	f.Lang = w.shell.lang
	f.Begin(w.size, w.clock.tick(), w.devices.Read(w.density))
	if dropped := ebiten.DroppedFiles(); dropped != nil {
		w.shell.openDropped(dropped)
	}
	if ebiten.IsWindowBeingClosed() {
		w.shell.quit()
	}
	w.shell.update(f, w.clock.spent)
	f.End()
	w.devices.Follow(f, w.density)

	if f.Hot() {
		ebiten.SetCursorShape(ebiten.CursorShapePointer)
	} else {
		ebiten.SetCursorShape(ebiten.CursorShapeDefault)
	}
	if w.shell.finished {
		return ebiten.Termination
	}
	return w.report()
}

func (w *window) Draw(screen *ebiten.Image) {
	w.canvas.Begin(screen, w.density)
	w.shell.screen.draw(&w.canvas)
	w.frame.Draw(&w.canvas)
	w.canvas.Flush()
}
