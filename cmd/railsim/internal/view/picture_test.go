package view

import (
	"testing"

	"railsim/cmd/railsim/internal/view/perspective"
)

func TestOnlyAutomaticQualityDropsOnASlowMachine(t *testing.T) {
	for name, want := range map[string]perspective.Quality{
		"": perspective.Lowest, "from a later release": perspective.Lowest, "low": perspective.Low, "high": perspective.High,
	} {
		var p Picture
		p.Choose(name)
		for range 200 {
			p.Observe(0.1)
		}
		p.Choose(name) // as when another setting changes
		if got := p.Quality(); got != want {
			t.Errorf("quality %q ends at %d, want %d", name, got, want)
		}
		p.Choose("medium")
		if got := p.Quality(); got != perspective.Medium {
			t.Errorf("choosing medium after %q gives %d", name, got)
		}
	}
}
