//go:build !linux

package main

import "time"

var started = time.Now()

// threadTime and processTime are milliseconds by the clock, except on Linux.
func threadTime() float64  { return 1000 * time.Since(started).Seconds() }
func processTime() float64 { return threadTime() }
