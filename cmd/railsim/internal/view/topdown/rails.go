package topdown

import (
	"math"

	"railsim/cmd/railsim/internal/theme"
	"railsim/track"
)

// Track is one ink line from afar. Nearer, it gets a bed of ballast, and then
// parts into two rails on sleepers. These are the zooms over which each grows.
const (
	ballastFrom, ballastTo   = 0.7, 1.5
	railsFrom, railsTo       = 1.8, 2.5
	sleepersFrom, sleepersTo = 2.2, 3.6
)

func gaugeOf(t *track.Track) float64 { return t.Gauge / 1000 }

// boldness is 0 from afar. The more intricate a network, the nearer the camera
// must come before there is room for bold lines and symbols.
func boldness(v *view, net *track.Network) float64 {
	return v.grown(0, 0.12*clamp(float64(len(net.Edges))/80, 1, 12))
}

// lineWidth is the width of track while it is one line.
func lineWidth(v *view) float64 { return 1 + 1.3*v.bold }

// drawBed draws what carries the runs of one level: bridges and ballast.
func drawBed(v *view, runs []run) {
	if v.bold > 0.1 {
		drawBridges(v, runs)
	}
	if v.Zoom < ballastFrom {
		return
	}
	ballast := theme.Mix(theme.Paper, theme.Ballast, v.grown(ballastFrom, ballastTo))
	for _, r := range runs {
		if r.level >= 0 {
			v.follow(r.line, pen{colour: ballast, width: (gaugeOf(r.track) + 2.7) * v.Zoom * v.grown(ballastFrom-0.3, ballastTo), blur: 0.25 * v.Zoom})
		}
	}
}

// drawRails draws the sleepers and rails of one level.
func drawRails(v *view, runs []run) {
	if len(runs) > 0 && runs[0].level < 0 {
		drawTunnels(v, runs)
		return
	}
	if v.Zoom > sleepersFrom {
		drawSleepers(v, runs)
	}
	parted := v.grown(railsFrom, railsTo)
	rail := pen{colour: theme.Ink, width: lineWidth(v)*(1-parted) + v.size(0.13, 1.1)*parted}
	shine := pen{colour: theme.Fade(theme.White, 0.6*v.grown(12, 24)), width: 0.045 * v.Zoom}
	for _, p := range [...]pen{rail, shine} {
		for _, r := range runs {
			p.left = (gaugeOf(r.track) + 0.07) / 2 * v.Zoom * parted
			v.follow(r.line, p)
			if parted > 0 {
				p.left = -p.left
				v.follow(r.line, p)
			}
		}
	}
}

func drawSleepers(v *view, runs []run) {
	// At true spacing they would shimmer until the camera is very near, so
	// every other one comes in late.
	const spacing = 0.65
	all, rest := v.grown(sleepersFrom, sleepersTo), v.grown(6.5, 9)
	colours := [2]theme.Colour{theme.Fade(theme.Sleeper, all), theme.Fade(theme.Sleeper, rest)}
	step := spacing
	if rest == 0 {
		step *= 2
	}
	for _, r := range runs {
		length := (gaugeOf(r.track) + 1.1) * v.Zoom
		v.every(r.line, step, func(s float64, at, dir Pt) {
			v.Box(at, dir, v.size(0.24, 1.4), length, 0.04*v.Zoom, colours[int(math.Round(s/spacing))&1])
		})
	}
}

// drawBufferStop draws the end of the line at a pose that faces it.
func drawBufferStop(v *view, end track.Pose) {
	at, dir := v.ToScreen(end.Point), onScreen(end.Dir)
	if v.Zoom < railsFrom {
		v.Box(at, dir, lineWidth(v), v.size(3, 7*v.bold), 0.5, theme.Ink)
		return
	}
	v.Box(at.Add(dir.Scale(0.9*v.Zoom)), dir, 1.8*v.Zoom, 2.2*v.Zoom, 0.2*v.Zoom, theme.Masonry)
	v.Box(at.Add(dir.Scale(0.3*v.Zoom)), dir, 0.6*v.Zoom, 3*v.Zoom, 0.1*v.Zoom, theme.Stop)
	v.Box(at.Add(dir.Scale(0.3*v.Zoom)), dir, 0.6*v.Zoom, 0.9*v.Zoom, 0, theme.White)
}
