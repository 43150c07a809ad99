#!/usr/bin/env bash
# Builds 10^8, 10^9 and 2.2 billion keys within 1 GiB of memory, and checks every key. It wants
# about 29 GB free under bench/target; with less, it says so and builds the most keys that fit.
exec "$(dirname "$0")/run" scale "$@"
