package perspective

import "time"

// Quality is how much is drawn. The zero Quality is the default.
type Quality int8

// The qualities. Lowest is for the Governor, on machines that cannot hold Low.
const (
	Lowest Quality = iota - 2
	Low
	Medium
	High
)

// A level is what a Quality allows.
type level struct {
	detail    float64 // scales how far off things are drawn
	roughness float64 // scales how far the ground may stray from the relief
	plain     bool    // no clouds, shadows or furrows
	halved    bool    // drawn at half the resolution, and enlarged
	exact     bool    // see solid.Frame.Exact
	triangles int     // above this many in a frame, the detail eases down
}

func (q Quality) level() level {
	return [...]level{
		{detail: 0.35, roughness: 4, triangles: 5_500, plain: true, halved: true},
		{detail: 0.55, roughness: 2.5, triangles: 8_000, plain: true, halved: true},
		{detail: 1, roughness: 1.2, triangles: 14_000},
		{detail: 1.5, roughness: 0.7, triangles: 50_000, exact: true},
	}[min(max(q, Lowest), High)-Lowest]
}

// A thinning is the share of a level's detail that is left out, because there
// is too much in sight. It changes slowly, so that nothing pops.
type thinning float64

// follow reports whether there is far too much, and more can be left out.
func (t *thinning) follow(triangles, most int) (behind bool) {
	const step, furthest = 0.004, 0.55
	switch load := float64(triangles) / float64(most); {
	case load > 1:
		*t = min(*t+thinning(step*min(10*(load-1), 8)), furthest)
	case load < 0.85:
		*t = max(*t-step/2, 0)
	}
	return triangles > most*21/20 && *t < furthest
}

// Governor lowers the quality on a machine that cannot keep up. It never raises
// it again, for the picture would then change back and forth. Its zero value
// is ready; set it to zero when the player picks another quality.
type Governor struct {
	drop         Quality
	elapsed      time.Duration // in the period being judged
	frames, slow int
}

const (
	slowFrame   = time.Second / 24
	judgedOver  = 2 * time.Second
	leastJudged = 8 // frames
)

// Observe takes the time from the last frame in perspective to this one. The
// quality drops a level when three frames in four are slow for two seconds, so
// a pause or a burst of work does not count.
func (g *Governor) Observe(interval time.Duration) {
	g.elapsed += interval
	g.frames++
	if interval > slowFrame {
		g.slow++
	}
	if g.elapsed < judgedOver || g.frames < leastJudged {
		return
	}
	drop := g.drop
	if 4*g.slow >= 3*g.frames {
		drop = min(drop+1, High-Lowest)
	}
	*g = Governor{drop: drop}
}

// Limit returns the quality to draw at, given the one that the player wants.
func (g *Governor) Limit(wanted Quality) Quality { return max(wanted-g.drop, Lowest) }
