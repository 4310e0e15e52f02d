package ui

import (
	"math"
	"slices"
)

// A Finger is one touch on the screen. Its id lasts until it is lifted.
type Finger struct {
	ID        int
	At        Pt
	Cancelled bool // the system has taken it, so it must not end as a tap
}

const (
	longPress   = 0.5 // seconds
	fingerSlack = 10  // points by which a finger may stray within a tap
)

// nowhere is where the pointer is between touches, so that nothing is hovered over.
var nowhere = Pt{X: -endless, Y: -endless}

func findFinger(fingers []Finger, id int) (at Pt, found bool) {
	i := slices.IndexFunc(fingers, func(f Finger) bool { return f.ID == id })
	if i < 0 {
		return at, false
	}
	return fingers[i].At, true
}

// followFingers makes the newest finger's touch a stroke of the left button. A
// second finger on the map turns the stroke into a pinch.
func (in *input) followFingers(dt float64, covered func(Pt) bool) {
	p := &in.press
	in.Pointer, in.moved = nowhere, Pt{}
	if !p.down && in.resting.down {
		*p, in.resting = in.resting, press{}
		_, p.down = findFinger(in.Fingers, p.finger)
	}
	switch {
	case !p.down:
	case slices.ContainsFunc(in.Fingers, func(f Finger) bool { return f.Cancelled }):
		p.down = false
	case p.pinching:
		in.followPinch()
	default:
		in.followStroke(dt)
	}
	if p.ended {
		return // A finger that has just come down waits for the next frame.
	}
	for _, f := range in.Fingers {
		if _, known := findFinger(in.known, f.ID); known {
			continue
		}
		if p.down && !p.onCard && !covered(f.At) {
			p.pinching, p.dragged, p.grabbed = true, true, false
			continue
		}
		in.resting = *p
		in.resting.began = false
		*p = press{button: LeftButton, byFinger: true, finger: f.ID, from: f.At, at: f.At, onCard: covered(f.At), began: true, down: true}
		in.Pointer, in.moved = f.At, Pt{}
	}
	in.known = append(in.known[:0], in.Fingers...)
}

func (in *input) followStroke(dt float64) {
	p := &in.press
	at, down := findFinger(in.Fingers, p.finger)
	if !down {
		p.down, p.ended, in.Pointer = false, true, p.at
		in.known = slices.DeleteFunc(in.known, func(f Finger) bool { return f.ID == p.finger })
		return
	}
	if p.dragged {
		in.moved = at.Sub(p.at)
	} else if at.Sub(p.from).Len() > fingerSlack {
		p.dragged, in.moved = true, at.Sub(p.from) // so that what is dragged stays under the finger
	}
	in.Pointer, p.at = at, at
	if !p.dragged {
		p.turnedLong = p.still < longPress && p.still+dt >= longPress
		p.still += dt
	}
}

// followPinch pans by the middle of two fingers, and zooms by their distance.
// With one left, it pans by that.
func (in *input) followPinch() {
	var was, now []Pt
	for _, f := range in.known {
		if at, down := findFinger(in.Fingers, f.ID); down {
			was, now = append(was, f.At), append(now, at)
		}
	}
	if len(now) == 0 {
		in.press.down = false
		return
	}
	other := min(len(now)-1, 1)
	in.Pointer = now[0].Add(now[other]).Scale(0.5)
	in.moved = in.Pointer.Sub(was[0].Add(was[other]).Scale(0.5))
	span := func(pts []Pt) float64 { return max(pts[0].Sub(pts[other]).Len(), fingerSlack) }
	in.pinch = math.Log(span(now) / span(was))
}

// OnTouch reports whether the player is using a touch screen.
func (cs *controls) OnTouch() bool { return cs.in.onTouch }

// fingerQueue keeps what fingers do between frames, so that a tap is seen
// however short it is, and however long the frame.
type fingerQueue struct {
	now     []Finger
	waiting [][]Finger
	moving  bool // the last that waits is only a movement
}

func (q *fingerQueue) add(fingers []Finger, onlyMoved bool) {
	if n := len(q.waiting); n > 0 && q.moving && onlyMoved {
		q.waiting = q.waiting[:n-1]
	}
	q.waiting, q.moving = append(q.waiting, fingers), onlyMoved
}

// next returns the fingers for a frame.
func (q *fingerQueue) next() []Finger {
	if len(q.waiting) > 0 {
		q.now, q.waiting = q.waiting[0], q.waiting[1:]
	}
	return q.now
}
