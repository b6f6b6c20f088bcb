# What the suites on the reading of rules and shapes share.
# shellcheck disable=SC2154 # bats sets output and lines
source "$BATS_TEST_DIRNAME/../common.bash"

# gives INPUT RECORD
gives() {
	run -0 --separate-stderr sdk-parse <<<"$1"
	same "$output" "$2"
	same "$stderr" ''
}

# refused INPUT CAUSE: one '?', and the next record is still read.
refused() {
	run -5 --separate-stderr sdk-parse <<<"$1"$'\n'"$puzzle"
	same "$(cut -f 1 <<<"$output")" "?"$'\n'"$puzzle"
	contains "${lines[0]}" "$2"
}
