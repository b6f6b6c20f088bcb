# Completion of options and their values for the sdk tools.
# shellcheck shell=bash

_sdk_options() {
	case $1 in
	sdk-canon) echo -j -k ;;
	sdk-count) echo -j -n -t ;;
	sdk-explain) echo -d -f -j -n -o -p -t ;;
	sdk-generate) echo -d -g -j -n -p -r -s -t -v -y ;;
	sdk-marks) echo -j -s -t -x ;;
	sdk-mini) echo -s ;;
	sdk-minimize) echo -a -c -j -r -t -y ;;
	sdk-near) echo -j -m -p -s -t ;;
	sdk-parse) echo -f -j -s ;;
	sdk-print) echo -a -b -c -F -f -i -P -p -t -w ;;
	sdk-rate) echo -j -m -t -x ;;
	sdk-shuffle) echo -j -n -r ;;
	sdk-solve) echo -1 -a -e -j -k -n -t ;;
	sdk-verify) echo -j -q ;;
	esac
}

_sdk_values() {
	case "$1 $2" in
	'sdk-explain -f') echo text records json ;;
	'sdk-generate -d') echo easy medium hard expert pointing claiming naked-pair hidden-pair naked-triple hidden-triple x-wing swordfish xy-wing xyz-wing w-wing skyscraper two-string-kite empty-rectangle unique-rectangle bug x-chain xy-chain aic ;;
	'sdk-generate -s') echo 4 6 8 9 10 12 16 25 ;;
	'sdk-parse -s') echo 4 6 9 12 16 25 ;;
	'sdk-generate -v') echo killer jigsaw x windoku anti-knight anti-king non-consecutive kropki thermo arrow samurai whispers renban sandwich xv ;;
	'sdk-generate -y' | 'sdk-minimize -y') echo none rotate quarter mirror diagonal anti-diagonal full ;;
	'sdk-mini sdk-mini') echo new place remove get empty completed hint ;;
	'sdk-parse -f') echo lines spaces fields 1-G 0-F A-P numbers ;;
	'sdk-print -a') echo 1-G 0-F A-P numbers ;;
	'sdk-print -f') echo ascii unicode board marks csv json svg pdf link fpuzzles iss ;;
	'sdk-print -P') echo a4 letter 6x9in 8.5x11in 148x210mm ;;
	'sdk-print -p') echo 1 2 4 6 ;;
	'sdk-rate -m') echo triple depth ;;
	'sdk-solve -e' | 'sdk-run '*.*) echo A B C X ;;
	esac
}

_sdk() {
	local tool=${1##*/} words

	if [[ $2 == -* ]]; then
		words="$(_sdk_options "$tool") -h --help --version"
	else
		words=$(_sdk_values "$tool" "${3##*/}")
	fi
	read -ra COMPREPLY <<<"$(compgen -W "$words" -- "$2" | tr '\n' ' ')"
}

complete -o default -F _sdk sdk-canon sdk-count sdk-explain sdk-generate \
	sdk-marks sdk-mini sdk-minimize sdk-near sdk-parse sdk-print sdk-rate \
	sdk-run sdk-shuffle sdk-solve sdk-verify
