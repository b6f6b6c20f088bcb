#include "generate/judge.h"

bool
sdk_judge(const struct sdk_recipe *recipe, struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, int *tenths)
{
	struct sdk_band band = recipe->rated
	    ? recipe->band
	    : (struct sdk_band){ 0, SDK_NO_CEILING };
	enum sdk_technique wanted = recipe->technique;
	bool is_rated = sdk_recipe_rates_technique(recipe);

	*tenths = 0;
	if (wanted != SDK_NO_TECHNIQUE && !is_rated &&
	    sdk_players_hardest(deducer, puzzle, wanted) != wanted)
		return false;

	struct sdk_rating rating = sdk_ladder_rate(deducer, puzzle,
	    band.most < SDK_BEYOND ? band.most : SDK_NO_CEILING);

	*tenths = rating.tenths;
	return rating.tenths >= band.least && rating.tenths <= band.most &&
	    (!is_rated || rating.technique == wanted);
}
