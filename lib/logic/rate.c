#include "logic/rate.h"

struct sdk_rating
sdk_rate_puzzle(struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle)
{
	struct sdk_rating rating = { .technique = SDK_NO_TECHNIQUE };

	if (sdk_ladder_set_rules(ladder, puzzle->rules, SDK_NO_GRADE))
		rating = sdk_ladder_rate(ladder, puzzle, SDK_NO_CEILING);
	rating.gave_up |= ladder->gave_up;
	sdk_ladder_free(ladder);
	return rating;
}
