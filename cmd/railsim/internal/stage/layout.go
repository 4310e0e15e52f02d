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
	const fingerWidth = 304 // for the clock and five buttons
	side := s.Free
	switch {
	case f.Shape() == ui.Upright:
	case f.ForFingers():
		side.W = fingerWidth
	default:
		side.W = SideWidth
	}
	return side
}

// Beside returns the room for a card that is not in the side's column: on an
// upright screen under that, and otherwise to its right.
func (s *Stage) Beside(f *ui.Frame) ui.Rect {
	if f.Shape() == ui.Upright {
		return s.Free
	}
	left, top := s.Side(f).Right()+theme.Gap, f.Room().Y
	return ui.Rect{X: left, Y: top, W: s.Free.Right() - left, H: s.Free.Bottom() - top}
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

// BottomStack draws a card low on a compact screen, where a thumb is, and returns
// it. On a flat screen it is in the side's column, if that has room.
func (s *Stage) BottomStack(f *ui.Frame, body func(column *ui.Rect)) ui.Rect {
	const widest = 400
	room, side := s.Beside(f), s.Side(f)
	if f.Shape() == ui.Upright {
		ui.CutTop(&room, room.H/4) // for a message
	} else if f.Measure(side.W-2*f.Padding(), body)+2*f.Padding() <= side.H {
		return f.Stack(side, ui.Bottom, side.W, body)
	}
	card := f.Stack(room, ui.BottomRight, widest, body)
	ui.CutBottom(&s.Free, card.H+theme.Gap)
	return card
}

// Reserve keeps a view of the whole map clear of a place where a card may yet come.
func (s *Stage) Reserve(r ui.Rect) { s.reserved = append(s.reserved, r) }

// PlaceBanner gives messages the room that the cards so far have left.
func (s *Stage) PlaceBanner(f *ui.Frame) {
	const widest = 680
	s.Banner = s.Beside(f)
	if !f.Compact() {
		ui.CutRight(&s.Banner, SideWidth+theme.Gap-(f.Room().Right()-s.Free.Right()))
		s.Banner = ui.Place(s.Banner, ui.Top, min(s.Banner.W-2*theme.Gap, widest), s.Banner.H)
	}
}

// Message draws the next card down the banner, and returns it. Once the banner
// is full, it draws nothing, and returns an empty area.
func (s *Stage) Message(f *ui.Frame, width float64, body func(column *ui.Rect)) ui.Rect {
	if s.Banner.H < ui.LeastTarget {
		return ui.Rect{}
	}
	card := f.Stack(s.Banner, ui.Top, width, body)
	ui.CutTop(&s.Banner, card.H+theme.Gap)
	return card
}

// BannerButton draws a button on its own as the next message, and reports whether it was worked.
func (s *Stage) BannerButton(f *ui.Frame, b ui.Button) (place ui.Rect, worked bool) {
	place = ui.Place(s.Banner, ui.Top, min(ui.Body.Width(b.Label)+56, s.Banner.W), f.Target(32))
	if place.H > s.Banner.H {
		return ui.Rect{}, false
	}
	ui.CutTop(&s.Banner, place.H+theme.Gap)
	f.Cover(place)
	return place, f.Button(place, b)
}
