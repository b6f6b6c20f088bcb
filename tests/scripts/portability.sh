#!/bin/sh
# portability.sh BUILD: the suites with other compilers, libraries and CPUs.
# A part whose tools are missing is skipped. PARTS may name the ones to run,
# and OLD_MAKE a GNU make as old as 3.81.
set -eu

mkdir -p "$1"
base=$(cd "$1" && pwd)
all_suites=$PRODUCT_SUITES
make_suites='tests/tools/sdk-run.bats tests/release/make.bats tests/release/install.bats'
solver_suites='tests/solve/classic.bats tests/tools/sdk-solve.bats tests/tools/sdk-generate.bats'

has() {
	for program; do
		command -v "$program" >/dev/null || [ -d "$program" ] || {
			echo "# $part: skipped, for want of $program"
			return 1
		}
	done
	echo "# $part"
}

build() {
	$MAKE -s -j 2 BUILD="$base/$part" CFLAGS=-O2 CPPFLAGS=-Werror "$@" test-programs
}

check() {
	# shellcheck disable=SC2086 # a list of patterns
	sh tests/scripts/run-suites.sh "$1" $2
}

# emulate BUILT SUITES EMULATOR...: the test helpers stay native, for speed.
emulate() {
	built=$1 suites=$2 wrapped=$base/$part-wrapped
	shift 2
	rm -rf "$wrapped"
	mkdir -p "$wrapped/bin" "$wrapped/faulty"
	cp -R "$base/test" "$wrapped"
	for program in "$built"/bin/* "$built"/faulty/sdk-* "$built"/test/cuts "$built"/test/library; do
		wrapper=$wrapped/${program#"$built"/}
		printf '#!/bin/sh\nexec %s "%s" "$@"\n' "$*" "$program" >"$wrapper"
		chmod +x "$wrapper"
	done
	cp "$built/bin/sdk-run" "$wrapped/bin"
	cp "$built/faulty/flags" "$wrapped/faulty"
	check "$wrapped" "$suites"
}

$MAKE -s -j 2 BUILD="$1" test-programs
for part in ${PARTS:-gcc clang bmake old-make musl aarch64 s390x no-avx avx512}; do
	case $part in
	gcc | clang)
		has "$part" || continue
		build CC="$part"
		# The warnings are new, but "make test" has run this compiler's code.
		[ "$("$part" -v 2>&1 | tail -n 1)" != "$(cc -v 2>&1 | tail -n 1)" ] || continue
		check "$base/$part" "$all_suites"
		;;
	bmake | old-make)
		other=bmake
		[ "$part" = bmake ] || other=${OLD_MAKE:-make-3.81}
		has "$other" || continue
		MAKEFLAGS='' "$other" -s -j 2 BUILD="$base/$part" test-programs
		MAKE=$other check "$base/$part" "$make_suites"
		;;
	musl)
		has musl-gcc || continue
		build CC=musl-gcc LDFLAGS=-static
		check "$base/$part" "$all_suites"
		;;
	aarch64 | s390x)
		has "$part-linux-gnu-gcc" "qemu-$part" || continue
		build CC="$part-linux-gnu-gcc" AR="$part-linux-gnu-ar" LDFLAGS=-static
		emulate "$base/$part" "$all_suites" "qemu-$part"
		;;
	no-avx)
		if [ "$(uname -m)" != x86_64 ] || ! has qemu-x86_64; then continue; fi
		emulate "$base" "$solver_suites tests/tools/sdk-parse.bats" qemu-x86_64 -cpu qemu64
		;;
	avx512)
		if [ "$(uname -m)" != x86_64 ] || ! has clang /usr/include/simde; then continue; fi
		build CC=clang CPPFLAGS='-w -Itests/emulated "-D__builtin_cpu_supports(x)=1"'
		check "$base/$part" "$solver_suites"
		;;
	esac
done
