# What every suite loads. SDK_BUILD names the build under test.
# shellcheck disable=SC2034 # the suites use these variables
bats_require_minimum_version 1.5.0

root=$(cd "${BASH_SOURCE[0]%/*}/.." && pwd)
build=${SDK_BUILD:-$root/build}
shared=$root/../shared
PATH=$build/bin:$build/test:$PATH
export LC_ALL=C

board=$root/boards/sudoku.board
puzzle=..3..5..7.....72....23..4.9....3.1.83.......54.1.8....9.6..83....41.....2..9..7..
solution=143295867659847231782316459597634128368721945421589673976458312834172596215963784
ambiguous=${puzzle/3/.}  # has 28 solutions
unsolvable=${puzzle/3/8} # has none, though no givens clash
empty=${puzzle//[1-9]/.}
t=$'\t'
filters=(parse solve verify print count rate explain canon marks minimize near shuffle)

# Declared for shellcheck; bats' run sets them.
output='' stderr='' stderr_lines=()

setup() {
	cd "$BATS_TEST_TMPDIR" || return
}

# Runs a pipeline, and fails if any part of it does.
pipe() {
	bash -o pipefail -c "$1"
}

# Runs a command whose verdicts may be bad: any status below 5 will do.
answer() {
	"$@" || [ $? -lt 5 ]
}

# repeat COUNT LINE
repeat() {
	awk -v count="$1" -v line="$2" 'BEGIN { while (count-- > 0) print line }'
}

# rows GRID: a 9x9 as nine lines.
rows() {
	fold -w 9 <<<"$1"
}

# The CPU levels that this machine can run.
levels() {
	local level
	for level in baseline avx2 avx512; do
		if SDK_CPU=$level sdk-solve --version >/dev/null 2>&1; then
			echo "$level"
		fi
	done
}

needs() {
	command -v "$1" >/dev/null || skip "$1 is not installed"
}

# The tools in $build/faulty exist only where the linker can wrap a function.
needs_faulty_tools() {
	[ -s "$build/faulty/flags" ] || skip 'this linker has no --wrap'
}

# timeout(1) only guards against a hang, so a system that lacks it does without.
if ! command -v timeout >/dev/null; then
	timeout() { "${@:2}"; }
	export -f timeout
fi

# The last line of run's output. The bash of macOS has no negative index.
last_line() {
	printf '%s\n' "${output##*$'\n'}"
}

# contains TEXT PART
contains() {
	[[ $1 == *"$2"* ]] || {
		printf 'no "%s" in:\n%s\n' "$2" "$1"
		return 1
	}
}

# same ACTUAL WANTED
same() {
	[ "$1" = "$2" ] || {
		printf 'got:\n%s\nwanted:\n%s\n' "$1" "$2"
		return 1
	}
}

# marks SIZE [CELL=TEXT...]: every mark, but in the cells named, counted from 1.
marks() {
	awk -v size="$1" -v changes="${*:2}" 'BEGIN {
		for (n = split(changes, change, "[ =]"); n > 0; n -= 2)
			own[change[n - 1]] = change[n]
		for (cell = 1; cell <= size * size; cell++)
			printf "%s", cell in own ? own[cell] : substr("123456789ABCDEFG", 1, size)
	}'
}
