// Templates. What goes into one is set as text or as an attribute, and is never parsed as markup.
import htm from 'htm';
import { h } from 'preact';

export const html = htm.bind(h);

/** @typedef {import('preact').ComponentChildren} Children */

/** @param {...unknown} names Those that are not strings are left out. */
export const classes = (...names) => names.filter((name) => typeof name === 'string').join(' ');

export const prefersStillness = () => matchMedia('(prefers-reduced-motion: reduce)').matches;
