package menu

import (
	"slices"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/cmd/railsim/internal/ui"
)

// Settings lets the player change s in place.
func Settings(s *store.Settings) Dialog {
	codes := []string{"", lang.English, lang.Japanese}
	qualities := []string{"", "low", "medium", "high"}
	return sheet("menu.settings", 500, func(f *ui.Frame, column *ui.Rect) bool {
		// Each language is named in itself, for a player lost in the other.
		names := []string{f.T("settings.system"), "English", "日本語"}
		if chosen := max(slices.Index(codes, s.Language), 0); f.Choice(row(f, column), f.T("settings.language"), names, &chosen) {
			s.Language = codes[chosen]
		}
		names = []string{"100 %", "125 %", "150 %", "175 %", "200 %"}
		if chosen := (s.TextSize - 100) / 25; f.Choice(row(f, column), f.T("settings.text-size"), names, &chosen) {
			s.TextSize = 100 + 25*chosen
		}
		f.Slider(row(f, column), f.T("settings.volume"), &s.Volume)
		f.Toggle(row(f, column), f.T("settings.muted"), &s.Muted)
		f.Toggle(row(f, column), f.T("settings.fullscreen"), &s.Fullscreen)
		names = []string{f.T("settings.automatic"), f.T("settings.low"), f.T("settings.medium"), f.T("settings.high")}
		if chosen := max(slices.Index(qualities, s.Picture), 0); f.Choice(row(f, column), f.T("settings.picture"), names, &chosen) {
			s.Picture = qualities[chosen]
		}
		f.Toggle(row(f, column), f.T("settings.sway"), &s.Sway)
		f.Toggle(row(f, column), f.T("settings.protection"), &s.Protection)
		ui.CutTop(column, 6)
		f.Paragraph(column, f.T("settings.protection-means"), ui.Small)
		return Buttons(f, column, Back)
	})
}
