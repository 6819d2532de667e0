// The action bar of a tile game, and the choice of tools above it.
/** @import { GameEvent, View } from '../api/types.js' */
/** @import { Draft } from '../game/draft.js' */
/** @import { Play } from '../game/screen.js' */
/** @import { Picking } from './picking.js' */
import { aboutMove, tilePicture } from '../api/catalog.js';
import { ActionBar } from '../game/action-bar.js';
import { sameMove } from '../game/draft.js';
import { sum } from '../game/history.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { Emblem, Piece } from '../ui/pieces.js';
import { listed, plainly, seatName, signed, spaced, titled, withNames } from '../ui/words.js';
import { groupBy, toolName } from './tools.js';

/** @param {{play: Play, draft: Draft, picking: Picking}} props */
export function Toolbox({ play, draft, picking: { tools, tool, loose, takeUp } }) {
  if (tools.length < 2 && !loose.length) return null;
  const holdsLoose = loose.some((move) => sameMove(move, draft.chosen));
  return html`<div class="toolbox" role="group" aria-label="Kinds of move">
    ${tools.map(
      (one) =>
        html`<button aria-pressed=${one === tool && !holdsLoose} onClick=${() => takeUp(one)}>
          ${one.sample.figure && html`<${Piece} name=${one.sample.figure} seat=${play.game.turn?.seat} />`}
          ${titled(toolName(one))}
        </button>`,
    )}
    ${loose.map((move) => {
      const held = sameMove(move, draft.chosen);
      const label = withNames(play.game, move.label);
      return html`<button aria-pressed=${held} aria-label=${move.tile && label} title=${label}
        onClick=${() => draft.choose(held ? null : move)}>
        ${move.tile ? html`<img class="small-tile" src=${tilePicture(play.game.ruleset, move.tile)} alt="" />` : titled(move.type)}
      </button>`;
    })}
  </div>`;
}

/** @param {{view: View, scores: GameEvent[]}} props */
const Gains = ({ view, scores }) =>
  groupBy(scores, ({ seat }) => seat).map(([, paid]) => {
    const sources = new Set(paid.map(({ source }) => spaced(source)));
    return html`<span class="gain">
      <${Emblem} seat=${paid[0].seat} /><span class="unseen">${seatName(view, paid[0].seat)} </span>
      <b>${signed(sum(paid.map(({ points }) => points)))}</b> ${listed([...sources])}
    </span>`;
  });

/**
 * @param {Play} play
 * @param {Draft} draft
 * @param {Picking} picking
 */
function promptFor({ box, game }, { chosen, moves }, { tool, picked, loose }) {
  if (picked && 'rotation' in picked.moves[0]) {
    return picked.moves.length > 1 ? 'Tap the tile to turn it' : 'It fits only this way';
  }
  if (chosen) return plainly(game, moves.find((move) => sameMove(move, chosen))?.label ?? '');
  if (!tool) return loose.length ? aboutMove(box, loose[0].type) : 'You can only pass';
  if ('rotation' in tool.sample) return 'Tap a square for your tile';
  if (tool.sample.type === 'place_figure') return `Place a ${toolName(tool)}, or pass`;
  return aboutMove(box, tool.sample.type);
}

/** @param {{play: Play, draft: Draft, picking: Picking}} props */
export function TurnBar({ play, draft, picking }) {
  const { view, chosen, scores, following } = draft;
  const { picked, pick } = picking;
  const { drawn } = view.state;
  const picture =
    drawn &&
    html`<img class="drawn" src=${tilePicture(view.ruleset, drawn, chosen?.rotation)}
      alt="The drawn tile: ${play.box.tiles.get(drawn)?.edges.join(', ')}, clockwise from north" />`;
  const passing = !chosen && draft.moves.some(({ type }) => type === 'pass');
  const [label, icon] = following.length || !draft.ready ? ['Next', 'next'] : ['Confirm', 'check'];
  const detail = scores.length
    ? html`<${Gains} view=${view} scores=${scores} />`
    : draft.ready && 'No points yet';
  return html`<${ActionBar} play=${play} prompt=${promptFor(play, draft, picking)} detail=${detail}
    picture=${picture} onHint=${draft.hint} onTakeBack=${(!!chosen || draft.depth > 0) && draft.takeBack}>
    ${
      picked &&
      picked.moves.length > 1 &&
      html`<button key="turn" onClick=${() => pick(picked)}><${Icon} name="turn" />Turn</button>`
    }
    <${Button} key="go" class="primary" icon=${!passing && icon} off=${!draft.ready}
      onPress=${following.length ? draft.advance : () => draft.confirm()}>
      ${passing ? 'Pass' : label}
    <//>
  <//>`;
}
