/* Carcassonne's expansions. The line EXPANSION(name) stands for `name_expansion` in name.c. */
EXPANSION(river)
EXPANSION(inns_and_cathedrals)
EXPANSION(traders_and_builders)
EXPANSION(king_and_scout)
EXPANSION(cathars)
EXPANSION(count)
EXPANSION(princess_and_dragon)
