package signalbox

import (
	"cmp"
	"math"
	"slices"
	"testing"

	"railsim/track"
	"railsim/track/space"
)

// These checks read only what is drawn, and compare it with the map.

var lettering = Lettering{Lang: "en", Width: func(text string, size float64) float64 { return 0.55 * size * float64(len([]rune(text))) }}

func mustLayOut(t *testing.T, a Area) *Panel {
	t.Helper()
	p, err := New(a, lettering)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func checkAll(t *testing.T, p *Panel) {
	t.Helper()
	checkConnections(t, p)
	checkCrossings(t, p)
	checkSlopes(t, p)
	checkOrder(t, p)
	checkSignalsAndPlatforms(t, p)
	checkRoom(t, p)
}

// checkConnections follows each edge of the network across the panel, and on
// into each that a train can take next.
func checkConnections(t *testing.T, p *Panel) {
	t.Helper()
	net := p.Area.Layout.Net
	for edge, span := range p.Area.spans {
		// The ends of its stretches pair off, but for the two ends of the edge.
		loose := map[[2]int]bool{}
		for s := range p.Stretches(span) {
			for _, place := range []float64{s.From, s.To} {
				at := s.Line.Point(place)
				key := [2]int{int(math.Round(at.X * 64)), int(math.Round(at.Y * 64))}
				loose[key] = !loose[key]
				if !loose[key] {
					delete(loose, key)
				}
			}
		}
		if len(loose) > 2 {
			t.Errorf("edge %d is drawn in pieces that end at %v", edge, loose)
		}
		for _, w := range []track.Way{track.WayOf(edge, track.Forward), track.WayOf(edge, track.Backward)} {
			for _, next := range net.Next(w) {
				if !p.Area.starts(w.Reverse()) || !p.Area.starts(next) {
					continue
				}
				inside := func(w track.Way) Spot {
					at := net.Start(w)
					at.At += 10 * track.Micrometre * track.Dist(at.Facing)
					spot, ok := p.Locate(at)
					if !ok {
						t.Fatalf("%v is not on the panel", at)
					}
					return spot
				}
				if back, on := inside(w.Reverse()), inside(next); back.Point().Dist(on.Point()) > 1 || back.Rightward == on.Rightward {
					t.Errorf("way %d leads into %d, but they are drawn at %v and %v", w, next, back.Point(), on.Point())
				}
			}
		}
	}
}

func distanceToSegment(p, a, b track.Point) float64 {
	along := min(max(p.Sub(a).Dot(b.Sub(a).Unit()), 0), b.Dist(a))
	return p.Dist(a.Add(b.Sub(a).Unit().Scale(along)))
}

func segmentsCross(a, b, c, d track.Point) bool {
	parts := func(a, b, c, d track.Point) bool { return b.Sub(a).Cross(c.Sub(a))*b.Sub(a).Cross(d.Sub(a)) < -1e-6 }
	return parts(a, b, c, d) && parts(c, d, a, b)
}

// checkCrossings allows two lines to touch only where they end, and only if
// their tracks meet there on the ground.
func checkCrossings(t *testing.T, p *Panel) {
	t.Helper()
	const near, sameGround = 8, 1 // points, and metres
	ground := func(l *Line, place float64) track.Point { return p.Area.Layout.Net.Pose(l.Position(place)).Point }
	for i, a := range p.Lines {
		if !slices.IsSortedFunc(a.Path, func(p, q track.Point) int { return cmp.Compare(p.X, q.X) }) {
			t.Errorf("the line %v doubles back", a.Path)
		}
		for _, b := range p.Lines[:i] {
			meet := false
			for _, onA := range []float64{0, a.Length()} {
				for _, onB := range []float64{0, b.Length()} {
					if a.Point(onA).Dist(b.Point(onB)) > 1e-6 {
						continue
					}
					meet = true
					if apart := ground(a, onA).Dist(ground(b, onB)); apart > sameGround {
						t.Errorf("lines meet at %v, but their tracks are %.1f m apart", a.Point(onA), apart)
					}
				}
			}
			for m := 1; m < len(a.Path); m++ {
				for n := 1; n < len(b.Path); n++ {
					p, q, r, s := a.Path[m-1], a.Path[m], b.Path[n-1], b.Path[n]
					gap := min(distanceToSegment(p, r, s), distanceToSegment(q, r, s), distanceToSegment(r, p, q), distanceToSegment(s, p, q))
					coincide := distanceToSegment(p.Lerp(q, 0.5), r, s) < 1e-6 || distanceToSegment(r.Lerp(s, 0.5), p, q) < 1e-6
					if segmentsCross(p, q, r, s) || coincide || gap < near && !meet {
						t.Errorf("the line %v crosses or touches %v", a.Path, b.Path)
					}
				}
			}
		}
	}
}

// checkSlopes wants each stroke level, upright in a turn, or on the one diagonal,
// and each signal and platform on a row.
func checkSlopes(t *testing.T, p *Panel) {
	t.Helper()
	for _, l := range p.Lines {
		for i, b := range l.Path[1:] {
			if v := b.Sub(l.Path[i]); v.X != 0 && v.Y != 0 && math.Abs(v.Y)*quarterRun != v.X*quarterRise {
				t.Errorf("the line %v has a slope of its own", l.Path)
			}
		}
	}
	var heights []float64
	for _, s := range p.Signals {
		heights = append(heights, s.At.Y)
	}
	for _, platform := range p.Platforms {
		heights = append(heights, Middle(platform.Target).Y)
	}
	slices.Sort(heights)
	for _, y := range heights {
		if math.Mod(y-heights[0], RowPitch) != 0 {
			t.Errorf("there are lines at heights %v and %v, which are not a whole number of rows apart", heights[0], y)
		}
	}
}

// checkOrder wants a leg that turns off to the left on the ground to do so on the panel.
func checkOrder(t *testing.T, p *Panel) {
	t.Helper()
	drawn := func(l Leg) track.Vec {
		if l.Rightward {
			return l.Line.Point(1).Sub(l.Line.Point(0))
		}
		return l.Line.Point(l.Line.Length() - 1).Sub(l.Line.Point(l.Line.Length()))
	}
	for _, s := range p.Switches {
		for i, a := range s.Legs {
			for _, b := range s.Legs[:i] {
				if left, parted := leftOf(p, a, b); parted && a.Rightward == b.Rightward && left*drawn(a).Cross(drawn(b)) <= 0 {
					t.Errorf("at %v, ways %d and %d are drawn on the wrong sides of each other", s.At, a.Way, b.Way)
				}
			}
		}
	}
}

// leftOf returns how far b's track is to the left of a's, where the two have
// parted. Until then they may change sides.
func leftOf(p *Panel, a, b Leg) (metres float64, parted bool) {
	const clear = 3 // metres
	net := p.Area.Layout.Net
	for gone := 50 * track.Metre; ; gone += 10 * track.Metre {
		var poses []track.Pose
		for _, leg := range []Leg{a, b} {
			if gone >= net.Edges[leg.Way.Edge()].Length() {
				return 0, false
			}
			at := net.Start(leg.Way)
			at.At += gone * track.Dist(at.Facing)
			if spot, _ := p.Locate(at); spot.Line != leg.Line {
				return 0, false
			}
			poses = append(poses, net.Pose(at))
		}
		if left := poses[0].Dir.Cross(poses[1].Sub(poses[0].Point)); math.Abs(left) > clear {
			return left, true
		}
	}
}

// checkSignalsAndPlatforms finds each on its own track, the right way round.
func checkSignalsAndPlatforms(t *testing.T, p *Panel) {
	t.Helper()
	l := p.Area.Layout
	for i, s := range l.Signals {
		n := slices.IndexFunc(p.Signals, func(drawn Signal) bool { return drawn.Index == i })
		spot, shown := p.Locate(s.Position)
		switch {
		case shown != (n >= 0):
			t.Errorf("signal %s: its track is shown: %v, but its index is %d", s.ID, shown, n)
		case !shown:
		case p.Signals[n].Rightward != spot.Rightward || p.Signals[n].At.Y != spot.Point().Y && !isAtAnEnd(p, s.Position, spot.Line):
			t.Errorf("signal %s is drawn as %+v, but its place is %v", s.ID, p.Signals[n], spot.Point())
		}
	}
	for _, drawn := range p.Platforms {
		platform, middle := l.Stations[drawn.Station].Platforms[drawn.Index], Middle(drawn.Target)
		line := slices.MinFunc(p.Lines, func(a, b *Line) int {
			_, toA := a.Nearest(middle)
			_, toB := b.Nearest(middle)
			return cmp.Compare(toA, toB)
		})
		place, off := line.Nearest(middle)
		at := line.Position(place)
		if above := Middle(drawn.Slab).Y > middle.Y; off > 1e-6 || !platform.Holds(at) || above != (platform.Left == (at.Facing == track.Forward)) {
			t.Errorf("platform %+v is drawn at %v, above: %v", platform, at, above)
		}
	}
}

// isAtAnEnd reports whether a signal stands where its line ends, so that the panel must move it aside.
func isAtAnEnd(p *Panel, at track.Position, l *Line) bool {
	away := func(place float64) float64 {
		return p.Area.Layout.Net.Pose(l.Position(place)).Dist(p.Area.Layout.Net.Pose(at).Point)
	}
	return min(away(0), away(l.Length())) < 0.02
}

// checkRoom finds labels and targets that overlap, or that a line runs through.
func checkRoom(t *testing.T, p *Panel) {
	t.Helper()
	var labels []Label
	var targets, clear []space.Rect
	for _, s := range p.Signals {
		labels, targets = append(labels, s.Name), append(targets, Square(s.At))
	}
	for _, s := range p.Switches {
		targets = append(targets, Square(s.At))
	}
	for _, platform := range p.Platforms {
		labels, targets, clear = append(labels, platform.Number), append(targets, platform.Target), append(clear, platform.Slab)
	}
	for _, name := range p.Names {
		labels = append(labels, name.Label)
		if name.Beyond {
			targets = append(targets, name.Target())
		}
	}
	for i, a := range labels {
		clear = append(clear, a.Box)
		for _, b := range labels[:i] {
			if a.Box.Overlaps(b.Box) {
				t.Errorf("the label %v overlaps %v", a, b)
			}
		}
	}
	for i, a := range targets {
		if min(a.Max.X-a.Min.X, a.Max.Y-a.Min.Y) < 44 {
			t.Errorf("the target %v is too small for a finger", a)
		}
		for _, b := range targets[:i] {
			if a.Grow(-0.01).Overlaps(b) {
				t.Errorf("the target %v overlaps %v", a, b)
			}
		}
	}
	for _, r := range clear {
		r = r.Grow(-0.6)
		low, high := track.Point(r.Min), track.Point(r.Max)
		for _, l := range p.Lines {
			for i, b := range l.Path[1:] {
				if a := l.Path[i]; segmentsCross(a, b, low, high) || segmentsCross(a, b, track.Point{X: low.X, Y: high.Y}, track.Point{X: high.X, Y: low.Y}) {
					t.Errorf("the line %v runs through a label or a platform at %v", l.Path, r)
				}
			}
		}
	}
}
