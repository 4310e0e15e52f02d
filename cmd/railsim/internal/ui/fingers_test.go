package ui

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/canvas"
)

// touch holds fingers at some places for a frame.
func (r *harness) touch(places ...Pt) {
	var in Input
	for id, at := range places {
		in.Fingers = append(in.Fingers, Finger{ID: id, At: at})
	}
	r.frame(in)
}

// stroke takes one finger through some places, a frame at each, and lifts it.
func (r *harness) stroke(places ...Pt) {
	for _, at := range places {
		r.touch(at)
	}
	r.touch()
}

func resting(at Pt) []Pt { return slices.Repeat([]Pt{at}, 30) } // for 0.6 s

func TestAFingerTapsDragsOrPressesLongButNeverTwoAtOnce(t *testing.T) {
	var got []string
	r := newHarness(func(f *Frame) {
		m := f.Map()
		worked := f.Button(f.Card(canvas.XYWH(0, 0, 100, 100)), Button{Label: "OK", Tip: "Why"})
		for name, happened := range map[string]bool{"tap": m.Clicked, "long": m.RightClicked, "drag": m.Drag != Pt{}, "button": worked, "tip": f.TipText() != ""} {
			if happened {
				got = append(got, name)
			}
		}
	})
	button, land := canvas.XY(50, 50), canvas.XY(500, 500)
	for _, c := range []struct {
		path []Pt
		want string
	}{
		{[]Pt{land}, "tap"},
		{[]Pt{land, land.Add(canvas.XY(6, 6))}, "tap"},
		{[]Pt{land, land.Add(canvas.XY(30, 0))}, "drag"},
		{resting(land), "long"},
		{[]Pt{button}, "button"},
		{[]Pt{button, land}, ""},
		{resting(button), "tip"},
	} {
		got = nil
		r.stroke(c.path...)
		if said := strings.Join(slices.Compact(got), " "); said != c.want {
			t.Errorf("along %v: got %q, want %q", slices.Compact(c.path), said, c.want)
		}
	}
	got = nil
	r.touch(land)
	r.frame(Input{Fingers: []Finger{{At: land, Cancelled: true}}})
	r.touch()
	if got != nil {
		t.Errorf("a cancelled touch gave %v", got)
	}
}

func TestAPinchZoomsByItsSpreadAndPansByItsMiddle(t *testing.T) {
	var zoom float64
	var pan Pt
	r := newHarness(func(f *Frame) {
		m := f.Map()
		zoom, pan = zoom+m.Pinch, pan.Add(m.Drag)
		if m.Clicked || m.RightClicked {
			t.Error("a pinch clicked")
		}
	})
	r.touch(canvas.XY(400, 300))
	r.touch(canvas.XY(400, 300), canvas.XY(500, 300))
	r.touch(canvas.XY(380, 320), canvas.XY(580, 320))
	r.touch(canvas.XY(350, 340), canvas.XY(650, 340))
	r.touch(canvas.XY(350, 340))
	r.touch()
	if math.Abs(math.Exp(zoom)-3) > 1e-9 || pan != canvas.XY(50, 40) {
		t.Errorf("it zoomed %v times and panned %v, want 3 times and (50, 40)", math.Exp(zoom), pan)
	}
}

func TestAThumbKeepsItsHoldWhileAnotherFingerTaps(t *testing.T) {
	var held, tapped bool
	r := newHarness(func(f *Frame) {
		held = f.Holding(f.Card(canvas.XYWH(0, 0, 100, 100)))
		tapped = f.Clicked(f.Card(canvas.XYWH(200, 0, 100, 100))) || tapped
	})
	thumb := canvas.XY(50, 50)
	r.touch(thumb)
	r.touch(thumb, canvas.XY(250, 50))
	r.touch(thumb)
	r.touch(thumb)
	if !held || !tapped {
		t.Errorf("held is %v and tapped is %v", held, tapped)
	}
}

func TestATapWithinOneFrameIsSeen(t *testing.T) {
	taps := 0
	r := newHarness(func(f *Frame) {
		if f.Map().Clicked {
			taps++
		}
	})
	var q fingerQueue
	for id := range 3 {
		q.add([]Finger{{ID: id, At: canvas.XY(9, 9)}}, false)
		q.add(nil, false)
	}
	for range 8 {
		r.frame(Input{Fingers: q.next()})
	}
	if taps != 3 {
		t.Errorf("saw %d taps of 3", taps)
	}
}

func TestACardTooTallForItsRoomScrollsUnderAFinger(t *testing.T) {
	worked := ""
	r := newHarness(func(f *Frame) {
		f.Stack(canvas.XYWH(0, 0, 200, 232), TopLeft, 200, func(column *Rect) {
			for i := range 10 {
				if name := strconv.Itoa(i); f.Button(CutTop(column, 50), Button{Label: name}) {
					worked += name
				}
			}
		})
	})
	low, high := canvas.XY(100, 190), canvas.XY(100, 40) // on the fourth button, and the first
	r.stroke(canvas.XY(100, 240))                        // where the fifth would be, but for the card's edge
	r.stroke(append([]Pt{low}, resting(high)...)...)
	r.stroke(low)
	if worked != "6" {
		t.Errorf("worked %q, want only 6", worked)
	}
}

func TestEachKindOfFaultIsFound(t *testing.T) {
	line := canvas.XYWH(10, 10, 200, 20)
	for want, screen := range map[string]func(*Frame){
		"":               func(f *Frame) { f.Button(canvas.XYWH(0, 0, 44, 44), Button{Label: "OK"}) },
		"too small":      func(f *Frame) { f.Button(canvas.XYWH(0, 0, 44, 43), Button{Label: "OK"}) },
		"cut short":      func(f *Frame) { f.Text(line, strings.Repeat("long ", 20), Body) },
		"off the screen": func(f *Frame) { f.Text(canvas.XYWH(-5, 0, 99, 20), "OK", Body) },
		"overlaps":       func(f *Frame) { f.Text(line, "one", Body); f.Text(line, "two", Body) },
		"not worded":     func(f *Frame) { f.Text(line, "no.such-id", Body) },
		"lacks":          func(f *Frame) { f.Text(line, "Click here", Body) },
		"points high":    func(f *Frame) { s := Small; s.Font.Size--; f.Text(line, "OK", s) },
	} {
		r := newHarness(screen)
		r.frame(Input{Handheld: true})
		if got := strings.Join(r.Faults(), "; "); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
