#!/bin/sh
# structure.sh OBJECTS: fails if a folder of cmd/ or lib/ uses one that is not
# below it, if files include or call each other in a circle, or if two
# folders, headers or structs have one name.
# OBJECTS is the folder that holds lib/x.o for lib/x.c.
set -eu

objects=$1

# Lowest first. A folder's subfolders count as part of it. The installed header
# includes nothing, so that any folder may use its types.
layers='lib/sdk.h
lib/base lib/simd
lib/puzzle
lib/record
lib/read lib/print lib/verify lib/mini
lib/model
lib/logic
lib/solve
lib/explain
lib/hunt lib/canon
lib/generate
lib/api
cmd/cli
cmd/game
cmd'

files=$(find cmd lib -name '*.[ch]' | sort)

# These two print lines of the form "FILE includes FILE" or "FILE calls FILE".
includes() {
	echo "$files" | xargs grep '^# *include *"' /dev/null |
		while IFS=':"' read -r file _ name _; do
			for folder in "${file%/*}" lib cmd; do
				[ -f "$folder/$name" ] || continue
				echo "$file includes $folder/$name"
				break
			done
		done
}

# Naming another file's function or table counts as a call.
calls() {
	symbols=$(cd "$objects" && echo "$files" | sed -n 's/\.c$/.o/p' | xargs nm -APg)
	echo "$symbols" | awk '
	{ sub(/\.o:$/, ".c", $1) }
	$3 == "U" { user[NR] = $1; symbol[NR] = $2; next }
	{ home[$2] = $1 }
	END {
		for (i in user)
			if (symbol[i] in home)
				print user[i], "calls", home[symbol[i]]
	}' | sort -u
}

against_layers() {
	printf '%s\n' "$files" "$uses" | layers=$layers awk '
	function folder(file, part) {
		return split(file, part, "/") == 2 && part[1] == "cmd" ? "cmd" : part[1] "/" part[2]
	}
	BEGIN {
		for (i = split(ENVIRON["layers"], layer, "\n"); i > 0; i--)
			for (n = split(layer[i], names, " "); n > 0; n--)
				height[names[n]] = i
	}
	{ from = folder($1); to = folder($3) }
	NF == 1 && !height[from] && !told[from]++ { print from " has no layer" }
	NF == 3 && from != to && height[from] && height[to] >= height[from] {
		print $0 ", which is not in a lower layer"
	}'
}

# circles VERB: tsort names the files of each circle; x.c and x.h count as one.
circles() {
	echo "$uses" |
		sed -n "s/\.[ch] $1 \(.*\)\.[ch]\$/ \1/p" | { tsort >/dev/null; } 2>&1 |
		sed -E "s/^tsort: .*(loop|cycle in).*/a circle of $1:/; s/^tsort: /	/"
}

# C allows it in separate files, but it misleads a reader and a debugger.
repeated_tags() {
	echo "$files" | xargs grep -Eho '(struct|union) sdk_[a-z0-9_]+ \{' |
		sort | uniq -d | sed 's/{$/is defined more than once/'
}

repeated_names() {
	find cmd lib -type d -o -name '*.h' | sed 's|.*/||' |
		sort | uniq -d | sed 's/$/ is the name of more than one file/'
}

uses=$(calls)
uses=$(includes && echo "$uses")
faults=$(against_layers && circles includes && circles calls &&
	repeated_tags && repeated_names)
[ -z "$faults" ] || {
	echo "$faults" >&2
	exit 1
}
