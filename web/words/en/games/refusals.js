// Why the rules refuse a move or a game's options, by the `reason` of the problem.

/** The client sends only moves that the server listed, so these mean that the two disagree. */
const OUT_OF_DATE = 'That move could not be read. Reload the page and try again.';

/** @type {Record<string, string>} */
export const refusals = {
  // Any game
  no_turn: 'Nobody is to move now.',
  wrong_phase: 'That move does not belong to this part of the turn.',
  wrong_seat_count: 'This game is not for that number of players.',
  options_conflict: 'Those options do not go together.',
  game_too_large: 'That game would have too many tiles.',
  out_of_range: 'That number is too large or too small.',
  unknown_move: OUT_OF_DATE,
  missing_field: OUT_OF_DATE,
  extra_field: OUT_OF_DATE,
  repeated_value: 'That names the same thing twice.',
  wrong_type: OUT_OF_DATE,

  // Laying a tile
  edge_mismatch: 'The tile’s edges do not match its neighbours there.',
  square_taken: 'A tile lies there already.',
  not_adjacent: 'That square does not touch the right tile along an edge.',
  behind_wall: 'That square lies behind the wall.',
  no_tile: 'No tile lies there.',
  not_in_hand: 'You do not hold that tile.',
  tile_not_named: 'Choose which of your tiles to lay.',
  fits_nowhere: 'That tile fits nowhere now.',
  empty_deck: 'A fixed deck needs at least one tile.',
  tile_not_in_game: 'The deck holds a tile that is not in this game.',
  tile_repeated: 'Each bonus tile can be in the deck only once.',

  // Figures
  supply_empty: 'You have no such figure left.',
  figure_not_in_game: 'This game is played without that figure.',
  not_the_new_tile: 'A figure goes on the tile that you have just laid.',
  no_such_spot: 'There is nothing to stand on there.',
  feature_occupied: 'Somebody already stands on that feature.',
  feature_complete: 'That feature is finished, so this figure cannot go on it.',
  wrong_terrain: 'That figure cannot go on this kind of land.',
  no_follower: 'No follower stands there.',
  not_your_follower: 'That follower is not yours.',
  already_visited: 'It has been on that tile already in this walk.',

  // Carcassonne
  expansion_not_in_game: 'This game is played without that expansion.',
  no_farms: 'This game is played without farmers.',
  river_ended: 'The river has ended.',
  river_not_continued: 'A river tile must carry the river on from its open end.',
  river_u_turn: 'The river may not bend the same way twice in a row.',
  on_water: 'No figure stands in the river.',
  no_own_follower: 'A builder or a pig needs one of your followers on the same feature.',
  not_besieged: 'Only a follower in a besieged city can escape.',
  no_cloister_near: 'No cloister is near enough to escape to.',
  tile_barred: 'No figure may go to that tile.',
  count_already_there: 'The Count is in that quarter already.',
  count_in_quarter: 'Nobody leaves the quarter where the Count is.',
  quarter_empty: 'You have no such follower in the quarter for that feature.',
  market_only: 'At the end of this game, followers leave only the market.',
  not_being_scored: 'A follower leaves the City only for a feature that is about to be scored.',
  dragon_on_tile: 'No figure may go on the dragon’s tile.',
  fairy_on_tile: 'The fairy keeps the dragon from that tile.',
  fairy_already_there: 'The fairy is beside that follower already.',
  inside_the_city: 'The dragon cannot enter the middle of the City.',
  princess_must_remove: 'The princess must send a follower home from her city.',
  no_princess: 'This tile brings no princess to a city with followers.',
  not_her_city: 'That follower is not in the princess’s city.',
  river_branches_join: 'The two branches of the river may not meet.',
  garden_needs_abbot: 'Only an abbot can stand in a garden.',
  not_an_abbot: 'Only your abbot can be called home.',
  no_tower: 'No tower stands there.',
  tower_has_no_floor: 'A follower can go on a tower only once it has a floor.',
  tower_closed: 'A follower stands on that tower, so it cannot grow.',
  out_of_reach: 'That follower is out of the tower’s reach.',
  no_prisoner: 'That player holds no such follower of yours.',
  already_ransomed: 'You can pay one ransom a turn.',
  too_few_points: 'You need 3 points to pay a ransom.',
  not_a_hole: 'The abbey needs an empty square with tiles on all four sides.',
  not_nearby: 'The wagon goes only to its own tile, or to one of the eight round it.',
  not_connected: 'Nothing links that place to where the wagon stood.',
  no_corner_for_barn: 'The barn needs a corner where four tiles meet with only field.',
  field_has_barn: 'That field has a barn already.',

  // Hunters and Gatherers
  follower_on_lake: 'A follower cannot stand on a lake, but a hut can.',
  hut_needs_water: 'A hut goes on a river or a lake.',
  follower_bound: 'That follower stays on its special tile for the rest of the game.',
  no_scout: 'Only a player who has laid the scout may set a tile aside.',
  not_a_land_tile: 'Only a land tile from the bag can be set aside.',
  already_refused: 'You can set aside only one tile a turn.',
  bag_empty: 'The bag holds no other tile.',

  // The Ark of the Covenant
  figure_on_temple: 'No figure stands on a temple.',
  prophet_needs_city: 'The prophet goes only in a city.',
  no_ark: 'The Ark comes onto the board when the first city is finished.',
  not_the_first_city: 'The Ark goes on a tile of the city that was just finished.',

  // The Castle
  nothing_to_score: 'That feature is not waiting to be scored.',
  own_features_first: 'Your own features are scored first.',
  not_your_feature: 'A wall tile doubles only your own points.',
  cannot_double: 'No wall tile doubles a path.',
  no_wall_tile: 'You do not hold that wall tile.',
  wall_tile_is_new: 'You can use a new wall tile only from your next turn on.',

  // The City
  shuts_wall_in: 'A tile there would shut a part of the wall in.',
  not_an_outer_edge: 'The gate goes on an outer edge.',
  not_an_end: 'That is not an end of the wall.',
  not_the_new_wall: 'A guard goes on the wall that you have just built.',
  no_guard: 'This wall takes no guard.',
  no_new_wall: 'That end of the wall has a tower or the gate already.',

  // Zilch
  no_dice: 'Keep at least one die that scores.',
  die_not_thrown: 'That die is set aside already.',
  die_does_not_score: 'Not all of these dice score.',
  inherit_is_off: 'This game is played without inheriting.',
  nothing_to_inherit: 'The player before you banked nothing to inherit.',

  // Banoffee
  no_such_seat: 'Nobody sits there.',
  cannot_feed_self: 'Feed anybody but yourself.',

  // PARIS and High Deck
  card_not_held: 'You do not hold that card.',
  last_trick: 'The last trick cannot be challenged.',
  must_follow: 'You must play in the hierarchy that was led.',
  uneven_deals: 'With three players the number of deals must be a multiple of three.',
};
