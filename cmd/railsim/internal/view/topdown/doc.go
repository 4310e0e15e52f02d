// Package topdown draws the world from above.
//
// A Camera turns metres into points on the screen. A Scene draws a world through
// a camera, and says what lies under the cursor.
//
// Nothing is drawn ahead of time, so the picture is sharp at any zoom and
// density. A frame costs what is on the screen: indexes find what is in sight,
// curves are traced only there and only as finely as the zoom needs, and each
// kind of detail fades out before it could crowd the screen.
//
// A level is the layer on which track lies: below 0 a tunnel, above 0 a bridge.
// An octave is a doubling of the zoom. A token stands for a train that would be
// too small to see. A tag is a train's label, and its leader is the line that ties
// it to the train. An alert marks a train that is in trouble.
package topdown
