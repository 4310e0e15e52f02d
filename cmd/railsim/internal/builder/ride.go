package builder

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/trial"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim/plan"
	"railsim/track"
)

var (
	rideKey = ui.Bind("build.tool.ride", ebiten.KeyL)

	// An inspection takes these from the game's own ride.
	nextCamera = ui.Bind("build.ride.camera", ebiten.KeyX).Pad(ebiten.StandardGamepadButtonRightStick)
	toMap      = ui.Bind("build.ride.back", ebiten.KeyZ)
)

// newest is the last thing built that can be ridden: a track, or else a service.
type newest struct {
	track   string
	from    track.Dist // where the change to it starts
	service string
}

// note remembers what an edit has built.
func (n *newest) note(q *quote) {
	const runUp = 200 * track.Metre
	switch {
	case len(q.Added.Track) > 0:
		*n = newest{track: q.After.Net.Tracks[q.Added.Track[0].Track].Name}
	case len(q.Regraded) > 0 && q.kind == regrading:
		*n = newest{track: q.After.Net.Tracks[q.Regraded[0].Track].Name, from: q.Regraded[0].From - runUp}
	case len(q.patch.Trains) > 0 && q.patch.Trains[0].Put != nil:
		*n = newest{service: q.patch.Trains[0].Put.ID}
	}
}

// ride puts the player in a cab: that of an inspection car on track that has
// just been built, or else that of a train. It returns the inspection, if any.
func ride(e *editor) outing {
	if len(e.Net.Tracks) == 0 {
		e.stage.Say(ui.Info, e.T("build.ride.no-track"))
		return nil
	}
	id, isNew := e.TrackID(e.newest.track)
	if !isNew {
		if train, running := trainToRide(e); running {
			e.stage.Ride(train)
			return nil
		}
		id, e.newest.from = longestTrack(e.Net), 0
	}
	whole := track.Span{Track: id, To: e.Net.Tracks[id].Length}
	world, fits := trial.Inspection(e.Layout, track.Span{Track: id, From: e.newest.from, To: whole.To}, e.stage.Now(), plan.Text{En: e.T("build.ride.end")})
	if !fits {
		e.stage.Say(ui.Info, e.T("build.ride.too-short"))
		return nil
	}
	in := &inspection{stage: stage.New(world), track: id, profile: e.Profile(whole), mapCamera: e.stage.Camera}
	in.stage.Picture = e.stage.Picture
	in.stage.Ride(trial.InspectionCar)
	return in
}

// trainToRide returns a train of the newest service, or else the nearest.
func trainToRide(e *editor) (id string, running bool) {
	for _, s := range e.Services {
		if t, ok := e.stage.World.Train(s.ID); ok && t.OnMap() && e.Plan.Trains[s.Entry].ID == e.newest.service {
			return s.ID, true
		}
	}
	if t, ok := e.stage.NearestTrain(); ok {
		return t.ID(), true
	}
	return "", false
}

func longestTrack(net *track.Network) (longest track.ID) {
	for id, t := range net.Tracks {
		if t.Length > net.Tracks[longest].Length {
			longest = track.ID(id)
		}
	}
	return longest
}

// An outing is a run in a copy of the railway, which takes the place of the map and the tools.
type outing interface {
	// update runs it for one frame, and reports whether it goes on.
	update(e *editor) bool
	draw(c *canvas.Canvas)
}

// An inspection is a free ride, which has a stage of its own.
type inspection struct {
	stage     *stage.Stage
	track     track.ID
	profile   gesture.Profile // of that track, on a map with relief
	mapCamera topdown.Camera  // as the player left it
	stood     float64         // real seconds for which the car has not moved
}

// update runs the car, at the game's speed even if that is paused, and reports
// whether the ride goes on.
func (in *inspection) update(e *editor) bool {
	const longestStand = 4 // seconds
	s := in.stage
	e.stage.Camera = in.mapCamera
	s.Begin(e.Frame)
	if e.Live() {
		s.Pace.Advance(e.Dt*float64(e.stage.Pace.Speed()), func() bool { s.World.Step(); return true }, func() bool { return false })
		in.stood += e.Dt
	}
	car, _ := s.Train()
	if car.Speed() > 0 {
		in.stood = 0
	}
	var done bool
	e.stage.SideStack(e.Frame, func(column *ui.Rect) {
		e.Row(column, e.T("build.ride.inspection"), ui.Strong.In(theme.Accent))
		e.Pair(column, e.T("build.ride.speed"), speed(car.Speed()), ui.Strong)
		e.Pair(column, e.T("build.option.grade"), in.slope(e, car.Head()), ui.Strong)
		buttons := e.row(column)
		if e.OnTouch() {
			if e.Button(ui.CutLeft(&buttons, 0.45*buttons.W), ui.Button{Label: e.T(nextCamera.Name)}) {
				e.Send(nextCamera)
			}
			ui.CutLeft(&buttons, theme.Gap)
		}
		done = e.Button(buttons, ui.Button{Label: e.T("build.ride.back") + " " + e.Cap(ui.Back), Key: ui.Back})
	})
	if head := car.Head(); in.profile != nil && e.Shape() != ui.Flat && head.Track == in.track {
		room := e.stage.Beside(e.Frame)
		chart{line: in.profile, car: head.At}.show(e.Frame, ui.Place(room, ui.BottomRight, min(chartWidth, room.W), chartHeight))
		ui.CutBottom(&e.stage.Free, chartHeight+theme.Gap)
	}
	if e.Pressed(nextCamera) {
		s.RideCamera().Use((s.RideCamera().Kind() + 1) % (camera.Orbit + 1))
	}
	done = done || e.mouse.RightClicked || e.Pressed(rideKey) || e.Pressed(toMap)
	s.End(e.Frame)
	return !done && s.Riding() && in.stood < longestStand
}

func (in *inspection) draw(c *canvas.Canvas) { in.stage.Draw(c) }

// slope words the grade at a place, going the way that it faces.
func (in *inspection) slope(e *editor, at track.Position) string {
	switch permille := e.Net.Tracks[at.Track].GradeAt(at.At).Permille * float64(at.Facing); {
	case permille >= 0.05:
		return e.T("build.ride.up", "Grade", grade(permille))
	case permille <= -0.05:
		return e.T("build.ride.down", "Grade", grade(math.Abs(permille)))
	}
	return e.T("build.option.flat")
}
