// Package diagram works out the time–distance diagram, for the game and the
// plots to draw.
//
// The axis is the line along which distance is measured: the longest leg of one
// train's route. A leg is a part of a route that does not come back to where it
// has been, and reverses only at switchbacks. A switchback is a reversal after
// which the train goes on to somewhere new. Track within 60 m of the axis
// counts as part of it, so loops and parallel tracks lie on it, and branches lead
// off it.
//
// A mark is a place on the axis at a time. A line is marks to be joined. A trace
// is the lines of one train: it breaks wherever the train leaves the axis.
package diagram
