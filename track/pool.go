package track

import "sync"

// A pool lends working memory. An import's thousands of tracks would otherwise
// leave a hundred megabytes for the collector.
type pool[T any] struct{ lists sync.Pool }

var (
	knotPool  pool[knot]
	pointPool pool[designPoint]
)

// take returns an empty list.
func (p *pool[T]) take() []T {
	if list, ok := p.lists.Get().(*[]T); ok {
		return (*list)[:0]
	}
	return nil
}

// give takes back a list that nothing refers to.
func (p *pool[T]) give(list []T) { p.lists.Put(&list) }
