# Installing, as a user would.
source "$BATS_TEST_DIRNAME/../common.bash"
source "$BATS_TEST_DIRNAME/../interface/examples.bash"

# Builds in a folder, installs, and removes the source.
install_from() {
	MAKEFLAGS='' "${MAKE:-make}" -s -j 2 -C "$1" CFLAGS=-O0 PREFIX="$2" install
	MAKEFLAGS='' "${MAKE:-make}" -s -C "$1" PREFIX=/opt/sdk DESTDIR="$2.staged" install
	find "$2.staged" ! -type d >"$2.installed"
	MAKEFLAGS='' "${MAKE:-make}" -s -C "$1" PREFIX=/opt/sdk DESTDIR="$2.staged" uninstall
	rm -rf "$1"
}

use_only() {
	PATH=$1/bin:${PATH//"$build/bin:"/}
	same "$(command -v sdk-solve)" "$1/bin/sdk-solve"
}

setup_file() {
	cd "$BATS_FILE_TMPDIR" || return
	MAKEFLAGS='' "${MAKE:-make}" -s -C "$root" BUILD="$PWD/dist" dist
	tar -xzf dist/sdk-*.tar.gz
	install_from "$PWD"/sdk-[0-9]* "$PWD/prefix"
}

@test "the README's examples run from the tarball, with the source gone" {
	use_only "$BATS_FILE_TMPDIR/prefix"
	check_examples "$root/README.md" "$root/boards"
}

@test "they run from a clone too" {
	[ -e "$root/.git" ] || skip 'this is no git checkout'
	git clone -q "file://$root" clone
	install_from "$PWD/clone" "$PWD/with space"
	use_only "$PWD/with space"
	check_examples "$root/README.md" "$root/boards"
}

@test "DESTDIR stages all of it, and uninstall removes all of it" {
	for file in bin/sdk-run include/sdk.h lib/libsdk.a lib/pkgconfig/sdk.pc \
		share/man/man3/sdk_solve.3 share/sdk/english.words share/sdk/german.words \
		share/man/man7/sdk.7 share/bash-completion/completions/sdk-solve; do
		grep -q "/opt/sdk/$file\$" "$BATS_FILE_TMPDIR/prefix.installed"
	done
	same "$(find "$BATS_FILE_TMPDIR/prefix.staged" ! -type d)" ''
}

# Writes the installed page's C programs to solve.c and marks.c.
example() {
	prefix=$BATS_FILE_TMPDIR/prefix
	sed 's/\\e/\\/g' "$prefix/share/man/man3/sdk.3" | awk '
	/^#include <stdio.h>/ { file = count++ ? "marks.c" : "solve.c" }
	file { print >file }
	/^}/ { file = "" }'
}

# The functions that the installed header declares.
declared() {
	cc -E -P "$BATS_FILE_TMPDIR/prefix/include/sdk.h" |
		grep -o 'sdk_[a-z0-9_]*(' | tr -d '(' | sort -u
}

needs_elf() {
	[ "$(uname)" != Darwin ] || skip 'this system has no ELF'
	needs readelf
}

@test "the library page's example builds and runs, as C and as C++" {
	needs pkg-config
	needs c++
	example
	cp solve.c solve.cc
	read -ra flags < <(PKG_CONFIG_PATH=$prefix/lib/pkgconfig pkg-config --cflags --libs sdk)
	cc -Wall -Wextra -Werror -o as-c solve.c "${flags[@]}"
	c++ -Wall -Wextra -Werror -o as-c++ solve.cc "${flags[@]}"
	same "$(./as-c "$puzzle")" "$solution"
	same "$(./as-c++ "$puzzle")" "$solution"
	run -3 ./as-c "$ambiguous"
}

@test "the library page's commands give their output" {
	needs pkg-config
	example
	split_examples 0 <"$prefix/share/man/man3/sdk.3"
	[ -s 004.want ]
	for commands in [0-9]*.sh; do
		PKG_CONFIG_PATH=$prefix/lib/pkgconfig sh "$commands" >got
		diff "${commands%.sh}.want" got
	done
}

@test "a program still starts when its prefix has moved" {
	needs_elf
	example
	cp -R "$prefix" old
	cc -o moved solve.c -Iold/include -Lold/lib -lsdk
	contains "$(readelf -d moved)" '[libsdk.so.1]'
	mv old new
	same "$(LD_LIBRARY_PATH=new/lib ./moved "$puzzle")" "$solution"
}

@test "a program that is linked with the archive stands alone" {
	example
	read -ra private < <(sed -n 's/^Libs.private: //p' "$prefix/lib/pkgconfig/sdk.pc")
	cc -o alone solve.c -I"$prefix/include" "$prefix/lib/libsdk.a" "${private[@]}"
	same "$(./alone "$puzzle")" "$solution"
}

@test "all of the archive can go into a shared object" {
	echo 'int main(void) { return 0; }' >probe.c
	cc probe.c -Wl,-z,text -Wl,--whole-archive -Wl,--no-whole-archive ||
		skip 'this linker has no --whole-archive or no -z text'
	example
	cc -shared -fPIC -o libwhole.so solve.c -I"$prefix/include" -Wl,-z,text \
		-Wl,--whole-archive "$prefix/lib/libsdk.a" -Wl,--no-whole-archive
	cc -o whole "$PWD/libwhole.so"
	same "$(./whole "$puzzle")" "$solution"
}

@test "the shared library exports just what sdk.h declares; the tools need none" {
	needs_elf
	cd "$BATS_FILE_TMPDIR/prefix"
	contains "$(readelf -d lib/libsdk.so.1)" 'soname: [libsdk.so.1]'
	same "$(nm -DP --defined-only lib/libsdk.so.1 | awk '!/^_/ { print $1 }' | sort)" "$(declared)"
	same "$(readelf -d bin/sdk-solve | grep -c libsdk)" 0
}

@test "man finds the page by the name of any function" {
	cd "$BATS_FILE_TMPDIR/prefix/share/man"
	for name in $(declared); do
		cmp "man3/$name.3" man3/sdk.3
	done
	needs man
	cmp "$(MANPATH=$PWD man -w sdk_solve)" man3/sdk.3
}
