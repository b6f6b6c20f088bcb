# Books for a print shop, and the fonts in them.
source "$BATS_TEST_DIRNAME/../common.bash"

dejavu=/usr/share/fonts/truetype/dejavu
sans=$dejavu/DejaVuSans.ttf
small="1234/3412/2143/4321${t}1..4/..../..../...2"

setup() {
	cd "$BATS_TEST_TMPDIR" || return
	needs qpdf
	needs pdftotext
}

needs_dejavu() {
	[ -e "$sans" ] || skip 'the DejaVu fonts are not installed'
}

# pdf OPTION...: makes out.pdf of stdin, with the warnings in "said".
pdf() {
	sdk-print -f pdf "$@" >out.pdf 2>said
	qpdf --check out.pdf >checked
}

# lossy OPTION...: the same, where some text is lost and so the status is 5.
lossy() {
	local status=0
	sdk-print -f pdf "$@" >out.pdf 2>said || status=$?
	same $status 5
	qpdf --check out.pdf >checked
}

# words PAGE
words() {
	pdftotext -raw -f "$1" -l "$1" out.pdf - | tr -s '\n\f ' ' ' | sed 's/ $//'
}

# chapters COUNT HEADING...: records as from sdk-generate and sdk-solve -k.
chapters() {
	for heading in "${@:2}"; do
		repeat "$1" "$solution${t}unique$t$puzzle${t}1.5$t$heading"
	done
}

# The thinnest line and the smallest text. Thickened letters are no lines.
least() {
	awk '{
		for (i = 2; i <= NF; i++)
			if (($i == "Tf" || $i == "w" && !/ Tr /) && (!($i in least) || $(i - 1) < least[$i]))
				least[$i] = $(i - 1) + 0
	} END { print least["w"], least["Tf"] }' < <(sed '/Length1\|^xref/q' out.pdf)
}

# render PAGE: a row of numbers for each row of points, with 255 for white.
render() {
	pdftoppm -gray -r 72 -f "$1" -l "$1" out.pdf >page.pgm
	tail -n +4 page.pgm | od -An -v -tu1 -w"$(sed -n '2s/ .*//p;2q' page.pgm)"
}

# margins PAGE: the white at its left, right, top and bottom, in points.
margins() {
	render "$1" | awk '/(^| )([0-9][0-9]?|1..|2[0-4].)( |$)/ {
		for (i = 1; $i == 255; i++);
		for (j = NF; $j == 255; j--);
		if (!top) { top = NR; left = i; right = j }
		if (i < left) left = i
		if (j > right) right = j
		bottom = NR
	} END { print left - 1, NF - right, top - 1, NR - bottom }'
}

@test "a book has a title page, contents, chapters on the right, and answers" {
	chapters 5 Easy Hard | pdf -P 6x9in -p 2 -b 5 -t $'My Book\nby Me'
	same "$(qpdf --show-npages out.pdf)" 14
	contains "$(pdfinfo out.pdf)" '432 x 648 pts'
	contains "$(words 1)" 'My Book by Me'
	same "$(words 2)$(words 4)$(words 8)" ''
	same "$(words 3)" 'Contents Easy 5 Hard 9 Answers 13'
	[[ $(words 5) == 'Easy 5 1 '* ]]
	[[ $(words 6) == 'My Book 6 3 '* ]]
	[[ $(words 7) == 'Easy 7 5 '* ]]
	[[ $(words 9) == 'Hard 9 6 '* ]]
	same "$(words 13 | grep -o '[0-9]* page [0-9]*' | sed 's/ page /:/' | xargs)" \
		'1:5 2:5 3:6 4:6 5:7 6:9 7:9 8:10 9:10 10:11'
}

@test "a book's captions leave out the heading and a rating; a booklet's do not" {
	chapters 1 "Easy${t}by Ann" | pdf -b 5
	[[ $(words 5) == 'Easy 5 1 by Ann '* ]]
	chapters 1 Easy | pdf
	[[ $(words 1) == 'Sudoku 1 1 1.5, Easy '* ]]
	same "$(cat said)" ''
}

@test "a '?' starts no chapter, and a missing column gets a warning" {
	{ chapters 1 Easy && echo "?${t}gave-up${t}late" && echo "$puzzle"; } | answer pdf -b 5
	same "$(words 3)" 'Contents Easy 5 Answers 7'
	contains "$(cat said)" 'page 5: a record has nothing in the -b column'
}

@test "the gutter suits the number of pages, on both sides of a leaf" {
	needs pdftoppm
	od -w1 /dev/null || skip 'od has no -w'
	for size in 100x150mm 6x9in; do
		last=0
		for pair in '150 27' '152 36' '302 45' '502 54'; do
			read -r pages gutter <<<"$pair"
			repeat $((pages - 2)) "${small#*"$t"}" | sdk-print -f pdf -P $size -p 1 >out.pdf
			read -r inner outer top bottom < <(margins 3)
			((inner >= gutter && inner > last && outer >= 18 && top >= 18 && bottom >= 18))
			last=$inner
			read -r outer inner top bottom < <(margins 4)
			((inner >= gutter && outer >= 18 && top >= 18 && bottom >= 18))
		done
	done
	repeat 699 "${small#*"$t"}" | pdf -P 6x9in -p 1
	contains "$(cat said)" 'the book has 702 pages; its gutter suits at most 700'
}

@test "a book has no thin line, and small text only with a warning" {
	chapters 13 Easy >classic
	echo "$puzzle~.Cage~12~R1C1~R1C2$t$solution" >killer
	sdk-solve -k "$root/boards/16x16.board" >large
	warned=
	for size in 100x100mm 6x9in 11x8.5in; do
		for input in classic killer large; do
			for count in 1 4; do
				pdf -P $size -p $count <$input
				read -r line text < <(least)
				same "$line" 0.75
				same "$(grep -c 'under the 7 points' said)" $((${text%.*} < 7))
				[ "${text%.*}" -ge 7 ] || warned+=" $size:$input:$count"
			done
		done
	done
	same "${warned##*100x100mm:large:4}" ' 6x9in:large:4'
}

@test "large print has large answers" {
	for options in '-P 6x9in -p 1' '-P letter -p 2' '-p 1'; do
		# shellcheck disable=SC2086 # several words
		chapters 3 Easy | pdf $options
		same "$(awk '/^BT 0.30 g/ { print ($5 >= 16) }' out.pdf | sort -u)" 1
	done
}

@test "answers have full-size digits and no cages" {
	echo "$puzzle~.Cage~12~R1C1~R1C2$t$solution" | pdf -P 6x9in -p 1
	same "$(awk '/^BT 0.30 g/ { print ($5 >= 16) }' out.pdf | sort -u)" 1
	contains "$(words 3)" 12
	[[ $(words 5) == 'Answers 5 '* && $(words 5 | grep -cw 12) == 0 ]]
}

@test "only a chapter has a large heading, and every answer page says Answers" {
	title='The Very Large Book of Sudoku for Long Winter Evenings'
	chapters 14 Easy | pdf -P a5 -t "$title"
	contains "$(pdfinfo out.pdf)" '419.53 x 595.28 pts'
	[[ $(words 3) == "$title 3 "* ]]
	[[ $(words 8) == 'Answers 8 '* ]]
}

@test "warnings name the real cause" {
	echo junk | answer pdf -P 6x9in
	run -1 grep 'is cut' said
	chapters 2 Easy | pdf -b 3
	contains "$(cat said)" 'the -b column is a grid'
	lossy -t $'a\tb' <<<"$puzzle"
	same "$(cat said)" 'sdk-print: page 1: a control character or broken UTF-8 cannot be printed'
	needs_dejavu
	for mark in $'e\xcc\x81' ກ; do
		pdf -F "$sans" -t "$mark" <<<"$puzzle"
		contains "$(cat said)" unshaped
	done
}

@test "the grids of a row start at one height" {
	printf '%s\n' "$puzzle" "$puzzle~.AntiKing.Cage~12~R1C1~R1C2" | pdf
	same "$(grep -a -A 1 ' 0.45 G' out.pdf | awk '/ m / { print $2 }' | uniq -c | awk '{ print $1 }')" 2
}

@test "a worksheet has its instructions on each page of puzzles" {
	repeat 5 "$small" | pdf -i 'Use 1 to 4.' -t $'Class 3\nMonday'
	[[ $(words 1) == 'Class 3 1 Monday Use 1 to 4. 1 '* ]]
	contains "$(words 2)" 'Use 1 to 4.'
	[[ $(words 3) == 'Answers 3 1 page 1 '* ]]
}

@test "what does not print as it was given gets one warning of its kind" {
	printf '%s\n' "$puzzle${t}Łukasz Żak" "$solution" | lossy -p 1
	same "$(cat said)" 'sdk-print: page 2: a solved grid has no puzzle, which sdk-solve -k would keep
sdk-print: page 1: Ł (U+0141) prints as ?, unless -F gives a font that has it (and 1 more)'
	lossy -t "$(repeat 40 long | xargs)" <<<"$puzzle"
	same "$(cat said)" 'sdk-print: page 1: a title, heading or instruction is cut to fit'
	repeat 21 "$puzzle" | pdf -P 6x9in -p 1
	same "$(cat said)" 'sdk-print: no font is embedded, as print shops ask; -F gives one'
	repeat 20 "$puzzle" | pdf -P 6x9in -p 1
	contains "$(cat said)" 'the book has 22 pages; print shops ask for at least 24'
}

@test "prose, and a caption that is too long for its place, are whole under the grid" {
	prose="Primes are (shy). $(repeat 90 'Really so.' | xargs)" caption=$(repeat 300 x | tr -d '\n')
	for options in '-p 1' '-p 6' '-b 2'; do
		# shellcheck disable=SC2086 # several words
		pdf $options <<<"$puzzle${t}One${t}rules: $prose$t$caption"
		text=$(pdftotext -raw out.pdf - | tr -d ' \n')
		contains "$text" "${prose// /}"
		contains "$text" "$caption"
		run -1 grep 'rules:' <<<"$text"
	done
}

@test "a long word in a title shrinks before it is broken" {
	pdf -P 6x9in -t Sudokuraetselsammlungen <<<"$puzzle"
	contains "$(words 1)" Sudokuraetselsammlungen
}

@test "a player's digits are not drawn as givens" {
	pdf <<<"14${puzzle:2}$t$puzzle"
	same "$(grep -ac '^BT 0.30 g' out.pdf)" 2
}

@test "bad sizes and misplaced options are usage errors" {
	for size in a9 6x9 6x9cm x9in 0x9in 6x-9in 6.1.1x9in 1e1x9in 3x9in 6x201in; do
		run -2 sdk-print -f pdf -P $size "$board"
		contains "$output" "not '$size'"
	done
	run -2 sdk-print -f pdf -b 1 "$board"
	run -2 sdk-print -f svg -b 2 "$board"
	contains "$output" 'need -f pdf'
}

@test "-F embeds a subset and nothing else, and the text copies out" {
	needs_dejavu
	text='Żółć Ελληνικά Привет (😀) \ AА'
	chapters 1 "$text" | pdf -P 6x9in -b 5 -F "$sans"
	same "$(cat said)" 'sdk-print: the book has 8 pages; print shops ask for at least 24'
	contains "$(words 5)" "$text"
	same "$(pdffonts out.pdf | awk 'NR > 2 { print substr($1, 7), $5, $6, $7 }')" '+DejaVuSans yes yes yes'
	[ "$(wc -c <out.pdf)" -lt $(($(wc -c <"$sans") / 5)) ]
	grep -aq '^q 2 Tr' out.pdf
	chapters 1 "$text" | pdf -F "$sans" -F $dejavu/DejaVuSans-Bold.ttf
	same "$(pdffonts out.pdf | awk 'NR > 2 { print substr($1, 8), $5 }' | xargs)" \
		'DejaVuSans yes DejaVuSans-Bold yes'
	run -1 grep -aq '^q 2 Tr' out.pdf
}

@test "more than a hundred characters copy out, and those that cannot print are named" {
	needs_dejavu
	text="$(echo {a..z} {A..Z}) $(printf '\\320\\%o ' {144..191})$(printf '\\316\\%o ' {177..191})"
	text=$(printf '%b' "${text//\\/\\0}")
	lossy -F "$sans" -i "$text" <<<"$puzzle${t}漢 א"
	contains "$(words 1 | tr -d ' ')" "${text// /}"
	contains "$(cat said)" '漢 (U+6F22) is not in the font'
	contains "$(cat said)" '(U+05D0) is set left to right'
}

@test "both kinds of character map draw a composite glyph with its parts" {
	needs pdftoppm
	for pair in 'plain Ą' 'wide Ą' 'wide 😀' 'printable Ą' 'whole Ą'; do
		font "${pair% *}" >tiny.ttf
		pdf -F tiny.ttf -t 1 <<<"$puzzle"
		pdftoppm -gray -r 50 out.pdf >square
		pdf -F tiny.ttf -t '' <<<"$puzzle"
		pdftoppm -gray -r 50 out.pdf >blank
		pdf -F tiny.ttf -t "${pair#* }" <<<"$puzzle"
		same "$(cat said)" ''
		contains "$(words 1)" "${pair#* }"
		pdftoppm -gray -r 50 out.pdf >triangle
		run -1 cmp -s triangle blank
		run -1 cmp -s triangle square
		cat triangle >>all
		cmp -n "$(wc -c <triangle)" triangle all
	done
	contains "$(pdffonts out.pdf | tr -s ' ')" $'\nTiny CID TrueType Identity-H yes no yes'
}

@test "a font that is damaged or will not do is refused, with the cause" {
	font >tiny.ttf
	head -c 300 tiny.ttf >short
	for kind in OTTO ttcf wOF2 text; do
		{ printf %s $kind && tail -c +5 tiny.ttf; } >$kind
	done
	while read -r name cause; do
		[ -e "$name" ] || { font "$name" >made && mv made "$name"; }
		run -5 --separate-stderr sdk-print -f pdf -F "$name" "$board"
		same "$output" ''
		contains "$stderr" "sdk-print: $name: "
		contains "$stderr" "$cause"
	done <<-'END'
		OTTO PostScript (CFF)
		ttcf a collection
		wOF2 WOFF
		text not a TrueType font
		short cut short
		restricted forbids embedding
		bitmaps forbids embedding
		symbols no map from Unicode
		unsorted bad character map
		points bad outlines
		loop bad outlines
		stray bad outlines
		offsets bad outlines
		em bad header
		widths bad widths
	END
	run -6 sdk-print -f pdf -F absent "$board"
	contains "$output" 'absent: No such file'
	run -6 sdk-print -f pdf -F . "$board"
	run -2 sdk-print -f pdf -Ftiny.ttf{,,,,} "$board"
}

@test "what a font lacks comes from the next pair of fonts, or Helvetica" {
	font digitless >tiny.ttf
	pdf -P 6x9in -F tiny.ttf -t Ą0Ą <<<"$puzzle"
	contains "$(words 1)" Ą0Ą
	contains "$(cat said)" 'page 1: 0 (U+0030) is in Helvetica, which is not embedded'
	font >digits.ttf
	pdf -P 6x9in -F tiny.ttf -F tiny.ttf -F digits.ttf -t Ą0Ą <<<"$puzzle"
	contains "$(words 1)" Ą0Ą
	run -1 grep -a Helvetica said out.pdf
}

@test "a title is centred, whichever characters of Windows-1252 it has" {
	needs iconv
	for byte in {33..126} 128 {130..140} 142 {145..156} 158 159 {161..172} {174..255}; do
		printf '%s\t' "$puzzle"
		# shellcheck disable=SC2059 # an octal escape
		printf "I$(printf '\\%o' "$byte"{,,,,,,,})I\n"
	done | sed "s/$t\(.*\)/&${t}rules: \1/" | iconv -f WINDOWS-1252 -t UTF-8 | pdf -b 2
	# The reader has widths of its own. Bold headings and plain rules must share a middle.
	pdftotext -bbox -f 5 out.pdf - 2>/dev/null | awk -F '"' '/>I.*I</ {
		middle = ($2 + $6) / 2
		if (n++ == 0) first = middle
		if (middle - first > 0.1 || first - middle > 0.1) print
	} END { print n }' >astray
	same "$(cat astray)" 430
}

# variants HEADING RULES...: a chapter of 4x4s.
variants() {
	for rules in "${@:2}"; do
		echo "1.../..../..../....~.Shape~4x4$rules$t$1"
	done
}

@test "rules that a whole chapter shares are stated once, where it starts" {
	cage=.Cage~3~R1C1~R1C2 houses='Put 1 to 4 once in each row, column and box.'
	king='Cells that touch at a corner differ.'
	caged='Digits in a dashed cage differ, and total the number in its corner.'
	{
		variants "A${t}rules: Be quick." $cage.AntiKing $cage
		variants B .AntiKing $cage.AntiKing
		variants C .AntiKing && echo "1.../..../..../....${t}C"
	} | pdf -b 2 -p 1
	same "$(words 5)" "A 5 $houses $caged Be quick. 1 3 1 $king"
	same "$(words 6)" 'Sudoku 6 2 3 1'
	same "$(words 7) $(words 8)" "B 7 $houses $king 3 1 Sudoku 8 4 3 1 $caged"
	same "$(words 9) $(words 10)" "C 9 5 1 $houses $king Sudoku 10 6 1"
}

@test "a record that waits for its chapter's end is drawn as any other" {
	{
		cut -d ' ' -f 2- "$root"/tests/pictures/{puzzles,steps}.txt
		echo "12.4/..../..../2..3~.Shape~4x4.AntiKing${t}1..4/..../..../2..3$t$(marks 4 3=..3.)"
		echo "?${t}gave-up${t}late"
	} | answer sdk-parse >all
	# Every rule is left out, so only prose makes them wait.
	sed -n 's/^\([^#]*\)=.*/\1=-/p' "$root/boards/english.words" >none
	answer pdf -P 6x9in -p 1 -w none <all
	sed -n '/^13 0 obj/,/^xref/p' out.pdf >want
	sed "/^?/!s/\$/${t}rules: Wait./" all | answer pdf -P 6x9in -p 1 -w none
	same "$(grep -ac Wait out.pdf)" 1
	sed -n '/^13 0 obj/,/^xref/p' out.pdf | cmp - want
}

@test "a font may lack even the question mark" {
	font unquestioning >tiny.ttf
	run -5 --separate-stderr pipe 'timeout 60 sdk-print -f pdf -F tiny.ttf >out' <<<"$puzzle${t}Łódź"
	contains "$stderr" 'prints as ?'
}

@test "a changed byte in an outline gets a warning" {
	font >tiny.ttf
	printf x | dd of=tiny.ttf bs=1 seek=339 conv=notrunc 2>/dev/null
	pdf -F tiny.ttf -t 1 <<<"$puzzle"
	same "$(cat said)" 'sdk-print: tiny.ttf: a checksum is wrong; the font may be damaged'
}

@test "whichever allocation fails, a book is whole or the status is 6" {
	needs_faulty_tools
	font >tiny.ttf
	{ chapters 2 1 2 && repeat 2 "$solution~.Cage~5~R1C1~R1C2$t-$t$puzzle$t-${t}3"; } >in
	printf '\377\376p\0a\0g\0e\0=\0S\0' >words
	set -- -f pdf -b 5 -F tiny.ttf -w words in
	sdk-print "$@" >want
	for ((n = 1, survived = 0; survived < 4; n++)); do
		status=0
		FAULT=alloc:$n "$build/faulty/sdk-print" "$@" >got 2>said || status=$?
		if [ $status = 0 ]; then
			cmp want got
			survived=$((survived + 1))
		else
			same $status 6
			survived=0
		fi
	done
	[ $n -gt 30 ]
}

@test "a step's rows and columns are named" {
	sdk-explain -f records "$board" | sed -n 1p >step
	contains "$(sdk-print -f svg step | sed -n 's/.*>\([rc][1-9]\)<.*/\1/p' | xargs)" 'r8 r9 c1 c2'
	pdf <step
	contains "$(words 1)" c9
}

@test "a chapter that has waited is drawn in little memory" {
	(ulimit -v 262144 && sdk-print --version) >/dev/null 2>&1 || skip 'a sanitizer needs more'
	killer=$(sdk-generate -r 1 -v killer)

	# The pages of 2,000 killers take about 40 MB.
	yes "$killer" | head -n 2000 >killers
	(ulimit -v 24576 && sdk-print -f pdf -P a5 killers 2>said | tail -n 1 >last)
	same "$(cat last)" '%%EOF'
}
