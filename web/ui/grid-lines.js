// The scale of a chart.

/**
 * Round numbers that span a range in about four steps.
 * @param {number} least
 * @param {number} most
 */
export function gridLines(least, most) {
  const rough = Math.max(1, (most - least) / 4);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const first = Math.floor(least / step);
  const length = Math.max(2, Math.ceil(most / step) - first + 1);
  return Array.from({ length }, (_, i) => (first + i) * step);
}
