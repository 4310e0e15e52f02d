package builder

import (
	"railsim/cmd/railsim/internal/builder/gesture"
	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
)

// An overlay is what a tool wants shown on the map in one frame.
type overlay struct {
	quoted  bool // the editor's quote is on offer
	awaited bool // and a click would build it
	anchors []gesture.Anchor
	handles *track.Bezier
	calls   []track.Point // the stops of a service
	fault   *track.Point  // what keeps a service from running
	remedy  *track.Point  // where building would make room for more trains
	chart   chart         // with no line if there is none
	note    string        // a line for the label
	caution string        // and one in amber
	inCard  bool          // the tool's card has the price and the button, so no label follows the mouse

	realigning *realignTool // which draws its own marks
}

func (o *overlay) draw(p painter, net *track.Network, q *quote) {
	switch {
	case o.realigning != nil:
		o.realigning.draw(p)
	case o.quoted && q.After != nil:
		p.removed(net, q.Removed)
		p.works(q.After.Net, q.chart.line)
		p.regraded(q.After.Net, q.Regraded)
		p.added(q.After.Net, q.Added, o.handles != nil)
	case o.quoted && len(o.anchors) == 2:
		p.Dashed(p.screen(o.anchors[0].Pose.Point, o.anchors[1].Pose.Point), 2, 6, theme.Bad)
	}
	for _, a := range o.anchors {
		p.anchor(a)
	}
	if o.handles != nil {
		p.handles(*o.handles)
	}
	p.calls(o.calls)
	if o.fault != nil {
		p.circle(*o.fault, theme.Bad)
		topdown.Cross(p.Canvas, p.camera.ToScreen(*o.fault).Add(canvas.XY(16, -16)), 5)
	}
	if o.remedy != nil {
		p.circle(*o.remedy, theme.Good)
	}
	for i := 0; o.quoted && i < len(q.Problems); i++ {
		p.problem(q.Problems[i])
	}
}
