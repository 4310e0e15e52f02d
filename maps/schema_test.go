package maps_test

import (
	"bytes"
	"os"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"go.yaml.in/yaml/v4"

	"railsim/maps"
)

// validator checks YAML against the schema as an editor would, with none of
// the reader's code.
func validator(t *testing.T) func(text []byte) error {
	t.Helper()
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(maps.Schema()))
	if err != nil {
		t.Fatal(err)
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("map.json", document); err != nil {
		t.Fatal(err)
	}
	schema, err := compiler.Compile("map.json")
	if err != nil {
		t.Fatal(err)
	}
	return func(text []byte) error {
		var value map[string]any
		if err := yaml.Unmarshal(text, &value); err != nil {
			t.Fatal(err)
		}
		return schema.Validate(value)
	}
}

func TestTheSchemaAcceptsEveryBundledMap(t *testing.T) {
	validate := validator(t)
	for _, name := range maps.Bundled() {
		if err := validate(bundled(t, name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	text, err := os.ReadFile("testdata/version1.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if err := validate(text); err != nil {
		t.Error(err)
	}
}

func TestTheSchemaRefusesWhatTheReaderDoes(t *testing.T) {
	validate := validator(t)
	for _, text := range []string{
		"name: no tracks",
		"tracks: {}\nsignal: {}",
		"tracks: {t: {}}",
		"tracks: {t: {path: [conect]}}",
		"tracks: {t: {path: [{straight: -1}]}}",
		"tracks: {t: {path: [{straight: 80 km/h}]}}",
		"tracks: {t: {path: [{curve: {turn: up, radius: 300, angle: 5}}]}}",
		"tracks: {}\nnodes: {n: {at: [1, 2, 3]}}",
		"tracks: {}\nstock: {s: {cars: 2.7}}",
		"tracks: {}\nstart_time: \"8:65\"",
	} {
		if validate([]byte(text)) == nil || maps.Parse("m.yaml", []byte(text)).Plan != nil {
			t.Errorf("accepted: %s", text)
		}
	}
}
