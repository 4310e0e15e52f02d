package perspective

import (
	"image"
	"reflect"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"railsim/cmd/railsim/internal/canvas"
	"railsim/cmd/railsim/internal/solid"
	"railsim/cmd/railsim/internal/view/perspective/land"
	"railsim/cmd/railsim/internal/view/perspective/lineside"
	"railsim/cmd/railsim/internal/view/perspective/railway"
	"railsim/cmd/railsim/internal/view/perspective/stock"
	"railsim/cmd/railsim/internal/view/perspective/stream"
	"railsim/sim"
	"railsim/sim/plan"
)

// Options say how to draw one frame.
type Options struct {
	Back    float64 // the share of a step by which the picture lags the world
	Lang    string  // for names
	Quality Quality
	Shift   plan.Clock // added to the time of day, for the light alone
}

// Scene draws a world. Its zero value is ready, and it may be given any world
// in any frame.
type Scene struct {
	Trains   stock.Trains
	Lineside lineside.Objects

	layout     *plan.Layout
	land       land.Land
	railway    railway.Railway
	thinning   thinning
	overloaded bool
	view       stream.View
	budget     stream.Budget
	frame      solid.Frame
	half       *ebiten.Image
	renderer   solid.Renderer
}

// Draw covers the canvas with the world as the camera sees it.
func (s *Scene) Draw(c *canvas.Canvas, cam solid.Camera, w *sim.World, o Options) {
	screen, level := c.Target(), o.Quality.level()
	dst := screen
	if level.halved {
		dst = s.halfOf(screen.Bounds())
	}
	s.addScenery(dst.Bounds(), cam, w, o)
	s.Lineside.Thinning = max(1-s.view.Detail, 0)
	s.Lineside.Draw(&s.frame, w, o.Lang)
	s.Trains.Draw(&s.frame, w, o.Back)
	s.overloaded = s.thinning.follow(s.renderer.Draw(dst, &s.frame), level.triangles)
	if level.halved {
		op := ebiten.DrawImageOptions{Blend: ebiten.BlendCopy, Filter: ebiten.FilterLinear}
		op.GeoM.Scale(2, 2)
		op.GeoM.Translate(float64(screen.Bounds().Min.X), float64(screen.Bounds().Min.Y))
		screen.DrawImage(dst, &op)
	}
}

func (s *Scene) halfOf(r image.Rectangle) *ebiten.Image {
	half := image.Rect(0, 0, (r.Dx()+1)/2, (r.Dy()+1)/2)
	if s.half == nil || s.half.Bounds() != half {
		s.half = ebiten.NewImageWithOptions(half, &ebiten.NewImageOptions{Unmanaged: true})
	}
	return s.half
}

// Settled reports whether the last frame had all the scenery that it wanted,
// and no more.
func (s *Scene) Settled() bool { return !s.budget.Short() && !s.overloaded }

// Idle reports whether the last frame had no scenery to make, in sight or out of it.
func (s *Scene) Idle() bool { return s.budget.Spent() == 0 }

// addScenery begins the frame with the land and the track. Each may take a few
// milliseconds to make what is missing, the track first.
func (s *Scene) addScenery(picture image.Rectangle, cam solid.Camera, w *sim.World, o Options) {
	level := o.Quality.level()
	s.use(w.Layout())
	hour := (float64(w.Layout().Start+o.Shift) + w.Now().Duration().Seconds()) / 3600
	height := max(cam.At.Z-s.layout.Relief().Land(railway.Flat(cam.At)), 0)
	s.frame.Begin(picture, cam, daylight(hour), 6500+2*min(height, 4000))
	s.frame.Exact = level.exact
	s.budget.Begin()
	s.view = stream.View{Frame: &s.frame, Budget: &s.budget, Detail: level.detail * float64(1-s.thinning), Plain: level.plain}

	s.budget.Allow(6 * time.Millisecond)
	s.railway.Draw(&s.view, w)
	if !s.railway.PortalInSight() && cam.At.Z < s.layout.Relief().Ground(railway.Flat(cam.At))-1 {
		s.shutOutSky()
	} else if !level.plain {
		drawClouds(&s.frame, hour)
	}
	s.budget.Allow(8 * time.Millisecond)
	s.land.DrawGround(&s.view, level.roughness)
	s.budget.Allow(4 * time.Millisecond)
	s.land.DrawGrowth(&s.view)
}

// shutOutSky is for a camera under the ground. Where tunnels branch, their
// linings leave chinks, which must look like rock.
func (s *Scene) shutOutSky() {
	l, rock := &s.frame.Light, rgb{R: 0.07, G: 0.07, B: 0.09}
	l.Zenith, l.Haze, l.Glare, l.Disc = rock, rock, rgb{}, rgb{}
	s.view.Underground = true
}

func (s *Scene) use(l *plan.Layout) {
	if l == s.layout {
		return
	}
	edit := s.layout != nil && reflect.DeepEqual(s.layout.Plan.Scenery, l.Plan.Scenery) && reflect.DeepEqual(s.layout.Plan.Towns, l.Plan.Towns)
	line := railway.NewLine(l)
	s.layout = l
	s.land.Use(line, edit)
	s.railway.Use(line, edit)
}
