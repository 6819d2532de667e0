#include "api/views/board.h"

#include <jansson.h>
#include <string.h>

#include "api/play/clock.h"
#include "api/play/recorder.h"
#include "api/views/log.h"

enum { NEWS_LINES = 10 };

static const char *seat_name(struct arena *arena, const struct seat *seat)
{
    if (seat->is_bot)
        return arena_format(arena, "bot:%s", bot_levels[seat->level].name);
    return seat->person.id ? seat->person.name : "open";
}

static const char *seat_note(const struct game *game, int number)
{
    const struct seat *seat = &game->seats[number];
    bool forfeited = seat->status == SEAT_FORFEITED;
    char deadline[TIME_TEXT_SIZE];

    if (game->status == GAME_FINISHED)
        return arena_format(game->arena, "rank %d%s", seat->rank, forfeited ? ", forfeited" : "");
    if (forfeited || seat->status == SEAT_INVITED)
        return seat_status_names[seat->status];
    if (number != game->turn.seat || !clock_deadline(game))
        return NULL;
    time_to_text(clock_to_calendar(game, clock_deadline(game)), deadline);
    return arena_format(game->arena, "until %s", deadline);
}

static const char *event_sentence(struct arena *arena, struct db_slice json)
{
    json_t *event = json_loadb(json.bytes, json.length, 0, NULL);
    const char *sentence = arena_string(arena, json_string_value(json_object_get(event, "text")));

    json_decref(event);
    return sentence;
}

/* Keeps the last NEWS_LINES. */
static void add_line(const char **lines, size_t *count, const char *line)
{
    if (!line)
        return;
    if (*count == NEWS_LINES)
        memmove(lines, lines + 1, --*count * sizeof *lines);
    lines[(*count)++] = line;
}

static void tell_news(struct drawing *drawing, const struct game *game, const struct entries *last)
{
    const char **lines = arena_array(game->arena, NEWS_LINES, sizeof *lines);

    for (size_t i = 0; i < last->count; i++) {
        struct unpacker events = unpacker_of(last->items[i].events);
        struct db_slice event;

        add_line(lines, &drawing->news_count, entry_sentence(game, &last->items[i]));
        while (recorded_next(&events, drawing->viewers, &event))
            add_line(lines, &drawing->news_count, event_sentence(game->arena, event));
    }
    drawing->news = lines;
}

struct drawing view_drawing(const struct game *game, const struct entries *last,
                            struct viewer viewer)
{
    struct drawing drawing = {
        .ruleset = game->terms.ruleset,
        .state = game_has_started(game) ? game->state : NULL,
        .viewers = game_viewers_of(game, viewer),
        .name = game->terms.name,
        .status = game_status_names[game->status],
        .active = game->status == GAME_ACTIVE && !game->set_aside,
        .version = game->version,
        .seat_count = game_seat_count(game),
        .yours = game_seats_for(game, viewer),
    };

    for (int seat = 0; seat < drawing.seat_count; seat++)
        drawing.seats[seat] =
            (struct drawn_seat){seat_name(game->arena, &game->seats[seat]), seat_note(game, seat)};
    if (game_awaits_viewer(game, viewer))
        drawing.moves = game_legal_moves(game, &drawing.move_count);
    tell_news(&drawing, game, last);
    return drawing;
}
