// A QR code. It is black on white in both themes, since some cameras read no other.
import { encode } from 'uqr';
import { html } from './html.js';

const QUIET_ZONE = 4;

/** @param {{text: string, label: string}} props */
export function QrCode({ text, label }) {
  const { data, size } = encode(text, { border: QUIET_ZONE, ecc: 'M' });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return html`<svg class="qr-code" viewBox="0 0 ${size} ${size}" role="img" aria-label=${label}
    shape-rendering="crispEdges">
    <rect width=${size} height=${size} fill="#fff" />
    <path d=${squares.join('')} fill="#000" />
  </svg>`;
}
