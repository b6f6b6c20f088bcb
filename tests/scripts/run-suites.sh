#!/bin/sh
# run-suites.sh BUILD SUITE...: runs bats on a build, installing it if need be.
set -eu

SDK_BUILD=$(cd "$1" && pwd)
export SDK_BUILD
shift

if ! command -v bats >/dev/null; then
	home=$SDK_BUILD/bats
	[ -x "$home/node_modules/bats/bin/bats" ] ||
		npm install --silent --no-save --prefix "$home" bats@1.11.1
	PATH=$home/node_modules/bats/bin:$PATH
fi
exec bats --print-output-on-failure "$@"
