// Package builder is the panel with which a player builds a railway: a bar of
// tools, the options of the chosen one, the accounts, and a preview on the map
// of what the next click would do.
//
// It holds no geometry. Package gesture turns clicks into patches, and the
// world takes those as commands, so that every edit replays.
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

// A tool is one way of using the mouse on the map.
type tool interface {
	// use answers the mouse for one frame, and returns the id of the message
	// that tells the player what to do next.
	use(h *hand) (prompt string)
	// options lays out the tool's part of its card.
	options(h *hand, column *ui.Rect)
	// drop abandons a gesture that is half made, and reports whether there was one.
	drop() bool
}

// A slot is a tool's place on the bar. Its key's name is the tool's.
type slot struct {
	tool
	key  ui.Binding
	icon ui.Icon
}

// Builder is the builder's panel.
type Builder struct {
	hand     hand
	slots    []slot
	chosen   int
	problems problems
}

// New returns a builder for the world on a stage.
func New(s *stage.Stage) *Builder {
	style := new(gesture.Style)
	return &Builder{hand: hand{stage: s}, slots: []slot{
		{new(lookTool), ui.Bind("build.tool.look", ebiten.KeyQ), iconLook},
		{&trackTool{style: style}, ui.Bind("build.tool.track", ebiten.Key1), iconTrack},
		{&stationTool{length: 120}, ui.Bind("build.tool.station", ebiten.Key2), iconStation},
		{&serviceTool{trains: 1}, ui.Bind("build.tool.service", ebiten.Key3), iconService},
		{new(loopTool), ui.Bind("build.tool.loop", ebiten.Key4), iconLoop},
		{&loopTool{double: true}, ui.Bind("build.tool.double", ebiten.Key5), iconDouble},
		{new(crossoverTool), ui.Bind("build.tool.crossover", ebiten.Key6), iconCrossover},
		{new(signalTool), ui.Bind("build.tool.signal", ebiten.Key7), iconSignal},
		{&bezierTool{style: style}, ui.Bind("build.tool.bezier", ebiten.Key8), iconBezier},
		{removeTool{}, ui.Bind("build.tool.remove", ebiten.Key9, ebiten.KeyDelete), iconRemove},
	}}
}

// History returns the edits that can be undone and redone, so that a saved game
// can keep them.
func (b *Builder) History() *gesture.History { return &b.hand.history }

// Keys returns the builder's bindings, for the key reference.
func (b *Builder) Keys() []ui.Binding {
	var keys []ui.Binding
	for _, s := range b.slots {
		keys = append(keys, s.key)
	}
	return append(keys, flip, confirm, undo, redo)
}

// Update answers the player, and lays out the cards.
func (b *Builder) Update(f *ui.Frame) {
	h, free := &b.hand, &b.hand.stage.Free
	b.problems.follow(h.stage.World.Layout())
	h.begin(f)
	current := b.slots[b.chosen]
	prompt := current.use(h)

	side := ui.Place(*free, ui.TopLeft, stage.SideWidth, free.H)
	bar := ui.CutBottom(free, barHeight)
	ui.CutBottom(free, theme.Gap)
	b.cards(side, prompt)
	b.toolbar(f, bar)
	b.problems.update(h, *free)
	h.label()

	// One step back drops the gesture and a second the tool; a third is the menu's.
	if b.chosen > 0 && (h.mouse.RightClicked || f.Pressed(ui.Back)) && !current.drop() {
		b.choose(0)
	}
}

// cards stacks the accounts and the tool's card in a column. Where a scenario's
// goals leave too little of that, the accounts give up their details.
func (b *Builder) cards(side ui.Rect, prompt string) {
	h, current := &b.hand, b.slots[b.chosen]
	toolCard := func(column *ui.Rect) {
		h.Row(column, h.T(current.key.Name), ui.Strong.In(theme.Accent))
		h.Paragraph(column, h.T(prompt, "Flip", h.Cap(flip)), ui.Soft)
		current.options(h, column)
	}
	height := func(card func(*ui.Rect)) float64 { return h.Measure(side.W-2*theme.Pad, card) + 2*theme.Pad }
	if accounts, kept := h.stage.World.Finance(); kept {
		card := func(column *ui.Rect) { balance(h.Frame, column, accounts); details(h.Frame, column, accounts) }
		if prompt != "" && height(card)+theme.Gap+height(toolCard) > side.H {
			card = func(column *ui.Rect) { balance(h.Frame, column, accounts) }
		}
		ui.CutTop(&side, h.Stack(side, ui.TopLeft, side.W, card).H+theme.Gap)
	}
	if prompt != "" {
		h.Stack(side, ui.TopLeft, side.W, toolCard)
	}
}

func (b *Builder) choose(slot int) {
	b.slots[b.chosen].drop()
	b.chosen = slot
}

// rethink follows an undo or redo, which may have taken away what a gesture had
// begun with. Only track being laid goes on.
func (b *Builder) rethink() {
	if t, ok := b.slots[b.chosen].tool.(*trackTool); ok {
		t.resume(&b.hand)
	} else {
		b.slots[b.chosen].drop()
	}
}

const barHeight = 72

func (b *Builder) toolbar(f *ui.Frame, within ui.Rect) {
	const width, gap = 64, 4
	bar := ui.Place(within, ui.Bottom, float64(len(b.slots))*(width+gap)+ui.ButtonHeight+3*theme.Gap-gap, barHeight)
	bar.X = max(bar.X, within.X+stage.SideWidth+theme.Gap)
	f.Card(bar)
	room := bar.Inset(theme.Gap)
	for i, s := range b.slots {
		r := ui.CutLeft(&room, width)
		ui.CutLeft(&room, gap)
		touch := f.Widget(r)
		if touch.Worked || f.Pressed(s.key) {
			b.choose(i)
		}
		ink := f.Plate(r, touch, i == b.chosen)
		f.Tip(r, f.T(s.key.Name)+" "+f.Cap(s.key))
		f.Text(ui.CutBottom(&r, 22), f.T(s.key.Name), ui.Small.In(ink).Centred())
		f.Icon(s.icon, r.Centre().Add(canvas.XY(0, 3)), 26, ink)
	}

	h := &b.hand
	room = ui.CutRight(&room, ui.ButtonHeight)
	half := (room.H - gap) / 2
	if f.Button(ui.CutBottom(&room, half), ui.Button{Icon: iconRedo, Key: redo, Disabled: !h.history.CanRedo()}) || f.Pressed(redoAgain) {
		h.history.Redo(h.Plan, h.edit)
		b.rethink()
	}
	if f.Button(ui.CutTop(&room, half), ui.Button{Icon: iconUndo, Key: undo, Disabled: !h.history.CanUndo()}) {
		h.history.Undo(h.Plan, h.edit)
		b.rethink()
	}
}

// DrawMap draws the preview and the problems over the map.
func (b *Builder) DrawMap(c *canvas.Canvas) {
	p := painter{c, b.hand.stage.Camera}
	b.hand.draw(p)
	b.problems.draw(p)
}
