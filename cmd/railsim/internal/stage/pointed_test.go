package stage

import (
	"math"
	"testing"

	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
)

func TestAFingerFindsTheNearestSignalWithinItsOwnWidth(t *testing.T) {
	// Two lamps, 14 points wide and 30 apart, stand on a level track.
	pick := func(at ui.Pt) topdown.Hit {
		for i, lamp := range []ui.Pt{{}, {X: 30}} {
			if at.Sub(lamp).Len() < 7 {
				return topdown.Hit{Kind: topdown.OnSignal, Signal: i}
			}
		}
		if math.Abs(at.Y) < 3 {
			return topdown.Hit{Kind: topdown.OnTrack}
		}
		return topdown.Hit{}
	}
	first, second := topdown.Hit{Kind: topdown.OnSignal}, topdown.Hit{Kind: topdown.OnSignal, Signal: 1}
	for at, want := range map[ui.Pt]topdown.Hit{
		{X: -22}: first, {Y: 22}: first, {X: -15, Y: -15}: first, {X: 11}: first, {X: 19}: second,
		{X: -40}: {Kind: topdown.OnTrack}, {Y: 40}: {},
	} {
		if got := pickNear(pick, at); got != want {
			t.Errorf("a finger at %v is on %+v, want %+v", at, got, want)
		}
	}
}
