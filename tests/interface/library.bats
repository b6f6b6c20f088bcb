# The installed functions give the answers of the tools.
source "$BATS_TEST_DIRNAME/../common.bash"

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	{
		sdk-generate -r 1 -n 20
		sdk-generate -r 2 -n 3 -d hard | sdk-explain -n 30 -f records | tail -n 5
		printf '%s\n' "$ambiguous" "$unsolvable" "$solution$t$puzzle" \
			"${puzzle/./9}$t$puzzle" "$puzzle$t$(marks 9 1=.2.......)"
	} >nines
	{
		cat nines
		for options in '-s 4' '-s 6' '-s 16 -d easy' '-v killer' '-s 5 -v jigsaw' '-v x -v thermo'; do
			# shellcheck disable=SC2086 # several words
			sdk-generate -r 3 -n 2 $options
		done
	} >mixed
}

# statuses: turns verdicts into results.
statuses() {
	sed -E 's/^(unique|valid)$/0/; s/^(unsolvable|invalid)$/1/; s/^multiple$/3/'
}

# agrees FILE TOOL OPTIONS: sdk_filter_text() gives all that the tool does.
agrees() {
	local wanted=0
	cp "$1" text
	# shellcheck disable=SC2086 # several words
	"$2" $3 text >want 2>said || wanted=$?
	[ -s want ]
	run --separate-stderr library "$2" "$3" <text
	same "$2 $3: $status" "$2 $3: $wanted"
	same "$output" "$(cat want)"
	same "$(head -n 10 <<<"$stderr")" "$(sed "s/^$2: //" said | head -n 10)"
}

@test "solving, counting and verifying heed marks and rules" {
	mixed=$BATS_FILE_TMPDIR/mixed
	answer sdk-solve "$mixed" >want
	run -3 library solve <"$mixed"
	same "$(cut -f 2 <<<"$output")" "$(cut -f 1 want)"
	same "$(cut -f 1 <<<"$output")" "$(cut -f 2 want | statuses)"
	same "$(cut -s -f 3- <<<"$output")" "$(cut -f 2- <(sed "/$t/!s/$/$t/" "$mixed"))"

	same "$(library count <"$mixed" | cut -f 2)" "$(sdk-count "$mixed" | cut -f 2)"

	answer sdk-solve -k "$mixed" | cat - "$mixed" >pairs
	run -1 library verify <pairs
	same "$(cut -f 1 <<<"$output")" "$(sdk-verify pairs | cut -f 2 | statuses)"
}

@test "a batch of many chunks keeps each grid's rules" {
	for _ in $(seq 700); do
		printf '%s\n' "$puzzle~.Cage~5~R1C1~R1C2" "$puzzle~.Cage~6~R1C1~R1C2" "$puzzle"
	done >many
	same "$(library count <many | cut -f 2 | paste - - - | uniq)" "1${t}0${t}1"
}

@test "ratings are those of sdk-rate" {
	cat "$BATS_FILE_TMPDIR/mixed" "$root/boards/expert.txt" | sdk-parse >in
	run -3 library rate <in
	same "$(cut -f 2,3 <<<"$output")" \
		"$(sdk-rate in | cut -f 2,3 | sed "s/^-$t.*/0.0$t-/")"
}

@test "rating goes on through the nested chains only under -x" {
	grep "${t}beyond$t" "$root/tests/logic/steps.tsv" | head -n 1 | cut -f 1,2 >hardest
	run -0 library rate <hardest
	same "$output" "0${t}9.5${t}beyond"
	run -0 library rate -x <hardest
	same "$output" "0${t}10.7${t}nested-chains"
}

@test "steps and hints are those of sdk-explain" {
	for options in '' '-n 1' '-dp -f json' '-frecords -n2' '-o pointing'; do
		# shellcheck disable=SC2086 # several words
		answer sdk-explain $options "$BATS_FILE_TMPDIR/mixed" >want
		run -3 library explain "$options" <"$BATS_FILE_TMPDIR/mixed"
		same "$output" "$(cat want)"
	done
}

@test "forms are those of sdk-canon, and it refuses the same grids" {
	run -5 library canon <"$BATS_FILE_TMPDIR/mixed"
	same "$output" "$(sdk-canon "$BATS_FILE_TMPDIR/mixed" |
		sed "s/^?.*/5$t/; s/^[.1-9]\{81\}/0$t&/")"
}

@test "a text gives the output, messages and status of any filter" {
	{ cat "$BATS_FILE_TMPDIR/mixed" && echo "11${puzzle:2}"; } >mixed
	while read -r tool options; do
		agrees mixed "$tool" "$options"
	done <<-END
		sdk-canon -k
		sdk-count -n 5
		sdk-explain -n 2 -f json
		sdk-marks
		sdk-marks -s -x -t 600
		sdk-minimize -r 4 -y rotate
		sdk-parse -s 9
		sdk-print -a 0-F
		sdk-print -f link -t Mine
		sdk-print -f csv -c first,second
		sdk-print -f svg
		sdk-rate -m triple
		sdk-rate -m depth
		sdk-shuffle -r 4 -n 2
		sdk-solve -k -n 3
		sdk-verify
	END
	sdk-generate -r 1 -s 6 -g 14 >small
	agrees small sdk-minimize -a
	agrees small sdk-near '-m 2 -p 1'
	agrees small sdk-solve '-e b'
	agrees small sdk-shuffle '-r 1 -n 9000'
	sdk-generate -r 1 -s 6 -v killer >caged
	agrees caged sdk-minimize -c
	grep "${t}beyond$t" "$root/tests/logic/steps.tsv" | head -n 1 | cut -f 1,2 >hardest
	agrees hardest sdk-rate ''
	contains "$stderr" 'lower bound'
}

@test "the caller's locale changes no option and no output" {
	# Turkish has a decimal comma, and its I is not the capital of i.
	needs localedef
	localedef -i tr_TR -f ISO-8859-9 ./test_locale || skip 'there is no Turkish locale'
	turkish() { env LOCPATH="$PWD" LC_ALL=test_locale "$@"; }
	same "$(turkish locale decimal_point)" ,

	turkish library generate '-s 6 -v KILLER -d MEDIUM -y DIAGONAL' >caged
	sdk-generate -r 1 -s 6 -v killer -d medium -y diagonal | cmp - caged
	for format in SVG LINK; do
		same "$(turkish library sdk-PRINT "-f $format" <caged)" "$(sdk-print -f "$format" caged)"
	done
	same "$(turkish library sdk-rate '-m TRIPLE' <caged)" "$(sdk-rate -m triple caged)"
	same "$(turkish library explain '-o POINTING' <caged)" "$(sdk-explain -o pointing caged)"
}

@test "the records of a long text are numbered as the tools number them" {
	repeat 2000 "$solution" >long
	agrees long sdk-shuffle '-r 7'
	agrees long sdk-minimize '-r 7'
}

@test "a filter's time limit and refusals reach the caller" {
	run -4 --separate-stderr library sdk-near '-m 4 -p 4 -t 0.05' <<<"$puzzle"
	contains "$(last_line)" "?${t}gave-up${t}text:1: not all the neighbours"
	run -4 library sdk-marks '-x -t 0.000001' < <(repeat 625 . | tr -d '\n' && echo)
	run -2 library sdk-marks '-j 2' <<<"$puzzle"
	same "$output" 'unknown option -j'
	run -2 library sdk-minimize -ac <<<"$puzzle"
	same "$output" '-a and -c do not go together'
	run -2 library sdk-print '-f pdf' <<<"$puzzle"
	run -2 library sdk-print '-f png' <<<"$puzzle"
	run -2 library sdk-mini <<<"$puzzle"
	same "$output" "unknown tool 'mini'"
}

@test "a verdict among the notes changes no result, but a '?' does" {
	run -0 library sdk-verify <<<"$solution${t}multiple"
	run -4 library sdk-verify <<<"?${t}gave-up${t}no time"
	run -5 library parse <<<"?${t}gave-up${t}no time"
}

@test "rules in prose are refused as by the tools, but for -f fields" {
	row='[{},{},{},{}]'
	echo "{\"size\":4,\"grid\":[$row,$row,$row,$row],\"ruleset\":\"Shy.\"}" >text
	run -5 --separate-stderr library parse <text
	contains "$output" "rules in prose, 'Shy.'"
	run -0 library parse '-f fields' <text
	same "$output" "..../..../..../....${t}rules: Shy."
}

@test "every format is read as sdk-parse reads it, with its messages" {
	repeat 2000 "$puzzle,note" >long.txt
	echo 123 >>long.txt
	printf '%s\tnote\0more\n' "$puzzle" "$puzzle" "$puzzle" >nul.txt
	for file in long.txt nul.txt "$root"/tests/formats/*.want; do
		cp "${file%.want}" text
		wanted=0
		sdk-parse text >want 2>said || wanted=$?
		run --separate-stderr library parse <text
		same "$file: $status" "$file: $((wanted == 5 ? 5 : 0))"
		same "$output" "$(cat want)"
		same "$stderr" "$(sed 's/^sdk-parse: //' said)"
	done
	run -5 library parse '-s 6' <<<"$puzzle"
	contains "$output" 'text:1: a 9x9 grid, not 6x6'
}

@test "any record that was read can be passed on as a grid" {
	cat "$root"/tests/formats/*.want | grep -av '^?' | grep -av '^.../.../...' >records
	printf '%s\n' "$puzzle$t\"a, b\"$t $t" "$puzzle~.AntiKing$t$t# c" >>records
	answer library verify <records >got
	same "$(cut -f 1 got)" "$(sdk-verify records | cut -f 2 | statuses)"
}

@test "a seed gives the puzzles of sdk-generate, with or without a time limit" {
	while read -r count options; do
		# shellcheck disable=SC2086 # several words
		sdk-generate -r 9 -n "$count" $options >want 2>said
		for seconds in 0 600; do
			run -0 --separate-stderr library generate "$options" $seconds "$count" 9
			same "$output" "$(cat want)"
			same "$stderr" "$(sed 's/^sdk-generate: //' said)"
		done
	done <<-'END'
		300
		5 -d hard -y rotate
		3 -g 17
		2 -s 12
		2 -s 8 -v sandwich -t 600
		2 -v killer -d easy
		2 -s6 -v jigsaw -v .Diagonal~1
	END
}

@test "bad options are refused and named" {
	while IFS=: read -r options message; do
		run -2 --separate-stderr library generate "$options"
		same "$output" ''
		contains "$stderr" "$message"
	done <<-'END'
		-d tough:-d takes easy
		-d hard -n 5:unknown option -n
		hard:unexpected operand 'hard'
		-v killer -d:-d needs a value
		-g 99999999999999999999:-g takes a whole number
		-v .Nonsense:Nonsense
	END
	run -2 library generate '' -1
	run -2 library parse '-f xml' <<<"$puzzle"
	run -2 library explain '-d -o x-wing' <<<"$puzzle"
	run -2 library explain '-t 0' <<<"$puzzle"
	run -2 library explain '-:' <<<"$puzzle"
	run -2 library rate '-m depth' <<<"$puzzle"
	run -2 library solve '' -1 <<<"$puzzle"
}

@test "time runs out for one grid, and the next is still answered" {
	run -4 library count '' 0.05 <<<"$empty"$'\n'"$ambiguous"
	[[ ${lines[0]} == 4"$t"[1-9]* ]]
	same "${lines[1]}" "0${t}28"

	large=$(repeat 625 . | tr -d '\n')
	run -4 library solve '' 0.000001 <<<"$large"$'\n'"$puzzle"
	same "${lines[0]%%"$t"*} ${lines[1]}" "4 0$t$solution"

	run -4 library rate '' 0.000000001 <<<"$puzzle"
	same "$output" "4${t}0.0$t-"

	run -4 library explain '-t 0.000000001' <<<"$puzzle"
	same "$(last_line)" '# gave-up: time ran out.'
}

@test "generating that gives up says why, and keeps the first puzzles" {
	run -4 --separate-stderr library generate '-s 6' 0.2 1000000000 5
	same "$stderr" "gave up after ${#lines[@]} puzzles: time ran out"
	same "$output" "$(sdk-generate -s 6 -r 5 -n ${#lines[@]})"
	for options in '-s 25' '-d 9.3' '-s 16 -v killer -v jigsaw -d hard'; do
		run -4 library generate "$options" 0.05 1000
	done
	run -4 library generate '-s 25 -t 0.02' 600
	same "$output" 'gave up after 0 puzzles: time ran out'
	run -4 library generate '-s 4 -v anti-king'
	same "$output" 'gave up: the rules have no solution'
}
