// Package travel makes passengers, and carries them from town to town. It
// works in whole metres, seconds and people, and knows trains only by their
// arrivals and departures.
//
// A line is the list of stations at which a train calls. A hop is the ride
// from one call to the next, and its headway is the time between trains. Both
// are measured from the trains that really run, so a faster or more regular
// railway draws more people. A group is a number of people making the same
// trip.
package travel

import (
	"math"
	"slices"
)

// Place is a position in metres.
type Place struct{ X, Y int64 }

// To returns the distance as the crow flies.
func (p Place) To(q Place) int64 {
	dx, dy := float64(p.X-q.X), float64(p.Y-q.Y)
	return int64(math.Sqrt(float64(dx*dx) + float64(dy*dy)))
}

// Town is where trips start and end.
type Town struct {
	Place
	Population int64
	Radius     int64
}

// Reaches reports whether the town's people will walk to a station at p.
func (t Town) Reaches(p Place) bool {
	return t.Population > 0 && t.To(p) <= max(t.Radius, longestWalk)
}

// Station is where passengers wait.
type Station struct {
	ID string
	Place
	NoPassengers bool // so nobody walks to it
}

// Line is the stations at which a train calls, as indices into Map.Stations.
type Line struct {
	Stops  []int
	Repeat bool
}

// Map is the railway as passengers see it.
type Map struct {
	Towns    []Town
	Stations []Station
	Lines    []Line
}

// Group is people on the same trip.
type Group struct {
	From, To int // towns
	People   int
	Off      int // on a train: the station at which they mean to alight
}

// State is all that changes, and all that a save needs. Everyone who has set
// out is waiting, riding, arrived or gone home.
type State struct {
	Now     int64
	Queues  [][]Group         // by station, longest wait first
	Cabins  map[string]*Cabin // by train
	Hops    []Hop
	Guides  []Guide // by destination
	Arrived []int64 // by destination

	SetOut   int64
	WentHome int64 // because no train goes their way any more
	Fares    int64
}

// Network is a Map with people on it.
type Network struct {
	*State
	m          Map
	population int64
	walks      [][]walk       // by town
	hops       map[[2]int]int // from a pair of stations to its index in Hops
	lineHops   [][]int        // by line: the hop that leaves each stop
}

// walk is the way between a town and a station near it.
type walk struct {
	station int
	time    int64
}

// nowhere stands for no station.
const nowhere = -1

// New returns a network on which nobody has yet set out.
func New(m Map) *Network {
	n := &Network{State: &State{Cabins: map[string]*Cabin{}, Arrived: make([]int64, len(m.Towns))}}
	n.Guides = make([]Guide, len(m.Towns))
	for i := range n.Guides {
		n.Guides[i].Owed = make([]int64, len(m.Towns))
	}
	n.Rebuild(m)
	return n
}

// Rebuild moves everyone on to an edited map with the same towns. Those whose
// station has gone go home.
func (n *Network) Rebuild(m Map) {
	index := make(map[string]int, len(m.Stations))
	for i, s := range m.Stations {
		index[s.ID] = i
	}
	old := n.m.Stations
	moved := func(station int) int {
		if station != nowhere {
			if i, ok := index[old[station].ID]; ok {
				return i
			}
		}
		return nowhere
	}

	queues := make([][]Group, len(m.Stations))
	for station, queue := range n.Queues {
		if to := moved(station); to != nowhere {
			queues[to] = queue
		} else {
			n.WentHome += int64(people(queue))
		}
	}
	n.Queues = queues

	for _, c := range n.Cabins { // in any order: they do not touch each other
		c.Station = moved(c.Station)
		for i := range c.Groups {
			c.Groups[i].Off = moved(c.Groups[i].Off)
		}
	}
	for i := range n.Hops {
		h := &n.Hops[i]
		h.From, h.To = moved(h.From), moved(h.To)
	}
	n.Hops = slices.DeleteFunc(n.Hops, func(h Hop) bool { return h.From == nowhere || h.To == nowhere })

	n.readMap(m)
	for town := range n.Guides {
		g := &n.Guides[town]
		g.Time, g.Off = make([]int64, len(m.Stations)), make([]int, len(m.Stations))
		n.plan(town)
	}
}

// readMap works out what follows from the map alone.
func (n *Network) readMap(m Map) {
	n.m, n.population, n.walks = m, 0, make([][]walk, len(m.Towns))
	for i, t := range m.Towns {
		n.population += t.Population
		for j, s := range m.Stations {
			if !s.NoPassengers && t.Reaches(s.Place) {
				n.walks[i] = append(n.walks[i], walk{j, t.To(s.Place) * 3600 / walkingPace})
			}
		}
	}
	n.findHops()
}

// Served counts the towns that have a station within walking distance.
func (n *Network) Served() int {
	served := 0
	for _, walks := range n.walks {
		served += min(len(walks), 1)
	}
	return served
}

// Waiting counts the people at a station.
func (n *Network) Waiting(station int) int { return people(n.Queues[station]) }

// Load counts the people on a train.
func (n *Network) Load(train string) int {
	if c := n.Cabins[train]; c != nil {
		return people(c.Groups)
	}
	return 0
}

// Census counts everyone who has set out and has not gone home.
func (n *Network) Census() (waiting, riding, arrived int64) {
	for _, queue := range n.Queues {
		waiting += int64(people(queue))
	}
	for _, c := range n.Cabins {
		riding += int64(people(c.Groups))
	}
	for _, count := range n.Arrived {
		arrived += count
	}
	return waiting, riding, arrived
}

func people(groups []Group) int {
	sum := 0
	for _, g := range groups {
		sum += g.People
	}
	return sum
}

// join adds a group to a list, as part of the same group if that is there.
func join(groups []Group, g Group) []Group {
	for i, h := range groups {
		if h.From == g.From && h.To == g.To && h.Off == g.Off {
			groups[i].People += g.People
			return groups
		}
	}
	return append(groups, g)
}
