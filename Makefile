# Needs Go and Node 20.19 or later. Other tools are fetched into .tools/ and web/node_modules/.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PREFIX ?= $(HOME)/.local
LDFLAGS := -s -w -X main.version=$(VERSION)

GOLANGCI_VERSION := v2.15.0
ACTIONLINT_VERSION := v1.7.12
# The releases that recorded outputs come from.
NODE_10 := 10.22.0
NODE_18 := 18.16.1
NODE_20 := 20.20.2
NODE_22 := 22.22.3
NODE_24 := 24.16.0
NODE_26 := 26.10.0

GOLANGCI := .tools/golangci-lint-$(GOLANGCI_VERSION)/golangci-lint
ACTIONLINT := .tools/actionlint-$(ACTIONLINT_VERSION)/actionlint
WEB_TOOLS := web/node_modules/.package-lock.json
# Holds 10/bin/node, 18/bin/node and so on. What is missing is installed there.
export LOOPSCOPE_NODES ?= $(CURDIR)/.tools/node
# Holds MkDocs, Hugo, VitePress, Docusaurus and Vite.
export LOOPSCOPE_GENERATORS ?= $(CURDIR)/.tools/generators
nodes = $(foreach major,$(1),$(LOOPSCOPE_NODES)/$(major)/bin/node)

.PHONY: build run web test test-go test-web test-sites race browser lint lint-go lint-js cross oracle bench install release clean

build: web
	CGO_ENABLED=0 go build -trimpath -ldflags '$(LDFLAGS)' -o bin/loopscope ./cmd/server

run: build
	bin/loopscope serve

# The binary embeds dist/, so this comes first.
web: $(WEB_TOOLS)
	npm --prefix web run build

test: test-go test-web

test-go: web $(call nodes,24)
	go test -timeout 30m ./...

test-web: build browser
	npm --prefix web test

# The embed in sites that real generators build, and the npm package in a Vite project.
test-sites: web browser $(LOOPSCOPE_GENERATORS)/installed
	npm --prefix web run test:sites

# The packages that start goroutines.
race:
	go test -race -timeout 30m ./nativepoller/... ./cmd/server/...

browser: $(WEB_TOOLS)
	.ci/install-browser

lint: lint-go lint-js $(ACTIONLINT)
	$(ACTIONLINT)

lint-go: $(GOLANGCI)
	go mod tidy -diff
	$(GOLANGCI) run ./...
	GOOS=darwin $(GOLANGCI) run ./nativepoller/...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./cmd/wasm/...

lint-js: $(WEB_TOOLS)
	npm --prefix web run lint
	npm --prefix web run typecheck
	web/node_modules/.bin/oxlint --deny-warnings engine/node/lib
	web/node_modules/.bin/tsc --noEmit -p engine/node/lib

# Vetting compiles the tests too.
cross:
	for target in darwin/arm64 freebsd/amd64 windows/amd64; do \
		export GOOS=$${target%/*} GOARCH=$${target#*/}; \
		go build -o /dev/null ./cmd/server && go vet ./... || exit; \
	done
	GOOS=js GOARCH=wasm go vet ./cmd/wasm/... ./engine/...

oracle: $(call nodes,10 18 20 22 24 26)
	go test -tags oracle -count 1 -timeout 0 ./...

# In the default second these would get a single sample.
NOISY_BENCHMARKS := Command|Tracing|Scaling

bench: build browser
	go test -run '^$$' -bench . -skip '$(NOISY_BENCHMARKS)' -p 1 -timeout 0 ./...
	go test -run '^$$' -bench '$(NOISY_BENCHMARKS)' -benchtime 15s -timeout 0 ./cmd/server/internal/measure
	npm --prefix web run bench

install: build
	mkdir -p '$(DESTDIR)$(PREFIX)/bin'
	install bin/loopscope '$(DESTDIR)$(PREFIX)/bin/loopscope'

release: build
	.ci/release '$(VERSION)' '$(LDFLAGS)'

clean:
	rm -rf bin dist release web/built/dist web/.cache

$(WEB_TOOLS): web/package.json web/package-lock.json
	npm --prefix web ci --no-audit --no-fund

$(GOLANGCI):
	GOBIN='$(CURDIR)/$(@D)' go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

$(ACTIONLINT):
	GOBIN='$(CURDIR)/$(@D)' go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(LOOPSCOPE_NODES)/%/bin/node:
	.ci/install-node $(NODE_$*) '$(LOOPSCOPE_NODES)/$*'

$(LOOPSCOPE_GENERATORS)/installed: .ci/install-generators
	.ci/install-generators '$(@D)'
