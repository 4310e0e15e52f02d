package gtfs

import (
	"cmp"
	"slices"
)

// lines knows which routes use each platform, in the main parts of their trips.
type lines map[*platform][]*Route

func (m *matcher) linesOf(trips []*trip) lines {
	l := lines{}
	for _, t := range trips {
		if t.fault != "" {
			continue
		}
		for _, c := range mainPart(m.parts(t.times)) {
			if !slices.Contains(l[c.platform], t.route) {
				l[c.platform] = append(l[c.platform], t.route)
			}
		}
	}
	return l
}

func mainPart(parts [][]call) []call {
	if len(parts) == 0 {
		return nil
	}
	return slices.MaxFunc(parts, func(a, b []call) int { return cmp.Compare(len(a), len(b)) })
}

// ownParts leaves out a part of a trip that borders on its main part, but lies
// on the track of other routes. Two lines may share stations for a while, and
// the map have only one of them there.
func (l lines) ownParts(route *Route, parts [][]call) [][]call {
	main := mainPart(parts)
	return slices.DeleteFunc(slices.Clone(parts), func(part []call) bool {
		borders := part[len(part)-1].index+1 == main[0].index || main[len(main)-1].index+1 == part[0].index
		return borders && !slices.ContainsFunc(part, func(c call) bool { return l[c.platform] == nil || slices.Contains(l[c.platform], route) })
	})
}
