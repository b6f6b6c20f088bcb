# Runs the examples in a document and compares what they print.
#
# An example is a line that starts with "$ ", perhaps continued after "\" or
# "|", and then its output, up to the next such line or the end of the block.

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

# check_examples FILE BOARDS
check_examples() {
	local folder example plain=0
	folder=$(mktemp -d "$BATS_TEST_TMPDIR/XXXXXX")
	[[ $1 != *.txt ]] || plain=1
	cd "$folder" || return
	cp -R "$2" boards
	split_examples $plain <"$1"
	for example in [0-9]*.sh; do
		if grep -q parallel "$example" && ! command -v parallel >/dev/null; then
			break
		elif grep -q jq "$example" && ! command -v jq >/dev/null; then
			continue
		fi
		cat "$example"
		sh "$example" >got 2>&1 </dev/null || true
		diff "${example%.sh}.want" got
	done
}
