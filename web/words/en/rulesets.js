// The names of the games and of their options. A ruleset or an option that is not here is shown in
// the words of its schema, and a test fails on it.

/** @type {Record<string, {title: string, about: string}>} */
export const rulesets = {
  carcassonne: {
    title: 'Carcassonne',
    about: 'Lay tiles into a land of cities, roads, cloisters and fields, and claim them.',
  },
  hunters_and_gatherers: {
    title: 'Hunters and Gatherers',
    about: 'Lay out a Stone Age land of forests, rivers and meadows, to gather, fish and hunt.',
  },
  ark_of_the_covenant: {
    title: 'The Ark of the Covenant',
    about: 'Lay out cities, roads, temples and flocks, and carry the Ark past your followers.',
  },
  discovery: {
    title: 'The Discovery',
    about: 'Explore grassland, mountains and seas, and choose when each follower scores.',
  },
  castle: {
    title: 'The Castle',
    about: 'Two players build inside a castle wall, and win wall tiles by scoring exactly.',
  },
  city: {
    title: 'The City',
    about: 'Lay out streets, markets and homes, and wall them in with guards and towers.',
  },
  zilch: {
    title: 'Zilch',
    about: 'Throw six dice and keep those that score. Bank the points, or risk another throw.',
  },
  banoffee: {
    title: 'Banoffee',
    about: 'Pass the dish and throw the die. Eat the most pie, and the fewest cold baked beans.',
  },
  paris: {
    title: 'PARIS',
    about: 'Thirteen tricks for two, each worth more than the last. Lead face down to bluff.',
  },
  high_deck: {
    title: 'High Deck',
    about:
      'A trick game for two teams. The points are in the cards that you force from the others.',
  },
};

/**
 * @typedef {object} OptionWords
 * @property {string} label
 * @property {string} [help]
 * @property {Record<string, [name: string, help: string]>} [choices] By value.
 */

/**
 * By an option's name, or by "ruleset.name" where a game means something else by it.
 * @type {Record<string, OptionWords>}
 */
export const options = {
  hand: {
    label: 'Your next tile',
    choices: {
      0: ['Drawn on your turn', 'Nobody knows their tile before their turn begins.'],
      1: ['Drawn early', 'You see your next tile while you wait, and can queue your turn.'],
      2: ['One of a hand of two', 'You hold two tiles, and choose which to lay.'],
      3: ['One of a hand of three', 'You hold three tiles, and choose which to lay.'],
    },
  },
  show_bag: { label: 'Show which tiles are left', help: 'Otherwise you see only how many.' },
  deck: {
    label: 'Fixed order of tiles',
    help: 'Optional. These are drawn in place of the bag, and everyone can see the list.',
  },

  expansions: {
    label: 'Expansions',
    choices: {
      river: ['The River', 'The game opens by laying a river from its spring to its lake.'],
      inns_and_cathedrals: [
        'Inns & Cathedrals',
        'Roads and cities that pay more or nothing, and a big follower.',
      ],
      traders_and_builders: [
        'Traders & Builders',
        'Goods for completing cities, a builder for second tiles, and a pig.',
      ],
      king_and_scout: [
        'King & Scout',
        'Titles for completing the largest city and the longest road.',
      ],
      cathars: ['The Cathars', 'Besieged cities pay less, and followers escape through cloisters.'],
      count: ['The Count', 'Followers wait in the City, and ride out to whatever is scored.'],
      princess_and_dragon: [
        'The Princess & the Dragon',
        'A dragon and a princess remove followers, and a fairy guards them.',
      ],
      abbot: [
        'The Abbot',
        'Gardens, and a follower for them and for cloisters who may leave early.',
      ],
      tower: [
        'The Tower',
        'Each floor that you build may capture a follower, who can be bought back.',
      ],
      abbey_and_mayor: [
        'Abbey & Mayor',
        'An abbey to fill a hole, a mayor, a wagon that moves on, and a barn.',
      ],
      river_2: [
        'The River II',
        'The game opens with a river that forks, and a herd of pigs on its bank.',
      ],
    },
  },
  preset: {
    label: 'Edition',
    choices: {
      current: ['Today’s rules', 'A field pays 3 a city, and a city of two tiles pays 4.'],
      first_edition: [
        'First edition',
        'Each complete city pays 4 to its farmers, and a city of two tiles pays 2.',
      ],
      second_edition: [
        'Second edition',
        'A city pays a player’s farmers 3, once, and a city of two tiles pays 2.',
      ],
      kitchen_table: ['Kitchen table', 'A field pays 4 a city, and a complete road 2 a tile.'],
    },
  },
  farms: {
    label: 'Farmers',
    choices: {
      by_field: ['Scored by field', 'Each field pays for every complete city that it borders.'],
      by_city: ['Scored by city', 'Each complete city pays whoever has most farmers round it.'],
      once_per_city: ['Paid once for a city', 'Scored by field, but a city pays each player once.'],
      none: ['No farmers', 'No figure may stand on a field.'],
    },
  },
  field_points: { label: 'Farmers’ points for a city', help: 'Before a pig or a siege.' },
  road_points: { label: 'Points for a tile of road', help: 'On a complete road with no inn.' },
  two_tile_city: {
    label: 'A city of two tiles',
    choices: {
      2: ['Pays 2 points', 'As in the older editions.'],
      4: ['Pays 4 points', 'Like any other complete city, it pays 2 a tile.'],
    },
  },
  princess: {
    label: 'The princess',
    choices: {
      must: ['Must remove a follower', 'If her city has followers, one of them goes home.'],
      may: ['May remove a follower', 'She may send one home, in place of placing a figure.'],
    },
  },
  wagon_moves: {
    label: 'The wagon moves on',
    choices: {
      nearby: ['To a tile nearby', 'To its own tile or one of the eight round it, as sold today.'],
      connected: ['To a linked feature', 'However far away that is, as in the first edition.'],
    },
  },
  last_abbeys: {
    label: 'A last round of abbeys',
    help: 'Once the bag is empty, each player may still lay theirs.',
  },
  dragon_moves: {
    label: 'The dragon walks',
    choices: {
      before_scoring: ['Before scoring', 'It can eat a follower that was about to score.'],
      after_scoring: ['After scoring', 'The new tile is scored first.'],
    },
  },
  escape_from: {
    label: 'Escape from a siege',
    choices: {
      siege_tile: ['Near the siege', 'A cloister must lie on or beside a tile with the siege.'],
      any_tile: ['Near the city', 'A cloister may lie on or beside any tile of the city.'],
    },
  },
  final_redeploy: {
    label: 'Leaving the City at the end',
    choices: {
      any_quarter: ['From any quarter', 'Followers may leave every quarter but the Count’s.'],
      market_only: ['From the market only', 'Followers may leave only the market, for the fields.'],
    },
  },
  followers: { label: 'Followers', help: 'For each player.' },
  copies: { label: 'Sets of tiles', help: 'More sets make a longer game.' },

  'hunters_and_gatherers.expansions': {
    label: 'Expansions',
    choices: {
      king_and_scout: ['King & Scout', 'Each player gets a special tile with a power of its own.'],
    },
  },
  bonus_deck: {
    label: 'Fixed order of bonus tiles',
    help: 'Optional. These are drawn in place of the stack, each at most once.',
  },
  first_tower: {
    label: 'First tower on the score track',
    help: 'A lower number brings wall tiles sooner.',
  },

  target: { label: 'Points to reach', help: 'Reaching them starts the last round.' },
  inherit: {
    label: 'Carry on from the player before',
    help: 'You may take over their dice, and the points that they banked.',
  },
  last_round: {
    label: 'The last round',
    choices: {
      others: ['For the others', 'Every other player has one more turn.'],
      everyone: ['For everyone', 'Whoever reached the target has one more turn too.'],
    },
  },
  three_ones: { label: 'Points for three 1s', help: '1,000 as a set, or 300 as single 1s.' },
  spoonfuls: { label: 'Spoonfuls in the pie', help: 'Five for each player, unless you choose.' },
  version: {
    label: 'Length',
    choices: {
      short: ['Short game', 'Two suits and one deal. Each player holds two cards and draws.'],
      full: ['Full game', 'The whole pack, and up to three deals of thirteen cards.'],
    },
  },
  deals: {
    label: 'Deals',
    help: 'One for each player, unless you choose. Three players need a multiple of three.',
  },
};
