#include "logic/rate.h"

struct sdk_rating
sdk_rate_puzzle(struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle)
{
	struct sdk_rating rating = { .technique = SDK_NO_TECHNIQUE };

	if (sdk_deducer_set_rules(deducer, puzzle->rules, SDK_NO_GRADE))
		rating = sdk_ladder_rate(deducer, puzzle, SDK_NO_CEILING);
	rating.gave_up |= deducer->gave_up;
	sdk_deducer_free(deducer);
	return rating;
}
