#include "api/notices/text.h"

#include <string.h>

#include "api/notices/types.h"
#include "rules/ruleset.h"

static const char game_mark[] = "{game}", actor_mark[] = "{actor}",
                  tournament_mark[] = "{tournament}";

static bool fits(const struct notice_sentence *sentence, const struct notice *notice)
{
    if (sentence->reason && (!notice->reason || strcmp(sentence->reason, notice->reason) != 0))
        return false;
    return notice->actor || !strstr(sentence->text, actor_mark);
}

static const char *choose_sentence(const struct notice *notice)
{
    const struct notice_definition *type = notice_type_named(notice->type);

    for (int i = 0; i < MAX_NOTICE_SENTENCES && type->sentences[i].text; i++)
        if (fits(&type->sentences[i], notice))
            return type->sentences[i].text;
    return type->headline;
}

static const char *describe_game(struct arena *arena, const struct notice *notice)
{
    const struct ruleset *ruleset = notice->ruleset ? ruleset_find(notice->ruleset) : NULL;
    const char *kind = ruleset ? ruleset->title : "a game";

    return notice->title ? arena_format(arena, "%s, \"%s\"", kind, notice->title) : kind;
}

static const char *describe_tournament(struct arena *arena, const struct notice *notice)
{
    return notice->tournament_name
               ? arena_format(arena, "the tournament \"%s\"", notice->tournament_name)
               : "a tournament";
}

static const char *fill_in(struct arena *arena, const char *text, const char *mark,
                           const char *value)
{
    const char *at = strstr(text, mark);

    return at ? arena_format(arena, "%.*s%s%s", (int)(at - text), text, value, at + strlen(mark))
              : text;
}

const char *notice_text(struct arena *arena, const struct notice *notice)
{
    /* A title goes in last, since it may itself look like a mark. A player's name cannot. */
    const char *text = fill_in(arena, choose_sentence(notice), actor_mark, notice->actor);

    text = strstr(text, game_mark)
               ? fill_in(arena, text, game_mark, describe_game(arena, notice))
               : fill_in(arena, text, tournament_mark, describe_tournament(arena, notice));
    return notice->detail ? arena_format(arena, "%s %s", text, notice->detail) : text;
}

const char *notice_url(struct arena *arena, const struct settings *settings,
                       const struct notice *notice)
{
    const char *site = settings_site_url(settings, arena);

    if (*notice->game)
        return arena_format(arena, "%s/games/%s", site, notice->game);
    return notice->tournament ? arena_format(arena, "%s/tournaments/%s", site, notice->tournament)
                              : arena_format(arena, "%s/account", site);
}
