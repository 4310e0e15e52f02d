package main

import "golang.org/x/sys/unix"

// threadTime and processTime return the processor time used so far, in
// milliseconds. Unlike the clock, they leave out what other programs do.
func threadTime() float64  { return read(unix.CLOCK_THREAD_CPUTIME_ID) }
func processTime() float64 { return read(unix.CLOCK_PROCESS_CPUTIME_ID) }

func read(clock int32) float64 {
	var t unix.Timespec
	_ = unix.ClockGettime(clock, &t) // every Linux has these clocks
	return float64(t.Nano()) / 1e6
}
