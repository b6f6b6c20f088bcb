/* Lines that hold no cells, but may say something of the grids round them. */
#include "puzzle/notation.h"
#include "read/line.h"
#include "record/marks.h"

/* The size that "16x16" names, or 0. */
static int
size_named(struct sdk_span name)
{
	struct sdk_span rows;

	sdk_span_field(&name, 'x', &rows);

	int size = sdk_span_number(rows);

	return name.text != NULL && sdk_span_number(name) == size &&
	        (sdk_size_is_sudoku(size) ||
	            (size > 4 && size < SDK_MAX_VARIANT_SIZE))
	    ? size
	    : 0;
}

static bool
is_word(struct sdk_span text, const char *word)
{
	return sdk_span_is_any(text, (const char *const[]){ word, NULL });
}

/* What a comment says is about the next grid, and not about those that wait. */
static void
begin_statement(struct sdk_lines *l, int64_t line)
{
	if (sdk_held_is(&l->block, l->block.count - 1, SDK_HELD_ROW))
		sdk_block_close(&l->block, SDK_NO_MORE);
	l->block.reading->comment_line = line;
}

/* Several such comments add up. */
void
sdk_take_rules(struct sdk_lines *l, int64_t line, struct sdk_span rules)
{
	struct sdk_reading *r = l->block.reading;

	begin_statement(l, line);
	if (r->rules.len > SDK_LONGEST_TEXT) {
		sdk_cause_set(&r->objection, "longer than 1 MiB");
		return;
	}
	if (r->rules.len == 0 || sdk_span_mentions(rules, ".Shape"))
		r->expected.ruled_size = sdk_variant_size(rules);
	sdk_buffer_add_span(&r->rules, rules);
}

/* "rules: .AntiKing" and the like. "rules: as usual" states nothing. */
static bool
take_rule_statement(struct sdk_lines *l, int64_t line, struct sdk_span key,
    struct sdk_span value)
{
	static const char *const yes[] = { "true", "yes", "on", NULL };
	bool is_kind = sdk_names_kind(key);

	if (is_kind && value.len > 1 && value.text[0] == '.' &&
	    value.text[1] >= 'A') {
		sdk_take_rules(l, line, value);
		return true;
	}
	if (!(is_kind || sdk_span_is_any(value, yes) ||
	        (is_word(key, "type") && !sdk_span_has(value, ' '))) ||
	    (sdk_span_mentions(value, "row") && !sdk_mentions_rule(value)) ||
	    !sdk_states_rule(key, value))
		return false;
	begin_statement(l, line);
	sdk_cause_set(&l->block.reading->objection, "%.*s: %.*s", (int)key.len,
	    key.text, (int)value.len, value.text);
	return true;
}

/* A key and its value, within the marks of any language's comment. */
static bool
take_statement(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_reading *r = l->block.reading;

	text = sdk_span_after(text, sdk_span_while(text, "/*;%<!- \t"));

	bool has_sign = sdk_span_until(text, ":=") < text.len;
	struct sdk_span key = sdk_span_head(
	                    text, sdk_span_until(text, has_sign ? ":=" : " ")),
	                value = sdk_span_after(text, key.len);

	key = sdk_span_trim(key);
	value = sdk_span_strip(
	    sdk_span_after(value, sdk_span_while(value, ":=*- \t")), "*/-> \t");

	/* With no sign, "Rules of the game" is just a title. */
	if (has_sign ||
	    (sdk_names_kind(key) && !sdk_span_has(value, ' ') &&
	        sdk_mentions_rule(value)))
		if (take_rule_statement(l, line, key, value))
			return true;
	if (!has_sign)
		return false;
	if (is_word(key, "marks") && value.len >= sdk_cells(4) &&
	    (sdk_looks_like_grid(value) ||
	        sdk_note_resembles_marks(sdk_square_grid(4), value))) {
		begin_statement(l, line);
		if (r->marks.len > 0)
			sdk_refuse(r, line,
			    "the pencil marks before these have no grid");
		sdk_buffer_add_span(&r->marks, value);
	} else if (is_word(key, "candidates") && size_named(value) > 0) {
		begin_statement(l, line);
		r->candidates_size = size_named(value);
	} else if (is_word(key, "alphabet") &&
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

	struct sdk_span said =
	    sdk_span_after(text, sdk_span_while(text, "#/ \t"));

	/* With a second space, sdk-print shows that a note is no statement. */
	if (sdk_span_starts(text, "#  ") && said.text == text.text + 3)
		said.len = 0;

	/* SudoCue's headers are #Aauthor, #Ddescription, #Llevel and so on. */
	if (sdk_text_states_rules(said))
		sdk_take_rules(l, line, said);
	else if (!take_statement(l, line, said) && text.len > 2 &&
	    text.text[0] == '#' && sdk_is_one_of(text.text[1], "ABCDHLNSTU") &&
	    !sdk_block_is_amid_rows(&l->block))
		sdk_block_add(&l->block, SDK_HELD_TAG, line,
		    sdk_span_trim(sdk_span_after(text, 2)), NULL);
	sdk_block_add_gap(&l->block, SDK_GAP_LINE);
	return true;
}

/* SadMan Sudoku's [Puzzle], and the [State] of play that may follow it. */
static bool
take_section(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	bool is_heading = text.len > 2 && text.text[0] == '[' &&
	    text.text[1] >= 'A' && text.text[1] <= 'Z' &&
	    sdk_span_ends(text, "]");

	if (is_heading && is_word(text, "[Puzzle]")) {
		l->section = SDK_PUZZLE_SECTION;
		sdk_block_add_gap(&l->block, SDK_GAP_LINE);
		return true;
	}
	if (is_heading && l->section != SDK_NO_SECTION) {
		sdk_block_close(&l->block, SDK_NO_MORE);
		sdk_warn_once(l->block.reading, line, SDK_WARN_STATE);
		l->section = SDK_OTHER_SECTION;
		l->block.gap = 0;
		return true;
	}

	/* Such a section ends at an empty line, or at a one-line record. */
	if (l->section == SDK_OTHER_SECTION && l->block.gap > 0)
		l->section = SDK_PUZZLE_SECTION;
	return l->section == SDK_OTHER_SECTION &&
	    !sdk_leads_with_grid(text, "[{(<");
}

/* qqwing's "Number of Givens: 25", and so on to "Difficulty: Expert". */
static bool
is_statistic(const struct sdk_line_block *b, struct sdk_span text)
{
	struct sdk_span counted =
	    sdk_span_after(text, sdk_span_while(text, SDK_DIGITS));

	return sdk_span_starts(text, "Number of ") ||
	    (sdk_span_starts(text, "Time: ") &&
	        sdk_span_ends(text, " milliseconds")) ||
	    sdk_span_starts(text, "The solution to the puzzle is") ||
	    (sdk_span_starts(counted, " puzzle") &&
	        sdk_span_ends(text, " seconds.")) ||
	    (sdk_span_starts(text, "Difficulty: ") &&
	        sdk_held_is(b, b->count - 1, SDK_HELD_STATISTIC));
}

/* What some programs write under a board, and that is neither row nor title. */
static bool
take_afterword(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	struct sdk_line_block *b = &l->block;
	bool under_rows = sdk_held_is(b, b->count - 1, SDK_HELD_ROW);

	if (!(b->count > 0 ? under_rows ||
	                sdk_held_is(b, b->count - 1, SDK_HELD_STATISTIC)
	                   : b->reading->after_board))
		return false;
	if (is_statistic(b, text)) {
		sdk_block_add(b, SDK_HELD_STATISTIC, line, text, NULL);
		return true;
	}

	/* Simple Sudoku's log: I171 inserts a digit, E450023 excludes one. */
	if (text.len >= 4 && text.len <= 8 &&
	    sdk_is_one_of(text.text[0], "IE") &&
	    sdk_span_only(sdk_span_after(text, 1), SDK_DIGITS) &&
	    !sdk_block_is_amid_rows(b)) {
		sdk_warn_once(b->reading, line, SDK_WARN_STATE);
		return true;
	}

	/* Some lists of 16x16 grids give the MD5 of each solution. */
	return text.len == 32 && sdk_span_only(text, SDK_DIGITS "abcdef") &&
	    (under_rows ? b->held[b->count - 1].row.width
	                : b->reading->last_size) == 16;
}

bool
sdk_take_aside(struct sdk_lines *l, int64_t line, struct sdk_span text)
{
	return take_section(l, line, text) || take_afterword(l, line, text) ||
	    (text.len > 0 && text.text[0] != '.' &&
	        (text.text[0] < '0' || text.text[0] > '9') &&
	        !sdk_block_is_amid_rows(&l->block) &&
	        !sdk_leads_with_grid(text, "") &&
	        take_statement(l, line, text));
}
