package ui

import (
	"railsim/cmd/railsim/internal/canvas"
)

// Places and areas of the screen.
type (
	Pt   = canvas.Pt
	Rect = canvas.Rect
)

// endless is the height of a column that grows to fit.
const endless = 1e6

// Anchors, for Place and Frame.Stack.
var (
	TopLeft     = Pt{X: 0, Y: 0}
	Top         = Pt{X: 0.5, Y: 0}
	TopRight    = Pt{X: 1, Y: 0}
	Middle      = Pt{X: 0.5, Y: 0.5}
	BottomLeft  = Pt{X: 0, Y: 1}
	Bottom      = Pt{X: 0.5, Y: 1}
	BottomRight = Pt{X: 1, Y: 1}
)

// Place returns an area of the given size, set at an anchor within another.
func Place(within Rect, anchor Pt, w, h float64) Rect {
	return canvas.XYWH(within.X+(within.W-w)*anchor.X, within.Y+(within.H-h)*anchor.Y, w, h)
}

// Around returns an area of the given size with its middle at p.
func Around(p Pt, w, h float64) Rect { return canvas.XYWH(p.X-w/2, p.Y-h/2, w, h) }

// CutTop takes a strip from the top of r.
func CutTop(r *Rect, h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return canvas.XYWH(r.X, r.Y-h, r.W, h)
}

// CutBottom takes a strip from the bottom of r.
func CutBottom(r *Rect, h float64) Rect {
	r.H -= h
	return canvas.XYWH(r.X, r.Bottom(), r.W, h)
}

// CutLeft takes a strip from the left of r.
func CutLeft(r *Rect, w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return canvas.XYWH(r.X-w, r.Y, w, r.H)
}

// CutRight takes a strip from the right of r.
func CutRight(r *Rect, w float64) Rect {
	r.W -= w
	return canvas.XYWH(r.Right(), r.Y, w, r.H)
}

// Columns divides r into n equal parts, side by side.
func Columns(r Rect, n int, gap float64) []Rect {
	parts := make([]Rect, n)
	w := (r.W - gap*float64(n-1)) / float64(n)
	for i := range parts {
		parts[i] = canvas.XYWH(r.X+float64(i)*(w+gap), r.Y, w, r.H)
	}
	return parts
}

// Grid cuts n cells from the top of a column, in as few rows as leave each cell
// its least width. The rows are about equally full, and each is filled out.
func Grid(column *Rect, n int, leastWidth, height, gap float64) (cells []Rect) {
	across := max(int((column.W+gap)/(leastWidth+gap)), 1)
	for rows := (n + across - 1) / across; rows > 0; rows-- {
		if len(cells) > 0 {
			CutTop(column, gap)
		}
		cells = append(cells, Columns(CutTop(column, height), (n-len(cells)+rows-1)/rows, gap)...)
	}
	return cells
}
