package extract

import (
	"reflect"
	"testing"
)

// featuresWest returns the natural features that reach west of longitude 2.
func featuresWest(t *testing.T, text string) []Feature {
	t.Helper()
	d, err := read([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	features, err := d.Features(func(tags Tags) bool { return tags["natural"] != "" }, func(p Place) bool { return p.Lon < 2 })
	if err != nil {
		t.Fatal(err)
	}
	return features
}

const corners = `<node id="1" lat="1" lon="1"/><node id="2" lat="1" lon="9"/><node id="3" lat="9" lon="9"/><node id="4" lat="9" lon="5"/>
	<node id="5" lat="3" lon="7"/><node id="6" lat="3" lon="8"/><node id="7" lat="4" lon="8"/>`

func TestFeaturesThatComeNearAreGivenWholeAndNoOthers(t *testing.T) {
	got := featuresWest(t, `<osm>`+corners+`
		<node id="8" lat="5" lon="1"><tag k="natural" v="tree"/></node>
		<node id="9" lat="5" lon="3"><tag k="natural" v="tree"/></node>
		<way id="1"><nd ref="1"/><nd ref="2"/><nd ref="99"/><nd ref="3"/><nd ref="4"/><tag k="natural" v="cliff"/></way>
		<way id="2"><nd ref="5"/><nd ref="6"/><tag k="natural" v="cliff"/></way>
		<way id="3"><nd ref="1"/><nd ref="4"/><tag k="highway" v="path"/></way></osm>`)
	want := []Feature{
		{Tags: Tags{"natural": "tree"}, Point: &Place{5, 1}},
		{Tags: Tags{"natural": "cliff"}, Lines: [][]Place{{{1, 1}, {1, 9}}, {{9, 9}, {9, 5}}}},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAMultipolygonsMembersAreJoinedIntoRings(t *testing.T) {
	want := []Feature{{
		Tags:  Tags{"type": "multipolygon", "natural": "water"},
		Outer: [][]Place{{{1, 1}, {1, 9}, {9, 9}, {9, 5}, {1, 1}}},
		Inner: [][]Place{{{3, 7}, {3, 8}, {4, 8}, {3, 7}}},
	}}
	for _, text := range []string{
		`<osm>` + corners + `
			<way id="1"><nd ref="1"/><nd ref="2"/></way><way id="2"><nd ref="4"/><nd ref="3"/><nd ref="2"/></way>
			<way id="3"><nd ref="4"/><nd ref="1"/></way><way id="4"><nd ref="5"/><nd ref="6"/><nd ref="7"/><nd ref="5"/></way>
			<relation id="1"><member type="way" ref="1" role="outer"/><member type="way" ref="4" role="inner"/>
				<member type="way" ref="3" role="outer"/><member type="way" ref="2" role="outer"/>
				<tag k="type" v="multipolygon"/><tag k="natural" v="water"/></relation></osm>`,
		`{"type": "Feature", "properties": {"natural": "water"}, "geometry": {"type": "MultiPolygon",
			"coordinates": [[[[1, 1], [9, 1], [9, 9], [5, 9], [1, 1]], [[7, 3], [8, 3], [8, 4], [7, 3]]]]}}`,
	} {
		if got := featuresWest(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%.5s: got %v, want %v", text, got, want)
		}
	}
}
