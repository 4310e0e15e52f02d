// Package score marks a player's work, in integers and with no world around it.
//
// Every game starts with [Full] points and loses some, each loss with its
// [Kind]. A driver is marked leg by leg: a leg runs from one stop to the next,
// and ends in a [Verdict]. The mark is the place where the head of the train
// should stop. Jerk is the rate at which acceleration changes: it, more than
// the acceleration, is what makes a standing passenger stumble.
package score

// Full is a perfect score.
const Full = 1000

// Kind is a reason for losing points.
type Kind uint8

// The kinds of loss.
const (
	Accuracy    Kind = iota // stopping away from the mark
	Punctuality             // arriving late
	Overspeed               // going over the limit
	Reds                    // passing a signal at danger
	Protection              // being braked by train protection
	Jolts                   // discomfort along the train
	Sway                    // discomfort across the train
	Time                    // a builder's time
	Spending                // a builder's money
	Goals                   // goals left unmet by a lost game
	kinds
)

// Losses are points lost, by kind.
type Losses [kinds]int

// Score is what is left of a perfect score.
func (l Losses) Score() int {
	left := Full
	for _, points := range l {
		left -= points
	}
	return max(left, 0)
}

// Forfeit takes from what is left the share of the goals that were not met.
func (l Losses) Forfeit(unmet, goals int) Losses {
	l[Goals] += l.Score() * unmet / goals
	return l
}

// Stars counts the thresholds that a score reaches.
func Stars(score int, thresholds [3]int) int {
	stars := 0
	for _, t := range thresholds {
		if score >= t {
			stars++
		}
	}
	return stars
}

// ramp rises in a straight line from 0 at x = from to most at x = to, and is
// level outside.
func ramp(x, from, to int64, most int) int {
	switch {
	case x <= from:
		return 0
	case x >= to:
		return most
	}
	return int((x - from) * int64(most) / (to - from))
}
