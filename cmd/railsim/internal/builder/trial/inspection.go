package trial

import (
	"slices"

	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// InspectionCar is the id of an inspection's train.
const InspectionCar = "inspection"

// Inspection returns a copy of a railway at a time of day, in which one railcar
// runs along a span and a little beyond. It stops at a platform if there is one,
// or else at a board with the given name. It reports false if the track is too
// short for that.
func Inspection(l *plan.Layout, span track.Span, now plan.Clock, board plan.Text) (*sim.World, bool) {
	if copied := Inspected(l, span, now, board); copied != nil {
		return sim.New(copied), true
	}
	return nil, false
}

// Inspected returns the layout of an [Inspection], or nil.
func Inspected(l *plan.Layout, span track.Span, now plan.Clock, board plan.Text) *plan.Layout {
	const spare, runOn = 3 * track.Metre, 250 * track.Metre
	stock, _ := train.Builtin(train.Railcar)
	t, room := l.Net.Tracks[span.Track], stock.Length()+spare
	if t.Length < 2*room {
		return nil
	}
	car := plan.Train{ID: InspectionCar, Stock: string(train.Railcar), Track: t.Name}
	head, end := max(span.From, room), track.Position{Track: span.Track, At: span.To, Facing: track.Forward}
	if t.Only == track.Backward {
		head, end.At, end.Facing, car.Facing = min(span.To, t.Length-room), max(span.From, 0), track.Backward, "backward"
	}
	car.At = new(plan.Metres(head.Metres()))

	empty := emptied(l, now)
	empty.Stock = nil
	// The track beyond may be one-way against it.
	for _, beyond := range []track.Dist{runOn, 0} {
		last, _ := l.Net.Advance(end, beyond)
		last, _ = l.Net.Advance(last, -2*spare)
		var stop plan.Stop
		stop, empty.Stations = stopAt(l, last, board)
		car.Stops = []plan.Stop{stop}
		empty.Trains = []plan.Train{car}
		if copied, _ := l.Recompile(empty); copied != nil {
			return copied
		}
	}
	return nil
}

// stopAt returns a stop at a place, and the stations with one added for it if need be.
func stopAt(l *plan.Layout, at track.Position, name plan.Text) (plan.Stop, []plan.Station) {
	t := l.Net.Tracks[at.Track]
	span := track.Span{Track: at.Track, From: max(at.At-track.Metre, 0), To: min(at.At+track.Metre, t.Length)}
	for _, station := range l.Stations {
		for _, p := range station.Platforms {
			if p.Overlaps(span) {
				return plan.Stop{Station: station.ID, Platform: p.ID}, l.Plan.Stations
			}
		}
	}
	board := plan.Station{ID: "end-of-inspection", Name: name, Platforms: []plan.Platform{
		{ID: "1", Track: t.Name, From: plan.Metres(span.From.Metres()), To: plan.Metres(span.To.Metres())},
	}}
	return plan.Stop{Station: board.ID}, append(slices.Clip(l.Plan.Stations), board)
}
