package cli

import (
	"os"
	"os/signal"
	"sync/atomic"
	"syscall"
	"time"

	"railsim/cmd/railsim/internal/safefile"
)

// interrupts ends the process on a signal, without leaving temporary files.
type interrupts struct {
	deferred atomic.Bool // the next Ctrl+C only sets pending
	pending  atomic.Bool
}

// watch handles signals until stop is called.
func (in *interrupts) watch() (stop func()) {
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	if !signal.Ignored(hangUp) { // as it is under nohup
		signal.Notify(signals, hangUp)
	}
	go func() {
		for s := range signals {
			if s == os.Interrupt && in.deferred.Swap(false) {
				in.pending.Store(true)
				continue
			}
			safefile.Abandon()
			dieOf(s)
		}
	}()
	return func() {
		signal.Stop(signals)
		close(signals)
	}
}

// hangUp is SIGHUP, which package syscall does not name on every system.
const hangUp = syscall.Signal(1)

// dieOf ends the process by the signal itself where it can, because only then
// does a shell stop its script too.
func dieOf(s os.Signal) {
	signal.Reset(s)
	if self, err := os.FindProcess(os.Getpid()); err == nil && self.Signal(s) == nil {
		time.Sleep(time.Second)
	}
	os.Exit(128 + int(s.(syscall.Signal)))
}
