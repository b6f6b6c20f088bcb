# The Makefile, on a tiny project of the same shape. MAKE names the make to try.
# shellcheck disable=SC2016 # dollars are for make, pkg-config and the mocks
source "$BATS_TEST_DIRNAME/../common.bash"

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	mkdir -p lib cmd/cli tests/programs tests/bench tests/faults mock
	cp -R "$root/Makefile" "$root/man" "$root/boards" .
	cp "$root/tests/faults/flags.sh" tests/faults
	cp "$root/lib/library.sh" lib
	cp "$root/cmd/sdk-run.sh" "$root/cmd/completion.bash" cmd
	echo '#define SDK_VERSION "3.4.5"' >lib/sdk.h
	define lib/first.c first
	define cmd/cli/shared.c shared
	for file in cmd/sdk-tool tests/programs/helper tests/bench/race; do
		define $file.c main
	done
	mock logging-cc 'printf "%s\n" "$*" >>log; exec cc "$@"'
	mock ldconfig '[ $# -gt 0 ] || touch refreshed'
	PATH=$PWD/mock:$PATH
	unset CC AR CPPFLAGS CFLAGS LDFLAGS
}

# define FILE FUNCTION
define() {
	mkdir -p "${1%/*}"
	printf '#include "sdk.h"\nint %s(void);\nint %s(void) { return 0; }\n' "$2" "$2" >"$1"
}

# mock PROGRAM COMMANDS
mock() {
	printf '#!/bin/sh\n%s\n' "$2" >"mock/$1"
	chmod +x "mock/$1"
}

# pretend SYSTEM: with a compiler and an archiver that make empty files.
pretend() {
	mock uname "echo $1"
	mock logging-cc 'echo "$*" >>log; while [ "$1" != -o ]; do shift; done; : >"$2"'
	mock ar ': >"$2"'
}

# Logs afresh. Some makes see only whole seconds, so all files are aged first.
remake() {
	find . -type f -exec touch -t 202001010000 {} +
	: >log
	MAKEFLAGS='' "${MAKE:-make}" -s CC=logging-cc "$@"
}

# did COMPILATIONS LINKS
did() {
	same "$(grep -c -e ' -c ' log) $(grep -vc -e ' -c ' log)" "$1 $2"
}

@test "changed flags rebuild what they bear on, and unchanged ones nothing" {
	remake
	did 3 2
	remake
	did 0 0
	flags=()
	for flag in CFLAGS=-O0 "CPPFLAGS=-DA='\"a  b\"'" 'CC=logging-cc -w'; do
		flags+=("$flag")
		remake "${flags[@]}"
		did 3 2
		remake "${flags[@]}"
		did 0 0
	done
	remake "${flags[@]}" LDFLAGS=-L.
	did 0 2
	remake
	did 3 2
}

@test "the compiler and its flags may come from the environment" {
	remake
	same "$(grep -c -e '-O2 -g' log)" 5
	rm -r build log
	CC=logging-cc CPPFLAGS=-DMINE CFLAGS='-O1 -w' LDFLAGS=-Lmock \
		MAKEFLAGS='' "${MAKE:-make}" -s
	did 3 2
	same "$(grep -c -e '-DMINE -O1 -w .* -c ' log)" 3
	same "$(grep -c -e '-O1 -w -Lmock' log)" 2
	run -1 grep -e -O2 log
	CFLAGS=-O1 remake CFLAGS=-O0
	same "$(grep -c -e -O0 log)" 5
	CFLAGS='' remake
	run -1 grep -e ' -O' log
}

@test "a linker without --wrap costs only the tests that need it" {
	define tests/faults/inject.c inject
	mock picky-cc 'case "$*" in *--wrap*) exit 1 ;; esac; exec cc "$@"'
	run -0 remake CC=picky-cc test-programs
	contains "$output" 'this linker has no --wrap'
	[ ! -e build/faulty/sdk-tool ]
	SDK_BUILD=$PWD/build run -0 bats --tap -f 'threads that cannot' "$root/tests/filters/faults.bats"
	contains "$output" '# skip this linker has no --wrap'
}

@test "a dry run changes nothing, and a changed header rebuilds" {
	remake
	remake -n CFLAGS=-O0
	remake
	did 0 0
	touch lib/sdk.h
	MAKEFLAGS='' "${MAKE:-make}" -s CC=logging-cc
	did 3 2
}

@test "install keeps the flags of the build, unless it is given others" {
	remake CFLAGS='-O1 -g' "CPPFLAGS=-DA='\"a  b\\n\"'" "LDFLAGS=-L'\$\$ORIGIN'"
	remake install DESTDIR="$PWD/staged"
	did 0 0
	define lib/second.c second
	remake install DESTDIR="$PWD/staged"
	did 1 2
	contains "$(cat log)" '-DA="a  b\n" -O1 -g'
	contains "$(cat log)" '-L$ORIGIN'
	remake install DESTDIR="$PWD/staged" CFLAGS=-O0
	did 4 2
}

@test "new sources are found, and removed ones leave the libraries" {
	remake
	define lib/deep/down/extra.c extra_in_lib
	define cmd/cli/extra.c extra_in_cli
	define cmd/sdk-new.c main
	define tests/programs/new.c main
	define tests/faults/inject.c inject
	remake all build/test/new
	build/bin/sdk-new
	build/test/new
	same "$(nm build/lib* | grep -c ' [Tt] _*extra_in')" 3
	rm -r lib/deep
	remake
	same "$(nm build/lib* | grep -c ' [Tt] _*extra_in')" 1
	rm cmd/cli/extra.c
	remake
	same "$(nm build/lib* | grep -c ' [Tt] _*extra_in')" 0
}

@test "static tools do not spoil the shared library" {
	cc -static -Ilib cmd/sdk-tool.c || skip 'there is no static libc'
	remake LDFLAGS=-static
	contains "$(grep sdk-tool log)" -static
	run -1 grep -e '-static.*-shared' log
}

@test "any folder gets plain links, and one of the loader's a fresh cache" {
	pretend Linux
	mock ldconfig '[ $# -gt 0 ] || touch refreshed; echo "$PWD/known/lib: (from x)"'
	remake install PREFIX="$PWD/private"
	remake install PREFIX="$PWD/known" DESTDIR="$PWD/staged"
	[ ! -e refreshed ]
	remake install PREFIX="$PWD/known/"
	[ -e refreshed ]
	same "$(readlink private/lib/libsdk.so)" libsdk.so.3
	same "$(readlink known/lib/libsdk.so)" libsdk.so.3
	same "$(readlink known/lib/libsdk.so.3)" libsdk.so.3.4.5
}

@test "the pkg-config file is in terms of its prefix, with a run path if need be" {
	pretend Linux
	remake install DESTDIR="$PWD/a" PREFIX=/usr LIBDIR=/usr/lib64 INCLUDEDIR=/usr2/include
	same "$(head -n 3 a/usr/lib64/pkgconfig/sdk.pc)" \
		$'prefix=/usr\nlibdir=${prefix}/lib64\nincludedir=/usr2/include'
	run -1 grep rpath a/usr/lib64/pkgconfig/sdk.pc
	needs pkg-config
	remake install DESTDIR="$PWD/b" PREFIX=/opt
	read -r flags < <(PKG_CONFIG_PATH=b/opt/lib/pkgconfig \
		pkg-config --define-variable=prefix=/moved --cflags --static --libs sdk)
	same "$flags" '-I/moved/include -L/moved/lib -Wl,-rpath,/moved/lib -lsdk -pthread'
}

@test "macOS gets a dylib that knows its place and its versions" {
	pretend Darwin
	remake
	[ -e build/libsdk.3.dylib ]
	same "$(grep -c -e -liconv log)" 2 # its libc lacks iconv()
	remake install DESTDIR="$PWD/staged" PREFIX=/opt
	grep -q 'Libs.private: .*-liconv' staged/opt/lib/pkgconfig/sdk.pc
	contains "$(cat log)" '-dynamiclib -install_name /opt/lib/libsdk.3.dylib'
	contains "$(cat log)" '-compatibility_version 3.4 -current_version 3.4.5'
	same "$(readlink staged/opt/lib/libsdk.dylib)" libsdk.3.dylib
	same "$(readlink staged/opt/lib/libsdk.3.dylib)" libsdk.3.4.5.dylib
	remake uninstall DESTDIR="$PWD/staged" PREFIX=/opt
	same "$(find staged ! -type d)" ''
}
