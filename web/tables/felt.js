// What the tables for dice and cards share.
/** @import { Move } from '../api/types.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Children } from '../ui/html.js' */
import { News } from '../game/log.js';
import { Button } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { titled, withNames } from '../ui/words.js';

/** @param {{play: Play, children: Children, below?: Children}} props */
export const Felt = ({ play, children, below }) =>
  html`<section class="stage felt" aria-label="Table" tabindex="0">
    <div class="cloth">${children}<${News} play=${play} />${below}</div>
  </section>`;

/**
 * A button for each move, the first of them the main one.
 * @param {{play: Play, moves: Move[], send?: (move: Move) => unknown, nameOf?: (move: Move) => string}} props
 */
export const MoveButtons = ({
  play,
  moves,
  send = play.send,
  nameOf = ({ type }) => titled(type),
}) =>
  moves.map(
    (move, index) =>
      html`<${Button} key=${index} class=${classes(!index && 'primary')} title=${withNames(play.game, move.label)}
        onPress=${() => send(move)}>${nameOf(move)}<//>`,
  );
