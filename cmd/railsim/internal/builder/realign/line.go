package realign

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// Line is a run of straights and curves between two fixed ends. It never changes:
// each change returns another.
type Line struct {
	Track  track.ID
	Curves []Curve

	layout     *plan.Layout
	standard   standard
	first, end int // the pieces of the track's path that it stands for
	ends       [2]track.Point
	legs       []leg // one before each curve, and one after the last
}

// A leg is the straight from one corner to the next.
type leg struct {
	dir      track.Vec
	written  []plan.Piece // its straights, as the map has them
	straight float64      // their length
	pins     [2]*Obstacle // its first and its last, if it has any
}

// Lines returns the lines of a track that have a curve, in order.
func Lines(l *plan.Layout, id track.ID) (lines []*Line) {
	t, written := l.Net.Tracks[id], l.Plan.Tracks[id]
	for first := 0; first < len(written.Path); first++ {
		line := &Line{Track: id, layout: l, standard: standard{l.Plan.Rules(written.Gauge), t.Speed}, first: first}
		line.read()
		if len(line.Curves) > 0 {
			line.findPins()
			lines = append(lines, line)
		}
		first = line.end
	}
	return lines
}

// Find returns which of a track's lines is at a place, and which of its curves is nearest.
func Find(lines []*Line, l *plan.Layout, at track.Position) (line, curve int, err error) {
	piece, _ := slices.BinarySearch(l.PieceEnds(at.Track), min(at.At, l.Net.Tracks[at.Track].Length))
	for index, line := range lines {
		if line.first <= piece && piece < line.end {
			away := func(c Curve) float64 { return math.Abs(at.At.Metres()-c.From-c.Laid.Length/2) - c.Laid.Length/2 }
			for i, c := range line.Curves {
				if away(c) < away(line.Curves[curve]) {
					curve = i
				}
			}
			return index, curve, nil
		}
	}
	o := &Obstacle{NotACurve, l.Net.Pose(at).Point}
	switch p := l.Plan.Tracks[at.Track].Path[piece]; {
	case p.Parallel != nil:
		o.Reason = Follower
	case p.Curve != nil:
		o.Reason = Horseshoe
	case p.Straight > 0 || p.StraightTo > 0:
		o.Reason = NoCurve
	}
	return 0, 0, o
}

// pieceSpan returns where a piece of a track starts and ends, in metres.
func pieceSpan(l *plan.Layout, id track.ID, piece int) (from, to float64) {
	ends := l.PieceEnds(id)
	if piece > 0 {
		from = ends[piece-1].Metres()
	}
	return from, ends[piece].Metres()
}

// read takes in pieces for as long as they are straights, or curves with a corner.
func (l *Line) read() {
	const inside = 1e-5 // a piece may start with a slight kink
	chain, path := l.layout.Net.Tracks[l.Track].Chain, l.layout.Plan.Tracks[l.Track].Path
	start, _ := pieceSpan(l.layout, l.Track, l.first)
	at := chain.Point(start)
	l.ends[0], l.legs = at, []leg{{dir: chain.At(start + inside).Dir}}
	for l.end = l.first; l.end < len(path); l.end++ {
		piece, last := path[l.end], &l.legs[len(l.legs)-1]
		from, to := pieceSpan(l.layout, l.Track, l.end)
		if piece.Straight > 0 || piece.StraightTo > 0 {
			last.written, last.straight = append(last.written, piece), last.straight+to-from
			at = at.Add(last.dir.Scale(to - from))
			continue
		}
		c, ok := l.readCurve(piece.Curve, to-from)
		if !ok {
			break
		}
		c.From, c.Corner = from, at.Add(last.dir.Scale(c.Laid.Tangents[0]))
		dir := last.dir.Rotate(track.Dir(track.Radians(float64(c.turn()))))
		at = c.Corner.Add(dir.Scale(c.Laid.Tangents[1]))
		l.Curves, l.legs = append(l.Curves, c), append(l.legs, leg{dir: dir})
	}
	l.ends[1] = at
}

func (l *Line) readCurve(written *plan.Curve, length float64) (c Curve, ok bool) {
	if written == nil {
		return c, false
	}
	shape, turn, ok := l.standard.measure(*written)
	c = Curve{Curve: *written, Laid: shape, written: written}
	if written.Length != 0 {
		c.Length, c.Angle = 0, round(plan.Degrees(math.Abs(turn)*180/math.Pi), 8)
	}
	arc := length - shape.Transitions[0] - shape.Transitions[1]
	return c, ok && c.Angle <= mostTurn && arc < math.Pi*float64(c.Radius) && (turn < 0) == (c.Turn == "right")
}

// corner returns the place at which a leg starts. The one after the last leg is the line's end.
func (l *Line) corner(leg int) track.Point {
	switch leg {
	case 0:
		return l.ends[0]
	case len(l.legs):
		return l.ends[1]
	}
	return l.Curves[leg-1].Corner
}

// taken returns how much of a leg goes to the curves at its start and its end.
func (l *Line) taken(leg int) (tangents [2]float64) {
	if leg > 0 {
		tangents[0] = l.Curves[leg-1].Laid.Tangents[1]
	}
	if leg < len(l.Curves) {
		tangents[1] = l.Curves[leg].Laid.Tangents[0]
	}
	return tangents
}

// straight returns what is left of a leg, which is negative if its curves overlap.
func (l *Line) straight(leg int) float64 {
	taken := l.taken(leg)
	return l.corner(leg+1).Sub(l.corner(leg)).Dot(l.legs[leg].dir) - taken[0] - taken[1]
}

// Legs returns the far ends of a curve's two legs.
func (l *Line) Legs(curve int) [2]track.Point {
	return [2]track.Point{l.corner(curve), l.corner(curve + 2)}
}

// Inward returns the direction from a curve's corner towards its centre.
func (l *Line) Inward(curve int) track.Vec {
	return l.legs[curve+1].dir.Sub(l.legs[curve].dir).Unit()
}

// Ends returns where a curve leaves its first leg, and where it joins its second.
func (l *Line) Ends(curve int) [2]track.Pose {
	c, in, out := l.Curves[curve], l.legs[curve].dir, l.legs[curve+1].dir
	return [2]track.Pose{{Point: c.Corner.Add(in.Scale(-c.Laid.Tangents[0])), Dir: in}, {Point: c.Corner.Add(out.Scale(c.Laid.Tangents[1])), Dir: out}}
}

// MostCant returns the most cant that the line's rules allow.
func (l *Line) MostCant() plan.Millimetres { return plan.Millimetres(l.standard.rules.Max) }

// Speed returns the line speed.
func (l *Line) Speed() track.KMH { return l.standard.speed }

// FullSpeedRadius returns the least radius that allows the line speed.
func (l *Line) FullSpeedRadius() plan.Metres {
	rules := l.standard.rules
	return plan.Metres(rules.Factor * float64(l.Speed()*l.Speed()) / (rules.Max + rules.Deficiency))
}

func (l *Line) clone() *Line {
	next := *l
	next.Curves, next.legs = slices.Clone(l.Curves), slices.Clone(l.legs)
	return &next
}
