#!/bin/sh
# sdk-run: shows a board, an engine's answer, and what the verifier makes of it.

usage='usage: sdk-run board [engine]'
tab=$(printf '\t')

# The tools that were built or installed with this script come first.
case $0 in
*/*) PATH=${0%/*}:$PATH ;;
esac

usage_error() {
	printf 'sdk-run: %s\n%s\n' "$1" "$usage" >&2
	exit 2
}

say() {
	printf '%s\n' "$@" 2>/dev/null || {
		echo 'sdk-run: cannot write the output' >&2
		exit 6
	}
}

# Runs a tool on a record. Only a failure of the system ends the script.
feed() {
	text=$1
	shift
	printf '%s\n' "$text" | "$@"
	fed=$?
	[ "$fed" -le 5 ] || exit 6
	return "$fed"
}

# Reports on one record, and returns the status of its check.
report() {
	case $1 in
	'?'*)
		feed "$1" sdk-print
		say '# The input is malformed (status 5).'
		return 5
		;;
	esac

	answer=$(feed "$1" sdk-solve -k -e "$engine")
	[ $? -le 5 ] || exit 6
	checked=$(feed "$answer" sdk-verify)
	status=$?
	[ "$status" -le 5 ] || exit 6

	IFS=$tab read -r grid validity faults verdict puzzle _ <<-END
		$checked
	END
	say '# Initial board'
	feed "$1" sdk-print
	say '' '# Final board'
	feed "$grid$tab$puzzle" sdk-print
	[ "$faults" = - ] || say "# Faults: $faults"
	say "# Engine $engine says $verdict, and the board is $validity (status $status)."
	return "$status"
}

case $1 in
-h | --help)
	say "$usage" \
		'Show a board, solve it with engine A, B, C or X (the default),' \
		'and show and verify the result.' '' 'See sdk-run(1) and sdk(7).'
	exit
	;;
--version)
	version=$(sdk-solve --version) || exit
	say "sdk-run ${version#* }"
	exit
	;;
--) shift ;;
-?*) usage_error 'unknown option' ;;
esac

case $# in
1 | 2) ;;
*) usage_error 'give a board, and perhaps an engine' ;;
esac
case ${2-X} in
[AaBbCcXx]) engine=$(echo "${2-X}" | tr abcx ABCX) ;;
*) usage_error 'the engine must be A, B, C or X' ;;
esac

records=$(sdk-parse -- "$1")
worst=$?
[ -n "$records" ] || exit "$worst"

first=true
while IFS= read -r record; do
	$first || say ''
	first=false
	report "$record"
	status=$?
	[ "$status" -le "$worst" ] || worst=$status
done <<END
$records
END
exit "$worst"
