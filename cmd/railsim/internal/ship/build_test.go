//go:build browser

package main

import (
	"bytes"
	"testing"

	"railsim/sim"
	"railsim/sim/plan"
)

// singleLine has room for one train, and a long stub beyond its last station.
const singleLine = `name: Single line
scenario: {role: build}
nodes: {west: {at: [0, 0]}}
tracks:
  main: {from: west, to: east, path: [{straight: 4000}]}
stations:
  a: {name: Ash, platforms: {"1": {track: main, from: 10, to: 130}}}
  b: {name: Birch, platforms: {"1": {track: main, from: 1880, to: 2000}}}
trains:
  local: {stock: railcar, stops: [a, b], then: repeat}
`

// awaitPlan waits until the map of the game in progress is as wanted.
func (b *browser) awaitPlan(what string, wanted func(*plan.Plan) bool) {
	b.t.Helper()
	b.await(what, func() bool {
		w, err := sim.Restore(bytes.NewReader(b.stored(inProgress)))
		return err == nil && wanted(w.Layout().Plan)
	})
}

func TestTheBuilderAsksBeforeSellingATrainThatCannotRunAndTrimsAStub(t *testing.T) {
	page := serveGame(t)
	b := startBrowser(t)
	b.open(page)
	b.dropMap(singleLine)

	const plusX, plusY = 131, 122 // the + of the only service
	b.press("Digit3")
	b.click(plusX, plusY)
	b.await("the place for a loop to be ringed", func() bool { return ringed(b) })
	b.press("Digit9")
	b.click(width*3/4, 188)
	b.awaitPlan("the stub to be trimmed, with no train bought", func(p *plan.Plan) bool {
		return p.Tracks[0].Path[0].Straight == 2005 && p.Trains[0].Count == 0
	})

	b.press("Digit3")
	b.click(plusX, plusY)
	b.await("the place for a loop to be ringed again", func() bool { return ringed(b) })
	b.press("Enter")
	b.awaitPlan("the train to be bought anyway", func(p *plan.Plan) bool { return p.Trains[0].Count == 2 })
}

// ringed reports whether there is a bright green ring on the map.
func ringed(b *browser) bool {
	picture := b.picture("ringed")
	for y := height / 4; y < height*3/4; y++ {
		for x := width / 4; x < width; x++ {
			if red, green, _, _ := picture.At(x, y).RGBA(); green > 0xb000 && red < 0x7800 {
				return true
			}
		}
	}
	return false
}
