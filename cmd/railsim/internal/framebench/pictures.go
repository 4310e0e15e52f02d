package main

import (
	"fmt"
	"image"
	"image/png"
	"os"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/view/perspective"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// pictures writes views in perspective to PNG files.
type pictures struct {
	Map     string        `arg:"" help:"A bundled map or a file."`
	Views   []string      `arg:"" help:"Each is a track or a train's head, and a camera there: TRACK@METRES or train:ID, then any of ,back ,ahead=0 ,left=0 ,up=2.8 ,turn=0 ,down=2 ,fov=50 (metres and degrees)."`
	Out     string        `short:"o" default:"view" help:"The start of each file's name."`
	Clock   []float64     `help:"Hours at which the map starts, with a picture for each. The default is its own."`
	Run     time.Duration `help:"How long the world runs first."`
	Frames  int           `default:"1" help:"Consecutive frames of each view, a step apart."`
	Advance float64       `default:"0.5" help:"Metres that a camera on a track moves between frames."`
	Quality int8          `help:"From -2 to 1."`
	Lang    string        `default:"en" help:"The language of signs."`
}

func (p *pictures) run(show func(painter)) error {
	layout, err := load(p.Map)
	if err != nil {
		return err
	}
	if p.Clock == nil {
		p.Clock = []float64{float64(layout.Start) / 3600}
	}
	var scene perspective.Scene
	dst, count := ebiten.NewImage(width, height), 0
	for _, hour := range p.Clock {
		world := sim.New(layout)
		world.Run(p.Run)
		options := perspective.Options{Lang: p.Lang, Quality: perspective.Quality(p.Quality), Shift: plan.Clock(hour*3600) - layout.Start}
		for _, text := range p.Views {
			v, err := parseView(text, world)
			if err != nil {
				return err
			}
			for frame := range p.Frames {
				picture := image.NewRGBA(dst.Bounds())
				show(func(c *canvas.Canvas) {
					c.Begin(dst, 1)
					v.board(&scene, world)
					scene.Draw(c, v.camera(world), world, options)
					for again := frame == 0; again; again = !scene.Settled() {
						scene.Draw(c, v.camera(world), world, options)
					}
					dst.ReadPixels(picture.Pix)
				})
				if err := writePNG(fmt.Sprintf("%s-%03d.png", p.Out, count), picture); err != nil {
					return err
				}
				count++
				world.Step()
				v.at, _ = layout.Net.Advance(v.at, track.DistOf(p.Advance))
			}
		}
	}
	return nil
}

// above writes views from above to PNG files.
type above struct {
	Map   string   `arg:"" help:"A bundled map or a file."`
	Views []string `arg:"" help:"Each is X,Y,ZOOM, in metres and points to the metre; or all, for the whole map."`
	Out   string   `short:"o" default:"above" help:"The start of each file's name."`
}

func (a *above) run(show func(painter)) error {
	layout, err := load(a.Map)
	if err != nil {
		return err
	}
	var scene topdown.Scene
	dst, world := ebiten.NewImage(width, height), sim.New(layout)
	for i, text := range a.Views {
		cam := topdown.Overview(layout, canvas.XYWH(0, 0, width, height))
		if _, err := fmt.Sscanf(text, "%g,%g,%g", &cam.Centre.X, &cam.Centre.Y, &cam.Zoom); err != nil && text != "all" {
			return fmt.Errorf("%s: want X,Y,ZOOM or all", text)
		}
		picture := image.NewRGBA(dst.Bounds())
		show(func(c *canvas.Canvas) {
			c.Begin(dst, 1)
			scene.Draw(c, cam, world, topdown.Options{Lang: "en"})
			c.Flush()
			dst.ReadPixels(picture.Pix)
		})
		if err := writePNG(fmt.Sprintf("%s-%03d.png", a.Out, i), picture); err != nil {
			return err
		}
	}
	return nil
}

func writePNG(name string, picture image.Image) error {
	file, err := os.Create(name)
	if err != nil {
		return err
	}
	defer file.Close()
	return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(file, picture)
}
