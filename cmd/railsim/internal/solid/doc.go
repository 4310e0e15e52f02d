// Package solid draws solid things in perspective. It knows nothing of railways.
//
// Lengths are metres, with x east, y north and z up. A Mesh is a list of faces,
// and a Pose puts it somewhere. For each picture, meshes are added to a Frame,
// which has a Camera and a Light, and a Renderer draws the frame.
//
// # Method
//
// Ebiten has no depth buffer and no vertex shader. So faces are culled, lit,
// clipped and projected on the processor, and drawn twice. The first pass keeps
// the least logarithm of depth at each pixel, by blending: the four channels of
// an image each take a quarter of the range, which gives 1,020 steps. The
// second pass paints what lies within a step of that.
//
// Each face fades out over one pixel beyond its edges, and meshes are painted
// from the furthest to the nearest. That smooths edges and closes hairline
// cracks. Rods and grids are filtered, so they grow faint instead of flickering.
//
// # Limits
//
// A step is about 1 % of the distance. Surfaces that are closer together than
// that show in the order of drawing: by layer, then by the distance of each
// mesh's middle, then as the faces were added. So add a wall before its windows,
// and what is underneath before what covers it. Where two surfaces cut through
// each other, the line is ragged by as much, unless Frame.Exact is set.
//
// Fading edges make a face look half a pixel larger all round. Draw anything
// thin as a rod, and let small detail fade out with Paint.Within.
//
// Nothing casts a shadow, and there is one headlight.
package solid
