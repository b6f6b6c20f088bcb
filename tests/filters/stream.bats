# What all the tools do alike.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "each tool has help, a version, and status 2 for bad usage" {
	for tool in "${filters[@]}" generate mini run; do
		for option in -h --help; do
			run -0 --separate-stderr "sdk-$tool" $option
			contains "${lines[0]}" "usage: sdk-$tool"
		done
		run -0 "sdk-$tool" --version
		contains "$output" "sdk-$tool (sdk) "
		for option in -Z --nonsense; do
			run -2 --separate-stderr "sdk-$tool" $option
			same "$output" ''
			contains "$stderr" usage:
		done
	done
}

@test "the example in each tool's help works" {
	for tool in "${filters[@]}" generate run; do
		example=$("sdk-$tool" -h | sed -n 's/^Example: //p')
		contains "$example" "sdk-$tool"
		run -0 pipe "$example"
		[ -n "$output" ]
	done
}

@test "bad values are refused before any work" {
	while read -ra words; do
		run -2 --separate-stderr "${words[@]}" <"$board"
		same "$output" ''
	done <<-END
		sdk-solve -j 0
		sdk-solve -j
		sdk-solve -e D
		sdk-solve -t nan
		sdk-solve -1 -a
		sdk-count -n -1
		sdk-count -n 99999999999999999999
		sdk-parse -s 17
		sdk-parse -f png
		sdk-print -f png
		sdk-print -a greek
		sdk-print -p 3
		sdk-print -P a3
		sdk-generate -y spiral
		sdk-generate file
		sdk-mini -s new
		sdk-mini new 1
		env SDK_CPU=mmx sdk-solve
	END
}

@test "an option after a file is refused before any work" {
	for tool in "${filters[@]}" 'mini get 0 0' generate run; do
		for option in -k --help; do
			# shellcheck disable=SC2086 # several words
			run -2 --separate-stderr sdk-$tool "$board" $option
			same "$output" ''
			contains "$stderr" 'put options first'
		done
	done
	run -2 sdk-solve "$board" -1
	contains "$output" 'sdk-solve: -1: put options first'
	run -2 sdk-print -c -- "$board" -f csv
	contains "$output" '-f: put options first'
}

@test "a name with a dash is a file if it exists, or if -- came first" {
	run -6 --separate-stderr sdk-parse -- "$board" -k
	same "${lines[0]}" "$puzzle"
	contains "$stderr" '-k:0: No such file'
	echo "$solution" >./-k
	run -0 sdk-parse "$board" -k - <<<"$ambiguous"
	same "${lines[*]}" "$puzzle $solution $ambiguous"
}

@test "a puzzle as an argument gets advice that works" {
	for tool in "${filters[@]}" run; do
		run -2 --separate-stderr "sdk-$tool" "$puzzle"
		same "$output" ''
		contains "$stderr" "' | sdk-$tool"
	done
	for text in "$puzzle" "${puzzle//./0}" 12../34../2143/4321 "$puzzle~.Cage~5~R1C1~R1C2"; do
		run -2 sdk-count "$board" "$text"
		contains "$(sh -c "${lines[0]#*pipe it in: }")" "${t}1${t}exact"
	done
	for text in "${puzzle:1}" "$puzzle~.Mistyped" https://sudokupad.app/name; do
		run -2 sdk-solve "$text"
	done
	run -2 sdk-mini place 1 1 9 5../.../...
	same "$(sh -c "${lines[0]#*pipe it in: }")" 5../.9./...
	run -2 sdk-print -f json -c 'a b' "$puzzle,note"
	contains "$(sh -c "${lines[0]#*pipe it in: }")" '"a b":"note"'
	run -2 sdk-run "$puzzle" b
	contains "$output" '| sdk-run - B'
	run -2 sdk-solve "$puzzle it's mine"
	contains "$output" "echo 'PUZZLE' | sdk-solve"
}

@test "a file is no puzzle for having digits in its name" {
	for name in 20260101120000.txt puzzles/2026/01/01/0001 1234; do
		run -6 sdk-solve $name
	done
	echo "$solution" >"$puzzle"
	same "$(sdk-parse "$puzzle")" "$solution"
}

@test "names of levels, formats and variants ignore case" {
	echo "$puzzle" >in
	while read -r tool words; do
		read -ra lower <<<"$words"
		read -ra upper < <(awk '{ for (i = 1; i <= NF; i++) if ($i !~ /^-/) $i = toupper($i) } 1' <<<"$words")
		"$tool" "${lower[@]}" <in >want
		"$tool" "${upper[@]}" <in | cmp - want
	done <<-END
		sdk-parse -f lines -f fields
		sdk-explain -f json -o pointing
		sdk-rate -m triple
		sdk-rate -m depth
		sdk-minimize -y anti-diagonal
		sdk-generate -r 1 -y rotate -d easy -v killer -s 6
		sdk-generate -r 1 -d pointing
		sdk-print -f unicode
		sdk-mini new
	END
	contains "$(SDK_CPU=Baseline sdk-solve --version)" 'CPU level baseline'
}

@test "SDK_CPU forces the level that --version names" {
	for level in $(levels); do
		contains "$(SDK_CPU=$level sdk-solve --version)" "CPU level $level"
	done
}

@test "files are read in order, and a bad one spoils no other" {
	mkdir folder
	printf %s "$puzzle" >unterminated
	run -6 --separate-stderr sdk-parse unterminated missing - folder "$board" <<<"$solution"
	same "$(cut -c 1 <<<"$output" | tr -d '\n')" ".?${solution:0:1}?."
	contains "${stderr_lines[0]}" 'missing:0: No such file'
	contains "${stderr_lines[1]}" 'folder:0: Is a directory'
}

@test "a file's name cannot break a record or a terminal" {
	run -6 --separate-stderr sdk-parse $'a\tb\nc\e'
	contains "$output" "malformed${t}a�b�c�:0:"
}

@test "a failure travels down the pipe as it is" {
	failure="?${t}malformed${t}x:3: 80 cells, not 81"
	for tool in "${filters[@]}"; do
		run -5 --separate-stderr "sdk-$tool" <<<"$failure"
		same "$output" "$failure"
		same "$stderr" ''
	done
}

@test "a failing verdict in a note sets the status" {
	for pair in unsolvable:1 invalid:1 multiple:3 gave-up:4 malformed:5 refused-14:14 refused-19:0 invalids:0; do
		repeat 3 "$solution${t}x$t${pair%:*}" >in
		run "-${pair#*:}" sdk-verify in
		run "-${pair#*:}" sdk-print in
	done
	run -6 sdk-parse - missing <<<"$solution${t}refused-18"
}

@test "many bad lines give a few messages and a count" {
	run -5 --separate-stderr pipe "yes '${puzzle:1}' | head -n 20000 >in; sdk-solve in | grep -c '^?'; sdk-solve in 2>/dev/null >/dev/null"
	same "$output" 20000
	same "${#stderr_lines[@]}" 11
	contains "${stderr_lines[10]}" '19990 more'
}

@test "each tool answers a line before it waits for the next" {
	mkfifo to from
	for tool in "${filters[@]}"; do
		options=()
		[ "$tool" != near ] || options=(-p 0) # else a full grid gives nothing
		"sdk-$tool" "${options[@]}" <to >from 2>/dev/null 3>&- &
		exec 4>to 5<from
		for line in "$solution" "${puzzle:1}" "$solution"$'\r' "${puzzle:2}"; do
			echo "$line" >&4
			read -r -t 60 reply <&5
			while [[ ${#line} -lt 81 && $reply != '?'* ]]; do
				read -r -t 60 reply <&5
			done
		done
		contains "$reply" 'stdin:4: 79 cells'
		exec 4>&- 5<&-
		wait $! || [ $? = 5 ]
	done
}

@test "a reader starts where its standard input stands" {
	{ echo skipped line && repeat 3000 "$puzzle"; } >in
	{ read -r _ && sdk-parse; } <in >out 2>err
	repeat 3000 "$puzzle" | cmp - out
	same "$(cat err)" ''
}

@test "finished answers are written while a slow record is worked on" {
	{ repeat 5 "$puzzle" && echo "$empty"; } >small
	{ repeat 5 "$puzzle" && grids solvable 1 1 25 0 0; } >large
	mkfifo from
	for command in 'sdk-count -n 0 -j 1 small' 'sdk-count -n 0 -j 3 small' \
		'sdk-count -n 0 large' 'sdk-marks -x large'; do
		$command >from 3>&- &
		timeout 60 head -n 5 from >got || true
		kill $!
		wait $! || true
		same "$(grep -c "^$puzzle" got)" 5
	done
}

@test "a tool will not read the file that it writes" {
	for tool in "${filters[@]}"; do
		echo "$puzzle" >f
		run -2 sh -c "sdk-$tool '$board' f >>f"
		contains "$output" 'f: the input is also the output'
		run -2 sh -c "sdk-$tool <f >>f"
		same "$(cat f)" "$puzzle"
	done
	run -5 sh -c 'sdk-parse </dev/null >/dev/null'
}
