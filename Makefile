# `make help` lists what a contributor can do.

BIN ?= bin/handraise
PREFIX ?= /usr/local
# The public data sets, for benchmarks and training only.
DATA ?= ../shared/data
# Which benchmarks to run, as a pattern.
BENCH ?= Scan|Kafka|Roles|Alert|Adapt|Commands|Tag$$|Topics|Pages|Repeats
ROUNDS ?= 3

export CGO_ENABLED := 1
export CGO_LDFLAGS := -L$(CURDIR)/build/native
# ONNX Runtime's Python package reports to its makers unless told not to.
export ORT_DISABLE_TELEMETRY := 1
export HANDRAISE_BIN := $(abspath $(BIN))
export SHARED_DATA := $(abspath $(wildcard $(DATA)))

# These are paths to tools, which are fetched the first time that a recipe needs them.
BUF = $$(scripts/tool.sh buf)
GOLANGCI_LINT = $$(scripts/tool.sh golangci-lint)
TOOLS = $$(scripts/venv.sh scripts/requirements.txt examples/requirements.txt)
# This one has PyTorch, and needs PYTHON to be 3.12 or later.
TORCH = $$(scripts/venv.sh models/pyproject.toml e2e/bench/requirements.txt scripts/requirements.txt examples/requirements.txt)

RELEASE = handraise-$$($(BIN) --version | cut -d ' ' -f 3)-$$(go env GOOS)-$$(go env GOARCH)

.PHONY: help demo test build native cuda install dist test-cluster test-faults test-browser test-oracles test-models test-dist \
	services-up services-down lint check-deploy generate bench train papers encoder l-albert-fit clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

demo: build ## Scan the invented statistics course
	@rm -rf build/demo
	$(BIN) scan examples/stats101.csv --ontology statistics --limit 8 --data build/demo
	@printf '\nTo open this course in the dashboard:\n  %s serve --data build/demo\n' $(BIN)

test: build ## Run every test that needs no server, browser or PyTorch
	go test -tags ORT ./... ./e2e/...

build: native ## Build bin/handraise
	go build -tags ORT -o $(BIN) ./cmd/handraise

native:
	@command -v go >/dev/null || { echo "go is missing. Install Go 1.26 or later from https://go.dev/dl." >&2; exit 1; }
	@scripts/native.sh

cuda: native ## Fetch ONNX Runtime's CUDA build, for --device cuda
	scripts/native.sh cuda

install: build ## Install under PREFIX, by default /usr/local
	scripts/install.sh $(abspath $(BIN)) "$(DESTDIR)$(PREFIX)"

dist: build ## Make a release archive in build/
	rm -rf build/$(RELEASE)
	scripts/install.sh $(abspath $(BIN)) build/$(RELEASE)
	tar -C build -czf build/$(RELEASE).tar.gz $(RELEASE)

test-cluster: build services-up ## Run the tests that need real Kafka and Redis
	go test -tags ORT,cluster -count=1 -p 1 ./pkg/bus/kafkabus/... ./pkg/store/redisstore/...
	EXAMPLES_PYTHON=$(TOOLS)/python go test -tags ORT,cluster -count=1 -p 1 -run Cluster ./pkg/course/... ./services/... ./e2e/...

test-faults: build ## Run the long form of the fault test; SEED picks the faults
	go test -tags cluster -count=1 -run LosesNothing ./e2e -fault.posts 20000 -fault.seed $(or $(SEED),1)

test-browser: build ## Drive the dashboard in Chromium
	go test -tags browser -count=1 ./e2e/dashboard/...

test-oracles: ## Check the RDF readers against rdflib, and SPARQL against Oxigraph
	ONTOLOGY_TOOLS=$(TOOLS) go test -tags oracle ./pkg/rdf/... ./pkg/ontology/...

test-models: build ## Train, export and serve tiny models
	bin=$(TORCH) && cd models && $$bin/pytest -q

test-dist: dist ## Try the release archive and `make install` outside the checkout
	ARCHIVE=$(CURDIR)/build/$(RELEASE).tar.gz go test -tags dist -count=1 -run Installed ./e2e

services-up: ## Start Kafka on 127.0.0.1:9092 and Redis on 127.0.0.1:6379, without Docker
	scripts/services.sh up

services-down: ## Stop them, and drop their data
	scripts/services.sh down

lint: native ## Run the linters and the type checker
	$(GOLANGCI_LINT) run ./... ./e2e/...
	$(BUF) lint
	$(BUF) format --diff --exit-code
	bin=$(TORCH) && $$bin/ruff check . && $$bin/ruff format --check . && $$bin/mypy && cd models && $$bin/mypy

check-deploy: build ## Validate docker-compose.yml and deploy/
	scripts/check-deploy.sh $(abspath $(BIN)) $(TOOLS)

generate: native ## Regenerate the schemas' Go code and the reference pages
	$(BUF) generate
	go test -tags ORT ./cmd/handraise -run Reference -update

bench: build services-up ## Time the binary against its peers; docs/performance.md explains
	PEERS_PYTHON=$(TORCH)/python go test -tags bench -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 2h ./e2e/bench -rounds $(ROUNDS)
	go test -tags ORT,cluster -run '^$$' -bench '$(BENCH)' -cpu 1 -p 1 ./pkg/tagger ./pkg/scoring ./pkg/course ./services/web

train: build ## Retrain the default model; models/default/README.md explains
	bin=$(TORCH) && cd models && $$bin/python -m trainer $(ARGS)

papers: build ## Reproduce a paper, with ARGS=convl or ARGS=bert; docs/papers.md explains
	bin=$(TORCH) && cd models && $$bin/python -m papers $(ARGS)

encoder: build ## Train or score the topic encoder; docs/topics.md explains
	bin=$(TORCH) && cd models && $$bin/python -m encoder $(ARGS)

l-albert-fit: build ## Reproduce or train L-ALBERT-FiT; docs/topics.md explains
	bin=$(TORCH) && cd models && $$bin/python -m lalbert $(ARGS)

clean: ## Remove what was built
	rm -rf bin build
