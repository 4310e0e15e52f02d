//go:build !js

package e2e

import (
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/exp/vmhost"

	_ "railsim/cmd/railsim/internal/game" // so that a change to it is not answered from the test cache
)

var (
	noDisplay error  // why the host's window could not open
	scratch   string // a short path, as a socket needs
)

// host runs the tests within one frame of a hidden window, whose graphics
// context draws for the guests.
type host struct {
	tests  *testing.M
	ran    bool
	status int
}

func (h *host) Update() error {
	h.ran, h.status = true, h.tests.Run()
	return ebiten.Termination
}
func (*host) Draw(*ebiten.Image)         {}
func (*host) Layout(int, int) (w, h int) { return 16, 16 }

func TestMain(m *testing.M) {
	var err error
	scratch, err = os.MkdirTemp("", "e2e")
	if err != nil {
		panic(err)
	}
	h := &host{tests: m}
	ebiten.SetWindowVisible(false)
	noDisplay = ebiten.RunGame(h)
	if !h.ran {
		h.status = m.Run()
	}
	os.RemoveAll(scratch)
	os.Exit(h.status)
}

// binary builds the game, once. Outside a window it is the ordinary command.
var binary = sync.OnceValues(func() (string, error) {
	path := filepath.Join(scratch, "railsim.exe")
	out, err := exec.Command("go", "build", "-tags", "ebitenginevmguest", "-o", path, "railsim/cmd/railsim").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building the game: %w\n%s", err, out)
	}
	return path, nil
})

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// computer is a player's machine, which outlasts a run of the game.
type computer struct {
	t             *testing.T
	home          string // the working folder, with the configuration folder inside
	locale        string
	width, height int
}

func newComputer(t *testing.T) *computer {
	if noDisplay != nil {
		t.Skipf("these tests need a display; try xvfb-run: %v", noDisplay)
	}
	return &computer{t: t, home: t.TempDir(), locale: "en_US.UTF-8", width: 1280, height: 720}
}

// command prepares a run of railsim on the computer.
func (c *computer) command(args ...string) *exec.Cmd {
	path, err := binary()
	must(c.t, err)
	cmd := exec.Command(path, args...)
	cmd.Dir = c.home
	cmd.Env = append(os.Environ(), "HOME="+c.home, "XDG_CONFIG_HOME="+c.home, "AppData="+c.home,
		"LC_ALL="+c.locale, "LANGUAGE=", SightFile+"="+c.path("sight.json"))
	return cmd
}

func (c *computer) path(name string) string { return filepath.Join(c.home, name) }

// config returns the path of a file in the game's configuration folder.
func (c *computer) config(name string) string {
	if runtime.GOOS == "darwin" {
		return filepath.Join(c.home, "Library", "Application Support", "railsim", name)
	}
	return filepath.Join(c.home, "railsim", name)
}

// start opens the game, which runs until the test ends or the player quits.
func (c *computer) start(args ...string) *player {
	t := c.t
	t.Helper()
	cmd := c.command(args...)
	listener, err := net.ListenUnix("unix", &net.UnixAddr{Name: filepath.Join(scratch, "host")})
	must(t, err)
	defer listener.Close()
	endpoint, err := vmhost.EndpointURLFromAddr(listener.Addr())
	must(t, err)
	var stderr strings.Builder
	cmd.Env, cmd.Stderr = append(cmd.Env, "EBITENGINE_VM_ENDPOINT="+endpoint), &stderr
	must(t, cmd.Start())
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
		if t.Failed() && strings.Contains(stderr.String(), "goroutine") {
			t.Log(&stderr)
		}
	})

	const patience = 2 * time.Minute
	must(t, listener.SetDeadline(time.Now().Add(patience)))
	conn, err := listener.Accept()
	must(t, err)
	p := &player{computer: c}
	p.guest, err = vmhost.NewGuestSession(conn, &vmhost.NewGuestSessionOptions{
		IdleTimeout: patience,
		OnTextInput: func(session *vmhost.GuestTextInput) { p.inputMethod = session },
	})
	must(t, err)
	t.Cleanup(func() { p.guest.Close() })

	scale := ebiten.Monitor().DeviceScaleFactor()
	p.screen = ebiten.NewImage(int(float64(c.width)*scale), int(float64(c.height)*scale))
	must(t, p.guest.SetOutsideScreen(p.screen))
	p.frames(2)
	return p
}
