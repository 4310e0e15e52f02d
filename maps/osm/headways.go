package osm

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"railsim/internal/booking"
	"railsim/sim/plan"
	"railsim/track"
)

// blocksPerHeadway is into how many blocks the gap between two trains is cut.
// A train needs two or three of them to run at speed, and the rest let it
// close up behind one that stands at a station.
const blocksPerHeadway = 10

// spaceSignals returns a map's signals, with more where its own are made up
// and too far apart for the traffic. Those of the data are left as they are.
func spaceSignals(s *stations, traffic hourlyTraffic) []plan.Signal {
	r := s.rails
	all, systems := &signalling{r, make([][]signal, len(r.origins))}, r.systems()
	taken, mapped, invented := ids{}, map[int]bool{}, map[int]bool{}
	for _, placed := range r.Signals {
		all.byTrack[placed.Track] = append(all.byTrack[placed.Track], signal{Position: placed.Position})
		taken[placed.ID] = true
		if system := systems.of(int(placed.Track)); strings.HasPrefix(placed.ID, inventedPrefix) {
			invented[system] = true
		} else {
			mapped[system] = true
		}
	}

	signals, n := slices.Clone(r.Plan.Signals), 0
	for _, w := range r.allWays() {
		id, headway := r.trackOf(w), traffic.headway(w)
		if system := systems.of(int(id)); headway == 0 || mapped[system] && !invented[system] {
			continue
		}
		before := len(all.byTrack[id])
		all.divide(w, s.byTrack[id], headway)
		for _, added := range all.byTrack[id][before:] {
			for n++; taken[fmt.Sprint(inventedPrefix, n)]; {
				n++
			}
			signals = append(signals, r.planSignal(fmt.Sprint(inventedPrefix, n), added.Position))
		}
	}
	return signals
}

// divide adds signals along a way until its blocks are short enough for a headway.
func (s *signalling) divide(w track.Way, platforms []*platform, headway time.Duration) {
	r, id := s.rails, s.rails.trackOf(w)
	scale, speed := r.scale(id), float64(r.Net.Tracks[id].Speed)/3.6
	block := min(max(track.DistOf(speed*headway.Seconds()/blocksPerHeadway), 3*scale.shortest), scale.block)
	add := func(at track.Dist, gap track.Dist) {
		p := track.Position{Track: id, At: wholeMetres(at), Facing: w.Facing()}
		inPlatform := slices.ContainsFunc(platforms, func(q *platform) bool { return q.From < p.At && p.At < q.To })
		if !inPlatform && !r.atBuffer(p) {
			s.invent(p, gap)
		}
	}
	for _, berth := range r.berths[id] {
		limits := []track.Dist{berth.From, berth.To}
		add(inOrder(w, limits)[1], scale.shortest)
		// On a busy line a train waits at the very end of a platform, so as to follow the last one in at once.
		for _, p := range platforms {
			entry := inOrder(w, []track.Dist{p.From - track.Metre, p.To + track.Metre})[0]
			if block < scale.block && berth.From+scale.shortest < entry && entry < berth.To-scale.shortest {
				add(entry, scale.shortest)
			}
		}
		for _, q := range s.facing(w) {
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

// hourlyTraffic counts trains by way, and by the hour in which they start.
type hourlyTraffic map[track.Way]*[24]int

// add counts each run of a train on some ways.
func (traffic hourlyTraffic) add(t *plan.Train, ways []track.Way) {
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
func (traffic hourlyTraffic) headway(w track.Way) time.Duration {
	if traffic[w] == nil {
		return 0
	}
	return time.Hour / time.Duration(slices.Max(traffic[w][:]))
}
