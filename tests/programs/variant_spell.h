/* The puzzle in hand, as a record. */
#ifndef TESTS_PROGRAMS_VARIANT_SPELL_H
#define TESTS_PROGRAMS_VARIANT_SPELL_H

#include "programs/variant_customs.h"
#include "programs/variant_kinds.h"

#define COORDINATES "123456789abcdefghijklmnopqrstuvwxyz"

static void
print_position(int row, int column)
{
	printf("~R%cC%c", COORDINATES[row], COORDINATES[column]);
}

static void
print_cell(int cell)
{
	int block = band_of(cell) - 1;

	if (block < 0)
		print_position(b.row[cell], b.column[cell]);
	else if (b.block_cells[block] == 1)
		printf("~V%c", 'A' + block);
	else
		printf("~V%c%d", 'A' + block,
		    cell - cell_at((block + 1) * BAND, 0) + 1);
}

static void
print_list(const struct rule *r, const char *first, const char *between)
{
	for (int i = 0; i < r->listed; i++)
		printf("%s%d", i == 0 ? first : between, r->list[i]);
}

static void
print_targets(const struct rule *r)
{
	struct bits bits = { .count = r->cell[r->count - 1] - r->value + 1 };

	for (int i = 0; i < r->count; i++)
		bits.bit[r->cell[i] - r->value] = true;
	print_bits(&bits, SET);
	if (r->value != 0)
		print_cell(r->value);
}

/* What stands between a rule's number, if it has one, and its cells. */
static void
print_key(const struct rule *r)
{
	if ((r->kind >= PAIR && r->kind <= REGEX) || r->kind == REPLICATE)
		putchar('~');
	switch (r->kind) {
	case WEIGHTED_SUM:
		print_list(r, "_=_", "_");
		break;
	case CONTAIN_AT_LEAST:
	case CONTAIN_EXACT:
		print_list(r, "~", "_");
		break;
	case LOOK_AND_SAY:
		print_list(r, "~", "");
		break;
	case INDEXING:
		printf("~%c", r->other_way ? 'R' : 'C');
		break;
	case CONNECTED_VALUES:
		putchar('~');
		if (r->band > 0)
			printf("V%c", 'A' + r->band - 1);
		print_list(r, "~", "_");
		if (r->value > 0)
			printf("~%d", r->value);
		break;
	case PAIR:
	case PAIR_X:
		print_table(&customs[r->value], r->kind == PAIR_X,
		    r->other_way ? OLD_SET : SET);
		break;
	case NFA:
		print_automaton(&customs[r->value].automaton);
		break;
	case REGEX:
		print_pattern(customs[r->value].pattern, r->other_way);
		break;
	case REPLICATE:
		print_targets(r);
		break;
	default:
		break;
	}
}

static void
print_cells(const struct rule *r)
{
	for (int i = 0; i <= r->count; i++) {
		if (i > 0 && i == r->second_line)
			fputs(r->kind != REGEX && i % 2 ? "~_a%20name" : "~",
			    stdout);
		if (r->breaks >> i & 1)
			fputs("~-", stdout);
		if (i < r->count)
			print_cell(r->cell[i]);
	}
	if (r->kind == SUM_LINE && r->other_way)
		fputs("~LOOP", stdout);
}

static void
print_outside(const struct rule *r)
{
	int first = r->cell[0], second = r->cell[1];

	if (b.row[first] == b.row[second])
		printf("~R%d", b.row[first] + 1);
	else
		printf("~C%d", b.column[first] + 1);
	if (r->kind != SANDWICH)
		printf(first < second ? "~%d~" : "~~%d", r->value);
}

static void
print_rule(const struct rule *r)
{
	const struct form *form = &forms[r->kind];

	if ((r->kind == PAIR || r->kind == PAIR_X) && r->other_way)
		fputs(r->kind == PAIR ? ".Binary" : ".BinaryX", stdout);
	else
		printf(".%s", form->name);
	if (form->leads_with_number)
		printf("~%d", r->value);
	print_key(r);
	switch (form->placing) {
	case ONE_CELL:
	case BLOCK:
	case DIAGONAL:
		print_cell(r->cell[0]);
		print_list(r, r->kind == QUAD ? "~" : "_",
		    r->kind == QUAD ? "~" : "_");
		break;
	case FROM_START:
	case FROM_EITHER_END:
		print_outside(r);
		break;
	case PARTS:
		for (int i = 0; i < r->parts; i++)
			print_rule(&r->part[i]);
		fputs(".End", stdout);
		break;
	default:
		print_cells(r);
	}
}

static void
print_board(void)
{
	printf(".Shape~%dx%d", b.rows, b.columns);
	if (b.low != 1)
		printf("~%d-%d", b.low, b.high);
	else if (b.digits != greater(b.rows, b.columns))
		printf("~%d", b.digits);
	if (b.region_size != greater(b.rows, b.columns))
		printf(".RegionSize~%d", b.region_size);
	printf("%s%s", b.boxes ? "" : ".NoBoxes", b.grids > 1 ? ".Grids" : "");
	for (int grid = 0; grid < b.grids && b.grids > 1; grid++)
		print_position(b.top[grid], b.left[grid]);
	for (int block = 0; block < b.blocks; block++) {
		int cells = b.block_cells[block],
		    width = b.block_columns[block];

		if (width == b.columns)
			printf(".Var~%c~~%d", 'A' + block, cells);
		else
			printf(".Var~%c~~%dx%d", 'A' + block, cells / width,
			    width);
	}
	fputs(b.jigsaw ? ".Jigsaw~" : "", stdout);
	for (int cell = 0; cell < b.own_cells && b.jigsaw; cell++)
		putchar(b.piece[cell] != NONE ? 'A' + b.piece[cell] : '0');
}

static void
print_marks(const unsigned *marks)
{
	for (int cell = 0; cell < b.cells; cell++)
		for (int digit = b.low; digit <= b.high; digit++)
			putchar(marks[cell] >> digit & 1 ? VALUES[digit] : '.');
}

static void
print_record(bool with_marks)
{
	for (int cell = 0; cell < b.cells; cell++)
		putchar(b.digit[cell] != BLANK ? VALUES[b.digit[cell]] : '.');
	putchar('~');
	print_board();
	for (int i = 0; i < WIDE_RULES; i++)
		if (p.wide[i])
			printf(".%s", wide_names[i]);
	for (int i = 0; i < p.written; i++)
		print_rule(&p.rule[i]);
	if (with_marks) {
		putchar('\t');
		print_marks(b.marks);
	}
	putchar('\n');
}

#endif
