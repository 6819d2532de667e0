// /learn: a guided first game of Carcassonne.
/** @import { View } from '../api/types.js' */
import { useEffect, useMemo } from 'preact/hooks';
import { loadBox } from '../api/catalog.js';
import { get, post } from '../api/client.js';
import { Problem } from '../api/problem.js';
import { session } from '../api/session.js';
import { playFirstGame } from '../game/first-game.js';
import { GameScreen } from '../game/screen.js';
import { GUIDED_GAME, movesDue, onCourse, turnIndex, TURNS } from '../guide/course.js';
import { GuidedFeed } from '../guide/feed.js';
import { begunLesson, rememberLesson, TEACHER } from '../guide/lesson.js';
import { Button, Form, Pending } from '../ui/controls.js';
import { Frame, Mishap } from '../ui/frame.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { NewPlayerFields, signUpFrom } from '../ui/new-player.js';
import { useTitle } from '../ui/router.js';
import { useStore } from '../ui/store.js';
import { complain } from '../ui/toast.js';
import * as say from '../words/en.js';

/** Long enough to read what one's own turn did before the teacher's tile comes. */
const TEACHER_WAITS_MS = 2500;

/**
 * Resolves to the id of the lesson that this player has begun in this browser, or of a new one.
 * @returns {Promise<string>}
 */
async function resumeOrStart() {
  const begun = begunLesson();
  try {
    if (begun && onCourse(await get(`/v1/games/${begun}`))) return begun;
  } catch (error) {
    if (!(error instanceof Problem && error.status === 404)) throw error;
  }
  const { id } = await post('/v1/games', { ...GUIDED_GAME, name: say.guide.title });
  rememberLesson(id);
  return id;
}

/** @type {(feed: GuidedFeed, game?: View) => void} */
function useTeacher(feed, game) {
  useEffect(() => {
    const moves = game?.turn?.seat === TEACHER && movesDue(game);
    if (!moves) return undefined;
    const timer = setTimeout(
      () => feed.send(game.version, moves).catch(complain),
      TEACHER_WAITS_MS,
    );
    return () => clearTimeout(timer);
  }, [game?.version]);
}

function Farewell() {
  return html`<p>${say.guide.farewell}</p>
    <div class="row">
      <${Button} class="primary" onPress=${playFirstGame}>${say.guide.playBot}<//>
      <a class="button" href="/rules/carcassonne">${say.guide.readRules}</a>
    </div>`;
}

/** @param {{game: View}} props The learner's lesson, and in the teacher's turn what came of it. */
function Lesson({ game }) {
  const number = Math.floor(turnIndex(game) / 2);
  const { before, after } = say.guide.lessons[TURNS[number * 2].lesson ?? ''];
  const step = say.guide.step(number + 1, Math.ceil(TURNS.length / 2));
  return html`<p><b>${step}</b> ${game.turn?.mine ? before : after}</p>`;
}

/** @param {{id: string}} props */
function GuidedGame({ id }) {
  const feed = useMemo(() => new GuidedFeed(id), [id]);
  useEffect(() => feed.start(), [feed]);
  const snapshot = useStore(feed);
  const { game } = snapshot;
  const { value: box, error = snapshot.error } = useLoad(() => loadBox(GUIDED_GAME.ruleset), []);
  useTeacher(feed, game);
  if (error) return html`<${Mishap} text=${error.message} />`;
  if (!game || !box) return html`<main tabindex="-1"><${Pending} /></main>`;
  const banner = html`<div class="lesson" role="status">
    ${game.turn ? html`<${Lesson} game=${game} />` : html`<${Farewell} />`}
  </div>`;
  return html`<${GameScreen} feed=${feed} snapshot=${snapshot} game=${game} box=${box}
    title=${say.guide.title} banner=${banner} />`;
}

const Introduction = () =>
  html`<${Frame}>
    <div class="card narrow stack">
      <h1>${say.guide.title}</h1>
      <p>${say.guide.introduction}</p>
      <${Form} submit=${say.guide.start} onSubmit=${signUpFrom}><${NewPlayerFields} /><//>
    </div>
  <//>`;

export function LearnPage() {
  const player = useStore(session)?.name;
  const { value: id, error } = useLoad(() => player && resumeOrStart(), [player]);
  useTitle(say.guide.title);
  if (!player) return html`<${Introduction} />`;
  if (error) return html`<${Mishap} text=${error.message} />`;
  return id ? html`<${GuidedGame} id=${id} />` : html`<main tabindex="-1"><${Pending} /></main>`;
}
