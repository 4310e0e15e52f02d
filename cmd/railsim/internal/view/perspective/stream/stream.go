// Package stream makes scenery as the camera nears it, a little in each frame.
//
// There is no background goroutine, for a browser has one thread. A Cache makes
// what is asked of it at once if the frame's Budget allows, and otherwise does
// without until a later frame. So ask for what matters most first.
package stream

import "time"

// Budget is the time that a frame may spend on making scenery.
type Budget struct {
	spent, limit time.Duration
	frame        int
	short        bool
}

// aheadLimit is the time that a frame spends on what is not yet in sight. One
// job may start within any limit and end after it.
const aheadLimit = time.Millisecond

// Begin starts a frame.
func (b *Budget) Begin() { *b = Budget{frame: b.frame + 1} }

// Allow lets what is in sight take so much more of this frame.
func (b *Budget) Allow(d time.Duration) { b.limit += d }

// Spent returns the time that this frame has taken so far.
func (b *Budget) Spent() time.Duration { return b.spent }

// Short reports whether something in sight has had to wait.
func (b *Budget) Short() bool { return b.short }

// Need says how soon something is wanted.
type Need bool

// The needs.
const (
	Ahead   Need = false // if the camera turns or moves on
	InSight Need = true
)

// Cache keeps what has been made, for as long as it is asked for.
type Cache[K comparable, V any] struct {
	Make    func(K) *V
	entries map[K]*entry[V]
	edition int
	swept   int // the frame in which it last dropped entries
}

type entry[V any] struct {
	value         *V
	edition, used int
}

// Get returns what belongs to a key. If there is no time to make it, that is
// nil, or what it was before Outdate.
func (c *Cache[K, V]) Get(b *Budget, key K, need Need) *V {
	e := c.entries[key]
	if e == nil || e.edition != c.edition {
		if b.spent < aheadLimit || need == InSight && b.spent < b.limit {
			e = c.make(b, key)
		} else if need == InSight {
			b.short = true
		}
	}
	if e == nil {
		return nil
	}
	e.used = b.frame
	return e.value
}

func (c *Cache[K, V]) make(b *Budget, key K) *entry[V] {
	start := time.Now()
	c.sweep(b.frame)
	e := &entry[V]{value: c.Make(key), edition: c.edition}
	c.entries[key] = e
	// A browser's clock is coarse, and may not have moved.
	b.spent += max(time.Since(start), 20*time.Microsecond)
	return e
}

// sweep drops what has not been asked for lately. It runs only when the cache
// grows, so a still camera costs nothing.
func (c *Cache[K, V]) sweep(frame int) {
	const lately = 120 // frames
	if c.entries == nil {
		c.entries = map[K]*entry[V]{}
	}
	if frame-c.swept < lately {
		return
	}
	c.swept = frame
	for key, e := range c.entries {
		if frame-e.used > lately {
			delete(c.entries, key)
		}
	}
}

// Outdate has everything made again. The old serves meanwhile, so that an edit
// does not blank the picture.
func (c *Cache[K, V]) Outdate() { c.edition++ }
