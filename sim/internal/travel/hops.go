package travel

// Hop is what passengers have learnt about the ride between two stations.
type Hop struct {
	From, To int
	Ride     int64 // from departure to arrival
	Headway  int64
	Last     int64 // when a train last left
}

// What passengers assume of a hop until trains have shown them better.
const (
	assumedSpeed   = 12 // m/s as the crow flies
	assumedHeadway = 480
)

// findHops finds the hop that leaves each stop of each line, adding those
// that are new.
func (n *Network) findHops() {
	n.hops = make(map[[2]int]int, len(n.Hops))
	for i, h := range n.Hops {
		n.hops[[2]int{h.From, h.To}] = i
	}
	n.lineHops = make([][]int, len(n.m.Lines))
	for i, line := range n.m.Lines {
		for call, from := range line.Stops {
			if to := line.after(call, 1); to != nowhere {
				n.lineHops[i] = append(n.lineHops[i], n.hopBetween(from, to))
			}
		}
	}
}

func (n *Network) hopBetween(from, to int) int {
	i, ok := n.hops[[2]int{from, to}]
	if !ok {
		i = len(n.Hops)
		n.hops[[2]int{from, to}] = i
		ride := n.m.Stations[from].To(n.m.Stations[to].Place) / assumedSpeed
		n.Hops = append(n.Hops, Hop{From: from, To: to, Ride: ride, Headway: assumedHeadway, Last: n.Now})
	}
	return i
}

// after returns the station so many calls later, or nowhere.
func (l Line) after(call, later int) int {
	switch i := call + later; {
	case i < len(l.Stops):
		return l.Stops[i]
	case l.Repeat:
		return l.Stops[i%len(l.Stops)]
	}
	return nowhere
}

// leads reports whether a train at a call goes on to a station without first
// coming back to where it is.
func (l Line) leads(call, station int) bool {
	for later := 1; later < len(l.Stops); later++ {
		switch l.after(call, later) {
		case nowhere, l.Stops[call]:
			return false
		case station:
			return true
		}
	}
	return false
}

// departed learns from a departure. Each gap counts by its length, as it does
// for someone who turns up at random: two trains in a bunch are little better
// than one.
func (h *Hop) departed(now int64) {
	gap := min(now-h.Last, 2*patience)
	h.Headway = max((h.Headway*h.Headway+gap*gap)/(h.Headway+gap), 1)
	h.Last = now
}

// wait is the mean wait for a train. It grows while none comes.
func (h *Hop) wait(now int64) int64 { return max(h.Headway, now-h.Last) / 2 }
