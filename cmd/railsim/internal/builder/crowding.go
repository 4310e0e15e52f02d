package builder

import (
	"maps"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/stage"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/train"
)

// crowding remembers which services have lately run full.
type crowding struct {
	lastFull map[supply]sim.Tick
}

// A supply is a service with its stock and number of trains. To change either
// is to answer the crowding, so it is then forgotten.
type supply struct {
	service, stock string
	trains         int
}

func supplyOf(t plan.Train) supply { return supply{t.ID, t.Stock, t.Count} }

// update looks at the trains, and tells the player when a service begins to run full.
func (c *crowding) update(s *stage.Stage, w words) {
	const remembered = 20 * time.Minute
	now, services := s.World.Now(), w.site.Plan.Trains
	maps.DeleteFunc(c.lastFull, func(old supply, then sim.Tick) bool {
		return (now-then).Duration() > remembered || !slices.ContainsFunc(services, func(t plan.Train) bool { return supplyOf(t) == old })
	})
	for _, t := range s.World.Trains() {
		if load := t.Load(); load == 0 || load < t.Stock().Capacity {
			continue
		}
		service := services[t.Service().Entry]
		if !c.has(service) {
			s.Say(ui.Info, crowdingAdvice(w, service, t.Stock().Capacity))
		}
		if c.lastFull == nil {
			c.lastFull = map[supply]sim.Tick{}
		}
		c.lastFull[supplyOf(service)] = now
	}
}

func (c *crowding) any() bool { return len(c.lastFull) > 0 }

func (c *crowding) has(service plan.Train) bool {
	_, full := c.lastFull[supplyOf(service)]
	return full
}

// crowdingAdvice names the stock that carries most, if that is more than a service's own.
func crowdingAdvice(w words, service plan.Train, capacity int) string {
	var largest train.Kind
	most := capacity
	for _, kind := range train.Kinds() {
		if stock, _ := train.Builtin(kind); stock.Capacity > most {
			largest, most = kind, stock.Capacity
		}
	}
	if largest == "" {
		return w.T("build.full.more-trains", "Service", w.service(service))
	}
	return w.T("build.full.larger-stock", "Service", w.service(service), "Places", lang.Number(capacity),
		"Stock", w.stock(string(largest)), "More", lang.Number(most))
}
