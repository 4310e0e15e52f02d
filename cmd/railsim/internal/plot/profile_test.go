package plot

import (
	"slices"
	"testing"

	"railsim/track"
)

func TestAProfileRunsOverItsTracksTheWayThatTheyMeet(t *testing.T) {
	l := compile(t, line)
	first, main := track.ID(0), track.ID(1)
	for _, c := range []struct {
		figure *Figure
		want   []string
	}{
		{Profile(l, []track.ID{first, main}, "en"), []string{"1500 m · from 0 m to 10 m · steepest grade 20‰", "+20", "東京"}},
		{Profile(l, []track.ID{main, first}, "en"), []string{"1500 m · from 10 m to 0 m · steepest grade 20‰", "−20", "東京"}},
		{LineProfile(l, main, "en"), []string{`<b>山 & "谷" · Profile of tracks first, main, last`, "東京", "east", "10 m"}},
	} {
		texts := textsOf(t, c.figure)
		for _, want := range c.want {
			if !slices.Contains(texts, want) {
				t.Errorf("%s does not say %q, but %q", c.figure.title, want, texts)
			}
		}
	}
}

func TestAProfileGoesOnceRoundARing(t *testing.T) {
	l := compile(t, `
nodes: {a: {at: [0, 0]}}
tracks: {ring: {from: a, to: a, path: [{curve: {turn: left, radius: 200, angle: 360, transition: 0}}]}}`)
	if c := courseThrough(l.Net, 0); c.length() != l.Length().Metres() {
		t.Errorf("the course is %v m long, and the ring %v", c.length(), l.Length())
	}
}
