// Package stage is what the panels of the play screen share: a world, its pace,
// the camera on it, and the words and notices that tell the player about it.
//
// A frame runs from Begin to End. In between, each panel cuts the room that it
// needs from the screen, and says what to highlight on the map.
//
// On a ride the selected train is seen in perspective, in place of the map.
// The schematic, which the player knows as the panel, may also take its place.
// The pace is how fast the world runs. A notice is a message that soon goes.
// Trouble is what keeps a train from moving, and a casualty is a train that has
// failed, stalled, deadlocked or been wrecked.
package stage

import (
	"errors"
	"strings"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/ghost"
	"railsim/cmd/railsim/internal/menu"
	"railsim/cmd/railsim/internal/sound"
	"railsim/cmd/railsim/internal/theme"
	"railsim/cmd/railsim/internal/ui"
	"railsim/cmd/railsim/internal/view"
	"railsim/cmd/railsim/internal/view/topdown"
	"railsim/sim"
	"railsim/sim/plan"
	"railsim/track"
)

// A Panel is the controls of one role.
type Panel interface {
	Update(f *ui.Frame)
	// DrawMap draws over the map and under the cards.
	DrawMap(c *canvas.Canvas)
}

// Stage is one world on the screen.
type Stage struct {
	World     *sim.World
	Pace      Pace
	Camera    topdown.Camera
	Scene     topdown.Scene
	Schematic Schematic
	Sound     *sound.Player
	Picture   *view.Picture
	Selected  string    // a train's id
	Ghost     ghost.Run // the player's best drive of this game, if there is one

	// The ways on from a wreck or a deadlock. They are nil in a replay.
	Retry, Load func()
	Rewind      func(to sim.Tick)

	// Ask opens a dialog, which stops the game until it is answered.
	Ask func(menu.Dialog)

	// Incident says whether the card of a wreck or a deadlock is shown, and whether
	// the arrows move among its buttons.
	Incident struct{ Shown, HasKeys bool }

	// Begin resets these for the panels to change.
	Show   topdown.Options
	Free   ui.Rect // the room for cards at the left and the bottom
	Banner ui.Rect // the room for messages, at the top
	Zoom   float64 // if set, the camera rides with the followed train at this zoom

	reserved   []ui.Rect
	shape      ui.Shape // of the screen
	steering   steering
	riding     riding
	notices    ui.Notices
	conflict   conflict
	casualties casualties
}

// conflict is the track over which a command was lately refused.
type conflict struct {
	spans []track.Span
	until float64
}

// New returns a silent stage that shows the whole of a world.
func New(w *sim.World) *Stage {
	s := &Stage{World: w, Sound: new(sound.Player), Picture: new(view.Picture)}
	s.LookAtAll()
	return s
}

// Begin starts a frame.
func (s *Stage) Begin(f *ui.Frame) {
	if s.Camera.Zoom == 0 {
		s.Camera = topdown.Overview(s.World.Layout(), f.Screen)
	}
	if f.Shape() != s.shape {
		s.turn(f.Shape())
	}
	s.Camera.View, s.Zoom = f.Screen, 0
	s.Free, s.reserved = f.Room(), s.reserved[:0]
	if s.World.Layout().Plan.Credit != "" { // The views write it in the margin under the cards.
		s.Free.H = f.Screen.Bottom() - theme.Pad - s.Free.Y
	}
	s.PlaceBanner(f)
	s.Show = topdown.Options{Lang: f.Code()}
	s.prepareSchematic(f)
	if f.Time < s.conflict.until {
		s.Show.Conflict = s.conflict.spans
	}
}

// turn follows a change in the screen's shape. A camera that showed the whole
// map, or the work on the schematic, does so again at once.
func (s *Stage) turn(to ui.Shape) {
	if s.steering.placed && !s.Following() && s.SeesAll() {
		s.LookAtAll()
	}
	s.shape, s.Schematic.shape = to, to
	s.steering.placed, s.Schematic.steering.placed = false, false
	s.Schematic.LookAtWork()
}

// End shows the notices, and gives the camera what input the panels have left.
func (s *Stage) End(f *ui.Frame) {
	s.keepTrainInView()
	s.prepareSchematic(f)
	switch {
	case s.moveRideCamera(f): // The map keeps up, to open where the ride ends.
		s.steering.following, s.steering.followed, s.steering.wanted = true, s.Selected, nil
		f.Inert(func() { s.moveMapCamera(f) })
	case s.OnSchematic():
		s.moveSchematicCamera(f)
		f.Inert(func() { s.moveMapCamera(f) })
	default:
		s.moveMapCamera(f)
	}
	s.notices.Update(f, s.Banner, s.Pace.Paused || !f.Live())
	s.Show.Back = s.Pace.Back()
	if s.Zoom == 0 { // A train that the camera rides with needs no halo.
		s.Show.Selected = s.Selected
	}
	s.casualties.update(s.World)
	s.Show.Alerts = s.casualties.alerts(s.Words(f))
	s.Show.Covered = append(s.Show.Covered, f.Covered()...)
}

// Draw draws the world.
func (s *Stage) Draw(c *canvas.Canvas) { s.View().Draw(c, s.World, s.Show) }

// Now returns the world's time of day.
func (s *Stage) Now() plan.Clock { return s.World.Clock(s.World.Now()) }

// Train returns the selected train.
func (s *Stage) Train() (sim.Train, bool) { return s.World.Train(s.Selected) }

// Say tells the player something.
func (s *Stage) Say(tone ui.Tone, text string) { s.notices.Say(tone, text) }

// Saying reports whether something that was said is still to be read.
func (s *Stage) Saying() bool { return s.notices.Any() }

// Do gives the world a command. If it is refused, the player is told why, and
// shown where.
func (s *Stage) Do(f *ui.Frame, c sim.Command) (done bool) { return s.DoNamed(f, "", c) }

// DoNamed is Do, with a line to head any refusal that says what was asked for.
func (s *Stage) DoNamed(f *ui.Frame, name string, c sim.Command) (done bool) {
	err := s.World.Do(c)
	if err == nil {
		return true
	}
	s.Say(ui.Bad, strings.TrimSpace(name+"\n"+s.Words(f).Refusal(err)))
	s.Sound.Play(sound.Bad)
	if refusal, ok := errors.AsType[*sim.Refusal](err); ok {
		s.conflict = conflict{refusal.Spans, f.Time + 3}
	}
	return false
}
