/* Translates the cells and global rules. Clues are in fpuzzles_clues.c. */
#include "read/sources/fpuzzles.h"

#include "record/fpuzzles_keys.h"

/*
 * Add-ons also save their clues as drawings, for players who lack the add-on.
 * Such a drawing duplicates a clue, so it does not count as an unread rule.
 */
static const struct duplicate {
	const char *key, *tag; /* the clue's key; a word in the drawing's tag */
	const char *drawing;
	int most; /* drawings for each clue */
} duplicates[] = {
	{ "boxindexer", "box index", "cage", 1 },
	{ "columnindexer", "column index", "cage", 1 },
	{ "doublearrow", "double arrow", "circle", 2 },
	{ "doublearrow", "double arrow", "line", 1 },
	{ "entropicline", "entropic", "line", 1 },
	{ "lockout", "lockout", "line", 1 },
	{ "modularline", "modular", "line", 1 },
	{ "nabner", "nabner", "line", 1 },
	{ "regionsumline", "region sum", "line", 1 },
	{ "renban", "renban", "line", 1 },
	{ "rowindexer", "row index", "cage", 1 },
	{ "skyscraper", "skyscraper", "text", 2 },
	{ "slowthermometer", "slow thermo", "circle", 1 },
	{ "slowthermometer", "slow thermo", "line", 1 },
	{ "whispers", "whisper", "line", 1 },
	{ "xsum", "x sum", "text", 2 },
	{ "zipperline", "zipper", "line", 1 },
};

struct fpuzzle {
	struct sdk_translation *to;

	const struct sdk_tree_node *puzzle;
	int map[SDK_MAX_CELLS];
	struct sdk_span solution;          /* if it is a string */
	int drawn[SDK_LENGTH(duplicates)]; /* how many of each were seen */
	struct sdk_span sealed; /* the text under a valid checksum, if any */
	bool is_jigsaw, is_played;
};

bool
sdk_is_fpuzzle(const struct sdk_tree_node *node)
{
	const struct sdk_tree_node *row =
	    sdk_node_at(node, sdk_member(node, "grid")->first);

	return row != NULL && row->bracket == '[' &&
	    sdk_node_first(row)->bracket == '{' &&
	    sdk_member(node, "size")->key != 0;
}

/* Whether a value is anything but null, false or empty. */
static bool
is_set(const struct sdk_tree_node *value)
{
	return value->count > 0 ||
	    (value->len > 0 && sdk_node_is_scalar(value) &&
	        !sdk_span_is(sdk_node_text(value), "false"));
}

static bool
has(const struct sdk_tree_node *object, const char *key)
{
	return is_set(sdk_member(object, key));
}

static bool
refuse_cell(struct fpuzzle *f, int cell, struct sdk_span key)
{
	return sdk_cause_set(&f->to->fault, "r%dc%d cannot have that %.*s",
	    cell / f->to->size + 1, cell % f->to->size + 1, (int)key.len,
	    key.text);
}

/* The digit that a value is, or 0. */
static int
digit_of(const struct fpuzzle *f, const struct sdk_tree_node *value)
{
	int digit = sdk_node_number(value);

	return digit >= 1 && digit <= f->to->size ? digit : 0;
}

/* The digits that a member of a cell allows; none if the member is invalid. */
static sdk_digits
allowed_by(const struct fpuzzle *f, const struct sdk_tree_node *member)
{
	struct sdk_span key = sdk_node_key(member),
	                text = sdk_node_text(member);
	sdk_digits set = 0;

	if (sdk_span_is(key, "value"))
		return sdk_digit_set(digit_of(f, member));
	if (sdk_span_is(key, "parity"))
		return sdk_span_is(text, "Odd") || sdk_span_is(text, "Even")
		    ? sdk_digits_of_parity(f->to->size, text.text[0] == 'O')
		    : 0;
	SDK_EACH_VALUE (mark, member) {
		if (digit_of(f, mark) == 0)
			return 0;
		set |= sdk_digit_set(digit_of(f, mark));
	}
	return set;
}

static bool
read_cell(struct fpuzzle *f, const struct sdk_tree_node *node, int cell)
{
	static const char *const binding[] = { "value", "parity",
		"givenPencilMarks", NULL };
	static const char *const ignored[] = { "given", "c", "cArray",
		"highlight", "centerPencilMarks", "cornerPencilMarks",
		"candidates", NULL };

	SDK_EACH_VALUE (member, node) {
		struct sdk_span key = sdk_node_key(member),
		                text = sdk_node_text(member);
		bool is_value = sdk_span_is(key, "value");
		sdk_digits set = allowed_by(f, member);

		if (sdk_span_is(key, "region")) {
			int label = sdk_span_number(text);

			if (label >= SDK_MAX_CELLS ||
			    (label < 0 && is_set(member)))
				return refuse_cell(f, cell, key);
			f->is_jigsaw |= label != f->map[cell];
			f->map[cell] = label;
		} else if (!is_set(member) || sdk_span_is_any(key, ignored) ||
		    (is_value && sdk_span_is(text, "0"))) {
			continue;
		} else if (is_value && !has(node, "given")) {
			f->is_played = true;
			f->to->position[cell] = sdk_symbol_of_set(set);
		} else if (!sdk_span_is_any(key, binding)) {
			return sdk_refuse_unknown(f->to, "cell key", key);
		} else if (set == 0) {
			return refuse_cell(f, cell, key);
		} else {
			sdk_put_digits(f->to, cell, set);
		}
	}
	return true;
}

static bool
read_grid(struct fpuzzle *f)
{
	const struct sdk_tree_node *grid = sdk_member(f->puzzle, "grid");
	int size = sdk_span_number(sdk_member_text(f->puzzle, "size"));
	int cell = 0;

	if (size < 4 || size > SDK_MAX_VARIANT_SIZE)
		return sdk_cause_set(
		    &f->to->fault, "an f-puzzles size must be from 4 to 16");
	sdk_put_shape(f->to, size);
	sdk_map_boxes(f->map, size, sdk_usual_box_height(size));

	/* At a prime size the rows are the regions, for the rules that care. */
	f->is_jigsaw = sdk_usual_box_height(size) == 1 &&
	    (has(f->puzzle, "regionsumline") ||
	        has(f->puzzle, "disjointgroups"));
	SDK_EACH_VALUE (row, grid) {
		if (grid->count != size || row->count != size)
			return sdk_cause_set(&f->to->fault,
			    "rows that do not make a %dx%d grid", size, size);
		SDK_EACH_VALUE (node, row) {
			if (node->bracket != '{')
				return refuse_cell(
				    f, cell, sdk_span_of("form"));
			if (!read_cell(f, node, cell++))
				return false;
		}
	}
	return !f->is_jigsaw || sdk_put_regions(f->to, f->map);
}

/* Unlike ISS's, these groups follow a jigsaw: the k-th cell of each region. */
static void
put_disjoint_groups(struct fpuzzle *f)
{
	int size = f->to->size;

	for (int k = 0; k < size; k++) {
		int seen[SDK_MAX_CELLS] = { 0 }, count = 0;

		for (int cell = 0; cell < size * size; cell++) {
			if (f->map[cell] == SDK_NONE ||
			    seen[f->map[cell]]++ != k)
				continue;
			if (count++ == 0)
				sdk_buffer_puts(f->to->rules, ".AllDifferent");
			sdk_put_cell_argument(f->to->rules, size, cell);
		}
	}
}

/* The ratios that some dot has, or else 2, as a set of digits. */
static sdk_digits
ratios_in_use(const struct fpuzzle *f)
{
	sdk_digits set = 0;

	SDK_EACH_VALUE (dot, sdk_member(f->puzzle, "ratio")) {
		int ratio = sdk_span_number(sdk_member_text(dot, "value"));

		set |= sdk_digit_set(
		    ratio > 0 && ratio <= SDK_MAX_VARIANT_SIZE ? ratio : 2);
	}
	return set != 0 ? set : sdk_digit_set(2);
}

static bool
put_negative_rules(struct fpuzzle *f)
{
	const struct sdk_tree_node *list = sdk_member(f->puzzle, "negative");
	struct sdk_buffer *rules = f->to->rules;
	bool of_white = has(f->puzzle, "nonconsecutive");
	sdk_digits ratios = 0;

	if (list->count == 0 && is_set(list))
		return sdk_cause_set(&f->to->fault, "negative: it is no list");
	SDK_EACH_VALUE (value, list) {
		struct sdk_span name = sdk_node_text(value);

		if (sdk_span_is(name, "ratio"))
			ratios = ratios_in_use(f);
		else if (sdk_span_is(name, "xv"))
			sdk_buffer_puts(rules, ".StrictXV");
		else if (!sdk_span_is(name, "foglight"))
			return sdk_refuse_unknown(f->to, "negative rule", name);
	}
	if (of_white && (ratios & sdk_digit_set(2)) != 0) {
		sdk_buffer_puts(rules, ".StrictKropki");
		ratios &= ~sdk_digit_set(2);
	} else if (of_white) {
		sdk_buffer_puts(rules,
		    has(f->puzzle, "difference") || has(f->puzzle, "ratio")
		        ? ".StrictWhiteDot"
		        : ".AntiConsecutive");
	}
	while (ratios != 0)
		sdk_buffer_printf(
		    rules, ".StrictRatio~%d", sdk_digits_pop(&ratios));
	return true;
}

/* Whether a drawing is tagged as a duplicate, and has a clue left to match. */
static bool
claim_rule(
    struct fpuzzle *f, struct sdk_span key, const struct sdk_tree_node *shape)
{
	struct sdk_span tag = sdk_member_text(shape, "fromConstraint");
	bool fits_any = tag.len == 0 &&
	    (has(shape, "isNewConstraint") || has(shape, "fromRangskSolver"));

	for (size_t i = 0; i < SDK_LENGTH(duplicates); i++)
		if (sdk_span_is(key, duplicates[i].drawing) &&
		    (fits_any || sdk_span_mentions(tag, duplicates[i].tag)) &&
		    f->drawn[i]++ < duplicates[i].most *
		            sdk_member(f->puzzle, duplicates[i].key)->count)
			return true;
	return false;
}

static void
check_seal(struct fpuzzle *f)
{
	const struct sdk_tree_node *seal =
	    sdk_member(f->puzzle, SDK_CHECKSUM_KEY);
	const struct sdk_tree_node *first = sdk_member(f->puzzle, "ruleset");

	if (first->key == 0 || seal->key < first->key)
		return;

	struct sdk_span text =
	    sdk_span_between(sdk_node_key(first).text, sdk_node_key(seal).text);

	if (sdk_node_number(seal) == sdk_fpuzzles_checksum(text))
		f->sealed = text;
}

static bool
is_sealed(const struct fpuzzle *f, const struct sdk_tree_node *member)
{
	const char *key = sdk_node_key(member).text;

	return f->sealed.len > 0 && key >= f->sealed.text &&
	    key < sdk_span_end(f->sealed);
}

/* Writes the rule, and returns true, if the key is one for the whole grid. */
static bool
put_switch(struct fpuzzle *f, struct sdk_span key)
{
	static const struct {
		enum sdk_rule rule;
		int name;
		const char *item;
	} switches[] = {
		{ SDK_ANTI_KING, 0, ".AntiKing" },
		{ SDK_ANTI_KNIGHT, 0, ".AntiKnight" },
		{ SDK_DIAGONAL, 0, ".Diagonal~-1" },
		{ SDK_DIAGONAL, 1, ".Diagonal~1" },
		{ SDK_DISJOINT_SETS, 0, ".DisjointSets" },
	};

	for (size_t i = 0; i < SDK_LENGTH(switches); i++) {
		if (sdk_span_is(key,
		        sdk_fpuzzles_keys[switches[i].rule]
		            .names[switches[i].name])) {
			sdk_buffer_puts(f->to->rules, switches[i].item);
			return true;
		}
	}
	return false;
}

static bool
read_member(struct fpuzzle *f, const struct sdk_tree_node *member)
{
	/* These are read elsewhere, or are no rules. */
	static const char *const ignored[] = { "size", "grid", "title",
		"author", "ruleset", "solution", "negative", "nonconsecutive",
		"highlightConflicts", "disabledlogic", "truecandidatesoptions",
		"successMessage", "fogofwar", "foglight", SDK_CHECKSUM_KEY,
		NULL };
	struct sdk_span key = sdk_node_key(member);

	if (!is_set(member) || sdk_span_is_any(key, ignored))
		return true;
	if (sdk_span_is(key, "disjointgroups") && f->is_jigsaw) {
		put_disjoint_groups(f);
		return true;
	}
	if (put_switch(f, key))
		return true;
	if (sdk_span_is(key, SDK_ISS_KEY)) {
		sdk_buffer_add_span(f->to->rules, sdk_node_text(member));
		return is_sealed(f, member) ||
		    sdk_cause_set(&f->to->fault,
		        "an edited export, whose '" SDK_ISS_KEY "' rules may "
		        "not be those that it shows");
	}
	if (sdk_drawing_named(key) == SDK_UNREAD_NONE)
		return sdk_put_clues(f->to, member, f->map);
	SDK_EACH_VALUE (shape, member) {
		struct sdk_span text = sdk_member_text(shape, "value");

		if (sdk_span_starts(text, "solution:"))
			f->solution = sdk_span_trim(
			    sdk_span_after(text, strlen("solution:")));
		else if (!is_sealed(f, member) && !claim_rule(f, key, shape))
			f->to->unread = sdk_drawing_named(key);
	}
	return true;
}

static void
add_grid(struct sdk_translation *to, const char *cells)
{
	sdk_buffer_putc(to->notes, '\t');
	sdk_put_grid(to->notes, sdk_square_grid(to->size), cells);
}

/*
 * Adds a game's givens as a note. Only the finished rules show what they are,
 * since two lists of candidates may leave a cell one digit.
 */
static bool
add_game(struct sdk_translation *to)
{
	struct sdk_variant posed;

	/* With no rule and no given, these may be another format's givens. */
	if (to->rules->len <= strlen(".Shape~16x16"))
		return sdk_cause_set(&to->fault,
		    "an f-puzzles grid with digits, but none marked as given");
	if (!sdk_variant_read(&posed, sdk_buffer_span(to->rules), 0))
		return sdk_cause_set(&to->fault, "%s", posed.fault);
	sdk_rules_free(posed.rules);
	add_grid(to, posed.cells);
	for (size_t i = 0; i < sdk_cells(to->size); i++)
		if (posed.cells[i] != '.' || to->position[i] == '\0')
			to->position[i] = posed.cells[i];
	return true;
}

/*
 * A solution with blanks, or with all rows alike, is a placeholder. Any other
 * is kept, even if it is wrong, so that it can be verified.
 */
static void
add_solution(struct fpuzzle *f, const struct sdk_tree_node *node)
{
	char cells[SDK_MAX_CELLS];
	size_t size = (size_t)f->to->size, count = 0;
	struct sdk_span text = f->solution;

	if ((size_t)node->count == size * size) {
		SDK_EACH_VALUE (value, node)
			cells[count++] = sdk_symbol(digit_of(f, value));
		text = (struct sdk_span){ cells, count };
	}
	for (size_t i = 0; i < text.len; i++)
		if (memchr("123456789ABCDEFG", text.text[i], size) == NULL)
			return;
	if (text.len == size * size &&
	    memcmp(text.text, text.text + size, text.len - size) != 0)
		add_grid(f->to, text.text);
}

/* Under a valid checksum, the first line of prose only restates the rules. */
static void
add_prose(struct fpuzzle *f)
{
	struct sdk_span text = sdk_member_text(f->puzzle, "ruleset");

	if (f->sealed.len > 0)
		sdk_notes_add_prose(f->to->notes, sdk_span_from(text, "\n"));
	else if (sdk_notes_add_prose(f->to->notes, text) ||
	    sdk_member(f->puzzle, "ruleset")->count > 0)
		f->to->unread = SDK_UNREAD_PROSE;
}

void
sdk_translate_fpuzzle(
    struct sdk_translation *to, const struct sdk_tree_node *puzzle)
{
	static const char *const credits[] = { "title", "author" };
	struct fpuzzle f = { to, puzzle,
		.solution = sdk_member_text(puzzle, "solution") };

	check_seal(&f);
	if (!read_grid(&f))
		return;
	SDK_EACH_VALUE (member, puzzle)
		if (!read_member(&f, member))
			return;
	if (!put_negative_rules(&f) || (f.is_played && !add_game(to)))
		return;
	add_solution(&f, sdk_member(puzzle, "solution"));
	for (size_t i = 0; i < SDK_LENGTH(credits); i++)
		if (has(puzzle, credits[i]))
			sdk_notes_add(
			    to->notes, sdk_member_text(puzzle, credits[i]));
	add_prose(&f);
}

bool
sdk_translate_json(struct sdk_translation *to, struct sdk_span text)
{
	struct sdk_tree tree = { 0 };

	if (!sdk_span_starts(text, "{"))
		return false;
	sdk_tree_begin(&tree, 1);
	for (size_t len = 1;
	     len > 0 && tree.fault == NULL && !sdk_tree_is_whole(&tree);)
		text = sdk_span_after(
		    text, len = sdk_tree_take_token(&tree, text));

	bool is_one = sdk_tree_is_whole(&tree) &&
	    sdk_span_only(text, " \t\r\n") &&
	    sdk_is_fpuzzle(sdk_tree_root(&tree));

	if (is_one)
		sdk_translate_fpuzzle(to, sdk_tree_root(&tree));
	to->rules->failed |= tree.text.failed;
	sdk_tree_free(&tree);
	return is_one;
}
