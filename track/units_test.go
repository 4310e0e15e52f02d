package track_test

import (
	"fmt"
	"testing"

	"railsim/track"
)

func ExampleDist_String() {
	fmt.Println(1250*track.Metre+400*track.Millimetre, -3*track.Kilometre, 12*track.Micrometre, track.Dist(0))
	// Output: 1250.4 m -3000 m 0.012 mm 0 m
}

func TestTheZeroPositionFacesForwardFromTheFirstTracksStart(t *testing.T) {
	net := must(track.NewNetwork([]*track.Track{laid(track.Spec{Name: "line"}, poseAt(0, 0, 0), track.Straight(1000))}, nil))
	if got, left := net.Advance(track.Position{}, 10*metre); got != (track.Position{At: 10 * metre, Facing: track.Forward}) || left != 0 {
		t.Errorf("ten metres on is %+v, with %v left", got, left)
	}
	if got, left := net.Advance(track.Position{}, -10*metre); got.At != 0 || left != -10*metre {
		t.Errorf("ten metres back is %+v, with %v left", got, left)
	}
}
