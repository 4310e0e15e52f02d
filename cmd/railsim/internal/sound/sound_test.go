package sound

import (
	"encoding/binary"
	"math"
	"math/cmplx"
	"slices"
	"testing"

	"railsim/train"
)

// listen returns the player's next samples, read as a device reads them.
func listen(p *Player, seconds float64) []float64 {
	samples := make([]float64, 0, int(seconds*rate))
	block := make([]byte, 441*sampleBytes)
	for len(samples) < cap(samples) {
		p.Read(block)
		for b := range slices.Chunk(block, sampleBytes) {
			if len(samples) < cap(samples) {
				samples = append(samples, float64(math.Float32frombits(binary.LittleEndian.Uint32(b))))
			}
		}
	}
	return samples
}

// aboard returns a player that has settled on a cab.
func aboard(c Cab) *Player {
	p := &Player{volume: 1}
	c.Near, c.CarLength = 1, 20
	p.Listen(c, Cab{})
	listen(p, 1.5)
	return p
}

// amplitude measures one frequency, through a Hann window.
func amplitude(samples []float64, hz float64) float64 {
	var sum complex128
	turn, step := complex(1, 0), cmplx.Rect(1, 2*math.Pi*hz/rate)
	slow, slowStep := complex(1, 0), cmplx.Rect(1, 2*math.Pi/float64(len(samples)))
	for _, v := range samples {
		sum += turn * complex(v*(1-real(slow)), 0)
		turn, slow = turn*step, slow*slowStep
	}
	return 2 * cmplx.Abs(sum) / float64(len(samples))
}

// pitch returns the loudest frequency from 150 to 1,500 Hz, to the nearest 5.
func pitch(samples []float64) (hz float64) {
	loudest := 0.0
	for f := 150.0; f <= 1500; f += 5 {
		if a := amplitude(samples, f); a > loudest {
			loudest, hz = a, f
		}
	}
	return hz
}

func peak(samples []float64) float64 { return max(slices.Max(samples), -slices.Min(samples)) }

func TestMotorNoteIsProportionalToSpeed(t *testing.T) {
	for _, kind := range []train.Kind{train.EMU, train.Express, train.HighSpeed, train.Tram} {
		slow := pitch(listen(aboard(Cab{Kind: kind, Speed: 50, Power: 1}), 0.2))
		fast := pitch(listen(aboard(Cab{Kind: kind, Speed: 100, Power: 1}), 0.2))
		if math.Abs(fast-2*slow) > 10 {
			t.Errorf("%v: %v Hz at 50 km/h and %v Hz at 100, want an octave", kind, slow, fast)
		}
	}
}

func TestOnlyADieselIsHeardAtRest(t *testing.T) {
	if p := peak(listen(aboard(Cab{Kind: train.EMU}), 0.2)); p != 0 {
		t.Errorf("an electric at rest peaks at %v", p)
	}
	if p := peak(listen(aboard(Cab{Kind: train.Railcar}), 0.2)); p < 0.02 {
		t.Errorf("an idling diesel peaks at only %v", p)
	}
}

func TestFourAxlesStrikeEachRailJoint(t *testing.T) {
	const speed, seconds = 36, 10 // 100 m: four rails
	beats, last := 0, -rate
	for i, v := range listen(aboard(Cab{Kind: train.EMU, Speed: speed}), seconds) {
		if v > 0.12 && i-last > rate/10 {
			beats, last = beats+1, i
		}
	}
	if beats != 16 {
		t.Errorf("%d beats, want 16", beats)
	}
}

func TestBrakesSquealOnlyJustBeforeTheStop(t *testing.T) {
	squeal := func(speed, brake float64) float64 {
		return amplitude(listen(aboard(Cab{Speed: speed, Brake: brake}), 0.03), 2400)
	}
	crawling := squeal(4, 1)
	for _, c := range [][2]float64{{60, 1}, {4, 0}, {0, 1}} {
		if got := squeal(c[0], c[1]); got*5 >= crawling {
			t.Errorf("at %v km/h with brake %v the squeal is %v, against %v at a crawl", c[0], c[1], got, crawling)
		}
	}
}

func TestHornSoundsTwoNotesWhileHeld(t *testing.T) {
	p := aboard(Cab{Kind: train.EMU, Horn: true})
	held := listen(p, 0.3)
	notes := voiceOf(train.EMU).horn
	between := amplitude(held, (notes[0]+notes[1])/2)
	for _, hz := range notes {
		if a := amplitude(held, hz); a < 0.05 || a < 10*between {
			t.Errorf("%v Hz has amplitude %v, against %v between the notes", hz, a, between)
		}
	}
	p.Listen(Cab{Kind: train.EMU, Near: 1}, Cab{})
	listen(p, 0.5)
	if after := peak(listen(p, 0.1)); after > 0.001 {
		t.Errorf("half a second after release the horn peaks at %v", after)
	}
}

func TestDoorChimeFallsAMajorThird(t *testing.T) {
	p := aboard(Cab{})
	p.Play(Chime)
	first, second := pitch(listen(p, 0.32)), pitch(listen(p, 0.32))
	if semitones := 12 * math.Log2(first/second); math.Abs(semitones-4) > 0.2 {
		t.Errorf("%v Hz then %v Hz: %.2f semitones", first, second, semitones)
	}
}

func TestEveryEffectIsHeardAndEnds(t *testing.T) {
	p := aboard(Cab{})
	for e := range effectCount {
		p.Play(e)
		if during, after := peak(listen(p, 4.5)), peak(listen(p, 0.1)); during < 0.05 || after != 0 {
			t.Errorf("effect %d peaks at %v, and then at %v", e, during, after)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	p := aboard(Cab{Kind: train.Freight, Speed: 600, Power: 1, Brake: 1, Horn: true})
	for range 1000 {
		p.Play(Crash)
	}
	if got := peak(listen(p, 1)); !(got > 0.5 && got < 1) {
		t.Errorf("peak %v, want loud but under 1", got)
	}
}

func TestHalfVolumeIsAQuarterOfTheAmplitudeAndMuteIsNone(t *testing.T) {
	level := func(set func(*Player)) float64 {
		p := aboard(Cab{Horn: true})
		set(p)
		listen(p, 0.3)
		return peak(listen(p, 0.2))
	}
	full := level(func(*Player) {})
	if half := level(func(p *Player) { p.SetVolume(0.5) }); math.Abs(full/half-4) > 0.01 {
		t.Errorf("full volume peaks at %v and half at %v", full, half)
	}
	if muted := level(func(p *Player) { p.SetMuted(true) }); muted != 0 {
		t.Errorf("muted, it peaks at %v", muted)
	}
}

// power returns the mean square of two seconds of a player.
func power(p *Player) (sum float64) {
	for _, v := range listen(p, 2) {
		sum += v * v / (2 * rate)
	}
	return sum
}

func TestTunnelsBridgesAndSwitchesAreLouderThanPlainLine(t *testing.T) {
	plain := power(aboard(Cab{Speed: 80}))
	for _, c := range []Cab{{Speed: 80, Tunnel: 1}, {Speed: 80, Bridge: 1}, {Speed: 80, Switches: 1}} {
		if got := power(aboard(c)); got < 1.4*plain {
			t.Errorf("%+v has %.2f times the power of plain line", c, got/plain)
		}
	}
}

func TestFlangesSingOnlyWhileTheTrainMovesRoundACurve(t *testing.T) {
	song := func(c Cab) float64 { return amplitude(listen(aboard(c), 0.02), flangeNote) }
	curving := song(Cab{Speed: 30, Flange: 1})
	if straight, standing := song(Cab{Speed: 30}), song(Cab{Flange: 1}); curving < 5*max(straight, standing) {
		t.Errorf("the song is %.5f on a curve, %.5f on the straight and %.5f at a stand", curving, straight, standing)
	}
}

func TestAPassingTrainDropsInPitchAsItGoesBy(t *testing.T) {
	// The gears of a commuter train at 100 km/h sound at 700 Hz.
	for closing, want := range map[float64]float64{34: 700 / 0.9, -34: 700 / 1.1} {
		p := &Player{volume: 1}
		p.Listen(Cab{}, Cab{Speed: 100, Power: 1, Near: 1, CarLength: 20, Closing: closing})
		listen(p, 1.5)
		if got := pitch(listen(p, 0.2)); math.Abs(got-want) > 5 {
			t.Errorf("closing at %v m/s it sounds at %v Hz, want %.0f", closing, got, want)
		}
	}
}
