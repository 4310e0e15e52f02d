package game

import (
	"testing"
	"time"

	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
	"railsim/sim"
)

func TestTheMenuOpensAtTheChapterOfTheFirstScenarioNotYetWon(t *testing.T) {
	s := sit(t, t.TempDir())
	s.sees("First steps")
	for name, stars := range map[string]int{"first-stop": 3, "two-curves": 1, "first-line": 2, "crossing": 3, "yellows": 1} {
		_, err := s.store.KeepResult(name, store.Result{Stars: stars, Score: 800})
		s.must(err)
	}
	s.must(s.toTitle())
	s.frames(2)
	s.sees("By the sea")
	s.sees("Next The seaside local")
	s.click("1")
	s.sees("9 / 12")
	s.click("6") // Nothing is locked.
	s.click("The evening express")
	s.playing()
}

func TestOnceAllAreWonTheNextScenarioIsOneThatLacksAStar(t *testing.T) {
	results := store.Results{}
	for _, e := range catalogue() {
		results[e.Name] = store.Result{Stars: 3}
	}
	if next, ok := catalogue().Next("", results); ok {
		t.Errorf("%s is next, with nothing left to win", next.Name)
	}
	results["zigzag"] = store.Result{Stars: 2}
	if next, _ := catalogue().Next("express", results); next.Name != "zigzag" {
		t.Errorf("%q is next", next.Name)
	}
}

// seeResult runs a game to its end, and waits for the result.
func (s *sitting) seeResult(p *play) {
	for w := p.stage.World; !w.Game().Over(); {
		w.Run(time.Second)
	}
	for range 6 {
		s.step(1, ui.Input{})
	}
}

func TestADispatcherWhoHasLostIsToldWhichTrainToFavourAndMayGoOn(t *testing.T) {
	s := sit(t, t.TempDir())
	s.seeResult(s.play("shrine-special"))
	s.sees("Clear the way for Festival special")
	s.audit("result-lost")
	next, _ := catalogue().Next("shrine-special", nil)
	s.sees("Next: " + next.Title.En)
	s.click("Next scenario")
	s.frames(2)
	if got := s.playing().entry.Name; got != next.Name {
		t.Errorf("%s is in play", got)
	}
}

func TestTheResultNamesTheTrainThatTheDispatcherDelayedAndNotOneThatAnEventDid(t *testing.T) {
	s := sit(t, t.TempDir())
	p := s.play(s.write("late.yaml", `
nodes: {a: {at: [0, 0]}, b: {at: [0, 50]}}
tracks: {a: {from: a, path: [{straight: 900}]}, b: {from: b, path: [{straight: 900}]}}
stations:
  west: {platforms: {a: {track: a, from: 10, to: 110}, b: {track: b, from: 10, to: 110}}}
  east: {platforms: {a: {track: a, from: 700, to: 800}, b: {track: b, from: 700, to: 800}}}
trains:
  held: {stops: [{station: west, platform: a, depart: "08:01"}, {station: east, arrive: "08:02"}]}
  unlucky: {stops: [{station: west, platform: b, depart: "08:01"}, {station: east, arrive: "08:02"}]}
scenario:
  role: dispatch
  goals: [{text: Finish, when: {finished: 2}}]
  events: [{at: "08:01", delay: unlucky, for: 5 min}]
`))
	w := p.stage.World
	w.Run(10 * time.Second)
	s.must(w.Do(sim.Hold{Train: "held"}))
	w.Run(3 * time.Minute)
	s.must(w.Do(sim.Hold{Train: "held", Release: true}))
	s.seeResult(p)
	s.sees("Most to gain: Lateness")
	s.sees("held lost the most")
}
