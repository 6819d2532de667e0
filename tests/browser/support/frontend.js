// Somebody else's frontend on an origin of its own. It signs in with a stock OAuth library, and
// then plays the first legal move of the game that waits.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import { fileURLToPath } from 'node:url';

const library = readFileSync(fileURLToPath(import.meta.resolve('oauth4webapi')));

/** It runs in the browser. */
async function main(issuerUrl) {
  const oauth = await import('/oauth.js');
  const plainHttp = { [oauth.allowInsecureRequests]: true };
  const issuer = new URL(issuerUrl);
  const discovery = await oauth.discoveryRequest(issuer, { algorithm: 'oauth2', ...plainHttp });
  const server = await oauth.processDiscoveryResponse(issuer, discovery);
  const client = { client_id: 'test frontend' };
  const redirect_uri = `${location.origin}/back`;

  if (location.pathname !== '/back') {
    sessionStorage.verifier = oauth.generateRandomCodeVerifier();
    sessionStorage.state = oauth.generateRandomState();
    const query = new URLSearchParams({
      ...client,
      redirect_uri,
      response_type: 'code',
      scope: 'play',
      state: sessionStorage.state,
      code_challenge: await oauth.calculatePKCECodeChallenge(sessionStorage.verifier),
      code_challenge_method: 'S256',
    });
    location.assign(`${server.authorization_endpoint}?${query}`);
    return 'Leaving';
  }

  const back = oauth.validateAuthResponse(
    server,
    client,
    new URL(location.href),
    sessionStorage.state,
  );
  const answer = await oauth.authorizationCodeGrantRequest(
    server,
    client,
    oauth.None(),
    back,
    redirect_uri,
    sessionStorage.verifier,
    plainHttp,
  );
  const { access_token } = await oauth.processAuthorizationCodeResponse(server, client, answer);
  const headers = { Authorization: `Bearer ${access_token}` };
  const call = async (path, options) =>
    (await fetch(issuerUrl + path, { headers, ...options })).json();
  const [{ id }] = (await call('/v1/me/games')).items;
  const body = JSON.stringify((await call(`/v1/games/${id}`)).turn.moves[0]);
  return `Moved to version ${(await call(`/v1/games/${id}/moves`, { method: 'POST', body })).version}`;
}

/** Resolves to its origin. It ends with the test file. */
export async function startFrontend(issuer) {
  const page = `<!doctype html><script type="module">
    document.body.textContent = await (${main})(${JSON.stringify(issuer)})
      .catch((failure) => 'Refused: ' + (failure.error ?? failure.message));
  </script><body>`;
  const server = http.createServer(({ url }, response) => {
    const isLibrary = url === '/oauth.js';
    response.setHeader('content-type', isLibrary ? 'text/javascript' : 'text/html');
    response.setHeader('connection', 'close');
    response.end(isLibrary ? library : page);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}
