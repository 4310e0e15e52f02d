package plan

import "slices"

// checkWaits reports an after or a connect whose train never comes to that station.
func (b *serviceCompiler) checkWaits() {
	if b.failed() {
		return
	}
	for _, t := range b.plan.Trains {
		s := &b.layout.Runs(t.ID)[0]
		for _, stop := range s.Stops {
			path := keyPath{"trains", t.ID, "stops"}.index(stop.Index)
			b.checkWait(path.key("after"), s, stop, stop.After, true)
			b.checkWait(path.key("connect"), s, stop, stop.Connect, false)
		}
	}
}

func (b *serviceCompiler) checkWait(path keyPath, s *Service, stop BookedStop, id string, mayPass bool) {
	if id == "" {
		return
	}
	runs, station := b.layout.Runs(id), b.plan.Trains[s.Entry].Stops[stop.Index].Station
	if len(runs) == 0 {
		b.unknown(path, "there is no train %q", id, idsOf(b.plan.Trains))
		return
	}
	calls := slices.ContainsFunc(runs[0].Stops, func(other BookedStop) bool { return other.Station == stop.Station })
	passes := slices.ContainsFunc(runs[0].Passes, func(other BookedPass) bool { return other.Station == stop.Station })
	switch {
	case runs[0].Entry == s.Entry:
		b.errorf(path, "train %q cannot wait for itself", s.ID).hintf("name another train")
	case !calls && !mayPass:
		b.errorf(path, "train %q does not stop at %q, so there is no connection with it", id, station).hintf("to let it go by, write after")
	case !calls && !passes:
		b.errorf(path, "train %q has no stop or pass at %q", id, station).hintf("give it a pass there")
	}
}
