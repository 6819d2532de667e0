#include "rules/carcassonne/learnt/stock.h"

static void count_kinds(const struct table *table, int counts[MAX_KINDS])
{
    bag_count_kinds(&table->bag, ALL_PILES, counts);
    for (int seat = 0; seat < table->seats; seat++)
        for (int i = 0; i < table->hands[seat].count; i++)
            counts[table->hands[seat].kinds[i]]++;
}

/* Every kind gets its first copy before any gets a second, so that no rare tile is missed. */
static void share_out_bits(struct stock *stock, const int counts[MAX_KINDS])
{
    for (int copy = 0, used = 0, before = -1; used > before; copy++) {
        before = used;
        for (int kind = 0; kind < MAX_KINDS && used < SET_SIZE; kind++) {
            stock->copies[kind] += counts[kind] > copy;
            used += counts[kind] > copy;
        }
    }
}

static void sort_into_sets(struct stock *stock, const struct shape *shape, bit_set tiles)
{
    for (int side = 0; side < SIDES; side++)
        stock->shows[side][shape->edges[side]] |= tiles;
    for (int one = 0; one < CONTACTS; one++) {
        int segment = shape->rims[one / LANES].lanes[one % LANES];

        for (int other = 0; other < CONTACTS && segment != NO_SEGMENT; other++)
            if (shape->rims[other / LANES].lanes[other % LANES] == segment)
                stock->links[one][other] |= tiles;
    }
}

void stock_start(struct stock *stock, const struct table *table)
{
    int counts[MAX_KINDS];
    unsigned next = 0;

    *stock = (struct stock){0};
    count_kinds(table, counts);
    share_out_bits(stock, counts);
    for (int kind = 0; kind < MAX_KINDS; kind++) {
        bit_set tiles = {0};

        stock->first[kind] = (uint8_t)next;
        for (int copy = 0; copy < stock->copies[kind]; copy++)
            tiles |= set_only(next++);
        if (stock->copies[kind] > 0)
            sort_into_sets(stock, &board_shapes(&table->board)[kind], tiles);
    }
}

static bit_set mark_tiles(const struct stock *stock, const uint8_t *kinds, int count,
                          uint8_t marked[MAX_KINDS])
{
    bit_set tiles = {0};

    for (int i = 0; i < count; i++)
        if (marked[kinds[i]] < stock->copies[kinds[i]])
            tiles |= set_only(stock->first[kinds[i]] + marked[kinds[i]]++);
    return tiles;
}

bit_set stock_present(const struct stock *stock, const struct table *table)
{
    uint8_t marked[MAX_KINDS] = {0};
    bit_set tiles = {0};

    for (int pile = 0; pile < MAX_PILES; pile++)
        tiles |=
            mark_tiles(stock, pile_kinds(&table->bag, pile), table->bag.piles[pile].count, marked);
    for (int seat = 0; seat < table->seats; seat++)
        tiles |= mark_tiles(stock, table->hands[seat].kinds, table->hands[seat].count, marked);
    return tiles;
}
