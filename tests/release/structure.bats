# The check of layers and circles, on small made-up trees.
source "$BATS_TEST_DIRNAME/../common.bash"

# put FILE LINE...
put() {
	mkdir -p "${1%/*}"
	printf '%s\n' "${@:2}" >"$1"
}

# put_call FILE FUNCTION CALLED: a source that calls without including.
put_call() {
	put "$1" "void $3(void);" "void $2(void) { $3(); }"
	cc -c -o "${1%.c}.o" "$1"
}

structure() {
	sh "$root/tests/scripts/structure.sh" .
}

setup() {
	needs cc
	cd "$BATS_TEST_TMPDIR" || return
	put_call cmd/tool.c tool solve
	put_call lib/solve/solve.c solve low
	put_call lib/base/low.c low outside
	put lib/base/low.h ''
	put lib/solve/solve.h '#include "base/low.h"'
}

@test "a tree in layers passes" {
	run -0 structure
	same "$output" ''
}

@test "a circle of calls is found" {
	put_call lib/base/a.c a b
	put_call lib/base/b.c b c
	put_call lib/base/deep/c.c c a
	run -1 structure
	same "${lines[0]}" 'a circle of calls:'
	same "$(grep -o 'lib/.*' <<<"$output" | sort | xargs)" 'lib/base/a lib/base/b lib/base/deep/c'
}

@test "a circle of includes is found, where a source and its header are one" {
	put lib/base/other.h '#include "low.h"'
	echo '#include "base/low.h"' >>lib/base/low.c
	run -0 structure
	echo '#include "base/other.h"' >>lib/base/low.c
	run -1 structure
	same "${lines[0]}" 'a circle of includes:'
	contains "$output" lib/base/other
}

@test "a folder may use neither a higher layer nor its own" {
	put_call lib/base/up.c up solve
	put lib/simd/beside.h '#include "base/low.h"'
	run -1 structure
	contains "$output" 'lib/base/up.c calls lib/solve/solve.c, which is not in a lower layer'
	contains "$output" 'lib/simd/beside.h includes lib/base/low.h, which is not'
}

@test "a folder with no layer fails, and so does a source with no object" {
	put lib/new/idea.h ''
	run -1 structure
	same "$output" 'lib/new has no layer'
	rm -r lib/new lib/base/low.o
	run ! structure
	contains "$output" low.o
}

@test "a struct's tag is defined once" {
	put lib/base/low.h 'struct sdk_pair {' '};'
	run -0 structure
	put lib/solve/other.h 'struct sdk_pair {' '};'
	run -1 structure
	same "$output" 'struct sdk_pair is defined more than once'
}

@test "no two headers, and no two folders, have one name" {
	put lib/base/low.h ''
	put lib/solve/low.h ''
	put lib/solve/base/other.h ''
	run -1 structure
	same "${lines[0]}" 'base is the name of more than one file'
	same "${lines[1]}" 'low.h is the name of more than one file'
}
