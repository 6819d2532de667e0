openapi: 3.1.0
info:
  title: Bastide
  version: 2.0.0
  license: { name: MIT, identifier: MIT }
  summary: Carcassonne and other table games, played over days.
  description: |
    Sign up with `POST /v1/players`, and send its token as `Authorization: Bearer TOKEN`.

    - **Bodies** are JSON under any `Content-Type` or none, in UTF-8 or UTF-16. Names of fields
      may be in any letter case. An unknown field is refused, with the nearest known name.
    - **Errors** are RFC 9457 problems, with a stable `code` and a `detail` for people.
    - **Lists** answer `{items, next, more}`. Send `next` as `?after=` for what follows.
    - **Times** are RFC 3339, in UTC.
    - Every `GET` route also takes `HEAD`. CORS is open to all origins, and there are no cookies.
    - A field's default is given as `x-default`, because generators make a field with a `default`
      a required one.
    - Ignore fields, event types and codes that you do not know: later releases add them.
servers:
  - url: /
security:
  - token: []
tags:
  - name: Players
    description: Accounts and their tokens.
  - name: Frontends
    description: Signing a player in to another site or app, by OAuth with PKCE.
  - name: Moderation
    description: Reports, and what moderators do about them.
  - name: Notices
    description: Hearing that a game is waiting, by request, webhook or e-mail.
  - name: Games
    description: Creating, finding, playing and watching games.
  - name: Ratings
    description: Ratings, leaders, and finding an opponent.
  - name: Tournaments
    description: Clubs, and tournaments whose games start by themselves.
  - name: Rulesets
    description: The games that can be played, with their schemas, tiles and artwork.
  - name: Web client
    description: The pages that people play in. They use only the routes above.
  - name: Operations
    description: The server itself.

paths:
  # ---- Players

  /v1/players:
    get:
      tags: [Players]
      operationId: listPlayers
      summary: Find players, or list the bots that can be challenged
      security: [{}, token: [read]]
      parameters:
        - { name: q, in: query, description: The start of the name., schema: { type: string }, example: ad }
        - { name: bot, in: query, description: Only bots or only people., schema: { type: boolean } }
        - { name: staff, in: query, description: Only moderators., schema: { type: boolean } }
        - { name: after, in: query, description: The last page's `next`., schema: { type: string } }
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, in the order of their names.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PlayerPage' }
              example:
                items:
                  - { name: ada, display_name: Ada L., bot: false, staff: false, created: '2026-12-01T09:30:00Z',
                      ratings: {}, record: { rulesets: {}, games: 0, wins: 0, draws: 0, losses: 0 } }
                next: ada
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Players]
      operationId: signUp
      summary: Sign up
      description: The token has the scope `account`. A name is never given out twice.
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SignUp' }
            example: { name: ada }
      responses:
        '201':
          description: The new player. The token and the recovery code are shown only here.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/NewPlayer' }
              example:
                id: 1
                name: ada
                display_name: null
                token: bst_4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b8193a5c7e9f1b3d5a7c9e
                recovery_code: 7k2m-x9qd-4hv8-c3rt-b5nw
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/players/{name}:
    get:
      tags: [Players]
      operationId: getPlayer
      summary: A player's profile
      description: |
        The record, the pace and the graphs count only public games, unless the player asks.
        `head_to_head` also counts the other games if one of the two asks.
      security: [{}, token: [read]]
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: ada }
        - name: against
          in: query
          description: The other player of `head_to_head`. Without it, that is you.
          schema: { type: string }
          example: bob
      responses:
        '200':
          description: The player.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Profile' }
              example:
                name: ada
                display_name: Ada L.
                bot: false
                staff: false
                created: '2026-12-01T09:30:00Z'
                ratings:
                  zilch: { rating: 1662.3, deviation: 290.3, games: 1, provisional: true, graph: [] }
                record: { games: 0, wins: 0, draws: 0, losses: 0, rulesets: {} }
                pace: { turns: 0, seconds_a_turn: null, timeouts: 0 }
                head_to_head: null
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me:
    get:
      tags: [Players]
      operationId: getMe
      summary: The caller's account
      security: [token: [read]]
      responses:
        '200':
          description: The account.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Me' }
              example:
                id: 1
                name: ada
                display_name: Ada L.
                has_password: true
                email: ada@example.org
                email_confirmed: true
                email_notices: true
                email_available: true
                preferences: { theme: dark }
                vacation_until: null
                vacation_left: 2592000
                last_notice: 14
                created: '2026-12-01T09:30:00Z'
                scope: account
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    patch:
      tags: [Players]
      operationId: changeMe
      summary: Change the account
      description: |
        A field that is left out stays as it is. All changes are saved, or none. A token of scope
        `play` may save only what a frontend needs, such as `preferences`. A change of the password
        or of a confirmed address is mailed to that address.
      security: [token: [play], token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/MeChange' }
            example: { display_name: Ada L., preferences: { theme: dark } }
      responses:
        '200':
          description: The account as it now stands.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Me' }
              example:
                id: 1
                name: ada
                display_name: Ada L.
                has_password: true
                email: ada@example.org
                email_confirmed: true
                email_notices: true
                email_available: true
                preferences: { theme: dark }
                vacation_until: null
                vacation_left: 2592000
                last_notice: 14
                created: '2026-12-01T09:30:00Z'
                scope: account
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Players]
      operationId: deleteMe
      summary: Delete the account
      description: |
        This cannot be taken back. The player forfeits their seats, and their tokens, address,
        webhooks, notices and messages are erased. The games stay, since others keep them too.
      security: [token: [account]]
      parameters:
        - name: anonymize
          in: query
          description: Also replaces the name in those games with one such as `former-3fa91c07d2`.
          schema: { type: boolean }
      responses:
        '204': { description: It is deleted. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/export:
    get:
      tags: [Players]
      operationId: exportMe
      summary: Download all that is held about the caller
      description: |
        Secrets are stored only as hashes, and are left out. Games are listed by id, and each has
        its own export.
      security: [token: [account]]
      responses:
        '200':
          description: Lists of records, by their kind.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PersonalData' }
              example: { account: [{ id: 1, name: ada }], games: [], messages: [] }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/recovery-code:
    post:
      tags: [Players]
      operationId: renewRecoveryCode
      summary: Replace the recovery code
      security: [token: [account]]
      responses:
        '200':
          description: The new code. The old one no longer works.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RecoveryCode' }
              example: { recovery_code: 7k2m-x9qd-4hv8-c3rt-b5nw }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/recovery-code/check:
    post:
      tags: [Players]
      operationId: checkRecoveryCode
      summary: Ask whether a recovery code still works
      security: [token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/RecoveryCode' }
            example: { recovery_code: 7k2m-x9qd-4hv8-c3rt-b5nw }
      responses:
        '200':
          description: The answer. The code is not spent.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RecoveryCheck' }
              example: { valid: true }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/blocks:
    get:
      tags: [Players]
      operationId: listBlocks
      summary: List the players whom the caller has blocked
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/BlockPage' }
              example: { items: [name: bob], next: 2, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/blocks/{name}:
    put:
      tags: [Players]
      operationId: block
      summary: Take no invitations, seats or messages from a player
      description: Invitations that would seat the two of you together end. Games under way go on.
      security: [token: [account]]
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: bob }
      responses:
        '204': { description: The player is blocked. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Players]
      operationId: unblock
      summary: Lift a block
      security: [token: [account]]
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: bob }
      responses:
        '204': { description: The player is not blocked. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tokens:
    get:
      tags: [Players]
      operationId: listTokens
      summary: List the caller's tokens
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, oldest first, without their secrets.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TokenPage' }
              example:
                items:
                  - { id: 7, label: phone, scope: play, created: '2026-12-01T09:30:00Z', current: false }
                next: 7
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Players]
      operationId: addToken
      summary: Sign in, or get another token
      description: |
        Send a token of scope `account`, or `name` with `password`, or `name` with `recovery_code`,
        or a `sign_in_code`. With a recovery code the answer holds the next one. In case that answer
        is lost, the old code stays good until the new token or code is first used.
      security: [{}, token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TokenRequest' }
            example: { label: phone, scope: play }
      responses:
        '201':
          description: The new token. Its secret is shown only here.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/NewToken' }
              example:
                id: 7
                label: phone
                scope: play
                created: '2026-12-01T09:30:00Z'
                player: ada
                token: bst_4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b8193a5c7e9f1b3d5a7c9e
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tokens/current:
    delete:
      tags: [Players]
      operationId: signOut
      summary: Revoke the token that makes this request
      security: [token: [read]]
      responses:
        '204': { description: It is revoked. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tokens/others:
    delete:
      tags: [Players]
      operationId: signOutOthers
      summary: Revoke every token but the one that makes this request
      security: [token: [account]]
      responses:
        '204': { description: They are revoked. So are unused sign-in links. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tokens/{id}:
    delete:
      tags: [Players]
      operationId: revokeToken
      summary: Revoke a token
      security: [token: [account]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '204': { description: It is revoked. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/sign-in-links:
    post:
      tags: [Players]
      operationId: addSignInLink
      summary: Get a link that signs a player in
      description: |
        Send an `email`, or a token of scope `account` and `{}`. Opening a link spends nothing: its
        page sends the code as the `sign_in_code` of `POST /v1/tokens`, which works once, within 15
        minutes.
      security: [{}, token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SignInLinkRequest' }
            example: { email: ada@example.org }
      responses:
        '201':
          description: The link, for another device of the caller.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SignInLink' }
              example:
                url: https://games.example/account?sign_in=9c1f4e7a2b6d8035c1e7a9b3d5f70246
                code: 9c1f4e7a2b6d8035c1e7a9b3d5f70246
                expires: '2026-12-01T09:30:00Z'
        '202':
          description: If an account has confirmed the address, a link is mailed to it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SignInMail' }
              example: { email_available: true }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Frontends

  /.well-known/oauth-authorization-server:
    get:
      tags: [Frontends]
      operationId: getOAuthMetadata
      summary: Where and how a client signs players in (RFC 8414)
      security: []
      responses:
        '200':
          description: The metadata.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OAuthMetadata' }
              example:
                issuer: https://games.example
                authorization_endpoint: https://games.example/oauth/authorize
                token_endpoint: https://games.example/v1/oauth/token
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /oauth/authorize:
    get:
      tags: [Frontends]
      operationId: getConsentPage
      summary: The page that asks a player for consent, and sends them back
      security: []
      parameters:
        - $ref: '#/components/parameters/ResponseType'
        - $ref: '#/components/parameters/ClientId'
        - $ref: '#/components/parameters/RedirectUri'
        - $ref: '#/components/parameters/CodeChallenge'
        - $ref: '#/components/parameters/CodeChallengeMethod'
        - $ref: '#/components/parameters/OAuthScope'
        - $ref: '#/components/parameters/OAuthState'
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/oauth/authorization:
    get:
      tags: [Frontends]
      operationId: checkAuthorization
      summary: What the consent page shows
      security: []
      parameters:
        - $ref: '#/components/parameters/ResponseType'
        - $ref: '#/components/parameters/ClientId'
        - $ref: '#/components/parameters/RedirectUri'
        - $ref: '#/components/parameters/CodeChallenge'
        - $ref: '#/components/parameters/CodeChallengeMethod'
        - $ref: '#/components/parameters/OAuthScope'
        - $ref: '#/components/parameters/OAuthState'
      responses:
        '200':
          description: The request is sound.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Authorization' }
              example:
                destination: frontend.example
                scope: play
                deny_url: https://frontend.example/back?error=access_denied&iss=https%3A%2F%2Fgames.example
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Frontends]
      operationId: authorize
      summary: Give consent, as the consent page does
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/ResponseType'
        - $ref: '#/components/parameters/ClientId'
        - $ref: '#/components/parameters/RedirectUri'
        - $ref: '#/components/parameters/CodeChallenge'
        - $ref: '#/components/parameters/CodeChallengeMethod'
        - $ref: '#/components/parameters/OAuthScope'
        - $ref: '#/components/parameters/OAuthState'
      responses:
        '201':
          description: Where to send the player, with `code`, `state` and `iss`.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Redirect' }
              example:
                url: https://frontend.example/back?code=9c1f…&iss=https%3A%2F%2Fgames.example
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/oauth/token:
    post:
      tags: [Frontends]
      operationId: redeemCode
      summary: Exchange an authorization code for a token
      description: |
        A code works once, within two minutes. A second use revokes the token of the first.
      security: []
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema: { $ref: '#/components/schemas/OAuthRedemption' }
            example:
              grant_type: authorization_code
              code: 9c1f4e7a2b6d8035c1e7a9b3d5f70246
              code_verifier: dBjftJeZ4CVP-mB92K27uhbUJU1p1r_wW1gFWFOEjXk
              client_id: my-frontend
              redirect_uri: https://frontend.example/back
      responses:
        '200':
          description: The token. It is listed among the player's devices.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OAuthToken' }
              example: { access_token: bst_4f1c…, token_type: Bearer, expires_in: 31536000, scope: play }
        '400':
          description: A refusal, in the form that RFC 6749 prescribes.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OAuthError' }
              example: { error: invalid_grant, error_description: The code is not known. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Moderation

  /v1/reports:
    post:
      tags: [Moderation]
      operationId: report
      summary: Report a player, a game or a message
      description: |
        Moderators are shown the name, the title and the last five messages as they now stand, even
        of a private game. The reported player is not told who reported them.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ReportRequest' }
            example: { player: bob, reason: The display name is an insult. }
      responses:
        '201':
          description: It is in the moderators' queue.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Filed' }
              example: { id: 3 }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/moderation/reports:
    get:
      tags: [Moderation]
      operationId: listReports
      summary: The open reports, for moderators
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them. Every reporter's first comes before anybody's second.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ReportPage' }
              example:
                items:
                  - id: 3
                    reporter: bob
                    player: ada
                    game: null
                    message: null
                    reason: The display name is an insult.
                    evidence: { name: ada, display_name: Ada L., title: null, messages: [] }
                    time: '2026-12-01T09:30:00Z'
                next: 3
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/moderation/actions:
    get:
      tags: [Moderation]
      operationId: listActions
      summary: The record of moderation, for moderators
      security: [token: [account]]
      parameters:
        - { name: player, in: query, description: Only acts on this player., schema: { type: string } }
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of it, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ActionPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Moderation]
      operationId: moderate
      summary: Act as a moderator
      description: |
        The player gets a notice with the reason, but not with the moderator's name. Only the
        operator can act on a moderator, and can `appoint` or `demote` one.
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ActionRequest' }
            example: { type: mute, player: bob, reason: Insults at the table., duration: 86400 }
      responses:
        '201':
          description: The record of the act.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Action' }
              example:
                id: 5
                type: mute
                moderator: cleo
                player: ada
                game: null
                message: null
                report: null
                reason: Insults at the table.
                removed: null
                until: '2026-12-08T09:30:00Z'
                time: '2026-12-01T09:30:00Z'
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/moderation/invitations:
    get:
      tags: [Moderation]
      operationId: listSignUpInvitations
      summary: The open invitations to sign up, for moderators
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, without their codes.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SignUpInvitationPage' }
              example:
                items:
                  - { id: 2, label: Chess club, uses_left: 20, expires: '2026-12-01T09:30:00Z' }
                next: 2
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Moderation]
      operationId: addSignUpInvitation
      summary: Make a link with which people may sign up on a closed server
      security: [token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/SignUpInvitationRequest' }
            example: { label: Chess club, uses: 20 }
      responses:
        '201':
          description: The invitation. Its `code` and `url` are shown only here.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SignUpInvitation' }
              example: { id: 2, label: Chess club, uses_left: 20, expires: '2026-12-01T09:30:00Z', code: 9c1f… }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/moderation/invitations/{id}:
    delete:
      tags: [Moderation]
      operationId: withdrawSignUpInvitation
      summary: Withdraw an invitation to sign up
      security: [token: [account]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 2 }
      responses:
        '204': { description: It is withdrawn. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Notices

  /v1/me/notices:
    get:
      tags: [Notices]
      operationId: listNotices
      summary: Read, wait for or stream the caller's notices
      description: To hear only of what is new, send the account's `last_notice` as `after`.
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Wait'
        - $ref: '#/components/parameters/LastEventId'
        - $ref: '#/components/parameters/AccessToken'
      responses:
        '200':
          description: Notices, oldest first. They are kept for 30 days.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/NoticePage' }
              example:
                items:
                  - id: 15
                    type: your_turn
                    game: k3v9x2m7q4hd5r8t
                    version: 14
                    time: '2026-12-25T18:00:00Z'
                    actor: bob
                    reason: null
                    text: It is your turn in Carcassonne.
                    url: https://bastide.example/games/k3v9x2m7q4hd5r8t
                next: 15
                more: false
            text/event-stream:
              schema: { $ref: '#/components/schemas/EventStream' }
              example: |
                id: 15
                data: {"id":15,"type":"your_turn","game":"k3v9x2m7q4hd5r8t","version":14,"time":"2026-12-25T18:00:00Z","actor":"bob","reason":null,"text":"It is your turn in Carcassonne.","url":"https://bastide.example/games/k3v9x2m7q4hd5r8t"}
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/notice-settings:
    get:
      tags: [Notices]
      operationId: getNoticeSettings
      summary: Which notices go by which channel, and the caller's quiet hours
      security: [token: [read]]
      responses:
        '200': { $ref: '#/components/responses/NoticeSettings' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    patch:
      tags: [Notices]
      operationId: changeNoticeSettings
      summary: Choose notices for a channel, or set quiet hours
      description: What is left out stays as it is.
      security: [token: [account]]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NoticeSettingsChange' }
            example:
              channels: { mail: { your_turn: false }, push: { message: false } }
              quiet_hours: { from: '22:00', until: '07:00', time_zone: Europe/Berlin }
      responses:
        '200': { $ref: '#/components/responses/NoticeSettings' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/push-subscriptions:
    get:
      tags: [Notices]
      operationId: listPushSubscriptions
      summary: List the browsers that get the caller's notices by Web Push
      description: A token of scope `play` reaches only the subscriptions that it made.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PushSubscriptionPage' }
              example:
                items:
                  - { id: 7, endpoint: https://push.example/d8Xk2, current: true, created: '2026-12-01T09:30:00Z', error: null }
                next: 7
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Notices]
      operationId: addPushSubscription
      summary: Have notices pushed to a browser
      description: |
        Subscribe the browser with the `vapid_public_key` of `GET /v1/server`, and send its
        `PushSubscription` as JSON. Sending an endpoint again renews its subscription. One ends with
        the token that sent it, or when the push service answers 404 or 410. Each message is a
        `Notice` with two more fields: a `title`, and `turns_waiting`, the number of games that wait
        for the player's move.
      security: [token: [play]]
      parameters: [$ref: '#/components/parameters/IdempotencyKey']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PushSubscriptionRequest' }
            example:
              endpoint: https://push.example/d8Xk2
              expirationTime: null
              keys:
                p256dh: BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4
                auth: BTBZMqHH6r4Tts7J_aSIgg
      responses:
        '201':
          description: The subscription.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/PushSubscription' }
              example: { id: 7, endpoint: https://push.example/d8Xk2, current: true, created: '2026-12-01T09:30:00Z', error: null }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/push-subscriptions/{id}:
    delete:
      tags: [Notices]
      operationId: removePushSubscription
      summary: Stop pushing to a browser
      description: A token of scope `play` reaches only the subscriptions that it made.
      security: [token: [play]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '204': { description: It is deleted. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/webhooks:
    get:
      tags: [Notices]
      operationId: listWebhooks
      summary: List the caller's webhooks
      security: [token: [account]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/WebhookPage' }
              example:
                items:
                  - id: 7
                    url: https://bot.example/bastide
                    format: standard
                    active: true
                    disabled_reason: null
                    created: '2026-12-01T09:30:00Z'
                next: 7
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Notices]
      operationId: addWebhook
      summary: Have notices posted to a URL
      description: |
        In the `standard` format each later notice is posted as a `Notice`, in order, and signed as
        the Standard Webhooks specification says. The other formats post a sentence and a link.
        Any answer but a 2xx within 10 seconds is tried again for a day, after
        which the webhook is switched off. A 410 switches it off at once.
      security: [token: [account]]
      parameters: [$ref: '#/components/parameters/IdempotencyKey']
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WebhookRequest' }
            example: { url: https://bot.example/bastide }
      responses:
        '201':
          description: The webhook. Its `secret` is not shown again.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Webhook' }
              example:
                id: 7
                url: https://bot.example/bastide
                format: standard
                active: true
                disabled_reason: null
                created: '2026-12-01T09:30:00Z'
                secret: whsec_q0F3n8Zr1VxT6uJb2Lw9Yc4Hd7Ks5Me0Pa3Gi8Ro1Nk=
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/webhooks/{id}:
    get:
      tags: [Notices]
      operationId: getWebhook
      summary: A webhook, with its last deliveries
      security: [token: [account]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '200':
          description: The webhook.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Webhook' }
              example:
                id: 7
                url: https://bot.example/bastide
                format: standard
                active: true
                disabled_reason: null
                created: '2026-12-01T09:30:00Z'
                deliveries:
                  - notice:
                      id: 15
                      type: your_turn
                      game: k3v9x2m7q4hd5r8t
                      version: 14
                      time: '2026-12-25T18:00:00Z'
                      actor: bob
                      reason: null
                      text: It is your turn in Carcassonne.
                      url: https://bastide.example/games/k3v9x2m7q4hd5r8t
                    status: pending
                    attempts: 3
                    last_attempt: '2026-12-25T18:00:03Z'
                    next_attempt: '2026-12-25T18:00:07Z'
                    http_status: 500
                    error: The receiver answered 500.
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    patch:
      tags: [Notices]
      operationId: changeWebhook
      summary: Switch a webhook on or off, change its format, or give it a new secret
      description: |
        A webhook that is switched on again gets the notices from then on. If it is on already, and
        waiting to try a delivery again, it tries at once.
      security: [token: [account]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/WebhookChange' }
            example: { active: true }
      responses:
        '200':
          description: The webhook, with its `secret` if that is new.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Webhook' }
              example:
                id: 7
                url: https://bot.example/bastide
                format: standard
                active: true
                disabled_reason: null
                created: '2026-12-01T09:30:00Z'
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Notices]
      operationId: removeWebhook
      summary: Delete a webhook
      security: [token: [account]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '204': { description: It is deleted with all that it had yet to deliver. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/email/confirm/{code}:
    get:
      tags: [Notices]
      operationId: showConfirmation
      summary: The page behind the link that confirms an address
      security: []
      parameters:
        - $ref: '#/components/parameters/MailCode'
      responses:
        '200': { $ref: '#/components/responses/MailPage' }
        '404': { $ref: '#/components/responses/MailPage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Notices]
      operationId: confirmEmail
      summary: Confirm an e-mail address
      security: []
      parameters:
        - $ref: '#/components/parameters/MailCode'
      responses:
        '200': { $ref: '#/components/responses/MailPage' }
        '404': { $ref: '#/components/responses/MailPage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/email/unsubscribe/{code}:
    get:
      tags: [Notices]
      operationId: showUnsubscribing
      summary: The page behind a mail's link to unsubscribe
      security: []
      parameters:
        - $ref: '#/components/parameters/MailCode'
      responses:
        '200': { $ref: '#/components/responses/MailPage' }
        '404': { $ref: '#/components/responses/MailPage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Notices]
      operationId: unsubscribe
      summary: Turn `email_notices` off
      description: This is RFC 8058's one click. The body is ignored.
      security: []
      parameters:
        - $ref: '#/components/parameters/MailCode'
      responses:
        '200': { $ref: '#/components/responses/MailPage' }
        '404': { $ref: '#/components/responses/MailPage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Games

  /v1/games:
    post:
      tags: [Games]
      operationId: createGame
      summary: Create a game
      description: |
        The game starts as soon as all its seats are filled, and is cancelled if that takes 14 days.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewGame' }
            example: { ruleset: carcassonne, seats: [me, 'bot:greedy'] }
      responses:
        '201': { $ref: '#/components/responses/GameCreated' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    get:
      tags: [Games]
      operationId: listGames
      summary: List public games
      description: |
        The newest come first. `?status=open` is the lobby.
      security: [{}, token: [read]]
      parameters:
        - name: player
          in: query
          description: Only games in which this player is seated, the open and active ones first.
          schema: { type: string }
          example: ada
        - name: joinable
          in: query
          description: Only open games with an open seat, where you have no part and meet no block.
          schema: { type: boolean }
          example: true
        - $ref: '#/components/parameters/ListOrder'
        - $ref: '#/components/parameters/Status'
        - $ref: '#/components/parameters/RulesetFilter'
        - $ref: '#/components/parameters/ListCursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': { $ref: '#/components/responses/GamePage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/games:
    get:
      tags: [Games]
      operationId: listMyGames
      summary: List your games and invitations
      description: |
        Open and active games come first, and then the newest first. Each has `seen` and `unread`.
      security: [token: [read]]
      parameters:
        - name: turn
          in: query
          description: Only the games that wait for you, the nearest deadline first.
          schema: { type: string, enum: [mine] }
          example: mine
        - name: unread
          in: query
          description: Only the games with messages that you have not read.
          schema: { type: boolean }
          example: true
        - $ref: '#/components/parameters/ListOrder'
        - $ref: '#/components/parameters/Status'
        - $ref: '#/components/parameters/RulesetFilter'
        - $ref: '#/components/parameters/ListCursor'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200': { $ref: '#/components/responses/GamePage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}:
    get:
      tags: [Games]
      operationId: getGame
      summary: View a game
      description: |
        With `wait`, the answer comes once the version is past `after` and the `until` holds, or when the
        game has ended.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/At'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Until'
        - $ref: '#/components/parameters/Wait'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      responses:
        '200': { $ref: '#/components/responses/Game' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/board.txt:
    get:
      tags: [Games]
      operationId: drawGameText
      summary: A game as text, with your legal moves
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/At'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Until'
        - $ref: '#/components/parameters/Wait'
      responses:
        '200':
          description: The same view, for a terminal.
          headers:
            ETag: { $ref: '#/components/headers/Version' }
          content:
            text/plain:
              schema: { type: string }
              example: Carcassonne · version 2 · …
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/board.svg:
    get:
      tags: [Games]
      operationId: drawGame
      summary: A game as a picture
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/At'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Until'
        - $ref: '#/components/parameters/Wait'
      responses:
        '200':
          description: The same view, drawn.
          headers:
            ETag: { $ref: '#/components/headers/Version' }
          content:
            image/svg+xml:
              schema: { type: string }
              example: <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 300 300'>…</svg>
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/moves:
    post:
      tags: [Games]
      operationId: move
      summary: Make moves
      description: |
        Up to 64 moves are saved together or not at all. They may not go on past a draw, a roll or a
        card that is turned. The answer comes once they are committed.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Moves' }
            example: { type: place_tile, x: 0, y: 1, rotation: 0 }
          text/plain:
            schema: { type: string }
            example: place_tile 0 1 0; pass
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/preview:
    post:
      tags: [Games]
      operationId: previewMoves
      summary: See what moves would do
      description: |
        Saves nothing, so `version` stays. It stops short of the next draw or roll, where `turn.seat` is
        null, and refuses a move that would turn a hidden card.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Moves' }
            example: { type: place_tile, x: 0, y: 1, rotation: 0 }
          text/plain:
            schema: { type: string }
            example: place_tile 0 1 0; pass
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/undo:
    post:
      tags: [Games]
      operationId: undo
      summary: Take back your last move
      description: |
        Works while `turn.can_undo` is true. The clock runs on.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/takeback:
    post:
      tags: [Games]
      operationId: takeBack
      summary: Ask to take back your last turn, or answer
      description: |
        Every other person must agree, and bots do at once. The same luck then comes again, the banks
        are restored, and all plans are dropped. A refusal is `cannot_undo`, with the reason `no_turn`,
        `already_asked`, `not_asked`, `too_many` or `rated`.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: '#/components/schemas/TakebackAnswer' }
            example: { accept: true }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/plan:
    get:
      tags: [Games]
      operationId: getPlan
      summary: Your plan, and what became of the last one
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
      responses:
        '200': { $ref: '#/components/responses/Plan' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    put:
      tags: [Games]
      operationId: setPlan
      summary: Queue your next turn
      description: |
        For a seat that waits with a tile in hand. It replaces any earlier plan, is shown to nobody
        else, and changes no `version`. A refusal is `illegal_move`, or `cannot_plan` with the reason
        `own_turn` or `nothing_ahead`.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/PlanRequest' }
            example: { turns: ['place_tile 0 1 0; pass'], when: undisturbed }
      responses:
        '200': { $ref: '#/components/responses/Plan' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Games]
      operationId: removePlan
      summary: Remove your plan
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': { $ref: '#/components/responses/Plan' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/orders:
    get:
      tags: [Games]
      operationId: getOrders
      summary: Your standing orders in this game
      description: |
        Until you give some for this game, they are the `orders` of your account.
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
      responses:
        '200': { $ref: '#/components/responses/Orders' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    put:
      tags: [Games]
      operationId: setOrders
      summary: Give standing orders for this game
      description: |
        An order that is left out stays as it is. They take effect at once.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Orders' }
            example: { forced_moves: true, side_steps: bot }
      responses:
        '200': { $ref: '#/components/responses/Orders' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/notes:
    get:
      tags: [Games]
      operationId: getNotes
      summary: Your private notes on a game
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200': { $ref: '#/components/responses/Notes' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    put:
      tags: [Games]
      operationId: setNotes
      summary: Replace your private notes
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Notes' }
            example: { text: Bruno needs a road bend. }
      responses:
        '200': { $ref: '#/components/responses/Notes' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/ready:
    post:
      tags: [Games]
      operationId: sayReady
      summary: Say that you are ready to start
      description: |
        For an open game whose `clock` has `ready`. Your word counts for five minutes, and the game
        starts once it is full and every person's word counts.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Readiness' }
            example: { ready: true }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/join:
    post:
      tags: [Games]
      operationId: joinGame
      summary: Take a seat
      description: |
        Takes up your invitation, or else an open seat.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Joining' }
            example: { join_code: 7k2mx9qd4hv8 }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/invitation:
    get:
      tags: [Games]
      operationId: getInvitation
      summary: See what a join code invites you to
      description: The view as lists give it. With the right code it also shows a private game.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - { name: join_code, in: query, schema: { type: string }, example: 7m2q9x4hd5r8 }
      responses:
        '200':
          description: The game, without `state` and `turn.moves`.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/seats/{seat}:
    put:
      tags: [Games]
      operationId: changeSeat
      summary: Give an open or an invited seat to somebody else
      description: For the game's creator, before the start. The game starts if this fills it.
      security: [token: [play]]
      parameters:
        - { name: seat, in: path, required: true, schema: { type: integer }, example: 1 }
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [holder]
              properties:
                holder: { type: string, description: '`player:NAME`, `open`, `bot:LEVEL` or `me`.' }
            example: { holder: 'player:cyd' }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/leave:
    post:
      tags: [Games]
      operationId: leaveGame
      summary: Free or decline a seat
      description: |
        Before the start, the seat becomes open. For the game's creator this cancels the game, also
        after the start if only bots still play. Any player of a game that is set aside cancels it so.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/resign:
    post:
      tags: [Games]
      operationId: resign
      summary: Forfeit your seat
      description: |
        The seat ranks last. A bot plays it while two others remain; otherwise the game is finished.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Resignation' }
            example: { seat: 0 }
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/rematch:
    post:
      tags: [Games]
      operationId: rematch
      summary: Offer the rematch of a finished game, or take your seat in it
      description: |
        The first call makes the game, with the same terms and the seats moved on by one, and invites
        the others. Every later call takes the caller's seat. The answer is the view of the rematch,
        and the old game's `rematch` is its id. If it is cancelled, the next call makes a new one.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      responses:
        '200': { $ref: '#/components/responses/Game' }
        '201': { $ref: '#/components/responses/GameCreated' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/fork:
    post:
      tags: [Games]
      operationId: forkGame
      summary: Play again, or go on from a version
      description: |
        The new game has the same ruleset and options, and new luck. What the body leaves out is as in
        the old game. If the seats are for more than one person, hidden cards are dealt anew.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
        - $ref: '#/components/parameters/IdempotencyKey'
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Fork' }
            example: { at: 40, seats: [me, 'bot:strong'] }
      responses:
        '201': { $ref: '#/components/responses/GameCreated' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/log:
    get:
      tags: [Games]
      operationId: getLog
      summary: A game's log
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Wait'
        - $ref: '#/components/parameters/LastEventId'
        - $ref: '#/components/parameters/AccessToken'
      responses:
        '200':
          description: Entries in order. A stream has one event an entry, and closes with the game.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/EntryPage' }
              example:
                items:
                  - version: 3
                    kind: move
                    seat: 0
                    move: { type: pass }
                    events: [{ type: draw, seat: 1, tile: U, text: Seat 1 draws U. }]
                    time: '2026-12-25T18:00:00Z'
                next: 3
                more: false
            text/event-stream:
              schema: { $ref: '#/components/schemas/EventStream' }
              example: |
                id: 3
                data: {"version":3,"kind":"move","seat":0,"move":{"type":"pass"},…}
        '204': { $ref: '#/components/responses/StreamEnded' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/seen:
    get:
      tags: [Games]
      operationId: getSeen
      summary: Your read mark
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200':
          description: The mark, which starts at 0.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ReadMark' }
              example: { version: 14 }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    put:
      tags: [Games]
      operationId: markSeen
      summary: Move your read mark on
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IfVersion'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ReadMarkChange' }
            example: { version: 14 }
      responses:
        '200':
          description: Where the mark stands. It never goes back.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ReadMark' }
              example: { version: 14 }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/review:
    post:
      tags: [Games]
      operationId: askForReview
      summary: Ask for the review of a finished game
      description: |
        A game has one review, which everybody who may see the game can read. It takes up to a minute
        of processor time, whenever the server has that to spare.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200': { $ref: '#/components/responses/Review' }
        '202': { $ref: '#/components/responses/Review' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    get:
      tags: [Games]
      operationId: getReview
      summary: A game's review, as far as it has got
      description: |
        404 until somebody has asked for it. With `wait`, the answer comes once it is done, or has more
        turns than `after`.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Wait'
      responses:
        '200': { $ref: '#/components/responses/Review' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/review/{version}/{line}:
    get:
      tags: [Games]
      operationId: previewReviewedTurn
      summary: The position after a reviewed turn, or after the best one
      description: A preview of that turn from the position before it, with its `entries`.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - name: version
          in: path
          required: true
          description: The `version` of one of the review's turns.
          schema: { type: integer }
          example: 14
        - name: line
          in: path
          required: true
          schema: { type: string, enum: [played, best] }
          example: best
        - $ref: '#/components/parameters/Include'
        - $ref: '#/components/parameters/Prefer'
      responses:
        '200': { $ref: '#/components/responses/Game' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/hint:
    get:
      tags: [Games]
      operationId: getHint
      summary: A bot's move for you
      description: |
        For the player to move, in a game created with `"hints": true`. It takes up to a second.
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/AsSeat'
      responses:
        '200':
          description: The best move that the strong bot found, and the next best.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Hint' }
              example:
                version: 14
                move: { type: pass }
                label: Place no figure.
                text: pass
                worth: 3.25
                alternatives: []
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/games/{id}/export:
    get:
      tags: [Games]
      operationId: exportGame
      summary: A finished game as one file
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200':
          description: What `bastide verify FILE` replays.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Export' }
              example:
                export_format: 1
                rules_version: 1
                id: k3v9x2m7q4hd5r8t
                ruleset: zilch
                status: finished
                version: 3
                end_reason: forfeit
                options: {}
                seats:
                  - { seat: 0, player: ada, status: forfeited, score: 0, rank: 2 }
                  - { seat: 1, bot: greedy, status: playing, score: 0, rank: 1 }
                you: []
                turn: null
                fairness: { commitment: 9f86d0…, secret: 2c26b4… }
                log: []
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/games/export:
    get:
      tags: [Games]
      operationId: exportMyGames
      summary: All your finished games in one stream
      security: [token: [read]]
      parameters:
        - name: since
          in: query
          description: Only the games that ended at this time or later.
          schema: { type: string, format: date-time }
          example: '2026-12-01T00:00:00Z'
      responses:
        '200':
          description: An `Export` on each line, the oldest game first.
          content:
            application/x-ndjson:
              schema: { type: string }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Ratings and seeks

  /v1/games/{id}/ratings:
    get:
      tags: [Ratings]
      operationId: getGameRatings
      summary: The seats' ratings, and what the game did to them
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
      responses:
        '200':
          description: Present ratings, or once the game is `rated`, those just after it.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/GameRatings' }
              example: { status: rated, seats: [{ seat: 0, rating: 1662.3, provisional: true, change: 162.3 }] }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/rulesets/{name}/leaders:
    get:
      tags: [Ratings]
      operationId: listLeaders
      summary: The best players of a ruleset
      description: It is one page. Provisional ratings and players idle for 60 days are left out.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/RulesetName'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: The leaders, and the fixed ratings of the built-in bots.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Leaders' }
              example: { items: [], bots: [{ level: greedy, rating: 1500 }], next: null, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/seeks:
    post:
      tags: [Ratings]
      operationId: addSeek
      summary: Ask for an opponent
      description: |
        Two seeks are paired if they have the same ruleset, options, clock and `rated`, and each
        player's rating is in the other's range. A public game then starts, with the seats shuffled.
        The seek may be `paired` in this answer. If not, the notice `started` tells of the game, or
        `ready` if its clock is short.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewSeek' }
            example: { ruleset: carcassonne, rated: true }
      responses:
        '200':
          description: You were waiting with these terms already. This is that seek, with the range now sent.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Seek' }
        '201':
          description: The new seek.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Seek' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    get:
      tags: [Ratings]
      operationId: listSeeks
      summary: List the seeks that wait
      description: To take somebody's seek, post one with the same terms.
      security: [token: [read]]
      parameters:
        - { name: mine, in: query, description: Only your own., schema: { type: boolean }, example: true }
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: The oldest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/SeekPage' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/seeks/{id}:
    get:
      tags: [Ratings]
      operationId: getSeek
      summary: One of your seeks, up to a day after it was paired
      security: [token: [read]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '200':
          description: The seek.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Seek' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Ratings]
      operationId: removeSeek
      summary: Stop waiting
      description: A seek that has been paired gets 409, with the reason `paired`.
      security: [token: [play]]
      parameters:
        - { name: id, in: path, required: true, schema: { type: integer, format: int64 }, example: 7 }
      responses:
        '204': { description: The seek is gone. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Table talk

  /v1/games/{id}/messages:
    get:
      tags: [Games]
      operationId: listMessages
      summary: Read, wait for or stream a game's table talk
      description: Whoever may watch the game may read them.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
        - $ref: '#/components/parameters/Wait'
        - $ref: '#/components/parameters/LastEventId'
        - $ref: '#/components/parameters/AccessToken'
      responses:
        '200':
          description: Messages, oldest first, but none of a player whom the caller has blocked.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/MessagePage' }
              example:
                items:
                  - { id: 3, player: ada, text: Nice city!, time: '2026-12-25T18:00:00Z' }
                next: 3
                more: false
            text/event-stream:
              schema: { $ref: '#/components/schemas/EventStream' }
              example: |
                id: 3
                data: {"id":3,"player":"ada","text":"Nice city!","time":"2026-12-25T18:00:00Z"}
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Games]
      operationId: addMessage
      summary: Say something at the table
      description: |
        For those with a seat, before, during and after the game. The others get a `message`
        notice. The game's `version` stays as it is.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/GameId'
        - $ref: '#/components/parameters/IfMatch'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/MessageRequest' }
            example: { text: Nice city! }
      responses:
        '201':
          description: The message.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Message' }
              example: { id: 3, player: ada, text: Nice city!, time: '2026-12-25T18:00:00Z' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Clubs and tournaments

  /v1/clubs:
    get:
      tags: [Tournaments]
      operationId: listClubs
      summary: List the public clubs
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ClubSummaryPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Tournaments]
      operationId: createClub
      summary: Found a club
      description: |
        The founder is its first member and organiser.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ClubChange' }
            example: { name: Thursday club }
      responses:
        '201': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/clubs:
    get:
      tags: [Tournaments]
      operationId: listMyClubs
      summary: List the caller's clubs
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/ClubSummaryPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/clubs/{id}:
    get:
      tags: [Tournaments]
      operationId: getClub
      summary: A club, with its members and their table
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
        - $ref: '#/components/parameters/EntryCode'
      responses:
        '200': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    patch:
      tags: [Tournaments]
      operationId: changeClub
      summary: Change a club, as one of its organisers
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/ClubChange' }
            example: { description: We meet on Thursdays. }
      responses:
        '200': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Tournaments]
      operationId: deleteClub
      summary: Delete a club, as one of its organisers
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
      responses:
        '204': { description: It is deleted. Its tournaments stay. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/clubs/{id}/join:
    post:
      tags: [Tournaments]
      operationId: joinClub
      summary: Join a club
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/EntryRequest' }
            example: { join_code: 4hd5r8tk3v9x }
      responses:
        '200': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/clubs/{id}/leave:
    post:
      tags: [Tournaments]
      operationId: leaveClub
      summary: Leave a club
      description: |
        Its only organiser must first make another. A club goes with its last member.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '204': { description: The caller is not a member. }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/clubs/{id}/members/{name}:
    put:
      tags: [Tournaments]
      operationId: changeMember
      summary: Make a member an organiser, or a plain member again
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
        - { name: name, in: path, required: true, schema: { type: string }, example: bob }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/MemberChange' }
            example: { organiser: true }
      responses:
        '200': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    delete:
      tags: [Tournaments]
      operationId: removeMember
      summary: Take a member out of a club
      description: |
        They can join again with the same link, unless it is replaced or an organiser blocks them.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/ClubId'
        - { name: name, in: path, required: true, schema: { type: string }, example: bob }
      responses:
        '200': { $ref: '#/components/responses/Club' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments:
    get:
      tags: [Tournaments]
      operationId: listTournaments
      summary: List the public tournaments, or a club's
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/ClubFilter'
        - $ref: '#/components/parameters/TournamentStatus'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TournamentSummaryPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Tournaments]
      operationId: createTournament
      summary: Make a tournament
      description: |
        Its organiser is no player until they join.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/NewTournament' }
            example: { name: Winter league, format: round_robin, all_at_once: true, game: { ruleset: carcassonne } }
      responses:
        '201': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/me/tournaments:
    get:
      tags: [Tournaments]
      operationId: listMyTournaments
      summary: List the tournaments that the caller has joined or made
      security: [token: [read]]
      parameters:
        - $ref: '#/components/parameters/ClubFilter'
        - $ref: '#/components/parameters/TournamentStatus'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of them, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TournamentSummaryPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}:
    get:
      tags: [Tournaments]
      operationId: getTournament
      summary: A tournament, with its standings and rounds
      description: |
        With `after` and `wait`, it answers once `version` is higher than `after`.
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/EntryCode'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Wait'
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/standings.csv:
    get:
      tags: [Tournaments]
      operationId: getStandingsCsv
      summary: The standings, for a spreadsheet
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/EntryCode'
      responses:
        '200':
          description: A text that a spreadsheet would take for a formula or a number has an apostrophe before it.
          content:
            text/csv:
              schema: { type: string }
              example: "rank,player,display_name,points,buchholz,margin,withdrawn\r\n"
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/join:
    post:
      tags: [Tournaments]
      operationId: joinTournament
      summary: Join a tournament
      description: |
        Joining is consent to its games, which start with no invitation. The code is not needed for
        a public one, by its organisers, or by its club's members. A Swiss can be joined until its
        last round is paired.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        content:
          application/json:
            schema: { $ref: '#/components/schemas/EntryRequest' }
            example: { join_code: 4hd5r8tk3v9x }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/leave:
    post:
      tags: [Tournaments]
      operationId: leaveTournament
      summary: Leave a tournament
      description: |
        After the start this is for good, and resigns its running games.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/start:
    post:
      tags: [Tournaments]
      operationId: startTournament
      summary: Start a tournament, as its organiser
      description: |
        The answer lists the first hundred games, and any others follow within seconds.
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/cancel:
    post:
      tags: [Tournaments]
      operationId: cancelTournament
      summary: Cancel a tournament and its running games, as its organiser
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tournaments/{id}/actions:
    get:
      tags: [Tournaments]
      operationId: listOrganiserActions
      summary: The record of what the organisers have done
      security: [{}, token: [read]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/EntryCode'
        - $ref: '#/components/parameters/After'
        - $ref: '#/components/parameters/Limit'
      responses:
        '200':
          description: A page of it, the newest first.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/OrganiserActionPage' }
              example: { items: [], next: 0, more: false }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }
    post:
      tags: [Tournaments]
      operationId: organise
      summary: Act on one of a tournament's games or players, as its organiser
      security: [token: [play]]
      parameters:
        - $ref: '#/components/parameters/TournamentId'
        - $ref: '#/components/parameters/IdempotencyKey'
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/OrganiserActionRequest' }
            example: { type: add_time, game: k3v9x2m7q4hd5r8t, seconds: 3600 }
      responses:
        '200': { $ref: '#/components/responses/Tournament' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Rulesets

  /v1/rulesets:
    get:
      tags: [Rulesets]
      operationId: listRulesets
      summary: List the games that can be played
      security: []
      responses:
        '200':
          description: All of them, on one page, without their schemas.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/RulesetPage' }
              example:
                items:
                  - name: zilch
                    title: Zilch
                    description: Throw six dice, keep what scores, and bank before you bust.
                    min_seats: 2
                    max_seats: 20
                    has_tiles: false
                    rules_version: 1
                next: null
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/rulesets/{name}:
    get:
      tags: [Rulesets]
      operationId: getRuleset
      summary: A ruleset, with the schemas of its options, moves, state and events
      security: []
      parameters: [$ref: '#/components/parameters/RulesetName']
      responses:
        '200':
          description: The ruleset.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Ruleset' }
              example:
                name: carcassonne
                title: Carcassonne
                description: Lay tiles to build cities, roads and fields.
                min_seats: 2
                max_seats: 6
                has_tiles: true
                rules_version: 1
                schemas:
                  options:
                    type: object
                    properties:
                      followers: { type: integer, minimum: 1, maximum: 50, default: 7 }
                  moves: { oneOf: [{ title: pass, properties: { type: { const: pass } } }] }
                  state: { type: object, properties: { tiles_left: { type: integer } } }
                  events: { oneOf: [{ title: draw, properties: { type: { const: draw } } }] }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/rulesets/{name}/tiles:
    get:
      tags: [Rulesets]
      operationId: listTiles
      summary: A ruleset's tiles, as segments
      security: []
      parameters: [$ref: '#/components/parameters/RulesetName']
      responses:
        '200':
          description: Every kind of tile, unrotated, on one page. Empty for a game without tiles.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/TilePage' }
              example:
                items:
                  - id: C
                    set: base
                    count: 1
                    edges: [city, city, city, city]
                    marks: []
                    anchor: { x: 50, y: 50 }
                    segments:
                      - type: city
                        at: [N, E, S, W]
                        borders: []
                        marks: [pennant]
                        anchor: { x: 50, y: 50 }
                        form: area
                        path: M0 0H100V100H0z
                next: null
                more: false
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/rulesets/{name}/tiles.svg:
    get:
      tags: [Rulesets]
      operationId: drawTileSheet
      summary: A sheet of all of a ruleset's tiles
      security: []
      parameters: [$ref: '#/components/parameters/RulesetName']
      responses:
        '200': { $ref: '#/components/responses/Artwork' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/rulesets/{name}/tiles/{id}.svg:
    get:
      tags: [Rulesets]
      operationId: drawTile
      summary: One tile, 100 units square
      security: []
      parameters:
        - $ref: '#/components/parameters/RulesetName'
        - { name: id, in: path, required: true, schema: { type: string }, example: D }
        - name: rotation
          in: query
          description: Turns the tile clockwise, and keeps its buildings and marks upright.
          schema: { type: integer, enum: [0, 90, 180, 270], default: 0 }
          example: 90
      responses:
        '200': { $ref: '#/components/responses/Artwork' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/pieces/{name}.svg:
    get:
      tags: [Rulesets]
      operationId: drawPiece
      summary: A figure, in the middle of a clear square of 100 units
      description: A name that has no artwork of its own gets a plain pawn.
      security: []
      parameters:
        - name: name
          in: path
          required: true
          description: A `figure` of a game's state, or `seat` for a seat's badge.
          schema: { type: string, pattern: '^[a-z0-9_]+$' }
          example: follower
        - name: seat
          in: query
          description: Gives the figure this seat's colour and emblem.
          schema: { type: integer, minimum: 0, maximum: 19 }
          example: 1
      responses:
        '200': { $ref: '#/components/responses/Artwork' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Web client

  /:
    get:
      tags: [Web client]
      operationId: getHomePage
      summary: The welcome page, or a player's games
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /new:
    get:
      tags: [Web client]
      operationId: getNewGamePage
      summary: The form for a new game
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /games/{id}:
    get:
      tags: [Web client]
      operationId: getGamePage
      summary: The page that invites to a game, plays it and replays it
      security: []
      parameters:
        - name: id
          in: path
          required: true
          description: The game's id.
          schema: { type: string }
        - name: join_code
          in: query
          description: The game's `join_code`. With it, the page offers an open seat.
          schema: { type: string }
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /account:
    get:
      tags: [Web client]
      operationId: getAccountPage
      summary: The page for signing in, and for a player's settings
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /learn:
    get:
      tags: [Web client]
      operationId: getLearnPage
      summary: A guided first game of Carcassonne
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /players:
    get:
      tags: [Web client]
      operationId: getPlayersPage
      summary: The page that finds players and lists the bots
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /rules:
    get:
      tags: [Web client]
      operationId: getRulesIndexPage
      summary: The games whose rules can be read
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /rules/{name}:
    get:
      tags: [Web client]
      operationId: getRulesPage
      summary: A game's rules, written for players
      security: []
      parameters:
        - $ref: '#/components/parameters/RulesetName'
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /players/{name}:
    get:
      tags: [Web client]
      operationId: getPlayerPage
      summary: A player's page
      security: []
      parameters:
        - { name: name, in: path, required: true, schema: { type: string }, example: ada }
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /play:
    get:
      tags: [Web client]
      operationId: getPlayPage
      summary: Finding an opponent
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /leaders:
    get:
      tags: [Web client]
      operationId: getLeadersPage
      summary: The best players of each game
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /clubs:
    get:
      tags: [Web client]
      operationId: getClubsPage
      summary: Clubs, and starting one
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /clubs/{id}:
    get:
      tags: [Web client]
      operationId: getClubPage
      summary: One club
      security: []
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /tournaments:
    get:
      tags: [Web client]
      operationId: getTournamentsPage
      summary: Tournaments
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /tournaments/{id}:
    get:
      tags: [Web client]
      operationId: getTournamentPage
      summary: One tournament, or at /tournaments/new the form that sets one up
      security: []
      parameters:
        - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /moderation:
    get:
      tags: [Web client]
      operationId: getModerationPage
      summary: The moderators' page
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /docs:
    get:
      tags: [Web client]
      operationId: getReferencePage
      summary: This reference, as a page
      security: []
      responses:
        '200': { $ref: '#/components/responses/WebPage' }
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /assets/{name}:
    get:
      tags: [Web client]
      operationId: getAsset
      summary: A file of the web client
      description: Which files there are is the client's own affair, and may change in any release.
      security: []
      parameters:
        - name: name
          in: path
          required: true
          description: The file's name, such as `app.js`.
          schema: { type: string }
      responses:
        '200':
          description: The file, gzipped if `Accept-Encoding` allows.
          content:
            text/javascript:
              schema: { type: string }
              example: 'export {};'
            text/css: {}
            text/plain: {}
            application/json: {}
            image/svg+xml: {}
            image/png: {}
            font/woff2: {}
            application/manifest+json: {}
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Operations

  /v1/server:
    get:
      tags: [Operations]
      operationId: getServer
      summary: What this server offers
      security: []
      responses:
        '200':
          description: The same for every caller.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Server' }
              example:
                version: 2.0.0
                url: https://bastide.example
                sign_up: open
                email_available: true
                vapid_public_key: BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8
                webhook_formats: [standard, discord, slack, ntfy]
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /healthz:
    get:
      tags: [Operations]
      operationId: getHealth
      summary: Whether the server runs
      description: Does not touch the database. Restart a server that fails this.
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /readyz:
    get:
      tags: [Operations]
      operationId: getReadiness
      summary: Whether the server reaches its database
      description: Send no traffic to a server while this answers 503. It recovers by itself.
      security: []
      responses:
        '200': { $ref: '#/components/responses/Healthy' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /metrics:
    get:
      tags: [Operations]
      operationId: getMetrics
      summary: This server's metrics, for Prometheus
      security: []
      responses:
        '200':
          description: Prometheus's text format.
          content:
            text/plain:
              schema: { type: string }
              example: |
                # HELP bastide_waiters Long polls and streams.
                # TYPE bastide_waiters gauge
                bastide_waiters 12
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /openapi.yaml:
    get:
      tags: [Operations]
      operationId: getOpenApi
      summary: This document
      security: []
      responses:
        '200':
          description: OpenAPI 3.1.
          content:
            application/yaml:
              schema: { type: string }
              example: 'openapi: 3.1.0'
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      description: |
        A token has one scope, and each scope allows all that those before it do: `read`, `play`,
        `account`. An operation lists the least that it needs. A browser's `EventSource` cannot
        send a header, so a stream also takes its token as `?access_token=`.

  parameters:
    After:
      name: after
      in: query
      description: Only what follows this cursor, which is an earlier answer's `next`.
      schema: { type: integer, format: int64, minimum: 0 }
      example: 14
    Limit:
      name: limit
      in: query
      description: The most items to give. Anything above 1,000 counts as 1,000.
      schema: { type: integer, minimum: 1, default: 100 }
      example: 20
    Wait:
      name: wait
      in: query
      description: Seconds to wait for news. When they are up, the answer is what stands.
      schema: { type: number, minimum: 0, maximum: 60, default: 0 }
      example: 60
    LastEventId:
      name: Last-Event-ID
      in: header
      description: Resumes a stream after this event, in place of `after`.
      schema: { type: string, pattern: '^[0-9]+$' }
      example: '14'
    AccessToken:
      name: access_token
      in: query
      description: The token, for a stream only, since a browser's `EventSource` sends no header.
      schema: { type: string }
      example: bst_4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b8193a5c7e9f1b3d5a7c9e
    ResponseType:
      { name: response_type, in: query, required: true, schema: { type: string, enum: [code] }, example: code }
    ClientId:
      name: client_id
      in: query
      required: true
      description: Any name that the client likes. Players are not shown it.
      schema: { type: string, maxLength: 200 }
      example: my-frontend
    RedirectUri:
      name: redirect_uri
      in: query
      required: true
      description: An https URL, an http URL of localhost, or a URI such as `com.example.app:/done`.
      schema: { type: string, maxLength: 1000 }
      example: https://frontend.example/back
    CodeChallenge:
      name: code_challenge
      in: query
      required: true
      description: The SHA-256 of the `code_verifier`, in base64url.
      schema: { type: string }
      example: E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM
    CodeChallengeMethod:
      { name: code_challenge_method, in: query, required: true, schema: { type: string, enum: [S256] }, example: S256 }
    OAuthScope:
      name: scope
      in: query
      description: '`read`, or `play`, which is the default.'
      schema: { type: string }
    OAuthState:
      name: state
      in: query
      description: It comes back unchanged.
      schema: { type: string, maxLength: 1000 }
    ClubId:
      { name: id, in: path, required: true, schema: { type: string }, example: c7q4hd5r8tk3v9x2 }
    TournamentId:
      { name: id, in: path, required: true, schema: { type: string }, example: t5r8k3v9x2m7q4hd }
    EntryCode:
      name: join_code
      in: query
      description: It shows a private one to somebody who has not joined yet.
      schema: { type: string }
    TournamentStatus:
      name: status
      in: query
      description: Any of `open`, `active`, `finished` and `cancelled`, with commas between.
      schema: { type: string }
    ClubFilter:
      name: club
      in: query
      description: Only this club's. Its members get all of them.
      schema: { type: string }
    MailCode:
      name: code
      in: path
      required: true
      description: From the link in a mail.
      schema: { type: string }
      example: 5d41402abc4b2a76b9719d911017c592
    GameId:
      name: id
      in: path
      required: true
      schema: { type: string }
      example: k3v9x2m7q4hd5r8t
    At:
      name: at
      in: query
      description: An earlier version, which is shown without its clocks.
      schema: { type: integer, minimum: 0 }
      example: 2
    AsSeat:
      name: seat
      in: query
      description: |
        One of your seats. You see and act as that seat alone, as people who share a device need.
        `none` gives what a watcher sees. `you` lists all your seats either way.
      schema: { type: string }
      example: '0'
    Until:
      name: until
      in: query
      description: What to `wait` for. It needs a token.
      schema: { type: string, enum: [my_turn] }
      example: my_turn
    Include:
      name: include
      in: query
      description: |
        `features` adds `features`, and each seat's `score_if_ended`. `labels` adds `label` and
        `text` to each legal move, and `next_moves` adds the moves that may follow it in the same
        request. Put commas between them.
      schema: { type: string }
      example: features,labels
    Prefer:
      name: Prefer
      in: header
      description: '`return=minimal` leaves out `state`.'
      schema: { type: string }
      example: return=minimal
    IfMatch:
      name: If-Match
      in: header
      description: Refuses with 412 unless the game is at this version.
      schema: { type: string }
      example: '"14"'
    IfVersion:
      name: version
      in: query
      description: The same as `If-Match`.
      schema: { type: integer, minimum: 0 }
      example: 14
    Status:
      name: status
      in: query
      description: Any of `open`, `active`, `finished` and `cancelled`, with commas between.
      schema: { type: string }
      example: open
    RulesetFilter:
      name: ruleset
      in: query
      description: Names of rulesets, with commas between.
      schema: { type: string }
      example: carcassonne
    ListOrder:
      name: order
      in: query
      description: '`ended` lists only finished games, and the one that ended last comes first.'
      schema: { type: string, enum: [ended] }
      example: ended
    ListCursor:
      name: after
      in: query
      description: The `next` of an earlier page.
      schema: { type: string }
      example: 0.-1432
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: |
        A request that is repeated with its key changes nothing, and gets its first status and
        `entries` again. The same key on another request gets 422. Keys belong to one player, last
        a day, and count before `If-Match`.
      schema: { type: string, minLength: 1, maxLength: 255 }
      example: 5f0c7d1e-turn-14
    RulesetName:
      name: name
      in: path
      required: true
      schema: { type: string }
      example: carcassonne

  headers:
    Version:
      description: The game's version, in quotes.
      schema: { type: string }
      example: '"14"'

  examples:
    Game:
      value:
        id: k3v9x2m7q4hd5r8t
        ruleset: carcassonne
        status: active
        version: 2
        name: null
        options: { expansions: [], farms: by_field }
        visibility: unlisted
        clock: null
        shuffle_seats: false
        hints: false
        creator: ada
        created: '2026-12-25T18:00:00Z'
        updated: '2026-12-25T18:00:00Z'
        forked_from: null
        seats:
          - { seat: 0, player: ada, status: playing, score: 0 }
          - { seat: 1, bot: greedy, status: playing, score: 0 }
        you: [0]
        turn:
          seat: 0
          phase: tile
          mine: true
          deadline: null
          can_undo: false
          moves: [{ type: place_tile, x: 0, y: 1, rotation: 90 }]
        state:
          drawn: U
          tiles_left: 70
          discarded: []
          tiles: [{ tile: D, x: 0, y: 0, rotation: 0 }]
          figures: []
          supply: [{ follower: 7 }, { follower: 7 }]
        fairness: { commitment: 9f86d0…, secret: null }

  responses:
    Game:
      description: The game as you may see it. After a write it has `entries`.
      headers:
        ETag: { $ref: '#/components/headers/Version' }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Game' }
          examples:
            game: { $ref: '#/components/examples/Game' }
    Plan:
      description: The plan as it now stands.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Plan' }
          example:
            seat: 0
            turns: [[{ type: place_tile, x: 0, y: 1, rotation: 0 }, { type: pass }]]
            when: undisturbed
            holds: [true]
            last: { outcome: played, version: 12, turn: 0 }
    Orders:
      description: The orders that hold.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Orders' }
          example: { forced_moves: true, side_steps: ask }
    Review:
      description: The review. Asking gives 202 until it is done.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Review' }
          example:
            status: running
            progress: 0.014
            turns:
              - version: 3
                seat: 0
                played: [{ type: place_tile, x: 0, y: 1, rotation: 0 }, { type: pass }]
                best: [{ type: place_tile, x: 1, y: 0, rotation: 0 }, { type: pass }]
                loss: 2.4
                error: 0.3
                mistake: true
                luck: -0.8
                win_chance: 0.46
                win_chances: [0.46, 0.54]
            seats:
              - { seat: 0, mean_loss: 2.4, luck: -0.8, mistakes: 1 }
              - { seat: 1, mean_loss: 0, luck: 0, mistakes: 0 }
    Notes:
      description: The notes.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Notes' }
          example: { text: Bruno needs a road bend. }
    GameCreated:
      description: The new game, with `entries`.
      headers:
        ETag: { $ref: '#/components/headers/Version' }
        Location:
          description: The game's path.
          schema: { type: string }
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Game' }
          examples:
            game: { $ref: '#/components/examples/Game' }
    GamePage:
      description: Views without `state` and `turn.moves`.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/GamePage' }
          example:
            items:
              - id: k3v9x2m7q4hd5r8t
                ruleset: zilch
                status: open
                version: 1
                options: {}
                seats:
                  - { seat: 0, player: ada, status: playing, score: 0 }
                  - { seat: 1, status: open, score: 0 }
                you: []
                turn: null
                fairness: { commitment: 9f86d0…, secret: null }
            next: 0.-1432
            more: false
    Club:
      description: The club.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Club' }
          example:
            id: c7q4hd5r8tk3v9x2
            name: Thursday club
            description: null
            visibility: unlisted
            size: 1
            created: '2026-12-01T09:30:00Z'
            you: { member: true, organiser: true }
            join_code: 4hd5r8tk3v9x
            members:
              - { player: ada, organiser: true, rank: 1, played: 0, won: 0, drawn: 0, lost: 0, points: 0 }
    Tournament:
      description: The tournament as it now stands.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Tournament' }
          example:
            id: t5r8k3v9x2m7q4hd
            name: Winter league
            format: round_robin
            status: active
            version: 5
            round: 1
            organiser: ada
            game: { ruleset: carcassonne }
            size: 2
            you: { joined: true, withdrawn: false, organiser: true, games: [k3v9x2m7q4hd5r8t] }
            standings:
              - { rank: 1, player: ada, points: 0, buchholz: 0, margin: 0, withdrawn: false }
              - { rank: 1, player: bob, points: 0, buchholz: 0, margin: 0, withdrawn: false }
            rounds:
              - round: 1
                pairings:
                  - { players: [ada, bob], games: [k3v9x2m7q4hd5r8t] }
    WebPage:
      description: The web client, which shows the page that its address names.
      content:
        text/html:
          schema: { type: string }
          example: <!doctype html>
    Artwork:
      description: A picture with no script and no style sheet. It may be cached for an hour.
      content:
        image/svg+xml:
          schema: { type: string }
          example: <svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>…</svg>
    Healthy:
      description: All is well.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/Health' }
          example: { status: ok, version: 2.0.0 }
    NoticeSettings:
      description: The settings, with every type of notice under each channel.
      content:
        application/json:
          schema: { $ref: '#/components/schemas/NoticeSettings' }
          example:
            channels:
              mail: { your_turn: true, message: false }
              push: { your_turn: true, message: true }
              webhook: { your_turn: true, message: true }
            quiet_hours: { from: '22:00', until: '07:00', time_zone: Europe/Berlin }
            quiet_until: null
    MailPage:
      description: A page for a person. With 404 it says that the link is no longer good.
      content:
        text/html:
          schema: { type: string }
          example: <p>Your address is confirmed.</p>
    NotModified:
      description: It still has the `ETag` that `If-None-Match` names.
    StreamEnded:
      description: A stream was resumed after its last event. This stops a browser's reconnecting.
    Refused:
      description: The request is refused, and nothing was changed. `Problem` lists the codes.
      headers:
        Retry-After:
          description: With 429, the seconds to wait.
          schema: { type: integer }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: urn:bastide:problem:unknown_field
            title: A field is not known
            status: 422
            code: unknown_field
            pointer: /nmae
            detail: There is no field "nmae". Did you mean "name"?
    Failed:
      description: |
        The server could not do it. Try a 503 again after `Retry-After`. With the code
        `outcome_unknown` the change may have been saved, so keep the same `Idempotency-Key`.
      headers:
        Retry-After:
          description: With 503, the seconds to wait.
          schema: { type: integer }
      content:
        application/problem+json:
          schema: { $ref: '#/components/schemas/Problem' }
          example:
            type: urn:bastide:problem:database_unavailable
            title: The database is not available
            status: 503
            code: database_unavailable
            detail: The database is not available, and nothing was changed. Try again shortly.

  schemas:
    # ---- Players

    SignUp:
      type: object
      required: [name]
      properties:
        name:
          type: string
          pattern: '^[A-Za-z0-9_-]{2,32}$'
          description: Unique whatever its letter case.
        display_name: { type: string, minLength: 1, maxLength: 64 }
        password: { type: string, minLength: 8, maxLength: 256 }
        bot: { type: boolean, description: Declares that a program plays this account. }
        label: { type: string, maxLength: 100, description: What the first token is called. }
        invitation: { type: string, description: On a closed server the code of an invitation. }
    Player:
      type: object
      required: [name, display_name, bot, staff, created]
      properties:
        name: { type: string }
        display_name: { type: [string, 'null'] }
        bot: { type: boolean, description: The account says that a program plays it. }
        staff: { type: boolean, description: The player is a moderator. }
        created: { type: string, format: date-time }
    Profile:
      allOf:
        - { $ref: '#/components/schemas/Player' }
        - type: object
          required: [ratings, record, pace, head_to_head]
          properties:
            ratings:
              type: object
              description: By ruleset.
              additionalProperties:
                allOf:
                  - { $ref: '#/components/schemas/Rating' }
                  - type: object
                    required: [graph]
                    properties:
                      graph:
                        type: array
                        description: The rating after each of the last 100 games, the oldest first.
                        items:
                          type: object
                          required: [time, rating]
                          properties:
                            time: { type: string, format: date-time }
                            rating: { type: number }
            record:
              allOf:
                - { $ref: '#/components/schemas/Record' }
                - type: object
                  required: [rulesets]
                  properties:
                    rulesets:
                      type: object
                      additionalProperties: { $ref: '#/components/schemas/Record' }
            pace:
              type: object
              description: In finished games with other people.
              required: [turns, seconds_a_turn, timeouts]
              properties:
                turns: { type: integer }
                seconds_a_turn: { type: [number, 'null'], description: The geometric mean. }
                timeouts: { type: integer }
            head_to_head:
              description: This player's record against `player`. Null if there is no other player.
              oneOf:
                - { type: 'null' }
                - allOf:
                    - { $ref: '#/components/schemas/Record' }
                    - { type: object, required: [player], properties: { player: { type: string } } }
    Rating:
      type: object
      required: [rating, deviation, games, provisional]
      properties:
        rating: { type: number }
        deviation: { type: number, description: It grows while the player is idle. }
        games: { type: integer }
        provisional: { type: boolean, description: The deviation is above 110. }
    Record:
      type: object
      required: [games, wins, draws, losses]
      properties:
        games: { type: integer }
        wins: { type: integer }
        draws: { type: integer }
        losses: { type: integer }
    Leaders:
      type: object
      required: [items, bots, next, more]
      properties:
        items:
          type: array
          items:
            allOf:
              - { $ref: '#/components/schemas/Rating' }
              - type: object
                required: [rank, name, display_name, bot]
                properties:
                  rank: { type: integer }
                  name: { type: string }
                  display_name: { type: [string, 'null'] }
                  bot: { type: boolean }
        bots:
          type: array
          items:
            type: object
            required: [level, rating]
            properties:
              level: { type: string }
              rating: { type: integer }
        next: { type: 'null' }
        more: { type: boolean }
    GameRatings:
      type: object
      required: [status, seats]
      properties:
        status:
          type: string
          enum: [unrated, playing, pending, rated, annulled]
          description: A rated game is `pending` for a moment after its end.
        seats:
          type: array
          description: Open seats are left out.
          items:
            type: object
            required: [seat, rating, provisional]
            properties:
              seat: { type: integer }
              rating: { type: number }
              provisional: { type: boolean }
              change: { type: number, description: 'For a person, once the game is `rated`.' }
    NewSeek:
      type: object
      required: [ruleset]
      properties:
        ruleset: { type: string, description: One that two seats can play. }
        options: { type: object, additionalProperties: true, description: Any but a deck. }
        clock: { $ref: '#/components/schemas/Clock' }
        rated: { type: boolean }
        range: { $ref: '#/components/schemas/RatingRange' }
    RatingRange:
      type: object
      description: |
        Of the opponent's rating. An end that is left out lies 150 from your own. Both ends move out by
        100 a minute.
      properties:
        min: { type: integer, minimum: 0, maximum: 4000 }
        max: { type: integer, minimum: 0, maximum: 4000 }
    Seek:
      type: object
      required: [id, status, game, player, mine, rating, provisional, ruleset, options, clock, rated, range, created, expires]
      properties:
        id: { type: integer, format: int64 }
        status: { type: string, enum: [waiting, paired] }
        game: { type: [string, 'null'], description: Once it is paired. }
        player: { type: string }
        display_name: { type: string }
        bot_account: { type: boolean, description: Bot accounts are paired only with each other. }
        staff: { type: boolean }
        mine: { type: boolean }
        rating: { type: integer, description: 'The player''s, when the seek was made.' }
        provisional: { type: boolean }
        ruleset: { type: string }
        options: { type: object, additionalProperties: true }
        clock: { $ref: '#/components/schemas/Clock' }
        rated: { type: boolean }
        range: { $ref: '#/components/schemas/RatingRange' }
        created: { type: string, format: date-time }
        expires: { type: string, format: date-time }
    SeekPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Seek' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    PlayerPage:
      type: object
      required: [items, next, more]
      properties:
        items:
          type: array
          items:
            allOf:
              - { $ref: '#/components/schemas/Player' }
              - type: object
                required: [ratings, record]
                properties:
                  ratings:
                    type: object
                    description: By ruleset.
                    additionalProperties: { $ref: '#/components/schemas/Rating' }
                  record:
                    allOf:
                      - { $ref: '#/components/schemas/Record' }
                      - type: object
                        required: [rulesets]
                        properties:
                          rulesets:
                            type: object
                            additionalProperties: { $ref: '#/components/schemas/Record' }
        next: { type: string }
        more: { type: boolean }
    NewPlayer:
      type: object
      required: [id, name, display_name, token, recovery_code]
      properties:
        id: { type: integer, format: int64 }
        name: { type: string }
        display_name: { type: [string, 'null'] }
        token: { type: string }
        recovery_code: { type: string, description: Gets a token once when all else is lost. }
    Me:
      type: object
      required:
        [id, name, display_name, has_password, email, email_confirmed, email_notices,
         email_available, preferences, vacation_until, vacation_left, last_notice, created, scope]
      properties:
        id: { type: integer, format: int64 }
        name: { type: string }
        display_name: { type: [string, 'null'] }
        bot: { type: boolean }
        staff: { type: boolean, description: The player is a moderator. }
        muted_until: { type: [string, 'null'], format: date-time }
        suspended_until: { type: [string, 'null'], format: date-time }
        moderation:
          type: array
          description: What moderators have done about the player in 30 days. The last five, newest first.
          items:
            type: object
            required: [id, type, reason, until, time]
            properties:
              id: { type: integer, format: int64 }
              type: { type: string }
              reason: { type: string }
              until: { type: [string, 'null'], format: date-time }
              time: { type: string, format: date-time }
        has_password: { type: boolean }
        email: { type: [string, 'null'] }
        email_refused: { type: boolean, description: Its mail server has refused it for good. }
        email_confirmed: { type: boolean }
        email_notices: { type: boolean, description: Whether waiting games are to be mailed. }
        email_available: { type: boolean, description: Whether this service sends mail at all. }
        preferences: { type: object, additionalProperties: true }
        vacation_until: { type: [string, 'null'], format: date-time }
        orders: { $ref: '#/components/schemas/Orders' }
        vacation_left: { type: integer, description: Seconds that are neither taken nor booked. }
        last_notice: { type: integer, format: int64, description: "The newest notice's id, or 0." }
        created: { type: string, format: date-time }
        scope: { $ref: '#/components/schemas/Scope' }
    MeChange:
      type: object
      description: Null clears a field.
      properties:
        display_name: { type: [string, 'null'], minLength: 1, maxLength: 64 }
        password: { type: [string, 'null'], minLength: 8, maxLength: 256 }
        orders:
          description: Your standing orders in every game where you have given none of its own.
          oneOf: [{ $ref: '#/components/schemas/Orders' }, { type: 'null' }]
        email:
          type: [string, 'null']
          maxLength: 254
          description: A new or unconfirmed address is sent a link that confirms it.
        email_notices: { type: boolean }
        bot: { type: boolean, description: Declares that a program plays this account. }
        preferences:
          type: [object, 'null']
          additionalProperties: true
          description: |
            Whatever frontends want to keep, up to 8,192 bytes in all. Each key replaces the one
            that is stored, and null removes it.
        vacation_until:
          type: [string, 'null']
          format: date-time
          description: Stops the player's clocks from now until then, for up to 30 days in any 365.
        vacation_for:
          type: integer
          minimum: 1
          description: The same in seconds from now, for a client whose clock may be wrong.
    PersonalData:
      type: object
      additionalProperties:
        type: array
        items: { type: object, additionalProperties: true }
    RecoveryCheck:
      type: object
      required: [valid]
      properties:
        valid: { type: boolean }
    RecoveryCode:
      type: object
      required: [recovery_code]
      properties:
        recovery_code: { type: string }
    Block:
      type: object
      required: [name]
      properties:
        name: { type: string }
    BlockPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Block' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    Scope:
      type: string
      description: What a token may do.
      enum: [read, play, account]
    TokenRequest:
      type: object
      description: Without `scope` the token gets `play`.
      properties:
        label: { type: string, maxLength: 100, description: The device or frontend that it is for. }
        scope: { $ref: '#/components/schemas/Scope' }
        name: { type: string }
        password: { type: string }
        recovery_code: { type: string }
        sign_in_code: { type: string, description: The `sign_in` parameter of a sign-in link. }
        expires_in: { type: integer, minimum: 1, description: Seconds. Without it the token lasts. }
    Token:
      type: object
      required: [id, label, scope, created, current]
      properties:
        id: { type: integer, format: int64 }
        label: { type: [string, 'null'] }
        scope: { $ref: '#/components/schemas/Scope' }
        created: { type: string, format: date-time }
        last_used: { type: [string, 'null'], format: date-time, description: To within ten minutes. }
        expires: { type: [string, 'null'], format: date-time }
        current: { type: boolean, description: Whether it made this request. }
    TokenPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Token' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    NewToken:
      type: object
      required: [id, label, scope, created, player, token]
      properties:
        id: { type: integer, format: int64 }
        label: { type: [string, 'null'] }
        scope: { $ref: '#/components/schemas/Scope' }
        created: { type: string, format: date-time }
        last_used: { type: [string, 'null'], format: date-time }
        expires: { type: [string, 'null'], format: date-time }
        player: { type: string, description: The name in its own letter case. }
        token: { type: string }
        recovery_code: { type: string, description: 'The next code, if one was spent.' }
    SignInLinkRequest:
      type: object
      properties:
        email: { type: string, maxLength: 254 }
    SignInLink:
      type: object
      required: [url, code, expires]
      properties:
        url: { type: string }
        code: { type: string }
        expires: { type: string, format: date-time }
    SignInMail:
      type: object
      required: [email_available]
      properties:
        email_available: { type: boolean, description: False if this service sends no mail at all. }

    # ---- Frontends

    OAuthMetadata:
      type: object
      required: [issuer, authorization_endpoint, token_endpoint]
      additionalProperties: true
      properties:
        issuer: { type: string }
        authorization_endpoint: { type: string }
        token_endpoint: { type: string }
    Authorization:
      type: object
      required: [destination, scope, deny_url]
      properties:
        destination: { type: string, description: "The redirect's host, or an app's scheme." }
        scope: { $ref: '#/components/schemas/Scope' }
        deny_url: { type: string, description: Where to send a player who says no. }
    Redirect:
      type: object
      required: [url]
      properties:
        url: { type: string }
    OAuthRedemption:
      type: object
      required: [grant_type, code, code_verifier, client_id, redirect_uri]
      properties:
        grant_type: { type: string, enum: [authorization_code] }
        code: { type: string }
        code_verifier: { type: string, minLength: 43, maxLength: 128 }
        client_id: { type: string }
        redirect_uri: { type: string }
    OAuthToken:
      type: object
      required: [access_token, token_type, expires_in, scope]
      properties:
        access_token: { type: string }
        token_type: { type: string }
        expires_in: { type: integer }
        scope: { $ref: '#/components/schemas/Scope' }
    OAuthError:
      type: object
      required: [error, error_description]
      properties:
        error: { type: string }
        error_description: { type: string }

    # ---- Moderation

    ReportRequest:
      type: object
      description: Name a `player`, a `game`, a `game` and the id of one of its messages, a `club` or a `tournament`.
      required: [reason]
      properties:
        player: { type: string }
        game: { type: string }
        message: { type: integer, format: int64 }
        club: { type: string }
        tournament: { type: string }
        reason: { type: string, minLength: 1, maxLength: 500 }
    Filed:
      type: object
      required: [id]
      properties:
        id: { type: integer, format: int64 }
    Report:
      type: object
      required: [id, reporter, player, game, message, reason, evidence, time]
      properties:
        id: { type: integer, format: int64 }
        reporter: { type: string }
        player:
          type: [string, 'null']
          description: The player, the message's author, the game's creator or the organiser.
        game: { type: [string, 'null'] }
        message: { type: [integer, 'null'], format: int64 }
        club: { type: [string, 'null'] }
        tournament: { type: [string, 'null'] }
        reason: { type: string }
        evidence:
          type: object
          description: How things stood when the report was made.
          required: [name, display_name, title, messages]
          properties:
            name: { type: [string, 'null'] }
            display_name: { type: [string, 'null'] }
            title: { type: [string, 'null'] }
            messages:
              type: array
              items:
                type: object
                required: [id, player, text]
                properties:
                  id: { type: integer, format: int64 }
                  player: { type: string }
                  text: { type: string }
        time: { type: string, format: date-time }
    ReportPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Report' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    ActionRequest:
      type: object
      description: With a `report`, which the act closes, the rest may be left to that.
      required: [type, reason]
      properties:
        type:
          type: string
          enum:
            [warn, mute, unmute, suspend, reinstate, rename, remove_display_name, remove_message,
             remove_title, remove_club_name, remove_tournament_name, cancel_game, dismiss]
        player: { type: string }
        game: { type: string }
        message: { type: integer, format: int64 }
        club: { type: string }
        tournament: { type: string }
        report: { type: integer, format: int64 }
        reason: { type: string, minLength: 1, maxLength: 500, description: The player is told it. }
        duration: { type: integer, description: 'For `mute` and `suspend`, in seconds: 7 days if not given.' }
        name: { type: string, description: 'For `rename`: a random one if not given.' }
    Action:
      type: object
      required: [id, type, moderator, player, game, message, report, reason, removed, until, time]
      properties:
        id: { type: integer, format: int64 }
        type: { type: string }
        moderator: { type: [string, 'null'], description: Null for the operator. }
        player: { type: [string, 'null'] }
        game: { type: [string, 'null'] }
        message: { type: [integer, 'null'], format: int64 }
        club: { type: [string, 'null'] }
        tournament: { type: [string, 'null'] }
        report: { type: [integer, 'null'], format: int64 }
        reason: { type: string }
        removed: { type: [string, 'null'], description: 'The name, title or message that went.' }
        until: { type: [string, 'null'], format: date-time }
        time: { type: string, format: date-time }
    ActionPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Action' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    SignUpInvitationRequest:
      type: object
      properties:
        label: { type: string, maxLength: 100 }
        uses: { type: integer, minimum: 1, maximum: 1000, description: 1 if not given. }
        expires_in: { type: integer, minimum: 1, description: 'In seconds: 14 days if not given.' }
    SignUpInvitation:
      type: object
      required: [id, label, uses_left, expires]
      properties:
        id: { type: integer, format: int64 }
        label: { type: [string, 'null'] }
        uses_left: { type: integer }
        expires: { type: string, format: date-time }
        code: { type: string, description: The `invitation` of `POST /v1/players`. }
        url: { type: string }
    SignUpInvitationPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/SignUpInvitation' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }

    # ---- Notices

    Notice:
      type: object
      required: [id, type, game, version, time, actor, reason, text, url]
      properties:
        id: { type: integer, format: int64, description: Counts one player's notices from 1. }
        type:
          type: string
          description: |
            `your_turn`, `deadline_near`, `timed_out`, `invited`, `declined`, `ready`, `started`,
            `finished`, `cancelled`, `message`, `takeback`, `rematch`, `plan_dropped`, `set_aside`,
            `organiser`, `tournament`, `moderation` or `mail_refused`. Later releases may add more.
        game: { type: string, description: "The game's id, or empty if it is about no game." }
        version: { type: integer, description: The game's version at the time. }
        tournament: { type: string, description: "The tournament's id, if it is about one." }
        time: { type: string, format: date-time }
        actor: { type: [string, 'null'], description: The player who caused it. }
        reason: { type: [string, 'null'], description: 'A code that says more than the type, such as `won`.' }
        text: { type: string, description: "What happened, as plain text. It may hold a game's title." }
        url: { type: string, description: The page of the web client that it leads to. }
    NoticePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Notice' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    NoticeChoices:
      type: object
      description: For each type of notice, whether the channel sends it.
      additionalProperties: { type: boolean }
    NoticeChannels:
      type: object
      properties:
        mail: { $ref: '#/components/schemas/NoticeChoices' }
        push: { $ref: '#/components/schemas/NoticeChoices' }
        webhook: { $ref: '#/components/schemas/NoticeChoices' }
    QuietHours:
      type: [object, 'null']
      description: |
        Mail, push and chat webhooks wait until these hours end, unless a deadline is near. Null is
        none.
      required: [from, until, time_zone]
      properties:
        from: { type: string, pattern: '^[0-2][0-9]:[0-5][0-9]$' }
        until: { type: string, pattern: '^[0-2][0-9]:[0-5][0-9]$' }
        time_zone: { type: string, maxLength: 64, description: '`UTC`, or a name such as `Europe/Berlin`.' }
    NoticeSettings:
      type: object
      required: [channels, quiet_hours, quiet_until]
      properties:
        channels: { $ref: '#/components/schemas/NoticeChannels' }
        quiet_hours: { $ref: '#/components/schemas/QuietHours' }
        quiet_until:
          type: [string, 'null']
          format: date-time
          description: When the present quiet hours end, or null outside them.
    NoticeSettingsChange:
      type: object
      properties:
        channels: { $ref: '#/components/schemas/NoticeChannels' }
        quiet_hours: { $ref: '#/components/schemas/QuietHours' }
    PushSubscriptionRequest:
      type: object
      required: [endpoint, keys]
      properties:
        endpoint: { type: string, maxLength: 2000, description: A public `https` URL. }
        expirationTime: { type: [number, 'null'], description: It is ignored. }
        keys:
          type: object
          required: [p256dh, auth]
          properties:
            p256dh: { type: string, description: "The browser's public key: 65 bytes, in base64url." }
            auth: { type: string, description: 'Its secret: 16 bytes, in base64url.' }
    PushSubscription:
      type: object
      required: [id, endpoint, current, created, error]
      properties:
        id: { type: integer, format: int64 }
        endpoint: { type: string }
        current: { type: boolean, description: Whether it belongs to the caller's token. }
        created: { type: string, format: date-time }
        error: { type: [string, 'null'], description: Why the last attempt failed. }
    PushSubscriptionPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/PushSubscription' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    WebhookFormat:
      type: string
      enum: [standard, discord, slack, ntfy]
      description: A new webhook's is `standard`, which is for programs, unless another is given.
    WebhookChange:
      type: object
      properties:
        active: { type: boolean }
        format: { $ref: '#/components/schemas/WebhookFormat' }
        new_secret: { type: boolean, description: True replaces the secret at once. }
    WebhookRequest:
      type: object
      required: [url]
      properties:
        url: { type: string, maxLength: 2000, description: A public `https` or `http` URL. }
        format: { $ref: '#/components/schemas/WebhookFormat' }
    Webhook:
      type: object
      required: [id, url, format, active, disabled_reason, created]
      properties:
        id: { type: integer, format: int64 }
        url: { type: string }
        format: { type: string, description: '`standard`, `discord`, `slack` or `ntfy`.' }
        active: { type: boolean }
        disabled_reason: { type: [string, 'null'], description: Why it was switched off. }
        created: { type: string, format: date-time }
        secret: { type: string, description: Only when it is new. Verifiers take it as it is. }
        deliveries:
          type: array
          description: Only for one webhook. The last 20 notices that were tried, newest first.
          items: { $ref: '#/components/schemas/Delivery' }
    WebhookPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Webhook' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    Delivery:
      type: object
      required: [notice, status, attempts, last_attempt, next_attempt, http_status, error]
      properties:
        notice: { $ref: '#/components/schemas/Notice' }
        status: { type: string, description: '`pending`, `delivered` or `failed`.' }
        attempts: { type: integer }
        last_attempt: { type: string, format: date-time }
        next_attempt: { type: [string, 'null'], format: date-time }
        http_status: { type: [integer, 'null'], description: Of the last attempt. }
        error: { type: [string, 'null'], description: Why the last attempt failed. }

    # ---- Games

    NewGame:
      type: object
      description: The `options` that it takes depend on the `ruleset`.
      allOf: [{ $ref: '#/components/schemas/RulesetSetup' }]
      required: [ruleset, seats]
      properties:
        ruleset: { type: string }
        seats:
          type: array
          description: |
            Each is `me` (several for hot-seat play), `open`, `player:NAME` (an invitation), or
            `bot:LEVEL`. From the weakest, the levels are `random`, `novice1` to `novice6`,
            `greedy`, `casual`, `steady`, `skilled`, `strong` and `expert`.
          items: { type: string }
        name: { type: string, maxLength: 80 }
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean, description: Shuffles the seats at the start. }
        hints: { type: boolean, description: Lets players ask for hints. }
        rated:
          type: boolean
          description: |
            The result changes the players' ratings. Such a game has no `deck`, hints or takebacks,
            and one seat for each player. A fork is rated only if it says so.
    Fork:
      type: object
      properties:
        at:
          type: integer
          description: A version of a finished game, before its end. Leave it out for a rematch.
        same_luck:
          type: boolean
          description: The same tiles, cards or rolls come as in the old game. For you and bots alone.
        seats:
          type: array
          description: |
            Each is `me` (several for hot-seat play), `open`, `player:NAME` (an invitation), or
            `bot:LEVEL`. From the weakest, the levels are `random`, `novice1` to `novice6`,
            `greedy`, `casual`, `steady`, `skilled`, `strong` and `expert`.
          items: { type: string }
        name: { type: string, maxLength: 80 }
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean, description: Shuffles the seats at the start. }
        hints: { type: boolean, description: Lets players ask for hints. }
        rated:
          type: boolean
          description: |
            The result changes the players' ratings. Such a game has no `deck`, hints or takebacks,
            and one seat for each player. A fork is rated only if it says so.
    Joining:
      type: object
      properties:
        join_code: { type: string, description: 'Needed for an open seat, unless the game is public.' }
        seat: { type: integer, description: Which open seat. The default is the first. }
    Resignation:
      type: object
      properties:
        seat:
          type: integer
          description: Which of your seats. The default is the one to move, or else your first.
    Visibility:
      type: string
      enum: [unlisted, public, private]
      description: |
        Whoever has the id of an `unlisted` game, which is the default, may watch it. A `public` one
        is listed too. A `private` one is 404 to all but its seats and its creator.
    Clock:
      type: [object, 'null']
      description: |
        Null for none. A game between different people gets three days a turn unless it names one.
      required: [per_turn]
      properties:
        per_turn:
          type: integer
          format: int64
          minimum: 0
          description: Seconds for each turn. It may be 0 beside a `bank`, which makes a chess clock.
        bank:
          type: integer
          format: int64
          minimum: 0
          x-default: 0
          description: Seconds that each seat may spend past `per_turn`, over the whole game.
        increment:
          type: integer
          minimum: 0
          maximum: 31536000
          x-default: 0
          description: Seconds that are added to a seat's bank after each of its turns.
        ready:
          type: boolean
          description: |
            Whether a game between people waits until each has said `ready`. The default is true
            only where `per_turn` is 0 and `bank` is at most an hour.
        on_timeout: { type: string, enum: [bot_move, forfeit], x-default: bot_move }
        vacation: { type: boolean, x-default: true, description: Whether a vacation stops the clock. }
    Game:
      type: object
      description: Its `options`, `state` and `features` depend on the `ruleset`.
      allOf: [{ $ref: '#/components/schemas/RulesetGame' }]
      unevaluatedProperties: true
      required: [id, ruleset, status, version, seats, you, turn, fairness]
      properties:
        id: { type: string }
        ruleset: { type: string }
        status: { type: string, enum: [open, active, finished, cancelled] }
        version: { type: integer, description: Counts the log's entries. It never goes back. }
        preview: { type: boolean, description: True in the answer to a preview. }
        end_reason: { $ref: '#/components/schemas/EndReason' }
        name: { type: [string, 'null'] }
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean }
        hints: { type: boolean }
        rated: { type: boolean, description: True if the game is rated. }
        creator: { type: string }
        creator_display_name: { type: string, description: If the creator has one. }
        created: { type: string, format: date-time }
        updated: { type: string, format: date-time, description: The time of the last entry. }
        rematch:
          type: [string, 'null']
          description: For a finished game, the id of its rematch once somebody has offered one.
        tournament:
          type: object
          description: The tournament whose game it is, if there is one.
          required: [id]
          properties:
            id: { type: string }
        sealed:
          type: boolean
          description: |
            True while its duplicate round runs. Only its players can see it then, and its end shows
            no secret.
        paused_until: { type: string, format: date-time, description: No clock runs until then. }
        set_aside:
          type: boolean
          description: |
            True if the stored game is damaged and its log could not restore it. It then has no
            `state` and no `turn`, and any of its players can cancel it with `leave`.
        forked_from:
          type: [object, 'null']
          description: A public fork of a game that is not public shows this to its creator only.
          required: [game, version]
          properties:
            game: { type: string }
            version: { type: [integer, 'null'], description: Null for a rematch. }
        seats: { type: array, items: { $ref: '#/components/schemas/Seat' } }
        you: { type: array, description: The seats that you hold., items: { type: integer } }
        join_code:
          type: string
          description: While the game is open, for its creator and those who are seated.
        turn: { $ref: '#/components/schemas/Turn' }
        ahead:
          type: object
          description: |
            While you wait with a tile in hand: the moves that would be legal if your turn began now.
            `preview` and `plan` take them.
          required: [seat, moves]
          properties:
            seat: { type: integer }
            moves: { type: array, items: { $ref: '#/components/schemas/LegalMove' } }
        takeback: { $ref: '#/components/schemas/Takeback' }
        can_take_back: { type: boolean, description: Whether you may ask for a takeback now. }
        fairness:
          type: object
          required: [commitment, secret]
          properties:
            commitment: { type: string, description: 'The SHA-256 of the secret''s bytes, in hex.' }
            secret:
              type: [string, 'null']
              description: The 32 bytes from which all luck comes, in hex, once it is finished.
        entries:
          type: array
          description: What this request added to the log.
          items: { $ref: '#/components/schemas/Entry' }
        seen: { type: integer, description: 'Your read mark, in `/v1/me/games`.' }
        unread: { type: integer, description: 'In `/v1/me/games`, the messages past your mark.' }
    GamePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Game' } }
        next: { type: [string, 'null'] }
        more: { type: boolean }
    EndReason:
      type: string
      description: |
        `completed` or `forfeit` for a finished game, and `cancelled`, `expired` or `moderated` for
        a cancelled one.
    Seat:
      type: object
      required: [seat, status]
      properties:
        seat: { type: integer }
        player: { type: string, description: 'Who holds it, or is invited to.' }
        display_name: { type: string, description: If the player has one. }
        bot_account: { type: boolean, description: True if a program plays that account. }
        staff: { type: boolean, description: True if the player is a moderator. }
        bot: { type: string, description: The level of the bot that holds it. }
        status: { type: string, enum: [open, invited, playing, forfeited] }
        score: { type: integer }
        score_if_ended: { type: integer }
        rank: { type: integer, description: 'From 1, once the game is finished. Ties share one.' }
        tie_break:
          type: boolean
          description: True if the rules ranked this seat apart from one with the same score.
        timeouts: { type: integer, description: Time-outs in a row. The third forfeits the seat. }
        forfeit_reason: { type: string, description: '`resigned`, `timed_out` or `account_deleted`.' }
        bank_left:
          type: integer
          format: int64
          description: Seconds, as they stood when the seat's last turn ended.
        ready_until:
          type: string
          format: date-time
          description: Before the start, until when the seat counts as ready. Absent if it does not.
        away_until:
          type: string
          format: date-time
          description: The end of a vacation that stops the seat's clock.
    Turn:
      type: [object, 'null']
      description: Null unless the game is active.
      required: [seat, phase, mine, deadline, can_undo]
      properties:
        seat: { type: [integer, 'null'], description: Null where a preview stops short of luck. }
        phase: { type: string }
        mine: { type: boolean, description: Whether you are to move. }
        deadline: { type: [string, 'null'], format: date-time }
        can_undo: { type: boolean }
        side_step:
          type: boolean
          description: The seat acts in another seat's turn, as when it moves the dragon. Not in lists.
        timed_out: { type: boolean, description: 'The seat ran out of time, and a bot finishes its turn.' }
        moves:
          type: array
          description: If you are to move, every legal move, each ready to post.
          items: { $ref: '#/components/schemas/LegalMove' }
    LegalMove:
      allOf:
        - { $ref: '#/components/schemas/Move' }
        - type: object
          properties:
            next_moves:
              type: array
              description: |
                With `?include=next_moves`: the legal moves after this one. It is empty if this
                move ends the turn or leads to something hidden, and missing once a view has listed
                4,096 such moves.
              items: { $ref: '#/components/schemas/Move' }
    Move:
      type: object
      description: Its `type` and its other fields depend on the ruleset.
      allOf: [{ $ref: '#/components/schemas/RulesetMove' }]
      required: [type]
      properties:
        type: { type: string }
        label: { type: string, description: 'A sentence, with `?include=labels`.' }
        text: { type: string, description: 'The text form, with `?include=labels`.' }
    PlanRequest:
      type: object
      required: [turns]
      properties:
        turns:
          type: array
          minItems: 1
          maxItems: 8
          description: Whole turns in order of liking, each in any form that `moves` takes.
          items:
            oneOf:
              - { $ref: '#/components/schemas/Move' }
              - { type: string }
              - type: array
                items: { oneOf: [{ $ref: '#/components/schemas/Move' }, { type: string }] }
        when:
          type: string
          enum: [undisturbed, legal]
          x-default: undisturbed
          description: What must still be so for a turn to be played.
    Plan:
      type: object
      required: [seat, turns, when, holds, last]
      properties:
        seat: { type: integer }
        turns:
          type: array
          description: Empty if there is no plan.
          items: { type: array, items: { $ref: '#/components/schemas/Move' } }
        when: { type: string, enum: [undisturbed, legal] }
        holds:
          type: array
          description: For each turn, whether it still holds as things stand.
          items: { type: boolean }
        last:
          type: [object, 'null']
          description: What became of the seat's last plan.
          required: [outcome, version]
          properties:
            outcome: { type: string, enum: [played, dropped] }
            version: { type: integer, description: 'Of its first move, or at which it was dropped.' }
            turn: { type: integer, description: The index of the turn that was played. }
            reason:
              type: string
              description: '`disturbed`, `illegal`, `tile_discarded` or `takeback`.'
    Orders:
      type: object
      properties:
        forced_moves: { type: boolean, description: Plays your only legal move without asking. }
        side_steps:
          type: string
          enum: [ask, bot]
          description: Who makes your moves in other seats' turns.
    Notes:
      type: object
      required: [text]
      properties:
        text: { type: string, maxLength: 4000 }
    Review:
      type: object
      required: [status, progress, turns, seats]
      properties:
        status: { type: string, enum: [queued, running, done] }
        progress: { type: number, description: From 0 to 1. }
        turns: { type: array, items: { $ref: '#/components/schemas/ReviewedTurn' } }
        seats:
          type: array
          items:
            type: object
            required: [seat, mean_loss, luck, mistakes]
            properties:
              seat: { type: integer }
              mean_loss: { type: number, description: In points a turn. }
              luck: { type: number, description: In points over all its turns. }
              mistakes: { type: integer }
    ReviewedTurn:
      type: object
      description: One seat's moves, up to the next luck, turned card or other seat.
      required: [version, seat, played, best, loss, error, mistake, luck, win_chance, win_chances]
      properties:
        version: { type: integer, description: Of its first move. }
        seat: { type: integer }
        played: { type: array, items: { $ref: '#/components/schemas/Move' } }
        best:
          type: array
          description: The same as `played`, unless another turn is better.
          items: { $ref: '#/components/schemas/Move' }
        loss: { type: number, description: The points by which `best` is better. }
        error:
          type: [number, 'null']
          description: The standard error of `loss`. Null if there was no time to judge the turn.
        mistake: { type: boolean, description: 'The loss is beyond the noise, and not trifling.' }
        luck:
          type: number
          description: The points by which what the seat drew for this turn was better than the mean.
        win_chance: { type: number, description: "The seat's, after the turn, from 0 to 1." }
        win_chances: { type: array, description: The same for every seat., items: { type: number } }
    Readiness:
      type: object
      properties:
        ready: { type: boolean, x-default: true, description: False takes your word back. }
    TakebackAnswer:
      type: object
      properties:
        accept:
          type: boolean
          description: Leave it out to ask. False from the one who asked withdraws the request.
    Takeback:
      type: [object, 'null']
      description: A request to take back a turn, which waits for answers.
      required: [seat, undoes, waiting, seen]
      properties:
        seat: { type: integer, description: Whose turn it was. }
        undoes: { type: integer, description: The version of the first move that would go. }
        waiting:
          type: array
          description: The seats that have yet to agree.
          items: { type: integer }
        seen:
          type: object
          description: What has happened since that turn began.
          required: [moves, reveals]
          properties:
            moves: { type: integer, description: Moves of other seats. }
            reveals:
              type: integer
              description: Moves that turned a card, or led to a draw, a deal or a roll.
    Moves:
      description: A string is the text form, such as `place_tile 0 1 0`.
      oneOf:
        - { $ref: '#/components/schemas/Move' }
        - { type: string }
        - type: array
          minItems: 1
          maxItems: 64
          items: { oneOf: [{ $ref: '#/components/schemas/Move' }, { type: string }] }
    Event:
      type: object
      description: Its `type` and its other fields depend on the ruleset.
      allOf: [{ $ref: '#/components/schemas/RulesetEvent' }]
      required: [type, text]
      properties:
        type: { type: string }
        text: { type: string }
    Entry:
      type: object
      required: [version, kind, seat, move, events, time]
      properties:
        version: { type: integer }
        kind:
          type: string
          description: |
            `create`, `join`, `leave`, `start`, `move`, `undo`, `ready`, `takeback_request`,
            `takeback_answer`, `takeback`, `timeout`, `forfeit`, `cancel` or
            `expire`, or `seat` where the creator has changed one.
        seat: { type: [integer, 'null'] }
        move:
          description: Null unless `kind` is `move`. A field that you may not see is null too.
          oneOf: [{ $ref: '#/components/schemas/Move' }, { type: 'null' }]
        by_bot: { type: boolean, description: True if a bot made the move. }
        played_for: { type: string, description: 'The player in whose seat a bot made the move.' }
        text: { type: string, description: A sentence on an entry that is no move. }
        seats:
          type: array
          description: For `create` all seats, and for `seat` the one that was changed.
          items: { $ref: '#/components/schemas/Seat' }
        player: { type: string, description: For `join` and `leave`. }
        display_name: { type: string, description: As for a seat. }
        bot_account: { type: boolean, description: As for a seat. }
        staff: { type: boolean, description: As for a seat. }
        undoes:
          type: integer
          description: |
            For `undo`, the version of the move. For `takeback` and `takeback_request`, the version
            of the first move that goes.
        agrees: { type: boolean, description: For `ready` and `takeback_answer`. }
        via:
          type: string
          description: |
            For a move that was made in advance: `plan`, `forced_move` or `side_step`. Until the game
            is finished, only its own seat sees the first two.
        reason: { type: string, description: 'For `forfeit`, the seat''s `forfeit_reason`.' }
        end_reason: { $ref: '#/components/schemas/EndReason' }
        events:
          type: array
          description: Those that you may see.
          items: { $ref: '#/components/schemas/Event' }
        time: { type: string, format: date-time }
    EntryPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Entry' } }
        next: { type: integer }
        more: { type: boolean }
    ReadMark:
      type: object
      required: [version]
      properties:
        version: { type: integer, minimum: 0 }
        message: { type: integer, description: 'The id of the last message read, if there is one.' }
    ReadMarkChange:
      type: object
      description: At least one of the two is needed.
      properties:
        version: { type: integer, minimum: 0 }
        message: { type: integer, minimum: 0, description: The id of the last message read. }
    AdvisedMove:
      type: object
      required: [move, label, text, worth]
      properties:
        move: { $ref: '#/components/schemas/Move' }
        label: { type: string }
        text: { type: string }
        worth:
          type: [number, 'null']
          description: The points by which you may expect to lead at the end.
    Hint:
      allOf:
        - { $ref: '#/components/schemas/AdvisedMove' }
        - type: object
          required: [version, alternatives]
          properties:
            version: { type: integer }
            alternatives: { type: array, items: { $ref: '#/components/schemas/AdvisedMove' } }
    Export:
      allOf:
        - { $ref: '#/components/schemas/Game' }
        - type: object
          required: [export_format, rules_version, log]
          properties:
            export_format: { type: integer }
            first_luck:
              type: integer
              description: For a fork with the same luck, how many words of the secret's stream it skips.
            rules_version: { type: integer, description: The one that the game began under. }
            origin:
              type: object
              description: Where a fork started.
              required: [snapshot, redeal]
              properties:
                snapshot: { type: string, description: 'The stored position, in hex.' }
                snapshot_format: { type: integer, description: It is 1 where it is missing. }
                redeal: { type: boolean, description: Whether hidden cards were dealt anew. }
            log: { type: array, items: { $ref: '#/components/schemas/Entry' } }

    # ---- Table talk

    MessageRequest:
      type: object
      required: [text]
      properties:
        text: { type: string, minLength: 1, maxLength: 2000 }
    Message:
      type: object
      required: [id, player, text, time]
      properties:
        id: { type: integer, format: int64, description: Counts one game's messages from 1. }
        player: { type: string }
        display_name: { type: string, description: As for a seat. }
        bot_account: { type: boolean, description: As for a seat. }
        staff: { type: boolean, description: As for a seat. }
        text: { type: string, description: 'Plain text, to be escaped wherever it is shown.' }
        time: { type: string, format: date-time }
    MessagePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Message' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }

    # ---- Clubs and tournaments

    EntryRequest:
      type: object
      properties:
        join_code: { type: string }
    ClubChange:
      type: object
      description: A new club needs a `name`, and is `unlisted` unless this says otherwise.
      properties:
        name: { type: string, minLength: 1, maxLength: 60 }
        description: { type: [string, 'null'], maxLength: 1000 }
        visibility: { $ref: '#/components/schemas/Visibility' }
        new_join_code: { type: boolean, description: Makes the old join link stop working. }
    MemberChange:
      type: object
      required: [organiser]
      properties:
        organiser: { type: boolean }
    ClubSummary:
      type: object
      required: [id, name, description, visibility, size, created, you]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: [string, 'null'] }
        visibility: { $ref: '#/components/schemas/Visibility' }
        size: { type: integer, description: The number of members. }
        created: { type: string, format: date-time }
        you:
          type: object
          required: [member, organiser]
          properties:
            member: { type: boolean }
            organiser: { type: boolean }
    ClubSummaryPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/ClubSummary' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    Club:
      allOf:
        - $ref: '#/components/schemas/ClubSummary'
        - type: object
          required: [members]
          properties:
            join_code: { type: string, description: Shown to its organisers. }
            members:
              type: array
              description: The best first, by the games of the club's tournaments.
              items: { $ref: '#/components/schemas/ClubMember' }
    ClubMember:
      type: object
      required: [player, organiser, rank, played, won, drawn, lost, points]
      properties:
        player: { type: string }
        display_name: { type: string, description: As for a seat. }
        bot_account: { type: boolean, description: As for a seat. }
        staff: { type: boolean, description: As for a seat. }
        organiser: { type: boolean }
        rank: { type: integer }
        played: { type: integer }
        won: { type: integer }
        drawn: { type: integer }
        lost: { type: integer }
        points: { type: number, description: 1 for a win and a half for a draw. }
    TournamentFormat:
      type: string
      enum: [round_robin, swiss, knockout]
    TournamentGame:
      type: object
      description: |
        A new game's fields but `seats`. The clock may not be null, and is three days a turn unless
        it is given. Games never wait for `ready`, and the pairing says who starts.
      properties:
        ruleset: { type: string }
        options: { type: object, additionalProperties: true }
        clock: { $ref: '#/components/schemas/Clock' }
        rated: { type: boolean }
        hints: { type: boolean }
        name: { type: string, maxLength: 80, description: "Unless given, the tournament's and the round." }
        visibility: { $ref: '#/components/schemas/Visibility' }
    NewTournament:
      type: object
      description: It needs `format` and `game`, or else a `preset`.
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 60 }
        preset:
          type: string
          enum: [championship]
          description: |
            A Swiss of the base game, with 15 minutes each, loss on time, no vacation, and a play-off
            of 4 or 8. `game` then takes only `rated`, and the `ruleset` `carcassonne`.
        format: { $ref: '#/components/schemas/TournamentFormat' }
        game: { $ref: '#/components/schemas/TournamentGame' }
        rounds:
          type: integer
          minimum: 1
          maximum: 30
          description: For a Swiss. Unless given, enough to leave one player who has won them all.
        best_of: { type: integer, enum: [1, 3, 5], description: The games of a pairing. }
        playoff: { type: integer, enum: [0, 2, 4, 8, 16], description: How many go on to a knockout. }
        all_at_once: { type: boolean, description: A round robin starts all its rounds together. }
        duplicate: { type: boolean, description: All tables of a round get the same hidden luck. }
        club: { type: string, description: The id of a club that the caller organises. }
        visibility: { $ref: '#/components/schemas/Visibility' }
        starts_at:
          type: string
          format: date-time
          description: It then starts by itself, or is cancelled if fewer than two have joined.
    TournamentSummary:
      type: object
      required: [id, name, format, status, version, round, organiser, game, size, you]
      properties:
        id: { type: string }
        name: { type: string }
        format: { $ref: '#/components/schemas/TournamentFormat' }
        preset: { type: [string, 'null'] }
        status: { type: string, enum: [open, active, finished, cancelled] }
        version: { type: integer, format: int64, description: It grows with every change. }
        round: { type: integer, description: 'The present one, from 1. It is 0 before the start.' }
        round_count: { type: [integer, 'null'], description: The rounds before any play-off. }
        best_of: { type: integer }
        playoff: { type: integer }
        all_at_once: { type: boolean }
        duplicate: { type: boolean }
        visibility: { $ref: '#/components/schemas/Visibility' }
        starts_at: { type: [string, 'null'], format: date-time }
        created: { type: string, format: date-time }
        organiser: { type: string }
        game: { type: object, additionalProperties: true, description: As it was sent. }
        size: { type: integer, description: The number of players. }
        club:
          type: [object, 'null']
          required: [id, name]
          properties:
            id: { type: string }
            name: { type: string }
        you:
          type: object
          required: [joined, withdrawn, organiser]
          properties:
            joined: { type: boolean }
            withdrawn: { type: boolean }
            organiser: { type: boolean }
            can_join: { type: boolean, description: Not in lists. }
            games: { type: array, items: { type: string }, description: Your running games. Not in lists. }
    TournamentSummaryPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/TournamentSummary' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    Tournament:
      allOf:
        - $ref: '#/components/schemas/TournamentSummary'
        - type: object
          required: [standings, rounds]
          properties:
            join_code: { type: string, description: Shown to its organisers. }
            organisers:
              type: array
              description: How to show the `organiser`, and every other who is on the record.
              items:
                type: object
                required: [player]
                properties:
                  player: { type: string }
                  display_name: { type: string }
                  bot_account: { type: boolean }
                  staff: { type: boolean }
            standings: { type: array, items: { $ref: '#/components/schemas/Standing' } }
            rounds: { type: array, items: { $ref: '#/components/schemas/Round' } }
    Standing:
      type: object
      description: |
        Players are ranked by how far they have come in a knockout, then by `points`, `buchholz` and
        `margin`. A play-off changes only the rank.
      required: [rank, player, points, buchholz, margin, withdrawn]
      properties:
        rank: { type: integer }
        player: { type: string }
        display_name: { type: string, description: As for a seat. }
        bot_account: { type: boolean, description: As for a seat. }
        staff: { type: boolean, description: As for a seat. }
        points: { type: number, description: '1 for a pairing won or a bye, and a half for a draw.' }
        buchholz: { type: number, description: "The opponents' points, less the weakest's." }
        margin: { type: integer, description: The sum of the differences of scores. }
        withdrawn: { type: boolean }
    Round:
      type: object
      required: [round, pairings]
      properties:
        round: { type: integer }
        stage: { type: string, enum: [main, playoff] }
        knockout: { type: boolean, description: Its pairings are then in the order of the bracket. }
        closed: { type: boolean, description: It is a duplicate round that has not ended. }
        pairings: { type: array, items: { $ref: '#/components/schemas/Pairing' } }
    Pairing:
      type: object
      required: [players, games]
      properties:
        players:
          type: array
          items: { type: string }
          description: The first starts the first game. A bye has one player.
        games: { type: array, items: { type: string } }
        results:
          type: array
          description: One for each of `games`.
          items:
            type: object
            required: [game, status, winner, margin]
            properties:
              game: { type: string }
              status: { type: string, enum: [running, played, awarded, annulled] }
              replaced:
                type: boolean
                description: It was annulled for a replay. Any other game can still be awarded or replayed.
              winner: { type: [string, 'null'] }
              margin: { type: integer, description: The first player's score less the second's. }
              paused_until: { type: [string, 'null'], format: date-time }
        wins: { type: array, items: { type: integer } }
        decided: { type: boolean }
        winner: { type: [string, 'null'] }
    OrganiserActionRequest:
      type: object
      required: [type]
      properties:
        type: { type: string, enum: [nudge, add_time, pause, resume, award, annul, withdraw] }
        game: { type: string, description: For all but `withdraw`. }
        player:
          type: string
          description: Who is withdrawn, wins an award, or alone gets the added time.
        seconds:
          type: integer
          description: The time to add, or how long to pause (a day unless given). At most 30 days.
        replay:
          type: boolean
          description: With false, an annulled game counts as played, and gives nobody a point.
        reason: { type: string, maxLength: 500 }
    OrganiserAction:
      type: object
      required: [id, type, organiser, player, game, seconds, reason, time]
      properties:
        id: { type: integer, format: int64 }
        type: { type: string, description: 'As in the request, or `start` or `cancel`.' }
        organiser: { type: string }
        player: { type: [string, 'null'] }
        game: { type: [string, 'null'] }
        seconds: { type: [integer, 'null'] }
        reason: { type: [string, 'null'] }
        time: { type: string, format: date-time }
    OrganiserActionPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/OrganiserAction' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }

    # ---- Rulesets

    Ruleset:
      type: object
      required: [name, title, description, min_seats, max_seats, has_tiles, rules_version]
      properties:
        name: { type: string, description: What `POST /v1/games` takes as `ruleset`. }
        title: { type: string }
        description: { type: string }
        min_seats: { type: integer }
        max_seats: { type: integer }
        has_tiles: { type: boolean }
        rules_version:
          type: integer
          description: Raised by a fix that can make an older game replay differently.
        schemas:
          type: object
          description: |
            JSON Schemas, draft 2020-12. A choice has `x-choices`, with a sentence on each value.
            An option's `x-implies` gives, for each of its values, the other defaults that the
            value changes: that is how a preset works. Defaults are those for the fewest seats.
          required: [options, moves, state, events]
          properties:
            options: { type: object, description: Of a game's `options`. }
            moves: { type: object, description: Of one move. }
            state: { type: object, description: Of a game's `state`. }
            events: { type: object, description: Of one event. }
            features: { type: object, description: 'Of one feature, for `?include=features`.' }
    RulesetPage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Ruleset' } }
        next: { type: [string, 'null'] }
        more: { type: boolean }
    Tile:
      type: object
      required: [id, set, count, edges, marks, anchor, segments]
      properties:
        id: { type: string }
        set: { type: string, description: The box or expansion that it comes in. }
        count: { type: integer, description: How many of it the set holds. }
        edges:
          type: array
          description: The terrain that a neighbour must match, to the north, east, south and west.
          items: { type: [string, 'null'] }
        marks: { type: array, description: Signs on the tile as a whole., items: { type: string } }
        anchor: { $ref: '#/components/schemas/Anchor' }
        segments: { type: array, items: { $ref: '#/components/schemas/Segment' } }
    TilePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Tile' } }
        next: { type: [string, 'null'] }
        more: { type: boolean }
    Segment:
      type: object
      description: One piece of terrain on a tile. A figure's `segment` is an index into these.
      required: [type, at, borders, marks, anchor, form, path]
      properties:
        type: { type: string, description: Its terrain. }
        at: { type: array, description: The spots that it reaches., items: { type: string } }
        borders:
          type: array
          description: A spot of each segment that it borders, where that counts for scoring.
          items: { type: string }
        marks: { type: array, items: { type: string } }
        anchor: { $ref: '#/components/schemas/Anchor' }
        form: { type: string, description: Stroke the path of a `line`; fill that of an `area`. }
        path:
          type: string
          description: Its shape as SVG path data, for lighting it up. A field's is only near.
    Anchor:
      type: object
      description: |
        Where a figure stands, from 0 to 100 east and south of the unrotated tile's north-west
        corner. A quarter turn clockwise takes `x, y` to `100 - y, x`.
      required: [x, y]
      properties:
        x: { type: integer }
        y: { type: integer }

    # ---- Operations

    Server:
      type: object
      required: [version, url, sign_up, email_available, vapid_public_key, webhook_formats]
      properties:
        version: { type: string }
        url: { type: string, description: 'Where users reach it, and what its links start with.' }
        sign_up: { type: string, description: '`open`, or `invitation` if signing up needs a link.' }
        email_available: { type: boolean, description: Whether it sends mail. }
        vapid_public_key: { type: string, description: "A browser's `applicationServerKey`, in base64url." }
        webhook_formats: { type: array, items: { type: string } }
    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string }
        version: { type: string, description: The server's release. }
    EventStream:
      type: string
      description: Server-Sent Events, for a request that accepts `text/event-stream`.
      # Every string fits both of these, and no object does. A generator then leaves the stream out
      # of the answer's type, so that a typed client can read the fields of the route's JSON.
      allOf:
        - { required: [stream], properties: { stream: { const: true } } }
        - { required: [stream], properties: { stream: { const: false } } }
    Problem:
      type: object
      description: Why a request failed, as RFC 9457 has it.
      required: [type, title, status, code, detail]
      properties:
        type: { type: string, description: The code as a URI. }
        title: { type: string }
        status: { type: integer }
        code:
          type: string
          description: |
            Stable, for programs.

            | Status | Codes |
            |---|---|
            | 400 | `bad_request`, `unreadable_body` |
            | 401 | `unauthorized`, `wrong_credentials` |
            | 403 | `forbidden`, `insufficient_scope`, `not_your_seat`, `wrong_join_code`, `blocked`, `hints_off`, `suspended`, `muted`, `invitation_needed` |
            | 404 | `not_found` |
            | 405 | `method_not_allowed` |
            | 408 | `request_timeout` |
            | 409 | `not_your_turn`, `game_not_active`, `game_not_open`, `game_not_finished`, `name_taken`, `no_free_seat`, `already_seated`, `cannot_plan`, `cannot_undo`, `history_unavailable`, `game_unreadable`, `limit_reached`, `conflict` |
            | 412 | `version_mismatch` |
            | 413 | `body_too_large` |
            | 414 | `url_too_long` |
            | 415 | `unsupported_encoding` |
            | 422 | `invalid_field`, `missing_field`, `unknown_field`, `illegal_move`, `idempotency_key_reused` |
            | 429 | `rate_limited` |
            | 431 | `headers_too_large` |
            | 500 | `internal_error` |
            | 503 | `database_unavailable`, `outcome_unknown`, `server_busy`, `server_outdated` |
        reason:
          type: string
          description: A finer cause, also stable, such as `edge_mismatch` for an `illegal_move`.
        pointer:
          type: string
          description: The field at fault, as a JSON Pointer into the body or a parameter's name.
        limit:
          type: integer
          description: The most that is allowed, where a limit was passed.
        period:
          type: integer
          description: The seconds in which a limit on rate allows `limit` requests.
        retry_after:
          type: integer
          description: The seconds after which it is worth trying again.
        detail: { type: string, description: 'For people: what is wrong, and what to do instead.' }

    # ---- Each ruleset. `make openapi` writes all that follows, so do not edit it.

    RulesetGame:
      description: '`options` has every option, with the defaults filled in. `state` is null before the start. `features` comes with `?include=features`.'
      oneOf:
        - type: object
          title: Carcassonne
          required: [ ruleset, options ]
          properties:
            ruleset: { const: carcassonne }
            options: { $ref: '#/components/schemas/CarcassonneOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/CarcassonneState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/CarcassonneFeature' } }
        - type: object
          title: Hunters and Gatherers
          required: [ ruleset, options ]
          properties:
            ruleset: { const: hunters_and_gatherers }
            options: { $ref: '#/components/schemas/HuntersAndGatherersOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/HuntersAndGatherersState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/HuntersAndGatherersFeature' } }
        - type: object
          title: The Ark of the Covenant
          required: [ ruleset, options ]
          properties:
            ruleset: { const: ark_of_the_covenant }
            options: { $ref: '#/components/schemas/ArkOfTheCovenantOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/ArkOfTheCovenantState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/ArkOfTheCovenantFeature' } }
        - type: object
          title: The Discovery
          required: [ ruleset, options ]
          properties:
            ruleset: { const: discovery }
            options: { $ref: '#/components/schemas/DiscoveryOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/DiscoveryState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/DiscoveryFeature' } }
        - type: object
          title: The Castle
          required: [ ruleset, options ]
          properties:
            ruleset: { const: castle }
            options: { $ref: '#/components/schemas/CastleOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/CastleState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/CastleFeature' } }
        - type: object
          title: The City
          required: [ ruleset, options ]
          properties:
            ruleset: { const: city }
            options: { $ref: '#/components/schemas/CityOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/CityState' }, { type: 'null' } ] }
            features: { type: array, items: { $ref: '#/components/schemas/CityFeature' } }
        - type: object
          title: Zilch
          required: [ ruleset, options ]
          properties:
            ruleset: { const: zilch }
            options: { $ref: '#/components/schemas/ZilchOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/ZilchState' }, { type: 'null' } ] }
            features: { type: array, maxItems: 0 }
        - type: object
          title: Banoffee
          required: [ ruleset, options ]
          properties:
            ruleset: { const: banoffee }
            options: { $ref: '#/components/schemas/BanoffeeOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/BanoffeeState' }, { type: 'null' } ] }
            features: { type: array, maxItems: 0 }
        - type: object
          title: PARIS
          required: [ ruleset, options ]
          properties:
            ruleset: { const: paris }
            options: { $ref: '#/components/schemas/ParisOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/ParisState' }, { type: 'null' } ] }
            features: { type: array, maxItems: 0 }
        - type: object
          title: High Deck
          required: [ ruleset, options ]
          properties:
            ruleset: { const: high_deck }
            options: { $ref: '#/components/schemas/HighDeckOptions' }
            state: { oneOf: [ { $ref: '#/components/schemas/HighDeckState' }, { type: 'null' } ] }
            features: { type: array, maxItems: 0 }
    RulesetSetup:
      oneOf:
        - type: object
          title: Carcassonne
          required: [ ruleset ]
          properties:
            ruleset: { const: carcassonne }
            options: { $ref: '#/components/schemas/CarcassonneOptions' }
        - type: object
          title: Hunters and Gatherers
          required: [ ruleset ]
          properties:
            ruleset: { const: hunters_and_gatherers }
            options: { $ref: '#/components/schemas/HuntersAndGatherersOptions' }
        - type: object
          title: The Ark of the Covenant
          required: [ ruleset ]
          properties:
            ruleset: { const: ark_of_the_covenant }
            options: { $ref: '#/components/schemas/ArkOfTheCovenantOptions' }
        - type: object
          title: The Discovery
          required: [ ruleset ]
          properties:
            ruleset: { const: discovery }
            options: { $ref: '#/components/schemas/DiscoveryOptions' }
        - type: object
          title: The Castle
          required: [ ruleset ]
          properties:
            ruleset: { const: castle }
            options: { $ref: '#/components/schemas/CastleOptions' }
        - type: object
          title: The City
          required: [ ruleset ]
          properties:
            ruleset: { const: city }
            options: { $ref: '#/components/schemas/CityOptions' }
        - type: object
          title: Zilch
          required: [ ruleset ]
          properties:
            ruleset: { const: zilch }
            options: { $ref: '#/components/schemas/ZilchOptions' }
        - type: object
          title: Banoffee
          required: [ ruleset ]
          properties:
            ruleset: { const: banoffee }
            options: { $ref: '#/components/schemas/BanoffeeOptions' }
        - type: object
          title: PARIS
          required: [ ruleset ]
          properties:
            ruleset: { const: paris }
            options: { $ref: '#/components/schemas/ParisOptions' }
        - type: object
          title: High Deck
          required: [ ruleset ]
          properties:
            ruleset: { const: high_deck }
            options: { $ref: '#/components/schemas/HighDeckOptions' }
    RulesetMove:
      anyOf:
        - { $ref: '#/components/schemas/CarcassonneMove' }
        - { $ref: '#/components/schemas/HuntersAndGatherersMove' }
        - { $ref: '#/components/schemas/ArkOfTheCovenantMove' }
        - { $ref: '#/components/schemas/DiscoveryMove' }
        - { $ref: '#/components/schemas/CastleMove' }
        - { $ref: '#/components/schemas/CityMove' }
        - { $ref: '#/components/schemas/ZilchMove' }
        - { $ref: '#/components/schemas/BanoffeeMove' }
        - { $ref: '#/components/schemas/ParisMove' }
        - { $ref: '#/components/schemas/HighDeckMove' }
    RulesetEvent:
      anyOf:
        - { $ref: '#/components/schemas/CarcassonneEvent' }
        - { $ref: '#/components/schemas/HuntersAndGatherersEvent' }
        - { $ref: '#/components/schemas/ArkOfTheCovenantEvent' }
        - { $ref: '#/components/schemas/DiscoveryEvent' }
        - { $ref: '#/components/schemas/CastleEvent' }
        - { $ref: '#/components/schemas/CityEvent' }
        - { $ref: '#/components/schemas/ZilchEvent' }
        - { $ref: '#/components/schemas/BanoffeeEvent' }
        - { $ref: '#/components/schemas/ParisEvent' }
        - { $ref: '#/components/schemas/HighDeckEvent' }
    CarcassonneOptions:
      description: The options of Carcassonne.
      type: object
      properties:
        expansions: { description: The expansions in play. Any of them go together., type: array, items: { type: string, enum: [ river, inns_and_cathedrals, traders_and_builders, king_and_scout, cathars, count, princess_and_dragon, abbot, tower, abbey_and_mayor, river_2 ] }, uniqueItems: true, x-default: [] }
        preset: { description: 'An edition or house rules: sets the defaults of farms, field_points, road_points and two_tile_city.', type: string, enum: [ current, first_edition, second_edition, kitchen_table ], x-default: current }
        farms: { description: How fields are scored at the end., type: string, enum: [ by_field, by_city, once_per_city, none ], x-default: by_field }
        field_points: { description: 'What a complete city is worth to a farmer, before any bonus.', type: integer, minimum: 1, maximum: 10, x-default: 3 }
        road_points: { description: 'What each tile of a complete road pays, before any bonus.', type: integer, minimum: 1, maximum: 2, x-default: 1 }
        two_tile_city: { description: 'What a complete city of two tiles pays: 4, or 2 for 1 a tile or pennant.', type: integer, minimum: 2, maximum: 4, multipleOf: 2, x-default: 4 }
        princess: { description: Whether a princess must remove a knight., type: string, enum: [ must, may ], x-default: must }
        dragon_moves: { description: When in the turn the dragon walks., type: string, enum: [ before_scoring, after_scoring ], x-default: before_scoring }
        escape_from: { description: Where a cloister must lie for a follower to escape a siege., type: string, enum: [ siege_tile, any_tile ], x-default: siege_tile }
        final_redeploy: { description: Which followers may leave the City before the final scoring., type: string, enum: [ any_quarter, market_only ], x-default: any_quarter }
        followers: { description: How many followers each seat has., type: integer, minimum: 1, maximum: 50, x-default: 7 }
        copies: { description: How many sets of tiles are mixed. Tiles that open the game come once., type: integer, minimum: 1, maximum: 100, x-default: 1 }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, RI01, RI02, RI03, RI04, RI05, RI06, RI07, RI08, RI09, RI10, IC01, IC02, IC03, IC04, IC05, IC06, IC07, IC08, IC09, IC10, IC11, IC12, IC13, IC14, IC15, IC16, IC17, TB01, TB02, TB03, TB04, TB05, TB06, TB07, TB08, TB09, TB10, TB11, TB12, TB13, TB14, TB15, TB16, TB17, TB18, TB19, TB20, TB21, TB22, TB23, TB24, KS01, KS02, KS03, KS04, KS05, CA01, CA02, CA03, CA04, CO01, CO02, CO03, CO04, CO05, CO06, CO07, CO08, CO09, CO10, CO11, CO12, PD01, PD02, PD03, PD04, PD05, PD06, PD07, PD08, PD09, PD10, PD11, PD12, PD13, PD14, PD15, PD16, PD17, PD18, PD19, PD20, PD21, PD22, PD23, PD24, PD25, PD26, PD27, PD28, PD29, GA01, GA02, GA03, GA04, GA05, GA06, GA07, GA08, GA09, GA10, GA11, GA12, GA13, GA14, GA15, GA16, GA17, GA18, GA19, GA20, TO01, TO02, TO03, TO04, TO05, TO06, TO07, TO08, TO09, TO10, TO11, TO12, TO13, TO14, TO15, TO16, TO17, AM01, AM02, AM03, AM04, AM05, AM06, AM07, AM08, AM09, AM10, AM11, AM12, AM13, RV01, RV02, RV03, RV04, RV05, RV06, RV07, RV08, RV09, RV10, RV11 ] }, maxItems: 8000, x-default: null }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
        wagon_moves: { description: Where a wagon may go once its feature is scored., type: string, enum: [ nearby, connected ], x-default: nearby }
        last_abbeys: { description: Whether each seat may still lay its abbey once the bag is empty., type: boolean, x-default: true }
    CarcassonneMove:
      description: A move of Carcassonne.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, RI01, RI02, RI03, RI04, RI05, RI06, RI07, RI08, RI09, RI10, IC01, IC02, IC03, IC04, IC05, IC06, IC07, IC08, IC09, IC10, IC11, IC12, IC13, IC14, IC15, IC16, IC17, TB01, TB02, TB03, TB04, TB05, TB06, TB07, TB08, TB09, TB10, TB11, TB12, TB13, TB14, TB15, TB16, TB17, TB18, TB19, TB20, TB21, TB22, TB23, TB24, KS01, KS02, KS03, KS04, KS05, CA01, CA02, CA03, CA04, CO01, CO02, CO03, CO04, CO05, CO06, CO07, CO08, CO09, CO10, CO11, CO12, PD01, PD02, PD03, PD04, PD05, PD06, PD07, PD08, PD09, PD10, PD11, PD12, PD13, PD14, PD15, PD16, PD17, PD18, PD19, PD20, PD21, PD22, PD23, PD24, PD25, PD26, PD27, PD28, PD29, GA01, GA02, GA03, GA04, GA05, GA06, GA07, GA08, GA09, GA10, GA11, GA12, GA13, GA14, GA15, GA16, GA17, GA18, GA19, GA20, TO01, TO02, TO03, TO04, TO05, TO06, TO07, TO08, TO09, TO10, TO11, TO12, TO13, TO14, TO15, TO16, TO17, AM01, AM02, AM03, AM04, AM05, AM06, AM07, AM08, AM09, AM10, AM11, AM12, AM13, RV01, RV02, RV03, RV04, RV05, RV06, RV07, RV08, RV09, RV10, RV11 ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower, big_follower, builder, pig, abbot, floor, mayor, wagon, barn, abbey ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: move_fairy
          description: Moves the fairy to one of your followers, in place of placing a figure.
          properties:
            type: { const: move_fairy }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: remove_knight
          description: Sends any one follower home from the city of the new tile's princess.
          properties:
            type: { const: remove_knight }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: move_dragon
          description: Moves the dragon one step. Every figure on that tile goes home.
          properties:
            type: { const: move_dragon }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
          required: [ type, x, y ]
        - title: escape
          description: Takes one of your followers home from a besieged city.
          properties:
            type: { const: escape }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: enter_city
          description: Puts a follower from the supply in a quarter of the City.
          properties:
            type: { const: enter_city }
            figure: { description: The kind of figure., type: string, enum: [ follower, big_follower, builder, pig, abbot, floor, mayor, wagon ] }
            quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
          required: [ type, figure, quarter ]
        - title: move_count
          description: Moves the Count to another quarter, which nobody may then leave.
          properties:
            type: { const: move_count }
            quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
          required: [ type, quarter ]
        - title: redeploy
          description: Sends a follower from the City to a feature that is about to be scored.
          properties:
            type: { const: redeploy }
            figure: { description: The kind of figure., type: string, enum: [ follower, big_follower, builder, pig, abbot, floor, mayor, wagon ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: recall
          description: Takes your abbot home from an unfinished cloister or garden, for 1 and 1 a neighbour.
          properties:
            type: { const: recall }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: place_floor
          description: Adds a floor to an open tower, in place of placing a figure.
          properties:
            type: { const: place_floor }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
          required: [ type, x, y ]
        - title: capture
          description: Takes a follower in reach of the tower that has just grown.
          properties:
            type: { const: capture }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: exchange
          description: Chooses which of your followers comes home in an exchange of prisoners.
          properties:
            type: { const: exchange }
            figure: { description: The kind of follower., type: string, enum: [ follower, big_follower, builder, pig, abbot, floor, mayor, wagon, barn, abbey ] }
          required: [ type, figure ]
        - title: ransom
          description: Buys one of your followers back for 3 points. The figure phase goes on.
          properties:
            type: { const: ransom }
            captor: { description: The seat that holds it., type: integer, minimum: 0, maximum: 5 }
            figure: { description: The kind of follower., type: string, enum: [ follower, big_follower, builder, pig, abbot, floor, mayor, wagon, barn, abbey ] }
          required: [ type, captor, figure ]
        - title: place_abbey
          description: Lays your abbey in a hole, in place of drawing a tile.
          properties:
            type: { const: place_abbey }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
          required: [ type, x, y ]
        - title: move_wagon
          description: Moves your wagon on from a feature that has just been scored.
          properties:
            type: { const: move_wagon }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
    CarcassonneState:
      description: The position of Carcassonne.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: Followers., type: integer }
              big_follower: { description: With Inns & Cathedrals., type: integer }
              builder: { description: With Traders & Builders., type: integer }
              pig: { description: With Traders & Builders., type: integer }
              abbot: { description: With the Abbot., type: integer }
              floor: { description: With the Tower., type: integer }
              mayor: { description: With Abbey & Mayor., type: integer }
              wagon: { description: With Abbey & Mayor., type: integer }
              barn: { description: With Abbey & Mayor., type: integer }
              abbey: { description: With Abbey & Mayor., type: integer }
            required: [ follower ]
        goods:
          description: "With Traders & Builders: each seat's goods."
          type: array
          items:
            type: object
            properties:
              wine: { description: Barrels of wine., type: integer }
              grain: { description: Sheaves of grain., type: integer }
              cloth: { description: Bolts of cloth., type: integer }
            required: [ wine, grain, cloth ]
        king:
          description: 'With King & Scout: who completed the largest city.'
          type: object
          properties:
            seat: { description: Who holds the title., type: [ integer, 'null' ] }
            tiles: { description: The size to beat., type: integer }
          required: [ seat, tiles ]
        robber_baron:
          description: 'With King & Scout: who completed the longest road.'
          type: object
          properties:
            seat: { description: Who holds the title., type: [ integer, 'null' ] }
            tiles: { description: The size to beat., type: integer }
          required: [ seat, tiles ]
        quarters:
          description: 'With the Count: the square on which each quarter of the City is shown.'
          type: array
          items:
            type: object
            properties:
              quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            required: [ quarter, x, y ]
        dragon_walk:
          description: 'In phase dragon: where the dragon has been, from its first tile on.'
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            required: [ x, y ]
        towers:
          description: 'With the Tower: every tower on the board.'
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              floors: { description: 'How many it has, from 0.', type: integer }
            required: [ x, y, floors ]
        prisoners:
          description: 'With the Tower: every follower that is held.'
          type: array
          items:
            type: object
            properties:
              captor: { description: The seat that holds it., type: integer }
              seat: { description: Whose follower it is., type: integer }
              figure: { description: Its kind., type: string }
            required: [ captor, seat, figure ]
      required: [ drawn, tiles_left, discarded, tiles, figures, supply ]
    CarcassonneEvent:
      description: An event of Carcassonne.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
        - title: goods
          description: A seat completed a city and took its goods.
          properties:
            type: { const: goods }
            seat: { description: Who took them., type: integer }
            wine: { description: Barrels of wine., type: integer }
            grain: { description: Sheaves of grain., type: integer }
            cloth: { description: Bolts of cloth., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, wine, grain, cloth, text ]
        - title: second_tile
          description: A seat extended its builder's feature, and will play a second tile.
          properties:
            type: { const: second_tile }
            seat: { description: Who earned it., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: title
          description: A seat completed the largest city or the longest road so far.
          properties:
            type: { const: title }
            title: { description: king or robber_baron., type: string }
            seat: { description: Who holds the title., type: [ integer, 'null' ] }
            tiles: { description: The size to beat., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, title, seat, tiles, text ]
        - title: enter_city
          description: A follower entered the City.
          properties:
            type: { const: enter_city }
            seat: { description: Whose follower it is., type: integer }
            figure: { description: Its kind., type: string }
            quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, quarter, text ]
        - title: move_count
          description: The Count moved.
          properties:
            type: { const: move_count }
            quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, quarter, text ]
        - title: redeploy
          description: A follower left the City. A place_figure event says where to.
          properties:
            type: { const: redeploy }
            seat: { description: Whose follower it is., type: integer }
            figure: { description: Its kind., type: string }
            quarter: { description: A quarter of the City., type: string, enum: [ castle, blacksmith, cathedral, market ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, quarter, text ]
        - title: move_dragon
          description: The dragon came to a tile.
          properties:
            type: { const: move_dragon }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, x, y, text ]
        - title: move_fairy
          description: The fairy came to this follower.
          properties:
            type: { const: move_fairy }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: place_floor
          description: A seat added a floor to a tower.
          properties:
            type: { const: place_floor }
            seat: { description: Who built it., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            floors: { description: How many the tower now has., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, x, y, floors, text ]
        - title: take_prisoner
          description: A follower that was captured became a prisoner.
          properties:
            type: { const: take_prisoner }
            captor: { description: The seat that holds it., type: integer }
            seat: { description: Whose follower it is., type: integer }
            figure: { description: Its kind., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, captor, seat, figure, text ]
        - title: free_prisoner
          description: A prisoner went home.
          properties:
            type: { const: free_prisoner }
            captor: { description: The seat that holds it., type: integer }
            seat: { description: Whose follower it is., type: integer }
            figure: { description: Its kind., type: string }
            cause: { description: exchange or ransom., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, captor, seat, figure, cause, text ]
    CarcassonneFeature:
      description: A feature of Carcassonne.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    HuntersAndGatherersOptions:
      description: The options of Hunters and Gatherers.
      type: object
      properties:
        expansions: { description: The expansions in play., type: array, items: { type: string, enum: [ king_and_scout ] }, uniqueItems: true, x-default: [] }
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ HG00, HG01, HG02, HG03, HG04, HG05, HG06, HG07, HG08, HG09, HG10, HG11, HG12, HG13, HG14, HG15, HG16, HG17, HG18, HG19, HG20, HG21, HG22, HG23, HG24, HG25, HG26, HG27, HG28, HG29, HG30, HG31, HG32, HG33, HG34, HG35, HG36, HG37, HG38, HG39, HG40, HG41, HG42, HG43, HG44, HG45, HG46, HG47, HG48, HG49, HG50, HG51, HG52, HG53, HG54, HG55, HG57, HG58, HG59, HG60, HG61, HG62, HG63, HG64, HG65, HG66, HG67, HG68, HG69, HG70, HG71, HG72, HG73, HG74, HG75, HG76, HG77, HG78 ] }, maxItems: 1000, x-default: null }
        bonus_deck: { description: 'Bonus tiles to draw in this order, each at most once, in place of the stack.', type: [ array, 'null' ], items: { type: string, enum: [ HG79, HG80, HG81, HG82, HG83, HG84, HG85, HG86, HG87, HG88, HG89, HG90, HG91, HG92, HG93, HG94 ] }, maxItems: 16, x-default: null }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
    HuntersAndGatherersMove:
      description: A move of Hunters and Gatherers.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ HG00, HG01, HG02, HG03, HG04, HG05, HG06, HG07, HG08, HG09, HG10, HG11, HG12, HG13, HG14, HG15, HG16, HG17, HG18, HG19, HG20, HG21, HG22, HG23, HG24, HG25, HG26, HG27, HG28, HG29, HG30, HG31, HG32, HG33, HG34, HG35, HG36, HG37, HG38, HG39, HG40, HG41, HG42, HG43, HG44, HG45, HG46, HG47, HG48, HG49, HG50, HG51, HG52, HG53, HG54, HG55, HG57, HG58, HG59, HG60, HG61, HG62, HG63, HG64, HG65, HG66, HG67, HG68, HG69, HG70, HG71, HG72, HG73, HG74, HG75, HG76, HG77, HG78, HG56, HG79, HG80, HG81, HG82, HG83, HG84, HG85, HG86, HG87, HG88, HG89, HG90, HG91, HG92, HG93, HG94, SC01, SC02, SC03, SC04, SC05 ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower, hut ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: recall
          description: The shaman calls one of your followers home, unscored.
          properties:
            type: { const: recall }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: use_tile
          description: Takes up a special tile to lay. Pass to draw a tile instead.
          properties:
            type: { const: use_tile }
            tile: { description: The special tile's id., type: string, enum: [ SC01, SC02, SC03, SC04 ] }
          required: [ type, tile ]
        - title: refuse_tile
          description: 'With the scout: sets the drawn tile aside, and draws another.'
          properties:
            type: { const: refuse_tile }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ HG00, HG01, HG02, HG03, HG04, HG05, HG06, HG07, HG08, HG09, HG10, HG11, HG12, HG13, HG14, HG15, HG16, HG17, HG18, HG19, HG20, HG21, HG22, HG23, HG24, HG25, HG26, HG27, HG28, HG29, HG30, HG31, HG32, HG33, HG34, HG35, HG36, HG37, HG38, HG39, HG40, HG41, HG42, HG43, HG44, HG45, HG46, HG47, HG48, HG49, HG50, HG51, HG52, HG53, HG54, HG55, HG57, HG58, HG59, HG60, HG61, HG62, HG63, HG64, HG65, HG66, HG67, HG68, HG69, HG70, HG71, HG72, HG73, HG74, HG75, HG76, HG77, HG78, HG56, HG79, HG80, HG81, HG82, HG83, HG84, HG85, HG86, HG87, HG88, HG89, HG90, HG91, HG92, HG93, HG94, SC01, SC02, SC03, SC04, SC05 ] }
          required: [ type ]
    HuntersAndGatherersState:
      description: The position of Hunters and Gatherers.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: Followers., type: integer }
              hut: { description: Huts., type: integer }
            required: [ follower, hut ]
        bonus_left: { description: How many tiles are in the bonus stack., type: integer }
        bonus_stack: { description: Which they are. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        set_aside: { description: 'With the Scout: a refused tile, which is the next to be drawn.', type: [ string, 'null' ] }
        special_tiles:
          description: 'With the Scout: what each seat holds.'
          type: array
          items:
            type: object
            properties:
              tiles: { description: The special tiles that it has not laid., type: array, items: { type: string } }
            required: [ tiles ]
      required: [ drawn, tiles_left, discarded, tiles, figures, supply, bonus_left ]
    HuntersAndGatherersEvent:
      description: An event of Hunters and Gatherers.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
        - title: bonus
          description: A seat completed a forest with a menhir, and plays a bonus tile.
          properties:
            type: { const: bonus }
            seat: { description: Who earned it., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: hunt
          description: The hunting trap took the animals of a segment out of the game.
          properties:
            type: { const: hunt }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, x, y, spot, segment, text ]
        - title: deal
          description: A seat was dealt a special tile.
          properties:
            type: { const: deal }
            seat: { description: Whose tile it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: use_tile
          description: A seat took up its special tile in place of drawing.
          properties:
            type: { const: use_tile }
            seat: { description: Whose tile it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: refuse_tile
          description: A seat's scout set the drawn tile aside.
          properties:
            type: { const: refuse_tile }
            seat: { description: Whose tile it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
    HuntersAndGatherersFeature:
      description: A feature of Hunters and Gatherers.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    ArkOfTheCovenantOptions:
      description: The options of The Ark of the Covenant.
      type: object
      properties:
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ AK01, AK02, AK03, AK04, AK05, AK06, AK07, AK08, AK09, AK10, AK11, AK12, AK13, AK14, AK15, AK16, AK17, AK18, AK19, AK20, AK21, AK22, AK23, AK24, AK25, AK26, AK27, AK28, AK29, AK30, AK31, AK32, AK33, AK34, AK35, AK36, AK37, AK38, AK39 ] }, maxItems: 1000, x-default: null }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
    ArkOfTheCovenantMove:
      description: A move of The Ark of the Covenant.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ AK01, AK02, AK03, AK04, AK05, AK06, AK07, AK08, AK09, AK10, AK11, AK12, AK13, AK14, AK15, AK16, AK17, AK18, AK19, AK20, AK21, AK22, AK23, AK24, AK25, AK26, AK27, AK28, AK29, AK30, AK31, AK32, AK33, AK34, AK35, AK36, AK37, AK38, AK39 ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower, prophet ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: place_ark
          description: Puts the Ark on a tile of the first finished city.
          properties:
            type: { const: place_ark }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
          required: [ type, x, y ]
        - title: move_ark
          description: Moves the Ark one step of up to five. A follower there earns its owner 1.
          properties:
            type: { const: move_ark }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
          required: [ type, x, y ]
    ArkOfTheCovenantState:
      description: The position of The Ark of the Covenant.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: Followers., type: integer }
              prophet: { description: 'The prophet: 1 or 0.', type: integer }
            required: [ follower, prophet ]
        retired:
          description: Each seat's figures that have left the game.
          type: array
          items:
            type: object
            properties:
              prophet: { description: 'The prophet: 1 or 0.', type: integer }
            required: [ prophet ]
        ark_walk:
          description: 'In phase ark: where the Ark has been, from its first tile on.'
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            required: [ x, y ]
      required: [ drawn, tiles_left, discarded, tiles, figures, supply, retired ]
    ArkOfTheCovenantEvent:
      description: An event of The Ark of the Covenant.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
        - title: place_ark
          description: The Ark came onto the board.
          properties:
            type: { const: place_ark }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, x, y, text ]
        - title: move_ark
          description: The Ark came to a tile.
          properties:
            type: { const: move_ark }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, x, y, text ]
    ArkOfTheCovenantFeature:
      description: A feature of The Ark of the Covenant.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    DiscoveryOptions:
      description: The options of The Discovery.
      type: object
      properties:
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ DI00, DI01, DI02, DI03, DI04, DI05, DI06, DI07, DI08, DI09, DI10, DI11, DI12, DI13, DI14, DI15, DI16, DI17, DI18, DI19, DI20, DI21, DI22, DI23, DI24, DI25, DI26, DI27, DI28, DI29, DI30, DI31, DI32, DI33, DI34, DI35, DI36, DI37, DI38, DI39, DI40, DI41, DI42, DI43, DI44, DI45, DI46, DI47, DI48 ] }, maxItems: 1000, x-default: null }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
    DiscoveryMove:
      description: A move of The Discovery.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ DI00, DI01, DI02, DI03, DI04, DI05, DI06, DI07, DI08, DI09, DI10, DI11, DI12, DI13, DI14, DI15, DI16, DI17, DI18, DI19, DI20, DI21, DI22, DI23, DI24, DI25, DI26, DI27, DI28, DI29, DI30, DI31, DI32, DI33, DI34, DI35, DI36, DI37, DI38, DI39, DI40, DI41, DI42, DI43, DI44, DI45, DI46, DI47, DI48 ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: lift
          description: Takes one of your followers home, and scores its area.
          properties:
            type: { const: lift }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
    DiscoveryState:
      description: The position of The Discovery.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: Followers., type: integer }
            required: [ follower ]
      required: [ drawn, tiles_left, discarded, tiles, figures, supply ]
    DiscoveryEvent:
      description: An event of The Discovery.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
    DiscoveryFeature:
      description: A feature of The Discovery.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    CastleOptions:
      description: The options of The Castle.
      type: object
      properties:
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ TCCC, HCCC, TTCC, HHCC, THCC, TCHC, TCTC, HCHC, TTHC, THHC, TTTC, HHHC, TTHH, THHH, TCPC, HCPC, HHPH, CPCP, TPCP, HPCP, TPHP, CCPP, TTPP, HHPP, THPP, HTPP, CPPP, TPPP, HPPP, PPPP ] }, maxItems: 1000, x-default: null }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        first_tower: { description: Where the score track's towers begin. A lower number brings wall tiles sooner., type: integer, minimum: 1, maximum: 43, x-default: 35 }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
    CastleMove:
      description: A move of The Castle.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ TCCC, HCCC, TTCC, HHCC, THCC, TCHC, TCTC, HCHC, TTHC, THHC, TTTC, HHHC, TTHH, THHH, TCPC, HCPC, HHPH, CPCP, TPCP, HPCP, TPHP, CCPP, TTPP, HHPP, THPP, HTPP, CPPP, TPPP, HPPP, PPPP ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: score
          description: Scores this finished feature next.
          properties:
            type: { const: score }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: score_double
          description: Scores this tower or house next, doubled by a wall tile.
          properties:
            type: { const: score_double }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, x, y, spot ]
        - title: second_turn
          description: Uses a wall tile to take another turn.
          properties:
            type: { const: second_turn }
          required: [ type ]
    CastleState:
      description: The position of The Castle.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: Followers., type: integer }
              keep: { description: 1 until the seat scores a house., type: integer }
            required: [ follower, keep ]
        ground:
          description: The 76 squares that take a tile, filled or not.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              kind: { description: Always floor., type: string }
            required: [ x, y, kind ]
        walls:
          description: Every wall, by the square inside it.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
              kind: { description: What is built there., type: string, enum: [ wall, gate ] }
            required: [ x, y, side, kind ]
        keeps: { description: "The size that each seat's keep counts for, wall tiles included.", type: array, items: { type: integer } }
        track:
          description: The towers of the score track, with their wall tiles.
          type: array
          items:
            type: object
            properties:
              from: { description: "The tower's lower number on the track, which loops at 100.", type: integer }
              to: { description: Its higher number., type: integer }
              wall_tile: { description: Null while it lies face down., type: [ string, 'null' ], enum: [ second_turn, double_tower, double_house, unfinished_path, unfinished_tower, unfinished_house, rich_court, larger_keep, five_points, null ] }
              seat: { description: Who took it., type: [ integer, 'null' ] }
              status: { description: What has become of it., type: string, enum: [ face_down, new, ready, used ] }
            required: [ from, to, wall_tile, seat, status ]
      required: [ drawn, tiles_left, discarded, tiles, figures, supply, ground, walls, keeps, track ]
    CastleEvent:
      description: An event of The Castle.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
        - title: tie
          description: A finished feature pays nobody, as both seats have as many followers on it.
          properties:
            type: { const: tie }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, x, y, spot, segment, text ]
        - title: move_keep
          description: A seat scored its largest house so far, and its keep stands there now.
          properties:
            type: { const: move_keep }
            seat: { description: Whose keep it is., type: integer }
            size: { description: The house's tiles., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, size, x, y, spot, segment, text ]
        - title: take_wall_tile
          description: A score ended on a tower, and its wall tile was turned up.
          properties:
            type: { const: take_wall_tile }
            seat: { description: Whose wall tile it is., type: integer }
            wall_tile: { description: Its kind., type: string, enum: [ second_turn, double_tower, double_house, unfinished_path, unfinished_tower, unfinished_house, rich_court, larger_keep, five_points ] }
            tower: { description: The index in `track` of the tower that held it., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, wall_tile, tower, text ]
        - title: use_wall_tile
          description: A seat used a wall tile in its turn.
          properties:
            type: { const: use_wall_tile }
            seat: { description: Whose wall tile it is., type: integer }
            wall_tile: { description: Its kind., type: string, enum: [ second_turn, double_tower, double_house, unfinished_path, unfinished_tower, unfinished_house, rich_court, larger_keep, five_points ] }
            tower: { description: The index in `track` of the tower that held it., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, wall_tile, tower, text ]
    CastleFeature:
      description: A feature of The Castle.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    CityOptions:
      description: The options of The City.
      type: object
      properties:
        deck: { description: 'Tiles to draw in this order, in place of the bag. Everyone can see the list.', type: [ array, 'null' ], items: { type: string, enum: [ FRRR, FFRR, FRFR, FRGR, FFFR, FRSR, FSRS, FRSS, FSSR, FFSS, FSSS, GRRR, GGRR, GRGR, GRLR, GGGR, GRSR, GSRS, GRSS, GSSR, GGSS, GSSS, LRRR, LLRR, LRLR, LRFR, LLLR, LRSR, LSRS, LRSS, LSSR, LLSS, LSSS, RSRS, RRSS, RSSS, SSSS, RRRR_H, RRSR_H, RSRS_H, RRSS_H ] }, maxItems: 1000, x-default: null }
        show_bag: { description: 'Whether views say which tiles are left, or only how many.', type: boolean, x-default: true }
        hand: { description: How many tiles a seat holds. With 1 it sees its next tile early; with 2 or 3 it chooses., type: integer, minimum: 0, maximum: 3, x-default: 0 }
    CityMove:
      description: A move of The City.
      type: object
      oneOf:
        - title: place_tile
          description: Lays the drawn tile, or one from the hand.
          properties:
            type: { const: place_tile }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            tile: { description: 'Which tile, in a game with a hand of 2 or 3.', type: string, enum: [ FRRR, FFRR, FRFR, FRGR, FFFR, FRSR, FSRS, FRSS, FSSR, FFSS, FSSS, GRRR, GGRR, GRGR, GRLR, GGGR, GRSR, GSRS, GRSS, GSSR, GGSS, GSSS, LRRR, LLRR, LRLR, LRFR, LLLR, LRSR, LSRS, LRSS, LSSR, LLSS, LSSS, RSRS, RRSS, RSSS, SSSS, RRRR_H, RRSR_H, RSRS_H, RRSS_H ] }
          required: [ type, x, y, rotation ]
        - title: place_figure
          description: Puts a figure from the supply on a segment of the new tile.
          properties:
            type: { const: place_figure }
            figure: { description: The kind of figure., type: string, enum: [ follower ] }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
          required: [ type, figure, x, y, spot ]
        - title: pass
          description: Does nothing in this phase.
          properties:
            type: { const: pass }
          required: [ type ]
        - title: build_gate
          description: Builds the gate on an outer edge.
          properties:
            type: { const: build_gate }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
          required: [ type, x, y, side ]
        - title: build_wall
          description: Builds a wall at one end of the chain.
          properties:
            type: { const: build_wall }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
          required: [ type, x, y, side ]
        - title: place_guard
          description: Puts a follower on the new wall as a guard.
          properties:
            type: { const: place_guard }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
          required: [ type, x, y, side ]
        - title: place_tower
          description: Puts a tower on an end of the wall.
          properties:
            type: { const: place_tower }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            corner: { description: The corner of that square., type: string, enum: [ NW, NE, SE, SW ] }
          required: [ type, x, y, corner ]
    CityState:
      description: The position of The City.
      type: object
      properties:
        drawn: { description: The tile that is to be laid., type: [ string, 'null' ] }
        tiles_left: { description: How many tiles are in the bag., type: integer }
        bag: { description: How many of each are in the bag or in a hidden hand. Left out if show_bag is false., type: object, additionalProperties: { type: integer } }
        hands: { description: "With hand: each seat's tiles, each null if it is hidden. The drawn tile is not among them.", type: array, items: { type: array, items: { type: [ string, 'null' ] } } }
        discarded: { description: Tiles that left the game., type: array, items: { type: string } }
        tiles:
          description: The board, in the order of laying.
          type: array
          items:
            type: object
            properties:
              tile: { description: The tile's id., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            required: [ tile, x, y, rotation ]
        figures:
          description: The figures in play.
          type: array
          items:
            type: object
            properties:
              seat: { description: 'Its owner, if it has one.', type: [ integer, 'null' ] }
              figure: { description: Its kind., type: string }
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'The spot of its segment, if it has one.', type: [ string, 'null' ], enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T, null ] }
              segment: { description: That segment's index in its tile., type: [ integer, 'null' ] }
              quarter: { description: 'The part of the board that it is in, if on no segment.', type: string }
              side: { description: 'The side of the square, if it stands on a wall.', type: string, enum: [ N, E, S, W ] }
              corner: { description: 'The corner of the square, if it stands on one.', type: string, enum: [ NW, NE, SE, SW ] }
            required: [ seat, figure, x, y, spot, segment ]
        supply:
          description: Each seat's figures in hand.
          type: array
          items:
            type: object
            properties:
              follower: { description: 'Followers, for the tiles and as guards.', type: integer }
              tower: { description: Towers., type: integer }
            required: [ follower, tower ]
        walls:
          description: Every wall, by the square inside it.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
              kind: { description: What is built there., type: string, enum: [ wall, gate ] }
            required: [ x, y, side, kind ]
        stacks: { description: The tiles left in each of the three stacks., type: array, items: { type: integer } }
        walls_left: { description: How many of the 70 walls are not built., type: integer }
        round_left: { description: The pieces still to be built in this round., type: integer }
        gap: { description: The outer edges between the wall's ends. At 5 the game ends. Null before the gate., type: [ integer, 'null' ] }
      required: [ drawn, tiles_left, discarded, tiles, figures, supply, walls, stacks, walls_left, round_left, gap ]
    CityEvent:
      description: An event of The City.
      type: object
      oneOf:
        - title: dealt
          description: A seat drew a tile into its hand. Only that seat sees this.
          properties:
            type: { const: dealt }
            seat: { description: Whose hand it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: draw
          description: A seat drew a tile.
          properties:
            type: { const: draw }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: discard
          description: A tile that fits nowhere left the game.
          properties:
            type: { const: discard }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, text ]
        - title: place_tile
          description: A seat laid its tile.
          properties:
            type: { const: place_tile }
            seat: { description: Whose turn it is., type: integer }
            tile: { description: The tile's id., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            rotation: { description: Degrees clockwise., type: integer, minimum: 0, maximum: 270, multipleOf: 90 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, tile, x, y, rotation, text ]
        - title: place_figure
          description: A figure came onto the board.
          properties:
            type: { const: place_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, text ]
        - title: return_figure
          description: A figure left the board.
          properties:
            type: { const: return_figure }
            seat: { description: Its owner., type: integer }
            figure: { description: Its kind., type: string }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
            segment: { description: The segment's index in its tile., type: integer }
            cause: { description: 'Why it goes home, such as scored.', type: string }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, figure, x, y, spot, segment, cause, text ]
        - title: pass
          description: A seat passed.
          properties:
            type: { const: pass }
            seat: { description: Who passed., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: score
          description: A seat scored.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            feature: { description: The terrain of the feature that pays., type: string }
            complete: { description: Whether that feature is complete., type: boolean }
            tiles:
              description: Its tiles.
              type: array
              items:
                type: object
                properties:
                  x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
                  y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
                required: [ x, y ]
            holders:
              description: Who had how many followers.
              type: array
              items:
                type: object
                properties:
                  seat: { description: A seat with followers there., type: integer }
                  followers: { description: How many they count for., type: integer }
                  majority: { description: Whether no seat has more., type: boolean }
                required: [ seat, followers, majority ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: final_scoring
          description: The last tile is played. The scores that follow are the final ones.
          properties:
            type: { const: final_scoring }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, text ]
        - title: wall_round
          description: A tile paid, so all seats build.
          properties:
            type: { const: wall_round }
            seat: { description: Who builds first., type: integer }
            pieces: { description: How many pieces in all., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, pieces, text ]
        - title: build_gate
          description: The gate was built.
          properties:
            type: { const: build_gate }
            seat: { description: The builder., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, x, y, side, text ]
        - title: build_wall
          description: A wall was built.
          properties:
            type: { const: build_wall }
            seat: { description: The builder., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, x, y, side, text ]
        - title: place_guard
          description: A follower went on a wall.
          properties:
            type: { const: place_guard }
            seat: { description: Its owner., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            side: { description: The side of that square., type: string, enum: [ N, E, S, W ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, x, y, side, text ]
        - title: place_tower
          description: A tower went on an end of the wall.
          properties:
            type: { const: place_tower }
            seat: { description: Its owner., type: integer }
            x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
            y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
            corner: { description: The corner of that square., type: string, enum: [ NW, NE, SE, SW ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, x, y, corner, text ]
        - title: close_ring
          description: The game ends, and every outer edge that is still open gets a wall.
          properties:
            type: { const: close_ring }
            cause: { description: What ended the game., type: string, enum: [ ends_meet, last_wall, last_tile ] }
            walls: { description: How many walls that takes., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, cause, walls, text ]
    CityFeature:
      description: A feature of The City.
      type: object
      properties:
        type: { description: Its terrain., type: string }
        complete: { description: Whether it is complete., type: boolean }
        tiles: { description: How many tiles count for it., type: integer }
        worth: { description: The points that it would pay its majority now., type: integer }
        worth_complete: { description: The same if it were complete as it is. Null if it never completes., type: [ integer, 'null' ] }
        causes:
          description: The points of worth_complete by cause, or else those of worth.
          type: array
          items:
            type: object
            properties:
              cause: { description: What earned these points., type: string }
              count: { description: How many of it there were., type: integer }
              points: { description: What they earned together., type: integer }
            required: [ cause, count, points ]
        segments:
          description: What it is made of.
          type: array
          items:
            type: object
            properties:
              x: { description: "The square's column, growing east.", type: integer, minimum: -16383, maximum: 16383 }
              y: { description: "The square's row, growing south.", type: integer, minimum: -16383, maximum: 16383 }
              spot: { description: 'A spot of the segment, as the tile lies.', type: string, enum: [ N, E, S, W, NNW, NNE, ENE, ESE, SSE, SSW, WSW, WNW, C, I1, I2, T ] }
              segment: { description: The segment's index in its tile., type: integer }
            required: [ x, y, spot, segment ]
        holders:
          description: Who has how many followers.
          type: array
          items:
            type: object
            properties:
              seat: { description: A seat with followers there., type: integer }
              followers: { description: How many they count for., type: integer }
              majority: { description: Whether no seat has more., type: boolean }
              points: { description: What it would pay this seat now., type: integer }
              points_complete: { description: What it would pay this seat once complete., type: [ integer, 'null' ] }
            required: [ seat, followers, majority, points, points_complete ]
      required: [ type, complete, tiles, worth, worth_complete, causes, segments, holders ]
    ZilchOptions:
      description: The options of Zilch.
      type: object
      properties:
        target: { description: The total that starts the last round., type: integer, minimum: 50, maximum: 1000000, x-default: 10000 }
        inherit: { description: Whether a seat may carry on from what the seat before banked., type: boolean, x-default: true }
        last_round: { description: Who plays once a seat has reached the target., type: string, enum: [ others, everyone ], x-default: others }
        three_ones: { description: 'What three 1s are worth: 1000 as a set, or 300 as single 1s.', type: integer, minimum: 300, maximum: 1000, x-default: 1000 }
    ZilchMove:
      description: A move of Zilch.
      type: object
      oneOf:
        - title: roll
          description: Throws all six dice, or those not kept.
          properties:
            type: { const: roll }
          required: [ type ]
        - title: inherit
          description: Starts from what the seat before banked, with the dice it left.
          properties:
            type: { const: inherit }
          required: [ type ]
        - title: keep
          description: Sets aside scoring dice from the last throw.
          properties:
            type: { const: keep }
            dice: { description: 'The dice by number, not by face.', type: array, items: { type: integer, minimum: 0, maximum: 5 }, uniqueItems: true }
          required: [ type, dice ]
        - title: bank
          description: Scores the turn's points.
          properties:
            type: { const: bank }
          required: [ type ]
    ZilchState:
      description: The position of Zilch.
      type: object
      properties:
        round: { description: 'The round, from 1.', type: integer }
        dice:
          description: The six dice. When a turn starts they lie as the seat before left them.
          type: array
          items:
            type: object
            properties:
              die: { description: 'Its number, as `keep` names it.', type: integer, minimum: 0, maximum: 5 }
              colour: { description: Its colour., type: string, enum: [ red, white, blue ] }
              face: { description: 'What it shows, or null in the cup.', type: [ integer, 'null' ], minimum: 1, maximum: 6 }
              kept: { description: Whether it is set aside., type: boolean }
            required: [ die, colour, face, kept ]
        turn_points: { description: The points at stake in this turn., type: integer }
        inherited: { description: The part of them that was inherited., type: integer }
        inheritance:
          description: What `inherit` would start from, or null.
          type: [ object, 'null' ]
          properties:
            dice: { description: 'The dice, by number.', type: array, items: { type: integer } }
            points: { description: The points that come with them., type: integer }
          required: [ dice, points ]
        keeps:
          description: Each choice of dice that may be kept now, with its worth.
          type: array
          items:
            type: object
            properties:
              dice: { description: 'The dice, by number.', type: array, items: { type: integer } }
              points: { description: The points that come with them., type: integer }
            required: [ dice, points ]
        zilches: { description: Each seat's zilches in a row., type: array, items: { type: integer } }
        turns_left: { description: 'The turns still to end in the last round, or null before it.', type: [ integer, 'null' ] }
        sheet:
          description: The last eight rounds.
          type: array
          items:
            type: object
            properties:
              round: { description: 'The round, from 1.', type: integer }
              points: { description: 'What each turn so far added, from seat 0 on: 0 for a zilch, -1000 for a third.', type: array, items: { type: integer } }
            required: [ round, points ]
      required: [ round, dice, turn_points, inherited, inheritance, keeps, zilches, turns_left, sheet ]
    ZilchEvent:
      description: An event of Zilch.
      type: object
      oneOf:
        - title: inherit
          description: A seat starts from the points that the seat before banked.
          properties:
            type: { const: inherit }
            seat: { description: The seat whose turn it is., type: integer }
            points: { description: The points that it starts from., type: integer }
            dice: { description: The dice left to throw., type: array, items: { type: integer } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, dice, text ]
        - title: throw
          description: Dice are thrown.
          properties:
            type: { const: throw }
            seat: { description: The seat whose turn it is., type: integer }
            dice: { description: 'The dice, by number.', type: array, items: { type: integer } }
            faces: { description: What each shows., type: array, items: { type: integer } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, dice, faces, text ]
        - title: keep
          description: Dice are set aside.
          properties:
            type: { const: keep }
            seat: { description: The seat whose turn it is., type: integer }
            dice: { description: 'The dice, by number.', type: array, items: { type: integer } }
            faces: { description: What each shows., type: array, items: { type: integer } }
            points: { description: Their worth., type: integer }
            turn_points: { description: The turn's points with them., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, dice, faces, points, turn_points, text ]
        - title: zilch
          description: Nothing in a throw scores, and the turn ends.
          properties:
            type: { const: zilch }
            seat: { description: The seat whose turn it is., type: integer }
            lost: { description: "The turn's points, which are lost.", type: integer }
            in_a_row: { description: The seat's zilches in a row., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, lost, in_a_row, text ]
        - title: score
          description: A seat banks, or pays for its third zilch in a row.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
        - title: last_round
          description: A seat has reached the target.
          properties:
            type: { const: last_round }
            seat: { description: The seat whose turn it is., type: integer }
            turns_left: { description: The turns still to be played., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, turns_left, text ]
    BanoffeeOptions:
      description: The options of Banoffee.
      type: object
      properties:
        spoonfuls: { description: 'The size of the pie: five spoonfuls a seat unless given.', type: integer, minimum: 1, maximum: 1000, x-default: 15 }
    BanoffeeMove:
      description: A move of Banoffee.
      type: object
      oneOf:
        - title: roll
          description: Throws the die.
          properties:
            type: { const: roll }
          required: [ type ]
        - title: feed
          description: After a 1, gives a spoonful of pie to another seat.
          properties:
            type: { const: feed }
            seat: { description: The seat that eats., type: integer, minimum: 0, maximum: 19 }
          required: [ type, seat ]
    BanoffeeState:
      description: The position of Banoffee.
      type: object
      properties:
        spoonfuls: { description: The spoonfuls in the whole pie., type: integer }
        spoonfuls_left: { description: Those still in the dish., type: integer }
        dish: { description: The seat that has the dish., type: integer }
        first_round: { description: Whether 2 and 5 still do nothing., type: boolean }
        last_roll:
          description: The die as it lies, or null before the first roll.
          type: [ object, 'null' ]
          properties:
            seat: { description: The seat that rolled., type: integer }
            face: { description: What the die shows., type: integer, minimum: 1, maximum: 6 }
          required: [ seat, face ]
        pie: { description: Each seat's spoonfuls of pie., type: array, items: { type: integer } }
        beans: { description: Each seat's spoonfuls of beans., type: array, items: { type: integer } }
      required: [ spoonfuls, spoonfuls_left, dish, first_round, last_roll, pie, beans ]
    BanoffeeEvent:
      description: An event of Banoffee.
      type: object
      oneOf:
        - title: throw
          description: The die is thrown.
          properties:
            type: { const: throw }
            seat: { description: The seat with the dish., type: integer }
            face: { description: What the die shows., type: integer, minimum: 1, maximum: 6 }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, face, text ]
        - title: score
          description: A seat eats a spoonful of pie.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            fed_by: { description: 'The seat that holds the spoon, if another does.', type: [ integer, 'null' ] }
            guided_by: { description: The seat that guides a feeder whose eyes are shut., type: [ integer, 'null' ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, fed_by, guided_by, text ]
        - title: beans
          description: A seat eats a spoonful of cold baked beans.
          properties:
            type: { const: beans }
            seat: { description: That seat., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: miss
          description: A seat misses its turn.
          properties:
            type: { const: miss }
            seat: { description: That seat., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: first_round_over
          description: The dish has been round once, and comes to a seat.
          properties:
            type: { const: first_round_over }
            seat: { description: That seat., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
    ParisOptions:
      description: The options of PARIS.
      type: object
      properties:
        version: { description: Which form of the game is played., type: string, enum: [ short, full ], x-default: short }
    ParisMove:
      description: A move of PARIS.
      type: object
      oneOf:
        - title: play
          description: Leads or follows face up.
          properties:
            type: { const: play }
            card: { description: 'A card from the hand, such as AS or 10H.', type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
          required: [ type, card ]
        - title: challenge
          description: Leads face down, for two tricks.
          properties:
            type: { const: challenge }
            card: { description: 'A card from the hand, such as AS or 10H.', type: [ string, 'null' ], enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC, null ] }
          required: [ type, card ]
        - title: accept
          description: Plays against a challenge, for both tricks.
          properties:
            type: { const: accept }
            card: { description: 'A card from the hand, such as AS or 10H.', type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
          required: [ type, card ]
        - title: refuse
          description: Throws a card, and gives up the one trick.
          properties:
            type: { const: refuse }
            card: { description: 'A card from the hand, such as AS or 10H.', type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
          required: [ type, card ]
        - title: discard
          description: Throws in a second card after a challenge.
          properties:
            type: { const: discard }
            card: { description: 'A card from the hand, such as AS or 10H.', type: [ string, 'null' ], enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC, null ] }
          required: [ type, card ]
    ParisState:
      description: The position of PARIS.
      type: object
      properties:
        deal: { description: 'Which hand of thirteen tricks is being played, from 1.', type: integer }
        number: { description: 'The number and worth of the trick in play or next to be led, or null at the end.', type: [ integer, 'null' ] }
        pack: { description: The cards left in the pack., type: integer }
        hands:
          description: Each seat's cards.
          type: array
          items:
            type: object
            properties:
              count: { description: How many cards it holds., type: integer }
              cards: { description: 'The cards, lowest first, or null if the viewer may not see them.', type: [ array, 'null' ], items: { type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] } }
            required: [ count, cards ]
        trick:
          description: The trick on the table, or null before its lead.
          type: [ object, 'null' ]
          properties:
            deal: { description: 'Its deal, from 1.', type: integer }
            number: { description: 'Its number in the deal, from 1.', type: integer }
            kind: { description: How it was played., type: string, enum: [ plain, challenged, accepted, refused ] }
            cards:
              description: The lead, the answer, then any cards thrown in.
              type: array
              items:
                type: object
                properties:
                  seat: { description: The seat that laid it., type: integer }
                  card: { description: 'The card, or null if the viewer may not see it.', type: [ string, 'null' ], enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC, null ] }
                  face_up: { description: Whether everyone has seen it., type: boolean }
                required: [ seat, card, face_up ]
            winner: { description: 'The seat that took it, or null until it is answered.', type: [ integer, 'null' ] }
            points: { description: Its worth., type: integer }
          required: [ deal, number, kind, cards, winner, points ]
        tricks:
          description: The finished tricks of the whole game, in order.
          type: array
          items:
            type: object
            properties:
              deal: { description: 'Its deal, from 1.', type: integer }
              number: { description: 'Its number in the deal, from 1.', type: integer }
              kind: { description: How it was played., type: string, enum: [ plain, challenged, accepted, refused ] }
              cards:
                description: The lead, the answer, then any cards thrown in.
                type: array
                items:
                  type: object
                  properties:
                    seat: { description: The seat that laid it., type: integer }
                    card: { description: 'The card, or null if the viewer may not see it.', type: [ string, 'null' ], enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC, null ] }
                    face_up: { description: Whether everyone has seen it., type: boolean }
                  required: [ seat, card, face_up ]
              winner: { description: 'The seat that took it, or null until it is answered.', type: [ integer, 'null' ] }
              points: { description: Its worth., type: integer }
            required: [ deal, number, kind, cards, winner, points ]
        sheet:
          description: The points by deal.
          type: array
          items:
            type: object
            properties:
              deal: { description: 'The deal, from 1.', type: integer }
              points: { description: Each seat's points in it., type: array, items: { type: integer } }
            required: [ deal, points ]
      required: [ deal, number, pack, hands, trick, tricks, sheet ]
    ParisEvent:
      description: An event of PARIS.
      type: object
      oneOf:
        - title: deal
          description: Thirteen new tricks begin.
          properties:
            type: { const: deal }
            deal: { description: 'Which deal it is, from 1.', type: integer }
            leader: { description: The seat that leads first., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, deal, leader, text ]
        - title: draw
          description: A seat takes cards from the pack.
          properties:
            type: { const: draw }
            seat: { description: The seat that does it., type: integer }
            count: { description: How many., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, count, text ]
        - title: cards_drawn
          description: The cards of a draw. Only that seat sees this.
          properties:
            type: { const: cards_drawn }
            seat: { description: The seat that does it., type: integer }
            cards: { description: The cards., type: array, items: { type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, cards, text ]
        - title: play
          description: A card is played face up.
          properties:
            type: { const: play }
            seat: { description: The seat that does it., type: integer }
            card: { description: Its card., type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, card, text ]
        - title: challenge
          description: A card is led face down.
          properties:
            type: { const: challenge }
            seat: { description: The seat that does it., type: integer }
            stake: { description: The worth of both tricks., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, stake, text ]
        - title: accept
          description: A challenge is accepted, and both cards are shown.
          properties:
            type: { const: accept }
            seat: { description: The seat that does it., type: integer }
            card: { description: Its card., type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
            against: { description: The challenger's card., type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, card, against, text ]
        - title: refuse
          description: A challenge is refused, and a card thrown face up.
          properties:
            type: { const: refuse }
            seat: { description: The seat that does it., type: integer }
            card: { description: Its card., type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, card, text ]
        - title: discard
          description: A second card is thrown in face down.
          properties:
            type: { const: discard }
            seat: { description: The seat that does it., type: integer }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, text ]
        - title: card_face_down
          description: The card of a challenge or a discard. Only that seat sees this.
          properties:
            type: { const: card_face_down }
            seat: { description: The seat that does it., type: integer }
            card: { description: Its card., type: string, enum: [ AS, AH, AD, AC, 2S, 2H, 2D, 2C, 3S, 3H, 3D, 3C, 4S, 4H, 4D, 4C, 5S, 5H, 5D, 5C, 6S, 6H, 6D, 6C, 7S, 7H, 7D, 7C, 8S, 8H, 8D, 8C, 9S, 9H, 9D, 9C, 10S, 10H, 10D, 10C, JS, JH, JD, JC, QS, QH, QD, QC, KS, KH, KD, KC ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, card, text ]
        - title: score
          description: A seat takes one trick, or two.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
    HighDeckOptions:
      description: The options of High Deck.
      type: object
      properties:
        deals: { description: 'How many deals are played: one a seat unless given, and with three seats a multiple of three.', type: integer, minimum: 1, maximum: 48, x-default: 3 }
    HighDeckMove:
      description: A move of High Deck.
      type: object
      oneOf:
        - title: play
          description: Plays a card from the hand that is to play, which may be the dummy.
          properties:
            type: { const: play }
            card: { description: The card., type: string, enum: [ K, P, F, L, V, S, C, M ] }
          required: [ type, card ]
    HighDeckState:
      description: The position of High Deck.
      type: object
      properties:
        deal: { description: 'The deal, from 1.', type: integer }
        hands:
          description: The four hands by seat. With three seats the last is the dummy.
          type: array
          items:
            type: object
            properties:
              seat: { description: The seat that plays it., type: integer }
              dummy: { description: Whether it is the dummy., type: boolean }
              team: { description: 'Its team in this deal: 0 or 1.', type: integer }
              count: { description: How many cards it holds., type: integer }
              cards: { description: 'The cards, or null if the viewer may not see them.', type: [ array, 'null' ], items: { type: string, enum: [ K, P, F, L, V, S, C, M ] } }
            required: [ seat, dummy, team, count, cards ]
        to_play: { description: 'The hand that plays next, or null.', type: [ integer, 'null' ] }
        trick:
          description: The cards on the table, the lead first.
          type: array
          items:
            type: object
            properties:
              hand: { description: The hand that it came from., type: integer }
              card: { description: The card., type: string, enum: [ K, P, F, L, V, S, C, M ] }
              best: { description: Whether it takes the trick as it stands., type: boolean }
            required: [ hand, card, best ]
        last_trick:
          description: The trick before, which may be the last of the deal before.
          type: array
          items:
            type: object
            properties:
              hand: { description: The hand that it came from., type: integer }
              card: { description: The card., type: string, enum: [ K, P, F, L, V, S, C, M ] }
              best: { description: Whether it takes the trick as it stands., type: boolean }
            required: [ hand, card, best ]
        teams:
          description: What each team has won in this deal.
          type: array
          items:
            type: object
            properties:
              tricks: { description: The tricks that it has taken in this deal., type: integer }
              prizes: { description: The prizes in them., type: array, items: { type: string, enum: [ K, P, F, L, V, S, C, M ] } }
              total: { description: The worth of both., type: integer }
            required: [ tricks, prizes, total ]
        sheet:
          description: The finished deals.
          type: array
          items:
            type: object
            properties:
              deal: { description: 'The deal, from 1.', type: integer }
              dummy: { description: 'The seat that played the dummy, or null.', type: [ integer, 'null' ] }
              totals: { description: Each team's total., type: array, items: { type: integer } }
              points: { description: What each seat scored., type: array, items: { type: integer } }
            required: [ deal, dummy, totals, points ]
      required: [ deal, hands, to_play, trick, last_trick, teams, sheet ]
    HighDeckEvent:
      description: An event of High Deck.
      type: object
      oneOf:
        - title: deal
          description: The pack is dealt.
          properties:
            type: { const: deal }
            deal: { description: 'Which deal it is, from 1.', type: integer }
            leader: { description: The seat that leads first., type: integer }
            dummy: { description: 'The seat that plays the dummy, or null.', type: [ integer, 'null' ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, deal, leader, dummy, text ]
        - title: cards_dealt
          description: A seat's new hand. Only that seat sees this.
          properties:
            type: { const: cards_dealt }
            seat: { description: The seat., type: integer }
            cards: { description: Its cards., type: array, items: { type: string, enum: [ K, P, F, L, V, S, C, M ] } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, cards, text ]
        - title: dummy
          description: The dummy is laid face up.
          properties:
            type: { const: dummy }
            seat: { description: The seat that plays it., type: integer }
            cards: { description: Its cards., type: array, items: { type: string, enum: [ K, P, F, L, V, S, C, M ] } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, cards, text ]
        - title: play
          description: A card is played.
          properties:
            type: { const: play }
            seat: { description: The seat that plays., type: integer }
            hand: { description: "Its own hand's number, or 3 for the dummy.", type: integer }
            card: { description: The card., type: string, enum: [ K, P, F, L, V, S, C, M ] }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, hand, card, text ]
        - title: trick
          description: A trick is taken.
          properties:
            type: { const: trick }
            seat: { description: The seat that takes it., type: integer }
            hand: { description: "Its own hand's number, or 3 for the dummy.", type: integer }
            prizes: { description: The prizes in it., type: array, items: { type: string, enum: [ K, P, F, L, V, S, C, M ] } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, hand, prizes, text ]
        - title: deal_over
          description: The last trick of a deal is played.
          properties:
            type: { const: deal_over }
            deal: { description: 'Which deal it was, from 1.', type: integer }
            totals: { description: Each team's total., type: array, items: { type: integer } }
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, deal, totals, text ]
        - title: score
          description: A seat of the team with the higher total scores.
          properties:
            type: { const: score }
            seat: { description: The seat whose score changes., type: integer }
            points: { description: 'The change, which is the sum of the causes.', type: integer }
            source: { description: 'What scored, such as a city or a trick.', type: string }
            causes:
              description: The points by cause.
              type: array
              items:
                type: object
                properties:
                  cause: { description: What earned these points., type: string }
                  count: { description: How many of it there were., type: integer }
                  points: { description: What they earned together., type: integer }
                required: [ cause, count, points ]
            text: { description: 'What happened, as a sentence.', type: string }
          required: [ type, seat, points, source, causes, text ]
