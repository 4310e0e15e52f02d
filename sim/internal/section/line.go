package section

import (
	"railsim/track"
	"railsim/train"
)

// AppendTo adds the run's limits and grades to a line, where a train's odometer reads from.
func (r Run) AppendTo(line train.Line, net *track.Network, from track.Dist) train.Line {
	on, facing := net.Tracks[r.Track], r.Facing()
	for at, sign := r.From, track.Dist(facing); at != r.To; {
		inside := min(at, at+sign) // at a boundary, what lies ahead
		limit, grade := on.LimitFacing(inside, facing), on.GradeAt(inside)
		next := min(limit.To, grade.To, r.To)
		if facing == track.Backward {
			next = max(limit.From, grade.From, r.To)
		}
		from, at = from+(next-at)*sign, next
		line = line.Extend(train.Stretch{
			End: from, Limit: train.SpeedOf(limit.Speed), Reason: limit.Reason,
			Grade: train.SlopeOf(grade.Permille) * train.Slope(facing), Curve: train.SlopeOf(grade.CurvePermille),
		})
	}
	return line
}
