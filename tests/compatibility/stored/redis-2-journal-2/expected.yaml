claims:
  result_on_the_bus: 04f7392f22214a05b51ab1a5407d8118
  running: e3830b8895da49b9bc7215f057e1f6c4
dialects:
  mekik:
    call: 26fc516f34adfe50342136d2bba50f2f
    conversation: mekik-614308bcf68b266fb6eba314
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODcwOTgwOS43ODEwMjYsImV4cCI6NDk1MjMwOTgwOS43ODEwMjYsImluc3RhbGxfaWQiOiJ0YWIifQ.5nY6yCIwzhd6z6oq2SHxuj5jHh2RjpYyfQjW_YndroI
    traces:
    - data:
        id: b0871c21a9818e92ab1a920c41a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: b0871c21a9818e92ab1a920c41a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: 26fc516f34adfe50342136d2bba50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: 0667c5bbf658c03c0f90758b96cf5f55
    session: omnia-4eec067d2b820f3b2fe22fca
  stream_chat:
    call: 3a18ff8d5350a7c2f864c097a1f6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: 3a18ff8d5350a7c2f864c097a1f6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:2f35d445f4c3
      id: theirs/479c9982580140799f0a5a6066626471
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: 09f931f0e1d04a4193ca82ca5b2c2cb1
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-31T09:36:49.696000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-31T09:36:49.703000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798709809752656-41
report:
  calls:
    awaiting_consent:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Take a photo?
      conversation_id: null
      created_at: '2026-12-31T09:36:49.659000Z'
      deadline: '2126-12-07T09:36:49.659000Z'
      error: null
      finished_at: null
      id: ae80d8b767fbe9926f5455d7b9c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 1
      started_at: null
      state: awaiting_consent
      summary: null
      tool: take_photo
      user_id: mia
    cancelled:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.536000Z'
      deadline: '2126-12-07T09:36:49.536000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T09:36:49.542000Z'
      id: f599565c3de2dace7b550ebf67c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: cancelled
      summary: null
      tool: locate
      user_id: mia
    completed:
      allowed_at: null
      arguments:
        city: Tromsø
        empty: []
        large: 9223372036854775808
        nul: "\0"
      attachments:
      - data: iVBORw==
        mime_type: image/png
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.505000Z'
      deadline: '2126-12-07T09:36:49.505000Z'
      error: null
      finished_at: '2026-12-31T09:36:49.524000Z'
      id: ee7f78a48d81380d39876243eac40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output:
        city: Tromsø
        empty: []
        large: 9223372036854775808
        nul: "\0"
      progress: null
      revision: 3
      started_at: '2026-12-31T09:36:49.516000Z'
      state: completed
      summary: Located
      tool: locate
      user_id: mia
    denied:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Take a photo?
      conversation_id: null
      created_at: '2026-12-31T09:36:49.528000Z'
      deadline: '2126-12-07T09:36:49.528000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-31T09:36:49.535000Z'
      id: 784a85966cb00f99d9b8d14fb4c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: denied
      summary: null
      tool: take_photo
      user_id: mia
    expired:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.543000Z'
      deadline: '2026-12-31T09:36:49.553000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-31T09:36:49.658000Z'
      id: 4529bbb0a3a15ec0558b506a8bc40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: expired
      summary: null
      tool: locate
      user_id: mia
    failed:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.525000Z'
      deadline: '2126-12-07T09:36:49.525000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-31T09:36:49.527000Z'
      id: 33b8554bae6136d8692e6c3b0fc40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 3
      started_at: '2026-12-31T09:36:49.526000Z'
      state: failed
      summary: null
      tool: locate
      user_id: mia
    for_any_install:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.661000Z'
      deadline: '2126-12-07T09:36:49.661000Z'
      error: null
      finished_at: null
      id: 78e6995f5c236951231a7b287ac40041
      idempotent: false
      install_id: null
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 1
      started_at: null
      state: queued
      summary: null
      tool: vibrate
      user_id: mia
    granted:
      allowed_at: '2026-12-31T09:36:49.663000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-31T09:36:49.662000Z'
      deadline: '2126-12-07T09:36:49.662000Z'
      error: null
      finished_at: null
      id: bb46ce18193068c4169ea5dda9c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: queued
      summary: null
      tool: read_notes
      user_id: mia
    interrupted:
      allowed_at: null
      arguments:
        until: interrupted
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:51.164000Z'
      deadline: '2126-12-07T09:36:51.164000Z'
      error: null
      finished_at: null
      id: f5497cebd69e33e07152141632c40041
      idempotent: false
      install_id: laptop
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress:
        fraction: null
        message: Started
      revision: 3
      started_at: '2026-12-31T09:36:51.165000Z'
      state: running
      summary: null
      tool: once
      user_id: mia
    queued:
      allowed_at: null
      arguments:
        city: Tromsø
        empty: []
        large: 9223372036854775808
        nul: "\0"
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.660000Z'
      deadline: '2126-12-07T09:36:49.660000Z'
      error: null
      finished_at: null
      id: faaf98e493dfcb5445f440f743c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 1
      started_at: null
      state: queued
      summary: null
      tool: locate
      user_id: mia
    rerun:
      allowed_at: null
      arguments:
        until: rerun
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:51.167000Z'
      deadline: '2126-12-07T09:36:51.167000Z'
      error: null
      finished_at: null
      id: 9ba8c5d0d8acc4eb874992baf1c40041
      idempotent: true
      install_id: laptop
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress:
        fraction: null
        message: Started
      revision: 3
      started_at: '2026-12-31T09:36:51.168000Z'
      state: running
      summary: null
      tool: again
      user_id: mia
    result_on_the_bus:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.680000Z'
      deadline: '2126-12-07T09:36:49.680000Z'
      error: null
      finished_at: null
      id: dc9d4a3d512663de5e5e7cc8ddc40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: '2026-12-31T09:36:49.681000Z'
      state: running
      summary: null
      tool: locate
      user_id: mia
    revoked:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.728000Z'
      deadline: '2126-12-07T09:36:49.728000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-31T09:36:49.747000Z'
      id: a7b2bcf918aaa0bf9f11d49b00c40041
      idempotent: false
      install_id: tablet
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: cancelled
      summary: null
      tool: locate
      user_id: mia
    running:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:49.678000Z'
      deadline: '2126-12-07T09:36:49.677999Z'
      error: null
      finished_at: null
      id: 29d12a1fc0e3e21f100389418bc40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress:
        fraction: 0.5
        message: null
      revision: 3
      started_at: '2026-12-31T09:36:49.680000Z'
      state: running
      summary: null
      tool: locate
      user_id: mia
    unrelayed:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:51.235000Z'
      deadline: '2126-12-07T09:36:51.235000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T09:36:51.236000Z'
      id: 2f87b74cf2a2d3008e954e7ee7c40041
      idempotent: false
      install_id: phone
      late_result: false
      may_have_run: false
      message_id: null
      mode: blocking
      output: null
      progress: null
      revision: 2
      started_at: null
      state: cancelled
      summary: null
      tool: locate
      user_id: mia
    unsent:
      allowed_at: null
      arguments:
        until: unsent
      attachments: []
      attempt: 1
      consent: null
      conversation_id: null
      created_at: '2026-12-31T09:36:51.156000Z'
      deadline: '2126-12-07T09:36:51.156000Z'
      error: null
      finished_at: null
      id: d75152f5aee6b5da6f081a00c2c40041
      idempotent: false
      install_id: laptop
      late_result: false
      may_have_run: true
      message_id: null
      mode: blocking
      output: null
      progress:
        fraction: null
        message: Started
      revision: 3
      started_at: '2026-12-31T09:36:51.161000Z'
      state: running
      summary: null
      tool: once
      user_id: mia
  catalog:
  - attempts: null
    consent: null
    description: Where the device is.
    idempotent: false
    instructions: null
    lease: null
    max_output_bytes: null
    mode: blocking
    name: locate
    output_schema: null
    parameters:
      properties: {}
      type: object
    scope: install
    tags: []
    timeout: null
  - attempts: null
    consent:
      categories: []
      message: Read notes?
    description: The notes.
    idempotent: false
    instructions: null
    lease: null
    max_output_bytes: null
    mode: blocking
    name: read_notes
    output_schema: null
    parameters:
      properties: {}
      type: object
    scope: install
    tags: []
    timeout: null
  - attempts: null
    consent:
      categories: []
      message: Take a photo?
    description: A photo.
    idempotent: false
    instructions: null
    lease: null
    max_output_bytes: null
    mode: blocking
    name: take_photo
    output_schema: null
    parameters:
      properties: {}
      type: object
    scope: install
    tags: []
    timeout: null
  dead_letters:
  - at: '2026-12-31T09:36:49.773000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798709809773-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-31T09:36:49.663000Z'
    install_id: phone
    tool: read_notes
    user_id: mia
  installs:
    laptop:
    - attempts: null
      consent: null
      description: ''
      idempotent: true
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: again
      output_schema: null
      parameters:
        additionalProperties: false
        properties:
          until:
            type: string
        required:
        - until
        type: object
      scope: install
      tags: []
      timeout: null
    - attempts: null
      consent: null
      description: ''
      idempotent: false
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: once
      output_schema: null
      parameters:
        additionalProperties: false
        properties:
          until:
            type: string
        required:
        - until
        type: object
      scope: install
      tags: []
      timeout: null
    phone:
    - attempts: null
      consent: null
      description: Where the device is.
      idempotent: false
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: locate
      output_schema: null
      parameters:
        properties: {}
        type: object
      scope: install
      tags: []
      timeout: null
    - attempts: null
      consent:
        categories: []
        message: Read notes?
      description: The notes.
      idempotent: false
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: read_notes
      output_schema: null
      parameters:
        properties: {}
        type: object
      scope: install
      tags: []
      timeout: null
    - attempts: null
      consent:
        categories: []
        message: Take a photo?
      description: A photo.
      idempotent: false
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: take_photo
      output_schema: null
      parameters:
        properties: {}
        type: object
      scope: install
      tags: []
      timeout: null
    - attempts: null
      consent: null
      description: Buzz.
      idempotent: false
      instructions: null
      lease: null
      max_output_bytes: null
      mode: blocking
      name: vibrate
      output_schema: null
      parameters:
        properties: {}
        type: object
      scope: install
      tags: []
      timeout: null
  listed:
  - 2f87b74cf2a2d3008e954e7ee7c40041
  - 9ba8c5d0d8acc4eb874992baf1c40041
  - f5497cebd69e33e07152141632c40041
  - d75152f5aee6b5da6f081a00c2c40041
  - df411f5b28cae75b2b6600545ae32279
  - b8ed7e30a4a2dee162f5a58e053270cf
  - c8e867a63e9dcd4ef56961d3ca3270cf
  - 3a18ff8d5350a7c2f864c097a1f6ae32
  - 0667c5bbf658c03c0f90758b96cf5f55
  - 26fc516f34adfe50342136d2bba50f2f
  - b0871c21a9818e92ab1a920c41a50f2f
  - a7b2bcf918aaa0bf9f11d49b00c40041
  - dc9d4a3d512663de5e5e7cc8ddc40041
  - 29d12a1fc0e3e21f100389418bc40041
  - bb46ce18193068c4169ea5dda9c40041
  - 78e6995f5c236951231a7b287ac40041
  - faaf98e493dfcb5445f440f743c40041
  - ae80d8b767fbe9926f5455d7b9c40041
  - 4529bbb0a3a15ec0558b506a8bc40041
  - f599565c3de2dace7b550ebf67c40041
  - 784a85966cb00f99d9b8d14fb4c40041
  - 33b8554bae6136d8692e6c3b0fc40041
  - ee7f78a48d81380d39876243eac40041
tokens:
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MDk4MDkuNDY0MDA5LCJleHAiOjQ5NTIzMDk4MDkuNDY0MDA5LCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.3oERCJHEeRsK4xLoReJsPO-eDffgXCMZtekviPk0A3k
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MDk4MDkuNDU1MDUyLCJleHAiOjQ5NTIzMDk4MDkuNDU1MDUxLCJpbnN0YWxsX2lkIjoicGhvbmUifQ.SvALoOdmJcycpqYSTNBWLpgaV2lNzPRjzkAvnHFLWMk
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MDk4MDkuNDYwMDMyLCJleHAiOjQ5NTIzMDk4MDkuNDYwMDMxNSwiaW5zdGFsbF9pZCI6InRhYmxldCJ9.S8DKkUq1WeTqmUwH8702n4vPE_2aZy68bYbA4Kg2bqM
transfers:
  calls:
    ended:
      call_id: c8e867a63e9dcd4ef56961d3ca3270cf
      claim_id: 24cd0c3b43b64e969bab20e0841a8b3d
    open:
      call_id: b8ed7e30a4a2dee162f5a58e053270cf
      claim_id: 783da753ce7d43a395f5eac8460b0b53
  given:
    id: 62c79c96f34b5bd3d0ac0fbaab3519890f
    mime_type: text/plain
    name: größe.txt
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    size: 10
  posted:
    id: 42e4fb26dd49e6c8d180af19a6094f860f
    mime_type: text/plain
    name: file
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    size: 10
  returned:
    id: b19f28641f30cb6afab07864f26821ac0f
    mime_type: text/plain
    name: print.txt
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    size: 7
  token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJmaWxlciIsImlhdCI6MTc5ODcwOTgwOS45NjY4NTksImV4cCI6NDk1MjMwOTgwOS45NjY4NTksImluc3RhbGxfaWQiOiJjYW1lcmEifQ.9lLK1Ht-cVVwdK7ZZUaFlSGn6i1tVTAg7bROEL8J6T8
  unfinished: f250f675a111c343c82c1c8e5e06cff70f
