package plan

import (
	"cmp"
	"math"
	"slices"

	"railsim/track"
)

// fit returns the laid tracks with what depends on their neighbours added. One
// that is fitted as it was in the layout before stays the same *track.Track.
func fit(tracks []*siteTrack, nodes []*siteNode, cars []track.Outline) []*track.Track {
	joints := jointsOf(nodes)
	markLegs(tracks, joints)
	designCant(tracks, joints)
	jumps := jumpLimits(tracks, joints)
	fitted := make([]*track.Track, len(tracks))
	for i, t := range tracks {
		laid, car := t.laid, cmp.Or(cars[i], t.laid.Largest)
		if laid.fitted == nil || laid.fitted.Largest != car || !slices.Equal(laid.jumps, jumps[i]) {
			laid.fitted, laid.jumps = laid.WithProfile(laid.canted).Fitted(slices.Concat(laid.canted.Limits(), jumps[i]), car), jumps[i]
		}
		fitted[i] = laid.fitted
	}
	return fitted
}

// A joint is a node with its arms.
type joint struct {
	*siteNode
	arms []arm
}

// jointsOf leaves out the nodes that have more arms than the network allows.
func jointsOf(nodes []*siteNode) []joint {
	joints := make([]joint, 0, len(nodes))
	for _, n := range nodes {
		if arms := n.arms(); len(arms) <= track.MaxEnds {
			joints = append(joints, joint{n, arms})
		}
	}
	return joints
}

// waysOn counts the arms on to which a train can pass from one of them.
func (n joint) waysOn(from arm) (count int) {
	for _, a := range n.arms {
		if n.joins(from, a) {
			count++
		}
	}
	return count
}

// markLegs finds the legs of switches, whose curves have higher limits than
// those of plain line.
func markLegs(tracks []*siteTrack, joints []joint) {
	legs := make([][2]bool, len(tracks))
	for _, n := range joints {
		for _, toe := range n.arms {
			if n.waysOn(toe) < 2 {
				continue
			}
			for _, leg := range n.arms {
				if leg.key != "" && n.joins(toe, leg) {
					legs[leg.id][(1-leg.facing)/2] = true
				}
			}
		}
	}
	for i, t := range tracks {
		if laid := t.laid; laid.asLeg == nil || laid.legs != legs[i] {
			laid.legs, laid.asLeg = legs[i], laid.profile.AsLeg(legs[i][0], legs[i][1])
		}
	}
}

// jumpLimits returns, by track, the limits for jumps in curvature or cant at nodes.
// At a switch the limit falls on the leg, so that it does not slow trains that
// take the other; elsewhere it falls on the tighter curve.
func jumpLimits(tracks []*siteTrack, joints []joint) [][]track.Limit {
	limits := make([][]track.Limit, len(tracks))
	for _, n := range joints {
		for i, a := range n.arms {
			for _, b := range n.arms[:i] {
				if a.key == "" && b.key == "" || !n.joins(a, b) {
					continue
				}
				// The arms point opposite ways, so their signs are opposite too.
				curvature, cant := a.pose.Curvature+b.pose.Curvature, a.cant()+b.cant()
				slow := a
				if cmp.Or(cmp.Compare(n.waysOn(b), n.waysOn(a)), cmp.Compare(math.Abs(a.pose.Curvature), math.Abs(b.pose.Curvature))) < 0 {
					slow = b
				}
				speed := a.laid.ground.rules.JumpSpeed(curvature, cant)
				if n.waysOn(a)+n.waysOn(b) > 2 || slow.key != "" && slow.laid.canted.TurnoutAt(-slow.facing) {
					speed = a.laid.ground.rules.TurnoutSpeed(curvature) // it is built in one plane, whatever its legs say
				}
				if speed < slow.laid.Speed {
					limits[slow.id] = append(limits[slow.id], slow.limit(speed))
				}
			}
		}
	}
	return limits
}

// joins reports whether a train can pass between two arms of the node.
func (n *siteNode) joins(a, b arm) bool {
	return a.runsInto(b) && a.laid.Gauge == b.laid.Gauge && (len(n.Passes) == 0 || a.id == b.id ||
		slices.Contains(n.Passes, [2]string{a.ID, b.ID}) || slices.Contains(n.Passes, [2]string{b.ID, a.ID}))
}

// cant returns the cant at the node, as one who leaves by the arm feels it.
func (a arm) cant() float64 { return float64(float64(a.facing) * a.laid.canted.Cant(a.at.Metres())) }

// limit returns a limit over the curve with which the arm leaves its node or,
// if it leaves straight, over the length that a jump counts as.
func (a arm) limit(speed track.KMH) track.Limit {
	length := 14 * track.Metre
	if a.key != "" {
		length = max(length, a.laid.canted.CurveAt(-a.facing))
	}
	far := a.at + track.Dist(a.facing)*length
	return track.Limit{From: min(a.at, far), To: max(a.at, far), Speed: speed, Reason: track.Transition}
}

// largestCars returns, by track, the greatest length and width among the cars
// that start on any track joined to it: zero if there are none. So a tramway
// is not held to the clearances of an express on the same map.
func largestCars(l *Layout, tracks []*siteTrack, bad faults) []track.Outline {
	p := l.Plan
	system := systems(tracks)
	stations := make(map[string][]Platform, len(p.Stations))
	for _, station := range p.Stations {
		stations[station.ID] = station.Platforms
	}
	sizes := map[string]track.Outline{}
	cars := make([]track.Outline, len(tracks))
	for _, t := range p.Trains {
		size, known := sizes[t.Stock]
		if !known {
			if stock, ok := p.stockOf(t.Stock); ok && !bad.has("stock", t.Stock) {
				size = track.Outline{Length: stock.CarLength.Metres(), Width: stock.Width}
			}
			sizes[t.Stock] = size
		}
		starts := []Platform{{Track: t.Track}}
		if t.Track == "" && len(t.Stops) > 0 {
			starts = stations[t.Stops[0].Station]
		}
		for _, start := range starts {
			if id, ok := l.trackIDs[start.Track]; ok {
				car := &cars[system[id]]
				car.Length, car.Width = max(car.Length, size.Length), max(car.Width, size.Width)
			}
		}
	}
	for id := range cars {
		cars[id] = cars[system[id]]
	}
	return cars
}

// systems returns, by track, the first of the tracks that are joined to it by
// any number of nodes.
func systems(tracks []*siteTrack) []track.ID {
	system := make([]track.ID, len(tracks))
	seen, passed := make([]bool, len(tracks)), map[*siteNode]bool{nil: true}
	for _, first := range tracks {
		for queue := []*siteTrack{first}; len(queue) > 0; queue = queue[1:] {
			t := queue[0]
			if seen[t.id] {
				continue
			}
			seen[t.id], system[t.id] = true, first.id
			for _, n := range t.nodes() {
				if !passed[n] {
					passed[n], queue = true, append(append(queue, n.ends...), n.placers...)
				}
			}
		}
	}
	return system
}
