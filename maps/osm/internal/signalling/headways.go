package signalling

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"railsim/internal/booking"
	"railsim/maps/osm/internal/laid"
	"railsim/maps/osm/internal/sets"
	"railsim/maps/osm/internal/stopping"
	"railsim/sim/plan"
	"railsim/track"
)

// blocksPerHeadway is into how many blocks the gap between two trains is cut.
// A train needs two or three of them to run at speed, and the rest let it
// close up behind one that stands at a station.
const blocksPerHeadway = 10

// Space returns a map's signals, with more where its own are made up
// and too far apart for the traffic. Those of the data are left as they are.
func Space(s *stopping.Stations, traffic HourlyTraffic) []plan.Signal {
	r := s.Rails
	all, systems := &Signals{r, make([][]Signal, len(r.Origins))}, r.Systems()
	taken, mapped, invented := sets.IDs{}, map[int]bool{}, map[int]bool{}
	for _, placed := range r.Signals {
		all.byTrack[placed.Track] = append(all.byTrack[placed.Track], Signal{Position: placed.Position})
		taken[placed.ID] = true
		if system := systems.Of(int(placed.Track)); strings.HasPrefix(placed.ID, inventedPrefix) {
			invented[system] = true
		} else {
			mapped[system] = true
		}
	}

	signals, n := slices.Clone(r.Plan.Signals), 0
	for _, w := range r.AllWays() {
		id, headway := r.TrackOf(w), traffic.headway(w)
		if system := systems.Of(int(id)); headway == 0 || mapped[system] && !invented[system] {
			continue
		}
		before := len(all.byTrack[id])
		all.divide(w, s.ByTrack[id], headway)
		for _, added := range all.byTrack[id][before:] {
			for n++; taken[fmt.Sprint(inventedPrefix, n)]; {
				n++
			}
			signals = append(signals, planSignal(r, fmt.Sprint(inventedPrefix, n), added.Position))
		}
	}
	return signals
}

// divide adds signals along a way until its blocks are short enough for a headway.
func (s *Signals) divide(w track.Way, platforms []*stopping.Platform, headway time.Duration) {
	r, id := s.rails, s.rails.TrackOf(w)
	scale, speed := r.Scale(id), float64(r.Net.Tracks[id].Speed)/3.6
	block := min(max(track.DistOf(speed*headway.Seconds()/blocksPerHeadway), 3*scale.Shortest), scale.Block)
	add := func(at track.Dist, gap track.Dist) {
		p := track.Position{Track: id, At: laid.WholeMetres(at), Facing: w.Facing()}
		inPlatform := slices.ContainsFunc(platforms, func(q *stopping.Platform) bool { return q.From < p.At && p.At < q.To })
		if !inPlatform && !atBuffer(r, p) {
			s.invent(p, gap)
		}
	}
	for _, berth := range r.Berths[id] {
		limits := []track.Dist{berth.From, berth.To}
		add(laid.InOrder(w, limits)[1], scale.Shortest)
		// On a busy line a train waits at the very end of a platform, so as to follow the last one in at once.
		for _, p := range platforms {
			entry := laid.InOrder(w, []track.Dist{p.From - track.Metre, p.To + track.Metre})[0]
			if block < scale.Block && berth.From+scale.Shortest < entry && entry < berth.To-scale.Shortest {
				add(entry, scale.Shortest)
			}
		}
		for _, q := range s.Facing(w) {
			if berth.From < q.At && q.At < berth.To {
				limits = append(limits, q.At)
			}
		}
		slices.Sort(limits)
		for i, to := range limits[1:] {
			blocks := (to - limits[i] + block/2) / block
			for k := track.Dist(1); k < blocks; k++ {
				add(limits[i]+(to-limits[i])/blocks*k, block/2)
			}
		}
	}
}

// HourlyTraffic counts trains by way, and by the hour in which they start.
type HourlyTraffic map[track.Way]*[24]int

// Add counts each run of a train on some ways.
func (traffic HourlyTraffic) Add(t *plan.Train, ways []track.Way) {
	var runs [24]int
	first, _ := booking.FirstTime(t)
	runs[first/3600%24]++
	for at := first + plan.Clock(t.Every); t.Until != nil && at <= *t.Until; at += plan.Clock(t.Every) {
		runs[at/3600%24]++
	}
	for _, w := range ways {
		if traffic[w] == nil {
			traffic[w] = new([24]int)
		}
		for hour, n := range runs {
			traffic[w][hour] += n
		}
	}
}

// headway returns the time between trains on a way in its busiest hour, or 0 if it has none.
func (traffic HourlyTraffic) headway(w track.Way) time.Duration {
	if traffic[w] == nil {
		return 0
	}
	return time.Hour / time.Duration(slices.Max(traffic[w][:]))
}
