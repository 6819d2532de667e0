// Taking back a whole turn: asking for it, and answering those who ask.
/** @import { Play } from './screen.js' */
import { useState } from 'preact/hooks';
import { Button, Dialog, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { seatName } from '../ui/names.js';
import * as say from '../words/en.js';

/** @param {{play: Play, label?: string, class?: string}} props It asks first, since it undoes others' moves too. */
export function TakebackButton({ play: { game, feed }, label = say.takebacks.ask, class: kind }) {
  const [asking, setAsking] = useState(false);
  if (!game.can_take_back) return null;
  const close = () => setAsking(false);
  const needsConsent = game.seats.some(
    ({ seat, bot, status }) => !bot && status === 'playing' && !game.you.includes(seat),
  );
  return html`<button class=${kind} onClick=${() => setAsking(true)}><${Icon} name="undo" />${label}</button>
    ${
      asking &&
      html`<${Dialog} title=${say.takebacks.title} onClose=${close}>
        <${Form} submit=${needsConsent ? say.takebacks.confirmAsk : say.takebacks.confirm}
          onSubmit=${() => feed.act('takeback').then(close)}>
          <p>${needsConsent ? say.takebacks.withConsent : say.takebacks.atOnce}</p>
        <//>
      <//>`
    }`;
}

/** @param {{play: Play}} props The request that waits for answers, if there is one. */
export function TakebackRequest({ play: { game, feed, box } }) {
  const { takeback, you } = game;
  if (!takeback) return null;
  const { seat, waiting, seen } = takeback;
  /** @type {(label: string, accept: boolean) => unknown} The version keeps an answer to its request. */
  const answer = (label, accept) =>
    html`<${Button} onPress=${() => feed.act(`takeback?version=${game.version}`, { accept })}>${label}<//>`;
  const own = you.includes(seat);
  const text = own
    ? say.takebacks.waiting(waiting.map((other) => seatName(game, other)))
    : say.takebacks.request(seatName(game, seat), seen, box.has_tiles);
  return html`<section class="banner" aria-label=${say.takebacks.label}>
    <p role="status" tabindex="0">${text}</p>
    ${own && answer(say.takebacks.withdraw, false)}
    ${
      waiting.some((other) => you.includes(other)) &&
      html`${answer(say.takebacks.decline, false)}${answer(say.takebacks.agree, true)}`
    }
  </section>`;
}
