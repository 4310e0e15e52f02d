package route

import (
	"slices"

	"railsim/sim/internal/section"
)

// Flow is how the services use a section. The zero Flow is not at all.
type Flow uint8

const (
	forward Flow = 1 << iota
	backward
	turning // trains that arrive one way reverse here, and leave the other

	bothWays = forward | backward
)

func flowOf(w section.Way) Flow { return 1 << (w & 1) }

// opposes reports whether a train on w would run against the flow.
func (f Flow) opposes(w section.Way) bool { return f == flowOf(w.Reverse()) }

// admits reports whether a train standing on w meets nobody head on.
func (f Flow) admits(w section.Way) bool {
	return f == flowOf(w) || f&turning != 0 && f&bothWays != bothWays
}

// SingleLine reports whether trains run both ways over a section.
func (r *Router) SingleLine(s section.ID) bool { return r.flow[s]&bothWays == bothWays }

// Flows returns the flow of each section, for a save.
func (r *Router) Flows() []Flow { return r.flow }

// SetFlows restores what Flows returned.
func (r *Router) SetFlows(flows []Flow) {
	before := slices.Clone(r.flow)
	copy(r.flow, flows)
	for region := range int32(len(r.g.Regions)) {
		r.applyFlows(region, func(s section.ID) bool { return r.flow[s] != before[s] })
	}
}

// Lay chooses the flows of a region. Each service in turn takes the quickest
// round that least opposes itself and those before it. Spare platforms then
// join the flow that can use them. Each attempt may give other flows.
func (r *Router) Lay(region int32, travellers []Traveller, attempt int) {
	sections := r.g.Regions[region]
	p := newFlowPlanner(r.costedGraph, r.search, len(sections), attempt)
	p.layJourneys(travellers, attempt)
	before := make([]Flow, len(sections))
	for i, s := range sections {
		before[i] = r.flow[s]
		r.flow[s] = p.use(section.Way(2*s)).flow(forward) | p.use(section.Way(2*s+1)).flow(backward)
	}
	for _, run := range p.laid {
		p.addSpares(run)
	}
	r.applyFlows(region, func(s section.ID) bool { return r.flow[s] != before[r.g.Local(section.Way(2*s))/2] })
}

// applyFlows works out what follows from a region's flows, some of which have changed.
func (r *Router) applyFlows(region int32, changed func(section.ID) bool) {
	for _, s := range r.g.Regions[region] {
		crossed := slices.ContainsFunc(r.g.Sections[s].Fouls, func(f section.ID) bool { return r.flow[f] != 0 })
		for w := section.Way(2 * s); w.Section() == s; w++ {
			r.sheltered[w] = !crossed && r.flow[s].admits(w)
		}
		if changed(s) {
			r.forget(s)
		}
	}
	for _, it := range r.itinerariesIn[region] {
		clear(it.current)
	}
}
