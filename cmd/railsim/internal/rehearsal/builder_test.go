package rehearsal

import (
	"errors"
	"slices"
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

// line lays track through some places, a click at a time.
func line(style gesture.Style, places ...track.Point) (jobs []job) {
	for _, to := range places[1:] {
		jobs = append(jobs, func(s gesture.Site) (plan.Patch, error) {
			from := s.Snap(places[0], reach)
			if len(s.Plan.Tracks) > 0 {
				from, _ = s.FarEnd(s.Plan.Tracks[0].ID)
			}
			return gesture.Lay(s, from, s.Snap(to, reach), style)
		})
	}
	return jobs
}

func lay(from, to track.Point) job { return line(gesture.Style{}, from, to)[0] }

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
	return onTrack(at, func(s gesture.Site, a gesture.Anchor) (plan.Patch, error) { return gesture.AddPlatform(s, a, 120) })
}

func loop(at track.Point) job { return onTrack(at, gesture.LoopAround) }

func secondPlatform(station string) job {
	return func(s gesture.Site) (plan.Patch, error) { return gesture.LoopAt(s, station, true) }
}

// service calls at every station, in the order that they were opened.
func service(stock string) job {
	return func(s gesture.Site) (plan.Patch, error) {
		var stations []string
		for _, station := range s.Stations {
			stations = append(stations, station.ID)
		}
		return gesture.AddService(s, stations, stock, 1)
	}
}

func trains(count int) job {
	return func(s gesture.Site) (plan.Patch, error) { return gesture.Recount(s, 0, count), nil }
}

func firstLine() *builder {
	aoba, wakaba := xy(0, 0), xy(2400, 300)
	return build(lay(aoba, wakaba), station(aoba), station(wakaba), service("railcar"))
}

var nishiura, kamihashi, higashiura = xy(-1700, 0), xy(-350, 1560), xy(1700, 0)

// estuary goes round the head of the bay on curves of a radius, and then by the
// shore. A radius of 0 leaves that to the tool.
func estuary(radius plan.Metres, more ...job) *builder {
	return estuaryBy(gesture.Style{Radius: radius}, []track.Point{xy(480, 1350), xy(800, 650)}, more...)
}

func estuaryBy(style gesture.Style, east []track.Point, more ...job) *builder {
	places := slices.Concat([]track.Point{nishiura, xy(-900, 1150), xy(-200, 1600)}, east, []track.Point{higashiura})
	return build(slices.Concat(line(style, places...), []job{station(nishiura), station(kamihashi), station(higashiura), service("railcar")}, more)...)
}

var (
	shimoda, ichinose = xy(0, 0), xy(2400, 900)
	ninose, kamiyama  = xy(4900, 300), xy(7200, 1300)
)

// longValley keeps to the valley floor, round the spur above Ninose.
func longValley(stock string, more ...job) *builder {
	return longValleyBy(gesture.Style{}, []track.Point{xy(5500, 250), xy(6500, 480)}, stock, more...)
}

func longValleyBy(style gesture.Style, upper []track.Point, stock string, more ...job) *builder {
	places := slices.Concat([]track.Point{shimoda, xy(2000, 800), xy(2900, 850), xy(4500, 350)}, upper, []track.Point{kamiyama})
	return build(slices.Concat(line(style, places...), []job{station(shimoda), station(ichinose), station(ninose), station(kamiyama), service(stock)}, more)...)
}

func TestTheLongValleyNeedsTheLargerStockThatItsHintNames(t *testing.T) {
	w := rehearse(t, "long-valley", longValley("railcar", loop(ichinose), trains(2), loop(ninose), trains(3),
		secondPlatform("shimoda"), secondPlatform("kamiyama"), trains(4), trains(5)))
	if w.Game().Won() {
		t.Error("railcars were enough")
	}
}

func TestTheEstuaryPaysForGoingRoundItsHillOrElseForClimbingIt(t *testing.T) {
	overTheHill := func(ruling plan.Permille) int {
		g := rehearse(t, "estuary", estuaryBy(gesture.Style{Ruling: ruling}, []track.Point{xy(500, 1500)}, loop(kamihashi), trains(2))).Game()
		if !g.Won() {
			t.Errorf("at %g‰ the game is not won", ruling)
		}
		return g.Score
	}
	shore := rehearse(t, "estuary", estuary(0, loop(kamihashi), trains(2))).Game().Score
	if steep, gentle := overTheHill(50), overTheHill(25); shore <= steep || steep <= gentle {
		t.Errorf("by the shore %d, over the hill at 50‰ %d, and through it at 25‰ %d", shore, steep, gentle)
	}
}

func TestTheLongValleyCanBeWonByClickingFromTownToTownButNotWithThreeStars(t *testing.T) {
	jobs := append(line(gesture.Style{}, shimoda, ichinose, ninose, kamiyama), station(shimoda), station(ichinose), station(ninose), station(kamiyama),
		service("emu"), loop(ichinose), trains(2), loop(ninose), trains(3))
	if g := rehearse(t, "long-valley", build(jobs...)).Game(); !g.Won() || g.Stars == 3 {
		t.Errorf("%v, with %d stars", g.Ending, g.Stars)
	}
}

var nishigaoka = xy(-1500, 1400)

// feeder lays a straight line from the new town to a place in the city, with a
// station at each end.
func feeder(to track.Point, stock string, more ...job) *builder {
	const near = 5 // metres, or the line would snap to the tramway
	var ends []string
	open := func(at track.Point) job {
		return func(s gesture.Site) (plan.Patch, error) {
			patch, err := gesture.AddPlatform(s, s.Snap(at, near), 120)
			for _, change := range patch.Stations {
				ends = append(ends, change.Put.ID)
			}
			return patch, err
		}
	}
	return build(append([]job{
		func(s gesture.Site) (plan.Patch, error) {
			return gesture.Lay(s, s.Snap(nishigaoka, near), s.Snap(to, near), gesture.Style{})
		},
		open(nishigaoka), open(to),
		func(s gesture.Site) (plan.Patch, error) { return gesture.AddService(s, ends, stock, 1) },
	}, more...)...)
}
