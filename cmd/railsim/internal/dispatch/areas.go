package dispatch

import (
	"cmp"
	"slices"
	"strconv"

	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/track"
	"railsim/track/space"
)

// areas is the list from which the player picks the area that the schematic shows.
type areas struct {
	stage   *stage.Stage
	entries []entry // nil while the list is closed
	marked  int
	first   int // the top entry in sight
}

// An entry is a line of the list.
type entry struct {
	label, detail string
	current       bool
	do            func(f *ui.Frame)
}

func (a *areas) area() signalbox.Area { return a.stage.Schematic.Area() }

func (a *areas) offered() bool { return len(signalbox.Stations(a.stage.World.Layout())) > 0 }

// mayHandOver reports whether signals may change hands with the area. A scenario says which are the player's.
func (a *areas) mayHandOver() bool {
	l := a.stage.World.Layout()
	return l.Plan.Scenario == nil && len(l.Signals) > 0
}

func (a *areas) name(f *ui.Frame) string {
	switch area := a.area(); {
	case area.IsWhole():
		return f.T("dispatch.whole")
	case area.Station != signalbox.NoStation:
		return signalbox.Shorten(f.Lang.Text(area.Layout.Stations[area.Station].Name))
	}
	return f.T("dispatch.stations")
}

func (a *areas) button(f *ui.Frame) ui.Button {
	if f.Compact() {
		return ui.Button{Icon: iconPin, Key: chooseArea, On: a.isOpen()}
	}
	return ui.Button{Label: a.name(f) + " " + f.Cap(chooseArea), Key: chooseArea}
}

func (a *areas) isOpen() bool { return a.entries != nil }

func (a *areas) toggle(f *ui.Frame) {
	if a.isOpen() {
		a.entries = nil
		return
	}
	l, area := a.stage.World.Layout(), a.area()
	var stations []entry
	for i, s := range signalbox.Stations(l) {
		stations = append(stations, entry{
			label: f.Lang.Text(s.Name), detail: f.T("dispatch.platforms", "Count", strconv.Itoa(len(s.Platforms))), current: i == area.Station,
			do: func(f *ui.Frame) { a.goTo(f, signalbox.AroundStation(l, i)) },
		})
	}
	slices.SortStableFunc(stations, func(a, b entry) int { return cmp.Compare(a.label, b.label) })
	a.entries = nil
	if a.mayHandOver() {
		a.entries = append(a.entries,
			entry{label: f.T("dispatch.take-area"), do: func(f *ui.Frame) { a.setManual(f, true) }},
			entry{label: f.T("dispatch.leave-area"), do: func(f *ui.Frame) { a.setManual(f, false) }})
	}
	if signalbox.FitsOnePanel(l) {
		a.entries = append(a.entries, entry{label: f.T("dispatch.whole"), current: area.IsWhole(), do: func(f *ui.Frame) { a.goTo(f, signalbox.Whole(l)) }})
	}
	a.entries = append(a.entries, stations...)
	a.marked = max(slices.IndexFunc(a.entries, func(e entry) bool { return e.current }), 0)
	a.first = a.marked - 3
}

// show lays out the list, if it is open, at the bottom left of the free room.
func (a *areas) show(f *ui.Frame) {
	if !a.isOpen() {
		return
	}
	s, rowHeight := a.stage, f.Target(32)
	room := s.Free
	if f.Shape() != ui.Upright && room.H < 7*rowHeight { // beside the cards at the left, and not under them
		left, top := s.Side(f).Right()+theme.Gap, min(f.Screen.Y+100, room.Y)
		room = ui.Rect{X: left, Y: top, W: room.Right() - left, H: room.Bottom() - top}
	}
	if f.Shape() == ui.Upright { // Messages keep their place.
		ui.CutTop(&room, room.H/4)
	}
	rows := max(min(len(a.entries), int((room.H-2*theme.Gap)/rowHeight)), 1)
	card := ui.Place(room, ui.BottomLeft, min(room.W, 380), float64(rows)*rowHeight+2*theme.Gap)
	f.Card(card)
	if f.Compact() {
		cutFromBottom(s, card.H)
	}
	if way, moved := f.Step(); moved {
		a.marked = min(max(a.marked+int(way.Y)+rows*int(way.X), 0), len(a.entries)-1)
		a.first = min(max(a.first, a.marked-rows+1), a.marked)
	}
	picked := none
	f.List(card.Inset(theme.Gap), len(a.entries), rowHeight, &a.first, func(i int, line ui.Rect) {
		e, touch := a.entries[i], f.Widget(line)
		if touch.Worked {
			picked = i
		}
		if touch.Lit {
			f.Rect(line, 5, theme.PanelHigh)
		}
		if i == a.marked && !f.OnTouch() {
			f.Outline(line, 5, 1.5, theme.Accent)
		}
		line = line.Inset(6)
		if tick := ui.CutLeft(&line, 24); e.current {
			f.Icon(ui.IconTick, tick.Centre(), 14, theme.Accent)
		}
		f.Text(ui.CutRight(&line, ui.Small.Width(e.detail)+theme.Gap), e.detail, ui.Small.Right())
		f.Text(line, e.label, ui.Body.Fitting(e.label, line.W))
	})
	if f.Pressed(choose) {
		picked = a.marked
	}
	if picked != none {
		a.entries[picked].do(f)
	}
	if picked != none || f.Pressed(ui.Back) || f.Map().Clicked || !s.OnSchematic() {
		a.entries = nil
	}
}

// goTo shows an area, on the map too, and leaves the signals outside it to set their own routes.
func (a *areas) goTo(f *ui.Frame, area signalbox.Area) {
	s, l := a.stage, area.Layout
	s.Unfollow()
	s.Schematic.ShowArea(area)
	lookAtArea(s, area)
	if !a.mayHandOver() {
		return
	}
	left := 0
	for i, signal := range l.Signals {
		if s.World.Manual(i) && !area.Holds(signal.Position) && s.World.Do(sim.SetManual{Signal: signal.ID}) == nil {
			left++
		}
	}
	if left > 0 {
		s.Say(ui.Info, f.T("dispatch.handed-back"))
	}
}

// setManual puts all the area's signals on manual, or on automatic.
func (a *areas) setManual(f *ui.Frame, on bool) {
	w := a.stage.World
	for i, signal := range w.Layout().Signals {
		if order := (sim.SetManual{Signal: signal.ID, Manual: on}); w.Manual(i) != on && a.area().Holds(signal.Position) && w.Can(order) == nil {
			a.stage.Do(f, order)
		}
	}
}

// lookAtArea moves the map's camera to an area's station, or else to the whole map.
func lookAtArea(s *stage.Stage, area signalbox.Area) {
	if area.Station == signalbox.NoStation {
		s.LookAtAll()
		return
	}
	var ends []track.Position
	for _, p := range area.Layout.Stations[area.Station].Platforms {
		ends = append(ends, track.Position{Track: p.Track, At: p.From}, track.Position{Track: p.Track, At: p.To})
	}
	lookAtPlaces(s, ends)
}

// lookAtPlaces moves the map's camera to some places, or to the whole map if there are none.
func lookAtPlaces(s *stage.Stage, places []track.Position) {
	const margin = 220 // metres: about a platform's length
	var points []space.Point
	for _, p := range places {
		points = append(points, space.Point(s.World.Layout().Net.Pose(p).Point))
	}
	if len(points) == 0 {
		s.LookAtAll()
		return
	}
	all := space.Around(points[0], points[1:]...)
	s.LookAtArea(track.Point{X: all.Min.X - margin, Y: all.Min.Y - margin/5}, track.Point{X: all.Max.X + margin, Y: all.Max.Y + margin/5})
}
