#include "read/assemble/scene.h"

#include "puzzle/marks.h"
#include "read/sink.h"
#include "read/sources/source.h"

void
sdk_scene_end_noise(struct sdk_scene *scene)
{
	if (scene->noise_lines > 1)
		sdk_sink_warn(scene->batch, scene->last_noise,
		    "nothing was understood up to here");
	scene->noise_lines = 0;
}

/* What comments have announced holds for one record. */
static void
begin_record(struct sdk_scene *scene, int64_t line)
{
	sdk_scene_end_noise(scene);
	scene->gave_record = true;
	scene->setting.expected.announced = SDK_ALPHABET_UNKNOWN;
	scene->setting.candidates_size = 0;
	scene->marks.len = 0;
	if (line > scene->rules_line) {
		scene->rules.len = 0;
		scene->setting.expected.ruled_size = 0;
	}
}

static void
apply_marks(struct sdk_entry *entry, struct sdk_span comment)
{
	struct sdk_field *grid = &entry->grid;
	bool had_marks = entry->has_marks || grid->kind == SDK_FIELD_MARKS;
	sdk_digits marks[SDK_MAX_CELLS];

	if (!sdk_marks_read(marks, grid->size, comment)) {
		sdk_field_refuse(grid,
		    "the comment above is not the pencil marks of a %dx%d grid",
		    grid->size, grid->size);
		return;
	}
	for (size_t i = 0; i < sdk_cells(grid->size); i++)
		grid->marks[i] =
		    had_marks ? grid->marks[i] & marks[i] : marks[i];
	entry->has_marks = true;
}

int
sdk_scene_put(struct sdk_scene *scene, struct sdk_entry *entry)
{
	if (scene->marks.len > 0 && entry->grid.kind >= SDK_FIELD_MARKS)
		apply_marks(entry, sdk_buffer_span(&scene->marks));
	if (scene->rules.len > 0 && entry->grid.kind >= SDK_FIELD_MARKS &&
	    entry->line > scene->rules_line) {
		sdk_buffer_add_span(&scene->rules, entry->grid.rules);
		entry->grid.rules = sdk_buffer_span(&scene->rules);
	}
	begin_record(scene, entry->line);

	int size = sdk_sink_put(scene->batch, entry, &scene->setting.options);

	if (size > 0)
		scene->last_size = size;
	if (size > 0 && entry->played)
		sdk_scene_warn_once(scene, entry->line, SDK_WARN_PLAYED);
	return size;
}

void
sdk_scene_refuse(struct sdk_scene *scene, int64_t line, const char *cause)
{
	begin_record(scene, line);
	sdk_sink_refuse(scene->batch, line, cause);
}

void
sdk_scene_noise(struct sdk_scene *scene, int64_t line, const char *cause)
{
	if (scene->noise_lines == 0 || scene->setting.in_list)
		sdk_scene_refuse(scene, line, cause);
	scene->noise_lines++;
	scene->last_noise = line;
}

static const char *
link_refusal(struct sdk_span text)
{
	for (struct sdk_span field; sdk_span_word(&text, "\t,;\"", &field);)
		if (sdk_link_refusal(sdk_span_trim(field)) != NULL)
			return sdk_link_refusal(sdk_span_trim(field));
	return NULL;
}

void
sdk_scene_no_grid(struct sdk_scene *scene, int64_t line, struct sdk_span text)
{
	enum { QUOTED = 32 };
	struct sdk_cause cause;
	size_t len = text.len < QUOTED ? text.len : QUOTED;

	if (link_refusal(text) != NULL) {
		sdk_scene_refuse(scene, line, link_refusal(text));
		return;
	}

	/* Not in the middle of a character. */
	while (len < text.len && len > 0 && (text.text[len] & 0xc0) == 0x80)
		len--;
	sdk_cause_set(&cause, "no grid on this line: '%.*s%s'", (int)len,
	    text.text, len < text.len ? "..." : "");
	sdk_scene_noise(scene, line, cause.text);
}

void
sdk_scene_warn_once(
    struct sdk_scene *scene, int64_t line, enum sdk_warning warning)
{
	static const char *const texts[] = {
		[SDK_WARN_PLAYED] =
		    "warning: a player's digits are read as givens",
		[SDK_WARN_MOVES] = "warning: a player's moves are ignored",
		[SDK_WARN_SECTION] = "warning: only [Puzzle] sections are read",
		[SDK_WARN_STATISTICS] =
		    "warning: statistics after a grid are ignored",
		[SDK_WARN_SIXTEEN] =
		    "warning: read as 4x4 grids; for a 16x16 use -s 16",
		[SDK_WARN_TEXT_AFTER] = "warning: text after a grid is ignored",
	};

	if ((scene->warned & 1U << warning) == 0)
		sdk_sink_warn(scene->batch, line, texts[warning]);
	scene->warned |= 1U << warning;
}
