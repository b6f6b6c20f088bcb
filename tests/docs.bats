source "$BATS_TEST_DIRNAME/common.bash"
source "$BATS_TEST_DIRNAME/examples.bash"

@test "the observations on engines A, B and C are what the tools give" {
	check_examples "$root/boards/observations.txt" "$root/boards"
}

@test "the README's examples give their output" {
	check_examples "$root/README.md" "$root/boards"
}

@test "the manual's examples give their output" {
	for page in "$root"/man/*.[157]; do
		check_examples "$page" "$root/boards"
	done
}

@test "each option is in its tool's manual and in the completion" {
	# shellcheck source=cmd/completion.bash
	source "$root/cmd/completion.bash"
	for tool in "${filters[@]}" generate mini; do
		"sdk-$tool" -h | sed -n 's/^  \(-[[:alnum:]]\).*/\1/p' | sort -u >options
		sed -n 's/^\.It Fl \([[:alnum:]]\).*/-\1/p' "$root/man/sdk-$tool.1" | sort -u | diff options -
		_sdk_options "sdk-$tool" | tr ' ' '\n' | sort | diff options -
	done
	_sdk sdk-print s -f
	same "${COMPREPLY[*]}" svg
}
