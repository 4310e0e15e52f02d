package sim

import (
	"bufio"
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"railsim/sim/plan"
)

// A save or a replay is one line, "railsim KIND VERSION LENGTH SHA256", and then
// that many bytes of JSON with that digest.
const (
	fileVersion = 1
	largestFile = 1 << 30

	// rules counts the releases in which the same map and commands gave another
	// result. Raise it with any such change.
	rules = 1
)

// The errors for a file of the wrong kind.
var (
	ErrNotSave   = errors.New("this is not a railsim save")
	ErrNotReplay = errors.New("this is not a railsim replay")
)

// IsSave reports whether a file that starts with these bytes is a save.
func IsSave(start []byte) bool { return bytes.HasPrefix(start, []byte("railsim save ")) }

// IsReplay reports whether a file that starts with these bytes is a replay.
func IsReplay(start []byte) bool { return bytes.HasPrefix(start, []byte("railsim replay ")) }

func writeFile[T saveFile | replayFile](out io.Writer, kind string, content *T) error {
	body, err := json.Marshal(content)
	if err != nil {
		return err
	}
	if _, err = fmt.Fprintf(out, "railsim %s %d %d %x\n", kind, fileVersion, len(body), sha256.Sum256(body)); err == nil {
		_, err = out.Write(body)
	}
	return err
}

func readFile[T saveFile | replayFile](in io.Reader, kind string, wrongKind error) (*T, error) {
	r := bufio.NewReader(in)
	line, err := r.ReadSlice('\n')
	if err != nil && err != io.EOF && err != bufio.ErrBufferFull {
		return nil, err
	}
	header, ok := strings.CutPrefix(string(line), "railsim "+kind+" ")
	if !ok {
		return nil, wrongKind
	}
	var version, length int64
	var digest string
	_, scanErr := fmt.Sscan(header, &version, &length, &digest)
	switch {
	case err == io.EOF:
		return nil, fmt.Errorf("the %s is cut short within its first line", kind)
	case version > fileVersion:
		return nil, fmt.Errorf("the %s has format %d, and this railsim reads up to %d; use a newer railsim", kind, version, fileVersion)
	case scanErr != nil || version < 1 || length < 0:
		return nil, fmt.Errorf("the %s has been altered: its first line is damaged", kind)
	case length > largestFile:
		return nil, fmt.Errorf("the %s claims %d bytes, and the limit is %d", kind, length, largestFile)
	}
	body, err := io.ReadAll(io.LimitReader(r, length+1))
	switch {
	case err != nil:
		return nil, err
	case int64(len(body)) < length:
		return nil, fmt.Errorf("the %s is cut short: it has %d of its %d bytes", kind, len(body), length)
	case fmt.Sprintf("%x", sha256.Sum256(body)) != digest:
		return nil, fmt.Errorf("the %s has been altered: its checksum does not match", kind)
	}
	content := new(T)
	if err := json.Unmarshal(body, content); err != nil {
		return nil, fmt.Errorf("the %s is damaged: %w", kind, err)
	}
	return content, nil
}

// compile compiles the map inside a file.
func compile(p *plan.Plan) (*plan.Layout, error) {
	if p == nil {
		return nil, errors.New("it holds no map")
	}
	l, problems := plan.Compile(p)
	for _, problem := range problems {
		if !problem.Warning {
			return nil, fmt.Errorf("its map has an error: %s", problem.Message)
		}
	}
	return l, nil
}
