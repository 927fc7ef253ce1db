package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"testing"
	"time"
)

func TestArchivesKeepAProgramRunnable(t *testing.T) {
	files := []file{{"dungeon", 0o755, []byte("program")}}
	date := time.Date(2020, 1, 2, 3, 4, 6, 0, time.UTC)
	check := func(name string, info fs.FileInfo, content io.Reader) {
		t.Helper()
		data, err := io.ReadAll(content)
		if err != nil || name != "release/dungeon" || info.Mode() != 0o755 || !info.ModTime().Equal(date) || string(data) != "program" {
			t.Errorf("%s is %v, %q, %v", name, fs.FormatFileInfo(info), data, err)
		}
	}
	must := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}

	var tarred, zipped bytes.Buffer
	must(writeTarGz(&tarred, "release", files, date))
	plain, err := gzip.NewReader(&tarred)
	must(err)
	entries := tar.NewReader(plain)
	header, err := entries.Next()
	must(err)
	check(header.Name, header.FileInfo(), entries)

	must(writeZip(&zipped, "release", files, date))
	archive, err := zip.NewReader(bytes.NewReader(zipped.Bytes()), int64(zipped.Len()))
	must(err)
	content, err := archive.File[0].Open()
	must(err)
	check(archive.File[0].Name, archive.File[0].FileInfo(), content)
}
