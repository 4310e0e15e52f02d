package importer

import (
	"archive/zip"
	"bytes"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"railsim/internal/gtfs"
	"railsim/maps/osm"
)

// Sources are the names of some files, by what they hold.
type Sources struct {
	files              fs.FS
	Data, Feeds, Tiles []string
}

// Find sorts some files, and reports whether any is a source. It looks into
// folders, since files that are dropped from several places arrive inside theirs.
func Find(files fs.FS) (s Sources, ok bool) {
	const mostLooks = 200 // someone may drop a whole disk
	s.files = files
	looks := 0
	// Its error is left for whoever opens the files as maps.
	fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		looks++
		switch {
		case err != nil || looks > mostLooks:
			return fs.SkipAll
		case !entry.IsDir():
			s.add(name)
		case isFeedFolder(files, name):
			s.Feeds = append(s.Feeds, name)
			return fs.SkipDir
		}
		return nil
	})
	return s, len(s.Data)+len(s.Feeds)+len(s.Tiles) > 0
}

func (s *Sources) add(name string) {
	switch head := headOf(s.files, name); {
	case isTile(path.Base(name), head):
		s.Tiles = append(s.Tiles, name)
	case gtfs.IsArchive(head):
		s.Feeds = append(s.Feeds, name)
	case isData(name, head):
		s.Data = append(s.Data, name)
	}
}

// FindData reports whether a file on disk is OpenStreetMap data.
func FindData(file string) (s Sources, ok bool) {
	files, name := os.DirFS(filepath.Dir(file)), filepath.Base(file)
	head := headOf(files, name)
	return Sources{files: files, Data: []string{name}}, head != nil && isData(name, head)
}

// headOf returns a file's first bytes, or none if it cannot be read.
func headOf(files fs.FS, name string) []byte {
	file, err := files.Open(name)
	if err != nil {
		return nil
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, 512))
	if err != nil {
		return nil
	}
	return head
}

func isFeedFolder(files fs.FS, name string) bool {
	_, err := fs.Stat(files, path.Join(name, "stop_times.txt"))
	return err == nil
}

// isTile goes by the name, since a tile has no header. An archive starts with its first member's.
func isTile(name string, head []byte) bool {
	return strings.Contains(strings.ToLower(name), ".hgt") || gtfs.IsArchive(head) && bytes.Contains(bytes.ToLower(head), []byte(".hgt"))
}

// dataStart matches the start of XML, of PBF, of bzip2, and of JSON that has keys which no map has.
var dataStart = regexp.MustCompile(`(?s)^(\x00.*OSMHeader|BZh|[\x{FEFF}\x1e\s]*(<[?!a-zA-Z]|\{.*"(osm3s|elements|features|Feature|FeatureCollection)"))`)

// isData goes by the contents, since Overpass names its answers "interpreter",
// and then by the name, so that a damaged file is refused as what it was meant to be.
func isData(name string, head []byte) bool {
	return dataStart.Match(head) || bytes.HasPrefix(head, []byte("\x1f\x8b")) ||
		slices.Contains([]string{".osm", ".pbf", ".geojson", ".geojsonseq", ".ndjson"}, strings.ToLower(path.Ext(name)))
}

// convert imports the first file of data, with all the tiles.
func (s Sources) convert(o osm.Options) ([]byte, error) {
	for _, name := range s.Tiles {
		data, err := fs.ReadFile(s.files, name)
		if err != nil {
			return nil, err
		}
		o.Heights = append(o.Heights, osm.Tile{Name: path.Base(name), Data: data})
	}
	file, err := s.files.Open(s.Data[0])
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, ok := file.(io.ReadSeeker)
	if !ok { // as in a browser
		whole, err := io.ReadAll(file)
		if err != nil {
			return nil, err
		}
		data = bytes.NewReader(whole)
	}
	text, _, err := Convert(s.Data[0], data, o)
	return text, err
}

// readDay takes an ordinary weekday from the first feed.
func (s Sources) readDay() (*osm.Timetable, error) {
	read := fs.ReadFile
	if isFeedFolder(s.files, s.Feeds[0]) { // Some browsers unpack what they download.
		read = zipFolder
	}
	archive, err := read(s.files, s.Feeds[0])
	if err != nil {
		return nil, err
	}
	return osm.ReadTimetable(bytes.NewReader(archive), int64(len(archive)), time.Time{})
}

func zipFolder(files fs.FS, name string) ([]byte, error) {
	folder, err := fs.Sub(files, name)
	if err != nil {
		return nil, err
	}
	var archive bytes.Buffer
	w := zip.NewWriter(&archive)
	if err := w.AddFS(folder); err != nil {
		return nil, err
	}
	err = w.Close()
	return archive.Bytes(), err
}
