package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var members = []file{{"docs/playing.md", 0o644, []byte("words")}, {"railsim", 0o755, []byte("code")}}

func TestTheGameComesOutOfATarReadyToRun(t *testing.T) {
	var packed bytes.Buffer
	must(t, packTar(&packed, "top", members))
	plain, err := gzip.NewReader(&packed)
	must(t, err)
	archive := tar.NewReader(plain)
	for _, want := range members {
		header, err := archive.Next()
		must(t, err)
		data, err := io.ReadAll(archive)
		must(t, err)
		if header.Name != "top/"+want.name || header.FileInfo().Mode() != want.mode || !bytes.Equal(data, want.data) {
			t.Errorf("%s came out as %s, mode %v: %q", want.name, header.Name, header.FileInfo().Mode(), data)
		}
	}
}

func TestAZipHoldsEachFileInOneFolder(t *testing.T) {
	var packed bytes.Buffer
	must(t, packZip(&packed, "top", members))
	archive, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	must(t, err)
	for _, want := range members {
		if data, err := fs.ReadFile(archive, "top/"+want.name); err != nil || !bytes.Equal(data, want.data) {
			t.Errorf("%s came out as %q, %v", want.name, data, err)
		}
	}
}

func TestNoticesCoverGoTheEngineAndTheFont(t *testing.T) {
	notices, err := target("windows/amd64").notices()
	must(t, err)
	for _, want := range []string{"The Go Authors", "Apache License", "GLFW", "M+ FONTS PROJECT", "github.com/alecthomas/kong"} {
		if !bytes.Contains(notices, []byte(want)) {
			t.Errorf("the notices do not mention %q", want)
		}
	}
}

func TestOnlyTheLicencesOfWhatIsLinkedAreCollected(t *testing.T) {
	root, texts := t.TempDir(), map[string][]byte{}
	used := filepath.Join(root, "used")
	must(t, write(used, file{"license.go", 0o644, nil}))
	must(t, write(filepath.Join(root, "unused"), file{"LICENSE", 0o644, nil}))
	if err := collect(texts, "m", root, used); err == nil || !strings.Contains(err.Error(), "no licence") {
		t.Errorf("a module with no licence gives %v", err)
	}

	must(t, os.WriteFile(filepath.Join(root, "COPYING"), nil, 0o644))
	must(t, os.WriteFile(filepath.Join(used, "License.txt"), nil, 0o644))
	must(t, collect(texts, "m", root, used))
	if got := slices.Sorted(maps.Keys(texts)); !slices.Equal(got, []string{"m: COPYING", "m: used/License.txt"}) {
		t.Errorf("collected %q", got)
	}
}
