toolbridge:dead-letters:
  stream:
    entries:
    - - 1798721699482-0
      - - code
        - unknown_tool
      - - message
        - 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
      - - replayable
        - '1'
      - - key
        - refused
      - - event
        - '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    groups: {}
    last_id: 1798721699482-0
toolbridge:events:0:
  stream:
    entries:
    - - 1798721703026-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798721703030-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798721703033-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"419490a7b16c4fa18fedd18418a9a66e","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798721703026-0
        pending:
          1798721703026-0: backend
    last_id: 1798721703033-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798721702903-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJDAm6dydW5uaW5nA8tB2s2UKbVgQstB8nLm6m1YEKZsYXB0b3DA
          ActB2s2UKbXCj8tB8nLm6m5ysMCCqHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOB
          sDZmZGI4NjU1NDRlNWRkZmSnY2hhbmdlc8I=
    - - 1798721703023-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCnB
          eNXLQfJy5upwXjWlcGhvbmXAAMDAwMDD
    - - 1798721703024-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNlCnBeNXLQfJy5upwXjWlcGhvbmXAAMDAy0HazZQpwYk3gaVlcnJvcoKnbWVzc2FnZbdUaGUg
          Y2FsbCB3YXMgY2FuY2VsbGVkLqRjb2RlqWNhbmNlbGxlZMI=
    groups: {}
    last_id: 1798721703024-0
toolbridge:{0}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995512
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '4'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995369
toolbridge:{11}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995337
toolbridge:{12}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995378
toolbridge:{13}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995344
toolbridge:{14}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995474
toolbridge:{15}:call:3016c45a1349c7f5da9781a5413270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMzAxNmM0NWExMzQ5YzdmNWRhOTc4MWE1NDEzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBjOGFjYjY1ZGE1ZjIwOGY3wMDAwJGF
      omlk2SJjN2JhZWFhY2E3NTI2NWJjMWQ2YmYzZGYyYWU5NGVjMjBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2UKQzdL8tB8nLm6kM3TKZjYW1lcmHAActB2s2UKQ6HK8tB8nLm6kO+d8CC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NzIxNzAwMjAxNjQ3
      MzAwNDgyMDBmYzQzNGYyOWI4NzI3YmUyNzMxOTJhNDk=
toolbridge:{15}:call:58d4ec4478d6d555162cbe74953270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNThkNGVjNDQ3OGQ2ZDU1NTE2MmNiZTc0OTUzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBjOGFjYjY1ZGE1ZjIwOGY3wMDAwJGF
      omlk2SJjN2JhZWFhY2E3NTI2NWJjMWQ2YmYzZGYyYWU5NGVjMjBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wA==
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiYmNhN2QwMzMwMGY3ZjBjMTRmN2U4YmZkNTdkM2ZkN2IwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazZQpCQYly0HycubqQkGJpmNhbWVyYcABy0HazZQpCeuFwMtB2s2UKQ/v
      noKmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg3MjE3MDAxNDEy
      MTlhMmI4NDQwYTA0NjQ0NGJmOTE2ODU3MmIxZWZkZmRkOQ==
  ttl_ms: 3153599996806
toolbridge:{15}:chunks:3016c45a1349c7f5da9781a5413270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
toolbridge:{15}:chunks:58d4ec4478d6d555162cbe74953270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599996970
toolbridge:{15}:conversations-of:filer:
  ttl_ms: 3153599996844
  zset:
    album: 1798721700271692.0
toolbridge:{15}:due:
  zset:
    3016c45a1349c7f5da9781a5413270cf: 4952321700201.0
toolbridge:{15}:ended:
  zset:
    58d4ec4478d6d555162cbe74953270cf: 1798721700141219.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:a01ab77e31c010839e87263f426f29ea0f:
  zset:
    '["message","album","m1"]': 1798808100.282
toolbridge:{15}:file-pins:bca7d03300f7f0c14f7e8bfd57d3fd7b0f:
  zset:
    '["call","58d4ec4478d6d555162cbe74953270cf"]': 1798808100.25
toolbridge:{15}:file-pins:c7baeaaca75265bc1d6bf3df2ae94ec20f:
  zset:
    '["call","3016c45a1349c7f5da9781a5413270cf"]': 1798808100.213
    '["call","58d4ec4478d6d555162cbe74953270cf"]': 1798808100.148
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:a01ab77e31c010839e87263f426f29ea0f:
  hash:
    caller: root
    id: a01ab77e31c010839e87263f426f29ea0f
    keep_until: '1798808100.2820001'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 8cd4acd92df6
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:file:bca7d03300f7f0c14f7e8bfd57d3fd7b0f:
  hash:
    charged: '7'
    id: bca7d03300f7f0c14f7e8bfd57d3fd7b0f
    install_id: camera
    keep_until: '1798808100.25'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: 1e50715c64e7
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:c7baeaaca75265bc1d6bf3df2ae94ec20f:
  hash:
    caller: root
    id: c7baeaaca75265bc1d6bf3df2ae94ec20f
    keep_until: '1798808100.2130001'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: 808dae1f147b
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:file:f127a8f743224eb94ecb7b8c8a4c92260f:
  hash:
    charged: '10'
    id: f127a8f743224eb94ecb7b8c8a4c92260f
    install_id: camera
    keep_until: '4952321700.1090002'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: eb0bc03efb19
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    a01ab77e31c010839e87263f426f29ea0f: 1798721760.267
    bca7d03300f7f0c14f7e8bfd57d3fd7b0f: 1798721760.247
    c7baeaaca75265bc1d6bf3df2ae94ec20f: 1798721760.139
    f127a8f743224eb94ecb7b8c8a4c92260f: 4952321700.09
toolbridge:{15}:files:filer:
  set:
  - a01ab77e31c010839e87263f426f29ea0f
  - bca7d03300f7f0c14f7e8bfd57d3fd7b0f
  - c7baeaaca75265bc1d6bf3df2ae94ec20f
  - f127a8f743224eb94ecb7b8c8a4c92260f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '9ea684dcd8efb5a9.5 '
    declared: '1798721700037401'
    names: develop
    sets: !!binary |
      gbI5ZWE2ODRkY2Q4ZWZiNWE5LjWComF0zwAGY+2H+wMbpmRpZ2VzdLA4YzVjN2QzNTI2MmI1MGI3
    tool:develop: 8c5c7d35262b50b7f9d5ac1b157c64a1c2efbb7680e10a8b
  ttl_ms: 3153599996634
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599996685
  zset:
    camera: 1798721700.037
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599996731
  zset:
    +develop 1798721700037401camera: 0.0
    = camera: 0.0
    develop 1798721700037401camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:open:
  zset:
    3016c45a1349c7f5da9781a5413270cf: 1798721700201647.0
toolbridge:{15}:open:filer:
  zset:
    3016c45a1349c7f5da9781a5413270cf: 1798721700201647.0
toolbridge:{15}:process:9ea684dcd8efb5a9:
  hash:
    9ea684dcd8efb5a9.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    9ea684dcd8efb5a9: 1798721716747.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199996857
  zset:
    3016c45a1349c7f5da9781a5413270cf: 8105921700.201
    58d4ec4478d6d555162cbe74953270cf: 4952321700.249001
    conversation:album: 4952321700.275
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3382'
    3016c45a1349c7f5da9781a5413270cf: '100'
    58d4ec4478d6d555162cbe74953270cf: '100'
    conversation:album: '3182'
  ttl_ms: 6307199996771
toolbridge:{15}:quota:filer:
  hash:
    ? ''
    : '3683'
    b8c5c7d35262b50b7: '659'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbA4YzVjN2QzNTI2MmI1MGI3
    u8c5c7d35262b50b7: '1'
  ttl_ms: 3153599996785
toolbridge:{15}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995343
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599996822
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599996837
toolbridge:{15}:tools:8c5c7d35262b50b7filer:
  hash:
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gadkZXZlbG9w2SBmOWQ1YWMxYjE1N2M2NGExYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599996672
toolbridge:{15}:used:58d4ec4478d6d555162cbe74953270cf:
  string: c8acb65da5f208f7
  ttl_ms: 3153599997054
toolbridge:{15}:user:filer:
  hash:
    9ea684dcd8efb5a9: '1'
  ttl_ms: 3153599996672
toolbridge:{16}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995421
toolbridge:{17}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995352
toolbridge:{18}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995334
toolbridge:{19}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995336
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dydW5uaW5nA8tB2s2UKM1gQstB8nLm6jNYEKVwaG9uZcABy0HazZQozXCky0HycubqM6HLwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NzIxNjk5MjA5NTc4ZmVlMzM0MWUzNjYwNDM2Yjlm
      MDRlNjQyYmEyNzdlYWU=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazZQpwXjVy0HycubqcF41pXBob25lwADAwMtB2s2UKcGJN4GlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzIxNzAz
      MDIzNjAx
  ttl_ms: 3153599999714
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ZmYWlsZWQDy0HazZQoxrhSy0HycubqMa4UpXBob25lwAHLQdrNlCjGyLTAy0HazZQoxul5gqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NzIx
      Njk5MTA1NTg5YWFhZGU0MWE1ZWU5NDdiMzgzYzU5ZmQ4MGMxMjRiYWY=
  ttl_ms: 3153599995772
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dleHBpcmVkAstB2s2UKMl41ctB2s2UKMocrKVwaG9uZcAAwMDLQdrNlCjKPXGBpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cDE3OTg3MjE2OTkxNDg2NDM=
  ttl_ms: 3153599995749
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkMA=
    status: !!binary |
      m6ZkZW5pZWQCy0HazZQoxwo9y0HycubqMcKPpXBob25lwADAwMtB2s2UKMfvnoSwYXJndW1lbnRz
      X2RpZ2VzdNkgOWVhMDkxMGZlOTE1Y2FlNmRlNDdkMmU5YmFlMTg2MjinY29uc2VudIKiaWTZIGRl
      OWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21lc3NhZ2WtVGFrZSBhIHBob3RvP6hkZWNp
      c2lvbqRkZW55pWVycm9ygqdtZXNzYWdltFRoZSBwZXJzb24gZGVjbGluZWQupGNvZGWmZGVuaWVk
      MTc5ODcyMTY5OTExMDY2MQ==
    timeline: '{"at":1798721699.124,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599995800
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      YjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQwA==
    status: !!binary |
      m6ZxdWV1ZWQBy0HazZQoyyLRy0HycubqMsi0wMAAwMDAwDE3OTg3MjE2OTkxNzQ2MzM=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      m9kgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkMA=
    status: !!binary |
      m6dydW5uaW5nA8tB2s2UKbVgQstB8nLm6m1YEKZsYXB0b3DAActB2s2UKbXCj8tB8nLm6m5ysMCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDZmZGI4NjU1NDRlNWRkZmSnY2hh
      bmdlczE3OTg3MjE3MDI4MzQ3ODA1MWUxYzU5NDY5MDQzNzFmODg1ODY1MWQ=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazZQo1wo9y0HycubqNcKPpnRhYmxldMAAwMDLQdrNlCjZR66BpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODcyMTY5OTM2MDUzMA==
  ttl_ms: 3153599995960
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkMA=
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2s2UKMpumMtB8nLm6jKbpqVwaG9uZcAAwMDAgrBhcmd1bWVu
      dHNfZGlnZXN02SA5ZWEwOTEwZmU5MTVjYWU2ZGU0N2QyZTliYWUxODYyOKdjb25zZW50gqJpZNkg
      ZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/MTc5
      ODcyMTY5OTE2MzEyMA==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJDA
    status: !!binary |
      m6ZxdWV1ZWQCy0HazZQoy0OWy0HycubqMtDmpXBob25lwADAwMCEqmFsbG93ZWRfYXTLQdrNlCjL
      522oZGVjaXNpb26sYWxsb3dfYWx3YXlzsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNh
      ZTZkZTQ3ZDJlOWJhZTE4NjI4p2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2
      YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODcyMTY5OTE3Njg3Nw==
    timeline: '{"at":1798721699.186,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      m9kgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2UKbNkWstB8nLm6mzZFqZsYXB0b3DAActB2s2UKbPXCstB8nLm6m0SbsCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDZmZGI4NjU1NDRlNWRkZmSnY2hh
      bmdlczE3OTg3MjE3MDI4MDM3NTlmOTk4N2E1MTdhZDAxNzkxLTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dydW5uaW5nAstB2s2UKM2BBstB8nLm6jNgQqVwaG9uZcABy0HazZQozZFoy0HycubqM2RawMAx
      Nzk4NzIxNjk5MjExOTUyNDE5NDkwYTdiMTZjNGZhMThmZWRkMTg0MThhOWE2NmU=
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      m9kgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJDA
    result: !!binary |
      k8RTeyJjaXR5IjogIlRyb21zXHUwMGY4IiwgImVtcHR5IjogW10sICJsYXJnZSI6IDkyMjMzNzIw
      MzY4NTQ3NzU4MDgsICJudWwiOiAiXHUwMDAwIn2RgqltaW1lX3R5cGWpaW1hZ2UvcG5npGRhdGHE
      BIlQTkeQ
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazZQoxAgxy0HycubqMQIMpXBob25lwAHLQdrNlCjFcKTAy0HazZQoxpeN
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NzIxNjk5MDYzOTkxNzMzYjg1YzhiMDkyNGRjNThmNTIxMTcw
      ZDBlNjE0NzU=
  ttl_ms: 3153599995727
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      m9kgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2UKbRqf8tB8nLm6m0aoKZsYXB0b3DAActB2s2UKbS8astB8nLm6m1Lx8CC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDZmZGI4NjU1NDRlNWRkZmSnY2hh
      bmdlczE3OTg3MjE3MDI4MTkxNDRmOTk4N2E1MTdhZDAxNzkxLTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazZQoyGJOy0HycubqMhiUpXBob25lwADAwMtB2s2UKMkGJYGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzIxNjk5
      MTMxNDQ1
  ttl_ms: 3153599995909
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      m9kgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJDA
    status: !!binary |
      m6ZxdWV1ZWQBy0HazZQoytDly0HycubqMrQ5pXBob25lwADAwMDAMTc5ODcyMTY5OTE2OTI0Nw==
toolbridge:{1}:conversations-of:mia:
  ttl_ms: 3153599995834
  zset:
    messaging:r1: 1798721699275435.0
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952321699209.0
    78e6995f5c236951231a7b287ac40041: 4952321699174.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798721705840.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952321699163.0
    bb46ce18193068c4169ea5dda9c40041: 4952321699177.0
    d75152f5aee6b5da6f081a00c2c40041: 4952321702803.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952321699211.0
    f5497cebd69e33e07152141632c40041: 4952321702819.0
    faaf98e493dfcb5445f440f743c40041: 4952321699169.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798721703023601.0
    33b8554bae6136d8692e6c3b0fc40041: 1798721699105589.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798721699148643.0
    784a85966cb00f99d9b8d14fb4c40041: 1798721699110661.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798721699360530.0
    ee7f78a48d81380d39876243eac40041: 1798721699063991.0
    f599565c3de2dace7b550ebf67c40041: 1798721699131445.0
toolbridge:{1}:grants:mia:
  hash:
    '#phone': !!binary |
      kYKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFhNjkxNDZhODQwZWNipXNjb3BlpHRvb2w=
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"scope":"tool","user_id":"mia","consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798721699.186,"install_id":"phone","tool":"read_notes"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '9ea684dcd8efb5a9.7 '
    declared: '1798721702736981'
    names: again once
    sets: !!binary |
      gbI5ZWE2ODRkY2Q4ZWZiNWE5LjeComF0zwAGY+2IJDRXpmRpZ2VzdLA2NzljYmI5ZjUzMGFiNjY3
    tool:again: 679cbb9f530ab6672f87eb9f1720833603b281b1eed39d65
    tool:once: 679cbb9f530ab6672648260bd427546fa8c3da549f6fb11f
  ttl_ms: 3153599999431
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798721699031196'
    departed: 8db5640db27780c8
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbI5ZWE2ODRkY2Q4ZWZiNWE5LjGComF0zwAGY+2H66iepmRpZ2VzdLA4ZGI1NjQwZGIyNzc4MGM4
    tool:locate: 8db5640db27780c88cc38a5dddc8e389c2efbb7680e10a8b
    tool:read_notes: 8db5640db27780c8316e0f12143d82fcc2efbb7680e10a8b
    tool:take_photo: 8db5640db27780c82fe0c36051e39762c2efbb7680e10a8b
    tool:vibrate: 8db5640db27780c8c7db10c9ead00950c2efbb7680e10a8b
  ttl_ms: 3153599995922
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999404
  zset:
    laptop: 1798721702.736
    phone: 1798721699.331
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999310
  zset:
    +again 1798721702736981laptop: 0.0
    +once 1798721702736981laptop: 0.0
    = laptop: 0.0
    = phone: 0.0
    again 1798721702736981laptop: 0.0
    locate 1798721699031196phone: 0.0
    once 1798721702736981laptop: 0.0
    read_notes 1798721699031196phone: 0.0
    take_photo 1798721699031196phone: 0.0
    vibrate 1798721699031196phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798721699209578.0
    78e6995f5c236951231a7b287ac40041: 1798721699174633.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798721702834780.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798721699163120.0
    bb46ce18193068c4169ea5dda9c40041: 1798721699176877.0
    d75152f5aee6b5da6f081a00c2c40041: 1798721702803759.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798721699211952.0
    f5497cebd69e33e07152141632c40041: 1798721702819144.0
    faaf98e493dfcb5445f440f743c40041: 1798721699169247.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798721699209578.0
    78e6995f5c236951231a7b287ac40041: 1798721699174633.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798721702834780.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798721699163120.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798721699176877.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798721702803759.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798721699211952.0
    f5497cebd69e33e07152141632c40041laptop: 1798721702819144.0
    faaf98e493dfcb5445f440f743c40041phone: 1798721699169247.0
toolbridge:{1}:process:9ea684dcd8efb5a9:
  hash:
    9ea684dcd8efb5a9.7: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    9ea684dcd8efb5a9: 1798721717736.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599995840
  zset:
    conversation:messaging:r1: 4952321699.292
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3855'
    conversation:messaging:r1: '3855'
  ttl_ms: 3153599995840
toolbridge:{1}:quota:mia:
  hash:
    ? ''
    : '7180'
    b679cbb9f530ab667: '1206'
    b8db5640db27780c8: '1878'
    ilaptop: !!binary |
      gqVieXRlc80GAKRzZXRzkbA2NzljYmI5ZjUzMGFiNjY3
    iphone: !!binary |
      gqVieXRlc80KAKRzZXRzkbA4ZGI1NjQwZGIyNzc4MGM4
    u679cbb9f530ab667: '1'
    u8db5640db27780c8: '1'
  ttl_ms: 3153599999549
toolbridge:{1}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995333
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798721699.395781'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599995952
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599995982
toolbridge:{1}:tools:679cbb9f530ab667mia:
  hash:
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":true,"scope":"install"}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gqVhZ2FpbtkgMmY4N2ViOWYxNzIwODMzNjAzYjI4MWIxZWVkMzlkNjWkb25jZdkgMjY0ODI2MGJk
      NDI3NTQ2ZmE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999410
toolbridge:{1}:tools:8db5640db27780c8mia:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    d:read_notes: '{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    d:take_photo: '{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    d:vibrate: '{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      hKp0YWtlX3Bob3Rv2SAyZmUwYzM2MDUxZTM5NzYyYzJlZmJiNzY4MGUxMGE4YqZsb2NhdGXZIDhj
      YzM4YTVkZGRjOGUzODljMmVmYmI3NjgwZTEwYThiqnJlYWRfbm90ZXPZIDMxNmUwZjEyMTQzZDgy
      ZmNjMmVmYmI3NjgwZTEwYThip3ZpYnJhdGXZIGM3ZGIxMGM5ZWFkMDA5NTBjMmVmYmI3NjgwZTEw
      YThi
  ttl_ms: 3153599996093
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999602
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599995911
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599995795
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599995683
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599995957
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599995743
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599995719
toolbridge:{1}:user:mia:
  hash:
    9ea684dcd8efb5a9: '1'
  ttl_ms: 3153599999328
toolbridge:{20}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995341
toolbridge:{21}:call:24f7e8286d8d0aee8a53de2d3dcf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 9ea684dcd8efb5a9.4
    head: !!binary |
      m9kgMjRmN2U4Mjg2ZDhkMGFlZThhNTNkZTJkM2RjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2UKO++d8tB8nLm6jvvnqdicm93c2VywAHLQdrNlCjwAADLQfJy5uo7757A
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODcyMTY5OTc0NjA3Nm9tbmlhLWYwM2EzZTJiNWM5OWM4
      MDdmZWRmYzZjZQ==
toolbridge:{21}:conversations-of:omnia:
  ttl_ms: 3153599996351
  zset:
    omnia-9dbfabae4ee3fe2169c2bad2: 1798721699765320.0
toolbridge:{21}:due:
  zset:
    24f7e8286d8d0aee8a53de2d3dcf5f55: 4952321699746.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '9ea684dcd8efb5a9.4 '
  ttl_ms: 3153599996550
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599996366
  zset:
    browser: 1798721699.736
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599996491
  zset:
    '* 0000000000000000browser': 0.0
    +* 0000000000000000browser: 0.0
    = browser: 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:open:
  zset:
    24f7e8286d8d0aee8a53de2d3dcf5f55: 1798721699746076.0
toolbridge:{21}:open:omnia:
  zset:
    24f7e8286d8d0aee8a53de2d3dcf5f55browser: 1798721699746076.0
toolbridge:{21}:process:9ea684dcd8efb5a9:
  hash:
    9ea684dcd8efb5a9.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    9ea684dcd8efb5a9: 1798721716747.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599996456
  zset:
    conversation:omnia-9dbfabae4ee3fe2169c2bad2: 4952321699.773
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '3325'
    conversation:omnia-9dbfabae4ee3fe2169c2bad2: '3325'
  ttl_ms: 3153599996578
toolbridge:{21}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995383
toolbridge:{21}:senders:omnia:
  hash:
    message-1feaf7b543a1bccb9fd66f44: browser
  ttl_ms: 3153599996353
toolbridge:{21}:sent:omnia:
  list:
  - message-1feaf7b543a1bccb9fd66f44
  ttl_ms: 3153599996577
toolbridge:{21}:user:omnia:
  hash:
    9ea684dcd8efb5a9: '1'
  ttl_ms: 3153599996433
toolbridge:{22}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995408
toolbridge:{23}:conversation-watchers:
  hash:
    stream-chat: '1798721700610320'
  ttl_ms: 3153599997226
toolbridge:{23}:conversation:about:scans:
  set:
  - chatter
  ttl_ms: 3153599997134
toolbridge:{23}:conversation:head:scans:
  hash:
    agent: scanner
    history_bytes: '1045'
    last: '7'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '1542'
    title: Scans
    titled_by: ''
    updated: '1798721700610322'
  ttl_ms: 3153599997252
toolbridge:{23}:conversation:history:scans:
  hash:
    c:4ea4be2a6d8d0d0958f61f89b5e32279: '{"about":"chatter","anchor":1,"call":{"id":"4ea4be2a6d8d0d0958f61f89b5e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-1c53014c636b49fd7f3c8f37","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"output":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T12:55:00.586000Z","deadline":"2126-12-07T12:55:00.586000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true,"in_turn":true,"caller":"root"}}'
    m:4defb2d4492350327af12e9fb24fe1d9: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":1,"at":1798721700.478,"role":"user","id":"4defb2d4492350327af12e9fb24fe1d9","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}}'
    m:reply-1c53014c636b49fd7f3c8f37: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":6,"at":1798721700.61,"id":"reply-1c53014c636b49fd7f3c8f37","role":"assistant","kind":"message","text":"Started"}}'
  ttl_ms: 3153599997168
toolbridge:{23}:conversation:log:scans:
  list:
  - '{"about":"chatter","seq":1,"at":1798721700.478,"role":"user","id":"4defb2d4492350327af12e9fb24fe1d9","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}'
  - '{"about":"","seq":2,"at":1798721700.488,"status":"started","reply_to":"4defb2d4492350327af12e9fb24fe1d9","kind":"turn","message_id":"reply-1c53014c636b49fd7f3c8f37"}'
  - '{"about":"chatter","seq":3,"at":1798721700.572,"id":"part-1","type":"card","kind":"part","message_id":"reply-1c53014c636b49fd7f3c8f37","data":[]}'
  - '{"about":"chatter","seq":4,"at":1798721700.589,"kind":"step","call":{"id":"4ea4be2a6d8d0d0958f61f89b5e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-1c53014c636b49fd7f3c8f37","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T12:55:00.586000Z","deadline":"2126-12-07T12:55:00.586000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true,"in_turn":true,"caller":"root"}}'
  - '{"about":"chatter","seq":5,"at":1798721700.592,"message_id":"reply-1c53014c636b49fd7f3c8f37","kind":"delta","text":"Started"}'
  - '{"about":"chatter","seq":6,"at":1798721700.61,"id":"reply-1c53014c636b49fd7f3c8f37","role":"assistant","kind":"message","text":"Started"}'
  - '{"about":"","seq":7,"at":1798721700.61,"status":"finished","reply_to":"4defb2d4492350327af12e9fb24fe1d9","kind":"turn","message_id":"reply-1c53014c636b49fd7f3c8f37"}'
  ttl_ms: 3153599997041
toolbridge:{23}:conversation:members:scans:
  set:
  - chatter
  ttl_ms: 3153599997048
toolbridge:{23}:conversation:order:scans:
  list:
  - m:4defb2d4492350327af12e9fb24fe1d9
  - r:reply-1c53014c636b49fd7f3c8f37
  - c:4ea4be2a6d8d0d0958f61f89b5e32279
  - m:reply-1c53014c636b49fd7f3c8f37
  ttl_ms: 3153599997282
toolbridge:{23}:conversation:people:scans:
  set:
  - chatter
  ttl_ms: 3153599997020
toolbridge:{23}:conversation:private:scans:
  hash:
    m:4defb2d4492350327af12e9fb24fe1d9: '"/disk"'
    r:reply-1c53014c636b49fd7f3c8f37: '{"größe":9223372036854775808}'
  ttl_ms: 3153599997107
toolbridge:{23}:conversation:records:scans:
  hash:
    c:4ea4be2a6d8d0d0958f61f89b5e32279: '{"about":"chatter","revision":1,"anchor":1}'
    m:4defb2d4492350327af12e9fb24fe1d9: '{"seq":1,"anchor":1,"reply_id":"reply-1c53014c636b49fd7f3c8f37","about":"chatter","install_id":"phone","user_id":"chatter"}'
    m:reply-1c53014c636b49fd7f3c8f37: '{"anchor":1,"seq":6,"about":"chatter"}'
    r:reply-1c53014c636b49fd7f3c8f37: '{"is_stopped":false,"about":"chatter","answers":"4defb2d4492350327af12e9fb24fe1d9","is_turn":true,"anchor":1,"install_id":"phone","remembered_by":"scanner"}'
  ttl_ms: 3153599997025
toolbridge:{23}:conversations:
  ttl_ms: 3153599997026
  zset:
    scans: 1798721700610320.0
toolbridge:{23}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995588
toolbridge:{23}:turn-queues:
  ttl_ms: 3153599997029
  zset:
    turns:scanner: 1798721700.478
toolbridge:{24}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995343
toolbridge:{25}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995538
toolbridge:{26}:conversation-watchers:
  hash:
    stream-chat: '1798721699993090'
  ttl_ms: 3153599996842
toolbridge:{26}:conversation:about:messaging:4a29acc08ca4:
  set:
  - streamer
  ttl_ms: 3153599996471
toolbridge:{26}:conversation:head:messaging:4a29acc08ca4:
  hash:
    agent: default
    history_bytes: '889'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1513'
    title: Battery?
    titled_by: streamer
    turn: '{"install_id":"android-1","about":"streamer","anchor":1,"reply_id":"reply-f07ba0c41f65d007db5d5fdb","attempt":0,"reply_to":"ffd7a7c35639433caa0db0f1c0ad20cc","lapses":0}'
    updated: '1798721699847652'
  ttl_ms: 3153599996652
toolbridge:{26}:conversation:history:messaging:4a29acc08ca4:
  hash:
    c:a65ca428b0626651a852d58835f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"a65ca428b0626651a852d58835f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4a29acc08ca4","message_id":"theirs/3cd30e81d7d042e2a6c3475c6f615091","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T12:54:59.925000Z","deadline":"2126-12-07T12:54:59.925000Z","allowed_at":null,"started_at":"2026-12-31T12:54:59.981000Z","finished_at":null,"dialect_status":"awaiting_client","caller":"root"}}'
    m:ffd7a7c35639433caa0db0f1c0ad20cc: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798721699.847,"role":"user","id":"ffd7a7c35639433caa0db0f1c0ad20cc","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599996399
toolbridge:{26}:conversation:log:messaging:4a29acc08ca4:
  list:
  - '{"about":"streamer","seq":1,"at":1798721699.847,"role":"user","id":"ffd7a7c35639433caa0db0f1c0ad20cc","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798721699.953,"kind":"step","call":{"id":"a65ca428b0626651a852d58835f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4a29acc08ca4","message_id":"theirs/3cd30e81d7d042e2a6c3475c6f615091","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T12:54:59.925000Z","deadline":"2126-12-07T12:54:59.925000Z","allowed_at":null,"started_at":null,"finished_at":null,"caller":"root"}}'
  - '{"about":"streamer","seq":3,"at":1798721699.993,"kind":"step","call":{"id":"a65ca428b0626651a852d58835f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4a29acc08ca4","message_id":"theirs/3cd30e81d7d042e2a6c3475c6f615091","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T12:54:59.925000Z","deadline":"2126-12-07T12:54:59.925000Z","allowed_at":null,"started_at":"2026-12-31T12:54:59.981000Z","finished_at":null,"dialect_status":"awaiting_client","caller":"root"}}'
  ttl_ms: 3153599996533
toolbridge:{26}:conversation:members:messaging:4a29acc08ca4:
  set:
  - streamer
  ttl_ms: 3153599996579
toolbridge:{26}:conversation:order:messaging:4a29acc08ca4:
  list:
  - m:ffd7a7c35639433caa0db0f1c0ad20cc
  - c:a65ca428b0626651a852d58835f6ae32
  ttl_ms: 3153599996425
toolbridge:{26}:conversation:people:messaging:4a29acc08ca4:
  set:
  - streamer
  ttl_ms: 3153599996409
toolbridge:{26}:conversation:records:messaging:4a29acc08ca4:
  hash:
    c:a65ca428b0626651a852d58835f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:ffd7a7c35639433caa0db0f1c0ad20cc: '{"seq":1,"anchor":1,"reply_id":"reply-f07ba0c41f65d007db5d5fdb","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599996653
toolbridge:{26}:conversations:
  ttl_ms: 3153599996404
  zset:
    messaging:4a29acc08ca4: 1798721699993090.0
toolbridge:{26}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995345
toolbridge:{26}:turns:
  ttl_ms: 3153599996396
  zset:
    messaging:4a29acc08ca4: 1798721699.847
toolbridge:{27}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995504
toolbridge:{28}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995344
toolbridge:{29}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995438
toolbridge:{2}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995403
toolbridge:{30}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995514
toolbridge:{31}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995497
toolbridge:{32}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995356
toolbridge:{33}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995332
toolbridge:{34}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995407
toolbridge:{35}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995425
toolbridge:{36}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995347
toolbridge:{37}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995515
toolbridge:{38}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995597
toolbridge:{39}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995345
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798721700271690'
  ttl_ms: 3153599996999
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599996819
toolbridge:{3}:conversation:head:album:
  hash:
    agent: default
    history_bytes: '337'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '298'
    title: Look
    titled_by: filer
    turn: '{"reply_id":"reply-4a34d25d061846d1d4b3f045","about":"filer","anchor":1,"attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798721700271692'
  ttl_ms: 3153599997002
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798721700.271,"role":"user","files":[{"name":"file","id":"a01ab77e31c010839e87263f426f29ea0f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599996835
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798721700.271,"role":"user","files":[{"name":"file","id":"a01ab77e31c010839e87263f426f29ea0f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599997077
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599996847
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599996952
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599996936
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"a01ab77e31c010839e87263f426f29ea0f ","anchor":1,"about":"filer","reply_id":"reply-4a34d25d061846d1d4b3f045","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599996818
toolbridge:{3}:conversations:
  ttl_ms: 3153599996820
  zset:
    album: 1798721700271690.0
toolbridge:{3}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995511
toolbridge:{3}:turns:
  ttl_ms: 3153599996830
  zset:
    album: 1798721700.271
toolbridge:{40}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995337
toolbridge:{41}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995432
toolbridge:{42}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995590
toolbridge:{43}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995437
toolbridge:{44}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995474
toolbridge:{45}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995597
toolbridge:{46}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995425
toolbridge:{47}:call:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 9ea684dcd8efb5a9.3
    head: !!binary |
      m9kgM2ZjNWJmYWViMWNjY2JiNGNhNmIxZDAwYTlhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazZQo5Lxqy0HycubqOS8ao3RhYsABy0HazZQo5kWiwMtB2s2UKOk3TMAx
      Nzk4NzIxNjk5NTc0MDk0bWVraWstM2E4ZDlhODdjMmNhNWE4YmY1YzgwM2Yy
  ttl_ms: 3153599996318
toolbridge:{47}:call:d18bb95c272de4b34ec4224d0ba50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 9ea684dcd8efb5a9.3
    head: !!binary |
      m9kgZDE4YmI5NWMyNzJkZTRiMzRlYzQyMjRkMGJhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2UKOuVgctB8nLm6jrlYKN0YWLAActB2s2UKOyLRMtB8nLm6jrlYMDAMTc5
      ODcyMTY5OTY4MTY1M21la2lrLWQxMjM5YTBkMTc4YmRlZmQwNjgxZGFlZA==
toolbridge:{47}:due:
  zset:
    d18bb95c272de4b34ec4224d0ba50f2f: 4952321699681.0
toolbridge:{47}:ended:
  zset:
    3fc5bfaeb1cccbb4ca6b1d00a9a50f2f: 1798721699574094.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '9ea684dcd8efb5a9.3 '
    declared: '1798721699539144'
    names: locate
    sets: !!binary |
      gbI5ZWE2ODRkY2Q4ZWZiNWE5LjOComF0zwAGY+2H82jKpmRpZ2VzdLA1NjNlMTcyZjIzNjJmYWFl
    tool:locate: 563e172f2362faae8cc38a5dddc8e389c2efbb7680e10a8b
  ttl_ms: 3153599996092
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599996193
  zset:
    tab: 1798721699.539
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599996355
  zset:
    +locate 1798721699539144tab: 0.0
    = tab: 0.0
    locate 1798721699539144tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:open:
  zset:
    d18bb95c272de4b34ec4224d0ba50f2f: 1798721699681653.0
toolbridge:{47}:open:mekik:
  zset:
    d18bb95c272de4b34ec4224d0ba50f2ftab: 1798721699681653.0
toolbridge:{47}:process:9ea684dcd8efb5a9:
  hash:
    9ea684dcd8efb5a9.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    9ea684dcd8efb5a9: 1798721716747.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599996303
  zset:
    conversation:mekik-421c9b900375852694e5f816: 4952321699.542
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-421c9b900375852694e5f816: '2048'
  ttl_ms: 3153599996122
toolbridge:{47}:quota:mekik:
  hash:
    ? ''
    : '1682'
    b563e172f2362faae: '658'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA1NjNlMTcyZjIzNjJmYWFl
    u563e172f2362faae: '1'
  ttl_ms: 3153599996185
toolbridge:{47}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995430
toolbridge:{47}:tools:563e172f2362faaemekik:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaZsb2NhdGXZIDhjYzM4YTVkZGRjOGUzODljMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599996097
toolbridge:{47}:user:mekik:
  hash:
    9ea684dcd8efb5a9: '1'
  ttl_ms: 3153599996109
toolbridge:{48}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995451
toolbridge:{49}:conversation-watchers:
  hash:
    stream-chat: '1798721700462365'
  ttl_ms: 3153599997298
toolbridge:{49}:conversation:about:mistake:
  set:
  - chatter
  ttl_ms: 3153599997183
toolbridge:{49}:conversation:head:mistake:
  hash:
    agent: default
    deleted: '2'
    deleted_at: '1798721700462367'
    history_bytes: '0'
    last: '2'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '100'
  ttl_ms: 3153599996938
toolbridge:{49}:conversation:log:mistake:
  list:
  - '{"about":"","seq":2,"at":1798721700.462,"stopped":"reply-21a042df25015c48f9096bee","kind":"deleted"}'
  ttl_ms: 3153599996977
toolbridge:{49}:conversation:members:mistake:
  set:
  - chatter
  ttl_ms: 3153599996959
toolbridge:{49}:conversation:order:mistake:
  list:
  - m:m1
  - r:reply-21a042df25015c48f9096bee
  ttl_ms: 3153599997184
toolbridge:{49}:conversation:people:mistake:
  set:
  - chatter
  ttl_ms: 3153599997075
toolbridge:{49}:conversation:records:mistake:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-21a042df25015c48f9096bee","about":"chatter","install_id":"phone","user_id":"chatter"}'
    r:reply-21a042df25015c48f9096bee: '{"is_stopped":true,"about":"chatter","answers":"m1","is_turn":true,"anchor":1,"install_id":"phone"}'
  ttl_ms: 3153599996936
toolbridge:{49}:conversations:
  ttl_ms: 3153599996940
  zset:
    mistake: 1798721700462365.0
toolbridge:{49}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995486
toolbridge:{4}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995593
toolbridge:{50}:call:a65ca428b0626651a852d58835f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYTY1Y2E0MjhiMDYyNjY1MWE4NTJkNTg4MzVmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzo0YTI5YWNjMDhj
      YTTZJ3RoZWlycy8zY2QzMGU4MWQ3ZDA0MmUyYTZjMzQ3NWM2ZjYxNTA5McCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2UKPszM8tB8nLm6j7MzalhbmRyb2lkLTHAActB2s2UKP7ItMtB8nLm6j7M
      zcCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODcyMTY5
      OTkyNTU0MnN0cmVhbS1jaGF0LWNiZjlhODJhMmVkZThmMDU2ZWU0NWQzYg==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599996571
  zset:
    a65ca428b0626651a852d58835f6ae32: 1798721699981349.0
toolbridge:{50}:conversation-watchers:
  hash:
    stream-chat: '1798721699765318'
  ttl_ms: 3153599996453
toolbridge:{50}:conversation:about:omnia-9dbfabae4ee3fe2169c2bad2:
  set:
  - omnia
  ttl_ms: 3153599996570
toolbridge:{50}:conversation:head:omnia-9dbfabae4ee3fe2169c2bad2:
  hash:
    agent: default
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    title: Still there?
    titled_by: omnia
    turn: '{"install_id":"browser","about":"omnia","anchor":1,"reply_id":"reply-3b852945d96958d21b037577","attempt":0,"reply_to":"message-1feaf7b543a1bccb9fd66f44","lapses":0}'
    updated: '1798721699765320'
  ttl_ms: 3153599996431
toolbridge:{50}:conversation:history:omnia-9dbfabae4ee3fe2169c2bad2:
  hash:
    m:message-1feaf7b543a1bccb9fd66f44: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798721699.765,"role":"user","id":"message-1feaf7b543a1bccb9fd66f44","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599996313
toolbridge:{50}:conversation:log:omnia-9dbfabae4ee3fe2169c2bad2:
  list:
  - '{"about":"omnia","seq":1,"at":1798721699.765,"role":"user","id":"message-1feaf7b543a1bccb9fd66f44","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599996317
toolbridge:{50}:conversation:members:omnia-9dbfabae4ee3fe2169c2bad2:
  set:
  - omnia
  ttl_ms: 3153599996327
toolbridge:{50}:conversation:order:omnia-9dbfabae4ee3fe2169c2bad2:
  list:
  - m:message-1feaf7b543a1bccb9fd66f44
  ttl_ms: 3153599996390
toolbridge:{50}:conversation:people:omnia-9dbfabae4ee3fe2169c2bad2:
  set:
  - omnia
  ttl_ms: 3153599996448
toolbridge:{50}:conversation:records:omnia-9dbfabae4ee3fe2169c2bad2:
  hash:
    m:message-1feaf7b543a1bccb9fd66f44: '{"seq":1,"anchor":1,"reply_id":"reply-3b852945d96958d21b037577","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599996418
toolbridge:{50}:conversations:
  ttl_ms: 3153599996394
  zset:
    omnia-9dbfabae4ee3fe2169c2bad2: 1798721699765318.0
toolbridge:{50}:conversations-of:streamer:
  ttl_ms: 3153599996428
  zset:
    messaging:4a29acc08ca4: 1798721699847652.0
toolbridge:{50}:due:
  zset:
    a65ca428b0626651a852d58835f6ae32: 4952321699925.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:4a29acc08ca4":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798721699913363.2'
    declared: '1798721699916091'
    names: scan
    polled_at: '1798721699.9159999'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmPth/kpPaZkaWdlc3SwMzA5NjNmZjAyN2Q4ZWZhMw==
    tool:scan: 30963ff027d8efa3dafaeebf6ad89fffc2efbb7680e10a8b
  ttl_ms: 3153599996495
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599996581
  zset:
    android-1: 1798721699.916
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599996458
  zset:
    +scan 1798721699916091android-1: 0.0
    = android-1: 0.0
    scan 1798721699916091android-1: 0.0
toolbridge:{50}:open:
  zset:
    a65ca428b0626651a852d58835f6ae32: 1798721699925542.0
toolbridge:{50}:open:streamer:
  zset:
    a65ca428b0626651a852d58835f6ae32android-1: 1798721699925542.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599996466
  zset:
    conversation:messaging:4a29acc08ca4: 4952321699.85
    install:android-1: 4952321699.913
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3897'
    conversation:messaging:4a29acc08ca4: '3271'
    install:android-1: '626'
  ttl_ms: 3153599996610
toolbridge:{50}:quota:streamer:
  hash:
    ? ''
    : '1686'
    b30963ff027d8efa3: '662'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMDk2M2ZmMDI3ZDhlZmEz
    u30963ff027d8efa3: '1'
  ttl_ms: 3153599996589
toolbridge:{50}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995344
toolbridge:{50}:senders:streamer:
  hash:
    ffd7a7c35639433caa0db0f1c0ad20cc: android-1
  ttl_ms: 3153599996401
toolbridge:{50}:sent:streamer:
  list:
  - ffd7a7c35639433caa0db0f1c0ad20cc
  ttl_ms: 3153599996478
toolbridge:{50}:tools:30963ff027d8efa3streamer:
  hash:
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaRzY2Fu2SBkYWZhZWViZjZhZDg5ZmZmYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599996590
toolbridge:{50}:turns:
  ttl_ms: 3153599996462
  zset:
    omnia-9dbfabae4ee3fe2169c2bad2: 1798721699.765
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599996478
toolbridge:{51}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995335
toolbridge:{52}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995340
toolbridge:{53}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995419
toolbridge:{54}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995331
toolbridge:{55}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995596
toolbridge:{56}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995414
toolbridge:{57}:call:4ea4be2a6d8d0d0958f61f89b5e32279:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNGVhNGJlMmE2ZDhkMGQwOTU4ZjYxZjg5YjVlMzIyNzmnY2hhdHRlcqRzY2FuhadjYXRhbG9n
      qGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipG1vZGWlYXN5bmOpZm9sbG93X3Vww6dp
      bl90dXJuw7A1NDJkYzBiNjkyNDE4NTAwwKVzY2Fuc75yZXBseS0xYzUzMDE0YzYzNmI0OWZkN2Yz
      YzhmMzfAkMA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazZQpJYEGy0HycubqSWBCpXBob25lwADAwMDAMTc5ODcyMTcwMDU4Njg0NQ==
toolbridge:{57}:conversations-of:chatter:
  ttl_ms: 3153599997349
  zset:
    scans: 1798721700610322.0
toolbridge:{57}:due:
  zset:
    4ea4be2a6d8d0d0958f61f89b5e32279: 4952321700586.0
toolbridge:{57}:install:7:chatterphone:
  hash:
    connections: ''
    declared: '1798721700348981'
    departed: 5a803208eda087e9
    names: locate read_battery scan send_text toast
    sets: !!binary |
      gbI5ZWE2ODRkY2Q4ZWZiNWE5LjaComF0zwAGY+2H/8Q3pmRpZ2VzdLA1YTgwMzIwOGVkYTA4N2U5
    tool:locate: 5a803208eda087e9dfc9a5fd146fd4bec2efbb7680e10a8b
    tool:read_battery: 5a803208eda087e98d239c4c3f00c539c2efbb7680e10a8b
    tool:scan: 5a803208eda087e91eb73c2cc5b3b46ac2efbb7680e10a8b
    tool:send_text: 5a803208eda087e9089d9d367d94a8b0c2efbb7680e10a8b
    tool:toast: 5a803208eda087e91fb91cad1a6abc36c2efbb7680e10a8b
  ttl_ms: 3153599997272
toolbridge:{57}:installs:chatter:
  ttl_ms: 3153599997195
  zset:
    phone: 1798721700.642
toolbridge:{57}:offers:chatter:
  ttl_ms: 3153599997230
  zset:
    = phone: 0.0
    locate 1798721700348981phone: 0.0
    read_battery 1798721700348981phone: 0.0
    scan 1798721700348981phone: 0.0
    send_text 1798721700348981phone: 0.0
    toast 1798721700348981phone: 0.0
toolbridge:{57}:open:
  zset:
    4ea4be2a6d8d0d0958f61f89b5e32279: 1798721700586845.0
toolbridge:{57}:open:chatter:
  zset:
    4ea4be2a6d8d0d0958f61f89b5e32279phone: 1798721700586845.0
toolbridge:{57}:processes:
  zset:
    9ea684dcd8efb5a9: 1798721715348.0
toolbridge:{57}:quota-ends:chatter:
  ttl_ms: 3153599997174
  zset:
    conversation:mistake: 4952321700.382
    conversation:scans: 4952321700.479
toolbridge:{57}:quota-timed:chatter:
  hash:
    ? ''
    : '5920'
    conversation:mistake: '2888'
    conversation:scans: '3032'
  ttl_ms: 3153599997285
toolbridge:{57}:quota:chatter:
  hash:
    ? ''
    : '5352'
    b5a803208eda087e9: '2280'
    iphone: !!binary |
      gqVieXRlc80MAKRzZXRzkbA1YTgwMzIwOGVkYTA4N2U5
    u5a803208eda087e9: '1'
  ttl_ms: 3153599997325
toolbridge:{57}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995590
toolbridge:{57}:senders:chatter:
  hash:
    4defb2d4492350327af12e9fb24fe1d9: phone
    m1: phone
  ttl_ms: 3153599997075
toolbridge:{57}:sent:chatter:
  list:
  - m1
  - 4defb2d4492350327af12e9fb24fe1d9
  ttl_ms: 3153599997200
toolbridge:{57}:tools:5a803208eda087e9chatter:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":["maps"],"idempotent":false,"scope":"install"}'
    d:read_battery: '{"name":"read_battery","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    d:scan: '{"name":"scan","description":"","parameters":{"type":"object","properties":{}},"mode":"async","tags":[],"idempotent":false,"scope":"install"}'
    d:send_text: '{"name":"send_text","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":["phone"],"idempotent":false,"scope":"install"}'
    d:toast: '{"name":"toast","description":"","parameters":{"type":"object","properties":{}},"mode":"notify","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      haZsb2NhdGXZIGRmYzlhNWZkMTQ2ZmQ0YmVjMmVmYmI3NjgwZTEwYThiqXNlbmRfdGV4dNkgMDg5
      ZDlkMzY3ZDk0YThiMGMyZWZiYjc2ODBlMTBhOGKscmVhZF9iYXR0ZXJ52SA4ZDIzOWM0YzNmMDBj
      NTM5YzJlZmJiNzY4MGUxMGE4YqV0b2FzdNkgMWZiOTFjYWQxYTZhYmMzNmMyZWZiYjc2ODBlMTBh
      OGKkc2NhbtkgMWViNzNjMmNjNWIzYjQ2YWMyZWZiYjc2ODBlMTBhOGI=
  ttl_ms: 3153599997189
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798721699275433'
  ttl_ms: 3153599996022
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599996043
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    agent: default
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    title: Where am I?
    titled_by: mia
    turn: '{"install_id":"phone","about":"mia","anchor":1,"reply_id":"reply-127aea36097879d571b3dc69","attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798721699275435'
  ttl_ms: 3153599996005
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798721699.239,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798721699.275,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599995830
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798721699.239,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798721699.275,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599995864
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599996052
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599995934
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599996044
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-127aea36097879d571b3dc69","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-ff43c97002fc8d3751437fbe","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599995903
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"about":"mia","anchor":2,"reply_id":"reply-ff43c97002fc8d3751437fbe","attempt":0,"reply_to":"m2","lapses":0,"install_id":"phone"}'
  ttl_ms: 3153599995886
toolbridge:{58}:conversations:
  ttl_ms: 3153599995895
  zset:
    messaging:r1: 1798721699275433.0
toolbridge:{58}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995340
toolbridge:{58}:turns:
  ttl_ms: 3153599995836
  zset:
    messaging:r1: 1798721699.239
toolbridge:{59}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995481
toolbridge:{5}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995474
toolbridge:{60}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995429
toolbridge:{61}:conversation-watchers:
  hash:
    stream-chat: '1798721699703930'
  ttl_ms: 3153599996441
toolbridge:{61}:conversation:about:mekik-421c9b900375852694e5f816:
  set:
  - mekik
  ttl_ms: 3153599996184
toolbridge:{61}:conversation:head:mekik-421c9b900375852694e5f816:
  hash:
    last: '0'
  ttl_ms: 3153599996218
toolbridge:{61}:conversation:interrupts:mekik-421c9b900375852694e5f816:
  hash:
    d18bb95c272de4b34ec4224d0ba50f2f: '{"revision":1,"call_id":"d18bb95c272de4b34ec4224d0ba50f2f","id":"d18bb95c272de4b34ec4224d0ba50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599996185
toolbridge:{61}:conversation:members:mekik-421c9b900375852694e5f816:
  set:
  - mekik
  ttl_ms: 3153599996237
toolbridge:{61}:conversation:people:mekik-421c9b900375852694e5f816:
  set:
  - mekik
  ttl_ms: 3153599996134
toolbridge:{61}:conversation:transcript-state:mekik-421c9b900375852694e5f816:
  hash:
    bytes: '2008'
    once:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f: '1'
    once:d18bb95c272de4b34ec4224d0ba50f2f:d18bb95c272de4b34ec4224d0ba50f2f: '1'
    once:end:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f: '1'
    once:start:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f: '1'
    once:start:d18bb95c272de4b34ec4224d0ba50f2f: '1'
    position: '60001'
  ttl_ms: 3153599996102
toolbridge:{61}:conversation:transcript:mekik-421c9b900375852694e5f816:
  ttl_ms: 3153599996209
  zset:
    ? '{"call_id":"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"9ea684dcd8efb5a9.3","position":20000,"private":true,"once":"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"call_id":"d18bb95c272de4b34ec4224d0ba50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"d18bb95c272de4b34ec4224d0ba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"9ea684dcd8efb5a9.3","position":60000,"private":true,"once":"d18bb95c272de4b34ec4224d0ba50f2f:d18bb95c272de4b34ec4224d0ba50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"d18bb95c272de4b34ec4224d0ba50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"position":10000,"private":true,"once":"start:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:3fc5bfaeb1cccbb4ca6b1d00a9a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:d18bb95c272de4b34ec4224d0ba50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"d18bb95c272de4b34ec4224d0ba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"3fc5bfaeb1cccbb4ca6b1d00a9a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{61}:conversations:
  ttl_ms: 3153599996175
  zset:
    mekik-421c9b900375852694e5f816: 1798721699703930.0
toolbridge:{61}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995332
toolbridge:{62}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995341
toolbridge:{63}:resumed:
  string: '1798721698.7839999'
  ttl_ms: 3153599995477
toolbridge:{6}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995343
toolbridge:{7}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995339
toolbridge:{8}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995483
toolbridge:{9}:resumed:
  string: '1798721698.7809999'
  ttl_ms: 3153599995365
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbpnF1ZXVlZAHLQdrNlCjE
          CDHLQfJy5uoxAgylcGhvbmXAAMDAwMDC
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJDAm6dydW5uaW5nAstB2s2U
          KMQIMctB8nLm6jECDKVwaG9uZcABy0HazZQoxXCky0HycubqMVwpwMDC
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbqWNvbXBsZXRlZAPL
          QdrNlCjECDHLQfJy5uoxAgylcGhvbmXAActB2s2UKMVwpMDLQdrNlCjGl42Bp3N1bW1hcnmnTG9j
          YXRlZMI=
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjG
          uFLLQfJy5uoxrhSlcGhvbmXAAMDAwMDC
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2U
          KMa4UstB8nLm6jGuFKVwaG9uZcABy0HazZQoxsi0y0HycubqMbItwMDC
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSb2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpmZhaWxlZAPLQdrNlCjG
          uFLLQfJy5uoxrhSlcGhvbmXAActB2s2UKMbItMDLQdrNlCjG6XmCqGFuc3dlcmVkw6VlcnJvcoKn
          bWVzc2FnZapObyBzaWduYWwupGNvZGWqdG9vbF9lcnJvcsI=
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkMCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazZQoxwo9y0HycubqMcKPpXBo
          b25lwADAwMCCsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4
          NjI4p2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdl
          rVRha2UgYSBwaG90bz/C
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSb2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQwJumZGVuaWVkAstB2s2UKMcKPctB8nLm6jHCj6VwaG9uZcAAwMDLQdrNlCjH756EsGFy
          Z3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4NjI4p2NvbnNlbnSC
          omlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90
          bz+oZGVjaXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2Rl
          pmRlbmllZMI=
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjI
          Yk7LQfJy5uoyGJSlcGhvbmXAAMDAwMDC
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNlCjIYk7LQfJy5uoyGJSlcGhvbmXAAMDAy0HazZQoyQYlgaVlcnJvcoKnbWVzc2FnZbdUaGUg
          Y2FsbCB3YXMgY2FuY2VsbGVkLqRjb2RlqWNhbmNlbGxlZMI=
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjJ
          eNXLQdrNlCjKHKylcGhvbmXAAMDAwMDC
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkm9kgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dleHBpcmVkAstB2s2U
          KMl41ctB2s2UKMocrKVwaG9uZcAAwMDLQdrNlCjKPXGBpWVycm9ygqdtZXNzYWdl2SVObyBkZXZp
          Y2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3BpY2tlZF91cMI=
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkMCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazZQoym6Yy0HycubqMpumpXBo
          b25lwADAwMCCsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4
          NjI4p2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdl
          rVRha2UgYSBwaG90bz/C
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbpnF1ZXVlZAHLQdrNlCjK
          0OXLQfJy5uoytDmlcGhvbmXAAMDAwMDC
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJDAm6ZxdWV1ZWQBy0HazZQoyyLRy0HycubqMsi0wMAAwMDAwMI=
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJDAm7Bhd2FpdGluZ19jb25zZW50ActB2s2UKMtDlstB8nLm6jLQ5qVwaG9u
          ZcAAwMDAgrBhcmd1bWVudHNfZGlnZXN02SA5ZWEwOTEwZmU5MTVjYWU2ZGU0N2QyZTliYWUxODYy
          OKdjb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatS
          ZWFkIG5vdGVzP8I=
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkMCbpnF1ZXVlZALLQdrNlCjLQ5bLQfJy5uoy0OalcGhvbmXAAMDAwISqYWxsb3dlZF9hdMtB
          2s2UKMvnbahkZWNpc2lvbqxhbGxvd19hbHdheXOwYXJndW1lbnRzX2RpZ2VzdNkgOWVhMDkxMGZl
          OTE1Y2FlNmRlNDdkMmU5YmFlMTg2MjinY29uc2VudIKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFh
          NjkxNDZhODQwZWNip21lc3NhZ2WrUmVhZCBub3Rlcz/C
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjN
          YELLQfJy5uozWBClcGhvbmXAAMDAwMDC
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2U
          KM1gQstB8nLm6jNYEKVwaG9uZcABy0HazZQozXCky0HycubqM1wpwMDC
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjN
          gQbLQfJy5uozYEKlcGhvbmXAAMDAwMDC
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2U
          KM2BBstB8nLm6jNgQqVwaG9uZcABy0HazZQozZFoy0HycubqM2RawMDC
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTawYjM4NjBjY2NiYTRlZGMyZsDAwMCQwJuncnVubmluZwPLQdrN
          lCjNYELLQfJy5uozWBClcGhvbmXAActB2s2UKM1wpMtB8nLm6jOhy8CBqHByb2dyZXNzgahmcmFj
          dGlvbso/AAAAwg==
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNlCjX
          Cj3LQfJy5uo1wo+mdGFibGV0wADAwMDAwg==
    - - 24-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNlCjXCj3LQfJy5uo1wo+mdGFibGV0wADAwMtB2s2UKNlHroGlZXJyb3KCp21lc3NhZ2W6VGhl
          IGRldmljZSB3YXMgc2lnbmVkIG91dC6kY29kZa9pbnN0YWxsX3Jldm9rZWTC
    - - 25-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODcyMTY5
          OTQzNC0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAzZmM1YmZhZWIxY2NjYmI0Y2E2YjFkMDBhOWE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0HazZQo5Lxqy0HycubqOS8ao3Rh
          YsAAwMDAwMI=
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgM2ZjNWJmYWViMWNjY2JiNGNhNmIxZDAwYTlhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNlCjkvGrLQfJy5uo5Lxqj
          dGFiwAHLQdrNlCjmRaLLQfJy5uo5LxrAwMI=
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SAzZmM1YmZhZWIxY2NjYmI0Y2E2YjFkMDBhOWE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ljb21wbGV0ZWQDy0HazZQo5Lxqy0Hycubq
          OS8ao3RhYsABy0HazZQo5kWiwMtB2s2UKOk3TMDC
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkMThiYjk1YzI3MmRlNGIzNGVjNDIyNGQwYmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0HazZQo65WBy0HycubqOuVgo3Rh
          YsAAwMDAwMI=
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZDE4YmI5NWMyNzJkZTRiMzRlYzQyMjRkMGJhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNlCjrlYHLQfJy5uo65WCj
          dGFiwAHLQdrNlCjsi0TLQfJy5uo65WDAwMI=
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyNGY3ZTgyODZkOGQwYWVlOGE1M2RlMmQzZGNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0HazZQo7753y0HycubqO++ep2Jy
          b3dzZXLAAMDAwMDC
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMjRmN2U4Mjg2ZDhkMGFlZThhNTNkZTJkM2RjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNlCjvvnfLQfJy5uo7756n
          YnJvd3NlcsABy0HazZQo8AAAy0HycubqO++ewIKwZGlhbGVjdF9zdGF0dXNlc4apY29tcGxldGVk
          p3N1Y2Nlc3OmZGVuaWVkpmRlbmllZKdleHBpcmVkpmRlbmllZKljYW5jZWxsZWSmZGVuaWVkpmZh
          aWxlZKVlcnJvcqdydW5uaW5np3BlbmRpbmeuZGlhbGVjdF9zdGF0dXOncGVuZGluZ8I=
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBhNjVjYTQyOGIwNjI2NjUxYTg1MmQ1ODgzNWY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OjRhMjlhY2MwOGNhNNkndGhlaXJzLzNjZDMwZTgxZDdkMDQyZTJhNmMzNDc1YzZmNjE1MDkxwJDA
          m6ZxdWV1ZWQBy0HazZQo+zMzy0HycubqPszNqWFuZHJvaWQtMcAAwMDAwMI=
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgYTY1Y2E0MjhiMDYyNjY1MWE4NTJkNTg4MzVmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          Zzo0YTI5YWNjMDhjYTTZJ3RoZWlycy8zY2QzMGU4MWQ3ZDA0MmUyYTZjMzQ3NWM2ZjYxNTA5McCQ
          wJuncnVubmluZwLLQdrNlCj7MzPLQfJy5uo+zM2pYW5kcm9pZC0xwAHLQdrNlCj+yLTLQfJy5uo+
          zM3AgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSpY29tcGxldGVkp3J1bm5pbmevYXdhaXRp
          bmdfY2xpZW50p2V4cGlyZWSmZmFpbGVkqWNhbmNlbGxlZKljYW5jZWxsZWSmZmFpbGVkpmZhaWxl
          ZKZkZW5pZWSpY2FuY2VsbGVkrmRpYWxlY3Rfc3RhdHVzr2F3YWl0aW5nX2NsaWVudMI=
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA1OGQ0ZWM0NDc4ZDZkNTU1MTYyY2JlNzQ5NTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGM4YWNiNjVkYTVm
          MjA4ZjfAwMDAkYWiaWTZImM3YmFlYWFjYTc1MjY1YmMxZDZiZjNkZjJhZTk0ZWMyMGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbAm6Zx
          dWV1ZWQBy0HazZQpCQYly0HycubqQkGJwMAAwMDAwMI=
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgNThkNGVjNDQ3OGQ2ZDU1NTE2MmNiZTc0OTUzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBjOGFjYjY1ZGE1
          ZjIwOGY3wMDAwJGFomlk2SJjN2JhZWFhY2E3NTI2NWJjMWQ2YmYzZGYyYWU5NGVjMjBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wJun
          cnVubmluZwLLQdrNlCkJBiXLQfJy5upCQYmmY2FtZXJhwAHLQdrNlCkJ64XLQfJy5upCeuHAgahi
          b3VuZF9pbgLC
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAzMDE2YzQ1YTEzNDljN2Y1ZGE5NzgxYTU0MTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGM4YWNiNjVkYTVm
          MjA4ZjfAwMDAkYWiaWTZImM3YmFlYWFjYTc1MjY1YmMxZDZiZjNkZjJhZTk0ZWMyMGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbAm6Zx
          dWV1ZWQBy0HazZQpDN0vy0HycubqQzdMwMAAwMDAwMI=
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMzAxNmM0NWExMzQ5YzdmNWRhOTc4MWE1NDEzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBjOGFjYjY1ZGE1
          ZjIwOGY3wMDAwJGFomlk2SJjN2JhZWFhY2E3NTI2NWJjMWQ2YmYzZGYyYWU5NGVjMjBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wJun
          cnVubmluZwLLQdrNlCkM3S/LQfJy5upDN0ymY2FtZXJhwAHLQdrNlCkOhyvLQfJy5upDocvAgahi
          b3VuZF9pbgLC
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SA1OGQ0ZWM0NDc4ZDZkNTU1MTYyY2JlNzQ5NTMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGM4YWNiNjVk
          YTVmMjA4ZjfAwMDAkYWiaWTZImM3YmFlYWFjYTc1MjY1YmMxZDZiZjNkZjJhZTk0ZWMyMGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbA
          m6ljb21wbGV0ZWQDy0HazZQpCQYly0HycubqQkGJpmNhbWVyYcABy0HazZQpCeuFwMtB2s2UKQ/v
          noKmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAsI=
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA0ZWE0YmUyYTZkOGQwZDA5NThmNjFmODliNWUzMjI3OadjaGF0dGVypHNj
          YW6Fp2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKkbW9kZaVhc3luY6lm
          b2xsb3dfdXDDp2luX3R1cm7DsDU0MmRjMGI2OTI0MTg1MDDApXNjYW5zvnJlcGx5LTFjNTMwMTRj
          NjM2YjQ5ZmQ3ZjNjOGYzN8CQwJumcXVldWVkActB2s2UKSWBBstB8nLm6klgQqVwaG9uZcAAwMDA
          wMI=
    - - 41-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJDAm6ZxdWV1ZWQBy0HazZQps2Ray0HycubqbNkWpmxhcHRvcMAAwMDAwMI=
    - - 42-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQwJuncnVubmluZwLLQdrNlCmzZFrLQfJy5ups2RambGFwdG9wwAHLQdrNlCmz1wrLQfJy
          5ups9cLAwMI=
    - - 43-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkMCbp3J1bm5pbmcDy0HazZQps2Ray0HycubqbNkWpmxhcHRvcMABy0HazZQps9cKy0Hy
          cubqbRJuwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4GwNmZkYjg2NTU0NGU1
          ZGRmZKdjaGFuZ2Vzwg==
    - - 44-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJDAm6ZxdWV1ZWQBy0HazZQptGp/y0HycubqbRqgpmxhcHRvcMAAwMDAwMI=
    - - 45-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQwJuncnVubmluZwLLQdrNlCm0an/LQfJy5uptGqCmbGFwdG9wwAHLQdrNlCm0vGrLQfJy
          5uptLxrAwMI=
    - - 46-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkMCbp3J1bm5pbmcDy0HazZQptGp/y0HycubqbRqgpmxhcHRvcMABy0HazZQptLxqy0Hy
          cubqbUvHwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4GwNmZkYjg2NTU0NGU1
          ZGRmZKdjaGFuZ2Vzwg==
    - - 47-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQwJumcXVldWVkActB2s2UKbVgQstB8nLm6m1YEKZsYXB0b3DAAMDA
          wMDC
    - - 48-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkMCbp3J1bm5pbmcCy0HazZQptWBCy0HycubqbVgQpmxhcHRvcMAB
          y0HazZQptcKPy0HazZQqdcKPwIGoaXNfZWFybHnDwg==
    groups: {}
    last_id: 48-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798721699426974'
    last: '48'
    toolbridge:{0}:changes: 1798721702840-0
    unmarked: '10236'
toolbridge:{feed}:lease:lists:
  string: 9ea684dcd8efb5a9
  ttl_ms: 2456
toolbridge:{feed}:lease:relay:
  string: 9ea684dcd8efb5a9
  ttl_ms: 2466
toolbridge:{policy}:current:
  string: '{"since":1798721698632892,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null,"scope":"install","attempts":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]},"scope":"install","attempts":null},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]},"scope":"install","attempts":null}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1,"device_agents":[],"audit_buffer_bytes":0}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599996869
  zset:
    messaging:4a29acc08ca4/theirs/3cd30e81d7d042e2a6c3475c6f615091: 1798721704998.0
toolbridge:{stream-chat}:lease:turns:
  string: 9ea684dcd8efb5a9
  ttl_ms: 2539
toolbridge:{stream-chat}:message:messaging:4a29acc08ca4/theirs/3cd30e81d7d042e2a6c3475c6f615091:
  hash:
    call:a65ca428b0626651a852d58835f6ae32: '1'
    holder: d207b75c931e604d
    not_before: '1798721700.4290001'
    version: '2'
    written: '{"stored":"7c1a5745926c41a16a3ecdbe27118731","exists":true,"has_steps":true,"announce_every":5.0,"announce_at":1798721704.9975278}'
  ttl_ms: 3153599996583
toolbridge:{stream-chat}:note:02463ada35a3970c7b89feb4a26a1db4:
  string: taken
  ttl_ms: 3153599996532
toolbridge:{stream-chat}:note:1a99e58f69aa2f89feb29dd3afef8009:
  string: taken
  ttl_ms: 3153599996421
toolbridge:{stream-chat}:note:496c4ac72065c1ce7d7126216112c461:
  string: taken
  ttl_ms: 3153599996510
toolbridge:{stream-chat}:note:c57b483d98dbfe6a5fdc82120280065f:
  string: ''
  ttl_ms: 3153599996349
toolbridge:{stream-chat}:note:read:messaging:4a29acc08ca4:
  string: '3'
  ttl_ms: 3153599996693
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599995901
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604796129
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798721699434-0:
  string: ''
  ttl_ms: 596137
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 3536
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 9ea684dcd8efb5a9
  ttl_ms: 2432
