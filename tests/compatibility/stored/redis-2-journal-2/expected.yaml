claims:
  result_on_the_bus: c77fc595ac3a4ea08977a523cb14c54f
  running: c5fc09803ecf48a292c1152e708c6e56
dialects:
  mekik:
    call: c60f3d9461c5babcc021fda8f6a50f2f
    conversation: mekik-fa944385ab3cbbb876b688f9
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODYxNDQxOC42NTIyMzksImV4cCI6NDk1MjIxNDQxOC42NTIyMzksImluc3RhbGxfaWQiOiJ0YWIifQ.BiGxLdkN2Q2EdrZWn5lqV97yi3SfetZD6yK-MLE1KQY
    traces:
    - data:
        id: 41b18ceb02784d7ac3fbf2add4a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: 41b18ceb02784d7ac3fbf2add4a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: c60f3d9461c5babcc021fda8f6a50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: 5ef73b2ae04d0ee60e3918b149cf5f55
    session: omnia-0ac09d6649d4d658b9c5e93c
  stream_chat:
    call: c9c274dc9e8c0e09df7290d146f6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: c9c274dc9e8c0e09df7290d146f6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:fe56618b10b3
      id: theirs/518f2ac4673b4ac1a1623101bc28f0c2
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: e99dee60a44249f3be2baf2bbeb8c9a2
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-30T07:06:58.593000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-30T07:06:58.598000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798614418632372-40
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
      created_at: '2026-12-30T07:06:58.561000Z'
      deadline: '2126-12-06T07:06:58.561000Z'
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
      created_at: '2026-12-30T07:06:58.423000Z'
      deadline: '2126-12-06T07:06:58.423000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-30T07:06:58.429000Z'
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
      created_at: '2026-12-30T07:06:58.390000Z'
      deadline: '2126-12-06T07:06:58.390000Z'
      error: null
      finished_at: '2026-12-30T07:06:58.409000Z'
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
      started_at: '2026-12-30T07:06:58.400000Z'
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
      created_at: '2026-12-30T07:06:58.414000Z'
      deadline: '2126-12-06T07:06:58.414000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-30T07:06:58.422000Z'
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
      created_at: '2026-12-30T07:06:58.430000Z'
      deadline: '2026-12-30T07:06:58.440000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-30T07:06:58.560000Z'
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
      created_at: '2026-12-30T07:06:58.412000Z'
      deadline: '2126-12-06T07:06:58.412000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-30T07:06:58.413000Z'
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
      started_at: '2026-12-30T07:06:58.412000Z'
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
      created_at: '2026-12-30T07:06:58.563000Z'
      deadline: '2126-12-06T07:06:58.563000Z'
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
      allowed_at: '2026-12-30T07:06:58.564000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-30T07:06:58.563000Z'
      deadline: '2126-12-06T07:06:58.563000Z'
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
      created_at: '2026-12-30T07:06:59.572000Z'
      deadline: '2126-12-06T07:06:59.572001Z'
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
      started_at: '2026-12-30T07:06:59.573000Z'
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
      created_at: '2026-12-30T07:06:58.562000Z'
      deadline: '2126-12-06T07:06:58.562000Z'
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
      created_at: '2026-12-30T07:06:59.574000Z'
      deadline: '2126-12-06T07:06:59.573999Z'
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
      started_at: '2026-12-30T07:06:59.575000Z'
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
      created_at: '2026-12-30T07:06:58.580000Z'
      deadline: '2126-12-06T07:06:58.580000Z'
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
      started_at: '2026-12-30T07:06:58.580000Z'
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
      created_at: '2026-12-30T07:06:58.612000Z'
      deadline: '2126-12-06T07:06:58.612000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-30T07:06:58.629000Z'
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
      created_at: '2026-12-30T07:06:58.578000Z'
      deadline: '2126-12-06T07:06:58.578000Z'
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
      started_at: '2026-12-30T07:06:58.579000Z'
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
      created_at: '2026-12-30T07:06:59.617000Z'
      deadline: '2126-12-06T07:06:59.617001Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-30T07:06:59.617000Z'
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
      created_at: '2026-12-30T07:06:59.569000Z'
      deadline: '2126-12-06T07:06:59.569000Z'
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
      started_at: '2026-12-30T07:06:59.571000Z'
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
  - at: '2026-12-30T07:06:58.648000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798614418648-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-30T07:06:58.564000Z'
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
  - dce5cc900e8fe23c2912ca125c3270cf
  - 3149963834dfc85a21129cbe2c3270cf
  - c9c274dc9e8c0e09df7290d146f6ae32
  - 5ef73b2ae04d0ee60e3918b149cf5f55
  - c60f3d9461c5babcc021fda8f6a50f2f
  - 41b18ceb02784d7ac3fbf2add4a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg2MTQ0MTguMzU1NzI2LCJleHAiOjQ5NTIyMTQ0MTguMzU1NzI2LCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.iW-k9tk9P51DakRXY8Y7ZO1ZvILv8ZwBb3UqSEDuQhg
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg2MTQ0MTguMzUwNzEsImV4cCI6NDk1MjIxNDQxOC4zNTA3MSwiaW5zdGFsbF9pZCI6InBob25lIn0.whNKfPxIYJIDm_gvAnzNNNtXQSO2sSTVhp20XjST7JU
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg2MTQ0MTguMzUzNjg0LCJleHAiOjQ5NTIyMTQ0MTguMzUzNjgzLCJpbnN0YWxsX2lkIjoidGFibGV0In0.B9rc3ScPEu1-PzYaUwGe96oTjt2Vj_QwxdrNne9qEYg
transfers:
  calls:
    ended:
      call_id: 3149963834dfc85a21129cbe2c3270cf
      claim_id: a7f270d2dc184c588c63b83fc3720481
    open:
      call_id: dce5cc900e8fe23c2912ca125c3270cf
      claim_id: c58ffefaca9c404781c05c6687146621
  given:
    id: 4d4934b5fe4cdcde4d0f5481ca02d7830f
    mime_type: text/plain
    name: größe.txt
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    size: 10
  posted:
    id: f9235eb3d64e9a6a6d6b66d6864e6d430f
    mime_type: text/plain
    name: file
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    size: 10
  returned:
    id: 15536e22286a2913921e99ba4c5ea1880f
    mime_type: text/plain
    name: print.txt
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    size: 7
  token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJmaWxlciIsImlhdCI6MTc5ODYxNDQxOC43NDU2MDQsImV4cCI6NDk1MjIxNDQxOC43NDU2MDQsImluc3RhbGxfaWQiOiJjYW1lcmEifQ.rPGPewTPJ8NqMo8_bv86o72Yf_p17GWAh2MD3NyDIDE
  unfinished: b1432d4b85af8765e610f207269a21da0f
