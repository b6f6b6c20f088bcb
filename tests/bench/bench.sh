#!/bin/sh
# bench.sh BUILD [PEER-COMMAND...]
#
# With FILES set, races COMMAND against each peer on each file. With none,
# times every tool on puzzles of its own making. RACE holds options for race.c.
set -eu

build=$(cd "$1" && pwd)
shift
PATH=$build/bin:$build/test:$PATH
sdk-solve --version

race() {
	# shellcheck disable=SC2086 # RACE is a list of options
	command race ${RACE:-} "$@"
}

if [ -n "${FILES:-}" ]; then
	for file in $FILES; do
		race "$file" "${COMMAND:-sdk-solve -j 1}" "$@"
	done
	exit
fi

mkdir -p "$build/bench"
cd "$build/bench"
sdk-generate -r 1 -n 100000 -g 36 >easy
sdk-generate -r 2 -n 2000 >minimal
sdk-solve easy | cut -f 1 >solutions
paste -d , easy solutions >pairs
tr . 0 <easy >zeros
awk '{ print $0 "\r" }' easy >crlf
awk '{ print $0 "\tno. " NR }' easy >notes

race -c 0 easy 'sdk-solve -j 1' 'sdk-solve -j 1 -1' 'sdk-count -j 1' \
	'sdk-parse -j 1' sdk-solve 'cat | sdk-solve'
for file in zeros crlf notes pairs; do
	race "$file" 'sdk-solve -j 1'
done
race solutions 'sdk-verify -j 1'
race pairs 'sdk-verify -j 1'
for tool in 'solve -j 1' 'canon -j 1' 'rate -j 1' 'explain -j 1' print; do
	race -r 3 minimal "sdk-$tool"
done
race -r 3 -s 0 minimal 'sdk-generate -j 1 -n 2000'

sdk-generate -r 3 -n 100 -v killer -d medium >killers
race -r 3 -c -1 killers 'sdk-rate -j 1' 'sdk-explain -j 1 -n 1' 'sdk-explain -j 1'
race -r 3 -s 0 killers 'sdk-generate -j 1 -n 100 -v killer'

head -n 100 minimal >seeds
head -n 10 easy >loose
race -r 3 solutions 'sdk-canon -j 1'
for tool in 'minimize -j 1' 'shuffle -j 1' 'rate -j 1 -m depth'; do
	race -r 3 minimal "sdk-$tool"
done
race -r 3 loose 'sdk-minimize -j 1 -a'
race -r 3 -c -1 seeds 'sdk-near -j 1' 'sdk-near -j 1 -s -m 2 -p 2'
race -r 3 -s 0 seeds "sdk-generate -j 1 -n 200 -p $(head -n 1 seeds)"
grids sparse 1 100000 9 8 24 | slowest
