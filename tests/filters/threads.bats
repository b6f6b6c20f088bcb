# The same bytes for any number of threads. ThreadSanitizer runs this suite.
source "$BATS_TEST_DIRNAME/../common.bash"

# alike COMMAND...: reads the file "in", as a file and through a pipe.
alike() {
	local status=0 threads
	"$@" -j 1 <in >one 2>one.err || status=$?
	[ -s one ]
	for threads in 2 7; do
		run "-$status" sh -c '"$@" <in >many 2>many.err' - "$@" -j $threads
		cmp one many
		cmp one.err many.err
		run "-$status" sh -c 'cat in | "$@" >many 2>many.err' - "$@" -j $threads
		cmp one many
	done
}

@test "a mix of formats and mistakes comes out the same" {
	grids spoilt 1 6000 9 28 40 | awk '
		NR % 997 == 0 { gsub(/........./, "&\n") }
		NR % 613 == 0 { $0 = substr($0, 2) }
		NR % 5 == 0 && NR % 997 { $0 = $0 "," NR }
		1' >in
	for tool in parse solve verify canon; do
		alike "sdk-$tool"
	done
	alike sdk-count -n 9
	same "$(grep -c '' one)" 6000
}

@test "long listings stay in order" {
	{ repeat 2 "$empty" && repeat 2400 "$puzzle" && repeat 2 "$empty"; } >in
	alike sdk-solve -n 4000
}

@test "large grids and large counts are shared out" {
	grids solvable 1 6 16 110 130 >in
	alike sdk-solve
	echo "${solution:0:36}${empty:36}" >in
	alike sdk-count -n 60000
}

@test "rating, explaining and generating come out the same" {
	sdk-generate -r 1 -n 600 -j 7 >made
	sdk-generate -r 1 -n 600 -j 1 | cmp - made
	head -n 120 made >in
	alike sdk-rate
	alike sdk-explain
	alike sdk-generate -r 1 -n 20 -d medium
}

@test "the library serves several threads at once" {
	library
}

@test "slow and quick records in any mix come out in order" {
	{
		grids solvable 1 300 12 100 144
		grids marked 2 300 9 20 30
		repeat 20 "${puzzle:1}"
	} | sort -k 1.30 >in
	alike sdk-solve -n 3
	alike sdk-marks -x -s
}

@test "the hunters' tools come out the same" {
	sdk-generate -r 1 -n 2 >in
	alike sdk-near -m 2
	sdk-generate -r 1 -n 300 -g 28 >in
	alike sdk-minimize -a
	alike sdk-minimize -r 1
	alike sdk-shuffle -r 1 -n 30
}
