package sim

// judge marks the player and runs the scenario. It is saved and hashed as JSON.
type judge struct{}

func (j *judge) start(w *World)                  {}
func (j *judge) resume(w *World) error           { return nil }
func (j *judge) step(w *World)                   {}
func (j *judge) notice(w *World, e Event)        {}
func (j *judge) allow(w *World, c Command) error { return nil }
