package format

import (
	"slices"
	"strconv"

	"go.yaml.in/yaml/v4"
)

// Locate returns the place of each path of keys and list indices. A path that
// leads to something left out gets the place of what should have held it.
// The text must have been read.
func (s *Source) Locate(paths [][]string) []Place {
	places := make([]Place, len(paths))
	for i, path := range paths {
		places[i] = Place{1, 1}
		entries := s.outline
		for _, step := range path {
			at := slices.IndexFunc(entries, func(e entry) bool { return e.step == step })
			if at < 0 {
				break
			}
			places[i], entries = Place{int(entries[at].line), int(entries[at].column)}, entries[at].within
		}
	}
	return places
}

// An entry is where a mapping's key or a list's item stands. A large map's nodes
// take many times the memory of its plan, so these are kept in their place.
type entry struct {
	step         string // the key, or the index
	line, column int32
	within       []entry
}

// outline returns the entries of a node. Aliases share those of their anchor.
func outline(n *yaml.Node, anchors map[*yaml.Node][]entry) []entry {
	n = follow(n)
	if known, ok := anchors[n]; ok {
		return known
	}
	width := 1
	if n.Kind == yaml.MappingNode {
		width = 2
	} else if isPoint(n) { // An import is mostly points, and no problem is with half of one.
		return nil
	}
	entries := make([]entry, len(n.Content)/width)
	if n.Anchor != "" {
		anchors[n] = entries
	}
	for i := range entries {
		label, value := n.Content[i*width], n.Content[i*width+width-1]
		step := label.Value
		if n.Kind != yaml.MappingNode {
			step = strconv.Itoa(i)
		}
		if value.Kind == yaml.ScalarNode && !isBlank(value) {
			label = value
		}
		entries[i] = entry{step, int32(label.Line), int32(label.Column), outline(value, anchors)}
	}
	return entries
}

func isPoint(n *yaml.Node) bool {
	return len(n.Content) == 2 && n.Content[0].Tag == "!!float" && n.Content[1].Tag == "!!float"
}

// lookUp returns a mapping's key and value, or a list's item twice, or nils.
// It does not look into merges: the place to mend is the mapping itself.
func lookUp(n *yaml.Node, step string) (label, value *yaml.Node) {
	n = follow(n)
	switch n.Kind {
	case yaml.MappingNode:
		for i := 0; i+1 < len(n.Content); i += 2 {
			if n.Content[i].Value == step {
				return n.Content[i], n.Content[i+1]
			}
		}
	case yaml.SequenceNode:
		if i, err := strconv.Atoi(step); err == nil && 0 <= i && i < len(n.Content) {
			return n.Content[i], n.Content[i]
		}
	}
	return nil, nil
}
