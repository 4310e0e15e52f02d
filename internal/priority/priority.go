// Package priority is container/heap with a type for its items.
package priority

import "container/heap"

// Queue gives out its least item first.
type Queue[T any] struct{ heap items[T] }

// NewQueue returns an empty queue in the given order.
func NewQueue[T any](less func(a, b T) bool) *Queue[T] { return &Queue[T]{items[T]{less: less}} }

// Len returns how many items it holds.
func (q *Queue[T]) Len() int { return q.heap.Len() }

// Push adds an item.
func (q *Queue[T]) Push(item T) {
	q.heap.list = append(q.heap.list, item)
	heap.Fix(&q.heap, q.Len()-1) // heap.Push would allocate for each item.
}

// Least returns the least item. The queue must not be empty.
func (q *Queue[T]) Least() T { return q.heap.list[0] }

// Pop removes the least item, and returns it.
func (q *Queue[T]) Pop() T {
	least := q.Least()
	heap.Pop(&q.heap)
	return least
}

type items[T any] struct {
	list []T
	less func(a, b T) bool
}

func (h *items[T]) Len() int           { return len(h.list) }
func (h *items[T]) Less(i, j int) bool { return h.less(h.list[i], h.list[j]) }
func (h *items[T]) Swap(i, j int)      { h.list[i], h.list[j] = h.list[j], h.list[i] }
func (h *items[T]) Push(item any)      { h.list = append(h.list, item.(T)) }
func (h *items[T]) Pop() any           { h.list = h.list[:len(h.list)-1]; return nil }
