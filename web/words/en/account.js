// Accounts: signing in, the account page, other players' pages, and moderation.
import { ago, date, dateTime, duration, number, plural } from '../format.js';

export const signingIn = {
  title: 'Sign in',
  submit: 'Sign in',
  password: 'Password',
  recoveryCode: 'Recovery code',
  address: 'E-mail address',
  otherWays: 'Other ways to sign in',
  /** @type {Record<string, string>} */
  ways: {
    password: 'Use my password',
    mail: 'Mail me a link',
    recovery: 'Use my recovery code',
  },
  sendLink: 'Send the link',
  linkSent:
    'If an account has confirmed that address, a link is on its way. It works once, within 15 minutes.',
  otherDevice:
    'Still signed in elsewhere? Open Account there and choose “Add a device”. Otherwise the person who runs this server can make you a link.',
  newHere: 'New here?',
  signUp: 'A name is all you need',
  withLink: 'This link signs you in on this device.',
  /** @param {string} name */
  replaces: (name) => `That signs ${name} out here.`,
  /** @param {string} name */
  codeAtRisk: (name) => `Save the recovery code of ${name} first, since it is shown only here.`,
  /** @param {string} name */
  done: (name) => `You are signed in as ${name}.`,
  /** @type {(browser: string, system: string) => string} */
  device: (browser, system) => `${browser} on ${system}`,
  someBrowser: 'A browser',
  someSystem: 'a computer',
};

export const recovery = {
  label: 'Recovery code',
  about: 'A recovery code signs you in once, without a password. Keep it somewhere safe.',
  /** @param {string} name */
  goesWith: (name) => `Save it with your username, ${name}.`,
  saved: 'I have saved it',
  replace: 'Replace my recovery code',
  replaceWarning: 'Your present code stops working. The new one is shown only on this device.',
  nextTitle: 'Save your new recovery code',
  next: 'You are back in. The code that you typed is now spent, and this one takes its place.',
  later: 'Later',
};

export const safekeeping = {
  title: 'Do not lose your games',
  onlyHere: 'Only this browser can reach your games.',
  onlyDevices: 'Only the devices that are signed in now can reach your games.',
  company: 'Somebody is playing with you, so make sure that you can always get back in.',
  action: 'Set a password or save your recovery code',
};

export const account = {
  title: 'Account',
  saved: 'Saved.',

  profile: 'Profile',
  /** @param {string} name */
  username: (name) => `You sign in and are invited as ${name}.`,
  displayName: 'Display name',
  displayNameRule: 'Up to 64 characters. It is what other players see.',
  isBot: 'A program plays this account',
  isBotHelp: 'It is then marked as a bot, and listed so that people can challenge it.',
  saveProfile: 'Save profile',
  ownPage: 'My page',
  findPlayers: 'Find players and bots',

  access: 'Signing in',
  password: 'Password',
  newPassword: 'New password',
  passwordRule: 'At least 8 characters.',
  setPassword: 'Set password',
  signOutOthers: 'Sign out all other devices and apps',
  othersSignedOut: 'Saved, and all other devices are signed out.',

  email: 'E-mail',
  noMail: 'This server sends no e-mail.',
  address: 'Address',
  mailNotices: 'Write to me about my games',
  saveEmail: 'Save e-mail',
  /** @type {Record<string, string>} */
  addressStatus: {
    none: 'With a confirmed address, a mailed link can sign you in.',
    unconfirmed: 'Not confirmed yet. Open the link that was sent there.',
    confirmed: 'Confirmed. A mailed link can sign you in.',
    refused: 'Mail to this address was refused. Check its spelling.',
  },
  sendAgain: 'Send the link again',
  sentAgain: 'A new link is on its way.',

  vacation: 'Vacation',
  /** @param {number} seconds */
  vacationLeft: (seconds) =>
    seconds > 0
      ? `Your clocks stand still while you are away. You have ${duration(seconds)} left.`
      : 'You have no vacation left for now.',
  /** @param {string} until */
  away: (until) => `You are away until ${dateTime(until)}.`,
  back: 'I am back',
  daysAway: 'Days away',
  startVacation: 'Start vacation',
  willNotWait: 'These games will not wait for you:',

  leaving: 'Leaving',
  download: 'Download my data',
  signOut: 'Sign out',
  onlyCode: 'You have no password and no confirmed address, so you will need your recovery code.',
  unsavedCode: 'Signing out erases this recovery code from the device. Save it first.',
  delete: 'Delete my account',
  deleteWarning: 'You forfeit your running games, and nobody can have your name again.',
  anonymize: 'Also take my name off the games that I have played',
};

export const devices = {
  title: 'Devices and apps',
  unnamed: 'Unnamed',
  first: 'The device on which you signed up',
  thisOne: 'This device',
  /** @param {string} time */
  used: (time) =>
    Date.now() - Date.parse(time) < 600_000 ? 'In use now' : `Last used ${ago(time)}`,
  unused: 'Not used yet',
  /** @param {string} time */
  added: (time) => `added ${date(time)}`,
  /** @param {string} time */
  expires: (time) => `until ${date(time)}`,
  /** @type {Record<string, string>} */
  scopes: { play: 'Plays', read: 'Only reads', account: 'Manages the account' },
  remove: 'Remove',
  /** @param {string} label */
  removeWarning: (label) =>
    `“${label}” is signed out at once. If you have lost it, replace your recovery code too.`,
  add: 'Add a device',
  scan: 'Scan this with the other device, or open the link there. It works once, within 15 minutes. Anybody who has it can sign in as you.',
  qrCode: 'QR code of the sign-in link',
  link: 'Sign-in link',
  forPrograms: 'Make a token for a program',
  label: 'Label',
  may: 'What it does',
  lasts: 'It lasts',
  /** @param {number} seconds */
  lifetime: (seconds) => (seconds ? duration(seconds) : 'Until it is removed'),
  make: 'Make a token',
  secret: 'Its secret, shown only now',
};

export const blocking = {
  title: 'Blocked players',
  name: 'No invitations or messages from',
  block: 'Block',
  unblock: 'Unblock',
  warning: 'You get no more invitations or messages from this player. Running games go on.',
  done: 'Blocked. You can undo that on your account page.',
};

export const consent = {
  title: 'Allow access',
  /** @param {string} destination */
  question: (destination) => `Let ${destination} use your account?`,
  /** @param {string} name */
  as: (name) => `You are signed in as ${name}. It will be able to:`,
  /** @type {Record<string, string[]>} */
  may: {
    read: [
      'see your games, with your hidden cards',
      'see your notices and your profile, with your e-mail address',
    ],
    play: [
      'see your games, with your hidden cards',
      'see your notices and your profile, with your e-mail address',
      'start games, move and talk as you',
    ],
  },
  mayNot:
    'It cannot change your password or address. Its access lasts a year, and you can end it under Account.',
  unchecked: 'Bastide has not checked who runs it. Allow it only if you have just come from there.',
  allow: 'Allow',
  deny: 'Deny',
  broken: 'The site or app that sent you here made a mistake in its request, so it gets no access.',
  /** @param {string} parameter */
  forDeveloper: (parameter) => `Its developer should check the parameter ${parameter}.`,
  signUp: 'Make an account',
};

export const people = {
  title: 'Players',
  search: 'Find a player by username',
  bots: 'Bots that you can challenge',
  noBots: 'No account on this server is a bot yet.',
  found: 'Players found',
  nobody: 'No username starts with that.',
  challenge: 'Challenge',
  /** @param {string} name */
  handle: (name) => `@${name}`,
  /** @param {string} time */
  since: (time) => `Playing since ${date(time)}`,
};

export const reporting = {
  button: 'Report',
  /** @type {Record<string, string>} */
  titles: {
    player: 'Report this player',
    game: 'Report this game',
    message: 'Report this message',
  },
  reason: 'What is wrong?',
  rule: 'Up to 500 characters. Only moderators see who reported.',
  evidence: 'Moderators are shown the game’s title and the last few messages.',
  send: 'Send report',
  sent: 'Thank you. A moderator will look at it.',
};

export const moderation = {
  title: 'Moderation',
  queue: 'Open reports',
  emptyQueue: 'No report is waiting.',
  /** @type {(reporter: string, time: string) => string} */
  reportedBy: (reporter, time) => `Reported by ${reporter}, ${ago(time)}`,
  /** @param {string} name */
  displayName: (name) => `Display name: ${name}`,
  /** @param {string} title */
  gameTitle: (title) => `Title: ${title}`,
  decide: 'Decide',
  moderate: 'Moderate',
  action: 'Action',
  /** @type {Record<string, string>} */
  actions: {
    dismiss: 'Dismiss the report',
    warn: 'Warn',
    mute: 'Mute',
    unmute: 'End a mute',
    suspend: 'Suspend',
    reinstate: 'End a suspension',
    rename: 'Change the username',
    remove_display_name: 'Remove the display name',
    remove_message: 'Remove the message',
    remove_title: 'Remove the game’s title',
    cancel_game: 'Cancel the game',
    appoint: 'Appoint as moderator',
    demote: 'End as moderator',
  },
  lasts: 'For',
  /** @param {number} days */
  days: (days) => (days > 365 ? 'Good' : plural(days, { one: '# day', other: '# days' })),
  newName: 'New username',
  newNameHelp: 'Leave it empty for a random one.',
  reason: 'Reason',
  reasonHelp: 'The player reads this, but not your name. A dismissal is told to nobody.',
  confirm: 'Do it',
  done: 'Done, and recorded.',
  record: 'Record',
  emptyRecord: 'Nothing has been done yet.',
  /** @type {(moderator: string | null, time: string) => string} */
  by: (moderator, time) => `By ${moderator ?? 'the operator'}, ${dateTime(time)}`,
  /** @param {string} text */
  removed: (text) => `It was: ${text}`,
  /** @param {string} time */
  until: (time) => `Until ${date(time)}`,
  older: 'Show older',
  invitations: 'Invitations to sign up',
  invitationLabel: 'Who it is for',
  uses: 'Number of people',
  invite: 'Make a link',
  invitationLink: 'The link, shown only now',
  /** @type {(uses: number, expires: string) => string} */
  invitationState: (uses, expires) => `${number(uses)} left, until ${date(expires)}`,
  withdraw: 'Withdraw',
};

/** What a player is told of an act of moderation, by its type. */
export const standing = {
  /** @type {Record<string, (act: {until: string}, name: string) => string>} */
  acts: {
    warn: () => 'A moderator warns you.',
    mute: ({ until }) =>
      `A moderator has muted you until ${date(until)}. You can play, but not talk.`,
    unmute: () => 'You are no longer muted.',
    suspend: ({ until }) => `Your account is suspended until ${date(until)}. You can only look.`,
    reinstate: () => 'Your account is no longer suspended.',
    rename: (_, name) => `A moderator has changed your username. It is now ${name}.`,
    remove_display_name: () => 'A moderator has removed your display name.',
    remove_message: () => 'A moderator has removed one of your messages.',
    remove_title: () => 'A moderator has removed the title of one of your games.',
    cancel_game: () => 'A moderator has cancelled one of your games.',
    appoint: () => 'You are now a moderator.',
    demote: () => 'You are no longer a moderator.',
  },
  /** @param {string} reason */
  reason: (reason) => `The reason given: ${reason}`,
  understood: 'Understood',
};
