//go:build unix

package cli

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// startTrace starts a run that would go on for years, and waits until it is writing.
func startTrace(t *testing.T) (run *exec.Cmd, folder string) {
	run = exec.CommandContext(t.Context(), "railsim", "run", "junction", "--for", "100000h", "--every", "1h", "--trace", "trace.csv")
	run.Dir = t.TempDir()
	if err := run.Start(); err != nil {
		t.Fatal(err)
	}
	for start := time.Now(); len(filesIn(run.Dir)) == 0; time.Sleep(5 * time.Millisecond) {
		if time.Since(start) > time.Minute {
			t.Fatal("the run wrote nothing")
		}
	}
	return run, run.Dir
}

func filesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(folder)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

func TestAKilledCommandLeavesNoTemporaryFile(t *testing.T) {
	run, folder := startTrace(t)
	run.Process.Signal(syscall.SIGTERM)
	run.Wait()
	if by := run.ProcessState.Sys().(syscall.WaitStatus).Signal(); by != syscall.SIGTERM || filesIn(folder) != nil {
		t.Errorf("it ended by %v, and left %v", run.ProcessState, filesIn(folder))
	}
}

func TestCtrlCKeepsTheTraceSoFar(t *testing.T) {
	run, folder := startTrace(t)
	run.Process.Signal(os.Interrupt)
	run.Wait()
	if files := strings.Join(filesIn(folder), " "); run.ProcessState.ExitCode() != failed || files != "trace.csv" {
		t.Errorf("it ended by %v, and left %s", run.ProcessState, files)
	}
}

func TestANewFileFollowsTheUmask(t *testing.T) {
	defer syscall.Umask(syscall.Umask(0o027))
	path := filepath.Join(t.TempDir(), "my.yaml")
	Main([]string{"new", path}, &Env{Stderr: new(strings.Builder)})
	if info, err := os.Stat(path); err != nil || info.Mode() != 0o640 {
		t.Errorf("got %v, %v", info, err)
	}
}

type fullDisk struct{}

func (fullDisk) Write([]byte) (int, error) { return 0, errors.New("no space left") }

func TestEveryCommandReportsAFailedWriteToStandardOutput(t *testing.T) {
	const root = "../../../../"
	for _, line := range []string{
		"--help", "run --help", "--version", "maps", "maps starter", "new -", "schema",
		"check starter", "check starter --json", "run starter --for 1s", "run starter --for 1s --json",
		"plot starter -o -", "sample junction up", "replay " + root + "sim/testdata/v1.replay",
		"import " + root + "maps/osm/internal/extract/testdata/line.osm -o OUT",
	} {
		args, stderr := strings.Fields(line), new(strings.Builder)
		if last := &args[len(args)-1]; *last == "OUT" {
			*last = filepath.Join(t.TempDir(), "line.yaml")
		}
		if status := Main(args, &Env{Stdout: fullDisk{}, Stderr: stderr}); status != failed || strings.Count(stderr.String(), "no space left") != 1 {
			t.Errorf("railsim %s: status %d, with %q", line, status, stderr)
		}
	}
}
