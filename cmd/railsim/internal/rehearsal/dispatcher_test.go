package rehearsal

import "railsim/sim"

// A move is one route that a dispatcher means to set.
type move struct {
	signal string
	to     sim.Destination
	after  func(*sim.World) bool
}

// A dispatcher works through a list of moves. Each is made as soon as its turn
// at its signal has come and the interlocking allows.
type dispatcher []move

func (d *dispatcher) play(w *sim.World) error {
	waiting := map[string]bool{}
	for i, m := range *d {
		route := sim.SetRoute{Signal: m.signal, To: m.to}
		if !waiting[m.signal] && m.after(w) && w.Can(route) == nil {
			*d = append((*d)[:i], (*d)[i+1:]...)
			return w.Do(route)
		}
		waiting[m.signal] = true
	}
	return nil
}

func at(clock string) func(*sim.World) bool {
	return func(w *sim.World) bool { return clockOf(w) >= clock }
}

func signal(id string) sim.Destination { return sim.Destination{Signal: id} }

// crossing gives the late express the line, and holds a local at each loop for it.
func crossing() *dispatcher {
	return &dispatcher{
		{"kawaguchi", signal("nakase-down-home"), at("09:00:08")},
		{"yanagi-up", signal("nakase-up-home"), at("09:00:16")},
		{"nakase-down", signal("yanagi-down-home"), at("09:02:40")},
		{"nakase-up", signal("kawaguchi-home"), at("09:02:45")},
		{"kawaguchi", signal("nakase-down-home"), at("09:05:00")},
		{"okuyama", signal("yanagi-up-home"), at("09:05:40")},
		{"yanagi-up", signal("nakase-up-home"), at("09:06:00")},
		{"yanagi-down", signal("okuyama-home"), at("09:07:00")},
		{"nakase-up", signal("kawaguchi-home"), at("09:07:30")},
		{"nakase-down", signal("yanagi-down-home"), at("09:09:00")},
		{"yanagi-down", signal("okuyama-home"), at("09:11:00")},
	}
}

// A stationmaster starts each train when it is ready, and sends each arrival to
// the first free platform, keeping platform 1 for the airport express.
type stationmaster struct{}

func (stationmaster) play(w *sim.World) error {
	var departures, arrivals []sim.SetRoute
	for _, t := range w.Trains() {
		call, called := t.LastCall()
		due, _ := t.NextStop()
		switch {
		case !called:
		case call.Station == "chuo" && t.Status().Kind == sim.WaitingForPlayer:
			departures = append(departures, sim.SetRoute{Signal: call.Platform, To: signal("out-1")})
		case due.Stop == 1 && approachesHome(w, t):
			platforms := []string{"3", "4", "2"}
			if t.ID() == "airport" {
				platforms = []string{"1"}
			}
			for _, p := range platforms {
				arrivals = append(arrivals, sim.SetRoute{Signal: "home", To: sim.Destination{Station: "chuo", Platform: p}})
			}
		}
	}
	for _, route := range append(departures, arrivals...) {
		if w.Can(route) == nil {
			return w.Do(route)
		}
	}
	return nil
}

func approachesHome(w *sim.World, t sim.Train) bool {
	inbound, _ := w.Layout().TrackID("inbound")
	at := t.Head().At.Metres()
	return t.Head().Track == inbound && 40 < at && at < 450
}
