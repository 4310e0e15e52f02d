package main

import (
	"cmp"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/view/perspective"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// rides measures the view in perspective.
type rides struct {
	Maps    []string `arg:"" optional:""`
	Places  int      `default:"3" help:"Places to measure at, along the longest track."`
	Quality []int8   `default:"0,-1" help:"From -2 to 1."`
	Hour    float64  `default:"10" help:"The time of day."`
	View    string   `help:"Only this camera: cab, chase or orbit."`
}

var cameras = [...]struct {
	name string
	view
}{
	{"cab", cabView},
	{"chase", view{ahead: -40, left: 8, up: 14, turn: -6, down: 10, fov: 50}},
	{"orbit", view{ahead: -200, left: 150, up: 130, turn: -37, down: 24, fov: 50}},
}

func (r *rides) run(show func(painter)) error {
	if r.Maps == nil {
		r.Maps = append(maps.Railways(), "rings")
	}
	fmt.Printf("%-14s %-6s %7s %6s %9s %6s %6s %8s %7s %8s\n", "map", "camera", "quality", "at", "empty", "ratio", "busy", "ours", "bytes", "slowest")
	for _, name := range r.Maps {
		layout, err := load(name)
		if err != nil {
			return err
		}
		if len(layout.Net.Tracks) == 0 {
			continue
		}
		world := sim.New(layout)
		world.Run(20 * time.Second)
		layout.Relief()
		longest := slices.MaxFunc(layout.Net.Tracks, func(a, b *track.Track) int { return cmp.Compare(a.Length, b.Length) })
		var scene perspective.Scene
		for i := range r.Places * len(cameras) * len(r.Quality) {
			quality, camera := r.Quality[i/r.Places/len(cameras)], cameras[i%len(cameras)]
			if r.View != "" && r.View != camera.name {
				continue
			}
			camera.at = track.Position{
				Track: track.ID(slices.Index(layout.Net.Tracks, longest)), Facing: track.Forward,
				At: longest.Length * track.Dist(10*(i/len(cameras)%r.Places)+1) / track.Dist(10*r.Places),
			}
			options := perspective.Options{Lang: "en", Quality: perspective.Quality(quality), Shift: plan.Clock(r.Hour*3600) - layout.Start}
			t, bytes, slowest := measureRide(show, &scene, world, camera.view, options)
			fmt.Printf("%-14.14s %-6s %7d %6.0f %6.1f ms %6.2f %6.2f %5.2f ms %7d %5.1f ms\n",
				filepath.Base(name), camera.name, quality, camera.at.At.Metres(), t.empty, t.frame/t.empty, t.busy, t.ours, bytes, slowest)
		}
	}
	return nil
}

// measureRide jumps to a view, and rides on from it at 90 km/h. It also returns
// the bytes that a frame typically allocates, and our slowest frame: since the
// jump, or in a last dash at the highest speed of play.
func measureRide(show func(painter), scene *perspective.Scene, w *sim.World, v view, o perspective.Options) (t timing, bytes uint64, slowest float64) {
	draw := func(c *canvas.Canvas) {
		start := threadTime()
		scene.Draw(c, v.camera(w), w, o)
		slowest = max(slowest, threadTime()-start)
	}
	step := func() {
		w.Step()
		v.at, _ = w.Layout().Net.Advance(v.at, track.Metre/2)
	}
	// The ride starts once all is made, for a frame then does what it steadily does.
	for show(draw); !scene.Settled() || !scene.Idle(); {
		show(draw)
	}
	t = measure(show, step, draw)
	allocated := make([]uint64, 5)
	for i := range allocated {
		show(func(c *canvas.Canvas) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			draw(c)
			runtime.ReadMemStats(&after)
			allocated[i] = after.TotalAlloc - before.TotalAlloc
		})
	}
	// At 1,024 times 90 km/h, a frame of a 60th of a second covers 427 m.
	for range 12 {
		v.at, _ = w.Layout().Net.Advance(v.at, 427*track.Metre)
		show(draw)
	}
	return t, slices.Min(allocated), slowest
}
