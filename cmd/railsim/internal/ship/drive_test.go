//go:build browser

package main

import (
	"bytes"
	"image"
	"os"
	"path/filepath"
	"testing"

	"railsim/maps"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// A browser's screen cannot be read, but the advice is outlined in the colour of
// the notch that it names: blue for power, and amber for the brake.
func TestInABrowserTheAdviceFollowsTheSpeedAndNotThePlace(t *testing.T) {
	page := serveGame(t)
	b := startBrowser(t)
	awaitOutline := func(colour string) {
		t.Helper()
		b.await("the advice's outline to be "+colour, func() bool { return adviceOutline(b.picture("advice-"+colour)) == colour })
	}
	for _, c := range []struct {
		speed  track.KMH
		colour string
	}{{27, "blue"}, {65, "amber"}} {
		b.visit(page)
		b.awaitGame()
		b.drop(saveBeforeMinato(t, c.speed))
		awaitOutline(c.colour)
	}
	b.press("KeyG")
	awaitOutline("missing")
}

// saveBeforeMinato returns the path of a game of the first scenario, in which
// the train coasts at about a speed, 243 m from its mark.
func saveBeforeMinato(t *testing.T, speed track.KMH) string {
	layout, err := maps.Load("first-stop")
	must(t, err)
	w := sim.New(layout)
	local, _ := w.Train("local")
	for due, _ := local.NextStop(); !due.Known || due.Distance > 243*track.Metre; due, _ = local.NextStop() {
		w.Step()
		notch := train.Coast
		if local.Speed() < speed && due.Distance > 270*track.Metre {
			notch = train.FullPower
		}
		if notch != local.Controls().Notch {
			must(t, w.Do(sim.Drive{Train: "local", Controls: train.Controls{Notch: notch}}))
		}
	}
	var save bytes.Buffer
	must(t, w.Save(&save))
	path := filepath.Join(t.TempDir(), "approach.save")
	must(t, os.WriteFile(path, save.Bytes(), 0o644))
	return path
}

// adviceOutline looks for a coloured line across the middle of the top of the screen.
func adviceOutline(screen image.Image) string {
	const reach = width / 8
	for y := range height / 6 {
		blue, amber := 0, 0
		for x := width/2 - reach; x < width/2+reach; x++ {
			r, _, b, _ := screen.At(x, y).RGBA()
			if bluer := int(b>>8) - int(r>>8); bluer > 80 {
				blue++
			} else if bluer < -110 {
				amber++
			}
		}
		switch 2 * reach {
		case blue:
			return "blue"
		case amber:
			return "amber"
		}
	}
	return "missing"
}
