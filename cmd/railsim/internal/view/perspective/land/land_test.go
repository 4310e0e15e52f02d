package land

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/maps"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/relief"
)

func open(t *testing.T, name string) (*plan.Layout, *Land) {
	layout, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	l := new(Land)
	l.Use(railway.NewLine(layout), false)
	return layout, l
}

// tileAt makes the tile of a side that holds p, and its forebears.
func (l *Land) tileAt(made map[stream.Square]*tile, p track.Point, side, roughness float64) *tile {
	s := stream.SquareAt(p, side)
	if made[s] == nil {
		var parent *tile
		if side < largestTile {
			parent = l.tileAt(made, p, 2*side, roughness)
		}
		made[s] = newTile(l.site, s, parent, roughness)
	}
	return made[s]
}

// heights returns the top and the bottom of a tile's mesh over p, skirts included.
func (t *tile) heights(p track.Point, morph float64) (top, bottom float64) {
	top, bottom = math.Inf(-1), math.Inf(1)
	p = track.Point(p.Sub(railway.Flat(t.origin.At)))
	for corners := range t.surface.Morphed(morph) {
		for i := range corners {
			a, b := corners[i], corners[(i+1)%len(corners)]
			d, v := railway.Flat(b).Sub(railway.Flat(a)), p.Sub(railway.Flat(a))
			if along := v.Dot(d) / d.Dot(d); math.Abs(d.Cross(v)) < 1e-6 && along >= 0 && along <= 1 {
				top, bottom = max(top, a.Lerp(b, along).Z), min(bottom, a.Lerp(b, along).Z)
			}
		}
		for i := 2; i < len(corners); i++ {
			a, b, c := corners[0], corners[i-1], corners[i]
			area := func(q, r solid.Vec) float64 { return railway.Flat(q).Sub(p).Cross(railway.Flat(r).Sub(p)) }
			if u, v, w := area(b, c), area(c, a), area(a, b); min(u, v, w) > 0 {
				top = max(top, (u*a.Z+v*b.Z+w*c.Z)/(u+v+w))
			}
		}
	}
	return top, bottom
}

func TestGroundIsNeverAboveTrackNorInsideATunnel(t *testing.T) {
	for i, name := range maps.Railways() {
		layout, l := open(t, name)
		made, roughness := map[stream.Square]*tile{}, [...]float64{1, 4}[i%2]
		for id, tr := range layout.Net.Tracks {
			for _, w := range layout.Relief().Works(track.ID(id)) {
				for at := w.From + track.Metre; at < w.To-track.Metre; at += max(23*track.Metre, layout.Length()/150) {
					pose := tr.Pose(at)
					rail, _ := layout.Relief().Rail(track.ID(id), at)
					p := pose.Add(pose.Dir.Left().Scale(1.3 * float64(at/track.Metre%3-1)))
					for side := float64(smallestTile); side < plainFrom; side *= 2 {
						for _, morph := range [...]float64{0, 1} {
							z, _ := l.tileAt(made, p, side, roughness).heights(p, morph)
							if z > rail-0.3 && (w.Kind != relief.Tunnel || morph == 0 && z < rail+railway.BoreHeight) {
								t.Fatalf("%s: at %v on %s, in a %v, a tile of %v m is %.2f m above the rails", name, at, tr.Name, w.Kind, side, z-rail)
							}
						}
					}
				}
			}
		}
	}
}

func TestTilesLeaveNoCracks(t *testing.T) {
	for _, name := range []string{"mountain", "first-stop"} {
		layout, l := open(t, name)
		l.ground.roughness = 1
		for _, at := range []track.Dist{700, 1640, 2100} {
			pose := layout.Net.Tracks[0].Pose(at * track.Metre)
			v := &stream.View{Frame: new(solid.Frame), Budget: new(stream.Budget), Detail: 1}
			eye := railway.Raise(pose.Point, layout.Relief().Ground(pose.Point)+10)
			v.Frame.Begin(image.Rect(0, 0, 100, 100), solid.LookAt(eye, eye.Add(solid.V(0, 1, -9)), 1), solid.Light{}, 3000)
			v.Allow(time.Hour)
			shown, morphs := map[stream.Square]*tile{}, map[*tile]float64{}
			l.ground.visit(v, func(t *tile, morph float64) { shown[t.square], morphs[t] = t, morph })
			find := func(p track.Point) (found *tile) {
				for side := float64(smallestTile); side <= largestTile; side *= 2 {
					if here := shown[stream.SquareAt(p, side)]; here != nil && found != nil {
						t.Fatalf("%s: two tiles cover %v", name, p)
					} else if here != nil {
						found = here
					}
				}
				return found
			}
			for s, tile := range shown {
				for i := range 32 {
					out := track.Dir(math.Pi / 2 * float64(i%4))
					p := s.Corner().Add(track.Vec{X: 1, Y: 1}.Add(out).Add(out.Left().Scale(float64(i/4)/4 - 0.875)).Scale(s.Side / 2))
					other := find(p.Add(out))
					if other == nil {
						if p.Dist(pose.Point) < v.Far {
							t.Fatalf("%s: no tile at %v", name, p)
						}
						continue
					}
					_, skirt := tile.heights(p, morphs[tile])
					if top, _ := other.heights(p, morphs[other]); skirt > top {
						t.Errorf("%s: at %v the skirt of a %v m tile ends %.2f m above one of %v m", name, p, s.Side, skirt-top, other.square.Side)
					}
				}
			}
		}
	}
}

func TestATriangulationIsDelaunayAndCoversItsSquare(t *testing.T) {
	const side = 64
	random, tr := rand.New(rand.NewPCG(1, 2)), newTriangulation(side)
	for range 300 { // on a coarse grid, so that many are in line, on one circle or the same
		tr.insert(track.Point{X: float64(4 * random.IntN(17)), Y: float64(4 * random.IntN(17))})
	}
	total := 0.0
	for e := int32(0); int(e) < len(tr.starts); e += 3 {
		area := tr.leftOf(e, tr.start(e+2)) / 2
		total += area
		if area <= 0 {
			t.Fatalf("triangle %d has an area of %v", e/3, area)
		}
		for _, p := range tr.points {
			a, b, c := tr.start(e).Sub(p), tr.start(e+1).Sub(p), tr.start(e+2).Sub(p)
			if a.Dot(a)*b.Cross(c)+b.Dot(b)*c.Cross(a)+c.Dot(c)*a.Cross(b) > 0 {
				t.Fatalf("%v is in the circle of triangle %d", p, e/3)
			}
		}
	}
	if total != side*side {
		t.Errorf("they cover %v m²", total)
	}
}
