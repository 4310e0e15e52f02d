package sim

import "railsim/sim/plan"

// trade carries the passengers and keeps the books. It is saved and hashed as JSON.
type trade struct{}

func (t *trade) start(w *World)                           {}
func (t *trade) resume(w *World) error                    { return nil }
func (t *trade) step(w *World)                            {}
func (t *trade) notice(w *World, e Event)                 {}
func (t *trade) afford(w *World, next *plan.Layout) error { return nil }
func (t *trade) edited(w *World, old *plan.Layout)        {}
