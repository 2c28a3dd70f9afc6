claims:
  result_on_the_bus: b7a8fd1eefa84d5f9c955ed99dbd2d91
  running: ccf77e1dd1b042738bd79210f8dea018
dialects:
  mekik:
    call: d1aa7fe37faafe87886efe8bd9a50f2f
    conversation: mekik-9be533bd27a1e04a201d7864
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODUxNzg5My4xOTM3NzUsImV4cCI6NDk1MjExNzg5My4xOTM3NzUsImluc3RhbGxfaWQiOiJ0YWIifQ.uNsHjjqOsYYPZG5ACdNVmVw__1rajBU-rljTTPjLj-s
    traces:
    - data:
        id: 7193e784195f5e7c1feb1846a9a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: 7193e784195f5e7c1feb1846a9a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: d1aa7fe37faafe87886efe8bd9a50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: bf3b100e887589dce95518b192cf5f55
    session: omnia-2906f13c3d6439b33297549c
  stream_chat:
    call: 403ee166c867a6f127dfbcd544f6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: 403ee166c867a6f127dfbcd544f6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:4b36ddeb86a3
      id: theirs/03a847d170a64f448439d2a1c91385eb
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: 88a124898f494fe39ffb2c820f7824b6
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-29T04:18:12.702000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-29T04:18:12.793000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798517893017002-40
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
      created_at: '2026-12-29T04:18:12.405000Z'
      deadline: '2126-12-05T04:18:12.405000Z'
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
      created_at: '2026-12-29T04:18:12.322000Z'
      deadline: '2126-12-05T04:18:12.322001Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-29T04:18:12.341000Z'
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
      created_at: '2026-12-29T04:18:12.128000Z'
      deadline: '2126-12-05T04:18:12.128000Z'
      error: null
      finished_at: '2026-12-29T04:18:12.232000Z'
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
      started_at: '2026-12-29T04:18:12.194000Z'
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
      created_at: '2026-12-29T04:18:12.281000Z'
      deadline: '2126-12-05T04:18:12.281000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-29T04:18:12.299000Z'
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
      created_at: '2026-12-29T04:18:12.361000Z'
      deadline: '2026-12-29T04:18:12.371000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-29T04:18:12.383000Z'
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
      created_at: '2026-12-29T04:18:12.254000Z'
      deadline: '2126-12-05T04:18:12.254000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-29T04:18:12.262000Z'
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
      started_at: '2026-12-29T04:18:12.261000Z'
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
      created_at: '2026-12-29T04:18:12.425000Z'
      deadline: '2126-12-05T04:18:12.425000Z'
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
      allowed_at: '2026-12-29T04:18:12.449000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-29T04:18:12.438000Z'
      deadline: '2126-12-05T04:18:12.438000Z'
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
      created_at: '2026-12-29T04:18:26.758000Z'
      deadline: '2126-12-05T04:18:26.757999Z'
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
      started_at: '2026-12-29T04:18:26.766000Z'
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
      created_at: '2026-12-29T04:18:12.406000Z'
      deadline: '2126-12-05T04:18:12.406000Z'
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
      created_at: '2026-12-29T04:18:26.806000Z'
      deadline: '2126-12-05T04:18:26.806000Z'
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
      started_at: '2026-12-29T04:18:26.814000Z'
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
      created_at: '2026-12-29T04:18:12.573000Z'
      deadline: '2126-12-05T04:18:12.573000Z'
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
      started_at: '2026-12-29T04:18:12.578000Z'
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
      created_at: '2026-12-29T04:18:12.893000Z'
      deadline: '2126-12-05T04:18:12.893000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-29T04:18:12.974000Z'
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
      created_at: '2026-12-29T04:18:12.548000Z'
      deadline: '2126-12-05T04:18:12.548000Z'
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
      started_at: '2026-12-29T04:18:12.570000Z'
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
      created_at: '2026-12-29T04:18:26.950000Z'
      deadline: '2126-12-05T04:18:26.950000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-29T04:18:26.957000Z'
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
      created_at: '2026-12-29T04:18:26.653000Z'
      deadline: '2126-12-05T04:18:26.653000Z'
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
      started_at: '2026-12-29T04:18:26.709000Z'
      state: running
      summary: null
      tool: once
      user_id: mia
  catalog:
  - consent: null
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
    tags: []
    timeout: null
  - consent:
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
    tags: []
    timeout: null
  - consent:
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
    tags: []
    timeout: null
  dead_letters:
  - at: '2026-12-29T04:18:13.139000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798517893139-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-29T04:18:12.449000Z'
    install_id: phone
    tool: read_notes
    user_id: mia
  installs:
    laptop:
    - consent: null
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
      tags: []
      timeout: null
    - consent: null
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
      tags: []
      timeout: null
    phone:
    - consent: null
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
      tags: []
      timeout: null
    - consent:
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
      tags: []
      timeout: null
    - consent:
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
      tags: []
      timeout: null
    - consent: null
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
      tags: []
      timeout: null
  listed:
  - 2f87b74cf2a2d3008e954e7ee7c40041
  - 9ba8c5d0d8acc4eb874992baf1c40041
  - f5497cebd69e33e07152141632c40041
  - d75152f5aee6b5da6f081a00c2c40041
  - 403ee166c867a6f127dfbcd544f6ae32
  - bf3b100e887589dce95518b192cf5f55
  - d1aa7fe37faafe87886efe8bd9a50f2f
  - 7193e784195f5e7c1feb1846a9a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc4OTEuOTc1NDQzLCJleHAiOjQ5NTIxMTc4OTEuOTc1NDQzLCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.XlOlVfIt41Hj7UGpu_MDwEiPje9aPHoYtHUSewJ8oBE
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc4OTEuOTI2NDQ5LCJleHAiOjQ5NTIxMTc4OTEuOTI2NDQ5LCJpbnN0YWxsX2lkIjoicGhvbmUifQ.BCBNuo8sdxzyavnrH49JJkWm9Nhm9cUoFpH_Hzc-0Ug
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc4OTEuOTUzMzg4LCJleHAiOjQ5NTIxMTc4OTEuOTUzMzg4LCJpbnN0YWxsX2lkIjoidGFibGV0In0.6Vg0c7UiXs0gzMUw2osS0pUHvckJDD6eQHKpMO6zZSY
