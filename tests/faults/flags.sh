#!/bin/sh
# flags.sh FILE LINK...: writes to FILE the flags that put inject.c between a
# program and libc. If the linker lacks them, as on macOS, it leaves FILE empty.
set -eu

file=$1 flags=-Wl
shift
for name in read pread pread64 write malloc calloc realloc aligned_alloc pthread_create; do
	flags=$flags,--wrap=$name
done

: >"$file"
echo 'int main(void) { return 0; }' >"$file-probe.c"
if "$@" -o "$file-probe" "$file-probe.c" -Wl,--wrap=sdk_nothing 2>/dev/null; then
	echo "$flags" >"$file"
else
	echo '# this linker has no --wrap, so the tests that inject faults are skipped'
fi
rm -rf "$file"-probe*
