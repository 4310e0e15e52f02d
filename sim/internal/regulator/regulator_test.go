package regulator

import (
	"slices"
	"testing"

	"railsim/sim/internal/clock"
	"railsim/sim/internal/railtest"
	"railsim/sim/internal/section"
)

func TestAQueueIsInOrderOfPriorityAndThenOfAsking(t *testing.T) {
	q := newQueues(1, 5)
	q.priority = []int{0, 2, 0, 2, -1}
	for _, train := range []Train{4, 2, 3, 0, 1} {
		q.add(train, Request{Active: true})
	}
	railtest.EqualLists(t, "the queue", q.waiting[0], []Train{3, 1, 2, 0, 4})
	q.withdraw(2)
	railtest.EqualLists(t, "the queue", q.waiting[0], []Train{3, 1, 0, 4})
}

func TestFollowingWhoWaitsForWhomEndsEvenInACircle(t *testing.T) {
	q := newQueues(1, 4)
	for train, blocker := range []Train{1, 2, 1, Nobody} {
		q.add(Train(train), Request{Active: true, Blocker: blocker})
	}
	railtest.EqualLists(t, "into a circle", slices.Collect(q.blockers(0)), []Train{1, 2, 1, 2})
	railtest.EqualLists(t, "for nobody", slices.Collect(q.blockers(3)), nil)
}

// passages runs over sections from 0 up, or back, a number of minutes apart.
func passages(from, to section.ID, start, each clock.Tick) (list []passage) {
	for s := min(from, to); s <= max(from, to); s++ {
		way := section.Way(2 * s)
		if to < from {
			way = section.Way(2 * (from + to - s)).Reverse()
		}
		list = append(list, passage{way, (start + each*clock.Tick(len(list))) * clock.Minute})
	}
	return list
}

func TestAMeetingWeighsTheWaitAgainstWhatItSaves(t *testing.T) {
	const headway = 90 * clock.Second
	e := &estimates{first: make([]int32, 10)}
	slow := passages(2, 6, 0, 3) // at 0, 3, 6, 9 and 12 minutes

	// A fast train comes 2 minutes later, and would be at the end after 6.
	got, _ := e.meet(slow, passages(0, 9, 0, 1))
	railtest.Equal(t, "overtaking", got, meeting{cost: 2*clock.Minute + headway, saving: 6*clock.Minute + headway})

	// An opposing one wants the far end after 5 minutes, and is out after 9.
	got, _ = e.meet(slow, passages(6, 0, 5, 1))
	railtest.Equal(t, "crossing", got, meeting{opposing: true, cost: 9*clock.Minute + headway, saving: 7*clock.Minute + headway})

	_, meets := e.meet(slow, passages(7, 9, 0, 1))
	railtest.Equal(t, "on other track", meets, false)
}
