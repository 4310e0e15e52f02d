package lang

import (
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	mapfiles "railsim/maps"
	"railsim/sim/plan"
)

// The packages whose words can end up in a problem.
var problemPackages = []string{"internal/phrase", "track", "sim/plan", "maps/internal/format", "maps", "maps/osm", "maps/osm/internal/*", "internal/gtfs", "cmd/railsim/internal/importer"}

// formatsInCode returns the first place at which each format is used: as the
// argument named format of any function in problemPackages.
func formatsInCode(t *testing.T) map[string]string {
	positions := token.NewFileSet()
	var files []*ast.File
	for _, dir := range problemPackages {
		paths, _ := filepath.Glob(filepath.Join("../../../..", dir, "*.go"))
		for _, path := range slices.DeleteFunc(paths, func(p string) bool { return strings.HasSuffix(p, "_test.go") }) {
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			files = append(files, file)
		}
	}
	formatAt, found := formatParameters(files), map[string]string{}
	for _, file := range files {
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			name, place := calledName(call), positions.Position(call.Pos()).String()
			if file.Name.Name == "track" && (name == "errors.New" || name == "fmt.Errorf") {
				t.Errorf("%s: this error cannot be translated; use phrase.Errorf", place)
			}
			if _, own := call.Fun.(*ast.Ident); own && file.Name.Name == "phrase" {
				name = "phrase." + name
			}
			i, ok := formatAt[name]
			if !ok || i >= len(call.Args) {
				continue
			}
			if literal, ok := call.Args[i].(*ast.BasicLit); ok {
				format, _ := strconv.Unquote(literal.Value)
				found[format] = place
			} else if passed, ok := call.Args[i].(*ast.Ident); !ok || passed.Name != "format" {
				t.Errorf("%s: the format must be written out, or it cannot be translated", place)
			}
		}
	}
	return found
}

// formatParameters returns, by calledName, the index of each function's format.
func formatParameters(files []*ast.File) map[string]int {
	at := map[string]int{}
	for _, file := range files {
		for _, decl := range file.Decls {
			function, ok := decl.(*ast.FuncDecl)
			if !ok {
				continue
			}
			name := function.Name.Name
			if file.Name.Name == "phrase" {
				name = "phrase." + name
			}
			var parameters []*ast.Ident
			for _, field := range function.Type.Params.List {
				parameters = append(parameters, field.Names...)
			}
			if i := slices.IndexFunc(parameters, func(p *ast.Ident) bool { return p.Name == "format" }); i >= 0 {
				at[name] = i
			}
		}
	}
	return at
}

// calledName returns the name of a function, with its package if that makes messages.
func calledName(call *ast.CallExpr) string {
	switch f := call.Fun.(type) {
	case *ast.Ident:
		return f.Name
	case *ast.SelectorExpr:
		if x, ok := f.X.(*ast.Ident); ok && slices.Contains([]string{"phrase", "errors", "fmt"}, x.Name) {
			return x.Name + "." + f.Sel.Name
		}
		return f.Sel.Name
	}
	return ""
}

// addWordsInTypes adds what the reader takes from a plan's types: the name of
// each struct, and the description of each key.
func addWordsInTypes(found map[string]string, t reflect.Type) {
	for t.Kind() == reflect.Pointer || t.Kind() == reflect.Slice {
		t = t.Elem()
	}
	if t.Kind() != reflect.Struct || strings.HasPrefix(t.Name(), "Auto[") {
		return
	}
	found[strings.ToLower(regexp.MustCompile(`\B[A-Z]`).ReplaceAllString(t.Name(), " $0"))] = t.String()
	for field := range t.Fields() {
		if doc := field.Tag.Get("doc"); doc != "" {
			found[doc] = t.String() + "." + field.Name
		}
		addWordsInTypes(found, field.Type)
	}
}

var verb = regexp.MustCompile(`%([.\d]*)(?:\[(\d)\])?([a-zA-Z])`)

// verbsOf returns the verb that a format gives each of its arguments.
func verbsOf(format string) map[int]string {
	verbs, argument := map[int]string{}, 0
	for _, m := range verb.FindAllStringSubmatch(format, -1) {
		argument++
		if m[2] != "" {
			argument, _ = strconv.Atoi(m[2])
		}
		verbs[argument] = m[1] + m[3]
	}
	return verbs
}

func TestEveryMapProblemHasJapaneseWithTheSameBlanks(t *testing.T) {
	formats := formatsInCode(t)
	addWordsInTypes(formats, reflect.TypeFor[plan.Plan]())
	for english, place := range formats {
		japanese, ok := japaneseProblems()[english]
		hasWords := regexp.MustCompile(`[a-z]`).MatchString(verb.ReplaceAllString(english, ""))
		if !ok && hasWords {
			t.Errorf("%s: assets/lang/problems has no Japanese for %q", place, english)
		} else if ok && !maps.Equal(verbsOf(english), verbsOf(japanese)) {
			t.Errorf("%s: the blanks of %q and %q differ", place, english, japanese)
		}
	}
	for english := range japaneseProblems() {
		if formats[english] == "" {
			t.Errorf("nothing says %q any more", english)
		}
	}
}

// English could still slip in as a value that fills a blank.
func TestNoEnglishIsLeftInTheProblemsOfADamagedMap(t *testing.T) {
	en, ja := New(English), New(Japanese)
	values := []string{"", "0", "-1", "7", "900", "99999", "1,5", "3 kg", "x", "[]", "{}", "[1]", "*x", "'", "left", "25:00", "01:00"}
	value := regexp.MustCompile(`[\w.-]+`)
	quoted := regexp.MustCompile(`"(\\.|[^"\\])*"|\w+: \{|YAML として読めません（.*`) // The parser's own words stay.
	english := regexp.MustCompile(`%!|\b(the|an?|is|not|or|and|this|starts|ends|must|nothing)\b`)
	random, seen := rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for _, name := range []string{"junction", "crossing", "first-stop"} {
		text, err := mapfiles.Source(name)
		if err != nil {
			t.Fatal(err)
		}
		places := value.FindAllIndex(text, -1)
		for range 150 {
			at := places[random.IntN(len(places))]
			damaged := slices.Concat(text[:at[0]], []byte(values[random.IntN(len(values))]), text[at[1]:])
			for _, p := range mapfiles.Parse(name, damaged).Problems {
				if message, hint := en.MapProblem(p); message != p.Message || hint != p.Hint {
					t.Errorf("in English, %q became %q (%s)", p.Message, message, hint)
				}
				message, hint := ja.MapProblem(p)
				if english.MatchString(quoted.ReplaceAllString(message, "") + " " + quoted.ReplaceAllString(hint, "")) {
					t.Errorf("%s (%s)", message, hint)
				}
				seen[message] = true
			}
		}
	}
	if len(seen) < 100 {
		t.Errorf("only %d problems were seen", len(seen))
	}
}

func TestAProblemKeepsItsNamesAndNumbersInJapanese(t *testing.T) {
	doc := mapfiles.Parse("hill.yaml", []byte(`
nodes: {west: {at: [0, 0]}}
tracks: {loop: {from: west, path: [{straight: 500.4}]}}
signals: {s2: {track: loop, at: 640}}
`))
	message, hint := New(Japanese).MapProblem(doc.Problems[0])
	if message != `信号機 "s2" の位置は 640 m ですが、線路 "loop" の長さは 500.4 m です` || hint != "0 から 500.4 m までの距離にしてください" {
		t.Errorf("got %s (%s)", message, hint)
	}
}
