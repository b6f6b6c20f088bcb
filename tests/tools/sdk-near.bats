source "$BATS_TEST_DIRNAME/../common.bash"

# changes MINUS PLUS [-s]: for one record, every other that comes of removing
# and adding so many givens, with no thought for the rules.
changes() {
	awk -F '\t' -v minus="$1" -v plus="$2" -v same="$3" '
	function put(grid, i, symbol) {
		return substr(grid, 1, i - 1) symbol substr(grid, i + 1)
	}
	function add(grid, from, left, i, digit) {
		if (left == 0 && grid != seed && !written[grid]++)
			print grid rest
		for (i = from; left > 0 && i <= length(grid); i++)
			if (substr(grid, i, 1) == "." && !(same && substr(seed, i, 1) == "."))
				for (digit = 1; digit <= size; digit++)
					add(put(grid, i, substr("123456789ABCDEFG", digit, 1)), i + 1, left - 1)
	}
	function remove(grid, from, left, i) {
		if (left == 0)
			add(grid, 1, plus)
		for (i = from; left > 0 && i <= length(grid); i++)
			if (substr(grid, i, 1) !~ /[.\/]/)
				remove(put(grid, i, "."), i + 1, left - 1)
	}
	{
		seed = $1
		sub(/~.*/, "", seed)
		rest = substr($0, length(seed) + 1)
		size = int(sqrt(length(seed)))
		remove(seed, 1, minus)
	}'
}

# agrees MINUS PLUS [-s]: the seeds in the file "seeds" have just the neighbours
# that trying every change gives, and some. $count counts the solutions.
count='sdk-count -n 2'
agrees() {
	local seed number=0
	while IFS= read -r seed; do
		echo "$seed${t}seed $((number += 1))"
	done <seeds >numbered
	while IFS= read -r seed; do
		changes "$@" <<<"$seed"
	done <numbered >tried
	$count <tried 2>/dev/null | cut -f 2 >counts
	paste counts tried | grep "^1$t" | cut -f 2- | sort >want
	sdk-near -m "$1" -p "$2" "${@:3}" numbered >got
	sort got | diff want -
	[ -s want ]
	sed 's/.*seed //' got | sort -c -n
}

@test "every small change of a 4x4 agrees with the oracle" {
	count='oracle count 2'
	{ grids solvable 1 4 4 3 6 && grids spoilt 2 3 4 4 6 && echo 11../..2./.3../...4; } >seeds
	for change in '1 1' '0 1' '1 0' '2 0' '0 2' '2 1' '1 2' '2 2' '1 1 -s' '2 1 -s' '2 2 -s' '3 3 -s'; do
		# shellcheck disable=SC2086 # it is several words
		agrees $change
	done
	grids solvable 3 1 4 4 4 >seeds
	agrees 1 3
}

@test "9x9 seeds with any number of solutions agree with trying every change" {
	{
		sdk-generate -r 1 -n 3
		grids solvable 1 2 9 28 40
		grids spoilt 1 2 9 34 40
		printf '%s\n' "$ambiguous" "$unsolvable" "${puzzle/./3}" "$solution"
	} >seeds
	agrees 1 1
	agrees 0 1
	agrees 1 0
	head -n 2 seeds >two && mv two seeds
	agrees 2 2 -s
	echo "$ambiguous" >seeds
	agrees 0 2
}

@test "marks bind the neighbours, and stay with them" {
	count='oracle count 2'
	grids marked 1 6 4 1 4 >seeds
	agrees 1 1
	count='sdk-count -n 2'
	grids marked 2 3 9 14 24 >seeds
	agrees 1 1
}

@test "other sizes and rules agree with trying every change" {
	{
		sdk-generate -r 1 -n 2 -s 6
		sdk-generate -r 1 -s 6 -v jigsaw
		sdk-generate -r 1 -s 5 -v x
		sdk-generate -r 1 -s 6 -v anti-knight
		sdk-generate -r 1 -s 6 -v thermo
	} >seeds
	agrees 1 1
	agrees 2 2 -s
	{ sdk-generate -r 1 -s 12 -g 70 && sdk-generate -r 1 -v x; } >seeds
	agrees 1 1 -s
}

@test "a seed with too few givens or no neighbours gives nothing" {
	for options in '-m 0' '-m 1' '-m 625 -p 625'; do
		# shellcheck disable=SC2086 # it is several words
		run -0 sdk-near $options <<<"$empty"
		same "$output" ''
	done
	run -0 sdk-near -m 5 -p 5 <<<1.../..2./.3../...4
	same "$output" ''
}

@test "a solution gives way to its puzzle, and no grid stays as a note" {
	sdk-near <<<"$puzzle${t}a${t}b" >want
	grep -q "^[.1-9]*${t}a${t}b\$" want
	sdk-near <<<"$solution${t}a$t$puzzle${t}b" | cmp - want
	sdk-near <<<"$puzzle$t$solution${t}a$t$solution${t}b" | cmp - want
}

@test "the bytes are the same at every level and thread count" {
	{ echo "$puzzle" && sdk-generate -r 1 -s 6 && echo "${puzzle:1}" && grids solvable 1 2 9 36 40; } >in
	run -5 sh -c 'sdk-near -j 1 -m 2 -p 1 in >want'
	[ "$(wc -c <want)" -gt 1000000 ]
	for level in $(levels); do
		for threads in 2 7; do
			SDK_CPU=$level run -5 sh -c "sdk-near -j $threads -m 2 -p 1 in >got"
			cmp want got
		done
	done
}

@test "a search with no end in sight writes what it finds at once" {
	mkfifo from
	sdk-near -m 9 -p 9 -s <<<"$puzzle" >from 3>&- &
	timeout 60 head -n 1 from >got || true
	kill $! 2>/dev/null || true
	wait $! || true
	same "$(cat got)" "$(sdk-near -s <<<"$puzzle" | head -n 1)"
}

@test "a seed that runs out of time ends with a failure, and the next goes on" {
	printf '%s\n' "$puzzle" "$solution" >in
	run -4 --separate-stderr sdk-near -t 0.1 -m 0 -p 50 in
	same "$output" "?${t}gave-up${t}in:1: not all the neighbours were found in time"
	contains "$stderr" in:1:
	grids solvable 1 1 25 0 0 >in
	run -4 sdk-near -t 0.1 -m 0 in
	run -4 --separate-stderr sdk-near -t 0.1 -m 12 -p 0 <<<"$puzzle"
	contains "$output" "?${t}gave-up"
}

@test "a change that can give nothing is a usage error" {
	for options in '-m 0 -p 0' '-s -p 2' '-m -1' '-p 1001' '-t 0x'; do
		# shellcheck disable=SC2086 # it is several words
		run -2 --separate-stderr sdk-near $options <<<"$puzzle"
		same "$output" ''
	done
}

@test "-t does not count the wait for a slow reader" {
	head -n 1 "$root/boards/expert.txt" >in
	sdk-near -j 1 -t 1 -p 2 in | { sleep 1.1 && head -n 5000 >out; }
	same "$(grep -vc gave-up out)" 5000
}
