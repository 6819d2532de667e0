// The places that can be tapped. They are one stop for Tab, and arrows lead from one to the next.
/** @import { Point } from '../api/types.js' */
/** @import { Target } from './tools.js' */
import { useRef, useState } from 'preact/hooks';
import { classes, html } from '../ui/html.js';
import { alongSide } from './figures.js';
import { distance, moveTo } from './geometry.js';
import { bringsFigure } from './tools.js';
import { ARROWS } from './viewport.js';

const SPOT_RADIUS = 11;
export const RING_RADIUS = 19;

/**
 * The nearest target in a direction, with a liking for those straight ahead.
 * @param {Target[]} targets
 * @param {Target} from
 * @param {Point} way
 */
function neighbour(targets, from, way) {
  /** @param {Target} target */
  const ahead = ({ point }) => (point.x - from.point.x) * way.x + (point.y - from.point.y) * way.y;
  /** @param {Target} target */
  const cost = (target) => 3 * distance(target.point, from.point) - 2 * ahead(target);
  return targets.filter((target) => ahead(target) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** @type {(place: Target['place']) => string} For programs that drive the page, as "0 -1 S". */
const placeName = ({ x, y, spot, side, corner }) =>
  `${x} ${y} ${spot ?? side ?? corner ?? ''}`.trim();

/** @param {Target} target */
function shapeOf({ whole, place, moves }) {
  if (whole) return html`<rect x="-45" y="-45" width="90" height="90" rx="9" />`;
  // A move that brings no figure is about one that stands there, which a disc would hide.
  if (place.spot && !bringsFigure(moves[0])) return html`<circle class="ring" r=${RING_RADIUS} />`;
  if (place.corner) return html`<circle r=${RING_RADIUS} />`;
  if (!place.side) return html`<circle r=${SPOT_RADIUS} />`;
  return html`<rect x="-36" y="-11" width="72" height="22" rx="8" transform=${alongSide(place.side)} />`;
}

/**
 * @param {object} props
 * @param {Target[]} props.targets
 * @param {Target} [props.picked]
 * @param {(target: Target, index: number) => string} props.labelOf
 * @param {(target: Target) => void} props.onPick
 * @param {(target: Target) => void} props.onFocus
 */
export function Targets({ targets, picked, labelOf, onPick, onFocus }) {
  const group = useRef(/** @type {SVGGElement | null} */ (null));
  const [focused, setFocused] = useState('');
  const stop = targets.find(({ key }) => key === focused) ?? picked ?? targets[0];

  /** @type {(target: Target, event: KeyboardEvent) => void} */
  function press(target, event) {
    const way = ARROWS[event.key];
    if (!way && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    if (!way) return onPick(target);
    const next = group.current?.children[targets.indexOf(neighbour(targets, target, way))];
    /** @type {SVGElement | undefined} */ (next)?.focus({ preventScroll: true });
  }

  /** @param {Target} target */
  const handlers = (target) => ({
    onKeyDown: (/** @type {KeyboardEvent} */ event) => press(target, event),
    onClick(/** @type {MouseEvent} */ event) {
      // Round markers can overlap, so the board gives a pointer's tap to the nearest.
      if (event.detail > 0 && !target.whole && !target.place.side) return;
      event.stopPropagation();
      onPick(target);
    },
    onKeyUp() {
      setFocused(target.key);
      onFocus(target);
    },
  });

  return html`<g ref=${group}>
    ${targets.map(
      (target, index) =>
        html`<g key=${target.key} transform=${moveTo(target.point)} role="button" data-place=${placeName(target.place)}
          class=${classes('target', target.whole ? 'whole' : 'spot', target.vacant && 'vacant', target.closed && 'closed', target === picked && 'picked')}
          tabindex=${target === stop ? 0 : -1} aria-label=${labelOf(target, index)} aria-pressed=${target === picked}
          ...${handlers(target)}>
          ${shapeOf(target)}
        </g>`,
    )}
  </g>`;
}
