openapi: 3.0.3
info: {title: Handraise, version: '1', description: 'Everything on the dashboard, as JSON. `x-role` is the least role that an operation takes: an admin may do all
    that staff may, and staff all that an analyst or a crawler may.'}
security:
- token: []
- session: []
paths:
  /v1/posts:
    post:
      operationId: publishPosts
      summary: Publish posts
      description: One post, an array or JSON Lines, up to 32 MiB. The ingest role serves it.
      x-role: crawler
      requestBody:
        required: true
        content:
          application/json:
            schema:
              oneOf:
              - {$ref: '#/components/schemas/Post'}
              - type: array
                items: {$ref: '#/components/schemas/Post'}
          application/jsonl:
            schema: {type: string}
      responses:
        '202':
          description: Every post is durable.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '422':
          description: Some posts are durable, and the rest were refused.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Receipt'}
        '400':
          description: No post was accepted.
          content:
            application/json:
              schema:
                oneOf:
                - {$ref: '#/components/schemas/Receipt'}
                - {$ref: '#/components/schemas/Error'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/account:
    get:
      operationId: getAccount
      summary: Who the caller is
      x-role: any
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [name, roles, signed_in]
                properties:
                  name: {type: string}
                  roles: {$ref: '#/components/schemas/Roles'}
                  signed_in: {type: boolean}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/queue:
    get:
      operationId: listQueue
      summary: The queue across the caller's courses
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/view'}
      - {$ref: '#/components/parameters/reason'}
      - {$ref: '#/components/parameters/assignee'}
      - {$ref: '#/components/parameters/topic'}
      - {$ref: '#/components/parameters/concept'}
      - {$ref: '#/components/parameters/q'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Queue'}
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses:
    get:
      operationId: listCourses
      summary: The caller's courses
      x-role: analyst
      parameters:
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [courses, more]
                properties:
                  courses:
                    type: array
                    items: {$ref: '#/components/schemas/Summary'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
    post:
      operationId: addCourse
      summary: Add a course that has no posts yet
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/queue:
    get:
      operationId: listCourseQueue
      summary: What waits for staff, most pressing first
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - {$ref: '#/components/parameters/view'}
      - {$ref: '#/components/parameters/reason'}
      - {$ref: '#/components/parameters/assignee'}
      - {$ref: '#/components/parameters/topic'}
      - {$ref: '#/components/parameters/concept'}
      - {$ref: '#/components/parameters/q'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Queue'}
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/triage:
    post:
      operationId: triage
      summary: Assign, resolve, snooze, reopen, correct or undo
      description: All of the posts change, or none. A revision that is out of date gives 409.
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [posts]
              properties:
                posts:
                  type: array
                  items: {$ref: '#/components/schemas/Seen'}
                assignee: {type: string, description: 'An account, or "" for nobody.'}
                state:
                  type: string
                  enum: [open, resolved, snoozed]
                snooze_hours: {type: integer, description: From 1 to 2160.}
                labels: {$ref: '#/components/schemas/Labels'}
                uncorrect: {type: boolean, description: Brings back the model's labels.}
                undo: {type: boolean, description: 'Takes back the last change, and stands alone.'}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/posts:
    get:
      operationId: listPosts
      summary: Posts, the newest first
      x-role: analyst
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: from
        in: query
        description: The first day.
        schema: {type: string, format: date}
      - name: to
        in: query
        description: The day after the last.
        schema: {type: string, format: date}
      - name: undated
        in: query
        description: Only posts with no date.
        schema: {type: boolean}
      - name: kind
        in: query
        description: A class of posts.
        schema:
          type: string
          enum: [learner, staff, needed, negative, confused, neutral, unconfused]
      - {$ref: '#/components/parameters/concept'}
      - {$ref: '#/components/parameters/topic'}
      - {$ref: '#/components/parameters/q'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [posts, more]
                properties:
                  posts:
                    type: array
                    items: {$ref: '#/components/schemas/Item'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/posts/{post}:
    get:
      operationId: getPost
      summary: One post, with its thread
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: post
        in: path
        required: true
        description: The post's id.
        schema: {type: string}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [post, thread, desks]
                properties:
                  post: {$ref: '#/components/schemas/Item'}
                  thread: {$ref: '#/components/schemas/Thread'}
                  desks:
                    type: object
                    additionalProperties: {$ref: '#/components/schemas/Desk'}
                additionalProperties: false
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/class:
    get:
      operationId: getClass
      summary: The heat map, the prerequisite graph and the trends
      x-role: analyst
      parameters:
      - {$ref: '#/components/parameters/course'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [summary, concepts, concept_count, weeks]
                properties:
                  summary: {$ref: '#/components/schemas/Summary'}
                  concepts:
                    type: array
                    items: {$ref: '#/components/schemas/Concept'}
                    description: 'Up to 12: those that surely confuse, and then the most discussed.'
                  concept_count: {type: integer}
                  graph: {$ref: '#/components/schemas/Graph'}
                  weeks:
                    type: array
                    items: {$ref: '#/components/schemas/Week'}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/concepts:
    get:
      operationId: listConcepts
      summary: Confusion by concept, or where the confusion about one starts
      x-role: analyst
      parameters:
      - {$ref: '#/components/parameters/course'}
      - {$ref: '#/components/parameters/concept'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [concepts, more]
                properties:
                  concept: {type: string}
                  concepts:
                    type: array
                    items: {$ref: '#/components/schemas/Concept'}
                  origin: {type: string}
                  posts:
                    type: array
                    items: {$ref: '#/components/schemas/Item'}
                    description: Never for an analyst.
                  graph: {$ref: '#/components/schemas/Graph'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/learners:
    get:
      operationId: listLearners
      summary: Learners, first those who may be slipping
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: view
        in: query
        description: The default is all.
        schema:
          type: string
          enum: [all, slipping]
      - {$ref: '#/components/parameters/q'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [learners, more, total, slipping]
                properties:
                  learners:
                    type: array
                    items: {$ref: '#/components/schemas/Standing'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                  total: {type: integer}
                  slipping: {type: integer}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/learners/{learner}:
    get:
      operationId: getLearner
      summary: One learner over time
      description: It is noted in the audit log.
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: learner
        in: path
        required: true
        description: A pseudonym.
        schema: {type: string}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [course, learner, confused, neutral, unconfused, unanswered, answers, slipping, concern, reasons, weeks, posts, more]
                properties:
                  course: {type: string}
                  learner: {type: string}
                  name: {type: string, description: Never for an analyst.}
                  author: {type: string, description: Never for an analyst.}
                  confused: {type: integer}
                  neutral: {type: integer}
                  unconfused: {type: integer}
                  unanswered: {type: integer}
                  answers: {type: integer}
                  last_post: {type: string, format: date}
                  slipping: {type: boolean}
                  concern: {type: number}
                  reasons:
                    type: array
                    items: {type: string}
                  contacted_by: {type: string}
                  contacted_at: {type: string, format: date-time}
                  weeks:
                    type: array
                    items: {$ref: '#/components/schemas/LearnerWeek'}
                  posts:
                    type: array
                    items: {$ref: '#/components/schemas/Item'}
                    description: Never their anonymous ones.
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/learners/{learner}/contact:
    post:
      operationId: markContact
      summary: Mark that the caller reached out
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: learner
        in: path
        required: true
        description: A pseudonym.
        schema: {type: string}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [contacted]
              properties:
                contacted: {type: boolean}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/staff:
    post:
      operationId: markStaff
      summary: Mark an author as staff, or unmark them
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [staff]
              properties:
                learner: {type: string, description: A pseudonym.}
                author: {type: string, description: 'The forum''s id, in place of a pseudonym.'}
                staff: {type: boolean}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/corrections:
    get:
      operationId: listCorrections
      summary: Corrections, the latest first, and the fits to them
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [corrections, more, total, fits, fitting]
                properties:
                  corrections:
                    type: array
                    items: {$ref: '#/components/schemas/Correction'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                  total: {type: integer}
                  fits:
                    type: array
                    items: {$ref: '#/components/schemas/Fit'}
                  fitting: {type: boolean}
                additionalProperties: false
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/corrections.csv:
    get:
      operationId: exportCorrections
      summary: Every correction, as `eval` and `adapt` read them
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      responses:
        '200':
          description: A spreadsheet.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/adaptation:
    post:
      operationId: adapt
      summary: Fit the model to the corrections, or go back one fit
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [action]
              properties:
                action:
                  type: string
                  enum: [fit, undo]
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/setup:
    get:
      operationId: getSetup
      summary: The course's settings, and the health of its sources and channels
      x-role: staff
      parameters:
      - {$ref: '#/components/parameters/course'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [posts, waiting, concepts, topics, own_topics, staff_posts, marked_staff, sources, channels, takes_exports]
                properties:
                  posts: {type: integer}
                  waiting: {type: integer, description: 'The posts, of all courses, still to be labelled.'}
                  concepts: {type: integer}
                  topics:
                    type: array
                    items: {type: string}
                  own_topics: {type: boolean}
                  staff_posts: {type: integer}
                  marked_staff:
                    type: array
                    items: {type: string}
                  sources:
                    type: array
                    items: {$ref: '#/components/schemas/Source'}
                  channels:
                    type: array
                    items: {$ref: '#/components/schemas/Channel'}
                  takes_exports: {type: boolean}
                additionalProperties: false
        '304': {$ref: '#/components/responses/Unchanged'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/uploads/{kind}:
    post:
      operationId: upload
      summary: Upload an export, an ontology or a topics list
      x-role: admin
      parameters:
      - {$ref: '#/components/parameters/course'}
      - name: kind
        in: path
        required: true
        description: The limits are 512, 64 and 1 MiB.
        schema:
          type: string
          enum: [posts, ontology, topics]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema:
              type: object
              required: [file]
              properties:
                file: {type: string, format: binary}
                date_order:
                  type: string
                  enum: [dmy, mdy]
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        '422':
          description: Some or all of the rows could not be used; the rest were.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Outcome'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/defaults:
    post:
      operationId: useDefaults
      summary: Use the built-in ontology or topics, or no ontology
      x-role: admin
      parameters:
      - {$ref: '#/components/parameters/course'}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              properties:
                ontology:
                  type: string
                  enum: [statistics, none]
                topics: {type: string, description: Only "built-in".}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/pseudonyms.csv:
    get:
      operationId: exportPseudonyms
      summary: Each pseudonym with the forum's id and name
      x-role: admin
      parameters:
      - {$ref: '#/components/parameters/course'}
      responses:
        '200':
          description: A spreadsheet.
          content:
            text/csv:
              schema: {type: string}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/courses/{course}/audit:
    get:
      operationId: listCourseAudit
      summary: The course's audit log, the latest first
      x-role: admin
      parameters:
      - {$ref: '#/components/parameters/course'}
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Audit'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/audit:
    get:
      operationId: listAudit
      summary: The whole audit log, the latest first
      x-role: admin of all courses
      parameters:
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema: {$ref: '#/components/schemas/Audit'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/people:
    get:
      operationId: listPeople
      summary: The accounts
      x-role: admin
      parameters:
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [people, more, courses]
                properties:
                  people:
                    type: array
                    items: {$ref: '#/components/schemas/User'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                  courses:
                    type: array
                    items: {type: string}
                    description: Those in which the caller may give roles.
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
    post:
      operationId: addPerson
      summary: Add an account, and get its one-time link
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, role]
              properties:
                name: {type: string}
                role:
                  type: string
                  enum: [admin, staff, analyst]
                course: {type: string, description: Leave it out for all courses.}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/people/roles:
    post:
      operationId: setRole
      summary: Give a role, or take it away
      x-role: admin
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
                role:
                  type: string
                  enum: [admin, staff, analyst]
                  description: Leave it out for none.
                course: {type: string, description: Leave it out for all courses.}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/people/links:
    post:
      operationId: newLink
      summary: Get a one-time link that sets a password
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/people/removals:
    post:
      operationId: removePerson
      summary: Delete an account
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {type: string}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/tokens:
    get:
      operationId: listTokens
      summary: The bearer tokens
      x-role: admin of all courses
      parameters:
      - {$ref: '#/components/parameters/limit'}
      - {$ref: '#/components/parameters/after'}
      responses:
        '200':
          description: The answer.
          content:
            application/json:
              schema:
                type: object
                required: [tokens, more]
                properties:
                  tokens:
                    type: array
                    items: {$ref: '#/components/schemas/Token'}
                  more: {type: boolean}
                  next: {type: string, description: Send it as `after` for the next page.}
                additionalProperties: false
        default: {$ref: '#/components/responses/Refusal'}
    post:
      operationId: addToken
      summary: Make a bearer token
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [name, role]
              properties:
                name: {type: string}
                role:
                  type: string
                  enum: [admin, staff, analyst, crawler]
                course: {type: string, description: Leave it out for all courses.}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
  /v1/tokens/revocations:
    post:
      operationId: revokeToken
      summary: Revoke a token
      x-role: admin of all courses
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [id]
              properties:
                id: {type: string}
              additionalProperties: false
      responses:
        '200': {$ref: '#/components/responses/Done'}
        default: {$ref: '#/components/responses/Refusal'}
components:
  securitySchemes:
    token: {type: http, scheme: bearer}
    session: {type: apiKey, in: cookie, name: handraise_session}
  parameters:
    course:
      name: course
      in: path
      required: true
      description: Percent-encoded, with %2F for a slash.
      schema: {type: string}
    limit:
      name: limit
      in: query
      description: The most to list. The default is 200 for posts, corrections and events, and otherwise all.
      schema: {type: integer, minimum: 1, maximum: 10000}
    after:
      name: after
      in: query
      description: The `next` of the page before.
      schema: {type: string}
    q:
      name: q
      in: query
      description: Words that must all occur; double quotes keep a phrase together. A page of a search may be short or empty and still have `more`.
      schema: {type: string}
    topic:
      name: topic
      in: query
      description: A topic, or `(none)`.
      schema: {type: string}
    concept:
      name: concept
      in: query
      description: A concept.
      schema: {type: string}
    view:
      name: view
      in: query
      description: The default is the current posts and then the backlog.
      schema:
        type: string
        enum: [current, backlog, snoozed, resolved]
    reason:
      name: reason
      in: query
      description: Repeat it for several.
      schema:
        type: array
        items:
          type: string
          enum: [distress, blocked, urgent, unscored, question]
    assignee:
      name: assignee
      in: query
      description: An account, `(me)` or `(none)`.
      schema: {type: string}
  responses:
    Done:
      description: Done.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Outcome'}
    Unchanged: {description: The ETag in If-None-Match is still good.}
    Refusal:
      description: A refusal, or with 503 an outage.
      content:
        application/json:
          schema: {$ref: '#/components/schemas/Error'}
  schemas:
    Error:
      type: object
      required: [error]
      properties:
        error: {type: string}
      additionalProperties: false
    Outcome:
      type: object
      required: [message]
      properties:
        message: {type: string}
        details:
          type: array
          items: {type: string}
          description: What went less well, a line each.
        posts:
          type: array
          items: {$ref: '#/components/schemas/Seen'}
          description: The posts that were changed, at their new revisions.
        secret: {type: string, description: A token or a one-time link. It is not shown again.}
      additionalProperties: false
    Seen:
      type: object
      description: A post at the revision that the caller has read.
      required: [id, revision]
      properties:
        id: {type: string}
        revision: {type: string}
      additionalProperties: false
    Item:
      type: object
      description: A post as staff see it. An analyst gets no name, link, marks or words as written.
      required: [course, id, thread, priority, peer_answered, backlog, state, revision, blocked, distress, question, negative, model, role, anonymous, private, text,
        body]
      properties:
        course: {type: string}
        id: {type: string}
        thread: {type: string}
        reason:
          type: string
          enum: [distress, blocked, urgent, unscored, question]
          description: Set while the post is in the queue.
        priority: {type: number}
        peer_answered: {type: boolean}
        backlog: {type: boolean}
        repeat_of: {type: string}
        repeats:
          type: array
          items: {$ref: '#/components/schemas/Item'}
          description: In the queue, the less pressing posts that ask the same.
        answered_earlier: {$ref: '#/components/schemas/Reference'}
        state:
          type: string
          enum: [open, resolved, snoozed]
          description: What staff have done with the post.
        snoozed_until: {type: string, format: date-time}
        assignee: {type: string}
        revision: {type: string, description: To send with a change.}
        changed_by: {type: string}
        corrected:
          type: array
          items: {type: string}
          description: The labels that are staff's.
        urgency: {$ref: '#/components/schemas/Urgency'}
        blocked: {type: number}
        distress: {type: number}
        question: {type: number}
        negative: {type: number}
        confusion: {$ref: '#/components/schemas/Level'}
        topic: {type: string}
        concepts:
          type: array
          items: {type: string}
        unscored: {type: string, description: Why the model cannot read the post.}
        model: {type: string}
        learner: {type: string, description: Never for an anonymous post.}
        name: {type: string, description: Never for an anonymous post.}
        role:
          type: string
          enum: [learner, staff]
        anonymous: {type: boolean}
        private: {type: boolean}
        category: {type: string}
        created_at: {type: string, format: date-time}
        url: {type: string}
        text: {type: string, description: The post as the model read it.}
        title: {type: string, description: As written. Empty for an analyst.}
        body: {type: string, description: As written. Empty for an analyst.}
        format: {type: string}
        flagged: {type: string, description: The sentence of `text` that the model scores highest.}
      additionalProperties: false
    Reference:
      type: object
      description: An earlier post that asked the same and was answered.
      required: [id, text]
      properties:
        id: {type: string}
        url: {type: string}
        text: {type: string}
      additionalProperties: false
    Urgency:
      type: object
      required: [rating, probability, urgent]
      properties:
        rating: {type: number}
        probability: {type: number}
        urgent: {type: boolean}
      additionalProperties: false
    Level:
      type: string
      enum: [confused, neutral, unconfused]
    Labels:
      type: object
      description: Corrected labels. One that is left out stays as it is.
      properties:
        urgent: {type: boolean}
        question: {type: boolean}
        blocked: {type: boolean}
        distress: {type: boolean}
        negative: {type: boolean}
        confusion: {$ref: '#/components/schemas/Level'}
        topic: {type: string}
      additionalProperties: false
    Desk:
      type: object
      required: [staff, topics]
      properties:
        staff:
          type: array
          items: {type: string}
          description: The accounts that a post can be assigned to.
        topics:
          type: array
          items: {type: string}
          description: The topics that it can be given.
      additionalProperties: false
    Queue:
      type: object
      required: [queue, more, counts, desks]
      properties:
        queue:
          type: array
          items: {$ref: '#/components/schemas/Item'}
        more: {type: boolean}
        next: {type: string, description: Send it as `after` for the next page.}
        counts: {$ref: '#/components/schemas/QueueCounts'}
        desks:
          type: object
          additionalProperties: {$ref: '#/components/schemas/Desk'}
          description: By course.
      additionalProperties: false
    QueueCounts:
      type: object
      description: Counts of posts, whatever the filters.
      required: [posts, current, backlog, snoozed, resolved]
      properties:
        posts: {type: integer}
        current:
          type: object
          additionalProperties: {type: integer}
          description: By reason.
        backlog:
          type: object
          additionalProperties: {type: integer}
          description: By reason.
        snoozed: {type: integer}
        resolved: {type: integer}
      additionalProperties: false
    Thread:
      type: object
      required: [posts, before, after]
      properties:
        posts:
          type: array
          items: {$ref: '#/components/schemas/Item'}
          description: The first post, and up to 25 on either side of the one asked for.
        before: {type: integer, description: The posts left out.}
        after: {type: integer, description: The posts left out.}
      additionalProperties: false
    Summary:
      type: object
      required: [course, posts, staff, learners, urgent, unscored, confused, neutral, unconfused, open, backlog, resolved, snoozed, corrected]
      properties:
        course: {type: string}
        posts: {type: integer}
        staff: {type: integer}
        learners: {type: integer}
        urgent: {type: integer}
        unscored: {type: integer}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        first: {type: string, format: date}
        last: {type: string, format: date}
        open:
          type: object
          additionalProperties: {type: integer}
          description: By reason.
        backlog:
          type: object
          additionalProperties: {type: integer}
          description: By reason.
        resolved: {type: integer}
        snoozed: {type: integer}
        corrected: {type: integer}
      additionalProperties: false
    Concept:
      type: object
      required: [course, concept, posts, confused, neutral, unconfused, share, low, high, trend, periods]
      properties:
        course: {type: string}
        concept: {type: string}
        posts: {type: integer}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        share: {type: number, description: The share of the posts that are confused.}
        low: {type: number, description: An end of the 95% Wilson interval of the share.}
        high: {type: number, description: An end of the 95% Wilson interval of the share.}
        trend:
          type: string
          enum: [rising, falling, steady]
        periods:
          type: array
          items: {$ref: '#/components/schemas/Period'}
      additionalProperties: false
    Period:
      type: object
      required: [period, posts, confused, neutral, unconfused, share, low, high]
      properties:
        period: {type: string, description: 'A session, the Monday of a week, or "undated".'}
        start: {type: string, format: date}
        posts: {type: integer}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        share: {type: number, description: The share of the posts that are confused.}
        low: {type: number, description: An end of the 95% Wilson interval of the share.}
        high: {type: number, description: An end of the 95% Wilson interval of the share.}
      additionalProperties: false
    Graph:
      type: object
      required: [nodes, omitted]
      properties:
        nodes:
          type: array
          items: {$ref: '#/components/schemas/Node'}
        omitted: {type: integer, description: The further prerequisites that did not fit.}
      additionalProperties: false
    Node:
      type: object
      required: [concept, prerequisites, posts, confused, neutral, unconfused, share, low, high]
      properties:
        concept: {type: string}
        prerequisites:
          type: array
          items: {type: string}
          description: The direct ones among the nodes.
        posts: {type: integer}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        share: {type: number, description: The share of the posts that are confused.}
        low: {type: number, description: An end of the 95% Wilson interval of the share.}
        high: {type: number, description: An end of the 95% Wilson interval of the share.}
      additionalProperties: false
    Week:
      type: object
      required: [start, posts, staff, confused, neutral, unconfused, negative, topics, needed, answered, answer_seconds]
      properties:
        start: {type: string, format: date, description: A Monday.}
        posts: {type: integer, description: By learners.}
        staff: {type: integer}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        negative: {type: integer}
        topics:
          type: object
          additionalProperties: {type: integer}
        needed: {type: integer, description: The posts that needed staff.}
        answered: {type: integer, description: Those of them that staff replied to.}
        answer_seconds: {type: integer, description: 'The median time to staff''s first reply, to within 5%.'}
      additionalProperties: false
    Standing:
      type: object
      required: [course, learner, confused, neutral, unconfused, unanswered, answers, slipping, concern, reasons]
      properties:
        course: {type: string}
        learner: {type: string}
        name: {type: string, description: Never for an analyst.}
        author: {type: string, description: Never for an analyst.}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
        unanswered: {type: integer}
        answers: {type: integer}
        last_post: {type: string, format: date}
        slipping: {type: boolean}
        concern: {type: number}
        reasons:
          type: array
          items: {type: string}
        contacted_by: {type: string}
        contacted_at: {type: string, format: date-time}
      additionalProperties: false
    LearnerWeek:
      type: object
      required: [start, confused, neutral, unconfused]
      properties:
        start: {type: string, format: date}
        confused: {type: integer}
        neutral: {type: integer}
        unconfused: {type: integer}
      additionalProperties: false
    Correction:
      type: object
      required: [id, text, private, labels, by, at]
      properties:
        id: {type: string}
        text: {type: string}
        private: {type: boolean}
        labels: {$ref: '#/components/schemas/Labels'}
        by: {type: string}
        at: {type: string, format: date-time}
      additionalProperties: false
    Fit:
      type: object
      required: [at, source, model, effects, undone]
      properties:
        at: {type: string, format: date-time}
        source: {type: string}
        model: {type: string}
        effects:
          type: array
          items: {$ref: '#/components/schemas/Effect'}
          nullable: true
        adaptation: {type: string, description: Set when the fit was kept.}
        undone: {type: boolean}
    Effect:
      type: object
      description: What a fit did for one label, on posts that it had not seen.
      required: [task, labels, measure, before, after, log_loss_before, log_loss_after, kept]
      properties:
        task: {type: string}
        labels: {type: integer}
        measure: {type: string}
        before: {type: number}
        after: {type: number}
        log_loss_before: {type: number}
        log_loss_after: {type: number}
        kept: {type: boolean}
        why: {type: string}
    Source:
      type: object
      required: [name, type, course, last_attempt, next_attempt, posts, backfilling]
      properties:
        name: {type: string}
        type: {type: string}
        course: {type: string}
        last_attempt: {type: string, format: date-time}
        last_success: {type: string, format: date-time}
        next_attempt: {type: string, format: date-time}
        error: {type: string}
        notes:
          type: array
          items: {type: string}
        posts: {type: integer}
        backfilling: {type: boolean}
    Channel:
      type: object
      required: [name, type, failures, pending]
      properties:
        name: {type: string}
        type: {type: string}
        last_attempt: {type: string, format: date-time}
        last_success: {type: string, format: date-time}
        retry_at: {type: string, format: date-time}
        error: {type: string}
        failures: {type: integer}
        pending: {type: integer}
    Roles:
      type: object
      additionalProperties:
        type: string
        enum: [admin, staff, analyst, crawler]
      description: By course. The key "" stands for all courses.
    User:
      type: object
      required: [name, roles, created_at]
      properties:
        name: {type: string}
        roles: {$ref: '#/components/schemas/Roles'}
        created_at: {type: string, format: date-time}
        signed_in_at: {type: string, format: date-time}
      additionalProperties: false
    Token:
      type: object
      required: [id, name, role, courses, created_at]
      properties:
        id: {type: string}
        name: {type: string}
        role:
          type: string
          enum: [admin, staff, analyst, crawler]
        courses:
          type: array
          items: {type: string}
          description: None means all.
        created_at: {type: string, format: date-time}
      additionalProperties: false
    Event:
      type: object
      required: [at, who, action]
      properties:
        at: {type: string, format: date-time}
        who: {type: string}
        action: {type: string}
        course: {type: string}
        detail: {type: string}
      additionalProperties: false
    Audit:
      type: object
      required: [events, more, retention_days]
      properties:
        events:
          type: array
          items: {$ref: '#/components/schemas/Event'}
        more: {type: boolean}
        next: {type: string, description: Send it as `after` for the next page.}
        retention_days: {type: integer}
      additionalProperties: false
    Author:
      type: object
      properties:
        id: {type: string}
        name: {type: string}
        role:
          type: string
          enum: [learner, staff]
    Post:
      type: object
      description: One version of a forum post. Unknown fields are ignored.
      required: [course, id]
      properties:
        course: {type: string}
        id: {type: string}
        thread: {type: string}
        parent: {type: string}
        author: {$ref: '#/components/schemas/Author'}
        anonymous: {type: boolean}
        private: {type: boolean}
        category: {type: string}
        title: {type: string}
        body: {type: string, description: Needed unless the post is deleted.}
        format:
          type: string
          enum: [text, markdown, html]
        url: {type: string}
        created_at: {type: string, format: date-time}
        updated_at: {type: string, format: date-time}
        resolved: {type: boolean}
        accepted: {type: boolean}
        deleted: {type: boolean}
        backfill: {type: boolean}
    Receipt:
      type: object
      required: [accepted, refused]
      properties:
        accepted: {type: integer}
        refused: {type: integer}
        errors:
          type: array
          items: {$ref: '#/components/schemas/RowError'}
          description: The first thousand.
      additionalProperties: false
    RowError:
      type: object
      required: [line, error]
      properties:
        line: {type: integer}
        error: {type: string}
      additionalProperties: false
