/* The items of a string, and how Or, And and Replicate group them. */
#include "puzzle/syntax/parser.h"

#include "base/encoding.h"

enum { QUOTED = 24 };

static bool read_item(
    struct sdk_parser *parser, struct sdk_span item, struct sdk_span *later);

/* Returns NULL, or what the grid lacks. */
static const char *
unmet_need(const struct sdk_grid *grid, enum sdk_need need)
{
	const struct {
		bool is_met;
		const char *wanted;
	} needs[] = {
		[SDK_ANY_GRID] = { true, NULL },
		[SDK_ONE_SUBGRID] = { grid->subgrids == 1, "a single grid" },
		[SDK_EQUAL_SIDES] = { grid->rows == grid->columns,
		    "a square grid" },
		[SDK_FULL_BOXES] = { grid->box_height * grid->box_width ==
		        grid->size,
		    grid->box_height > 0 ? "a digit for each cell of a box"
		                         : "a size that has boxes" },
		[SDK_FROM_ONE] = { grid->offset == 0, "digits from 1" },
		[SDK_NINE_DIGITS] = { grid->size == 9, "nine digits" },
		[SDK_ONE_TO_NINE] = { grid->size == 9 && grid->offset == 0,
		    "the digits 1 to 9" },
	};

	return needs[need].is_met ? NULL : needs[need].wanted;
}

/* Rules for the whole grid cannot be nested, nor outside clues replicated. */
static bool
check_placement(struct sdk_parser *parser, const struct sdk_rule_info *info)
{
	enum sdk_operands operands = info->operands;
	const char *wanted = unmet_need(&parser->grid, info->need);

	if (wanted != NULL)
		return sdk_parser_fail(
		    parser, ".%s needs %s", info->name, wanted);
	if ((parser->alternatives > 0 || parser->is_replicating) &&
	    (operands == SDK_NO_CELLS || operands == SDK_REGION_MAP ||
	        operands == SDK_BLOCK_VALUES))
		return sdk_parser_fail(parser,
		    ".%s cannot stand in an .Or or a .Replicate", info->name);
	if (parser->is_replicating &&
	    (operands == SDK_FIRST_CELL || operands == SDK_ROW_OR_COLUMN ||
	        operands == SDK_BOTH_SIDES))
		return sdk_parser_fail(
		    parser, ".%s cannot stand in a .Replicate", info->name);
	return true;
}

/* Takes the items up to the .End that closes the current one. */
static bool
take_body(
    struct sdk_parser *parser, struct sdk_span *later, struct sdk_span *body)
{
	const char *start = later->text;
	int open = 1;

	for (struct sdk_span item, name; sdk_span_field(later, '.', &item);) {
		name = sdk_span_head(item, sdk_span_until(item, "~"));
		open += sdk_span_is(name, "Or") || sdk_span_is(name, "And") ||
		    sdk_span_is(name, "Replicate");
		open -= sdk_span_is(item, "End");
		if (parser->nesting + open > SDK_MOST_NESTING)
			return sdk_parser_fail(parser,
			    ".%s: items nest more than %d deep", parser->name,
			    SDK_MOST_NESTING);
		if (open == 0) {
			*body = sdk_span_between(start, item.text);
			return sdk_parser_spend(parser, body->len + 1);
		}
	}
	return sdk_parser_fail(parser, ".%s has no .End", parser->name);
}

/* Replaces the clues from `first` on by one clue that has them as parts. */
static bool
wrap_clues(struct sdk_parser *parser, size_t first, enum sdk_rule rule)
{
	struct sdk_clue whole = { .rule = rule };
	const struct sdk_clue *parts =
	    sdk_parser_sort(parser, first, &whole.part_count);
	bool is_alone = rule == SDK_AND && whole.part_count == 1;

	parser->clues.len = (first + is_alone) * sizeof whole;
	if (is_alone)
		return true;
	whole.parts = sdk_arena_copy(
	    &parser->arena, parts, (size_t)whole.part_count * sizeof whole);
	return sdk_parser_add(parser, whole);
}

/* Each item of an Or is one alternative, however many clues it makes. */
static bool
read_list(
    struct sdk_parser *parser, struct sdk_span list, bool are_alternatives)
{
	for (struct sdk_span item; sdk_span_field(&list, '.', &item);) {
		size_t first = sdk_parser_count(parser);

		if (item.len > 0 &&
		    (!read_item(parser, item, &list) ||
		        (are_alternatives &&
		            !wrap_clues(parser, first, SDK_AND))))
			return false;
	}
	return true;
}

static bool
read_group(struct sdk_parser *parser, struct sdk_span *later, bool is_or)
{
	size_t first = sdk_parser_count(parser);
	struct sdk_span body = SDK_NO_TEXT;

	if (!sdk_parser_end(parser) || !take_body(parser, later, &body))
		return false;
	parser->nesting++;
	parser->alternatives += is_or;
	if (!read_list(parser, body, is_or))
		return false;
	parser->nesting--;
	parser->alternatives -= is_or;
	return !is_or || wrap_clues(parser, first, SDK_OR);
}

/* Reads the body as if it had been written for the target, not the origin. */
static bool
read_copy(
    struct sdk_parser *parser, struct sdk_span body, int origin, size_t target)
{
	const struct sdk_grid *grid = &parser->grid;
	const struct sdk_block *home = sdk_block_of(grid, origin);
	struct sdk_position shift = parser->shift;
	bool was_replicating = parser->is_replicating;

	if (target >= (size_t)grid->cells ||
	    sdk_block_of(grid, (int)target) != home ||
	    (was_replicating && home != parser->home))
		return sdk_parser_fail(parser, ".Replicate leaves its grid");

	struct sdk_position from = sdk_position_of(grid, origin);
	struct sdk_position to = sdk_position_of(grid, (int)target);

	parser->shift.row += to.row - from.row;
	parser->shift.column += to.column - from.column;
	parser->home = home;
	parser->is_replicating = true;
	parser->nesting++;
	if (!sdk_parser_spend(parser, body.len + 1) ||
	    !read_list(parser, body, false))
		return false;
	parser->nesting--;
	parser->is_replicating = was_replicating;
	parser->shift = shift;
	return true;
}

static bool
read_replicate(struct sdk_parser *parser, struct sdk_span *later)
{
	struct sdk_span targets = sdk_parser_next(parser), body = SDK_NO_TEXT;
	struct sdk_span name = sdk_parser_next(parser);
	int origin = 0;

	parser->name = "Replicate";
	if (!sdk_span_only(targets, SDK_BASE64))
		return sdk_parser_refuse(parser, targets, "is not in base 64");
	if ((name.len > 0 && !sdk_parser_cell(parser, name, &origin)) ||
	    !sdk_parser_end(parser) || !take_body(parser, later, &body) ||
	    !sdk_parser_spend(parser, 6 * targets.len))
		return false;
	for (size_t i = 0; i < 6 * targets.len; i++)
		if (sdk_bit_set_has(targets, i) &&
		    !read_copy(parser, body, origin, (size_t)origin + i))
			return false;
	return true;
}

static bool
refuse_name(struct sdk_parser *parser, struct sdk_span name)
{
	int len = name.len < QUOTED ? (int)name.len : QUOTED;

	if (sdk_span_is(name, "End"))
		return sdk_parser_fail(parser, ".End closes nothing");
	if (sdk_span_starts(name, "Chaos") ||
	    sdk_span_starts(name, "FullRank") ||
	    sdk_span_is(name, "Doppelganger"))
		return sdk_parser_fail(
		    parser, "the rule '%.*s' is not supported", len, name.text);
	for (enum sdk_rule rule = 0; rule < SDK_RULE_KINDS; rule++)
		if (sdk_span_is_word(name, sdk_rule_table[rule].name))
			return sdk_parser_fail(parser,
			    "unknown rule '%.*s'; write .%s", len, name.text,
			    sdk_rule_table[rule].name);
	return sdk_parser_fail(parser, "unknown rule '%.*s'%s", len, name.text,
	    name.text[0] >= 'a' ? "; names start with a capital" : "");
}

/* Returns SDK_RULE_KINDS if there is none. */
static enum sdk_rule
rule_named(struct sdk_span name)
{
	int rule = 0;

	if (name.len == 0 || sdk_span_is(name, "Given"))
		return SDK_ONE_OF;
	if (sdk_span_is(name, "Binary") || sdk_span_is(name, "BinaryX"))
		return sdk_span_ends(name, "X") ? SDK_PAIR_X : SDK_PAIR;
	while (rule < SDK_RULE_KINDS &&
	    (sdk_rule_table[rule].name[0] != name.text[0] ||
	        !sdk_span_is(name, sdk_rule_table[rule].name)))
		rule++;
	return (enum sdk_rule)rule;
}

/* An Or, And or Replicate takes its body from the `later` items. */
static bool
read_item(
    struct sdk_parser *parser, struct sdk_span item, struct sdk_span *later)
{
	struct sdk_span name = sdk_parser_begin(parser, item);
	enum sdk_rule rule = rule_named(name);

	if (rule == SDK_RULE_KINDS) {
		if (sdk_span_is(name, "Replicate"))
			return read_replicate(parser, later);
		if (sdk_is_shape_item(name) ||
		    sdk_span_is(name, "SearchPriority"))
			return parser->alternatives == 0 ||
			    sdk_parser_fail(parser,
			        ".%.*s cannot stand in an .Or", (int)name.len,
			        name.text);
		return refuse_name(parser, name);
	}
	parser->name = sdk_rule_table[rule].name;
	if (sdk_rule_table[rule].operands == SDK_PARTS)
		return read_group(parser, later, rule == SDK_OR);
	return check_placement(parser, &sdk_rule_table[rule]) &&
	    sdk_operands_read(parser, rule, sdk_span_starts(name, "Binary"));
}

bool
sdk_items_read(struct sdk_parser *parser, struct sdk_span text)
{
	if (!sdk_span_starts(text, "."))
		return sdk_parser_fail(parser, "rules start with a dot");
	return read_list(parser, text, false);
}
