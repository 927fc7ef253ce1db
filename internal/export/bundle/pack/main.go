// Command pack is the build step that makes the slow copies of the wasm, so that
// the server and the exports need not: FILE.js, the packed script, and with
// -brotli FILE.br, which takes about half a minute.
package main

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"os"

	"github.com/andybalholm/brotli"

	"dungeongame/internal/export/bundle"
)

func main() {
	log.SetFlags(0)
	withBrotli := flag.Bool("brotli", false, "write FILE.br, at the best quality, and not FILE.js")
	flag.Parse()
	if flag.NArg() != 1 {
		log.Fatal("usage: pack [-brotli] FILE")
	}
	if err := pack(flag.Arg(0), *withBrotli); err != nil {
		log.Fatal(err)
	}
}

func pack(name string, withBrotli bool) error {
	wasm, err := os.ReadFile(name)
	if err != nil {
		return err
	}
	if !withBrotli {
		return os.WriteFile(name+".js", bundle.Pack(wasm), 0o666)
	}
	var small bytes.Buffer
	w := brotli.NewWriterOptions(&small, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	_, err = w.Write(wasm)
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(name+".br", small.Bytes(), 0o666)
}
