package extract

import (
	"bytes"
	"compress/zlib"
	"encoding/binary"
	"io"

	"google.golang.org/protobuf/encoding/protowire"

	"railsim/internal/phrase"
)

// github.com/paulmach/osm/osmpbf is not used, because wherever Go finds a C compiler it
// will not build without zlib's headers, and it panics on some valid files.

// The field numbers of the PBF format's messages.
const (
	headerType, headerSize                         = 1, 3
	blobRaw, blobZlib                              = 1, 3
	requiredFeatures, optionalFeatures             = 4, 5
	blockStrings, blockGroup                       = 1, 2
	blockGranularity, blockLatZero, blockLonZero   = 17, 19, 20
	groupNode, groupDense, groupWay, groupRelation = 1, 2, 3, 4
	itemID, itemKeys, itemValues                   = 1, 2, 3
	nodeLat, nodeLon, denseTags                    = 8, 9, 10
	wayNodes, wayLat, wayLon                       = 8, 9, 10
	memberRoles, memberIDs, memberKinds            = 8, 9, 10
)

// largestBlob is the format's own limit.
const largestBlob = 32 << 20

var (
	errPBF     = phrase.Errorf("the PBF data is damaged; download it again")
	errPacking = phrase.Errorf("the PBF data is not packed with zlib; convert it with osmium cat")
	errHistory = phrase.Errorf("this is a history, with deleted railways in it; take today's with osmium time-filter")
)

func isPBF(head []byte) bool {
	return len(head) > 0 && head[0] == 0 && bytes.Contains(head, []byte("OSMHeader"))
}

// A pbfFile is read again for each scan, so that its size takes no memory.
type pbfFile struct {
	r             io.ReadSeeker
	waysHaveNodes bool       // each way gives the places of its nodes
	contents      []contents // of each block that has been read, so that later scans can skip it
}

// contents says which kinds of element a block has.
type contents struct{ nodes, ways, relations bool }

func (f *pbfFile) wants(v visitor, c contents) bool {
	return v.node != nil && (c.nodes || c.ways && f.waysHaveNodes) || v.way != nil && c.ways || v.relation != nil && c.relations
}

func (f *pbfFile) scan(v visitor) error {
	if _, err := f.r.Seek(0, io.SeekStart); err != nil {
		return err
	}
	for i := 0; ; i++ {
		var headerLength uint32
		switch err := binary.Read(f.r, binary.BigEndian, &headerLength); err {
		case nil:
		case io.EOF:
			return nil
		case io.ErrUnexpectedEOF:
			return errShort
		default:
			return err
		}
		var b block
		header := b.read(f.r, uint64(headerLength))
		blob := b.read(f.r, b.number(header, headerSize, 0))
		if i == len(f.contents) {
			f.contents = append(f.contents, f.readBlock(&b, header, blob, v))
		} else if f.wants(v, f.contents[i]) {
			f.readBlock(&b, header, blob, v)
		}
		if b.err != nil {
			return b.err
		}
	}
}

func (f *pbfFile) readBlock(b *block, header, blob message, v visitor) (c contents) {
	switch string(b.bytes(header, headerType)) {
	case "OSMHeader":
		f.readHeader(b, b.unpack(blob))
	case "OSMData":
		for group := range b.messages(b.open(blob), blockGroup) {
			c.nodes = c.nodes || b.bytes(group, groupNode) != nil || b.bytes(group, groupDense) != nil
			c.ways = c.ways || b.bytes(group, groupWay) != nil
			c.relations = c.relations || b.bytes(group, groupRelation) != nil
			if v.node != nil {
				b.eachNode(group, v.node)
			}
			if v.node != nil && f.waysHaveNodes {
				b.eachNodeOfWay(group, v.node)
			}
			if v.way != nil {
				b.eachWay(group, v.way)
			}
			if v.relation != nil {
				b.eachRelation(group, v.relation)
			}
		}
	}
	return c
}

// readHeader notes what the file says of itself. The format forbids reading a
// file that requires a feature that the reader does not know.
func (f *pbfFile) readHeader(b *block, header message) {
	const locations = "LocationsOnWays"
	for feature := range b.messages(header, optionalFeatures) {
		f.waysHaveNodes = f.waysHaveNodes || string(feature) == locations
	}
	for feature := range b.messages(header, requiredFeatures) {
		switch string(feature) {
		case "OsmSchema-V0.6", "DenseNodes":
		case locations:
			f.waysHaveNodes = true
		case "HistoricalInformation":
			b.stop(errHistory)
		default:
			b.stop(phrase.Errorf("the PBF data requires a feature that is not known, %q; convert it with osmium cat", string(feature)))
		}
	}
}

// block decodes one block of a PBF file.
type block struct {
	decoder
	strings                       []string
	granularity, latZero, lonZero int64 // in nanodegrees
}

func (b *block) unpack(blob message) message {
	packed := b.bytes(blob, blobZlib)
	if packed == nil {
		raw := b.bytes(blob, blobRaw)
		if raw == nil {
			b.stop(errPacking)
		}
		return raw
	}
	var m message
	z, err := zlib.NewReader(bytes.NewReader(packed))
	if err == nil {
		m, err = io.ReadAll(io.LimitReader(z, largestBlob))
	}
	if err != nil {
		b.stop(errPBF)
	}
	return m
}

// open unpacks a block of data, notes what its groups share, and returns it.
func (b *block) open(blob message) message {
	m := b.unpack(blob)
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
		b.stop(errPBF)
		return ""
	}
	return b.strings[i]
}

func (b *block) tags(m message) tagList {
	keys, values := b.numbers(m, itemKeys), b.numbers(m, itemValues)
	tags := make(tagList, min(len(keys), len(values)))
	for i := range tags {
		tags[i] = tag{b.text(keys[i]), b.text(values[i])}
	}
	return tags
}

// eachNode leaves out any node that is not on the Earth, which is how a file
// marks one whose place it does not know.
func (b *block) eachNode(group message, visit func(node)) {
	visitValid := func(n node) {
		if n.place.valid() {
			visit(n)
		}
	}
	for m := range b.messages(group, groupNode) {
		signed := func(field protowire.Number) int64 { return protowire.DecodeZigZag(b.number(m, field, 0)) }
		visitValid(node{NodeID(signed(itemID)), b.place(signed(nodeLat), signed(nodeLon)), b.tags(m)})
	}
	for m := range b.messages(group, groupDense) {
		ids, lats, lons, words := b.sums(m, itemID), b.sums(m, nodeLat), b.sums(m, nodeLon), b.numbers(m, denseTags)
		if len(lats) != len(ids) || len(lons) != len(ids) {
			b.stop(errPBF)
			return
		}
		var tags tagList
		for i, id := range ids {
			// Each node's keys and values alternate, and end with a zero.
			for tags = tags[:0]; len(words) > 1 && words[0] != 0; words = words[2:] {
				tags = append(tags, tag{b.text(words[0]), b.text(words[1])})
			}
			words = words[min(1, len(words)):]
			visitValid(node{NodeID(id), b.place(lats[i], lons[i]), tags})
		}
	}
}

func (b *block) eachNodeOfWay(group message, visit func(node)) {
	for m := range b.messages(group, groupWay) {
		ids, lats, lons := b.sums(m, wayNodes), b.sums(m, wayLat), b.sums(m, wayLon)
		for i := range min(len(ids), len(lats), len(lons)) {
			if at := b.place(lats[i], lons[i]); at.valid() {
				visit(node{id: NodeID(ids[i]), place: at})
			}
		}
	}
}

func (b *block) eachWay(group message, visit func(way)) {
	var nodes []NodeID
	for m := range b.messages(group, groupWay) {
		nodes = nodes[:0]
		for _, id := range b.sums(m, wayNodes) {
			nodes = append(nodes, NodeID(id))
		}
		visit(way{WayID(b.number(m, itemID, 0)), nodes, b.tags(m)})
	}
}

func (b *block) eachRelation(group message, visit func(relation)) {
	kindNames := [...]string{"node", "way", "relation"}
	var members []Member
	for m := range b.messages(group, groupRelation) {
		members = members[:0]
		roles, ids, kinds := b.numbers(m, memberRoles), b.sums(m, memberIDs), b.numbers(m, memberKinds)
		for i := range min(len(roles), len(ids), len(kinds)) {
			members = append(members, memberOf(kindNames[min(kinds[i], 2)], ids[i], b.text(roles[i])))
		}
		visit(relation{RelationID(b.number(m, itemID, 0)), members, b.tags(m)})
	}
}
