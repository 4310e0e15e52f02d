package train

// SteepestHeld returns the steepest grade, in ‰, on which the full service
// brake keeps the stock from gathering speed.
func (s *Stock) SteepestHeld() float64 { return 1000 * s.Brake * s.RotatingMass / gravity }
