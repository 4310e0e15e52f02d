// Package sound synthesises all that the game plays. There are no recordings.
//
// One train is heard, and any that passes it: motors, wheels, rail joints,
// flanges, brakes and horn. Effects, such as the door chime, play over it.
package sound

import (
	"encoding/binary"
	"math"
	"sync"
)

const (
	rate        = 44100 // samples a second, in one channel
	sampleBytes = 4
)

// Player mixes the sound. Its zero value is connected to no device.
type Player struct {
	mu      sync.Mutex
	cab     cabSynth
	passing cabSynth
	playing [][]float32 // what is left of each effect
	volume  float64
	muted   bool
	hidden  bool
	gain    float64 // follows the three above, without a click
	device  device  // it stops once it is unreachable
}

// Open returns a player on the system's sound device, or a silent one if there
// is none. It goes to the device directly because Ebiten's audio package ends
// the game when the device is missing.
func Open() *Player {
	p := &Player{volume: 1}
	onHidden(p.setHidden)
	go p.connect() // now, because a browser lets sound start only at a click or key that comes later
	return p
}

// connected drops the effects that went stale while the device was opening.
// The last stays, since in a browser it answers the click that opened it.
func (p *Player) connected() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.playing = p.playing[max(len(p.playing)-1, 0):]
}

// setHidden silences a page that is out of sight. Its game has stopped, so the
// cab would hold one note.
func (p *Player) setHidden(hidden bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.hidden = hidden
}

// Listen sets the train that is heard, and one that passes it. The zero Cab is silence.
func (p *Player) Listen(c, passing Cab) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cab.want, p.passing.want = c, passing
}

// Play starts an effect, unless many are playing already.
func (p *Player) Play(e Effect) {
	const most = 8
	samples := recordings()[e]
	p.mu.Lock()
	defer p.mu.Unlock()
	if len(p.playing) < most {
		p.playing = append(p.playing, samples)
	}
}

// SetVolume sets the loudness, from 0 to 1.
func (p *Player) SetVolume(v float64) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.volume = min(max(v, 0), 1)
}

// SetMuted silences the player, or gives it back its volume.
func (p *Player) SetMuted(muted bool) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.muted = muted
}

// Read fills b with the next samples, as little-endian float32. It never ends.
func (p *Player) Read(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	gain := p.volume * p.volume // the ear hears ratios
	if p.muted || p.hidden {
		gain = 0
	}
	n := len(b) / sampleBytes
	for i := range n {
		ease(&p.gain, gain, 0.01)
		mix := p.cab.next() + p.passing.next()
		for _, effect := range p.playing {
			if i < len(effect) {
				mix += float64(effect[i])
			}
		}
		binary.LittleEndian.PutUint32(b[i*sampleBytes:], math.Float32bits(float32(limit(mix)*p.gain)))
	}
	left := p.playing[:0]
	for _, effect := range p.playing {
		if n < len(effect) {
			left = append(left, effect[n:])
		}
	}
	p.playing = left
	return n * sampleBytes, nil
}
