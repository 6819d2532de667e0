/* How chess clocks, plans, orders and takebacks are stored. Each pair of functions writes and reads
 * the end of one of the parts that format_2.c packs. */
#ifndef API_PLAY_TURN_FORMAT_H
#define API_PLAY_TURN_FORMAT_H

#include "api/play/game.h"

void turn_format_pack_terms(struct packer *, const struct terms *);
void turn_format_unpack_terms(struct unpacker *, struct terms *);

void turn_format_pack_standing(struct packer *, const struct game *);
void turn_format_unpack_standing(struct unpacker *, struct game *);

void turn_format_pack_entry(struct packer *, const struct entry *);
void turn_format_unpack_entry(struct unpacker *, struct entry *);

#endif
