/* The rules of the mini game. Its interface is in sdk.h. */
#include <string.h>

#include "sdk.h"

enum { SIDE = 3, SQUARES = 9, TOTAL = 15, LARGE = 1000000 };

void
sdk_mini_new(struct sdk_mini *board)
{
	memset(board, 0, sizeof *board);
}

enum sdk_mini_error
sdk_mini_parse(const char *text, int *number)
{
	static const char spaces[] = " \t\r\n";
	int value = 0;

	text += strspn(text, spaces);

	bool negative = *text == '-';

	text += negative || *text == '+';

	size_t digits = strspn(text, "0123456789");

	if (digits == 0 || text[digits + strspn(text + digits, spaces)] != '\0')
		return SDK_MINI_NOT_WHOLE;
	for (size_t i = 0; i < digits && value < LARGE; i++)
		value = 10 * value + (text[i] - '0');
	*number = negative ? -value : value;
	return SDK_MINI_OK;
}

enum sdk_mini_error
sdk_mini_value(const struct sdk_mini *board, int row, int column, int *number)
{
	if (row < 0 || row >= SIDE)
		return SDK_MINI_BAD_ROW;
	if (column < 0 || column >= SIDE)
		return SDK_MINI_BAD_COLUMN;
	*number = board->square[row][column];
	return SDK_MINI_OK;
}

enum sdk_mini_error
sdk_mini_is_empty(
    const struct sdk_mini *board, int row, int column, bool *empty)
{
	int number;
	enum sdk_mini_error error = sdk_mini_value(board, row, column, &number);

	if (error == SDK_MINI_OK)
		*empty = number == 0;
	return error;
}

static int
times_used(const struct sdk_mini *board, int number)
{
	int times = 0;

	for (int i = 0; i < SQUARES; i++)
		times += board->square[i / SIDE][i % SIDE] == number;
	return times;
}

/* A line that is not yet full cannot be wrong. */
static bool
is_wrong_line(int a, int b, int c)
{
	return a != 0 && b != 0 && c != 0 && a + b + c != TOTAL;
}

static enum sdk_mini_error
check_totals(const struct sdk_mini *board, int row, int column)
{
	const unsigned char(*s)[SIDE] = board->square;

	if (is_wrong_line(s[row][0], s[row][1], s[row][2]))
		return SDK_MINI_ROW_TOTAL;
	if (is_wrong_line(s[0][column], s[1][column], s[2][column]))
		return SDK_MINI_COLUMN_TOTAL;
	return SDK_MINI_OK;
}

enum sdk_mini_error
sdk_mini_place(struct sdk_mini *board, int row, int column, int number)
{
	struct sdk_mini after = *board;
	bool empty;
	enum sdk_mini_error error =
	    sdk_mini_is_empty(board, row, column, &empty);

	if (error != SDK_MINI_OK)
		return error;
	if (number < 1 || number > SQUARES)
		return SDK_MINI_BAD_NUMBER;
	if (!empty)
		return SDK_MINI_OCCUPIED;
	if (times_used(board, number) > 0)
		return SDK_MINI_USED;

	after.square[row][column] = (unsigned char)number;
	error = check_totals(&after, row, column);
	if (error == SDK_MINI_OK)
		*board = after;
	return error;
}

enum sdk_mini_error
sdk_mini_remove(struct sdk_mini *board, int row, int column)
{
	bool empty;
	enum sdk_mini_error error =
	    sdk_mini_is_empty(board, row, column, &empty);

	if (error != SDK_MINI_OK)
		return error;
	if (empty)
		return SDK_MINI_EMPTY;
	board->square[row][column] = 0;
	return SDK_MINI_OK;
}

bool
sdk_mini_completed(const struct sdk_mini *board)
{
	for (int number = 1; number <= SQUARES; number++)
		if (times_used(board, number) != 1)
			return false;
	for (int i = 0; i < SIDE; i++)
		if (check_totals(board, i, i) != SDK_MINI_OK)
			return false;
	return true;
}

bool
sdk_mini_hint(const struct sdk_mini *board, int *row, int *column, int *number)
{
	int i = 0;

	while (i < SQUARES && board->square[i / SIDE][i % SIDE] != 0)
		i++;
	for (int n = 1; i < SQUARES && n <= SQUARES; n++) {
		struct sdk_mini after = *board;

		if (sdk_mini_place(&after, i / SIDE, i % SIDE, n) !=
		    SDK_MINI_OK)
			continue;
		if (sdk_mini_completed(&after) ||
		    sdk_mini_hint(&after, row, column, number)) {
			*row = i / SIDE;
			*column = i % SIDE;
			*number = n;
			return true;
		}
	}
	return false;
}
