package builder

import (
	"errors"
	"strconv"
	"strings"

	"railsim/cmd/railsim/internal/builder/realign"
	"railsim/sim/plan"
	"railsim/track"
)

// A proposal is a realigned line that the map has room for. Whether the trains and
// the budget allow it is known only when it is built.
type proposal struct {
	line  *realign.Line
	patch plan.Patch
	after *plan.Layout
}

// A hindrance is why a line cannot be realigned so, and where, if it has a place.
type hindrance struct {
	explanation
	at *track.Point
}

func (h *hindrance) sentence() string { return strings.TrimSpace(h.what + "\n" + h.advice) }

// propose compiles a changed line.
func propose(e *editor, line *realign.Line, err error) (*proposal, *hindrance) {
	p := &proposal{line: line}
	if err == nil {
		p.patch, err = line.Patch()
	}
	if err != nil {
		return nil, hindranceOf(e, err)
	}
	edited, _ := e.Plan.Apply(p.patch)
	after, problems := e.Recompile(edited)
	for _, problem := range problems {
		if !problem.Warning {
			return nil, &hindrance{e.words().fault(problem), problem.Where}
		}
	}
	if clash := realign.Clash(e.Layout, after); clash != nil {
		return nil, hindranceOf(e, clash)
	}
	p.after = after
	return p, nil
}

func hindranceOf(e *editor, err error) *hindrance {
	if o, ok := errors.AsType[*realign.Obstacle](err); ok {
		return &hindrance{e.words().explain("realign-" + string(o.Reason)), &o.At}
	}
	return &hindrance{explanation: explanation{what: e.T("build.problem.tracks")}}
}

// fault explains why an edited map does not compile.
func (w words) fault(p plan.Problem) explanation {
	if len(p.Path) == 3 && p.Path[1] == "protected" {
		i, _ := strconv.Atoi(p.Path[2])
		return w.explain("protected", "Name", w.Text(w.site.Plan.Scenario.Protected[i].Name))
	}
	return explanation{what: w.headline(p)}
}
