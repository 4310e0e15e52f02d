package track_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/track"
	"railsim/track/space"
)

// zone returns the first and last fouled places on a track, in metres.
func zone(net *track.Network, id track.ID) (from, to float64) {
	from, to = math.Inf(1), math.Inf(-1)
	for _, f := range net.Fouls {
		for _, s := range []track.Span{f.A, f.B} {
			if s.Track == id {
				from, to = min(from, s.From.Metres()), max(to, s.To.Metres())
			}
		}
	}
	return from, to
}

func wantZone(t *testing.T, net *track.Network, id track.ID, from, to float64) {
	t.Helper()
	if a, b := zone(net, id); !(math.Abs(a-from) < 0.1 && math.Abs(b-to) < 0.1) {
		t.Errorf("track %d is fouled from %.2f to %.2f m, want %.2f to %.2f", id, a, b, from, to)
	}
}

func unjoined(tracks ...*track.Track) *track.Network { return must(track.NewNetwork(tracks, nil)) }

var onABridge = []track.Layer{{To: 10 * track.Kilometre, Level: 1}}

func TestASwitchFoulsUntilItsLegsAreClearWhateverTheirLayers(t *testing.T) {
	for _, layers := range [][]track.Layer{nil, onABridge, {{From: 10 * metre, To: 200 * metre, Level: -1}}} {
		net := turnout(track.Spec{Layers: layers})
		wantZone(t, net, 0, 400, 400+math.Sqrt(303.2*303.2-300*300))
		wantZone(t, net, 1, 0, 300*math.Acos(1-3.2/300))
	}
}

func TestTracksThatCrossFoulOnlyOnOneLayer(t *testing.T) {
	main := laid(track.Spec{}, poseAt(-500, 0, 0), track.Straight(1000))
	cross := func(layers []track.Layer) *track.Network {
		return unjoined(main, laid(track.Spec{Layers: layers}, poseAt(-100*math.Sqrt(3), -100, 30), track.Straight(400)))
	}
	wantZone(t, cross(nil), 0, 500-6.4, 500+6.4) // 3.2 m / sin 30°
	wantZone(t, cross(nil), 1, 200-6.4, 200+6.4)
	if fouls := cross([]track.Layer{{150 * metre, 250 * metre, 1}}).Fouls; len(fouls) > 0 {
		t.Errorf("a bridge fouls: %v", fouls)
	}
}

func TestAFlyoverIsClearOfTheTrackThatItLeft(t *testing.T) {
	net := must(track.NewNetwork([]*track.Track{
		laid(track.Spec{}, poseAt(0, 0, 0), track.Straight(1000)),
		laid(track.Spec{Layers: onABridge}, poseAt(0, 0, 0), plainArc(300, 15), plainArc(300, -60), track.Straight(100)),
	}, []track.Junction{{Places: []track.Position{{}, {Track: 1}}}}))
	wantZone(t, net, 1, 0, 300*math.Acos(1-3.2/300))
}

func TestParallelTracksFoulWithinTheirClearanceWhichIsWiderOnTightCurves(t *testing.T) {
	for _, c := range []struct {
		radius, apart, clearance float64
		foul                     bool
	}{
		{1e6, 3.19, 0, true}, {1e6, 3.2, 0, false}, {500, 3.2, 0, false}, {500, 3.17, 0, true},
		{1e6, 3.9, 4, true}, {50, 3.6, 0, true}, {50, 4.2, 0, false},
	} {
		degrees := 100 / c.radius * 180 / math.Pi
		net := unjoined(
			laid(track.Spec{Clearance: c.clearance}, poseAt(0, 0, 0), plainArc(c.radius, degrees)),
			laid(track.Spec{}, poseAt(0, -c.apart, 0), plainArc(c.radius+c.apart, degrees)))
		if len(net.Fouls) > 0 != c.foul {
			t.Errorf("%+v: fouls are %v", c, net.Fouls)
		}
	}
}

func TestATrackThatCrossesItselfFoulsItself(t *testing.T) {
	// Three quarters of a circle of 100 m bring it across its start at x = 100.
	net := unjoined(laid(track.Spec{}, poseAt(0, 0, 0), track.Straight(200), plainArc(100, 270), track.Straight(200)))
	wantZone(t, net, 0, 100-3.2, 300+150*math.Pi+3.2)
	for _, f := range net.Fouls {
		if f.A.Length() > 7*metre || f.B.Length() > 7*metre {
			t.Errorf("%v reaches beyond the crossing", f)
		}
	}
}

// tangle makes a small yard of tight curves that branch from and cross one another.
func tangle(rng *rand.Rand, car track.Outline) *track.Network {
	var tracks []*track.Track
	var junctions []track.Junction
	for id := range track.ID(2 + rng.IntN(5)) {
		start := poseAt(rng.Float64()*60, rng.Float64()*60, rng.Float64()*360)
		if id > 0 {
			from := track.Position{Track: track.ID(rng.IntN(int(id)))}
			parent := tracks[from.Track]
			from.At = min(parent.Length, track.Dist(rng.Int64N(int64(parent.Length/metre*5/4+1)))*metre)
			start = parent.Pose(from.At)
			if rng.IntN(3) == 0 {
				start = start.Reverse()
			}
			if rng.IntN(3) == 0 {
				start.Point = start.Add(start.Dir.Left().Scale(3 + 2*rng.Float64()))
			} else {
				junctions = append(junctions, track.Junction{Places: []track.Position{from, {Track: id}}})
			}
		}
		var pieces []track.Piece
		for range 1 + rng.IntN(3) {
			radius, length := 12*math.Pow(40, rng.Float64()), 1+90*rng.Float64()*rng.Float64()
			degrees := math.Copysign(length/radius*180/math.Pi, rng.Float64()-0.5)
			pieces = append(pieces, []track.Piece{track.Straight(length), plainArc(radius, degrees), plainArc(radius, degrees),
				track.Turn{Radius: radius, Angle: track.Radians(degrees), Transition: length / 2}}[rng.IntN(4)])
		}
		tracks = append(tracks, laid(track.Spec{Clearance: 0.5}, start, pieces...).Fitted(nil, car))
	}
	return must(track.NewNetwork(tracks, junctions))
}

// A run is the ways that a walk through a network takes.
type run struct {
	net  *track.Network
	ways []track.Way
}

// cut returns the spans that the run covers between two distances along it,
// and the place at the second.
func (r run) cut(from, to track.Dist) (spans []track.Span, end track.Point) {
	for _, w := range r.ways {
		p, length := r.net.Start(w), r.net.Edges[w.Edge()].Length()
		if from < length && to > 0 {
			a, b := p.At+max(from, 0)*track.Dist(p.Facing), p.At+min(to, length)*track.Dist(p.Facing)
			spans, end = append(spans, track.Span{p.Track, min(a, b), max(a, b)}), r.net.Tracks[p.Track].Pose(b).Point
		}
		from, to = from-length, to-length
	}
	return spans, end
}

// runs returns every walk that starts with w and is the given length or ends
// at a buffer stop.
func runs(net *track.Network, w track.Way, length track.Dist) (all []run) {
	length -= net.Edges[w.Edge()].Length()
	if length <= 0 || net.IsBufferStop(w) {
		return []run{{net, []track.Way{w}}}
	}
	for _, next := range net.Next(w) {
		for _, rest := range runs(net, next, length) {
			all = append(all, run{net, append([]track.Way{w}, rest.ways...)})
		}
	}
	return all
}

type standingCar struct {
	box   space.Box
	spans []track.Span
}

// everyCar stands a car on its bogies every few metres along every path.
func everyCar(net *track.Network, size track.Outline) (cars []standingCar) {
	length := track.DistOf(size.Length)
	for w := range track.Way(2 * len(net.Edges)) {
		edge := net.Edges[w.Edge()].Length()
		for _, r := range runs(net, w, edge+2*length) {
			for tail := track.Dist(w) * 137 * track.Millimetre % metre; tail < edge; tail += 3 * metre {
				if beyond, _ := r.cut(tail+length, tail+length+1); beyond == nil {
					break
				}
				_, rear := r.cut(0, tail+length*15/100)
				_, front := r.cut(0, tail+length*85/100)
				spans, _ := r.cut(tail, tail+length)
				box := space.Box{
					Centre: space.Point(rear.Lerp(front, 0.5)), Along: space.Point(front.Sub(rear).Unit()),
					HalfLength: size.Length / 2, HalfWidth: size.Width / 2,
				}
				cars = append(cars, standingCar{box, spans})
			}
		}
	}
	return cars
}

func anyOverlap(a []track.Span, b ...track.Span) bool {
	return slices.ContainsFunc(a, func(s track.Span) bool { return slices.ContainsFunc(b, s.Overlaps) })
}

// The interlocking sees only spans and fouls, so its safety rests on this.
func TestCarsCanTouchOnlyWithinAFoulOrOnOnePath(t *testing.T) {
	sideways := 0
	for seed := range uint64(150) {
		rng := rand.New(rand.NewPCG(seed, 7))
		size := track.Outline{Length: 8 + 19*rng.Float64(), Width: 2.2 + 1.2*rng.Float64()}
		net := tangle(rng, size)
		cars := everyCar(net, size)
		for i, a := range cars {
			for _, b := range cars[:i] {
				if !a.box.Overlaps(b.box) || anyOverlap(a.spans, b.spans...) {
					continue
				}
				if slices.ContainsFunc(net.Fouls, func(f track.Foul) bool {
					return anyOverlap(a.spans, f.A) && anyOverlap(b.spans, f.B) || anyOverlap(a.spans, f.B) && anyOverlap(b.spans, f.A)
				}) {
					sideways++
				} else if !endToEnd(net, a, b, track.DistOf(size.Width)) {
					t.Fatalf("seed %d: cars of %v on %v and %v overlap outside every foul", seed, size, a.spans, b.spans)
				}
			}
		}
	}
	if sideways < 10_000 {
		t.Errorf("only %d pairs of cars touched, which proves little", sideways)
	}
}

// endToEnd reports whether a path no longer than gap leads from one car to the
// other. On a curve their inner corners meet before their middles do.
func endToEnd(net *track.Network, a, b standingCar, gap track.Dist) bool {
	for _, s := range a.spans {
		for _, p := range []track.Position{{s.Track, s.To, track.Forward}, {s.Track, s.From, track.Backward}} {
			w := net.WayAt(p)
			along := (p.At - net.Start(w).At) * track.Dist(p.Facing)
			for _, r := range runs(net, w, along+gap) {
				if ahead, _ := r.cut(along, along+gap); anyOverlap(ahead, b.spans...) {
					return true
				}
			}
		}
	}
	return false
}

func TestRejoiningFindsTheFoulsThatANewNetworkHas(t *testing.T) {
	for seed := range uint64(40) {
		rng := rand.New(rand.NewPCG(seed, 8))
		old := tangle(rng, track.Outline{Length: 25, Width: 3})
		// Without their junctions or the first of them, the tracks are renumbered
		// and have other curves beyond their ends.
		tracks := old.Tracks[1:]
		if got, want := must(old.Rejoin(tracks, nil)).Fouls, unjoined(tracks...).Fouls; !slices.Equal(got, want) {
			t.Fatalf("seed %d: %v, want %v", seed, got, want)
		}
	}
}
