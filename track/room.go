package track

import "sync"

// A room lends working memory. An import's thousands of tracks would otherwise
// leave a hundred megabytes for the collector.
type room[T any] struct{ pool sync.Pool }

var (
	knotRoom  room[knot]
	pointRoom room[designPoint]
)

// take returns an empty list.
func (r *room[T]) take() []T {
	if list, ok := r.pool.Get().(*[]T); ok {
		return (*list)[:0]
	}
	return nil
}

// give takes back a list that nothing refers to.
func (r *room[T]) give(list []T) { r.pool.Put(&list) }
