// Everything beside the table: a column on a wide screen, and a sheet that slides up on a phone.
/** @import { Play, Table } from './screen.js' */
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { lazy } from '../ui/lazy.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { About } from './about.js';
import { Log } from './log.js';
import { PlanPanel } from './plan-panel.js';
import { Results } from './results.js';
import { TalkPanel, useTalk } from './talk.js';

const RulesPanel = lazy(async () => (await import('../rules/panel.js')).RulesPanel);
const ReviewPanel = lazy(async () => (await import('../review/panel.js')).ReviewPanel);

/** As in game.css. */
const wideScreen = matchMedia('(min-width: 900px)');

function useWideScreen() {
  const [wide, setWide] = useState(wideScreen.matches);
  useEffect(() => {
    const update = () => setWide(wideScreen.matches);
    wideScreen.addEventListener('change', update);
    return () => wideScreen.removeEventListener('change', update);
  }, []);
  return wide;
}

/** @typedef {ReturnType<typeof usePanelChoice>} PanelChoice */

/**
 * Which panel is open. The result opens by itself once, unless the player is writing.
 * @param {boolean} showsResult
 */
export function usePanelChoice(showsResult) {
  const wide = useWideScreen();
  const [chosen, choose] = useState('');
  useEffect(() => {
    const writing = document.activeElement?.matches('.panel :is(input, textarea)');
    if (showsResult && !writing) choose('result');
  }, [showsResult]);
  return {
    wide,
    open: chosen || (wide ? 'log' : ''),
    choose,
    /** Closes the sheet, which on a phone would hide what the player has asked to see. */
    uncoverTable: () => void (wide || choose('')),
  };
}

/** @param {{count: number}} props */
const Unread = ({ count }) =>
  count > 0 &&
  html`<b class="badge" aria-hidden="true">${number(count)}</b>
    <span class="unseen">${say.screen.unread(count)}</span>`;

/** @param {{play: Play, table: Table}} props */
export function Panels({ play, table }) {
  const { wide, open, choose, uncoverTable } = play.panel;
  const talk = useTalk(play, open === 'talk');
  const over = play.game.status === 'finished';
  const panels = {
    result: over && Results,
    review: over && ReviewPanel,
    log: Log,
    tiles: table.Stock,
    plan: !over && play.game.you.length > 0 && PlanPanel,
    rules: RulesPanel,
    talk: TalkPanel,
    game: About,
  };
  const Panel = panels[/** @type {keyof panels} */ (open)];
  /** @param {KeyboardEvent} event */
  const closeOnEscape = ({ key }) => key === 'Escape' && uncoverTable();
  return html`<nav class="tabs" aria-label=${say.screen.panels} onKeyDown=${closeOnEscape}>
      ${Object.entries(panels).map(
        ([name, panel]) =>
          panel &&
          html`<button key=${name} class="bare" aria-expanded=${open === name}
            onClick=${() => (open === name ? uncoverTable() : choose(name))}>
            <${Icon} name=${name} />${say.screen.tabs[name]}
            ${name === 'talk' && html`<${Unread} count=${talk.unread} />`}
          </button>`,
      )}
    </nav>
    ${
      Panel &&
      html`<section class="panel ${open === 'result' ? open : ''}" key=${open} aria-label=${say.screen.tabs[open]}
        tabindex="0" onKeyDown=${closeOnEscape}>
      ${!wide && html`<${IconButton} icon="close" label=${say.screen.close} onClick=${uncoverTable} />`}
      <${Panel} play=${play} table=${table} talk=${talk} />
    </section>`
    }`;
}
