package rehearsal

import (
	"path"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/sim"
)

// A signaller sets a route when the board says that a train needs one. It is as
// slow as a person who never pauses the game: it takes a while to notice, and
// more for each route.
type signaller struct {
	ways  []way
	holds []hold

	noticed map[need]sim.Tick
	last    sim.Tick
}

const noticing, setting = 18 * time.Second, 8 * time.Second

// A need is a train at a signal. In a way or a hold, each is a pattern for path.Match.
type need struct{ train, signal string }

func (n need) covers(other need) bool {
	train, _ := path.Match(n.train, other.train)
	signal, _ := path.Match(n.signal, other.signal)
	return train && signal
}

// A way says where a train may be sent, best first. The first way that covers a need is used.
type way struct {
	need
	to []sim.Destination
}

func send(train, from string, to ...sim.Destination) way { return way{need{train, from}, to} }

// A hold keeps a train at a signal. Holds are the signaller's judgement: without
// them it serves whoever comes first.
type hold struct {
	need
	until func(*sim.World) bool
}

func keep(train, at string, until func(*sim.World) bool) hold { return hold{need{train, at}, until} }

// holding returns a signaller with the same ways, and other holds.
func (s *signaller) holding(holds ...hold) *signaller { return &signaller{ways: s.ways, holds: holds} }

func (s *signaller) play(w *sim.World) error {
	now := w.Now()
	if now.Duration()%time.Second != 0 || (now-s.last).Duration() < setting {
		return nil
	}
	for _, n := range s.needs(w) {
		i := slices.IndexFunc(s.ways, func(way way) bool { return way.covers(n) })
		if i < 0 || slices.ContainsFunc(s.holds, func(h hold) bool { return h.covers(n) && !h.until(w) }) {
			continue
		}
		for _, to := range s.ways[i].to {
			if route := (sim.SetRoute{Signal: n.signal, To: to}); w.Can(route) == nil {
				s.last = now
				return w.Do(route)
			}
		}
	}
	return nil
}

// needs returns those that the signaller has noticed, oldest first.
func (s *signaller) needs(w *sim.World) (list []need) {
	if s.noticed == nil {
		s.noticed = map[need]sim.Tick{}
	}
	for _, t := range w.Trains() {
		signal, ok := advice.RouteNeeded(w, t)
		if !ok {
			continue
		}
		n := need{t.ID(), w.Layout().Signals[signal].ID}
		if since, seen := s.noticed[n]; !seen {
			s.noticed[n] = w.Now()
		} else if (w.Now() - since).Duration() >= noticing {
			list = append(list, n)
		}
	}
	slices.SortStableFunc(list, func(a, b need) int { return int(s.noticed[a] - s.noticed[b]) })
	return list
}

func platform(station, id string) sim.Destination {
	return sim.Destination{Station: station, Platform: id}
}

// past reports whether a train has been seen beyond a signal, on that signal's track.
func past(id, signalID string) func(*sim.World) bool {
	var done bool
	return func(w *sim.World) bool {
		t, _ := w.Train(id)
		if s, _ := w.Signal(signalID); t.OnMap() {
			head := t.Head()
			done = done || head.Track == s.Position.Track && head.Facing == s.Position.Facing && int(head.At-s.Position.At)*int(head.Facing) > 0
		}
		return done
	}
}

// arrived reports whether a train has called at a station.
func arrived(id, station string) func(*sim.World) bool {
	return func(w *sim.World) bool {
		t, _ := w.Train(id)
		return slices.ContainsFunc(t.Calls(), func(c sim.Call) bool { return c.Station == station })
	}
}

// shrineSpecial keeps one local at each of three loops, and leaves the special the other track.
func shrineSpecial() *signaller {
	return &signaller{
		ways: []way{
			send("special", "Fu?", signal("Am1"), signal("Am3")),
			send("special", "Am?", signal("Ku1"), signal("Ku3")),
			send("special", "Ku?", signal("Mi1"), signal("Mi3")),
			send("special", "Mi?", signal("Yu1"), signal("Yu3")),
			send("11", "Fu?", signal("Am1"), signal("Am3")),
			send("11", "Am?", signal("Ku3"), signal("Ku1")),
			send("11", "Ku?", signal("Mi1"), signal("Mi3")),
			send("*", "Mi?", signal("Ku2"), signal("Ku4")),
			send("*", "Ku?", signal("Am4"), signal("Am2")),
			send("*", "Am?", signal("Fu2"), signal("Fu4")),
			send("*", "Fu?", signal("Ts2"), signal("Ts4")),
		},
		holds: []hold{
			keep("12", "Am?", at("10:09:50")),
			keep("11", "Ku?", past("special", "Ku1")),
			keep("14", "Mi?", arrived("11", "minato")),
		},
	}
}

// castleGate lets the first express go ahead of the tram from the spa.
func castleGate() *signaller {
	return &signaller{
		ways: []way{send("spa*", "G1", signal("O4")), send("pier*", "G1", signal("P1")), send("*", "G?", signal("I3"), platform("gate", "2"))},
		holds: []hold{
			keep("from-spa-2", "G2", past("express", "I3")),
		},
	}
}

// clearRun sends a railcar down before the first timber train, and keeps one out for the second.
func clearRun() *signaller {
	return &signaller{
		ways: []way{
			send("7?", "K3", platform("kamoshika", "2"), platform("kamoshika", "1")),
			send("2", "K4", platform("kamoshika", "2")),
			send("*", "K[34]", platform("kamoshika", "1"), platform("kamoshika", "2")),
			send("[13]", "K[12]", platform("spur", "1")),
			send("*", "K[12]", signal("I3"), signal("I4")),
			send("*", "I[12]", signal("K3")),
			send("*", "I[34]", platform("kawai", "2"), platform("kawai", "1")),
		},
		holds: []hold{keep("71", "I?", arrived("2", "iwabuchi")), keep("4", "K4", arrived("73", "kamoshika"))},
	}
}

// overtaking keeps a local only for an express that is a little late.
func overtaking() *signaller {
	return &signaller{
		ways: []way{send("*", "ND", signal("D10")), send("*", "D9", signal("D10")), send("*", "*", signal("U25"))},
		holds: []hold{
			keep("L11", "ND", past("E1", "D9")), keep("L12", "NU", past("E2", "U24")),
			keep("L15", "ND", past("E5", "D9")), keep("L16", "NU", past("E6", "U24")),
		},
	}
}

// singleLine passes the trains through the tunnel in flights.
func singleLine() *signaller {
	return throughTheTunnel("1", "3", "2", "4", "33", "32", "5", "6", "35", "34")
}

// throughTheTunnel passes the trains in an order. Down trains have odd numbers.
func throughTheTunnel(order ...string) *signaller {
	s := &signaller{ways: []way{send("*", "D10", signal("D11u")), send("*", "U9", signal("U10"))}}
	down := func(id string) bool { return id[len(id)-1]%2 == 1 }
	for i := 1; i < len(order); i++ {
		train, before := order[i], order[i-1]
		switch {
		case down(train) && !down(before):
			s.holds = append(s.holds, keep(train, "D10", past(before, "U11")))
		case !down(train) && down(before):
			s.holds = append(s.holds, keep(train, "U9", past(before, "D12")))
		}
	}
	return s
}
