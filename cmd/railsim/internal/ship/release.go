package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"railsim/cmd/railsim/internal/safefile"
)

type releaseCmd struct {
	Version string   `default:"dev" help:"The release's name, such as v1.0.0."`
	Out     string   `default:"dist" type:"path" help:"The folder for the archives."`
	Targets []target `default:"linux/amd64,linux/arm64,windows/amd64,darwin/amd64,darwin/arm64" help:"What to build for."`
}

// Validate keeps the version fit for a file's name and a linker flag.
func (c *releaseCmd) Validate() error {
	if !regexp.MustCompile(`^[\w.+-]+$`).MatchString(c.Version) {
		return fmt.Errorf("the version %q may hold only letters, digits and . + - _", c.Version)
	}
	return nil
}

// A file is one member of an archive or a web folder.
type file struct {
	name string
	mode fs.FileMode
	data []byte
}

func (c *releaseCmd) Run() error {
	var sums bytes.Buffer
	for _, t := range c.Targets {
		archive, err := c.archive(t)
		if err != nil {
			return err
		}
		if err := write(c.Out, archive); err != nil {
			return err
		}
		fmt.Println(filepath.Join(c.Out, archive.name))
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.data), archive.name)
	}
	return write(c.Out, file{"SHA256SUMS", 0o644, sums.Bytes()})
}

func (c *releaseCmd) archive(t target) (file, error) {
	binary, err := t.build(c.Version)
	if err != nil {
		return file{}, err
	}
	notices, err := t.notices()
	if err != nil {
		return file{}, err
	}
	root, err := t.goTool("list", "-m", "-f", "{{.Dir}}")
	if err != nil {
		return file{}, err
	}
	docs, err := manual(os.DirFS(root))
	if err != nil {
		return file{}, err
	}

	program, suffix, pack := "railsim", ".tar.gz", packTar
	if t.system() == "windows" {
		program, suffix, pack = "railsim.exe", ".zip", packZip
	}
	folder := "railsim-" + c.Version + "-" + strings.NewReplacer("/", "-", "darwin", "macos").Replace(string(t))
	var packed bytes.Buffer
	err = pack(&packed, folder, append(docs, file{program, 0o755, binary}, file{noticesFile, 0o644, notices}))
	return file{folder + suffix, 0o644, packed.Bytes()}, err
}

// manual returns the README and the docs.
func manual(repo fs.FS) (files []file, err error) {
	add := func(name string, e fs.DirEntry, err error) error {
		if err != nil || e.IsDir() || path.Ext(name) == ".go" {
			return err
		}
		data, err := fs.ReadFile(repo, name)
		files = append(files, file{name, 0o644, data})
		return err
	}
	err = errors.Join(fs.WalkDir(repo, "README.md", add), fs.WalkDir(repo, "docs", add))
	return files, err
}

// epoch dates every member, so that the same source gives the same archive.
var epoch = time.Date(2000, time.January, 1, 0, 0, 0, 0, time.UTC)

func packTar(w io.Writer, folder string, files []file) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	for _, f := range files {
		header := &tar.Header{Name: path.Join(folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: epoch}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(archive.Close(), compressed.Close())
}

func packZip(w io.Writer, folder string, files []file) error {
	archive := zip.NewWriter(w)
	for _, f := range files {
		header := &zip.FileHeader{Name: path.Join(folder, f.name), Method: zip.Deflate, Modified: epoch}
		header.SetMode(f.mode)
		member, err := archive.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := member.Write(f.data); err != nil {
			return err
		}
	}
	return archive.Close()
}

// write puts files in a folder, and leaves whatever else is there.
func write(folder string, files ...file) error {
	if err := os.MkdirAll(folder, 0o755); err != nil {
		return err
	}
	for _, f := range files {
		if err := safefile.WriteBytes(filepath.Join(folder, f.name), f.data); err != nil {
			return err
		}
	}
	return nil
}
