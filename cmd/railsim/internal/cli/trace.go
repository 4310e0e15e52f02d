package cli

import (
	"encoding/csv"
	"io"
	"strconv"
	"strings"

	"railsim/sim"
)

// A tracer writes where the trains are, at each multiple of an interval from
// the map's start: so a resumed save's rows fall where the unbroken run's would.
type tracer struct {
	rows  *csv.Writer
	every sim.Tick
}

func newTracer(w io.Writer, every sim.Tick) *tracer {
	t := &tracer{csv.NewWriter(w), every}
	t.rows.Write([]string{"time", "train", "track", "at", "speed", "x", "y", "tail_x", "tail_y"})
	return t
}

// after returns the next tick that is due.
func (t *tracer) after(now sim.Tick) sim.Tick { return now - now%t.every + t.every }

// record writes a row for each train on the map, if now is due.
func (t *tracer) record(w *sim.World) error {
	if w.Now()%t.every == 0 {
		net, now := w.Layout().Net, strconv.FormatFloat(float64(w.Now().Duration().Milliseconds())/1000, 'f', -1, 64)
		for _, train := range w.Trains() {
			if !train.OnMap() {
				continue
			}
			at := train.Head()
			head, tail := net.Pose(at), net.Pose(train.Tail())
			t.rows.Write([]string{
				now, asText(train.ID()), asText(net.Tracks[at.Track].Name), fixed(at.At.Metres(), 9), fixed(float64(train.Speed()), 6),
				fixed(head.X, 9), fixed(head.Y, 9), fixed(tail.X, 9), fixed(tail.Y, 9),
			})
		}
	}
	t.rows.Flush()
	return t.rows.Error()
}

// asText keeps a spreadsheet from running an id as a formula.
func asText(id string) string {
	if strings.IndexAny(id, "=+-@\t\r") == 0 {
		return "'" + id
	}
	return id
}
