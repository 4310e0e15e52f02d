// Framebench measures what it costs to draw maps, in a real 1280×720 window.
//
//	xvfb-run -s '-screen 0 1280x720x24' go run ./cmd/railsim/internal/framebench [ride] [MAP...]
//
// It prints the time of a frame as a multiple of an empty one, and the part of it
// spent in our own drawing code: from above at each zoom, or with "ride" in
// perspective from three cameras. The world runs and the camera moves all the
// while. With no maps it draws every bundled one and "rings", which is 1,000
// rings of 20 km with 10,000 trains.
//
// "framebench pictures MAP VIEW..." writes stills or runs of frames to PNG files,
// and "framebench above MAP X,Y,ZOOM..." writes stills from above.
package main

import (
	"fmt"
	"log"
	"runtime"
	"time"

	"github.com/alecthomas/kong"
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
)

const width, height = 1280, 720

// A painter draws one frame.
type painter func(*canvas.Canvas)

// A window shows each painter that it is sent for one frame.
type window struct {
	painters chan painter
	painted  chan struct{}
	paint    painter
	canvas   canvas.Canvas
}

// show returns once p has painted.
func (w *window) show(p painter) {
	w.painters <- p
	<-w.painted
}

func (w *window) Layout(int, int) (int, int) { return width, height }

func (w *window) Update() error {
	if w.paint == nil {
		w.paint = <-w.painters
		if w.paint == nil {
			return ebiten.Termination
		}
	}
	return nil
}

func (w *window) Draw(screen *ebiten.Image) {
	runtime.LockOSThread() // for threadTime
	defer runtime.UnlockOSThread()
	w.canvas.Begin(screen, 1)
	w.paint(&w.canvas)
	w.paint = nil
	w.painted <- struct{}{}
}

func main() {
	log.SetFlags(0)
	var args struct {
		Topdown  zooms    `cmd:"" default:"withargs" help:"Measure the view from above."`
		Ride     rides    `cmd:"" help:"Measure the view in perspective."`
		Above    above    `cmd:"" help:"Write views from above to PNG files."`
		Pictures pictures `cmd:"" help:"Write views in perspective to PNG files."`
	}
	command := kong.Parse(&args).Selected().Target.Addr().Interface().(interface{ run(func(painter)) error })
	w := &window{painters: make(chan painter), painted: make(chan struct{})}
	go func() {
		defer close(w.painters)
		if err := command.run(w.show); err != nil {
			log.Fatal(err)
		}
	}()
	ebiten.SetWindowSize(width, height)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetVsyncEnabled(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	if err := ebiten.RunGame(w); err != nil {
		log.Fatal(err)
	}
}

func load(name string) (*plan.Layout, error) {
	if name == "rings" {
		return rings(1000)
	}
	return maps.Load(name)
}

// zooms measures the view from above.
type zooms struct {
	Maps []string `arg:"" optional:""`
}

func (z *zooms) run(show func(painter)) error {
	if z.Maps == nil {
		z.Maps = append(maps.Railways(), "rings")
	}
	fmt.Printf("%-24s %10s %9s %9s %7s %6s %8s\n", "map", "points/m", "empty", "frame", "ratio", "busy", "ours")
	for _, name := range z.Maps {
		measureMap(name, show)
	}
	return nil
}

// measureMap zooms in from twice the whole map, on a train.
func measureMap(name string, show func(painter)) {
	layout, err := load(name)
	if err != nil {
		log.Fatal(err)
	}
	world := sim.New(layout)
	world.Run(20 * time.Second)
	whole := topdown.Overview(layout, canvas.XYWH(0, 0, width, height))
	var scene topdown.Scene
	for zoom := whole.Zoom / 2; zoom <= topdown.MaxZoom; zoom *= 2 {
		cam := whole
		cam.Zoom = zoom
		if trains := world.Trains(); len(trains) > 0 && zoom > 2*whole.Zoom && trains[len(trains)/2].OnMap() {
			cam.Centre = layout.Net.Pose(trains[len(trains)/2].Head()).Point
		}
		t := measure(show, world.Step, func(c *canvas.Canvas) {
			cam.Pan(canvas.XY(3, 1))
			scene.Draw(c, cam, world, topdown.Options{Lang: "en"})
			scene.DrawMinimap(c, canvas.XYWH(1044, 560, 220, 144), cam, world)
			c.Flush()
		})
		fmt.Printf("%-24s %10.4f %6.1f ms %6.1f ms %7.2f %6.2f %5.2f ms\n", name, zoom, t.empty, t.frame, t.frame/t.empty, t.busy, t.ours)
	}
}
