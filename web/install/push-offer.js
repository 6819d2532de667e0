// The question whether to turn push on, for a player who is waiting for other people.
import { useState } from 'preact/hooks';
import { recall, remember } from '../api/storage.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { announce } from '../ui/toast.js';
import * as say from '../words/en.js';
import { pushObstacle, turnPushOn, wantsPush } from './push.js';

/** It is asked until it is answered, and only where push can work. */
export function PushOffer() {
  const [answered, setAnswered] = useState(() => recall('pushOffered') || wantsPush());
  const obstacle = pushObstacle();
  if (answered || (obstacle && obstacle !== 'install')) return null;
  function dismiss() {
    remember('pushOffered', true);
    setAnswered(true);
  }
  async function accept() {
    await turnPushOn();
    announce(say.push.isOn);
    setAnswered(true);
  }
  return html`<section class="card stack" aria-label=${say.push.title}>
    <p>${obstacle ? say.push.obstacles.install : say.push.offer}</p>
    <div class="inline">
      ${!obstacle && html`<${Button} onPress=${accept}>${say.push.turnOn}<//>`}
      <${Button} onPress=${dismiss}>${say.push.decline}<//>
    </div>
  </section>`;
}
