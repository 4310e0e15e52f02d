package booking

import (
	"cmp"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/unicode/norm"

	"railsim/sim/plan"
)

// Names finds stations by what people call them.
type Names struct {
	stations []plan.Station
	ignored  []string
	ids      map[string]int
	// Each holds indices into stations. A later one is looser than an earlier.
	exact, folded, bare map[string][]int
}

// NewNames indexes stations by id and by both names. The words of ignored,
// such as an operator's name, count for as little as "station" does.
func NewNames(stations []plan.Station, ignored ...string) *Names {
	n := &Names{
		stations: stations, ignored: append(words(strings.Join(ignored, " ")), "station", "stn"),
		ids: map[string]int{}, exact: map[string][]int{}, folded: map[string][]int{}, bare: map[string][]int{},
	}
	for i, s := range stations {
		n.ids[s.ID] = i
		add := func(index map[string][]int, key string) {
			if key != "" && !slices.Contains(index[key], i) {
				index[key] = append(index[key], i)
			}
		}
		for _, name := range namesOf(s) {
			add(n.exact, name)
			add(n.folded, Fold(name))
			add(n.bare, n.strip(name))
		}
	}
	return n
}

func namesOf(s plan.Station) []string { return []string{s.ID, s.Name.En, s.Name.Ja} }

// Find returns the station that has an id, or else those that match a name best.
func (n *Names) Find(name string) []int {
	if i, ok := n.ids[name]; ok {
		return []int{i}
	}
	if found := n.exact[name]; found != nil {
		return found
	}
	if found := n.folded[Fold(name)]; found != nil {
		return found
	}
	return n.bare[n.strip(name)]
}

// Alike returns every station that might be meant by a name, as when each line
// has a station of its own in one place.
func (n *Names) Alike(name string) []int {
	if found := n.bare[n.strip(name)]; found != nil {
		return found
	}
	return n.folded[Fold(name)]
}

// Nearest returns the id or name that is spelt most like a name.
func (n *Names) Nearest(name string) (nearest string) {
	const longest = 100 // comparing takes the square of the length
	short := func(s string) string { return Fold(s[:min(len(s), longest)]) }
	least, name := math.MaxInt, short(name)
	for _, s := range n.stations {
		for _, known := range slices.Backward(namesOf(s)) {
			if d := levenshtein.ComputeDistance(name, short(known)); known != "" && d < least {
				nearest, least = known, d
			}
		}
	}
	return nearest
}

// strip folds a name, without the words that say only that it is a station.
func (n *Names) strip(name string) string {
	kept := slices.DeleteFunc(words(name), func(w string) bool { return slices.Contains(n.ignored, w) })
	return cmp.Or(strings.TrimSuffix(strings.Join(kept, ""), "駅"), Fold(name))
}

// Fold returns a name without its case, width, accents, spaces or punctuation.
func Fold(name string) string { return strings.Join(words(name), "") }

func words(name string) []string {
	plain := strings.Map(func(r rune) rune {
		switch {
		case 0x300 <= r && r <= 0x36f: // Latin accents, but not the marks that voice kana
			return -1
		case r == 'ヶ':
			return 'ケ'
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(name))
	return strings.FieldsFunc(plain, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.N, unicode.M) })
}
