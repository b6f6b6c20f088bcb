source "$BATS_TEST_DIRNAME/../common.bash"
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

@test "each sample in the list of rules is read, and has a solution" {
	sed -n 's/^\.Dl //p' "$root/man/sdk-rules.5" >samples
	[ "$(grep -c '' samples)" -gt 50 ]
	sdk-parse -f lines samples | sdk-solve | sdk-verify | cut -f 2 | paste - samples >verdicts
	same "$(grep -v "^valid$t" verdicts)" ''
}

# try_example COMMAND OUTPUT...
try_example() {
	printf '$ %s\n' "$1" >"$BATS_TEST_TMPDIR/page.txt"
	printf '%s\n' "${@:2}" >>"$BATS_TEST_TMPDIR/page.txt"
	check_examples "$BATS_TEST_TMPDIR/page.txt" "$root/boards"
}

@test "an example fails for a status that it does not show" {
	run -1 try_example 'sdk-solve boards/ambiguous.board >out'
	contains "$output" 'status 3'
	run -0 try_example 'sdk-solve boards/ambiguous.board >out; echo $?' 3
	run -0 try_example 'sdk-solve boards/ambiguous.board | cut -f 2' multiple
	run -1 try_example 'sdk-solve boards/ambiguous.board | cut -f 2' unique
	printf '#!/bin/sh\necho invalid\n' >sdk-lenient
	chmod +x sdk-lenient
	PATH=$PWD:$PATH run -1 try_example sdk-lenient invalid
	contains "$output" $'wanted:\nstatus 1'
}

@test "an example that is skipped is named" {
	lacks() { [ "$1" = jq ]; }
	(try_example 'false | jq .' 3>notes)
	same "$(cat notes)" '# page.txt: no jq; skipped: false | jq .'
}

@test "each option is in its tool's manual and in the completion" {
	# shellcheck source=cmd/completion.bash
	source "$root/cmd/completion.bash"
	for source in "$root"/cmd/sdk-*; do
		tool=${source##*/} tool=${tool%.*}
		echo "$tool"
		"$tool" -h >help
		sed -n 's/^  \(-[[:alnum:]]\).*/\1/p' help | sort -u >options
		sed -n 's/^\.It Fl \([[:alnum:]]\).*/-\1/p' "$root/man/$tool.1" >documented
		sort -u documented | diff options -
		_sdk_options "$tool" | tr ' ' '\n' | sort | diff options -
		complete -p "$tool"
	done
	_sdk sdk-print s -f
	same "${COMPREPLY[*]}" svg
}

# shellcheck disable=SC2016 # the backquotes are Markdown's
@test "every path that the README's map or the page on internals names exists" {
	{
		sed -n 's/^\.\(It \)\{0,1\}Pa \([a-z]*\/[^ ]*\).*/\2/p' "$root/man/sdk-internals.7"
		sed -n 's/^| `\([a-z/]*\/\)`.*/\1/p' "$root/README.md"
	} | grep -v NAME >paths
	[ "$(grep -c '' paths)" -gt 30 ]
	while read -r path; do
		echo "$path"
		compgen -G "$root/$path"
	done <paths
}
