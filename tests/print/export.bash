# What the suites on links, f-puzzles JSON and ISS strings share.
# shellcheck disable=SC2154 # common.bash sets t
source "${BASH_SOURCE[0]%/*}/../common.bash"

# round_trip FORMAT FILE: for each record that the format takes, writes its line
# number to `taken`, its puzzle to `before`, and what is read back to `after`.
round_trip() {
	sdk-print -f "$1" "$2" >exported 2>/dev/null || [ $? = 5 ]
	same "$(grep -c '' exported)" "$(grep -c '' "$2")"
	same "$(grep '^?' exported | grep -v ' is not supported in ')" ''
	grep -nv '^?' exported | cut -d : -f 1 >taken
	sdk-parse -f fields "$2" | only_taken >before
	grep -v '^?' exported | sdk-parse >after
	same "$(grep -c '' after)" "$(grep -c '' taken)"
}

only_taken() {
	awk 'NR == FNR { taken[$1]; next } FNR in taken' taken -
}

# respelt FORMAT: a pattern for the records that come back in other items.
respelt() {
	case $1 in
	iss) echo '\.(Difference|Ratio|StrictRatio|StrictWhiteDot)' ;;
	*) echo '\.(Windoku|Indexing|Jigsaw)' ;;
	esac
}

# same_text FORMAT: the others come back exactly, unless they have notes, which
# may be marks or a game, or lists, which givens absorb.
same_text() {
	paste <(cut -f 1 after) before | grep -Ev "$(respelt "$1")|$t.*($t|\\.~)" |
		awk '$1 != $2 { print; bad = 1 } END { exit bad || NR == 0 }'
}
