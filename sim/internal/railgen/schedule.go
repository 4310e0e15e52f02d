package railgen

import (
	"fmt"
	"slices"
	"strings"

	"railsim/track"
	"railsim/train"
)

// A schedule is the trains of a network.
type schedule struct {
	random
	network *network
	trains  []*service
}

type service struct {
	id     string
	stock  train.Kind
	then   string
	placed bool       // it is on the map at the start
	extra  bool       // it is part of the double load
	uses   []*station // those that it calls at or passes
	stops  []stop     // a shuttle's last is its first again
	homes  []*station
}

type stop struct {
	visit
	turnsBack bool // there is track ahead, but it leaves the way it came
}

// How many services are drawn, for each that is wanted, before giving up.
const draws = 20

// addWithHomes adds up to so many trains, as far as there are homes for them.
func (s *schedule) addWithHomes(count int) {
	want := len(s.trains) + count
	for i := 0; i < draws*count && len(s.trains) < want; i++ {
		t, ok := s.draw(pick(s.random, "repeat", "repeat", "repeat", "repeat", "leave", "leave", "stay"))
		if !ok {
			continue
		}
		t.placed = s.oneIn(3)
		if t.placed {
			t.homes = append(t.homes, t.stops[0].station)
		}
		switch {
		case t.then == "stay":
			t.homes = append(t.homes, t.stops[len(t.stops)-1].station)
		case t.then == "repeat" && !t.placed:
			t.homes = append(t.homes, pick(s.random, t.stops...).station)
		}
		s.trains = append(s.trains, t)
		if slices.ContainsFunc(t.uses, s.overfull) {
			s.trains = s.trains[:len(s.trains)-1]
		}
	}
}

// addWithoutHomes adds up to so many trains that enter, and that no train that
// stays can cut off.
func (s *schedule) addWithoutHomes(count int) {
	want := len(s.trains) + count
	for i := 0; i < draws*count && len(s.trains) < want; i++ {
		t, ok := s.draw(pick(s.random, "repeat", "repeat", "leave"))
		if ok && !slices.ContainsFunc(t.uses, func(at *station) bool { return len(s.platformsFor(at, true)) == 0 }) {
			t.extra = true
			s.trains = append(s.trains, t)
		}
	}
}

// residents returns the trains that have a home at a station. The first has its
// last platform, and so on, so that the through line is taken last.
func (s *schedule) residents(at *station) []*service {
	return slices.DeleteFunc(slices.Clone(s.trains), func(t *service) bool { return !slices.Contains(t.homes, at) })
}

// home returns a train's own platform at a station, if it has one.
func (s *schedule) home(t *service, at *station) (int, bool) {
	i := slices.Index(s.residents(at), t)
	return len(at.tracks) - 1 - i, i >= 0
}

// overfull reports whether a station, with its residents at home, has no track
// for some train that uses it.
func (s *schedule) overfull(at *station) bool {
	spare := len(at.tracks) - len(s.residents(at))
	if at.kind == doubleTrack {
		return spare < len(at.tracks)
	}
	return spare < 0 || spare == 0 && slices.ContainsFunc(s.trains, func(t *service) bool {
		return slices.Contains(t.uses, at) && !slices.Contains(t.homes, at)
	})
}

// platformsFor returns the platforms that a train with no home at a station may
// be booked into: those that are nobody's home or, for an extra train, those at
// which nobody stays.
func (s *schedule) platformsFor(at *station, extra bool) (platforms []int) {
	residents := s.residents(at)
	for p := range at.tracks {
		i := len(at.tracks) - 1 - p
		if i >= len(residents) || extra && !residents[i].staysAt(at) {
			platforms = append(platforms, p)
		}
	}
	return platforms
}

func (t *service) staysAt(at *station) bool {
	return t.then == "stay" && t.stops[len(t.stops)-1].station == at
}

// draw makes up a service. It reports false if that could not run.
func (s *schedule) draw(then string) (*service, bool) {
	t := &service{id: fmt.Sprint("train", len(s.trains)+1), then: then}
	t.stock = pick(s.random, train.Railcar, train.Railcar, train.EMU, train.EMU, train.Express, train.Freight)
	stock, _ := train.Builtin(t.stock)
	length := int(stock.Length() / track.Metre)

	line := s.network.line()
	if len(line) > 2 && s.oneIn(3) {
		line = line[:s.between(2, len(line)-1)]
	}
	if len(line) > 2 && s.oneIn(5) {
		line = line[s.between(1, len(line)-2):]
	}
	var calls []visit
	callsEverywhere := s.oneIn(2)
	for i, v := range line {
		t.uses = append(t.uses, v.station)
		atEnd := i == 0 || i == len(line)-1
		switch {
		case atEnd && (!v.holds(length) || then == "repeat" && (v.kind == depot || v.kind == doubleTrack)):
			return nil, false
		case atEnd || v.holds(length) && (callsEverywhere || s.oneIn(3)):
			calls = append(calls, v)
		}
	}
	if then == "repeat" {
		t.stops = s.round(calls)
		return t, true
	}
	for _, v := range calls {
		t.stops = append(t.stops, stop{visit: v})
	}
	return t, true
}

// round returns the stops of a journey out and back, starting from any of them.
func (s *schedule) round(out []visit) []stop {
	var stops []stop
	for _, way := range [][]visit{out, opposite(out)} {
		for i, v := range way[:len(way)-1] {
			stops = append(stops, stop{v, i == 0 && (v.kind == loop || v.kind == halt)})
		}
	}
	first := 0
	if s.oneIn(3) {
		first = s.IntN(len(stops))
	}
	stops = slices.Concat(stops[first:], stops[:first+1])
	stops[0].turnsBack = false // It starts facing the way that it leaves.
	return stops
}

// entry returns a train as YAML.
func (s *schedule) entry(t *service) string {
	first := t.stops[0]
	if first.kind == balloon {
		first.facing = track.Forward
	}
	keys := fmt.Sprintf("stock: %s, then: %s, facing: %s", t.stock, t.then, facingName(first.facing))
	switch platform, _ := s.home(t, first.station); {
	case t.placed && first.facing == track.Forward:
		keys += fmt.Sprintf(", track: %s, at: %d", first.tracks[platform], first.to)
	case t.placed:
		keys += fmt.Sprintf(", track: %s, at: %d", first.tracks[platform], first.from)
	case t.then != "repeat":
		keys += fmt.Sprintf(", enter: %q", timeOfDay(s.IntN(120)))
	case s.oneIn(2):
		keys += fmt.Sprintf(", enter: %q", timeOfDay(s.IntN(30)))
	}

	booked, namesPlatforms := map[*station]string{}, s.oneIn(3)
	for _, at := range t.uses {
		if t.staysAt(at) || namesPlatforms && at.kind != doubleTrack && !s.oneIn(3) {
			platform, ok := s.home(t, at)
			if !ok {
				platform = pick(s.random, s.platformsFor(at, t.extra)...)
			}
			booked[at] = fmt.Sprintf(`, platform: "%d"`, platform+1)
		}
	}
	var stops []string
	for _, stop := range t.stops {
		keys := "station: " + stop.id + booked[stop.station]
		if s.oneIn(4) {
			keys += fmt.Sprint(", dwell: ", pick(s.random, 20, 60, 120, 300))
		}
		if stop.turnsBack {
			keys += ", reverse: true"
		}
		stops = append(stops, "{"+keys+"}")
	}
	return fmt.Sprintf("%s: {%s, stops: [%s]}", t.id, keys, strings.Join(stops, ", "))
}
