package earth

import (
	"math"
	"testing"
)

// On WGS 84, a degree at 45° is 111,132 m of latitude and 78,847 m of longitude.
func TestAHundredthOfADegreeHasItsLengthOnTheEllipsoid(t *testing.T) {
	pr := About(45, 10)
	if p := pr.Point(45.01, 10); math.Abs(p.X) > 0.01 || math.Abs(p.Y-1111.32) > 0.02 {
		t.Errorf("north is at %v", p)
	}
	if p := pr.Point(45, 9.99); math.Abs(p.X+788.47) > 0.02 || math.Abs(p.Y) > 0.1 {
		t.Errorf("west is at %v", p)
	}
}
