// What a player does while others move: plans, standing orders, notes and takebacks.
import { list, number, ordinal, plural } from '../../format.js';
import { aFigure, featureNames } from '../games/pieces.js';

/** @param {number} index */
const choice = (index) =>
  ordinal(index + 1, {
    one: '#st choice',
    two: '#nd choice',
    few: '#rd choice',
    other: '#th choice',
  });

export const plans = {
  start: 'Plan your turn',
  add: 'Add a fall-back',
  invitation: 'This is your next tile.',
  invitationForHand: 'You can try your tiles meanwhile.',
  /** @type {(count: number, holding: number) => string} */
  queued(count, holding) {
    const turns = plural(count, { one: '# turn is queued', other: '# turns are queued' });
    if (holding === count) return `${turns}.`;
    return holding
      ? `${turns}, and ${number(holding)} would be played now.`
      : `${turns}, but the board has changed.`;
  },
  /** @param {number} index */
  planning: (index) => `Planning your ${choice(index)}`,
  stop: 'Cancel',
  queue: 'Queue',
  notFinal: 'not final',
  alreadyQueued: 'That turn is queued already.',

  title: 'Your next turn',
  none: 'While you wait, you can queue up to eight turns on the board. The first that still holds is played for you.',
  noHands: 'Turns can be queued in tile games that are set up with a hand of tiles.',
  choice,
  /** @type {(figure: string, terrain: string) => string} */
  withFigure: (figure, terrain) =>
    `With ${aFigure(figure)}${featureNames[terrain] ? ` on the ${featureNames[terrain]}` : ''}`,
  tileOnly: 'The tile alone',
  stale: 'It no longer holds.',
  /** @param {number} index */
  prefer: (index) => `Move the ${choice(index)} up`,
  /** @param {number} index */
  remove: (index) => `Remove the ${choice(index)}`,
  when: 'Play a queued turn',
  /** @type {Record<string, string>} */
  conditions: {
    undisturbed: 'only if nothing near it changed',
    legal: 'whenever the rules allow it',
  },

  /** @param {number} index */
  played: (index) => `Your queued turn was played: the ${choice(index)}.`,
  /** By the reason. @type {Record<string, string>} */
  dropped: {
    disturbed: 'Your plan was dropped, because the board changed near it or its features.',
    illegal: 'Your plan was dropped, because the rules no longer allowed it.',
    tile_discarded: 'Your plan was dropped, because its tile fitted nowhere and was discarded.',
    takeback: 'Your plan was dropped, because a turn was taken back.',
  },
  droppedOtherwise: 'Your plan was dropped.',
  show: 'Show it',
};

export const standingOrders = {
  title: 'Standing orders',
  forcedMoves: 'Play my move when I have only one',
  sideSteps: 'Let a bot make my moves in others’ turns',
  sideStepsHelp: 'Such as a step of the dragon, or a piece of wall.',
  /** By the `via` of a log entry. @type {Record<string, string>} */
  followed: {
    forced_move: 'By your standing order, your only move was played.',
    side_step: 'By your standing order, a bot moved for you in another player’s turn.',
  },
};

export const notes = {
  label: 'Your notes, which only you see',
  save: 'Save the notes',
  saved: 'Your notes are saved.',
  unsaved: 'These changes are only on this device until you save them.',
};

export const takebacks = {
  label: 'Takeback',
  ask: 'Take back',
  askInFull: 'Take back my last turn',
  title: 'Take back a turn?',
  withConsent:
    'The other players are asked, and told what you have seen since. If all agree, the game goes back to the start of your last turn, and the same luck comes again.',
  atOnce: 'The game goes back to the start of your last turn, and the same luck comes again.',
  confirmAsk: 'Ask to take it back',
  confirm: 'Take it back',
  /** @type {(name: string, seen: {moves: number, reveals: number}) => string} */
  request(name, { moves, reveals }) {
    const seen = [
      moves && plural(moves, { one: '# move by others', other: '# moves by others' }),
      reveals && plural(reveals, { one: '# draw, roll or card', other: '# draws, rolls or cards' }),
    ].filter((part) => typeof part === 'string');
    return `${name} asks to take back a turn, and has seen ${list(seen) || 'nothing new'} since.`;
  },
  /** @param {string[]} names */
  waiting: (names) => `Your takeback waits for ${list(names)}.`,
  agree: 'Agree',
  decline: 'Decline',
  withdraw: 'Withdraw',
};
