package game

import "github.com/hajimehoshi/ebiten/v2"

// fullscreenSwitch keeps the setting and the window in step. Either may change:
// Esc in a browser, or the system's own button, tells the game nothing.
type fullscreenSwitch struct {
	isOn    func() bool
	set     func(on bool)
	known   bool    // the setting, as last seen
	pending float64 // seconds for which a request may yet be granted
}

func newFullscreenSwitch() fullscreenSwitch {
	return fullscreenSwitch{isOn: ebiten.IsFullscreen, set: ebiten.SetFullscreen}
}

// update passes on a change in the setting, and returns what it should now be.
func (s *fullscreenSwitch) update(setting bool, dt float64) bool {
	const patience = 2 // seconds; a browser answers later, and may refuse
	if setting != s.known {
		s.set(setting)
		s.known, s.pending = setting, patience
	}
	s.pending -= dt
	if actual := s.isOn(); actual == setting || s.pending <= 0 {
		s.known, s.pending = actual, 0
	}
	return s.known
}
