#!/usr/bin/env bash
# Runs a real Kafka broker and a real Redis on the loopback address, without Docker.
#
#   scripts/services.sh up      [kafka|redis]   start what is not running, and wait until it is ready
#   scripts/services.sh down    [kafka|redis]   stop, and remove the data
#   scripts/services.sh status  [kafka|redis]   exit with 0 if running
#   scripts/services.sh restart [kafka|redis]   stop cleanly and start, keeping the data
#   scripts/services.sh kill    [kafka|redis]   kill -9, keeping the data for the next `up`
#
#   KAFKA_PORT             9092
#   KAFKA_CONTROLLER_PORT  KAFKA_PORT + 1
#   KAFKA_CONFIG           a properties file that overrides the broker's settings
#   REDIS_PORT             6379
#   SERVICES_DIR           data and logs; $XDG_CACHE_HOME/handraise/services (~/.cache/handraise/services)
# shellcheck disable=SC2329 # start_* and ready_* are called by a computed name
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)/services
cache=${XDG_CACHE_HOME:-${HOME:?set HOME or XDG_CACHE_HOME}/.cache}/handraise
state=${SERVICES_DIR:-$cache/services}
[[ $state == /* ]] || state=$PWD/$state
kafka_port=${KAFKA_PORT:-9092}
controller_port=${KAFKA_CONTROLLER_PORT:-$((kafka_port + 1))}
redis_port=${REDIS_PORT:-6379}
jars=$cache/kafka-$(cksum <"$here/pom.xml" | cut -d ' ' -f 1)

say() { echo "services: $*" >&2; }
fail() { say "$@"; exit 1; }
need() { command -v "$1" >/dev/null 2>&1 || fail "$1 is missing. $2"; }
listening() { (exec 3<>"/dev/tcp/127.0.0.1/$1") 2>/dev/null; }
vacant() { ! listening "$1" || fail "port $1 is taken by a program that this script did not start. Stop it, or set $2."; }

# choose SERVICE points the functions below at one service.
choose() {
	service=$1
	if [[ $service == kafka ]]; then port=$kafka_port; else port=$redis_port; fi
	dir=$state/$service-$port
}

# A process id can be reused, so the process must also name this service's folder in its arguments.
running() {
	pid=$(cat "$dir/pid" 2>/dev/null) && [[ $(ps -ww -o args= -p "$pid" 2>/dev/null) == *"$dir/"* ]]
}

# launch COMMAND... starts a server in its own process group, out of reach of the caller's Ctrl-C.
launch() {
	[[ ! -f $dir/log ]] || mv "$dir/log" "$dir/log.previous"
	: >"$dir/log"
	set -m
	nohup "$@" >>"$dir/log" 2>&1 </dev/null &
	set +m
	echo $! >"$dir/pid"
	disown
	for _ in {1..50}; do running && return; sleep 0.02; done
}

fetch_kafka() {
	[[ -d $jars ]] && return
	need mvn "Install Maven: 'apt install maven', 'dnf install maven' or 'brew install maven'."
	say "fetching Kafka; this is done once"
	mkdir -p "$cache"
	local work
	work=$(mktemp -d "$cache/partial.XXXXXX")
	cp "$here/pom.xml" "$work/"
	mvn --quiet --batch-mode --strict-checksums --file "$work/pom.xml" \
		org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies \
		-DoutputDirectory="$work/${jars##*/}" >&2 || { rm -rf "$work"; fail "Maven could not fetch Kafka."; }
	# One rename, so a run that is interrupted or that races another never leaves half of the jars.
	mv "$work/${jars##*/}" "$cache/" 2>/dev/null || [[ -d $jars ]] || fail "cannot write $jars"
	rm -rf "$work"
}

start_kafka() {
	local hint="Install Java 17 or later: 'apt install default-jre-headless', 'dnf install java-latest-openjdk-headless' or 'brew install openjdk'."
	need java "$hint"
	[[ $(java -version 2>&1) =~ version\ \"([0-9]+) && ${BASH_REMATCH[1]} -ge 17 ]] || fail "Kafka needs a newer Java. $hint"
	vacant "$port" KAFKA_PORT
	vacant "$controller_port" KAFKA_CONTROLLER_PORT
	fetch_kafka
	mkdir -p "$dir"
	cat "$here/kafka.properties" - "${KAFKA_CONFIG:-/dev/null}" >"$dir/kafka.properties" <<-END
		listeners=CLIENT://127.0.0.1:$port,CONTROLLER://127.0.0.1:$controller_port
		controller.quorum.voters=1@127.0.0.1:$controller_port
		log.dirs=$dir/data
	END
	# The serial collector and the quick compiler alone leave most of a small machine to the workers.
	local java=(java -Xms256m -Xmx512m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -cp "$jars/*"
		-Djava.net.preferIPv4Stack=true -Dorg.slf4j.simpleLogger.showDateTime=true -Dorg.slf4j.simpleLogger.defaultLogLevel=warn
		-Dorg.slf4j.simpleLogger.log.kafka.server.KafkaRaftServer=info)
	if [[ ! -f $dir/data/meta.properties ]]; then
		"${java[@]}" kafka.tools.StorageTool format --cluster-id handraise-development0 --config "$dir/kafka.properties" >"$dir/log" 2>&1 ||
			fail "Kafka could not format $dir/data: $(tail -n 20 "$dir/log")"
	fi
	launch "${java[@]}" kafka.Kafka "$dir/kafka.properties"
}

ready_kafka() { grep -q 'Kafka Server started' "$dir/log"; }

start_redis() {
	need redis-server "Install Redis: 'apt install redis-server', 'dnf install redis' or 'brew install redis'."
	vacant "$port" REDIS_PORT
	mkdir -p "$dir"
	launch redis-server --dir "$dir/" --bind 127.0.0.1 --port "$port" --set-proc-title no \
		--appendonly yes --appendfsync always --save '' --maxmemory-policy noeviction
}

ready_redis() { grep -q 'Ready to accept connections' "$dir/log"; }

up() {
	local deadline=$((SECONDS + 120))
	running || "start_$service"
	until running && "ready_$service"; do
		running || fail "$service stopped. The end of $dir/log:"$'\n'"$(tail -n 20 "$dir/log")"
		((SECONDS < deadline)) || fail "$service is not ready after two minutes. See $dir/log."
		sleep 0.1
	done
	status
}

# stop SIGNAL waits until the server has gone and its port is free.
stop() {
	local deadline=$((SECONDS + 60))
	running || return 0
	kill "-$1" "$pid"
	while running || listening "$port"; do
		((SECONDS < deadline)) || fail "$service has not stopped after a minute. Run: $0 kill $service"
		sleep 0.05
	done
	rm -f "$dir/pid"
}

status() {
	if running; then
		echo "$service is running on 127.0.0.1:$port; its log is $dir/log"
	else
		echo "$service is not running on 127.0.0.1:$port"
		result=1
	fi
}

usage="usage: $0 up|down|status|restart|kill [kafka|redis]"
[[ $# -le 2 && ${2:-kafka} =~ ^(kafka|redis)$ ]] || fail "$usage"
need ps "Install it: 'apt install procps' or 'dnf install procps-ng'."
result=0
for name in ${2:-redis kafka}; do
	choose "$name"
	case ${1:-} in
	up) up ;;
	down) stop KILL; rm -rf "$dir" ;;
	status) status ;;
	restart) stop TERM; up ;;
	kill) stop KILL ;;
	*) fail "$usage" ;;
	esac
done
exit $result
