// Package railgen writes maps of plausible railways, for tests. A seed always
// gives the same map, and no map has an error.
//
// A railway is a trunk line, with an arm at each end and more arms that branch
// from it. An arm ends in a terminus, a balloon loop or a depot. A shuttle is a
// train that repeats its stops; a finite train runs once, then leaves or stays.
//
// A map's first line is "# load: ordinary" or "# load: double". At ordinary
// load, each train that is placed, repeats or stays has a home: a platform at
// one of its stops that is long enough, and that no other train needs. With the
// others at home or off the map, any train can make all its stops, so there is
// room for them all. Double load adds as many trains again with no home, which
// the line may have no room for.
package railgen

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// Railway returns the YAML of a railway with up to five stations on its trunk.
// A third of them have a breakdown that lasts 15 minutes.
func Railway(seed uint64) string {
	r := random{rand.New(rand.NewPCG(seed, 1))}
	double := r.oneIn(2)
	for {
		n := newNetwork(r)
		n.layRegion()
		s := &schedule{random: r, network: n}
		s.addWithHomes(r.between(2, max(2, n.passingPlaces()+1)))
		if len(s.trains) < 2 {
			continue
		}
		if double {
			s.addWithoutHomes(len(s.trains))
		}
		return write(s, double, r.oneIn(3))
	}
}

// Small returns the YAML of a railway with two to four trains and at most three
// stations, whose every position can be searched. It has no breakdown.
func Small(seed uint64) string {
	r := random{rand.New(rand.NewPCG(seed, 2))}
	double := r.oneIn(2)
	for {
		n := newNetwork(r)
		n.laySmall()
		s := &schedule{random: r, network: n}
		if double {
			s.addWithHomes(r.between(1, 2))
			s.addWithoutHomes(len(s.trains))
		} else {
			s.addWithHomes(r.between(2, 4))
		}
		if len(s.trains) >= 2 {
			return write(s, double, false)
		}
	}
}

func write(s *schedule, double, breakdown bool) string {
	var b strings.Builder
	if double {
		b.WriteString("# load: double\n")
	} else {
		b.WriteString("# load: ordinary\n")
	}
	s.network.writeTo(&b)
	var trains mapping
	for _, t := range s.trains {
		trains.add("%s", s.entry(t))
	}
	trains.writeTo(&b, "trains")
	if breakdown {
		fmt.Fprintf(&b, "scenario: {role: dispatch, events: [{at: %q, fail: %s, for: 15 min}]}\n", timeOfDay(s.between(20, 120)), pick(s.random, s.trains...).id)
	}
	return b.String()
}

// timeOfDay returns the time so many minutes after the map's start.
func timeOfDay(minutes int) string { return fmt.Sprintf("%02d:%02d", 8+minutes/60, minutes%60) }

// A mapping is the entries under one of a map's top-level keys.
type mapping []string

func (m *mapping) add(format string, args ...any) { *m = append(*m, fmt.Sprintf(format, args...)) }

func (m mapping) writeTo(b *strings.Builder, key string) {
	if len(m) > 0 {
		fmt.Fprintf(b, "%s:\n  %s\n", key, strings.Join(m, "\n  "))
	}
}

type random struct{ *rand.Rand }

func (r random) oneIn(n int) bool { return r.IntN(n) == 0 }

// between returns a number from least to most, both included.
func (r random) between(least, most int) int { return least + r.IntN(most-least+1) }

func pick[T any](r random, choices ...T) T { return choices[r.IntN(len(choices))] }
