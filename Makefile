PREFIX ?= /usr/local
VERSION := $(or $(shell git describe --tags --always --dirty 2>/dev/null),devel)

# With no stamp from git in it, the wasm changes only when its code does.
# Without cgo the command needs no C compiler, and its threads reserve far less memory.
GOBUILD := CGO_ENABLED=0 go build -trimpath -buildvcs=false
LDFLAGS_COMMAND := -s -w -X dungeongame/internal/cli.version=$(VERSION)
WASM := GOOS=js GOARCH=wasm
# Inlining makes the wasm larger, so it is on only in the packages with hot loops.
INLINED := runtime internal/... cmp compress/... encoding/... hash/... image/... math math/bits math/rand/v2 \
	sync/... syscall/js unicode/... ./solver $(addprefix ./internal/,board/... view/edit judge/formula text/grid lang/machine)
INLINING := -gcflags=all=-l $(INLINED:%=-gcflags=%=)
STATICCHECK_VERSION := v0.8.2
STATICCHECK := bin/staticcheck-$(STATICCHECK_VERSION)/staticcheck
NODE_MODULES := e2e/node_modules/.package-lock.json

.PHONY: build run test test-browsers lint bench install dist clean help site

build: site ## build the site in place, and bin/dungeon with the site inside
	$(GOBUILD) -ldflags='$(LDFLAGS_COMMAND)' -o bin/dungeon .

# Go knows what is out of date, so it is always asked. The loader must come from
# the toolchain that builds the wasm.
site:
	install -m 644 "$$(go env GOROOT)/lib/wasm/wasm_exec.js" wasm_exec.js
	go run ./internal/build/trim
	@echo "Building the wasm."
	@$(WASM) $(GOBUILD) -modfile bin/wasm.mod $(INLINING) -ldflags=-w -o bin/linked.wasm ./app
	go run ./internal/build/pack

run: build ## build and serve the app; ADDR=HOST:PORT picks the address
	bin/dungeon serve $(if $(ADDR),--addr $(ADDR))

test: build $(NODE_MODULES) ## run the Go tests, then the browser tests
	go test ./...
	CHROMIUM="$$(.ci/chromium --shell)" && export CHROMIUM && cd e2e && npx playwright test

test-browsers: build $(NODE_MODULES) ## take each view through Firefox and WebKit, which .ci/run installs
	node --test-reporter=spec e2e/other-browsers/views.js

lint: $(STATICCHECK) $(NODE_MODULES) ## check the Go, JavaScript and CSS
	@files="$$(gofmt -l main.go app internal solver)" && test -z "$$files" || { echo "gofmt would change: $$files"; exit 1; }
	go vet ./...
	$(WASM) go vet ./...
	$(STATICCHECK) ./...
	$(WASM) $(STATICCHECK) ./...
	e2e/node_modules/.bin/biome ci --error-on-warnings
	e2e/node_modules/.bin/tsc -p e2e/tsconfig.json
	e2e/node_modules/.bin/tsc -p e2e/tsconfig.sw.json
	node e2e/oldest-browsers.js

# One package at a time, so that they do not slow each other. The wasm runner
# has little room for environment variables.
bench: build $(NODE_MODULES) ## run the benchmarks: native, in wasm, and in the browser
	go test -p 1 -run '^$$' -bench . -benchtime 300ms -benchmem ./...
	$(WASM) go test $(INLINING) -p 1 -run '^$$' -bench . -benchtime 300ms -exec "env -i 'PATH=$$PATH' '$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" \
		$$($(WASM) go list -deps ./app | grep '^dungeongame/')
	CHROMIUM="$$(.ci/chromium)" && export CHROMIUM && node e2e/bench/run.js

install: build ## put dungeon in PREFIX/bin (PREFIX is /usr/local unless set)
	mkdir -p "$(BINDIR)"
	install -m 755 bin/dungeon "$(BINDIR)/dungeon"

# Not every shell expands the ~ of PREFIX=~/.local.
install: BINDIR = $(DESTDIR)$(if $(filter ~ ~/%,$(PREFIX)),$(HOME)$(patsubst ~%,%,$(PREFIX)),$(PREFIX))/bin

dist: build ## write the release archives and their checksums to dist/
	rm -rf dist
	go run ./internal/build/pack -brotli
	go run ./internal/build/dist -version '$(VERSION)' -ldflags '$(LDFLAGS_COMMAND)' -date "$$(git log -1 --format=%ct 2>/dev/null || date +%s)"

clean: ## remove all that was built
	rm -rf bin dist wasm_exec.js web/app.wasm* web/notices.txt e2e/test-results

help: ## list these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

$(STATICCHECK):
	GOBIN="$(CURDIR)/$(@D)" go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)

$(NODE_MODULES): e2e/package.json e2e/package-lock.json
	@command -v npm >/dev/null || { echo "The checks need Node.js 20 or later, with npm."; exit 1; }
	@echo "Installing the browser tools in e2e/node_modules."
	cd e2e && npm ci --no-audit --no-fund
