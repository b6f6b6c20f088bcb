#include "print/book/spill.h"

#include <errno.h>

enum { PART = 1 << 20 }; /* in bytes; no book that a shop binds needs more */

void
sdk_spill_if_large(struct sdk_spill *spill)
{
	size_t len = spill->tail.len;

	if (len < PART || spill->stuck)
		return;
	if (spill->file == NULL && (spill->file = tmpfile()) != NULL)
		setvbuf(spill->file, NULL, _IONBF, 0);
	spill->stuck = spill->file == NULL ||
	    fwrite(&len, sizeof len, 1, spill->file) != 1 ||
	    fwrite(spill->tail.data, len, 1, spill->file) != 1;
	if (!spill->stuck) {
		spill->written++;
		spill->tail.len = 0;
	}
}

static bool
read_bytes(struct sdk_spill *spill, void *bytes, size_t len)
{
	if (fread(bytes, len, 1, spill->file) == 1)
		return true;
	spill->error = ferror(spill->file) ? errno : EIO;
	return false;
}

/* On failure, the part is left empty. */
static void
read_part(struct sdk_spill *spill)
{
	size_t len;

	spill->part.len = 0;
	if (spill->read++ == 0 && fseek(spill->file, 0, SEEK_SET) != 0) {
		spill->error = errno;
		return;
	}
	if (!read_bytes(spill, &len, sizeof len))
		return;
	if (sdk_buffer_reserve(&spill->part, len) == NULL)
		spill->tail.failed = true;
	else if (read_bytes(spill, spill->part.data, len))
		spill->part.len = len;
}

bool
sdk_spill_next(struct sdk_spill *spill, struct sdk_span *part)
{
	if (spill->read < spill->written) {
		read_part(spill);
		*part = sdk_buffer_span(&spill->part);
	} else {
		*part = sdk_buffer_span(&spill->tail);
		spill->tail.len = 0;
	}
	return part->len > 0 && !spill->tail.failed;
}

void
sdk_spill_free(struct sdk_spill *spill)
{
	if (spill->file != NULL)
		fclose(spill->file);
	sdk_buffer_free(&spill->tail);
	sdk_buffer_free(&spill->part);
	*spill = (struct sdk_spill){ 0 };
}
