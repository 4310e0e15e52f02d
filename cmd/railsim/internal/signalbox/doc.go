// Package signalbox lays out the schematic of a signal box panel, for any map.
// It draws nothing: the game and the plots both work from its Panel.
//
// A panel is measured in points at its natural size, with y upwards as on a
// map. An area is the track that one panel shows.
//
// A run is track with no switch part way along it, and a junction is where runs
// end. The panel is the map itself, pulled straight, so it keeps the order of
// the tracks and gains no crossing. New works in these steps:
//
//   - Each place where two runs cross becomes a vertex, which makes the graph planar.
//   - The fewest half turns are found that let every edge lie left to right. A
//     line has none, a balloon loop has one, and a ring has two.
//   - Each dead end is extended, unseen, until there is one source and one sink.
//     That gives every two edges an order from top to bottom.
//   - Rows and columns are each solved as a system of least distances.
//
// A link is an edge that is only a diagonal from one row to another, such as a
// crossover. A tie is an unseen run that holds the unconnected tracks of one
// station together. A mark is a signal, or an end of a platform. A berth is
// room on a line for a train's name.
package signalbox
