package mapped

import "railsim/track"

// Scale holds the distances that differ between a tramway, a metro and a railway.
type Scale struct {
	Shortest track.Dist // the shortest train
	Berth    track.Dist // the least that holds it
	Platform track.Dist // the length of one that has no outline
	Block    track.Dist // between made-up signals
	Stops    track.Dist // between stations, typically
	Service  track.Dist // the longest run to either side of where a service is sought
}

var (
	lightScale = Scale{
		Shortest: 30 * track.Metre, Berth: 34 * track.Metre, Platform: 50 * track.Metre,
		Block: 300 * track.Metre, Stops: 500 * track.Metre, Service: 20 * track.Kilometre,
	}
	MetroScale = Scale{
		Shortest: 40 * track.Metre, Berth: 48 * track.Metre, Platform: 140 * track.Metre,
		Block: 600 * track.Metre, Stops: track.Kilometre, Service: 40 * track.Kilometre,
	}
	heavyScale = Scale{
		Shortest: 40 * track.Metre, Berth: 48 * track.Metre, Platform: 240 * track.Metre,
		Block: 1500 * track.Metre, Stops: 2 * track.Kilometre, Service: 80 * track.Kilometre,
	}
)

// Scale returns the distances for its kind of line.
func (w *Way) Scale() Scale {
	switch {
	case w.Light():
		return lightScale
	case w.Kind == "subway":
		return MetroScale
	}
	return heavyScale
}
