package plan

import "slices"

// Patch is an edit to a plan.
type Patch struct {
	Nodes    Changes[Node]    `json:"nodes,omitempty"`
	Tracks   Changes[Track]   `json:"tracks,omitempty"`
	Signals  Changes[Signal]  `json:"signals,omitempty"`
	Stations Changes[Station] `json:"stations,omitempty"`
	Trains   Changes[Train]   `json:"trains,omitempty"`
}

// Changes are edits to one of a plan's lists, made in order.
type Changes[T Entry] []Change[T]

// Change puts or removes one entry.
type Change[T Entry] struct {
	Put    *T     `json:"put,omitempty"`    // replaces the entry with its id, or is added
	Before string `json:"before,omitempty"` // the entry before which it is added; by default it goes last
	Remove string `json:"remove,omitempty"` // without Put, the id of the entry to remove
}

// Entry is what a Patch can put and remove.
type Entry interface {
	Node | Track | Signal | Station | Train
	entryID() string
}

func (n Node) entryID() string    { return n.ID }
func (t Track) entryID() string   { return t.ID }
func (s Signal) entryID() string  { return s.ID }
func (s Station) entryID() string { return s.ID }
func (t Train) entryID() string   { return t.ID }

// Put adds an entry, or replaces the one that has its id.
func (c *Changes[T]) Put(entry T) { *c = append(*c, Change[T]{Put: &entry}) }

// Remove removes the entry with the given id, if there is one.
func (c *Changes[T]) Remove(id string) { *c = append(*c, Change[T]{Remove: id}) }

// Empty reports whether the patch holds no change.
func (p Patch) Empty() bool {
	return len(p.Nodes)+len(p.Tracks)+len(p.Signals)+len(p.Stations)+len(p.Trains) == 0
}

// Apply returns the edited plan, and the patch that takes that back to p, order
// included. It leaves p as it was, and shares with it all that did not change.
// The result is not checked until it is compiled.
func (p *Plan) Apply(patch Patch) (next *Plan, undo Patch) {
	q := *p
	q.Nodes, undo.Nodes = patch.Nodes.apply(p.Nodes)
	q.Tracks, undo.Tracks = patch.Tracks.apply(p.Tracks)
	q.Signals, undo.Signals = patch.Signals.apply(p.Signals)
	q.Stations, undo.Stations = patch.Stations.apply(p.Stations)
	q.Trains, undo.Trains = patch.Trains.apply(p.Trains)
	return &q, undo
}

func (c Changes[T]) apply(list []T) (_ []T, undo Changes[T]) {
	if len(c) == 0 {
		return list, nil
	}
	list = slices.Clone(list)
	for _, change := range c {
		id := change.Remove
		if change.Put != nil {
			id = (*change.Put).entryID()
		}
		switch i := indexOf(list, id); {
		case i >= 0 && change.Put != nil:
			undo.Put(list[i])
			list[i] = *change.Put
		case i >= 0:
			undo.Put(list[i])
			list = slices.Delete(list, i, i+1)
			if i < len(list) {
				undo[len(undo)-1].Before = list[i].entryID()
			}
		case change.Put != nil:
			undo.Remove(id)
			i = indexOf(list, change.Before)
			if i < 0 {
				i = len(list)
			}
			list = slices.Insert(list, i, *change.Put)
		}
	}
	slices.Reverse(undo)
	if len(list) == 0 {
		return nil, undo
	}
	return list, undo
}

func indexOf[T Entry](list []T, id string) int {
	return slices.IndexFunc(list, func(e T) bool { return e.entryID() == id })
}

func idsOf[T Entry](list []T) []string {
	ids := make([]string, len(list))
	for i, e := range list {
		ids[i] = e.entryID()
	}
	return ids
}
