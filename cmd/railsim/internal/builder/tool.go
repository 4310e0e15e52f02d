package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/ui"
)

// A tool is one way of using the mouse on the map.
type tool interface {
	// use answers the mouse for one frame, and returns the id of the message
	// that tells the player what to do next.
	use(e *editor) (prompt string)
	// options lays out the tool's part of its card.
	options(e *editor, column *ui.Rect)
	// drop abandons a gesture that is half made, and reports whether there was one.
	drop() bool
}

// firstClick is where a gesture of two clicks began, if it has.
type firstClick struct{ from *gesture.Anchor }

func (c *firstClick) drop() bool {
	begun := c.from != nil
	c.from = nil
	return begun
}

// await marks where a first click would go, and takes it when it comes.
func (c *firstClick) await(e *editor, a gesture.Anchor) {
	if e.mouse.Over {
		e.overlay.anchors = []gesture.Anchor{a}
	}
	if e.mouse.Clicked {
		c.from = &a
		e.aim.drop()
	}
}
