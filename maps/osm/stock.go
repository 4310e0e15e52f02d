package osm

import (
	"fmt"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
	"railsim/train"
)

// No imported train has larger cars than these, so that the fouling zones can
// be found before the trains are chosen.
const (
	longestCar = 20 * track.Metre
	widestCar  = 2.9
)

const fewestCars = 2

// consist is some cars of a built-in kind.
type consist struct {
	kind  train.Kind
	cars  int
	metro bool // it starts and stops more briskly
}

// usualConsist is the train of a kind that runs where the platforms allow.
func usualConsist(kind train.Kind) consist {
	cars := map[train.Kind]int{train.Tram: 3, train.Railcar: 2, train.EMU: 6, train.Express: 8, train.HighSpeed: 10, train.Freight: 14}
	return consist{kind: kind, cars: cars[kind]}
}

func (c consist) builtin() train.Stock {
	stock, _ := train.Builtin(c.kind)
	return stock
}

func (c consist) carLength() track.Dist { return min(c.builtin().CarLength, longestCar) }

func (c consist) length() track.Dist { return track.Dist(c.cars) * c.carLength() }

func (c consist) shorter() consist { return c.within(c.length() * 2 / 3) }

// within returns the consist with no more cars than fit a length.
func (c consist) within(length track.Dist) consist {
	c.cars = max(fewestCars, min(c.cars, int(length/c.carLength())))
	return c
}

func (c consist) urban() bool { return c.metro || c.kind == train.Tram }

func (c consist) id() string {
	switch builtin := c.builtin(); {
	case c.metro:
		return fmt.Sprint("metro-", c.cars)
	case c.cars == builtin.Cars && c.carLength() == builtin.CarLength:
		return string(c.kind)
	}
	return fmt.Sprint(c.kind, "-", c.cars)
}

// addTo returns the consist's id, and adds it to a plan's stock if need be.
func (c consist) addTo(p *plan.Plan) string {
	stock := plan.Stock{ID: c.id(), Like: string(c.kind), Cars: c.cars}
	if c.carLength() != c.builtin().CarLength {
		stock.CarLength = metres(c.carLength())
	}
	if c.metro {
		stock.Acceleration, stock.Brake = 4, 1.1
	}
	if stock.ID != stock.Like && !slices.ContainsFunc(p.Stock, func(s plan.Stock) bool { return s.ID == stock.ID }) {
		p.Stock = append(p.Stock, stock)
	}
	return stock.ID
}

func (w *way) freight() bool { return w.tags["railway:traffic_mode"] == "freight" }

// stockFor chooses trains that suit a service's line, and fit its platforms.
func (r *router) stockFor(s *service) consist {
	rails, out := r.rails, s.trips[0]
	mostly := func(holds func(*way) bool) bool { return rails.mostly(out.ways, holds) }
	allows := func(kmh float64) bool { return mostly(func(w *way) bool { return w.lineSpeed() >= kmh }) }
	fewCalls := !s.mapped && rails.length(out.ways) > track.Dist(max(1, len(out.calls)))*8*track.Kilometre

	var c consist
	switch {
	case mostly(func(w *way) bool { return w.kind == "light_rail" }):
		c = consist{kind: train.Tram, cars: 6}
	case mostly((*way).light):
		c = usualConsist(train.Tram)
	case mostly(func(w *way) bool { return w.kind == "subway" }):
		c = consist{kind: train.EMU, cars: 6, metro: true}
	case !s.mapped && len(out.calls) == 0 && mostly((*way).freight):
		c = usualConsist(train.Freight)
	case s.tags["service"] == "high_speed" || allows(200) && (!s.mapped || s.longDistance()):
		c = usualConsist(train.HighSpeed)
	case s.longDistance() || allows(130) && fewCalls:
		c = usualConsist(train.Express)
	case mostly(func(w *way) bool { return w.diesel || w.kind == "narrow_gauge" }) || len(out.calls) == 0 && !allows(100):
		c = usualConsist(train.Railcar)
	case mostly(func(w *way) bool { return w.branch }):
		c = consist{kind: train.EMU, cars: 4}
	default:
		c = usualConsist(train.EMU)
	}
	for _, t := range s.trips {
		from, to := rails.extent(t)
		c = c.fit(t).within((to - from) / 3)
	}
	return c
}

// fit returns the consist with no more cars than a trip's platforms hold.
func (c consist) fit(t trip) consist {
	for _, call := range t.calls {
		c = c.within(call.Length())
	}
	return c
}

// withLargestCars returns a plan of bare tracks with a train of the largest
// cars on each system that has any track for them. A tramway that joins a
// railway is held to the railway's clearances once trains run on that.
func withLargestCars(bare *plan.Plan) *plan.Plan {
	systems, first := newGroups(len(bare.Tracks)), map[string]int{}
	for i, t := range bare.Tracks {
		for _, node := range []string{t.From, t.To} {
			if _, ok := first[node]; !ok {
				first[node] = i
			}
			systems.join(i, first[node])
		}
	}
	p, done := *bare, map[int]bool{}
	p.Stock = []plan.Stock{{ID: "largest", Cars: 1, CarLength: metres(longestCar), Width: widestCar}}
	for i, t := range bare.Tracks {
		start, end := t.Path[0].Bezier[0].Point(), t.Path[len(t.Path)-1].Bezier[3].Point()
		if t.Clearance != lightClearance && !done[systems.of(i)] && start.Dist(end) > longestCar.Metres()+1 {
			done[systems.of(i)] = true
			p.Trains = append(p.Trains, plan.Train{ID: t.ID, Stock: "largest", Track: t.ID, At: new(metres(longestCar + track.Metre)), Enter: new(dayStart)})
		}
	}
	return &p
}
