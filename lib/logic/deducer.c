#include "logic/deducer.h"

#include <stdlib.h>

#include "logic/chains/chains.h"
#include "logic/clues/narrow.h"

bool
sdk_deducer_set_rules(struct sdk_deducer *deducer,
    const struct sdk_rules *rules, enum sdk_grade grade)
{
	sdk_clue_memory_free(deducer->clues);
	sdk_topology_free(deducer->topology);
	deducer->clues = NULL;
	deducer->topology = sdk_rules_are_classic(rules)
	    ? &sdk_classic_topology
	    : sdk_topology_new(rules, grade, deducer->deadline);
	if (deducer->topology != NULL && deducer->topology->model != NULL) {
		deducer->clues = sdk_clue_memory_new(deducer->topology);
		deducer->failed |= deducer->clues == NULL;
		deducer->gave_up = deducer->topology->model->is_cut_short;
	}
	/* Most of the workspace is never touched, so it is not cleared. */
	if (deducer->workspace == NULL)
		deducer->workspace = malloc(sizeof *deducer->workspace);
	if (deducer->workspace != NULL)
		deducer->workspace->step.proof = NULL;
	deducer->failed |=
	    deducer->topology == NULL || deducer->workspace == NULL;
	return !deducer->failed && !deducer->gave_up;
}

void
sdk_deducer_free(struct sdk_deducer *deducer)
{
	sdk_chain_memory_free(deducer->chains);
	sdk_clue_memory_free(deducer->clues);
	sdk_topology_free(deducer->topology);
	free(deducer->workspace);
	deducer->workspace = NULL;
	deducer->chains = NULL;
	deducer->clues = NULL;
	deducer->topology = NULL;
}

bool
sdk_technique_is_for(enum sdk_technique technique, bool is_classic)
{
	enum sdk_technique_need need = sdk_techniques[technique].need;

	return need == SDK_NEEDS_NOTHING ||
	    (need <= SDK_NEEDS_CHAINS) == is_classic;
}

bool
sdk_technique_suits(enum sdk_technique technique, const struct sdk_rules *rules)
{
	return sdk_technique_is_for(technique, sdk_rules_are_classic(rules)) &&
	    (sdk_techniques[technique].need != SDK_NEEDS_VARIANT ||
	        sdk_rules_are_variant(rules));
}

/* Lends a finder the memory that it needs. False if it is not to run. */
static bool
prepare(struct sdk_deducer *deducer, struct sdk_query *query)
{
	enum sdk_technique technique = query->technique;

	if (!sdk_technique_suits(technique, deducer->topology->rules) ||
	    (technique >= SDK_NESTED_CHAINS &&
	        technique <= SDK_TWICE_NESTED_CHAINS && !deducer->nests))
		return false;
	if (sdk_techniques[technique].need == SDK_NEEDS_CHAINS &&
	    deducer->chains == NULL) {
		deducer->chains =
		    sdk_chain_memory_new(deducer->pool, deducer->deadline);
		deducer->failed |= deducer->chains == NULL;
	}
	query->chains = deducer->chains;
	query->clues = deducer->clues;
	query->deadline = deducer->deadline;
	return !deducer->failed;
}

bool
sdk_run_finder(struct sdk_deducer *deducer, struct sdk_query *query)
{
	const struct sdk_technique_row *row = &sdk_techniques[query->technique];

	if (row->need != SDK_NEEDS_NOTHING && !prepare(deducer, query))
		return false;
	query->size = row->size;

	bool is_taken = sdk_finder_of(query->technique)(query);

	deducer->failed |= query->failed;
	return is_taken && !deducer->failed;
}
