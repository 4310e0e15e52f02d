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

// update lays out a button that visits each problem in turn, and explains the
// one that is visited or pointed at.
func (p *problems) update(h *hand, within ui.Rect) {
	if len(p.all) == 0 {
		return
	}
	r := ui.Place(within, ui.Bottom, 180, ui.ButtonHeight)
	h.Cover(r)
	if h.Button(r, ui.Button{Icon: iconWarning, Label: h.T("build.problems", "N", lang.Number(len(p.all))), On: p.shown > 0}) {
		if p.shown = (p.shown + 1) % (len(p.all) + 1); p.shown > 0 && p.all[p.shown-1].Where != nil {
			h.stage.Look(*p.all[p.shown-1].Where)
		}
	}
	i := slices.IndexFunc(p.all, func(problem plan.Problem) bool {
		return problem.Where != nil && badgeAt(h.stage.Camera.ToScreen(*problem.Where)).Sub(h.Pointer()).Len() <= grip
	})
	if i < 0 {
		i = p.shown - 1
	}
	if i >= 0 {
		ui.CutBottom(&within, r.H+theme.Gap)
		h.Stack(within, ui.Bottom, 420, func(column *ui.Rect) {
			h.Row(column, headline(h.Lang, p.all[i]), ui.Strong.In(severity(p.all[i])))
			h.Paragraph(column, p.all[i].Message, ui.Body)
			h.Paragraph(column, p.all[i].Hint, ui.Small)
		})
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

// headline says in the player's language what kind of thing is wrong. The
// checks themselves speak only English.
func headline(l *lang.Lang, p plan.Problem) string {
	switch part := p.Path[0]; {
	case part == "trains" && p.Warning:
		return l.T("build.problem.trains-doubt")
	case slices.Contains([]string{"tracks", "signals", "stations", "trains"}, part):
		return l.T("build.problem." + part)
	}
	return l.T("build.problem.map")
}

func describe(l *lang.Lang, p plan.Problem) string { return headline(l, p) + ": " + p.Message }
