package plan

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"railsim/track"
)

// windingPlan lays random pieces of every kind, on tracks that run on into one
// another either way round, with branches and parallels. Auto stands for
// `cant: auto`; a few pieces have cant of their own.
func windingPlan(seed uint64, auto *Auto[Millimetres]) *Plan {
	r := rand.New(rand.NewPCG(seed, 15))
	spread := func(lo, hi float64) float64 { return math.Round(lo * math.Pow(hi/lo, r.Float64())) }
	p := &Plan{Nodes: []Node{nodeAt("n0", 0, 0, 0)}, Gauge: []Millimetres{1435, 1067}[seed%2]}
	if seed%5 == 0 {
		p.Cant = CantRules{Deficiency: Millimetres(spread(20, 200)), Rate: CantRate(spread(5, 200)), DeficiencyRate: CantRate(spread(5, 200))}
	}
	cant := func() *Auto[Millimetres] {
		if seed%3 == 0 && r.IntN(5) == 0 {
			return &Auto[Millimetres]{Value: Millimetres(r.IntN(100))}
		}
		return auto
	}
	piece := func(from track.Pose) Piece {
		radius, turn := Metres(spread(200, 20000)), []string{"left", "right"}[r.IntN(2)]
		switch r.IntN(8) {
		case 0:
			return ahead(Metres(spread(2, 200)))
		case 1, 2:
			transition := &Auto[Metres]{Value: Metres(r.IntN(3) * 8)}
			return Piece{Curve: &Curve{Turn: turn, Radius: radius, Length: Metres(spread(35, 150)), Transition: transition, Cant: cant()}}
		case 3:
			return Piece{Spiral: &Spiral{Turn: turn, Length: Metres(spread(5, 150)), ToRadius: radius, Cant: cant()}}
		case 4:
			return Piece{Shift: &Shift{Left: Metres(spread(1, 5)), Over: Metres(spread(80, 300)), Cant: cant()}}
		}
		third := spread(3, 80)
		at := func(along, aside float64) XY {
			q := from.Add(track.Vec{X: along * third, Y: aside * third * third / float64(radius)}.Rotate(from.Dir))
			return XY{Metres(q.X), Metres(q.Y)}
		}
		return Piece{Bezier: &[4]XY{at(0, 0), at(1, 0), at(2, r.NormFloat64()), at(3, 3*r.NormFloat64())}, Cant: cant()}
	}

	ends := []track.Pose{{Dir: track.Vec{X: 1}}}
	for i := range 5 {
		from := max(0, i-r.IntN(4)/3) // now and then, a branch
		t := between(fmt.Sprint("t", i), fmt.Sprint("n", from), fmt.Sprint("n", i+1))
		t.Speed = KMH(spread(40, 320))
		line := track.NewAlignment(ends[from], p.Rules(0), 100)
		for range 1 + r.IntN(5) {
			next := piece(line.End())
			if next.Shift != nil && line.End().Curvature != 0 {
				next = ahead(20)
			}
			t.Path = append(t.Path, next)
			line.Lay(next.Geometry(track.Pose{})) // the compiler reports any error
		}
		if i > 0 && !slices.ContainsFunc(t.Path, func(p Piece) bool { return p.Bezier == nil }) {
			t = reversed(t)
			p.Nodes = append(p.Nodes, nodeAt(t.From, Metres(line.End().X), Metres(line.End().Y), Degrees(line.End().Heading()*180/math.Pi)))
		}
		p.Tracks, ends = append(p.Tracks, t), append(ends, line.End())
	}
	beside := Track{ID: "beside", Speed: KMH(spread(40, 320)), Path: []Piece{{Parallel: &Parallel{Track: "t0", Right: 6}}}}
	p.Tracks = append(p.Tracks, beside)
	return p
}

// reversed turns a track of Béziers round.
func reversed(t Track) Track {
	t.From, t.To = t.To, t.From
	slices.Reverse(t.Path)
	for _, piece := range t.Path {
		slices.Reverse(piece.Bezier[:])
	}
	return t
}

func compiledWithWarnings(t *testing.T, p *Plan) *Layout {
	t.Helper()
	l, problems := Compile(p)
	if l == nil {
		t.Fatal(problems)
	}
	return l
}

func TestAutomaticCantIsNeverSlowerThanNone(t *testing.T) {
	faster := 0
	for seed := range uint64(400) {
		with := compiledWithWarnings(t, windingPlan(seed, &Auto[Millimetres]{Auto: true}))
		without := compiledWithWarnings(t, windingPlan(seed, &Auto[Millimetres]{}))
		for id, canted := range with.Net.Tracks {
			flat := without.Net.Tracks[id]
			for _, l := range slices.Concat(canted.Limits, flat.Limits) {
				switch got, least := canted.LimitAt(l.From).Speed, flat.LimitAt(l.From).Speed; {
				case got < least:
					t.Fatalf("seed %d: %s allows %v km/h at %v, and %v km/h with no cant", seed, canted.Name, got, l.From, least)
				case got > least:
					faster++
				}
			}
		}
	}
	if faster < 400 {
		t.Errorf("cant helps in only %d places", faster)
	}
}

// A curve with no transition has a step in cant by its own rule, so the lines
// here have none.
func TestAutomaticCantKeepsWithinItsRateAndRunsOnThroughNodes(t *testing.T) {
	for seed := range uint64(200) {
		p := windingPlan(3*seed+1, &Auto[Millimetres]{Auto: true})
		for _, track := range p.Tracks {
			for _, piece := range track.Path {
				if piece.Curve != nil {
					piece.Curve.Cant = &Auto[Millimetres]{}
				}
			}
		}
		net, rules := compiledWithWarnings(t, p).Net, p.Rules(0)
		for _, line := range net.Tracks {
			const base = 14 * track.Metre
			for at := track.Dist(0); at+base <= line.Length; at += 2 * track.Metre {
				slowest := min(line.LimitAt(at).Speed, line.LimitAt(at+base/2).Speed, line.LimitAt(at+base).Speed)
				rate := math.Abs(line.Cant(at+base)-line.Cant(at)) / base.Metres() * float64(slowest) / 3.6
				if rate > 1.01*rules.Rate || math.Abs(line.Cant(at)) > rules.Max+1e-9 {
					t.Fatalf("seed %d: %s has %.1f mm at %v, changing by %.1f mm/s", seed, line.Name, line.Cant(at), at, rate)
				}
			}
		}
		cant := func(p track.Position) float64 { return float64(p.Facing) * net.Tracks[p.Track].Cant(p.At) }
		for w := range track.Way(2 * len(net.Edges)) {
			if next := net.Next(w); len(next) == 1 && len(net.Next(next[0].Reverse())) == 1 {
				if before, after := cant(net.End(w)), cant(net.Start(next[0])); math.Abs(before-after) > 0.01 {
					t.Fatalf("seed %d: cant steps from %.1f to %.1f mm at %v", seed, before, after, net.End(w))
				}
			}
		}
	}
}

// parabola is the part of y = x²/2000 between two values of x. Its radius is
// 1,000 m at the vertex.
func parabola(from, to Metres) Piece {
	point := func(u, v, w Metres) XY { return XY{(u + v + w) / 3, (u*v + v*w + w*u) / 6000} }
	return Piece{Bezier: &[4]XY{point(from, from, from), point(from, from, to), point(from, to, to), point(to, to, to)}, Cant: &Auto[Millimetres]{Auto: true}}
}

func TestCantRunsOnThroughASwitchAndItsLegStartsWithTheSame(t *testing.T) {
	leg := Piece{Bezier: &[4]XY{{0, 0}, {100, 0}, {200, 0}, {300, -20}}, Cant: &Auto[Millimetres]{Auto: true}}
	p := &Plan{Tracks: []Track{between("in", "", "points", parabola(-300, 0)), between("leg", "points", "", leg), between("on", "points", "", parabola(0, 300))}}
	p.Tracks[0].Speed, p.Tracks[1].Speed, p.Tracks[2].Speed = 120, 40, 120
	l := compiled(t, p)
	in, branch, on := l.Net.Tracks[0], l.Net.Tracks[1], l.Net.Tracks[2]
	want := 11.8 * 120 * 120 / 1000 * 160 / 290
	for _, got := range []float64{in.Cant(in.Length), on.Cant(0), branch.Cant(0)} {
		if math.Abs(got-want) > 0.01 {
			t.Errorf("got %.2f mm at the switch, want %.2f", got, want)
		}
	}
	if len(in.Limits) != 1 || len(on.Limits) != 1 {
		t.Errorf("the main line is slowed: %v and %v", in.Limits, on.Limits)
	}
}

func TestAParallelHasTheCantThatWasDesignedForItsTrack(t *testing.T) {
	p := &Plan{Tracks: []Track{
		between("curve", "", "joint", parabola(-300, 0)), between("straight", "joint", "", ahead(100)),
		{ID: "beside", Path: []Piece{{Parallel: &Parallel{Track: "curve", Left: 4}}}},
	}}
	l := compiled(t, p)
	curve, beside := l.Net.Tracks[0], l.Net.Tracks[2]
	if curve.Cant(curve.Length) > 0.01 || curve.Cant(curve.Length/2) < 50 {
		t.Fatalf("the cant does not run out before the straight: it ends at %v mm", curve.Cant(curve.Length))
	}
	for at := track.Dist(0); at < beside.Length; at += 5 * track.Metre {
		level, _ := curve.Chain.Nearest(beside.Pose(at).Point)
		if got, want := beside.Cant(at), curve.Cant(track.DistOf(level)); math.Abs(got-want) > 0.5 {
			t.Errorf("at %v it has %.1f mm, want %.1f", at, got, want)
		}
	}
}

func TestAnEditGivesTheCantThatLoadingWould(t *testing.T) {
	for seed := range uint64(40) {
		p := windingPlan(seed, &Auto[Millimetres]{Auto: true})
		edited := *p
		edited.Tracks = slices.Clone(p.Tracks)
		edited.Tracks[seed%5].Speed = 75
		got, _ := compiledWithWarnings(t, p).Recompile(&edited)
		for id, want := range compiledWithWarnings(t, &edited).Net.Tracks {
			if got := got.Net.Tracks[id]; !slices.Equal(got.Limits, want.Limits) || got.Cant(0) != want.Cant(0) || got.Cant(got.Length/2) != want.Cant(want.Length/2) {
				t.Fatalf("seed %d: %s has %v, want %v", seed, want.Name, got.Limits, want.Limits)
			}
		}
	}
}

func TestARingHasItsFullCantAllRound(t *testing.T) {
	const radius, handle = 600, 0.5523 * 600
	ring := between("ring", "a", "a")
	for quarter := range 4 {
		var points [4]XY
		for i, v := range []track.Vec{{X: radius}, {X: radius, Y: handle}, {X: handle, Y: radius}, {Y: radius}} {
			v = v.Rotate(track.Dir(float64(quarter) * math.Pi / 2))
			points[i] = XY{Metres(v.X), Metres(v.Y)}
		}
		ring.Path = append(ring.Path, Piece{Bezier: &points, Cant: &Auto[Millimetres]{Auto: true}})
	}
	ring.Speed = 160
	line := compiled(t, &Plan{Tracks: []Track{ring}}).Net.Tracks[0]
	for at := track.Dist(0); at <= line.Length; at += 10 * track.Metre {
		if speed := float64(line.LimitAt(at).Speed); line.Cant(at) < 150 || math.Abs(speed-math.Sqrt(290*radius/11.8)) > 2 {
			t.Fatalf("at %v it has %.1f mm and %v km/h", at, line.Cant(at), speed)
		}
	}
}
