claims:
  result_on_the_bus: 23d051271883411aae882589eb11a296
  running: 429e3d4ea4544a0da6c8be4a2d6aa328
dialects:
  mekik:
    call: 68e0ab9ca66c5be7f864989942a50f2f
    conversation: mekik-34649a9c77459816f5120f09
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODUxNzU5NC41MDkzMTQsImV4cCI6NDk1MjExNzU5NC41MDkzMTQsImluc3RhbGxfaWQiOiJ0YWIifQ.1cGxAykXXLBRRqvprZNzFQfMVSvyk0kVeZF1-KbcTeA
    traces:
    - data:
        id: b928567f99b8923bc91ddbb0c5a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: b928567f99b8923bc91ddbb0c5a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: 68e0ab9ca66c5be7f864989942a50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: 9f8000e248b601d3677e912d70cf5f55
    session: omnia-9940ab15d9c4778a859f42ca
  stream_chat:
    call: 78283a85b539c8a9abdc116e0ef6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: 78283a85b539c8a9abdc116e0ef6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:385bf758c85d
      id: theirs/f86c77c2402e419491a30d3c7e5b93f4
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: 84edac4b6b8140b9b829b2ae02f6a160
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-29T04:13:13.994000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-29T04:13:14.033000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798517594349890-40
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
      created_at: '2026-12-29T04:13:13.745000Z'
      deadline: '2126-12-05T04:13:13.745000Z'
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
      created_at: '2026-12-29T04:13:13.634000Z'
      deadline: '2126-12-05T04:13:13.634000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-29T04:13:13.677000Z'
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
      created_at: '2026-12-29T04:13:13.383000Z'
      deadline: '2126-12-05T04:13:13.382999Z'
      error: null
      finished_at: '2026-12-29T04:13:13.495000Z'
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
      started_at: '2026-12-29T04:13:13.451000Z'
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
      created_at: '2026-12-29T04:13:13.581000Z'
      deadline: '2126-12-05T04:13:13.581000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-29T04:13:13.611000Z'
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
      created_at: '2026-12-29T04:13:13.681000Z'
      deadline: '2026-12-29T04:13:13.691000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-29T04:13:13.729000Z'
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
      created_at: '2026-12-29T04:13:13.513000Z'
      deadline: '2126-12-05T04:13:13.513000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-29T04:13:13.553000Z'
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
      started_at: '2026-12-29T04:13:13.540000Z'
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
      created_at: '2026-12-29T04:13:13.781000Z'
      deadline: '2126-12-05T04:13:13.781000Z'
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
      allowed_at: '2026-12-29T04:13:13.790000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-29T04:13:13.783000Z'
      deadline: '2126-12-05T04:13:13.783000Z'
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
      created_at: '2026-12-29T04:13:24.257000Z'
      deadline: '2126-12-05T04:13:24.257000Z'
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
      started_at: '2026-12-29T04:13:24.264000Z'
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
      created_at: '2026-12-29T04:13:13.769000Z'
      deadline: '2126-12-05T04:13:13.769000Z'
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
      created_at: '2026-12-29T04:13:24.321000Z'
      deadline: '2126-12-05T04:13:24.321000Z'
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
      started_at: '2026-12-29T04:13:24.349000Z'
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
      created_at: '2026-12-29T04:13:13.906000Z'
      deadline: '2126-12-05T04:13:13.906000Z'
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
      started_at: '2026-12-29T04:13:13.913000Z'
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
      created_at: '2026-12-29T04:13:14.224000Z'
      deadline: '2126-12-05T04:13:14.224000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-29T04:13:14.297000Z'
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
      created_at: '2026-12-29T04:13:13.870000Z'
      deadline: '2126-12-05T04:13:13.870000Z'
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
      started_at: '2026-12-29T04:13:13.885000Z'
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
      created_at: '2026-12-29T04:13:24.610000Z'
      deadline: '2126-12-05T04:13:24.610000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-29T04:13:24.613000Z'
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
      created_at: '2026-12-29T04:13:24.239000Z'
      deadline: '2126-12-05T04:13:24.239000Z'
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
      started_at: '2026-12-29T04:13:24.248000Z'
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
  - at: '2026-12-29T04:13:14.462000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798517594462-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-29T04:13:13.790000Z'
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
  - 78283a85b539c8a9abdc116e0ef6ae32
  - 9f8000e248b601d3677e912d70cf5f55
  - 68e0ab9ca66c5be7f864989942a50f2f
  - b928567f99b8923bc91ddbb0c5a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc1OTMuMTA5MTIzLCJleHAiOjQ5NTIxMTc1OTMuMTA5MTIzLCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.RZUtU__j-WO2dKz5Bj6moBIAWIo98TJj6puFmZFkjMo
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc1OTMuMDE4MDQxLCJleHAiOjQ5NTIxMTc1OTMuMDE4MDQxLCJpbnN0YWxsX2lkIjoicGhvbmUifQ.7x6FtzHY7V54NS7x9HU2vimtme2PakuELVhMk90FqjM
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg1MTc1OTMuMDU4NDE4LCJleHAiOjQ5NTIxMTc1OTMuMDU4NDE4LCJpbnN0YWxsX2lkIjoidGFibGV0In0.hzFQAwuNTOEyO_l3q_QHKQ2S25LRQkWLZZPLDJuB-ik
