package builder

import (
	"cmp"
	"strings"

	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/builder/grading"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// stationTool places and moves platforms.
type stationTool struct{ length plan.Metres }

func (t *stationTool) use(e *editor) string {
	if a, ok := e.onTrack(); ok {
		e.offer(request{kind: "station", to: a, numbers: [2]int{int(t.length)}}, func() (plan.Patch, error) { return gesture.AddPlatform(e.Site, a, t.length) })
		if added := e.quote.Added.Platforms; len(added) > 0 && len(e.Plan.Towns) > 0 {
			e.overlay.note = e.T("build.serves-nobody")
			var towns []string
			for _, i := range e.stage.World.TownsServed(e.Middle(added[0].Span)) {
				towns = append(towns, cmp.Or(e.Lang.Text(e.Plan.Towns[i].Name), e.Plan.Towns[i].ID))
				e.overlay.note = e.T("build.serves", "Towns", strings.Join(towns, e.T("build.comma")))
			}
		}
		e.overlay.caution = slopeCaution(e)
		e.accept()
	}
	return "build.prompt.station"
}

// slopeCaution warns if the platform on offer could not be levelled.
func slopeCaution(e *editor) string {
	q := &e.quote
	if !e.HasRelief() || len(q.Added.Platforms) == 0 {
		return ""
	}
	if steepest := gesture.Steepest(gesture.Site{Layout: q.After}, q.Added.Platforms[0].Span); steepest > grading.StationGrade {
		return e.T("build.on-slope", "Grade", grade(steepest))
	}
	return ""
}

func (t *stationTool) options(e *editor, column *ui.Rect) {
	lengths := []plan.Metres{50, 90, 120, 180, 220, 300, 400}
	choose(e, column, "build.option.platform", &t.length, lengths, func(m plan.Metres) string { return length(float64(m)) })
}

func (*stationTool) drop() bool { return false }
