/*
 * A sandwich or lunchbox, whose cells all differ. Its *crusts* are its least
 * and greatest digits, and its *filling* is the digits that stand between them.
 * This tries each two digits as crusts, with each filling, in each place.
 */
#include "model/propagate/propagators.h"
#include "simd/baseline.h"

struct line {
	const struct sdk_mask_facts *facts;
	int count;
	sdk_mask masks[SDK_MAX_VARIANT_SIZE], kept[SDK_MAX_VARIANT_SIZE];
};

/* The set of places that can take one of the digits. */
static uint32_t
places_for(const struct line *line, uint32_t digits)
{
	uint32_t lacking = 0;

	for (int i = 0; i < SDK_MAX_VARIANT_SIZE; i += LANES) {
		vector masks;

		memcpy(&masks, line->masks + i, sizeof masks);
		lacking |= zero_lanes(masks & (sdk_mask)digits) << i;
	}
	return (sdk_mask)~lacking;
}

/* Whether the places have, in all, as many of the digits as they need. */
static bool
can_fill(const struct line *line, uint32_t places, uint32_t digits)
{
	uint32_t held = 0;

	for (uint32_t rest = places; rest != 0;)
		held |= line->masks[sdk_bits_pop(&rest)];
	return line->facts[held & digits].count >= line->facts[places].count;
}

static void
support(struct line *line, uint32_t places, uint32_t digits)
{
	while (places != 0)
		line->kept[sdk_bits_pop(&places)] |= (sdk_mask)digits;
}

/* Each crust is a mask. The rest of the digits between them may go outside. */
static void
try_filling(struct line *line, uint32_t low, uint32_t high, uint32_t filling)
{
	int gap = line->facts[filling].count + 1;
	uint32_t rest = (high - 2 * low) & ~filling;
	uint32_t rising = places_for(line, low) & places_for(line, high) >> gap;
	uint32_t falling =
	    places_for(line, high) & places_for(line, low) >> gap;
	uint32_t for_filling = places_for(line, filling);
	uint32_t for_rest = places_for(line, rest);
	uint32_t filled = 0, around = 0;

	for (uint32_t lefts = rising | falling; lefts != 0;
	     lefts &= lefts - 1) {
		uint32_t left = lefts & -lefts, right = left << gap;
		uint32_t inside = right - 2 * left;
		uint32_t outside =
		    sdk_bits_below(line->count) & ~(2 * right - left);

		if (((inside & ~for_filling) | (outside & ~for_rest)) != 0 ||
		    !can_fill(line, inside, filling) ||
		    !can_fill(line, outside, rest))
			continue;
		filled |= inside;
		around |= outside;
		support(line, left,
		    (rising & left ? low : 0) | (falling & left ? high : 0));
		support(line, right,
		    (rising & left ? high : 0) | (falling & left ? low : 0));
	}
	support(line, filled, filling);
	support(line, around, rest);
}

bool
sdk_propagate_sandwich(
    struct sdk_domains *domains, const struct sdk_constraint *sandwich)
{
	struct line line = { domains->model->facts, .count = sandwich->count };
	uint32_t top = sdk_digit_set(domains->model->size);

	for (int i = 0; i < line.count; i++)
		line.masks[i] = domains->masks[sandwich->cells[i]];
	for (uint32_t low = 1; low < top; low *= 2)
		for (uint32_t high = low << (line.count - 1); high <= top;
		     high *= 2)
			for (int i = 0; i < sandwich->length; i++)
				if ((sandwich->sets[i] & ~(high - 2 * low)) ==
				    0)
					try_filling(&line, low, high,
					    sandwich->sets[i]);
	for (int i = 0; i < line.count; i++)
		if (!sdk_domains_keep(
		        domains, sandwich->cells[i], line.kept[i]))
			return false;
	return true;
}
