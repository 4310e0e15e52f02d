package mapped

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/japanese"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
)

// NameOf returns a name that the game can show. English players get the local
// one if it is in an alphabet that the font has, and otherwise the English one.
// It is zero if there is no such name.
func NameOf(tags extract.Tags) plan.Text {
	get := func(key string) string {
		if text := Tidy(tags[key]); Readable(text) {
			return text
		}
		return ""
	}
	local, ja := get("name"), get("name:ja")
	if strings.ContainsFunc(local, isJapanese) {
		local, ja = "", cmp.Or(ja, local)
	}
	en := cmp.Or(local, get("name:en"), get("int_name"), get("name:ja-Latn"), get("name:ja_rm"), ja)
	if ja == en {
		ja = ""
	}
	return plan.Text{En: en, Ja: ja}
}

// Tidy puts a tag's value on one line, with single spaces and no invisible marks.
func Tidy(value string) string {
	visible := func(r rune) rune {
		if !unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}
	return strings.Join(strings.Fields(strings.Map(visible, strings.ToValidUTF8(value, ""))), " ")
}

func isJapanese(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }

// Readable reports whether the game's font has all the letters of a text. It
// has Latin, Greek and Cyrillic, and of the Han characters those of Shift JIS.
func Readable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if isJapanese(r) {
			_, err := japanese.ShiftJIS.NewEncoder().String(string(r))
			return err != nil
		}
		return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common, unicode.Inherited)
	})
}

// SameName reports whether two elements have one name. Two that are spelt
// alike in English but differ in Japanese, as 札幌 and さっぽろ do, have not.
func SameName(a, b extract.Tags) bool {
	if local := Tidy(a["name"]); local != "" && local == Tidy(b["name"]) {
		return true
	}
	p, q := NameOf(a), NameOf(b)
	return p.En == q.En && (p.Ja == q.Ja || p.Ja == "" || q.Ja == "") || p.Ja != "" && p.Ja == cmp.Or(q.Ja, q.En) || q.Ja != "" && q.Ja == p.En
}
