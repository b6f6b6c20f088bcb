#include "print/book/paper.h"

#include <stdlib.h>

#include "print/canvas.h"

static const double inch = 72, millimetre = 72 / 25.4;
const struct sdk_paper sdk_a4 = { 595.28, 841.89, false };

/* The height of a label's line, as a multiple of its font size. */
static const double label_height = 1.6;

static bool
take_length(const char **text, double *length)
{
	size_t len = strspn(*text, "0123456789.");
	char *end;

	*length = strtod(*text, &end);
	*text += len;
	return len > 0 && end == *text;
}

const char *
sdk_paper_read(struct sdk_paper *paper, const char *text)
{
	double width, height;

	if (sdk_same_word(text, "a4")) {
		*paper = sdk_a4;
		return NULL;
	}
	if (sdk_same_word(text, "letter")) {
		*paper = (struct sdk_paper){ 8.5 * inch, 11 * inch, false };
		return NULL;
	}
	if (sdk_same_word(text, "a5"))
		text = "148x210mm";
	if (!take_length(&text, &width) || !sdk_is_one_of(*text++, "xX") ||
	    !take_length(&text, &height) ||
	    (!sdk_same_word(text, "in") && !sdk_same_word(text, "mm")))
		return "a4, a5, letter, or a size such as 6x9in or 148x210mm";

	double unit = sdk_same_word(text, "in") ? inch : millimetre;

	/* Less leaves no room for six grids. More is past what PDF allows. */
	if (sdk_smaller(width, height) * unit < 100 * millimetre ||
	    sdk_larger(width, height) * unit > 200 * inch)
		return "sides from 100mm to 200in";
	*paper = (struct sdk_paper){ width * unit, height * unit, true };
	return NULL;
}

/* In points. Twice the least holds the widest gutter and an outer margin. */
static double
margin_of(struct sdk_paper paper)
{
	return sdk_smaller(sdk_larger(39, paper.width / 10), 46);
}

/* The least margins are those of Kindle Direct Publishing's paperbacks. */
double
sdk_paper_shift(struct sdk_paper paper, size_t pages)
{
	const double outer = 0.25 * inch;
	double margin = margin_of(paper);
	double inner =
	    (3 + (pages > 150) + (pages > 300) + (pages > 500)) * inch / 8;
	double spare = 2 * margin - inner - outer;

	/* The inner margin gets more, since the binding hides some of it. */
	return inner + 0.55 * spare - margin;
}

struct sdk_bounds
sdk_paper_bounds(struct sdk_paper paper)
{
	double margin = margin_of(paper);

	return (struct sdk_bounds){ margin, paper.width - margin, margin,
		paper.height - margin };
}

double
sdk_paper_scale(struct sdk_paper paper)
{
	double side = sdk_smaller(paper.width, paper.height);

	return sdk_smaller(sdk_larger(0.75, side / sdk_a4.width), 1);
}

double
sdk_slots_side(const struct sdk_slots *slots)
{
	return sdk_smaller(slots->width, slots->height);
}

void
sdk_slots_arrange(struct sdk_slots *slots, int count)
{
	struct sdk_slots other = *slots;
	double width = slots->bounds.right - slots->bounds.left;
	double height = slots->bounds.top - slots->bounds.bottom;
	double gap = slots->gap;

	for (other.across = 1; other.across <= count; other.across++) {
		if (count % other.across != 0)
			continue;
		other.down = count / other.across;
		other.width = (width + gap) / other.across - gap;
		other.height = (height + gap / 2) / other.down - gap / 2 -
		    label_height * slots->font;
		if (other.across == 1 ||
		    sdk_slots_side(&other) > sdk_slots_side(slots))
			*slots = other;
	}
}

struct sdk_bounds
sdk_slot_bounds(const struct sdk_slots *slots, int index)
{
	int row = index / slots->across, column = index % slots->across;
	double label = label_height * slots->font;
	double left = slots->bounds.left + column * (slots->width + slots->gap);
	double top = slots->bounds.top - label -
	    row * (slots->height + label + slots->gap / 2);

	return (struct sdk_bounds){ left, left + slots->width,
		top - slots->height, top };
}
