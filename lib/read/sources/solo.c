/*
 * Game IDs of Solo, from Simon Tatham's puzzle collection: "2x3:b3_1a5...".
 * Before the colon are a box's height and width, and options. After it come the
 * givens, and then a variant's regions and cages.
 */
#include "read/sources/source.h"

#define LOWER_CASE "abcdefghijklmnopqrstuvwxyz"

struct game {
	int height, width; /* of a box */
	bool crossed, jigsaw, killer;
};

/*
 * A letter skips 1 to 26 cells, which get SDK_NONE, and '_' parts two numbers.
 */
static bool
read_numbers(
    int *numbers, int size, struct sdk_span text, struct sdk_cause *cause)
{
	int count = 0, cells = size * size;

	for (int cell = 0; cell < cells; cell++)
		numbers[cell] = SDK_NONE;
	while (text.len > 0) {
		size_t digits = sdk_span_while(text, SDK_DIGITS);
		int number = sdk_span_number(sdk_span_head(text, digits));
		char c = text.text[0];

		if (number >= 0 && count < cells)
			numbers[count] = number;
		if (number >= 0)
			count++;
		else if (c >= 'a' && c <= 'z')
			count += c - 'a' + 1;
		else if (c != '_')
			return sdk_cause_set(
			    cause, "unexpected character '%c' in a Solo ID", c);
		text = sdk_span_after(text, digits > 0 ? digits : 1);
	}
	return count == cells ||
	    sdk_cause_set(cause, "%d cells, not %d", count, cells);
}

/*
 * The text walks the inner edges of the rows, then of the columns, then one
 * more wall. '_' is a wall, a to y are 1 to 25 open edges and a wall, and z is
 * `long_run` open edges alone.
 */
static bool
walk_edges(int *map, int size, struct sdk_span text, int long_run)
{
	int half = size * (size - 1), edge = 0;

	sdk_map_begin(map, size);
	for (size_t i = 0; i < text.len; i++) {
		char c = text.text[i];
		int open = c == '_' ? 0 : c == 'z' ? long_run : c - 'a' + 1;

		if ((c != '_' && (c < 'a' || c > 'z')) ||
		    edge + open > 2 * half)
			return false;
		for (; open > 0; open--, edge++) {
			int line = edge % half / (size - 1),
			    place = edge % (size - 1);
			int cell = edge < half ? line * size + place
			                       : place * size + line;

			sdk_map_join(
			    map, size, cell, cell + (edge < half ? 1 : size));
		}
		edge += c != 'z';
	}
	return edge == 2 * half + 1;
}

/* Versions of Solo differ on the length of z; only one fits the edge count. */
static bool
take_map(struct sdk_translation *to, struct sdk_span *rest, int *map,
    const char *what)
{
	struct sdk_span text = SDK_NO_TEXT;

	sdk_span_field(rest, ',', &text);
	return walk_edges(map, to->size, text, 25) ||
	    walk_edges(map, to->size, text, 26) ||
	    sdk_cause_set(&to->fault,
	        "the walls of the %s in a Solo ID do not fit its grid", what);
}

/* `rest` is what follows the givens' comma; its text is NULL without one. */
static bool
put_rules(
    struct sdk_translation *to, const struct game *game, struct sdk_span rest)
{
	int map[SDK_MAX_CELLS], sums[SDK_MAX_CELLS];
	int size = game->height * game->width;
	bool has_usual_boxes = !game->jigsaw && game->height <= game->width;
	struct sdk_span text = SDK_NO_TEXT;

	for (int i = game->height + 1; i * i <= size; i++)
		has_usual_boxes = has_usual_boxes && size % i != 0;
	sdk_put_shape(to, size);
	sdk_map_boxes(map, size, game->height);
	if (game->crossed)
		sdk_buffer_puts(to->rules, ".Diagonal~1.Diagonal~-1");
	if ((game->jigsaw && !take_map(to, &rest, map, "regions")) ||
	    (!has_usual_boxes && !sdk_put_regions(to, map)))
		return false;
	if (game->killer) {
		if (!take_map(to, &rest, map, "cages"))
			return false;
		sdk_span_field(&rest, ',', &text);
		if (!read_numbers(sums, size, text, &to->fault) ||
		    !sdk_put_cages(to, map, sums))
			return false;
	}
	return rest.text == NULL ||
	    sdk_cause_set(&to->fault, "unexpected character ',' in a Solo ID");
}

static int
take_number(struct sdk_span *rest)
{
	struct sdk_span digits = sdk_span_leading(*rest, SDK_DIGITS);

	*rest = sdk_span_after(*rest, digits.len);
	return digits.len > 2 ? -1 : sdk_span_number(digits);
}

/* Takes what comes before the colon. After 'd' comes a difficulty. */
static bool
take_parameters(struct game *game, struct sdk_span *rest)
{
	*game = (struct game){ .height = take_number(rest), .width = 1 };
	if (game->height < 0 || rest->len < 2 ||
	    !sdk_is_one_of(rest->text[0], "xj"))
		return false;
	if (rest->text[0] == 'x') {
		*rest = sdk_span_after(*rest, 1);
		game->width = take_number(rest);
	}

	struct sdk_span options =
	    sdk_span_leading(*rest, LOWER_CASE SDK_DIGITS);

	for (size_t i = 0; i < options.len; i++) {
		game->crossed |= options.text[i] == 'x';
		game->jigsaw |= options.text[i] == 'j';
		game->killer |= options.text[i] == 'k';
		i += options.text[i] == 'd' ||
		    sdk_span_starts(sdk_span_after(options, i), "md");
	}
	*rest = sdk_span_after(*rest, options.len);
	return game->width >= 0 && rest->len >= 2 &&
	    sdk_is_one_of(rest->text[0], ":#") && rest->text[1] != ' ';
}

static bool
read_game(struct sdk_translation *to, const struct game *game,
    struct sdk_span rest, struct sdk_text_grid *grid)
{
	int size = game->height * game->width, numbers[SDK_MAX_CELLS];
	bool has_rules = game->crossed || game->jigsaw || game->killer;
	struct sdk_span givens = rest;
	uint8_t glyph[SDK_MAX_CELLS];

	if (has_rules || !sdk_size_is_sudoku(size) ||
	    game->height != sdk_box_height(size)) {
		if (size < 4 || size > SDK_MAX_VARIANT_SIZE)
			return sdk_cause_set(&to->fault,
			    "boxes %d high and %d wide are not supported%s",
			    game->height, game->width,
			    has_rules ? " with rules" : "");
		sdk_span_field(&rest, ',', &givens);
		if (!put_rules(to, game, rest))
			return false;
	}
	if (!read_numbers(numbers, size, givens, &to->fault))
		return false;
	for (int i = 0; i < size * size; i++)
		glyph[i] = (uint8_t)(numbers[i] == SDK_NONE ? SDK_BLANK
		        : numbers[i] == 0 || numbers[i] > SDK_HUGE_NUMBER
		        ? SDK_HUGE_NUMBER
		        : numbers[i]);
	sdk_decode_square(grid, size, glyph,
	    &(struct sdk_expectation){ .ruled = sdk_square_grid(size) });
	grid->rules = sdk_buffer_span(to->rules);
	return grid->sure = true;
}

bool
sdk_translate_solo(struct sdk_translation *to, struct sdk_span text,
    struct sdk_text_grid *grid)
{
	struct game game;
	struct sdk_span id;

	if (!take_parameters(&game, &text))
		return false;

	bool is_seed = text.text[0] == '#';

	text = sdk_span_after(text, 1);
	sdk_span_word(&text, " ", &id);
	if (sdk_span_trim(text).len > 0)
		sdk_notes_add(to->notes, sdk_span_trim(text));
	if (is_seed)
		sdk_grid_refuse(grid,
		    "a Solo random seed, not a grid; copy the game ID instead");
	else if (!read_game(to, &game, id, grid))
		sdk_grid_refuse(grid, "%s", to->fault.text);
	return true;
}
