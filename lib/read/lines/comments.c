/* Reads lines without cells: comments, and what programs put round a board. */
#include "puzzle/marks.h"
#include "puzzle/notation.h"
#include "read/lines/line.h"
#include "record/marks_note.h"
#include "record/rules_suffix.h"

/* The size that "16x16" names, or 0. An unusual shape overrides it. */
static int
size_named(const struct sdk_expectation *expected, struct sdk_span name)
{
	struct sdk_span rows;

	sdk_span_field(&name, 'x', &rows);

	int size = sdk_span_number(rows);

	if (name.text != NULL && size > 0 && sdk_expects_shape(expected))
		return expected->ruled->size;
	return name.text != NULL && sdk_span_number(name) == size &&
	        (sdk_size_is_sudoku(size) ||
	            (size > 4 && size < SDK_MAX_VARIANT_SIZE))
	    ? size
	    : 0;
}

/* A statement is about the next grid, so any that is held is emitted first. */
static void
begin_statement(struct sdk_lines *l, int64_t line)
{
	sdk_items_emit(l);
	if (sdk_backlog_ends_with(&l->backlog, SDK_HELD_ROW))
		sdk_backlog_close(&l->backlog, SDK_NEXT_NOTHING);
	l->backlog.reading->comment_line = line;
}

/* Finds the shape that the rules state. A fault is reported with their grid. */
static void
expect_shape(struct sdk_reading *r)
{
	struct sdk_variant shape;

	sdk_variant_read_shape(&shape, sdk_buffer_span(&r->rules), 0);
	r->batch->failed |= shape.rules == NULL && shape.fault[0] == '\0';
	sdk_rules_free(r->stated);
	r->stated = shape.rules;
	r->expected.ruled = shape.rules != NULL ? &shape.rules->grid
	                                        : sdk_square_grid(SDK_CLASSIC);
}

/* Whether the rules so far end with a backslash, and so go on below. */
static bool
is_folded(const struct sdk_reading *r)
{
	return sdk_span_ends(sdk_buffer_span(&r->rules), SDK_RULES_CONTINUED);
}

void
sdk_take_rules(struct sdk_lines *l, int64_t line, struct sdk_span rules)
{
	/* Each comment reparses them all, so a shape must come this early. */
	enum { BEFORE_SHAPE = 16 * 1024 };
	struct sdk_reading *r = l->backlog.reading;

	begin_statement(l, line);

	size_t before = r->rules.len;

	if (before > SDK_LONGEST_TEXT) {
		sdk_cause_set(&r->variant_named, "longer than 1 MiB");
		return;
	}
	sdk_buffer_add_span(&r->rules, rules);
	if (!is_folded(r) &&
	    (before <= BEFORE_SHAPE || r->expected.ruled == NULL))
		expect_shape(r);
}

void
sdk_take_stray_rules(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	begin_statement(l, line);
	sdk_cause_set(&l->backlog.reading->variant_named, "%.*s", (int)text.len,
	    text.text);
}

/* A *statement* is a key and a value, as in "alphabet: 0-F", in any comment. */
struct statement {
	struct sdk_span key, value;
	bool has_sign;
};

static struct statement
read_statement(struct sdk_span text)
{
	text = sdk_span_skip(text, "/*;%<!- \t");

	bool has_sign = sdk_span_has_any(text, ":=");
	struct sdk_span key = sdk_span_head(
	                    text, sdk_span_until(text, has_sign ? ":=" : " ")),
	                value = sdk_span_after(text, key.len);
	struct sdk_span whole = sdk_span_skip(value, ":=*- \t");

	value = sdk_span_strip(whole, "*/-> \t");

	/* A rule's last argument may end with dashes, unless they are -->. */
	if (sdk_span_starts(whole, ".") && sdk_span_has(value, '~'))
		for (struct sdk_span rest = sdk_span_after(whole, value.len);
		     sdk_span_starts(rest, "-") &&
		     !sdk_span_starts(rest, "-->");
		     rest = sdk_span_after(rest, 1))
			value.len++;
	return (struct statement){ sdk_span_trim(key), value, has_sign };
}

/* Whether a statement is like "rules: .AntiKing". */
static bool
spells_rules(struct statement said)
{
	return sdk_names_kind(said.key) && said.value.len > 1 &&
	    said.value.text[0] == '.' && said.value.text[1] >= 'A';
}

/* Whether it is that, or like "variant: killer"; but not "rules: as usual". */
static bool
names_rules(struct statement said)
{
	static const char *const yes[] = { "true", "yes", "on", NULL };
	struct sdk_span key = said.key, value = said.value;
	bool is_kind = sdk_names_kind(key), is_one = !sdk_span_has(value, ' ');

	/* Without a ':' or '=', "Rules of the game" is just a title. */
	if (!said.has_sign && !(is_kind && is_one && sdk_mentions_rule(value)))
		return false;
	return spells_rules(said) ||
	    ((is_kind || sdk_span_is_any(value, yes) ||
	         (sdk_span_is_word(key, "type") && is_one)) &&
	        (!sdk_span_mentions(value, "row") ||
	            sdk_mentions_rule(value)) &&
	        sdk_states_rule(key, value));
}

bool
sdk_names_rules(struct sdk_span text)
{
	/* The fast path makes only the first test; the two must agree. */
	return sdk_may_be_statement(text) && names_rules(read_statement(text));
}

/* Whether a value is the marks of some grid, perhaps damaged. */
static bool
is_marks(const struct sdk_reading *r, struct sdk_span value)
{
	if (sdk_span_starts(value, "|"))
		return true;
	if (r->expected.ruled != NULL &&
	    value.len == sdk_marks_length(r->expected.ruled))
		return true;
	return value.len >= sdk_cells(4) &&
	    (sdk_looks_like_grid(value) ||
	        sdk_note_resembles_marks(sdk_square_grid(4), value));
}

/* Rows of candidates, which start with a bar, add up. Whole marks do not. */
static void
take_marks(struct sdk_reading *r, int64_t line, struct sdk_span marks)
{
	bool adds = sdk_span_starts(marks, "|") &&
	    sdk_span_starts(sdk_buffer_span(&r->marks), "|") &&
	    r->marks.len < SDK_LONGEST_TEXT;

	if (r->marks.len > 0 && !adds)
		sdk_refuse(
		    r, line, "the pencil marks before these have no grid");
	sdk_buffer_add_span(&r->marks, marks);
}

static bool
take_statement(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->backlog.reading;
	struct statement said = read_statement(text);
	struct sdk_span key = said.key, value = said.value;

	if (names_rules(said)) {
		begin_statement(l, line);
		if (spells_rules(said))
			sdk_take_rules(l, line, value);
		else
			sdk_cause_set(&r->variant_named, "%.*s: %.*s",
			    (int)key.len, key.text, (int)value.len, value.text);
		return true;
	}
	if (!said.has_sign)
		return false;
	if (sdk_span_is_word(key, "marks") && is_marks(r, value)) {
		begin_statement(l, line);
		take_marks(r, line, value);
	} else if (sdk_span_is_word(key, "candidates") &&
	    size_named(&r->expected, value) > 0) {
		begin_statement(l, line);
		r->candidates_size = size_named(&r->expected, value);
	} else if (sdk_span_is_word(key, "alphabet") &&
	    sdk_alphabet_named(value.text, value.len) != SDK_ALPHABET_UNKNOWN) {
		begin_statement(l, line);
		r->expected.announced =
		    sdk_alphabet_named(value.text, value.len);
	} else {
		return false;
	}
	return true;
}

bool
sdk_take_comment(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	if (!sdk_span_starts(text, "#") && !sdk_span_starts(text, "//") &&
	    !sdk_span_starts(text, "```"))
		return false;

	struct sdk_reading *r = l->backlog.reading;
	struct sdk_span said = sdk_span_skip(text, "#/ \t");

	if (is_folded(r)) {
		r->rules.len -= strlen(SDK_RULES_CONTINUED);
		sdk_take_rules(l, line, said);
		return true;
	}

	/* sdk-print puts two spaces before a note, so it states nothing. */
	if (sdk_span_starts(text, "#  ") && said.text == text.text + 3)
		said.len = 0;

	/* SudoCue's headers are #Aauthor, #Ddescription, #Llevel and so on. */
	if (sdk_span_starts(sdk_span_skip(said, "~ "), ".") &&
	    sdk_text_states_rules(said))
		sdk_take_rules(l, line, sdk_span_skip(said, "~ "));
	else if (!take_statement(l, line, said) && text.len > 2 &&
	    text.text[0] == '#' && sdk_is_one_of(text.text[1], "ABCDHLNSTU") &&
	    !sdk_backlog_is_amid_rows(&l->backlog) && l->items.text.len == 0)
		sdk_backlog_add(&l->backlog, SDK_HELD_TAG, line,
		    sdk_span_trim(sdk_span_after(text, 2)), NULL);
	sdk_backlog_add_gap(&l->backlog, SDK_GAP_LINE);
	return true;
}

/* Takes SadMan Sudoku's [Puzzle], and skips the [State] that may follow it. */
static bool
take_section(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	bool is_heading = text.len > 2 && text.text[0] == '[' &&
	    text.text[1] >= 'A' && text.text[1] <= 'Z' &&
	    sdk_span_ends(text, "]");

	if (is_heading && sdk_span_is_word(text, "[Puzzle]")) {
		l->section = SDK_PUZZLE_SECTION;
		sdk_backlog_add_gap(&l->backlog, SDK_GAP_LINE);
		return true;
	}
	if (is_heading && l->section != SDK_NO_SECTION) {
		sdk_backlog_close(&l->backlog, SDK_NEXT_NOTHING);
		sdk_warn_once(l->backlog.reading, line, SDK_WARN_STATE);
		l->section = SDK_OTHER_SECTION;
		l->backlog.gap = 0;
		return true;
	}

	/* Such a section ends at an empty line, or at a one-line record. */
	if (l->section == SDK_OTHER_SECTION && l->backlog.gap > 0)
		l->section = SDK_PUZZLE_SECTION;
	return l->section == SDK_OTHER_SECTION &&
	    !sdk_leads_with_grid(text, "[{(<");
}

/* Whether text is one of qqwing's statistics, like "Number of Givens: 25". */
static bool
is_statistic(const struct sdk_backlog *b, struct sdk_span text)
{
	struct sdk_span counted = sdk_span_skip(text, SDK_DIGITS);

	return sdk_span_starts(text, "Number of ") ||
	    (sdk_span_starts(text, "Time: ") &&
	        sdk_span_ends(text, " milliseconds")) ||
	    sdk_span_starts(text, "The solution to the puzzle is") ||
	    (sdk_span_starts(counted, " puzzle") &&
	        sdk_span_ends(text, " seconds.")) ||
	    (sdk_span_starts(text, "Difficulty: ") &&
	        sdk_backlog_ends_with(b, SDK_HELD_STATISTIC));
}

/* Takes what some programs write under a board that is no row or title. */
static bool
take_trailer(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_backlog *b = &l->backlog;
	bool under_rows = sdk_backlog_ends_with(b, SDK_HELD_ROW);

	if (!(b->count > 0
	            ? under_rows || sdk_backlog_ends_with(b, SDK_HELD_STATISTIC)
	            : b->reading->after_board))
		return false;
	if (is_statistic(b, text)) {
		sdk_backlog_add(b, SDK_HELD_STATISTIC, line, text, NULL);
		return true;
	}

	/* Simple Sudoku's log: I171 inserts a digit, E450023 excludes one. */
	if (text.len >= 4 && text.len <= 8 &&
	    sdk_is_one_of(text.text[0], "IE") &&
	    sdk_span_only(sdk_span_after(text, 1), SDK_DIGITS) &&
	    !sdk_backlog_is_amid_rows(b)) {
		sdk_warn_once(b->reading, line, SDK_WARN_STATE);
		return true;
	}

	/* Some lists of 16x16 grids give the MD5 of each solution. */
	return text.len == 32 && sdk_span_only(text, SDK_DIGITS "abcdef") &&
	    (under_rows ? b->held[b->count - 1].row.width
	                : b->reading->last_size) == 16;
}

bool
sdk_take_annotation(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	return take_section(l, line, text) || take_trailer(l, line, text) ||
	    (text.len > 0 && text.text[0] != '.' &&
	        (text.text[0] < '0' || text.text[0] > '9') &&
	        !sdk_backlog_is_amid_rows(&l->backlog) &&
	        !sdk_leads_with_grid(text, "") &&
	        take_statement(l, line, text));
}
