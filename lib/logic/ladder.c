#include "logic/ladder.h"

#include "base/clock.h"

/*
 * Each ladder ends with SDK_NO_TECHNIQUE. In this one, SDK_UNIQUE_LOOP also
 * finds unique rectangles, and SDK_X_CYCLE finds every cycle and static chain.
 */
static const enum sdk_technique classic_ladder[] = { SDK_LAST_CELL,
	SDK_HIDDEN_SINGLE, SDK_DIRECT_POINTING, SDK_DIRECT_CLAIMING,
	SDK_DIRECT_HIDDEN_PAIR, SDK_NAKED_SINGLE, SDK_DIRECT_HIDDEN_TRIPLE,
	SDK_POINTING, SDK_CLAIMING, SDK_NAKED_PAIR, SDK_X_WING, SDK_HIDDEN_PAIR,
	SDK_NAKED_TRIPLE, SDK_SWORDFISH, SDK_HIDDEN_TRIPLE, SDK_XY_WING,
	SDK_XYZ_WING, SDK_UNIQUE_LOOP, SDK_NAKED_QUAD, SDK_JELLYFISH,
	SDK_HIDDEN_QUAD, SDK_BUG, SDK_ALIGNED_PAIR, SDK_X_CYCLE,
	SDK_ALIGNED_TRIPLE, SDK_NISHIO, SDK_MULTIPLE_CHAINS, SDK_DYNAMIC_CHAINS,
	SDK_DYNAMIC_CHAINS_PLUS, SDK_NESTED_CHAINS, SDK_NESTED_MULTIPLE_CHAINS,
	SDK_NESTED_DYNAMIC_CHAINS, SDK_TWICE_NESTED_CHAINS, SDK_NO_TECHNIQUE };

static const enum sdk_technique other_ladder[] = { SDK_LAST_CELL,
	SDK_HIDDEN_SINGLE, SDK_DIRECT_POINTING, SDK_DIRECT_CLAIMING,
	SDK_DIRECT_HIDDEN_PAIR, SDK_NAKED_SINGLE, SDK_CAGE_SUM, SDK_THERMOMETER,
	SDK_ONE_CLUE, SDK_DIRECT_HIDDEN_TRIPLE, SDK_POINTING, SDK_CLAIMING,
	SDK_COMMON_PEER, SDK_NAKED_PAIR, SDK_RULE_OF_45, SDK_X_WING,
	SDK_REQUIRED_DIGIT, SDK_HIDDEN_PAIR, SDK_NAKED_TRIPLE, SDK_LEFTOVERS,
	SDK_SWORDFISH, SDK_WIDE_RULE_OF_45, SDK_HIDDEN_TRIPLE, SDK_XY_WING,
	SDK_XYZ_WING, SDK_CLUE_CASES, SDK_NAKED_QUAD, SDK_JELLYFISH,
	SDK_HIDDEN_QUAD, SDK_INNIES_AND_OUTIES, SDK_X_CHAIN, SDK_XY_CHAIN,
	SDK_AIC, SDK_CLUE_CHAIN, SDK_TRIAL, SDK_NO_TECHNIQUE };

static const enum sdk_technique players_ladder[] = { SDK_LAST_CELL,
	SDK_HIDDEN_SINGLE, SDK_NAKED_SINGLE, SDK_CAGE_SUM, SDK_THERMOMETER,
	SDK_ONE_CLUE, SDK_POINTING, SDK_CLAIMING, SDK_COMMON_PEER,
	SDK_RULE_OF_45, SDK_NAKED_PAIR, SDK_REQUIRED_DIGIT, SDK_HIDDEN_PAIR,
	SDK_NAKED_TRIPLE, SDK_HIDDEN_TRIPLE, SDK_LEFTOVERS, SDK_WIDE_RULE_OF_45,
	SDK_X_WING, SDK_NAKED_QUAD, SDK_HIDDEN_QUAD, SDK_CLUE_CASES,
	SDK_SWORDFISH, SDK_REMOTE_PAIR, SDK_SKYSCRAPER_CHAIN,
	SDK_TWO_STRING_KITE, SDK_TURBOT_FISH, SDK_XY_WING, SDK_XYZ_WING,
	SDK_W_WING, SDK_EMPTY_RECTANGLE, SDK_INNIES_AND_OUTIES,
	SDK_UNIQUE_RECTANGLE, SDK_HIDDEN_RECTANGLE, SDK_BUG, SDK_FINNED_X_WING,
	SDK_JELLYFISH, SDK_SIMPLE_COLORING, SDK_FINNED_SWORDFISH, SDK_X_CHAIN,
	SDK_XY_CHAIN, SDK_FINNED_JELLYFISH, SDK_SUE_DE_COQ, SDK_AIC,
	SDK_CLUE_CHAIN, SDK_ALS_XZ, SDK_ALS_XY_WING, SDK_GROUPED_AIC,
	SDK_NISHIO, SDK_MULTIPLE_CHAINS, SDK_DYNAMIC_CHAINS,
	SDK_DYNAMIC_CHAINS_PLUS, SDK_TRIAL, SDK_NO_TECHNIQUE };

/* Finds a step by the first technique that has one. Returns that, or NULL. */
static const enum sdk_technique *
first_step(struct sdk_deducer *deducer, struct sdk_query *query,
    const enum sdk_technique *at, const enum sdk_technique *end, int ceiling)
{
	sdk_step_clear(query->step);
	for (; at != end && *at != SDK_NO_TECHNIQUE && !deducer->failed &&
	     sdk_techniques[*at].least <= ceiling;
	     at++) {
		query->technique = *at;
		if (sdk_run_finder(deducer, query))
			return at;
	}
	return NULL;
}

bool
sdk_ladder_step(struct sdk_deducer *deducer, const struct sdk_board *board,
    int ceiling, struct sdk_step *step)
{
	struct sdk_query query = { board, .is_on_scale = true, .step = step };

	return first_step(deducer, &query,
	           sdk_topology_is_classic(board->topology) ? classic_ladder
	                                                    : other_ladder,
	           NULL, ceiling) != NULL;
}

static void
count_step(struct sdk_rating *rating, int tenths, enum sdk_technique technique,
    bool has_filled)
{
	if (rating->tenths == 0)
		rating->first_step = tenths;
	if (tenths > rating->tenths) {
		rating->tenths = tenths;
		rating->technique = technique;
	}
	if (!has_filled)
		rating->first_digit = rating->tenths;
}

struct sdk_rating
sdk_ladder_rate(
    struct sdk_deducer *deducer, const struct sdk_puzzle *puzzle, int ceiling)
{
	struct sdk_rating rating = { .technique = SDK_NO_TECHNIQUE };
	struct sdk_board *board = &deducer->workspace->board;
	struct sdk_step *step = &deducer->workspace->step;
	bool has_filled = false;

	sdk_board_start(board, deducer->topology, puzzle);
	while (board->unfilled > 0 && rating.tenths <= ceiling) {
		bool found = sdk_ladder_step(deducer, board, ceiling, step);

		rating.gave_up = sdk_deadline_passed(deducer->deadline);
		if (rating.gave_up)
			break;
		if (!found) {
			count_step(&rating, SDK_BEYOND, SDK_REVEAL, has_filled);
			rating.technique = SDK_REVEAL;
			break;
		}
		count_step(&rating, sdk_rating_of(&step->kind),
		    step->kind.technique, has_filled);
		has_filled |= step->move.fills;
		sdk_move_apply(&step->move, board);
		if (deducer->report != NULL &&
		    step->kind.technique >= SDK_DYNAMIC_CHAINS_PLUS &&
		    step->kind.technique <= SDK_TWICE_NESTED_CHAINS)
			deducer->report(rating.tenths, board->unfilled);
	}
	return rating;
}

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

/* A technique's position in a ladder, from 1; or 0 if it is not there. */
static int
rank_in(const enum sdk_technique *list, enum sdk_technique technique)
{
	for (int i = 0; list[i] != SDK_NO_TECHNIQUE; i++)
		if (list[i] == technique)
			return i + 1;
	return 0;
}

/* The classic ladder omits some names, so this goes by the enum's order. */
bool
sdk_ladder_rates(enum sdk_technique technique, bool is_classic)
{
	return is_classic ? technique != SDK_NO_TECHNIQUE &&
	        technique <= SDK_TWICE_NESTED_CHAINS
	                  : rank_in(other_ladder, technique) > 0;
}

bool
sdk_step_is_rated(
    const struct sdk_step *step, const struct sdk_topology *topology)
{
	bool is_classic = sdk_topology_is_classic(topology);

	return step->kind.technique == SDK_REVEAL ||
	    (sdk_ladder_rates(step->kind.technique, is_classic) &&
	        (!is_classic ||
	            (step->chain.count == 0 &&
	                step->kind.subtype != SDK_EXTRAS_ACROSS_X_WING)));
}

bool
sdk_players_step(struct sdk_deducer *deducer, const struct sdk_board *board,
    struct sdk_step *step)
{
	struct sdk_query query = { board, .step = step };

	return first_step(deducer, &query, players_ladder, NULL,
	           SDK_NO_CEILING) != NULL;
}

int
sdk_players_rank(enum sdk_technique technique, bool is_classic)
{
	if (technique == SDK_REVEAL)
		return SDK_LENGTH(players_ladder);
	return sdk_technique_is_for(technique, is_classic)
	    ? rank_in(players_ladder, technique)
	    : 0;
}

enum sdk_technique
sdk_players_hardest(struct sdk_deducer *deducer,
    const struct sdk_puzzle *puzzle, enum sdk_technique last)
{
	const enum sdk_technique *hardest = NULL,
	                         *end = players_ladder +
	    sdk_players_rank(last, sdk_topology_is_classic(deducer->topology));
	struct sdk_board *board = &deducer->workspace->board;
	struct sdk_step *step = &deducer->workspace->step;
	struct sdk_query query = { board, .step = step };

	sdk_board_start(board, deducer->topology, puzzle);
	while (board->unfilled > 0) {
		const enum sdk_technique *at = first_step(
		    deducer, &query, players_ladder, end, SDK_NO_CEILING);

		if (at == NULL || sdk_deadline_passed(deducer->deadline))
			return SDK_REVEAL;
		if (hardest == NULL || at > hardest)
			hardest = at;
		sdk_move_apply(&step->move, board);
	}
	return hardest != NULL ? *hardest : SDK_NO_TECHNIQUE;
}
