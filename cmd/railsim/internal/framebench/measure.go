package main

import (
	"slices"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
)

// A timing is medians, in milliseconds.
type timing struct {
	empty, frame float64 // by the clock
	busy         float64 // the ratio of frame to empty, in processor time of all threads
	ours         float64 // processor time in our drawing code
}

// measure has empty and full frames take turns in short bursts, so that other
// work on the machine slows both alike.
func measure(show func(painter), step func(), paint painter) timing {
	const bursts, settle, timed = 3, 2, 5
	var clock, busy [2][]float64
	var ours []float64
	painters := [...]painter{
		func(c *canvas.Canvas) { c.Clear(theme.Paper) },
		func(c *canvas.Canvas) {
			start := threadTime()
			paint(c)
			ours = append(ours, threadTime()-start)
		},
	}
	for burst := range 2 * bursts {
		kind := burst % 2
		for i := range settle + timed {
			if kind == 1 {
				step()
			}
			start, used := time.Now(), processTime()
			show(painters[kind])
			if i >= settle {
				clock[kind], busy[kind] = append(clock[kind], 1000*time.Since(start).Seconds()), append(busy[kind], processTime()-used)
			}
		}
	}
	return timing{median(clock[0]), median(clock[1]), median(busy[1]) / median(busy[0]), median(ours)}
}

func median(times []float64) float64 {
	slices.Sort(times)
	return times[len(times)/2]
}
