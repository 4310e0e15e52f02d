package lineside

import (
	"image"
	"math"
	"testing"
	"time"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/maps"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

func load(t *testing.T, name string) *plan.Layout {
	l, err := maps.Load(name)
	if err != nil {
		t.Fatal(err)
	}
	return l
}

func frame(cam solid.Camera) *solid.Frame {
	f := new(solid.Frame)
	f.Begin(image.Rect(0, 0, 1280, 720), cam, solid.Light{}, 5000)
	return f
}

func TestASignalIsAsLargeAsALetterFrom600Metres(t *testing.T) {
	doc := maps.Parse("test.yaml", []byte(`
nodes: {a: {at: [0, 0]}}
tracks: {line: {from: a, path: [{straight: 1500}]}}
signals: {home: {track: line, at: 700, manual: true}}
stations: {s: {platforms: {"1": {track: line, from: 1300, to: 1400}}}}
trains: {t: {track: line, at: 100, stops: [s]}}`))
	w := sim.New(doc.Layout)
	w.Step()
	var ridden ride.Train
	ridden.Place(w, w.Trains()[0], 0)
	nose := stock.Pose(ridden.Nose())
	f := frame(solid.LookAt(nose.Place(solid.V(0, 0, 2.75)), nose.Place(solid.V(100, 0, 0)), 0.78))
	o := Objects{Ridden: &ridden, Enlarge: true}
	for range 30 {
		o.Draw(f, w, "en")
	}
	at, radius, drawn := o.Head(0)
	if pixels := 2 * radius / f.Pixel(at); !drawn || pixels < 15 {
		t.Errorf("its head is %.1f pixels wide", pixels)
	}
}

func TestNoTwoAspectsHaveOneShape(t *testing.T) {
	s := newSignals(load(t, "first-stop"))
	var slopes []float64
	for aspect := range s.heads {
		for paint, corners := range s.heads[aspect].Polygons {
			if along := corners[1].Sub(corners[0]); paint.Glow == solid.Luminous {
				slopes = append(slopes, math.Round(math.Atan2(along.Z, -along.Y)*180/math.Pi))
			}
		}
	}
	if len(slopes) != 3 || slopes[sim.Stop] != 0 || slopes[sim.Caution] != 45 || slopes[sim.Clear] != 90 {
		t.Errorf("the bars lie at %v degrees", slopes)
	}
}

func TestNothingOnAPlatformStandsInTheWayOfATrain(t *testing.T) {
	for _, name := range []string{"first-stop", "junction", "rush-hour", "express", "mountain", "crossing", "branch"} {
		l := load(t, name)
		for i := range l.Stations {
			for n := range l.Stations[i].Platforms {
				for _, bay := range newPlatform(l, &l.Stations[i], n, "en").bays {
					for _, corners := range bay.mesh.Polygons {
						for _, c := range corners {
							c = c.Add(bay.origin)
							at, off := l.Net.Nearest(track.Point{X: c.X, Y: c.Y})
							if up := c.Z - ride.OnRails(l, at).Z; up > 0 && up < 5 && off < l.Net.Tracks[at.Track].Largest.Width/2 {
								t.Fatalf("%s: part of %s is %.2f m from the track", name, l.Stations[i].ID, off)
							}
						}
					}
				}
			}
		}
	}
}

func TestThePeopleOnThePlatformsAreThoseWhoWait(t *testing.T) {
	l := load(t, "junction")
	w, everyone := sim.New(l), 0
	w.Run(3 * time.Minute)
	for i := range l.Stations {
		people := 0
		for n := range l.Stations[i].Platforms {
			site := site{i, n, newPlatform(l, &l.Stations[i], n, "en")}
			people += site.people(w)
		}
		everyone += people
		if people != w.Waiting(i) {
			t.Errorf("%d stand at %s, and %d wait there", people, l.Stations[i].ID, w.Waiting(i))
		}
	}
	if everyone == 0 {
		t.Error("nobody waits anywhere")
	}
}

func TestDrawingAStationSoonStopsAllocating(t *testing.T) {
	l := load(t, "junction")
	w := sim.New(l)
	w.Run(3 * time.Minute)
	mark := stock.Pose(ride.OnRails(l, l.Stations[0].Platforms[0].Mark(track.Forward)))
	f := frame(solid.LookAt(mark.Place(solid.V(-150, 0, 3)), mark.At, 0.8))
	s := newStations(l)
	draw := func() {
		f.Begin(image.Rect(0, 0, 1280, 720), f.Camera, f.Light, f.Far)
		s.draw(f, w, new(budget(time.Hour)), "en", track.Position{}, 600)
	}
	if allocations := testing.AllocsPerRun(20, draw); allocations > 0 {
		t.Errorf("a frame allocates %v times", allocations)
	}
}
