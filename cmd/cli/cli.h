/*
 * What the tools share: the command line, files, threads and ordered output. A
 * tool that has a verb in lib/api/ needs only cli_main().
 */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "api/verbs.h"
#include "cli/command_line.h"
#include "cli/io.h"
#include "cli/jobs.h"
#include "cli/message.h"

/* Runs a verb on the command line's options and files. Returns the status. */
int cli_main(
    const struct cli_tool *tool, sdk_verb *verb, int argc, char *argv[]);

/*
 * Applies a filter to a list of files that ends with NULL, or to stdin if the
 * list is empty. Returns the worst status of the answers, records and files.
 */
int cli_filter(const struct sdk_filter *filter, char *const files[]);

#endif
