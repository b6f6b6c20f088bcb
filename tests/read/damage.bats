# Damage to one line of a list stays in its record. programs/damage.c states
# the law and its exemptions; programs/layouts.h has the layouts.
source "$BATS_TEST_DIRNAME/../common.bash"

# survives LAYOUT...
survives() {
	damage "${DAMAGE_SEED:-1}" "${DAMAGE_COUNT:-300}" "$@"
}

@test "damage stays in its line of a list" {
	survives lines notes stream spread columns several lines-4
}

@test "damage stays in its row of a data set" {
	survives pairs pairs-header reversed reversed-header ids ids-header quoted
}

@test "damage stays in its line of another program's format" {
	survives hodoku solo marks
}

@test "damage stays in its board" {
	survives boards parted titled ruled framed spaced boards-6 boards-16
}

@test "damage stays in its sheet, grid of candidates or list of triples" {
	survives sheets sheets-zeros candidates triples
}

@test "damage stays in its element of a document" {
	survives json-lines json-objects json-strings json-arrays json-pretty c xml
}

@test "a small grid that is cut, or whose rules are spoilt, is no ID" {
	four=$(printf '1234%.0s' {1..16}) six=$(printf '123456%.0s' {1..36})
	for line in "1.../..../..../...$t$four" \
		"1.../..../..../....~.0hape~4x4$t$four" \
		"1.../..../..../....~.0hape${t}1234/3412/2143/4321" \
		".....5..6.4....5.2..3....2.3.....6.4~.0hape~6x6$t$six"; do
		run -5 --separate-stderr sdk-parse <<<"$line"
		same "$(cut -f 1,2 <<<"$output")" "?${t}malformed"
	done
}
