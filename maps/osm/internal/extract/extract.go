// Package extract reads an OpenStreetMap file: XML, PBF, Overpass JSON or
// GeoJSON, plain or packed with gzip or bzip2. It gives the railway first, and
// then, if asked, what lies near it.
//
// In OpenStreetMap a node is a point, a way is a line through nodes, and a
// relation is a list of members, each with a role. All three are elements. Tags
// are the keys and values that say what an element stands for.
package extract

import (
	"io"
	"slices"
)

// Data is the railway in a file.
type Data struct {
	Ways      []Way            // those to do with railways or public transport, in the file's order
	Relations []Relation       // the routes of railways, their masters, and stop areas
	Places    map[NodeID]Place // of those ways' nodes and the nodes in Tags, if the file has them
	Tags      map[NodeID]Tags  // of the nodes to do with railways or public transport, and of named places

	file elements
}

// An id names an element among those of its kind. No element has the id 0.
type (
	NodeID     int64
	WayID      int64
	RelationID int64
)

// Place is a latitude and a longitude, in degrees.
type Place struct{ Lat, Lon float64 }

// Tags are an element's keys and values.
type Tags map[string]string

// Way is a line through nodes.
type Way struct {
	ID    WayID
	Tags  Tags
	Nodes []NodeID
}

// Relation is a list of members.
type Relation struct {
	ID      RelationID
	Tags    Tags
	Members []Member
}

// Member is one element of a relation. Only one of its ids is set.
type Member struct {
	Role     string
	Node     NodeID
	Way      WayID
	Relation RelationID
}

// Read reads the railway in a file, whose first bytes tell its format. Progress
// is told the fraction done. The file must stay open for Features.
func Read(file io.ReadSeeker, progress func(float64)) (*Data, error) {
	r, err := newMeter(file, progress)
	if err != nil {
		return nil, err
	}
	defer r.stop()
	d := &Data{Places: map[NodeID]Place{}, Tags: map[NodeID]Tags{}}
	d.file, err = open(r)
	if err != nil {
		return nil, err
	}

	wanted := map[NodeID]bool{}
	err = d.file.scan(visitor{
		way: func(w way) {
			if w.tags.transport() {
				d.Ways = append(d.Ways, Way{w.id, w.tags.toMap(), slices.Clone(w.nodes)})
				for _, id := range w.nodes {
					wanted[id] = true
				}
			}
		},
		relation: func(r relation) {
			if r.tags.railRoute() || r.tags.get("public_transport") == "stop_area" {
				d.Relations = append(d.Relations, Relation{r.id, r.tags.toMap(), slices.Clone(r.members)})
			}
		},
	})
	if err != nil {
		return nil, err
	}
	err = d.file.scan(visitor{node: func(n node) {
		tagged := n.tags.transport() || n.tags.get("place") != "" && n.tags.get("name") != ""
		if tagged {
			d.Tags[n.id] = n.tags.toMap()
		}
		if tagged || wanted[n.id] {
			d.Places[n.id] = n.place
		}
	}})
	if err != nil {
		return nil, err
	}
	return d, nil
}

func (t tagList) transport() bool { return t.get("railway") != "" || t.get("public_transport") != "" }

func (t tagList) railRoute() bool {
	// A route has the key route, and a route_master the key route_master.
	kind := t.get("type")
	return (kind == "route" || kind == "route_master") &&
		slices.Contains([]string{"train", "subway", "light_rail", "tram", "monorail", "funicular"}, t.get(kind))
}
