package rehearsal

import (
	"errors"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A job is one gesture with the builder's tools.
type job func(gesture.Site) (plan.Patch, error)

// A builder does its jobs in order, at a person's pace. It waits for the money
// for each, and for trains to get out of the way.
type builder struct {
	jobs []job
	last sim.Tick
}

func build(jobs ...job) *builder { return &builder{jobs: jobs} }

func (b *builder) play(w *sim.World) error {
	if len(b.jobs) == 0 || (w.Now()-b.last).Duration() < 15*time.Second {
		return nil
	}
	b.last = w.Now()
	patch, err := b.jobs[0](gesture.Site{Layout: w.Layout()})
	if err != nil {
		return err
	}
	err = w.Do(sim.Edit{Patch: patch})
	if r, ok := errors.AsType[*sim.Refusal](err); ok && (r.Kind == sim.TooDear || r.Kind == sim.TrackInUse) {
		return nil
	}
	b.jobs = b.jobs[1:]
	return err
}

// reach is how far from a click things snap, in metres.
const reach = 150

func xy(x, y float64) track.Point { return track.Point{X: x, Y: y} }

func lay(from, to track.Point) job {
	return func(s gesture.Site) (plan.Patch, error) {
		return s.Lay(s.Snap(from, reach), s.Snap(to, reach), gesture.Style{})
	}
}

// extend goes on from the end of the line, on curves of a radius; 0 leaves
// that to the tool.
func extend(to track.Point, radius plan.Metres) job {
	return func(s gesture.Site) (plan.Patch, error) {
		end, _ := s.FarEnd(s.Plan.Tracks[0].ID)
		return s.Lay(end, s.Snap(to, reach), gesture.Style{Radius: radius})
	}
}

func onTrack(at track.Point, do func(gesture.Site, gesture.Anchor) (plan.Patch, error)) job {
	return func(s gesture.Site) (plan.Patch, error) {
		a, err := s.SnapToTrack(at, 3*reach)
		if err != nil {
			return plan.Patch{}, err
		}
		return do(s, a)
	}
}

func station(at track.Point) job {
	return onTrack(at, func(s gesture.Site, a gesture.Anchor) (plan.Patch, error) { return s.Platform(a, 120) })
}

func loop(at track.Point) job { return onTrack(at, gesture.Site.LoopAround) }

func secondPlatform(station string) job {
	return func(s gesture.Site) (plan.Patch, error) { return s.LoopAt(station, true) }
}

// service calls at every station, in the order that they were opened.
func service(stock string) job {
	return func(s gesture.Site) (plan.Patch, error) {
		var stations []string
		for _, station := range s.Stations {
			stations = append(stations, station.ID)
		}
		return s.Service(stations, stock, 1)
	}
}

func trains(count int) job {
	return func(s gesture.Site) (plan.Patch, error) { return s.Recount(0, count), nil }
}

func firstLine() *builder {
	aoba, wakaba := xy(0, 0), xy(2400, 300)
	return build(lay(aoba, wakaba), station(aoba), station(wakaba), service("railcar"))
}

// estuary goes round the head of the bay on curves of a radius.
func estuary(radius plan.Metres, more ...job) *builder {
	west, head, east := xy(-1700, 0), xy(-350, 1560), xy(1700, 0)
	return build(append([]job{
		lay(west, xy(-900, 1150)), extend(xy(-200, 1600), radius), extend(xy(500, 1500), radius), extend(east, radius),
		station(west), station(head), station(east), service("railcar"),
	}, more...)...)
}

var (
	shimoda, ichinose = xy(0, 0), xy(2400, 900)
	ninose, kamiyama  = xy(4900, 300), xy(7200, 1300)
)

func longValley(stock string, more ...job) *builder {
	return build(append([]job{
		lay(shimoda, xy(2000, 800)), extend(xy(2900, 850), 0), extend(xy(4500, 350), 0), extend(xy(5400, 400), 0), extend(kamiyama, 0),
		station(shimoda), station(ichinose), station(ninose), station(kamiyama), service(stock),
	}, more...)...)
}

func TestTheLongValleyNeedsTheLargerStockThatItsHintNames(t *testing.T) {
	w := rehearse(t, "long-valley", longValley("railcar", loop(ichinose), trains(2), loop(ninose), trains(3),
		secondPlatform("shimoda"), secondPlatform("kamiyama"), trains(4), trains(5)))
	if w.Game().Won() {
		t.Error("railcars were enough")
	}
}
