package regulator

import (
	"iter"
	"slices"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/section"
)

// Request is a train's wish for more track, and why it has not been met.
type Request struct {
	Active     bool
	Cause      Cause
	Blocker    Train
	Deadlocked bool

	since    clock.Tick
	unserved clock.Tick // since when it has made no stop
	retry    clock.Tick // no search is made for it before this
	attempts int        // how many searches have failed
	stage    stage      // how far the attempt in hand has got,
	work     int        // and how many moves it has tried
	reported bool       // as deadlocked, at some time

	// Until skipUntil, it is not looked at if its track is free, or while the
	// sections behind are both held.
	skipUntil clock.Tick
	behind    [2]section.ID
}

// Cause is why a request was refused.
type Cause uint8

// The causes. The first five have a Blocker.
const (
	LineAhead    Cause = iota + 1 // another train holds the track ahead
	SingleLine                    // or the single line
	Platform                      // or the platform
	Unsafe                        // the track is free, but taking it could trap another train
	Precedence                    // the track is promised to another train
	RouteSet                      // a route that the player set is in the way
	ManualSignal                  // the player has yet to set a route
	Closed
	NoRoute
)

// Since returns when the train began to wait.
func (r Request) Since() clock.Tick { return r.since }

// trackIsFree reports whether the train is kept from track that is free.
func (r *Request) trackIsFree() bool { return r.Cause == Unsafe || r.Cause == Precedence }

// refuse notes why a request has not been met. A deadlocked train goes on naming
// the next in its circle.
func (r *Request) refuse(cause Cause, blocker Train) {
	r.Cause = cause
	if !r.Deadlocked {
		r.Blocker = blocker
	}
}

// queues holds the requests, in one queue for each region.
type queues struct {
	requests []Request // by train
	region   []int32   // by train
	priority []int     // by train
	waiting  [][]Train // by region: the highest priority first, and then the longest wait
	isDue    []bool    // by region: something has changed that may let its queue move
	due      []int32   // those regions, and some that no longer are
}

func newQueues(regions, trains int) queues {
	return queues{requests: make([]Request, trains), region: make([]int32, trains), priority: make([]int, trains), waiting: make([][]Train, regions), isDue: make([]bool, regions)}
}

func (q *queues) add(t Train, r Request) {
	waiting := q.waiting[q.region[t]]
	at := len(waiting)
	for at > 0 && q.priority[waiting[at-1]] < q.priority[t] {
		at--
	}
	q.requests[t], q.waiting[q.region[t]] = r, slices.Insert(waiting, at, t)
}

func (q *queues) withdraw(t Train) {
	if region := q.region[t]; q.requests[t].Active {
		q.requests[t] = Request{}
		q.waiting[region] = slices.DeleteFunc(q.waiting[region], func(u Train) bool { return u == t })
		q.isDue[region] = q.isDue[region] && len(q.waiting[region]) > 0
	}
}

// wake has a region's queue looked at in this step, or else the next.
func (q *queues) wake(region int32) {
	if !q.isDue[region] && len(q.waiting[region]) > 0 {
		q.isDue[region], q.due = true, append(q.due, region)
	}
}

// blockers yields the train that t waits for, then the one that that waits for,
// and so on. In a circle it ends after going round at least once.
func (q *queues) blockers(t Train) iter.Seq[Train] {
	return func(yield func(Train) bool) {
		for range q.waiting[q.region[t]] {
			req := &q.requests[t]
			if !req.Active || req.Blocker == Nobody || !yield(req.Blocker) {
				return
			}
			t = req.Blocker
		}
	}
}
