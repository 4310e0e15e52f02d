package osm

import (
	"strings"
	"testing"
)

const forwardSignal = "railway=signal,railway:signal:direction=forward,"

func TestSignalThatIsOutOfUseIsLeftOut(t *testing.T) {
	for _, kind := range []string{"railway:signal:main", "railway:signal:combined"} {
		m := newSketch().way("", pts(plainLine(0)...)).node(3000, 0, forwardSignal+kind+"=hp,"+kind+":deactivated=yes").imported(t)
		for _, s := range m.Signals {
			if at := s.At.Metres(); strings.HasPrefix(s.ID, "s") || 2900 < at && at < 3100 {
				t.Errorf("%s: signal %s stands at %v m", kind, s.ID, at)
			}
		}
		m.wantReported(t, "1 signal that")
	}
}

func TestStopMarkersOfCabSignallingAreBlockSignals(t *testing.T) {
	s := newSketch().way("", pts(plainLine(0)...))
	for x, sign := range map[float64]string{1000: "DE-ESO:ne14", 2000: "DE-ESO:blockkennzeichen", 3000: "X:y,railway:signal:train_protection:type=block_marker",
		4000: "DE-ESO:ne14", 5000: "DE-ESO:lzb-bereichskennzeichen"} {
		s.node(x, 0, forwardSignal+"railway:signal:train_protection="+sign)
	}
	m := s.imported(t)
	if len(m.Signals) != 4 {
		t.Fatalf("got signals %v, want the first four", m.Signals)
	}
	for i, signal := range m.Signals {
		wantNear(t, signal.ID, signal.At.Metres(), 1000*float64(i+1), 1.1)
	}
}
