package scheduling

import (
	"fmt"
	"slices"

	"railsim/internal/disjoint"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/mapped"
	"railsim/maps/osm/internal/routing"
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

// FewestCars is the shortest that a train may be made.
const FewestCars = 2

// Consist is some cars of a built-in kind.
type Consist struct {
	Kind  train.Kind
	Cars  int
	Metro bool // it starts and stops more briskly
}

// UsualConsist is the train of a kind that runs where the platforms allow.
func UsualConsist(kind train.Kind) Consist {
	cars := map[train.Kind]int{train.Tram: 3, train.Railcar: 2, train.EMU: 6, train.Express: 8, train.HighSpeed: 10, train.Freight: 14}
	return Consist{Kind: kind, Cars: cars[kind]}
}

func (c Consist) builtin() train.Stock {
	stock, _ := train.Builtin(c.Kind)
	return stock
}

func (c Consist) carLength() track.Dist { return min(c.builtin().CarLength, longestCar) }

func (c Consist) Length() track.Dist { return track.Dist(c.Cars) * c.carLength() }

// Shorter returns the consist with about a third fewer cars.
func (c Consist) Shorter() Consist { return c.within(c.Length() * 2 / 3) }

// within returns the consist with no more cars than fit a length.
func (c Consist) within(length track.Dist) Consist {
	c.Cars = max(FewestCars, min(c.Cars, int(length/c.carLength())))
	return c
}

// Urban reports whether it is a tram or a metro.
func (c Consist) Urban() bool { return c.Metro || c.Kind == train.Tram }

// ID names the consist in a map's stock.
func (c Consist) ID() string {
	switch builtin := c.builtin(); {
	case c.Metro:
		return fmt.Sprint("metro-", c.Cars)
	case c.Cars == builtin.Cars && c.carLength() == builtin.CarLength:
		return string(c.Kind)
	}
	return fmt.Sprint(c.Kind, "-", c.Cars)
}

// AddTo returns the consist's id, and adds it to a plan's stock if need be.
func (c Consist) AddTo(p *plan.Plan) string {
	stock := plan.Stock{ID: c.ID(), Like: string(c.Kind), Cars: c.Cars}
	if c.carLength() != c.builtin().CarLength {
		stock.CarLength = laid.Metres(c.carLength())
	}
	if c.Metro {
		stock.Acceleration, stock.Brake = 4, 1.1
	}
	if stock.ID != stock.Like && !slices.ContainsFunc(p.Stock, func(s plan.Stock) bool { return s.ID == stock.ID }) {
		p.Stock = append(p.Stock, stock)
	}
	return stock.ID
}

// Fit returns the consist with no more cars than a trip's platforms hold.
func (c Consist) Fit(t routing.Trip) Consist {
	for _, call := range t.Calls {
		c = c.within(call.Length())
	}
	return c
}

// WithLargestCars returns a plan of bare tracks with a train of the largest
// cars on each system that has any track for them. A tramway that joins a
// railway is held to the railway's clearances once trains run on that.
func WithLargestCars(bare *plan.Plan) *plan.Plan {
	systems, first := disjoint.New(len(bare.Tracks)), map[string]int{}
	for i, t := range bare.Tracks {
		for _, node := range []string{t.From, t.To} {
			if _, ok := first[node]; !ok {
				first[node] = i
			}
			systems.Join(i, first[node])
		}
	}
	p, done := *bare, map[int]bool{}
	p.Stock = []plan.Stock{{ID: "largest", Cars: 1, CarLength: laid.Metres(longestCar), Width: widestCar}}
	for i, t := range bare.Tracks {
		start, end := t.Path[0].Bezier[0].Point(), t.Path[len(t.Path)-1].Bezier[3].Point()
		if t.Clearance != mapped.LightClearance && !done[systems.Of(i)] && start.Dist(end) > longestCar.Metres()+1 {
			done[systems.Of(i)] = true
			p.Trains = append(p.Trains, plan.Train{ID: t.ID, Stock: "largest", Track: t.ID, At: new(laid.Metres(longestCar + track.Metre)), Enter: new(dayStart)})
		}
	}
	return &p
}
