openapi: 3.1.0
info:
  title: Bastide
  version: 1.0.0
  summary: Carcassonne and other table games, played over days.
  description: |
    Sign up with `POST /v1/players`, and send its token as `Authorization: Bearer TOKEN`.

    - **Bodies** are JSON under any `Content-Type` or none, in UTF-8 or UTF-16. Names of fields
      may be in any letter case. An unknown field is refused, with the nearest known name.
    - **Errors** are RFC 9457 problems, with a stable `code` and a `detail` for people.
    - **Lists** answer `{items, next, more}`. Send `next` as `?after=` for what follows.
    - **Times** are RFC 3339, in UTC.
    - Every `GET` route also takes `HEAD`. CORS is open to all origins, and there are no cookies.
    - Ignore fields, event types and codes that you do not know: later releases add them.
servers:
  - url: /
security:
  - token: []
tags:
  - name: Players
    description: Accounts and their tokens.
  - name: Notices
    description: Hearing that a game is waiting, by request, webhook or e-mail.
  - name: Games
    description: Creating, finding, playing and watching games.
  - name: Rulesets
    description: The games that can be played, with their schemas, tiles and artwork.
  - name: Web client
    description: The pages that people play in. They use only the routes above.
  - name: Operations
    description: The server itself.

paths:
  # ---- Players

  /v1/players:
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
      description: A field that is left out stays as it is. All changes are saved, or none.
      security: [token: [account]]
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
        webhooks, notices and messages are erased. The name stays, in the games that others keep.
      security: [token: [account]]
      responses:
        '204': { description: It is deleted. }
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
      description: Games that are under way go on.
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
        Send a token of scope `account`, or `name` with `password`, or `name` with `recovery_code`.
        A recovery code works once, and the answer holds the next.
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
      responses:
        '200':
          description: Notices, oldest first. They are kept for 30 days.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/NoticePage' }
              example:
                items:
                  - { id: 15, type: your_turn, game: k3v9x2m7q4hd5r8t, version: 14, time: '2026-12-25T18:00:00Z' }
                next: 15
                more: false
            text/event-stream:
              schema: { type: string }
              example: |
                id: 15
                data: {"id":15,"type":"your_turn","game":"k3v9x2m7q4hd5r8t","version":14,"time":"2026-12-25T18:00:00Z"}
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
        Each later notice is posted as a `Notice`, in order, and signed as the Standard Webhooks
        specification says. Any answer but a 2xx within 10 seconds is tried again for a day, after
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
          description: The webhook. Its `secret` is shown only here.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Webhook' }
              example:
                id: 7
                url: https://bot.example/bastide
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
                active: true
                disabled_reason: null
                created: '2026-12-01T09:30:00Z'
                deliveries:
                  - notice: { id: 15, type: your_turn, game: k3v9x2m7q4hd5r8t, version: 14, time: '2026-12-25T18:00:00Z' }
                    status: pending
                    attempts: 3
                    last_attempt: '2026-12-25T18:00:03Z'
                    next_attempt: '2026-12-25T18:00:07Z'
                    http_status: 500
                    error: The receiver answered 500.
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
        Open and active games come first, and then the newest first. Each has `seen`.
      security: [token: [read]]
      parameters:
        - name: turn
          in: query
          description: Only the games that wait for you, the nearest deadline first.
          schema: { type: string, enum: [mine] }
          example: mine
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

  /v1/games/{id}/leave:
    post:
      tags: [Games]
      operationId: leaveGame
      summary: Free or decline a seat
      description: |
        Only before the start. The seat becomes open. For the game's creator this cancels the game.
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
              schema: { type: string }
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
            schema: { $ref: '#/components/schemas/ReadMark' }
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
                state: {}
                fairness: { commitment: 9f86d0…, secret: 2c26b4… }
                log: []
        '304': { $ref: '#/components/responses/NotModified' }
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
              schema: { type: string }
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
            font/woff2: {}
        '304': { $ref: '#/components/responses/NotModified' }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  # ---- Operations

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
        `text` to each of `turn.moves`. Put a comma between the two.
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
        state: { drawn: U, tiles_left: 70, tiles: [{ tile: D, x: 0, y: 0, rotation: 0 }] }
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
          example: { status: ok, version: 1.0.0 }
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
        has_password: { type: boolean }
        email: { type: [string, 'null'] }
        email_confirmed: { type: boolean }
        email_notices: { type: boolean, description: Whether waiting games are to be mailed. }
        email_available: { type: boolean, description: Whether this service sends mail at all. }
        preferences: { type: object, additionalProperties: true }
        vacation_until: { type: [string, 'null'], format: date-time }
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
        email:
          type: [string, 'null']
          maxLength: 254
          description: A new or unconfirmed address is sent a link that confirms it.
        email_notices: { type: boolean }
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
    Token:
      type: object
      required: [id, label, scope, created, current]
      properties:
        id: { type: integer, format: int64 }
        label: { type: [string, 'null'] }
        scope: { $ref: '#/components/schemas/Scope' }
        created: { type: string, format: date-time }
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
        player: { type: string, description: The name in its own letter case. }
        token: { type: string }
        recovery_code: { type: string, description: 'The next code, if one was spent.' }

    # ---- Notices

    Notice:
      type: object
      required: [id, type, game, version, time]
      properties:
        id: { type: integer, format: int64, description: Counts one player's notices from 1. }
        type:
          type: string
          description: |
            `your_turn`, `invited`, `started`, `deadline_near`, `timed_out`, `finished`, `cancelled`
            or `message`.
        game: { type: string }
        version: { type: integer, description: The game's version at the time. }
        time: { type: string, format: date-time }
    NoticePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Notice' } }
        next: { type: integer, format: int64 }
        more: { type: boolean }
    WebhookRequest:
      type: object
      required: [url]
      properties:
        url: { type: string, maxLength: 2000, description: A public `https` or `http` URL. }
    Webhook:
      type: object
      required: [id, url, active, disabled_reason, created]
      properties:
        id: { type: integer, format: int64 }
        url: { type: string }
        active: { type: boolean }
        disabled_reason: { type: [string, 'null'], description: Why it was switched off. }
        created: { type: string, format: date-time }
        secret: { type: string, description: Only when it is made. Verifiers take it as it is. }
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
      required: [ruleset, seats]
      properties:
        ruleset: { type: string }
        options:
          type: object
          additionalProperties: true
          description: As the ruleset's `schemas.options` describes.
        seats:
          type: array
          description: |
            Each is `me` (several for hot-seat play), `open`, `player:NAME` (an invitation), or
            `bot:random`, `bot:greedy` or `bot:strong`.
          items: { type: string }
        name: { type: string, maxLength: 80 }
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean, description: Shuffles the seats at the start. }
        hints: { type: boolean, description: Lets players ask for hints. }
    Fork:
      type: object
      properties:
        at:
          type: integer
          description: A version of a finished game, before its end. Leave it out for a rematch.
        seats:
          type: array
          description: |
            Each is `me` (several for hot-seat play), `open`, `player:NAME` (an invitation), or
            `bot:random`, `bot:greedy` or `bot:strong`.
          items: { type: string }
        name: { type: string, maxLength: 80 }
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean, description: Shuffles the seats at the start. }
        hints: { type: boolean, description: Lets players ask for hints. }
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
          minimum: 1
          description: Seconds until another seat must act.
        bank:
          type: integer
          format: int64
          minimum: 0
          default: 0
          description: Seconds that each seat may spend past `per_turn`, over the whole game.
        on_timeout: { type: string, enum: [bot_move, forfeit], default: bot_move }
        vacation: { type: boolean, default: true, description: Whether a vacation stops the clock. }
    Game:
      type: object
      required: [id, ruleset, status, version, options, seats, you, turn, fairness]
      properties:
        id: { type: string }
        ruleset: { type: string }
        status: { type: string, enum: [open, active, finished, cancelled] }
        version: { type: integer, description: Counts the log's entries. It never goes back. }
        preview: { type: boolean, description: True in the answer to a preview. }
        end_reason: { $ref: '#/components/schemas/EndReason' }
        name: { type: [string, 'null'] }
        options:
          type: object
          additionalProperties: true
          description: Every option, with the defaults filled in.
        visibility: { $ref: '#/components/schemas/Visibility' }
        clock: { $ref: '#/components/schemas/Clock' }
        shuffle_seats: { type: boolean }
        hints: { type: boolean }
        creator: { type: string }
        creator_display_name: { type: string, description: If the creator has one. }
        created: { type: string, format: date-time }
        updated: { type: string, format: date-time, description: The time of the last entry. }
        rematch:
          type: [string, 'null']
          description: For a finished game, the id of its rematch once somebody has offered one.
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
        state:
          type: [object, 'null']
          additionalProperties: true
          description: As the ruleset's `schemas.state` describes. Null before the start.
        features:
          type: array
          description: As the ruleset's `schemas.features` describes. Empty if it has none.
          items: { type: object, additionalProperties: true }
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
        timed_out: { type: boolean, description: 'The seat ran out of time, and a bot finishes its turn.' }
        moves:
          type: array
          description: If you are to move, every legal move, each ready to post.
          items: { $ref: '#/components/schemas/Move' }
    Move:
      type: object
      description: As the ruleset's `schemas.moves` describes.
      additionalProperties: true
      required: [type]
      properties:
        type: { type: string }
        label: { type: string, description: 'A sentence, with `?include=labels`.' }
        text: { type: string, description: 'The text form, with `?include=labels`.' }
    Moves:
      oneOf:
        - { $ref: '#/components/schemas/Move' }
        - { type: array, minItems: 1, maxItems: 64, items: { $ref: '#/components/schemas/Move' } }
    Entry:
      type: object
      required: [version, kind, seat, move, events, time]
      properties:
        version: { type: integer }
        kind:
          type: string
          description: |
            `create`, `join`, `leave`, `start`, `move`, `undo`, `timeout`, `forfeit`, `cancel` or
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
        undoes: { type: integer, description: 'For `undo`, the version of the move.' }
        reason: { type: string, description: 'For `forfeit`, the seat''s `forfeit_reason`.' }
        end_reason: { $ref: '#/components/schemas/EndReason' }
        events:
          type: array
          description: Those that you may see, as the ruleset's `schemas.events` describes.
          items:
            type: object
            additionalProperties: true
            required: [type, text]
            properties:
              type: { type: string }
              text: { type: string }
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
        text: { type: string, description: 'Plain text, to be escaped wherever it is shown.' }
        time: { type: string, format: date-time }
    MessagePage:
      type: object
      required: [items, next, more]
      properties:
        items: { type: array, items: { $ref: '#/components/schemas/Message' } }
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

    Health:
      type: object
      required: [status, version]
      properties:
        status: { type: string }
        version: { type: string, description: The server's release. }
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
            | 409 | `not_your_turn`, `game_not_active`, `game_not_open`, `game_not_finished`, `name_taken`, `no_free_seat`, `already_seated`, `cannot_undo`, `history_unavailable`, `game_unreadable`, `limit_reached`, `conflict` |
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
