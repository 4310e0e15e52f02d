package extract

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"
)

func read(text []byte) (*Data, error) { return Read(bytes.NewReader(text), func(float64) {}) }

// samples all hold one line. The PBF files were made from line.osm by osmium
// cat, line-plain.pbf with pbf_dense_nodes=false and pbf_compression=none.
func samples(t testing.TB) map[string][]byte {
	names, _ := filepath.Glob("testdata/line*")
	files := map[string][]byte{}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		files[name] = data
	}
	if len(files) != 6 {
		t.Fatalf("found only %v", names)
	}
	return files
}

func TestEveryFormatGivesTheSameLine(t *testing.T) {
	files := samples(t)
	files["marked XML"] = append([]byte("\uFEFF"), files[filepath.Join("testdata", "line.osm")]...)
	files["marked JSON"] = append([]byte("\uFEFF\r\n"), files[filepath.Join("testdata", "line.json")]...)
	for name, text := range files {
		d, err := read(text)
		if err != nil || len(d.Ways) != 1 {
			t.Fatalf("%s: got %v, %v", name, d, err)
		}
		var got []Place
		for _, id := range d.Ways[0].Nodes {
			got = append(got, d.Places[id])
		}
		want := []Place{{-10.4999999, 20.27}, {-10.5, 20.26}, {-10.5, 20.25}}
		if !slices.Equal(got, want) || d.Ways[0].Tags["gauge"] != "1067" || d.Ways[0].Tags["bridge"] != "" ||
			len(d.Tags) != 1 || d.Tags[d.Ways[0].Nodes[1]]["name"] != "東" {
			t.Errorf("%s: got %v, %v and %v", name, got, d.Ways[0].Tags, d.Tags)
		}
	}
}

func TestWaysWithPlacesButNoNodeIDsJoinWhereTheyMeet(t *testing.T) {
	for _, text := range []string{
		`{"elements": [
			{"type": "way", "tags": {"railway": "rail"}, "geometry": [{"lat": 1, "lon": 1}, {"lat": 1, "lon": 2}]},
			{"type": "way", "tags": {"railway": "rail"}, "geometry": [{"lat": 1, "lon": 2}, {"lat": 1, "lon": 3}]}]}`,
		`<osm>
			<way><nd lat="1" lon="1"/><nd lat="1" lon="2"/><tag k="railway" v="rail"/></way>
			<way><nd lat="1" lon="2"/><nd lat="1" lon="3"/><tag k="railway" v="rail"/></way></osm>`,
	} {
		d, err := read([]byte(text))
		if err != nil || len(d.Places) != 3 || d.Ways[0].Nodes[1] != d.Ways[1].Nodes[0] {
			t.Errorf("%s: got %v, %v", text, d, err)
		}
	}
}

func TestTruncatedFileNeverGivesALine(t *testing.T) {
	for name, text := range samples(t) {
		for n := 20; n < len(text)-1; n++ {
			if !utf8.RuneStart(text[n]) && text[0] == '<' {
				continue // cut within a letter, which reads as damage
			}
			// A PBF file has no end mark, so a cut between blocks shows only as a lack of ways.
			if d, err := read(text[:n]); err != errShort && (err != nil || len(d.Ways) > 0) {
				t.Errorf("%s cut at %d: got %v", name, n, err)
			}
		}
	}
}

func TestOtherFilesAreRefusedWithAReason(t *testing.T) {
	for text, want := range map[string]string{
		"":                           "empty",
		"PK\x03\x04":                 "unpack it first",
		`{"name": "x"}`:              "not OSM XML",
		`{"elements": 3}`:            "the JSON is damaged",
		`<osm><node lat="x"/></osm>`: "the XML is damaged",
		`<osm><node id="1" lat="5400000" lon="350000"/></osm>`:            "WGS 84",
		`{"elements": [], "remark": "runtime error: Query timed out"}`:    "did not finish",
		`<osm><remark> runtime error: Query timed out </remark></osm>`:    "did not finish",
		`{"geometry": {"type": "LineString", "coordinates": [[1], [2]]}}`: "feature 1 is damaged",
	} {
		if _, err := read([]byte(text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range samples(f) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		if d, err := read(text); (d == nil) == (err == nil) {
			t.Errorf("got %v and %v", d, err)
		}
	})
}
