package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"railsim/sim/plan"
)

const (
	hour plan.Clock = 3600
	day             = 24 * hour
)

var (
	// A spreadsheet may put a date before a time, as it does for one past 24:00.
	leadingDate = regexp.MustCompile(`^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}[ t]+`)
	halfDay     = regexp.MustCompile(`^(午前|午後)\s*|\s*([ap])\.? ?m\.?$`)
	timeForms   = []*regexp.Regexp{
		regexp.MustCompile(`^(\d{1,3}):([0-5]\d)(?::([0-5]\d)(?:[.,]0+)?)?$`),
		regexp.MustCompile(`^(\d{1,2})[.,h ]([0-5]\d)(?:\.([0-5]\d))?$`),
		regexp.MustCompile(`^(\d{1,2})時([0-5]?\d)分(?:([0-5]?\d)秒)?$`),
		regexp.MustCompile(`^([0-4]?\d)([0-5]\d)([0-5]\d)?(?:[.,]0)?$`),
		regexp.MustCompile(`^()([0-5]?\d)()$`), // 0005, which a spreadsheet saves as 5
	}
)

// parseTime reads a time of day in any of the ways that timetables have it.
func parseTime(cell string) (plan.Clock, bool) {
	text := leadingDate.ReplaceAllString(narrow(plainText(cell)), "")
	text = strings.Replace(text, "1⁄2", ":30", 1) // 8:05½, as narrow leaves it
	half := halfDay.FindStringSubmatch(text)
	text = halfDay.ReplaceAllString(text, "")
	for _, form := range timeForms {
		m := form.FindStringSubmatch(text)
		if m == nil {
			continue
		}
		var at plan.Clock
		for _, digits := range m[1:] {
			n, _ := strconv.Atoi(digits) // what is left out is 0
			at = 60*at + plan.Clock(n)
		}
		switch {
		case half == nil:
			return at, true
		case m[1] == "" || at >= 13*hour:
			return 0, false
		case half[1] == "午後" || half[2] == "p":
			return at%(12*hour) + 12*hour, true
		}
		return at % (12 * hour), true
	}
	return 0, false
}

var (
	// bareMinutes is 00:05 among times like 805, but as likely an hour among others.
	bareMinutes = regexp.MustCompile(`^\d\d?$`)
	bareTime    = regexp.MustCompile(`^\d{3,6}$`)
	dayFraction = regexp.MustCompile(`^[01][.,]\d{3,}$`)
)

// A mark stands in a cell in place of a time.
type mark int

const (
	noMark   mark = iota
	nothing       // the train does not come here
	passes        // it goes by
	callsToo      // it calls, at no booked time
)

// How the grid writes them.
const (
	passesCell = "|"
	callsCell  = "x"
)

func markOf(cell string) mark {
	switch text := narrow(cell); {
	case strings.Trim(text, "-–—―−ー.・=' ") == "":
		return nothing
	case slices.Contains([]string{passesCell, "||", "‖", "│", "レ", "↓", "↑", "pass", "通過"}, text):
		return passes
	case slices.Contains([]string{callsCell, "○", "〇", "●", "stop"}, text):
		return callsToo
	}
	return noMark
}

// cutPassMark takes the mark from a passing time, such as "レ8:05" or "8:05 |".
func cutPassMark(cell string) (rest string, found bool) {
	rest = strings.Trim(cell, "レﾚ|｜↓↑ ")
	return rest, rest != cell
}

// timesOf returns a run's times, in the order in which it keeps them.
func timesOf(t *plan.Train) (times []*plan.Clock) {
	for _, s := range t.Stops {
		for _, c := range []*plan.Clock{s.Arrive, s.Pass, s.Depart} {
			if c != nil {
				times = append(times, c)
			}
		}
	}
	return times
}

// countPastMidnight makes a run's 00:05 into 24:05 where it follows 23:55.
func countPastMidnight(t *plan.Train) {
	const longestLeg = 6 * hour // A greater leap is more likely a slip, which the compiler reports.
	var last plan.Clock
	for _, c := range timesOf(t) {
		if next := *c + (last-*c+day-1)/day*day; *c < last && next-last <= longestLeg {
			*c = next
		}
		last = *c
	}
}

// moveSmallHours puts the runs that start after midnight at the end of the day,
// if others run in the evening and the map does not start before them.
func moveSmallHours(runs []*draft, start plan.Clock) {
	const dayEnds, evening = 3 * hour, 18 * hour
	late := start >= evening || slices.ContainsFunc(runs, func(d *draft) bool {
		return slices.ContainsFunc(timesOf(&d.Train), func(c *plan.Clock) bool { return *c >= evening })
	})
	for _, d := range runs {
		if times := timesOf(&d.Train); late && len(times) > 0 && *times[0] < min(dayEnds, start) {
			for _, c := range times {
				*c += day
			}
		}
	}
}
