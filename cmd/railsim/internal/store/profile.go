package store

import (
	"cmp"
	"errors"
	"fmt"

	"railsim/sim"
)

const (
	settingsFile = "settings.json"
	resultsFile  = "results.json"
)

// Settings are the player's choices.
type Settings struct {
	Language   string    `json:"language"` // "en", "ja", or "" for the system's
	Volume     int       `json:"volume"`   // per cent
	Muted      bool      `json:"muted"`
	Protection bool      `json:"protection"` // train protection, when driving outside a scenario
	Fullscreen bool      `json:"fullscreen"`
	Sway       bool      `json:"sway"`            // cars swing on their springs
	Picture    string    `json:"picture"`         // its quality: "low", "medium", "high", or "" for automatic
	TextSize   int       `json:"text_size"`       // per cent
	Grade      sim.Grade `json:"grade,omitempty"` // at which to drive scenarios
}

func defaultSettings() Settings {
	return Settings{Volume: 70, Protection: true, Sway: true, TextSize: 100}
}

func (s Settings) check() error {
	if s.Volume < 0 || s.Volume > 100 {
		return fmt.Errorf("volume is %d, but must be from 0 to 100", s.Volume)
	}
	if s.Grade > sim.Master {
		return fmt.Errorf("grade is %d, but must be from 0 to %d", s.Grade, sim.Master)
	}
	if s.TextSize < 100 || s.TextSize > 200 {
		return fmt.Errorf("text_size is %d, but must be from 100 to 200", s.TextSize)
	}
	return nil
}

// Settings returns the stored settings. With an error, it returns the defaults.
func (s *Store) Settings() (Settings, error) {
	return load(s, settingsFile, defaultSettings, Settings.check)
}

// KeepSettings stores the settings.
func (s *Store) KeepSettings(settings Settings) error { return keep(s, settingsFile, settings) }

// Result is how well a scenario was won.
type Result struct {
	Stars int       `json:"stars"`
	Score int       `json:"score"`
	Grade sim.Grade `json:"grade,omitempty"` // a driver's
}

// Beats reports whether r is the better: by its stars, then its grade, then its score.
func (r Result) Beats(other Result) bool {
	return cmp.Or(cmp.Compare(r.Stars, other.Stars), cmp.Compare(r.Grade, other.Grade), cmp.Compare(r.Score, other.Score)) > 0
}

// Results are the best so far, by scenario.
type Results map[string]Result

func (r Results) check() error {
	if r == nil {
		return errors.New("it holds no results")
	}
	return nil
}

// Results returns the stored results. With an error, it returns none.
func (s *Store) Results() (Results, error) {
	return load(s, resultsFile, func() Results { return Results{} }, Results.check)
}

// KeepResult stores the result if it is the scenario's best, and says if it is.
// It reads the file afresh, because another window may have added to it.
func (s *Store) KeepResult(scenario string, r Result) (best bool, err error) {
	all, err := s.Results()
	if _, setAside := errors.AsType[*DamagedError](err); err != nil && !setAside {
		return false, err
	}
	if old, played := all[scenario]; played && !r.Beats(old) {
		return false, nil
	}
	all[scenario] = r
	return true, errors.Join(err, keep(s, resultsFile, all))
}
