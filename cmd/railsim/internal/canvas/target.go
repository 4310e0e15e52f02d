package canvas

import "github.com/hajimehoshi/ebiten/v2"

// Target flushes the canvas and returns its image, for drawing by other means.
func (c *Canvas) Target() *ebiten.Image {
	c.Flush()
	return c.dst
}
