#!/bin/sh
# The Makefile's recipes for the library, which differ from system to system.
#
#   library.sh name             prints the shared library's file name
#   library.sh build LINK...    links it into $BUILD
#   library.sh install LINK...  installs both libraries and what goes with them
#   library.sh uninstall
#
# LINK is the command to link, with the objects. The Makefile's variables come
# in the environment.
# shellcheck disable=SC2153 # those variables are not misspelt
set -eu

PREFIX=${PREFIX%/}
LIBDIR=$(printf '%s\n' "${LIBDIR%/}" | tr -s /)

# Programs ask for the library by $name, so a new major version is a new ABI.
major=${VERSION%%.*}
case $SYSTEM in
Darwin) bare=libsdk.dylib name=libsdk.$major.dylib full=libsdk.$VERSION.dylib ;;
*) bare=libsdk.so name=libsdk.so.$major full=libsdk.so.$VERSION ;;
esac

# link_shared FILE ASKED-FOR-AS LINK...
link_shared() {
	file=$1 identity=$2
	shift 2
	for word; do
		shift
		case $word in
		-static | --static | -static-pie | -pie | -no-pie) ;; # for the tools
		*) set -- "$@" "$word" ;;
		esac
	done
	rm -f "$file"
	if [ "$SYSTEM" = Darwin ]; then
		"$@" -o "$file" -dynamiclib -install_name "$identity" \
			-compatibility_version "${VERSION%.*}" -current_version "$VERSION"
	else
		"$@" -o "$file" -shared -Xlinker -soname -Xlinker "$identity"
	fi
	chmod 755 "$file"
}

# Every loader looks in these folders.
libdir_is_standard() {
	case $LIBDIR in
	/lib | /lib[36][24] | /lib/*-linux-*) return 0 ;;
	/usr/lib | /usr/lib[36][24] | /usr/lib/*-linux-*) return 0 ;;
	*) return 1 ;;
	esac
}

# glibc's loader finds the folders of ld.so.conf only through its cache.
refresh_cache() {
	[ -z "$DESTDIR" ] && [ "$SYSTEM" = Linux ] &&
		ldconfig -NXv 2>/dev/null | cut -d : -f 1 | grep -qxF "$LIBDIR" || return 0
	ldconfig || echo "$0: run ldconfig as root" >&2
}

# A dylib records where it is installed, so macOS needs it linked again.
install_shared() {
	lib=$DESTDIR$LIBDIR
	if [ "$SYSTEM" = Darwin ]; then
		link_shared "$lib/$full" "$LIBDIR/$name" "$@"
	else
		install -m 755 "$BUILD/$name" "$lib/$full"
	fi
	ln -sf "$full" "$lib/$name"
	ln -sf "$name" "$lib/$bare"
}

# from_prefix FOLDER: the folder, in terms of ${prefix} if it lies there.
from_prefix() {
	case $1 in
	"$PREFIX"/*) printf '%s\n' "\${prefix}${1#"$PREFIX"}" ;;
	*) printf '%s\n' "$1" ;;
	esac
}

pkg_config_file() {
	rpath=" -Wl,-rpath,\"\${libdir}\""
	if [ "$SYSTEM" = Darwin ] || libdir_is_standard; then
		rpath=
	fi
	private=-pthread
	[ "$SYSTEM" != Darwin ] || private="$private -liconv"
	cat <<-END
		prefix=$PREFIX
		libdir=$(from_prefix "$LIBDIR")
		includedir=$(from_prefix "$INCLUDEDIR")

		Name: sdk
		Description: Solve, generate, rate and verify Sudoku grids
		Version: $VERSION
		Cflags: -I"\${includedir}"
		Libs: -L"\${libdir}"$rpath -lsdk
		Libs.private: $private
	END
}

functions() {
	sed -n '/^\.Sh NAME/,/^\.Nd/s/^\.Nm \(sdk_[a-z0-9_]*\).*/\1/p' man/sdk.3
}

install_library() {
	mkdir -p "$DESTDIR$LIBDIR/pkgconfig" "$DESTDIR$INCLUDEDIR" "$DESTDIR$MANDIR/man3"
	install -m 644 lib/sdk.h "$DESTDIR$INCLUDEDIR"
	install -m 644 "$BUILD/libsdk.a" "$DESTDIR$LIBDIR"
	install_shared "$@"
	pkg_config_file >"$DESTDIR$LIBDIR/pkgconfig/sdk.pc"
	chmod 644 "$DESTDIR$LIBDIR/pkgconfig/sdk.pc"
	for page in $(functions); do
		ln -sf sdk.3 "$DESTDIR$MANDIR/man3/$page.3"
	done
	refresh_cache
}

uninstall_library() {
	rm -f "$DESTDIR$INCLUDEDIR/sdk.h"
	for file in libsdk.a "$bare" "$name" "$full" pkgconfig/sdk.pc; do
		rm -f "$DESTDIR$LIBDIR/$file"
	done
	for page in $(functions); do
		rm -f "$DESTDIR$MANDIR/man3/$page.3"
	done
	refresh_cache
}

PATH=$PATH:/sbin # for ldconfig
action=$1
shift
case $action in
name) echo "$name" ;;
build) link_shared "$BUILD/$name" "$name" "$@" ;;
install) install_library "$@" ;;
uninstall) uninstall_library ;;
*) exit 2 ;;
esac
