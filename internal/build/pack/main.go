// Command pack is the build step that turns the linker's output into the files of
// web/: the wasm, its gzip copy, the packed script and the licence notices. With
// -brotli it writes only the brotli copy, which takes about half a minute.
package main

import (
	"bytes"
	"errors"
	"flag"
	"log"
	"os"

	"github.com/andybalholm/brotli"

	"dungeongame/internal/build/notices"
	"dungeongame/internal/export/bundle"
)

const linkedFile, wasmFile, noticesFile = "bin/linked.wasm", "web/app.wasm", "web/notices.txt"

func main() {
	log.SetFlags(0)
	write := writeAll
	flag.BoolFunc("brotli", "write "+wasmFile+".br, at the best quality", func(string) error {
		write = writeBrotli
		return nil
	})
	flag.Parse()
	wasm, err := os.ReadFile(linkedFile)
	if err == nil {
		wasm, err = shrink(wasm)
	}
	if err == nil {
		err = write(wasm)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func writeAll(wasm []byte) error {
	text, err := notices.Text(notices.Page)
	if err != nil {
		return err
	}
	gzipped := bundle.Gzip(wasm)
	return errors.Join(
		os.WriteFile(wasmFile, wasm, 0o666),
		os.WriteFile(wasmFile+".gz", gzipped, 0o666),
		os.WriteFile(wasmFile+".js", bundle.Pack(gzipped), 0o666),
		os.WriteFile(noticesFile, text, 0o666),
	)
}

func writeBrotli(wasm []byte) error {
	var small bytes.Buffer
	w := brotli.NewWriterOptions(&small, brotli.WriterOptions{Quality: brotli.BestCompression, LGWin: 24})
	_, err := w.Write(wasm)
	if err := errors.Join(err, w.Close()); err != nil {
		return err
	}
	return os.WriteFile(wasmFile+".br", small.Bytes(), 0o666)
}
