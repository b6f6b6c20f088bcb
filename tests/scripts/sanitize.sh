#!/bin/sh
# sanitize.sh BUILD: the suites under ASan and UBSan; the threaded under TSan.
set -eu

# A status that no tool has, so that no test can expect it by accident.
export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
export TSAN_OPTIONS='exitcode=99 halt_on_error=1'

$MAKE -s -j 2 CC=clang BUILD="$1/asan" SUITES="$PRODUCT_SUITES" test \
	CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all'
$MAKE -s -j 2 CC=clang BUILD="$1/tsan" SUITES=tests/filters/threads.bats test \
	CFLAGS='-O1 -g -fsanitize=thread'
