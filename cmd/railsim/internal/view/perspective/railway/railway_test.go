package railway

import (
	"math"
	"slices"
	"testing"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

func load(t *testing.T, name string) (*plan.Layout, *Railway) {
	layout, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	r := new(Railway)
	r.Use(NewLine(layout), false)
	return layout, r
}

// Cant is the rise over its base, which on narrow gauge is less than the rails' middles are apart.
func TestTheOuterRailIsHigherByTheCant(t *testing.T) {
	layout, r := load(t, "two-curves")
	tr, canted := layout.Net.Tracks[0], 0
	for _, span := range r.piecesOf(0) {
		p := newBuilder(r.line, span, nil).build(false)
		var starts []solid.Vec // of the left rail, the right rail, and so on
		for from := range p.fine.heads.Rods {
			starts = append(starts, from)
		}
		cant, rise := tr.Cant(span.From)/1000, starts[right].Z-starts[left].Z
		if gap := starts[left].Dist(starts[right]); math.Abs(rise/gap*track.CantBase(tr.Gauge)/1000-cant) > 1e-4 || math.Abs(gap-railWidth-tr.Gauge/1000) > 1e-4 {
			t.Fatalf("at %v the rails are %.4f m apart and the right is %.4f m higher, with a cant of %.4f m", span.From, gap, rise, cant)
		}
		if cant*tr.Pose(span.From).Curvature > 0 {
			canted++
		}
	}
	if canted == 0 {
		t.Error("no piece is canted")
	}
}

// A wheel's flange needs a gap on the side of the leg that is not set, and the
// rails of the leg that is set must be whole.
func TestBladesLieAsTheSwitchIsSet(t *testing.T) {
	layout, r := load(t, "junction")
	switches := 0
	for way := range track.Way(2 * len(layout.Net.Edges)) {
		toe := layout.Net.Pose(layout.Net.End(way))
		if len(layout.Net.Next(way)) != 2 {
			continue
		}
		for s := range stream.SquareAt(toe.Point, squareSide).Around(0) {
			for _, sw := range r.makeSquare(s).switches {
				if sw.toe != way {
					continue
				}
				switches++
				for _, b := range sw.blades {
					for set := range sw.legs {
						want := railOffset(layout.Net.Tracks[layout.Net.End(way).Track])
						if set != b.leg {
							want -= bladeThrow
						}
						// The left leg's blade is its right rail.
						aside := toe.Dir.Cross(Flat(sw.origin.Place(b.point(0, float64(set)))).Sub(toe.Point))
						if want *= float64(2*b.leg - 1); math.Abs(aside-want) > 0.02 {
							t.Errorf("at %v, set for leg %d, the tip of leg %d is %.3f m aside, want %.3f", toe, set, b.leg, aside, want)
						}
					}
				}
			}
		}
	}
	if switches < 2 {
		t.Errorf("only %d switches", switches)
	}
}

func TestPiecesCoverEachEdge(t *testing.T) {
	layout, r := load(t, "mountain")
	for i, edge := range layout.Net.Edges {
		at := edge.From
		for _, span := range r.piecesOf(i) {
			if span.From != at || len(r.line.works(span)) > 1 && r.line.kindAt(track.Position{Track: span.Track, At: span.From}, 0.1) >= relief.Bridge {
				t.Fatalf("%v follows %v, or runs off a bridge or out of a tunnel", span, at)
			}
			at = span.To
		}
		if at != edge.To {
			t.Errorf("edge %d is cut up to %v of %v", i, at, edge.To)
		}
	}
}

func TestWiresHangWhereElectricTrainsRun(t *testing.T) {
	for _, name := range maps.Railways() {
		layout, _ := load(t, name)
		wired, some := wiredEdges(layout), false
		for i := range layout.Services {
			s := &layout.Services[i]
			some = some || electric(s)
			for _, stop := range s.Stops {
				for _, p := range layout.Stations[stop.Station].Platforms {
					if electric(s) && !wired[layout.Net.WayAt(track.Position{Track: p.Track, At: (p.From + p.To) / 2}).Edge()] {
						t.Errorf("%s: train %s calls where there is no wire", name, s.ID)
					}
				}
			}
		}
		if !some && slices.Contains(wired, true) {
			t.Errorf("%s has wires but no electric train", name)
		}
	}
}
