#!/usr/bin/env bash
# Prints a Markdown table of Mayhap beside Spark's Bloom filter, on two local cores.
#   bench/spark.sh [KEYS]      100000000 by default, which needs a heap of 8 GB
set -euo pipefail
cd "$(dirname "$0")/.."

jdk=$(tools/find-jdk)
mvn -B -q -Pspark -Dquick -DskipTests -pl tools/spark -am package >&2

target=tools/spark/target/quick
work=$(mktemp -d "$PWD/$target/bench.XXXXXX")
trap 'rm -rf "$work"' EXIT

SPARK_LOCAL_IP=127.0.0.1 SPARK_LOCAL_HOSTNAME=localhost "$jdk/bin/java" @tools/spark/jvm.options -Xmx8g \
  -cp "$target/mayhap-spark.jar:$target/test-classes:$(<"$target/spark-classpath")" \
  io.mayhap.spark.bench.SparkBench "${1:-100000000}" "$work"
