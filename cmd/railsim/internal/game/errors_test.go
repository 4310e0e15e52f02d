package game

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"strings"
	"testing"

	"railsim/cmd/railsim/internal/lang"
	"railsim/cmd/railsim/internal/store"
	"railsim/maps"
	"railsim/sim"
)

func TestErrorsAreInThePlayersLanguageAndABrowsersNameNoFolder(t *testing.T) {
	cause := errors.New("the checksum does not match")
	errs := []error{
		store.ErrFull, store.ErrGone, fmt.Errorf("%w: %w", store.ErrBlocked, cause),
		&store.DamagedError{Name: "1", Cause: cause}, &gameFileError{"1", cause},
	}
	for _, why := range []error{errTooLarge, errNotAFile, fs.ErrNotExist, fs.ErrPermission, cause} {
		errs = append(errs, &fs.PathError{Op: "open", Path: "1", Err: why})
	}
	english := regexp.MustCompile(`[a-z]{3}`)
	for _, err := range errs {
		for _, folder := range []string{"", "/1"} {
			if text := explain(lang.New(lang.Japanese), folder, err); english.MatchString(strings.ReplaceAll(text, "railsim", "")) {
				t.Errorf("%v: in Japanese it is %q", err, text)
			}
		}
		if text := explain(lang.New(lang.English), "", err); strings.Contains(text, "folder") || strings.Contains(text, "disk") {
			t.Errorf("%v: a browser says %q", err, text)
		}
	}
}

func TestADroppedMapShowsEveryError(t *testing.T) {
	s := sit(t, t.TempDir())
	text := line + "signals:\n"
	for i := range 6 {
		text += fmt.Sprintf("  s%d: {track: nowhere%[1]d, at: 10}\n", i)
	}
	s.drop("six.yaml", text)
	shown := s.text()
	s.click("Next")
	shown += s.text()
	for i := range 6 {
		if !strings.Contains(shown, fmt.Sprintf("six.yaml, line %d,", 6+i)) || strings.Contains(shown, "railsim check") {
			t.Errorf("error %d is missing from: %s", i, shown)
		}
	}
}

func TestADamagedACutShortAndANewerSaveEachHaveTheirOwnWords(t *testing.T) {
	data, err := encode(sim.New(maps.Parse("line.yaml", []byte(line)).Layout), store.Save)
	if err != nil {
		t.Fatal(err)
	}
	save := string(data)
	for file, want := range map[string][2]string{
		save + " ":         {"damaged", "壊れて"},
		save[:len(save)/2]: {"end is missing", "途中で切れて"},
		strings.Replace(save, "save ", "save 9", 1): {"newer railsim", "新しいバージョン"},
	} {
		_, err := playSave(nil, "a.save", store.MapID{}, []byte(file))
		for i, code := range []string{lang.English, lang.Japanese} {
			if text := explain(lang.New(code), "", err); !strings.Contains(text, want[i]) {
				t.Errorf("%v: the game says %q", err, text)
			}
		}
	}
}
