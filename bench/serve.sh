#!/usr/bin/env bash
# Measures "mayhap serve" beside redis-server with the same keys, and prints a Markdown table.
# Usage: bench/serve.sh [KEYS [REQUESTS [RELOADS]]]     It needs Linux, redis-server, redis-tools and python3.
# REQUESTS is for one run with no pipelining. At 10^7 keys, Redis takes about 700 MB.
set -euo pipefail
export LC_ALL=C

keys=${1:-10000000}
requests=${2:-300000}
reloads=${3:-100}
rounds=5 clients=50 depth=32
mayhap=$(cd "$(dirname "$0")/../tools" && pwd)/mayhap

fail() {
  echo "serve.sh: $1" >&2
  exit 2
}

for tool in redis-server redis-benchmark redis-cli python3; do
  command -v "$tool" >/dev/null || fail "this needs $tool"
done
work=$(mktemp -d)
started=()
clean_up() {
  ((${#started[@]} == 0)) || kill "${started[@]}" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap clean_up EXIT
cd "$work"

# Waits until the log $2 of the process $1 has the text $3. No port is used before its owner says so.
await_line() {
  until grep -qs "$3" "$2"; do
    kill -0 "$1" 2>/dev/null || fail "a server ended: $(tail -n 1 "$2")"
    sleep 0.02
  done
}

# The keys have the form that redis-benchmark gives key:__rand_int__.
awk -v n="$keys" 'BEGIN { for (i = 0; i < n; i++) printf "key:%012d\n", i }' >list.txt
"$mayhap" build list.txt -o 0.mayhap --key-type text
"$mayhap" build list.txt - -o 1.mayhap --key-type text <<<'one more'
cp 0.mayhap keys.mayhap

"$mayhap" serve keys.mayhap --port 0 2>mayhap.log &
launcher=$!
started+=("$launcher")
await_line "$launcher" mayhap.log '^serving '
our_port=$(sed -n 's/^serving .*://p' mayhap.log)

their_port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
redis-server --bind 127.0.0.1 --port "$their_port" --save '' --appendonly no >redis.log &
redis=$!
started+=("$redis")
await_line "$redis" redis.log 'Ready to accept'
awk -v n="$keys" '
  NR % 1000 == 1 { printf "*%d\r\n$4\r\nSADD\r\n$4\r\nkeys\r\n", 2 + (n - NR < 1000 ? n - NR + 1 : 1000) }
  { printf "$%d\r\n%s\r\n", length($0), $0 }' list.txt | redis-cli -p "$their_port" --pipe >/dev/null
[[ $(redis-cli -p "$their_port" SCARD keys) == "$keys" ]] || fail "Redis did not take every key"

# rate PORT COMMAND DEPTH REQUESTS prints requests a second. Half of the keys are present.
rate() {
  redis-benchmark -p "$1" -c "$clients" -P "$3" -n "$4" -r $((2 * keys)) --csv "$2" keys key:__rand_int__ \
    2>errors.txt | awk -F'"' 'NR == 2 { print $4 }' | grep . || fail "$2: $(tail -n 1 errors.txt)"
}

median() {
  sort -g "$1" | sed -n "$((rounds / 2 + 1))p"
}

# row WHAT OURS THEIRS BOUND LIMIT, where BOUND is "least" or "most" and LIMIT is of ours / theirs.
row() {
  awk -v what="$1" -v a="$2" -v b="$3" -v bound="$4" -v limit="$5" 'BEGIN {
    met = bound == "least" ? a / b >= limit : a / b <= limit
    printf "| %s | %.0f | %.0f | %.3f | at %s %s | %s |\n", what, a, b, a / b, bound, limit, met ? "met" : "missed"
  }'
}

# throughput WHAT DEPTH REQUESTS. The servers take turns, so that drift affects them alike.
throughput() {
  local round
  rate "$our_port" BF.EXISTS "$2" "$3" >/dev/null
  rate "$their_port" SISMEMBER "$2" "$3" >/dev/null
  for ((round = 0; round < rounds; round++)); do
    rate "$our_port" BF.EXISTS "$2" "$3" >>"ours.$2"
    rate "$their_port" SISMEMBER "$2" "$3" >>"theirs.$2"
  done
  row "$1" "$(median "ours.$2")" "$(median "theirs.$2")" least 1
}

info() {
  redis-cli -p "$our_port" INFO | tr -d '\r' | sed -nE "s/^(.*,)?$1[:=]([^,]*).*/\2/p"
}

# Replaces the file again and again while clients ask only for present keys, so a 0 is an error too.
reload_under_load() {
  local i load queries matches errors
  queries=$(info queries) matches=$(info matches)
  redis-benchmark -p "$our_port" -c "$clients" -P "$depth" -n 2000000000 -r "$keys" -q \
    BF.EXISTS keys key:__rand_int__ >/dev/null 2>errors.txt &
  load=$!
  started+=("$load")
  for ((i = 1; i <= reloads; i++)); do
    cp "$((i % 2)).mayhap" next
    mv -f next keys.mayhap
    until (($(wc -l <mayhap.log) > i)); do
      kill -0 "$launcher" 2>/dev/null || fail "the server ended"
      sleep 0.05
    done
  done
  # redis-benchmark exits at the first error reply or lost connection.
  errors=$(info failed_reloads)
  kill "$load" 2>/dev/null || errors=$((errors + 1))
  wait "$load" || true
  unset 'started[-1]'
  await_idle
  queries=$(($(info queries) - queries)) matches=$(($(info matches) - matches))
  errors=$((errors + queries - matches))
  printf '| errors in %s reloads, under %s queries | %s | | | none | ' "$(info reloads)" "$queries" "$errors"
  if ((errors == 0 && queries > 0)); then echo 'met |'; else echo 'missed |'; fi
}

await_idle() {
  until [[ $(info connected_clients) == 1 ]]; do sleep 0.05; done
}

# Prints the sum of the field $1 of the processes that follow, in MiB.
mebibytes() {
  local pid
  for pid in "${@:2}"; do cat "/proc/$pid/status"; done | awk -v f="$1:" '$1 == f { sum += $2 } END { print sum / 1024 }'
}

echo "| $keys keys, $clients clients | Mayhap | Redis | Mayhap / Redis | target | verdict |"
echo '|---|--:|--:|--:|---|---|'
throughput 'requests a second, one at a time' 1 "$requests"
throughput "requests a second, $depth in a pipeline" "$depth" $((8 * requests))
reload_under_load
# Mayhap's peak, with its launcher and its mapped files, against what Redis holds at rest.
row 'resident memory, MiB' "$(mebibytes VmHWM "$launcher" "$(info process_id)")" "$(mebibytes VmRSS "$redis")" most 0.25
echo
echo "$(redis-server --version | cut -d' ' -f1-3), $(nproc) cores, $(uname -m). Each rate is the median of $rounds runs."
