package stage

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
	"railsim/train"
)

var (
	panUp    = ui.Bind("key.pan-up", ebiten.KeyArrowUp, ebiten.KeyW)
	panDown  = ui.Bind("key.pan-down", ebiten.KeyArrowDown, ebiten.KeyS)
	panLeft  = ui.Bind("key.pan-left", ebiten.KeyArrowLeft, ebiten.KeyA)
	panRight = ui.Bind("key.pan-right", ebiten.KeyArrowRight, ebiten.KeyD)
	zoomIn   = ui.Bind("key.zoom-in", ebiten.KeyEqual, ebiten.KeyNumpadAdd)
	zoomOut  = ui.Bind("key.zoom-out", ebiten.KeyMinus, ebiten.KeyNumpadSubtract)
)

// CameraKeys are the bindings that move the camera.
var CameraKeys = []ui.Binding{panUp, panDown, panLeft, panRight, zoomIn, zoomOut}

// A target is what a camera that follows a train should show.
type target struct {
	subject track.Point // the train, to which the camera is fixed
	at      ui.Pt       // where on the screen it belongs
	run     float64     // the most metres that it can have run in this frame
	zoom    float64     // 0 leaves that to the player
}

// steering moves a camera smoothly, as the player steers it or on its own.
type steering struct {
	placed  bool            // the camera has been seen, so it must no longer jump
	zooming float64         // the logarithm of the zoom still to come
	pinched float64         // and of the zoom to make at once
	pivot   ui.Pt           // what that is centred on
	goal    *topdown.Camera // the view being glided to
	wanted  framing         // the next goal, once the cards are laid out

	following bool
	followed  string
	subject   *track.Point // where that train was in the last frame
	zoomBias  float64      // the logarithm of how far the player has zoomed in from a target
	cars      []train.Car  // scratch
}

// axis returns -1 while one binding is held, and 1 while the other is.
func axis(f *ui.Frame, less, more ui.Binding) (v float64) {
	if f.Held(less) {
		v--
	}
	if f.Held(more) {
		v++
	}
	return v
}

// readInput moves the camera as the player asks, and reports whether it was panned.
func (st *steering) readInput(f *ui.Frame, cam *topdown.Camera, keys bool) (panned bool) {
	const panRate, zoomRate, perNotch = 800, 2.2, 0.3
	mouse := f.Map()
	push, lever := f.Sticks()
	if keys {
		push = push.Add(canvas.XY(axis(f, panLeft, panRight), axis(f, panUp, panDown)))
	}
	if st.following && mouse.Pinching { // Two fingers zoom on a train without leaving it.
		mouse.Drag = ui.Pt{}
	}
	pan := mouse.Drag.Sub(push.Scale(panRate * f.Dt))
	cam.Pan(pan)

	zoom := (axis(f, zoomOut, zoomIn) - lever.Y) * zoomRate * f.Dt
	if zoom != 0 {
		st.pivot = cam.View.Centre()
	}
	if mouse.Wheel != 0 {
		st.pivot, zoom = mouse.At, mouse.Wheel*perNotch
	}
	if mouse.Pinch != 0 { // The map stays under the fingers, so this is not eased.
		st.pivot, st.zooming = mouse.At, 0
		st.pinched = mouse.Pinch
	}
	st.zooming += zoom
	panned = pan != (ui.Pt{})
	if panned || zoom != 0 || mouse.Pinch != 0 {
		st.goal = nil
	}
	return panned
}

// zoomSeconds is how long a notch of the wheel takes to act.
const zoomSeconds = 0.18

// drift carries on with a zoom or a glide.
func (st *steering) drift(f *ui.Frame, cam *topdown.Camera) {
	part := st.zooming * f.Share(zoomSeconds)
	st.zooming -= part
	part, st.pinched = part+st.pinched, 0
	if math.Abs(part) > 1e-6 {
		cam.ZoomAt(st.pivot, math.Exp(part))
	}
	if st.goal != nil {
		st.goal.View = cam.View
		cam.Glide(*st.goal, f.Share(0.4))
	}
}

// follow carries the camera along with a target's subject, and eases the rest.
func (st *steering) follow(f *ui.Frame, cam *topdown.Camera, s target) {
	const turnabout = 30 // metres; a head that leaps so far has changed ends
	if st.subject != nil && s.subject.Sub(*st.subject).Len() < turnabout+s.run {
		cam.Pan(cam.ToScreen(*st.subject).Sub(cam.ToScreen(s.subject)))
	}
	st.subject, st.goal, st.pivot = &s.subject, nil, cam.ToScreen(s.subject)
	zoomShare, panShare := f.Share(1.8), f.Share(0.8)
	if !st.placed {
		zoomShare, panShare = 1, 1
	}
	if s.zoom > 0 {
		st.zoomBias = min(max(st.zoomBias+st.pinched+st.zooming*f.Share(zoomSeconds), -5), 2.5)
		cam.ZoomAt(st.pivot, math.Pow(s.zoom*math.Exp(st.zoomBias)/cam.Zoom, zoomShare))
	}
	cam.Pan(s.at.Sub(st.pivot).Scale(panShare))
}
