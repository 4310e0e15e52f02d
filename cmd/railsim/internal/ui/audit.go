package ui

import (
	"fmt"
	"path"
	"regexp"
	"slices"

	"railsim/cmd/railsim/internal/theme"
)

// A target is an area that answers a click or a tap.
type target struct {
	Rect
	shown bool // it is not scrolled out of view
}

func (f *Frame) noteTarget(r Rect) {
	f.picture.hot = f.picture.hot || f.Hovering(r)
	all := f.picture.targets
	if len(all) == 0 || all[len(all)-1].Rect != r {
		f.picture.targets = append(all, target{r, f.pane.shows(r)})
	}
}

var (
	unworded   = regexp.MustCompile(`^[a-z]+(\.[a-z-]+)+$|<no value>|{[a-z]+}`)
	mouseWords = regexp.MustCompile(`(?i)\b(click|mouse|wheel|keys?)\b|クリック|マウス|ホイール|キー`)
)

// Faults describes what is wrong with a finished frame's layout, for tests: text
// that is too small, cut short, overlapping or not worded, targets too small for
// a finger, cards that overlap, and talk of a mouse on a touch screen.
func (f *Frame) Faults() (faults []string) {
	fault := func(format string, args ...any) { faults = append(faults, fmt.Sprintf(format, args...)) }
	p := &f.picture
	for _, l := range slices.Concat(p.labels, p.scrolledOut) {
		switch {
		case l.Cut:
			fault("%q is cut short", l.Text)
		case l.Rect.H < theme.Small.Size:
			fault("%q is only %v points high", l.Text, l.Rect.H)
		case unworded.MatchString(l.Text) && path.Ext(l.Text) != ".yaml":
			fault("%q is not worded", l.Text)
		case f.OnTouch() && mouseWords.MatchString(l.Text):
			fault("%q names a control that a touch screen lacks", l.Text)
		}
	}
	for i, l := range p.labels {
		if !encloses(f.Screen, l.Rect) {
			fault("%q is off the screen", l.Text)
		}
		if slices.ContainsFunc(p.cards, func(card Rect) bool { return collide(card, l.Rect) && !encloses(card, l.Rect) }) {
			fault("%q crosses the edge of a card", l.Text)
		}
		for _, other := range p.labels[:i] {
			if collide(l.Rect, other.Rect) {
				fault("%q overlaps %q", l.Text, other.Text)
			}
		}
	}
	for i, t := range p.targets {
		if f.ForFingers() && min(t.W, t.H) < LeastTarget-0.01 {
			fault("the target %s is too small", f.describe(t.Rect))
		}
		if t.shown && !encloses(f.Screen, t.Rect) {
			fault("the target %s is off the screen", f.describe(t.Rect))
		}
		for _, other := range p.targets[:i] {
			if t.shown && other.shown && collide(t.Rect, other.Rect) && !encloses(other.Rect, t.Rect) {
				fault("the target %s overlaps %s", f.describe(t.Rect), f.describe(other.Rect))
			}
		}
	}
	for i, card := range p.cards {
		if !encloses(f.Screen, card) {
			fault("the card %s is off the screen", f.describe(card))
		}
		for _, other := range p.cards[:i] {
			if collide(card, other) {
				fault("the card %s overlaps %s", f.describe(card), f.describe(other))
			}
		}
	}
	return faults
}

// describe names an area by its place and its first text.
func (f *Frame) describe(r Rect) string {
	place := fmt.Sprintf("%.0f×%.0f at (%.0f, %.0f)", r.W, r.H, r.X, r.Y)
	for _, l := range f.picture.labels {
		if encloses(r, l.Rect) {
			return fmt.Sprintf("%q, %s", l.Text, place)
		}
	}
	return place
}

// These allow half a point for rounding.

func collide(a, b Rect) bool { return a.Inset(0.5).Overlaps(b) }

func encloses(outer, r Rect) bool {
	outer = outer.Inset(-0.5)
	return r.X >= outer.X && r.Y >= outer.Y && r.Right() <= outer.Right() && r.Bottom() <= outer.Bottom()
}
