package stage

import (
	"bytes"
	"testing"
	"time"

	"railsim/sim"
)

func TestADeadlockIsStillFoundAfterALoadAndIsNeverOnTime(t *testing.T) {
	w := worldOf(t, meadows)
	w.Run(2 * time.Minute)
	var save bytes.Buffer
	if err := w.Save(&save); err != nil {
		t.Fatal(err)
	}
	w, err := sim.Restore(&save)
	if err != nil {
		t.Fatal(err)
	}
	w.Run(time.Minute)
	var c casualties
	c.update(w)
	if len(c.found) != 2 {
		t.Fatalf("found %d trains, want both", len(c.found))
	}
	for _, found := range c.found {
		if delay, known := Delay(found.Train); found.Trouble != Deadlocked || known {
			t.Errorf("%s is in %s, with a delay of %v (%v)", found.ID(), found.Trouble.Name(), delay, known)
		}
	}

	var edit sim.Edit
	edit.Patch.Trains.Remove("up")
	do(t, w, edit)
	w.Run(time.Second)
	c.update(w)
	if len(c.found) != 0 {
		t.Errorf("with the line clear, %s is still in trouble", c.found[0].ID())
	}
}
