package game

import "testing"

func TestALinkFindsAMapHoweverItIsTyped(t *testing.T) {
	for link, want := range map[string]string{
		"rush-hour": "rush-hour", "Rush hour": "rush-hour", "rush_hour).": "rush-hour", "rush-hour.yaml": "rush-hour",
		"rush": "", "../rush-hour/x": "", "?": "",
	} {
		if e, _ := linkedEntry(link); e.Name != want {
			t.Errorf("%q leads to %q, want %q", link, e.Name, want)
		}
	}
	for _, want := range catalogue() {
		if e, _ := linkedEntry(want.Name); e.Name != want.Name {
			t.Errorf("the link to %s leads to %q", want.Name, e.Name)
		}
	}
}
