package stream

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/solid"
	"railsim/track"
)

func TestASpentFrameMakesNothingAndKeepsTheOld(t *testing.T) {
	made := 0
	c := Cache[string, int]{Make: func(string) *int { made++; return new(made) }}
	var b Budget
	b.Begin()
	c.Get(&b, "a", InSight)
	c.Outdate()
	b.spent = time.Second
	if old, none := c.Get(&b, "a", InSight), c.Get(&b, "b", InSight); *old != 1 || none != nil || !b.Short() {
		t.Errorf("got %v and %v; short is %v", *old, none, b.Short())
	}
	b.Begin()
	if fresh := c.Get(&b, "a", InSight); *fresh != 2 || b.Short() {
		t.Errorf("the next frame got %v; short is %v", *fresh, b.Short())
	}
}

func TestWhatIsLeftBehindIsDropped(t *testing.T) {
	c := Cache[int, int]{Make: func(key int) *int { return &key }}
	var b Budget
	for frame := range 5000 {
		b.Begin()
		c.Get(&b, frame, InSight)
	}
	if len(c.entries) > 250 {
		t.Errorf("it holds %d", len(c.entries))
	}
}

func TestWhateverShowsIsNeededAtOnce(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	between := func(a, b float64) float64 { return a + (b-a)*random.Float64() }
	for range 20000 {
		look := track.Dir(between(0, 2*math.Pi))
		cam := solid.Camera{Pose: solid.Facing(solid.V(between(0, 128), between(0, 128), 0), solid.V(look.X, look.Y, between(-1, 0.3)), between(-0.1, 0.1)), FOV: between(0.3, 1)}
		v := View{Frame: &solid.Frame{}}
		v.Frame.Begin(image.Rect(0, 0, 1280, 720), cam, solid.Light{}, 5000)
		p := cam.At.Add(cam.Ray(between(0, 1280), between(0, 720), 1280, 720).Scale(math.Exp(between(0, 7))))
		if need, ok := v.Need(SquareAt(track.Point{X: p.X, Y: p.Y}, 128).Bounds(), 2000); !ok || need != InSight {
			t.Fatalf("%v shows from %v, but is not needed", p, cam)
		}
	}
}

func TestRingsCoverEachSquareWithinADistanceOnce(t *testing.T) {
	seen := map[Square]int{}
	for s := range (Square{3, -2, 100}).Around(250) {
		seen[s]++
	}
	for i := range 49 {
		if s := (Square{i % 7, i/7 - 5, 100}); seen[s] != 1 {
			t.Errorf("%v comes %d times", s, seen[s])
		}
	}
}
