package extract

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"errors"
	"io"
	"iter"

	"google.golang.org/protobuf/encoding/protowire"
)

// github.com/paulmach/osm/osmpbf is not used, because wherever Go finds a C compiler it
// will not build without zlib's headers, and it panics on some valid files.

// The field numbers of the PBF format's messages.
const (
	headerType, headerSize                       = 1, 3
	blobRaw, blobZlib                            = 1, 3
	blockStrings, blockGroup                     = 1, 2
	blockGranularity, blockLatZero, blockLonZero = 17, 19, 20
	groupNode, groupDense, groupWay              = 1, 2, 3
	itemID, itemKeys, itemValues                 = 1, 2, 3
	nodeLat, nodeLon, denseTags                  = 8, 9, 10
	wayNodes                                     = 8
)

// largestBlob is the format's own limit.
const largestBlob = 32 << 20

var errPBF = errors.New("the PBF data is damaged; download it again")

func (d *Data) readPBF(r io.ReadSeeker) error {
	wanted := map[NodeID]bool{}
	err := eachGroup(r, func(b *block, group message) {
		for m := range b.messages(group, groupWay) {
			if tags := b.tags(m); tags["railway"] != "" {
				w := Way{Tags: tags}
				for _, id := range b.sums(m, wayNodes) {
					w.Nodes, wanted[NodeID(id)] = append(w.Nodes, NodeID(id)), true
				}
				d.addWay(w)
			}
		}
	})
	if err != nil {
		return err
	}
	return eachGroup(r, func(b *block, group message) {
		b.eachNode(group, func(id NodeID, p Place, tags Tags) {
			if wanted[id] || tags.matter() {
				d.addNode(id, p, tags)
			}
		})
	})
}

// eachGroup reads the file from its start, and visits each group of elements.
func eachGroup(r io.ReadSeeker, visit func(*block, message)) error {
	if _, err := r.Seek(0, io.SeekStart); err != nil {
		return err
	}
	for {
		var headerLength uint32
		if err := binary.Read(r, binary.BigEndian, &headerLength); err == io.EOF {
			return nil
		} else if err != nil {
			return err
		}
		var b block
		header := b.read(r, uint64(headerLength))
		blob := b.read(r, b.number(header, headerSize, 0))
		if string(b.bytes(header, headerType)) == "OSMData" {
			for group := range b.messages(b.open(blob), blockGroup) {
				visit(&b, group)
			}
		}
		if b.err != nil {
			return b.err
		}
	}
}

// block decodes one block of a PBF file.
type block struct {
	decoder
	strings                       []string
	granularity, latZero, lonZero int64 // in nanodegrees
}

// open unpacks a block, notes what its groups share, and returns it.
func (b *block) open(blob message) message {
	m := b.bytes(blob, blobRaw)
	if packed := b.bytes(blob, blobZlib); packed != nil {
		z, err := zlib.NewReader(bytes.NewReader(packed))
		if err == nil {
			m, err = io.ReadAll(io.LimitReader(z, largestBlob))
		}
		if err != nil {
			b.fail(errPBF)
		}
	} else if m == nil {
		b.fail(errors.New("the PBF data is not packed with zlib; convert it with osmium cat"))
	}
	for s := range b.messages(b.bytes(m, blockStrings), 1) {
		b.strings = append(b.strings, string(s))
	}
	b.granularity = int64(b.number(m, blockGranularity, 100))
	b.latZero, b.lonZero = int64(b.number(m, blockLatZero, 0)), int64(b.number(m, blockLonZero, 0))
	return m
}

func (b *block) place(lat, lon int64) Place {
	return Place{float64(b.latZero+b.granularity*lat) / 1e9, float64(b.lonZero+b.granularity*lon) / 1e9}
}

func (b *block) text(i uint64) string {
	if i >= uint64(len(b.strings)) {
		b.fail(errPBF)
		return ""
	}
	return b.strings[i]
}

func (b *block) tags(m message) Tags {
	tags, keys, values := Tags{}, b.numbers(m, itemKeys), b.numbers(m, itemValues)
	for i := range min(len(keys), len(values)) {
		tags[b.text(keys[i])] = b.text(values[i])
	}
	return tags
}

func (b *block) eachNode(group message, visit func(NodeID, Place, Tags)) {
	for m := range b.messages(group, groupNode) {
		signed := func(field protowire.Number) int64 { return protowire.DecodeZigZag(b.number(m, field, 0)) }
		visit(NodeID(signed(itemID)), b.place(signed(nodeLat), signed(nodeLon)), b.tags(m))
	}
	for m := range b.messages(group, groupDense) {
		ids, lats, lons, words := b.sums(m, itemID), b.sums(m, nodeLat), b.sums(m, nodeLon), b.numbers(m, denseTags)
		if len(lats) != len(ids) || len(lons) != len(ids) {
			b.fail(errPBF)
			return
		}
		for i, id := range ids {
			// Each node's keys and values alternate, and end with a zero.
			var tags Tags
			for ; len(words) > 1 && words[0] != 0; words = words[2:] {
				if tags == nil {
					tags = Tags{}
				}
				tags[b.text(words[0])] = b.text(words[1])
			}
			words = words[min(1, len(words)):]
			visit(NodeID(id), b.place(lats[i], lons[i]), tags)
		}
	}
}

// message is an encoded protocol buffer.
type message []byte

// decoder reads the fields of messages. After its first error it reads nothing.
type decoder struct{ err error }

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *decoder) read(r io.Reader, n uint64) message {
	if n > largestBlob {
		d.fail(errPBF)
	}
	if d.err != nil {
		return nil
	}
	m := make(message, n)
	if _, err := io.ReadFull(r, m); err != nil {
		d.fail(errShort)
	}
	return m
}

// messages yields the contents of each occurrence of a field.
func (d *decoder) messages(m message, field protowire.Number) iter.Seq[message] {
	return func(yield func(message) bool) {
		for len(m) > 0 && d.err == nil {
			number, kind, size := protowire.ConsumeField(m)
			if size < 0 {
				d.fail(errPBF)
				return
			}
			_, _, tag := protowire.ConsumeTag(m)
			value := m[tag:size]
			if kind == protowire.BytesType {
				value, _ = protowire.ConsumeBytes(value)
			}
			m = m[size:]
			if number == field && !yield(value) {
				return
			}
		}
	}
}

func (d *decoder) bytes(m message, field protowire.Number) message {
	for value := range d.messages(m, field) {
		return value
	}
	return nil
}

// numbers returns a repeated field of integers, packed or not.
func (d *decoder) numbers(m message, field protowire.Number) (list []uint64) {
	for packed := range d.messages(m, field) {
		for len(packed) > 0 {
			n, size := protowire.ConsumeVarint(packed)
			if size < 0 {
				d.fail(errPBF)
				return nil
			}
			list, packed = append(list, n), packed[size:]
		}
	}
	return list
}

func (d *decoder) number(m message, field protowire.Number, otherwise uint64) uint64 {
	return append(d.numbers(m, field), otherwise)[0]
}

// sums returns a repeated field that is written as signed differences.
func (d *decoder) sums(m message, field protowire.Number) (list []int64) {
	sum := int64(0)
	for _, n := range d.numbers(m, field) {
		sum += protowire.DecodeZigZag(n)
		list = append(list, sum)
	}
	return list
}
