// Package extract reads the railway parts of an OpenStreetMap file: XML, PBF,
// Overpass JSON or GeoJSON.
//
// In OpenStreetMap a node is a point, a way is a line through nodes, and tags
// are the keys and values that say what either stands for.
package extract

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
)

// Data is what was read.
type Data struct {
	Ways   []Way            // those with a railway tag, in the file's order
	Places map[NodeID]Place // at least of every node that the rest refers to, if the file has it
	Tags   map[NodeID]Tags  // of the nodes to do with railways or public transport

	unnamed map[Place]NodeID // see nodeAt
}

// NodeID names a node.
type NodeID int64

// Place is a latitude and a longitude, in degrees.
type Place struct{ Lat, Lon float64 }

// Tags are an element's keys and values.
type Tags map[string]string

// Way is a line through nodes.
type Way struct {
	Tags  Tags
	Nodes []NodeID
}

var (
	errFormat = errors.New("this is not OSM XML, PBF, Overpass JSON or GeoJSON; if it is compressed, unpack it first")
	errShort  = errors.New("the file stops part way through; download it again")
)

// Read reads a file, whose first bytes tell its format. A PBF file is read
// twice, so that only the nodes of railways need be kept. Progress is told the
// fraction done.
func Read(file io.ReadSeeker, progress func(float64)) (*Data, error) {
	size, err := file.Seek(0, io.SeekEnd)
	if err == nil {
		_, err = file.Seek(0, io.SeekStart)
	}
	if err != nil {
		return nil, fmt.Errorf("it must be a file, not a pipe: %w", err)
	}
	r := &meter{ReadSeeker: file, total: float64(size), progress: progress}
	d := &Data{Places: map[NodeID]Place{}, Tags: map[NodeID]Tags{}, unnamed: map[Place]NodeID{}}
	in := bufio.NewReaderSize(r, 1<<16)
	head, err := in.Peek(512)
	if err != nil && err != io.EOF {
		return nil, err
	}
	text := bytes.TrimLeft(head, "\uFEFF \t\r\n")
	switch {
	case len(text) == 0:
		err = errors.New("the file is empty")
	case text[0] == '<':
		err = d.readXML(in)
	case text[0] == '{':
		in.Discard(len(head) - len(text)) // JSON allows no byte-order mark
		err = d.readJSON(in)
	case text[0] == 0 && bytes.Contains(head, []byte("OSMHeader")):
		r.total *= 2
		err = d.readPBF(r)
	default:
		err = errFormat
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		err = errShort
	}
	if err == nil {
		err = d.checkPlaces()
	}
	if err != nil {
		return nil, err
	}
	return d, nil
}

// meter reports how much has been read.
type meter struct {
	io.ReadSeeker
	read, total, told float64
	progress          func(float64)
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

func (d *Data) checkPlaces() error {
	for _, p := range d.Places {
		if !(math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 360) {
			return errors.New("its coordinates are not degrees of longitude and latitude; convert them to WGS 84")
		}
	}
	return nil
}

func (t Tags) matter() bool { return t["railway"] != "" || t["public_transport"] != "" }

func (d *Data) addNode(id NodeID, p Place, tags Tags) {
	d.Places[id] = p
	if tags.matter() {
		d.Tags[id] = tags
	}
}

func (d *Data) addWay(w Way) {
	if w.Tags["railway"] != "" {
		d.Ways = append(d.Ways, w)
	}
}

// locate notes a place that a way gives for its own node, as Overpass's
// "out geom" does, and returns the node's id, making one up if it has none.
func (d *Data) locate(id NodeID, p Place) NodeID {
	if id == 0 {
		return d.nodeAt(p)
	}
	d.Places[id] = p
	return id
}

// nodeAt serves formats that give no node ids. There, lines join where they
// share a point, to OpenStreetMap's own precision of about a centimetre.
func (d *Data) nodeAt(p Place) NodeID {
	p = Place{math.Round(p.Lat*1e7) / 1e7, math.Round(p.Lon*1e7) / 1e7}
	id, ok := d.unnamed[p]
	if !ok {
		id = math.MinInt64 + NodeID(len(d.unnamed))
		d.unnamed[p], d.Places[id] = id, p
	}
	return id
}

// queryError is the remark with which Overpass ends an answer that it gave up on.
type queryError string

func (e queryError) Error() string {
	return fmt.Sprintf("the query did not finish (%q); ask for a smaller area", string(e))
}

func checkRemark(remark string) error {
	if strings.Contains(remark, "error") {
		return queryError(strings.TrimSpace(remark))
	}
	return nil
}
