package gesture

import (
	"testing"

	"railsim/track"
)

// branchLine runs from West to East, with a branch to North that only trains from West can take.
func branchLine(t *testing.T) (p *player, west, east, north string) {
	p = newPlayer(t)
	p.line(Style{}, 0, 0, 3000, 0)
	p.line(Style{}, 1000, 0, 2500, 1000)
	for _, at := range []track.Point{{}, {X: 3000}, {X: 2500, Y: 1000}} {
		p.build(AddPlatform(p.Site, p.on(at.X, at.Y), 120))
	}
	return p, p.Stations[0].ID, p.Stations[1].ID, p.Stations[2].ID
}

func (p *player) gapOf(stations ...string) *Gap {
	patch, _ := AddService(p.Site, stations, "railcar", 1)
	return p.Preview(patch).Gap
}

func TestABranchThatFacesTheWrongWayIsBlamedOnItsSwitch(t *testing.T) {
	p, west, east, north := branchLine(t)
	for _, ends := range [][]string{{east, north}, {north, east}} {
		gap := p.gapOf(ends...)
		if gap == nil || gap.Switch == nil || gap.Switch.Dist(track.Point{X: 1000}) > 0.01 || gap.From != ends[0] || gap.To != ends[1] || gap.Beyond != west {
			t.Errorf("from %s to %s: got %+v", ends[0], ends[1], gap)
		}
	}
	p.build(AddService(p.Site, []string{east, west, north}, "railcar", 1))
	if from := StationBehind(p.Site, 1); from != west {
		t.Errorf("trains are said to enter the branch from %q", from)
	}
}

func TestTheSwitchesOfALoopAreNotBlamedForABranch(t *testing.T) {
	p, _, east, north := branchLine(t)
	p.build(Loop(p.Site, p.on(1800, 0), p.on(2400, -3)))
	if gap := p.gapOf(east, north); gap == nil || gap.Switch == nil || gap.Switch.Dist(track.Point{X: 1000}) > 0.01 {
		t.Errorf("got %+v", gap)
	}
}

func TestStationsOnSeparateLinesHaveAGapWithNoSwitch(t *testing.T) {
	p, west, _, _ := branchLine(t)
	p.line(Style{}, 0, -2000, 1000, -2000)
	p.build(AddPlatform(p.Site, p.on(500, -2000), 120))
	if gap := p.gapOf(west, p.Stations[3].ID); gap == nil || gap.Switch != nil {
		t.Errorf("got %+v", gap)
	}
}
