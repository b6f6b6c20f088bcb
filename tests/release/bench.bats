source "$BATS_TEST_DIRNAME/../common.bash"

@test "the benchmark gives ratios, and only for answers that agree" {
	run -0 race -r 1 -s 0 "$root/boards/easy.txt" sdk-solve 'sdk-solve -e B'
	contains "${lines[1]}" '1.00x (median 1.00x)  sdk-solve'
	contains "${lines[2]}" 'x)  sdk-solve -e B'
	run -1 race -r 1 -s 0 "$root/boards/easy.txt" sdk-solve 'sdk-solve -e A'
	contains "$output" 'the answers differ'
}
