package format

import (
	"reflect"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"

	"railsim/internal/phrase"
)

// A pair is a key and its value. It is merged if it came through "<<".
type pair struct {
	key, value *yaml.Node
	merged     bool
}

// pairs returns a mapping's own pairs, and then those that it merges in and
// does not override. A key given twice is reported, and its first value kept.
func (r *reader) pairs(n *yaml.Node, depth int) []pair {
	pairs := make([]pair, 0, len(n.Content)/2)
	given := make(map[string]*yaml.Node)
	var merges []*yaml.Node
	for i := 0; i+1 < len(n.Content); i += 2 {
		key, value := follow(n.Content[i]), n.Content[i+1]
		switch first := given[key.Value]; {
		case isMerge(key) && follow(value).Kind == yaml.SequenceNode:
			merges = append(merges, follow(value).Content...)
		case isMerge(key):
			merges = append(merges, value)
		case key.Kind != yaml.ScalarNode || key.Value == "":
			r.reportUnread(key, phrase.New("write key: value, and quote a key that holds brackets"), "a key must be a word or an id, not %s", describe(key))
		case isBlank(value) && len(pairs) > 0 && splitNumber(pairs[len(pairs)-1].value, key):
			// YAML reads {at: 12,5} as two keys. Rejoin it, to be refused as one number.
			whole := *pairs[len(pairs)-1].value
			whole.Value += "," + key.Value
			pairs[len(pairs)-1].value = &whole
		case isBlank(value) && key.Style == 0 && strings.Index(key.Value, ":") > 0:
			// YAML reads {at:400} as one key. Part it, so that at is not missed too.
			r.report(key, phrase.New("put a space after the colon"), "%s is one word to YAML, not a key and a value", quote(key.Value))
			name, rest := *key, *key
			name.Value, rest.Value, _ = strings.Cut(key.Value, ":")
			pairs = append(pairs, pair{&name, &rest, false})
		case first != nil:
			r.within(key.Value, func() {
				r.reportUnread(key, phrase.New("remove one, or give it another name"), "%s is given twice: at line %d, and here at line %d", quote(key.Value), first.Line, key.Line)
			})
		default:
			given[key.Value] = key
			pairs = append(pairs, pair{key, value, false})
		}
	}
	for _, merge := range merges {
		for _, p := range r.merge(merge, depth+1) {
			if given[p.key.Value] == nil {
				given[p.key.Value] = p.key
				pairs = append(pairs, pair{p.key, p.value, true})
			}
		}
	}
	return pairs
}

func (r *reader) merge(alias *yaml.Node, depth int) []pair {
	n := follow(alias)
	r.countAliased(alias, 4+2*len(n.Content))
	switch {
	case r.stopped:
	case n.Kind != yaml.MappingNode:
		r.reportUnread(alias, phrase.New("write <<: *name, where &name marks a mapping"), "only a mapping can be merged, not %s", describe(n))
	case depth > maxDepth:
		r.report(alias, phrase.New("a mapping cannot merge itself"), "merges are nested more than %d deep", maxDepth)
		r.stopped = true
	default:
		return r.pairs(n, depth)
	}
	return nil
}

// pair reads a pair's value, which counts as aliased if it was merged in.
func (r *reader) pair(p pair, step string, v reflect.Value, s *shape, f *field) {
	if p.merged {
		r.aliases++
		defer func() { r.aliases-- }()
	}
	r.within(step, func() { r.value(p.key, p.value, v, s, f) })
}

func (r *reader) entries(n *yaml.Node, v reflect.Value, s *shape, f *field) {
	if n.Kind != yaml.MappingNode {
		r.reportUnread(n, phrase.New(`write each under its own id, as "id: {…}", with no "- "`), "%s must be a mapping of ids, not %s", f.key, describe(n))
		return
	}
	pairs := r.pairs(n, 0)
	if len(pairs) > 0 {
		v.Set(reflect.MakeSlice(s.typ, len(pairs), len(pairs)))
	}
	for i, p := range pairs {
		idOf(v.Index(i)).SetString(p.key.Value)
		r.pair(p, p.key.Value, v.Index(i), s.elem, f)
	}
}

func (r *reader) record(label, n *yaml.Node, v reflect.Value, s *shape, f *field) {
	var pairs []pair
	switch {
	case n.Kind == yaml.MappingNode:
		pairs = r.pairs(n, 0)
	case isNull(n):
	case n.Kind == yaml.ScalarNode && s.short != nil:
		r.value(label, n, s.short.in(v), s.short.shape, f)
		return
	case n.Kind == yaml.ScalarNode && s.loneKey(n.Value):
		pairs = []pair{{key: n, value: &yaml.Node{Kind: yaml.ScalarNode}}}
	default:
		hint := s.keysHint()
		if near := Nearest(n.Value, s.keys()); near != "" {
			hint = phrase.New("did you mean %q?", near)
		}
		r.reportUnread(n, keyHint(n.Value, hint), "%s must be a mapping of keys to values, not %s", r.subject(s), describe(n))
		return
	}
	if r.aliases > 0 {
		r.countAliased(label, len(pairs))
	}
	if id, ok := trackOf(v, s); ok {
		defer func(outer reflect.Value) { r.track = outer }(r.track)
		r.track = id
	}
	given := make([]*field, 0, 16)
	for _, p := range pairs {
		switch f := r.fieldFor(p, pairs, s); {
		case f == nil:
		case slices.Contains(given, f):
			r.report(p.key, phrase.New("remove one"), "%s is given twice, in two spellings", f.key)
		case r.field(p, v, s, f):
			given = append(given, f)
		}
	}
	for _, f := range s.fields {
		if f.need && !slices.Contains(given, f) {
			subject := r.subject(s)
			r.within(f.key, func() { r.reportUnread(label, f.about(), "%s needs %q", subject, f.key) })
		}
	}
}

// loneKey reports whether a word may stand for a whole record.
func (s *shape) loneKey(word string) bool {
	return slices.ContainsFunc(s.fields, func(f *field) bool { return sameWord(f.key, word) && f.standsAlone(s) })
}

// field reads one of a record's values, and reports whether there was one.
func (r *reader) field(p pair, record reflect.Value, s *shape, f *field) bool {
	n := follow(p.value)
	isText := f.shape.kind == kindString || f.shape.short != nil
	switch {
	case f.auto != "" && n.Kind == yaml.ScalarNode && sameWord("auto", n.Value):
		record.FieldByName(f.auto).SetBool(true)
	case f.second != "" && n.Kind == yaml.SequenceNode:
		r.within(f.key, func() { r.two(n, f, f.in(record), record.FieldByName(f.second)) })
	case f.offset != "" && n.Kind == yaml.ScalarNode && isOffset(n.Value):
		r.within(f.key, func() { r.offset(n, f, record.FieldByName(f.offset)) })
	case !isNull(n) || isText && !isBlank(n) || f.standsAlone(s):
		r.pair(p, f.key, f.in(record), f.shape, f)
	case f.shape.kind == kindEntries || f.shape.kind == kindList:
		// A heading with nothing under it yet is an empty list.
	case f.shape.kind == kindRecord:
		return false
	default:
		hint := f.about()
		if f.shape.kind == kindColour {
			hint = colourHint
		}
		r.within(f.key, func() { r.reportUnread(p.key, hint, "%s has no value", f.key) })
	}
	return true
}

// two reads a list of two values, for a key that usually has one.
func (r *reader) two(n *yaml.Node, f *field, values ...reflect.Value) {
	if len(n.Content) != len(values) {
		r.reportUnread(n, f.about(), "%s needs %d values here, not %d", f.key, len(values), len(n.Content))
		return
	}
	for i, item := range n.Content {
		r.value(item, item, values[i], f.shape, f)
	}
}

// fieldFor returns the field that a key names. A misspelt key is reported, and
// then read as it was meant, so that one slip makes one problem.
func (r *reader) fieldFor(p pair, all []pair, s *shape) *field {
	key := p.key.Value
	if f := s.field(key); f != nil || r.stopped {
		return f
	}
	if len(r.path) == 0 && strings.HasPrefix(key, "x-") {
		return nil // a place to keep anchors
	}
	var near *field
	if i := slices.IndexFunc(s.fields, func(f *field) bool { return sameWord(f.key, key) }); i >= 0 {
		near = s.fields[i]
	} else {
		near = s.field(Nearest(key, s.keys()))
	}
	free := near != nil && !slices.ContainsFunc(all, func(p pair) bool { return p.key.Value == near.key })
	if free && sameWord(near.key, key) {
		return near
	}
	hint := s.keysHint()
	switch {
	case near != nil:
		hint = phrase.New("did you mean %q?", near.key)
	case isBlank(p.value):
		hint = keyHint(key, phrase.New("put text that holds a comma in quotes; %s", hint))
	case len(r.path) == 0 && p.value.Anchor != "":
		hint = phrase.New(`a key that only holds an anchor starts with "x-"`)
	}
	if free || len(r.path) == 0 {
		r.report(p.key, hint, "%s has no key %s", r.subject(s), quote(key))
	} else {
		r.reportUnread(p.key, hint, "%s has no key %s", r.subject(s), quote(key))
	}
	if !free {
		return nil
	}
	return near
}

func (s *shape) keysHint() phrase.Phrase {
	return phrase.New("its keys are %s", strings.Join(s.keys(), ", "))
}

// keyHint explains text that was meant as a key and a value.
func keyHint(text string, otherwise phrase.Phrase) phrase.Phrase {
	if strings.Contains(text, ":") {
		otherwise = phrase.New("put a space after the colon")
	}
	return punctuationHint([]byte(text), otherwise)
}

// subject names the record being read, as in: track "main".
func (r *reader) subject(s *shape) phrase.Phrase {
	name := phrase.Fixed(noun(s.typ))
	switch {
	case len(r.path) == 0:
		return phrase.New("the map")
	case hasID(s.typ):
		return phrase.New("%s %s", name, quote(r.path[len(r.path)-1]))
	}
	return phrase.New("this %s", name)
}

// noun turns the name of a type into words: LayerRange is "layer range".
func noun(t reflect.Type) string {
	var words strings.Builder
	for i, c := range t.Name() {
		if i > 0 && 'A' <= c && c <= 'Z' {
			words.WriteByte(' ')
		}
		words.WriteRune(c)
	}
	return strings.ToLower(words.String())
}
