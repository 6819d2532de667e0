// A banoffee pie, from above.
import { html } from '../ui/html.js';

const RADIUS = 41;
const TOPPINGS = 10;

/** @type {(share: number, radius: number) => {x: number, y: number}} */
const round = (share, radius) => ({
  x: radius * Math.sin(2 * Math.PI * share),
  y: -radius * Math.cos(2 * Math.PI * share),
});

/** @param {{share: number}} props How much of it is left, from 0 to 1. */
export function Pie({ share }) {
  const end = round(Math.min(share, 0.9999), RADIUS);
  const wedge = `M0 0V${-RADIUS}A${RADIUS} ${RADIUS} 0 ${Number(share > 0.5)} 1 ${end.x} ${end.y}z`;
  const places = Array.from({ length: TOPPINGS }, (_, i) => (i + 0.5) / TOPPINGS).filter(
    (at) => at + 0.03 < share,
  );
  return html`<svg class="pie" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle class="dish" r="48" />
    ${share > 0 && html`<path class="toffee" d=${wedge} />`}
    ${places.map((at, index) => {
      const [cream, banana] = [round(at, 31), round(at, index % 2 ? 19 : 13)];
      return html`<circle class="cream" cx=${cream.x} cy=${cream.y} r="6" />
        <circle class="banana" cx=${banana.x} cy=${banana.y} r="4.5" />`;
    })}
  </svg>`;
}
