package stock

import (
	"image"
	"math"
	"testing"

	"railsim/cmd/railsim/internal/ride"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/maps"
	"railsim/sim"
	"railsim/train"
)

// designs returns every car of every kind, at some size.
func designs(length, width float64) (all []design) {
	for _, kind := range train.Kinds() {
		d := design{kind: kind, livery: theme.Liveries[0], length: length, width: width, gauge: width / 2}
		for d.rank = range 12 {
			all = append(all, d)
		}
		d.rank, d.alone = 0, true
		all = append(all, d)
	}
	return all
}

func TestACarOfAnySizeKeepsToItsOutlineAndUnderTheWire(t *testing.T) {
	const coupling, shadow = 0.35, 0.3
	for _, size := range [][2]float64{{20, 2.9}, {10, 2.4}, {6, 2}, {2, 0.5}, {100, 6}} {
		for _, d := range designs(size[0], size[1]) {
			m := d.build()
			least, most := m.whole.Bounds()
			least, most = least.Scale(m.scale), most.Scale(m.scale)
			if !(max(-least.X, most.X) <= d.length/2+coupling && max(-least.Y, most.Y) <= d.width/2+shadow && most.Z <= railway.WireHeight+0.1) {
				t.Errorf("%+v reaches from %v to %v", d, least, most)
			}
		}
	}
}

// covered returns the area that a model's shell shows to an eye far off in some direction.
func covered(m *model, towardsEye solid.Vec) (area float64) {
	for paint, corners := range m.body.Polygons {
		var twice solid.Vec
		for i := 2; i < len(corners); i++ {
			twice = twice.Add(corners[i-1].Sub(corners[0]).Cross(corners[i].Sub(corners[0])))
		}
		if paint.Within == shell && paint.Colour != theme.Shadow {
			area += max(twice.Dot(towardsEye), 0) / 2
		}
	}
	return area
}

func TestACarLooksSolidFromEverySide(t *testing.T) {
	for _, d := range designs(20, 2.9) {
		m := d.build()
		left, right := covered(m, solid.V(0, 1, 0)), covered(m, solid.V(0, -1, 0))
		front, back := covered(m, solid.V(1, 0, 0)), covered(m, solid.V(-1, 0, 0))
		if left < 20*2 || math.Abs(left-right) > 1e-3 || front < 2.9*1.7 || math.Abs(front-back) > 0.1*back || covered(m, solid.V(0, 0, 1)) < 0.85*20*2.9 {
			t.Errorf("%+v shows %.1f and %.1f m² to its sides, and %.1f and %.1f m² to its ends", d, left, right, front, back)
		}
	}
}

func TestEveryPassengerCarHasDoorsAndWindowsThatLightUp(t *testing.T) {
	for _, d := range designs(20, 2.9) {
		m, windows := d.build(), 0
		for paint := range m.body.Polygons {
			if paint.Glow == solid.Window {
				windows++
			}
		}
		carries := d.kind != train.Freight && (d.kind != train.Express || d.rank > 0)
		if carries != (len(m.doors) > 0) || carries != (windows > 0) {
			t.Errorf("%+v has %d doors and %d windows", d, len(m.doors), windows)
		}
	}
}

func TestDrawingTrainsSoonStopsAllocating(t *testing.T) {
	l, err := maps.Load("junction")
	if err != nil {
		t.Fatal(err)
	}
	w := sim.New(l)
	w.Step()
	var ridden ride.Train
	ridden.Place(w, w.Trains()[0], 0)
	var f solid.Frame
	trains, nose := Trains{Ridden: &ridden}, Pose(ridden.Nose())
	cam := solid.LookAt(nose.Place(solid.V(30, 10, 8)), nose.At, 0.8)
	allocations := testing.AllocsPerRun(20, func() {
		f.Begin(image.Rect(0, 0, 1280, 720), cam, solid.Light{}, 5000)
		trains.Draw(&f, w, 0)
	})
	if picked, _ := trains.Pick(cam.At, nose.Place(solid.V(-1, 0, 2)).Sub(cam.At).Unit(), 0); allocations > 0 || picked != ridden.Train {
		t.Errorf("a frame allocates %v times, and picks %v", allocations, picked)
	}
}
