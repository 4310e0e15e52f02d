package plan

import "fmt"

// The units of a map. The reader accepts a number alone, or with any unit of
// the same kind: "1.2 km" is Metres(1200).
type (
	Metres       float64
	Millimetres  float64
	KMH          float64
	Degrees      float64
	Permille     float64
	Tonnes       float64
	Kilonewtons  float64
	Seconds      float64
	Acceleration float64 // m/s²
	KMHPerSecond float64
	CantRate     float64 // mm/s
	Money        int64
)

// Clock is a time of day, in seconds since midnight. It may pass 24:00.
type Clock int

// String returns c as 08:05:00.
func (c Clock) String() string { return fmt.Sprintf("%02d:%02d:%02d", c/3600, c/60%60, c%60) }

// XY is a place, written [x, y]: x is east and y is north.
type XY [2]Metres

// Text is words for a player, written as one string or as {en: …, ja: …}.
type Text struct {
	En string `json:"en,omitempty" doc:"In English, and in any language that has no text of its own."`
	Ja string `json:"ja,omitempty" doc:"In Japanese."`
}

// In returns the text in the language "en" or "ja", or else in the other.
func (t Text) In(lang string) string {
	if t.En == "" || lang == "ja" && t.Ja != "" {
		return t.Ja
	}
	return t.En
}

// Auto is a number, or the word "auto" to have it worked out.
type Auto[T ~float64] struct {
	Auto  bool `json:"auto,omitempty"`
	Value T    `json:"value,omitempty"`
}
