source "$BATS_TEST_DIRNAME/../common.bash"

setup_file() {
	{
		grids solvable 1 6 9 2 45
		grids solvable 2 1 9 81 81
		grids sparse 3 3 9 1 9
		echo "$empty"
		echo "${empty//./5}"
		echo "11.1${puzzle:4}"
		repeat 9 123456789 | tr -d '\n' && echo
	} >"$BATS_FILE_TMPDIR/grids"
}

@test "the form is the least of all arrangements" {
	oracle minlex <"$BATS_FILE_TMPDIR/grids" >want
	sdk-canon "$BATS_FILE_TMPDIR/grids" | diff want -
}

@test "isomorphs share a form" {
	cat "$BATS_FILE_TMPDIR/grids" "$root/boards/expert.txt" >in
	sdk-canon in >want
	grids isomorphs 1 10 <in | sdk-canon | uniq | diff want -
}

# Most have automorphisms, the first 648. Their second rows begin in every way.
rare_forms() {
	cat <<-EOF
		123456789456789123789123456231564897564897231897231564312645978645978312978312645
		123456789456789132879231564217965348384172956695348217542893671761524893938617425
		123456789456789231789123645215348976398672514674915823562834197847591362931267458
		123456789457189263689237451215368947736942815948715326374621598591874632862593174
		123456789457289163689173452231564897568397241974812635396741528745928316812635974
		123456789457893612986217354274538196531964827698721435342685971715349268869172543
	EOF
}

@test "a solution's form is the least, however many arrangements tie" {
	rare_forms | grids isomorphs 4 1 | oracle minlex | diff <(rare_forms) -
	rare_forms | grids isomorphs 5 200 | sdk-canon | uniq | diff <(rare_forms) -
}

@test "isomorphs of a solution share a form, which is its own" {
	grids solvable 6 1000 9 81 81 >in
	sdk-canon in >want
	grids isomorphs 7 10 <in | sdk-canon | uniq | diff want -
	sdk-canon want | diff want -
	head -n 2 in | oracle minlex | diff <(head -n 2 want) -
}

@test "a full grid that clashes only in rows, columns or boxes has its form" {
	local s=$solution
	{
		echo "${s:9:1}${s:1:8}${s:0:1}${s:10}"
		echo "${s:1:1}${s:0:1}${s:2}"
		echo "${s:9}${s:0:9}"
	} >in
	oracle minlex <in >want
	grids isomorphs 8 5 <in | sdk-canon | uniq | diff want -
}

@test "-k keeps the puzzle and its notes, and the form is no partner" {
	form=$(sdk-canon <<<"$solution${t}invalid")
	run -0 sdk-canon -k <<<"$solution${t}note"
	same "$output" "$solution$t=$form${t}note"
	sdk-verify -q <<<"$output"
}

@test "another size gets a message" {
	run -5 sdk-canon <<<1.../..../..../....
	contains "$output" 'takes only 9x9'
}

@test "marks are refused, unless the form covers them" {
	run -5 sdk-canon <<<"$ambiguous$t$(marks 9 3=..3......)"
	contains "$output" 'sdk-canon takes none'
	same "$(sdk-marks <<<"$puzzle" | sdk-canon)" "$(sdk-canon <<<"$puzzle")"
}
