// Table talk.
/** @import { Play } from './screen.js' */
import { useEffect, useRef, useState } from 'preact/hooks';
import { ReportButton } from '../account/report.js';
import { getAll, post, request } from '../api/client.js';
import { notices } from '../api/inbox.js';
import { session } from '../api/session.js';
import { recall, remember } from '../api/storage.js';
import { Field, Form, onValue } from '../ui/controls.js';
import { useLoad } from '../ui/hooks.js';
import { classes, html } from '../ui/html.js';
import { PlayerName } from '../ui/player.js';
import * as say from '../words/en.js';
import { dateTime } from '../words/format.js';
import { useTyped } from './typed.js';

const WATCHER_POLL_MS = 15_000;

/**
 * @typedef {{id: number, player: string | null, text: string, time: string}} Message
 * @typedef {ReturnType<typeof useTalk>} Talk
 */

/**
 * Players hear of a message by their notices, which saves a connection. Watchers ask now and then.
 * @param {Play} play
 * @param {boolean} open Whether the messages are on the screen.
 */
export function useTalk({ feed, game }, open) {
  const known = useRef(/** @type {Message[]} */ ([]));
  const [read, setRead] = useState(() => recall(`read.${game.id}`) ?? 0);
  const { reload } = useLoad(
    async (signal) => {
      const more = await getAll(
        `${feed.path}/messages`,
        { after: known.current.at(-1)?.id },
        signal,
      );
      if (!signal.aborted) known.current = [...known.current, ...more];
    },
    [open],
  );
  const typed = useTyped('talk', game.id);
  const messages = known.current;
  const latest = messages.at(-1)?.id ?? 0;

  useEffect(() => {
    // An empty batch marks a return to the tab, after which anything may have been missed.
    return notices.subscribe((batch) => {
      if (!batch.length || batch.some(({ type, game: id }) => type === 'message' && id === game.id))
        reload();
    });
  }, []);
  useEffect(() => {
    const timer = open && !game.you.length ? setInterval(reload, WATCHER_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [open]);
  useEffect(() => {
    if (!open || !latest) return;
    setRead(latest);
    remember(`read.${game.id}`, latest);
    // The home page counts unread talk by this mark. If it is lost, some talk counts as unread.
    if (game.you.length)
      request('PUT', `${feed.path}/seen`, { body: { message: latest } }).catch(() => {});
  }, [open, latest]);

  return {
    messages,
    unread: messages.filter(({ id, player }) => id > read && player !== session.value?.name).length,
    typed,
    /** What is typed while the message goes out stays in the field. */
    async send() {
      const text = typed.text ?? '';
      await post(`${feed.path}/messages`, { text });
      typed.change((now) =>
        now?.startsWith(text) ? now.slice(text.length).trimStart() || null : now,
      );
      reload();
    },
  };
}

/** @param {{play: Play, message: Message}} props */
function MessageBubble({ play: { game }, message }) {
  const { id, player, text, time } = message;
  const own = player === session.value?.name;
  const author = game.seats.find((seat) => player && seat.player === player) ?? message;
  return html`<div class=${classes('message', own && 'own')}>
    <small><b><${PlayerName} person=${author} /></b> ${dateTime(time)}</small>
    <p dir="auto">${text}</p>
    ${!own && html`<${ReportButton} class="bare report" game=${game.id} message=${id} />`}
  </div>`;
}

/** @param {{play: Play, talk: Talk}} props */
export function TalkPanel({ play, talk: { messages, typed, send } }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [messages.length]);
  return html`<div class="talk">
    <div class="messages" role="log" aria-label=${say.talk.messages} tabindex="0" ref=${list}>
      ${!messages.length && html`<p class="muted">${say.talk.none}</p>`}
      ${messages.map((message) => html`<${MessageBubble} key=${message.id} play=${play} message=${message} />`)}
    </div>
    ${
      play.game.you.length > 0 &&
      html`<${Form} class="inline" submit=${say.talk.send} onSubmit=${send}>
      <${Field} label=${say.talk.message} name="text" required maxlength="2000" autocomplete="off"
        value=${typed.text ?? ''} onInput=${onValue((text) => typed.change(() => text))} />
    <//>`
    }
  </div>`;
}
