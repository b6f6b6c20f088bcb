# The edges of lib/base that no tool's own suite reaches.
source "$BATS_TEST_DIRNAME/../common.bash"

# caption BYTES: what sdk-print makes of a note.
caption() {
	printf '%s\ta%bz\n' "$puzzle" "$1" | sdk-print | sed -n '1s/^# a\(.*\)z$/\1/p'
}

@test "UTF-8 of each length is kept, from its least code to its greatest" {
	for bytes in '\xc2\xa0' '\xdf\xbf' '\xe0\xa0\x80' '\xf0\x90\x80\x80' '\xf4\x8f\xbf\xbf'; do
		same "$(caption "$bytes")" "$(printf %b "$bytes")"
	done
}

@test "overlong forms, surrogates and codes past the last are replaced" {
	same "$(caption '\xc0\xbc')" '��'
	same "$(caption '\xe0\x9f\xbf')" '���'
	same "$(caption '\xed\xa0\x80')" '���'
	same "$(caption '\xf4\x90\x80\x80')" '����'
}

@test "characters that control a terminal or reorder text are replaced" {
	for bytes in '\x7f' '\xc2\x9b' '\xe2\x80\xa8' '\xe2\x80\xae' '\xe2\x81\xa6' '\xe2\x81\xa9'; do
		same "$(caption "$bytes")" '�'
	done
}

@test "formatted text is whole, even if it just fills its buffer" {
	awk 'BEGIN { for (i = 0; i <= 600; i++) { print line; line = line "0" } }' >want
	formatted 600 | cmp - want
}

@test "a known word is matched in any case, but not within a longer one" {
	run -5 sdk-parse <<<"{\"puzzle\": \"$puzzle\", \"TYPE\": \"killer\"}"
	run -0 sdk-parse <<<"{\"puzzle\": \"$puzzle\", \"typeface\": \"killer\"}"
}
