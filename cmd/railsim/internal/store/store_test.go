package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestVersion1FilesStayReadable(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/v1")); err != nil {
		t.Fatal(err)
	}
	settings, err := In(dir).Settings()
	if want := (Settings{Language: "ja", Volume: 40, Muted: true, Fullscreen: true, Sway: true, TextSize: 100}); err != nil || settings != want {
		t.Errorf("settings = %+v, %v; want %+v", settings, err, want)
	}
	results, err := In(dir).Results()
	if want := (Result{Stars: 2, Score: 870}); err != nil || results["first-stop"] != want {
		t.Errorf("results = %+v, %v; want %+v", results, err, want)
	}
}

func TestSettingsStartAsDefaultsAndSurviveARestart(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "not", "made", "yet")
	settings, err := In(dir).Settings()
	if err != nil || !settings.Protection || settings.Volume == 0 {
		t.Fatalf("first settings = %+v, %v", settings, err)
	}
	settings.Language = "ja"
	if err := In(dir).KeepSettings(settings); err != nil {
		t.Fatal(err)
	}
	if again, err := In(dir).Settings(); err != nil || again != settings {
		t.Errorf("read back %+v, %v; want %+v", again, err, settings)
	}
}

func TestADamagedFileIsSetAsideAndNeverOverwritten(t *testing.T) {
	dir := t.TempDir()
	kept := map[string]string{}
	for _, content := range []string{
		``, `{"version": 1, "data": {"vol`, `{"version": 2, "data": {}}`, `{"version": 1, "data": {"volume": 900}}`,
	} {
		if err := os.WriteFile(filepath.Join(dir, settingsFile), []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		settings, err := In(dir).Settings()
		damaged, ok := errors.AsType[*DamagedError](err)
		if !ok || settings != defaultSettings() {
			t.Fatalf("%q gave %+v, %v", content, settings, err)
		}
		kept[content] = damaged.MovedTo
		if err := In(dir).KeepSettings(settings); err != nil {
			t.Fatal(err)
		}
	}
	for content, where := range kept {
		if data, err := os.ReadFile(where); err != nil || string(data) != content {
			t.Errorf("%s holds %q, %v; want %q", where, data, err, content)
		}
	}
}

func TestOnlyABetterResultReplacesTheBest(t *testing.T) {
	s := In(t.TempDir())
	for _, c := range []struct {
		Result
		best bool
	}{{Result{Stars: 1, Score: 0}, true}, {Result{Stars: 2, Score: 800}, true}, {Result{Stars: 2, Score: 800}, false}, {Result{Stars: 1, Score: 900}, false}, {Result{Stars: 2, Score: 810}, true}} {
		if best, err := s.KeepResult("hill", c.Result); best != c.best || err != nil {
			t.Errorf("KeepResult(%v) = %v, %v; want %v", c.Result, best, err, c.best)
		}
	}
	if all, _ := s.Results(); all["hill"] != (Result{Stars: 2, Score: 810}) {
		t.Errorf("the best is %v", all["hill"])
	}
}
