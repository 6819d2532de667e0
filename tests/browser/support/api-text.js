/**
 * What gives away a sentence that was meant for programmers, or was built from a field that is not
 * there: a seat's number, a square, a tile's id, a name with an underscore, or a missing value.
 */
export const API_TEXT =
  /\b[Ss]eat \d|\d,-?\d{1,2}\b|\b[A-Z]{2}\d\d\b|\b\d+[SHDC]\b|[a-z]_[a-z]|undefined|null|NaN|\[object/;
