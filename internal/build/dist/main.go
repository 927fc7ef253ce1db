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

	"dungeongame/internal/build/notices"
)

// commands lists the systems that the command is built for.
func commands() (targets []notices.Target) {
	for _, system := range []string{"linux", "darwin", "windows"} {
		for _, arch := range []string{"amd64", "arm64"} {
			targets = append(targets, notices.Target{Package: ".", OS: system, Arch: arch})
		}
	}
	return targets
}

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
	for _, t := range append([]notices.Target{notices.Page}, commands()...) {
		files, err := build(t, scratch, ldflags)
		if err != nil {
			return err
		}
		// Every command has the page inside it.
		bundled, err := notices.Text(notices.Page, t)
		if err != nil {
			return err
		}
		files = append(files, file{"LICENSE.txt", 0o644, licence}, file{"NOTICES.txt", 0o644, bundled})

		folder := "dungeon-" + version + "-" + targetName(t)
		name, write := folder+".tar.gz", writeTarGz
		if t.OS == "windows" || t == notices.Page {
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

func targetName(t notices.Target) string {
	if t == notices.Page {
		return "site"
	}
	return strings.Replace(t.OS, "darwin", "macos", 1) + "-" + t.Arch
}

// build makes the target's files in the scratch folder and reads them back.
func build(t notices.Target, scratch, ldflags string) ([]file, error) {
	dir := filepath.Join(scratch, targetName(t))
	program, mode := "dungeon", fs.FileMode(0o755)
	if t.OS == "windows" {
		program += ".exe"
	}
	cmd := t.Go("build", "-trimpath", "-buildvcs=false", "-ldflags="+ldflags, "-o", filepath.Join(dir, program))
	if t == notices.Page {
		cmd, mode = exec.Command(hostCommand, "export", "site", "-o", dir), 0o644
	}
	if output, err := cmd.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("building %s: %w\n%s", targetName(t), err, output)
	}
	return readFiles(os.DirFS(dir), mode)
}
