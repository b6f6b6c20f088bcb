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

# Shows a '?' record, says what it means, and returns the status given.
failure() {
	feed "$1" sdk-print
	say "# $2 (status $3)."
	return "$3"
}

# Reports on one record, and returns the status of its check.
report() {
	case $1 in
	"?${tab}gave-up$tab"*)
		failure "$1" 'The program that wrote the input gave up' 4
		return
		;;
	'?'*)
		failure "$1" 'The input is malformed' 5
		return
		;;
	esac

	answer=$(feed "$1" sdk-solve -k -e "$engine")
	status=$?
	[ "$status" -le 5 ] || exit 6
	case $answer in
	'?'*)
		failure "$answer" "Engine $engine refuses the puzzle" "$status"
		return
		;;
	esac
	checked=$(feed "$answer" sdk-verify)
	status=$?
	[ "$status" -le 5 ] || exit 6

	IFS=$tab read -r grid validity faults verdict puzzle _ <<-END
		$checked
	END
	say '# Initial board'
	feed "${answer#*"$tab"*"$tab"}" sdk-print
	say '' '# Final board'
	feed "$grid$tab$puzzle" sdk-print
	[ "$faults" = - ] || say "# Faults: $faults"
	say "# Engine $engine says $verdict, and the board is $validity (status $status)."
	return "$status"
}

case $1 in
-h | --help)
	say "$usage" \
		'Show each puzzle in a file, solve it, and then show and check the' \
		'result. The board is the name of the file, or - for standard input.' \
		'The engine is the solver to use: A, B, C or X (the default).' '' \
		'Example: sdk-generate | sdk-run -' '' 'See sdk-run(1) and sdk(7).'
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

[ -e "${2-}" ] || case ${2-} in
-?*) usage_error 'put options first, before the board' ;;
esac
case $# in
1 | 2) ;;
*) usage_error 'give a board, and perhaps an engine' ;;
esac
case ${2-X} in
[AaBbCcXx]) engine=$(echo "${2-X}" | tr abcx ABCX) ;;
*) usage_error 'the engine must be A, B, C or X' ;;
esac

# If a board is missing, sdk-parse knows whether its name is a puzzle.
if [ "$1" != - ] && [ ! -e "$1" ]; then
	sdk-parse -- "$1" >/dev/null 2>&1
	[ $? -ne 2 ] ||
		usage_error "a puzzle is not a file; pipe it in: echo 'PUZZLE' | sdk-run -${2:+ $engine}"
fi

# The file would grow for ever. sdk-parse cannot tell, as it writes to a pipe.
input=$1 name=$1
[ "$1" != - ] || input=/dev/stdin name=stdin
# shellcheck disable=SC3013 # -ef is in POSIX since 2024, and in every shell
if [ -f /dev/stdout ] && [ "$input" -ef /dev/stdout ]; then
	usage_error "$name: the input is also the output"
fi

# Each record is answered as it comes. The reader's status follows the last.
{
	sdk-parse -- "$1"
	echo "status $?"
} | {
	worst=0 first=true
	while IFS= read -r record; do
		case $record in
		'status '*)
			status=${record#* }
			if [ "$status" -eq 6 ] && [ "$worst" -ne 6 ]; then
				say '' '# The input cannot be read (status 6).'
			fi
			;;
		*)
			$first || say ''
			case $first,$record in
			"true,?${tab}malformed$tab$name:0: "*)
				failure "$record" 'The input cannot be read' 6
				;;
			*) report "$record" ;;
			esac
			status=$? first=false
			;;
		esac
		[ "$status" -le "$worst" ] || worst=$status
	done
	exit "$worst"
}
