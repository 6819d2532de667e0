// Asking a stranger for a name. Any name will do: one that cannot be a username becomes the display
// name, and a username is suggested beside it.
import { useContext, useEffect, useState } from 'preact/hooks';
import { signUp } from '../api/account.js';
import * as say from '../words/en.js';
import { Field, FormProblem, onValue } from './controls.js';
import { html } from './html.js';

const LONGEST_HANDLE = 32;
const LONGEST_NAME = 64;

/** What the server takes as a username, as an input's `pattern`. */
export const HANDLE_PATTERN = `[A-Za-z0-9_\\-]{2,${LONGEST_HANDLE}}`;

/** Latin letters that Unicode does not split into a plain letter and an accent. */
const SPELLINGS = new Map(
  Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', ł: 'l', đ: 'd', ð: 'd', þ: 'th', ı: 'i' }),
);

/** @param {string} text */
const isHandle = (text) => new RegExp(`^${HANDLE_PATTERN}$`).test(text);

const randomDigits = () => String(100 + Math.floor(Math.random() * 900));

/** Drawn once, so that a suggestion stays the same while its name is typed. */
const DIGITS = randomDigits();

/**
 * "Zoë Smith" gives "zoe_smith".
 * @param {string} name
 * @param {string} digits To tell it from a username that is taken.
 */
function suggestedHandle(name, digits) {
  const letters = [
    ...name
      .normalize('NFKD')
      .toLowerCase()
      .replace(/[\p{M}'’]/gu, ''),
  ];
  const plain = letters.map((letter) => SPELLINGS.get(letter) ?? letter).join('');
  const stem = plain.match(/[a-z0-9-]+/g)?.join('_') ?? '';
  if (stem.length < 2) return say.newPlayer.fallbackHandle + (digits || DIGITS);
  return stem.slice(0, LONGEST_HANDLE - digits.length) + digits;
}

/** Belongs in a Form, whose fields then go to `signUpFrom`. */
export function NewPlayerFields() {
  const [name, setName] = useState('');
  const [chosen, setChosen] = useState(/** @type {string | null} */ (null));
  const [digits, setDigits] = useState('');
  const problem = useContext(FormProblem);
  useEffect(() => {
    if (problem?.code !== 'name_taken') return;
    setDigits(randomDigits());
    setChosen(null);
  }, [problem]);
  const typed = name.trim();
  // One letter is how every name begins, so it does not bring up the second field.
  const started = typed.length > 1 || /[^A-Za-z0-9_-]/.test(typed);
  const needsHandle = !!digits || chosen !== null || (started && !isHandle(typed));
  return html`<${Field} label=${say.newPlayer.name} help=${say.newPlayer.nameRule} name="name" required
      maxlength=${LONGEST_NAME} pattern=".*\\S.*" autocomplete="nickname" spellcheck=${false}
      value=${name} onInput=${onValue(setName)} />
    ${
      needsHandle &&
      html`<${Field} label=${say.newPlayer.handle} help=${say.newPlayer.handleRule} name="handle" required
        maxlength=${LONGEST_HANDLE} pattern=${HANDLE_PATTERN} autocomplete="username"
        autocapitalize="none" spellcheck=${false}
        value=${chosen ?? suggestedHandle(typed, digits)} onInput=${onValue(setChosen)} />`
    }`;
}

/** @param {Record<string, string>} fields Those of a form with NewPlayerFields. */
export function signUpFrom(fields) {
  const name = fields.name.trim();
  const handle = fields.handle ?? (isHandle(name) ? name : suggestedHandle(name, ''));
  return signUp(handle, handle === name ? undefined : name);
}
