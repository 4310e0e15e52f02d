package economy

import (
	"fmt"
	"testing"

	"railsim/maps"
	"railsim/sim/plan"
)

// kilometre returns a level kilometre of track with its rails at a height, on
// land that is 100 m high. Its formation is 0.6 m lower.
func kilometre(t *testing.T, rails float64, layer int) *plan.Layout {
	t.Helper()
	doc := maps.Parse("kilometre.yaml", fmt.Appendf(nil, `
nodes: {a: {at: [0, 0], height: %g}}
tracks: {main: {from: a, layer: %d, path: [{straight: 1000}]}}
towns: {ash: {at: [0, 0], population: 100}}
scenery: {ground: {spacing: 1000, rows: ["100 100", "100 100"]}}`, rails, layer))
	if err := doc.Err(); err != nil {
		t.Fatal(err)
	}
	return doc.Layout
}

func TestTrackOnAGroundIsPricedByTheWorksThatItNeeds(t *testing.T) {
	for _, c := range []struct {
		name     string
		rails    float64
		layer    int
		perMetre plan.Money
	}{
		{"at grade", 101.5, 0, 100},
		{"a cutting 10 m deep", 90.6, 0, 100 + 10*(7+15)},
		{"an embankment 4 m high", 104.6, 0, 100 + 4*(7+6)*3/2},
		{"a viaduct 32 m high", 132.6, 0, 600 + 20*10},
		{"a low bridge that the map asks for", 104.6, 1, 600},
		{"a tunnel 30 m down", 70.6, 0, 800},
		{"a shallow tunnel that the map asks for", 90.6, -1, 800},
	} {
		if got := New(kilometre(t, c.rails, c.layer), nil).prices.total; got != 1000*c.perMetre {
			t.Errorf("%s costs %d, not %d", c.name, got, 1000*c.perMetre)
		}
	}
}

func TestRaisingATrackCostsItsEmbankmentAndUndoingThatRefundsIt(t *testing.T) {
	low := kilometre(t, 100.6, 0)
	var patch plan.Patch
	node := low.Plan.Nodes[0]
	node.Height = new(plan.Metres(104.6))
	patch.Nodes.Put(node)
	raised, _ := low.Plan.Apply(patch)
	high, _ := low.Recompile(raised) // which shares its one track with low

	e := New(low, nil)
	const embankment = 1000 * 4 * (7 + 6) * 3 / 2
	quoted := e.Cost(high)
	e.Edit(high, nil)
	if quoted != embankment || e.books.built != embankment {
		t.Errorf("quoted %d and charged %d, not %d", quoted, e.books.built, embankment)
	}
	e.Edit(low, nil)
	if e.books.built != 0 {
		t.Errorf("%d is not refunded", e.books.built)
	}
}
