//go:build !js

package sound

// onHidden does nothing on a desktop, where a hidden game goes on running.
func onHidden(func(hidden bool)) {}
