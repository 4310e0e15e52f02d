// Package realign changes the curves of laid track, and keeps all else in its
// place. It knows nothing of the screen or of the running world.
//
// A [Line] is a run of straight and curve pieces on one track, seen as a surveyor
// sees it. Each [Curve] rounds a corner, where the straights on either side would
// meet. A leg runs from one corner to the next, and a curve's tangents are how
// much it takes of its two legs. What is left of a leg is straight track.
//
// A pin is something that must not move: an end of the line, a switch, a platform,
// or the place where a second track starts to follow it. A leg with a pin keeps its
// heading, and a curve with one keeps its shape. A curve gives way to another by
// tightening.
package realign
