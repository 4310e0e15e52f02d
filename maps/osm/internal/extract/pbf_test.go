package extract

import (
	"encoding/binary"
	"slices"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"
)

func field(number protowire.Number, contents ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), slices.Concat(contents...))
}

func numbers(number protowire.Number, values ...int) []byte {
	var packed []byte
	for _, v := range values {
		packed = protowire.AppendVarint(packed, uint64(v))
	}
	return field(number, packed)
}

func differences(number protowire.Number, values ...int64) []byte {
	var packed []byte
	last := int64(0)
	for _, v := range values {
		packed, last = protowire.AppendVarint(packed, protowire.EncodeZigZag(v-last)), v
	}
	return field(number, packed)
}

// pbfOf makes a file of a header and one block of data.
func pbfOf(header, data []byte) (file []byte) {
	for i, contents := range [][]byte{header, data} {
		blob := field(blobRaw, contents)
		head := slices.Concat(field(headerType, []byte([]string{"OSMHeader", "OSMData"}[i])), numbers(headerSize, len(blob)))
		file = slices.Concat(binary.BigEndian.AppendUint32(file, uint32(len(head))), head, blob)
	}
	return file
}

func stringTable(words ...string) []byte {
	table := field(1)
	for _, w := range words {
		table = append(table, field(1, []byte(w))...)
	}
	return field(blockStrings, table)
}

func TestWaysThatCarryTheirLocationsNeedNoNodes(t *testing.T) {
	const unknown = 1<<31 - 1
	way := field(groupWay, numbers(itemID, 7), numbers(itemKeys, 1), numbers(itemValues, 2),
		differences(wayNodes, 1, 2, 3), differences(wayLat, 5e8, 5e8, unknown), differences(wayLon, 7e7, 8e7, unknown))
	d, err := read(pbfOf(field(optionalFeatures, []byte("LocationsOnWays")), slices.Concat(stringTable("railway", "rail"), field(blockGroup, way))))
	if err != nil || len(d.Places) != 2 || d.Places[2] != (Place{50, 8}) {
		t.Errorf("got %v, %v", d, err)
	}
}

func TestEveryFormatGivesARoutesMembersInOrder(t *testing.T) {
	const tags = `<tag k="type" v="route"/><tag k="route" v="tram"/>`
	route := field(groupRelation, numbers(itemID, 9), numbers(itemKeys, 1, 2), numbers(itemValues, 2, 3),
		numbers(memberRoles, 4, 0), differences(memberIDs, 5, 3), numbers(memberKinds, 0, 1))
	for _, text := range [][]byte{
		pbfOf(nil, slices.Concat(stringTable("type", "route", "tram", "stop"), field(blockGroup, route))),
		[]byte(`<osm><bounds minlat="1" minlon="2" maxlat="3" maxlon="4"/>
			<relation id="8"><tag k="type" v="route"/><tag k="route" v="bus"/></relation>
			<relation id="9"><member type="node" ref="5" role="stop"/><member type="way" ref="3" role=""/>` + tags + `</relation></osm>`),
		[]byte(`{"bounds": {"minlat": 1, "minlon": 2, "maxlat": 3, "maxlon": 4}, "elements": [{"type": "relation", "id": 9, "tags": {"type": "route", "route": "tram"},
			"members": [{"type": "node", "ref": 5, "role": "stop"}, {"type": "way", "ref": 3, "role": ""}]}]}`),
	} {
		d, err := read(text)
		if err != nil || len(d.Relations) != 1 || !slices.Equal(d.Relations[0].Members, []Member{{Role: "stop", Node: 5}, {Way: 3}}) {
			t.Errorf("%q: got %v, %v", text[:8], d, err)
		}
	}
}
