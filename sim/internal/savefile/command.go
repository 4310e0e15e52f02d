package savefile

import (
	"railsim/sim/internal/clock"
	"railsim/sim/plan"
	"railsim/track"
)

// Command is one that a player gave: its tick, and one other field.
type Command struct {
	Tick          clock.Tick     `json:"tick"`
	TakeOver      *OnTrain       `json:"take_over,omitempty"`
	HandBack      *OnTrain       `json:"hand_back,omitempty"`
	Drive         *Drive         `json:"drive,omitempty"`
	SetProtection *SetProtection `json:"set_protection,omitempty"`
	SetGrade      *SetGrade      `json:"set_grade,omitempty"`
	Hold          *Hold          `json:"hold,omitempty"`
	Fail          *Fail          `json:"fail,omitempty"`
	Disrupt       *Disrupt       `json:"disrupt,omitempty"`
	SetRoute      *SetRoute      `json:"set_route,omitempty"`
	CancelRoute   *CancelRoute   `json:"cancel_route,omitempty"`
	SetManual     *SetManual     `json:"set_manual,omitempty"`
	ThrowSwitch   *ThrowSwitch   `json:"throw_switch,omitempty"`
	ClosePlatform *ClosePlatform `json:"close_platform,omitempty"`
	Edit          *Edit          `json:"edit,omitempty"`
	OpenLine      bool           `json:"open_line,omitempty"`
}

// The fields of each command, as package sim describes them.
type (
	OnTrain struct {
		Train string `json:"train"`
	}
	SetGrade struct {
		Grade uint8 `json:"grade"`
	}
	Drive struct {
		Train    string   `json:"train"`
		Controls Controls `json:"controls"`
	}
	SetProtection struct {
		On bool `json:"on"`
	}
	Hold struct {
		Train   string `json:"train"`
		Release bool   `json:"release,omitempty"`
	}
	Fail struct {
		Train  string `json:"train"`
		Repair bool   `json:"repair,omitempty"`
	}
	Disrupt struct {
		Train string       `json:"train"`
		At    plan.Clock   `json:"at"`
		For   plan.Seconds `json:"for,omitempty"`
		Fails bool         `json:"fails,omitempty"`
	}
	SetRoute struct {
		Signal string      `json:"signal"`
		To     Destination `json:"to"`
	}
	Destination struct {
		Signal   string `json:"signal,omitempty"`
		Station  string `json:"station,omitempty"`
		Platform string `json:"platform,omitempty"`
	}
	CancelRoute struct {
		Signal string `json:"signal"`
	}
	SetManual struct {
		Signal string `json:"signal"`
		Manual bool   `json:"manual"`
	}
	ThrowSwitch struct {
		Toe track.Way `json:"toe"`
	}
	ClosePlatform struct {
		Station  string `json:"station"`
		Platform string `json:"platform"`
		Reopen   bool   `json:"reopen,omitempty"`
	}
	Edit struct {
		Patch plan.Patch `json:"patch"`
	}
)
