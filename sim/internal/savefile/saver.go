package savefile

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"hash"
	"io"

	"railsim/sim/plan"
)

// Saver writes the same bytes as Write, but encodes each map only once. A map
// never changes, and a large one is most of the work. The zero Saver is ready.
type Saver struct {
	plan, origin *plan.Plan
	head         []byte      // the body as far as the end of the map
	headDigest   hash.Cloner // which has read head
	originField  []byte
}

// Write writes a save. Every save given to one Saver must have the same Rules.
func (s *Saver) Write(out io.Writer, file Save) error {
	if err := s.encodeMaps(file); err != nil {
		return err
	}
	// The maps are spliced in, because a json.RawMessage is checked as slowly as
	// it was encoded. Neither key can occur in a string, where quotes are escaped.
	file.Plan, file.Origin = nil, nil
	rest, err := json.Marshal(file)
	if err != nil {
		return err
	}
	_, rest, _ = bytes.Cut(rest, []byte(`"map":null`))
	at := bytes.LastIndex(rest, []byte(`,"origin_rules":`)) // The state before it has train ids as keys.
	body := [][]byte{s.head, rest[:at], s.originField, rest[at:]}

	digest, err := s.headDigest.Clone()
	if err != nil {
		return err
	}
	for _, part := range body[1:] {
		digest.Write(part)
	}
	return writeBody(out, KindSave, digest.Sum(nil), body...)
}

func (s *Saver) encodeMaps(file Save) error {
	if file.Plan != s.plan {
		text, err := json.Marshal(file.Plan)
		if err != nil {
			return err
		}
		s.plan, s.head = file.Plan, fmt.Appendf(nil, `{"rules":%d,"map":%s`, file.Rules, text)
		s.headDigest = sha256.New().(hash.Cloner)
		s.headDigest.Write(s.head)
	}
	switch {
	case file.Origin == nil:
		s.origin, s.originField = nil, nil
	case file.Origin != s.origin:
		text, err := json.Marshal(file.Origin)
		if err != nil {
			return err
		}
		s.origin, s.originField = file.Origin, append([]byte(`,"origin":`), text...)
	}
	return nil
}
