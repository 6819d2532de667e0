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
  - name: Rulesets
    description: The games that can be played, with their schemas, tiles and artwork.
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
    RulesetName:
      name: name
      in: path
      required: true
      schema: { type: string }
      example: carcassonne

  responses:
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
            | 403 | `forbidden`, `insufficient_scope`, `not_your_seat`, `wrong_join_code`, `blocked`, `hints_off` |
            | 404 | `not_found` |
            | 405 | `method_not_allowed` |
            | 408 | `request_timeout` |
            | 409 | `not_your_turn`, `game_not_active`, `game_not_open`, `game_not_finished`, `name_taken`, `no_free_seat`, `already_seated`, `cannot_undo`, `history_unavailable`, `limit_reached`, `conflict` |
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
        detail: { type: string, description: 'For people: what is wrong, and what to do instead.' }
