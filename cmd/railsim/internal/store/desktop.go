//go:build !js

package store

import (
	"fmt"
	"os"
	"path/filepath"
)

// Open returns the store in the user's configuration folder.
func Open() (*Store, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return nil, fmt.Errorf("there is nowhere to keep settings and saves: %w", err)
	}
	return In(filepath.Join(dir, "railsim")), nil
}
