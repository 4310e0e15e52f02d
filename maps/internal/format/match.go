package format

import (
	"slices"
	"sort"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// An edit says what becomes of each item of a mapping or a list in the file.
type edit struct {
	want  *form
	items []item
	first []int // the wanted items that go before all that are there
}

// An item is one pair of a mapping, or one value of a list.
type item struct {
	key, value *yaml.Node
	old, want  *form // want is nil if the item is removed or left alone
	removed    bool
	followers  []int // the wanted items that go after it
}

// reshapes reports whether any item comes or goes.
func (e *edit) reshapes() bool {
	return e.first != nil || slices.ContainsFunc(e.items, func(it item) bool { return it.removed || it.followers != nil })
}

// lastKept returns the index of the last item that stays, or -1.
func (e *edit) lastKept() int {
	i := len(e.items) - 1
	for i >= 0 && e.items[i].removed {
		i--
	}
	return i
}

// place gives each wanted item its partner in the file, or else puts it after
// the wanted item before it.
func (e *edit) place(partners []int) {
	followers := &e.first
	for i, partner := range partners {
		if partner >= 0 {
			it := &e.items[partner]
			it.want, it.removed = e.want.items[i], false
			followers = &it.followers
		} else if partner == absent {
			*followers = append(*followers, i)
		}
	}
}

// What a wanted item has in place of a partner.
const (
	absent    = -1
	inherited = -2 // a merge already gives it
)

// match pairs the items in the file with the wanted ones. It reports false if
// a merge stands in the way.
func (w *rewriter) match(n *yaml.Node, old, want *form) (*edit, bool) {
	e := &edit{want: want}
	if n.Kind == yaml.SequenceNode {
		for i, value := range n.Content {
			e.items = append(e.items, item{value: value, old: old.items[i], removed: true})
		}
		e.place(pairUp(align(old.labels(), want.labels()), len(old.items)))
		return e, true
	}
	merges := false
	for i := 0; i < len(n.Content); i += 2 {
		key, value := n.Content[i], n.Content[i+1]
		if w.stale(key) || isMerge(key) && (want.entries || w.stale(value)) {
			return nil, false
		}
		merges = merges || isMerge(key)
		e.items = append(e.items, item{key: key, value: value})
	}
	if !want.entries {
		return e, e.matchRecord(old, merges)
	}
	for i := range e.items {
		e.items[i].old, e.items[i].removed = old.items[i], true
	}
	e.place(align(old.keys, want.keys))
	return e, true
}

// matchRecord pairs by key, and keeps the author's order. A key that says
// nothing, such as "reverse: false", is in neither form and is left alone.
func (e *edit) matchRecord(old *form, merges bool) bool {
	find := func(key string) int {
		return slices.IndexFunc(e.items, func(it item) bool { return sameWord(key, follow(it.key).Value) })
	}
	for i, key := range old.keys {
		if merges && !slices.Contains(e.want.keys, key) {
			return false // removing it could uncover a merged value
		}
		if j := find(key); j >= 0 {
			e.items[j].old, e.items[j].removed = old.items[i], true
		}
	}
	partners := make([]int, len(e.want.keys))
	for i, key := range e.want.keys {
		partners[i] = find(key)
		if j := slices.Index(old.keys, key); partners[i] == absent && j >= 0 && old.items[j].equal(e.want.items[i]) {
			partners[i] = inherited
		}
	}
	e.place(partners)
	return true
}

// labels names each item of a list by what it says, and by how many before it
// said the same.
func (f *form) labels() []string {
	seen := map[string]int{}
	labels := make([]string, len(f.items))
	for i, item := range f.items {
		text := item.inline()
		seen[text]++
		labels[i] = text + " " + strconv.Itoa(seen[text])
	}
	return labels
}

// align returns, for each wanted name, its index among the old ones, or absent.
// Of those that have moved it keeps as many as it can in order: the longest
// rising subsequence, by patience sorting.
func align(old, want []string) []int {
	index := make(map[string]int, len(old))
	for i, name := range old {
		index[name] = i
	}
	var tops []int // tops[k] ends the best run of length k+1
	before := make([]int, len(want))
	partners := make([]int, len(want))
	for i, name := range want {
		partners[i], before[i] = absent, absent
		j, ok := index[name]
		if !ok {
			continue
		}
		k := sort.Search(len(tops), func(k int) bool { return index[want[tops[k]]] >= j })
		if k > 0 {
			before[i] = tops[k-1]
		}
		if k == len(tops) {
			tops = append(tops, i)
		}
		tops[k] = i
	}
	if len(tops) > 0 {
		for i := tops[len(tops)-1]; i != absent; i = before[i] {
			partners[i] = index[want[i]]
		}
	}
	return partners
}

// pairUp gives each new item of a list the removed one that stood in its place,
// if there is one: it is most likely the same item, edited.
func pairUp(partners []int, olds int) []int {
	taken := make([]bool, olds)
	for _, j := range partners {
		if j != absent {
			taken[j] = true
		}
	}
	next := 0
	for i, j := range partners {
		if j != absent {
			next = j + 1
		} else if next < olds && !taken[next] {
			partners[i] = next
			next++
		}
	}
	return partners
}
