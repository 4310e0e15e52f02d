// Package render draws the world.
//
// A Canvas draws shapes and text, for the map and the panels alike. A Camera
// turns metres into points on the screen. A Scene draws a world through a
// camera, and says what lies under the cursor.
package render
