// Package assets embeds the game's translations. Its art is drawn, and its
// sound synthesised, by code.
package assets

import "embed"

// Messages holds lang/AREA.LANGUAGE.yaml: one go-i18n message file for each
// area of the game in each language. Under lang/problems is the Japanese for
// what can be wrong with a map, keyed by its English.
//
//go:embed lang/*.yaml lang/problems/*.yaml
var Messages embed.FS
