package cli

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"railsim/cmd/railsim/internal/safefile"
)

// writeFile gives write a file that appears at path, whole, only if it succeeds.
// The path "-" is standard output.
func (env *Env) writeFile(path string, write func(io.Writer) error) error {
	if path == "-" {
		return buffered(env.Stdout, write)
	}
	info, missing := os.Stat(path)
	for _, stream := range []io.Writer{env.Stdout, env.Stderr} {
		if leadsTo(stream, info) { // as /dev/stdout does; replacing it would lose all else that is there
			return buffered(stream, write)
		}
	}
	if missing == nil && !info.Mode().IsRegular() {
		return writeDevice(path, write)
	}
	if err := checkFolder(path); err != nil {
		return err
	}
	return safefile.Write(path, func(w io.Writer) error { return buffered(w, write) })
}

// A checkedWriter remembers its first error, so that none goes unreported.
type checkedWriter struct {
	io.Writer
	err error
}

func (w *checkedWriter) Write(p []byte) (int, error) {
	n, err := w.Writer.Write(p)
	w.err = cmp.Or(w.err, err)
	return n, err
}

// leadsTo reports whether what is written to a stream goes into a file.
func leadsTo(stream io.Writer, file os.FileInfo) bool {
	switch s := stream.(type) {
	case *checkedWriter:
		return leadsTo(s.Writer, file)
	case *os.File:
		info, _ := s.Stat()
		return os.SameFile(info, file)
	}
	return false
}

// writeDevice writes to a pipe or a device, which must not be renamed over.
func writeDevice(path string, write func(io.Writer) error) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(buffered(f, write), f.Close())
}

func buffered(w io.Writer, write func(io.Writer) error) error {
	b := bufio.NewWriterSize(w, 1<<16)
	if err := write(b); err != nil {
		return err
	}
	return b.Flush()
}

// writeMap writes a map's text, but over an existing file only by force.
func (env *Env) writeMap(path string, text []byte, force bool) error {
	if err := checkVacant(path, force); err != nil {
		return err
	}
	return env.writeFile(path, func(w io.Writer) error {
		_, err := w.Write(text)
		return err
	})
}

func checkVacant(path string, force bool) error {
	if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() && !force {
		return fmt.Errorf("%s exists already; choose another name, or add --force to replace it", path)
	}
	return nil
}

func checkFolder(path string) error {
	if _, err := os.Stat(filepath.Dir(path)); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

// checkApart refuses an output that would destroy the input.
func checkApart(input, output string) error {
	a, _ := os.Stat(input)
	b, _ := os.Stat(output)
	if os.SameFile(a, b) {
		return usagef("%s is the input; choose another name for the output", output)
	}
	return nil
}

func writeJSON(w io.Writer, v any) error {
	e := json.NewEncoder(w)
	e.SetEscapeHTML(false)
	e.SetIndent("", "  ")
	return e.Encode(v)
}
