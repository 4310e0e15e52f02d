package builder

import (
	"fmt"
	"time"

	"railsim/cmd/railsim/internal/builder/runchart"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ride/camera"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/track"
)

// racePaces are how many times faster than life a race may run.
var racePaces = [...]int{1, 4, 16}

// A race runs a train over the new line, in a copy of the railway, against the
// ghost of the same train on the old one.
type race struct {
	timing
	stage     *stage.Stage
	mapCamera topdown.Camera // as the player left it
	setOff    sim.Tick
	pace      int
	ghostName string
}

func newRace(e *editor, t timing, inCab bool) *race {
	const longestWait = sim.Tick(time.Hour / sim.Step)
	w := sim.New(t.new.Layout)
	for w.Trains()[0].Speed() == 0 && w.Now() < longestWait {
		w.Step()
	}
	r := &race{timing: t, stage: stage.New(w), mapCamera: e.stage.Camera, setOff: w.Now() - 1, ghostName: e.T("build.realign.old-line")}
	r.stage.Picture = e.stage.Picture
	r.watch(inCab)
	return r
}

// watch shows the race from the cab as it happens, or all of it from above and faster.
func (r *race) watch(inCab bool) {
	if inCab {
		r.stage.Ride(r.stage.World.Trains()[0].ID())
		r.pace = racePaces[0]
		return
	}
	r.lookAtRun(r.stage)
	r.stage.Selected, r.pace = "", racePaces[len(racePaces)-1]
}

func (r *race) elapsed() time.Duration {
	return (r.stage.World.Now() - r.setOff).Duration() - time.Duration(r.stage.Pace.Back()*float64(sim.Step))
}

func (r *race) update(e *editor) bool {
	s := r.stage
	e.stage.Camera = r.mapCamera
	s.Begin(e.Frame)
	if before := r.elapsed(); e.Live() && before < max(r.old.Time, r.new.Time) {
		s.Pace.Advance(e.Dt*float64(r.pace), func() bool { s.World.Step(); return true }, func() bool { return false })
		if before < r.new.Time && r.elapsed() >= r.new.Time && r.saved() > 0 {
			e.stage.Sound.Play(sound.Good)
		}
	}
	var done bool
	body := func(column *ui.Rect) { done = r.card(e, column) }
	if e.Compact() {
		e.stage.BottomStack(e.Frame, body)
	} else {
		room := e.stage.Beside(e.Frame)
		e.stage.Reserve(e.stage.SideStack(e.Frame, body))
		card := e.Stack(room, ui.Bottom, room.W, func(column *ui.Rect) { r.showChart(e, ui.CutTop(column, runChartHeight-30)) })
		ui.CutBottom(&e.stage.Free, card.H+theme.Gap)
	}
	if e.Pressed(nextCamera) {
		s.RideCamera().Use((s.RideCamera().Kind() + 1) % (camera.Orbit + 1))
	}
	s.End(e.Frame)
	return !done && !e.mouse.RightClicked && !e.Pressed(rideKey) && !e.Pressed(toMap)
}

func (r *race) showChart(e *editor, room ui.Rect) {
	trains := [2]float64{r.old.After(r.elapsed()).Along, r.new.After(r.elapsed()).Along}
	chart := r.chart(trains[1])
	chart.Trains = &trains
	chart.Show(e.Frame, room)
}

// card lays out how the race stands, and reports whether the player has left it.
func (r *race) card(e *editor, column *ui.Rect) (done bool) {
	const gap = 4
	elapsed := r.elapsed()
	lead := figure{e.T("build.realign.ahead"), "", ui.Heading.In(theme.Good)}
	by := runchart.Lead(r.old, r.new, elapsed)
	if by <= -100*time.Millisecond {
		lead.name, lead.style = e.T("build.realign.behind"), ui.Heading.In(theme.Bad)
	}
	lead.value = seconds(e, by)
	lead.show(e.Frame, ui.CutTop(column, theme.Heading.Height()))
	for i, run := range [...]*runchart.Trace{r.new, r.old} {
		g := figure{e.T([...]string{"build.realign.new-line", "build.realign.old-line"}[i]), speed(run.After(elapsed).Speed), ui.Body}
		if elapsed >= run.Time {
			g.value = e.T("build.realign.arrived", "Time", minutes(run.Time))
		}
		if run == r.new {
			g.style = g.style.In(runchart.NewColour)
		}
		g.show(e.Frame, ui.CutTop(column, theme.Body.Height()))
	}
	for i, place := range ui.Columns(e.row(column), len(racePaces), gap) {
		if e.Button(place, ui.Button{Label: fmt.Sprintf("×%d", racePaces[i]), On: r.pace == racePaces[i]}) {
			r.pace = racePaces[i]
		}
	}
	places, view := ui.Columns(e.row(column), 2, gap), "build.tool.ride"
	if r.stage.Riding() {
		view = "build.realign.from-above"
	}
	if e.Button(places[0], ui.Button{Label: e.T(view)}) {
		r.watch(!r.stage.Riding())
	}
	return e.Button(places[1], ui.Button{Label: e.T("build.realign.back"), Key: ui.Back, On: elapsed >= r.new.Time})
}

func (r *race) draw(c *canvas.Canvas) {
	r.stage.Draw(c)
	if r.stage.Riding() {
		return
	}
	p := painter{c, r.stage.Camera}
	p.oldLine(r.old, r.new)
	const level = 10 // points, within which the ghost would hide the train
	if now := r.elapsed(); r.old.After(now).Dist(r.new.After(now).Point)*p.camera.Zoom > level {
		p.ghost(r.old, now, r.ghostName)
	}
}

// ghost draws the train of a trace as a pale shape, with a name under it.
func (p painter) ghost(run *runchart.Trace, elapsed time.Duration, name string) {
	const leastLength, joints = 14, 8
	head := run.After(elapsed)
	length := track.DistOf(max(run.Layout.Services[0].Stock.Length().Metres(), leastLength/p.camera.Zoom))
	// The sample's head is a little further on than the train is.
	early := run.Layout.Net.Pose(head.Head).Dist(head.Point)
	var body []canvas.Pt
	for i := range track.Dist(joints + 1) {
		at, _ := run.Layout.Net.Advance(head.Head, -track.DistOf(early)-length*i/joints)
		body = append(body, p.camera.ToScreen(run.Layout.Net.Pose(at).Point))
	}
	for i, colour := range [...]theme.Colour{theme.InkSoft, theme.Ghost} {
		width := p.width(3, 7) + 4*float64(1-i)
		p.Polyline(body, width, colour)
		p.Disc(body[0], width/2, colour)
		p.Disc(body[joints], width/2, colour)
	}
	tag := ui.Around(body[joints/2].Add(canvas.XY(0, 24)), theme.Small.Width(name)+12, 18)
	p.Rect(tag, 5, theme.Fade(theme.White, 0.85))
	p.Text(name, tag.Centre(), canvas.Centre, theme.Small, theme.Ink)
}
