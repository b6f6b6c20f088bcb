/*
 * The internal state of the SAT engine.
 *
 * A group needs no clauses. It keeps a bit set of its members that are not yet
 * false, which tells both which to make false and when only one is left.
 */
#ifndef SDK_SOLVE_SAT_STATE_H
#define SDK_SOLVE_SAT_STATE_H

#include <stddef.h>

#include "base/bits.h"
#include "solve/sat/sat.h"

enum truth { UNSET = 0, IS_TRUE = 1, IS_FALSE = -1 };

/* Why a literal is true. */
struct reason {
	enum { DECIDED, BY_LITERAL, BY_GROUP, BY_CLAUSE } kind;
	int index; /* a false literal, a group, or a clause's offset */
};

struct variable {
	int level;
	struct reason reason;
	uint8_t mark, effects; /* during analysis */
};

/* Five fit in 16 bytes. Any further group of a variable becomes clauses. */
enum { MEMBERSHIPS = 5 };

struct membership {
	uint16_t group[MEMBERSHIPS];
	uint8_t place[MEMBERSHIPS];
	uint8_t count;
};

/* A clause, in the arena of ints. Its first two literals are watched. */
struct clause {
	int size;
	int glue;      /* how many levels it spanned; 0 keeps it for ever */
	int last_used; /* in which period between two reductions */
	int literal[];
};

struct watch {
	int clause;
	int blocker; /* one of its literals: if true, the clause is not read */
};

struct watch_list {
	struct watch *watch;
	size_t count, capacity;
};

/* The variables by activity, in a binary heap. */
struct queue {
	double *activity, increment;
	int *heap, *position; /* -1 if not in the heap */
	int count;
};

struct sdk_sat {
	int variables, groups; /* group 0 is a dummy */
	int projected;         /* how many tell solutions apart; 0 if all do */
	int8_t *truth;         /* by literal */
	struct variable *variable;
	struct membership *membership;

	uint32_t *possible; /* by group: the places that are not false */
	int *group_start; /* into members; a group ends where the next starts */
	int *members;     /* as positive literals */

	int *trail, assigned, propagated;
	int *level_start, level;
	int floor; /* flipped decisions up to this level must not be undone */

	int *arena;
	size_t arena_len, arena_capacity;
	struct watch_list *watches; /* by the literal that turns false */
	int period;

	const int *conflict; /* a clause that is now false */
	int conflict_size, clashing_pair[2];

	int *learnt, learnt_size; /* also a clause that the caller is adding */
	bool adding_tautology;    /* that clause is always true */
	int *marked, marked_count;
	uint64_t *level_seen; /* the conflict in which a level last counted */

	struct queue queue;
	uint64_t conflicts, solutions, next_restart, next_reduction;
	double recent_glue, usual_glue;
	bool exhausted, out_of_memory;
};

/* propagate.c */
void sdk_sat_assign(struct sdk_sat *sat, int literal, struct reason reason);
bool sdk_sat_propagate(struct sdk_sat *sat); /* false on a conflict */
void sdk_sat_undo(struct sdk_sat *sat, int level);

/*
 * analyse.c: fills `learnt`, with the asserting literal first and the one of
 * the deepest other level second. Returns the clause's glue.
 */
int sdk_sat_analyse(struct sdk_sat *sat);

/* clauses.c */
void sdk_sat_watch(struct sdk_sat *sat, int literal, struct watch watch);
struct reason sdk_sat_keep_learnt(struct sdk_sat *sat, int glue);
void sdk_sat_reduce(struct sdk_sat *sat);

/* activity.c */
void sdk_sat_queue_insert(struct queue *queue, int variable);
int sdk_sat_queue_pop(struct queue *queue);
void sdk_sat_queue_bump(struct queue *queue, int variable);
void sdk_sat_queue_decay(struct queue *queue, int variables);

static inline int
variable_of(int literal)
{
	return literal >> 1;
}

static inline int
negation(int literal)
{
	return literal ^ 1;
}

static inline bool
is_positive(int literal)
{
	return (literal & 1) == 0;
}

static inline int
level_of(const struct sdk_sat *sat, int literal)
{
	return sat->variable[variable_of(literal)].level;
}

static inline struct clause *
clause_at(const struct sdk_sat *sat, int offset)
{
	return (struct clause *)&sat->arena[offset];
}

static inline const int *
group_members(const struct sdk_sat *sat, int group, int *count)
{
	*count = sat->group_start[group + 1] - sat->group_start[group];
	return &sat->members[sat->group_start[group]];
}

#endif
