package score

// Curve is speed against distance. It thins itself as it grows, so a run of
// any length fits in the same memory.
type Curve struct {
	Points []Point
	Stride int64 // mm between points
}

// Point is one point of a Curve.
type Point struct {
	At           int64 // mm
	Speed, Limit int64 // mm/s
	Steps        int64 // since the curve began
}

const (
	curvePoints = 1024
	firstStride = 2000
)

// Add offers a point. It is kept if the train has gone a stride since the last,
// or has come to rest.
func (c *Curve) Add(p Point) {
	n := len(c.Points)
	if n == 0 {
		c.Points, c.Stride = append(make([]Point, 0, curvePoints), p), firstStride
		return
	}
	last := c.Points[n-1]
	if halted := p.Speed == 0 && last.Speed != 0; !halted && p.At-last.At < c.Stride {
		return
	}
	if n >= curvePoints {
		c.thin()
	}
	c.Points = append(c.Points, p)
}

// thin keeps one point of each pair: the first, unless the second is a stop.
func (c *Curve) thin() {
	half := c.Points[:len(c.Points)/2]
	for i := range half {
		keep := c.Points[2*i]
		if second := c.Points[2*i+1]; second.Speed == 0 && i > 0 {
			keep = second
		}
		half[i] = keep
	}
	c.Points, c.Stride = half, 2*c.Stride
}
