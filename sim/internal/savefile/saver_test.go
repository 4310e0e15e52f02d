package savefile

import (
	"errors"
	"strings"
	"testing"

	"railsim/sim/plan"
)

func TestASaverWritesTheSameBytesAsWriteWhateverItWroteBefore(t *testing.T) {
	const keys = `"map":null,"origin_rules":<`
	first, edited := &plan.Plan{Name: plan.Text{En: keys}}, &plan.Plan{Name: plan.Text{Ja: "本線"}}
	var saver Saver
	for i, maps := range [][2]*plan.Plan{{first}, {first}, {edited, first}, {edited, first}, {first, edited}, {first}} {
		file := Save{
			Rules: 2, State: State{Plan: maps[0], Journal: &Journal{Unprotected: i%2 == 0}}, Origin: maps[1],
			OriginRules: 1, Commands: []Command{{TakeOver: &OnTrain{Train: keys}}},
		}
		file.Economy = &Economy{People: &People{Cabins: map[string]*Cabin{"local": {}, "map": nil, "origin_rules": {}}}}
		var got, want strings.Builder
		if err := errors.Join(saver.Write(&got, file), Write(&want, file)); err != nil {
			t.Fatal(err)
		}
		if got.String() != want.String() {
			t.Errorf("save %d is\n%s\nwant\n%s", i, &got, &want)
		}
	}
}
