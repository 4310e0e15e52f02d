package gesture

import (
	"encoding/json"

	"railsim/sim/plan"
)

// History makes edits and takes them back, without limit. Each method is given
// the plan as it stands and a way to edit that, which may refuse; the history
// then stays as it was.
type History struct{ undo, redo []plan.Patch }

// Do makes an edit, and forgets those that were undone.
func (h *History) Do(p *plan.Plan, patch plan.Patch, edit func(plan.Patch) bool) bool {
	if patch.Empty() || !move(p, &[]plan.Patch{patch}, &h.undo, edit) {
		return false
	}
	h.redo = nil
	return true
}

// Undo takes back the last edit.
func (h *History) Undo(p *plan.Plan, edit func(plan.Patch) bool) bool {
	return move(p, &h.undo, &h.redo, edit)
}

// Redo makes again the edit that was last undone.
func (h *History) Redo(p *plan.Plan, edit func(plan.Patch) bool) bool {
	return move(p, &h.redo, &h.undo, edit)
}

// CanUndo reports whether there is an edit to take back.
func (h *History) CanUndo() bool { return len(h.undo) > 0 }

// CanRedo reports whether there is an edit to make again.
func (h *History) CanRedo() bool { return len(h.redo) > 0 }

// storedHistory is a History as a saved game holds it.
type storedHistory struct {
	Undo []plan.Patch `json:"undo,omitempty"`
	Redo []plan.Patch `json:"redo,omitempty"`
}

// MarshalJSON writes the history, for a saved game to keep.
func (h *History) MarshalJSON() ([]byte, error) { return json.Marshal(storedHistory{h.undo, h.redo}) }

// UnmarshalJSON reads what MarshalJSON wrote. After an error, h is as it was.
func (h *History) UnmarshalJSON(data []byte) error {
	var stored storedHistory
	if err := json.Unmarshal(data, &stored); err != nil {
		return err
	}
	h.undo, h.redo = stored.Undo, stored.Redo
	return nil
}

// move applies the top patch of one stack, and puts its opposite on the other.
func move(p *plan.Plan, from, to *[]plan.Patch, edit func(plan.Patch) bool) bool {
	last := len(*from) - 1
	if last < 0 || !edit((*from)[last]) {
		return false
	}
	_, opposite := p.Apply((*from)[last])
	*from, *to = (*from)[:last], append(*to, opposite)
	return true
}
