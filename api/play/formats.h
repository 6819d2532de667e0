/* The readers of each stored format, and the writers of the newest. format.c chooses among them. */
#ifndef API_PLAY_FORMATS_H
#define API_PLAY_FORMATS_H

#include "api/play/bytes.h"
#include "api/play/game.h"

/*
 * Each reader gets a part's bytes past its format number, sets `failed` if they are wrong, and may
 * point into them. It gives a person an id and no name. What its format lacks stays zero.
 */
struct stored_format {
    void (*read_terms)(struct unpacker *, struct terms *);
    void (*read_standing)(struct unpacker *, struct game *);
    void (*read_entry)(struct unpacker *, const struct terms *, struct arena *, struct entry *);

    /* The standing's format decides how these two columns are read. */
    void (*read_trail)(struct unpacker *, struct game *);
    struct db_slice (*read_snapshot)(struct arena *, struct db_slice stored);
};

extern const struct stored_format format_1, format_2;

/*
 * The format that is written. A release raises it if it can store anything that the release before
 * cannot read, even a new option, move or kind of entry. An older server then leaves those games
 * alone, where it would otherwise take them for damaged.
 */
enum { NEWEST_FORMAT = 2 };

void format_2_write_terms(struct packer *, const struct terms *);
void format_2_write_standing(struct packer *, const struct game *);
void format_2_write_trail(struct packer *, const struct trail *);
void format_2_write_entry(struct packer *, const struct terms *, const struct entry *);

#endif
