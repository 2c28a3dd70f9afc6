claims:
  result_on_the_bus: ae3c63e36d7d40acbe9b7d6528ad52ae
  running: b8376162b26f42c18fca8e7ede0e4586
dialects:
  mekik:
    call: c6623f90db2a5f9baae885fdcca50f2f
    conversation: mekik-04f2b483a96f8d9462e9dfeb
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODcxMjk3OC40NjQ1NjIsImV4cCI6NDk1MjMxMjk3OC40NjQ1NjEsImluc3RhbGxfaWQiOiJ0YWIifQ.mm3xqJI5sRzVuckvjEmmceSvdM1Tq2PQ7svdvYm4zgo
    traces:
    - data:
        id: e9360570dcd3a1ee3c42a58974a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: e9360570dcd3a1ee3c42a58974a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: c6623f90db2a5f9baae885fdcca50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: f0efd8918575fb1b7c15629228cf5f55
    session: omnia-406f51161f322aa3a5a0041d
  stream_chat:
    call: 4f24e0c93b676a4218a839013af6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: 4f24e0c93b676a4218a839013af6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:856bfffb1c34
      id: theirs/43d631ba566d446698f3cb735c524bc3
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: b9c6be0e69f847ed9d5f5879b2684939
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-31T10:29:38.396000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-31T10:29:38.403000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798712978439768-41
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
      created_at: '2026-12-31T10:29:38.362000Z'
      deadline: '2126-12-07T10:29:38.362000Z'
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
      created_at: '2026-12-31T10:29:38.219000Z'
      deadline: '2126-12-07T10:29:38.219000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T10:29:38.226000Z'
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
      created_at: '2026-12-31T10:29:38.189000Z'
      deadline: '2126-12-07T10:29:38.189000Z'
      error: null
      finished_at: '2026-12-31T10:29:38.207000Z'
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
      started_at: '2026-12-31T10:29:38.199000Z'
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
      created_at: '2026-12-31T10:29:38.211000Z'
      deadline: '2126-12-07T10:29:38.211000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-31T10:29:38.218000Z'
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
      created_at: '2026-12-31T10:29:38.227000Z'
      deadline: '2026-12-31T10:29:38.237000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-31T10:29:38.361000Z'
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
      created_at: '2026-12-31T10:29:38.208000Z'
      deadline: '2126-12-07T10:29:38.208000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-31T10:29:38.210000Z'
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
      started_at: '2026-12-31T10:29:38.209000Z'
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
      created_at: '2026-12-31T10:29:38.364000Z'
      deadline: '2126-12-07T10:29:38.364000Z'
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
      allowed_at: '2026-12-31T10:29:38.365000Z'
      arguments: {}
      attachments: []
      attempt: 0
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-31T10:29:38.364000Z'
      deadline: '2126-12-07T10:29:38.364000Z'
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
      created_at: '2026-12-31T10:29:39.646000Z'
      deadline: '2126-12-07T10:29:39.646000Z'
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
      started_at: '2026-12-31T10:29:39.647000Z'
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
      created_at: '2026-12-31T10:29:38.363000Z'
      deadline: '2126-12-07T10:29:38.363000Z'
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
      created_at: '2026-12-31T10:29:39.648000Z'
      deadline: '2126-12-07T10:29:39.648000Z'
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
      started_at: '2026-12-31T10:29:39.649000Z'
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
      created_at: '2026-12-31T10:29:38.382000Z'
      deadline: '2126-12-07T10:29:38.382000Z'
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
      started_at: '2026-12-31T10:29:38.383000Z'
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
      created_at: '2026-12-31T10:29:38.419000Z'
      deadline: '2126-12-07T10:29:38.419000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-31T10:29:38.436000Z'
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
      created_at: '2026-12-31T10:29:38.380000Z'
      deadline: '2126-12-07T10:29:38.380000Z'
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
      started_at: '2026-12-31T10:29:38.381000Z'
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
      created_at: '2026-12-31T10:29:39.704000Z'
      deadline: '2126-12-07T10:29:39.704000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T10:29:39.704000Z'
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
      created_at: '2026-12-31T10:29:39.642000Z'
      deadline: '2126-12-07T10:29:39.642000Z'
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
      started_at: '2026-12-31T10:29:39.644000Z'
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
  - at: '2026-12-31T10:29:38.459000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798712978459-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - consent:
      categories: []
      message: Read notes?
    granted_at: '2026-12-31T10:29:38.365000Z'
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
  - 4051f54d1462f8ab240645ca23e32279
  - 7ef475acc4eb6e3af65c8c188a3270cf
  - 175a913ec608bd8356b3214cd93270cf
  - 4f24e0c93b676a4218a839013af6ae32
  - f0efd8918575fb1b7c15629228cf5f55
  - c6623f90db2a5f9baae885fdcca50f2f
  - e9360570dcd3a1ee3c42a58974a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MTI5NzguMTU2Nzg5LCJleHAiOjQ5NTIzMTI5NzguMTU2Nzg5LCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.dDrQqy7S8cInoAJ8GMw4_Crnna3hxdVXTSrJw8KzXr8
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MTI5NzguMTUxNzk5LCJleHAiOjQ5NTIzMTI5NzguMTUxNzk5LCJpbnN0YWxsX2lkIjoicGhvbmUifQ.MJrD9y1C6eiFhO9abMzp9_UQlCDykZY2Beokhn5bdqk
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MTI5NzguMTU0ODQ2LCJleHAiOjQ5NTIzMTI5NzguMTU0ODQ2LCJpbnN0YWxsX2lkIjoidGFibGV0In0.k9-MqfOidKWsgsHQvsKc-cWOlyHNPNf9Sl6Zd1qxiA4
transfers:
  calls:
    ended:
      call_id: 175a913ec608bd8356b3214cd93270cf
      claim_id: fe089261988e4b9f9ada679d6cfeba62
    open:
      call_id: 7ef475acc4eb6e3af65c8c188a3270cf
      claim_id: 3ad9b91c91ac48eabed16a0544f388e5
  given:
    id: fa5c43ed65f3cff02ded12c7fd0715f70f
    mime_type: text/plain
    name: größe.txt
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    size: 10
  posted:
    id: dbac6e25510ae1da28e7b53cfe444f320f
    mime_type: text/plain
    name: file
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    size: 10
  returned:
    id: 044f0a6b51c4a6c78e7ab3e1a9f655220f
    mime_type: text/plain
    name: print.txt
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    size: 7
  token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJmaWxlciIsImlhdCI6MTc5ODcxMjk3OC42MDAyMjUsImV4cCI6NDk1MjMxMjk3OC42MDAyMjUsImluc3RhbGxfaWQiOiJjYW1lcmEifQ.f0_zNdeDeLZQ4pFDaWHukjg_asPPzCm0wMwJs93iO5c
  unfinished: b741b16e3a215acb224359afea2425600f
