#!/bin/sh
# Validates docker-compose.yml and deploy/ with their own tools, and runs none of it.
# It needs docker-compose, kustomize and promtool on the PATH.
set -eu

[ $# -eq 2 ] || { echo "usage: scripts/check-deploy.sh BINARY PYTHON_BIN" >&2; exit 2; }
binary=$1 python=$2
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

docker-compose --profile gpu config --quiet
"$binary" check --config deploy/handraise.yaml --data "$work/data"

kustomize build deploy/kubernetes >"$work/manifests.yaml"
"$python/kubernetes-validate" --strict "$work/manifests.yaml"

promtool check rules deploy/prometheus/rules.yaml
promtool test rules deploy/prometheus/rules_test.yaml

# Grafana has no checker that runs without it, so the dashboard's queries are checked as Prometheus rules.
"$python/python" - >"$work/panels.yaml" <<'END'
import json

panels = json.load(open("deploy/grafana/dashboard.json"))["panels"]
queries = [target["expr"].replace("$__rate_interval", "5m") for panel in panels for target in panel["targets"]]
print(json.dumps({"groups": [{"name": "panels", "rules": [{"record": f"p{i}", "expr": q} for i, q in enumerate(queries)]}]}))
END
promtool check rules "$work/panels.yaml"

grep -o 'alert: [A-Za-z]*' deploy/prometheus/rules.yaml | while read -r _ name; do
	grep -q "^## $name\$" docs/runbook.md || { echo "docs/runbook.md has no section for $name" >&2; exit 1; }
done
grep -oh 'handraise_[a-z_]*' deploy/prometheus/rules.yaml deploy/grafana/dashboard.json | sort -u | while read -r metric; do
	name=${metric#handraise_}
	grep -rqE --include='*.go' --exclude='*_test.go' "\"(handraise_)?(source_|channel_)?$(echo "${name%_bucket}" | sed -E 's/^(source|channel)_//')\"" pkg services ||
		{ echo "no code defines the metric $metric" >&2; exit 1; }
done
