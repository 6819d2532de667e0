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
      security: []
      responses:
        '201':
          description: The new player, with a token.
          content:
            application/json:
              schema: { type: object }
        4XX: { $ref: '#/components/responses/Refused' }
        5XX: { $ref: '#/components/responses/Failed' }

  /v1/tokens:
    post:
      tags: [Players]
      operationId: addToken
      summary: Get another token
      security: [{}, token: []]
      responses:
        '201':
          description: The new token.
          content:
            application/json:
              schema: { type: object }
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
