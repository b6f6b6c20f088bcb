# The library as other programs meet it: installed, and short of memory.
source "$BATS_TEST_DIRNAME/../common.bash"

@test "the manual's ctypes example runs against an installed copy" {
	needs python3
	MAKEFLAGS='' "${MAKE:-make}" -s -C "$root" BUILD="$build" PREFIX="$PWD/prefix" install
	sed -n '/^import /,/^\.Ed/p' prefix/share/man/man3/sdk.3 | sed '$d; s/\\e/\\/g' >example.py
	[ "$(uname)" != Darwin ] || sed -i '' 's/"libsdk.so.1"/"libsdk.1.dylib"/' example.py

	sdk-generate -n 3 -r 1 -d hard >made
	sdk-rate made | cut -f 2,3 | tr '\t' ' ' >ratings
	sdk-explain -n 1 -f records made | cut -f 4 >reasons
	LD_LIBRARY_PATH=$PWD/prefix/lib DYLD_LIBRARY_PATH=$PWD/prefix/lib run -0 python3 example.py
	same "${#lines[@]}" 3
	same "$output" "$(paste -d ' ' ratings reasons)"
}

@test "the first release's declarations and values still hold" {
	cat >old.c <<-'END'
		#include "sdk.h"
		enum sdk_result sdk_solve(size_t, const char *const[], char *const[], enum sdk_result[]);
		enum sdk_result sdk_count(size_t, const char *const[], uint64_t, uint64_t[], enum sdk_result[]);
		enum sdk_result sdk_verify(size_t, const char *const[], const char *const[], enum sdk_result[]);
		_Static_assert(SDK_YES == 0 && SDK_NO == 1 && SDK_MULTIPLE == 3 &&
		    SDK_MALFORMED == 5 && SDK_NO_MEMORY == 6, "values");
	END
	cc -std=c11 -Wall -Werror -I"$root/lib" -c old.c
}

# Links the test program so that allocations can fail and, if possible, leaks show.
link_faulty() {
	local link=(cc -pthread -o faulty "$build/o/tests/programs/library.o"
		"$build/o/tests/faults/inject.o" "$build/libsdk.a" "$(cat "$build/faulty/flags")")
	"${link[@]}" -fsanitize=leak && ./faulty canon </dev/null && return
	echo '# no leak sanitizer; leaks are not checked' >&3
	"${link[@]}"
}

# starve INPUT ARGUMENT...: fails each allocation of a call in turn.
starve() {
	local wanted=0 got n=0 whole=0
	printf '%s\n' "$1" >in
	library "${@:2}" <in >want 2>&1 || wanted=$?
	while ((whole < 3)); do
		got=0
		FAULT=alloc:$((++n)) ./faulty "${@:2}" <in >out 2>&1 || got=$?
		if [ $got = 6 ] && [ ! -s out ]; then
			whole=0
		else
			same "$2, $n: $got $(cat out)" "$2, $n: $wanted $(cat want)"
			whole=$((whole + 1))
		fi
	done
	[ $n -gt 3 ]
}

@test "after any failed allocation a call says so, and leaks nothing" {
	needs_faulty_tools
	link_faulty
	ruled=$puzzle~.Cage~5~R1C1~R1C2$t$(marks 9)
	starve "$ruled" solve
	starve "$solution$t$ruled" verify
	starve "$puzzle${t}note" rate -x
	starve "$puzzle"$'\n'"$unsolvable" explain '-n 1 -f json'
	starve "$puzzle" canon
	starve "[\"$puzzle\", \"123\"]" parse '-s 9'
	starve "$(sed -n 4p "$root/tests/formats/variants.txt")" parse
	starve "$ambiguous"$'\n'"$ruled" sdk-marks -sx
	starve "$solution$t$puzzle" sdk-near -s
	starve "$solution$t$puzzle" sdk-shuffle '-r 1 -n 900'
	starve 12.4/3.../..4./...3 sdk-minimize -a
	starve '12.43.....4....3~.Shape~4x4.Cage~3~R1C1~R1C2' sdk-minimize -c
	starve "$ambiguous" sdk-solve -ak
	starve "$ruled" sdk-print '-f svg'
	starve "$ruled" sdk-print '-f link'
	starve '' generate '-d easy'
	starve '' generate '-s 4 -v x -v killer'
}
