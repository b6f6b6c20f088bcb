/*
 * A grid is a string of cells, an array of cells, or an array of rows. In an
 * array it is a record at once. In an object it waits for the closing brace,
 * to take a sibling solution and the other values as its notes.
 */
#include "read/document/tree.h"

#include <stdio.h>
#include <stdlib.h>

#include "read/document/keys.h"
#include "read/emit.h"
#include "read/line/csv.h"

/* Of the notes that every record in an array inherits from around it. */
enum { LONGEST_INHERITED = 256 };

static struct sdk_frame *
top(const struct sdk_tree *tree)
{
	return tree->depth > 0 ? &tree->frame[tree->depth - 1] : NULL;
}

static struct sdk_span
key_of(const struct sdk_frame *frame)
{
	return frame != NULL && frame->is_object ? sdk_span_of(frame->key)
	                                         : SDK_NO_TEXT;
}

static void
add_note(struct sdk_frame *frame, struct sdk_span text)
{
	if (frame->notes.len <= SDK_LONGEST_TEXT)
		sdk_notes_add(&frame->notes, text);
}

static void
add_notes(struct sdk_frame *frame, const struct sdk_buffer *notes)
{
	if (frame->notes.len <= SDK_LONGEST_TEXT)
		sdk_buffer_add_span(&frame->notes, sdk_buffer_span(notes));
}

/* Writes a record, within the frames that are open. Its notes are in the tree.
 */
static void
emit(struct sdk_reader *reader, struct sdk_tree *tree,
    const struct sdk_find *find)
{
	const char *variant = "";

	for (int i = tree->depth - 1; i >= 0; i--) {
		struct sdk_frame *frame = &tree->frame[i];

		frame->productive = true;
		if (frame->variant[0] != '\0')
			variant = frame->variant;
		if (frame->is_object &&
		    (frame == top(tree) ||
		        frame->notes.len <= LONGEST_INHERITED))
			sdk_buffer_add_span(
			    &tree->notes, sdk_buffer_span(&frame->notes));
	}

	/* sdk-print -f json writes a '?' so. */
	if (find->fault.text[0] != '\0' &&
	    sdk_span_starts(sdk_buffer_span(&tree->notes), "\tmalformed\t")) {
		sdk_emit_failure(reader, sdk_buffer_span(&tree->notes));
		tree->notes.len = 0;
		return;
	}

	sdk_line_begin(reader);
	if (variant[0] != '\0')
		sdk_refuse(
		    reader, find->line, SDK_VARIANT, SDK_LONGEST_KEY, variant);
	else if (find->fault.text[0] != '\0')
		sdk_refuse(reader, find->line, "%s", find->fault.text);
	else if (tree->notes.len > SDK_LONGEST_TEXT)
		sdk_refuse(reader, find->line, "notes longer than 1 MiB");
	else
		sdk_emit(reader, find->line, &find->draft,
		    sdk_buffer_span(&tree->notes));
	tree->notes.len = 0;
}

/* Makes an object's solution the first note of its puzzle. */
static void
join_solution(struct sdk_tree *tree, struct sdk_frame *object)
{
	struct sdk_find *puzzle = &object->puzzle,
	                *solution = &object->solution;
	char cells[SDK_MAX_CELLS];

	tree->notes.len = 0;
	if (puzzle->line == 0 && object->lacks_puzzle) {
		puzzle->line = object->line;
		sdk_cause_set(&puzzle->fault, "the puzzle's key holds no grid");
	} else if (puzzle->line == 0) {
		*puzzle = *solution;
	} else if (solution->line != 0 && solution->fault.text[0] == '\0' &&
	    sdk_draft_settle(&solution->draft, SDK_ALPHABET_UNKNOWN, cells,
	        &solution->fault)) {
		sdk_buffer_putc(&tree->notes, '\t');
		sdk_put_grid(&tree->notes, solution->draft.size, cells);
	} else if (solution->line != 0) {
		sdk_cause_set(
		    &puzzle->fault, "second grid: %s", solution->fault.text);
	}
	sdk_buffer_add_span(
	    &tree->notes, sdk_buffer_span(&object->puzzle_notes));
	solution->line = 0;
	object->puzzle_notes.len = 0;
}

static void
flush_object(struct sdk_reader *reader, struct sdk_tree *tree)
{
	struct sdk_frame *object = top(tree);

	join_solution(tree, object);
	emit(reader, tree, &object->puzzle);
	object->puzzle.line = 0;
}

/* Hands a grid to the frame that holds it. Its own notes are in the tree. */
static void
found(struct sdk_reader *reader, struct sdk_tree *tree,
    const struct sdk_find *find)
{
	struct sdk_frame *holder = top(tree);
	struct sdk_span key = key_of(holder);

	/* "solutions": [grid] belongs to the puzzle beside it. */
	if (tree->depth > 1 && !holder->is_object &&
	    sdk_names_solution(key_of(holder - 1)) &&
	    holder[-1].puzzle.line != 0 && holder[-1].solution.line == 0) {
		holder[-1].solution = *find;
	} else if (holder == NULL || !holder->is_object) {
		emit(reader, tree, find);
	} else if (sdk_names_solution(key) && holder->solution.line == 0) {
		holder->solution = *find;
	} else {
		struct sdk_buffer notes = tree->notes;

		/* Flushing needs the tree's buffer, so the two trade places. */
		tree->notes = tree->spare;
		if (holder->puzzle.line != 0)
			flush_object(reader, tree);
		tree->spare = notes;
		holder->puzzle = *find;
		sdk_buffer_add_span(
		    &holder->puzzle_notes, sdk_buffer_span(&notes));
		if (!sdk_key_is_generic(key))
			sdk_notes_add(&holder->puzzle_notes, key);
	}
	tree->notes.len = 0;
}

static const char *
begin_value(struct sdk_frame *holder)
{
	if (holder == NULL)
		return NULL;
	if (holder->is_object && !holder->has_key)
		return "a value without a key";
	holder->has_key = false;
	holder->values += holder->values <= SDK_MAX_CELLS;
	return NULL;
}

const char *
sdk_tree_open(struct sdk_reader *reader, struct sdk_tree *tree)
{
	const char *error = begin_value(top(tree));

	if (error != NULL)
		return error;
	if (tree->depth == SDK_DEEPEST_JSON)
		return "nested more than 32 deep";

	struct sdk_frame *frames = sdk_array_grow(tree->frame, &tree->capacity,
	    (size_t)tree->depth + 1, sizeof *frames);

	if (frames == NULL) {
		tree->failed = true;
		return "out of memory";
	}
	tree->frame = frames;

	const struct sdk_frame *holder = top(tree);
	struct sdk_frame *frame = &frames[tree->depth++];
	struct sdk_frame fresh = { .line = sdk_this_line(reader) };

	if (tree->ready < (size_t)tree->depth) {
		tree->ready++;
	} else {
		fresh.notes = frame->notes;
		fresh.puzzle_notes = frame->puzzle_notes;
		fresh.notes.len = fresh.puzzle_notes.len = 0;
	}
	fresh.ignored = holder != NULL &&
	    (holder->ignored || sdk_key_is_marks(key_of(holder)) ||
	        sdk_key_is_variant(key_of(holder)));
	*frame = fresh;
	return NULL;
}

const char *
sdk_tree_key(struct sdk_tree *tree, struct sdk_span key)
{
	struct sdk_frame *object = top(tree);

	if (object->has_key || (!object->is_object && object->values > 0))
		return "a misplaced ':'";
	if (key.len > SDK_LONGEST_KEY)
		key.len = SDK_LONGEST_KEY;
	memcpy(object->key, key.text, key.len);
	object->key[key.len] = '\0';
	object->is_object = object->has_key = true;
	return NULL;
}

static void
add_row(struct sdk_frame *array, const uint8_t *signs, int width)
{
	if (array->row_count == 0)
		array->row_width = width;
	if (width != array->row_width || width > SDK_MAX_SIZE ||
	    array->row_count >= width || array->cell_count > 0)
		array->ragged = true;
	else
		memcpy(&array->cells.sign[array->row_count * width], signs,
		    (size_t)width);
	array->row_count += array->row_count <= SDK_MAX_CELLS;
}

static bool
add_string_as_row(struct sdk_frame *array, struct sdk_span text)
{
	uint8_t signs[SDK_MAX_SIZE];

	if (text.len < 4 || text.len > SDK_MAX_SIZE ||
	    !sdk_span_only(text,
	        text.len > 10 ? SDK_DIGITS SDK_BLANKS "ABCDEFGHIJKLMNOP"
	                      : SDK_DIGITS SDK_BLANKS))
		return false;
	for (size_t i = 0; i < text.len; i++)
		signs[i] = sdk_sign_of_char(text.text[i]);
	add_row(array, signs, (int)text.len);
	return true;
}

static void
add_element(struct sdk_frame *array, struct sdk_span text, bool quoted)
{
	uint8_t sign = sdk_sign_of_word(sdk_span_trim(text));

	if (sign != SDK_NO_SIGN && array->cell_count < SDK_MAX_CELLS &&
	    array->row_count == 0)
		array->cells.sign[array->cell_count++] = sign;
	else if (quoted)
		add_string_as_row(array, text);
	add_note(array, text);
}

static void
add_member(struct sdk_frame *object, struct sdk_span text, bool quoted)
{
	struct sdk_span key = key_of(object);
	bool set = text.len > 0 && !sdk_span_is(text, "0") &&
	    !sdk_span_is(text, "false") && !sdk_span_is(text, "False");

	if (set && sdk_key_is_variant(key))
		memcpy(object->variant, object->key, sizeof object->key);
	else if (sdk_key_is_kind(key) && sdk_key_is_variant(text))
		snprintf(object->variant, sizeof object->variant, "%.*s",
		    (int)text.len, text.text);
	if ((quoted || text.len == 0) && sdk_key_is_puzzle(key))
		object->lacks_puzzle = true;
	if (text.len > 0 && !sdk_span_is(key, "size") &&
	    !sdk_key_is_variant(key))
		add_note(object, text);
}

const char *
sdk_tree_scalar(struct sdk_reader *reader, struct sdk_tree *tree,
    struct sdk_span text, bool quoted)
{
	struct sdk_frame *holder = top(tree);
	const char *error = begin_value(holder);

	if (error != NULL)
		return error;
	if (!quoted &&
	    (sdk_span_is(text, "null") || sdk_span_is(text, "None") ||
	        sdk_span_is(text, "NaN")))
		text = SDK_NO_TEXT;

	/* sdk-print -f json lists a record's notes so, grids and all. */
	if (quoted && !holder->is_object && tree->depth > 1 &&
	    sdk_span_is(key_of(holder - 1), "notes")) {
		add_note(holder - 1, text);
		holder->values--;
		return NULL;
	}
	if (holder->ignored) {
		holder->productive = true;
		return NULL;
	}

	struct sdk_find find = { .line = sdk_this_line(reader) };
	struct sdk_span word = sdk_span_trim(text);
	bool named = sdk_key_is_puzzle(key_of(holder)) ||
	    sdk_names_solution(key_of(holder));
	bool large = sdk_looks_like_grid(word) &&
	    (word.len > SDK_CLASSIC_CELLS / 2 || word.len == sdk_cells(6) ||
	        named);
	bool small = (named || sdk_span_has(word, '/')) &&
	    word.len > SDK_CLASSIC &&
	    sdk_span_only(word, SDK_DIGITS SDK_BLANKS "/") &&
	    (named || word.len == sdk_cells(4) + 3);

	if (large || small) {
		sdk_draft_from_word(&find.draft, word, &find.fault);
		found(reader, tree, &find);
	} else if (holder->is_object) {
		add_member(holder, text, quoted);
	} else {
		add_element(holder, text, quoted);
	}
	return NULL;
}

/* Whether an array's rows or cells are meant as a grid; *find then has it. */
static bool
makes_grid(const struct sdk_frame *array, struct sdk_find *find)
{
	int rows = array->row_count, width = array->row_width;

	find->line = array->line;
	find->draft = array->cells;
	if (rows >= 4 && width >= 4) {
		find->draft.size = width;
		if (array->ragged || rows != width ||
		    (rows != array->values && !array->is_object))
			sdk_cause_set(&find->fault,
			    "%d rows that do not make a %dx%d grid", rows,
			    width, width);
		else if (!sdk_size_is_sudoku(width))
			sdk_cause_set(&find->fault,
			    "%dx%d grids are not supported", width, width);
		return true;
	}
	find->draft.size = sdk_size_of_cells((size_t)array->values);
	if (array->cell_count < array->values || array->values < 36)
		return false;
	if (find->draft.size == 0 &&
	    abs(array->values - SDK_CLASSIC_CELLS) < SDK_CLASSIC)
		sdk_cause_set(&find->fault, "%d cells, not 81", array->values);
	return find->draft.size != 0 || find->fault.text[0] != '\0';
}

/* An array that is no grid may be a row of one, or a list of notes. */
static void
close_plain_array(struct sdk_reader *reader, struct sdk_tree *tree,
    const struct sdk_frame *array)
{
	struct sdk_frame *holder = top(tree);
	bool is_row =
	    array->cell_count == array->values && array->values >= SDK_MINI;

	if (is_row && holder == NULL) {
		struct sdk_row row = { .line = array->line,
			.style = SDK_ROW_SPACED };

		for (int i = 0; i < array->cell_count; i++)
			sdk_row_append(&row, array->cells.sign[i]);
		sdk_rows_add(reader, &row);
	} else if (holder == NULL && !array->productive) {
		sdk_line_begin(reader);
		sdk_refuse(reader, array->line, "no grid in this JSON value");
	} else if (is_row &&
	    (!holder->is_object || sdk_span_number(key_of(holder)) >= 0)) {
		add_row(holder, array->cells.sign, array->cell_count);
	} else if (holder != NULL && holder->is_object && !array->productive) {
		add_notes(holder, &array->notes);
	}
}

/* What was skipped inside a variant's or a pencil marks' key still counts. */
static void
close_ignored(struct sdk_reader *reader, struct sdk_frame *holder,
    const struct sdk_frame *frame)
{
	if (!frame->productive)
		return;
	if (holder->ignored)
		holder->productive = true;
	else if (sdk_key_is_variant(key_of(holder)))
		memcpy(holder->variant, holder->key, sizeof holder->key);
	else
		sdk_warn(reader, frame->line,
		    "warning: pencil marks are dropped; the puzzle may now "
		    "have more solutions");
}

const char *
sdk_tree_close(struct sdk_reader *reader, struct sdk_tree *tree)
{
	struct sdk_frame *frame = top(tree);
	struct sdk_frame *holder = tree->depth > 1 ? frame - 1 : NULL;
	bool holds_grid = frame->puzzle.line != 0 ||
	    frame->solution.line != 0 ||
	    (frame->lacks_puzzle && !frame->productive);
	struct sdk_find find = { 0 };

	if (frame->has_key)
		return "a key without a value";
	if (holder != NULL && frame->ignored) {
		tree->depth--;
		close_ignored(reader, holder, frame);
		return NULL;
	}

	bool passes_up = holder != NULL && holder->is_object;

	if (holds_grid && !passes_up) {
		flush_object(reader, tree);
		tree->depth--;
		return NULL;
	}
	if (frame->variant[0] != '\0' && holder != NULL &&
	    (passes_up || !frame->productive))
		memcpy(holder->variant, frame->variant, sizeof frame->variant);
	if (frame->variant[0] != '\0' && frame->productive && !holds_grid)
		sdk_refuse(reader, frame->line, SDK_VARIANT, SDK_LONGEST_KEY,
		    frame->variant);

	tree->depth--;
	if (holds_grid) {
		join_solution(tree, frame);
		sdk_buffer_add_span(
		    &tree->notes, sdk_buffer_span(&frame->notes));
		found(reader, tree, &frame->puzzle);
	} else if (makes_grid(frame, &find)) {
		found(reader, tree, &find);
	} else {
		close_plain_array(reader, tree, frame);
	}
	return NULL;
}

bool
sdk_tree_failed(const struct sdk_tree *tree)
{
	bool failed = tree->failed || tree->notes.failed || tree->spare.failed;

	for (size_t i = 0; i < tree->ready; i++)
		failed = failed || tree->frame[i].notes.failed ||
		    tree->frame[i].puzzle_notes.failed;
	return failed;
}

void
sdk_tree_release(struct sdk_tree *tree)
{
	for (size_t i = 0; i < tree->ready; i++) {
		sdk_buffer_free(&tree->frame[i].notes);
		sdk_buffer_free(&tree->frame[i].puzzle_notes);
	}
	sdk_buffer_free(&tree->notes);
	sdk_buffer_free(&tree->spare);
	free(tree->frame);
}
