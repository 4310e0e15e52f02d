package phrase

import "time"

// Duration returns a length of time as people say it: "45 s", "2 min 30 s" or
// "1 h 58 min". It is to the nearest second, and from an hour up it leaves the
// seconds out.
func Duration(d time.Duration) Phrase {
	total := int64(d.Round(time.Second) / time.Second)
	h, m, s := total/3600, total/60%60, total%60
	switch {
	case total < 0:
		return New("-%s", Duration(time.Duration(-total)*time.Second))
	case total < 60:
		return New("%d s", s)
	case h == 0 && s == 0:
		return New("%d min", m)
	case h == 0:
		return New("%d min %d s", m, s)
	case m == 0:
		return New("%d h", h)
	}
	return New("%d h %d min", h, m)
}
