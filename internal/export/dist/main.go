// Dist writes a release to dist/: an archive of the command for each system, one
// of the static site, and their checksums. Run it with "make dist", which builds
// the site first.
package main

import (
	"bytes"
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"
)

// A target is a main package and the system that it is built for.
type target struct{ pkg, os, arch string }

var (
	page     = target{"./app", "js", "wasm"}
	commands = []target{
		{".", "linux", "amd64"}, {".", "linux", "arm64"},
		{".", "darwin", "amd64"}, {".", "darwin", "arm64"},
		{".", "windows", "amd64"}, {".", "windows", "arm64"},
	}
)

// hostCommand is what make has built for this computer.
const hostCommand = "bin/dungeon"

func main() {
	log.SetFlags(0)
	log.SetPrefix("dist: ")
	version := flag.String("version", "devel", "the version in the archives' names")
	ldflags := flag.String("ldflags", "", "the linker's flags for the command")
	date := flag.Int64("date", time.Now().Unix(), "the files' time in Unix seconds; a commit's makes a release repeatable")
	flag.Parse()
	if err := writeRelease("dist", *version, *ldflags, time.Unix(*date, 0).UTC()); err != nil {
		log.Fatal(err)
	}
}

func writeRelease(dir, version, ldflags string, date time.Time) error {
	scratch, err := os.MkdirTemp("", "dungeon-dist")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	licence, err := os.ReadFile("LICENSE")
	if err != nil {
		return err
	}

	var sums []byte
	for _, t := range append([]target{page}, commands...) {
		files, err := t.build(scratch, ldflags)
		if err != nil {
			return err
		}
		// Every command has the page inside it.
		bundled, err := notices(page, t)
		if err != nil {
			return err
		}
		files = append(files, file{"LICENSE.txt", 0o644, licence}, file{"NOTICES.txt", 0o644, bundled})

		folder := "dungeon-" + version + "-" + t.name()
		name, write := folder+".tar.gz", writeTarGz
		if t.os == "windows" || t == page {
			name, write = folder+".zip", writeZip
		}
		var archive bytes.Buffer
		if err := write(&archive, folder, files, date); err != nil {
			return err
		}
		if err := os.WriteFile(filepath.Join(dir, name), archive.Bytes(), 0o666); err != nil {
			return err
		}
		sums = fmt.Appendf(sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
		fmt.Println(filepath.Join(dir, name))
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums, 0o666)
}

func (t target) name() string {
	if t == page {
		return "site"
	}
	return strings.Replace(t.os, "darwin", "macos", 1) + "-" + t.arch
}

// build makes the target's files in the scratch folder and reads them back.
func (t target) build(scratch, ldflags string) ([]file, error) {
	dir := filepath.Join(scratch, t.name())
	program, mode := "dungeon", fs.FileMode(0o755)
	if t.os == "windows" {
		program += ".exe"
	}
	cmd := t.goCommand("build", "-trimpath", "-buildvcs=false", "-ldflags="+ldflags, "-o", filepath.Join(dir, program), t.pkg)
	if t == page {
		cmd, mode = exec.Command(hostCommand, "export", "site", "-o", dir), 0o644
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s: %w\n%s", t.name(), err, output)
	}
	return readFiles(os.DirFS(dir), mode)
}

func (t target) goCommand(args ...string) *exec.Cmd {
	cmd := exec.Command("go", args...)
	cmd.Env = append(os.Environ(), "GOOS="+t.os, "GOARCH="+t.arch, "CGO_ENABLED=0")
	return cmd
}
