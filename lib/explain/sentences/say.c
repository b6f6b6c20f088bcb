#include "explain/sentences/say.h"

#include "explain/sentences/nouns.h"

const char *
sdk_list_separator(int i, int count, const char *last)
{
	return i == 0 ? "" : i + 1 < count ? ", " : last;
}

static void
put_digit(const struct sdk_wording *w, int digit)
{
	sdk_buffer_putc(
	    w->out, sdk_spelling(w->board->topology->grid, digit + 1));
}

static void
put_digits(const struct sdk_wording *w, sdk_digits digits, const char *last)
{
	for (int i = 0, count = sdk_bits_count(digits); i < count; i++) {
		sdk_buffer_puts(w->out, sdk_list_separator(i, count, last));
		put_digit(w, sdk_bits_pop(&digits));
	}
}

static void
put_choice(const struct sdk_wording *w, sdk_digits digits)
{
	enum { SHORTEST_RANGE = 4 };
	int count = sdk_bits_count(digits);

	if (count >= SHORTEST_RANGE &&
	    digits >> sdk_bits_first(digits) == sdk_bits_below(count))
		sdk_say(w, "%d to %d", sdk_bits_first(digits),
		    sdk_bits_first(digits) + count - 1);
	else
		put_digits(w, digits, " or ");
}

static void
put_places(const struct sdk_wording *w, int house, uint32_t places)
{
	for (int i = 0, count = sdk_bits_count(places); i < count; i++)
		sdk_say(w, "%s%c", sdk_list_separator(i, count, " and "),
		    sdk_cell_in(
		        w->board->topology, house, sdk_bits_pop(&places)));
}

static void
put_cells(const struct sdk_wording *w, const struct sdk_cell_list *list)
{
	for (int i = 0; i < list->count; i++)
		sdk_say(w, "%s%c", sdk_list_separator(i, list->count, " and "),
		    list->cell[i]);
}

static void
put_houses(const struct sdk_wording *w, struct sdk_house_set set)
{
	for (int i = 0, count = sdk_bits_count(set.members); i < count; i++)
		sdk_say(w, "%s%h", sdk_list_separator(i, count, " and "),
		    set.first + sdk_bits_pop(&set.members));
}

/* The conversions whose first argument is an int. */
static void
convert_number(const struct sdk_wording *w, char kind, int value, va_list *args)
{
	const struct sdk_topology *topology = w->board->topology;

	if (kind == 'c')
		sdk_buffer_puts(
		    w->out, sdk_cell_name(topology->grid, value).text);
	else if (kind == 'd')
		put_digit(w, value);
	else if (kind == 'h')
		sdk_say_group(w->out, topology->grid, &topology->group[value]);
	else if (kind == 'P')
		put_places(w, value, va_arg(*args, uint32_t));
	else if (kind == 'f')
		sdk_say(w, sdk_literal_is_on(value) ? "%c=%d" : "%c<>%d",
		    sdk_literal_cell(value), sdk_literal_digit(value));
	else
		sdk_buffer_printf(w->out, "%d", value);
}

static void
convert(const struct sdk_wording *w, char kind, va_list *args)
{
	switch (kind) {
	case 'L':
		put_cells(w, va_arg(*args, const struct sdk_cell_list *));
		break;
	case 'D':
		put_digits(w, va_arg(*args, sdk_digits), " and ");
		break;
	case 'O':
		put_choice(w, va_arg(*args, sdk_digits));
		break;
	case 'F':
		for (sdk_digits rest = va_arg(*args, sdk_digits); rest != 0;)
			put_digit(w, sdk_bits_pop(&rest));
		break;
	case 'H':
		put_houses(w, va_arg(*args, struct sdk_house_set));
		break;
	case 's':
		sdk_buffer_puts(w->out, va_arg(*args, const char *));
		break;
	default:
		convert_number(w, kind, va_arg(*args, int), args);
	}
}

void
sdk_say(const struct sdk_wording *w, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	while (*format != '\0') {
		size_t len = strcspn(format, "%");

		sdk_buffer_add(w->out, format, len);
		format += len;
		if (*format == '%') {
			convert(w, format[1], &args);
			format += 2;
		}
	}
	va_end(args);
}

void
sdk_say_move(const struct sdk_wording *w, const struct sdk_move *move)
{
	const char *format = "%c<>%d";

	if (move->fills) {
		sdk_say(w, "%c=%d", move->cell, move->digit);
		return;
	}
	for (int i = 0; i < move->removed.count; i++)
		for (sdk_digits digits = move->removed.digits[i]; digits != 0;
		     format = " %c<>%d")
			sdk_say(w, format, move->removed.cell[i],
			    sdk_bits_pop(&digits));
}
