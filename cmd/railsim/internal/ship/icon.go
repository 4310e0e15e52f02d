package main

import (
	"bytes"
	"fmt"

	"github.com/fogleman/gg"
)

// icon draws the home screen's picture: a turnout, set for its branch. A phone may
// crop it to a circle of four fifths of its width.
func icon(pixels int) (file, error) {
	c := gg.NewContext(pixels, pixels)
	c.SetHexColor("#1d2738")
	c.Clear()
	unit := float64(pixels) / 32
	c.Scale(unit, unit)
	c.SetLineWidth(3.4 * unit)

	c.SetHexColor("#6f7c93")
	c.DrawLine(8, 21, 24, 21)
	c.Stroke()
	c.SetHexColor("#f5b03e")
	c.MoveTo(8, 21)
	c.CubicTo(18, 21, 15, 11, 24, 11)
	c.Stroke()

	var png bytes.Buffer
	err := c.EncodePNG(&png)
	return file{fmt.Sprintf("icon-%d.png", pixels), 0o644, png.Bytes()}, err
}
