package extract

import (
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"railsim/internal/phrase"
)

var errChange = phrase.Errorf("this is a list of changes, not a map; apply it to an extract with osmium apply-changes")

// An xmlElement is a node, a way or a relation.
type xmlElement struct {
	ID int64 `xml:"id,attr"`
	xmlPoint
	Version string     `xml:"version,attr"`
	Visible string     `xml:"visible,attr"` // "false" in a history, once it is deleted
	Action  string     `xml:"action,attr"`  // "delete" in an editor's file
	Nodes   []xmlPoint `xml:"nd"`
	Members []struct {
		xmlPoint
		Type  string     `xml:"type,attr"`
		Role  string     `xml:"role,attr"`
		Nodes []xmlPoint `xml:"nd"`
	} `xml:"member"`
	Tags []struct {
		Key   string `xml:"k,attr"`
		Value string `xml:"v,attr"`
	} `xml:"tag"`
}

// An xmlPoint is a reference to an element, a place, or both.
type xmlPoint struct {
	Ref int64   `xml:"ref,attr"`
	Lat float64 `xml:"lat,attr"`
	Lon float64 `xml:"lon,attr"`
}

func (p *parsed) readXML(r io.Reader) error {
	decoder := xml.NewDecoder(r)
	// A history has each element's versions together, oldest first. So an
	// element is added only when the next proves not to replace it.
	var last xmlElement
	var lastKind string
	for {
		token, err := decoder.Token()
		if err == io.EOF {
			p.addXML(lastKind, &last)
			return nil
		}
		if err != nil {
			return xmlError(err)
		}
		start, _ := token.(xml.StartElement)
		switch kind := start.Name.Local; kind {
		case "osmChange", "action":
			return errChange
		case "remark":
			var remark string
			if err := decoder.DecodeElement(&remark, &start); err != nil {
				return xmlError(err)
			}
			if err := checkRemark(remark); err != nil {
				return err
			}
		case "node", "way", "relation":
			var e xmlElement
			if err := decoder.DecodeElement(&e, &start); err != nil {
				return xmlError(err)
			}
			replaces := kind == lastKind && e.ID == last.ID && e.Version != "" && e.Version != last.Version
			if !replaces {
				p.addXML(lastKind, &last)
			}
			last, lastKind = e, kind
		}
	}
}

func xmlError(err error) error {
	if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok && strings.HasPrefix(syntax.Msg, "unexpected EOF") {
		return errShort
	}
	return phrase.Errorf("the XML is damaged: %v", err)
}

func (p *parsed) addXML(kind string, e *xmlElement) {
	if e.Visible == "false" || e.Action == "delete" {
		return
	}
	tags := make(tagList, len(e.Tags))
	for i, t := range e.Tags {
		tags[i] = tag{p.word(t.Key), p.word(t.Value)}
	}
	switch kind {
	case "node":
		p.nodes = append(p.nodes, node{NodeID(e.ID), Place{e.Lat, e.Lon}, tags})
	case "way":
		p.addWay(way{WayID(e.ID), p.xmlNodes(e.Nodes...), tags})
	case "relation":
		r := relation{id: RelationID(e.ID), tags: tags}
		for _, m := range e.Members {
			if m.Type == "node" {
				p.xmlNodes(m.xmlPoint)
			}
			if m.Nodes != nil {
				p.addWay(way{id: WayID(m.Ref), nodes: p.xmlNodes(m.Nodes...)})
			}
			r.members = append(r.members, memberOf(m.Type, m.Ref, p.word(m.Role)))
		}
		p.relations = append(p.relations, r)
	}
}

// xmlNodes returns the nodes' ids, and notes the places of those that give one.
func (p *parsed) xmlNodes(points ...xmlPoint) []NodeID {
	ids := make([]NodeID, len(points))
	for i, n := range points {
		ids[i] = NodeID(n.Ref)
		if n.Lat != 0 || n.Lon != 0 {
			ids[i] = p.locate(ids[i], Place{n.Lat, n.Lon})
		}
	}
	return ids
}

func memberOf(kind string, id int64, role string) Member {
	switch kind {
	case "node":
		return Member{Role: role, Node: NodeID(id)}
	case "way":
		return Member{Role: role, Way: WayID(id)}
	}
	return Member{Role: role, Relation: RelationID(id)}
}
