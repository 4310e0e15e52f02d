package theme

import (
	"testing"

	"github.com/hajimehoshi/ebiten/v2/text/v2"
)

func TestALineIsNeverWiderThanItWasMeasured(t *testing.T) {
	const line = "Take the morning local over the river, 次は港です"
	for _, font := range []Font{Small, Body, Title} {
		for density := 0.5; density <= 3; density += 0.07 {
			drawn := text.AdvanceAt(line, len(line), font.Face(density)) / density
			if share := drawn / font.Width(line); share > 1.005 || share < 0.85 {
				t.Errorf("size %v at density %.2f takes %.3f of its measure", font.Size, density, share)
			}
		}
	}
}

func TestHexReadsOnlySixDigitColours(t *testing.T) {
	if got, ok := Hex("#0aFf80"); !ok || got != (Colour{R: 10, G: 255, B: 128, A: 255}) {
		t.Errorf("got %v, %v", got, ok)
	}
	for _, bad := range []string{"", "red", "#fff", "00aff80", "#0aff8g", "#+aff80"} {
		if _, ok := Hex(bad); ok {
			t.Errorf("%q was read", bad)
		}
	}
}
