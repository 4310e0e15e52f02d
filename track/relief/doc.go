// Package relief gives a railway its third dimension: the level of its rails,
// the land, and the works by which the two meet. Heights are in metres.
//
// Its railway words:
//
//   - A vertical curve is the parabola that rounds a change of grade.
//   - A misclosure is the difference in height between two routes to one node.
//   - A ramp lifts or sinks a track, in the picture only, to clear another.
//   - The land is the natural surface. The ground is the land after cuttings
//     and embankments have been made in it.
//   - The formation is the strip of ground on which the ballast lies.
//
// # Prices
//
// A [Land] depends on the scenery alone, never on track, and gives the same
// bits on every processor. So do [Land.Profile], [Works], [AutoGrades] and
// [Misclosures]. To price a line, take the profile of its chain once, and call
// Works for each rail level that is tried. Work out that level from the grades
// as written, with each product wrapped in float64(). Round each depth to an
// integer before multiplying it by a price, and add up integers.
//
// A [Relief] is for pictures, and must not reach a price or a train. Its land
// is the same Land if the scenery has a Ground. If not, it is bent to follow
// the track.
package relief
