/* What the player is told when a move is refused. */
#include "game/game.h"

const char *
mini_message(enum sdk_mini_error error)
{
	static const char *const messages[] = {
		"That is not a whole number!",
		"The row must be 0, 1 or 2!",
		"The column must be 0, 1 or 2!",
		"The number must be from 1 to 9!",
		"That square is already taken!",
		"That square is already empty!",
		"You have already used that number!",
		"That would give an illegal total for that row!",
		"That would give an illegal total for that column!",
	};

	return messages[error - SDK_MINI_NOT_WHOLE];
}
