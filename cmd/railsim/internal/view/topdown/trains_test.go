package topdown

import (
	"fmt"
	"image"
	"strings"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/canvas/canvastest"
	"railsim/sim"
	"railsim/track"
	"railsim/train"
)

// oneLine is a map of a 20 km straight and one blue train, described further by keys.
func oneLine(t *testing.T, stock, keys string) *sim.World {
	return worldOf(t, fmt.Appendf(nil, `
nodes: {west: {at: [0, 0]}}
tracks: {main: {from: west, to: east, path: [{straight: 20000}]}}
stock: {mine: {%s}}
trains: {blue: {stock: mine, livery: "#0000ff", track: main, %s}}`, stock, keys))
}

// unlike counts the pixels in which two pictures plainly differ.
func unlike(a, b *image.RGBA) (n int) {
	for i := 1; i < len(a.Pix); i += 4 {
		if max(a.Pix[i], b.Pix[i])-min(a.Pix[i], b.Pix[i]) > 40 {
			n++
		}
	}
	return n
}

func TestEachKindOfTrainLooksDifferentInTheSameLiveryAndSize(t *testing.T) {
	var pictures []*image.RGBA
	for _, kind := range train.Kinds() {
		w := oneLine(t, fmt.Sprintf("like: %s, cars: 3, car_length: 20, width: 3", kind), "at: 130, constant_speed: 0")
		p := picture(t, new(Scene), lookingAt(100, 0, 5), w, Options{})
		for i, other := range pictures {
			const body = 60 * 3 * 5 * 5 // pixels
			if n := unlike(p, other); n < body/5 {
				t.Errorf("%s and %s differ in only %d pixels", kind, train.Kinds()[i], n)
			}
		}
		pictures = append(pictures, p)
	}
}

func TestATrainIsDrawnBetweenItsLastTwoSteps(t *testing.T) {
	w := oneLine(t, "cars: 2", "at: 100, constant_speed: 180") // a metre a step
	w.Step()
	for _, back := range []float64{0, 0.5, 1} {
		cam := lookingAt(100, 0, 20)
		p := picture(t, new(Scene), cam, w, Options{Back: back})
		nose := 0.0
		for x := 0.0; x < screen.W; x++ {
			if blues(p, canvas.XYWH(x, 0, 1, screen.H)) > 0 {
				nose = x + 1
			}
		}
		if want := cam.ToScreen(track.Point{X: 101 - back}).X; nose < want-3 || nose > want {
			t.Errorf("%v of a step back, the nose is at %v, want %v", back, nose, want)
		}
	}
}

func TestATrainThatComesFromAfarIsSeen(t *testing.T) {
	w := oneLine(t, "cars: 2", "at: 100, constant_speed: 1800")
	var s Scene
	cam := lookingAt(15080, 0, 2)
	for second := range 32 { // it is there after 30 s, and gone again after 31
		if seen := blues(picture(t, &s, cam, w, Options{}), screen) > 0; seen != (second == 30) {
			t.Errorf("after %d s, seen: %v", second, seen)
		}
		w.Run(time.Second)
	}
}

func TestTheMinimapShowsEachTrainWhereOverviewPutsIt(t *testing.T) {
	w, r := oneLine(t, "cars: 2", "at: 5000, constant_speed: 0"), canvas.XYWH(400, 200, 220, 140)
	p := canvastest.Paint(t, screen, 1, func(c *canvas.Canvas) { new(Scene).DrawMinimap(c, r, lookingAt(0, 0, 1), w) })
	at := Overview(w.Layout(), r).ToScreen(track.Point{X: 5000})
	if here := blues(p, canvas.XYWH(at.X, at.Y, 0, 0).Inset(-5)); here < 12 || here != blues(p, screen) {
		t.Errorf("%d pixels of the train at %v, and %d in all", here, at, blues(p, screen))
	}
}

func TestAFrameCostsTheSameHoweverMuchIsOutOfSight(t *testing.T) {
	vertices := func(lines int) (n int) {
		var nodes, tracks, trains strings.Builder
		for i := range lines {
			fmt.Fprintf(&nodes, "  n%d: {at: [0, %d]}\n", i, 1000*i)
			fmt.Fprintf(&tracks, "  t%d: {from: n%[1]d, path: [{curve: {turn: left, radius: 3000, angle: 20}}]}\n", i)
			fmt.Fprintf(&trains, "  r%d: {track: t%[1]d, at: 200, constant_speed: 50}\n", i)
		}
		w := worldOf(t, []byte("nodes:\n"+nodes.String()+"tracks:\n"+tracks.String()+"trains:\n"+trains.String()))
		canvastest.Paint(t, screen, 1, func(c *canvas.Canvas) {
			new(Scene).Draw(c, lookingAt(150, 0, 4), w, Options{NoLabels: true})
			n = c.Pending()
		})
		return n
	}
	if few, many := vertices(1), vertices(300); few == 0 || many != few {
		t.Errorf("%d vertices for one line, and %d for 300 of which one is in sight", few, many)
	}
}
