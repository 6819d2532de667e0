/* Merging the statements of a batch, for this folder alone.
 *
 * PostgreSQL spends more on starting a small statement than on its one row. So where a batch holds
 * several calls of a statement that has a `merged` form, it sends one call of that form instead. */
#ifndef DB_MERGE_H
#define DB_MERGE_H

#include "db/pipeline.h"

/* These build `batch`, a list of calls that stand for the members' own. They fail only for want of
 * memory. Add each member's queue, then finish. */
bool merge_add(struct call **batch, struct call *queue);
bool merge_finish(struct call **batch);

/* Gives each of the members' calls its rows, once the batch has been answered. */
void merge_hand_out(struct call *batch);

#endif
