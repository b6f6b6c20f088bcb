/*
 * /proc/self/cgroup names the process's group in each hierarchy. Version 2's
 * line lists no controllers. Of version 1's, only the one with "cpu" matters:
 *
 *	0::/user.slice/job.scope
 *	4:cpu,cpuacct:/docker/1f/job
 *
 * /proc/self/mountinfo says which group is at the top of a mount, and where:
 *
 *	35 25 0:30 /docker/1f /sys/fs/cgroup/cpu rw - cgroup cgroup rw,cpu
 *
 * Each group below the top is a folder. A quota is so many microseconds of CPU
 * time in each period, and binds all the groups below its own.
 */
#include "cli/quota.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PATH_SIZE = 4096 };
enum version { V1, V2, VERSIONS };

static FILE *
open_in(const char *folder, const char *name)
{
	char path[PATH_SIZE];
	int length = snprintf(path, sizeof path, "%s/%s", folder, name);

	return length > 0 && length < PATH_SIZE ? fopen(path, "r") : NULL;
}

/* Gives the next line without its newline. At the end it closes the file. */
static bool
next_line(FILE *file, char **line, size_t *room)
{
	if (file != NULL && getline(line, room, file) > 0) {
		(*line)[strcspn(*line, "\n")] = '\0';
		return true;
	}
	if (file != NULL)
		(void)fclose(file);
	free(*line);
	return false;
}

/* Ends *text at the separator and moves it on. Gives "" past the last. */
static char *
next_field(char **text, char separator)
{
	char *field = *text, *end = strchr(field, separator);

	*text = end != NULL ? end + 1 : field + strlen(field);
	if (end != NULL)
		*end = '\0';
	return field;
}

static bool
lists_cpu(char *names)
{
	while (*names != '\0')
		if (strcmp(next_field(&names, ','), "cpu") == 0)
			return true;
	return false;
}

/* A mount's path has "\040" for a space, and so on. */
static char *
unescape(char *path)
{
	char *to = path;

	for (const char *from = path; *from != '\0'; from++) {
		if (*from == '\\' && strspn(from + 1, "01234567") >= 3) {
			*to++ = (char)strtol(
			    (char[]){ from[1], from[2], from[3], 0 }, NULL, 8);
			from += 3;
		} else {
			*to++ = *from;
		}
	}
	*to = '\0';
	return path;
}

/* The lesser of two quotas, where 0 is none. */
static long
tighter(long a, long b)
{
	return a == 0 || (b != 0 && b < a) ? b : a;
}

/* The number in a file's field, counted from 0. A word or no file gives 0. */
static long
read_number(const char *folder, const char *name, int field)
{
	FILE *file = open_in(folder, name);
	char line[64] = "", *rest = line;

	if (file == NULL)
		return 0;
	if (fgets(line, sizeof line, file) == NULL)
		line[0] = '\0';
	(void)fclose(file);
	while (field-- > 0)
		next_field(&rest, ' ');
	return strtol(rest, NULL, 10);
}

static long
own_quota(const char *folder, enum version version)
{
	long period,
	    time = read_number(
	        folder, version == V2 ? "cpu.max" : "cpu.cfs_quota_us", 0);

	if (time <= 0)
		return 0;
	period = version == V2 ? read_number(folder, "cpu.max", 1)
	                       : read_number(folder, "cpu.cfs_period_us", 0);
	return period > 0 ? (time - 1) / period + 1 : 0;
}

/* The rest of a group's path after `top`, or NULL if it is not under it. */
static const char *
path_below(const char *top, const char *group)
{
	size_t length = strcmp(top, "/") == 0 ? 0 : strlen(top);
	const char *rest;

	if (group[0] != '/' || strncmp(group, top, length) != 0)
		return NULL;
	rest = group + length;
	/* A group outside the process's namespace is shown as "/../x". */
	if (strcmp(rest, "/..") == 0 || strncmp(rest, "/../", 4) == 0)
		return NULL;
	return *rest == '/' || *rest == '\0' ? rest : NULL;
}

/* The least quota from the folder `below` the mount point up to that point. */
static long
inherited_quota(const char *root, const char *point, const char *below,
    enum version version)
{
	char folder[PATH_SIZE], *end;
	int length =
	    snprintf(folder, sizeof folder, "%s%s%s/", root, point, below);
	long quota = 0;

	if (length < 0 || length >= PATH_SIZE)
		return 0;
	while ((end = strrchr(folder + strlen(root) + strlen(point), '/'))) {
		*end = '\0';
		quota = tighter(quota, own_quota(folder, version));
	}
	return quota;
}

/* The quota that can be seen through one line of mountinfo. */
static long
mount_quota(const char *root, char *line, char groups[][PATH_SIZE])
{
	char *tail = strstr(line, " - cgroup");
	const char *type, *top, *point, *below;
	enum version version;

	if (tail == NULL)
		return 0;
	tail += strlen(" - ");
	type = next_field(&tail, ' ');
	next_field(&tail, ' '); /* the source; then come the options */
	version = strcmp(type, "cgroup2") == 0 ? V2 : V1;
	if (version == V1 && !lists_cpu(tail))
		return 0;

	for (int id = 0; id < 3; id++) /* of the mount, its parent, a device */
		next_field(&line, ' ');
	top = unescape(next_field(&line, ' '));
	point = unescape(next_field(&line, ' '));
	below = path_below(top, groups[version]);
	return below != NULL ? inherited_quota(root, point, below, version) : 0;
}

long
cli_cpu_quota(const char *root)
{
	char groups[VERSIONS][PATH_SIZE] = { "", "" }, *line = NULL;
	size_t room = 0;
	long quota = 0;

	for (FILE *file = open_in(root, "proc/self/cgroup");
	     next_line(file, &line, &room);) {
		char *rest = line;

		next_field(&rest, ':');

		char *controllers = next_field(&rest, ':');
		enum version version = *controllers == '\0' ? V2 : V1;

		if (version == V2 || lists_cpu(controllers))
			snprintf(groups[version], PATH_SIZE, "%s", rest);
	}
	line = NULL;
	room = 0;
	for (FILE *file = open_in(root, "proc/self/mountinfo");
	     next_line(file, &line, &room);)
		quota = tighter(quota, mount_quota(root, line, groups));
	return quota;
}
