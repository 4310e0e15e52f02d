// Probe is the game's input and sound with no game, so that a browser test can
// read exactly what a screen would be told. It keeps that in window.probe.
package main

import (
	"log"
	"syscall/js"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/ui"
)

var (
	rename = ui.Bind("rename", ebiten.KeyF2)
	finish = ui.Bind("finish", ebiten.KeyEnter)
	pause  = ui.Bind("pause", ebiten.KeySpace)
	pan    = ui.Bind("pan", ebiten.KeyS)
	save   = ui.Bind("save", ebiten.KeyS).Ctrl()
)

type probe struct {
	devices *ui.Devices
	sound   *sound.Player
	frame   ui.Frame

	name          string
	naming        bool
	notches       float64
	pauses, saves int
}

func (p *probe) Update() error {
	f := &p.frame
	f.Begin(canvas.XYWH(0, 0, 640, 360), 0.02, p.devices.Read(1))
	p.notches += f.Map().Wheel
	if f.Map().Clicked {
		p.sound.Listen(sound.Cab{Horn: true, Near: 1, CarLength: 20}, sound.Cab{})
	}
	if f.Pressed(pause) {
		p.pauses++
	}
	if f.Pressed(save) {
		p.saves++
	}
	p.naming = p.naming && !f.Pressed(finish) || f.Pressed(rename)
	shown := ""
	if p.naming {
		f.Field(canvas.XYWH(100, 100, 400, ui.ButtonHeight), &p.name)
	}
	for _, label := range f.Labels() {
		shown += label.Text
	}
	js.Global().Set("probe", map[string]any{
		"name": p.name, "shown": shown, "naming": p.naming,
		"notches": p.notches, "pauses": p.pauses, "saves": p.saves, "panning": f.Held(pan),
	})
	f.End()
	p.devices.Follow(f, 1)
	return nil
}

func (*probe) Draw(*ebiten.Image)         {}
func (*probe) Layout(int, int) (w, h int) { return 640, 360 }

func main() {
	ebiten.SetTPS(ebiten.SyncWithFPS)
	log.Fatal(ebiten.RunGame(&probe{devices: ui.OpenDevices(), sound: sound.Open(), frame: ui.Frame{Lang: lang.New()}}))
}
