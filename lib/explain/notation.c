#include "logic/words/notation.h"

static void
put_cell(struct sdk_buffer *out, int cell)
{
	const uint8_t *place = sdk_home_of(cell)->place;
	const char name[] = { 'r', (char)('1' + place[SDK_COLUMN]), 'c',
		(char)('1' + place[SDK_ROW]) };

	sdk_buffer_add(out, name, sizeof name);
}

static void
put_one(struct sdk_buffer *out, char kind, int value)
{
	if (kind == 'c') {
		put_cell(out, value);
	} else if (kind == 'd') {
		sdk_buffer_putc(out, sdk_symbol(value + 1));
	} else if (kind == 'f') {
		put_cell(out, sdk_fact_cell(value));
		sdk_buffer_puts(out, sdk_fact_is_on(value) ? "=" : "<>");
		sdk_buffer_putc(out, sdk_symbol(sdk_fact_digit(value) + 1));
	} else {
		sdk_buffer_puts(out, sdk_house_name(sdk_kind_of(value)));
		sdk_buffer_putc(out, ' ');
		sdk_buffer_putc(out, (char)('1' + value % SDK_CLASSIC));
	}
}

/* Cells are given as places in the house. */
static void
put_list(struct sdk_buffer *out, char kind, uint32_t set, int house)
{
	while (set != 0) {
		int member = sdk_bits_pop(&set);

		put_one(out, kind,
		    kind == 'c' ? sdk_house_cell(house, member) : member);
		if (set != 0)
			sdk_buffer_puts(
			    out, sdk_bits_several(set) ? ", " : " and ");
	}
}

void
sdk_say(struct sdk_buffer *out, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	for (; *format != '\0'; format++) {
		if (*format != '%') {
			size_t len = strcspn(format, "%");

			sdk_buffer_add(out, format, len);
			format += len - 1;
			continue;
		}

		char kind = *++format;
		int value = va_arg(args, int);

		if (kind == 'P')
			put_list(out, 'c', (uint32_t)va_arg(args, int), value);
		else if (kind == 'D' || kind == 'H')
			put_list(
			    out, kind == 'D' ? 'd' : 'h', (uint32_t)value, 0);
		else
			put_one(out, kind, value);
	}
	va_end(args);
}

void
sdk_say_cells(struct sdk_buffer *out, const struct sdk_cell_list *list)
{
	put_cell(out, list->cell[0]);
	for (int i = 1; i < list->count; i++)
		sdk_say(out, i + 1 < list->count ? ", %c" : " and %c",
		    list->cell[i]);
}

void
sdk_say_move(struct sdk_buffer *out, const struct sdk_move *move)
{
	const char *format = "%f";

	if (move->fills) {
		sdk_say(out, format, sdk_fact(move->cell, move->digit, true));
		return;
	}
	for (int cell = 0; cell < SDK_CLASSIC_CELLS; cell++)
		for (uint32_t digits = move->removed[cell]; digits != 0;
		     format = " %f")
			sdk_say(out, format,
			    sdk_fact(cell, sdk_bits_pop(&digits), false));
}

void
sdk_say_ground(struct sdk_buffer *out, int ground)
{
	static const char *const grounds[] = {
		[SDK_LAST_DIGIT] = "last digit",
		[SDK_RIVAL] = "clash",
		[SDK_ASSUMED] = "assumption",
		[SDK_BY_LOCKING] = "locked candidates",
		[SDK_BY_NAKED_PAIR] = "naked pair",
		[SDK_BY_HIDDEN_PAIR] = "hidden pair",
	};

	if (ground < SDK_CLASSIC_HOUSES)
		sdk_say(out, "last place in %h", ground);
	else
		sdk_buffer_puts(out, grounds[ground]);
}

/* Removals in a row that one kind of pattern makes share their ground. */
static void
put_link(struct sdk_buffer *out, const struct sdk_link *link, bool is_last)
{
	sdk_say(out, "%f", link->fact);
	if (link->ground == SDK_RIVAL ||
	    (!is_last && link->ground > SDK_ASSUMED &&
	        link[1].ground == link->ground))
		return;
	sdk_buffer_puts(out, " (");
	sdk_say_ground(out, link->ground);
	sdk_buffer_putc(out, ')');
}

void
sdk_say_proof(struct sdk_buffer *out, const struct sdk_proof *proof)
{
	bool said[2 * SDK_CLASSIC * SDK_CLASSIC_CELLS] = { false };
	const char *joint = "";
	int assumed = -1;

	for (size_t i = 0; i < proof->count; i++) {
		const struct sdk_link *link = &proof->link[i];
		bool is_last =
		    i + 1 == proof->count || link[1].ground == SDK_ASSUMED;

		if (link->ground == SDK_ASSUMED && link->fact == assumed) {
			joint = "; but also ";
		} else if (link->ground == SDK_ASSUMED) {
			assumed = link->fact;
			memset(said, 0, sizeof said);
			sdk_say(out, i > 0 ? "; if %f" : "if %f", assumed);
			joint = ", then ";
		} else if (is_last ||
		    (link->ground != SDK_RIVAL && !said[link->fact])) {
			sdk_buffer_puts(out,
			    is_last && strcmp(joint, ", ") == 0 ? ", and so "
			                                        : joint);
			put_link(out, link, is_last);
			said[link->fact] = true;
			joint = ", ";
		}
		if (is_last && link->ground == SDK_ASSUMED) {
			sdk_buffer_puts(out, joint);
			sdk_say(out, "%f", assumed);
		}
	}
}
