# Long inputs. These would take too long under a sanitizer or an emulator.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "ten million good and bad records come out in order, in under 32 MiB" {
	# Each bad line's answer carries its number, which pins the order.
	block=$(repeat 98 "${solution:0:60}${empty:60}" && echo "$unsolvable" && echo "${puzzle:1}")
	yes "$block" | head -n 10000000 |
		(ulimit -d 65536 2>/dev/null; launch peak peak sdk-solve -j 2 2>/dev/null) |
		grep -n '^?' | awk -F : '$1 == $3 && $1 == 100 * NR { n++ } END { print n }' >count
	same "$(cat count)" 100000
	[ "$(cat peak)" -lt 32768 ]
}

@test "a JSON array of 100 MB on one line streams" {
	{ printf '[' && yes "{\"puzzle\":\"$puzzle\"}," | head -n 1050000 | tr -d '\n' && printf ']'; } |
		launch peak peak sdk-parse -j 2 | uniq -c >count
	same "$(tr -d ' ' <count)" "1050000$puzzle"
	[ "$(cat peak)" -lt 32768 ]
}

@test "memory does not grow behind a slow puzzle" {
	# Listing the empty grid's solutions takes the whole second.
	{ echo "$empty" && yes "$puzzle" | head -n 1000000; } |
		launch peak peak sdk-solve -j 2 -a -t 1 | grep -c unique >count
	same "$(cat count)" 1000000
	[ "$(cat peak)" -lt 32768 ]
}
