// Package savefile is the stored form of saves and replays, and the hash.
//
// Its structs are the format. They hold no behaviour, and the live structs of
// the other packages are copied to and from them, so those can change freely.
// The order and the names of the fields here decide the hash.
//
// A state is all that decides how a world goes on, and all that it reports. A
// run is a stretch of track named by distances, so that it keeps its meaning
// when the track is cut into sections differently. The rules number counts the
// releases in which the same map and commands gave another result.
package savefile

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"railsim/sim/internal/clock"
	"railsim/sim/plan"
)

// A file is one line, "railsim KIND VERSION LENGTH SHA256", and then that many
// bytes of JSON with that digest.
const (
	version = 1
	largest = 1 << 30
)

// Kind is what a file holds.
type Kind string

// The kinds of file.
const (
	KindSave   Kind = "save"
	KindReplay Kind = "replay"
)

// Why a file cannot be read, if it is not simply damaged.
var (
	ErrOtherKind = errors.New("the file is of another kind")
	ErrCutShort  = errors.New("cut short")
	ErrTooNew    = errors.New("too new")
)

// Begins reports whether a file that starts with these bytes is of this kind.
func (k Kind) Begins(start []byte) bool { return bytes.HasPrefix(start, []byte(k.prefix())) }

func (k Kind) prefix() string { return "railsim " + string(k) + " " }

// Save is a whole world.
type Save struct {
	Rules int `json:"rules"`
	State
	// With these, a restored world can still write its replay.
	Origin      *plan.Plan `json:"origin,omitempty"` // the map before any edit
	OriginRules int        `json:"origin_rules"`
	Begins      clock.Tick `json:"begins,omitempty"` // when the player came in
	Commands    []Command  `json:"commands,omitempty"`

	Trails []Trail `json:"trails,omitempty"`
}

// Replay is a world's first map, and what the player did.
type Replay struct {
	Rules    int        `json:"rules"`
	Begins   clock.Tick `json:"begins,omitempty"` // when the player came in
	Ticks    clock.Tick `json:"ticks"`
	Hash     string     `json:"hash"`
	Commands []Command  `json:"commands,omitempty"`
	Plan     *plan.Plan `json:"map"`
}

// State is the part of a save that is hashed.
type State struct {
	Plan    *plan.Plan `json:"map"`
	Railway *Railway   `json:"railway"`
	Journal *Journal   `json:"journal"`
	Judge   *Judge     `json:"judge"`
	Economy *Economy   `json:"trade"`
}

// Hash returns a digest of the state. It leaves out the booked times of past
// calls, on which nothing depends.
func (s State) Hash() string {
	s.Railway = new(*s.Railway)
	s.Railway.Trains = slices.Clone(s.Railway.Trains)
	for i := range s.Railway.Trains {
		s.Railway.Trains[i].Bookings = nil
	}
	h := sha256.New()
	if err := json.NewEncoder(h).Encode(s); err != nil {
		panic(err) // the state is plain data, and a compiled plan has no NaN
	}
	return hex.EncodeToString(h.Sum(nil)[:16])
}

type content interface {
	Save | Replay
	kind() Kind
}

func (Save) kind() Kind   { return KindSave }
func (Replay) kind() Kind { return KindReplay }

// Write writes a save or a replay.
func Write[T content](out io.Writer, file T) error {
	body, err := json.Marshal(file)
	if err != nil {
		return err
	}
	digest := sha256.Sum256(body)
	return writeBody(out, file.kind(), digest[:], body)
}

// writeBody writes the first line, and then the parts of the body.
func writeBody(out io.Writer, kind Kind, digest []byte, parts ...[]byte) error {
	length := 0
	for _, part := range parts {
		length += len(part)
	}
	if _, err := fmt.Fprintf(out, "%s%d %d %x\n", kind.prefix(), version, length, digest); err != nil {
		return err
	}
	for _, part := range parts {
		if _, err := out.Write(part); err != nil {
			return err
		}
	}
	return nil
}

// Read reads a save or a replay, and refuses one that is cut short or altered.
func Read[T content](in io.Reader) (file T, err error) {
	body, err := readBody(bufio.NewReader(in), file.kind())
	if err != nil {
		return file, err
	}
	if err := json.Unmarshal(body, &file); err != nil {
		return file, fmt.Errorf("the %s is damaged: %w", file.kind(), err)
	}
	return file, nil
}

func readBody(r *bufio.Reader, kind Kind) ([]byte, error) {
	line, err := r.ReadSlice('\n')
	if err != nil && err != io.EOF && err != bufio.ErrBufferFull {
		return nil, err
	}
	header, ok := strings.CutPrefix(string(line), kind.prefix())
	if !ok {
		return nil, ErrOtherKind
	}
	var format, length int64
	var digest string
	_, scanErr := fmt.Sscan(header, &format, &length, &digest)
	switch {
	case err == io.EOF:
		return nil, fmt.Errorf("the %s is %w within its first line", kind, ErrCutShort)
	case format > version:
		return nil, fmt.Errorf("the %s is %w: it has format %d, and this railsim reads up to %d; use a newer railsim", kind, ErrTooNew, format, version)
	case scanErr != nil || format < 1 || length < 0:
		return nil, fmt.Errorf("the %s has been altered: its first line is damaged", kind)
	case length > largest:
		return nil, fmt.Errorf("the %s claims %d bytes, and the limit is %d", kind, length, largest)
	}
	body, err := io.ReadAll(io.LimitReader(r, length+1))
	switch {
	case err != nil:
		return nil, err
	case int64(len(body)) < length:
		return nil, fmt.Errorf("the %s is %w: it has %d of its %d bytes", kind, ErrCutShort, len(body), length)
	case fmt.Sprintf("%x", sha256.Sum256(body)) != digest:
		return nil, fmt.Errorf("the %s has been altered: its checksum does not match", kind)
	}
	return body, nil
}

// Convert copies a list to or from its stored form. Nil stays nil, because the
// hash tells that from empty.
func Convert[From, To any](list []From, one func(From) To) []To {
	if list == nil {
		return nil
	}
	converted := make([]To, len(list))
	for i, item := range list {
		converted[i] = one(item)
	}
	return converted
}
