package format

import (
	"math"
	"reflect"
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"

	"railsim/internal/phrase"
	"railsim/sim/plan"
)

// A Reading is as much of a plan as could be read from a source.
type Reading struct {
	Plan     *plan.Plan // nil if nothing could be read
	Problems []Problem
	Lost     [][]string // the paths to the values that were left zero
}

// Read decodes a map. It goes on past a bad value, to find every problem.
func (s *Source) Read() *Reading {
	root, problems := s.parse()
	if root == nil {
		return &Reading{Problems: problems}
	}
	s.outline = outline(root, map[*yaml.Node][]entry{})
	return read(root)
}

func read(root *yaml.Node) *Reading {
	r := new(reader)
	if r.refuseNewer(root) {
		return &r.Reading
	}
	p := new(plan.Plan)
	r.value(root, root, reflect.ValueOf(p).Elem(), planShape(), new(field))
	r.resolveChainages(p)
	if !r.stopped && root.Kind == yaml.MappingNode {
		r.Plan = p
	}
	return &r.Reading
}

type reader struct {
	Reading
	path    []string
	reports int // how many problems have been met, repeats included
	aliases int // how many aliases the present value lies within
	aliased int // how many values have been reached through aliases
	stopped bool

	track     reflect.Value // the id of the track that the present record is about
	chainages []chainage
}

// report notes a problem that leaves the plan as its author meant it.
func (r *reader) report(n *yaml.Node, hint phrase.Phrase, format string, args ...any) {
	p := Problem{placeOf(n), phrase.New(format, args...), hint}
	if r.stopped {
		return
	}
	r.reports++
	if r.reports > MaxProblems {
		p.Message, p.Hint = phrase.New("reading stops here, after %d problems", MaxProblems), phrase.New("mend those, and check again")
		r.stopped = true
	}
	if !slices.ContainsFunc(r.Problems, p.same) { // an anchor's problems come again at each alias
		r.Problems = append(r.Problems, p)
	}
}

// reportUnread notes a problem that leaves the present value unread.
func (r *reader) reportUnread(n *yaml.Node, hint phrase.Phrase, format string, args ...any) {
	r.report(n, hint, format, args...)
	if !r.stopped {
		r.Lost = append(r.Lost, slices.Clone(r.path))
	}
}

// within runs read one step further down the path.
func (r *reader) within(step string, read func()) {
	r.path = append(r.path, step)
	read()
	r.path = r.path[:len(r.path)-1]
}

// countAliased counts values reached through aliases, and stops at the limit.
func (r *reader) countAliased(n *yaml.Node, values int) {
	r.aliased += values
	if r.aliased > maxAliased {
		r.report(n, phrase.New("use fewer aliases within aliases"), "aliases expand to more than the limit of %d values", maxAliased)
		r.stopped = true
	}
}

// refuseNewer refuses a map from a later railsim, whose keys would all be strange.
func (r *reader) refuseNewer(root *yaml.Node) bool {
	if _, n := lookUp(root, "version"); n != nil {
		if v, _ := parseNumber(n.Value, nil); v >= plan.Version+1 {
			r.report(n, phrase.New("install a newer railsim"), "the map is in format version %v, and this railsim reads up to version %d", v, plan.Version)
			return true
		}
	}
	return false
}

// value reads n into v. Problems with it as a whole are put at its label,
// which is its key if it has one.
func (r *reader) value(label, n *yaml.Node, v reflect.Value, s *shape, f *field) {
	if n.Kind == yaml.AliasNode {
		n = n.Alias
		r.aliases++
		defer func() { r.aliases-- }()
	}
	if r.aliases > 0 {
		r.countAliased(label, 1+len(n.Value)/16)
	}
	if r.stopped {
		return
	}
	if v.Kind() == reflect.Pointer {
		v.Set(reflect.New(s.typ))
		v = v.Elem()
	}
	switch s.kind {
	case kindRecord:
		r.record(label, n, v, s, f)
	case kindEntries:
		r.entries(n, v, s, f)
	case kindList, kindTuple:
		r.list(n, v, s, f)
	case kindEither:
		form := s.fields[0]
		if n.Kind != yaml.ScalarNode {
			form = s.fields[1]
		}
		r.value(label, n, form.in(v), form.shape, f)
	default:
		if n.Kind != yaml.ScalarNode {
			r.reportUnread(n, f.about(), "%s must be one value, not %s", f.key, describe(n))
		} else if bad := setScalar(n.Value, v, s, f); bad != nil {
			r.reportUnread(n, bad.hint, "%s %s", f.key, bad.message)
		} else {
			r.noteChainage(n, v, s)
		}
	}
}

// setScalar sets v, unless there is something wrong with the text.
func setScalar(text string, v reflect.Value, s *shape, f *field) (bad *scalarError) {
	switch s.kind {
	case kindString:
		if f.words != nil {
			text, bad = parseWord(text, f.words)
		}
		v.SetString(text)
	case kindColour:
		text, bad = parseColour(text)
		v.SetString(text)
	case kindBool:
		b, bad := parseBool(text)
		v.SetBool(b)
		return bad
	case kindClock:
		clock, bad := parseClock(text)
		v.SetInt(int64(clock))
		return bad
	case kindAuto:
		if sameWord("auto", text) {
			v.Field(autoFlag).SetBool(true)
			return nil
		}
		bad = setScalar(text, v.Field(autoValue), s.elem, f)
		if bad != nil {
			bad.hint = phrase.New("%s; or write auto", bad.hint.Clause())
		}
	default:
		return setNumber(text, v, s, f)
	}
	return bad
}

func setNumber(text string, v reflect.Value, s *shape, f *field) *scalarError {
	x, bad := parseNumber(text, s.unit)
	if bad != nil {
		return bad
	}
	limit := maxNumber
	if v.Kind() == reflect.Int64 {
		limit = maxMoney
	}
	if bad := checkBounds(x, f, s.unit, limit); bad != nil {
		return bad
	}
	switch {
	case s.kind == kindNumber:
		v.SetFloat(x)
	case x != math.Trunc(x):
		return scalarErrorf(f.about(), "must be a whole number, not %s", quote(text))
	default:
		v.SetInt(int64(x))
	}
	return nil
}

func (r *reader) list(n *yaml.Node, v reflect.Value, s *shape, f *field) {
	if s.takesOne() && n.Kind == yaml.ScalarNode {
		v.Set(reflect.ValueOf(plan.IDs{n.Value}))
		return
	}
	if n.Kind != yaml.SequenceNode {
		hint := phrase.New(`put the items in brackets, or start each with "- "`)
		if s.kind == kindTuple {
			hint = f.about()
		} else if f.auto != "" && n.Kind == yaml.ScalarNode {
			hint = phrase.New("write auto, or a list in brackets")
		}
		r.reportUnread(n, punctuationHint([]byte(n.Value), hint), "%s must be a list, not %s", f.key, describe(n))
		return
	}
	if i := strayComma(n, s); i > 0 {
		a, b := n.Content[i-1], n.Content[i]
		r.reportUnread(a, phrase.New("%s; put a space after each comma between items", commaHint), "the comma in %s makes it two numbers", quote(a.Value+","+b.Value))
		return
	}
	if s.kind == kindTuple && len(n.Content) != v.Len() {
		hint := f.about()
		for _, item := range n.Content {
			hint = punctuationHint([]byte(item.Value), hint)
		}
		r.reportUnread(n, hint, "%s needs %d values here, not %d", f.key, v.Len(), len(n.Content))
		return
	}
	if s.kind == kindList && len(n.Content) > 0 {
		v.Set(reflect.MakeSlice(s.typ, len(n.Content), len(n.Content)))
	}
	for i, item := range n.Content {
		r.within(strconv.Itoa(i), func() { r.value(item, item, v.Index(i), s.item(i), f) })
	}
}

// strayComma returns the index of a number that looks like the second half of
// the one before, or 0. A list with no spaces at all, as in [0,100], is taken
// at its word if its length is right.
func strayComma(n *yaml.Node, s *shape) int {
	if s.elem.kind != kindNumber && s.elem.kind != kindCount {
		return 0
	}
	first, spaced := 0, false
	for i := 1; i < len(n.Content); i++ {
		if a, b := n.Content[i-1], n.Content[i]; !splitNumber(a, b) {
			spaced = spaced || b.Line != a.Line || b.Column > a.Column+len(a.Value)+1
		} else if first == 0 {
			first = i
		}
	}
	if spaced || s.kind == kindTuple && len(n.Content) > s.typ.Len() {
		return first
	}
	return 0
}

// splitNumber reports whether only a comma lies between a digit that ends a
// and one that starts b.
func splitNumber(a, b *yaml.Node) bool {
	isDigit := func(c byte) bool { return '0' <= c && c <= '9' }
	return a.Value != "" && b.Value != "" && isDigit(a.Value[len(a.Value)-1]) && isDigit(b.Value[0]) &&
		a.Line == b.Line && b.Column == a.Column+len(a.Value)+1
}

func describe(n *yaml.Node) phrase.Phrase {
	switch {
	case n.Kind == yaml.MappingNode:
		return phrase.New("a mapping")
	case n.Kind == yaml.SequenceNode:
		return phrase.New("a list")
	case isBlank(n):
		return phrase.New("nothing")
	}
	return phrase.New("%s", quote(n.Value))
}
