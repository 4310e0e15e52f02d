package plan

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"railsim/internal/phrase"
	"railsim/track"
)

// An arm is a track as it leaves a node.
type arm struct {
	*siteTrack
	at     track.Dist
	facing track.Facing
	pose   track.Pose // pointing away from the node
	key    string     // from, to, or nothing if the track runs through
}

// arms returns the laid tracks that leave a node, in order of id.
func (n *siteNode) arms() []arm {
	var arms []arm
	if n.Track != "" && n.placed {
		t := n.placers[0]
		at := min(max(n.At.Along.Dist(), 0), t.laid.Length)
		if at < t.laid.Length {
			arms = append(arms, arm{t, at, track.Forward, t.laid.Pose(at), ""})
		}
		if at > 0 {
			arms = append(arms, arm{t, at, track.Backward, t.laid.Pose(at).Reverse(), ""})
		}
	}
	for _, t := range slices.SortedFunc(slices.Values(n.ends), byID) {
		if t.laid != nil && t.from == n {
			arms = append(arms, arm{t, 0, track.Forward, t.laid.Pose(0), "from"})
		}
		if t.laid != nil && t.to == n {
			arms = append(arms, arm{t, t.laid.Length, track.Backward, t.laid.end.Reverse(), "to"})
		}
	}
	return arms
}

// path leads to the key that ties the arm to its node.
func (a arm) path() keyPath { return a.siteTrack.path().key(cmp.Or(a.key, "path")) }

func (a arm) verb() phrase.Phrase {
	_, verb := endWords(-a.facing)
	return verb
}

// degreesBetween returns the angle between two directions, from 0 to 180.
func degreesBetween(a, b track.Vec) float64 { return math.Abs(a.AngleTo(b)) * 180 / math.Pi }

// degreesOff returns the angle between two lines, from 0 to 90.
func degreesOff(a, b track.Vec) float64 { return min(degreesBetween(a, b), degreesBetween(a, b.Neg())) }

// size writes a gap or a kink to four figures, and without an exponent.
func size(v float64) string {
	if v >= 1000 {
		return fmt.Sprintf("%.0f", v)
	}
	return fmt.Sprintf("%.4g", v)
}

// checkNodes checks that the tracks at each node really meet there.
func (s *site) checkNodes() {
	for _, name := range s.names {
		n := s.nodes[name]
		if n.broken {
			continue
		}
		s.checkPasses(n)
		if !n.placed {
			continue
		}
		if arms := s.checkGaps(n, n.arms()); len(arms) <= track.MaxEnds { // The network refuses more.
			s.checkKinks(n, arms)
			s.checkGauges(n, arms)
		}
	}
}

// checkGaps returns the arms that do reach the node.
func (s *site) checkGaps(n *siteNode, arms []arm) []arm {
	return slices.DeleteFunc(arms, func(a arm) bool {
		gap := a.pose.Dist(n.pose.Point)
		if gap <= track.MaxGap {
			return false
		}
		n.broken = true
		p := s.errorf(a.path(), "track %q %s %s m from node %q: a gap can be at most 1 cm", a.ID, a.verb(), size(gap), n.ID).at(a.pose.Point)
		p.hintf("the track %s at %v and the node is at %v", a.verb(), a.pose.Point, n.pose.Point)
		switch past := a.pose.Dir.Dot(n.pose.Sub(a.pose.Point)) > 0; {
		case a.key != "to":
		case past:
			p.hintf("%s; it has run past the node, so end its path sooner, with connect", p.hint)
		default:
			p.hintf("%s; a last piece of connect would close the gap", p.hint)
		}
		return true
	})
}

// checkKinks reports each arm that is out of line. Two lines may cross at a
// node, so an arm that runs straight on into another is never at fault.
func (s *site) checkKinks(n *siteNode, arms []arm) {
	off := func(a arm) float64 { return degreesOff(a.pose.Dir, n.pose.Dir) }
	suspects := slices.Clone(arms)
	slices.SortStableFunc(suspects, func(a, b arm) int { return cmp.Compare(off(b), off(a)) })
	var blamed []arm
	for _, a := range suspects {
		others := slices.DeleteFunc(slices.Clone(arms), func(b arm) bool { return b == a || slices.Contains(blamed, b) })
		kink, against := n.kink(a, others)
		if a.key == "" || kink <= track.MaxKink || slices.ContainsFunc(blamed, a.runsInto) {
			continue
		}
		blamed, n.broken = append(blamed, a), true
		p := s.errorf(a.path(), "track %q %s at node %q with a kink of %s° against %s: a kink can be at most 0.1°",
			a.ID, a.verb(), n.ID, size(kink), against).at(n.pose.Point)
		travel := a.pose
		if a.key == "to" {
			travel = travel.Reverse()
		}
		p.hintf("the track heads %s° there, and the node %s°", heading(travel.Dir), heading(n.pose.Dir))
		if a.key == "to" {
			p.hintf("%s; a last piece of connect would arrive in line", p.hint)
		}
	}
}

func (a arm) runsInto(b arm) bool {
	return degreesBetween(a.pose.Dir, b.pose.Dir.Neg()) <= track.MaxKink
}

func heading(dir track.Vec) string {
	return fmt.Sprint(math.Round(dir.Angle()*180/math.Pi*1000)/1000 + 0)
}

// kink returns the angle by which an arm misses the best of those opposite it.
// With none opposite, it need only lie along another, or along the node.
func (n *siteNode) kink(a arm, others []arm) (degrees float64, against phrase.Phrase) {
	opposite := func(b arm) bool { return a.pose.Dir.Dot(b.pose.Dir) < 0 }
	faced := slices.ContainsFunc(others, opposite)
	degrees = math.Inf(1)
	if n.hasOwnDir && !faced {
		degrees, against = degreesOff(a.pose.Dir, n.pose.Dir), phrase.New("the node's heading")
	}
	for _, b := range others {
		if d := degreesOff(a.pose.Dir, b.pose.Dir); d < degrees && opposite(b) == faced {
			degrees, against = d, phrase.New("track %q", b.ID)
		}
	}
	if math.IsInf(degrees, 1) {
		return 0, against
	}
	return degrees, against
}

// checkGauges warns of an arm that would run on, but for a change of gauge.
func (s *site) checkGauges(n *siteNode, arms []arm) {
	for _, a := range arms {
		i := slices.IndexFunc(arms, a.runsInto)
		if i >= 0 && !slices.ContainsFunc(arms, func(b arm) bool { return a.runsInto(b) && a.laid.Gauge == b.laid.Gauge }) {
			s.warnf(a.path(), "trains cannot pass from track %q (%g mm) to track %q (%g mm) at node %q",
				a.ID, a.laid.Gauge, arms[i].ID, arms[i].laid.Gauge, n.ID).at(n.pose.Point).
				hintf("give them one gauge, unless the break is meant")
			return
		}
	}
}

// checkPasses checks that each pair names two tracks that meet at the node.
func (s *site) checkPasses(n *siteNode) {
	if len(n.Passes) == 0 {
		return
	}
	var here []string
	for _, t := range n.ends {
		here = append(here, t.ID)
	}
	if n.Track != "" {
		here = append(here, n.Track)
	}
	arms := n.arms()
	for i, pair := range n.Passes {
		path, sound := n.path().key("passes").index(i), n.placed
		for j, name := range pair {
			id, known := s.layout.trackIDs[name]
			switch {
			case !known:
				s.unknown(path.index(j), "there is no track %q", name, here)
			case !slices.Contains(here, name):
				s.errorf(path.index(j), "track %q does not meet node %q", name, n.ID).withHint(suggest(name, here))
			default:
				sound = sound && s.tracks[id].laid != nil
				continue
			}
			n.broken = true
			return
		}
		if sound && !slices.ContainsFunc(arms, func(a arm) bool {
			return a.ID == pair[0] && slices.ContainsFunc(arms, func(b arm) bool { return b.ID == pair[1] && a.pose.Dir.Dot(b.pose.Dir) < 0 })
		}) {
			s.errorf(path, "no train can pass between %q and %q: they leave node %q on the same side", pair[0], pair[1], n.ID).
				at(n.pose.Point).hintf("a pair names one track from each side")
		}
	}
}

// checkLooseEnds warns of two buffer stops that stand nose to nose, which their
// author most likely took for a joint.
func checkLooseEnds(l *Layout, r *report) {
	net := l.Net
	for _, f := range net.Fouls {
		for _, a := range bufferStops(l, f.A) {
			for _, b := range bufferStops(l, f.B) {
				p, q := net.Pose(net.End(a)), net.Pose(net.End(b))
				if net.EndNode(a) == net.EndNode(b) || p.Dist(q.Point) > track.MaxGap || degreesBetween(p.Dir, q.Dir.Neg()) > track.MaxKink {
					continue
				}
				first, second := net.Tracks[f.A.Track].Name, net.Tracks[f.B.Track].Name
				key, verb := endWords(b.Facing())
				_, does := endWords(a.Facing())
				r.warnf(keyPath{"tracks", second, key}, "track %q %s where track %q %s, but they share no node, so no train can pass", second, verb, first, does).
					at(p.Point).hintf("name the same node at both ends")
			}
		}
	}
}

// bufferStops returns the ways that lead to a buffer stop within a span.
func bufferStops(l *Layout, s track.Span) (ways []track.Way) {
	first, end := l.Net.EdgesOf(s.Track)
	if w := track.WayOf(first, track.Backward); s.From == 0 && l.Net.IsBufferStop(w) {
		ways = append(ways, w)
	}
	if w := track.WayOf(end-1, track.Forward); s.To == l.Net.Tracks[s.Track].Length && l.Net.IsBufferStop(w) {
		ways = append(ways, w)
	}
	return ways
}

// endWords returns the key and the verb for the end of a track that lies in a
// direction.
func endWords(toward track.Facing) (key string, verb phrase.Phrase) {
	if toward == track.Forward {
		return "to", phrase.New("ends")
	}
	return "from", phrase.New("starts")
}

// junctions tells the network which track ends meet.
func (s *site) junctions() []track.Junction {
	var junctions []track.Junction
	for _, name := range s.names {
		n, j := s.nodes[name], track.Junction{Name: name}
		for _, a := range n.arms() {
			j.Places = append(j.Places, track.Position{Track: a.id, At: a.at})
		}
		for _, pair := range n.Passes {
			j.Passes = append(j.Passes, [2]track.ID{s.layout.trackIDs[pair[0]], s.layout.trackIDs[pair[1]]})
		}
		junctions = append(junctions, j)
	}
	return junctions
}
