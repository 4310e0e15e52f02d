// Package assets embeds the game's translations. Its art is drawn, and its
// sound synthesised, by code.
package assets

import "embed"

// Messages holds lang/AREA.LANGUAGE.yaml: one go-i18n message file for each
// area of the game in each language.
//
//go:embed lang/*.yaml
var Messages embed.FS
