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
