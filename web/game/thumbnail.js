// A small board for lists of games. It is fetched when it scrolls into sight.
/** @import { LaidTile, View } from '../api/types.js' */
import { useEffect, useRef, useState } from 'preact/hooks';
import { get } from '../api/client.js';
import { boundsOf, SIZE } from '../board/geometry.js';
import { TileImage } from '../board/land.js';
import { useLoad } from '../ui/hooks.js';
import { html } from '../ui/html.js';
import { Cover } from './cover.js';

/** How many squares round the last tile are shown. */
const REACH = 3;

/** @param {{ruleset: string, tiles: LaidTile[]}} props */
function SmallBoard({ ruleset, tiles }) {
  const last = tiles[tiles.length - 1];
  const near = tiles.filter(
    ({ x, y }) => Math.max(Math.abs(x - last.x), Math.abs(y - last.y)) <= REACH,
  );
  const { left, top, right, bottom } = boundsOf(near, 0.25);
  const box = [left, top, right - left, bottom - top].map((side) => side * SIZE).join(' ');
  return html`<svg class="cover" viewBox=${box} aria-hidden="true">
    ${near.map((laid) => html`<${TileImage} ruleset=${ruleset} laid=${laid} />`)}
  </svg>`;
}

/** @param {{game: View, hasTiles: boolean}} props */
export function Thumbnail({ game, hasTiles }) {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const [inSight, setInSight] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (seen) => seen.at(-1)?.isIntersecting && setInSight(true),
    );
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  const wanted = inSight && hasTiles && game.status !== 'open';
  const { value } = useLoad(
    (signal) => wanted && get(`/v1/games/${game.id}`, {}, signal),
    [wanted, game.version],
  );
  const tiles = value?.state?.tiles;
  return html`<span ref=${holder}>
    ${
      tiles?.length
        ? html`<${SmallBoard} ruleset=${game.ruleset} tiles=${tiles} />`
        : html`<${Cover} ruleset=${game.ruleset} />`
    }
  </span>`;
}
