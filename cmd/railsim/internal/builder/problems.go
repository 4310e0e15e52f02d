package builder

import (
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim/plan"
)

// problems are what `railsim check` would say of the map as it stands.
type problems struct {
	of    *plan.Layout
	all   []plan.Problem
	shown int // counting from 1; 0 is none
}

func (p *problems) follow(l *plan.Layout) {
	if p.of != l {
		*p = problems{of: l, all: l.Warnings}
	}
}

// update cuts the room for a button that visits each problem in turn, and explains
// the one that is visited or pointed at.
func (p *problems) update(e *editor, within *ui.Rect) {
	if len(p.all) == 0 {
		return
	}
	r := ui.Place(*within, ui.Bottom, 180, e.Target(ui.ButtonHeight))
	ui.CutBottom(within, r.H+theme.Gap)
	e.Cover(r)
	if e.Button(r, ui.Button{Icon: iconWarning, Label: e.T("build.problems", "N", lang.Number(len(p.all))), On: p.shown > 0}) {
		p.shown = (p.shown + 1) % (len(p.all) + 1)
		if p.shown > 0 && p.all[p.shown-1].Where != nil {
			e.stage.Look(*p.all[p.shown-1].Where)
		}
	}
	i := slices.IndexFunc(p.all, func(problem plan.Problem) bool {
		return problem.Where != nil && badgeAt(e.stage.Camera.ToScreen(*problem.Where)).Sub(e.Pointer()).Len() <= snapRadius
	})
	if i < 0 {
		i = p.shown - 1
	}
	if i >= 0 {
		card := e.Stack(*within, ui.Bottom, 420, func(column *ui.Rect) {
			why := e.words().problem(p.all[i])
			e.Paragraph(column, why.what, ui.Strong.In(severity(p.all[i])))
			e.Paragraph(column, why.advice, ui.Body)
		})
		ui.CutBottom(within, card.H+theme.Gap)
	}
}

func (p *problems) draw(on painter) {
	for _, problem := range p.all {
		on.problem(problem)
	}
}

// badgeAt returns where the badge of a problem stands: high enough to clear a signal.
func badgeAt(place canvas.Pt) canvas.Pt { return place.Add(canvas.XY(0, -40)) }

func severity(p plan.Problem) theme.Colour {
	if p.Warning {
		return theme.Accent
	}
	return theme.Bad
}
