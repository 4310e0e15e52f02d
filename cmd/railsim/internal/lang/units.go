package lang

import (
	"fmt"
	"math"
	"strconv"

	"railsim/sim/plan"
)

// Clock writes a time of day as 08:05:30.
func Clock(c plan.Clock) string { return fmt.Sprintf("%s:%02d", Minute(c), c%60) }

// Minute writes a time of day as 08:05.
func Minute(c plan.Clock) string { return fmt.Sprintf("%02d:%02d", c/3600%24, c/60%60) }

// Distance writes metres as finely as a driver needs them: centimetres at the
// last, and kilometres from afar.
func Distance(metres float64) string {
	switch m := math.Abs(metres); {
	case m < 0.995:
		return fmt.Sprintf("%d cm", int(math.Round(metres*100)))
	case m < 9.995:
		return fmt.Sprintf("%.2f m", metres)
	case m < 99.95:
		return fmt.Sprintf("%.1f m", metres)
	case m < 1999.5:
		return fmt.Sprintf("%.0f m", metres)
	}
	return fmt.Sprintf("%.1f km", metres/1000)
}

// Tolerance writes a round distance that a rule sets, with no needless decimals.
func Tolerance(metres float64) string {
	if metres < 1 {
		return Distance(metres)
	}
	return fmt.Sprintf("%g m", math.Round(metres*100)/100)
}

// Number writes a whole number with its thousands marked.
func Number[T ~int | ~int64](n T) string {
	s := strconv.FormatInt(int64(n), 10)
	for i := len(s) - 3; i > 0 && s[i-1] != '-'; i -= 3 {
		s = s[:i] + "," + s[i:]
	}
	return s
}

// Money writes a sum as ¥1,200.
func Money(m plan.Money) string {
	if m < 0 {
		return "−¥" + Number(-m)
	}
	return "¥" + Number(m)
}

// Duration writes a length of time, such as "45 s", "2 min 05 s" or "3 h 20 min".
func (l *Lang) Duration(seconds float64) string {
	s := int(math.Round(math.Abs(seconds)))
	switch {
	case s < 60:
		return l.T("time.seconds", "S", strconv.Itoa(s))
	case s >= 2*3600:
		return l.T("time.hours", "H", strconv.Itoa(s/3600), "M", fmt.Sprintf("%02d", s/60%60))
	case s%60 == 0:
		return l.T("time.minutes", "M", strconv.Itoa(s/60))
	}
	return l.T("time.both", "M", strconv.Itoa(s/60), "S", fmt.Sprintf("%02d", s%60))
}

// Delay writes "on time", or by how much a train is late or early.
func (l *Lang) Delay(seconds float64) string {
	switch {
	case seconds >= 0.5:
		return l.T("time.late", "Time", l.Duration(seconds))
	case seconds <= -0.5:
		return l.T("time.early", "Time", l.Duration(seconds))
	}
	return l.T("time.punctual")
}
