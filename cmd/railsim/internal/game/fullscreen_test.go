package game

import "testing"

func TestTheFullScreenSettingFollowsTheWindow(t *testing.T) {
	var window, asked bool
	s := fullscreenSwitch{isOn: func() bool { return window }, set: func(on bool) { asked = on }}
	if !s.update(true, 0.1) || !asked {
		t.Fatal("a request that is not answered yet was dropped")
	}
	window = true
	s.update(true, 0.1)
	window, asked = false, false // Esc
	if s.update(true, 0.1) || asked {
		t.Fatal("the setting stayed on after Esc")
	}
	if !s.update(true, 0.1) || !asked {
		t.Fatal("one press did not ask again")
	}
	if s.update(true, 3) {
		t.Error("the setting stayed on after the browser refused")
	}
}
