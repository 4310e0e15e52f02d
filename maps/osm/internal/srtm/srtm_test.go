package srtm

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"math"
	"strings"
	"testing"
)

const void = -32768

// tileOf writes a tile whose samples are given by column and by row from the north.
func tileOf(side int, height func(column, row int) int) []byte {
	data := make([]byte, 2*side*side)
	for i := range side * side {
		binary.BigEndian.PutUint16(data[2*i:], uint16(height(i%side, i/side)))
	}
	return data
}

func slope(column, row int) int { return column + row - 100 }

// zipped takes names and contents in turn.
func zipped(files ...string) []byte {
	var b bytes.Buffer
	w := zip.NewWriter(&b)
	for i := 0; i < len(files); i += 2 {
		f, _ := w.CreateHeader(&zip.FileHeader{Name: files[i]})
		f.Write([]byte(files[i+1]))
	}
	w.Close()
	return b.Bytes()
}

func gzipped(data []byte) []byte {
	var b bytes.Buffer
	w, _ := gzip.NewWriterLevel(&b, gzip.NoCompression)
	w.Write(data)
	w.Close()
	return b.Bytes()
}

func added(t *testing.T, h *Heights, name string, data []byte) *Heights {
	t.Helper()
	if err := h.Add(name, data); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return h
}

func wantHeight(t *testing.T, h *Heights, lat, lon, want float64) {
	t.Helper()
	if z, ok := h.At(lat, lon); !ok || math.Abs(z-want) > 1e-3 {
		t.Errorf("at %g, %g the height is %g (%t), want %g", lat, lon, z, ok, want)
	}
}

func TestATileReadsTheSameHoweverItIsPacked(t *testing.T) {
	tile := tileOf(coarse, slope)
	for name, data := range map[string][]byte{
		"N49E011.hgt":             tile,
		"n49e011 (1).HGT":         tile,
		"N49E011.hgt.gz":          gzipped(tile),
		"N49E011.HGT.GZ":          gzipped(tile),
		"N49E011.SRTMGL3.hgt.zip": zipped("N49E011.hgt", string(tile)),
		"M32.zip":                 zipped("readme.txt", "", "__MACOSX/M32/._N49E011.hgt", "x", "M32/N49E011.hgt", string(tile)),
	} {
		t.Run(name, func(t *testing.T) {
			h := added(t, new(Heights), name, data)
			wantHeight(t, h, 49.75, 11.5, 600+300-100)
			wantHeight(t, h, 50-0.5/1200, 11+0.25/1200, 0.25+0.5-100)
		})
	}
}

func TestTheFinerTileOfAPlaceIsUsed(t *testing.T) {
	h := added(t, new(Heights), "N49E011.hgt", tileOf(fine, slope))
	added(t, h, "N49E011.hgt", tileOf(coarse, slope))
	wantHeight(t, h, 49.75, 11.5, 1800+900-100)
	if h.Spacing() != 30 {
		t.Errorf("the spacing is %g m, want 30", h.Spacing())
	}
}

func TestASlopeRunsOnAcrossTheBordersOfFourTiles(t *testing.T) {
	h := new(Heights)
	for name, c := range map[string]corner{"N00E000": {0, 0}, "N00W001": {0, -1}, "S01E000": {-1, 0}, "S01W001": {-1, -1}} {
		added(t, h, name+".hgt", tileOf(coarse, func(column, row int) int { return 3000 + 1200*c.lon + column + 1200*(c.lat+1) - row }))
	}
	for _, lat := range []float64{-0.3, -1e-5, 0, 1e-5} {
		for _, lon := range []float64{-1e-5, 0, 1e-5, 0.7} {
			wantHeight(t, h, lat, lon, 3000+1200*(lat+lon))
		}
	}
	if name, missing := h.Missing(-23.5, -46.6); !missing || name != "S24W047" {
		t.Errorf("São Paulo lacks %q (%t), want S24W047", name, missing)
	}
}

func TestAVoidIsLeftOut(t *testing.T) {
	h := added(t, new(Heights), "N00E000.hgt", tileOf(coarse, func(column, _ int) int {
		if column >= 600 {
			return void
		}
		return 250
	}))
	wantHeight(t, h, 0.5, 599.9/1200, 250)
	if z, ok := h.At(0.5, 0.6); ok {
		t.Errorf("a void reads %g", z)
	}
}

func TestADamagedTileIsRefusedWithItsCause(t *testing.T) {
	tile := tileOf(coarse, slope)
	archive, packed := zipped("N49E011.hgt", string(tile)), gzipped(tile)
	flipped := bytes.Clone(archive)
	flipped[len(flipped)/2]++
	for _, c := range []struct {
		name string
		data []byte
		want string
	}{
		{"N49E011.hgt", nil, "not an SRTM tile"},
		{"N49E011.hgt", tile[:len(tile)-1], "not an SRTM tile"},
		{"N49E011.hgt.zip", []byte("<html>Please log in</html>"), "not an SRTM tile"},
		{"hills.hgt", tile, "name it after its south-west corner"},
		{"N49E011.hgt.zip", archive[:len(archive)/2], "damaged"},
		{"N49E011.hgt.zip", flipped, "damaged"},
		{"N49E011.hgt.gz", packed[:len(packed)/2], "damaged"},
		{"N49E011.zip", zipped("N49E011.tif", "II*"), "no .hgt file"},
	} {
		if err := new(Heights).Add(c.name, c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s of %d bytes: got %v, want %q", c.name, len(c.data), err, c.want)
		}
	}
}
