#!/usr/bin/env bash
# Measures "mayhap fetch --trust" beside curl and then sha256sum, from nginx with TLS on loopback,
# and prints a Markdown table. The fetcher's heap is held to 48 MiB.
# Usage: bench/fetch.sh [MIB [ROUNDS]]     It needs Linux, nginx, curl, openssl, ssh-keygen and python3.
# MIB is about the file's size, by default 2048. TMPDIR needs room for three such files.
set -euo pipefail
export LC_ALL=C PATH=$PATH:/usr/sbin
unset {http,https,all,no}_proxy {HTTP,HTTPS,ALL,NO}_PROXY

mib=${1:-2048}
rounds=${2:-5}
mayhap=${MAYHAP:-$(cd "$(dirname "$0")/../tools" && pwd)/mayhap}

fail() {
  echo "fetch.sh: $1" >&2
  exit 2
}

for tool in nginx curl openssl ssh-keygen python3; do
  command -v "$tool" >/dev/null || fail "this needs $tool"
done
work=$(mktemp -d)
server=''
clean_up() {
  [[ -z $server ]] || kill "$server" 2>/dev/null || true
  wait
  rm -rf "$work"
}
trap clean_up EXIT
cd "$work"

# A store of copies of one filter of 16 MiB costs a fetcher what one large filter does, and is quick to make.
mkdir www
seq $((1 << 22)) | "$mayhap" build -o part.mayhap --key-type u64 --bits 32
members=()
for ((i = 0; i * 16 < mib; i++)); do members+=("m$i=part.mayhap"); done
"$mayhap" pack "${members[@]}" -o www/big.mayhap
ssh-keygen -q -t ed25519 -N '' -f lists.key
"$mayhap" sign www/big.mayhap --key lists.key

openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=bench \
  -addext subjectAltName=IP:127.0.0.1 -keyout tls.key -out tls.pem 2>/dev/null
port=$(python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])')
cat >nginx.conf <<END
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
  access_log off;
  server { listen 127.0.0.1:$port ssl; ssl_certificate tls.pem; ssl_certificate_key tls.key; root www; }
}
END
nginx -p "$work" -c nginx.conf -e stderr &
server=$!
# It writes this once the port is its own.
until [[ -e nginx.pid ]]; do
  kill -0 "$server" 2>/dev/null || fail "nginx did not start"
  sleep 0.02
done
url=https://127.0.0.1:$port/big.mayhap

theirs() {
  curl -q -fsS --cacert tls.pem -o got.mayhap "$url" && sha256sum got.mayhap >/dev/null
}

ours() {
  MAYHAP_JAVA_OPTS=-Xmx48m "$mayhap" fetch "$url" -o got.mayhap --ca-file tls.pem --trust lists.key.pub
}

# Adds the seconds that the function $1 takes to the file $2.
timed() {
  local TIMEFORMAT=%R
  { time "$1" 2>errors; } 2>>"$2" || fail "$(cat errors)"
  cmp -s got.mayhap www/big.mayhap || fail "$1 gave another file"
}

median() {
  sort -n "$1" | sed -n "$(((rounds + 1) / 2))p"
}

for ((round = 0; round < rounds; round++)); do
  for way in theirs ours; do
    rm -f got.mayhap
    sync
    timed "$way" "$way.times"
  done
  timed ours unchanged.times
done

echo "| $(($(stat -c %s www/big.mayhap) >> 20)) MiB, median of $rounds | seconds | ratio |"
echo '|---|--:|--:|'
row() {
  awk -v name="$1" -v own="$(median "$2")" -v base="$(median theirs.times)" \
    'BEGIN { printf "| %s | %.2f | %.2f |\n", name, own, own / base }'
}
row 'curl, and then sha256sum' theirs.times
row 'mayhap fetch --trust, in a heap of 48 MiB (target: a ratio of at most 1.2)' ours.times
row 'the same, when the file is unchanged' unchanged.times
