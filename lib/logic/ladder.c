#include "logic/ladder.h"

#include <stdlib.h>

#include "base/clock.h"
#include "logic/chains/chains.h"
#include "logic/clues/memory.h"
#include "logic/finders.h"

/*
 * SDK_UNIQUE_LOOP's finder has the rectangles too, and SDK_X_CYCLE's all cycles
 * and static chains. Each list ends with SDK_NO_TECHNIQUE.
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

static struct sdk_bench *
new_bench(void)
{
	/* Most of it is never touched, so it is not cleared. */
	struct sdk_bench *bench = malloc(sizeof *bench);

	if (bench != NULL)
		bench->step.proof = NULL;
	return bench;
}

bool
sdk_ladder_set_rules(struct sdk_ladder *ladder, const struct sdk_rules *rules,
    enum sdk_grade grade)
{
	sdk_clue_memory_free(ladder->clues);
	sdk_layout_free(ladder->layout);
	ladder->clues = NULL;
	ladder->layout = sdk_rules_are_classic(rules)
	    ? &sdk_classic_layout
	    : sdk_layout_new(rules, grade, ladder->deadline);
	if (ladder->layout != NULL && ladder->layout->model != NULL) {
		ladder->clues = sdk_clue_memory_new(ladder->layout);
		ladder->failed |= ladder->clues == NULL;
		ladder->gave_up = ladder->layout->model->is_cut_short;
	}
	if (ladder->bench == NULL)
		ladder->bench = new_bench();
	ladder->failed |= ladder->layout == NULL || ladder->bench == NULL;
	return !ladder->failed && !ladder->gave_up;
}

void
sdk_ladder_free(struct sdk_ladder *ladder)
{
	sdk_chain_memory_free(ladder->chains);
	sdk_clue_memory_free(ladder->clues);
	sdk_layout_free(ladder->layout);
	free(ladder->bench);
	ladder->bench = NULL;
	ladder->chains = NULL;
	ladder->clues = NULL;
	ladder->layout = NULL;
}

static bool
is_for(enum sdk_technique technique, bool is_classic)
{
	enum sdk_technique_need need = sdk_techniques[technique].need;

	return need == SDK_NEEDS_NOTHING ||
	    (need <= SDK_NEEDS_WEB) == is_classic;
}

bool
sdk_technique_suits(enum sdk_technique technique, const struct sdk_rules *rules)
{
	return is_for(technique, sdk_rules_are_classic(rules)) &&
	    (sdk_techniques[technique].need != SDK_NEEDS_VARIANT ||
	        sdk_rules_are_variant(rules));
}

/* Whether the rules are for a technique that needs more than a board. */
static bool
prepare(struct sdk_ladder *ladder, enum sdk_technique technique)
{
	enum sdk_technique_need need = sdk_techniques[technique].need;

	if (!sdk_technique_suits(technique, ladder->layout->rules) ||
	    (technique >= SDK_NESTED_CHAINS &&
	        technique <= SDK_TWICE_NESTED_CHAINS && !ladder->nests))
		return false;
	if (need == SDK_NEEDS_WEB && ladder->chains == NULL) {
		ladder->chains =
		    sdk_chain_memory_new(ladder->team, ladder->deadline);
		ladder->failed |= ladder->chains == NULL;
	}
	return !ladder->failed;
}

bool
sdk_ladder_hunt(struct sdk_ladder *ladder, struct sdk_hunt *hunt)
{
	const struct sdk_technique_row *row = &sdk_techniques[hunt->technique];

	if (row->need != SDK_NEEDS_NOTHING && !prepare(ladder, hunt->technique))
		return false;
	hunt->size = row->size;
	hunt->chains = ladder->chains;
	hunt->clues = ladder->clues;
	hunt->deadline = ladder->deadline;

	bool is_taken = sdk_finder_of(hunt->technique)(hunt);

	ladder->failed |= hunt->failed ||
	    (row->need == SDK_NEEDS_WEB &&
	        sdk_chain_memory_failed(ladder->chains));
	return is_taken && !ladder->failed;
}

/* Finds a step by some techniques, up to the end of their list or a ceiling. */
static const enum sdk_technique *
climb(struct sdk_ladder *ladder, struct sdk_hunt *hunt,
    const enum sdk_technique *rung, const enum sdk_technique *end, int ceiling)
{
	sdk_step_clear(hunt->step);
	for (; rung != end && *rung != SDK_NO_TECHNIQUE && !ladder->failed &&
	     sdk_techniques[*rung].least <= ceiling;
	     rung++) {
		hunt->technique = *rung;
		if (sdk_ladder_hunt(ladder, hunt))
			return rung;
	}
	return NULL;
}

bool
sdk_ladder_step(struct sdk_ladder *ladder, const struct sdk_board *board,
    int ceiling, struct sdk_step *step)
{
	struct sdk_hunt hunt = { board, .is_on_scale = true, .step = step };

	return climb(ladder, &hunt,
	           sdk_layout_is_classic(board->layout) ? classic_ladder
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
    struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle, int ceiling)
{
	struct sdk_rating rating = { .technique = SDK_NO_TECHNIQUE };
	struct sdk_board *board = &ladder->bench->board;
	struct sdk_step *step = &ladder->bench->step;
	bool has_filled = false;

	sdk_board_start(board, ladder->layout, puzzle);
	while (board->unfilled > 0 && rating.tenths <= ceiling) {
		bool found = sdk_ladder_step(ladder, board, ceiling, step);

		rating.gave_up = sdk_deadline_passed(ladder->deadline);
		if (rating.gave_up)
			break;
		if (!found) {
			count_step(&rating, SDK_BEYOND, SDK_REVEAL, has_filled);
			rating.technique = SDK_REVEAL;
			break;
		}
		count_step(&rating, sdk_rating_of(&step->form),
		    step->form.technique, has_filled);
		has_filled |= step->move.fills;
		sdk_move_apply(&step->move, board);
		if (ladder->report != NULL &&
		    step->form.technique >= SDK_DYNAMIC_CHAINS_PLUS &&
		    step->form.technique <= SDK_TWICE_NESTED_CHAINS)
			ladder->report(rating.tenths, board->unfilled);
	}
	return rating;
}

/* From 1; or 0 if the list lacks it. */
static int
rank_in(const enum sdk_technique *list, enum sdk_technique technique)
{
	for (int i = 0; list[i] != SDK_NO_TECHNIQUE; i++)
		if (list[i] == technique)
			return i + 1;
	return 0;
}

/* The techniques of the scale come first, and two finders name several. */
bool
sdk_ladder_rates(enum sdk_technique technique, bool is_classic)
{
	return is_classic ? technique != SDK_NO_TECHNIQUE &&
	        technique <= SDK_TWICE_NESTED_CHAINS
	                  : rank_in(other_ladder, technique) > 0;
}

bool
sdk_step_is_rated(const struct sdk_step *step, const struct sdk_layout *layout)
{
	bool is_classic = sdk_layout_is_classic(layout);

	return step->form.technique == SDK_REVEAL ||
	    (sdk_ladder_rates(step->form.technique, is_classic) &&
	        (!is_classic ||
	            (step->chain.count == 0 &&
	                step->form.variant != SDK_EXTRAS_ACROSS_X_WING)));
}

bool
sdk_players_step(struct sdk_ladder *ladder, const struct sdk_board *board,
    struct sdk_step *step)
{
	struct sdk_hunt hunt = { board, .step = step };

	return climb(ladder, &hunt, players_ladder, NULL, SDK_NO_CEILING) !=
	    NULL;
}

int
sdk_players_rank(enum sdk_technique technique, bool is_classic)
{
	if (technique == SDK_REVEAL)
		return SDK_LENGTH(players_ladder);
	return is_for(technique, is_classic)
	    ? rank_in(players_ladder, technique)
	    : 0;
}

enum sdk_technique
sdk_players_hardest(struct sdk_ladder *ladder, const struct sdk_puzzle *puzzle,
    enum sdk_technique ceiling)
{
	const enum sdk_technique *hardest = NULL,
	                         *end = players_ladder +
	    sdk_players_rank(ceiling, sdk_layout_is_classic(ladder->layout));
	struct sdk_board *board = &ladder->bench->board;
	struct sdk_step *step = &ladder->bench->step;
	struct sdk_hunt hunt = { board, .step = step };

	sdk_board_start(board, ladder->layout, puzzle);
	while (board->unfilled > 0) {
		const enum sdk_technique *rung =
		    climb(ladder, &hunt, players_ladder, end, SDK_NO_CEILING);

		if (rung == NULL || sdk_deadline_passed(ladder->deadline))
			return SDK_REVEAL;
		if (hardest == NULL || rung > hardest)
			hardest = rung;
		sdk_move_apply(&step->move, board);
	}
	return hardest != NULL ? *hardest : SDK_NO_TECHNIQUE;
}
