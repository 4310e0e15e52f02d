package plan

import (
	"cmp"
	"errors"
	"slices"
	"sync"

	"railsim/track"
)

// maxLength is the most track that a plan may have.
const maxLength = 100_000 * track.Kilometre

const defaultStart = 8 * 60 * 60

// Compile lays a plan's track and checks everything in it. It reports all the
// problems that it can, but none that only follows from another. The Layout is
// nil if any is an error. The plan must not change afterwards.
func Compile(p *Plan) (*Layout, []Problem) { return new(Layout).Recompile(p) }

// Recompile gives what Compile would, but sooner if p is much like l's plan: a
// track that lies as it did is not laid again, and keeps its *track.Track.
func (l *Layout) Recompile(p *Plan) (*Layout, []Problem) {
	next := &Layout{Plan: p, Start: defaultStart, trackIDs: make(map[string]track.ID, len(p.Tracks)), testRuns: new(sync.Map)}
	if p.StartTime != nil {
		next.Start = *p.StartTime
	}
	for i, t := range p.Tracks {
		if _, twice := next.trackIDs[t.ID]; !twice {
			next.trackIDs[t.ID] = track.ID(i)
		}
	}

	var r report
	bad := validate(p, &r)
	site := newSite(next, bad, &r)
	if site.fits() {
		site.layAll(l)
		site.checkNodes()
	}
	next.Nodes = site.placedNodes()
	if site.complete() {
		tracks := fit(site.tracks, site.sortedNodes(), largestCars(next, site.tracks, bad))
		next.join(l, tracks, site.junctions(), &r)
	}
	side := lineside{&r, next, bad}
	next.Signals = side.signals()
	stations, all := side.stations()
	next.Stations = stations
	if !all || next.Net == nil || bad.has("stock", "") {
		next.Net, next.Stations = nil, nil // so trains are checked by name alone
	}
	r = append(r, slices.DeleteFunc(compileServices(p, next), bad.cover)...)
	r = append(r, slices.DeleteFunc(checkScenario(p, next), bad.cover)...)

	next.prepareRelief(l, &r)
	if r.failed() {
		return nil, r
	}
	checkBrakes(next, &r)
	next.Warnings = slices.Clone(r)
	return next, r
}

// join makes the network of the laid tracks.
func (l *Layout) join(old *Layout, tracks []*track.Track, junctions []track.Junction, r *report) {
	net, err := cmp.Or(old.Net, new(track.Network)).Rejoin(tracks, junctions)
	if crowded, ok := errors.AsType[*track.CrowdedError](err); ok {
		reportCrowded(keyPath{"tracks", tracks[crowded.Track].Name}, crowded, r)
		return
	}
	l.Net, l.zones, l.nodeIDs = net, foulingZones(net), nodeIDs(net, junctions)
	checkLooseEnds(l, r)
	checkAlongside(l, r)
	g := grader{l, old}
	g.gradeAutomatically()
	g.copyAutomaticGrades()
	if !r.failed() { // a grade that was refused would not close
		checkClosure(l, r)
	}
}

func reportCrowded(path keyPath, e *track.CrowdedError, r *report) {
	if e.Ends > 0 {
		r.errorf(path, "%d track ends meet at [%.0f, %.0f], and the most at one node is %d", e.Ends, e.Where.X, e.Where.Y, track.MaxEnds).
			at(e.Where).hintf("spread them over several nodes")
		return
	}
	r.errorf(path, "too much track lies on top of other track near [%.0f, %.0f]", e.Where.X, e.Where.Y).
		at(e.Where).hintf("look for tracks that were given the same place, or for a node with dozens of tracks")
}
