// Which page an address shows. A new address also needs a row in the server's table of routes.
/** @import { ComponentType } from 'preact' */
import { lazy } from '../ui/lazy.js';
import { WelcomePage } from './welcome.js';

const AccountPage = lazy(async () => (await import('./account.js')).AccountPage);
const ClubPage = lazy(async () => (await import('./club.js')).ClubPage);
const ClubsPage = lazy(async () => (await import('./clubs.js')).ClubsPage);
const ConsentPage = lazy(async () => (await import('./consent.js')).ConsentPage);
const GamePage = lazy(async () => (await import('./game.js')).GamePage);
const HomePage = lazy(async () => (await import('./home.js')).HomePage);
const InvitationPage = lazy(async () => (await import('./invitation.js')).InvitationPage);
const LeadersPage = lazy(async () => (await import('./leaders.js')).LeadersPage);
const LearnPage = lazy(async () => (await import('./learn.js')).LearnPage);
const ModerationPage = lazy(async () => (await import('./moderation.js')).ModerationPage);
const NewGamePage = lazy(async () => (await import('./new-game.js')).NewGamePage);
const NewTournamentPage = lazy(async () => (await import('./new-tournament.js')).NewTournamentPage);
const PlayPage = lazy(async () => (await import('./play.js')).PlayPage);
const PlayerPage = lazy(async () => (await import('./player.js')).PlayerPage);
const PlayersPage = lazy(async () => (await import('./players.js')).PlayersPage);
const ReferencePage = lazy(async () => (await import('./reference.js')).ReferencePage);
const RulesIndexPage = lazy(async () => (await import('./rules.js')).RulesIndexPage);
const RulesPage = lazy(async () => (await import('./rules.js')).RulesPage);
const SignInLinkPage = lazy(async () => (await import('./sign-in.js')).SignInLinkPage);
const SignInPage = lazy(async () => (await import('./sign-in.js')).SignInPage);
const TournamentPage = lazy(async () => (await import('./tournament.js')).TournamentPage);
const TournamentsPage = lazy(async () => (await import('./tournaments.js')).TournamentsPage);

/**
 * @typedef {object} Route
 * @property {string} path A part such as `{id}` matches any text, which the page gets as a prop.
 * @property {string} [query] A parameter that the address must have too.
 * @property {ComponentType<any>} page
 * @property {ComponentType<any>} [signedOut] What a visitor who is not signed in gets instead.
 * @property {boolean} [bare] Whether the page draws its own frame.
 */

/** @type {Route[]} */
const ROUTES = [
  { path: '', page: HomePage, signedOut: WelcomePage },
  { path: '/new', page: NewGamePage },
  { path: '/games/{id}', query: 'join_code', page: InvitationPage, bare: true },
  { path: '/games/{id}', page: GamePage, bare: true },
  { path: '/account', query: 'sign_in', page: SignInLinkPage },
  { path: '/account', page: AccountPage, signedOut: SignInPage },
  { path: '/learn', page: LearnPage, bare: true },
  { path: '/rules', page: RulesIndexPage },
  { path: '/rules/{ruleset}', page: RulesPage },
  { path: '/oauth/authorize', page: ConsentPage },
  { path: '/players', page: PlayersPage },
  { path: '/players/{name}', page: PlayerPage },
  { path: '/play', page: PlayPage },
  { path: '/leaders', page: LeadersPage },
  { path: '/clubs', page: ClubsPage },
  { path: '/clubs/{id}', page: ClubPage },
  { path: '/tournaments', page: TournamentsPage },
  { path: '/tournaments/new', page: NewTournamentPage },
  { path: '/tournaments/{id}', page: TournamentPage },
  { path: '/moderation', page: ModerationPage },
  { path: '/docs', page: ReferencePage },
];

/**
 * @param {string} path Without a slash at its end.
 * @param {URLSearchParams} search
 */
export function findRoute(path, search) {
  for (const route of ROUTES.filter(({ query }) => !query || search.has(query))) {
    const match = path.match(`^${route.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    if (match) return { ...route, props: { ...match.groups } };
  }
  return undefined;
}
