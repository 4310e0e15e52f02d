package stage

import (
	"math"
	"slices"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/track"
)

// Look moves the camera to a place.
func (s *Stage) Look(p track.Point) {
	goal := s.Camera
	goal.Centre = p
	s.steering.goal, s.steering.following = &goal, false
}

// LookAtAll moves the camera to show the whole map, clear of the cards.
func (s *Stage) LookAtAll() {
	s.steering.wanted = func(room ui.Rect) topdown.Camera { return topdown.Overview(s.World.Layout(), room) }
	s.steering.following = false
}

// SeesAll reports whether the screen holds most of the map.
func (s *Stage) SeesAll() bool {
	all := topdown.Overview(s.World.Layout(), s.Camera.View)
	return s.Camera.Zoom < 1.2*all.Zoom && s.Camera.View.Contains(s.Camera.ToScreen(all.Centre))
}

// LookAtArea is LookAtAll for the land between two corners. It ends any ride.
func (s *Stage) LookAtArea(southWest, northEast track.Point) {
	s.EndRide()
	s.steering.wanted = func(room ui.Rect) topdown.Camera {
		const label = 30 // points, for the name of a station at either end
		room.X, room.W = room.X+label, room.W-2*label
		cam := topdown.Camera{View: room}
		cam.Fit(southWest, northEast, room)
		return cam
	}
	s.steering.following = false
}

// Follow selects a train, and has the camera stay with it until the map is panned.
func (s *Stage) Follow(id string) {
	s.Selected = id
	s.steering.following, s.steering.wanted, s.steering.subject = true, nil, nil
}

// CloseIn zooms in, if need be, until a train's cars can be told apart.
func (s *Stage) CloseIn() { s.steering.zooming = max(math.Log(1/s.Camera.Zoom), 0) }

// Unfollow leaves the camera where it is.
func (s *Stage) Unfollow() { s.steering.following = false }

// Following reports whether the camera stays with the selected train.
func (s *Stage) Following() bool { return s.steering.following }

// Inherit takes up the view of another stage that showed the same map.
func (s *Stage) Inherit(old *Stage) {
	s.Camera, s.Selected, s.steering = old.Camera, old.Selected, old.steering
	s.shape, s.Schematic.shape = old.shape, old.shape
	s.Schematic.wanted, s.Schematic.area = old.Schematic.wanted, old.Schematic.area
	s.riding.wanted, s.riding.bare = old.riding.wanted, old.riding.bare
	s.riding.Camera.Use(old.riding.Camera.Kind())
}

// moveMapCamera moves the map's camera for this frame.
func (s *Stage) moveMapCamera(f *ui.Frame) {
	st, cam := &s.steering, &s.Camera
	// In a cab, the arrow keys must not pan away from the train.
	panned := st.readInput(f, cam, s.Zoom == 0 || !st.following)
	train, ok := s.Train()
	if panned || !ok || !train.OnMap() || st.subject != nil && st.followed != s.Selected {
		st.following = false
	}
	if st.wanted != nil {
		all := closest(st.wanted, f.Screen, slices.Concat(f.Covered(), s.reserved))
		st.goal, st.wanted = &all, nil
		if !st.placed {
			*cam = all
		}
	}
	if st.following {
		st.cars, st.followed = train.Cars(st.cars[:0], s.Pace.Back()), s.Selected
		lead, middle := st.cars[0], canvas.XY(s.Free.Centre().X, (s.Free.Bottom()+90)/2)
		if f.Shape() == ui.Upright { // Messages come and go over the top of the room.
			middle.Y = s.Free.Bottom() - max(s.Free.H/2-100, 50)
		}
		view := target{subject: lead.Centre, at: middle, zoom: s.Zoom}
		view.run = float64(train.Stock().MaxSpeed) / 3.6 * f.Dt * float64(s.Pace.Speed())
		if s.Zoom > 0 { // Show more of what lies ahead than behind.
			view.at = middle.Sub(canvas.XY(lead.Dir.X*0.12*s.Free.W, -lead.Dir.Y*min(0.25*middle.Y, (s.Free.Bottom()-middle.Y)/2)))
		}
		st.follow(f, cam, view)
	}
	st.drift(f, cam)
	st.placed = true
}

// A framing returns the camera that fits something into part of the screen.
type framing func(room ui.Rect) topdown.Camera

// closest returns the closest view of something in which no card hides it.
func closest(fit framing, screen ui.Rect, cards []ui.Rect) topdown.Camera {
	lefts, rights, tops := []float64{screen.X}, []float64{screen.Right()}, []float64{screen.Y}
	for _, c := range cards {
		lefts, rights, tops = append(lefts, c.Right()), append(rights, c.X), append(tops, c.Bottom())
	}
	var best topdown.Camera
	for _, left := range lefts {
		for _, right := range rights {
			for _, top := range tops {
				room := canvas.XYWH(left, top, right-left, screen.Bottom()-top)
				for _, c := range cards {
					if c.Overlaps(room) {
						room.H = c.Y - top
					}
				}
				if min(room.W, room.H) < 100 {
					continue
				}
				if cam := fit(room.Inset(12)); cam.Zoom > best.Zoom {
					best = cam
				}
			}
		}
	}
	if best.Zoom == 0 {
		return fit(screen)
	}
	best.Centre, best.View = best.ToWorld(screen.Centre()), screen
	return best
}
