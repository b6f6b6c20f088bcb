# The manual's recipe for resuming with GNU parallel, taken from the page.
source "$BATS_TEST_DIRNAME/../common.bash"
source "$BATS_TEST_DIRNAME/../interface/examples.bash"

# prepare LINES-A-PART RECORDS: leaves the command to repeat in "resume".
prepare() {
	needs parallel
	sed -n '/^To survive/,/^\.Ed/p' "$root/man/sdk.7" | split_examples 0
	mv "$(grep -l '^parallel' 00?.sh)" resume
	printf '%s\n' "$puzzle" "$ambiguous" "$unsolvable" | awk -v count="$2" '
	{ grid[NR % 3] = $0 }
	END { for (i = 1; i <= count; i++) print grid[i % 3] "\t" i }' >big
	answer sdk-solve big >one
	sed "s/-l 50/-l $1/; /^cmp/d" 00?.sh | sh -e
}

# Puts an sdk-solve first in PATH that logs its part and, on the part that holds
# record 5, writes one record and runs the commands in "mishap", once.
sabotage() {
	mkdir mock
	cat >mock/sdk-solve <<-END
		#!/bin/sh
		echo "\$*" >>ran
		if [ -e mishap ] && grep -q '${t}5\$' "\$3"; then
			head -n 1 "\$3" | '$build/bin/sdk-solve'
			mv mishap happened
			. ./happened
		fi
		exec '$build/bin/sdk-solve' "\$@"
	END
	chmod +x mock/sdk-solve
	PATH=$PWD/mock:$PATH
	echo "$1" >mishap
}

# fails_then_resumes MISHAP
fails_then_resumes() {
	prepare 2 9
	sabotage "$1"
	run -1 sh resume
	[ ! -e all ]
	rm ran
	run -0 sh resume
	same "$(grep -c '' ran)" 1
	cmp all one
}

@test "a job that is killed fails the run, and alone is run again" {
	fails_then_resumes 'kill -9 $$'
}

@test "so is one whose shell is killed with it" {
	# shellcheck disable=SC2016 # the mock expands these
	fails_then_resumes 'kill -9 $PPID $$'
}

@test "so is one that could not write" {
	fails_then_resumes 'exit 6'
}

@test "a run that is killed whole can be finished" {
	prepare 2 30
	# shellcheck disable=SC2016 # the mock expands these
	sabotage 'kill -9 "$PARALLEL_PID" $PPID $$'
	run -137 sh resume
	[ ! -e all ]
	run -0 sh resume
	cmp all one
}

@test "parts past the 650th are solved, and joined in order" {
	prepare 1 680
	run -0 sh resume
	cmp all one
}
