# Runs the examples in a document and compares what they print.
#
# An example is a line that starts with "$ ", perhaps continued after "\" or
# "|", and then its output, up to the next such line or the end of the block.
#
# It must end with status 0, unless its last command is one of the tools and its
# output shows a failing verdict: then it must end with that verdict's status.
# An example that fails in any other way shows it, with "; echo $?".

# Splits the examples on stdin into N.sh and N.want, in the current folder.
split_examples() {
	sed 's/^\\&//; s/\\e/\\/g' | awk '
	/^(```|\.Ed)/ || (/^$/ && plain) { open = 0; next }
	/^\$ / {
		close(name ".sh"); close(name ".want")
		name = sprintf("%03d", ++count); open = more = 1
		printf "" >(name ".want")
		$0 = substr($0, 3)
	}
	open && more { print >(name ".sh"); more = /[\\|]$/; next }
	open { print >(name ".want") }' plain="$1"
}

# status_shown NAME: the status that the example in NAME.sh should end with.
status_shown() {
	local command last_is_tool='(^|[|;])[[:space:]]*sdk-[^|;]*$'
	command=$(sed "s/'[^']*'//g" "$1.sh")
	[[ $command =~ $last_is_tool ]] || {
		echo 0
		return
	}
	tr -cs 'a-z0-9-' '\n' <"$1.want" | awk '
	/^(invalid|unsolvable)$/ { status = 1 }
	/^multiple$/ { status = 3 }
	/^gave-up$/ { status = 4 }
	/^malformed$/ { status = 5 }
	/^refused-[0-9]+$/ { status = substr($0, 9) + 0 }
	status > worst { worst = status }
	END { print worst + 0 }'
}

# lacks PROGRAM EXAMPLE: whether the example needs a program that is not here.
lacks() {
	grep -qw "$1" "$2" && ! command -v "$1" >/dev/null
}

# lacks_font EXAMPLE: whether it names an installed font that is not here.
lacks_font() {
	local font
	while read -r font; do
		[ -e "$font" ] || return 0
	done < <(grep -o '/usr/share/fonts/[^ ]*' "$1")
	return 1
}

# check_examples FILE BOARDS
check_examples() {
	local folder example status plain=0
	folder=$(mktemp -d "$BATS_TEST_TMPDIR/XXXXXX")
	[[ $1 != *.txt ]] || plain=1
	cd "$folder" || return
	cp -R "$2" boards
	split_examples $plain <"$1"
	for example in [0-9]*.sh; do
		[ -e "$example" ] || break
		# Later examples use the files that parallel writes.
		if lacks parallel "$example"; then
			echo "# ${1##*/}: no parallel; skipped all from: $(head -n 1 "$example")" >&3
			break
		elif lacks jq "$example"; then
			echo "# ${1##*/}: no jq; skipped: $(head -n 1 "$example")" >&3
			continue
		elif lacks_font "$example"; then
			echo "# ${1##*/}: no font; skipped: $(head -n 1 "$example")" >&3
			continue
		fi
		echo "${1##*/}: $(cat "$example")"
		status=0
		sh "$example" >got 2>&1 </dev/null || status=$?
		diff "${example%.sh}.want" got || return
		same "status $status" "status $(status_shown "${example%.sh}")" || return
	done
}
