package extract

import (
	"maps"
	"math"
	"slices"

	"railsim/internal/phrase"
)

// elements is a file's contents, which can be gone through again and again.
type elements interface {
	scan(visitor) error
}

// A visitor is shown the elements of each kind for which it has a function. It
// must copy any slice that it keeps. A node may come twice, once with no tags.
type visitor struct {
	node     func(node)
	way      func(way)
	relation func(relation)
}

type node struct {
	id    NodeID
	place Place
	tags  tagList
}

type way struct {
	id    WayID
	nodes []NodeID
	tags  tagList
}

type relation struct {
	id      RelationID
	members []Member
	tags    tagList
}

// A tagList is far cheaper to make than Tags, and most elements are not kept.
type tagList []tag

type tag struct{ key, value string }

func (t tagList) get(key string) string {
	for _, tag := range t {
		if tag.key == key {
			return tag.value
		}
	}
	return ""
}

func (t tagList) toMap() Tags {
	tags := make(Tags, len(t))
	for _, tag := range t {
		tags[tag.key] = tag.value
	}
	return tags
}

var errDegrees = phrase.Errorf("its coordinates are not degrees of longitude and latitude; convert them to WGS 84")

func (p Place) valid() bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 360 }

// parsed holds the elements of a text file, which is too slow to read twice.
type parsed struct {
	nodes     []node
	ways      []way
	relations []relation

	words   map[string]string // one copy of each key and value
	unnamed map[Place]NodeID  // see nodeAt
}

func newParsed() *parsed { return &parsed{words: map[string]string{}, unnamed: map[Place]NodeID{}} }

func (p *parsed) scan(v visitor) error {
	visitAll(p.nodes, v.node)
	visitAll(p.ways, v.way)
	visitAll(p.relations, v.relation)
	return nil
}

func visitAll[T any](list []T, visit func(T)) {
	if visit == nil {
		return
	}
	for _, element := range list {
		visit(element)
	}
}

func (p *parsed) word(s string) string {
	if known, ok := p.words[s]; ok {
		return known
	}
	p.words[s] = s
	return s
}

func (p *parsed) tagList(tags Tags) tagList {
	list := make(tagList, 0, len(tags))
	for _, key := range slices.Sorted(maps.Keys(tags)) {
		list = append(list, tag{p.word(key), p.word(tags[key])})
	}
	return list
}

// addWay returns the way's id, making one up if it has none.
func (p *parsed) addWay(w way) WayID {
	if w.id == 0 {
		w.id = math.MinInt64 + WayID(len(p.ways))
	}
	p.ways = append(p.ways, w)
	return w.id
}

// locate notes a place that a way or a relation gives for its own node, as
// Overpass's "out geom" does, and returns the node's id.
func (p *parsed) locate(id NodeID, at Place) NodeID {
	if id == 0 {
		return p.nodeAt(at)
	}
	p.nodes = append(p.nodes, node{id: id, place: at})
	return id
}

// nodeAt serves formats that give no node ids. There, lines join where they
// share a point, to OpenStreetMap's own precision of about a centimetre.
func (p *parsed) nodeAt(at Place) NodeID {
	at = Place{math.Round(at.Lat*1e7) / 1e7, math.Round(at.Lon*1e7) / 1e7}
	id, ok := p.unnamed[at]
	if !ok {
		id = math.MinInt64 + NodeID(len(p.unnamed))
		p.unnamed[at] = id
		p.nodes = append(p.nodes, node{id: id, place: at})
	}
	return id
}
