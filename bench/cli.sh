#!/usr/bin/env bash
# Times the command line against its everyday rivals, as whole processes, and prints a Markdown table.
# Usage: bench/cli.sh [LINES [RUNS [GROUP]]]      A group is "text" or "hosts", and the default is both.
# The folder of another checkout, given as the group, sets this command line against that one's.
# It needs hyperfine. At 10^7 lines, grep in the first group takes minutes and 20 GB.
set -euo pipefail
shopt -s inherit_errexit
export LC_ALL=C

lines=${1:-10000000}
runs=${2:-5}
group=${3:-both}
if [[ ! $group =~ ^(text|hosts|both)$ ]]; then
  [[ -x $group/tools/mayhap ]] || {
    echo "cli.sh: the group is text, hosts or the folder of a checkout, not $group" >&2
    exit 2
  }
  group=$(cd "$group" && pwd)
fi
tools=$(cd "$(dirname "$0")/../tools" && pwd)
command -v hyperfine >/dev/null || {
  echo "cli.sh: this needs hyperfine" >&2
  exit 2
}
jdk=$("$tools/find-jdk")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

ln -s "$tools/mayhap" mayhap

# Prints distinct lines in no order, by a format that takes two numbers. The generator's period is 2^31 - 2.
generate() {
  awk -v n="$lines" -v format="$1\\n" 'BEGIN {
    for (x = 1; n-- > 0;) { x = x * 48271 % 2147483647; printf format, x, x % 997 }
  }'
}

# Prints the median of $1 runs of the command $2, in seconds. Its output goes to a pipe, since
# grep stops at the first match when it sees /dev/null.
median() {
  hyperfine --style none --warmup $(($1 > 1)) --runs "$1" --output pipe --export-csv times.csv "$2" >/dev/null
  awk -F, 'NR == 2 { print $4 }' times.csv
}

# row JOB RIVAL RUNS OUR_COMMAND THEIR_COMMAND TARGET [THEIR_RUNS]
row() {
  local ours theirs
  ours=$(median "$3" "$4")
  theirs=$(median "${7:-$3}" "$5")
  awk -v job="$1" -v rival="$2" -v a="$ours" -v b="$theirs" -v target="$6" 'BEGIN {
    printf "| %s | %.3f s | `%s` | %.3f s | %.3g | %s |\n", job, a, rival, b, a / b, target
  }'
}

time_text() {
  local key
  # About 27 bytes a line.
  generate 'u%d@host%d.example' >list.txt
  key=$(head -n 1 list.txt)
  echo 'public class Hello { public static void main(String[] a) { System.out.println("hello"); } }' >Hello.java
  "$jdk/bin/javac" Hello.java
  ln -s "$jdk/bin/java" java

  ./mayhap build list.txt -o list.mayhap
  ./mayhap query list.mayhap <list.txt >found.txt
  cmp found.txt list.txt
  rm found.txt

  row "query one key" 'java Hello' $((runs * 6)) \
    "./mayhap query list.mayhap $key" './java -cp . Hello' 'at most 5'
  row "build $lines lines" 'LC_ALL=C sort -u' "$runs" \
    './mayhap build list.txt -o list.mayhap' 'sort -u list.txt' 'under 1'
  row "query $lines lines" 'LC_ALL=C grep -Fxf' "$runs" \
    './mayhap query list.mayhap <list.txt' 'grep -Fxf list.txt list.txt' 'at most 0.2' 1
}

# Each key type has its defaults, so the hosts get 32 bits and the text gets 8.
time_hosts() {
  generate 'ads%d.host%d.example' >names.txt
  generate '0.0.0.0 ads%d.host%d.example' >hosts.txt
  ./mayhap build hosts.txt -o hosts.mayhap
  [[ $(./mayhap query hosts.mayhap -c <names.txt) == "$lines" ]]

  row "build $lines lines of a hosts file" 'mayhap build names.txt' "$runs" \
    './mayhap build hosts.txt -o hosts.mayhap' './mayhap build names.txt -o names.mayhap --key-type text' 'at most 1.5'
}

time_beside() {
  generate 'u%d@host%d.example' >list.txt
  ln -s "$group/tools/mayhap" other
  row "build $lines lines" "$group" "$runs" \
    './mayhap build list.txt -o list.mayhap' './other build list.txt -o other.mayhap' 'at most 1'
  row "query $lines lines" "$group" "$runs" \
    './mayhap query list.mayhap <list.txt' './other query other.mayhap <list.txt' 'at most 1'
}

# The table is printed whole, after the closing lines of the builds that check the answers.
case $group in
  text) time_text ;;
  hosts) time_hosts ;;
  both)
    time_text
    time_hosts
    ;;
  *) time_beside ;;
esac >rows.md
echo '| job | Mayhap | rival | its time | Mayhap / rival | target |'
echo '|---|--:|---|--:|--:|---|'
cat rows.md
