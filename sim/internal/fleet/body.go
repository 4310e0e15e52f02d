package fleet

import (
	"railsim/track"
	"railsim/train"
)

// Position returns the place at a distance behind the train's front, facing the
// front, which leads unless the train is setting back.
func (t *Train) Position(behind track.Dist) track.Position {
	if t.SettingBack() {
		p, _ := t.Authority.Locate(t.At() - t.Length() + behind)
		return p.Reverse()
	}
	p, _ := t.Authority.Locate(t.At() - behind)
	return p
}

// Cars appends the train's cars to dst, front first, as they stood a fraction
// of a step ago.
func (t *Train) Cars(dst []train.Car, back float64) []train.Car {
	rails := t.rails(t.At() - track.Dist(back*float64(t.Speed())))
	if t.SettingBack() {
		return t.Stock.Place(dst, func(behind track.Dist) (track.Pose, int) { return rails(t.Length() - behind) })
	}
	return t.Stock.Place(dst, rails)
}

// rails returns the track under the train when its head is at an odometer reading.
func (t *Train) rails(head track.Dist) train.Rails {
	return func(behind track.Dist) (track.Pose, int) {
		net := t.fleet.g.Net
		p, off := t.Authority.Locate(head - behind)
		pose := net.Pose(p)
		pose.Point = pose.Add(pose.Dir.Scale(off.Metres()))
		return pose, net.Tracks[p.Track].LayerAt(p.At)
	}
}

// Lateral returns the sideways acceleration that cant leaves in the leading car.
func (t *Train) Lateral() float64 { return t.curving(t.At()).Unbalanced(t.Speed()) }

// Overturns reports whether any car is far too fast for its curve.
func (t *Train) Overturns() bool {
	if t.Constant != nil || t.Speed() <= t.outlook.Limit {
		return false
	}
	for behind := track.Dist(0); behind < t.Length(); behind += t.Stock.CarLength {
		if t.curving(t.At() - behind).Overturns(t.Speed()) {
			return true
		}
	}
	return false
}

// curving returns the track under the car whose front is at an odometer reading.
func (t *Train) curving(at track.Dist) train.Curving {
	front, _ := t.Authority.Locate(at)
	rear, off := t.Authority.Locate(at - train.BogieBase)
	return train.CurvingBetween(t.fleet.g.Net, front, rear, max(train.BogieBase+off, track.Metre))
}
