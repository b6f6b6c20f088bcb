/*
 * An f-puzzles file may state rules in prose, or in a drawing that stands for
 * no field. No tool can follow them, so they are *unread*. The reader flags
 * such a record, and solve/rule_fields.h decides whether to accept it.
 */
#ifndef SDK_RECORD_PROSE_H
#define SDK_RECORD_PROSE_H

#include "record/record.h"

/* Where the unread rules are. After the prose come the kinds of drawing. */
enum sdk_unread {
	SDK_UNREAD_NONE,
	SDK_UNREAD_PROSE,
	SDK_UNREAD_LINE,
	SDK_UNREAD_CIRCLE,
	SDK_UNREAD_RECTANGLE,
	SDK_UNREAD_TEXT,
	SDK_UNREAD_CAGE,
	SDK_UNREAD_KINDS
};

/* The kind of drawing that has this name, or SDK_UNREAD_NONE; and back. */
enum sdk_unread sdk_drawing_named(struct sdk_span name);
const char *sdk_drawing_name(enum sdk_unread kind);

/* A note with this prefix holds a puzzle's rules in words. */
#define SDK_PROSE_NOTE "rules: "

/* Appends such a note, with single spaces. False if the text has no word. */
bool sdk_notes_add_prose(struct sdk_buffer *notes, struct sdk_span text);

/* The words of the first such note, or nothing. */
struct sdk_span sdk_notes_prose(struct sdk_span notes);

#endif
