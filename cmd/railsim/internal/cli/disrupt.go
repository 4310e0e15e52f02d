package cli

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"railsim/sim"
	"railsim/sim/plan"
)

// disruptions are the flags that make trouble in a run.
type disruptions struct {
	Delay []disruption `sep:"none" placeholder:"TRAIN[@WHEN]+FOR" help:"Keep a train at its station, as in 101+5m, 101@mid+5m or 101@08:15+90s. WHEN is a time, or a station for the train's departure from it; default, its first. Repeat it for each."`
	Fail  []disruption `sep:"none" placeholder:"TRAIN[@WHEN][+FOR]" help:"Make a train break down where it is, for so long or for good. Repeat it for each."`
}

// A disruption is the value of one such flag.
type disruption struct {
	text  string
	who   string        // TRAIN or TRAIN@WHEN
	lasts time.Duration // 0 for good
}

var lastsForm = regexp.MustCompile(`^(.*)\+([\d.][^+@]*)$`)

func (d *disruption) UnmarshalText(text []byte) (err error) {
	d.text, d.who = string(text), string(text)
	if parts := lastsForm.FindStringSubmatch(d.text); parts != nil {
		d.who = parts[1]
		d.lasts, err = time.ParseDuration(parts[2])
		if err != nil || d.lasts < time.Second {
			return fmt.Errorf("after the + in %q, write a second or more, as in 90s or 5m", text)
		}
	}
	return nil
}

func (ds disruptions) any() bool { return len(ds.Delay)+len(ds.Fail) > 0 }

// inject gives a world the trouble that the flags ask for, and warns of any that
// comes too late to be seen by a tick.
func (ds disruptions) inject(env *Env, w *sim.World, end sim.Tick) error {
	for i, d := range slices.Concat(ds.Delay, ds.Fail) {
		flag, fails := "--delay", i >= len(ds.Delay)
		if fails {
			flag = "--fail"
		}
		command, err := d.command(w, fails)
		if err == nil {
			err = w.Do(command)
		}
		if err != nil {
			return usagef("%s %s: %v", flag, d.text, err)
		}
		if command.At >= w.Clock(end) {
			fmt.Fprintf(env.Stderr, "railsim: warning: %s %s comes at %v, but the run ends at %v; give a longer --for\n", flag, d.text, command.At, w.Clock(end))
		}
	}
	return nil
}

func (d disruption) command(w *sim.World, fails bool) (sim.Disrupt, error) {
	if !fails && d.lasts == 0 {
		return sim.Disrupt{}, fmt.Errorf("say for how long, as in %s+5m", d.text)
	}
	id, when := d.who, ""
	if _, whole := w.Train(id); !whole && strings.Contains(id, "@") {
		i := strings.LastIndex(id, "@")
		id, when = id[:i], id[i+1:]
	}
	t, err := trainNamed(w, id)
	if err != nil {
		return sim.Disrupt{}, err
	}
	var at plan.Clock
	if strings.Contains(when, ":") {
		err = (*timeOfDay)(&at).UnmarshalText([]byte(when))
	} else {
		at, err = departure(w, t.Service(), when)
	}
	if err != nil {
		return sim.Disrupt{}, err
	}
	lasts := d.lasts
	// A failure at the very time of a departure would find the train on its way.
	if fails && !strings.Contains(when, ":") && at > w.Clock(w.Now())+1 {
		at--
		if lasts > 0 {
			lasts += time.Second
		}
	}
	return sim.Disrupt{Train: id, At: at, For: plan.Seconds(lasts.Seconds()), Fails: fails}, nil
}

// departure returns when a service is first booked to leave a station. With no
// station, it is when the service starts.
func departure(w *sim.World, s *plan.Service, station string) (plan.Clock, error) {
	l := w.Layout()
	if found, err := stationsNamed(l, station); err == nil && station != "" {
		station = l.Stations[found[0]].ID
	}
	var timed []string
	for i, stop := range s.Stops {
		id, at := l.Stations[stop.Station].ID, cmp.Or(stop.Depart, stop.Arrive)
		if at == nil {
			continue
		}
		if id == station || station == "" && i == 0 {
			return w.Clock(ticks(*at + s.Shift)), nil
		}
		timed = append(timed, id)
	}
	switch {
	case station == "":
		return w.Clock(ticks(s.Enter)), nil
	case timed == nil:
		return 0, fmt.Errorf("train %q has no booked times; after the @, write a time of day", s.ID)
	}
	return 0, fmt.Errorf("train %q has no time at %q, but has at %s", s.ID, station, nearest(station, timed))
}
