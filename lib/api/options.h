/*
 * A source of options. A tool takes them from its command line, and an
 * installed function from one string, such as "-d hard -v killer". Both then
 * read the values with the functions here, and so refuse the same mistakes in
 * the same words.
 */
#ifndef SDK_API_OPTIONS_H
#define SDK_API_OPTIONS_H

#include "hunt/symmetry.h"
#include "record/verdict.h"

struct sdk_options {
	/*
	 * Returns the next option's letter, as getopt() would with these
	 * letters. Returns -1 after the last option, or after a refusal.
	 */
	int (*next)(struct sdk_options *options, const char *letters);
	int letter;
	const char *value; /* valid for as long as the options are */

	/* SDK_STATUS_USAGE after a refusal, or SDK_STATUS_SYSTEM. */
	enum sdk_status status;
	char refusal[512];
};

/* Records a mistake, unless an earlier one has been recorded. */
SDK_PRINTF(2, 3)
void sdk_options_refuse(struct sdk_options *options, const char *format, ...);

/* Refuses the current value: "-x takes WANTED, not 'value'". */
void sdk_option_expected(struct sdk_options *options, const char *wanted);

/* Whether the current value is this name, in either case. */
bool sdk_option_is(const struct sdk_options *options, const char *name);

/* Each returns the current value, or refuses it and returns a harmless one. */
uint64_t sdk_option_number(
    struct sdk_options *options, uint64_t least, uint64_t most);
uint64_t sdk_option_limit(struct sdk_options *options); /* 0 means no limit */
double sdk_option_seconds(struct sdk_options *options);
enum sdk_symmetry sdk_option_symmetry(struct sdk_options *options);

/* The default for -r: a seed that differs from run to run. */
uint64_t sdk_fresh_seed(void);

#endif
