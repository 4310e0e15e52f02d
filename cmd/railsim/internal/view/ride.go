package view

import (
	"math"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
)

// Ride is the view in perspective. Call Follow before each frame is drawn.
type Ride struct {
	Camera  camera.Camera
	Quality perspective.Quality

	scene  perspective.Scene
	world  *sim.World
	shot   camera.Shot
	eye    solid.Camera
	screen canvas.Rect
}

// Follow moves the camera with a train, as that was a fraction back of a step ago.
func (r *Ride) Follow(w *sim.World, t sim.Train, back float64, in camera.Input, screen canvas.Rect) {
	const narrowest = 1.1 // A window narrower than this shows more above and below.
	shot, ok := r.Camera.Follow(w, t, back, in)
	if ok {
		field := 2 * math.Atan(math.Tan(shot.Field/2)*max(narrowest*screen.H/screen.W, 1))
		r.world, r.shot, r.screen, r.eye = w, shot, screen, solid.Camera{Pose: stock.Pose(shot.Eye), FOV: field}
	}
}

// Shot returns where the camera is.
func (r *Ride) Shot() camera.Shot { return r.shot }

// Draw implements View.
func (r *Ride) Draw(c *canvas.Canvas, w *sim.World, o topdown.Options) {
	s, inCab := &r.scene, r.Camera.Kind() == camera.Cab
	s.Trains.Ridden, s.Trains.FromCab = &r.Camera.Train, inCab
	s.Lineside.Ridden, s.Lineside.Enlarge = &r.Camera.Train, inCab || r.Camera.Kind() == camera.Chase
	s.Draw(c, r.eye, w, perspective.Options{Back: o.Back, Lang: o.Lang, Quality: r.Quality})

	for _, signal := range o.Offered {
		r.ringSignal(c, signal, 2)
	}
	if o.Hover.Kind == topdown.OnSignal {
		r.ringSignal(c, o.Hover.Signal, 4)
	}
	if credit := w.Layout().Plan.Credit; credit != "" {
		const margin = 8
		at := canvas.XY(r.screen.Right()-margin, r.screen.Bottom()-margin)
		width := theme.Small.Width(credit) + 2*margin
		c.Rect(canvas.XYWH(r.screen.Right()-width, at.Y-margin, width, 2*margin), 0, theme.Fade(theme.Panel, 0.6))
		c.Text(credit, at, canvas.Right, theme.Small, theme.Text)
	}
}

func (r *Ride) ringSignal(c *canvas.Canvas, signal int, width float64) {
	head, radius, drawn := r.scene.Lineside.Head(signal)
	if at, ok := r.project(head); drawn && ok && !r.hidden(head) {
		edge, _ := r.project(head.Add(r.eye.Up.Scale(radius)))
		c.Ring(at, edge.Sub(at).Len()+6, width, theme.Accent)
	}
}

// Pick implements View. It finds signals, and trains other than that in whose cab the eye is.
func (r *Ride) Pick(at canvas.Pt) topdown.Hit {
	const reach = 6 // points by which the cursor may miss
	from, dir := r.eye.At, r.eye.Ray(at.X-r.screen.X, at.Y-r.screen.Y, r.screen.W, r.screen.H)
	slack := reach * r.eye.FOV / r.screen.H
	seen := func(distance float64) bool {
		return !math.IsInf(distance, 1) && !r.hidden(from.Add(dir.Scale(distance)))
	}
	train, toTrain := r.scene.Trains.Pick(from, dir, slack)
	signal, toSignal := r.scene.Lineside.Pick(from, dir, slack)
	switch {
	case toSignal < toTrain && seen(toSignal):
		return topdown.Hit{Kind: topdown.OnSignal, Signal: signal}
	case seen(toTrain):
		return topdown.Hit{Kind: topdown.OnTrain, Train: train.ID()}
	}
	return topdown.Hit{}
}

// hidden reports whether the ground lies between the eye and a place.
func (r *Ride) hidden(p solid.Vec) bool {
	const samples, rough = 32, 1 // metres by which the ground is drawn otherwise than it is
	relief := r.world.Layout().Relief()
	below := func(v solid.Vec) bool { return v.Z < relief.Ground(track.Point{X: v.X, Y: v.Y})-rough }
	if below(r.eye.At) { // It is in a tunnel.
		return false
	}
	for i := 1.0; i < samples; i++ {
		if below(r.eye.At.Lerp(p, i/samples)) {
			return true
		}
	}
	return false
}

// Project implements View.
func (r *Ride) Project(p ride.Place) (canvas.Pt, bool) { return r.project(stock.Vec(p)) }

func (r *Ride) project(p solid.Vec) (canvas.Pt, bool) {
	x, y, ok := r.eye.Project(p, r.screen.W, r.screen.H)
	return canvas.XY(r.screen.X+x, r.screen.Y+y), ok
}
