package plot

import (
	"bytes"
	"encoding/xml"
	"image/png"
	"io"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

const line = `
name: '<b>山 & "谷"'
nodes: {west: {at: [0, 0]}}
tracks:
  first: {from: west, to: a, path: [{straight: 1000}], grades: [{at: 500, permille: 20}]}
  main: {from: a, to: b, path: [{straight: 500}]}
  loop: {from: a, to: b, path: [{shift: {left: 5, over: 100}}, {straight: 300}, connect]}
  last: {from: b, path: [{straight: 1500}], limits: [{from: 500, to: 900, speed: 45}]}
  枝線: {from: b, path: [{curve: {turn: right, radius: 250, angle: 90, cant: 70}}, {straight: 300}]}
signals: {s1: {track: main, at: 400}}
stations:
  west: {name: 東京, platforms: {1: {track: first, from: 20, to: 120}}}
  mid: {platforms: {1: {track: loop, from: 200, to: 300}}}
  east: {platforms: {1: {track: last, from: 1300, to: 1400}}}
trains:
  local:
    track: first
    at: 120
    stops: [{station: west, depart: "08:01"}, {station: east, arrive: "08:05"}]
    then: repeat
`

const hour = sim.Tick(time.Hour / sim.Step)

func compile(t *testing.T, text string) *plan.Layout {
	t.Helper()
	d := maps.Parse("test.yaml", []byte(text))
	if err := d.Err(); err != nil {
		t.Fatal(err)
	}
	return d.Layout
}

func follow(l *plan.Layout) *Journey {
	w := sim.New(l)
	return Follow(w, w.Step, w.Trains()[0], hour)
}

// textsOf reads a figure's SVG as a strict XML parser does.
func textsOf(t *testing.T, f *Figure) []string {
	t.Helper()
	var svg bytes.Buffer
	if err := f.WriteSVG(&svg); err != nil {
		t.Fatal(err)
	}
	if s := svg.String(); strings.Contains(s, "NaN") || strings.Contains(s, "Inf") {
		t.Errorf("%s has a mark that is nowhere", f.title)
	}
	var texts []string
	for decoder := xml.NewDecoder(&svg); ; {
		token, err := decoder.Token()
		if err == io.EOF {
			return texts
		} else if err != nil {
			t.Fatal(err)
		}
		if text, ok := token.(xml.CharData); ok {
			texts = append(texts, string(text))
		}
	}
}

func TestEachPlotSaysWhatAnAuthorNeedsAndNamesStayText(t *testing.T) {
	l := compile(t, line)
	branch, _ := l.TrackID("枝線")
	for _, c := range []struct {
		figure *Figure
		want   []string
	}{
		{Plan(l, nil, "en"), []string{`<b>山 & "谷" · Plan`, "first", "main", "loop", "枝線", "a", "b", "s1", "東京 (west)", "1500 m"}},
		{Curvature(l, branch, "en"), []string{"R 250", "70"}},
		{Speed(follow(l), "en"), []string{"東京", "east", "45", "+20‰", "−20‰"}},
		{diagramOf(l, Diagram{To: hour / 4}, "en"), []string{"東京", "mid", "east", "2.8 km", "08:10", "local"}},
	} {
		texts := textsOf(t, c.figure)
		for _, want := range c.want {
			if !slices.Contains(texts, want) {
				t.Errorf("%s does not say %q", c.figure.title, want)
			}
		}
	}
}

func TestLabelsNeverOverlapInAnyBundledMap(t *testing.T) {
	for _, name := range maps.Railways() {
		l, err := maps.Load(name)
		if err != nil {
			t.Fatal(err)
		}
		f := Plan(l, nil, "ja")
		textsOf(t, f)
		var seen []text
		for _, layer := range f.layers {
			for _, a := range layer.texts {
				for _, b := range seen {
					p, q := a.box(a.words, a.at), b.box(b.words, b.at)
					if p.left < q.right && q.left < p.right && p.top < q.bottom && q.top < p.bottom {
						t.Errorf("%s: %q lies on %q", name, a.words, b.words)
					}
				}
				seen = append(seen, a)
			}
		}
	}
}

func TestAPNGDrawsJapaneseLetters(t *testing.T) {
	picture := func(title string) []byte {
		var b bytes.Buffer
		f := newFigure("ja")
		f.head(&plan.Layout{Plan: new(plan.Plan)}, title)
		if err := f.finish(60, "").WritePNG(&b); err != nil {
			t.Fatal(err)
		}
		if _, err := png.Decode(bytes.NewReader(b.Bytes())); err != nil {
			t.Fatal(err)
		}
		return b.Bytes()
	}
	// Letters that the font lacked would all be drawn alike.
	if bytes.Equal(picture("東京"), picture("大阪")) {
		t.Error("two names make one picture")
	}
}

func TestALongLabelEndsBesideWhatItNames(t *testing.T) {
	box := rect{0, 0, 200, 14}
	for degrees := 0.0; degrees < 360; degrees += 5 {
		middle := toMiddle(box, track.Dir(track.Radians(degrees)))
		if gap := max(math.Abs(middle.X)-100, math.Abs(middle.Y)-7); gap < 0 || gap > 2 {
			t.Errorf("toward %v°, its edge is %.1f points away", degrees, gap)
		}
	}
}
