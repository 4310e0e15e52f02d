// Package track holds a railway's geometry and the network that it forms.
//
// Every line is a [Chain] of cubic Béziers, measured in metres. A [Track] is a
// chain with what a train needs to know about it: limits, grades and cant. A
// [Network] joins tracks, and a [Position] is a place and direction on one.
//
// Its railway words:
//
//   - A transition is a curve whose curvature changes gradually, between a
//     straight and an arc.
//   - Cant is how far the outer rail of a curve is raised. Deficiency is how
//     much more cant would balance a train at its speed.
//   - A profile is the curvature and cant along a track. A line is tracks that
//     run on into one another.
//   - A node is a place where tracks end or meet, an edge is the track between
//     two nodes, and a way is an edge in one direction.
//   - A switch is a node at which a train has a choice of legs. A buffer stop
//     is an end from which it can go no further.
//   - A diamond is where tracks cross on one layer without joining.
//   - Two stretches of track foul each other if trains on them could touch.
//
// Its arithmetic gives the same bits on every processor.
package track
