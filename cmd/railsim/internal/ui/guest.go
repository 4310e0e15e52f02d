//go:build ebitenginevmguest

package ui

import "github.com/hajimehoshi/ebiten/v2"

// guestCharacters returns what an end-to-end test has typed without an input method.
func guestCharacters() []rune { return ebiten.AppendInputChars(nil) }
