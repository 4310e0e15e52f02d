package builder

import (
	"fmt"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// trackTool lays track from click to click.
type trackTool struct {
	firstClick
	style    *gesture.Style
	line     string // the track that the last click laid, if the next goes on from it
	flipped  bool
	compass  bool // what Shift does, for a touch screen
	separate bool // a train has kept this piece from lengthening the track
}

func (t *trackTool) use(e *editor) string {
	to := e.Snap(e.at, e.reach)
	if t.from == nil {
		t.await(e, to)
		return "build.prompt.track-start"
	}
	from, style := *t.from, *t.style
	prompt := "build.prompt.track-on"
	if from.Kind == gesture.OnTrack {
		prompt, t.flipped = "build.prompt.track-switch", t.flipped != e.Pressed(flip)
	}
	style.Compass, style.Flipped = e.ShiftHeld() || t.compass && e.OnTouch(), t.flipped
	e.overlay.anchors = []gesture.Anchor{from}
	if !e.mouse.Over || from.Pose.Dist(to.Pose.Point) < e.reach {
		return prompt
	}
	e.overlay.anchors = append(e.overlay.anchors, to)
	t.offer(e, from, to, style)
	if q := &e.quote; from.Kind == gesture.OnTrack && len(q.Added.Track) > 0 {
		if station := gesture.StationBehind(gesture.Site{Layout: q.After}, q.Added.Track[0].Track); station != "" {
			e.overlay.note = e.T("build.switch-faces", "Station", e.words().station(station))
		}
	}
	if e.accept() {
		t.line = ""
		if to.Kind == gesture.Open || to.Kind == gesture.Beside {
			t.line = e.quote.patch.Tracks[0].Put.ID
		}
		t.resume(e)
	}
	return prompt
}

// offer shows the next piece. That lengthens a track where it can, and is a new
// one if a train is in the way of that.
func (t *trackTool) offer(e *editor, from, to gesture.Anchor, style gesture.Style) {
	style.Separate = t.separate
	e.offer(request{kind: "track", from: from, to: to, style: style}, func() (plan.Patch, error) { return gesture.Lay(e.Site, from, to, style) })
	if r := e.quote.refusal; r != nil && r.Kind == sim.TrackInUse && from.Kind == gesture.End && !t.separate {
		t.separate = true
		t.offer(e, from, to, style)
	}
}

// resume goes on from the end of the line being laid, wherever that is now.
func (t *trackTool) resume(e *editor) {
	t.from, t.flipped, t.separate = nil, false, false
	if end, free := e.FarEnd(t.line); free {
		t.from = &end
	}
}

func (t *trackTool) drop() bool {
	t.line, t.flipped, t.separate = "", false, false
	return t.firstClick.drop()
}

func (t *trackTool) options(e *editor, column *ui.Rect) {
	radii := []plan.Metres{0, 50, 100, 150, 200, 300, 400, 600, 800, 1200, 2000, 4000}
	choose(e, column, "build.option.radius", &t.style.Radius, radii, func(r plan.Metres) string {
		if r == 0 {
			return e.T("build.option.auto")
		}
		return length(float64(r))
	})
	styleOptions(e, column, t.style)
	switch {
	case !e.OnTouch():
	case t.from != nil && t.from.Kind == gesture.OnTrack:
		e.Toggle(e.row(column), e.T(flip.Name), &t.flipped)
	default:
		e.Toggle(e.row(column), e.T("build.option.compass"), &t.compass)
	}
}

func styleOptions(e *editor, column *ui.Rect, style *gesture.Style) {
	choose(e, column, "build.option.speed", &style.Speed, []plan.KMH{40, 60, 80, 0, 130, 160, 200, 300}, func(v plan.KMH) string {
		if v == 0 {
			return speed(track.DefaultSpeed)
		}
		return speed(track.KMH(v))
	})
	levelOptions(e, column, style)
	if e.HasRelief() {
		flyovers := !style.Diamonds
		e.Toggle(e.row(column), e.T("build.option.flyovers"), &flyovers)
		style.Diamonds = !flyovers
	}
}

// rulingGrades are those that a player may choose.
var rulingGrades = []plan.Permille{5, 10, 15, 20, 25, 35, 50}

func levelOptions(e *editor, column *ui.Rect, style *gesture.Style) {
	choose(e, column, "build.option.level", &style.Layer, []int{-1, 0, 1, 2}, func(layer int) string {
		return e.T([]string{"build.level.tunnel", "build.level.ground", "build.level.bridge", "build.level.high"}[layer+1])
	})
	if e.HasRelief() {
		style.Ruling = style.RulingGrade()
		choose(e, column, "build.option.ruling", &style.Ruling, rulingGrades, func(g plan.Permille) string { return grade(float64(g)) })
		return
	}
	grades := []plan.Permille{-35, -25, -15, -10, -5, 0, 5, 10, 15, 25, 35}
	choose(e, column, "build.option.grade", &style.Grade, grades, func(g plan.Permille) string {
		if g == 0 {
			return e.T("build.option.flat")
		}
		return fmt.Sprintf("%+g ‰", g)
	})
}
