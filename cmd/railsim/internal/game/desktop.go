//go:build !js

package game

const inBrowser = false

// These are for a page: see page.go.

func announceReady() {}

func offerSight(*window) {}

func pickFiles(chan<- picked) {}

func linkedScenario() string { return "" }

func showLink(string) {}

func download(string, []byte) {}

func onHide(func()) {}
