# What the suites of the players' ladder share.
# shellcheck disable=SC2154 # common.bash sets root

# The names of the players' ladder, in the glossary's order.
players_techniques() {
	sed -n '/^\.Sh PLAYERS/,/^\.Sh /s/^\.It Cm //p' \
		"$root/man/sdk-techniques.7" | tr -s ' ,' '\n'
}

# Puts each puzzle's solution in its caption, for judge.
with_answers() {
	sdk-solve -k | awk -F '\t' '{ print $3 "\tis: " $1 }'
}

# Names each move that is at odds with its solution, then counts the puzzles.
judge() {
	awk -F '\t' '
	/^#/ {
		if (at = index($0, "is: ")) {
			answer = substr($0, at + 4, 81)
			puzzles++
		}
		next
	}
	$5 == "" { print "no reason:", $0 }
	{
		for (i = split($2, moves, " "); i > 0; i--) {
			move = moves[i]
			at = substr(move, 2, 1) * 9 + substr(move, 4, 1) - 9
			if ((move ~ /=/) != (substr(answer, at, 1) == substr(move, length(move))))
				print "wrong:", answer, $0
		}
	}
	END { print puzzles + 0, "judged" }'
}
