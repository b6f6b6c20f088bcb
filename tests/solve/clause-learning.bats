# Clause learning, when it goes on past the first solution.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "backjumps and restarts among many solutions repeat none" {
	grids solvable 7 14 12 50 54 >sparse
	sdk-count -j 1 -n 30000 sparse >counts
	awk '$2 < 3000' counts >few
	[ -s few ]
	while read -r grid count _; do
		answer sdk-solve -a <<<"$grid" | cut -f 1 | sort -u >solutions
		same "$(grep -c '' solutions)" "$count"
		sed "s/\$/$t$grid/" solutions | sdk-verify -q
	done <few
}
