package railway

import (
	"cmp"
	"slices"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/sim"
	"railsim/track"
	"railsim/track/relief"
)

// A turnout is the moving parts of one switch.
type turnout struct {
	toe     track.Way
	legs    []track.Way // from left to right
	origin  solid.Pose
	blades  []blade
	machine solid.Mesh
	kind    relief.Kind
	dark    float32
	lies    float64 // which leg it is set for; between two while it moves
	drawn   bool
}

// A blade is the start of one rail of a switch's leg.
type blade struct {
	leg, side int // as a train that comes from the toe sees it
	points    [bladeParts + 1]solid.Vec
	inwards   solid.Vec
}

const (
	bladeParts = 4
	bladeThrow = 0.2 // metres at the tip: a little more than life, to be seen
)

// legsAfter returns the legs of the switch at the end of a way from left to
// right, and the length of its blades. There are none if it is not a switch.
func (l *Line) legsAfter(toe track.Way) ([]track.Way, track.Dist) {
	const heelGap, longest = 0.3, 24 * track.Metre
	if len(l.Net.Next(toe)) < 2 {
		return nil, 0
	}
	legs, room := slices.Clone(l.Net.Next(toe)), longest
	for _, leg := range legs {
		room = min(room, l.Net.Edges[leg.Edge()].Length()/2)
	}
	from := l.Net.Pose(l.Net.End(toe))
	aside := func(leg track.Way, d track.Dist) float64 {
		return from.Dir.Cross(l.Net.Pose(l.along(leg, d)).Point.Sub(from.Point))
	}
	slices.SortStableFunc(legs, func(a, b track.Way) int { return cmp.Compare(aside(b, 2*room), aside(a, 2*room)) })
	length := min(4*track.Metre, room)
	for length < room && aside(legs[0], length)-aside(legs[len(legs)-1], length) < heelGap {
		length += track.Metre
	}
	return legs, min(length, room)
}

func (l *Line) along(w track.Way, d track.Dist) track.Position {
	p := l.Net.Start(w)
	p.At += d * track.Dist(p.Facing)
	return p
}

// toeOf returns the way from which the switch that has this leg is drawn. The
// legs of a slip have two toes, and the first serves.
func (l *Line) toeOf(leg track.Way) (toe track.Way, ok bool) {
	for _, back := range l.Net.Next(leg.Reverse()) {
		if way := back.Reverse(); len(l.Net.Next(way)) > 1 && (!ok || way < toe) {
			toe, ok = way, true
		}
	}
	return toe, ok
}

// bladesOf returns the lengths of the blades at the start and at the end of an edge, by side.
func (l *Line) bladesOf(edge int) (blades [2][2]track.Dist) {
	for end, facing := range [...]track.Facing{track.Forward, track.Backward} {
		leg := track.WayOf(edge, facing)
		toe, ok := l.toeOf(leg)
		if !ok {
			continue
		}
		legs, length := l.legsAfter(toe)
		// A rail is a blade if another leg lies on its side. Going backward swaps the sides.
		if legs[0] != leg {
			blades[end][left^end] = length
		}
		if legs[len(legs)-1] != leg {
			blades[end][right^end] = length
		}
	}
	return blades
}

// turnouts returns the switches whose toes end in the piece.
func (b *builder) turnouts() (all []*turnout) {
	for end := range 2 {
		if toe := b.way(end); b.Net.End(toe) == b.end(end) && len(b.Net.Next(toe)) > 1 {
			all = append(all, b.turnout(end))
		}
	}
	return all
}

func (b *builder) turnout(end int) *turnout {
	t := &turnout{toe: b.way(end), origin: b.origin, kind: b.kind, dark: b.dark(b.end(end).At)}
	var length track.Dist
	t.legs, length = b.legsAfter(t.toe)
	for i, leg := range t.legs {
		toe, _ := b.toeOf(leg)
		for side := range 2 {
			if toe != t.toe || side == left && i == 0 || side == right && i == len(t.legs)-1 {
				continue
			}
			shape := blade{leg: i, side: side}
			for j := range shape.points {
				at := b.along(leg, length*track.Dist(j)/bladeParts)
				pose, y := b.pose(at.Track, at.At, b.origin.At), sign(side)*float64(at.Facing)
				shape.points[j], shape.inwards = pose.Place(across(y*railOffset(b.Net.Tracks[at.Track]), 0)), pose.Left.Scale(-y)
			}
			t.blades = append(t.blades, shape)
		}
	}
	at, y := b.outwards(end), railOffset(b.track)
	if b.beside[left^end^1] < b.beside[right^end^1] {
		y = -y
	}
	paint := solid.Paint{Colour: theme.Mix(theme.Caution, theme.Masonry, 0.4), Dark: t.dark, Within: 300}
	t.machine.BoxAt(paint, at, solid.V(0, 1.9*y, -0.2), solid.V(1.1, 2.5*y, 0.08))
	paint.Colour = theme.Ink
	t.machine.Rod(paint, at.Place(solid.V(0.5, -0.8*y, -0.1)), at.Place(solid.V(0.5, 1.9*y, -0.1)), 0.05)
	return t
}

// draw moves the blades towards where the switch is set, unless the turnout
// belongs to a layout that has since been edited.
func (t *turnout) draw(v *stream.View, w *sim.World, current bool) {
	const speed = 1.0 / 20 // of a throw in each frame
	if t.origin.At.Dist(v.Camera.At) > railReach*max(v.Detail, 0.5) || !v.Sees(t.origin.At, longestPiece) {
		t.drawn = false
		return
	}
	if current {
		leg, _ := w.Switch(t.toe)
		set := float64(max(slices.Index(t.legs, leg), 0))
		if !t.drawn {
			t.lies, t.drawn = set, true
		}
		t.lies += min(max(set-t.lies, -speed), speed)
	}
	blades := rails{v.Scratch(), v.Scratch()}
	for i := range t.blades {
		for j := range bladeParts {
			blades.add(t.blades[i].point(j, t.lies), t.blades[i].point(j+1, t.lies), t.dark)
		}
	}
	blades.draw(v, t.origin, t.kind)
	v.Add(&t.machine, t.origin)
}

// point returns a place on the blade, which is open if it would lead a wheel
// away from the leg that is set.
func (b *blade) point(j int, lies float64) solid.Vec {
	open := min(max(sign(b.side)*(float64(b.leg)-lies), 0), 1)
	return b.points[j].Add(b.inwards.Scale(open * bladeThrow * float64(bladeParts-j) / bladeParts))
}
