# Failures of the system, for every tool.
# shellcheck disable=SC2317 # each() calls the check functions
source "$BATS_TEST_DIRNAME/../common.bash"

setup_file() {
	repeat 30 "$puzzle${t}note" >"$BATS_FILE_TMPDIR/small"
	repeat 3000 "${solution:0:70}${empty:70}" >"$BATS_FILE_TMPDIR/large"
	repeat 9000 .../3../... >"$BATS_FILE_TMPDIR/minis"
}

input=/dev/null # of the command being checked

# each FUNCTION INPUT: calls FUNCTION with a command, for every compiled tool.
each() {
	local tool options
	for tool in "${filters[@]}"; do
		case $tool in
		near) options=(-m 0) ;; # else it writes 800 records for one
		shuffle) options=(-r 1) ;;
		*) options=() ;;
		esac
		input=$BATS_FILE_TMPDIR/$2 "$1" "sdk-$tool" "${options[@]}"
	done
	input=$BATS_FILE_TMPDIR/minis "$1" sdk-mini place 0 0 1
	input=/dev/null "$1" sdk-generate -r 1 -n 1500 -g 60
}

# Writes the undisturbed output to "want", and sets its status.
expect() {
	wanted=0
	"$@" <"$input" >want || wanted=$?
}

# is_whole_prefix FILE: it holds whole lines, and the first ones of "want".
is_whole_prefix() {
	head -n "$(grep -c '' "$1" || true)" want >prefix 2>/dev/null || true
	cmp prefix "$1"
}

@test "a full disk is status 6" {
	[ -w /dev/full ] || skip 'there is no /dev/full'
	check() {
		run -6 sh -c '"$@" >/dev/full' - "$@" <"$input"
		contains "$output" 'cannot write'
	}
	each check small
	input=$board check sdk-run -
	input=$board check sdk-print -f pdf
	input=/dev/null check sdk-mini
	input=/dev/null check sdk-solve --help
}

@test "a closed stdout is status 6, unless nothing is to be written" {
	check() {
		run -6 sh -c '"$@" >&-' - "$@" <"$input"
		contains "$output" 'cannot write'
	}
	each check small
	input=$board check sdk-run -
	run -0 sh -c 'sdk-verify -q >&-' <<<"$solution"
}

@test "a reader that quits ends the tool quietly, even with SIGPIPE ignored" {
	check() {
		for action in - ''; do
			# shellcheck disable=SC2016 # the inner shell expands these
			run -0 bash -c 'trap "$1" PIPE; line=$(head -n 1 "$2"); shift 2
				yes "$line" 2>/dev/null | "$@" | head -n 1 >/dev/null
				echo "${PIPESTATUS[1]}"' - "$action" "$input" "${@/1500/99999999}"
			[[ $output == 141 || $output == 6 ]]
		done
		same "$output" 6
	}
	each check large
}

@test "short and interrupted reads and writes lose nothing" {
	needs_faulty_tools
	check() {
		expect "$@"
		FAULT=short run "-$wanted" sh -c '"$@" >got' - "$build/faulty/$1" "${@:2}" <"$input"
		cmp want got
	}
	each check large
}

@test "non-blocking descriptors lose nothing" {
	check() {
		expect "$@"
		{ head -n 1 "$input" && sleep 0.05 && tail -n +2 "$input"; } |
			launch nonblocking "$@" | { sleep 0.1 && cat; } >got
		cmp want got
	}
	each check large
}

@test "a read error is status 6, after the whole records before it" {
	needs_faulty_tools
	check() {
		[ -s "$input" ] || return 0
		expect "$@"
		for byte in 1000 100000; do
			FAULT=read:$byte run -6 sh -c '"$@" >got' - "$build/faulty/$1" "${@:2}" <"$input"
			contains "$output" 'rror'
			contains "$(tail -n 1 got)" "?${t}malformed${t}stdin:"
			sed '$d' got >before
			[ -s before ]
			is_whole_prefix before
		done
	}
	each check large
	FAULT=read:0 run -6 "$build/faulty/sdk-mini" <"$board"
}

@test "whichever allocation fails, the status is 6 and the output is whole" {
	needs_faulty_tools
	check() {
		expect "$@" 2>/dev/null
		# A static libc may fail to start a thread instead, which does no harm.
		for ((n = 1, survived = 0; survived < 4; n += 1 + n / 40)); do
			status=0
			FAULT=alloc:$n "$build/faulty/$1" "${@:2}" <"$input" >got 2>err || status=$?
			if [ $status = 6 ]; then
				grep -q 'out of memory' err
				is_whole_prefix got
				survived=0
			else
				same "$status" "$wanted"
				cmp want got
				survived=$((survived + 1))
			fi
		done
		[ "$n" -gt 7 ]
	}
	each check small
	input=$root/tests/formats/nested.json check sdk-print -f pdf
	input=$root/tests/formats/games.opensudoku check sdk-print -f svg
	input=$root/tests/formats/sheet.csv check sdk-parse
	input=$root/tests/formats/small.txt check sdk-count
	head -n 2 "$root/boards/expert.txt" >expert
	input=expert check sdk-explain
	printf '%s\n' "$puzzle$t$solution${t}note" 1.../..2./.3../...4 >seeds
	input=seeds check sdk-near -s
	printf '%s\n' "$solution$t$puzzle" 12.4/3.../..4./...3 >pairs
	input=pairs check sdk-minimize -a
	input=pairs check sdk-shuffle -j 1 -r 1 -n 900
	input=/dev/null check sdk-generate -j 1 -r 1 -n 3 -p "${solution:0:76}${empty:76}"
}

@test "threads that cannot start only cost time" {
	needs_faulty_tools
	check() {
		expect "$@"
		FAULT=threads run "-$wanted" sh -c '"$@" >got' - "$build/faulty/$1" "${@:2}" <"$input"
		cmp want got
	}
	each check large
	input=$root/tests/formats/large.txt check sdk-solve -j 4
	input=$board check sdk-near -j 4 -m 2
}

@test "half a line from a killed producer is no record" {
	small=${empty:0:30}123456${puzzle:36}
	for tool in "${filters[@]}"; do
		for half in "${small:0:16}" "${small:0:36}" "${small:0:50}" "$solution$t${puzzle:0:60}"; do
			printf '%s\n%s' "$solution" "$half" >in
			run -5 --separate-stderr "sdk-$tool" in
			contains "${lines[${#lines[@]} - 1]}" "?${t}malformed${t}in:2:"
		done
	done
}
