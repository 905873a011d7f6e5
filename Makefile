# `make help` lists what a contributor can do.

BIN ?= bin/handraise
# Public data sets, for benchmarks and training only.
DATA ?= ../shared/data

export CGO_ENABLED := 1
export CGO_LDFLAGS := -L$(CURDIR)/build/native
# ONNX Runtime's Python package reports to its makers unless told not to.
export ORT_DISABLE_TELEMETRY := 1

TOOL := scripts/tool.sh
GO_TEST := HANDRAISE_BIN=$(abspath $(BIN)) go test

.PHONY: help demo test build native test-cluster test-oracles services-up services-down lint generate bench clean

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "  %-14s %s\n", $$1, $$2 }' Makefile

demo: build ## Scan the invented statistics course
	@rm -rf build/demo
	$(BIN) scan examples/stats101.csv --ontology statistics --limit 8 --data build/demo

test: build ## Run every test that needs no server
	$(GO_TEST) -tags ORT ./... ./e2e/...

build: native ## Build bin/handraise
	go build -tags ORT -o $(BIN) ./cmd/handraise

native:
	@command -v go >/dev/null || { echo "go is missing. Install Go 1.26 or later from https://go.dev/dl." >&2; exit 1; }
	@scripts/native.sh

test-cluster: build services-up ## Run the tests that need real Kafka and Redis
	$(GO_TEST) -tags ORT,cluster -count=1 -p 1 ./pkg/bus/kafkabus/... ./pkg/store/redisstore/...
	$(GO_TEST) -tags ORT,cluster -count=1 -p 1 -run Cluster ./pkg/course/... ./e2e/...

test-oracles: ## Check the RDF readers against rdflib, and SPARQL against Oxigraph
	ONTOLOGY_TOOLS=$$(scripts/ontology-tools.sh) SHARED_DATA=$(abspath $(wildcard $(DATA))) go test -tags oracle ./pkg/rdf/... ./pkg/ontology/...

services-up: ## Start Kafka on 127.0.0.1:9092 and Redis on 127.0.0.1:6379, without Docker
	scripts/services.sh up

services-down: ## Stop them, and drop their data
	scripts/services.sh down

lint: native ## Run the linters and the type checker
	$$($(TOOL) golangci-lint) run ./... ./e2e/...
	$$($(TOOL) buf) lint

generate: ## Regenerate the Go code for the schemas
	$$($(TOOL) buf) generate

clean: ## Remove what was built
	rm -rf bin build
