/*
 * damage SEED COUNT [LAYOUT...]: writes COUNT copies of a list in each layout
 * to the current folder, each with one line damaged, and has sdk-parse read
 * them. It prints how many break the law, and shows the first few.
 *
 * The law: every record whose lines are intact comes out as it does from the
 * whole file. The damaged one gives a ? that names a line of its own, or comes
 * out with the right grid, partner and marks; its other notes may change.
 * Nothing else comes out. The functions named may_* are all the exemptions.
 */
#include <ctype.h>
#include <sys/wait.h>
#include <unistd.h>

#include "programs/layouts.h"

enum { MOST_FILES = 5000, MOST_RECORDS = 64, MOST_SHOWN = 3, NAME = 16 };
enum kind { CUT, DROP, ADD, TEXT };

static const char sentinel[] = "1.../..../..../....\tsentinel";

/* Bytes from..to of the list make way for the insert. */
struct damage {
	enum kind kind;
	int file, line;
	const char *start, *from, *to, *end; /* start and end are the line's */
	const char *insert;
	size_t insert_len;
};

/* What sdk-parse made of one file. */
struct reading {
	char *records[MOST_RECORDS];
	int count;
};

struct trial {
	const struct list *list;
	const struct reading *whole, *got;
	const struct damage *damage;
};

static _Noreturn void
die(const char *what)
{
	fprintf(stderr, "damage: %s\n", what);
	exit(2);
}

/* Doing damage */

/* Half of the places are at the edge of a field, where readers go wrong. */
static const char *
pick_place(const struct damage *d, unsigned long long *seed)
{
	const char *at = d->start + pick(seed, (int)(d->end - d->start) + 1);
	int step = pick(seed, 2) ? 1 : -1;

	if (pick(seed, 2))
		return at;
	while (at > d->start && at < d->end &&
	    (isalnum((unsigned char)*at) || *at == '.'))
		at += step;
	return at + (at < d->end && pick(seed, 3) == 0);
}

static struct damage
pick_damage(const struct list *list, unsigned long long *seed)
{
	static const char strays[] = "305q ,.#[]{}<>\"'"; /* and its NUL */
	static const char *const texts[] = { "", "oops", "not available" };
	struct damage d = { .line = 1 + pick(seed, list->lines),
		.start = list->text,
		.insert = "" };
	int choice = pick(seed, 16);

	for (int line = 1; line < d.line; line++)
		d.start += strcspn(d.start, "\n") + 1;
	d.end = d.start + strcspn(d.start, "\n");
	d.from = d.to = pick_place(&d, seed);
	if (choice < 2) {
		d.insert = texts[pick(seed, 3)];
		d.insert_len = strlen(d.insert);
		d.kind = d.insert_len > 0 ? TEXT : CUT;
		d.from = d.start;
		d.to = d.end;
	} else if (choice < 9 && d.from < d.end) {
		d.kind = choice < 6 ? CUT : DROP;
		d.to = d.kind == CUT ? d.end : d.from + 1;
	} else {
		d.kind = ADD;
		d.insert = &strays[pick(seed, (int)sizeof strays)];
		d.insert_len = 1;
	}
	return d;
}

static void
write_damaged(FILE *out, const struct list *list, const struct damage *d)
{
	fwrite(list->text, 1, (size_t)(d->from - list->text), out);
	fwrite(d->insert, 1, d->insert_len, out);
	fputs(d->to, out);
}

/* Running sdk-parse. File 0 is the whole list. */

static FILE *
open_file(const char *name, const char *mode)
{
	FILE *file = fopen(name, mode);

	if (file == NULL)
		die("cannot open a file in the current folder");
	return file;
}

static void
parse_files(int first, int count)
{
	static char names[MOST_FILES][NAME], *arguments[2 * MOST_FILES + 2];
	static char tool[] = "sdk-parse", between[] = "sentinel";
	FILE *file = open_file(between, "w");
	int status;
	pid_t child;

	fprintf(file, "%s\n", sentinel);
	fclose(file);
	arguments[0] = tool;
	for (int i = 0; i < count; i++) {
		snprintf(names[i], NAME, "%d", first + i);
		arguments[2 * i + 1] = names[i];
		arguments[2 * i + 2] = between;
	}
	arguments[2 * count + 1] = NULL;
	remove("out");
	remove("err");
	fflush(stdout);
	if ((child = fork()) == 0) {
		if (freopen("out", "w", stdout) && freopen("err", "w", stderr))
			execvp(tool, arguments);
		_exit(127);
	}
	if (child < 0 || waitpid(child, &status, 0) < 0 || !WIFEXITED(status) ||
	    (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 5))
		die("sdk-parse failed: see the file err");
}

static void
collect(struct reading *readings, int count)
{
	FILE *out = open_file("out", "r");
	char *line = NULL;
	size_t room = 0;
	int file = 0;

	while (file < count && getline(&line, &room, out) > 0) {
		struct reading *r = &readings[file];

		line[strcspn(line, "\n")] = '\0';
		if (strcmp(line, sentinel) == 0)
			file++;
		else if (r->count < MOST_RECORDS &&
		    (r->records[r->count++] = strdup(line)) == NULL)
			die("out of memory");
	}
	if (file < count)
		die("a sentinel is lost: see the file out");
	free(line);
	fclose(out);
}

/* A run shows only its first few messages, so the file gets one of its own. */
static bool
warns(int file)
{
	char message[256];
	FILE *err;

	parse_files(file, 1);
	err = open_file("err", "r");
	message[fread(message, 1, sizeof message - 1, err)] = '\0';
	fclose(err);
	return strstr(message, ": warning: ") != NULL;
}

/* Looking at records */

static bool
is_refusal(const char *record)
{
	return record[0] == '?';
}

static long
line_named(const char *refusal)
{
	const char *colon = strchr(refusal, ':');

	return colon ? strtol(colon + 1, NULL, 10) : 0;
}

/* In how many cells a field differs from a grid; MARKS if in its length. */
static int
distance(const char *field, const char *cells)
{
	int count = 0;

	for (; *field && *field != '\t' && *field != '~'; field++) {
		if (*field == '/')
			continue;
		if (*cells == '\0')
			return MARKS;
		count += *field != *cells && !(*field == '0' && *cells == '.');
		cells++;
	}
	return *cells ? MARKS : count;
}

static bool
has_note(const char *record, const char *note)
{
	while ((record = strchr(record, '\t')) != NULL)
		if (distance(++record, note) == 0)
			return true;
	return false;
}

static bool
uses(const struct layout *l, const char *part)
{
	return strstr(l->record, part) != NULL;
}

static const char *
first_grid(const struct layout *l, const struct puzzle *p)
{
	return l->traits & SOLUTION_LEADS ? p->solution : p->cells;
}

static bool
is_right(const struct layout *l, const struct puzzle *p, const char *record)
{
	if (distance(record, first_grid(l, p)) > 0)
		return false;
	if (l->traits & CANDIDATES)
		return has_note(record, p->marks);
	return !uses(l, "%s") ||
	    has_note(
	        record, l->traits & SOLUTION_LEADS ? p->cells : p->solution);
}

static bool
has_id(const struct layout *l, const struct puzzle *p, const char *record)
{
	const char *id = strstr(record, p->id);

	for (; id != NULL; id = strstr(id + 1, p->id))
		if (id > record && strchr("\t ", id[-1]) &&
		    strchr("\t ", id[strlen(p->id)]))
			return true;
	return !uses(l, "%i");
}

/* Exemptions */

/* Whether the line is now empty, or a comment. */
static bool
is_erased(const struct damage *d)
{
	return d->from <= d->start + strspn(d->start, " \t") &&
	    (d->kind == CUT || (d->kind == ADD && *d->insert == '#'));
}

/* An erased line leaves no trace; a first line may be a heading. */
static bool
may_vanish(const struct trial *t, const struct puzzle *p)
{
	return p->first_line == p->last_line &&
	    (is_erased(t->damage) ||
	        (t->damage->line == 1 && warns(t->damage->file)));
}

/* Whether a cut took whole fields, or an erasure the whole line. */
static bool
loses_whole_fields(const struct damage *d)
{
	enum { LIKE_A_COUNT = 3 }; /* so few digits of a field are a note */
	const char *field = d->from;

	while (field > d->start && d->from - field < LIKE_A_COUNT &&
	    isdigit((unsigned char)field[-1]))
		field--;
	return is_erased(d) ||
	    (d->kind == CUT && field > d->start &&
	        (strchr(",\t", field[-1]) || strchr(",\t", *d->from)));
}

/*
 * A grid is a record without its partner, unless a header makes it a solution.
 * In the stream, a damaged partner is only a changed note.
 */
static bool
may_lose_partner(const struct trial *t, const struct puzzle *p, const char *got)
{
	const struct layout *l = t->list->layout;

	return uses(l, "%s") &&
	    (loses_whole_fields(t->damage) || uses(l, "\t%s")) &&
	    distance(got, first_grid(l, p)) == 0;
}

/* A cut may leave just the cells of a grid of another size. */
static bool
may_shrink(const struct trial *t, const char *got)
{
	const struct damage *d = t->damage;
	char left[MARKS + 1];
	size_t len = 0;

	if (d->kind != CUT || d->from - d->start > MARKS)
		return false;
	for (const char *at = d->start; at < d->from; at++) {
		left[len++] = (char)(*at == '0' ? '.' : *at);
		len = *at == ',' ? 0 : len;
	}
	left[len] = '\0';
	return len >= 16 && distance(got, left) == 0;
}

/* A digit more or less is still a cell among candidates, or empty fields. */
static bool
may_change_cell(const struct trial *t, const struct puzzle *p, const char *got)
{
	const struct layout *l = t->list->layout;
	const struct damage *d = t->damage;
	bool lost = d->to == d->from + 1 && isdigit((unsigned char)*d->from);
	bool gained = d->kind == ADD && isdigit((unsigned char)*d->insert);

	return l->drawing != NULL && distance(got, p->cells) <= 1 &&
	    ((l->traits & CANDIDATES) || *l->blank == '\0') && (lost || gained);
}

/*
 * An erased triple is a given less, or the gap between two puzzles. The first
 * may also be turned into a title.
 */
static bool
may_be_other_puzzles(const struct trial *t)
{
	const struct damage *d = t->damage;
	bool is_first = d->line == 1 || d->start[-2] == '\n';

	return uses(t->list->layout, "%t") && d->start < d->end &&
	    (is_erased(d) || (is_first && (d->kind == TEXT || d->kind == CUT)));
}

/*
 * Among unparted boards, a row that is erased or turned to text, or to a number
 * of a cell or two, is a row less. Any of the boards may then be refused.
 */
static bool
may_refuse_others(const struct trial *t)
{
	const struct damage *d = t->damage;

	return (t->list->layout->traits & UNPARTED) &&
	    (is_erased(d) || d->kind == TEXT ||
	        (d->kind == CUT && d->from - d->start < 3));
}

/*
 * A first line is answered at once. That a short field of it was a grid shows
 * only in the next line; a ? then follows, unless the grids are not pairs.
 */
static bool
may_be_refused_late(const struct trial *t)
{
	if (t->damage->line != 1 || t->got->count < 2)
		return false;
	if (t->list->layout->traits & THREE_A_LINE)
		return t->damage->kind == CUT &&
		    t->damage->from - t->damage->start < 81 * 3 / 2 + 1;
	return is_refusal(t->got->records[1]) &&
	    line_named(t->got->records[1]) == 1;
}

/* A brace in an indent may look like the start of one more record. */
static bool
may_seem_two(const struct damage *d)
{
	return *d->insert == '{' &&
	    d->from < d->start + strspn(d->start, " \t");
}

/* A bracket before all of a file's records is a list that is never closed. */
static bool
may_end_unclosed(const struct trial *t)
{
	return t->damage->from == t->list->text && *t->damage->insert == '[' &&
	    t->got->count == PUZZLES + 1 &&
	    is_refusal(t->got->records[PUZZLES]);
}

/* Out of step with its header, nothing says which grid of a pair is first. */
static bool
may_swap(const struct trial *t, const struct puzzle *p, const char *got)
{
	return strncmp(t->list->layout->record, "%s", 2) == 0 &&
	    distance(got, p->solution) == 0 && has_note(got, p->cells);
}

/* The law. Each function returns how it is broken, or NULL. */

static int
owner(const struct list *list, long line)
{
	for (int i = 0; i < PUZZLES; i++)
		if (line >= list->puzzles[i].first_line &&
		    line <= list->puzzles[i].last_line)
			return i;
	return -1;
}

/* For damage to a header or a closing line, which may have a ? of its own. */
static const char *
judge_surroundings(const struct trial *t)
{
	const struct layout *l = t->list->layout;
	const struct puzzle *p = t->list->puzzles, *end = p + PUZZLES;

	for (int i = 0; i < t->got->count; i++) {
		const char *got = t->got->records[i];

		if (is_refusal(got) && owner(t->list, line_named(got)) < 0)
			continue;
		if (p == end || !has_id(l, p, got) ||
		    !(is_right(l, p, got) || may_swap(t, p, got)))
			return "an intact record is lost or changed";
		p++;
	}
	return p < end ? "an intact record is lost" : NULL;
}

/* Records from..to are what became of the puzzles first..last. */
static const char *
judge_damaged(const struct trial *t, int first, int last, int from, int to)
{
	const struct puzzle *p = t->list->puzzles;
	int next = first, grids = 0, refusals = 0, wanted = last - first + 1;

	for (int i = from; i < to; i++) {
		const char *got = t->got->records[i];

		if (is_refusal(got)) {
			long line = line_named(got);

			if (line < p[first].first_line ||
			    line > p[last].last_line)
				return "a ? names another record's line";
			refusals++;
			continue;
		}
		while (next <= last &&
		    !is_right(t->list->layout, &p[next], got) &&
		    !may_lose_partner(t, &p[next], got) &&
		    !may_swap(t, &p[next], got) &&
		    !may_change_cell(t, &p[next], got) && !may_shrink(t, got))
			next++;
		if (next++ > last)
			return "a wrong grid, partner or marks came out";
		grids++;
	}
	if (refusals > wanted + may_seem_two(t->damage) &&
	    !may_refuse_others(t))
		return "more than one ? for a record";
	if (refusals > 0 || grids == wanted || may_vanish(t, &p[first]))
		return NULL;
	if (grids > 0 && loses_whole_fields(t->damage))
		return NULL;
	return "the damaged record vanished";
}

static bool
agree(const struct trial *t, int whole, int got, int count)
{
	for (int i = 0; i < count; i++)
		if (strcmp(t->whole->records[whole + i],
		        t->got->records[got + i]) != 0)
			return false;
	return true;
}

static const char *
judge(const struct trial *t)
{
	int first = owner(t->list, t->damage->line), last = first, after;
	int count = t->got->count;

	if (may_be_other_puzzles(t) && count > 0)
		return agree(t, 0, 0, first)
		    ? NULL
		    : "an earlier record is lost or changed";
	if (first < 0)
		return judge_surroundings(t);
	if (may_end_unclosed(t) && agree(t, 0, 0, PUZZLES))
		return NULL;
	if (may_refuse_others(t))
		return judge_damaged(t, 0, PUZZLES - 1, 0, count);
	if (t->list->layout->traits & THREE_A_LINE)
		last += 2;
	after = PUZZLES - 1 - last;
	if (count < first || !agree(t, 0, 0, first))
		return "an earlier record is lost or changed";
	if (count >= first + after && agree(t, last + 1, count - after, after))
		return may_be_refused_late(t)
		    ? NULL
		    : judge_damaged(t, first, last, first, count - after);

	return "a later record is lost or changed";
}

static bool
reads_whole(const struct list *list, const struct reading *got)
{
	for (int i = 0; i < got->count && i < PUZZLES; i++)
		if (!is_right(
		        list->layout, &list->puzzles[i], got->records[i]) ||
		    !has_id(list->layout, &list->puzzles[i], got->records[i]))
			return false;
	return got->count == PUZZLES && !warns(0);
}

static void
show(const struct trial *t, const char *fault)
{
	static const char *const verbs[] = { "cut", "a character dropped",
		"a character added", "replaced by text" };
	const struct damage *d = t->damage;

	printf("== %s: %s\n", t->list->layout->name, fault);
	if (d->line > 0)
		printf("-- line %d, column %d: %s%s\n", d->line,
		    (int)(d->from - d->start) + 1, verbs[d->kind],
		    d->kind == ADD && *d->insert == '\0' ? " (NUL)" : "");
	write_damaged(stdout, t->list, d);
	puts("-- was read as");
	for (int i = 0; i < t->got->count; i++)
		puts(t->got->records[i]);
}

static bool
try_layout(const struct layout *layout, unsigned long long seed, int count)
{
	static struct damage damages[MOST_FILES];
	static struct reading readings[MOST_FILES];
	struct list list = { .layout = layout };
	int faults = 0;

	if (!make_list(&list, &seed))
		die("out of memory");
	damages[0] =
	    (struct damage){ .from = list.text, .to = list.text, .insert = "" };
	for (int i = 0; i <= count; i++) {
		char name[NAME];
		FILE *file;

		if (i > 0)
			damages[i] = pick_damage(&list, &seed);
		damages[i].file = i;
		snprintf(name, sizeof name, "%d", i);
		remove(name); /* truncating makes some file systems sync */
		file = open_file(name, "w");
		write_damaged(file, &list, &damages[i]);
		fclose(file);
	}
	parse_files(0, count + 1);
	collect(readings, count + 1);
	if (!reads_whole(&list, readings)) {
		show(&(struct trial){ &list, readings, readings, damages },
		    "the whole list is misread");
		faults = count;
	}
	for (int i = 1; i <= count && faults < count; i++) {
		struct trial t = { &list, readings, &readings[i], &damages[i] };
		const char *fault = judge(&t);

		if (fault != NULL && faults++ < MOST_SHOWN)
			show(&t, fault);
	}
	printf("%s: %d of %d break the law\n", layout->name, faults, count);
	for (struct reading *r = readings; r <= readings + count; r++) {
		while (r->count > 0)
			free(r->records[--r->count]);
	}
	free(list.text);
	return faults == 0;
}

int
main(int argc, char *argv[])
{
	long count = argc > 2 ? strtol(argv[2], NULL, 10) : 0;
	int tried = 0, failed = 0;

	if (count < 1 || count >= MOST_FILES)
		die("usage: damage SEED COUNT [LAYOUT...]");
	for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
		bool wanted = argc == 3;

		for (int arg = 3; arg < argc; arg++)
			wanted |= strcmp(argv[arg], layouts[i].name) == 0;
		if (!wanted)
			continue;
		tried++;
		failed += !try_layout(&layouts[i],
		    strtoull(argv[1], NULL, 10) * 100 + i, (int)count);
	}
	if (tried < argc - 3)
		die("no such layout");
	return failed > 0;
}
