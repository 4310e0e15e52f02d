package phrase

import "testing"

func TestPhrasesWithinAPhraseAreTranslatedButNamesAreNot(t *testing.T) {
	japanese := map[string]string{
		"%s %q: %v": "%[3]v（%[1]s %[2]q）", "track": "線路", "it is %d m short": "%d m 足りません",
	}
	p := New("%s %q: %v", Fixed("track"), "track", Errorf("it is %d m short", 5))
	if got, want := p.String(), `track "track": it is 5 m short`; got != want {
		t.Errorf("in English: got %s, want %s", got, want)
	}
	if got, want := p.In(func(english string) string { return japanese[english] }), `5 m 足りません（線路 "track"）`; got != want {
		t.Errorf("in Japanese: got %s, want %s", got, want)
	}
}
