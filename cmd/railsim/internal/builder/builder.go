// Package builder is the panel with which a player builds a railway: a bar of
// tools, the options of the chosen one, the accounts, and a preview on the map
// of what the next click would do.
//
// It holds no geometry. Package gesture turns clicks into patches, and the
// world takes those as commands, so that every edit replays. Package trial finds
// out how many trains a line can work. Package realign changes laid curves, and
// runchart shows what that gains.
//
// A tool is one way of using the mouse on the map, and the editor is what all the
// tools share. A quote is what an edit would do and cost, or why it would be
// refused. The overlay is what a tool draws on the map, and the chart is the
// profile that it shows above the bar. A draft is a service that has not been
// bought yet, and a forecast says whether there is room for it. An inspection is a
// free ride over new track, and a race is a run against the ghost of the old line.
// On a touch screen the aim, a ring on the map, stands for the mouse.
package builder

import (
	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

var (
	undo      = ui.Bind("build.key.undo", ebiten.KeyZ).Ctrl()
	redo      = ui.Bind("build.key.redo", ebiten.KeyY).Ctrl()
	redoAgain = ui.Bind("build.key.redo", ebiten.KeyZ).Ctrl().Shift()
	flip      = ui.Bind("build.key.flip", ebiten.KeyR)
	confirm   = ui.Bind("build.key.confirm", ebiten.KeyEnter, ebiten.KeyNumpadEnter)
)

// A slot is a tool's place on the bar. Its key's name is the tool's.
type slot struct {
	tool
	key  ui.Binding
	icon ui.Icon
}

// Builder is the builder's panel.
type Builder struct {
	editor   editor
	slots    []slot
	chosen   int
	drawer   drawer
	folded   bool // the accounts have given up their details to this tool
	problems problems
	outing   outing // nil unless the player is on one
}

// New returns a builder for the world on a stage.
func New(s *stage.Stage) *Builder {
	style := new(gesture.Style)
	b := &Builder{editor: editor{stage: s}, slots: []slot{
		{new(lookTool), ui.Bind("build.tool.look", ebiten.KeyQ), iconLook},
		{&trackTool{style: style}, ui.Bind("build.tool.track", ebiten.Key1), iconTrack},
		{&stationTool{length: 120}, ui.Bind("build.tool.station", ebiten.Key2), iconStation},
		{new(serviceTool), ui.Bind("build.tool.service", ebiten.Key3), iconService},
		{new(loopTool), ui.Bind("build.tool.loop", ebiten.Key4), iconLoop},
		{&loopTool{double: true}, ui.Bind("build.tool.double", ebiten.Key5), iconDouble},
		{new(crossoverTool), ui.Bind("build.tool.crossover", ebiten.Key6), iconCrossover},
		{new(signalTool), ui.Bind("build.tool.signal", ebiten.Key7), iconSignal},
		{&bezierTool{style: style}, ui.Bind("build.tool.bezier", ebiten.Key8), iconBezier},
		{removeTool{}, ui.Bind("build.tool.remove", ebiten.Key9, ebiten.KeyDelete), iconRemove},
		{&regradeTool{style: style}, ui.Bind("build.tool.regrade", ebiten.Key0), iconRegrade},
		{new(realignTool), ui.Bind("build.tool.realign", ebiten.KeyB), iconRealign},
	}}
	if s != nil && b.puzzle() {
		b.chosen = len(b.slots) - 1
	}
	return b
}

// History returns the edits that can be undone and redone, so that a saved game
// can keep them.
func (b *Builder) History() *gesture.History { return &b.editor.history }

// Keys returns the builder's bindings, for the key reference.
func (b *Builder) Keys() []ui.Binding {
	var keys []ui.Binding
	for _, s := range b.slots {
		keys = append(keys, s.key)
	}
	return append(keys, rideKey, flip, confirm, undo, redo)
}

// Update answers the player, and lays out the cards.
func (b *Builder) Update(f *ui.Frame) {
	e := &b.editor
	b.problems.follow(e.stage.World.Layout())
	e.begin(f)
	e.crowding.update(e.stage, e.words())
	if b.outing != nil && b.outing.update(e) {
		return
	}
	b.outing = nil
	if e.mouse.Clicked {
		b.drawer = noDrawer
	}
	prompt := b.slots[b.chosen].use(e)
	e.aim.confirmed = false
	switch t, realigning := b.slots[b.chosen].tool.(*realignTool); {
	case realigning && b.drawer == noDrawer:
		b.realignCards(f, t, prompt)
		t.showHindrance(e)
	case f.Compact():
		b.compactCards(f, prompt)
	default:
		b.wideCards(f, prompt)
	}
	e.aim.keepInSight(f, e.stage)
	e.markTrainInTheWay()
	if b.canStepBack() && (e.mouse.RightClicked || f.Pressed(ui.Back)) {
		b.stepBack()
	}
}

// canStepBack reports whether there is anything to drop. A puzzle keeps its tool.
func (b *Builder) canStepBack() bool {
	if t, realigning := b.slots[b.chosen].tool.(*realignTool); realigning && b.puzzle() {
		return t.picked != nil
	}
	return b.chosen > 0
}

// stepBack drops the gesture or, if there is none, the tool. A further step is the menu's.
func (b *Builder) stepBack() {
	aimed, begun := b.editor.aim.drop(), b.slots[b.chosen].drop()
	if !aimed && !begun {
		b.choose(0)
	}
}

func (b *Builder) wideCards(f *ui.Frame, prompt string) {
	e, s := &b.editor, b.editor.stage
	side := s.Side(f)
	if bar := b.toolbar(f, s.Free); bar.Overlaps(side) {
		ui.CutBottom(&side, barHeight+theme.Gap)
	}
	ui.CutBottom(&s.Free, barHeight+theme.Gap)
	confirms := f.OnTouch() && b.chosen > 0 && !e.overlay.inCard
	if options := func(column *ui.Rect) { b.slots[b.chosen].options(e, column) }; confirms && f.Measure(side.W, options) == 0 {
		b.cards(side, "", false)
	} else {
		b.cards(side, prompt, !confirms)
	}
	room := s.Beside(f)
	s.Reserve(side)
	if f.OnTouch() {
		s.Reserve(ui.Place(room, ui.Bottom, room.W, ui.LeastTarget+2*f.Padding()))
	}
	if confirms {
		ui.CutBottom(&room, b.confirmCard(f, room, prompt).H+theme.Gap)
	}
	b.problems.update(e, &room)
	if chart := showChart(e, room); !f.OnTouch() {
		placeLabel(e, chart)
	}
}

// cards stacks the accounts and the tool's card in a column. Where a scenario's
// goals leave too little of that, the accounts give up their details, and then
// the tool its prompt.
func (b *Builder) cards(side ui.Rect, prompt string, prompted bool) {
	e, current := &b.editor, b.slots[b.chosen]
	accounts, kept := e.stage.World.Finance()
	detailed := true
	accountsCard := func(column *ui.Rect) {
		balance(e.Frame, column, accounts)
		if detailed {
			details(e.Frame, column, accounts)
		}
	}
	toolCard := func(column *ui.Rect) {
		e.Row(column, e.T(current.key.Name), ui.Strong.In(theme.Accent))
		if prompted {
			e.Paragraph(column, e.prompt(prompt), ui.Soft)
		}
		current.options(e, column)
	}
	height := func(card func(*ui.Rect)) float64 { return e.Measure(side.W-2*theme.Pad, card) + 2*theme.Pad }
	var needed float64
	if prompt != "" {
		needed = height(toolCard) // which sets e.spare
		needed += e.spare
	}
	if kept {
		// Once folded they stay so, or each change of prompt would move the tool's buttons.
		b.folded = b.folded || height(accountsCard)+theme.Gap+needed > side.H
		detailed = !b.folded
		ui.CutTop(&side, e.Stack(side, ui.TopLeft, side.W, accountsCard).H+theme.Gap)
	}
	if prompt != "" {
		prompted = prompted && needed <= side.H
		e.Stack(side, ui.TopLeft, side.W, toolCard)
	}
}

func (b *Builder) choose(slot int) {
	b.slots[b.chosen].drop()
	b.editor.aim.drop()
	if t, realigning := b.slots[slot].tool.(*realignTool); realigning && slot != b.chosen {
		t.timing.takeUp(b.editor.stage.World)
	}
	b.chosen, b.drawer, b.folded = slot, noDrawer, false
	if b.editor.ForFingers() {
		b.editor.stage.Selected = "" // Its card has a place that the tool needs.
	}
}

// DrawMap draws the preview and the problems over the map, or an outing in its place.
func (b *Builder) DrawMap(c *canvas.Canvas) {
	if b.outing != nil {
		b.outing.draw(c)
		return
	}
	p := painter{c, b.editor.stage.Camera}
	b.editor.overlay.draw(p, b.editor.Net, &b.editor.quote)
	b.problems.draw(p)
	b.editor.aim.draw(p)
}
