// Package srtm reads the heights of the Shuttle Radar Topography Mission.
//
// A tile is one degree square, and is named after its south-west corner, as in
// N49E011.hgt. A void is a place at which the radar measured nothing.
package srtm

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"fmt"
	"io"
	"math"
	"path"
	"regexp"
	"strconv"
	"strings"

	"railsim/internal/phrase"
)

// The samples along a tile's side, at three arc seconds and at one. Neighbours
// share the samples on their border.
const coarse, fine = 1201, 3601

// Heights is a set of tiles. Its zero value is empty.
type Heights struct{ tiles map[corner]tile }

type corner struct{ lat, lon int }

type tile struct {
	side    int
	samples []byte // big-endian metres, in rows from the north
}

// Add reads a tile, which may be packed with gzip, or a zip archive of tiles.
func (h *Heights) Add(name string, data []byte) error {
	switch {
	case bytes.HasPrefix(data, []byte("PK\x03\x04")):
		return h.addArchive(data)
	case bytes.HasPrefix(data, []byte("\x1f\x8b\x08")) && strings.EqualFold(path.Ext(name), ".gz"):
		r, err := gzip.NewReader(bytes.NewReader(data))
		if err != nil {
			return damaged(err)
		}
		return h.unpack(name, r)
	}
	return h.addTile(name, data)
}

func damaged(err error) error { return phrase.Errorf("it is damaged (%v); download it again", err) }

func (h *Heights) addArchive(data []byte) error {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return damaged(err)
	}
	found := false
	for _, f := range archive.File {
		name := path.Base(f.Name)
		if !strings.EqualFold(path.Ext(name), ".hgt") || strings.HasPrefix(name, ".") {
			continue
		}
		r, err := f.Open()
		if err != nil {
			return damaged(err)
		}
		if err := h.unpack(name, r); err != nil {
			return err
		}
		found = true
	}
	if !found {
		return phrase.Errorf("the archive holds no .hgt file")
	}
	return nil
}

func (h *Heights) unpack(name string, r io.ReadCloser) error {
	defer r.Close()
	data, err := io.ReadAll(io.LimitReader(r, 2*fine*fine+1))
	if err != nil {
		return damaged(err)
	}
	return h.addTile(name, data)
}

var tileName = regexp.MustCompile(`([NS])(\d\d)([EW])(\d\d\d)`)

func (h *Heights) addTile(name string, data []byte) error {
	side := int(math.Sqrt(float64(len(data) / 2)))
	if side != coarse && side != fine || len(data) != 2*side*side {
		return phrase.Errorf("it is not an SRTM tile, which has %d or %d heights each way, of two bytes each", coarse, fine)
	}
	parts := tileName.FindStringSubmatch(strings.ToUpper(name))
	if parts == nil {
		return phrase.Errorf("only its name can say where a tile lies; name it after its south-west corner, as in N49E011.hgt")
	}
	signed := func(letter, digits string) int {
		n, _ := strconv.Atoi(digits)
		if letter == "S" || letter == "W" {
			return -n
		}
		return n
	}
	if h.tiles == nil {
		h.tiles = map[corner]tile{}
	}
	if c := (corner{signed(parts[1], parts[2]), signed(parts[3], parts[4])}); side >= h.tiles[c].side {
		h.tiles[c] = tile{side, data}
	}
	return nil
}

func cornerAt(lat, lon float64) corner { return corner{int(math.Floor(lat)), int(math.Floor(lon))} }

// Missing returns the name of the tile for a place, unless that has been added.
func (h *Heights) Missing(lat, lon float64) (name string, missing bool) {
	c := cornerAt(lat, lon)
	if _, ok := h.tiles[c]; ok {
		return "", false
	}
	north, east := "N", "E"
	if c.lat < 0 {
		north, c.lat = "S", -c.lat
	}
	if c.lon < 0 {
		east, c.lon = "W", -c.lon
	}
	return fmt.Sprintf("%s%02d%s%03d", north, c.lat, east, c.lon), true
}

// Spacing returns about how many metres lie between the samples of the finest tile.
func (h *Heights) Spacing() float64 {
	for _, t := range h.tiles {
		if t.side == fine {
			return 30
		}
	}
	return 60
}

// At returns the height between the four nearest samples, leaving out voids. It is
// not ok if all four are void, or if there is no tile.
func (h *Heights) At(lat, lon float64) (z float64, ok bool) {
	const lowest, highest = -500, 9000 // a void is written as −32768
	c := cornerAt(lat, lon)
	t, ok := h.tiles[c]
	if !ok {
		return 0, false
	}
	last := float64(t.side - 1)
	x, y := (lon-float64(c.lon))*last, (float64(c.lat+1)-lat)*last
	column, row := min(int(x), t.side-2), min(int(y), t.side-2)
	sum, weights := 0.0, 0.0
	for i := range 4 {
		c, r := column+i%2, row+i/2
		if sample := int16(binary.BigEndian.Uint16(t.samples[2*(r*t.side+c):])); lowest <= sample && sample <= highest {
			weight := (1 - math.Abs(x-float64(c))) * (1 - math.Abs(y-float64(r)))
			sum, weights = sum+weight*float64(sample), weights+weight
		}
	}
	if weights == 0 {
		return 0, false
	}
	return sum / weights, true
}
