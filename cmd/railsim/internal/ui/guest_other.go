//go:build !ebitenginevmguest

package ui

// guestCharacters is for end-to-end tests; see guest.go. A real system sends
// every character through its input method.
func guestCharacters() []rune { return nil }
