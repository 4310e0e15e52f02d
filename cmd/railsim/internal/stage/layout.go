package stage

import (
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
)

// SideWidth is the width of a card at the side of a wide screen.
const SideWidth = 280

// Side returns the column in which cards stack from the top left. On an upright
// screen that is all of Free.
func (s *Stage) Side(f *ui.Frame) ui.Rect {
	const flatWidth = 304 // for the clock and five buttons
	side := s.Free
	switch f.Shape() {
	case ui.Wide:
		side.W = SideWidth
	case ui.Flat:
		side.W = flatWidth
	}
	return side
}

// SideCard draws the next card down the side, and returns it.
func (s *Stage) SideCard(f *ui.Frame, height float64) ui.Rect {
	card := s.Side(f)
	card.H = height
	ui.CutTop(&s.Free, height+theme.Gap)
	f.Card(card)
	return card
}

// SideStack is SideCard for a card that is as tall as what body cuts from it.
func (s *Stage) SideStack(f *ui.Frame, body func(column *ui.Rect)) ui.Rect {
	side := s.Side(f)
	card := f.Stack(side, ui.TopLeft, side.W, body)
	ui.CutTop(&s.Free, card.H+theme.Gap)
	return card
}

// PlaceBanner gives messages the room that the cards so far have left.
func (s *Stage) PlaceBanner(f *ui.Frame) {
	const widest = 680
	room := f.Room()
	switch f.Shape() {
	case ui.Wide:
		s.Banner = ui.Place(room, ui.Top, min(room.W-2*(SideWidth+theme.Pad), widest), room.H)
	case ui.Upright:
		s.Banner = s.Free
	case ui.Flat:
		left := s.Side(f).Right() + theme.Gap
		s.Banner = ui.Rect{X: left, Y: room.Y, W: s.Free.Right() - left, H: s.Free.Bottom() - room.Y}
	}
}

// Message draws the next card down the banner, and returns it.
func (s *Stage) Message(f *ui.Frame, width float64, body func(column *ui.Rect)) ui.Rect {
	card := f.Stack(s.Banner, ui.Top, width, body)
	ui.CutTop(&s.Banner, card.H+theme.Gap)
	return card
}
