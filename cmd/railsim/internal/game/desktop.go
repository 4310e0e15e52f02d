//go:build !js

package game

const inBrowser = false

// These are for a page: see page.go.

func announceReady() {}

func download(string, []byte) {}

func onHide(func()) {}
