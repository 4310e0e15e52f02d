package topdown

// A cache keeps detail that has been worked out. It starts afresh when it is
// full, which is at many times what one screen holds.
type cache[K comparable, V any] map[K]V

func (c *cache[K, V]) get(key K, work func(K) V) V {
	const full = 8000
	value, ok := (*c)[key]
	if !ok {
		if *c == nil || len(*c) >= full {
			*c = cache[K, V]{}
		}
		value = work(key)
		(*c)[key] = value
	}
	return value
}
