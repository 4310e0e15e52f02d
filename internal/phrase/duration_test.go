package phrase

import (
	"testing"
	"time"
)

func TestALengthOfTimeReadsAsPeopleSayIt(t *testing.T) {
	for seconds, want := range map[float64]string{
		0: "0 s", -0.2: "0 s", 44.6: "45 s", 59.7: "1 min", 150: "2 min 30 s", -150: "-2 min 30 s",
		3599.6: "1 h", 7134.34: "1 h 58 min", 90000: "25 h",
	} {
		if got := Duration(time.Duration(seconds * float64(time.Second))).String(); got != want {
			t.Errorf("%g s reads %q, not %q", seconds, got, want)
		}
	}
}
