openapi: 3.1.0
info:
  title: Liar's Dice
  version: 1.3.0
  description: 'Make a player, send its token as `Authorization: Bearer`, and play.
    Ignore any field, event type or value that you do not know: later versions add
    them.'
paths:
  /api/v1/app/players:
    get:
      operationId: get_app_player
      description: With an app's key, which player one of its users is. It makes no
        token.
      summary: Get app player
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          maxLength: 128
          minLength: 1
        description: The app's own id for its user. It is compared exactly.
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - app
      security:
      - app_key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AppPlayer'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    post:
      operationId: sign_in_app_player
      description: |-
        With an app's key, get a token for one of its users: new to it (201), or known (200).

        `name` is used only when this makes a player. The newest 20 tokens for a player work.
      summary: Sign in app player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - app
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewAppPlayer'
            examples:
              Example:
                value:
                  external_id: chat:80351110
                  name: Zoë
        required: true
      security:
      - app_key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              examples:
                Example:
                  value:
                    player:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      created_at: '2026-01-01T12:00:00Z'
                      rating:
                        value: 1524
                        games: 1
                        provisional: true
                      has_recovery_code: false
                      devices: 1
                    token: ld_...
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              examples:
                Example:
                  value:
                    player:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      created_at: '2026-01-01T12:00:00Z'
                      rating:
                        value: 1524
                        games: 1
                        provisional: true
                      has_recovery_code: false
                      devices: 1
                    token: ld_...
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `already_linked`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                already_linked:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: That id is already tied to another player.
                    code: already_linked
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: delete_app_player
      description: With an app's key, delete one of its users, banned or not, as they
        could themselves.
      summary: Delete app player
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          maxLength: 128
          minLength: 1
        description: The app's own id for its user. It is compared exactly.
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - app
      security:
      - app_key: []
      responses:
        '204':
          description: No Content
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/app/players/export:
    get:
      operationId: export_app_player
      description: With an app's key, the export of one of its users, banned or not.
      summary: Export app player
      parameters:
      - in: query
        name: external_id
        schema:
          type: string
          maxLength: 128
          minLength: 1
        description: The app's own id for its user. It is compared exactly.
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - app
      security:
      - app_key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/app/results:
    get:
      operationId: list_app_results
      description: With an app's key, its players' finished games of the last 30 days,
        each once.
      summary: List app results
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: From the last answer. Without it, the feed starts over.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      tags:
      - app
      security:
      - app_key: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResultsPage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/blocks:
    get:
      operationId: list_blocks
      description: The players whom you block, newest first. Without a `limit`, one
        page holds them all.
      summary: List blocks
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 500
          minimum: 1
          default: 500
      tags:
      - blocks
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BlockPage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/blocks/{player_id}:
    put:
      operationId: block_player
      description: You are not matched with them, they cannot join your tables, and
        you get no reactions.
      summary: Block player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - blocks
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_many_blocks`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_blocks:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You have blocked 500 players. Unblock one first.
                    code: too_many_blocks
                    cause: null
                    params:
                      max: 500
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: unblock_player
      summary: Unblock player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - blocks
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/daily/{date}:
    get:
      operationId: get_day
      description: The deal that everybody gets that day, and how you did.
      summary: Get day
      parameters:
      - in: path
        name: date
        schema:
          type: string
          pattern: ^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - daily
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyGame'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/daily/{date}/attempts:
    post:
      operationId: start_attempt
      description: |-
        Start the day's game (201), or return to the attempt you have not finished (200).

        Your first attempt, started before the day ends, is ranked. All others are practice.
      summary: Start attempt
      parameters:
      - in: path
        name: date
        schema:
          type: string
          pattern: ^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - daily
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/daily/{date}/leaderboard:
    get:
      operationId: get_leaderboard
      description: With no result of yours on the board, `around=me` gives the first
        page.
      summary: Get leaderboard
      parameters:
      - in: query
        name: around
        schema:
          enum:
          - me
          type: string
          x-spec-enum-id: d34c4cf449a6d053
          minLength: 1
        description: Centre the page on your place.
      - in: query
        name: before
        schema:
          type: string
          minLength: 1
        description: Taken from `previous`. Do not build one.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: path
        name: date
        schema:
          type: string
          pattern: ^(today|[0-9]{4}-[0-9]{2}-[0-9]{2})$
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      tags:
      - daily
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Leaderboard'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games:
    get:
      operationId: list_games
      description: Your games, newest first.
      summary: List games
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: finished
        schema:
          type: boolean
        description: 'False: waiting or playing.'
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      - in: query
        name: match
        schema:
          type: boolean
        description: Only matches, or only other games.
      - in: query
        name: mode
        schema:
          enum:
          - solo
          - friends
          - daily
          type: string
          x-spec-enum-id: 53971878ee92f54d
          minLength: 1
      - in: query
        name: preset
        schema:
          type: string
          maxLength: 50
          minLength: 1
      - in: query
        name: started
        schema:
          type: boolean
        description: 'False: waiting, or closed unplayed.'
      - in: query
        name: status
        schema:
          enum:
          - waiting
          - playing
          - finished
          type: string
          x-spec-enum-id: 1f408c46854d9d8e
          minLength: 1
      - in: query
        name: with
        schema:
          type: string
          format: uuid
        description: Another player's id.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    post:
      operationId: create_game
      description: Start a game against computers, open a table for friends, or challenge
        rivals.
      summary: Create game
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: 'Makes a retry safe: the same key and body give the same game.'
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            examples:
              Example:
                value:
                  preset: classic
                  bots:
                  - normal
                  - sharp
                  - master
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: Created
          links:
            bid:
              operationId: bid
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
            call:
              operationId: call
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
            show:
              operationId: show
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
            claim:
              operationId: claim
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
            look:
              operationId: look
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
            reroll:
              operationId: reroll
              parameters:
                id: $response.body#/game/id
              description: Send `game.version` as the move's `version`.
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_games:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You have 50 unfinished games. Finish or resign one first.
                    code: too_many_games
                    cause: null
                    params:
                      max: 50
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: That Idempotency-Key made a different game.
                    code: idempotency_key_reused
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}:
    get:
      operationId: get_game
      summary: Get game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    mode: solo
                    status: playing
                    started: true
                    version: 3
                    created_at: '2026-01-01T12:00:00Z'
                    finished_at: null
                    preset: classic
                    rules:
                      game: standard
                      dice: 5
                      ladder: common
                      ones: wild
                      exact_call: false
                      one_die_round: false
                      show_and_reroll: false
                      life_counters: 0
                      loss: one
                      pure_bids: false
                      bonus_hands: false
                      exact_when: over_half
                      exact_by: turn
                      exact_reward: regain
                      palifico: false
                    sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                    turn_seconds: 0
                    seats:
                    - seat: 0
                      player_id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      label: Brisk Otter
                      bot: null
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    - seat: 1
                      player_id: null
                      name: Marlow
                      label: Marlow
                      bot: sharp
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    you:
                      seat: 0
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                    turn:
                      seat: 0
                      deadline: null
                      seconds_left: null
                    round:
                      number: 1
                      dice_in_play: 10
                      ones_wild: true
                      one_die: false
                      bids:
                      - seat: 1
                        count: 3
                        face: 5
                        rerolled: 0
                        pure: false
                      claims: []
                    legal:
                      bids:
                      - face: 2
                        min_count: 4
                        max_count: 10
                      - face: 3
                        min_count: 4
                        max_count: 10
                      - face: 4
                        min_count: 4
                        max_count: 10
                      - face: 5
                        min_count: 4
                        max_count: 10
                      - face: 6
                        min_count: 3
                        max_count: 10
                      pure_bids: []
                      calls:
                      - liar
                      shows: []
                      claims: []
                      look: false
                      reroll: false
                    out_of_turn_calls: []
                    winner: null
                    invite: null
                    match: null
                    daily: null
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      seed: null
                      attempt: null
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/bids:
    post:
      operationId: bid
      description: Open the round, or raise. `version` is `game.version`, from the
        latest answer that you have about this game.
      summary: Bid
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewBid'
            examples:
              Example:
                value:
                  version: 3
                  count: 4
                  face: 5
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/calls:
    post:
      operationId: call
      description: Challenge the last bid or claim. Off your turn, see `out_of_turn_calls`.
        `version` is `game.version`, from the latest answer that you have about this
        game.
      summary: Call
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewCall'
            examples:
              Example:
                value:
                  version: 3
                  type: liar
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/claims:
    post:
      operationId: claim
      description: Claim a higher poker hand. `version` is `game.version`, from the
        latest answer that you have about this game.
      summary: Claim
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewClaim'
            examples:
              Example:
                value:
                  version: 3
                  hand: two_pair
                  faces:
                  - 5
                  - 2
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/close:
    post:
      operationId: close_table
      description: As the host, end a waiting table. Unlike `resign`, it cannot lose
        a game just begun.
      summary: Close table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has already started.
                    code: already_started
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/events:
    get:
      operationId: get_events
      description: Catch up, or wait for the next thing to happen.
      summary: Get events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` you have.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: reactions_after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last reaction `id` you have, or 0. Without it you get no
          reactions.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: With nothing new, hold the request for up to this many seconds.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/hint:
    get:
      operationId: get_hint
      description: The odds from your seat, a sound move, and perhaps a bluff. Changes
        nothing.
      summary: Get hint
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Hint'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/invitation:
    get:
      operationId: get_invitation
      description: |-
        The seat that a challenge or a rematch keeps for you, or 404.

        The inbox lists only the newest, so ask this of a table that you reach by its link.
        The `cause` is `kicked` if its host has removed you.
      summary: Get invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KeptSeat'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: decline_invitation
      description: Turn down the seat that is kept for you. It opens to anyone with
        the link.
      summary: Decline invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/kick:
    post:
      operationId: kick_player
      description: As the host of a waiting table, free a guest's seat. They cannot
        join it again.
      summary: Kick player
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewKick'
            examples:
              Example:
                value:
                  player_id: 0193f9a0-5c00-7000-8000-000000000000
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has already started.
                    code: already_started
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/leave:
    post:
      operationId: leave_game
      description: Free your seat at a waiting table. A host hands it on, and the
        last person closes it.
      summary: Leave game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `already_started`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                already_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has already started.
                    code: already_started
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/looks:
    post:
      operationId: look
      description: Lift the cup, and give up the call. `version` is `game.version`,
        from the latest answer that you have about this game.
      summary: Look
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewLook'
            examples:
              Example:
                value:
                  version: 3
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/moves:
    post:
      operationId: play_move
      description: Play any move, such as a hint's `advice`. `version` is `game.version`,
        from the latest answer that you have about this game.
      summary: Play move
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMove'
            examples:
              Example:
                value:
                  version: 3
                  move: bid
                  count: 4
                  face: 5
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/reactions:
    post:
      operationId: react
      description: Show the other people at your table a reaction. It changes no version
        and no clock.
      summary: React
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReaction'
            examples:
              Example:
                value:
                  reaction: nice
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/rematch:
    post:
      operationId: rematch
      description: The first to ask opens the next game (201). The others take a seat
        in it (200).
      summary: Rematch
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `table_full`, `too_few_players`, `not_finished`,
            `too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: This game has already started.
                    code: table_full
                    cause: started
                    params: {}
                too_few_players:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game needs two players. Wait for a friend to join.
                    code: too_few_players
                    cause: null
                    params: {}
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
                too_many_games:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You have 50 unfinished games. Finish or resign one first.
                    code: too_many_games
                    cause: null
                    params:
                      max: 50
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: decline_rematch
      description: Turn this offer down. The seat kept for you opens to anyone with
        the link.
      summary: Decline rematch
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/replay:
    post:
      operationId: share_replay
      description: |-
        Make a link that anyone can open (201), or get the one there is (200).

        The game's seed must be published.
      summary: Share replay
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayLink'
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ReplayLink'
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: withdraw_replay
      description: Stop the link from working, whichever player made it. A new one
        has another code.
      summary: Withdraw replay
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/rerolls:
    post:
      operationId: reroll
      description: Reroll some of the five poker dice. `version` is `game.version`,
        from the latest answer that you have about this game.
      summary: Reroll
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReroll'
            examples:
              Example:
                value:
                  version: 3
                  positions:
                  - 0
                  - 3
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/resign:
    post:
      operationId: resign
      description: Leave the game, on or off your turn. At a waiting table this frees
        the seat.
      summary: Resign
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/review:
    get:
      operationId: get_review
      description: Each of your moves, judged on what you could know then.
      summary: Get review
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/seen:
    post:
      operationId: mark_seen
      description: Take a finished game's result out of your inbox. Safe to repeat.
      summary: Mark seen
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/shows:
    post:
      operationId: show
      description: Show dice of one face and reroll the rest. `version` is `game.version`,
        from the latest answer that you have about this game.
      summary: Show
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewShow'
            examples:
              Example:
                value:
                  version: 3
                  count: 2
                  face: 4
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `game_over`, `not_started`, `stale_version`, `not_your_turn`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                game_over:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game is over.
                    code: game_over
                    cause: null
                    params: {}
                not_started:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has not started yet.
                    code: not_started
                    cause: null
                    params: {}
                stale_version:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: The game has moved on. Catch up, then try again.
                    code: stale_version
                    cause: null
                    params: {}
                not_your_turn:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: It is not your turn.
                    code: not_your_turn
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `illegal_move`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                illegal_move:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: There is no bid to call yet. Open with a bid.
                    code: illegal_move
                    cause: null
                    params: {}
                    reason: must_open
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/start:
    post:
      operationId: start_game
      description: As the host, begin. The open seats are dropped, unless computers
        are to `fill` them.
      summary: Start game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewStart'
            examples:
              Example:
                value:
                  fill: normal
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_few_players`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_few_players:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game needs two players. Wait for a friend to join.
                    code: too_few_players
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/stream:
    get:
      operationId: stream_events
      description: Server-sent events. Each `data` is an update, and each `id` its
        version.
      summary: Stream events
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` you have.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: reactions_after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
        description: The last reaction `id` you have, or 0. Without it you get no
          reactions.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            text/event-stream:
              schema: {}
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/games/{id}/summary:
    get:
      operationId: get_summary
      description: Who bluffed, who was caught and who called well, in a game that
        has finished.
      summary: Get summary
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - games
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Summary'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `not_finished`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_finished:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: A game can be reviewed once it has finished.
                    code: not_finished
                    cause: null
                    params: {}
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/invites/{code}:
    get:
      operationId: get_invite
      description: The table behind an invite, as a watcher sees it.
      summary: Get invite
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - invites
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    mode: solo
                    status: playing
                    started: true
                    version: 3
                    created_at: '2026-01-01T12:00:00Z'
                    finished_at: null
                    preset: classic
                    rules:
                      game: standard
                      dice: 5
                      ladder: common
                      ones: wild
                      exact_call: false
                      one_die_round: false
                      show_and_reroll: false
                      life_counters: 0
                      loss: one
                      pure_bids: false
                      bonus_hands: false
                      exact_when: over_half
                      exact_by: turn
                      exact_reward: regain
                      palifico: false
                    sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                    turn_seconds: 0
                    seats:
                    - seat: 0
                      player_id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      label: Brisk Otter
                      bot: null
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    - seat: 1
                      player_id: null
                      name: Marlow
                      label: Marlow
                      bot: sharp
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    you:
                      seat: 0
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                    turn:
                      seat: 0
                      deadline: null
                      seconds_left: null
                    round:
                      number: 1
                      dice_in_play: 10
                      ones_wild: true
                      one_die: false
                      bids:
                      - seat: 1
                        count: 3
                        face: 5
                        rerolled: 0
                        pure: false
                      claims: []
                    legal:
                      bids:
                      - face: 2
                        min_count: 4
                        max_count: 10
                      - face: 3
                        min_count: 4
                        max_count: 10
                      - face: 4
                        min_count: 4
                        max_count: 10
                      - face: 5
                        min_count: 4
                        max_count: 10
                      - face: 6
                        min_count: 3
                        max_count: 10
                      pure_bids: []
                      calls:
                      - liar
                      shows: []
                      claims: []
                      look: false
                      reroll: false
                    out_of_turn_calls: []
                    winner: null
                    invite: null
                    match: null
                    daily: null
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      seed: null
                      attempt: null
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/invites/{code}/events:
    get:
      operationId: watch_events
      description: Follow a table as a watcher, who sees no hidden die.
      summary: Watch events
      parameters:
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` you have.
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: With nothing new, hold the request for up to this many seconds.
      tags:
      - invites
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/invites/{code}/join:
    post:
      operationId: join_game
      description: Take a seat. The game starts when the last one fills. Safe to repeat.
      summary: Join game
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - invites
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `table_full`, `too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                table_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: This game has already started.
                    code: table_full
                    cause: started
                    params: {}
                too_many_games:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You have 50 unfinished games. Finish or resign one first.
                    code: too_many_games
                    cause: null
                    params:
                      max: 50
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/invites/{code}/rematch:
    get:
      operationId: watch_rematch
      description: The table that this one's newest `rematch` event names, as a watcher
        sees it.
      summary: Watch rematch
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - invites
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    mode: solo
                    status: playing
                    started: true
                    version: 3
                    created_at: '2026-01-01T12:00:00Z'
                    finished_at: null
                    preset: classic
                    rules:
                      game: standard
                      dice: 5
                      ladder: common
                      ones: wild
                      exact_call: false
                      one_die_round: false
                      show_and_reroll: false
                      life_counters: 0
                      loss: one
                      pure_bids: false
                      bonus_hands: false
                      exact_when: over_half
                      exact_by: turn
                      exact_reward: regain
                      palifico: false
                    sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                    turn_seconds: 0
                    seats:
                    - seat: 0
                      player_id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      label: Brisk Otter
                      bot: null
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    - seat: 1
                      player_id: null
                      name: Marlow
                      label: Marlow
                      bot: sharp
                      lives: 5
                      dice_count: 5
                      shown: []
                      points: null
                      place: null
                      timeouts_left: null
                      rating: null
                      rating_change: null
                      rating_cause: null
                    you:
                      seat: 0
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                    turn:
                      seat: 0
                      deadline: null
                      seconds_left: null
                    round:
                      number: 1
                      dice_in_play: 10
                      ones_wild: true
                      one_die: false
                      bids:
                      - seat: 1
                        count: 3
                        face: 5
                        rerolled: 0
                        pure: false
                      claims: []
                    legal:
                      bids:
                      - face: 2
                        min_count: 4
                        max_count: 10
                      - face: 3
                        min_count: 4
                        max_count: 10
                      - face: 4
                        min_count: 4
                        max_count: 10
                      - face: 5
                        min_count: 4
                        max_count: 10
                      - face: 6
                        min_count: 3
                        max_count: 10
                      pure_bids: []
                      calls:
                      - liar
                      shows: []
                      claims: []
                      look: false
                      reroll: false
                    out_of_turn_calls: []
                    winner: null
                    invite: null
                    match: null
                    daily: null
                    fairness:
                      commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                      seed: null
                      attempt: null
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/invites/{code}/stream:
    get:
      operationId: watch_stream
      description: A table's stream as a watcher, who sees no hidden die.
      summary: Watch stream
      parameters:
      - in: header
        name: Last-Event-ID
        schema:
          type: integer
        description: Overrides `after`.
      - in: query
        name: after
        schema:
          type: integer
          maximum: 2147483647
          minimum: 0
          default: 0
        description: The last `seq` you have.
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - invites
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/event-stream:
              schema: {}
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/league-invites/{code}:
    get:
      operationId: get_league_invite
      summary: Get league invite
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - league-invites
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueInvite'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/league-invites/{code}/join:
    post:
      operationId: join_league
      description: Safe to repeat.
      summary: Join league
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - league-invites
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_many_leagues`, `league_full`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_leagues:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You are in 20 leagues. Leave one first.
                    code: too_many_leagues
                    cause: null
                    params:
                      max: 20
                league_full:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: This league is full, with 200 members.
                    code: league_full
                    cause: null
                    params:
                      max: 200
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/leagues:
    get:
      operationId: list_leagues
      description: Your leagues, the one that you joined last first. Without a `limit`,
        all of them.
      summary: List leagues
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaguePage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    post:
      operationId: create_league
      description: Make a private board, of which you are the owner and first member.
      summary: Create league
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: 'Makes a retry safe: the same key and body give the same league.'
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
            examples:
              Example:
                value:
                  name: The Night Shift
        required: true
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_many_leagues`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_leagues:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You are in 20 leagues. Leave one first.
                    code: too_many_leagues
                    cause: null
                    params:
                      max: 20
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '422':
          description: 'Unprocessable Content: `idempotency_key_reused`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                idempotency_key_reused:
                  value:
                    type: about:blank
                    title: Unprocessable Content
                    status: 422
                    detail: That Idempotency-Key made a different game.
                    code: idempotency_key_reused
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/leagues/{id}:
    get:
      operationId: get_league
      summary: Get league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    put:
      operationId: put_league
      description: The same as `PATCH`, which some clients cannot send.
      summary: Put league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
            examples:
              Example:
                value:
                  name: The Night Shift
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    patch:
      operationId: rename_league
      description: As the owner.
      summary: Rename league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/LeagueName'
            examples:
              Example:
                value:
                  name: The Night Shift
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: delete_league
      description: As the owner. Its members keep their results.
      summary: Delete league
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/leagues/{id}/code:
    post:
      operationId: replace_league_code
      description: As the owner, make the old code and link useless.
      summary: Replace league code
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/League'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/leagues/{id}/members/{player_id}:
    delete:
      operationId: remove_league_member
      description: |-
        Leave, or as the owner remove someone, which replaces the code.

        If the owner leaves, the longest-standing member takes over. The last to leave deletes it.
      summary: Remove league member
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: path
        name: player_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - leagues
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`, `forbidden`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
                forbidden:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: Only the host can start a table, and only while it waits.
                    code: forbidden
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/leagues/{id}/standings:
    get:
      operationId: get_league_standings
      description: Results from before a member joined count too.
      summary: Get league standings
      parameters:
      - in: query
        name: date
        schema:
          type: string
          format: date
        description: Any day of the period. By default, today.
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: period
        schema:
          enum:
          - day
          - week
          - month
          type: string
          x-spec-enum-id: 273287207128dc4a
          default: week
          minLength: 1
        description: A week is from Monday.
      tags:
      - leagues
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeagueStandings'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/matches:
    post:
      operationId: find_match
      description: Take a seat with strangers (201), or return to the match that you
        are still in (200).
      summary: Find match
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - matches
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            examples:
              Example:
                value:
                  preset: classic
                  seats: 4
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: OK
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Update'
              examples:
                Example:
                  value:
                    game:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      mode: solo
                      status: playing
                      started: true
                      version: 3
                      created_at: '2026-01-01T12:00:00Z'
                      finished_at: null
                      preset: classic
                      rules:
                        game: standard
                        dice: 5
                        ladder: common
                        ones: wild
                        exact_call: false
                        one_die_round: false
                        show_and_reroll: false
                        life_counters: 0
                        loss: one
                        pure_bids: false
                        bonus_hands: false
                        exact_when: over_half
                        exact_by: turn
                        exact_reward: regain
                        palifico: false
                      sheet_url: http://127.0.0.1:8000/api/v1/rules/sheet?game=standard&dice=5&ladder=common&ones=wild&exact_call=false&one_die_round=false&show_and_reroll=false
                      turn_seconds: 0
                      seats:
                      - seat: 0
                        player_id: 0193f9a0-5c00-7000-8000-000000000000
                        name: Brisk Otter
                        label: Brisk Otter
                        bot: null
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      - seat: 1
                        player_id: null
                        name: Marlow
                        label: Marlow
                        bot: sharp
                        lives: 5
                        dice_count: 5
                        shown: []
                        points: null
                        place: null
                        timeouts_left: null
                        rating: null
                        rating_change: null
                        rating_cause: null
                      you:
                        seat: 0
                        dice:
                        - 4
                        - 2
                        - 5
                        - 3
                        - 4
                      turn:
                        seat: 0
                        deadline: null
                        seconds_left: null
                      round:
                        number: 1
                        dice_in_play: 10
                        ones_wild: true
                        one_die: false
                        bids:
                        - seat: 1
                          count: 3
                          face: 5
                          rerolled: 0
                          pure: false
                        claims: []
                      legal:
                        bids:
                        - face: 2
                          min_count: 4
                          max_count: 10
                        - face: 3
                          min_count: 4
                          max_count: 10
                        - face: 4
                          min_count: 4
                          max_count: 10
                        - face: 5
                          min_count: 4
                          max_count: 10
                        - face: 6
                          min_count: 3
                          max_count: 10
                        pure_bids: []
                        calls:
                        - liar
                        shows: []
                        claims: []
                        look: false
                        reroll: false
                      out_of_turn_calls: []
                      winner: null
                      invite: null
                      match: null
                      daily: null
                      fairness:
                        commitment: 630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd
                        seed: null
                        attempt: null
                    events:
                    - seq: 1
                      at: '2026-01-01T12:00:00Z'
                      type: opening_roll
                      rolls:
                      - - seat: 0
                          die: 3
                        - seat: 1
                          die: 3
                      - - seat: 0
                          die: 4
                        - seat: 1
                          die: 6
                      opener: 1
                    - seq: 2
                      at: '2026-01-01T12:00:00Z'
                      type: round_started
                      round: 1
                      opener: 1
                      one_die: false
                      dice:
                      - 4
                      - 2
                      - 5
                      - 3
                      - 4
                      lives:
                      - 5
                      - 5
                      dice_in_play: 10
                      ones_wild: true
                      cups: null
                    - seq: 3
                      at: '2026-01-01T12:00:00Z'
                      type: bid
                      seat: 1
                      count: 3
                      face: 5
                      pure: false
                    reactions: []
                    rewound: false
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '409':
          description: 'Conflict: `too_many_games`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_many_games:
                  value:
                    type: about:blank
                    title: Conflict
                    status: 409
                    detail: You have 50 unfinished games. Finish or resign one first.
                    code: too_many_games
                    cause: null
                    params:
                      max: 50
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players:
    post:
      operationId: create_player
      description: 'Make an anonymous player. Keep the token: it is the only way back
        in.'
      summary: Create player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPlayer'
            examples:
              Example:
                value:
                  name: Zoë
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              examples:
                Example:
                  value:
                    player:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      created_at: '2026-01-01T12:00:00Z'
                      rating:
                        value: 1524
                        games: 1
                        provisional: true
                      has_recovery_code: false
                      devices: 1
                    token: ld_...
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/{id}:
    get:
      operationId: get_profile
      description: Any player who is neither deleted nor banned.
      summary: Get profile
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me:
    get:
      operationId: get_player
      summary: Get player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    name: Brisk Otter
                    created_at: '2026-01-01T12:00:00Z'
                    rating:
                      value: 1524
                      games: 1
                      provisional: true
                    has_recovery_code: false
                    devices: 1
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    put:
      operationId: put_player
      description: The same as `PATCH`, which some clients cannot send.
      summary: Put player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rename'
            examples:
              Example:
                value:
                  name: 山田
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    name: Brisk Otter
                    created_at: '2026-01-01T12:00:00Z'
                    rating:
                      value: 1524
                      games: 1
                      provisional: true
                    has_recovery_code: false
                    devices: 1
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    patch:
      operationId: rename_player
      summary: Rename player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Rename'
            examples:
              Example:
                value:
                  name: 山田
        required: true
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Player'
              examples:
                Example:
                  value:
                    id: 0193f9a0-5c00-7000-8000-000000000000
                    name: Brisk Otter
                    created_at: '2026-01-01T12:00:00Z'
                    rating:
                      value: 1524
                      games: 1
                      provisional: true
                    has_recovery_code: false
                    devices: 1
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
    delete:
      operationId: delete_player
      description: |-
        Resign open games and revoke every token. Seats and results stay, with no name.

        It works for a banned player too.
      summary: Delete player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/daily:
    get:
      operationId: get_daily_record
      summary: Get daily record
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DailyRecord'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/export:
    get:
      operationId: export_player
      description: Your data, without the games' logs, as one file. It works for a
        banned player too.
      summary: Export player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/inbox:
    get:
      operationId: get_inbox
      description: What people are waiting on you for, and the results that you have
        not seen.
      summary: Get inbox
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: state
        schema:
          type: string
          minLength: 1
        description: The `state` that you have.
      - in: query
        name: wait
        schema:
          type: integer
          maximum: 30
          minimum: 0
          default: 0
        description: With nothing new, hold the request for up to this many seconds.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inbox'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/link-codes:
    post:
      operationId: create_link_code
      description: A code that signs this player in on another device. One use, ten
        minutes.
      summary: Create link code
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LinkCode'
              examples:
                Example:
                  value:
                    code: 7KQ2-M9XD-4HRT
                    expires_at: '2026-01-01T12:00:00Z'
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/recovery-code:
    post:
      operationId: create_recovery_code
      description: A code to keep, which signs this player in any number of times.
        It replaces the last.
      summary: Create recovery code
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecoveryCode'
              examples:
                Example:
                  value:
                    code: 7KQ2-M9XD-4HRT-W3BN-58ZC-PF6A
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/rivals:
    get:
      operationId: list_rivals
      description: |-
        The people in your last 200 finished games with people, the latest first.

        Without a `limit`, one page holds them all.
      summary: List rivals
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 1000
          minimum: 1
          default: 1000
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RivalPage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/players/me/stats:
    get:
      operationId: get_stats
      summary: Get stats
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - players
      security:
      - token: []
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
              examples:
                Example:
                  value:
                    games: 12
                    wins: 5
                    points: 148
                    play:
                      calls: 41
                      right_calls: 24
                      bids: 97
                      bluffs: 35
                      bluffs_caught: 14
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/presets:
    get:
      operationId: list_presets
      summary: List presets
      parameters:
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      tags:
      - presets
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PresetPage'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/presets/{slug}:
    get:
      operationId: get_preset
      summary: Get preset
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - presets
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Preset'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/presets/{slug}/sheet:
    get:
      operationId: get_rule_sheet
      description: A printable page of this preset's rules.
      summary: Get rule sheet
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: path
        name: slug
        schema:
          type: string
        required: true
      tags:
      - presets
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/ratings:
    get:
      operationId: get_ratings
      description: Unless you are on the board, `around=me` gives the first page.
      summary: Get ratings
      parameters:
      - in: query
        name: around
        schema:
          enum:
          - me
          type: string
          x-spec-enum-id: d34c4cf449a6d053
          minLength: 1
        description: Centre the page on your place.
      - in: query
        name: before
        schema:
          type: string
          minLength: 1
        description: Taken from `previous`. Do not build one.
      - in: query
        name: cursor
        schema:
          type: string
          minLength: 1
        description: Taken from `next`. Do not build one.
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: limit
        schema:
          type: integer
          maximum: 100
          minimum: 1
          default: 20
      tags:
      - ratings
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RatingsBoard'
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/replays/{code}:
    get:
      operationId: get_replay
      description: A finished game with every cup lifted.
      summary: Get replay
      parameters:
      - in: path
        name: code
        schema:
          type: string
        required: true
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - replays
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Replay'
          description: OK
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/reports:
    post:
      operationId: report_player
      description: Ask a moderator to look at a player. Safe to repeat, and it punishes
        nobody by itself.
      summary: Report player
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - reports
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            examples:
              Example:
                value:
                  player_id: 0193f9a0-5c00-7000-8000-000000000000
                  reason: name
        required: true
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/rules/sheet:
    get:
      operationId: get_sheet_for_rules
      description: A printable page of exactly these rules. A game's `sheet_url` leads
        here.
      summary: Get sheet for rules
      parameters:
      - in: query
        name: bonus_hands
        schema:
          type: boolean
      - in: query
        name: counters
        schema:
          type: integer
          maximum: 9
          minimum: 1
      - in: query
        name: dice
        schema:
          type: integer
          maximum: 6
          minimum: 1
      - in: query
        name: exact_by
        schema:
          enum:
          - turn
          - anyone
          type: string
          x-spec-enum-id: 1fbdd1f72a5d8605
          minLength: 1
      - in: query
        name: exact_call
        schema:
          type: boolean
      - in: query
        name: exact_reward
        schema:
          enum:
          - regain
          - others_lose
          type: string
          x-spec-enum-id: d0072ae9087ec438
          minLength: 1
      - in: query
        name: exact_when
        schema:
          enum:
          - over_half
          - half
          - three_seats
          - always
          type: string
          x-spec-enum-id: 69976ae6b9deaf26
          minLength: 1
      - in: query
        name: game
        schema:
          enum:
          - standard
          - poker_duel
          - one_set
          type: string
          x-spec-enum-id: aa5ddf236ef27743
          minLength: 1
        required: true
      - in: query
        name: ladder
        schema:
          enum:
          - common
          - strict
          - loose
          type: string
          x-spec-enum-id: e226b1a8fb355d2e
          minLength: 1
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      - in: query
        name: life_counters
        schema:
          type: integer
          maximum: 9
          minimum: 0
      - in: query
        name: loss
        schema:
          enum:
          - one
          - difference
          type: string
          x-spec-enum-id: 38ad3ae5821c8052
          minLength: 1
      - in: query
        name: one_die_round
        schema:
          type: boolean
      - in: query
        name: ones
        schema:
          enum:
          - wild
          - plain
          - dudo
          type: string
          x-spec-enum-id: cf72a59c7744136e
          minLength: 1
      - in: query
        name: palifico
        schema:
          type: boolean
      - in: query
        name: pure_bids
        schema:
          type: boolean
      - in: query
        name: show_and_reroll
        schema:
          type: boolean
      tags:
      - rules
      security:
      - token: []
      - {}
      responses:
        '200':
          content:
            text/html:
              schema:
                type: string
          description: OK
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/tokens:
    post:
      operationId: redeem_link_code
      description: Trade a link code or a recovery code for another token of the same
        player.
      summary: Redeem link code
      parameters:
      - in: header
        name: Idempotency-Key
        schema:
          type: string
          pattern: ^[ -~]{1,255}$
        description: 'Makes a retry safe: the same key and body give the same token.'
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - tokens
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewToken'
            examples:
              Example:
                value:
                  code: 7KQ2-M9XD-4HRT
        required: true
      security:
      - token: []
      - {}
      responses:
        '201':
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Credentials'
              examples:
                Example:
                  value:
                    player:
                      id: 0193f9a0-5c00-7000-8000-000000000000
                      name: Brisk Otter
                      created_at: '2026-01-01T12:00:00Z'
                      rating:
                        value: 1524
                        games: 1
                        provisional: true
                      has_recovery_code: false
                      devices: 1
                    token: ld_...
          description: Created
        '400':
          description: 'Bad Request: `invalid`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                invalid:
                  value:
                    type: about:blank
                    title: Bad Request
                    status: 400
                    detail: A name has at most 24 characters.
                    code: invalid
                    cause: too_long
                    params:
                      max: 24
                    errors:
                    - field: name
                      code: invalid
                      detail: A name has at most 24 characters.
                      cause: too_long
                      params:
                        max: 24
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '404':
          description: 'Not Found: `not_found`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_found:
                  value:
                    type: about:blank
                    title: Not Found
                    status: 404
                    detail: There is nothing at this address.
                    code: not_found
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '415':
          description: 'Unsupported Media Type: `unsupported_media_type`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unsupported_media_type:
                  value:
                    type: about:blank
                    title: Unsupported Media Type
                    status: 415
                    detail: 'Send JSON, as Content-Type: application/json.'
                    code: unsupported_media_type
                    cause: null
                    params: {}
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/tokens/current:
    delete:
      operationId: revoke_current_token
      summary: Revoke current token
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - tokens
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
  /api/v1/tokens/others:
    delete:
      operationId: revoke_other_tokens
      description: |-
        Sign every other device out, and void unused link codes and the recovery code.

        It also unties the player from every app but the one that made this token.
      summary: Revoke other tokens
      parameters:
      - in: query
        name: lang
        schema:
          type: string
        description: The language of the answer's sentences, such as `es`. By default,
          English.
      tags:
      - tokens
      security:
      - token: []
      responses:
        '204':
          description: No Content
        '401':
          description: 'Unauthorized: `not_authenticated`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_authenticated:
                  value:
                    type: about:blank
                    title: Unauthorized
                    status: 401
                    detail: That token is not known here.
                    code: not_authenticated
                    cause: null
                    params: {}
        '403':
          description: 'Forbidden: `banned`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                banned:
                  value:
                    type: about:blank
                    title: Forbidden
                    status: 403
                    detail: This player has been banned.
                    code: banned
                    cause: null
                    params: {}
        '405':
          description: 'Method Not Allowed: `method_not_allowed`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                method_not_allowed:
                  value:
                    type: about:blank
                    title: Method Not Allowed
                    status: 405
                    detail: Method "TRACE" not allowed.
                    code: method_not_allowed
                    cause: null
                    params:
                      method: TRACE
        '406':
          description: 'Not Acceptable: `not_acceptable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                not_acceptable:
                  value:
                    type: about:blank
                    title: Not Acceptable
                    status: 406
                    detail: This route cannot answer in a type that you accept.
                    code: not_acceptable
                    cause: null
                    params: {}
        '408':
          description: 'Request Timeout: `request_timeout`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                request_timeout:
                  value:
                    type: about:blank
                    title: Request Timeout
                    status: 408
                    detail: The request's body did not arrive within 10 seconds.
                    code: request_timeout
                    cause: null
                    params:
                      seconds: 10
        '413':
          description: 'Content Too Large: `too_large`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                too_large:
                  value:
                    type: about:blank
                    title: Content Too Large
                    status: 413
                    detail: A request's body is 16 KiB at most.
                    code: too_large
                    cause: null
                    params:
                      max_kib: 16
        '429':
          description: 'Too Many Requests: `throttled`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                throttled:
                  value:
                    type: about:blank
                    title: Too Many Requests
                    status: 429
                    detail: Too many requests. Try again in 12 seconds.
                    code: throttled
                    cause: null
                    params:
                      wait: 12
          headers:
            Retry-After:
              schema:
                type: integer
        '500':
          description: 'Internal Server Error: `server_error`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                server_error:
                  value:
                    type: about:blank
                    title: Internal Server Error
                    status: 500
                    detail: Something went wrong on our side.
                    code: server_error
                    cause: null
                    params: {}
        '503':
          description: 'Service Unavailable: `unavailable`'
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
              examples:
                unavailable:
                  value:
                    type: about:blank
                    title: Service Unavailable
                    status: 503
                    detail: The server is busy. Try again soon.
                    code: unavailable
                    cause: null
                    params: {}
          headers:
            Retry-After:
              schema:
                type: integer
components:
  schemas:
    AppPlayer:
      title: AppPlayer
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        banned:
          type: boolean
      required:
      - player
      - banned
    AttemptFairness:
      title: AttemptFairness
      description: '`commitment` is the SHA-256 of the attempt''s own `seed`. Both
        seeds are published at once.'
      type: object
      properties:
        commitment:
          type: string
        seed:
          anyOf:
          - type: string
          - type: 'null'
        day_seed:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - commitment
      - seed
      - day_seed
    Bid:
      title: Bid
      description: In a `pure` bid, 1s count only as 1s.
      type: object
      properties:
        move:
          enum:
          - bid
        count:
          type: integer
          minimum: 1
          maximum: 36
        face:
          type: integer
          minimum: 1
          maximum: 6
        pure:
          type: boolean
      required:
      - move
      - count
      - face
      - pure
      additionalProperties: false
    BidMade:
      title: BidMade
      type: object
      properties:
        type:
          enum:
          - bid
        seat:
          type: integer
        count:
          type: integer
        face:
          type: integer
          minimum: 1
          maximum: 6
        pure:
          type: boolean
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - count
      - face
      - pure
      - seq
      - at
    BidRange:
      title: BidRange
      description: Every count from `min_count` to `max_count` may be bid on this
        face.
      type: object
      properties:
        face:
          type: integer
          minimum: 1
          maximum: 6
        min_count:
          type: integer
        max_count:
          type: integer
      required:
      - face
      - min_count
      - max_count
    BlockPage:
      title: BlockPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/BlockedPlayer'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    BlockedPlayer:
      title: BlockedPlayer
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - player_id
      - name
    Bluff:
      title: Bluff
      description: A bid that Master makes here, and that is possible but likelier
        false than true.
      type: object
      properties:
        move:
          $ref: '#/components/schemas/Move'
        chance:
          type: number
        why:
          type: string
      required:
      - move
      - chance
      - why
    BoardEntry:
      title: BoardEntry
      type: object
      properties:
        rank:
          type: integer
        player_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        points:
          type: integer
        finished_at:
          type: string
          format: date-time
        is_you:
          type: boolean
      required:
      - rank
      - player_id
      - name
      - points
      - finished_at
      - is_you
    Call:
      title: Call
      type: object
      properties:
        move:
          enum:
          - call
        type:
          enum:
          - exact
          - liar
      required:
      - move
      - type
      additionalProperties: false
    CallMade:
      title: CallMade
      type: object
      properties:
        type:
          enum:
          - call
        seat:
          type: integer
        call:
          enum:
          - exact
          - liar
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - call
      - seq
      - at
    Challenger:
      title: Challenger
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
      required:
      - player_id
      - name
    Claim:
      title: Claim
      type: object
      properties:
        move:
          enum:
          - claim
        hand:
          enum:
          - five_of_a_kind
          - four_of_a_kind
          - full_house
          - high_straight
          - low_straight
          - pair
          - runt
          - three_of_a_kind
          - two_pair
        faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - move
      - hand
      - faces
      additionalProperties: false
    ClaimMade:
      title: ClaimMade
      type: object
      properties:
        type:
          enum:
          - claim
        seat:
          type: integer
        hand:
          enum:
          - five_of_a_kind
          - four_of_a_kind
          - full_house
          - high_straight
          - low_straight
          - pair
          - runt
          - three_of_a_kind
          - two_pair
        faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - hand
      - faces
      - seq
      - at
    Credentials:
      title: Credentials
      description: The token is shown this once.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        token:
          type: string
      required:
      - player
      - token
    DailyAttempt:
      title: DailyAttempt
      type: object
      properties:
        date:
          type: string
          format: date
        ranked:
          type: boolean
        deal:
          enum:
          - own_cup
          - shared
      required:
      - date
      - ranked
      - deal
    DailyGame:
      title: DailyGame
      description: '`previous_date` is the day before, or null on the first day that
        there was a game.'
      type: object
      properties:
        date:
          type: string
          format: date
        previous_date:
          anyOf:
          - type: string
            format: date
          - type: 'null'
        starts_at:
          type: string
          format: date-time
        ends_at:
          type: string
          format: date-time
        closes_at:
          type: string
          format: date-time
        closed:
          type: boolean
        rules:
          $ref: '#/components/schemas/Rules'
        sheet_url:
          type: string
        bots:
          type: array
          items:
            enum:
            - easy
            - master
            - normal
            - sharp
        deal:
          enum:
          - own_cup
          - shared
        fairness:
          $ref: '#/components/schemas/Fairness'
        players:
          type: integer
        you:
          anyOf:
          - $ref: '#/components/schemas/YourDay'
          - type: 'null'
      required:
      - date
      - previous_date
      - starts_at
      - ends_at
      - closes_at
      - closed
      - rules
      - sheet_url
      - bots
      - deal
      - fairness
      - players
      - you
    DailyRecord:
      title: DailyRecord
      description: Over ranked attempts that have finished. `distribution` has the
        highest score first.
      type: object
      properties:
        played:
          type: integer
        wins:
          type: integer
        streak:
          type: integer
        best_streak:
          type: integer
        distribution:
          type: array
          items:
            $ref: '#/components/schemas/DaysAtScore'
      required:
      - played
      - wins
      - streak
      - best_streak
      - distribution
    DayClosedData:
      title: DayClosedData
      description: A daily game's ranks are final.
      type: object
      properties:
        date:
          type: string
          format: date
      required:
      - date
    DayClosedNotice:
      title: DayClosedNotice
      type: object
      properties:
        type:
          enum:
          - day.closed
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/DayClosedData'
      required:
      - type
      - timestamp
      - data
    DaysAtScore:
      title: DaysAtScore
      type: object
      properties:
        points:
          type: integer
        days:
          type: integer
      required:
      - points
      - days
    DiceShown:
      title: DiceShown
      description: '`dice`, the new hidden dice, is null for others until the seed
        is published.'
      type: object
      properties:
        type:
          enum:
          - show
        seat:
          type: integer
        count:
          type: integer
        face:
          type: integer
          minimum: 1
          maximum: 6
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - count
      - face
      - dice
      - seq
      - at
    Event:
      oneOf:
      - $ref: '#/components/schemas/SeatJoined'
      - $ref: '#/components/schemas/SeatLeft'
      - $ref: '#/components/schemas/OpeningRoll'
      - $ref: '#/components/schemas/BidMade'
      - $ref: '#/components/schemas/DiceShown'
      - $ref: '#/components/schemas/ClaimMade'
      - $ref: '#/components/schemas/Looked'
      - $ref: '#/components/schemas/Rerolled'
      - $ref: '#/components/schemas/CallMade'
      - $ref: '#/components/schemas/Reveal'
      - $ref: '#/components/schemas/TimedOut'
      - $ref: '#/components/schemas/SeatOut'
      - $ref: '#/components/schemas/GameFinished'
      - $ref: '#/components/schemas/RematchOpened'
      - $ref: '#/components/schemas/RoundStarted'
      discriminator:
        propertyName: type
        mapping:
          seat_joined: '#/components/schemas/SeatJoined'
          seat_left: '#/components/schemas/SeatLeft'
          opening_roll: '#/components/schemas/OpeningRoll'
          bid: '#/components/schemas/BidMade'
          show: '#/components/schemas/DiceShown'
          claim: '#/components/schemas/ClaimMade'
          look: '#/components/schemas/Looked'
          reroll: '#/components/schemas/Rerolled'
          call: '#/components/schemas/CallMade'
          reveal: '#/components/schemas/Reveal'
          timeout: '#/components/schemas/TimedOut'
          seat_out: '#/components/schemas/SeatOut'
          game_finished: '#/components/schemas/GameFinished'
          rematch: '#/components/schemas/RematchOpened'
          round_started: '#/components/schemas/RoundStarted'
    Expected:
      title: Expected
      description: The mean number of matches for a face. While a pure bid stands,
        1s are not wild in it.
      type: object
      properties:
        face:
          type: integer
        mean:
          type: number
      required:
      - face
      - mean
    Export:
      title: Export
      description: From `games` on, each list has the newest first. The reports are
        their own.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/Player'
        last_seen:
          type: string
          format: date
        banned_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        stats:
          $ref: '#/components/schemas/Stats'
        apps:
          type: array
          items:
            $ref: '#/components/schemas/ExportedTie'
        leagues:
          type: array
          items:
            $ref: '#/components/schemas/ExportedLeague'
        blocks:
          type: array
          items:
            $ref: '#/components/schemas/BlockedPlayer'
        games:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        daily:
          type: array
          items:
            $ref: '#/components/schemas/ExportedAttempt'
        reports:
          type: array
          items:
            $ref: '#/components/schemas/ExportedReport'
        replays:
          type: array
          items:
            $ref: '#/components/schemas/ExportedReplay'
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/ExportedInvitation'
        unseen_results:
          type: array
          items:
            $ref: '#/components/schemas/ExportedResult'
      required:
      - player
      - last_seen
      - banned_at
      - stats
      - apps
      - leagues
      - blocks
      - games
      - daily
      - reports
      - replays
      - invitations
      - unseen_results
    ExportedAttempt:
      title: ExportedAttempt
      description: A ranked attempt. `game_id` is null once its game has been removed.
      type: object
      properties:
        date:
          type: string
          format: date
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        finished_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        disqualified:
          type: boolean
      required:
      - date
      - game_id
      - points
      - finished_at
      - disqualified
    ExportedInvitation:
      title: ExportedInvitation
      description: |-
        It has `lapsed` if its table started or closed with no answer.

        `declined` says only that no seat was kept any longer: the host may have taken it back.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        sender_id:
          type: string
          format: uuid
        answer:
          enum:
          - accepted
          - declined
          - lapsed
          - open
      required:
      - game_id
      - sender_id
      - answer
    ExportedLeague:
      title: ExportedLeague
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        owner_id:
          type: string
          format: uuid
      required:
      - id
      - name
      - owner_id
    ExportedReplay:
      title: ExportedReplay
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        code:
          type: string
      required:
      - game_id
      - code
    ExportedReport:
      title: ExportedReport
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        reason:
          enum:
          - cheating
          - name
          - other
          - stalling
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        created_at:
          type: string
          format: date-time
      required:
      - player_id
      - reason
      - game_id
      - created_at
    ExportedResult:
      title: ExportedResult
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        finished_at:
          type: string
          format: date-time
      required:
      - game_id
      - finished_at
    ExportedTie:
      title: ExportedTie
      type: object
      properties:
        app:
          type: string
        external_id:
          type: string
      required:
      - app
      - external_id
    Fairness:
      title: Fairness
      description: |-
        `commitment` is the SHA-256 of the seed. Both are hex; `seed` is null until published.

        Only an attempt at an `own_cup` day has `attempt`. Its `commitment` is then the day's, and its
        `seed` stays null, since that seed alone does not give its dice.
      type: object
      properties:
        commitment:
          type: string
        seed:
          anyOf:
          - type: string
          - type: 'null'
        attempt:
          anyOf:
          - $ref: '#/components/schemas/AttemptFairness'
          - type: 'null'
      required:
      - commitment
      - seed
      - attempt
    FieldError:
      title: FieldError
      description: |-
        `field` is a dotted path such as `rules.dice`, or null for the request as a whole.

        `cause` says what is wrong, such as `too_long`. `params` holds each value that `detail` names.
      type: object
      properties:
        field:
          anyOf:
          - type: string
          - type: 'null'
        code:
          type: string
        detail:
          type: string
        cause:
          type: string
        params:
          type: object
      required:
      - field
      - code
      - detail
      - cause
      - params
    Game:
      title: Game
      description: |-
        A game as one seat, or a watcher, may see it.

        `legal` is empty off your turn. `out_of_turn_calls` are the calls that you may make then.
      type: object
      properties:
        id:
          type: string
          format: uuid
        mode:
          enum:
          - daily
          - friends
          - solo
        status:
          enum:
          - finished
          - playing
          - waiting
        started:
          type: boolean
        version:
          type: integer
        created_at:
          type: string
          format: date-time
        finished_at:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        preset:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        sheet_url:
          type: string
        turn_seconds:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/Seat'
        you:
          anyOf:
          - $ref: '#/components/schemas/You'
          - type: 'null'
        turn:
          anyOf:
          - $ref: '#/components/schemas/Turn'
          - type: 'null'
        round:
          anyOf:
          - $ref: '#/components/schemas/Round'
          - type: 'null'
        legal:
          $ref: '#/components/schemas/Legal'
        out_of_turn_calls:
          type: array
          items:
            enum:
            - exact
            - liar
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        invite:
          anyOf:
          - $ref: '#/components/schemas/Invite'
          - type: 'null'
        match:
          anyOf:
          - $ref: '#/components/schemas/Match'
          - type: 'null'
        daily:
          anyOf:
          - $ref: '#/components/schemas/DailyAttempt'
          - type: 'null'
        fairness:
          $ref: '#/components/schemas/Fairness'
      required:
      - id
      - mode
      - status
      - started
      - version
      - created_at
      - finished_at
      - preset
      - rules
      - sheet_url
      - turn_seconds
      - seats
      - you
      - turn
      - round
      - legal
      - out_of_turn_calls
      - winner
      - invite
      - match
      - daily
      - fairness
    GameFinished:
      title: GameFinished
      description: '`points` is by seat, and empty for a table that never started.'
      type: object
      properties:
        type:
          enum:
          - game_finished
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: array
          items:
            type: integer
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - winner
      - points
      - seq
      - at
    GameFinishedData:
      title: GameFinishedData
      description: The game has ended, or its table has closed unplayed, with no places
        or points.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        mode:
          enum:
          - daily
          - friends
          - solo
        rated:
          type: boolean
        preset:
          type: string
        finished_at:
          type: string
          format: date-time
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ResultSeat'
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
      required:
      - game_id
      - mode
      - rated
      - preset
      - finished_at
      - winner
      - seats
      - players
    GameFinishedNotice:
      title: GameFinishedNotice
      type: object
      properties:
        type:
          enum:
          - game.finished
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameFinishedData'
      required:
      - type
      - timestamp
      - data
    GamePage:
      title: GamePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Game'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    GameResult:
      title: GameResult
      description: '`winner` is an index of `seats`, or null if the game ended with
        several seats still in.'
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        mode:
          enum:
          - daily
          - friends
          - solo
        rated:
          type: boolean
        preset:
          type: string
        finished_at:
          type: string
          format: date-time
        winner:
          anyOf:
          - type: integer
          - type: 'null'
        seats:
          type: array
          items:
            $ref: '#/components/schemas/ResultSeat'
      required:
      - game_id
      - mode
      - rated
      - preset
      - finished_at
      - winner
      - seats
    GameStartedData:
      title: GameStartedData
      description: The dice have first been dealt.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
      required:
      - game_id
      - players
    GameStartedNotice:
      title: GameStartedNotice
      type: object
      properties:
        type:
          enum:
          - game.started
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/GameStartedData'
      required:
      - type
      - timestamp
      - data
    Hint:
      title: Hint
      description: |-
        `chance` is that the standing bid or claim holds, and null when opening.

        `advice` is a sound move, and `why` explains it to a beginner. `advice_chance` is that it
        holds, or as a call is right, and null for a show, look or reroll.
      type: object
      properties:
        expected:
          type: array
          items:
            $ref: '#/components/schemas/Expected'
        chance:
          anyOf:
          - type: number
          - type: 'null'
        advice:
          $ref: '#/components/schemas/Move'
        why:
          type: string
        advice_chance:
          anyOf:
          - type: number
          - type: 'null'
        bluff:
          anyOf:
          - $ref: '#/components/schemas/Bluff'
          - type: 'null'
      required:
      - expected
      - chance
      - advice
      - why
      - advice_chance
      - bluff
    Inbox:
      title: Inbox
      description: '`state` changes whenever any of the lists does, and says nothing
        else.'
      type: object
      properties:
        state:
          type: string
        items:
          type: array
          items:
            $ref: '#/components/schemas/InboxItem'
        invitations:
          type: array
          items:
            $ref: '#/components/schemas/InboxInvitation'
        results:
          type: array
          items:
            $ref: '#/components/schemas/InboxResult'
      required:
      - state
      - items
      - invitations
      - results
    InboxInvitation:
      title: InboxInvitation
      description: Join by its `code`, or decline by its `game_id`.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        code:
          type: string
        from:
          $ref: '#/components/schemas/Challenger'
        preset:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
        turn_seconds:
          type: integer
      required:
      - game_id
      - code
      - from
      - preset
      - rules
      - turn_seconds
    InboxItem:
      title: InboxItem
      description: For a `rematch`, the game is the one that finished. `rivals` are
        the others' labels.
      type: object
      properties:
        kind:
          enum:
          - rematch
          - your_turn
        game_id:
          type: string
          format: uuid
        version:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        rivals:
          type: array
          items:
            type: string
      required:
      - kind
      - game_id
      - version
      - deadline
      - rivals
    InboxResult:
      title: InboxResult
      description: |-
        Only a match has a `rating_change`. `rivals` are the other people's labels.

        `former_rivals` counts the deleted players, who have none.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        finished_at:
          type: string
          format: date-time
        place:
          type: integer
        points:
          type: integer
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
        rivals:
          type: array
          items:
            type: string
        former_rivals:
          type: integer
      required:
      - game_id
      - finished_at
      - place
      - points
      - rating_change
      - rivals
      - former_rivals
    InvitationMadeData:
      title: InvitationMadeData
      description: Someone has challenged `players`, who are the app's own. They join
        by the `code`.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        code:
          type: string
        from:
          $ref: '#/components/schemas/NoticePlayer'
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
      required:
      - game_id
      - code
      - from
      - players
    InvitationMadeNotice:
      title: InvitationMadeNotice
      type: object
      properties:
        type:
          enum:
          - invitation.made
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/InvitationMadeData'
      required:
      - type
      - timestamp
      - data
    Invite:
      title: Invite
      description: |-
        Of its `open_seats`, `reserved_seats` are kept for those of the `invited` who may yet come.

        `invited` is null for anyone who does not sit at the table.
      type: object
      properties:
        code:
          type: string
        url:
          type: string
        open_seats:
          type: integer
        reserved_seats:
          type: integer
        invited:
          anyOf:
          - type: array
            items:
              $ref: '#/components/schemas/Invitee'
          - type: 'null'
      required:
      - code
      - url
      - open_seats
      - reserved_seats
      - invited
    Invitee:
      title: Invitee
      description: '`declined` says that no seat is kept for them any longer.'
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        declined:
          type: boolean
      required:
      - player_id
      - name
      - declined
    JudgedBid:
      title: JudgedBid
      description: |-
        The bid or claim that is event `seq`, against the dice as they lay when it was made.

        A `bluff` was false. It was `caught` if the next move was a call, and is `lifted` if a call then
        or later showed those dice. For a bid, `backing` is what each seat's cup added to it. For a
        claim, `held` is the best hand in the cup.
      type: object
      properties:
        seq:
          type: integer
        seat:
          type: integer
        bluff:
          type: boolean
        caught:
          type: boolean
        lifted:
          type: boolean
        backing:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        held:
          anyOf:
          - $ref: '#/components/schemas/PokerHand'
          - type: 'null'
      required:
      - seq
      - seat
      - bluff
      - caught
      - lifted
      - backing
      - held
    KeptSeat:
      title: KeptSeat
      description: Join by its `code`, or decline by its `game_id`.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        code:
          type: string
      required:
      - game_id
      - code
    Leaderboard:
      title: Leaderboard
      description: Equal points share a rank, and are listed by finishing time.
      type: object
      properties:
        date:
          type: string
          format: date
        final:
          type: boolean
        players:
          type: integer
        distribution:
          type: array
          items:
            $ref: '#/components/schemas/Score'
        you:
          anyOf:
          - $ref: '#/components/schemas/BoardEntry'
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/BoardEntry'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - date
      - final
      - players
      - distribution
      - you
      - results
      - previous
      - next
    League:
      title: League
      description: '`members` is a count. Whoever has the `code`, which is also in
        the `url`, can join.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        owner_id:
          type: string
          format: uuid
        members:
          type: integer
        code:
          type: string
        url:
          type: string
        you:
          $ref: '#/components/schemas/LeagueRank'
      required:
      - id
      - name
      - owner_id
      - members
      - code
      - url
      - you
    LeagueInvite:
      title: LeagueInvite
      type: object
      properties:
        name:
          type: string
        members:
          type: integer
      required:
      - name
      - members
    LeagueName:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        name:
          type: string
          description: By the rules for a player's name.
      required:
      - name
      additionalProperties: false
    LeaguePage:
      title: LeaguePage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/League'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    LeagueRank:
      title: LeagueRank
      description: For this week. `rank` is null until you have a result in it.
      type: object
      properties:
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          type: integer
      required:
      - rank
      - points
    LeagueStanding:
      title: LeagueStanding
      description: |-
        `points` sums the `played` results that stand on the daily boards. With none, show no `rank`.

        `label` is the name, numbered if that of a member who joined earlier looks the same.
      type: object
      properties:
        rank:
          type: integer
        player_id:
          type: string
          format: uuid
        name:
          type: string
        label:
          type: string
        points:
          type: integer
        played:
          type: integer
        is_you:
          type: boolean
      required:
      - rank
      - player_id
      - name
      - label
      - points
      - played
      - is_you
    LeagueStandings:
      title: LeagueStandings
      description: |-
        `from` and `to` are the period's first and last days, and it is `final` once all have closed.

        Every member who is not banned is listed. Equal points share a rank.
      type: object
      properties:
        period:
          enum:
          - day
          - month
          - week
        from:
          type: string
          format: date
        to:
          type: string
          format: date
        final:
          type: boolean
        results:
          type: array
          items:
            $ref: '#/components/schemas/LeagueStanding'
      required:
      - period
      - from
      - to
      - final
      - results
    Legal:
      title: Legal
      description: |-
        Every move that is open, and no other. All empty off your turn.

        A bid from `pure_bids` is sent with `pure`.
      type: object
      properties:
        bids:
          type: array
          items:
            $ref: '#/components/schemas/BidRange'
        pure_bids:
          type: array
          items:
            $ref: '#/components/schemas/BidRange'
        calls:
          type: array
          items:
            enum:
            - exact
            - liar
        shows:
          type: array
          items:
            $ref: '#/components/schemas/ShowRange'
        claims:
          type: array
          items:
            $ref: '#/components/schemas/PokerHand'
        look:
          type: boolean
        reroll:
          type: boolean
      required:
      - bids
      - pure_bids
      - calls
      - shows
      - claims
      - look
      - reroll
    LinkCode:
      title: LinkCode
      type: object
      properties:
        code:
          type: string
        expires_at:
          type: string
          format: date-time
      required:
      - code
      - expires_at
    Look:
      title: Look
      type: object
      properties:
        move:
          enum:
          - look
      required:
      - move
      additionalProperties: false
    Looked:
      title: Looked
      description: '`dice` is null for others until the seed is published.'
      type: object
      properties:
        type:
          enum:
          - look
        seat:
          type: integer
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - dice
      - seq
      - at
    Match:
      title: Match
      description: Unless it fills sooner, it starts at `starts_at` with computers
        in the open seats.
      type: object
      properties:
        starts_at:
          type: string
          format: date-time
        open_seats:
          type: integer
      required:
      - starts_at
      - open_seats
    Move:
      oneOf:
      - $ref: '#/components/schemas/Bid'
      - $ref: '#/components/schemas/Call'
      - $ref: '#/components/schemas/Show'
      - $ref: '#/components/schemas/Claim'
      - $ref: '#/components/schemas/Look'
      - $ref: '#/components/schemas/Reroll'
      discriminator:
        propertyName: move
        mapping:
          bid: '#/components/schemas/Bid'
          call: '#/components/schemas/Call'
          show: '#/components/schemas/Show'
          claim: '#/components/schemas/Claim'
          look: '#/components/schemas/Look'
          reroll: '#/components/schemas/Reroll'
    NewAppPlayer:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        name:
          type:
          - string
          - 'null'
          description: 1 to 24 characters (graphemes) of any script or emoji, once
            trimmed, with at most 4 combining marks in a row and 200 code points.
            Without one, or with a blank one, a name is made up.
        external_id:
          type: string
          description: The app's own id for its user. It is compared exactly.
          maxLength: 128
        code:
          type:
          - string
          - 'null'
          description: A link code, to tie a new id to the player who made it.
      required:
      - external_id
      additionalProperties: false
    NewBid:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        count:
          type: integer
          maximum: 36
          minimum: 1
        face:
          type: integer
          maximum: 6
          minimum: 1
        pure:
          type:
          - boolean
          - 'null'
          description: True for a bid from `legal.pure_bids`.
      required:
      - count
      - face
      - version
      additionalProperties: false
    NewCall:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        type:
          enum:
          - liar
          - exact
          type: string
          x-spec-enum-id: 5dabd14f130b57d6
      required:
      - type
      - version
      additionalProperties: false
    NewClaim:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        hand:
          enum:
          - runt
          - pair
          - two_pair
          - low_straight
          - three_of_a_kind
          - full_house
          - high_straight
          - four_of_a_kind
          - five_of_a_kind
          type: string
          x-spec-enum-id: 5a93326a5a441724
        faces:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          maxItems: 2
      required:
      - hand
      - version
      additionalProperties: false
    NewGame:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        preset:
          type:
          - string
          - 'null'
          description: By default, `classic`.
          maxLength: 50
        bots:
          type:
          - array
          - 'null'
          items:
            enum:
            - easy
            - normal
            - sharp
            - master
            type: string
            x-spec-enum-id: d924358bfa09278f
          description: By default one `normal`, or none at a table of friends.
          maxItems: 5
        open_seats:
          type:
          - integer
          - 'null'
          maximum: 5
          minimum: 0
          description: Seats for friends.
        invite:
          type:
          - array
          - 'null'
          items:
            type: string
            format: uuid
          description: Rivals, or members of your leagues. Each gets a kept seat,
            beyond `open_seats`.
          maxItems: 5
        turn_seconds:
          type:
          - integer
          - 'null'
          maximum: 604800
          minimum: 0
          description: 'Only with friends: at least 5, or 0 for no clock. By default
            120.'
        rules:
          oneOf:
          - $ref: '#/components/schemas/RuleOptions'
          - type: 'null'
      additionalProperties: false
    NewKick:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        player_id:
          type: string
          format: uuid
      required:
      - player_id
      additionalProperties: false
    NewLook:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
      required:
      - version
      additionalProperties: false
    NewMatch:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        preset:
          type:
          - string
          - 'null'
          description: By default, `classic`.
          maxLength: 50
        seats:
          type:
          - integer
          - 'null'
          maximum: 6
          minimum: 2
          description: By default 4, or as many as the game allows.
        any_seats:
          type:
          - boolean
          - 'null'
          description: Join the oldest waiting table whatever its size, or else open
            one of `seats`.
        against_computers:
          type:
          - boolean
          - 'null'
          description: 'Wait for nobody: it starts at once, with computers in the
            other seats.'
      additionalProperties: false
    NewMove:
      type: object
      description: Any move, as a hint gives it. Leave out the fields of the other
        moves.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        move:
          enum:
          - bid
          - call
          - show
          - claim
          - look
          - reroll
          type: string
          x-spec-enum-id: 855bf11a7520c953
        count:
          type:
          - integer
          - 'null'
          maximum: 36
          minimum: 1
          description: Of a `bid` or a `show`.
        face:
          type:
          - integer
          - 'null'
          maximum: 6
          minimum: 1
          description: Of a `bid` or a `show`.
        pure:
          type:
          - boolean
          - 'null'
          description: Of a `bid`.
        type:
          x-spec-enum-id: 5dabd14f130b57d6
          description: Of a `call`.
          oneOf:
          - type: string
            enum:
            - liar
            - exact
          - type: 'null'
        hand:
          x-spec-enum-id: 5a93326a5a441724
          description: Of a `claim`.
          oneOf:
          - type: string
            enum:
            - runt
            - pair
            - two_pair
            - low_straight
            - three_of_a_kind
            - full_house
            - high_straight
            - four_of_a_kind
            - five_of_a_kind
          - type: 'null'
        faces:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 6
            minimum: 1
          description: Of a `claim`.
          maxItems: 2
        positions:
          type:
          - array
          - 'null'
          items:
            type: integer
            maximum: 4
            minimum: 0
          description: Of a `reroll`.
          maxItems: 5
      required:
      - move
      - version
      additionalProperties: false
    NewPlayer:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        name:
          type:
          - string
          - 'null'
          description: 1 to 24 characters (graphemes) of any script or emoji, once
            trimmed, with at most 4 combining marks in a row and 200 code points.
            Without one, or with a blank one, a name is made up.
      additionalProperties: false
    NewReaction:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        reaction:
          enum:
          - hello
          - nice
          - bluffing
          - thinking
          - oops
          - laugh
          - hurry
          - good_game
          type: string
          x-spec-enum-id: 0e43372f692e810c
      required:
      - reaction
      additionalProperties: false
    NewReport:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        player_id:
          type: string
          format: uuid
        reason:
          enum:
          - name
          - cheating
          - stalling
          - other
          type: string
          x-spec-enum-id: a74db5e46fce1ce7
        game_id:
          type:
          - string
          - 'null'
          format: uuid
          description: A game in which you both have a seat.
      required:
      - player_id
      - reason
      additionalProperties: false
    NewReroll:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        positions:
          type: array
          items:
            type: integer
            maximum: 4
            minimum: 0
          maxItems: 5
          minItems: 1
      required:
      - positions
      - version
      additionalProperties: false
    NewShow:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        version:
          type: integer
          maximum: 2147483647
          minimum: 0
          description: '`version` is `game.version`, from the latest answer that you
            have about this game.'
        count:
          type: integer
          maximum: 36
          minimum: 1
        face:
          type: integer
          maximum: 6
          minimum: 1
      required:
      - count
      - face
      - version
      additionalProperties: false
    NewStart:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        fill:
          x-spec-enum-id: d924358bfa09278f
          description: Computers for the open seats.
          oneOf:
          - type: string
            enum:
            - easy
            - normal
            - sharp
            - master
          - type: 'null'
      additionalProperties: false
    NewToken:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        code:
          type: string
          description: A link code or a recovery code, just as it was typed or pasted.
      required:
      - code
      additionalProperties: false
    NoticePlayer:
      title: NoticePlayer
      description: '`external_id` is null for a player who is not the app''s own.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        external_id:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - external_id
    OneSetRules:
      title: OneSetRules
      description: One cup of five dice goes round the table with a rising claim.
      type: object
      properties:
        game:
          enum:
          - one_set
        counters:
          type: integer
          minimum: 1
          maximum: 9
      required:
      - game
      - counters
    OpeningDie:
      title: OpeningDie
      type: object
      properties:
        seat:
          type: integer
        die:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - seat
      - die
    OpeningRoll:
      title: OpeningRoll
      description: 'One list of dice per throw: seats tied for highest throw again.'
      type: object
      properties:
        type:
          enum:
          - opening_roll
        rolls:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/OpeningDie'
        opener:
          type: integer
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - rolls
      - opener
      - seq
      - at
    Play:
      title: Play
      description: |-
        A claim counts as a bid. A bluff is a bid that was false when it was made.

        It is caught if the next move is a call, of liar or exact.
      type: object
      properties:
        calls:
          type: integer
        right_calls:
          type: integer
        bids:
          type: integer
        bluffs:
          type: integer
        bluffs_caught:
          type: integer
      required:
      - calls
      - right_calls
      - bids
      - bluffs
      - bluffs_caught
    Player:
      title: Player
      description: '`devices` is how many tokens they have.'
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created_at:
          type: string
          format: date-time
        rating:
          $ref: '#/components/schemas/Rating'
        has_recovery_code:
          type: boolean
        devices:
          type: integer
      required:
      - id
      - name
      - created_at
      - rating
      - has_recovery_code
      - devices
    PlayerBannedData:
      title: PlayerBannedData
      description: One of the app's players has been banned.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/NoticePlayer'
      required:
      - player
    PlayerBannedNotice:
      title: PlayerBannedNotice
      type: object
      properties:
        type:
          enum:
          - player.banned
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerBannedData'
      required:
      - type
      - timestamp
      - data
    PlayerDeletedData:
      title: PlayerDeletedData
      description: One of the app's players has been deleted, and their `external_id`
        is free again.
      type: object
      properties:
        player:
          $ref: '#/components/schemas/NoticePlayer'
      required:
      - player
    PlayerDeletedNotice:
      title: PlayerDeletedNotice
      type: object
      properties:
        type:
          enum:
          - player.deleted
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/PlayerDeletedData'
      required:
      - type
      - timestamp
      - data
    PokerDuelRules:
      title: PokerDuelRules
      description: Two seats claim poker hands, each about five dice of its own.
      type: object
      properties:
        game:
          enum:
          - poker_duel
        counters:
          type: integer
          minimum: 1
          maximum: 9
      required:
      - game
      - counters
    PokerHand:
      title: PokerHand
      type: object
      properties:
        hand:
          enum:
          - five_of_a_kind
          - four_of_a_kind
          - full_house
          - high_straight
          - low_straight
          - pair
          - runt
          - three_of_a_kind
          - two_pair
        faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - hand
      - faces
    Preset:
      title: Preset
      type: object
      properties:
        slug:
          type: string
        name:
          type: string
        description:
          type: string
        rules:
          $ref: '#/components/schemas/Rules'
      required:
      - slug
      - name
      - description
      - rules
    PresetPage:
      title: PresetPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Preset'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Problem:
      title: Problem
      description: |-
        `errors` comes with `invalid`, and `reason` with `illegal_move`.

        `cause` may say more than `code` does. Any string may come.
        `params` holds each value that `detail` names.
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        detail:
          type: string
        code:
          enum:
          - already_linked
          - already_started
          - banned
          - forbidden
          - game_over
          - idempotency_key_reused
          - illegal_move
          - invalid
          - league_full
          - method_not_allowed
          - not_acceptable
          - not_authenticated
          - not_finished
          - not_found
          - not_started
          - not_your_turn
          - request_timeout
          - server_error
          - stale_version
          - table_full
          - throttled
          - too_few_players
          - too_large
          - too_many_blocks
          - too_many_games
          - too_many_leagues
          - unavailable
          - unsupported_media_type
        cause:
          anyOf:
          - type: string
          - type: 'null'
        params:
          type: object
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        reason:
          enum:
          - cannot_open_on_ones
          - dice_not_held
          - exact_closed
          - face_locked
          - must_bid
          - must_claim
          - must_look
          - must_open
          - no_raise_left
          - not_a_raise
          - not_in_these_rules
          - nothing_to_reroll
          - ones_are_wild
          - too_many_dice
      required:
      - type
      - title
      - status
      - detail
      - code
      - cause
      - params
    Profile:
      title: Profile
      description: What any player may read of another.
      type: object
      properties:
        id:
          type: string
          format: uuid
        name:
          type: string
        created_at:
          type: string
          format: date-time
        rating:
          $ref: '#/components/schemas/Rating'
        stats:
          $ref: '#/components/schemas/Stats'
      required:
      - id
      - name
      - created_at
      - rating
      - stats
    Rating:
      title: Rating
      description: Only matches move it. `games` counts those in which a rival counted.
      type: object
      properties:
        value:
          type: integer
        games:
          type: integer
        provisional:
          type: boolean
      required:
      - value
      - games
      - provisional
    RatingEntry:
      title: RatingEntry
      type: object
      properties:
        rank:
          type: integer
        player_id:
          type: string
          format: uuid
        name:
          type: string
        rating:
          type: integer
        is_you:
          type: boolean
      required:
      - rank
      - player_id
      - name
      - rating
      - is_you
    RatingsBoard:
      title: RatingsBoard
      description: Established players. Equal ratings share a rank, and are listed
        by `player_id`.
      type: object
      properties:
        players:
          type: integer
        you:
          anyOf:
          - $ref: '#/components/schemas/RatingEntry'
          - type: 'null'
        results:
          type: array
          items:
            $ref: '#/components/schemas/RatingEntry'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - players
      - you
      - results
      - previous
      - next
    Reaction:
      title: Reaction
      description: Ids rise within a game. `seat` is where its sender sits now.
      type: object
      properties:
        id:
          type: integer
        seat:
          type: integer
        reaction:
          enum:
          - bluffing
          - good_game
          - hello
          - hurry
          - laugh
          - nice
          - oops
          - thinking
        at:
          type: string
          format: date-time
      required:
      - id
      - seat
      - reaction
      - at
    RecoveryCode:
      title: RecoveryCode
      description: The code is shown this once.
      type: object
      properties:
        code:
          type: string
      required:
      - code
    RematchOfferedData:
      title: RematchOfferedData
      description: Someone has opened a rematch of this finished game, to which `players`
        are invited.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        players:
          type: array
          items:
            $ref: '#/components/schemas/NoticePlayer'
      required:
      - game_id
      - players
    RematchOfferedNotice:
      title: RematchOfferedNotice
      type: object
      properties:
        type:
          enum:
          - rematch.offered
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/RematchOfferedData'
      required:
      - type
      - timestamp
      - data
    RematchOpened:
      title: RematchOpened
      type: object
      properties:
        type:
          enum:
          - rematch
        game_id:
          type: string
          format: uuid
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - game_id
      - seq
      - at
    Rename:
      type: object
      description: Unknown fields are refused, and an optional field that is null
        counts as left out.
      properties:
        name:
          type: string
          description: 1 to 24 characters (graphemes) of any script or emoji, once
            trimmed, with at most 4 combining marks in a row and 200 code points.
      required:
      - name
      additionalProperties: false
    Replay:
      title: Replay
      description: A watcher's update with every event and every cup, and no invite
        or player id.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        reactions:
          type: array
          items:
            $ref: '#/components/schemas/Reaction'
        rewound:
          type: boolean
        bids:
          type: array
          items:
            $ref: '#/components/schemas/JudgedBid'
      required:
      - game
      - events
      - reactions
      - rewound
      - bids
    ReplayLink:
      title: ReplayLink
      type: object
      properties:
        code:
          type: string
        url:
          type: string
      required:
      - code
      - url
    Reroll:
      title: Reroll
      type: object
      properties:
        move:
          enum:
          - reroll
        positions:
          type: array
          items:
            type: integer
            minimum: 0
            maximum: 4
      required:
      - move
      - positions
      additionalProperties: false
    Rerolled:
      title: Rerolled
      description: '`positions` and `dice` (all five) are null for others until the
        seed is published.'
      type: object
      properties:
        type:
          enum:
          - reroll
        seat:
          type: integer
        count:
          type: integer
        positions:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        dice:
          anyOf:
          - type: array
            items:
              type: integer
              minimum: 1
              maximum: 6
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - count
      - positions
      - dice
      - seq
      - at
    ResultSeat:
      title: ResultSeat
      description: '`player` is null for a computer, and `bot` for a person. Only
        matches move ratings.'
      type: object
      properties:
        player:
          anyOf:
          - $ref: '#/components/schemas/NoticePlayer'
          - type: 'null'
        bot:
          anyOf:
          - enum:
            - easy
            - master
            - normal
            - sharp
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - player
      - bot
      - place
      - points
      - rating_change
    ResultsPage:
      title: ResultsPage
      description: '`cursor` is never null: keep it, and send it to get what follows,
        now or later.'
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/GameResult'
        cursor:
          type: string
      required:
      - results
      - cursor
    Reveal:
      title: Reveal
      description: |-
        `holds` says that at least the bid or claim was there, whatever the call.

        `lives` is by seat, as they stand afterwards. It is null in an event that release 1.0 stored.
        `losses` is the lives that each seat lost, and null in an event stored by 1.2 or earlier.
        When a right exact call costs every other seat, there is no `loser`.
      type: object
      properties:
        type:
          enum:
          - reveal
        hands:
          type: array
          items:
            $ref: '#/components/schemas/RevealedHand'
        matches:
          anyOf:
          - type: integer
          - type: 'null'
        holds:
          type: boolean
        loser:
          anyOf:
          - type: integer
          - type: 'null'
        gainer:
          anyOf:
          - type: integer
          - type: 'null'
        lives:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        losses:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - hands
      - matches
      - holds
      - loser
      - gainer
      - lives
      - losses
      - seq
      - at
    RevealedHand:
      title: RevealedHand
      description: Shown dice come first. `matches` is null in poker.
      type: object
      properties:
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        matches:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - seat
      - dice
      - matches
    Review:
      title: Review
      type: object
      properties:
        moves:
          type: array
          items:
            $ref: '#/components/schemas/ReviewedMove'
      required:
      - moves
    ReviewedMove:
      title: ReviewedMove
      description: |-
        `dice` are the hidden ones that you could see then.

        `chance` is that the bid or claim then standing held, as a hint gives it, and null when opening.
        `best` is what a hint would have advised. `played_chance` and `best_chance` are as its
        `advice_chance`. A call made `out_of_turn` had no alternative, and is its own `best`.
      type: object
      properties:
        seq:
          type: integer
        played:
          $ref: '#/components/schemas/Move'
        best:
          $ref: '#/components/schemas/Move'
        verdict:
          enum:
          - doubtful
          - good
          - mistake
        why:
          type: string
        chance:
          anyOf:
          - type: number
          - type: 'null'
        round:
          type: integer
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        played_chance:
          anyOf:
          - type: number
          - type: 'null'
        best_chance:
          anyOf:
          - type: number
          - type: 'null'
        out_of_turn:
          type: boolean
      required:
      - seq
      - played
      - best
      - verdict
      - why
      - chance
      - round
      - dice
      - played_chance
      - best_chance
      - out_of_turn
    Rival:
      title: Rival
      description: Of your `games` together, you scored more in `ahead`, and they
        did in `behind`.
      type: object
      properties:
        player_id:
          type: string
          format: uuid
        name:
          type: string
        games:
          type: integer
        ahead:
          type: integer
        behind:
          type: integer
        last_played_at:
          type: string
          format: date-time
      required:
      - player_id
      - name
      - games
      - ahead
      - behind
      - last_played_at
    RivalPage:
      title: RivalPage
      type: object
      properties:
        results:
          type: array
          items:
            $ref: '#/components/schemas/Rival'
        next:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - results
      - next
    Round:
      title: Round
      description: '`ones_wild` is false while a pure bid stands.'
      type: object
      properties:
        number:
          type: integer
        dice_in_play:
          type: integer
        ones_wild:
          type: boolean
        one_die:
          type: boolean
        bids:
          type: array
          items:
            $ref: '#/components/schemas/SeatBid'
        claims:
          type: array
          items:
            $ref: '#/components/schemas/SeatClaim'
      required:
      - number
      - dice_in_play
      - ones_wild
      - one_die
      - bids
      - claims
    RoundStarted:
      title: RoundStarted
      description: |-
        `dice` are the viewer's own, and `lives` is by seat.

        `lives`, `dice_in_play` and `ones_wild` are null in an event that release 1.0 stored.
        `cups` are the dice dealt to each seat in a replay, and null everywhere else.
      type: object
      properties:
        type:
          enum:
          - round_started
        round:
          type: integer
        opener:
          type: integer
        one_die:
          type: boolean
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        lives:
          anyOf:
          - type: array
            items:
              type: integer
          - type: 'null'
        dice_in_play:
          anyOf:
          - type: integer
          - type: 'null'
        ones_wild:
          anyOf:
          - type: boolean
          - type: 'null'
        cups:
          anyOf:
          - type: array
            items:
              type: array
              items:
                type: integer
                minimum: 1
                maximum: 6
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - round
      - opener
      - one_die
      - dice
      - lives
      - dice_in_play
      - ones_wild
      - cups
      - seq
      - at
    RuleOptions:
      type: object
      description: Options that override the preset's. A different `game` starts from
        its own defaults.
      properties:
        game:
          x-spec-enum-id: aa5ddf236ef27743
          oneOf:
          - type: string
            enum:
            - standard
            - poker_duel
            - one_set
          - type: 'null'
        dice:
          type:
          - integer
          - 'null'
          maximum: 6
          minimum: 1
        ladder:
          x-spec-enum-id: e226b1a8fb355d2e
          oneOf:
          - type: string
            enum:
            - common
            - strict
            - loose
          - type: 'null'
        ones:
          x-spec-enum-id: cf72a59c7744136e
          oneOf:
          - type: string
            enum:
            - wild
            - plain
            - dudo
          - type: 'null'
        exact_call:
          type:
          - boolean
          - 'null'
        one_die_round:
          type:
          - boolean
          - 'null'
        show_and_reroll:
          type:
          - boolean
          - 'null'
        life_counters:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 0
        loss:
          x-spec-enum-id: 38ad3ae5821c8052
          oneOf:
          - type: string
            enum:
            - one
            - difference
          - type: 'null'
        pure_bids:
          type:
          - boolean
          - 'null'
        bonus_hands:
          type:
          - boolean
          - 'null'
        exact_when:
          x-spec-enum-id: 69976ae6b9deaf26
          oneOf:
          - type: string
            enum:
            - over_half
            - half
            - three_seats
            - always
          - type: 'null'
        exact_by:
          x-spec-enum-id: 1fbdd1f72a5d8605
          oneOf:
          - type: string
            enum:
            - turn
            - anyone
          - type: 'null'
        exact_reward:
          x-spec-enum-id: d0072ae9087ec438
          oneOf:
          - type: string
            enum:
            - regain
            - others_lose
          - type: 'null'
        palifico:
          type:
          - boolean
          - 'null'
        counters:
          type:
          - integer
          - 'null'
          maximum: 9
          minimum: 1
      additionalProperties: false
    Rules:
      oneOf:
      - $ref: '#/components/schemas/StandardRules'
      - $ref: '#/components/schemas/PokerDuelRules'
      - $ref: '#/components/schemas/OneSetRules'
      discriminator:
        propertyName: game
        mapping:
          standard: '#/components/schemas/StandardRules'
          poker_duel: '#/components/schemas/PokerDuelRules'
          one_set: '#/components/schemas/OneSetRules'
    Score:
      title: Score
      type: object
      properties:
        points:
          type: integer
        players:
          type: integer
      required:
      - points
      - players
    Seat:
      title: Seat
      description: |-
        `name` and `label` are null for a deleted player, and `bot` for a person.

        `label` is the name, numbered if an earlier seat's looks the same. `timeouts_left` is how many
        more would resign the seat, or null if it has no clock. Only a match has ratings.

        `place` is 1 for the most points, and equal points share one. It is null until the game
        finishes, and at a table that never started.

        `rating_cause` says why a person's `rating_change` is 0 or was cut short: `ceiling`,
        `as_expected`, `provisional_rivals`, `idle_rivals`, `familiar_rivals`, `uncounted_rivals` or
        `called_off`. Later versions may add others.
      type: object
      properties:
        seat:
          type: integer
        player_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        name:
          anyOf:
          - type: string
          - type: 'null'
        label:
          anyOf:
          - type: string
          - type: 'null'
        bot:
          anyOf:
          - enum:
            - easy
            - master
            - normal
            - sharp
          - type: 'null'
        lives:
          type: integer
        dice_count:
          type: integer
        shown:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        points:
          anyOf:
          - type: integer
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        timeouts_left:
          anyOf:
          - type: integer
          - type: 'null'
        rating:
          anyOf:
          - type: integer
          - type: 'null'
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
        rating_cause:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - seat
      - player_id
      - name
      - label
      - bot
      - lives
      - dice_count
      - shown
      - points
      - place
      - timeouts_left
      - rating
      - rating_change
      - rating_cause
    SeatBid:
      title: SeatBid
      description: A bid, with how many dice its seat rerolled on that turn.
      type: object
      properties:
        seat:
          type: integer
        count:
          type: integer
        face:
          type: integer
          minimum: 1
          maximum: 6
        rerolled:
          type: integer
        pure:
          type: boolean
      required:
      - seat
      - count
      - face
      - rerolled
      - pure
    SeatClaim:
      title: SeatClaim
      description: A claim, with how many dice its seat rerolled on that turn.
      type: object
      properties:
        seat:
          type: integer
        hand:
          enum:
          - five_of_a_kind
          - four_of_a_kind
          - full_house
          - high_straight
          - low_straight
          - pair
          - runt
          - three_of_a_kind
          - two_pair
        faces:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
        rerolled:
          type: integer
      required:
      - seat
      - hand
      - faces
      - rerolled
    SeatJoined:
      title: SeatJoined
      type: object
      properties:
        type:
          enum:
          - seat_joined
        seat:
          type: integer
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - seq
      - at
    SeatLeft:
      title: SeatLeft
      type: object
      properties:
        type:
          enum:
          - seat_left
        seat:
          type: integer
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - seq
      - at
    SeatOut:
      title: SeatOut
      description: |-
        `cause` is why a seat that `resigned` left.

        It is `resigned`, `timed_out`, `day_closed` or `removed`, and later versions may add others. It
        is null for a seat that lost its last life, and in an event stored by 1.2 or earlier.
      type: object
      properties:
        type:
          enum:
          - seat_out
        seat:
          type: integer
        points:
          type: integer
        resigned:
          type: boolean
        cause:
          anyOf:
          - type: string
          - type: 'null'
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - points
      - resigned
      - cause
      - seq
      - at
    SeatSummary:
      title: SeatSummary
      description: |-
        A claim counts as a bid. A bluff is a bid that was false when it was made.

        It is caught if the next move is a call, of liar or exact.
      type: object
      properties:
        calls:
          type: integer
        right_calls:
          type: integer
        bids:
          type: integer
        bluffs:
          type: integer
        bluffs_caught:
          type: integer
        seat:
          type: integer
      required:
      - calls
      - right_calls
      - bids
      - bluffs
      - bluffs_caught
      - seat
    Show:
      title: Show
      type: object
      properties:
        move:
          enum:
          - show
        count:
          type: integer
          minimum: 1
          maximum: 36
        face:
          type: integer
          minimum: 1
          maximum: 6
      required:
      - move
      - count
      - face
      additionalProperties: false
    ShowRange:
      title: ShowRange
      description: From one to `max_count` dice of this face may be shown.
      type: object
      properties:
        face:
          type: integer
          minimum: 1
          maximum: 6
        max_count:
          type: integer
      required:
      - face
      - max_count
    StandardRules:
      title: StandardRules
      description: Bids on how many of all the dice in play show a face.
      type: object
      properties:
        game:
          enum:
          - standard
        dice:
          type: integer
          minimum: 1
          maximum: 6
        ladder:
          enum:
          - common
          - loose
          - strict
        ones:
          enum:
          - dudo
          - plain
          - wild
        exact_call:
          type: boolean
        one_die_round:
          type: boolean
        show_and_reroll:
          type: boolean
        life_counters:
          type: integer
          minimum: 0
          maximum: 9
        loss:
          enum:
          - difference
          - one
        pure_bids:
          type: boolean
        bonus_hands:
          type: boolean
        exact_when:
          enum:
          - always
          - half
          - over_half
          - three_seats
        exact_by:
          enum:
          - anyone
          - turn
        exact_reward:
          enum:
          - others_lose
          - regain
        palifico:
          type: boolean
      required:
      - game
      - dice
      - ladder
      - ones
      - exact_call
      - one_die_round
      - show_and_reroll
      - life_counters
      - loss
      - pure_bids
      - bonus_hands
      - exact_when
      - exact_by
      - exact_reward
      - palifico
    Stats:
      title: Stats
      description: Over games that have finished. `play` sums their summaries, and
        may lag by a minute.
      type: object
      properties:
        games:
          type: integer
        wins:
          type: integer
        points:
          type: integer
        play:
          $ref: '#/components/schemas/Play'
      required:
      - games
      - wins
      - points
      - play
    Summary:
      title: Summary
      description: |-
        `rounds` counts the deals. `replay` is the game's link, if one of its players has made one.

        It is `complete` once the seed is published. Until then only a lifted cup shows a bluff.
      type: object
      properties:
        rounds:
          type: integer
        seats:
          type: array
          items:
            $ref: '#/components/schemas/SeatSummary'
        complete:
          type: boolean
        replay:
          anyOf:
          - $ref: '#/components/schemas/ReplayLink'
          - type: 'null'
      required:
      - rounds
      - seats
      - complete
      - replay
    TimedOut:
      title: TimedOut
      description: The turn played for the seat follows, or its `seat_out`.
      type: object
      properties:
        type:
          enum:
          - timeout
        seat:
          type: integer
        seq:
          type: integer
        at:
          type: string
          format: date-time
      required:
      - type
      - seat
      - seq
      - at
    Turn:
      title: Turn
      description: '`seconds_left` is as of when the answer was sent. With no clock,
        both times are null.'
      type: object
      properties:
        seat:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        seconds_left:
          anyOf:
          - type: number
          - type: 'null'
      required:
      - seat
      - deadline
      - seconds_left
    TurnStartedData:
      title: TurnStartedData
      description: A person's turn has begun. `deadline` is null with no clock.
      type: object
      properties:
        game_id:
          type: string
          format: uuid
        version:
          type: integer
        deadline:
          anyOf:
          - type: string
            format: date-time
          - type: 'null'
        player:
          $ref: '#/components/schemas/NoticePlayer'
      required:
      - game_id
      - version
      - deadline
      - player
    TurnStartedNotice:
      title: TurnStartedNotice
      type: object
      properties:
        type:
          enum:
          - turn.started
        timestamp:
          type: string
          format: date-time
        data:
          $ref: '#/components/schemas/TurnStartedData'
      required:
      - type
      - timestamp
      - data
    Update:
      title: Update
      description: |-
        The game now, and the events that were caused or asked for.

        `reactions` is empty unless the request named `reactions_after`.

        `rewound` says that the request's `after` was past the game's `version`, as it may be once the
        server has been restored from a backup. Drop what you hold of the game, and read it from 0.
      type: object
      properties:
        game:
          $ref: '#/components/schemas/Game'
        events:
          type: array
          items:
            $ref: '#/components/schemas/Event'
        reactions:
          type: array
          items:
            $ref: '#/components/schemas/Reaction'
        rewound:
          type: boolean
      required:
      - game
      - events
      - reactions
      - rewound
    You:
      title: You
      description: '`dice` are the hidden dice that you may see now, in the order
        rolled.'
      type: object
      properties:
        seat:
          type: integer
        dice:
          type: array
          items:
            type: integer
            minimum: 1
            maximum: 6
      required:
      - seat
      - dice
    YourDay:
      title: YourDay
      description: |-
        Your ranked attempt. `rank` is null unless its result is on the board.

        `share` is your result as text to post, and `share_url` is where to play this day.
      type: object
      properties:
        game_id:
          anyOf:
          - type: string
            format: uuid
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        rank:
          anyOf:
          - type: integer
          - type: 'null'
        streak:
          type: integer
        share:
          anyOf:
          - type: string
          - type: 'null'
        share_url:
          type: string
      required:
      - game_id
      - points
      - rank
      - streak
      - share
      - share_url
  securitySchemes:
    app_key:
      type: http
      scheme: bearer
      description: From `liarsdice create_app`.
    token:
      type: http
      scheme: bearer
      description: From `POST /players`.
tags:
- name: players
- name: games
- name: invites
- name: replays
- name: matches
- name: ratings
- name: daily
- name: presets
- name: blocks
- name: reports
- name: tokens
- name: app
- name: webhooks
webhooks:
  turn.started:
    post:
      operationId: on_turn_started
      summary: turn.started
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TurnStartedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  game.started:
    post:
      operationId: on_game_started
      summary: game.started
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameStartedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  game.finished:
    post:
      operationId: on_game_finished
      summary: game.finished
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameFinishedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  rematch.offered:
    post:
      operationId: on_rematch_offered
      summary: rematch.offered
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RematchOfferedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  invitation.made:
    post:
      operationId: on_invitation_made
      summary: invitation.made
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationMadeNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  day.closed:
    post:
      operationId: on_day_closed
      summary: day.closed
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DayClosedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  player.banned:
    post:
      operationId: on_player_banned
      summary: player.banned
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerBannedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
  player.deleted:
    post:
      operationId: on_player_deleted
      summary: player.deleted
      tags:
      - webhooks
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every try of a notice.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this try was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: 'As Standard Webhooks specifies: one for each secret, space-separated.'
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PlayerDeletedNotice'
      responses:
        '200':
          description: Any 2xx accepts the notice.
        '410':
          description: Turns the app's webhook off.
        '429':
          description: Slows all the app's notices, as do 502, 503 and 504. `Retry-After`
            is honoured.
        default:
          description: The notice is tried again, for a day.
