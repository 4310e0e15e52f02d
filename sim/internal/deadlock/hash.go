package deadlock

import "railsim/sim/internal/route"

func (s *search) hash() uint64 {
	h := s.now.label
	for _, t := range s.disturbed {
		x := &s.trials[t]
		progress := uint64(x.next)<<40 ^ uint64(x.stops)<<8 ^ uint64(x.laps)
		if x.homeless {
			progress = ^progress
		}
		h += mix(mix(poseHash(t, &x.pose)+progress) + uint64(x.leadIn))
	}
	return h
}

func poseHash(t Train, p *route.Pose) uint64 {
	h := uint64(t)<<32 | uint64(p.Leg)
	for _, w := range p.Body {
		h = mix(h) + uint64(w)
	}
	if p.Turn != p.OffMap {
		h = ^h
	}
	return mix(h)
}

// mix scatters the bits of x, by multiplying with the golden ratio.
func mix(x uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	x = (x ^ x>>32 + 1) * golden
	x = (x ^ x>>29) * golden
	return x ^ x>>32
}
