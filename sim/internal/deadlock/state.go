package deadlock

import "slices"

// Witness returns a region's witness and how much of it is promised, for a save.
func (p *Planner) Witness(region int32) (steps []Step, promised int) {
	return p.regions[region].witness, p.regions[region].promised
}

// Standing returns whether the witness covers a train.
func (p *Planner) Standing(t Train) Standing { return p.pieces[t].standing }

// SetStanding restores what Standing returned.
func (p *Planner) SetStanding(t Train, s Standing) { p.pieces[t].standing = s }

// Snapshot is a region's witness, and whom it covers.
type Snapshot struct {
	id        int32
	region    region
	standings []Standing
}

// Snapshot returns what Revert needs to undo a Review.
func (p *Planner) Snapshot(r int32) Snapshot {
	s := Snapshot{id: r, region: p.regions[r]}
	s.region.witness = slices.Clone(s.region.witness)
	for _, t := range s.region.trains {
		s.standings = append(s.standings, p.pieces[t].standing)
	}
	return s
}

// Revert goes back to a snapshot, since when no train may have moved.
func (p *Planner) Revert(s Snapshot) {
	p.regions[s.id] = s.region
	for i, t := range s.region.trains {
		p.pieces[t].standing, p.pieces[t].expected = s.standings[i], true
	}
}

// Resume adds a saved step to its region's witness.
func (p *Planner) Resume(step Step, promised bool) {
	reg := &p.regions[p.g.Region(step.Ways[0])]
	p.pieces[step.Train].expected = true
	if reg.witness = append(reg.witness, step); promised {
		reg.promised = len(reg.witness)
	}
}
