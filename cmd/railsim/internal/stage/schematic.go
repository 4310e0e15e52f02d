package stage

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	"railsim/cmd/railsim/internal/signalbox"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/cmd/railsim/internal/view/schematic"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
	"railsim/track/space"
)

// Schematic is the signal box panel: whether the player has asked for it, the area
// that it shows, and its own camera.
type Schematic struct {
	view.Schematic
	wanted bool
	area   signalbox.Area
	lang   string // in which the scene was laid out

	steering steering
	reveal   *track.Point // a place to bring into view
	followed string       // the train that was last kept in view
	shape    ui.Shape     // of the screen
}

// The range of the schematic's zoom.
const (
	leastZoom   = 0.12
	legibleZoom = schematic.SignalNamesFrom + 0.06
	fingerZoom  = float64(ui.LeastTarget) / signalbox.RowPitch // the least at which lines are a finger apart
	openingZoom = 1.3                                          // the most at which it opens
	mostZoom    = 2.5
)

// ShowSchematic puts the signal box panel in place of the map or a ride.
func (s *Stage) ShowSchematic() {
	s.EndRide()
	s.Schematic.wanted = true
}

// OnSchematic reports whether the signal box panel is on the screen.
func (s *Stage) OnSchematic() bool {
	return s.Schematic.Wanted() && s.Schematic.Scene != nil && !s.Riding()
}

// Wanted reports whether the schematic is on the screen, or will be after a ride.
func (v *Schematic) Wanted() bool { return v.wanted }

// Area returns the track that the schematic shows.
func (v *Schematic) Area() signalbox.Area { return v.area }

// ShowArea changes the schematic to another area.
func (v *Schematic) ShowArea(a signalbox.Area) {
	*v = Schematic{wanted: v.wanted, area: a, shape: v.shape}
}

// prepare lays the schematic out again if the map, the area or the language has changed.
func (v *Schematic) prepare(l *plan.Layout, lang string) error {
	if v.area.Layout != l {
		v.ShowArea(v.area.In(l))
	}
	if v.Scene != nil && v.lang == lang {
		return nil
	}
	scene, err := schematic.New(v.area, lang)
	if err != nil {
		return err
	}
	v.Scene, v.lang = scene, lang
	if !v.steering.placed {
		v.LookAtWork()
	}
	return nil
}

func (s *Stage) prepareSchematic(f *ui.Frame) {
	v := &s.Schematic
	if !v.wanted {
		return
	}
	if v.prepare(s.World.Layout(), f.Code()) != nil {
		v.wanted = false
		s.Say(ui.Bad, f.T("panel.tangled"))
		return
	}
	words := s.Words(f)
	v.Camera.View, v.Scene.Describe = f.Screen, func(t sim.Train) schematic.Note { return note(words, t) }
}

// note says that a train is held, or else how late it is.
func note(w Words, t sim.Train) schematic.Note {
	if t.Held() {
		return schematic.Note{Text: w.T("board.held"), Colour: theme.Info}
	}
	if delay, known := Delay(t); known && delay > 0 {
		return schematic.Note{Text: "+" + Minutes(delay), Colour: DelayColour(delay)}
	}
	return schematic.Note{}
}

// Minutes writes a length of time as 2:05.
func Minutes(d time.Duration) string {
	return fmt.Sprintf("%d:%02d", d/time.Minute, d%time.Minute/time.Second)
}

// LookAtAll moves the camera to show the whole schematic, clear of the cards.
func (v *Schematic) LookAtAll() { v.steering.wanted = v.whole }

// whole frames all of the schematic. It sits low in any spare room, since cards come and go at the top.
func (v *Schematic) whole(room ui.Rect) topdown.Camera {
	const mostDrop = 48
	cam := v.Scene.Overview(room)
	cam.Zoom = roomiest(min(cam.Zoom, openingZoom), room)
	cam.Pan(ui.Pt{Y: min((room.H-schematic.OnScreen(cam, v.Scene.Bounds).H)/2, mostDrop)})
	return cam
}

// LookAtWork is LookAtAll if the panel can then be worked. Otherwise it goes
// closer: to the area's station, or to the signals that the map puts on manual,
// from the left, or else to the largest station.
func (v *Schematic) LookAtWork() {
	v.steering.wanted = func(room ui.Rect) topdown.Camera {
		cam, all := v.Scene.Overview(room), v.Scene.Bounds
		work, found := v.work(v.area.Station)
		if !found {
			work, found = v.work(v.largestStation())
		}
		if !found {
			work = all
		}
		zoom := legibleZoom
		if v.shape != ui.Wide {
			zoom = fingerZoom
		}
		if cam.Zoom >= zoom {
			return v.whole(room)
		}
		if work.Max.X-work.Min.X > room.W/zoom {
			work.Max.X = work.Min.X + room.W/zoom/2
		}
		work.Min.Y = max(work.Min.Y, work.Max.Y-room.H/zoom) // A tall station's name is at its top.
		half := track.Vec{X: room.W, Y: room.H}.Scale(0.5 / zoom)
		within := func(at, low, high, half float64) float64 {
			half = min(half, (high-low)/2)
			return min(max(at, low+half), high-half)
		}
		middle := signalbox.Middle(work)
		cam.Centre = track.Point{X: within(middle.X, all.Min.X, all.Max.X, half.X), Y: within(middle.Y, all.Min.Y, all.Max.Y, half.Y)}
		// Of the rooms between the cards, the best is a large one that has the height for the work.
		cam.Zoom = zoom - 1e-3 + min(room.H/(work.Max.Y-work.Min.Y), zoom)*1e-4 + room.W*room.H*1e-10
		return cam
	}
}

// roomiest raises a zoom by a trifle, so that of two equal views the one with more room wins.
func roomiest(zoom float64, room ui.Rect) float64 { return zoom + room.W*room.H*1e-12 }

// largestStation returns the first of those with the most platforms on the schematic.
func (v *Schematic) largestStation() int {
	largest, platforms := signalbox.NoStation, map[int]int{}
	for _, p := range v.Scene.Platforms {
		platforms[p.Station]++
		if platforms[p.Station] > platforms[largest] {
			largest = p.Station
		}
	}
	return largest
}

// work returns the part of the schematic that has a station's platforms and name or, for
// no station, the signals that the map puts on manual.
func (v *Schematic) work(station int) (all space.Rect, found bool) {
	var parts []space.Rect
	for _, p := range v.Scene.Platforms {
		if p.Station == station {
			parts = append(parts, p.Target)
		}
	}
	for _, n := range v.Scene.Names {
		if n.Station == station && !n.Beyond {
			parts = append(parts, n.Box)
		}
	}
	for _, s := range v.Scene.Signals {
		if station == signalbox.NoStation && v.area.Layout.Signals[s.Index].Manual {
			parts = append(parts, signalbox.Square(s.At))
		}
	}
	// A shift's signals lie round its station, and the outermost may be far from it.
	if s := v.area.Layout.Plan.Scenario; station == signalbox.NoStation && s != nil && s.Par != nil && parts != nil {
		slices.SortFunc(parts, func(a, b space.Rect) int { return cmp.Compare(a.Min.X, b.Min.X) })
		parts = parts[len(parts)/3 : len(parts)-len(parts)/3]
	}
	if parts == nil {
		return all, false
	}
	all = parts[0]
	for _, part := range parts {
		all = all.Union(part)
	}
	return all, true
}

// Look moves the camera to a place on the schematic.
func (v *Schematic) Look(p track.Point) {
	goal := v.Camera
	goal.Centre = p
	v.steering.goal = &goal
}

// Reveal moves the camera, if need be, until no card hides a place on the schematic.
func (v *Schematic) Reveal(p track.Point) { v.reveal = &p }

// SeesAll reports whether the screen holds the whole schematic, and no card hides much of it.
func (v *Schematic) SeesAll(cards []ui.Rect) bool {
	all := schematic.OnScreen(v.Camera, v.Scene.Bounds).Inset(signalbox.Target / 2)
	return v.Camera.View.Contains(ui.Pt{X: all.X, Y: all.Y}) && v.Camera.View.Contains(ui.Pt{X: all.Right(), Y: all.Bottom()}) &&
		!slices.ContainsFunc(cards, func(card ui.Rect) bool { return card.Overlaps(all) && card.Y > all.Y })
}

// moveSchematicCamera moves the schematic's camera for this frame.
func (s *Stage) moveSchematicCamera(f *ui.Frame) {
	v := &s.Schematic
	st, cam := &v.steering, &v.Camera
	banner := s.hintRoom(f)
	cards := slices.Clone(f.Covered())
	if banner.H > 0 {
		cards = append(cards, banner)
	}
	if st.wanted != nil {
		goal := closest(st.wanted, f.Screen, cards)
		st.goal, st.wanted = &goal, nil
		if !st.placed {
			*cam = goal
		}
	}
	if st.readInput(f, cam, true) {
		s.Unfollow()
	}
	if v.reveal != nil {
		top := max(banner.Bottom(), s.Banner.Y)
		v.bringIntoView(*v.reveal, ui.Rect{Y: top, W: f.Screen.W, H: s.Free.Bottom() - top}, cards)
		v.reveal = nil
	}
	least, most := math.Log(leastZoom/cam.Zoom), math.Log(mostZoom/cam.Zoom)
	st.zooming, st.pinched = min(max(st.zooming, least), most), min(max(st.pinched, least), most)
	st.drift(f, cam)
	limit := v.Scene.Bounds.Grow(f.Screen.H / 3 / cam.Zoom) // The panel cannot be panned out of sight.
	cam.Centre = track.Point{X: min(max(cam.Centre.X, limit.Min.X), limit.Max.X), Y: min(max(cam.Centre.Y, limit.Min.Y), limit.Max.Y)}
	st.placed = true
}

// hintRoom returns where a scenario's hints come and go. Other maps have none.
func (s *Stage) hintRoom(f *ui.Frame) ui.Rect {
	room := ui.Rect{X: s.Banner.X, Y: f.Room().Y, W: s.Banner.W}
	if f.Shape() == ui.Upright {
		room.Y = s.Free.Y
	}
	if s.World.Layout().Plan.Scenario != nil {
		room.H = 56
	}
	return room
}

// keepTrainInView stays with the followed train. If the player asks for one that
// is elsewhere, the schematic changes to its area.
func (s *Stage) keepTrainInView() {
	v := &s.Schematic
	t, ok := s.Train()
	if !ok || !t.OnMap() || !s.Following() || !s.OnSchematic() {
		v.followed = ""
		return
	}
	switch at, shown := v.Scene.Locate(s.World, t); {
	case shown:
		v.Reveal(at)
		v.followed = t.ID()
	case v.followed == t.ID():
		s.Unfollow()
	default:
		v.ShowArea(signalbox.AroundPlace(s.World.Layout(), t.Head()))
		v.followed = t.ID()
	}
}

func (v *Schematic) bringIntoView(p track.Point, room ui.Rect, cards []ui.Rect) {
	const margin = 24
	goal := v.Camera
	if v.steering.goal != nil {
		goal = *v.steering.goal
	}
	at := goal.ToScreen(p)
	room = room.Inset(margin)
	to := ui.Pt{X: min(max(at.X, room.X), room.Right()), Y: min(max(at.Y, room.Y), room.Bottom())}
	if to.X != at.X || slices.ContainsFunc(cards, ui.Around(to, margin, margin).Overlaps) {
		to.X = room.Centre().X
	}
	if to != at {
		goal.Pan(to.Sub(at))
		v.steering.goal = &goal
	}
}
