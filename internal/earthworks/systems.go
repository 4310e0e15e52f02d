package earthworks

import "railsim/track"

// systems is a union-find structure over nodes, with a rise on each link.
type systems []struct {
	parent int
	above  track.Dist
}

func newSystems(nodes int) systems {
	s := make(systems, nodes)
	for i := range s {
		s[i].parent = i
	}
	return s
}

// find returns the node that stands for another's system, and how far the other is above it.
func (s systems) find(node int) (root int, above track.Dist) {
	if s[node].parent == node {
		return node, 0
	}
	root, above = s.find(s[node].parent)
	s[node].parent, s[node].above = root, s[node].above+above
	return root, s[node].above
}

// join puts one node a rise above another, unless they are in one system already.
func (s systems) join(from, to int, rise track.Dist) {
	a, fromZ := s.find(from)
	if b, toZ := s.find(to); a != b {
		s[b].parent, s[b].above = a, fromZ+rise-toZ
	}
}

// apartFrom returns the nodes of each system that does not hold a given node.
func (s systems) apartFrom(node int) (groups [][]int) {
	own, _ := s.find(node)
	index := map[int]int{}
	for i := range s {
		root, _ := s.find(i)
		if root == own {
			continue
		}
		if _, seen := index[root]; !seen {
			index[root], groups = len(groups), append(groups, nil)
		}
		groups[index[root]] = append(groups[index[root]], i)
	}
	return groups
}
