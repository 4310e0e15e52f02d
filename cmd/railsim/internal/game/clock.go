//go:build !ebitenginevmguest

package game

import "time"

// clock tells how long each frame lasts.
type clock struct{ began time.Time }

// tick starts a frame, and returns the seconds since the last one started. A
// stall, as when the window is dragged, counts for little.
func (c *clock) tick() float64 {
	const longest = 250 * time.Millisecond
	last := c.began
	c.began = time.Now()
	return min(c.began.Sub(last), longest).Seconds()
}

// spent reports whether the world has had its share of this frame.
func (c *clock) spent() bool { return time.Since(c.began) > 12*time.Millisecond }

// report is for end-to-end tests; see guest.go.
func (w *window) report() error { return nil }
