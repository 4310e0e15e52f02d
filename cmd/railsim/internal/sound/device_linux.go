package sound

import (
	"github.com/jfreymuth/pulse"
	"github.com/jfreymuth/pulse/proto"
)

// Linux plays through PulseAudio or PipeWire, because oto needs a C compiler there.
type device = *pulse.PlaybackStream

func (p *Player) connect() {
	client, err := pulse.NewClient(pulse.ClientApplicationName("railsim"))
	if err != nil {
		return
	}
	p.device, err = client.NewPlayback(pulse.NewReader(p, proto.FormatFloat32LE), pulse.PlaybackSampleRate(rate), pulse.PlaybackLatency(0.06))
	if err != nil {
		client.Close()
		return
	}
	p.connected()
	p.device.Start()
}
