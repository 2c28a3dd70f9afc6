access:
  deleted_key: tbk_f10e9e99b3551188_50139a3721358102bb3d1dff3e5961a785dfa8e77e54eca7
  key: tbk_9ad1604e180818be_e5c061c9cf01d6de2051585939067474bba265717c830687
  trail:
  - at: '2026-12-31T20:32:28.516000Z'
    call_id: 2a209d4dcac8fbb06f341739a5cb5b99
    caller: billing
    id: 1798749148516-2a209d4dcac8fbb06f341739a5cb5b99
    install_id: paired-2aa6e49ed361
    metadata:
      ticket: Größe-7
    state: completed
    tool: pay
    type: call
    user_id: payer
  - at: '2026-12-31T20:32:28.505000Z'
    call_id: 2a209d4dcac8fbb06f341739a5cb5b99
    caller: billing
    decision: allow_always
    id: 1798749148505-00001160000141fbc7af10480d789549
    install_id: paired-2aa6e49ed361
    tool: pay
    type: consent
    user_id: payer
  - at: '2026-12-31T20:32:26.373000Z'
    caller: root
    decision: approved
    id: 1798749146373-000051000001f9a58a3373c7faa977c9
    install_id: paired-2aa6e49ed361
    metadata:
      address: 127.0.0.1
      client_id: toolbridge-python
      name: Till
    type: pairing
    user_id: payer
  unwritten: 39143d192cf26d77ce9722a26acb5b99
  written: 2a209d4dcac8fbb06f341739a5cb5b99
claims:
  result_on_the_bus: 736d178cea6548289fefc81ce9ed66b5
  running: 7566bc6ad83f4bbfb698f50a401dc7a5
dialects:
  mekik:
    call: 73997b8729ccb49bc890c2be4fa50f2f
    conversation: mekik-80c0b21a1ad20a776f4b1cf7
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODc0OTE0NC44MTE4NDIsImV4cCI6NDk1MjM0OTE0NC44MTE4NDIsImluc3RhbGxfaWQiOiJ0YWIifQ._GYea5-TZoTDL7H1ZYUNDvf4pRdHgy0hIyMcK6gyCUo
    traces:
    - data:
        id: 42f383f5563d646f7e3c3acd18a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: 42f383f5563d646f7e3c3acd18a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: 73997b8729ccb49bc890c2be4fa50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: 6abd4b2b489028c81a9b8e9f98cf5f55
    session: omnia-01426f09e9fb08610b026507
  stream_chat:
    call: d62e6ef9875eb0744aae4da014f6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: d62e6ef9875eb0744aae4da014f6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:d0e04fa3cde5
      id: theirs/601c977b01e64345ae5d97db8e2ef369
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: f67d5d5e7115421e969f39f8e9ef5c43
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-31T20:32:24.519000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-31T20:32:24.546000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798749144708783-55
report:
  calls:
    awaiting_consent:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent:
        categories: []
        message: Take a photo?
      conversation_id: null
      created_at: '2026-12-31T20:32:24.423000Z'
      deadline: '2126-12-07T20:32:24.423000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.352000Z'
      deadline: '2126-12-07T20:32:24.352000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T20:32:24.360000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.303000Z'
      deadline: '2126-12-07T20:32:24.302999Z'
      error: null
      finished_at: '2026-12-31T20:32:24.333000Z'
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
      started_at: '2026-12-31T20:32:24.319000Z'
      state: completed
      summary: Located
      tool: locate
      user_id: mia
    denied:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent:
        categories: []
        message: Take a photo?
      conversation_id: null
      created_at: '2026-12-31T20:32:24.342000Z'
      deadline: '2126-12-07T20:32:24.342000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-31T20:32:24.350000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.362000Z'
      deadline: '2026-12-31T20:32:24.372000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-31T20:32:24.419000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.334000Z'
      deadline: '2126-12-07T20:32:24.334000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-31T20:32:24.338000Z'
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
      started_at: '2026-12-31T20:32:24.336000Z'
      state: failed
      summary: null
      tool: locate
      user_id: mia
    for_any_install:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.431000Z'
      deadline: '2126-12-07T20:32:24.431000Z'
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
      allowed_at: '2026-12-31T20:32:24.450000Z'
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-31T20:32:24.433000Z'
      deadline: '2126-12-07T20:32:24.433001Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:31.207000Z'
      deadline: '2126-12-07T20:32:31.207000Z'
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
      started_at: '2026-12-31T20:32:31.215000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.424000Z'
      deadline: '2126-12-07T20:32:24.424000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:31.232000Z'
      deadline: '2126-12-07T20:32:31.232000Z'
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
      started_at: '2026-12-31T20:32:31.238000Z'
      state: running
      summary: null
      tool: again
      user_id: mia
    result_on_the_bus:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 1
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.478000Z'
      deadline: '2126-12-07T20:32:24.478000Z'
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
      started_at: '2026-12-31T20:32:24.479000Z'
      state: running
      summary: null
      tool: locate
      user_id: mia
    revoked:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.633000Z'
      deadline: '2126-12-07T20:32:24.632999Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-31T20:32:24.687000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:24.474000Z'
      deadline: '2126-12-07T20:32:24.474000Z'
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
      started_at: '2026-12-31T20:32:24.477000Z'
      state: running
      summary: null
      tool: locate
      user_id: mia
    unrelayed:
      allowed_at: null
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:31.370000Z'
      deadline: '2126-12-07T20:32:31.370000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T20:32:31.370000Z'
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
      caller: root
      consent: null
      conversation_id: null
      created_at: '2026-12-31T20:32:31.187000Z'
      deadline: '2126-12-07T20:32:31.187000Z'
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
      started_at: '2026-12-31T20:32:31.194000Z'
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
  - at: '2026-12-31T20:32:24.796000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798749144796-0
    key: refused
    message: 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
    replayable: true
  grants:
  - arguments_preview: null
    caller: root
    consent:
      categories: []
      message: Read notes?
    expires_at: null
    granted_at: '2026-12-31T20:32:24.450000Z'
    install_id: phone
    scope: tool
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
  - 39143d192cf26d77ce9722a26acb5b99
  - 2a209d4dcac8fbb06f341739a5cb5b99
  - ed10d169e1436b71f9aa180e39e32279
  - 1d6c5ed7ca321b46e441bc72913270cf
  - acdc3ee2a4227f47dcef330d383270cf
  - d62e6ef9875eb0744aae4da014f6ae32
  - 6abd4b2b489028c81a9b8e9f98cf5f55
  - 73997b8729ccb49bc890c2be4fa50f2f
  - 42f383f5563d646f7e3c3acd18a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3NDkxNDQuMjUxNjQsImV4cCI6NDk1MjM0OTE0NC4yNTE2NCwiaW5zdGFsbF9pZCI6ImxhcHRvcCJ9.sBYZwBkoalhpAKpCtgDUsZdjF-Lcfj-ZGsmfNovW8Go
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3NDkxNDQuMjQzNjI2LCJleHAiOjQ5NTIzNDkxNDQuMjQzNjI2LCJpbnN0YWxsX2lkIjoicGhvbmUifQ.l5oFmQJ31juxR4HKiji8w7BVoaF0itOn3qwlhy81kxI
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3NDkxNDQuMjQ4ODQ1LCJleHAiOjQ5NTIzNDkxNDQuMjQ4ODQ1LCJpbnN0YWxsX2lkIjoidGFibGV0In0.EYr8kGSEIdpSi3AB7X0OBXMqnJ0l1RMyjmqryio63Uk
transfers:
  calls:
    ended:
      call_id: acdc3ee2a4227f47dcef330d383270cf
      claim_id: 96f0316789124e5bb0d525770d4fe035
    open:
      call_id: 1d6c5ed7ca321b46e441bc72913270cf
      claim_id: 6b4419c6ca87454c8af21a50b6f447be
  given:
    id: 3d663b93fb4e48e1158200a9e12a34340f
    mime_type: text/plain
    name: größe.txt
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    size: 10
  posted:
    id: ba61d28e14c57215abf28828688bdac60f
    mime_type: text/plain
    name: file
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    size: 10
  returned:
    id: 063347925bc381b5565658230bc534830f
    mime_type: text/plain
    name: print.txt
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    size: 7
  token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJmaWxlciIsImlhdCI6MTc5ODc0OTE0NS40MTE2NjIsImV4cCI6NDk1MjM0OTE0NS40MTE2NjIsImluc3RhbGxfaWQiOiJjYW1lcmEifQ.EfyUAaBim6UmyHC8n65r2SKk4UQ6SrBuVHM03Kpib80
  unfinished: 934a7eb56e5fc42dd8af1aa33ebc97aa0f
