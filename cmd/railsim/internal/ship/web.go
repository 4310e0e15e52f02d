package main

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	_ "embed"
	"errors"
	"fmt"
	"html/template"
	"net"
	"net/http"
	"slices"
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

var (
	//go:embed index.html
	pageSource string
	//go:embed worker.js
	worker []byte
	//go:embed manifest.json
	manifest []byte

	page = template.Must(template.New("page").Parse(pageSource))
)

// gameFile does not end in .gz, which some hosts would tell the browser to unpack.
const gameFile = "railsim.wasm.gzip"

func buildWeb(folder string) error {
	files, err := webFiles()
	if err != nil {
		return err
	}
	return writeSite(folder, files)
}

// webFiles returns the game, and then all else that its page loads.
func webFiles() ([]file, error) {
	const browser target = "js/wasm"
	wasm, err := browser.build("web")
	if err != nil {
		return nil, err
	}
	glue, err := browser.fromGo("lib/wasm/wasm_exec.js")
	if err != nil {
		return nil, err
	}
	notices, err := browser.notices()
	if err != nil {
		return nil, err
	}
	var packed bytes.Buffer
	packer := gzip.NewWriter(&packed)
	if _, err := packer.Write(wasm); err != nil {
		return nil, err
	}
	small, errSmall := icon(192)
	large, errLarge := icon(512)
	if err := errors.Join(packer.Close(), errSmall, errLarge); err != nil {
		return nil, err
	}
	return []file{
		{gameFile, 0o644, packed.Bytes()}, {"wasm_exec.js", 0o644, glue}, {noticesFile, 0o644, notices},
		{"worker.js", 0o644, worker}, {"manifest.json", 0o644, manifest}, small, large,
	}, nil
}

// writeSite writes the files and their page. That goes last, so that it never
// names a file that is not there.
func writeSite(folder string, files []file) error {
	hash := sha256.New()
	fmt.Fprint(hash, pageSource)
	for _, f := range files {
		hash.Write(f.data)
	}
	// The page is told the game's size because not every host says it. The
	// hash keeps a browser from mixing old files with new.
	var html bytes.Buffer
	if err := page.Execute(&html, struct {
		Size  int
		Build string
	}{len(files[0].data), fmt.Sprintf("%.6x", hash.Sum(nil))}); err != nil {
		return err
	}
	return write(folder, append(slices.Clip(files), file{"index.html", 0o644, html.Bytes()})...)
}
