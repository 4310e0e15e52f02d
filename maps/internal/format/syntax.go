package format

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"go.yaml.in/yaml/v4"

	"railsim/internal/phrase"
)

// The limits on a map file.
const (
	MaxBytes    = 64 << 20
	maxValues   = 4_000_000 // each costs the YAML parser a few hundred bytes
	maxDepth    = 32        // of merges within merges; the parser bounds all other nesting
	maxAliased  = 2_000_000 // values reached through aliases
	MaxProblems = 1000
	maxNumber   = 1e8
	maxMoney    = 1e15
)

// A Problem is something in a file that could not be read.
type Problem struct {
	Place
	Message, Hint phrase.Phrase
}

// Translate returns the message and the hint in another language.
func (p Problem) Translate(translate func(english string) string) (message, hint string) {
	return p.Message.In(translate), p.Hint.In(translate)
}

func (p Problem) same(q Problem) bool {
	return p.Place == q.Place && p.Message.String() == q.Message.String() && p.Hint.String() == q.Hint.String()
}

// parse turns the text into YAML nodes, or says why it cannot.
func (s *Source) parse() (*yaml.Node, []Problem) {
	for _, check := range []func() []Problem{s.checkSize, s.checkCharacters, s.checkWideIndents} {
		if problems := check(); problems != nil {
			return nil, problems
		}
	}
	decoder := yaml.NewDecoder(bytes.NewReader(s.text))
	var root *yaml.Node
	for {
		var doc yaml.Node
		switch err := decoder.Decode(&doc); {
		case err == io.EOF && root == nil:
			return nil, []Problem{{Place{1, 1}, phrase.New("the map is empty"), phrase.New("a map needs tracks; railsim new writes one to start from")}}
		case err == io.EOF:
			return root, nil
		case err != nil:
			return nil, []Problem{s.explain(err)}
		case len(doc.Content) == 0 || isBlank(doc.Content[0]):
		case root != nil:
			return nil, []Problem{{placeOf(&doc), phrase.New("a second YAML document starts here"), phrase.New("a file holds one map: remove the --- line")}}
		default:
			root = doc.Content[0]
		}
	}
}

// checkSize estimates the number of values from the marks between them, so
// that too many are refused before the parser has paid for them.
func (s *Source) checkSize() []Problem {
	hint := phrase.New("split it into smaller maps")
	if s.tooBig {
		return []Problem{{Place{1, 1}, phrase.New("the file is larger than the limit of %d MB", MaxBytes>>20), hint}}
	}
	marks := len(s.starts)
	for _, mark := range []string{",", ":", "[", "{", "- "} {
		marks += bytes.Count(s.text, []byte(mark))
	}
	if marks > maxValues {
		return []Problem{{Place{1, 1}, phrase.New("the map has more than the limit of %d values and lines", maxValues), hint}}
	}
	return nil
}

// checkCharacters finds the first byte that is not text.
func (s *Source) checkCharacters() []Problem {
	for line := 1; line <= len(s.starts); line++ {
		column := 1
		for text := s.line(line); len(text) > 0; column++ {
			r, size := utf8.DecodeRune(text)
			if r == utf8.RuneError && size == 1 {
				return []Problem{{Place{line, column}, phrase.New("the file is not in UTF-8: it may be in Shift_JIS or another old encoding"), phrase.New("save it as UTF-8")}}
			}
			if r != '\t' && unicode.IsControl(r) || r == 0xfffe || r == 0xffff {
				return []Problem{{Place{line, column}, phrase.New("the file holds the control character %U", r), phrase.New("a map is YAML text: save it as UTF-8")}}
			}
			text = text[size:]
		}
	}
	return nil
}

// opensProse matches a line after which deeper lines are text and not YAML.
var opensProse = regexp.MustCompile(`(^|\s)[|>][-+\d]*\s*(#.*)?$`)

// checkWideIndents finds lines indented with spaces that YAML takes for
// letters, which would silently turn a key into another.
func (s *Source) checkWideIndents() []Problem {
	var problems []Problem
	prose := -1 // the indent of the line that opened a block of text
	for line := 1; line <= len(s.starts) && len(problems) < MaxProblems; line++ {
		text := s.line(line)
		rest := bytes.TrimLeft(text, " \t")
		indent := len(text) - len(rest)
		if len(rest) == 0 || prose >= 0 && indent > prose {
			continue
		}
		prose = -1
		if bytes.ContainsAny(rest, "|>") && opensProse.Match(rest) {
			prose = indent
		}
		if r, _ := utf8.DecodeRune(rest); unicode.IsSpace(r) {
			name := phrase.New("a special space")
			if r == '\u3000' {
				name = phrase.New("a full-width space")
			}
			problems = append(problems, Problem{Place{line, indent + 1}, phrase.New("this line is indented with %s (%U)", name, r), indentHint})
		}
	}
	return problems
}

var indentHint = phrase.New("indent with ordinary spaces only")

// aliasName matches an alias at the start of text.
var aliasName = regexp.MustCompile(`^\*[^\s,:\[\]{}]*`)

// explain words a parser's error for someone who does not know YAML's terms.
func (s *Source) explain(err error) Problem {
	e, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return Problem{Place{1, 1}, phrase.New("this is not valid YAML: %s", clip(err.Error())), phrase.New("a map is a YAML file; railsim new writes one to start from")}
	}
	at := Place{min(max(e.Mark.Line, 1), len(s.starts)), max(e.Mark.Column, 1)}
	opened := Place{e.ContextMark.Line, e.ContextMark.Column}
	line := s.line(at.Line)
	indent := line[:len(line)-len(bytes.TrimLeft(line, " \t"))]
	says := func(words string) bool { return strings.Contains(e.Message, words) }
	unclosed := func(mark string) Problem {
		if opened.Line == at.Line {
			return Problem{at, phrase.New("a comma or a closing %s is missing", mark), punctuationHint(line, phrase.New("separate the items with commas, and quote text that holds : , [ ] { } or #"))}
		}
		return Problem{opened, phrase.New("this bracket is still open at line %d", at.Line), punctuationHint(s.line(opened.Line), phrase.New("close it with %s, and separate the items with commas", mark))}
	}
	switch tab := bytes.IndexByte(indent, '\t'); {
	case says("max depth"):
		return Problem{at, phrase.New("the map is nested too deeply"), phrase.New("no key needs more than a few levels of brackets or indentation")}
	case says("',' or ']'"):
		return unclosed("]")
	case says("',' or '}'"):
		return unclosed("}")
	case tab >= 0:
		return Problem{Place{at.Line, tab + 1}, phrase.New("this line is indented with a tab"), indentHint}
	case bytes.HasPrefix(line, []byte("```")):
		return Problem{at, phrase.New("this is a Markdown fence, and no part of the map"), phrase.New("remove the lines that start with ```")}
	case says("unknown anchor"):
		name := aliasName.Find(s.text[s.offset(at):])
		return Problem{at, phrase.New("unknown anchor '%s' referenced", clip(strings.TrimPrefix(string(name), "*"))), phrase.New("an alias such as *name needs an &name above it; quote text that starts with *")}
	case strings.Contains(e.ContextMsg, "quoted scalar") && says("unexpected"):
		return Problem{opened, phrase.New("this quotation mark is never closed"), phrase.New("close it on the same line")}
	case says("could not find expected ':'"):
		return Problem{opened, phrase.New("this line has no colon after its key"), punctuationHint(s.line(opened.Line), phrase.New("write key: value, with a space after the colon"))}
	case says("mapping values are not allowed"):
		return Problem{at, phrase.New("a key cannot start here"), punctuationHint(s.line(at.Line-1), phrase.New("check the indentation, and that the key above ends in a colon and a space; quote text that holds a colon"))}
	case says("expected key"), says("expected '-'"):
		return Problem{at, phrase.New("this does not line up with the keys or items above it"), punctuationHint(line, phrase.New("indent the keys of one mapping, and the items of one list, equally"))}
	}
	return Problem{at, phrase.New("this is not valid YAML: %s", e.Message), punctuationHint(line, phrase.New("check the brackets and the indentation, and quote text that holds punctuation"))}
}

// punctuationHint blames full-width punctuation, if the text has any.
func punctuationHint(text []byte, otherwise phrase.Phrase) phrase.Phrase {
	if i := bytes.IndexAny(text, "：，、｛｝［］\u3000\u00a0"); i >= 0 {
		r, _ := utf8.DecodeRune(text[i:])
		return phrase.New(`YAML takes "%c" (%U) for a letter: type its punctuation and spaces in plain ASCII`, r, r)
	}
	return otherwise
}

func placeOf(n *yaml.Node) Place { return Place{n.Line, n.Column} }

// isBlank reports whether nothing at all was written for a value.
func isBlank(n *yaml.Node) bool { return n.Kind == yaml.ScalarNode && n.Value == "" && n.Style == 0 }

// isNull reports whether a value is blank, or YAML's word for that.
func isNull(n *yaml.Node) bool {
	return isBlank(n) || n.Kind == yaml.ScalarNode && n.Style == 0 && (n.Value == "~" || n.Value == "null")
}

// follow returns the node that an alias stands for, or else n.
func follow(n *yaml.Node) *yaml.Node {
	if n.Kind == yaml.AliasNode {
		return n.Alias
	}
	return n
}

func isMerge(key *yaml.Node) bool {
	return key.Kind == yaml.ScalarNode && key.Value == "<<" && key.Style == 0
}
