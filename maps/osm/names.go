package osm

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/encoding/japanese"

	"railsim/maps/osm/internal/extract"
	"railsim/sim/plan"
)

// nameOf returns a name that the game can show. English players get the local
// one if it is in an alphabet that the font has, and otherwise the English one.
// It is zero if there is no such name.
func nameOf(tags extract.Tags) plan.Text {
	get := func(key string) string {
		if text := tidy(tags[key]); readable(text) {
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

// tidy puts a tag's value on one line, with single spaces and no invisible marks.
func tidy(value string) string {
	visible := func(r rune) rune {
		if !unicode.IsGraphic(r) && !unicode.IsSpace(r) {
			return -1
		}
		return r
	}
	return strings.Join(strings.Fields(strings.Map(visible, strings.ToValidUTF8(value, ""))), " ")
}

func isJapanese(r rune) bool { return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana) }

// readable reports whether the game's font has all the letters of a text. It
// has Latin, Greek and Cyrillic, and of the Han characters those of Shift JIS.
func readable(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool {
		if isJapanese(r) {
			_, err := japanese.ShiftJIS.NewEncoder().String(string(r))
			return err != nil
		}
		return !unicode.In(r, unicode.Latin, unicode.Greek, unicode.Cyrillic, unicode.Common, unicode.Inherited)
	})
}

// sameName reports whether two elements have one name. Two that are spelt
// alike in English but differ in Japanese, as 札幌 and さっぽろ do, have not.
func sameName(a, b extract.Tags) bool {
	if local := tidy(a["name"]); local != "" && local == tidy(b["name"]) {
		return true
	}
	p, q := nameOf(a), nameOf(b)
	return p.En == q.En && (p.Ja == q.Ja || p.Ja == "" || q.Ja == "") || p.Ja != "" && p.Ja == cmp.Or(q.Ja, q.En) || q.Ja != "" && q.Ja == p.En
}

// mapName names a map after the first of these that the data has: a city or
// town by the railway, the city of its stations' addresses or names, a village
// by it, a station with several platforms, the longest line, or any station.
func mapName(s *stations, m *markers) plan.Text {
	var largest station
	cities := tally[string]{}
	for _, st := range s.list {
		if len(st.platforms) > len(largest.platforms) {
			largest = *st
		}
	}
	for _, v := range slices.Concat(m.stations, m.stops) {
		if city := tidy(v.tags["addr:city"]); city != "" && readable(city) {
			cities[city]++
		}
	}
	var junction plan.Text
	if len(largest.platforms) > 1 {
		junction = nameOf(largest.tags)
	}
	return cmp.Or(
		m.largestPlace(s.rails, "city", "town"),
		plan.Text{En: cmp.Or(cities.most(), s.sharedPrefix(nameOf(largest.tags).En))},
		m.largestPlace(s.rails, "village"),
		junction,
		s.rails.lineName(s.rails.allWays()),
		nameOf(largest.tags),
	)
}

// sharedPrefix returns the first word of a name if it starts the names of
// three stations, as the city does in Köln Hbf, Köln Süd and Köln-Nippes.
func (s *stations) sharedPrefix(name string) string {
	firstWord := func(name string) string {
		word, _, _ := strings.Cut(strings.ReplaceAll(name, "-", " "), " ")
		return word
	}
	word, count := firstWord(name), 0
	for _, st := range s.list {
		if firstWord(nameOf(st.tags).En) == word {
			count++
		}
	}
	if count < 3 || len([]rune(word)) < 4 { // not San, Bad or St.
		return ""
	}
	return word
}
