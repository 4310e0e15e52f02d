package gesture

import (
	"math"
	"slices"

	"railsim/sim/plan"
	"railsim/track"
)

// A doubling is a second track beside a route, being drawn up.
type doubling struct {
	Site
	route   route
	line    *track.Chain // the new track, but for its last connect
	track   plan.Track
	patch   plan.Patch
	rejoins bool
}

// double draws up a track that leaves a route at its start and runs beside it.
func double(s Site, r route, left float64, kind string, rejoins bool) (*doubling, error) {
	if r.length() < leastLoop && (rejoins || r.length() < leastLoop-throat) {
		return nil, TooShort
	}
	// The route must start at the very points, for its parallel to meet the lead.
	from := pointsAt(s, r.at(0))
	r = append(route{{from.On, max(r[0].length-r[0].distanceTo(from.On.At), 0)}}, r[1:]...)
	d, beside := &doubling{Site: s, route: r, rejoins: rejoins}, r.length()
	if rejoins {
		beside -= lead
	}
	pieces, err := leadOut(s, r, left)
	if err != nil {
		return nil, err
	}
	pieces = append(pieces, parallels(s, r.cut(lead, beside), left)...)

	old := s.Plan.Tracks[from.On.Track]
	d.track = startTrack(s, &d.patch, from, Style{Speed: old.Speed}, kind)
	d.track.Path = pieces
	line, err := s.layPieces(from.Pose, old.Gauge, Style{}.speed(), pieces...)
	if err != nil {
		return nil, err
	}
	d.line, _, err = line.Finish()
	if err != nil || d.crowded() || d.doublesBack() {
		return nil, NoRoom
	}
	if len(r) > 1 { // beside one track, the compiler copies them
		d.copyLevels()
	}
	d.copyPlatforms()
	return d, nil
}

// pointsAt returns an anchor at the whole metre nearest to a position.
func pointsAt(s Site, p track.Position) Anchor {
	if length := s.Net.Tracks[p.Track].Length; p.At < length {
		p.At = min(metres(p.At, 1).Dist(), length)
	}
	return Anchor{Kind: OnTrack, Pose: s.Net.Pose(p), On: p}
}

// crowded reports whether another track already runs where the new one would.
func (d *doubling) crowded() bool {
	run := 0
	for at := lead.Metres(); at < d.line.Length() && run < 3; at += 20 {
		pose := d.line.At(at)
		near, dist := d.Net.Nearest(pose.Point)
		run++
		if dist > track.DefaultClearance || math.Abs(d.Net.Pose(near).Dir.Cross(pose.Dir)) > 0.05 {
			run = 0
		}
	}
	return run == 3
}

// doublesBack reports whether the route comes so near to itself, as round a
// balloon loop, that the new track is beside two parts of it at once.
func (d *doubling) doublesBack() bool {
	const every = 50 * track.Metre
	for at := every; at < d.route.length(); at += every {
		if d.across(at) < d.across(at-every) {
			return true
		}
	}
	return false
}

// across returns the distance along the new track that is level with one along the route.
func (d *doubling) across(at track.Dist) plan.Metres {
	beyond := max(at-(d.route.length()-lead), 0)
	if !d.rejoins {
		beyond = 0
	}
	along, _ := d.line.Nearest(d.Net.Pose(d.route.at(at - beyond)).Point)
	return plan.Metres(math.Floor(min(along+0.5, d.line.Length()) + beyond.Metres()))
}

// copyLevels gives the new track the grades, bridges and tunnels of the old.
func (d *doubling) copyLevels() {
	var grade plan.Permille
	var layer plan.LayerRange
	end := d.route.length() - track.Metre
	for at := track.Dist(0); at < end+scanStep; at += scanStep {
		p := d.route.at(min(at, end))
		old := d.Net.Tracks[p.Track]
		if now := plan.Permille(old.GradeAt(p.At).Permille*float64(p.Facing) + 0); now != grade && at < end {
			grade, d.track.Grades = now, append(d.track.Grades, plan.Grade{At: d.across(at), Permille: now})
		}
		if now := old.LayerAt(p.At); now != layer.Layer || at >= end {
			layer.To = d.across(min(at, end))
			if layer.Layer != 0 && layer.From < layer.To {
				d.track.Layer.Ranges = append(d.track.Layer.Ranges, layer)
			}
			layer = plan.LayerRange{From: layer.To, Layer: now}
		}
	}
}

// platforms calls f for each platform beside the route, with its ends' distances along that.
func (d *doubling) platforms(f func(station int, from, to track.Dist)) {
	for i, station := range d.listedStations() {
		for _, p := range station.Platforms {
			var gone track.Dist
			for _, l := range d.route {
				if l.span().Overlaps(p.Span) {
					a, b := gone+l.distanceTo(p.From), gone+l.distanceTo(p.To)
					f(i, min(a, b), max(a, b))
					break
				}
				gone += l.length
			}
		}
	}
}

func (d *doubling) copyPlatforms() {
	twinned := map[int]bool{}
	d.platforms(func(i int, from, to track.Dist) {
		if from >= lead && (!d.rejoins || to <= d.route.length()-lead) && !twinned[i] {
			twinned[i] = true
			d.patch.Stations.Put(withPlatform(d.Plan.Stations[i], plan.Platform{Track: d.track.ID, From: d.across(from), To: d.across(to)}))
		}
	})
}

// clearOf moves a signal's distance along the route past any platform or fouling
// zone, by steps, but not beyond the last signal's place.
func (d *doubling) clearOf(at, step track.Dist) track.Dist {
	for ; setBack < at && at < d.route.length()-setBack; at += step {
		near := d.route.cut(at-scanStep, at+scanStep)
		blocked := slices.ContainsFunc(d.FoulingZones(d.route.at(at).Track), near.overlaps)
		d.platforms(func(_ int, from, to track.Dist) { blocked = blocked || from-scanStep < at && at < to+scanStep })
		if !blocked {
			break
		}
	}
	return min(max(at, setBack), d.route.length()-setBack)
}

func (d *doubling) onNew(at track.Dist, f track.Facing) plan.Signal {
	return signalAt(d.track.ID, d.across(at), f)
}

func (d *doubling) onOld(at track.Dist, f track.Facing) plan.Signal {
	p := pointsAt(d.Site, d.route.at(at)).On
	return signalAt(d.Net.Tracks[p.Track].Name, metres(p.At, 0.01), f*p.Facing)
}

func (d *doubling) signalBoth(at track.Dist, f track.Facing) {
	d.signal(d.onOld(at, f))
	d.signal(d.onNew(at, f))
}

// signal adds a signal, unless there is one like it already.
func (d *doubling) signal(g plan.Signal) {
	all, _ := d.Plan.Apply(plan.Patch{Signals: d.patch.Signals})
	if !slices.ContainsFunc(all.Signals, func(old plan.Signal) bool {
		return old.Track == g.Track && (old.Facing == "backward") == (g.Facing == "backward") && math.Abs(float64(old.At-g.At)) < 20
	}) {
		g.ID = signalID(all)
		d.patch.Signals.Put(g)
	}
}

func (d *doubling) done() plan.Patch {
	if d.rejoins {
		finishTrack(d.Site, &d.patch, d.track, pointsAt(d.Site, d.route.at(d.route.length())))
	} else {
		d.track.To = d.nodeID(d.track.ID + "-end")
		d.patch.Tracks.Put(d.track)
	}
	return d.patch
}
