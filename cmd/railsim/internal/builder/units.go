package builder

import (
	"fmt"
	"math"

	"railsim/cmd/railsim/internal/lang"
	"railsim/track"
)

func length(metres float64) string { return lang.Number(int(math.Round(metres))) + " m" }
func speed(v track.KMH) string     { return fmt.Sprintf("%.0f km/h", v) }

func grade(permille float64) string { return fmt.Sprintf("%g ‰", math.Round(permille*10)/10) }

// height writes a height, which may be below sea level.
func height(metres float64) string {
	if metres < 0 {
		return "−" + length(-metres)
	}
	return length(metres)
}

// radius writes a measured radius to three figures, which is all that it has.
func radius(metres float64) string {
	step := max(1, math.Pow(10, math.Floor(math.Log10(metres*1.01))-2))
	return length(math.Round(metres/step) * step)
}
