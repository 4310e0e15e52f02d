package cli

import (
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// progress returns a bar that counts up to total. It shows only on a terminal,
// and wipes itself away when it is finished.
func (env *Env) progress(total int64, doing string) *progressbar.ProgressBar {
	f, ok := env.Stderr.(*os.File)
	return progressbar.NewOptions64(max(total, 1),
		progressbar.OptionSetVisibility(ok && term.IsTerminal(int(f.Fd()))),
		progressbar.OptionSetWriter(env.Stderr),
		progressbar.OptionSetDescription(doing),
		progressbar.OptionThrottle(100*time.Millisecond),
		progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetPredictTime(true),
		progressbar.OptionClearOnFinish(),
	)
}
