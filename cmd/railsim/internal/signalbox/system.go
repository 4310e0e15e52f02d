package signalbox

import "railsim/internal/priority"

// A system finds whole numbers whose differences keep to rules. A rule is
// either required, or has a price for each unit by which it is broken, and the
// values always have the least total price.
//
// It is the dual of a least-cost flow, in which a rule is an arc and its price
// is the capacity. Each new rule is mended by shortest paths.
type system struct {
	values []int
	rules  []rule
	touch  [][]int // the rules that name each variable

	searches int
	visits   []visit // by variable
}

// A variable is an index into a system's values.
type variable int

// A rule asks that high be at least gap more than low.
type rule struct {
	low, high   variable
	gap         int
	price, flow int64
}

// A visit is how a search came to a variable.
type visit struct {
	search, distance, rule int
}

// required is a price that no set of other rules can outbid.
const required = 1 << 40

func (s *system) variable() variable {
	s.values, s.touch, s.visits = append(s.values, 0), append(s.touch, nil), append(s.visits, visit{})
	return variable(len(s.values) - 1)
}

// require keeps high at least gap more than low.
func (s *system) require(low, high variable, gap int) { s.add(rule{low, high, gap, required, 0}) }

// preferAtMost puts a price on each unit by which high is over gap more than low.
func (s *system) preferAtMost(low, high variable, gap, price int) {
	s.add(rule{high, low, -gap, int64(price), 0})
}

// prefer puts a price on each unit by which b is not exactly gap more than a.
func (s *system) prefer(a, b variable, gap, price int) {
	s.preferAtMost(a, b, gap, price)
	s.preferAtMost(b, a, -gap, price)
}

func (s *system) slack(r *rule) int { return s.values[r.high] - s.values[r.low] - r.gap }

func (s *system) add(r rule) {
	if r.low == r.high {
		return
	}
	for s.slack(&r) < 0 && r.flow < r.price {
		if s.raise(r.high, r.low, -s.slack(&r)) {
			r.flow += s.push(r.high, r.low, r.price-r.flow)
		}
	}
	s.touch[r.low], s.touch[r.high] = append(s.touch[r.low], len(s.rules)), append(s.touch[r.high], len(s.rules))
	s.rules = append(s.rules, r)
}

// raise lifts a variable by as much as is wanted, with all that must go with it.
// It stops short, and reports that, when the fixed variable would be next.
func (s *system) raise(start, fixed variable, wanted int) (stopped bool) {
	s.searches++
	s.visits[start] = visit{search: s.searches}
	var lifted []variable
	open := priority.NewQueue(queued.nearer)
	open.Push(queued{int(start), 0})
	for open.Len() > 0 {
		next := open.Pop()
		v := variable(next.item)
		if next.distance > s.visits[v].distance {
			continue
		}
		if v == fixed {
			wanted, stopped = next.distance, true
			break
		}
		lifted = append(lifted, v)
		for _, i := range s.touch[v] {
			r := &s.rules[i]
			to, distance, room := r.high, next.distance+s.slack(r), r.price-r.flow
			if v == r.high {
				to, distance, room = r.low, next.distance-s.slack(r), r.flow
			}
			if old := s.visits[to]; room > 0 && distance < wanted && (old.search != s.searches || distance < old.distance) {
				s.visits[to] = visit{s.searches, distance, i}
				open.Push(queued{int(to), distance})
			}
		}
	}
	for _, v := range lifted {
		s.values[v] += wanted - s.visits[v].distance
	}
	return stopped
}

// push sends as much flow as it can, up to a limit, along the last search's path.
func (s *system) push(start, end variable, most int64) int64 {
	walk := func(visit func(r *rule, forward bool)) {
		for v := end; v != start; {
			r := &s.rules[s.visits[v].rule]
			visit(r, v == r.high)
			v = r.low + r.high - v
		}
	}
	walk(func(r *rule, forward bool) {
		if forward {
			most = min(most, r.price-r.flow)
		} else {
			most = min(most, r.flow)
		}
	})
	walk(func(r *rule, forward bool) {
		if forward {
			r.flow += most
		} else {
			r.flow -= most
		}
	})
	return most
}

type queued struct{ item, distance int }

func (q queued) nearer(than queued) bool { return q.distance < than.distance }
