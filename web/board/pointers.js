// Arrows at the rim of the board, which lead to the places to tap that are out of sight.
/** @import { Camera } from './camera.js' */
/** @import { Target } from './tools.js' */
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';
import { number } from '../words/format.js';
import { distance } from './geometry.js';
import { groupBy } from './tools.js';

/** @param {{camera: Camera, targets: Target[]}} props */
export function Pointers({ camera, targets }) {
  const { width, height, moving } = useStore(camera);
  if (!width || moving) return null;
  const middle = camera.pointAt(width / 2, height / 2);
  /** @param {Target[]} beyond */
  function goToNearest(beyond) {
    const [nearest] = beyond.toSorted(
      (a, b) => distance(a.point, middle) - distance(b.point, middle),
    );
    camera.reveal(nearest.point);
  }
  return groupBy(targets, ({ point }) => camera.sideBeyond(point)).map(
    ([side, beyond]) =>
      side &&
      html`<button key=${side} class="pointer ${side}" aria-label=${say.board.outOfSight(beyond.length, side)}
        onClick=${() => goToNearest(beyond)}><${Icon} name="next" />${number(beyond.length)}</button>`,
  );
}
