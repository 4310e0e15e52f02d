// Package perspective draws the world in depth.
//
// A Scene takes a camera and a world, and has each of its parts add what is in
// sight to a frame of package solid, which explains how that is drawn:
//
//	railway   track, bridges, tunnels and wires
//	land      ground, water, fields, trees and houses
//	lineside  platforms, signals and signs
//	stock     trains
//
// The first two are scenery. It is made all round the camera and a little beyond
// what is drawn, within a budget for each frame (package stream). After a jump
// the ground is coarse for a few frames, and after an edit the old scenery shows
// until the new is ready. Making scenery allocates; drawing it does not.
//
// A Quality sets the detail, which scales the distance at which each kind of
// thing fades out. Where a town or a yard would still take too many triangles,
// the detail eases down. A Governor lowers the quality on a slow machine.
//
// The light follows the world's clock, on one fair day in late spring.
//
// # Limits
//
// Only trees and houses cast shadows, and only on the ground. A map does not say
// where there are wires or how a bridge is built, so both are inferred. Open
// land is farmed even on a map that has no scenery.
package perspective
