// Everything beside the table: a column on a wide screen, and a sheet that slides up on a phone.
/** @import { Play, Table } from './screen.js' */
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { lazy } from '../ui/lazy.js';
import { titled } from '../ui/words.js';
import { About } from './about.js';
import { Log } from './log.js';
import { Results } from './results.js';
import { TalkPanel, useTalk } from './talk.js';

const RulesPanel = lazy(async () => (await import('../rules/panel.js')).RulesPanel);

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

/** @param {{play: Play, table: Table, opensResult: boolean}} props */
export function Panels({ play, table, opensResult }) {
  const wide = useWideScreen();
  const [chosen, setChosen] = useState('');
  const open = chosen || (wide ? 'log' : '');
  const talk = useTalk(play, open === 'talk');
  const over = play.game.status === 'finished';
  const ended = opensResult && over && !play.replay.playing;
  useEffect(() => void (ended && setChosen('result')), [ended]);
  // The sheet would hide what the player has just asked to see.
  useEffect(
    () => void (!wide && play.replay.past && !play.replay.playing && setChosen('')),
    [play.replay.at],
  );

  const panels = {
    result: over && Results,
    log: Log,
    tiles: table.Stock,
    rules: RulesPanel,
    talk: TalkPanel,
    game: About,
  };
  const Panel = panels[/** @type {keyof panels} */ (open)];
  /** @param {KeyboardEvent} event */
  const closeOnEscape = ({ key }) => key === 'Escape' && !wide && setChosen('');
  return html`<nav class="tabs" aria-label="Panels" onKeyDown=${closeOnEscape}>
      ${Object.entries(panels).map(
        ([name, panel]) =>
          panel &&
          html`<button class="bare" aria-expanded=${open === name}
            onClick=${() => setChosen(open === name && !wide ? '' : name)}>
            <${Icon} name=${name} />${titled(name)}
            ${name === 'talk' && talk.unread > 0 && html`<b class="badge">${talk.unread}<span class="unseen"> unread</span></b>`}
          </button>`,
      )}
    </nav>
    ${
      Panel &&
      html`<section class="panel ${open === 'result' ? open : ''}"  key=${open} aria-label=${titled(open)} tabindex="0" onKeyDown=${closeOnEscape}>
      ${!wide && html`<${IconButton} icon="close" label="Close" onClick=${() => setChosen('')} />`}
      <${Panel} play=${play} talk=${talk} />
    </section>`
    }`;
}
