// Package maps reads and writes railway maps in YAML, and holds the bundled ones.
//
// A map is the text that an author writes. Its plan is what the text says, as
// typed values, and its layout is that plan compiled, ready for a world to run
// on. A Document holds all three, and every problem found on the way.
package maps

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"railsim/maps/internal/format"
	"railsim/sim/plan"
)

// Load reads and compiles a file, or else the bundled map of that name.
// Its error lists everything that is wrong with the map.
func Load(nameOrPath string) (*plan.Layout, error) {
	d, err := Open(nameOrPath)
	if err != nil {
		return nil, err
	}
	return d.Layout, d.Err()
}

// Open is like Load, but fails only if there is nothing to read: what is wrong
// with the map is in the Document, warnings included.
func Open(nameOrPath string) (*Document, error) {
	if info, err := os.Stat(nameOrPath); err != nil || info.IsDir() {
		if text, err := Source(nameOrPath); err == nil {
			return Parse(nameOrPath+".yaml", text), nil
		}
	}
	f, err := os.Open(nameOrPath)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w; %s", err, suggest(nameOrPath))
	} else if err != nil {
		return nil, err
	}
	defer f.Close()
	text, err := io.ReadAll(io.LimitReader(f, format.MaxBytes+1)) // enough to know that it is too long
	if err != nil {
		return nil, err
	}
	return Parse(nameOrPath, text), nil
}

// Marshal writes a plan as a new map, laid out as a person would write it.
// It fails, rather than return a map that would not read back the same.
func Marshal(p *plan.Plan) ([]byte, error) { return format.Write(p) }

// Schema returns a JSON Schema of the map format, with which editors complete
// and check maps.
func Schema() []byte { return format.Schema() }
