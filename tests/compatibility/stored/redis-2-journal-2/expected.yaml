claims:
  result_on_the_bus: 419490a7b16c4fa18fedd18418a9a66e
  running: fee3341e3660436b9f04e642ba277eae
dialects:
  mekik:
    call: d18bb95c272de4b34ec4224d0ba50f2f
    conversation: mekik-421c9b900375852694e5f816
    token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtZWtpayIsImlhdCI6MTc5ODcyMTY5OS41MDIyNjgsImV4cCI6NDk1MjMyMTY5OS41MDIyNjgsImluc3RhbGxfaWQiOiJ0YWIifQ.cyjoX4N8Ze9u4_Z47kRDcKxJ5TsUCP9Tzfs8Dcu4Flk
    traces:
    - data:
        id: 3fc5bfaeb1cccbb4ca6b1d00a9a50f2f
        name: locate
        params: {}
        status: running
      seq: 1
      type: tool_call
    - data:
        id: 3fc5bfaeb1cccbb4ca6b1d00a9a50f2f
        name: locate
        status: completed
      seq: 4
      type: tool_call
    - data:
        id: d18bb95c272de4b34ec4224d0ba50f2f
        name: locate
        params: {}
        status: running
      seq: 5
      type: tool_call
  omnia:
    call: 24f7e8286d8d0aee8a53de2d3dcf5f55
    session: omnia-9dbfabae4ee3fe2169c2bad2
  stream_chat:
    call: a65ca428b0626651a852d58835f6ae32
    reply:
      attachments:
      - arguments: {}
        executor: client
        id: a65ca428b0626651a852d58835f6ae32
        name: scan
        status: awaiting_client
        target_client_id: android-1
        target_user_id: streamer
        type: ai_tool_call
        v: 1
      cid: messaging:4a29acc08ca4
      id: theirs/3cd30e81d7d042e2a6c3475c6f615091
      text: One moment.
      user:
        id: their-bot
    webhook:
      created_at: '2026-03-02T10:00:00.123456789Z'
      message:
        client_id: android-1
        id: ffd7a7c35639433caa0db0f1c0ad20cc
        text: Battery?
        user: &id001
          id: streamer
      type: message.new
      user: *id001
entries:
- at: '2026-12-31T12:54:59.239000Z'
  id: m1
  install_id: phone
  kind: message
  role: user
  seq: 1
  text: Where am I?
  user_id: mia
- at: '2026-12-31T12:54:59.275000Z'
  id: m2
  install_id: phone
  kind: message
  role: user
  seq: 2
  text: And now?
  user_id: mia
feed_position: 1798721699426974-48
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
      created_at: '2026-12-31T12:54:59.163000Z'
      deadline: '2126-12-07T12:54:59.163000Z'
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
      created_at: '2026-12-31T12:54:59.131000Z'
      deadline: '2126-12-07T12:54:59.131001Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T12:54:59.141000Z'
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
      created_at: '2026-12-31T12:54:59.063000Z'
      deadline: '2126-12-07T12:54:59.063000Z'
      error: null
      finished_at: '2026-12-31T12:54:59.103000Z'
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
      started_at: '2026-12-31T12:54:59.085000Z'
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
      created_at: '2026-12-31T12:54:59.110000Z'
      deadline: '2126-12-07T12:54:59.110000Z'
      error:
        code: denied
        message: The person declined.
      finished_at: '2026-12-31T12:54:59.124000Z'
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
      created_at: '2026-12-31T12:54:59.148000Z'
      deadline: '2026-12-31T12:54:59.158000Z'
      error:
        code: not_picked_up
        message: No device picked up the call in time.
      finished_at: '2026-12-31T12:54:59.160000Z'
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
      created_at: '2026-12-31T12:54:59.105000Z'
      deadline: '2126-12-07T12:54:59.105000Z'
      error:
        code: tool_error
        message: No signal.
      finished_at: '2026-12-31T12:54:59.108000Z'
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
      started_at: '2026-12-31T12:54:59.106000Z'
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
      created_at: '2026-12-31T12:54:59.174000Z'
      deadline: '2126-12-07T12:54:59.174000Z'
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
      allowed_at: '2026-12-31T12:54:59.186000Z'
      arguments: {}
      attachments: []
      attempt: 0
      caller: root
      consent:
        categories: []
        message: Read notes?
      conversation_id: null
      created_at: '2026-12-31T12:54:59.176000Z'
      deadline: '2126-12-07T12:54:59.176001Z'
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
      created_at: '2026-12-31T12:55:02.819000Z'
      deadline: '2126-12-07T12:55:02.819000Z'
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
      started_at: '2026-12-31T12:55:02.824000Z'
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
      created_at: '2026-12-31T12:54:59.169000Z'
      deadline: '2126-12-07T12:54:59.169000Z'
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
      created_at: '2026-12-31T12:55:02.834000Z'
      deadline: '2126-12-07T12:55:02.834000Z'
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
      started_at: '2026-12-31T12:55:02.840000Z'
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
      created_at: '2026-12-31T12:54:59.211000Z'
      deadline: '2126-12-07T12:54:59.211000Z'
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
      started_at: '2026-12-31T12:54:59.212000Z'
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
      created_at: '2026-12-31T12:54:59.360000Z'
      deadline: '2126-12-07T12:54:59.360000Z'
      error:
        code: install_revoked
        message: The device was signed out.
      finished_at: '2026-12-31T12:54:59.395000Z'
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
      created_at: '2026-12-31T12:54:59.209000Z'
      deadline: '2126-12-07T12:54:59.209000Z'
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
      started_at: '2026-12-31T12:54:59.210000Z'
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
      created_at: '2026-12-31T12:55:03.023000Z'
      deadline: '2126-12-07T12:55:03.023000Z'
      error:
        code: cancelled
        message: The call was cancelled.
      finished_at: '2026-12-31T12:55:03.024000Z'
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
      created_at: '2026-12-31T12:55:02.803000Z'
      deadline: '2126-12-07T12:55:02.802999Z'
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
      started_at: '2026-12-31T12:55:02.810000Z'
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
  - at: '2026-12-31T12:54:59.482000Z'
    code: unknown_tool
    event: '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    id: 1798721699482-0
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
    granted_at: '2026-12-31T12:54:59.186000Z'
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
  - 4ea4be2a6d8d0d0958f61f89b5e32279
  - 3016c45a1349c7f5da9781a5413270cf
  - 58d4ec4478d6d555162cbe74953270cf
  - a65ca428b0626651a852d58835f6ae32
  - 24f7e8286d8d0aee8a53de2d3dcf5f55
  - d18bb95c272de4b34ec4224d0ba50f2f
  - 3fc5bfaeb1cccbb4ca6b1d00a9a50f2f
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
  laptop: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MjE2OTguOTUwMDczLCJleHAiOjQ5NTIzMjE2OTguOTUwMDczLCJpbnN0YWxsX2lkIjoibGFwdG9wIn0.TLWPhdfhvaZIrk8Op2opBfFVeYy-jNKooQcOCApVJ40
  phone: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MjE2OTguOTI4MzQxLCJleHAiOjQ5NTIzMjE2OTguOTI4MzQxLCJpbnN0YWxsX2lkIjoicGhvbmUifQ.nQ48wJi2yIvMf8WAh95pTVPigjfAHuR1BUoZcHcLwR0
  tablet: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJtaWEiLCJpYXQiOjE3OTg3MjE2OTguOTQxMDUzLCJleHAiOjQ5NTIzMjE2OTguOTQxMDUzLCJpbnN0YWxsX2lkIjoidGFibGV0In0.Hg8dYQnvG2XLkj-18wDb4pEd3d3K6HIp2AYch73UzOE
transfers:
  calls:
    ended:
      call_id: 58d4ec4478d6d555162cbe74953270cf
      claim_id: a2b8440a046444bf9168572b1efdfdd9
    open:
      call_id: 3016c45a1349c7f5da9781a5413270cf
      claim_id: 30048200fc434f29b8727be273192a49
  given:
    id: c7baeaaca75265bc1d6bf3df2ae94ec20f
    mime_type: text/plain
    name: größe.txt
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    size: 10
  posted:
    id: a01ab77e31c010839e87263f426f29ea0f
    mime_type: text/plain
    name: file
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    size: 10
  returned:
    id: bca7d03300f7f0c14f7e8bfd57d3fd7b0f
    mime_type: text/plain
    name: print.txt
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    size: 7
  token: eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJzdWIiOiJmaWxlciIsImlhdCI6MTc5ODcyMTcwMC4wMDYyMjEsImV4cCI6NDk1MjMyMTcwMC4wMDYyMjEsImluc3RhbGxfaWQiOiJjYW1lcmEifQ.2BSVznPw_xKzvEwsGiTO8aCebtD7RkO2EwryHQfJwvw
  unfinished: f127a8f743224eb94ecb7b8c8a4c92260f
