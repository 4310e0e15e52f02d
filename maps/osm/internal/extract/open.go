package extract

import (
	"bufio"
	"bytes"
	"compress/bzip2"
	"compress/gzip"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"railsim/internal/phrase"
)

var (
	errFormat = phrase.Errorf("this is not OSM XML, PBF, Overpass JSON or GeoJSON; if it is in an archive, unpack it first")
	errEmpty  = phrase.Errorf("the file is empty")
	errShort  = phrase.Errorf("the file stops part way through; download it again")
)

// headSize is how many bytes are enough to tell a file's format.
const headSize = 512

// open tells a file's format, and parses it if it is text.
func open(file *meter) (elements, error) {
	in := bufio.NewReaderSize(file, 1<<16)
	head, _ := in.Peek(headSize) // a failure comes again on reading
	if isPBF(head) {
		file.total *= 2 // once for the ways, and once for their nodes
		return &pbfFile{r: file}, nil
	}
	var found elements
	plain, err := unpack(head, in)
	if err == nil {
		found, err = parse(bufio.NewReader(plain))
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return nil, errShort
	}
	return found, err
}

func unpack(head []byte, r io.Reader) (io.Reader, error) {
	switch {
	case bytes.HasPrefix(head, []byte("\x1f\x8b")):
		return gzip.NewReader(r)
	case bytes.HasPrefix(head, []byte("BZh")):
		return bzip2.NewReader(r), nil
	}
	return r, nil
}

func parse(in *bufio.Reader) (elements, error) {
	head, err := in.Peek(headSize)
	if err != nil && err != io.EOF {
		return nil, err
	}
	p := newParsed()
	text := bytes.TrimLeft(head, "\uFEFF \t\r\n"+string(recordSeparator))
	switch {
	case len(text) == 0:
		return nil, errEmpty
	case isPBF(head):
		whole, err := io.ReadAll(in)
		return &pbfFile{r: bytes.NewReader(whole)}, err
	case webPage.Match(text):
		return nil, pageError(in)
	case text[0] == '<':
		err = p.readXML(in)
	case text[0] == '{':
		in.Discard(len(head) - len(text)) // JSON allows no byte-order mark
		err = p.readJSON(in)
	default:
		return nil, errFormat
	}
	if err == nil && slices.ContainsFunc(p.nodes, func(n node) bool { return !n.place.valid() }) {
		err = errDegrees
	}
	p.words, p.unnamed = nil, nil
	return p, err
}

var (
	webPage = regexp.MustCompile(`(?i)^(<\?xml[^>]*>\s*)?<(!doctype html|html)`)

	// pageReasons find why a page was sent: Overpass's own words, or else its title.
	pageReasons = []*regexp.Regexp{regexp.MustCompile(`Error</strong>:([^<]+)`), regexp.MustCompile(`(?i)<title>([^<]+)`)}
)

// pageError explains the web page that a server sends in place of the data.
func pageError(r io.Reader) error {
	page, _ := io.ReadAll(io.LimitReader(r, 1<<16)) // whatever can be read will do
	for _, reason := range pageReasons {
		if found := reason.FindSubmatch(page); found != nil {
			return phrase.Errorf("this is a server's error page, not map data; download it again. The page says %q", strings.TrimSpace(string(found[1])))
		}
	}
	return phrase.Errorf("this is a server's error page, not map data; download it again")
}

// checkRemark looks at the remark with which Overpass ends an answer.
func checkRemark(remark string) error {
	if strings.Contains(remark, "error") {
		return phrase.Errorf("the query did not finish (%q); ask for a smaller area", strings.TrimSpace(remark))
	}
	return nil
}

// meter reports how much has been read.
type meter struct {
	io.ReadSeeker
	read, total, told float64
	progress          func(float64)
}

func newMeter(file io.ReadSeeker, progress func(float64)) (*meter, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, phrase.Errorf("it must be a file, not a pipe: %v", err)
	}
	return &meter{ReadSeeker: file, total: float64(size), progress: progress}, nil
}

func (m *meter) Read(p []byte) (int, error) {
	if done := min(m.read/m.total, 1); done > m.told {
		m.told = done
		m.progress(done)
	}
	n, err := m.ReadSeeker.Read(p)
	m.read += float64(n)
	return n, err
}

// stop ends the reports, though the file may be read again.
func (m *meter) stop() { m.told = 1 }
