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
  - name: Operations
    description: The server itself.

paths:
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

  responses:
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
