// The words of push, the choice of notices, quiet hours and webhooks.
import { date, dateTime } from '../format.js';

export const push = {
  title: 'Notifications',
  offer: 'Would you like a notification on this device when it is your turn?',
  decline: 'No, thanks',
  turnOn: 'Turn on notifications',
  turnOff: 'Turn off notifications',
  isOn: 'This device gets notifications.',
  isOff: 'This device gets no notifications.',
  notAllowed: 'The browser was not allowed to show notifications.',
  serviceFailed:
    'The browser could not reach its push service. It may be switched off, as it is in a private window.',
  obstacles: {
    insecure: 'Notifications need a server that is reached by https.',
    install: 'To get notifications here, tap Share, then Add to Home Screen, and sign in there.',
    unsupported: 'This browser cannot show notifications from Bastide.',
    blocked: 'Notifications from this site are blocked. Allow them in the browser’s settings.',
  },
  /** @param {string} cause */
  lastFailed: (cause) => `The last one could not be sent. ${cause}`,
  /** @param {string} since */
  otherDevice: (since) => `Another device, since ${date(since)}`,
  remove: 'Remove',
};

/** @type {Record<string, string>} */
const TYPES = {
  your_turn: 'Your turn',
  deadline_near: 'Time is short',
  timed_out: 'Time ran out',
  invited: 'Invitation',
  declined: 'Invitation declined',
  ready: 'Are you ready?',
  started: 'Game started',
  finished: 'Game ended',
  cancelled: 'Game cancelled',
  message: 'Message',
  takeback: 'Takeback',
  rematch: 'Rematch',
  plan_dropped: 'Plan dropped',
  set_aside: 'Game damaged',
  moderation: 'From a moderator',
  mail_refused: 'Address refused',
};

/** @type {Record<string, string>} */
const CHANNELS = { push: 'Push', mail: 'E-mail', webhook: 'Webhook' };

/** @param {string} type */
const typeName = (type) => TYPES[type] ?? type;

export const noticeChoices = {
  title: 'What you are told',
  channels: CHANNELS,
  type: typeName,
  /** @type {(type: string, channel: string) => string} */
  choice: (type, channel) => `${typeName(type)}, by ${CHANNELS[channel].toLowerCase()}`,
  saved: 'Saved.',
};

export const quietHours = {
  title: 'Quiet hours',
  none: 'You have no quiet hours.',
  /** @param {{from: string, until: string, time_zone: string}} hours */
  areSet: ({ from, until, time_zone }) =>
    `Quiet from ${from} until ${until}, ${time_zone.replaceAll('_', ' ')} time.`,
  help: 'Notifications, mail and chat messages wait until they end, unless your time to move is running out.',
  from: 'Quiet from',
  until: 'Quiet until',
  timeZone: 'Time zone',
  save: 'Set quiet hours',
  turnOff: 'Remove quiet hours',
};

/** @type {Record<string, string>} */
const DELIVERY_STATUSES = {
  delivered: 'delivered',
  pending: 'to be tried again',
  failed: 'failed',
};

export const webhooks = {
  title: 'Chat and webhooks',
  help: 'Paste the address of a Discord or Slack webhook, of an ntfy topic, or of your own program.',
  url: 'Send my notices to',
  format: 'In the form for',
  /** @type {Record<string, string>} */
  formats: {
    standard: 'A program (signed JSON)',
    discord: 'Discord',
    slack: 'Slack',
    ntfy: 'ntfy',
  },
  add: 'Add webhook',
  secret: 'Its secret, shown only now',
  /** @param {string} cause */
  isOff: (cause) => `It is off. ${cause}`,
  switchOn: 'Switch on',
  switchOff: 'Switch off',
  renew: 'Replace the secret',
  renewWarning: 'Your program will refuse what is sent until you give it the new secret.',
  remove: 'Remove',
  removeWarning: 'Nothing more is sent to this address.',
  deliveries: 'Last deliveries',
  nothingSent: 'Nothing has been sent yet.',
  /** @type {(time: string, type: string, status: string) => string} */
  delivery: (time, type, status) =>
    `${dateTime(time)}, ${typeName(type)}: ${DELIVERY_STATUSES[status] ?? status}.`,
};
