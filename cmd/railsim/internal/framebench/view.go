package main

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective"
	"railsim/sim"
	"railsim/track"
)

// A view is a camera that goes with a place on a track, or with a train's head.
type view struct {
	at              track.Position
	train           string
	ahead, left, up float64 // metres
	turn, down, fov float64 // degrees
}

// cabView is about what a driver sees.
var cabView = view{up: 2.8, down: 2, fov: 50}

func parseView(text string, w *sim.World) (view, error) {
	v, parts := cabView, strings.Split(text, ",")
	if id, ok := strings.CutPrefix(parts[0], "train:"); ok {
		if t, ok := w.Train(id); !ok || !t.OnMap() {
			return v, fmt.Errorf("%s: no such train is on the map", text)
		}
		v.train = id
	} else {
		name, at, _ := strings.Cut(parts[0], "@")
		id, ok := w.Layout().TrackID(name)
		metres, err := strconv.ParseFloat(at, 64)
		if !ok || err != nil {
			return v, fmt.Errorf("%s: want TRACK@METRES or train:ID", text)
		}
		v.at = track.Position{Track: id, At: min(max(track.DistOf(metres), 0), w.Layout().Net.Tracks[id].Length), Facing: track.Forward}
	}
	numbers := map[string]*float64{"ahead": &v.ahead, "left": &v.left, "up": &v.up, "turn": &v.turn, "down": &v.down, "fov": &v.fov}
	for _, part := range parts[1:] {
		key, value, _ := strings.Cut(part, "=")
		number, err := strconv.ParseFloat(value, 64)
		switch {
		case part == "back":
			v.at = v.at.Reverse()
		case numbers[key] == nil || err != nil:
			return v, fmt.Errorf("%s: cannot read %q", text, part)
		default:
			*numbers[key] = number
		}
	}
	return v, nil
}

// board makes the view's train the one that is ridden, which has the headlight.
func (v view) board(s *perspective.Scene, w *sim.World) {
	s.Trains.Ridden, s.Trains.FromCab = nil, false
	if t, ok := w.Train(v.train); ok && t.OnMap() {
		s.Trains.Ridden, s.Trains.FromCab = new(ride.Train), v.ahead == 0 && v.left == 0
		s.Trains.Ridden.Place(w, t, 0)
	}
}

// camera leans with the cant if it is on the track's middle.
func (v view) camera(w *sim.World) solid.Camera {
	if t, ok := w.Train(v.train); ok && t.OnMap() {
		v.at = t.Head()
	}
	l, facing := w.Layout(), float64(v.at.Facing)
	t, p := l.Net.Tracks[v.at.Track], l.Net.Pose(v.at)
	z, permille := l.Relief().Rail(v.at.Track, v.at.At)
	var roll float64
	if v.left == 0 && v.ahead == 0 && v.up < 5 {
		roll = facing * t.Cant(v.at.At) / t.Gauge
	}
	rails := solid.Facing(solid.V(p.X, p.Y, z), solid.V(p.Dir.X, p.Dir.Y, facing*permille/1000), roll)
	look := track.Dir(track.Radians(v.turn))
	eye := solid.Facing(solid.V(v.ahead, v.left, v.up), solid.V(look.X, look.Y, -math.Tan(track.Radians(v.down))), 0)
	return solid.Camera{Pose: rails.Carry(eye), FOV: track.Radians(v.fov)}
}
