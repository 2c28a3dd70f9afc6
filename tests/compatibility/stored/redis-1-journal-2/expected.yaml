claims:
  result_on_the_bus: 98aef96f57fe4cb898cafdb7845cebb8
  running: 73fde650659b46959ce1f05d7b8b30d4
entries:
- at: '2026-12-26T09:59:46.063000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-26T09:59:46.064000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798279186079138-26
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
      created_at: '2026-12-26T09:59:46.053000Z'
      deadline: '2126-12-02T09:59:46.053000Z'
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
      created_at: '2026-12-26T09:59:45.948000Z'
      deadline: '2126-12-02T09:59:45.948000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-26T09:59:45.950000Z'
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
      created_at: '2026-12-26T09:59:45.928000Z'
      deadline: '2126-12-02T09:59:45.928000Z'
      error: null
      finished_at: '2026-12-26T09:59:45.941000Z'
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
      started_at: '2026-12-26T09:59:45.937000Z'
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
      created_at: '2026-12-26T09:59:45.945000Z'
      deadline: '2126-12-02T09:59:45.945000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-26T09:59:45.948000Z'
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
      created_at: '2026-12-26T09:59:45.951000Z'
      deadline: '2026-12-26T09:59:45.961000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-26T09:59:46.050000Z'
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
      created_at: '2026-12-26T09:59:45.943000Z'
      deadline: '2126-12-02T09:59:45.943000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-26T09:59:45.944000Z'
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
      started_at: '2026-12-26T09:59:45.943000Z'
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
      created_at: '2026-12-26T09:59:46.055000Z'
      deadline: '2126-12-02T09:59:46.055000Z'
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
      allowed_at: '2026-12-26T09:59:46.056000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-26T09:59:46.056000Z'
      deadline: '2126-12-02T09:59:46.056000Z'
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
      created_at: '2026-12-26T09:59:47.276000Z'
      deadline: '2126-12-02T09:59:47.276000Z'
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
      started_at: '2026-12-26T09:59:47.278000Z'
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
      created_at: '2026-12-26T09:59:46.053000Z'
      deadline: '2126-12-02T09:59:46.053000Z'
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
      created_at: '2026-12-26T09:59:47.282000Z'
      deadline: '2126-12-02T09:59:47.282000Z'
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
      started_at: '2026-12-26T09:59:47.285000Z'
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
      created_at: '2026-12-26T09:59:46.058000Z'
      deadline: '2126-12-02T09:59:46.058000Z'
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
      started_at: '2026-12-26T09:59:46.059000Z'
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
      created_at: '2026-12-26T09:59:46.073000Z'
      deadline: '2126-12-02T09:59:46.073000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-26T09:59:46.077000Z'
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
      created_at: '2026-12-26T09:59:46.057000Z'
      deadline: '2126-12-02T09:59:46.057000Z'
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
      started_at: '2026-12-26T09:59:46.058000Z'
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
      created_at: '2026-12-26T09:59:47.332000Z'
      deadline: '2126-12-02T09:59:47.332000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-26T09:59:47.333000Z'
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
      created_at: '2026-12-26T09:59:47.267000Z'
      deadline: '2126-12-02T09:59:47.267000Z'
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
      started_at: '2026-12-26T09:59:47.272000Z'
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
  - at: '2026-12-26T09:59:46.083000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798279186083-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-26T09:59:46.056000Z'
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTgyNzkxODUuOTAyNDUxLCJleHAiOjQ5NTE4NzkxODUuOTAyNDUxLCJpbnN0YWxsX2lkIjoibGFwdG9wIn0._sm5jjYrb_HEnQf1jwae_OEjHE8r47Q8iGKqw4IZDAw
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTgyNzkxODUuODg5Mjc0LCJleHAiOjQ5NTE4NzkxODUuODg5Mjc0LCJpbnN0YWxsX2lkIjoicGhvbmUifQ._q6yFd0RwLGAd9XrH84sGMQCkKkBMCxTTTLi2aVI_l8
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTgyNzkxODUuODk3Mzg0LCJleHAiOjQ5NTE4NzkxODUuODk3Mzg0LCJpbnN0YWxsX2lkIjoidGFibGV0In0.Qjh9jL_NVDLeFCfRbQrHH4p-vGvJUbqMD_fFPv76oZ8
