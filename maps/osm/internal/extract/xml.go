package extract

import (
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

func (d *Data) readXML(r io.Reader) error {
	decoder := xml.NewDecoder(r)
	for {
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = d.addXML(decoder, start)
		}
		syntax, _ := errors.AsType[*xml.SyntaxError](err)
		_, unfinished := errors.AsType[queryError](err)
		switch {
		case err == io.EOF:
			return nil
		case unfinished:
			return err
		case syntax != nil && strings.HasPrefix(syntax.Msg, "unexpected EOF"):
			return errShort
		case err != nil:
			return fmt.Errorf("the XML is damaged: %w", err)
		}
	}
}

// An xmlElement is a node or a way.
type xmlElement struct {
	ID    NodeID  `xml:"id,attr"`
	Lat   float64 `xml:"lat,attr"`
	Lon   float64 `xml:"lon,attr"`
	Nodes []struct {
		Ref NodeID  `xml:"ref,attr"`
		Lat float64 `xml:"lat,attr"`
		Lon float64 `xml:"lon,attr"`
	} `xml:"nd"`
	Tags []struct {
		Key   string `xml:"k,attr"`
		Value string `xml:"v,attr"`
	} `xml:"tag"`
}

func (e *xmlElement) tags() Tags {
	tags := make(Tags, len(e.Tags))
	for _, tag := range e.Tags {
		tags[tag.Key] = tag.Value
	}
	return tags
}

func (d *Data) addXML(decoder *xml.Decoder, start xml.StartElement) error {
	switch start.Name.Local {
	case "node":
		var e xmlElement
		if err := decoder.DecodeElement(&e, &start); err != nil || deleted(start) {
			return err
		}
		d.addNode(e.ID, Place{e.Lat, e.Lon}, e.tags())
	case "way":
		var e xmlElement
		if err := decoder.DecodeElement(&e, &start); err != nil || deleted(start) {
			return err
		}
		w := Way{Tags: e.tags()}
		for _, n := range e.Nodes {
			id := n.Ref
			if n.Lat != 0 || n.Lon != 0 {
				id = d.locate(id, Place{n.Lat, n.Lon})
			}
			w.Nodes = append(w.Nodes, id)
		}
		d.addWay(w)
	case "remark":
		var remark string
		if err := decoder.DecodeElement(&remark, &start); err != nil {
			return err
		}
		return checkRemark(remark)
	}
	return nil
}

// deleted reports whether an editor has marked the element as removed.
func deleted(e xml.StartElement) bool {
	return slices.Contains(e.Attr, xml.Attr{Name: xml.Name{Local: "action"}, Value: "delete"})
}
