package extract

import (
	"encoding/json"
	"io"

	"railsim/internal/phrase"
)

// document is an answer from Overpass, a GeoJSON collection, or one feature.
type document struct {
	Elements []overpassElement
	Remark   string

	Features []geoFeature
	geoFeature
}

// overpassElement is a node, a way or a relation, or one of a relation's members.
type overpassElement struct {
	Type    string
	ID, Ref int64
	Role    string
	Place
	Tags     Tags
	Nodes    []NodeID
	Members  []overpassElement
	Geometry []*Place // with "out geom"; nil outside the area asked for
}

// readJSON reads one document, or a sequence of them such as a feature a line.
func (p *parsed) readJSON(r io.Reader) error {
	decoder := json.NewDecoder(withoutSeparators{r})
	for documents, features := 0, 0; ; documents++ {
		var doc document
		if err := decoder.Decode(&doc); err == io.EOF {
			return nil
		} else if err != nil {
			return phrase.Errorf("the JSON is damaged: %v", err)
		}
		if err := checkRemark(doc.Remark); err != nil {
			return err
		}
		if doc.Type == "Feature" || doc.Geometry.Type != "" {
			doc.Features = append(doc.Features, doc.geoFeature)
		}
		if documents == 0 && doc.Elements == nil && doc.Features == nil {
			return errFormat
		}
		for _, e := range doc.Elements {
			p.addOverpass(e)
		}
		for _, f := range doc.Features {
			features++
			if err := p.addFeature(f); err != nil {
				return phrase.Errorf("feature %d is damaged: %v", features, err)
			}
		}
	}
}

// recordSeparator stands before each document of a GeoJSON text sequence.
const recordSeparator = '\x1e'

type withoutSeparators struct{ io.Reader }

func (r withoutSeparators) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	for i, b := range p[:n] {
		if b == recordSeparator {
			p[i] = ' '
		}
	}
	return n, err
}

func (p *parsed) addOverpass(e overpassElement) {
	tags := p.tagList(e.Tags)
	switch e.Type {
	case "node":
		p.nodes = append(p.nodes, node{NodeID(e.ID), e.Place, tags})
	case "way":
		if e.Nodes == nil { // "out tags geom" names no nodes
			e.Nodes = make([]NodeID, len(e.Geometry))
		}
		for i, at := range e.Geometry[:min(len(e.Geometry), len(e.Nodes))] {
			if at != nil {
				e.Nodes[i] = p.locate(e.Nodes[i], *at)
			}
		}
		p.addWay(way{WayID(e.ID), e.Nodes, tags})
	case "relation":
		r := relation{id: RelationID(e.ID), tags: tags}
		for _, m := range e.Members {
			if m.Geometry != nil || m.Place != (Place{}) {
				m.ID = m.Ref
				p.addOverpass(m)
			}
			r.members = append(r.members, memberOf(m.Type, m.Ref, p.word(m.Role)))
		}
		p.relations = append(p.relations, r)
	}
}

type geoFeature struct {
	Type       string
	Properties map[string]json.RawMessage
	Geometry   struct {
		Type        string
		Coordinates json.RawMessage
	}
}

// A geoLine is a list of positions, each a longitude and a latitude.
type geoLine [][]float64

// parts returns the feature's lines, in one group for each polygon.
func (f geoFeature) parts() ([][]geoLine, error) {
	parts := [][]geoLine{{{nil}}}
	var err error
	switch raw := f.Geometry.Coordinates; f.Geometry.Type {
	case "Point":
		err = json.Unmarshal(raw, &parts[0][0][0])
	case "LineString":
		err = json.Unmarshal(raw, &parts[0][0])
	case "MultiLineString", "Polygon":
		err = json.Unmarshal(raw, &parts[0])
	case "MultiPolygon":
		err = json.Unmarshal(raw, &parts)
	default:
		parts = nil
	}
	return parts, err
}

func (p *parsed) addFeature(f geoFeature) error {
	parts, err := f.parts()
	if err != nil {
		return err
	}
	tags := p.tagList(f.tags())
	polygon := f.Geometry.Type == "Polygon" || f.Geometry.Type == "MultiPolygon"
	for _, lines := range parts {
		// A polygon with no hole is a closed way. So is each ring of a railway.
		holed := polygon && len(lines) > 1 && !tags.transport()
		area, role := relation{tags: append(tagList{{"type", "multipolygon"}}, tags...)}, "outer"
		for _, line := range lines {
			nodes, err := p.geoNodes(line)
			switch {
			case err != nil:
				return err
			case f.Geometry.Type == "Point":
				p.nodes = append(p.nodes, node{nodes[0], Place{Lon: line[0][0], Lat: line[0][1]}, tags})
			case holed:
				area.members = append(area.members, Member{Role: role, Way: p.addWay(way{nodes: nodes})})
				role = "inner"
			default:
				p.addWay(way{nodes: nodes, tags: tags})
			}
		}
		if holed {
			p.relations = append(p.relations, area)
		}
	}
	return nil
}

func (p *parsed) geoNodes(line geoLine) ([]NodeID, error) {
	ids := make([]NodeID, len(line))
	for i, position := range line {
		if len(position) < 2 {
			return nil, phrase.Errorf("a position needs a longitude and a latitude")
		}
		ids[i] = p.nodeAt(Place{Lon: position[0], Lat: position[1]})
	}
	return ids, nil
}

// tags returns the feature's properties as text. Some tools write numbers, and
// some put the tags one level down.
func (f geoFeature) tags() Tags {
	var nested Tags
	if json.Unmarshal(f.Properties["tags"], &nested) == nil && nested != nil {
		return nested
	}
	tags := Tags{}
	for key, raw := range f.Properties {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		tags[key] = text
	}
	return tags
}
