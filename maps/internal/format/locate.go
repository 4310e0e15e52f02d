package format

import (
	"strconv"

	"go.yaml.in/yaml/v4"
)

// Locate returns the place of each path of keys and list indices. A path that
// leads to something left out gets the place of what should have held it.
//
// It parses the text afresh: a large map's nodes take many times the memory
// of its plan, so they are not kept for the sake of problems that are rare.
func (s *Source) Locate(paths [][]string) []Place {
	places := make([]Place, len(paths))
	root, _ := s.parse()
	for i, path := range paths {
		places[i] = locate(root, path)
	}
	return places
}

func locate(n *yaml.Node, path []string) Place {
	place := Place{1, 1}
	for _, step := range path {
		label, value := lookUp(n, step)
		if value == nil {
			break
		}
		if value.Kind == yaml.ScalarNode && !isBlank(value) {
			label = value
		}
		place, n = placeOf(label), value
	}
	return place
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
