package server

import (
	"bytes"
	"compress/gzip"
	"context"
	"fmt"
	"hash/crc32"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"path"
	"runtime"
	"strings"
	"sync"
	"testing"
	"testing/fstest"

	"github.com/andybalholm/brotli"

	"dungeongame/internal/export/bundle"
	"dungeongame/internal/export/bundle/bundletest"
)

var program = strings.Repeat("a program ", 1000)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// noise is a program that does not compress.
func noise(size int) string {
	return string(must(io.ReadAll(io.LimitReader(rand.NewChaCha8([32]byte{}), int64(size)))))
}

func (s *Server) wasmPath() string {
	for name := range s.files {
		if path.Ext(name) == ".wasm" {
			return name
		}
	}
	panic("no wasm")
}

// ask makes a request. Headers alternate names and values.
func (s *Server) ask(method, target string, headers ...string) *httptest.ResponseRecorder {
	request, response := httptest.NewRequest(method, target, nil), httptest.NewRecorder()
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	s.ServeHTTP(response, request)
	return response
}

// start serves on a free port. stop returns what Serve did.
func (s *Server) start(t testing.TB) (origin string, stop func() error) {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan error, 1)
	go func() { done <- s.Serve(ctx, listener) }()
	return "http://" + listener.Addr().String(), func() error { cancel(); return <-done }
}

func TestHeaders(t *testing.T) {
	s := must(New(bundletest.Source(t, program)))
	for name := range s.files {
		header := s.ask("GET", name).Header()
		if kind := header.Get("Content-Type"); kind == "application/octet-stream" {
			t.Errorf("%s has no content type", name)
		}
		if caching := header.Get("Cache-Control"); strings.Contains(caching, "immutable") != strings.HasPrefix(name, "/web/") {
			t.Errorf("%s has Cache-Control %q", name, caching)
		}
	}
	for target, want := range map[string]map[string]string{
		"/?from=mail": {"Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache", "X-Frame-Options": ""},
		"/sw.js":      {"Content-Type": "text/javascript; charset=utf-8", "Cache-Control": "no-cache"},
		s.wasmPath():  {"Content-Type": "application/wasm", "Access-Control-Allow-Origin": "*", "Vary": "Accept-Encoding"},
	} {
		for key, value := range want {
			if got := s.ask("GET", target).Header().Get(key); got != value {
				t.Errorf("%s has %s %q, want %q", target, key, got, value)
			}
		}
	}
	policy := s.ask("GET", "/").Header().Get("Content-Security-Policy")
	if !strings.Contains(policy, "script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline';") || strings.Contains(policy, "frame-ancestors") {
		t.Errorf("the policy is %q", policy)
	}
}

func TestNothingButTheSite(t *testing.T) {
	source := bundletest.Source(t, program)
	source["web/notes.txt"] = &fstest.MapFile{Data: []byte("private")}
	s := must(New(source))
	for _, target := range []string{"/web/", "/web", "/web/notes.txt", "/go.mod", "/../go.mod", "/%2e%2e/go.mod", "/index.html/", "/web/app.0123456789abcdef.wasm"} {
		if got := s.ask("GET", target); got.Code != http.StatusNotFound || got.Header().Get("Cache-Control") != "" {
			t.Errorf("%s gives %d, %v", target, got.Code, got.Header())
		}
	}
	if got := s.ask("POST", "/"); got.Code != http.StatusMethodNotAllowed || got.Header().Get("Allow") != "GET, HEAD" {
		t.Errorf("POST gives %d, %v", got.Code, got.Header())
	}
}

func TestCodings(t *testing.T) {
	s := must(New(bundletest.Source(t, program)))
	codingOfTag := map[string]string{}
	for accepted, want := range map[string]string{
		"": "", "identity": "", "deflate": "", "br;q=0, gzip;q=0.0": "", "*;q=0": "", "br;q=x": "",
		"gzip": "gzip", "GZIP, br; q=0": "gzip", "br;q=0.5, gzip": "gzip", "*, br;q=0": "gzip",
		"gzip, deflate, br, zstd": "br", "*": "br",
	} {
		ask := func(method string, headers ...string) *httptest.ResponseRecorder {
			return s.ask(method, s.wasmPath(), append(headers, "Accept-Encoding", accepted)...)
		}
		got := ask("GET")
		sent, etag := got.Body.Bytes(), got.Header().Get("ETag")
		if coding := got.Header().Get("Content-Encoding"); coding != want {
			t.Fatalf("%q gets %q, want %q", accepted, coding, want)
		}
		var body io.Reader = bytes.NewReader(sent)
		switch want {
		case "gzip":
			body = must(gzip.NewReader(body))
		case "br":
			body = brotli.NewReader(body)
		}
		if string(must(io.ReadAll(body))) != program {
			t.Errorf("%q gets another program", accepted)
		}
		if head := ask("HEAD"); head.Body.Len() > 0 || head.Header().Get("Content-Length") != fmt.Sprint(len(sent)) {
			t.Errorf("%q: HEAD gives %v", accepted, head.Header())
		}
		if again := ask("GET", "If-None-Match", etag); again.Code != http.StatusNotModified || again.Body.Len() > 0 {
			t.Errorf("%q: a second visit gives %d", accepted, again.Code)
		}
		if rest := ask("GET", "Range", "bytes=5-"); !bytes.Equal(rest.Body.Bytes(), sent[5:]) {
			t.Errorf("%q: a download can't be resumed", accepted)
		}
		codingOfTag[etag] = want
	}
	if len(codingOfTag) != 3 {
		t.Errorf("each coding needs one ETag of its own: %v", codingOfTag)
	}
}

func TestTheBuildsBrotliIsUsedOnlyWhenCurrent(t *testing.T) {
	for held, used := range map[string]bool{program: true, "an earlier program": false} {
		var stream bytes.Buffer
		w := brotli.NewWriterLevel(&stream, 0)
		io.WriteString(w, held)
		w.Close()
		best := stream.Bytes()
		source := bundletest.Source(t, program)
		source[bestBrotliFile] = &fstest.MapFile{Data: best}
		s := must(New(source))
		if sent := s.ask("GET", s.wasmPath(), "Accept-Encoding", "br").Body.Bytes(); bytes.Equal(sent, best) != used {
			t.Errorf("a copy of %.20q: used is %v", held, !used)
		}
	}
}

// visitAtOnce has a class download the wasm together, and returns the bytes
// allocated for each visitor, by the server and the visitor both.
func visitAtOnce(t testing.TB, s *Server, origin string) uint64 {
	const visitors = 300
	_, body := s.files[s.wasmPath()].choose("br")
	want := crc32.ChecksumIEEE(body.data)
	client := &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	// Nobody reads until all are being served.
	var arrived, finished sync.WaitGroup
	arrived.Add(visitors)
	for range visitors {
		finished.Go(func() {
			request := must(http.NewRequest("GET", origin+s.wasmPath(), nil))
			request.Header.Set("Accept-Encoding", "br")
			response, err := client.Do(request)
			arrived.Done()
			if err != nil {
				t.Error(err)
				return
			}
			defer response.Body.Close()
			arrived.Wait()
			sum := crc32.NewIEEE()
			if _, err := io.Copy(sum, response.Body); err != nil || sum.Sum32() != want {
				t.Errorf("a visitor's copy is not whole: %v", err)
			}
		})
	}
	finished.Wait()
	runtime.ReadMemStats(&after)
	return (after.TotalAlloc - before.TotalAlloc) / visitors
}

func TestAClassSharesOneCopy(t *testing.T) {
	const size = 1 << 20
	s := must(New(bundletest.Source(t, noise(size))))
	s.compressAhead()
	origin, stop := s.start(t)
	defer stop()
	if each := visitAtOnce(t, s, origin); each > size/4 {
		t.Errorf("each visitor costs %d bytes, for a wasm of %d", each, size)
	}
}

func BenchmarkClassOf300(b *testing.B) {
	for _, size := range []int{2 << 20, 8 << 20} {
		b.Run(fmt.Sprintf("%dMiB", size>>20), func(b *testing.B) {
			s := must(New(bundletest.Source(b, noise(size))))
			s.compressAhead()
			origin, stop := s.start(b)
			defer stop()
			var each uint64
			for b.Loop() {
				each = visitAtOnce(b, s, origin)
			}
			b.ReportMetric(float64(each), "B/visitor")
		})
	}
}

func TestStoppingLetsADownloadFinish(t *testing.T) {
	// The download is held by a server that has yet to compress it.
	s := must(New(bundletest.Source(t, program)))
	asked, released := make(chan bool, 2), make(chan bool)
	s.files[s.wasmPath()].codings = []coding{{"gzip", func() body {
		asked <- true
		<-released
		return newBody(bundle.Gzip([]byte(program)))
	}}}
	origin, stop := s.start(t)
	<-asked // by compressAhead
	stopped := make(chan error)
	go func() {
		<-asked
		go func() { stopped <- stop() }()
		for { // until the server takes no more visitors
			conn, err := net.Dial("tcp", strings.TrimPrefix(origin, "http://"))
			if err != nil {
				break
			}
			conn.Close()
		}
		close(released)
	}()
	response := must(http.Get(origin + s.wasmPath()))
	defer response.Body.Close()
	if got, err := io.ReadAll(response.Body); err != nil || string(got) != program {
		t.Errorf("the download was cut short: %v", err)
	}
	if err := <-stopped; err != nil {
		t.Error(err)
	}
}
