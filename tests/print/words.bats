# sdk-print -w: a file of words in place of the English.
source "$BATS_TEST_DIRNAME/../common.bash"

english=$root/boards/english.words
whisper=.Shape~4x4.Whisper~2~R1C1~R1C2

# Records that between them use every phrase.
everything() {
	cut -d ' ' -f 2- "$root"/tests/pictures/{puzzles,steps}.txt
	cat <<-'END'
		.Shape~10x10.Lockout~4~R1C1~R1C2~R1C3.Lockout~3~R2C1~R2C2~R2C3
		.Modular~3~R1C1~R1C2~R1C3.Modular~2~R2C1~R2C2.SumLine~9~R3C1~R3C2.SumLine~8~R4C1~R4C2
		.Shape~4x4.Var~A~~2x2.ConnectedValues~~1~2.ConnectedValues~VA~3.Modular~2~R1C1~R1C2
		.Shape~6x6.NoBoxes.DisjointSets
		.Entropic~R1C1~R1C2.Modular~3~R2C1~R2C2
		.Shape~4x4~6.NoBoxes.RegionSize~4.Jigsaw~0000111122223333
	END
	echo "$solution$t$puzzle"
}

names() {
	sed -n '/^note:/d; s/^\([^#=]*\)=.*/\1/p' "$1"
}

# texts OPTION...: those of an SVG, on one line.
texts() {
	sdk-print -f svg "$@" | sed -n 's/^<text[^>]*>\(.*\)<.text>$/\1/p' | paste -sd ' ' -
}

@test "the English file is the built-in table, and the German has every name" {
	paste -sd ' ' "$root/lib/print/english.c" | tr -d '\t' | sed "s/\" *\"//g; s/{ \"/$t/g" |
		tr '\t' '\n' | sed -n 's/\\"/"/g; s/^\([^"]*\)", *"\(.*\)" }.*/\1=\2/p' >table
	grep '^[^#]' "$english" | diff table -
	same "$(names "$root/boards/german.words")" "$(names "$english")"
	everything | sed "s/\$/${t}One/" >all
	sdk-print -f pdf -b 2 all >want
	sdk-print -f pdf -b 2 -w "$english" all | cmp - want
	sdk-print -f pdf -w "$root/boards/german.words" all >out
}

@test "every name is used, and no English remains" {
	needs pdftotext
	# Each text becomes its line's number, and its placeholders backwards.
	awk -F = '/^[^#]/ && $1 != "reason" {
		for (text = ""; match($0, /[{][a-z]*[}]/); $0 = $1 "=" substr($0, RSTART + RLENGTH))
			text = substr($0, RSTART, RLENGTH) " " text
		print $1 "=@" NR "@ " text
	} END { print "reason=-" }' "$english" >words
	everything >all
	cut -f 3 all | sed -n 's/^[a-z][a-z-]*$/note:&=-/p' | sort -u >>words
	sdk-print -f pdf -p 1 -b 9 -t '' -w words all | pdftotext -raw - text
	texts -w words all >>text
	sdk-print -f fpuzzles -w words all 2>/dev/null | grep -o '@[0-9]*@' >>text
	same "$(grep -o '@[0-9]*@' text | sort -u | grep -vFf - words | grep @)" ''
	# These three are setters' labels.
	same "$(grep -o '[[:alpha:]]\{4,\}' text | sort -u | xargs)" 'rising thirds total'
}

@test "placeholders move, notes are replaced, and words stay text" {
	cat >words <<-'END'
		digits={high} down to {low}
		once-boxes=<{digits}> & %s.
		whisper={number}, {number}!
		row=<{number}
		note: Hard = Schwer
		NOTE:gone=-
	END
	same "$(texts -w words <<<"$whisper${t}gone${t}hard${t}harder")" \
		'Schwer, harder &lt;4 down to 1&gt; &amp; %s. 2, 2!'
	contains "$(sdk-explain -n 1 -f records "$board" | texts -w words)" '&lt;9 c1'
}

@test "a sentence that is a part of another is still said" {
	printf '%s\n' once-boxes=- 'AntiKing=No king. No knight.' 'AntiKnight=No knight.' >words
	same "$(texts -w words <<<.Shape~6x6.AntiKing.AntiKnight)" 'No king. No knight. No knight.'
}

@test "a book's headings and pages are replaced" {
	needs pdftotext
	printf '%s\n' page=Seite answers=Lösungen contents=Inhalt note:easy=Leicht >words
	sdk-print -f pdf -b 3 -w words <<<"$solution$t$puzzle${t}easy" | pdftotext -raw - text
	same "$(grep '[a-z]' text | tr -d '\f' | paste -sd , -)" \
		'Sudoku,Inhalt,Leicht 5,Lösungen 7,Leicht,Lösungen,1 Seite 5'
}

@test "the file is read as people save it" {
	needs iconv
	printf '\357\273\277# note\r\n\r\n once-boxes\t=  Ä {digits} = # \rWHISPER=😀{number}' >marked
	iconv -f UTF-8 -t UTF-16LE marked >little
	iconv -f UTF-8 -t UTF-16BE marked >big
	for file in marked little big; do
		same "$(texts -w $file <<<$whisper)" 'Ä 1 to 4 = # 😀2'
	done
}

@test "a bad line is refused with its place and cause, before any work" {
	while IFS='|' read -r line cause; do
		printf 'contents=Inhalt\r\n\r\n%b\n' "$line" >words
		run -5 --separate-stderr sdk-print -f pdf -w words "$board"
		same "$output" ''
		contains "$stderr" "sdk-print: words:3: $cause"
	done <<-END
		anwers=x|'anwers' is not a name; english.words
		answers: x|'answers: x' is not name=text
		Contents=x|'Contents' has a text already
		Cage=|'Cage' has no text
		Whisper=x|'{number}' is missing
		page=Seite {Zahl}|'{Zahl}' is no placeholder
		page=Seite {number|'{number' is no placeholder
		answers={number}|'{number}' is no placeholder
		answers=L\\0366sungen|a control character, or not UTF-8
		answers=a\\0b|a control character
		answers=$(repeat 2000 x | tr -d '\n')|a line of over 2000 bytes
	END
	repeat 70000 '#' >words
	run -5 sdk-print -w words "$board"
	same "$output" 'sdk-print: words: the file is too large'
	run -6 sdk-print -w absent "$board"
}

@test "a note that the words replace is replaced in a link's title too" {
	echo 'note:hard = Schwer' >words
	run -0 sdk-print -f fpuzzles -w words <<<"$puzzle${t}hard"
	contains "$output" '"title":"Schwer"'
}
