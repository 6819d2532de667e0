// The window onto the board, for a finger, a mouse or the keyboard.
/** @import { Point } from '../api/types.js' */
/** @import { Children } from '../ui/html.js' */
/** @import { Camera } from './camera.js' */
/** @import { Bounds } from './geometry.js' */
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { useStore } from '../ui/store.js';
import * as say from '../words/en.js';

const ZOOM_STEP = 1.5;
const PAN_STEP_PX = 80;
const DISTANT_SCALE = 0.16;

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** @param {{camera: Camera, children: Children}} props */
function Overlay({ camera, children }) {
  const { transform, moving } = useStore(camera);
  // From afar, figures and markers grow, so that they can still be told apart.
  const growth = useRef(1);
  if (!moving) growth.current = Math.min(2.2, Math.max(1, 0.7 / transform.k));
  return html`<svg class=${classes('layer overlay', transform.k < DISTANT_SCALE && 'distant')} style=${{ '--growth': growth.current }}>
    <g transform=${String(transform)}>${children}</g>
  </svg>`;
}

/**
 * @param {object} props
 * @param {Camera} props.camera
 * @param {Bounds} props.bounds Of the whole board.
 * @param {string} props.label
 * @param {Children} props.land
 * @param {Children} props.children What lies on the land, in the board's units.
 * @param {(point: Point) => void} props.onTap
 * @param {(point?: Point) => void} props.onPoint
 */
export function Viewport({ camera, bounds, label, land, children, onTap, onPoint }) {
  const element = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => camera.attach(/** @type {HTMLElement} */ (element.current)), []);

  /** @param {MouseEvent} event */
  function pointOf({ clientX, clientY, currentTarget }) {
    const { left, top } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    return camera.pointAt(clientX - left, clientY - top);
  }
  /** @param {PointerEvent} event */
  function hover(event) {
    if (event.pointerType !== 'mouse' || event.buttons) return;
    onPoint(event.type === 'pointerleave' ? undefined : pointOf(event));
  }
  /** @param {KeyboardEvent} event */
  function steer(event) {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) camera.panBy({ x: arrow.x * PAN_STEP_PX, y: arrow.y * PAN_STEP_PX });
    if (event.key === '+' || event.key === '=') camera.zoomBy(ZOOM_STEP);
    if (event.key === '-') camera.zoomBy(1 / ZOOM_STEP);
    if (event.key === '0') camera.fit(bounds);
  }

  return html`<div class="viewport" ref=${element} tabindex="0" role="application" aria-label=${label}
      onClick=${(/** @type {MouseEvent} */ event) => onTap(pointOf(event))}
      onPointerMove=${hover} onPointerLeave=${hover} onKeyDown=${steer}>
      ${land}<${Overlay} camera=${camera}>${children}<//>
    </div>
    <div class="zoom">
      <${IconButton} icon="plus" label=${say.board.zoomIn} onClick=${() => camera.zoomBy(ZOOM_STEP)} />
      <${IconButton} icon="minus" label=${say.board.zoomOut} onClick=${() => camera.zoomBy(1 / ZOOM_STEP)} />
      <${IconButton} icon="fit" label=${say.board.showAll} onClick=${() => camera.fit(bounds)} />
    </div>`;
}
