// Ship builds the game for other people: as a web page, or as archives to download.
//
//	go run ./cmd/railsim/internal/ship web
//	go run ./cmd/railsim/internal/ship release --version v1.0.0
package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

func main() {
	var commands struct {
		Web     webCmd     `cmd:"" help:"Build the game for browsers, and serve it on localhost."`
		Release releaseCmd `cmd:"" help:"Build archives for Linux, Windows and macOS."`
	}
	command := kong.Parse(&commands, kong.Name("ship"), kong.UsageOnError())
	command.FatalIfErrorf(command.Run())
}

const game = "railsim/cmd/railsim"

// A target is a system and a processor, as Go names them: "linux/amd64".
type target string

func (t target) system() string {
	system, _, _ := strings.Cut(string(t), "/")
	return system
}

// goTool runs the go command for the target, and returns what it prints.
func (t target) goTool(args ...string) (string, error) {
	system, processor, _ := strings.Cut(string(t), "/")
	var messages bytes.Buffer
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	cmd.Stderr = &messages
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s, for %s: %w\n%s", args[0], t, err, &messages)
	}
	return strings.TrimSpace(string(out)), nil
}

// build returns the game's binary.
func (t target) build(version string) ([]byte, error) {
	scratch, err := os.MkdirTemp("", "railsim")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(scratch)
	binary := filepath.Join(scratch, "railsim")
	if _, err := t.goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+version, "-o", binary, game); err != nil {
		return nil, err
	}
	return os.ReadFile(binary)
}

// fromGo returns a file of the Go installation that builds the game.
func (t target) fromGo(name string) ([]byte, error) {
	root, err := t.goTool("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	return os.ReadFile(filepath.Join(root, name))
}
