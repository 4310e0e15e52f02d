package schematic

import (
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
	"railsim/track/space"
)

// A Target is something on the panel that can be clicked, and that does not move.
type Target struct {
	topdown.Hit
	Box space.Rect
}

// Targets returns the signals, the switches, the platforms and the names of the
// stations beyond. A slip has a target for each of its toes, in that part of its square.
func (s *Scene) Targets() (all []Target) {
	for _, signal := range s.Signals {
		all = append(all, Target{topdown.Hit{Kind: topdown.OnSignal, Signal: signal.Index}, signalbox.Square(signal.At)})
	}
	for _, sw := range s.Switches {
		all = append(all, s.toes(sw)...)
	}
	for _, p := range s.Platforms {
		all = append(all, Target{topdown.Hit{Kind: topdown.OnStation, Station: p.Station, Platform: p.Index}, p.Target})
	}
	for _, name := range s.Names {
		if name.Beyond {
			all = append(all, Target{topdown.Hit{Kind: topdown.OnStationName, Station: name.Station}, name.Target()})
		}
	}
	return all
}

func (s *Scene) toes(sw signalbox.Switch) (toes []Target) {
	var sides [2][]track.Way
	for _, leg := range sw.Legs {
		if toe := leg.Way.Reverse(); len(s.Area.Layout.Net.Next(toe)) > 1 && leg.Rightward {
			sides[1] = append(sides[1], toe)
		} else if len(s.Area.Layout.Net.Next(toe)) > 1 {
			sides[0] = append(sides[0], toe)
		}
	}
	for i, side := range sides {
		for n, toe := range side {
			box, height := signalbox.Square(sw.At), signalbox.Target/float64(len(side))
			box.Max.Y -= height * float64(n)
			box.Min.Y = box.Max.Y - height
			switch {
			case sides[1-i] == nil:
			case i == 0:
				box.Max.X = sw.At.X
			default:
				box.Min.X = sw.At.X
			}
			toes = append(toes, Target{topdown.Hit{Kind: topdown.OnSwitch, Way: toe}, box})
		}
	}
	return toes
}

// Pick returns what was last drawn at a place on the screen.
func (s *Scene) Pick(at canvas.Pt) topdown.Hit {
	if s.camera.Zoom == 0 {
		return topdown.Hit{}
	}
	var found topdown.Hit
	for _, t := range s.Targets() {
		if found.Kind == topdown.Nothing && OnScreen(s.camera, t.Box).Contains(at) {
			found = t.Hit
		}
	}
	for _, p := range s.plates {
		if found.Kind != topdown.OnSignal && p.box(s.camera).Inset(-3).Contains(at) {
			return topdown.Hit{Kind: topdown.OnTrain, Train: p.ID()}
		}
	}
	if found.Kind != topdown.Nothing {
		return found
	}
	nearest := signalbox.Target / 2.0
	for _, l := range s.Lines {
		if place, distance := l.Nearest(s.camera.ToWorld(at)); distance < nearest {
			found, nearest = topdown.Hit{Kind: topdown.OnTrack, Position: l.Position(place)}, distance
		}
	}
	return found
}
