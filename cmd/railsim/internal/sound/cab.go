package sound

import (
	"math"

	"railsim/train"
)

// Cab is the state of the train that is heard.
type Cab struct {
	Kind      train.Kind
	Speed     float64 // km/h
	Power     float64 // 0 to 1
	Brake     float64 // 0 to 1
	Horn      bool
	CarLength float64 // metres
	Near      float64 // loudness, from 0 (out of earshot) to 1 (aboard)
	Closing   float64 // how fast it nears the listener, in m/s

	// Where it runs, each from 0 to 1.
	Flange   float64 // how hard a curve presses the wheels against the rail
	Tunnel   float64
	Bridge   float64
	Switches float64
}

// A voice is what one kind of train sounds like.
type voice struct {
	gearing float64    // the motor's note, in Hz for each km/h
	idle    float64    // a diesel's firing rate at rest, in Hz; 0 for an electric
	horn    [2]float64 // Hz
}

func voiceOf(k train.Kind) voice {
	switch k {
	case train.Railcar:
		return voice{gearing: 4.5, idle: 38, horn: [2]float64{370, 466}}
	case train.Freight:
		return voice{gearing: 3.5, idle: 26, horn: [2]float64{247, 311}}
	case train.Express:
		return voice{gearing: 5, horn: [2]float64{311, 370}}
	case train.HighSpeed:
		return voice{gearing: 3.6, horn: [2]float64{370, 660}}
	case train.Tram:
		return voice{gearing: 12, horn: [2]float64{587, 740}}
	default:
		return voice{gearing: 7, horn: [2]float64{330, 392}}
	}
}

// cabSynth plays a Cab. The game sets want once a frame; now glides after it.
type cabSynth struct {
	want, now Cab
	motor     motor
	wheels    wheels
	flanges   flanges
	echo      echo
	brakes    brakes
	horn      horn
}

func (s *cabSynth) next() float64 {
	ease(&s.now.Near, s.want.Near, 0.05)
	if s.now.Near == 0 {
		return 0
	}
	if s.want.Near > 0 { // a train that is left fades as it was
		s.now.Kind, s.now.CarLength = s.want.Kind, s.want.CarLength
		ease(&s.now.Speed, math.Abs(s.want.Speed), 0.06)
		ease(&s.now.Power, s.want.Power, 0.25)
		ease(&s.now.Brake, s.want.Brake, 0.25)
		ease(&s.now.Closing, s.want.Closing, 0.06)
		ease(&s.now.Flange, s.want.Flange, 0.3)
		ease(&s.now.Tunnel, s.want.Tunnel, 0.15)
		ease(&s.now.Bridge, s.want.Bridge, 0.15)
		s.now.Switches = s.want.Switches
	}
	c, v := &s.now, voiceOf(s.now.Kind).heard(s.now.Closing)
	dry := s.motor.next(c, v) + s.wheels.next(c) + s.flanges.next(c) + s.brakes.next(c, s.want.Brake) + s.horn.next(s.want.Horn, v)
	return c.Near * s.echo.next(dry, c.Tunnel)
}

// heard returns a voice with its Doppler shift, for a source closing at some m/s.
func (v voice) heard(closing float64) voice {
	const sound = 340 // m/s
	k := sound / (sound - min(closing, sound/2))
	return voice{k * v.gearing, k * v.idle, [2]float64{k * v.horn[0], k * v.horn[1]}}
}

// echo is what a tunnel's walls give back.
type echo struct {
	past [rate / 11]float32
	at   int
}

func (e *echo) next(dry, enclosed float64) float64 {
	wet := dry + 0.55*enclosed*float64(e.past[e.at])
	e.past[e.at], e.at = float32(wet), (e.at+1)%len(e.past)
	return wet
}

// flanges sing against the rail in a tight curve, in fits as the wheels slip.
type flanges struct {
	song, fits, waver oscillator
}

func (f *flanges) next(c *Cab) float64 {
	if c.Flange == 0 {
		return 0
	}
	fit := 0.6 + f.fits.tone(0.43, 0.25, 0, 0.15)
	return f.song.tone(flangeNote+25*f.waver.tone(1.7, 1), 1, 0.3) * 0.03 * c.Flange * fit * min(c.Speed/12, 1)
}

const flangeNote = 3100 // Hz

// motor is the whine of the gears, with an inverter's song or a diesel's throb.
type motor struct{ gears, inverter, engine oscillator }

func (m *motor) next(c *Cab, v voice) float64 {
	load := max(c.Power, 0.6*c.Brake) // the motors brake as well
	out := m.gears.tone(v.gearing*c.Speed, 1, 0.35, 0.18) * (0.025 + 0.09*load) * min(c.Speed/12, 1)
	if v.idle > 0 {
		return out + m.engine.tone(v.idle*(1+1.2*c.Power), 0.7, 1, 0.6, 0.5, 0.3, 0.25, 0.1)*(0.018+0.03*c.Power)
	}
	// An inverter holds one note at first, then climbs again from each change of gear.
	const hold, span, quiet = 8, 14, 50 // km/h
	_, climb := math.Modf(max(c.Speed-hold, 0) / span)
	strength := max(c.Power, load*min(c.Speed/4, 1)) * max(1-c.Speed/quiet, 0)
	return out + m.inverter.tone(620+380*climb, 1, 0.3)*0.03*strength
}

// railLength is the distance between joints, in metres.
const railLength = 25

// wheels are the roar of rolling, and the beat of two bogies over each joint.
type wheels struct {
	along      float64 // metres since the first axle met a joint
	struck     float64 // dies away after each axle
	thud       oscillator
	noise      noise
	dull, roar float64
	rumble     float64 // of a bridge
}

func (w *wheels) next(c *Cab) float64 {
	const wheelbase = 2.1
	between := min(max(0.3*c.CarLength, 2*wheelbase), railLength/2) // the bogies either side of a coupling
	before := w.along
	w.along += c.Speed / 3.6 / rate
	for _, axle := range [...]float64{wheelbase, between, between + wheelbase, railLength} {
		if before < axle && axle <= w.along {
			w.struck, w.thud = 1, 0
		}
	}
	const gaps = 3.4 // metres between the gaps of a switch, on average
	if c.Switches > 0 && int(before/gaps) != int(w.along/gaps) {
		w.struck, w.thud = max(w.struck, 0.8*c.Switches), 0
	}
	if w.along >= railLength {
		w.along -= railLength
	}
	ease(&w.struck, 0, 0.018)
	ease(&w.dull, w.noise.next(), 0.0002)
	ease(&w.roar, w.dull, 0.0012)
	ease(&w.rumble, w.roar, 0.004)
	joint := w.struck * (w.thud.tone(92, 1, 0.5, 0.2) + 2*w.dull*w.struck) * (1 + 0.5*c.Bridge)
	rolling := 0.3*w.roar*(1+1.3*c.Tunnel) + 1.1*w.rumble*c.Bridge
	return joint*0.24*min(math.Sqrt(c.Speed/60), 1) + rolling*min(c.Speed/120, 1.3)
}

// brakes hiss while their pressure changes, rub, and squeal just before a stop.
type brakes struct {
	noise  noise
	low    float64
	squeal oscillator
	waver  oscillator
}

func (b *brakes) next(c *Cab, wanted float64) float64 {
	white := b.noise.next()
	ease(&b.low, white, 0.00008)
	hiss := (white - b.low) * 0.07 * min(3*math.Abs(wanted-c.Brake), 1)
	if c.Brake == 0 {
		return hiss
	}
	rub := b.low * 0.035 * min(c.Speed/20, 1)
	crawl := min(c.Speed/2, 1) * max(1-c.Speed/16, 0)
	squeal := b.squeal.tone(2400+14*b.waver.tone(6, 1), 1, 0.15) * 0.03 * crawl
	return hiss + c.Brake*(rub+squeal)
}

// horn is two reeds, which come up to pitch as the air reaches them.
type horn struct {
	air   float64
	reeds [2]oscillator
}

func (h *horn) next(blown bool, v voice) float64 {
	if blown {
		ease(&h.air, 1, 0.02)
	} else {
		ease(&h.air, 0, 0.06)
	}
	if h.air == 0 {
		return 0
	}
	out := 0.0
	for i, hz := range v.horn {
		out += h.reeds[i].tone(hz*(0.96+0.04*h.air), 1, 0.8, 0.55, 0.4, 0.25, 0.15, 0.08)
	}
	return out * 0.09 * h.air
}
