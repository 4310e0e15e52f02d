package travel

import "slices"

const (
	longestWalk = 800    // metres, unless the town itself is wider
	walkingPace = 5000   // metres an hour
	roadPace    = 30_000 // metres an hour, as the crow flies
	roadDelay   = 300    // seconds to get a car out and park it
	fullStation = 1500   // a crowd that nobody will join

	baseFare  = 40
	farePerKm = 20

	person = 3600 * 1000 // Guide.Owed counts in thousandths of a person an hour, each second
)

// Second moves time on. Each second is one town's turn: its guide is brought
// up to date, and the people bound for it set out.
func (n *Network) Second() {
	n.Now++
	town := int(n.Now % int64(len(n.m.Towns)))
	n.plan(town)
	n.sendHome(town)
	for from := range n.m.Towns {
		if from != town {
			n.setOut(from, town)
		}
	}
}

// setOut brings to a station those who have chosen the train since the
// destination's last turn.
func (n *Network) setOut(from, to int) {
	g := &n.Guides[to]
	station, time := nowhere, int64(never)
	for _, w := range n.walks[from] {
		if t := w.time + g.Time[w.station]; t < time {
			station, time = w.station, t
		}
	}
	if station == nowhere || g.Off[station] == nowhere {
		return
	}
	g.Owed[from] += n.demand(from, to, time) * int64(len(n.m.Towns))
	come := int(min(g.Owed[from]/person, int64(fullStation-n.Waiting(station))))
	g.Owed[from] %= person
	if come > 0 {
		n.SetOut += int64(come)
		n.Queues[station] = join(n.Queues[station], Group{From: from, To: to, People: come, Off: nowhere})
	}
}

// demand is how many take the train between two towns, in thousandths of a
// person an hour, if it takes so long from door to door. Each person makes a
// trip every two hours, to a town picked by its size, and weighs the railway
// against the road by the squares of their times.
func (n *Network) demand(from, to int, rail int64) int64 {
	a, b := n.m.Towns[from], n.m.Towns[to]
	trips := a.Population * b.Population / n.population * 1000 / 2
	road := roadDelay + a.To(b.Place)*3600/roadPace
	share := 1000 * road * road / (road*road + rail*rail)
	return trips * share / 1000
}

// sendHome gives up on the trips to a town that no train serves any more.
func (n *Network) sendHome(town int) {
	for station, queue := range n.Queues {
		if n.Guides[town].Off[station] != nowhere {
			continue
		}
		n.Queues[station] = slices.DeleteFunc(queue, func(g Group) bool {
			if g.To == town {
				n.setDown(g, station)
			}
			return g.To == town
		})
	}
}

// setDown ends a group's travels at a station from which it has no train to
// take. If it can walk from there, it has arrived, and pays by the distance
// between the towns: a detour earns nothing.
func (n *Network) setDown(g Group, station int) {
	if n.Guides[g.To].Time[station] == never {
		n.WentHome += int64(g.People)
		return
	}
	distance := n.m.Towns[g.From].To(n.m.Towns[g.To].Place)
	n.Arrived[g.To] += int64(g.People)
	n.Fares += int64(g.People) * (baseFare + farePerKm*distance/1000)
}
