package game

import (
	"fmt"
	"time"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
)

// joining is the screen that runs a game's world to the time at which the player
// comes in. It does not draw the world, so as to get there soon.
type joining struct {
	play     *play
	from, to sim.Tick
	then     func()
	done     bool
}

// join shows a game once its world has been run to a tick, and then calls then.
func (s *shell) join(p *play, to sim.Tick, then func()) {
	if now := p.stage.World.Now(); now < to {
		s.show(&joining{play: p, from: now, to: to, then: then})
		return
	}
	s.show(p)
	then()
}

func (j *joining) update(f *ui.Frame, _ func() bool) {
	p := j.play
	s, w := p.shell, p.stage.World
	if f.Live() {
		j.advance()
	}
	cancelled := menu.Progress(f, "joining", 420, float64(w.Now()-j.from)/float64(j.to-j.from), func(column *ui.Rect) {
		f.Row(column, f.Lang.Text(p.entry.Title), ui.Small.In(theme.Accent))
		line := ui.CutTop(column, ui.Heading.Font.Height())
		f.Text(ui.CutRight(&line, 60), lang.Minute(p.stage.Now()), ui.Soft.Right())
		f.Row(&line, f.T("joining.working", "Time", lang.Minute(w.Clock(j.to))), ui.Heading)
	})
	switch {
	case cancelled:
		s.goTo(s.toTitle)
	case w.Now() >= j.to && !j.done:
		j.done = true
		p.hud.SkipPast()
		p.roles.findCab()
		s.show(p)
		j.then()
	}
}

// advance steps the world for most of a frame.
func (j *joining) advance() {
	const share, batch = 100 * time.Millisecond, 200 // ticks between looks at the clock
	p := j.play
	step := p.stage.World.Step
	if p.replay != nil {
		step = p.replay.Step
	}
	for began := time.Now(); p.stage.World.Now() < j.to && time.Since(began) < share; {
		for range min(batch, j.to-p.stage.World.Now()) {
			step()
		}
	}
}

func (j *joining) draw(c *canvas.Canvas)  { c.Clear(theme.Ink) }
func (j *joining) camera() topdown.Camera { return j.play.stage.Camera }
func (j *joining) leave(then func())      { then() }

func (j *joining) close() {
	if !j.done {
		j.play.close()
	}
}

// begins returns when the player comes in. A replay may end before that.
func (p *play) begins() sim.Tick {
	if p.replay != nil {
		return min(p.stage.World.Begins(), p.replay.Length())
	}
	return p.stage.World.Begins()
}

// chosenTime returns the time of day at which a game begins, if that is the
// player's choice and not its map's.
func chosenTime(w *sim.World) (plan.Clock, bool) {
	return w.Clock(w.Begins()), w.Begins().Duration() != w.Layout().Begins()
}

// from returns a new game in place of p, which has yet to be played, to begin at
// a time of day.
func (p *play) from(at plan.Clock) (*play, error) {
	w, err := sim.NewFrom(p.stage.World.Layout(), at)
	if err != nil {
		return nil, err
	}
	next := newPlay(p.shell, w, p.mapID, nil)
	next.draft.text, next.draft.file = p.draft.text, p.draft.file
	return next, nil
}

// fromSameTime returns a new game that begins when old did, if the player chose
// that time and the map still allows it.
func (p *play) fromSameTime(old *play) *play {
	if at, chosen := chosenTime(old.stage.World); chosen && p.replay == nil {
		if next, err := p.from(at); err == nil {
			return next
		}
	}
	return p
}

// joinedAt returns the game to play for --from, and the tick to run it to. A new
// game begins there, and a save or a replay is run on.
func (p *play) joinedAt(at plan.Clock) (*play, sim.Tick, error) {
	w := p.stage.World
	to, earliest := sim.Tick(w.Layout().Elapsed(at)/sim.Step), max(w.Now(), p.begins())
	switch {
	case p.replay == nil && w.Now() == 0 && w.Layout().Plan == w.Origin():
		next, err := p.from(at)
		if err != nil {
			return nil, 0, fmt.Errorf("--from %v: %w", at, err)
		}
		return next, to, nil
	case to < earliest:
		return nil, 0, fmt.Errorf("--from %v is past: the game stands at %v", at, w.Clock(earliest))
	case p.replay != nil && to > p.replay.Length():
		return nil, 0, fmt.Errorf("--from %v is too late: the replay ends at %v", at, w.Clock(p.replay.Length()))
	}
	return p, to, nil
}
