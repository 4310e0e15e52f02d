package signalbox

import (
	"cmp"
	"math"
	"slices"

	"railsim/internal/disjoint"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// taken is the parts of a panel that a name must not cover.
type taken []space.Rect

func (t taken) covers(r space.Rect) bool { return slices.ContainsFunc(t, r.Overlaps) }

// name writes the stations' names, and finds the panel's bounds.
func (p *Panel) name(s style) {
	used := p.taken()
	add := func(n Name) { p.Names, used = append(p.Names, n), append(used, n.Box.Grow(4)) }
	for _, group := range p.platformGroups() {
		text := Shorten(s.layout.Stations[group.station].Name.In(s.Lang))
		room, adjoins := used.roomNear(group.bounds, s.Width(text, NameSize)+4)
		if adjoins || !group.first.addName(text, s) {
			add(Name{Label: Label{text, room}, Station: group.station})
		}
	}
	for _, end := range p.Ends {
		station, ok := p.stationBeyond(s.layout, end)
		if !ok {
			continue
		}
		text := Shorten(s.layout.Stations[station].Name.In(s.Lang))
		width := s.Width(text, TextSize)
		out := track.Vec{X: Target/2 + max(width, Target)/2}
		if !end.Rightward {
			out = out.Neg()
		}
		if name := (Name{Label{text, box(end.At.Add(out), width, TextSize)}, station, true, end.Rightward}); !used.covers(name.Target()) {
			add(name)
			used = append(used, name.Target())
		}
	}
	for i, r := range used {
		if i == 0 {
			p.Bounds = r
		}
		p.Bounds = p.Bounds.Union(r)
	}
}

func (p *Panel) taken() (t taken) {
	const clear = 13 // from a line, which is enough for a train's name
	for _, l := range p.Lines {
		for i, b := range l.Path[1:] {
			a, steps := l.Path[i], 1
			if a.Y != b.Y {
				steps = int(math.Ceil(a.Dist(b) / clear))
			}
			for n := range steps {
				from, to := a.Lerp(b, float64(n)/float64(steps)), a.Lerp(b, float64(n+1)/float64(steps))
				t = append(t, space.Around(space.Point(from), space.Point(to)).Grow(clear))
			}
		}
	}
	for _, s := range p.Signals {
		t = append(t, s.Name.Box.Grow(2), Square(s.At))
	}
	for _, s := range p.Switches {
		t = append(t, Square(s.At))
	}
	for _, platform := range p.Platforms {
		t = append(t, platform.Slab, platform.Target)
	}
	return t
}

// A platformGroup is platforms of one station that are together on the panel.
type platformGroup struct {
	station int
	first   *Platform
	bounds  space.Rect
}

// addName writes a station's name before a platform's number, if there is room.
func (p *Platform) addName(name string, s style) (fits bool) {
	label := labelIn(p.Number.Box, name+" "+p.Number.Text, s)
	fits = label.Box.Min.X >= max(p.Target.Min.X-10, p.Slab.Min.X-4) && label.Box.Max.X <= p.Slab.Max.X+4
	if fits {
		p.Number = label
	}
	return fits
}

func (p *Panel) platformGroups() (groups []platformGroup) {
	together := disjoint.New(len(p.Platforms))
	for i, a := range p.Platforms {
		for j, b := range p.Platforms[:i] {
			if a.Station == b.Station && a.Target.Grow(3*RowPitch).Overlaps(b.Target) {
				together.Join(i, j)
			}
		}
	}
	index := map[int]int{}
	for i, platform := range p.Platforms {
		if together.Of(i) == i {
			index[i], groups = len(groups), append(groups, platformGroup{platform.Station, &p.Platforms[i], platform.Target})
		}
		group := &groups[index[together.Of(i)]]
		group.bounds = group.bounds.Union(platform.Target).Union(platform.Slab)
	}
	return groups
}

// roomNear returns the nearest free room for a name: over some platforms if it
// can be, or else under them. It adjoins them if no line comes between.
func (t taken) roomNear(platforms space.Rect, width float64) (room space.Rect, adjoins bool) {
	const step, first, shifts = RowPitch / 8, NameSize/2 + 5, 12
	type candidate struct {
		middle track.Point
		cost   float64
	}
	for near := 0.0; ; near += RowPitch {
		var candidates []candidate
		for away := near; away < near+RowPitch; away += step {
			for shift := -shifts; shift <= shifts; shift++ {
				aside := float64(shift) * width / 2 / shifts
				x, cost := Middle(platforms).X+aside, away+math.Abs(aside)/2
				candidates = append(candidates,
					candidate{track.Point{X: x, Y: platforms.Max.Y + first + away}, cost},
					candidate{track.Point{X: x, Y: platforms.Min.Y - first - away}, cost + step})
			}
		}
		slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(a.cost, b.cost) })
		for _, c := range candidates {
			if room := box(c.middle, width, NameSize); !t.covers(room) {
				return room, max(room.Min.Y-platforms.Max.Y, platforms.Min.Y-room.Max.Y) < RowPitch/2
			}
		}
	}
}

// stationBeyond returns the first station that a train comes to after it leaves the area.
func (p *Panel) stationBeyond(l *plan.Layout, end End) (station int, found bool) {
	const furthest = 50 * track.Kilometre
	if end.Buffer {
		return 0, false
	}
	stations := map[track.ID][]int{}
	for i, s := range Stations(l) {
		for _, platform := range s.Platforms {
			stations[platform.Track] = append(stations[platform.Track], i)
		}
	}
	for path := range l.Net.Search([]track.Position{end.position}, nil) {
		to, nearest := l.Net.End(path.Way), track.Dist(math.MaxInt64)
		for _, i := range stations[to.Track] {
			for _, platform := range l.Stations[i].Platforms {
				ahead := path.Length - max((to.At-platform.From)*track.Dist(to.Facing), (to.At-platform.To)*track.Dist(to.Facing))
				if platform.Overlaps(l.Net.Edges[path.Way.Edge()].Span) && ahead > 0 && ahead < nearest {
					station, found, nearest = i, true, ahead
				}
			}
		}
		if found || path.Length > furthest {
			break
		}
	}
	return station, found
}
