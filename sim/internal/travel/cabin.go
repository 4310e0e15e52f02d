package travel

import "slices"

// Cabin is the people on one train.
type Cabin struct {
	Groups  []Group
	Station int   // the last that it left, or nowhere
	Left    int64 // when
}

// Call is a train at one of the stops of its line.
type Call struct {
	Train      string
	Line, Stop int
}

// Depart boards those for whom the train goes the right way, longest wait
// first, until it holds capacity people.
func (n *Network) Depart(at Call, capacity int) {
	line := n.m.Lines[at.Line]
	station := line.Stops[at.Stop]
	c := n.Cabins[at.Train]
	if c == nil {
		c = new(Cabin)
		n.Cabins[at.Train] = c
	}
	c.Station, c.Left = station, n.Now
	if hops := n.lineHops[at.Line]; at.Stop < len(hops) {
		n.Hops[hops[at.Stop]].departed(n.Now)
	}

	room, queue := capacity-people(c.Groups), n.Queues[station]
	for i, g := range queue {
		g.Off, g.People = n.Guides[g.To].Off[station], min(g.People, room)
		if g.People > 0 && line.leads(at.Stop, g.Off) {
			c.Groups = join(c.Groups, g)
			queue[i].People -= g.People
			room -= g.People
		}
	}
	n.Queues[station] = slices.DeleteFunc(queue, func(g Group) bool { return g.People == 0 })
}

// Arrive sets down those who meant to get off here, and those whom the train
// will no longer take to where they did mean to.
func (n *Network) Arrive(at Call) {
	c := n.Cabins[at.Train]
	if c == nil {
		return
	}
	line := n.m.Lines[at.Line]
	station := line.Stops[at.Stop]
	if i, ok := n.hops[[2]int{c.Station, station}]; ok {
		n.Hops[i].Ride = (n.Hops[i].Ride + n.Now - c.Left) / 2
	}
	c.Groups = slices.DeleteFunc(c.Groups, func(g Group) bool {
		alights := !line.leads(at.Stop, g.Off)
		if alights {
			n.alight(g, station)
		}
		return alights
	})
}

// Withdraw forgets a train that has left the map. Anyone still on it is put
// back at the last station that it left.
func (n *Network) Withdraw(train string) {
	if c := n.Cabins[train]; c != nil {
		for _, g := range c.Groups {
			n.alight(g, c.Station)
		}
		delete(n.Cabins, train)
	}
}

func (n *Network) alight(g Group, station int) {
	switch {
	case station == nowhere:
		n.WentHome += int64(g.People)
	case n.Guides[g.To].Off[station] == nowhere:
		n.setDown(g, station)
	default:
		g.Off = nowhere
		n.Queues[station] = join(n.Queues[station], g)
	}
}
