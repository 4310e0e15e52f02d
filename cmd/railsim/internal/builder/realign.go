package builder

import (
	"math"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
	"railsim/track"
)

// realignTool changes the curves of laid track. The player picks one, and drags
// its handles on the map or its values on the card. Letting go builds it.
type realignTool struct {
	layout *plan.Layout                 // as the tool last saw it
	lines  map[track.ID][]*realign.Line // of that, as they come into sight
	picked *pickedCurve
	drag   *drag
	shown  value // on a card that has room for only one
	timing timing
}

// A pickedCurve names a curve in a way that outlasts realigning.
type pickedCurve struct {
	track       string
	line, curve int
}

// A drag is a change that follows the pointer.
type drag struct {
	handle   handle // if it began on the map
	goesOn   bool   // something has held it since the last frame
	way      ui.Pt  // from where it began, when it was last worked out
	proposal *proposal
	stopped  *hindrance // what keeps it short of the pointer
}

// A change alters one curve of a line, by a share of all that is asked for.
type change func(line *realign.Line, curve int, share float64) (*realign.Line, error)

func (t *realignTool) use(e *editor) string {
	e.aim.drop() // A finger drags the handles themselves.
	e.overlay.realigning = t
	if t.drag != nil && !t.drag.goesOn {
		t.letGo(e)
	}
	t.follow(e)
	mouse := e.Map()
	if t.drag != nil {
		t.drag.goesOn = false
	}
	line, curve := t.line()
	if mouse.Pressed && line != nil {
		if h := handleAt(e, line, curve, mouse.At); h != noHandle {
			t.drag = &drag{handle: h}
		}
	}
	switch {
	case t.drag != nil && t.drag.handle != noHandle && mouse.Down && !mouse.Pinching:
		e.Grab()
		way, _ := e.Dragged()
		t.dragBy(e, way, t.drag.handle.change(e.stage.Camera, way))
	case mouse.Clicked && t.drag == nil:
		t.pickAt(e, mouse.At)
	}
	t.keepLabelsClear(e.stage)
	return t.prompt()
}

// prompt says what can be done with the picked curve.
func (t *realignTool) prompt() string {
	line, curve := t.line()
	if line == nil {
		return "build.prompt.realign-pick"
	}
	switch held := line.Holders(curve); {
	case line.Pinned(curve) != nil:
		return "build.prompt.realign-pinned"
	case held[0] != nil && held[1] != nil:
		return "build.prompt.realign-held"
	case held[0] != nil || held[1] != nil:
		return "build.prompt.realign-slide"
	}
	return "build.prompt.realign-drag"
}

// follow keeps up with edits, the tool's own and any others.
func (t *realignTool) follow(e *editor) {
	if t.timing.oldLine == nil {
		t.timing.takeUp(e.stage.World)
	}
	if t.layout != e.Layout {
		t.layout, t.lines, t.drag = e.Layout, map[track.ID][]*realign.Line{}, nil
		if line, _ := t.line(); line == nil {
			t.picked = nil
		}
	}
	t.timing.follow(e, t)
}

func (t *realignTool) linesOf(id track.ID) []*realign.Line {
	if _, known := t.lines[id]; !known {
		t.lines[id] = realign.Lines(t.layout, id)
	}
	return t.lines[id]
}

// line returns the line of the picked curve as it is built, or nil.
func (t *realignTool) line() (_ *realign.Line, curve int) {
	if p := t.picked; p != nil {
		if id, ok := t.layout.TrackID(p.track); ok && p.line < len(t.linesOf(id)) && p.curve < len(t.linesOf(id)[p.line].Curves) {
			return t.linesOf(id)[p.line], p.curve
		}
	}
	return nil, 0
}

// proposed returns what a drag would build, or nil.
func (t *realignTool) proposed() *proposal {
	if t.drag == nil {
		return nil
	}
	return t.drag.proposal
}

// inHand returns the line of the picked curve and its layout, as any drag would leave them.
func (t *realignTool) inHand() (_ *realign.Line, curve int, _ *plan.Layout) {
	line, curve := t.line()
	if p := t.proposed(); p != nil {
		return p.line, curve, p.after
	}
	return line, curve, t.layout
}

// pickAt picks the curve whose badge or whose track is at a place on the screen.
func (t *realignTool) pickAt(e *editor, at ui.Pt) {
	cam := e.stage.Camera
	for _, b := range t.badges(cam) {
		if b.badge.Sub(at).Len() <= e.Target(30)/2 {
			t.pick(e, b.curve)
			return
		}
	}
	if a, err := e.SnapToTrack(cam.ToWorld(at), 2*e.reach); err == nil {
		t.pickOn(e, a.On)
		return
	}
	if t.picked != nil && t.timed() && onPhone(e) {
		t.timing.lookAtRun(e.stage)
	}
	t.picked = nil
}

func onPhone(e *editor) bool { return min(e.Screen.W, e.Screen.H) < 600 }

// pickOn picks the curve that is nearest to a place on a track, or says why there is none.
func (t *realignTool) pickOn(e *editor, on track.Position) {
	line, curve, err := realign.Find(t.linesOf(on.Track), t.layout, on)
	if err != nil {
		e.stage.Say(ui.Info, hindranceOf(e, err).sentence())
		return
	}
	t.pick(e, pickedCurve{e.Net.Tracks[on.Track].Name, line, curve})
}

func (t *realignTool) pick(e *editor, c pickedCurve) {
	t.picked = &c
	e.stage.Sound.Play(sound.Click)
	if line, curve := t.line(); onPhone(e) { // The map has little room, and the card may hide the curve.
		const leastReach = 400 // metres
		c := line.Curves[curve]
		reach := max(2*c.Laid.Tangents[0], 2*c.Laid.Tangents[1], leastReach)
		e.stage.LookAtArea(c.Corner.Add(track.Vec{X: -reach, Y: -reach}), c.Corner.Add(track.Vec{X: reach, Y: reach}))
	}
}

// dragBy goes on with a drag. It makes as much of a change as can be made.
func (t *realignTool) dragBy(e *editor, way ui.Pt, c change) {
	const halvings = 7
	if t.drag == nil {
		t.drag = new(drag)
	}
	d := t.drag
	d.goesOn = true
	if _, dragged := e.Dragged(); !dragged || way == d.way {
		return
	}
	line, curve := t.line()
	try := func(share float64) (*proposal, *hindrance) {
		changed, err := c(line, curve, share)
		return propose(e, changed, err)
	}
	d.way = way
	d.proposal, d.stopped = try(1)
	for can, cannot, i := 0.0, 1.0, 0; d.stopped != nil && i < halvings; i++ {
		share := (can + cannot) / 2
		if p, stopped := try(share); stopped == nil {
			d.proposal, can = p, share
		} else {
			d.stopped, cannot = stopped, share
		}
	}
	t.timing.follow(e, t)
}

// letGo builds what has been dragged.
func (t *realignTool) letGo(e *editor) {
	d := t.drag
	t.drag = nil
	if (d.proposal == nil || d.proposal.patch.Empty()) && d.stopped != nil {
		t.refuse(e, d.stopped)
	} else if d.proposal != nil {
		t.build(e, d.proposal)
	}
}

// step makes all of a change at once, or says why not.
func (t *realignTool) step(e *editor, changed *realign.Line, err error) {
	if p, stopped := propose(e, changed, err); stopped != nil {
		t.refuse(e, stopped)
	} else {
		t.build(e, p)
	}
}

func (t *realignTool) refuse(e *editor, h *hindrance) {
	e.stage.Say(ui.Bad, h.sentence())
	e.stage.Sound.Play(sound.Bad)
}

func (t *realignTool) build(e *editor, p *proposal) {
	const runUp = 600 // metres
	if _, curve := t.line(); e.build(p.patch) {
		e.newest = newest{track: t.picked.track, from: track.DistOf(math.Max(p.line.Curves[curve].From-runUp, 0))}
		e.overlay.realigning = t
		t.follow(e)
	}
}

// options has nothing, since the tool has cards of its own.
func (t *realignTool) options(*editor, *ui.Rect) {}

func (t *realignTool) drop() bool {
	begun := t.picked != nil
	if t.drag == nil {
		t.picked = nil
	}
	t.drag = nil
	return begun
}
