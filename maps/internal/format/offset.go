package format

import (
	"fmt"
	"math"
	"reflect"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v4"

	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// offsetForm is minutes and seconds, or hours, minutes and seconds.
var offsetForm = regexp.MustCompile(`^\d{1,3}(?::[0-5]\d){1,2}$`)

func isOffset(text string) bool { return strings.HasPrefix(fold(text), "+") }

// offset reads a time written like +2:30 into v, a *plan.Seconds.
func (r *reader) offset(n *yaml.Node, f *field, v reflect.Value) {
	seconds, ok := parseOffset(n.Value)
	if !ok {
		r.reportUnread(n, phrase.New("write minutes and seconds, as in +2:30, or give a unit, as in +90 s"),
			"%s must be a time after the one before it, not %s", f.key, quote(n.Value))
		return
	}
	v.Set(reflect.ValueOf(new(plan.Seconds(seconds))))
}

// parseOffset refuses a bare number, which a timetabler would mean as minutes
// and every other key reads as seconds.
func parseOffset(text string) (seconds float64, ok bool) {
	text = strings.TrimSpace(strings.TrimPrefix(fold(text), "+"))
	if !offsetForm.MatchString(text) {
		seconds, bad := parseNumber(text, durations)
		return seconds, bad == nil && seconds >= 0 && !isPlainNumber(text)
	}
	for digits := range strings.SplitSeq(text, ":") {
		n, _ := strconv.Atoi(digits)
		seconds = seconds*60 + float64(n)
	}
	return seconds, true
}

func yamlOffset(seconds float64) string {
	switch s := int(seconds); {
	case seconds != math.Trunc(seconds):
		return fmt.Sprintf(`"+%s s"`, yamlNumber(seconds))
	case s >= 3600:
		return fmt.Sprintf(`"+%d:%02d:%02d"`, s/3600, s/60%60, s%60)
	default:
		return fmt.Sprintf(`"+%d:%02d"`, s/60, s%60)
	}
}
