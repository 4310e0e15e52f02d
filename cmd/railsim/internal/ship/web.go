package main

import (
	"bytes"
	"crypto/sha256"
	_ "embed"
	"fmt"
	"html/template"
	"net"
	"net/http"
)

type webCmd struct {
	Out   string `default:"dist/web" type:"path" help:"The folder to build, which any static host can serve."`
	Port  uint16 `default:"8080" help:"The port on localhost, or 0 for any that is free."`
	Serve bool   `default:"true" negatable:"" help:"Serve the folder once it is built."`
}

func (c *webCmd) Run() error {
	if err := buildWeb(c.Out); err != nil {
		return err
	}
	fmt.Println("Built", c.Out)
	if !c.Serve {
		return nil
	}
	listener, err := net.Listen("tcp", fmt.Sprintf("127.0.0.1:%d", c.Port))
	if err != nil {
		return fmt.Errorf("%w; choose another port with --port", err)
	}
	fmt.Printf("Play at http://%s (Ctrl+C stops the server)\n", listener.Addr())
	return http.Serve(listener, http.FileServer(http.Dir(c.Out)))
}

//go:embed index.html
var pageSource string

var page = template.Must(template.New("page").Parse(pageSource))

func buildWeb(folder string) error {
	const browser target = "js/wasm"
	wasm, err := browser.build("web")
	if err != nil {
		return err
	}
	glue, err := browser.fromGo("lib/wasm/wasm_exec.js")
	if err != nil {
		return err
	}
	notices, err := browser.notices()
	if err != nil {
		return err
	}
	// The page is told the size because a host that compresses does not say
	// it. The build's hash keeps a browser from mixing old files with new.
	var html bytes.Buffer
	hash := sha256.Sum256(wasm)
	if err := page.Execute(&html, struct {
		Size  int
		Build string
	}{len(wasm), fmt.Sprintf("%x", hash[:6])}); err != nil {
		return err
	}
	return write(folder,
		file{"railsim.wasm", 0o644, wasm}, file{"wasm_exec.js", 0o644, glue},
		file{noticesFile, 0o644, notices}, file{"index.html", 0o644, html.Bytes()})
}
