#include "explain/coordinates.h"

#include "explain/nouns.h"

const char *
sdk_list_joint(int i, int count, const char *last)
{
	return i == 0 ? "" : i + 1 < count ? ", " : last;
}

static void
put_cell(const struct sdk_voice *v, int cell)
{
	sdk_buffer_puts(
	    v->out, sdk_cell_name(v->board->topology->grid, cell).text);
}

static void
put_digit(const struct sdk_voice *v, int digit)
{
	sdk_buffer_putc(
	    v->out, sdk_spelling(v->board->topology->grid, digit + 1));
}

static void
put_house(const struct sdk_voice *v, int house)
{
	const struct sdk_topology *topology = v->board->topology;

	sdk_say_group(v->out, topology->grid, &topology->group[house]);
}

static void
put_digits(const struct sdk_voice *v, sdk_digits digits, const char *last)
{
	for (int i = 0, count = sdk_bits_count(digits); i < count; i++) {
		sdk_buffer_puts(v->out, sdk_list_joint(i, count, last));
		put_digit(v, sdk_bits_pop(&digits));
	}
}

static void
put_choice(const struct sdk_voice *v, sdk_digits digits)
{
	enum { SHORTEST_RANGE = 4 };
	int count = sdk_bits_count(digits);

	if (count >= SHORTEST_RANGE &&
	    digits >> sdk_bits_first(digits) == sdk_bits_below(count))
		sdk_say(v, "%d to %d", sdk_bits_first(digits),
		    sdk_bits_first(digits) + count - 1);
	else
		put_digits(v, digits, " or ");
}

static void
put_places(const struct sdk_voice *v, int house, uint32_t places)
{
	for (int i = 0, count = sdk_bits_count(places); i < count; i++)
		sdk_say(v, "%s%c", sdk_list_joint(i, count, " and "),
		    sdk_cell_in(
		        v->board->topology, house, sdk_bits_pop(&places)));
}

static void
put_cells(const struct sdk_voice *v, const struct sdk_cell_list *list)
{
	for (int i = 0; i < list->count; i++)
		sdk_say(v, "%s%c", sdk_list_joint(i, list->count, " and "),
		    list->cell[i]);
}

static void
put_houses(const struct sdk_voice *v, struct sdk_house_set set)
{
	for (int i = 0, count = sdk_bits_count(set.members); i < count; i++)
		sdk_say(v, "%s%h", sdk_list_joint(i, count, " and "),
		    set.first + sdk_bits_pop(&set.members));
}

/* The conversions that start with an int. */
static void
convert_number(const struct sdk_voice *v, char kind, int value, va_list *args)
{
	if (kind == 'c')
		put_cell(v, value);
	else if (kind == 'd')
		put_digit(v, value);
	else if (kind == 'h')
		put_house(v, value);
	else if (kind == 'P')
		put_places(v, value, va_arg(*args, uint32_t));
	else if (kind == 'f')
		sdk_say(v, sdk_fact_is_on(value) ? "%c=%d" : "%c<>%d",
		    sdk_fact_cell(value), sdk_fact_digit(value));
	else
		sdk_buffer_printf(v->out, "%d", value);
}

static void
convert(const struct sdk_voice *v, char kind, va_list *args)
{
	switch (kind) {
	case 'L':
		put_cells(v, va_arg(*args, const struct sdk_cell_list *));
		break;
	case 'D':
		put_digits(v, va_arg(*args, sdk_digits), " and ");
		break;
	case 'O':
		put_choice(v, va_arg(*args, sdk_digits));
		break;
	case 'F':
		for (sdk_digits rest = va_arg(*args, sdk_digits); rest != 0;)
			put_digit(v, sdk_bits_pop(&rest));
		break;
	case 'H':
		put_houses(v, va_arg(*args, struct sdk_house_set));
		break;
	case 's':
		sdk_buffer_puts(v->out, va_arg(*args, const char *));
		break;
	default:
		convert_number(v, kind, va_arg(*args, int), args);
	}
}

void
sdk_say(const struct sdk_voice *v, const char *format, ...)
{
	va_list args;

	va_start(args, format);
	while (*format != '\0') {
		size_t len = strcspn(format, "%");

		sdk_buffer_add(v->out, format, len);
		format += len;
		if (*format == '%') {
			convert(v, format[1], &args);
			format += 2;
		}
	}
	va_end(args);
}

void
sdk_say_move(const struct sdk_voice *v, const struct sdk_move *move)
{
	const char *format = "%c<>%d";

	if (move->fills) {
		sdk_say(v, "%c=%d", move->cell, move->digit);
		return;
	}
	for (int i = 0; i < move->removed.count; i++)
		for (sdk_digits digits = move->removed.digits[i]; digits != 0;
		     format = " %c<>%d")
			sdk_say(v, format, move->removed.cell[i],
			    sdk_bits_pop(&digits));
}
