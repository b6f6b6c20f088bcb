# Files from ../shared that tempt a tool to answer another puzzle.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "each trap gets a right answer, or is refused" {
	local row status got count=0 wrong=''
	cd "$shared/formats/traps"
	# A row is a command, then each "output (status)" that would be right.
	while IFS=$t read -ra row; do
		[[ ${row[0]} != '#'* ]] || continue
		status=0
		got=$(pipe "${row[0]}" </dev/null 2>/dev/null) || status=$?
		[[ $t$(printf '%s\t' "${row[@]:1}") == *"$t$got ($status)$t"* ]] ||
			wrong+="${row[0]}: ${got:0:100} ($status)"$'\n'
		count=$((count + 1))
	done <cases.tsv
	same "$wrong" ''
	[ "$count" -ge 31 ]
}
