//go:build !linux

package sound

import (
	"time"

	"github.com/ebitengine/oto/v3"
)

type device = *oto.Player

func (p *Player) connect() {
	context, ready, err := oto.NewContext(&oto.NewContextOptions{
		SampleRate: rate, ChannelCount: 1, Format: oto.FormatFloat32LE, BufferSize: 60 * time.Millisecond,
	})
	if err != nil {
		return
	}
	<-ready // in a browser, not before the first click or key
	if context.Err() != nil {
		return
	}
	p.connected()
	p.device = context.NewPlayer(p)
	p.device.SetBufferSize(rate / 10 * sampleBytes)
	p.device.Play()
}
