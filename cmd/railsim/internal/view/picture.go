package view

import (
	"time"

	"railsim/cmd/railsim/internal/view/perspective"
)

// Picture is how the player wants a ride to look. The zero Picture sways, and
// finds its own quality.
type Picture struct {
	NoSway bool

	chosen   bool
	quality  perspective.Quality
	governor perspective.Governor
}

var qualities = map[string]perspective.Quality{"low": perspective.Low, "medium": perspective.Medium, "high": perspective.High}

// Choose sets the quality by its name. Any other name leaves it automatic.
func (p *Picture) Choose(name string) {
	if quality, chosen := qualities[name]; quality != p.quality || chosen != p.chosen {
		p.quality, p.chosen, p.governor = quality, chosen, perspective.Governor{}
	}
}

// Observe takes the seconds that a frame of a ride lasted.
func (p *Picture) Observe(seconds float64) {
	if !p.chosen {
		p.governor.Observe(time.Duration(seconds * float64(time.Second)))
	}
}

// Quality returns the quality at which to draw.
func (p *Picture) Quality() perspective.Quality { return p.governor.Limit(p.quality) }
