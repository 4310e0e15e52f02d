package extract

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
)

// document is either an answer from Overpass or a GeoJSON file.
type document struct {
	Elements []element
	Remark   string

	Features []feature
	feature  // GeoJSON may be one feature alone
}

// element is a node, way or relation from Overpass.
type element struct {
	Type string
	ID   int64
	Place
	Tags     Tags
	Nodes    []NodeID
	Geometry []*Place // with "out geom"; nil outside the area asked for
}

type feature struct {
	Properties map[string]json.RawMessage
	Geometry   struct {
		Type        string
		Coordinates json.RawMessage
	}
}

func (d *Data) readJSON(r io.Reader) error {
	var doc document
	if err := json.NewDecoder(r).Decode(&doc); err != nil {
		return fmt.Errorf("the JSON is damaged: %w", err)
	}
	if err := checkRemark(doc.Remark); err != nil {
		return err
	}
	if doc.Elements == nil && doc.Features == nil && doc.Geometry.Type == "" {
		return errFormat
	}
	for _, e := range doc.Elements {
		d.addElement(e)
	}
	for i, f := range append(doc.Features, doc.feature) {
		if err := d.addFeature(f); err != nil {
			return fmt.Errorf("feature %d is damaged: %w", i+1, err)
		}
	}
	return nil
}

func (d *Data) addElement(e element) {
	switch e.Type {
	case "node":
		d.addNode(NodeID(e.ID), e.Place, e.Tags)
	case "way":
		if e.Nodes == nil { // "out tags geom" names no nodes
			e.Nodes = make([]NodeID, len(e.Geometry))
		}
		for i, p := range e.Geometry[:min(len(e.Geometry), len(e.Nodes))] {
			if p != nil {
				e.Nodes[i] = d.locate(e.Nodes[i], *p)
			}
		}
		d.addWay(Way{e.Tags, e.Nodes})
	}
}

func (d *Data) addFeature(f feature) error {
	var lines [][][]float64
	var err error
	switch raw := f.Geometry.Coordinates; f.Geometry.Type {
	case "Point":
		lines = [][][]float64{{nil}}
		err = json.Unmarshal(raw, &lines[0][0])
	case "LineString":
		lines = [][][]float64{nil}
		err = json.Unmarshal(raw, &lines[0])
	case "MultiLineString", "Polygon": // a closed way is often written as a polygon
		err = json.Unmarshal(raw, &lines)
	}
	if err != nil {
		return err
	}

	tags := f.tags()
	for _, line := range lines {
		w := Way{Tags: tags}
		for _, p := range line {
			if len(p) < 2 {
				return errors.New("a position needs a longitude and a latitude")
			}
			w.Nodes = append(w.Nodes, d.nodeAt(Place{Lon: p[0], Lat: p[1]}))
		}
		if f.Geometry.Type != "Point" {
			d.addWay(w)
		} else if tags.matter() {
			d.Tags[w.Nodes[0]] = tags
		}
	}
	return nil
}

// tags returns the feature's properties as text. Some tools write numbers, and
// some put the tags one level down.
func (f feature) tags() Tags {
	tags := Tags{}
	for key, raw := range f.Properties {
		var text string
		if json.Unmarshal(raw, &text) != nil {
			text = string(raw)
		}
		tags[key] = text
	}
	var nested Tags
	if json.Unmarshal(f.Properties["tags"], &nested) == nil && nested != nil {
		return nested
	}
	return tags
}
