# Checksums of the ratings and explanations of some 3,000 classic puzzles.
#
# They show that a change moved nothing, not that the output is right. To see
# what moved, run the same command with the build before and compare. Change a
# checksum only in a commit that says why the output should differ.
source "$BATS_TEST_DIRNAME/../common.bash"

# No puzzle depends on what sdk-generate makes of a seed. The files are:
#	kept	the puzzles of frozen.txt
#	few	those, and two disguises of each, for the slower options
#	all	those, four more disguises, and 1,000 random parts of solutions,
#		of which about half have several solutions
setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	grep -v '^#' "$root/tests/logic/frozen.txt" >kept
	cp kept few
	grids isomorphs 1 2 <kept >>few
	{
		cat few
		grids isomorphs 2 4 <kept
		grids solvable 3 1000 9 34 50
	} >all
}

setup() {
	cp "$BATS_FILE_TMPDIR"/{kept,few,all} "$BATS_TEST_TMPDIR"
	cd "$BATS_TEST_TMPDIR" || return
}

# frozen STATUS CHECKSUM COMMAND...
frozen() {
	local status=0
	"${@:3}" >got || status=$?
	same "status $status" "status $1"
	same "$(cksum <got)" "$2"
}

@test "the puzzles are those that the checksums were taken on" {
	frozen 0 '2700869178 243294' cat all
}

@test "ratings are unchanged" {
	frozen 3 '3310803438 287869' sdk-rate all
}

@test "triples of ratings are unchanged" {
	frozen 3 '3486295871 307053' sdk-rate -m triple all
}

@test "depths are unchanged" {
	frozen 3 '3620622953 287373' sdk-rate -m depth all
}

@test "ratings under -x are unchanged" {
	frozen 0 '2663438662 82223' sdk-rate -x few
}

@test "explanations are unchanged" {
	frozen 3 '3017085755 13005240' sdk-explain all
}

@test "explanations by the players' techniques are unchanged" {
	frozen 0 '3944437831 4857414' sdk-explain -p few
}

@test "the steps to the next digit are unchanged" {
	# Most puzzles start with a single, so take positions in mid-solution.
	sdk-explain -f records kept | grep '<>' | cut -f 1,5 >stuck
	frozen 0 '2321883445 1432100' sdk-explain -d stuck
}

@test "the grids, moves, techniques and reasons of records are unchanged" {
	answer sdk-explain -f records all >steps
	frozen 0 '1940126550 23532269' cut -f 1-4 steps
}

@test "whole records are unchanged" {
	frozen 3 '3410000593 160542279' sdk-explain -f records all
}

@test "steps in JSON are unchanged" {
	frozen 0 '455525345 23444648' sdk-explain -f json kept
}
