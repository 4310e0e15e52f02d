package topdown

import (
	"fmt"
	"math"
	"testing"

	"railsim/sim"
	"railsim/track"
)

// fullTerminus has two island platforms, with a train on each of their four tracks.
func fullTerminus(t *testing.T) *sim.World {
	nodes, tracks, platforms, trains := "nodes:\n", "tracks:\n", "stations:\n  end:\n    platforms:\n", "trains:\n"
	for i, y := range []int{12, 2, -2, -12} {
		nodes += fmt.Sprintf("  n%d: {at: [0, %d]}\n", i, y)
		tracks += fmt.Sprintf("  r%d: {from: n%[1]d, path: [{straight: 400}]}\n", i)
		platforms += fmt.Sprintf("      \"%d\": {track: r%d, from: 10, to: 160, side: %s}\n", i+1, i, []string{"right", "left"}[i%2])
		trains += fmt.Sprintf("  local-%d: {stock: emu, track: r%[1]d, at: 140, constant_speed: 0}\n", i)
	}
	return worldOf(t, []byte(nodes+tracks+platforms+trains))
}

func TestAPlatformsBadgePicksThatPlatform(t *testing.T) {
	w := fullTerminus(t)
	for zoom := 1.0; zoom < 3.5; zoom *= 1.15 {
		var s Scene
		picture(t, &s, lookingAt(85, 0, zoom), w, Options{Dispatch: true})
		badges := 0
		for _, l := range s.labels.lines {
			for n, p := range w.Layout().Stations[0].Platforms {
				if l.text != p.ID {
					continue
				}
				badges++
				for _, dy := range []float64{-7, 0, 7} {
					if hit := s.Pick(l.at.Add(Pt{Y: dy})); hit.Kind != OnStation || hit.Platform != n {
						t.Errorf("at zoom %.2f, badge %s picks %+v", zoom, p.ID, hit)
					}
				}
			}
		}
		if badges != 4 {
			t.Errorf("at zoom %.2f there are %d badges", zoom, badges)
		}
	}
}

func TestEveryTrainInAFullStationHasATagTiedToIt(t *testing.T) {
	w := fullTerminus(t)
	for zoom := 0.6; zoom < 3.5; zoom *= 1.15 {
		var s Scene
		cam := lookingAt(85, 0, zoom)
		p := picture(t, &s, cam, w, Options{Dispatch: true})
		tagged := 0
		for _, tag := range s.labels.targets {
			train, ok := w.Train(tag.hit.Train)
			if !ok {
				continue
			}
			tagged++
			// Straight above or below the tag's middle, on the train's own track, is the leader's dark dot.
			x, y := tag.area.Centre().X, cam.ToScreen(track.Point{Y: w.Layout().Net.Pose(train.Head()).Y}).Y
			if c := p.RGBAAt(int(math.Floor(x)), int(math.Floor(y))); max(c.R, c.G, c.B) > 0x70 {
				t.Errorf("at zoom %.2f, no leader reaches %s: the colour there is %v", zoom, train.ID(), c)
			}
		}
		if tagged != 4 {
			t.Errorf("at zoom %.2f, %d trains have tags", zoom, tagged)
		}
	}
}
