package rehearsal

import (
	"time"

	"railsim/cmd/railsim/internal/advice"
	"railsim/sim"
	"railsim/train"
)

// A pupil does what the advice says and nothing else. It reads the advice, takes
// a while to react, and then presses the key that was named, whatever the
// screen says by then.
type pupil struct {
	reactions []time.Duration // taken in turn
	// repeat is the time between presses on the way to the notch that was named.
	// With none, it presses once, and must read and react again.
	repeat time.Duration

	display advice.Display
	doing   advice.Advice
	pressAt time.Duration
	read    int
}

func (p *pupil) drive(w *sim.World, t sim.Train, shown advice.Advice) error {
	now := w.Now().Duration()
	if p.doing.Action == "" {
		if shown.Action == "" || shown.Action == advice.Keep {
			return nil
		}
		p.doing, p.pressAt = shown, now+p.reactions[p.read%len(p.reactions)]
		p.read++
	}
	if now < p.pressAt {
		return nil
	}
	c, action := t.Controls(), p.doing.Action
	switch action {
	case advice.Power:
		c.Notch++
	case advice.Brake:
		c.Notch--
	case advice.Coast:
		c.Notch = train.Coast
	case advice.Emergency:
		c.Notch = train.Emergency
	case advice.Reverse:
		c.Reverse = !c.Reverse
	}
	p.pressAt = now + p.repeat
	if p.repeat == 0 || c.Notch == p.doing.Notch || action == advice.Coast {
		p.doing = advice.Advice{}
	}
	return w.Do(sim.Drive{Train: t.ID(), Controls: c})
}

// pupils returns a player of each speed of reaction.
func pupils() map[string]*pupil {
	const ms = time.Millisecond
	after := func(reactions ...time.Duration) []time.Duration { return reactions }
	return map[string]*pupil{
		"at once":          {reactions: after(0)},
		"in half a second": {reactions: after(400 * ms), repeat: 200 * ms},
		"in a second":      {reactions: after(1000 * ms), repeat: 400 * ms},
		"in two seconds":   {reactions: after(2000 * ms), repeat: 400 * ms},
		"unevenly":         {reactions: after(600*ms, 2000*ms, 200*ms, 1400*ms, 1000*ms, 1800*ms, 400*ms), repeat: 400 * ms},
		"a key a second":   {reactions: after(800 * ms)},
		"a key in two":     {reactions: after(1800 * ms)},
	}
}
