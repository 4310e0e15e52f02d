package perspective

import (
	"image"
	"math"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/solid"
	"railsim/maps"
	"railsim/sim"
	"railsim/track"
)

func TestSceneryAllocatesNothingOnceItIsMade(t *testing.T) {
	layout, err := maps.Load("first-stop")
	if err != nil {
		t.Fatal(err)
	}
	w, pose := sim.New(layout), layout.Net.Tracks[0].Pose(300*track.Metre)
	z, _ := layout.Relief().Rail(0, 300*track.Metre)
	cam := solid.Camera{Pose: solid.Facing(solid.V(pose.X, pose.Y, z+3), solid.V(pose.Dir.X, pose.Dir.Y, 0), 0), FOV: 0.9}
	var s Scene
	triangles := 0
	frame := func() {
		s.addScenery(image.Rect(0, 0, 1280, 720), cam, w, Options{Lang: "en"})
		triangles = s.renderer.Project(&s.frame)
	}
	for frame(); !s.Idle(); {
		frame()
	}
	if n := testing.AllocsPerRun(10, frame); n > 0 || triangles < 3000 {
		t.Errorf("a frame of %d triangles allocates %v times", triangles, n)
	}
}

func TestTheSunRisesInTheEastAndIsSouthAtNoon(t *testing.T) {
	morning, noon := sunAt(6), sunAt(12)
	// At 40° north with the sun 12° north, it culminates at 90 − 40 + 12 degrees.
	if morning.X < 0.9 || noon.Y >= 0 || math.Abs(math.Asin(noon.Z)-track.Radians(62)) > 1e-9 {
		t.Errorf("it is at %v and then at %v", morning, noon)
	}
}

func TestTheLightNeverJumps(t *testing.T) {
	onSlope := func(l solid.Light) float64 {
		return float64(l.Skylight.G+l.Haze.G) + float64(l.Sunlight.G)*l.Sun.X
	}
	for second := 0.0; second < 25*3600; second += 5 {
		if a, b := onSlope(daylight(second/3600)), onSlope(daylight((second+5)/3600)); math.Abs(a-b) > 0.005 {
			t.Fatalf("at %.2f h it goes from %.3f to %.3f", second/3600, a, b)
		}
	}
}

func TestQualityDropsOnlyWhileFramesStaySlow(t *testing.T) {
	var g Governor
	for i := range 1000 {
		g.Observe(16*time.Millisecond + time.Duration(i%100/99)*3*time.Second)
	}
	if q := g.Limit(High); q != High {
		t.Errorf("a pause now and then lowers it to %d", q)
	}
	// This machine takes 60 ms at Medium, and 30 ms at Low.
	for range 1000 {
		g.Observe(time.Duration(g.Limit(Medium)-Lowest) * 30 * time.Millisecond)
	}
	if q := g.Limit(Medium); q != Low {
		t.Errorf("it ends at %d, want %d", q, Low)
	}
}
