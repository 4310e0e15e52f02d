package railway_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/journal"
	"railsim/sim/internal/railgen"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/railway"
	"railsim/sim/internal/route"
	"railsim/sim/internal/section"
	"railsim/sim/internal/timetable"
)

var seeds = flag.Int("seeds", 40, "how many small railways the oracle judges")

func open(t *testing.T, yaml string) *railway.Railway {
	return railway.New(railtest.Layout(t, yaml), railway.Records{Journal: new(journal.Journal), Platforms: new(timetable.Platforms)})
}

func step(rw *railway.Railway) {
	rw.MoveTrains()
	rw.FindCollisions()
	rw.AttendTrains()
	rw.AdmitTrains()
	rw.SetRoutes()
}

// An oracle decides whether a position can be worked for ever, by trying every
// order of every move. It uses neither the router nor the proof.
type oracle struct {
	rw       *railway.Railway
	poses    []route.Pose // numbered from 1; 0 is off the map
	numbers  map[string]int
	moves    map[[2]int][]oracleMove // by train and pose
	workable map[position]bool
}

type position [4]int // each train's pose

type oracleMove struct {
	path    []section.Way
	to      int
	arrives bool
}

func (o *oracle) number(train int, p route.Pose) int {
	if it := o.itinerary(train); it.Leaves && it.Over(p.Leg) {
		return 0
	}
	key := fmt.Sprint(p)
	if o.numbers[key] == 0 {
		p.Body = slices.Clone(p.Body)
		o.poses = append(o.poses, p)
		o.numbers[key] = len(o.poses) - 1
	}
	return o.numbers[key]
}

func (o *oracle) itinerary(train int) *route.Itinerary {
	return o.rw.Regulator.Itinerary(o.rw.Trains[train].ID)
}

// now returns where the trains will come to rest.
func (o *oracle) now() (p position) {
	for i := range o.rw.Trains {
		if t := &o.rw.Trains[i]; t.OnMap() {
			pose := route.Pose{Body: t.Authority.Path, Leg: t.Leg, Turn: t.Turn}
			if t.Marked {
				pose.Leg, pose.Turn = o.itinerary(i).After(t.Leg), o.itinerary(i).Stops[t.Leg].Reverse
			}
			pose.Body = route.Rest(o.rw.Graph, pose.Body, t.Length(), t.Marked)
			p[i] = o.number(i, pose)
		}
	}
	return p
}

// paths returns every path from the end of a way to a signal or a mark.
func (o *oracle) paths(from section.Way, isMark func(section.Way) bool, before []section.Way) (all [][]section.Way) {
	for _, w := range o.rw.Graph.Next(from) {
		switch path := append(slices.Clone(before), w); {
		case !o.rw.Graph.Routable(w) || slices.Contains(before, w):
		case isMark(w) || o.rw.Graph.Waits(w):
			all = append(all, path)
		default:
			all = append(all, o.paths(w, isMark, path)...)
		}
	}
	return all
}

func (o *oracle) reaches(from section.Way, isMark func(section.Way) bool) bool {
	for i, seen := 0, []section.Way{from}; i < len(seen); i++ {
		for _, w := range o.rw.Graph.Next(seen[i]) {
			if o.rw.Graph.Routable(w) && isMark(w) {
				return true
			} else if o.rw.Graph.Routable(w) && !slices.Contains(seen, w) {
				seen = append(seen, w)
			}
		}
	}
	return false
}

// movesOf returns a train's moves. It reverses only if told to, or if it must.
func (o *oracle) movesOf(train, pose int) []oracleMove {
	moves, known := o.moves[[2]int{train, pose}]
	it, p := o.itinerary(train), o.poses[pose]
	if known || pose == 0 || it.Over(p.Leg) {
		return moves
	}
	isMark := func(w section.Way) bool {
		return slices.ContainsFunc(it.Stops[p.Leg].Marks, func(m route.Mark) bool { return m.Way == w })
	}
	body := p.Body
	if back := section.Reversed(nil, body); (p.Turn || !o.reaches(p.Head(), isMark)) && o.reaches(back[len(back)-1], isMark) {
		body = back
	}
	for _, path := range o.paths(body[len(body)-1], isMark, nil) {
		end := path[len(path)-1]
		to := route.Pose{Body: route.Rest(o.rw.Graph, slices.Concat(body, path), o.rw.Trains[train].Length(), isMark(end)), Leg: p.Leg}
		if isMark(end) {
			to.Leg, to.Turn = it.After(p.Leg), it.Stops[p.Leg].Reverse
		} else if !o.reaches(end, isMark) {
			continue
		}
		moves = append(moves, oracleMove{path, o.number(train, to), isMark(end)})
	}
	o.moves[[2]int{train, pose}] = moves
	return moves
}

func (o *oracle) free(p position, train int, path []section.Way) bool {
	for other, pose := range p {
		if other != train && slices.ContainsFunc(path, func(w section.Way) bool { return o.rw.Graph.Touches(w, o.poses[pose].Body) }) {
			return false
		}
	}
	return true
}

type edge struct {
	to      position
	train   int
	arrives bool
}

func (o *oracle) edges(p position) (edges []edge) {
	for train := range o.rw.Trains {
		for _, m := range o.movesOf(train, p[train]) {
			if o.free(p, train, m.path) {
				to := p
				to[train] = m.to
				edges = append(edges, edge{to, train, m.arrives})
			}
		}
	}
	return edges
}

// canBeWorked reports whether a position leads to a set of positions, each of
// which leads to all the others, within which every train that has not ended
// makes a stop. It finds those sets by Tarjan's method.
func (o *oracle) canBeWorked(start position) bool {
	index := map[position]int{}
	var stack []position
	var visit func(p position) (low int)
	visit = func(p position) int {
		own := len(stack)
		index[p], stack = own, append(stack, p)
		low := own
		for _, e := range o.edges(p) {
			if _, judged := o.workable[e.to]; judged {
				continue
			}
			i, open := index[e.to]
			if !open {
				i = visit(e.to)
			}
			low = min(low, i)
		}
		if low == own {
			o.judge(stack[own:])
			stack = stack[:own]
		}
		return low
	}
	if _, judged := o.workable[start]; !judged {
		visit(start)
	}
	return o.workable[start]
}

func (o *oracle) judge(set []position) {
	var stops [len(position{})]bool
	leadsOn := false
	for _, p := range set {
		for _, e := range o.edges(p) {
			workable, outside := o.workable[e.to]
			leadsOn = leadsOn || workable
			stops[e.train] = stops[e.train] || !outside && e.arrives
		}
	}
	fair := true
	for train := range o.rw.Trains {
		pose := set[0][train]
		fair = fair && (stops[train] || pose == 0 || o.itinerary(train).Over(o.poses[pose].Leg))
	}
	for _, p := range set {
		o.workable[p] = fair || leadsOn
	}
}

// couldEnter reports whether a position could be worked with one more train in it.
func (o *oracle) couldEnter(p position, train int) bool {
	t := &o.rw.Trains[train]
	for _, head := range t.Service.Starts {
		runs, _ := section.Behind(o.rw.Layout.Net, head, t.Length())
		body, _ := o.rw.Graph.Path(runs)
		pose := route.Pose{Body: body}
		if _, atStop := t.StartingPlatform(head); atStop {
			pose.Leg, pose.Turn = o.itinerary(train).After(0), t.Service.Stops[0].Reverse
		}
		p[train] = o.number(train, pose)
		if _, held := o.rw.Signals.Obstruction(t.ID, body); !held && o.canBeWorked(p) {
			return true
		}
	}
	return false
}

func TestNoGrantLosesAPositionAndNoTrainThatCouldBeWorkedIsKeptOut(t *testing.T) {
	for seed := range uint64(*seeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			rw := open(t, railgen.Small(seed))
			o := &oracle{rw, make([]route.Pose, 1), map[string]int{}, map[[2]int][]oracleMove{}, map[position]bool{}}
			if !o.canBeWorked(o.now()) {
				t.Skip("its start cannot be worked")
			}
			const end = 4 * clock.Hour
			hadRoom := map[int]bool{} // in the last hour
			for rw.Now() < end {
				step(rw)
				if rw.Now()%(5*clock.Second) != 0 {
					continue
				}
				p := o.now()
				if !o.canBeWorked(p) {
					t.Fatalf("after %v the position is lost", rw.Now().Duration())
				}
				for i := range rw.Trains {
					hadRoom[i] = hadRoom[i] || rw.Now() > end-clock.Hour && rw.Trains[i].Phase == timetable.Pending && o.couldEnter(p, i)
				}
			}
			for i := range rw.Trains {
				train := &rw.Trains[i]
				if last, _ := train.Calls.Last(); train.OnMap() && !train.Ended() && last.Arrived < end-clock.Hour {
					t.Errorf("%s is starved", train.Service.ID)
				}
				if train.Phase == timetable.Pending && hadRoom[i] {
					t.Errorf("%s is kept out, and could have been worked", train.Service.ID)
				}
			}
		})
	}
}
