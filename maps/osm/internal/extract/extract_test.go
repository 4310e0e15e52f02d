package extract

import (
	"bytes"
	"compress/gzip"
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
	if len(files) != 8 {
		t.Fatalf("found only %v", names)
	}
	return files
}

func TestEveryFormatGivesTheSameLine(t *testing.T) {
	files := samples(t)
	files["marked XML"] = append([]byte("\uFEFF"), files[filepath.Join("testdata", "line.osm")]...)
	files["marked JSON"] = append([]byte("\uFEFF\r\n"), files[filepath.Join("testdata", "line.json")]...)
	var packed bytes.Buffer
	z := gzip.NewWriter(&packed)
	z.Write(files[filepath.Join("testdata", "line.pbf")])
	z.Close()
	files["packed PBF"] = packed.Bytes()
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

func readFile(t *testing.T, name string) (*Data, error) {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return read(text)
}

func TestFilesThatAreNotAMapAreRefusedByName(t *testing.T) {
	for name, want := range map[string]string{
		"busy.osm":            `a server's error page, not map data; download it again. The page says "runtime error:`,
		"change.osm":          "a list of changes",
		"unknown-feature.pbf": `requires a feature that is not known, "SomethingNew"`,
	} {
		if _, err := readFile(t, filepath.Join("testdata", name)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", name, err, want)
		}
	}
	if _, err := read([]byte("<html><head><title>502 Bad Gateway</title></head><body><hr></body>")); err == nil || !strings.Contains(err.Error(), `"502 Bad Gateway"`) {
		t.Errorf("a page that is not XML gave %v", err)
	}
	if _, err := read(pbfOf(field(requiredFeatures, []byte("HistoricalInformation")), nil)); err != errHistory {
		t.Errorf("a history in PBF gave %v", err)
	}
}

func TestAHistoryGivesTodaysRailway(t *testing.T) {
	d, err := readFile(t, filepath.Join("testdata", "history.osm"))
	if err != nil || len(d.Ways) != 1 || d.Ways[0].Tags["maxspeed"] != "160" {
		t.Errorf("got %v, %v", d, err)
	}
}

func TestEveryFeatureOfASequenceIsRead(t *testing.T) {
	const feature = `{"type": "Feature", "properties": {"railway": "rail"}, "geometry": {"type": "LineString", "coordinates": [[1, 1], [2, 2]]}}` + "\n"
	for _, line := range []string{feature, "\x1e" + feature} {
		text := strings.Repeat(line, 3)
		if d, err := read([]byte(text)); err != nil || len(d.Ways) != 3 {
			t.Errorf("%q: got %v, %v", line[:2], d, err)
		}
		if _, err := read([]byte(text + line[:40])); err != errShort {
			t.Errorf("a sequence that is cut short gave %v", err)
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
