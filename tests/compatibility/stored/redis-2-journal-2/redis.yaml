toolbridge:dead-letters:
  stream:
    entries:
    - - 1798712978459-0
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
    last_id: 1798712978459-0
  ttl_ms: 604798608
toolbridge:events:0:
  stream:
    entries:
    - - 1798712979705-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798712979706-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798712979707-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"ae3c63e36d7d40acbe9b7d6528ad52ae","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798712979705-0
        pending:
          1798712979705-0: backend
    last_id: 1798712979707-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798712979645-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQm6dydW5uaW5nAstB2s2LpOkWh8tB8nLkyTpFoqZsYXB0b3DAActB2s2LpOk3TMtB8nLk
          yTpN08CBqHdhdGNoZXJzgbA5NDg0YmMyMGNkNWQ3NTBip2NoYW5nZXPC
    - - 1798712979646-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkJuncnVubmluZwPLQdrNi6TpFofLQfJy5Mk6RaKmbGFwdG9wwAHLQdrNi6TpN0zLQfJy
          5Mk6VgTAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbA5NDg0YmMyMGNkNWQ3
          NTBip2NoYW5nZXPC
    - - 1798712979646-1
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJCbpnF1ZXVlZAHLQdrNi6TpWBDLQfJy5Mk6VgSmbGFwdG9wwADAwMDAwg==
    - - 1798712979647-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQm6dydW5uaW5nAstB2s2LpOlYEMtB8nLkyTpWBKZsYXB0b3DAActB2s2LpOloc8tB8nLk
          yTpaHcCBqHdhdGNoZXJzgbA5NDg0YmMyMGNkNWQ3NTBip2NoYW5nZXPC
    - - 1798712979648-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkJuncnVubmluZwPLQdrNi6TpWBDLQfJy5Mk6VgSmbGFwdG9wwAHLQdrNi6TpaHPLQfJy
          5Mk6XjXAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbA5NDg0YmMyMGNkNWQ3
          NTBip2NoYW5nZXPC
    - - 1798712979648-1
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQm6ZxdWV1ZWQBy0HazYuk6XjVy0HycuTJOl41pmxhcHRvcMAAwMDA
          wMI=
    - - 1798712979649-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkJuncnVubmluZwLLQdrNi6TpeNXLQfJy5Mk6XjWmbGFwdG9wwAHL
          QdrNi6TpiTfLQdrNi6WpiTfAgahpc19lYXJsecPC
    - - 1798712979650-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJCbp3J1bm5pbmcDy0HazYuk6XjVy0HycuTJOl41pmxhcHRvcMAB
          y0HazYuk6Yk3y0HycuTJOmZmwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4Gw
          OTQ4NGJjMjBjZDVkNzUwYqdjaGFuZ2Vzwg==
    - - 1798712979704-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpO0O
          VstB8nLkyTtDlqVwaG9uZcAAwMDAwMM=
    - - 1798712979704-1
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2LpO0OVstB8nLkyTtDlqVwaG9uZcAAwMDLQdrNi6TtDlaBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    groups: {}
    last_id: 1798712979704-1
toolbridge:{0}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998294
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '4'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998274
toolbridge:{11}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998309
toolbridge:{12}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998276
toolbridge:{13}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998271
toolbridge:{14}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998340
toolbridge:{15}:call:175a913ec608bd8356b3214cd93270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMTc1YTkxM2VjNjA4YmQ4MzU2YjMyMTRjZDkzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBhMjJjZDQwZDU4NzE4MTkxwMDAwJGF
      omlk2SJmYTVjNDNlZDY1ZjNjZmYwMmRlZDEyYzdmZDA3MTVmNzBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiMDQ0ZjBhNmI1MWM0YTZjNzhlN2FiM2UxYTlmNjU1MjIwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazYukqZmay0HycuTJKmZmpmNhbWVyYcABy0HazYukqeuFwMtB2s2LpKrh
      SIKmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg3MTI5Nzg2NTA0
      MzRmZTA4OTI2MTk4OGU0YjlmOWFkYTY3OWQ2Y2ZlYmE2Mg==
  ttl_ms: 3153599998896
toolbridge:{15}:call:7ef475acc4eb6e3af65c8c188a3270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgN2VmNDc1YWNjNGViNmUzYWY2NWM4YzE4OGEzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBhMjJjZDQwZDU4NzE4MTkxwMDAwJGF
      omlk2SJmYTVjNDNlZDY1ZjNjZmYwMmRlZDEyYzdmZDA3MTVmNzBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    status: !!binary |
      m6dydW5uaW5nAstB2s2LpKqPXMtB8nLkySqj16ZjYW1lcmHAActB2s2LpKqwIctB8nLkySqwIcCC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NzEyOTc4NjY1ODYx
      M2FkOWI5MWM5MWFjNDhlYWJlZDE2YTA1NDRmMzg4ZTU=
toolbridge:{15}:chunks:175a913ec608bd8356b3214cd93270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599998833
toolbridge:{15}:chunks:7ef475acc4eb6e3af65c8c188a3270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
toolbridge:{15}:conversations-of:filer:
  ttl_ms: 3153599998877
  zset:
    album: 1798712978673564.0
toolbridge:{15}:due:
  zset:
    7ef475acc4eb6e3af65c8c188a3270cf: 4952312978665.0
toolbridge:{15}:ended:
  zset:
    175a913ec608bd8356b3214cd93270cf: 1798712978650434.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:044f0a6b51c4a6c78e7ab3e1a9f655220f:
  zset:
    '["call","175a913ec608bd8356b3214cd93270cf"]': 1798799378.671
toolbridge:{15}:file-pins:dbac6e25510ae1da28e7b53cfe444f320f:
  zset:
    '["message","album","m1"]': 1798799378.674
toolbridge:{15}:file-pins:fa5c43ed65f3cff02ded12c7fd0715f70f:
  zset:
    '["call","175a913ec608bd8356b3214cd93270cf"]': 1798799378.653
    '["call","7ef475acc4eb6e3af65c8c188a3270cf"]': 1798799378.666
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:044f0a6b51c4a6c78e7ab3e1a9f655220f:
  hash:
    charged: '7'
    id: 044f0a6b51c4a6c78e7ab3e1a9f655220f
    install_id: camera
    keep_until: '1798799378.671'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: c62bca800b69
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:b741b16e3a215acb224359afea2425600f:
  hash:
    charged: '10'
    id: b741b16e3a215acb224359afea2425600f
    install_id: camera
    keep_until: '4952312978.6380005'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: 08f6eadd2ce2
    user_id: filer
toolbridge:{15}:file:dbac6e25510ae1da28e7b53cfe444f320f:
  hash:
    id: dbac6e25510ae1da28e7b53cfe444f320f
    keep_until: '1798799378.674'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 7b6c22f51b50
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:file:fa5c43ed65f3cff02ded12c7fd0715f70f:
  hash:
    id: fa5c43ed65f3cff02ded12c7fd0715f70f
    keep_until: '1798799378.6659999'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: 6f99dde3c059
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    044f0a6b51c4a6c78e7ab3e1a9f655220f: 1798713038.67
    b741b16e3a215acb224359afea2425600f: 4952312978.632999
    dbac6e25510ae1da28e7b53cfe444f320f: 1798713038.672
    fa5c43ed65f3cff02ded12c7fd0715f70f: 1798713038.647
toolbridge:{15}:files:filer:
  set:
  - 044f0a6b51c4a6c78e7ab3e1a9f655220f
  - b741b16e3a215acb224359afea2425600f
  - dbac6e25510ae1da28e7b53cfe444f320f
  - fa5c43ed65f3cff02ded12c7fd0715f70f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '30ae2d5d640efc18.5 '
    declared: '1798712978607856'
    names: develop
    sets: !!binary |
      gbIzMGFlMmQ1ZDY0MGVmYzE4LjWComF0zwAGY+uAJI7ypmRpZ2VzdLA4YzVjN2QzNTI2MmI1MGI3
    tool:develop: 8c5c7d35262b50b7f9d5ac1b157c64a1c2efbb7680e10a8b
  ttl_ms: 3153599998859
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599998783
  zset:
    camera: 1798712978.607
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599998777
  zset:
    +develop 1798712978607856camera: 0.0
    develop 1798712978607856camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:open:
  zset:
    7ef475acc4eb6e3af65c8c188a3270cf: 1798712978665861.0
toolbridge:{15}:open:filer:
  zset:
    7ef475acc4eb6e3af65c8c188a3270cf: 1798712978665861.0
toolbridge:{15}:process:30ae2d5d640efc18:
  hash:
    30ae2d5d640efc18.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    30ae2d5d640efc18: 1798712993607.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199998882
  zset:
    175a913ec608bd8356b3214cd93270cf: 4952312978.67
    7ef475acc4eb6e3af65c8c188a3270cf: 8105912978.665
    conversation:album: 4952312978.674
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3382'
    175a913ec608bd8356b3214cd93270cf: '100'
    7ef475acc4eb6e3af65c8c188a3270cf: '100'
    conversation:album: '3182'
  ttl_ms: 6307199998878
toolbridge:{15}:quota:filer:
  hash:
    ? ''
    : '3683'
    b8c5c7d35262b50b7: '659'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbA4YzVjN2QzNTI2MmI1MGI3
    u8c5c7d35262b50b7: '1'
  ttl_ms: 3153599998847
toolbridge:{15}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998269
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599998821
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599998826
toolbridge:{15}:tools:8c5c7d35262b50b7filer:
  hash:
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gadkZXZlbG9w2SBmOWQ1YWMxYjE1N2M2NGExYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599998782
toolbridge:{15}:used:175a913ec608bd8356b3214cd93270cf:
  string: a22cd40d58718191
  ttl_ms: 3153599998876
toolbridge:{15}:user:filer:
  hash:
    30ae2d5d640efc18: '1'
  ttl_ms: 3153599998790
toolbridge:{16}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998302
toolbridge:{17}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998254
toolbridge:{18}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998283
toolbridge:{19}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998326
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nA8tB2s2LpJhR7MtB8nLkySYUe6VwaG9uZcABy0HazYukmGJOy0HycuTJJjlYwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NzEyOTc4MzgwNjQwYjgzNzYxNjJiMjZmNDJjMThm
      Y2E4ZTdlZGUwZTQ1ODY=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYuk7Q5Wy0HycuTJO0OWpXBob25lwADAwMtB2s2LpO0OVoGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzEyOTc5
      NzA0MjIy
  ttl_ms: 3153599999940
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ZmYWlsZWQDy0HazYukjU/fy0HycuTJI1P4pXBob25lwAHLQdrNi6SNYELAy0HazYukjXCkgqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NzEy
      OTc4MjA4NDU5N2I2NmMxMDU3NGFkNGI1MTg2YjE5NzgyZjM1MTBkMTk=
  ttl_ms: 3153599998389
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dleHBpcmVkAstB2s2LpI6HK8tB2s2LpI8rAqVwaG9uZcAAwMDLQdrNi6SXGqCCpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cKh3YXRjaGVyc4GwOTQ4NGJjMjBjZDVkNzUwYqdjaGFuZ2VzMTc5ODcxMjk3ODIyNzQ0
      Nw==
  ttl_ms: 3153599998570
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m6ZkZW5pZWQCy0HazYukjYEGy0HycuTJI2BCpXBob25lwADAwMtB2s2LpI3ztoOoZGVjaXNpb26k
      ZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmllZKdjb25z
      ZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEg
      cGhvdG8/MTc5ODcxMjk3ODIxMTA3OA==
    timeline: '{"at":1798712978.218,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599998390
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      YjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQ
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYukl0vHy0HycuTJJdLywMAAwMDAwDE3OTg3MTI5NzgzNjQyMjI=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2LpOl41ctB8nLkyTpeNaZsYXB0b3DAActB2s2LpOmJN8tB8nLkyTpmZsCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDk0ODRiYzIwY2Q1ZDc1MGKnY2hh
      bmdlczE3OTg3MTI5Nzk2NDg3OTI4NjM4NDE2ZmU2NzFkMTdkOTdkYmM2NzA=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYukmtDly0HycuTJJrQ5pnRhYmxldMAAwMDLQdrNi6Sb522BpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODcxMjk3ODQxOTc0Nw==
  ttl_ms: 3153599998624
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2s2LpJcrAstB8nLkySXKwKVwaG9uZcAAwMDAgadjb25zZW50
      gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhv
      dG8/MTc5ODcxMjk3ODM2MjMyMA==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQCy0HazYukl0vHy0HycuTJJdLypXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93X2Fs
      d2F5c6phbGxvd2VkX2F0y0HazYukl1wpp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRh
      YTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODcxMjk3ODM2NDkwNw==
    timeline: '{"at":1798712978.365,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s2LpOkWh8tB8nLkyTpFoqZsYXB0b3DAActB2s2LpOk3TMtB8nLkyTpWBMCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDk0ODRiYzIwY2Q1ZDc1MGKnY2hh
      bmdlczE3OTg3MTI5Nzk2NDI4NjU4MDM0ZTUxNmJjNzJlNWRiLTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nAstB2s2LpJhysMtB8nLkySYcrKVwaG9uZcABy0HazYukmIMSy0HycuTJJiDEwMAx
      Nzk4NzEyOTc4MzgyNDUwYWUzYzYzZTM2ZDdkNDBhY2JlOWI3ZDY1MjhhZDUyYWU=
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    result: !!binary |
      k8RTeyJjaXR5IjogIlRyb21zXHUwMGY4IiwgImVtcHR5IjogW10sICJsYXJnZSI6IDkyMjMzNzIw
      MzY4NTQ3NzU4MDgsICJudWwiOiAiXHUwMDAwIn2RgqltaW1lX3R5cGWpaW1hZ2UvcG5npGRhdGHE
      BIlQTkeQ
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazYukjBiTy0HycuTJIwYlpXBob25lwAHLQdrNi6SMvGrAy0HazYukjT99
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NzEyOTc4MTg5NDM1YjIwNDQ5NWFmM2U1NDc1Njg1YjAzNTYx
      YjYyYmUxZjk=
  ttl_ms: 3153599998418
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s2LpOlYEMtB8nLkyTpWBKZsYXB0b3DAActB2s2LpOloc8tB8nLkyTpeNcCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDk0ODRiYzIwY2Q1ZDc1MGKnY2hh
      bmdlczE3OTg3MTI5Nzk2NDY1OTk4MDM0ZTUxNmJjNzJlNWRiLTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYukjgQZy0HycuTJI4EGpXBob25lwADAwMtB2s2LpI52yYGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzEyOTc4
      MjE5ODUw
  ttl_ms: 3153599998394
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYuklztky0HycuTJJc7ZpXBob25lwADAwMDAMTc5ODcxMjk3ODM2MzM0Nw==
toolbridge:{1}:conversations-of:mia:
  ttl_ms: 3153599998632
  zset:
    messaging:r1: 1798712978403704.0
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952312978380.0
    78e6995f5c236951231a7b287ac40041: 4952312978364.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798712982649.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952312978362.0
    bb46ce18193068c4169ea5dda9c40041: 4952312978364.0
    d75152f5aee6b5da6f081a00c2c40041: 4952312979642.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952312978382.0
    f5497cebd69e33e07152141632c40041: 4952312979646.0
    faaf98e493dfcb5445f440f743c40041: 4952312978363.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798712979704222.0
    33b8554bae6136d8692e6c3b0fc40041: 1798712978208459.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798712978227447.0
    784a85966cb00f99d9b8d14fb4c40041: 1798712978211078.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798712978419747.0
    ee7f78a48d81380d39876243eac40041: 1798712978189435.0
    f599565c3de2dace7b550ebf67c40041: 1798712978219850.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798712978.365,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '30ae2d5d640efc18.7 '
    declared: '1798712979624282'
    names: again once
    sets: !!binary |
      gbIzMGFlMmQ1ZDY0MGVmYzE4LjeComF0zwAGY+uANBFcpmRpZ2VzdLA2NzljYmI5ZjUzMGFiNjY3
    tool:again: 679cbb9f530ab6672f87eb9f1720833603b281b1eed39d65
    tool:once: 679cbb9f530ab6672648260bd427546fa8c3da549f6fb11f
  ttl_ms: 3153599999816
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798712978175410'
    departed: 8db5640db27780c8
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbIzMGFlMmQ1ZDY0MGVmYzE4LjGComF0zwAGY+uAHfW0pmRpZ2VzdLA4ZGI1NjQwZGIyNzc4MGM4
    tool:locate: 8db5640db27780c88cc38a5dddc8e389c2efbb7680e10a8b
    tool:read_notes: 8db5640db27780c8316e0f12143d82fcc2efbb7680e10a8b
    tool:take_photo: 8db5640db27780c82fe0c36051e39762c2efbb7680e10a8b
    tool:vibrate: 8db5640db27780c8c7db10c9ead00950c2efbb7680e10a8b
  ttl_ms: 3153599998614
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999873
  zset:
    laptop: 1798712979.624
    phone: 1798712978.414
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999777
  zset:
    +again 1798712979624282laptop: 0.0
    +once 1798712979624282laptop: 0.0
    again 1798712979624282laptop: 0.0
    locate 1798712978175410phone: 0.0
    once 1798712979624282laptop: 0.0
    read_notes 1798712978175410phone: 0.0
    take_photo 1798712978175410phone: 0.0
    vibrate 1798712978175410phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798712978380640.0
    78e6995f5c236951231a7b287ac40041: 1798712978364222.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798712979648792.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798712978362320.0
    bb46ce18193068c4169ea5dda9c40041: 1798712978364907.0
    d75152f5aee6b5da6f081a00c2c40041: 1798712979642865.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798712978382450.0
    f5497cebd69e33e07152141632c40041: 1798712979646599.0
    faaf98e493dfcb5445f440f743c40041: 1798712978363347.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798712978380640.0
    78e6995f5c236951231a7b287ac40041: 1798712978364222.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798712979648792.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798712978362320.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798712978364907.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798712979642865.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798712978382450.0
    f5497cebd69e33e07152141632c40041laptop: 1798712979646599.0
    faaf98e493dfcb5445f440f743c40041phone: 1798712978363347.0
toolbridge:{1}:process:30ae2d5d640efc18:
  hash:
    30ae2d5d640efc18.7: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    30ae2d5d640efc18: 1798712994624.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599998634
  zset:
    conversation:messaging:r1: 4952312978.404
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3855'
    conversation:messaging:r1: '3855'
  ttl_ms: 3153599998543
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
  ttl_ms: 3153599999863
toolbridge:{1}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998303
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798712978.436626'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599998580
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599998557
toolbridge:{1}:tools:679cbb9f530ab667mia:
  hash:
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":true,"scope":"install"}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gqVhZ2FpbtkgMmY4N2ViOWYxNzIwODMzNjAzYjI4MWIxZWVkMzlkNjWkb25jZdkgMjY0ODI2MGJk
      NDI3NTQ2ZmE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999841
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
  ttl_ms: 3153599998554
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999905
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998416
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998531
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599998376
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998585
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599998415
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998450
toolbridge:{1}:user:mia:
  hash:
    30ae2d5d640efc18: '1'
  ttl_ms: 3153599999864
toolbridge:{20}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998262
toolbridge:{21}:call:f0efd8918575fb1b7c15629228cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 30ae2d5d640efc18.4
    head: !!binary |
      mtkgZjBlZmQ4OTE4NTc1ZmIxYjdjMTU2MjkyMjhjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2LpKCTdctB8nLkySgk3adicm93c2VywAHLQdrNi6Sgo9fLQfJy5MkoJN3A
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODcxMjk3ODUwOTA0NG9tbmlhLThhYWQwNGEzN2Q1ZmZh
      ZTdiMjc1NWI5Zg==
toolbridge:{21}:conversations-of:omnia:
  ttl_ms: 3153599998658
  zset:
    omnia-406f51161f322aa3a5a0041d: 1798712978512230.0
toolbridge:{21}:due:
  zset:
    f0efd8918575fb1b7c15629228cf5f55: 4952312978509.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '30ae2d5d640efc18.4 '
  ttl_ms: 3153599998684
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599998682
  zset:
    browser: 1798712978.506
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599998681
  zset:
    '* 0000000000000000browser': 0.0
    +* 0000000000000000browser: 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:open:
  zset:
    f0efd8918575fb1b7c15629228cf5f55: 1798712978509044.0
toolbridge:{21}:open:omnia:
  zset:
    f0efd8918575fb1b7c15629228cf5f55browser: 1798712978509044.0
toolbridge:{21}:process:30ae2d5d640efc18:
  hash:
    30ae2d5d640efc18.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    30ae2d5d640efc18: 1798712993506.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599998709
  zset:
    conversation:omnia-406f51161f322aa3a5a0041d: 4952312978.512
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '3325'
    conversation:omnia-406f51161f322aa3a5a0041d: '3325'
  ttl_ms: 3153599998660
toolbridge:{21}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998298
toolbridge:{21}:senders:omnia:
  hash:
    message-53a989110d31f54845394148: browser
  ttl_ms: 3153599998706
toolbridge:{21}:sent:omnia:
  list:
  - message-53a989110d31f54845394148
  ttl_ms: 3153599998748
toolbridge:{21}:user:omnia:
  hash:
    30ae2d5d640efc18: '1'
  ttl_ms: 3153599998647
toolbridge:{22}:conversation-watchers:
  hash:
    stream-chat: '1798712978593170'
  ttl_ms: 3153599998860
toolbridge:{22}:conversation:about:messaging:856bfffb1c34:
  set:
  - streamer
  ttl_ms: 3153599998725
toolbridge:{22}:conversation:about:omnia-406f51161f322aa3a5a0041d:
  set:
  - omnia
  ttl_ms: 3153599998673
toolbridge:{22}:conversation:head:messaging:856bfffb1c34:
  hash:
    agent: default
    history_bytes: '872'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1480'
    title: Battery?
    titled_by: streamer
    turn: '{"install_id":"android-1","about":"streamer","anchor":1,"reply_id":"reply-75b4515c1787afb58f1be915","attempt":0,"reply_to":"b9c6be0e69f847ed9d5f5879b2684939","lapses":0}'
    updated: '1798712978520768'
  ttl_ms: 3153599998678
toolbridge:{22}:conversation:head:omnia-406f51161f322aa3a5a0041d:
  hash:
    agent: default
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    title: Still there?
    titled_by: omnia
    turn: '{"install_id":"browser","about":"omnia","anchor":1,"reply_id":"reply-f472881a31e6c4dea2230d32","attempt":0,"reply_to":"message-53a989110d31f54845394148","lapses":0}'
    updated: '1798712978512230'
  ttl_ms: 3153599998692
toolbridge:{22}:conversation:history:messaging:856bfffb1c34:
  hash:
    c:4f24e0c93b676a4218a839013af6ae32: '{"about":"streamer","anchor":2,"call":{"id":"4f24e0c93b676a4218a839013af6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:856bfffb1c34","message_id":"theirs/43d631ba566d446698f3cb735c524bc3","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T10:29:38.544000Z","deadline":"2126-12-07T10:29:38.544000Z","allowed_at":null,"started_at":"2026-12-31T10:29:38.588000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:b9c6be0e69f847ed9d5f5879b2684939: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798712978.52,"role":"user","id":"b9c6be0e69f847ed9d5f5879b2684939","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599998719
toolbridge:{22}:conversation:history:omnia-406f51161f322aa3a5a0041d:
  hash:
    m:message-53a989110d31f54845394148: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798712978.512,"role":"user","id":"message-53a989110d31f54845394148","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599998716
toolbridge:{22}:conversation:log:messaging:856bfffb1c34:
  list:
  - '{"about":"streamer","seq":1,"at":1798712978.52,"role":"user","id":"b9c6be0e69f847ed9d5f5879b2684939","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798712978.579,"kind":"step","call":{"id":"4f24e0c93b676a4218a839013af6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:856bfffb1c34","message_id":"theirs/43d631ba566d446698f3cb735c524bc3","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T10:29:38.544000Z","deadline":"2126-12-07T10:29:38.544000Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798712978.593,"kind":"step","call":{"id":"4f24e0c93b676a4218a839013af6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:856bfffb1c34","message_id":"theirs/43d631ba566d446698f3cb735c524bc3","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T10:29:38.544000Z","deadline":"2126-12-07T10:29:38.544000Z","allowed_at":null,"started_at":"2026-12-31T10:29:38.588000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599998745
toolbridge:{22}:conversation:log:omnia-406f51161f322aa3a5a0041d:
  list:
  - '{"about":"omnia","seq":1,"at":1798712978.512,"role":"user","id":"message-53a989110d31f54845394148","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599998675
toolbridge:{22}:conversation:members:messaging:856bfffb1c34:
  set:
  - streamer
  ttl_ms: 3153599998686
toolbridge:{22}:conversation:members:omnia-406f51161f322aa3a5a0041d:
  set:
  - omnia
  ttl_ms: 3153599998663
toolbridge:{22}:conversation:order:messaging:856bfffb1c34:
  list:
  - m:b9c6be0e69f847ed9d5f5879b2684939
  - c:4f24e0c93b676a4218a839013af6ae32
  ttl_ms: 3153599998709
toolbridge:{22}:conversation:order:omnia-406f51161f322aa3a5a0041d:
  list:
  - m:message-53a989110d31f54845394148
  ttl_ms: 3153599998691
toolbridge:{22}:conversation:people:messaging:856bfffb1c34:
  set:
  - streamer
  ttl_ms: 3153599998720
toolbridge:{22}:conversation:people:omnia-406f51161f322aa3a5a0041d:
  set:
  - omnia
  ttl_ms: 3153599998757
toolbridge:{22}:conversation:records:messaging:856bfffb1c34:
  hash:
    c:4f24e0c93b676a4218a839013af6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:b9c6be0e69f847ed9d5f5879b2684939: '{"seq":1,"anchor":1,"reply_id":"reply-75b4515c1787afb58f1be915","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599998679
toolbridge:{22}:conversation:records:omnia-406f51161f322aa3a5a0041d:
  hash:
    m:message-53a989110d31f54845394148: '{"seq":1,"anchor":1,"reply_id":"reply-f472881a31e6c4dea2230d32","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599998722
toolbridge:{22}:conversations:
  ttl_ms: 3153599998746
  zset:
    messaging:856bfffb1c34: 1798712978593170.0
    omnia-406f51161f322aa3a5a0041d: 1798712978512228.0
toolbridge:{22}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998247
toolbridge:{22}:turns:
  ttl_ms: 3153599998665
  zset:
    messaging:856bfffb1c34: 1798712978.52
    omnia-406f51161f322aa3a5a0041d: 1798712978.512
toolbridge:{23}:conversation-watchers:
  hash:
    stream-chat: '1798712978748688'
  ttl_ms: 3153599998955
toolbridge:{23}:conversation:about:scans:
  set:
  - chatter
  ttl_ms: 3153599998895
toolbridge:{23}:conversation:head:scans:
  hash:
    agent: scanner
    history_bytes: '1015'
    last: '7'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '1513'
    title: Scans
    titled_by: ''
    updated: '1798712978748690'
  ttl_ms: 3153599998865
toolbridge:{23}:conversation:history:scans:
  hash:
    c:4051f54d1462f8ab240645ca23e32279: '{"about":"chatter","anchor":1,"call":{"id":"4051f54d1462f8ab240645ca23e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-6db94511ccfbe55774508f80","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"output":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T10:29:38.741000Z","deadline":"2126-12-07T10:29:38.741000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true}}'
    m:7260d1fe0e79250de8865fdd147d9a46: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":1,"at":1798712978.716,"role":"user","id":"7260d1fe0e79250de8865fdd147d9a46","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}}'
    m:reply-6db94511ccfbe55774508f80: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":6,"at":1798712978.748,"id":"reply-6db94511ccfbe55774508f80","role":"assistant","kind":"message","text":"Started"}}'
  ttl_ms: 3153599998868
toolbridge:{23}:conversation:log:scans:
  list:
  - '{"about":"chatter","seq":1,"at":1798712978.716,"role":"user","id":"7260d1fe0e79250de8865fdd147d9a46","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}'
  - '{"about":"","seq":2,"at":1798712978.721,"status":"started","reply_to":"7260d1fe0e79250de8865fdd147d9a46","kind":"turn","message_id":"reply-6db94511ccfbe55774508f80"}'
  - '{"about":"chatter","seq":3,"at":1798712978.738,"id":"part-1","type":"card","kind":"part","message_id":"reply-6db94511ccfbe55774508f80","data":[]}'
  - '{"about":"chatter","seq":4,"at":1798712978.742,"kind":"step","call":{"id":"4051f54d1462f8ab240645ca23e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-6db94511ccfbe55774508f80","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T10:29:38.741000Z","deadline":"2126-12-07T10:29:38.741000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true}}'
  - '{"about":"chatter","seq":5,"at":1798712978.743,"message_id":"reply-6db94511ccfbe55774508f80","kind":"delta","text":"Started"}'
  - '{"about":"chatter","seq":6,"at":1798712978.748,"id":"reply-6db94511ccfbe55774508f80","role":"assistant","kind":"message","text":"Started"}'
  - '{"about":"","seq":7,"at":1798712978.748,"status":"finished","reply_to":"7260d1fe0e79250de8865fdd147d9a46","kind":"turn","message_id":"reply-6db94511ccfbe55774508f80"}'
  ttl_ms: 3153599998953
toolbridge:{23}:conversation:members:scans:
  set:
  - chatter
  ttl_ms: 3153599998913
toolbridge:{23}:conversation:order:scans:
  list:
  - m:7260d1fe0e79250de8865fdd147d9a46
  - r:reply-6db94511ccfbe55774508f80
  - c:4051f54d1462f8ab240645ca23e32279
  - m:reply-6db94511ccfbe55774508f80
  ttl_ms: 3153599998923
toolbridge:{23}:conversation:people:scans:
  set:
  - chatter
  ttl_ms: 3153599998880
toolbridge:{23}:conversation:private:scans:
  hash:
    m:7260d1fe0e79250de8865fdd147d9a46: '"/disk"'
    r:reply-6db94511ccfbe55774508f80: '{"größe":9223372036854775808}'
  ttl_ms: 3153599998935
toolbridge:{23}:conversation:records:scans:
  hash:
    c:4051f54d1462f8ab240645ca23e32279: '{"about":"chatter","revision":1,"anchor":1}'
    m:7260d1fe0e79250de8865fdd147d9a46: '{"seq":1,"anchor":1,"reply_id":"reply-6db94511ccfbe55774508f80","about":"chatter","install_id":"phone","user_id":"chatter"}'
    m:reply-6db94511ccfbe55774508f80: '{"anchor":1,"seq":6,"about":"chatter"}'
    r:reply-6db94511ccfbe55774508f80: '{"is_stopped":false,"about":"chatter","answers":"7260d1fe0e79250de8865fdd147d9a46","is_turn":true,"anchor":1,"install_id":"phone","remembered_by":"scanner"}'
  ttl_ms: 3153599998898
toolbridge:{23}:conversations:
  ttl_ms: 3153599998907
  zset:
    scans: 1798712978748688.0
toolbridge:{23}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998296
toolbridge:{23}:turn-queues:
  ttl_ms: 3153599998873
  zset:
    turns:scanner: 1798712978.716
toolbridge:{24}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998315
toolbridge:{25}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998334
toolbridge:{26}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998269
toolbridge:{27}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998327
toolbridge:{28}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998335
toolbridge:{29}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998301
toolbridge:{2}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998288
toolbridge:{30}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998354
toolbridge:{31}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998301
toolbridge:{32}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998287
toolbridge:{33}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998322
toolbridge:{34}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998339
toolbridge:{35}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998348
toolbridge:{36}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998280
toolbridge:{37}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998308
toolbridge:{38}:conversation-watchers:
  hash:
    stream-chat: '1798712978501468'
  ttl_ms: 3153599998726
toolbridge:{38}:conversation:about:mekik-04f2b483a96f8d9462e9dfeb:
  set:
  - mekik
  ttl_ms: 3153599998653
toolbridge:{38}:conversation:head:mekik-04f2b483a96f8d9462e9dfeb:
  hash:
    last: '0'
  ttl_ms: 3153599998676
toolbridge:{38}:conversation:interrupts:mekik-04f2b483a96f8d9462e9dfeb:
  hash:
    c6623f90db2a5f9baae885fdcca50f2f: '{"revision":1,"call_id":"c6623f90db2a5f9baae885fdcca50f2f","id":"c6623f90db2a5f9baae885fdcca50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599998645
toolbridge:{38}:conversation:members:mekik-04f2b483a96f8d9462e9dfeb:
  set:
  - mekik
  ttl_ms: 3153599998664
toolbridge:{38}:conversation:people:mekik-04f2b483a96f8d9462e9dfeb:
  set:
  - mekik
  ttl_ms: 3153599998640
toolbridge:{38}:conversation:transcript-state:mekik-04f2b483a96f8d9462e9dfeb:
  hash:
    bytes: '2008'
    once:c6623f90db2a5f9baae885fdcca50f2f:c6623f90db2a5f9baae885fdcca50f2f: '1'
    once:e9360570dcd3a1ee3c42a58974a50f2f:e9360570dcd3a1ee3c42a58974a50f2f: '1'
    once:end:e9360570dcd3a1ee3c42a58974a50f2f: '1'
    once:start:c6623f90db2a5f9baae885fdcca50f2f: '1'
    once:start:e9360570dcd3a1ee3c42a58974a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599998698
toolbridge:{38}:conversation:transcript:mekik-04f2b483a96f8d9462e9dfeb:
  ttl_ms: 3153599998684
  zset:
    ? '{"call_id":"c6623f90db2a5f9baae885fdcca50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"c6623f90db2a5f9baae885fdcca50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"30ae2d5d640efc18.3","position":60000,"private":true,"once":"c6623f90db2a5f9baae885fdcca50f2f:c6623f90db2a5f9baae885fdcca50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"c6623f90db2a5f9baae885fdcca50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"call_id":"e9360570dcd3a1ee3c42a58974a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"e9360570dcd3a1ee3c42a58974a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"30ae2d5d640efc18.3","position":20000,"private":true,"once":"e9360570dcd3a1ee3c42a58974a50f2f:e9360570dcd3a1ee3c42a58974a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"e9360570dcd3a1ee3c42a58974a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"position":10000,"private":true,"once":"start:e9360570dcd3a1ee3c42a58974a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"e9360570dcd3a1ee3c42a58974a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:e9360570dcd3a1ee3c42a58974a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"e9360570dcd3a1ee3c42a58974a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:c6623f90db2a5f9baae885fdcca50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"c6623f90db2a5f9baae885fdcca50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"e9360570dcd3a1ee3c42a58974a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{38}:conversations:
  ttl_ms: 3153599998632
  zset:
    mekik-04f2b483a96f8d9462e9dfeb: 1798712978501468.0
toolbridge:{38}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998280
toolbridge:{39}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998342
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798712978673562'
  ttl_ms: 3153599998864
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599998818
toolbridge:{3}:conversation:head:album:
  hash:
    agent: default
    history_bytes: '337'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '298'
    title: Look
    titled_by: filer
    turn: '{"reply_id":"reply-3be5d58ba2ac0710f86200e9","about":"filer","anchor":1,"attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798712978673564'
  ttl_ms: 3153599998917
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798712978.673,"role":"user","files":[{"name":"file","id":"dbac6e25510ae1da28e7b53cfe444f320f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599998914
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798712978.673,"role":"user","files":[{"name":"file","id":"dbac6e25510ae1da28e7b53cfe444f320f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599998847
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599998913
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599998868
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599998856
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"dbac6e25510ae1da28e7b53cfe444f320f ","anchor":1,"about":"filer","reply_id":"reply-3be5d58ba2ac0710f86200e9","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599998866
toolbridge:{3}:conversations:
  ttl_ms: 3153599998814
  zset:
    album: 1798712978673562.0
toolbridge:{3}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998357
toolbridge:{3}:turns:
  ttl_ms: 3153599998888
  zset:
    album: 1798712978.673
toolbridge:{40}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998357
toolbridge:{41}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998345
toolbridge:{42}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998272
toolbridge:{43}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998341
toolbridge:{44}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998336
toolbridge:{45}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998337
toolbridge:{46}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998330
toolbridge:{47}:call:c6623f90db2a5f9baae885fdcca50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 30ae2d5d640efc18.3
    head: !!binary |
      mtkgYzY2MjNmOTBkYjJhNWY5YmFhZTg4NWZkY2NhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2LpJ/vnstB8nLkySf76KN0YWLAActB2s2LpKAAAMtB8nLkySf76MDAMTc5
      ODcxMjk3ODQ5OTcwMm1la2lrLWVkZDQ5ZDM2YWRkMDllMzJjNzc4NDRjMw==
toolbridge:{47}:call:e9360570dcd3a1ee3c42a58974a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 30ae2d5d640efc18.3
    head: !!binary |
      mtkgZTkzNjA1NzBkY2QzYTFlZTNjNDJhNTg5NzRhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazYuknpeNy0HycuTJJ6Xjo3RhYsABy0HazYuknsi0wMtB2s2LpJ987sAx
      Nzk4NzEyOTc4NDc4NTIybWVraWstOTM2YTVlN2YzZDhiMDQ4OTFiZDY4MGE5
  ttl_ms: 3153599998725
toolbridge:{47}:due:
  zset:
    c6623f90db2a5f9baae885fdcca50f2f: 4952312978500.0
toolbridge:{47}:ended:
  zset:
    e9360570dcd3a1ee3c42a58974a50f2f: 1798712978478522.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '30ae2d5d640efc18.3 '
    declared: '1798712978468499'
    names: locate
    sets: !!binary |
      gbIzMGFlMmQ1ZDY0MGVmYzE4LjOComF0zwAGY+uAIm6VpmRpZ2VzdLA1NjNlMTcyZjIzNjJmYWFl
    tool:locate: 563e172f2362faae8cc38a5dddc8e389c2efbb7680e10a8b
  ttl_ms: 3153599998632
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599998639
  zset:
    tab: 1798712978.468
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599998713
  zset:
    +locate 1798712978468499tab: 0.0
    locate 1798712978468499tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:open:
  zset:
    c6623f90db2a5f9baae885fdcca50f2f: 1798712978499702.0
toolbridge:{47}:open:mekik:
  zset:
    c6623f90db2a5f9baae885fdcca50f2ftab: 1798712978499702.0
toolbridge:{47}:process:30ae2d5d640efc18:
  hash:
    30ae2d5d640efc18.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    30ae2d5d640efc18: 1798712993468.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599998656
  zset:
    conversation:mekik-04f2b483a96f8d9462e9dfeb: 4952312978.469
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-04f2b483a96f8d9462e9dfeb: '2048'
  ttl_ms: 3153599998611
toolbridge:{47}:quota:mekik:
  hash:
    ? ''
    : '1682'
    b563e172f2362faae: '658'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA1NjNlMTcyZjIzNjJmYWFl
    u563e172f2362faae: '1'
  ttl_ms: 3153599998676
toolbridge:{47}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998342
toolbridge:{47}:tools:563e172f2362faaemekik:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaZsb2NhdGXZIDhjYzM4YTVkZGRjOGUzODljMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599998686
toolbridge:{47}:user:mekik:
  hash:
    30ae2d5d640efc18: '1'
  ttl_ms: 3153599998684
toolbridge:{48}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998273
toolbridge:{49}:conversation-watchers:
  hash:
    stream-chat: '1798712978695954'
  ttl_ms: 3153599998889
toolbridge:{49}:conversation:about:mistake:
  set:
  - chatter
  ttl_ms: 3153599998841
toolbridge:{49}:conversation:head:mistake:
  hash:
    agent: default
    deleted: '2'
    deleted_at: '1798712978695956'
    history_bytes: '0'
    last: '2'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '100'
  ttl_ms: 3153599998911
toolbridge:{49}:conversation:log:mistake:
  list:
  - '{"about":"","seq":2,"at":1798712978.695,"stopped":"reply-0a126fdeec3c8e8b73ea5bbd","kind":"deleted"}'
  ttl_ms: 3153599998934
toolbridge:{49}:conversation:members:mistake:
  set:
  - chatter
  ttl_ms: 3153599998888
toolbridge:{49}:conversation:order:mistake:
  list:
  - m:m1
  - r:reply-0a126fdeec3c8e8b73ea5bbd
  ttl_ms: 3153599998872
toolbridge:{49}:conversation:people:mistake:
  set:
  - chatter
  ttl_ms: 3153599998925
toolbridge:{49}:conversation:records:mistake:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-0a126fdeec3c8e8b73ea5bbd","about":"chatter","install_id":"phone","user_id":"chatter"}'
    r:reply-0a126fdeec3c8e8b73ea5bbd: '{"is_stopped":true,"about":"chatter","answers":"m1","is_turn":true,"anchor":1,"install_id":"phone"}'
  ttl_ms: 3153599998934
toolbridge:{49}:conversations:
  ttl_ms: 3153599998827
  zset:
    mistake: 1798712978695954.0
toolbridge:{49}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998291
toolbridge:{4}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998261
toolbridge:{50}:call:4f24e0c93b676a4218a839013af6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNGYyNGUwYzkzYjY3NmE0MjE4YTgzOTAxM2FmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzo4NTZiZmZmYjFj
      MzTZJ3RoZWlycy80M2Q2MzFiYTU2NmQ0NDY2OThmM2NiNzM1YzUyNGJjM8CQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2LpKLQ5ctB8nLkySi0OalhbmRyb2lkLTHAActB2s2LpKWhy8tB8nLkySi0
      OcCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODcxMjk3
      ODU0NDI2MnN0cmVhbS1jaGF0LTcwNDVmNjg0OGQ0NmQ4MWRlOTMxOWE1NA==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599998747
  zset:
    4f24e0c93b676a4218a839013af6ae32: 1798712978588448.0
toolbridge:{50}:conversations-of:streamer:
  ttl_ms: 3153599998772
  zset:
    messaging:856bfffb1c34: 1798712978520768.0
toolbridge:{50}:due:
  zset:
    4f24e0c93b676a4218a839013af6ae32: 4952312978544.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:856bfffb1c34":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798712978537676.2'
    declared: '1798712978539018'
    names: scan
    polled_at: '1798712978.539'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmPrgCOCDKZkaWdlc3SwMzA5NjNmZjAyN2Q4ZWZhMw==
    tool:scan: 30963ff027d8efa3dafaeebf6ad89fffc2efbb7680e10a8b
  ttl_ms: 3153599998761
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599998764
  zset:
    android-1: 1798712978.539
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599998681
  zset:
    +scan 1798712978539018android-1: 0.0
    scan 1798712978539018android-1: 0.0
toolbridge:{50}:open:
  zset:
    4f24e0c93b676a4218a839013af6ae32: 1798712978544262.0
toolbridge:{50}:open:streamer:
  zset:
    4f24e0c93b676a4218a839013af6ae32android-1: 1798712978544262.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599998692
  zset:
    conversation:messaging:856bfffb1c34: 4952312978.521
    install:android-1: 4952312978.537
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3895'
    conversation:messaging:856bfffb1c34: '3269'
    install:android-1: '626'
  ttl_ms: 3153599998734
toolbridge:{50}:quota:streamer:
  hash:
    ? ''
    : '1686'
    b30963ff027d8efa3: '662'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMDk2M2ZmMDI3ZDhlZmEz
    u30963ff027d8efa3: '1'
  ttl_ms: 3153599998690
toolbridge:{50}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998280
toolbridge:{50}:senders:streamer:
  hash:
    b9c6be0e69f847ed9d5f5879b2684939: android-1
  ttl_ms: 3153599998768
toolbridge:{50}:sent:streamer:
  list:
  - b9c6be0e69f847ed9d5f5879b2684939
  ttl_ms: 3153599998755
toolbridge:{50}:tools:30963ff027d8efa3streamer:
  hash:
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaRzY2Fu2SBkYWZhZWViZjZhZDg5ZmZmYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599998755
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599998723
toolbridge:{51}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998264
toolbridge:{52}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998328
toolbridge:{53}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998275
toolbridge:{54}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998265
toolbridge:{55}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998258
toolbridge:{56}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998258
toolbridge:{57}:call:4051f54d1462f8ab240645ca23e32279:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNDA1MWY1NGQxNDYyZjhhYjI0MDY0NWNhMjNlMzIyNzmnY2hhdHRlcqRzY2FuhKdjYXRhbG9n
      qGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipG1vZGWlYXN5bmOpZm9sbG93X3Vww7A1
      NDJkYzBiNjkyNDE4NTAwwKVzY2Fuc75yZXBseS02ZGI5NDUxMWNjZmJlNTU3NzQ1MDhmODDAkA==
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYukr2yLy0HycuTJK9sjpXBob25lwADAwMDAMTc5ODcxMjk3ODc0MTMwNQ==
toolbridge:{57}:conversations-of:chatter:
  ttl_ms: 3153599999053
  zset:
    scans: 1798712978748690.0
toolbridge:{57}:due:
  zset:
    4051f54d1462f8ab240645ca23e32279: 4952312978741.0
toolbridge:{57}:install:7:chatterphone:
  hash:
    connections: ''
    declared: '1798712978684327'
    departed: 5a803208eda087e9
    names: locate read_battery scan send_text toast
    sets: !!binary |
      gbIzMGFlMmQ1ZDY0MGVmYzE4LjaComF0zwAGY+uAJbmppmRpZ2VzdLA1YTgwMzIwOGVkYTA4N2U5
    tool:locate: 5a803208eda087e9dfc9a5fd146fd4bec2efbb7680e10a8b
    tool:read_battery: 5a803208eda087e98d239c4c3f00c539c2efbb7680e10a8b
    tool:scan: 5a803208eda087e91eb73c2cc5b3b46ac2efbb7680e10a8b
    tool:send_text: 5a803208eda087e9089d9d367d94a8b0c2efbb7680e10a8b
    tool:toast: 5a803208eda087e91fb91cad1a6abc36c2efbb7680e10a8b
  ttl_ms: 3153599998980
toolbridge:{57}:installs:chatter:
  ttl_ms: 3153599998933
  zset:
    phone: 1798712978.756
toolbridge:{57}:offers:chatter:
  ttl_ms: 3153599998988
  zset:
    locate 1798712978684327phone: 0.0
    read_battery 1798712978684327phone: 0.0
    scan 1798712978684327phone: 0.0
    send_text 1798712978684327phone: 0.0
    toast 1798712978684327phone: 0.0
toolbridge:{57}:open:
  zset:
    4051f54d1462f8ab240645ca23e32279: 1798712978741305.0
toolbridge:{57}:open:chatter:
  zset:
    4051f54d1462f8ab240645ca23e32279phone: 1798712978741305.0
toolbridge:{57}:processes:
  zset:
    30ae2d5d640efc18: 1798712993684.0
toolbridge:{57}:quota-ends:chatter:
  ttl_ms: 3153599998915
  zset:
    conversation:mistake: 4952312978.688
    conversation:scans: 4952312978.717
toolbridge:{57}:quota-timed:chatter:
  hash:
    ? ''
    : '5922'
    conversation:mistake: '2890'
    conversation:scans: '3032'
  ttl_ms: 3153599998956
toolbridge:{57}:quota:chatter:
  hash:
    ? ''
    : '5352'
    b5a803208eda087e9: '2280'
    iphone: !!binary |
      gqVieXRlc80MAKRzZXRzkbA1YTgwMzIwOGVkYTA4N2U5
    u5a803208eda087e9: '1'
  ttl_ms: 3153599998914
toolbridge:{57}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998318
toolbridge:{57}:senders:chatter:
  hash:
    7260d1fe0e79250de8865fdd147d9a46: phone
    m1: phone
  ttl_ms: 3153599998868
toolbridge:{57}:sent:chatter:
  list:
  - m1
  - 7260d1fe0e79250de8865fdd147d9a46
  ttl_ms: 3153599998955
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
  ttl_ms: 3153599998918
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798712978403702'
  ttl_ms: 3153599998592
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998603
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    agent: default
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    title: Where am I?
    titled_by: mia
    turn: '{"install_id":"phone","about":"mia","anchor":1,"reply_id":"reply-55b970e01cfe0feee79fd5dd","attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798712978403704'
  ttl_ms: 3153599998544
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798712978.396,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798712978.403,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599998643
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798712978.396,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798712978.403,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599998601
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998644
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599998594
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998563
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-55b970e01cfe0feee79fd5dd","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-8ff7f05b43f27e9a25915142","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998606
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"about":"mia","anchor":2,"reply_id":"reply-8ff7f05b43f27e9a25915142","attempt":0,"reply_to":"m2","lapses":0,"install_id":"phone"}'
  ttl_ms: 3153599998586
toolbridge:{58}:conversations:
  ttl_ms: 3153599998644
  zset:
    messaging:r1: 1798712978403702.0
toolbridge:{58}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998310
toolbridge:{58}:turns:
  ttl_ms: 3153599998648
  zset:
    messaging:r1: 1798712978.396
toolbridge:{59}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998340
toolbridge:{5}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998344
toolbridge:{60}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998273
toolbridge:{61}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998288
toolbridge:{62}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998306
toolbridge:{63}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998301
toolbridge:{6}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998249
toolbridge:{7}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998330
toolbridge:{8}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998306
toolbridge:{9}:resumed:
  string: '1798712978.1070001'
  ttl_ms: 3153599998305
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s2LpIwY
          k8tB8nLkySMGJaVwaG9uZcAAwMDAwMI=
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJCbp3J1bm5pbmcCy0HazYuk
          jBiTy0HycuTJIwYlpXBob25lwAHLQdrNi6SMvGrLQfJy5MkjLxrAwMI=
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJupY29tcGxldGVkA8tB
          2s2LpIwYk8tB8nLkySMGJaVwaG9uZcABy0HazYukjLxqwMtB2s2LpI0/fYGnc3VtbWFyeadMb2Nh
          dGVkwg==
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpI1P
          38tB8nLkySNT+KVwaG9uZcAAwMDAwMI=
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYuk
          jU/fy0HycuTJI1P4pXBob25lwAHLQdrNi6SNYELLQfJy5MkjWBDAwMI=
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumZmFpbGVkA8tB2s2LpI1P
          38tB8nLkySNT+KVwaG9uZcABy0HazYukjWBCwMtB2s2LpI1wpIKoYW5zd2VyZWTDpWVycm9ygqdt
          ZXNzYWdlqk5vIHNpZ25hbC6kY29kZap0b29sX2Vycm9ywg==
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNi6SNgQbLQfJy5MkjYEKlcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSa2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQm6ZkZW5pZWQCy0HazYukjYEGy0HycuTJI2BCpXBob25lwADAwMtB2s2LpI3ztoOoZGVj
          aXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmll
          ZKdjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1U
          YWtlIGEgcGhvdG8/wg==
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpI4E
          GctB8nLkySOBBqVwaG9uZcAAwMDAwMI=
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2LpI4EGctB8nLkySOBBqVwaG9uZcAAwMDLQdrNi6SOdsmBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpI6H
          K8tB2s2LpI8rAqVwaG9uZcAAwMDAwMI=
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp2V4cGlyZWQCy0HazYuk
          jocry0HazYukjysCpXBob25lwADAwMtB2s2LpJcaoIKlZXJyb3KCp21lc3NhZ2XZJU5vIGRldmlj
          ZSBwaWNrZWQgdXAgdGhlIGNhbGwgaW4gdGltZS6kY29kZa1ub3RfcGlja2VkX3VwqHdhdGNoZXJz
          gbA5NDg0YmMyMGNkNWQ3NTBip2NoYW5nZXPC
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNi6SXKwLLQfJy5MklysClcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s2LpJc7
          ZMtB8nLkySXO2aVwaG9uZcAAwMDAwMI=
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJCbpnF1ZXVlZAHLQdrNi6SXS8fLQfJy5Mkl0vLAwADAwMDAwg==
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazYukl0vHy0HycuTJJdLypXBob25l
          wADAwMCBp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNz
          YWdlq1JlYWQgbm90ZXM/wg==
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkJumcXVldWVkAstB2s2LpJdLx8tB8nLkySXS8qVwaG9uZcAAwMDAg6hkZWNpc2lvbqxhbGxv
          d19hbHdheXOqYWxsb3dlZF9hdMtB2s2LpJdcKadjb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZl
          MDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP8I=
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpJhR
          7MtB8nLkySYUe6VwaG9uZcAAwMDAwMI=
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYuk
          mFHsy0HycuTJJhR7pXBob25lwAHLQdrNi6SYYk7LQfJy5MkmGJTAwMI=
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpJhy
          sMtB8nLkySYcrKVwaG9uZcAAwMDAwMI=
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYuk
          mHKwy0HycuTJJhyspXBob25lwAHLQdrNi6SYgxLLQfJy5MkmIMTAwMI=
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTawYjM4NjBjY2NiYTRlZGMyZsDAwMCQm6dydW5uaW5nA8tB2s2L
          pJhR7MtB8nLkySYUe6VwaG9uZcABy0HazYukmGJOy0HycuTJJjlYwIGocHJvZ3Jlc3OBqGZyYWN0
          aW9uyj8AAADC
    - - 23-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODcxMjk3
          ODQ0MS0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 24-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2LpJrQ
          5ctB8nLkySa0OaZ0YWJsZXTAAMDAwMDC
    - - 25-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2LpJrQ5ctB8nLkySa0OaZ0YWJsZXTAAMDAy0HazYukm+dtgaVlcnJvcoKnbWVzc2FnZbpUaGUg
          ZGV2aWNlIHdhcyBzaWduZWQgb3V0LqRjb2Rlr2luc3RhbGxfcmV2b2tlZMI=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBlOTM2MDU3MGRjZDNhMWVlM2M0MmE1ODk3NGE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNi6Sel43LQfJy5MknpeOjdGFi
          wADAwMDAwg==
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZTkzNjA1NzBkY2QzYTFlZTNjNDJhNTg5NzRhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2LpJ6XjctB8nLkySel46N0
          YWLAActB2s2LpJ7ItMtB8nLkySel48DAwg==
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBlOTM2MDU3MGRjZDNhMWVlM2M0MmE1ODk3NGE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbqWNvbXBsZXRlZAPLQdrNi6Sel43LQfJy5Mkn
          peOjdGFiwAHLQdrNi6SeyLTAy0HazYukn3zuwMI=
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjNjYyM2Y5MGRiMmE1ZjliYWFlODg1ZmRjY2E1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNi6Sf757LQfJy5Mkn++ijdGFi
          wADAwMDAwg==
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzY2MjNmOTBkYjJhNWY5YmFhZTg4NWZkY2NhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2LpJ/vnstB8nLkySf76KN0
          YWLAActB2s2LpKAAAMtB8nLkySf76MDAwg==
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmMGVmZDg5MTg1NzVmYjFiN2MxNTYyOTIyOGNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNi6Sgk3XLQfJy5MkoJN2nYnJv
          d3NlcsAAwMDAwMI=
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjBlZmQ4OTE4NTc1ZmIxYjdjMTU2MjkyMjhjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2LpKCTdctB8nLkySgk3adi
          cm93c2VywAHLQdrNi6Sgo9fLQfJy5MkoJN3AgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSn
          c3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFp
          bGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0YXR1c6dwZW5kaW5nwg==
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0ZjI0ZTBjOTNiNjc2YTQyMThhODM5MDEzYWY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          Ojg1NmJmZmZiMWMzNNkndGhlaXJzLzQzZDYzMWJhNTY2ZDQ0NjY5OGYzY2I3MzVjNTI0YmMzwJCb
          pnF1ZXVlZAHLQdrNi6Si0OXLQfJy5MkotDmpYW5kcm9pZC0xwADAwMDAwg==
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgNGYyNGUwYzkzYjY3NmE0MjE4YTgzOTAxM2FmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          Zzo4NTZiZmZmYjFjMzTZJ3RoZWlycy80M2Q2MzFiYTU2NmQ0NDY2OThmM2NiNzM1YzUyNGJjM8CQ
          m6dydW5uaW5nAstB2s2LpKLQ5ctB8nLkySi0OalhbmRyb2lkLTHAActB2s2LpKWhy8tB8nLkySi0
          OcCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
          Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
          pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50wg==
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAxNzVhOTEzZWM2MDhiZDgzNTZiMzIxNGNkOTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGEyMmNkNDBkNTg3
          MTgxOTHAwMDAkYWiaWTZImZhNWM0M2VkNjVmM2NmZjAyZGVkMTJjN2ZkMDcxNWY3MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNi6SpmZrLQfJy5MkqZmbAwADAwMDAwg==
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMTc1YTkxM2VjNjA4YmQ4MzU2YjMyMTRjZDkzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBhMjJjZDQwZDU4
          NzE4MTkxwMDAwJGFomlk2SJmYTVjNDNlZDY1ZjNjZmYwMmRlZDEyYzdmZDA3MTVmNzBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s2LpKmZmstB8nLkySpmZqZjYW1lcmHAActB2s2LpKnrhctB8nLkySp64cCBqGJv
          dW5kX2luAsI=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA3ZWY0NzVhY2M0ZWI2ZTNhZjY1YzhjMTg4YTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGEyMmNkNDBkNTg3
          MTgxOTHAwMDAkYWiaWTZImZhNWM0M2VkNjVmM2NmZjAyZGVkMTJjN2ZkMDcxNWY3MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNi6Sqj1zLQfJy5Mkqo9fAwADAwMDAwg==
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgN2VmNDc1YWNjNGViNmUzYWY2NWM4YzE4OGEzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBhMjJjZDQwZDU4
          NzE4MTkxwMDAwJGFomlk2SJmYTVjNDNlZDY1ZjNjZmYwMmRlZDEyYzdmZDA3MTVmNzBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s2LpKqPXMtB8nLkySqj16ZjYW1lcmHAActB2s2LpKqwIctB8nLkySqsCMCBqGJv
          dW5kX2luAsI=
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SAxNzVhOTEzZWM2MDhiZDgzNTZiMzIxNGNkOTMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGEyMmNkNDBk
          NTg3MTgxOTHAwMDAkYWiaWTZImZhNWM0M2VkNjVmM2NmZjAyZGVkMTJjN2ZkMDcxNWY3MGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5Zjab
          qWNvbXBsZXRlZAPLQdrNi6SpmZrLQfJy5MkqZmamY2FtZXJhwAHLQdrNi6Sp64XAy0HazYukquFI
          gqZjaHVua3ODp2F0dGVtcHQBpWNvdW50A6VieXRlcz2oYm91bmRfaW4Cwg==
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0MDUxZjU0ZDE0NjJmOGFiMjQwNjQ1Y2EyM2UzMjI3OadjaGF0dGVypHNj
          YW6Ep2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKkbW9kZaVhc3luY6lm
          b2xsb3dfdXDDsDU0MmRjMGI2OTI0MTg1MDDApXNjYW5zvnJlcGx5LTZkYjk0NTExY2NmYmU1NTc3
          NDUwOGY4MMCQm6ZxdWV1ZWQBy0HazYukr2yLy0HycuTJK9sjpXBob25lwADAwMDAwg==
    - - 41-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJCbpnF1ZXVlZAHLQdrNi6TpFofLQfJy5Mk6RaKmbGFwdG9wwADAwMDAwg==
    groups: {}
    last_id: 41-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798712978439768'
    last: '41'
    toolbridge:{0}:changes: 1798712979643-0
    unmarked: '8590'
toolbridge:{feed}:lease:lists:
  string: 30ae2d5d640efc18
  ttl_ms: 2805
toolbridge:{feed}:lease:relay:
  string: 30ae2d5d640efc18
  ttl_ms: 2804
toolbridge:{policy}:current:
  string: '{"since":1798712978079464,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null,"scope":"install","attempts":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]},"scope":"install","attempts":null},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]},"scope":"install","attempts":null}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1,"device_agents":[]}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599999011
  zset:
    messaging:856bfffb1c34/theirs/43d631ba566d446698f3cb735c524bc3: 1798712983596.0
toolbridge:{stream-chat}:lease:turns:
  string: 30ae2d5d640efc18
  ttl_ms: 2780
toolbridge:{stream-chat}:message:messaging:856bfffb1c34/theirs/43d631ba566d446698f3cb735c524bc3:
  hash:
    call:4f24e0c93b676a4218a839013af6ae32: '1'
    holder: 395cddb2c8acbf0e
    not_before: '1798712978.9980001'
    version: '2'
    written: '{"stored":"44ef18eee16f7a30fd8953cfa3635336","exists":true,"has_steps":true,"announce_every":5.0,"announce_at":1798712983.5957239}'
  ttl_ms: 3153599998777
toolbridge:{stream-chat}:note:4e2d1a11ff12a1241a8cdde047da6c09:
  string: taken
  ttl_ms: 3153599998706
toolbridge:{stream-chat}:note:abf799d9501b64b63a56c1127cf63058:
  string: taken
  ttl_ms: 3153599998744
toolbridge:{stream-chat}:note:bd9e625fc1be50319a6df4816bf4b271:
  string: ''
  ttl_ms: 3153599998769
toolbridge:{stream-chat}:note:fbd688f0fbdc2d99e2e91bb69b8c87b8:
  string: taken
  ttl_ms: 3153599998721
toolbridge:{stream-chat}:note:read:messaging:856bfffb1c34:
  string: '3'
  ttl_ms: 3153599998797
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599998562
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604798604
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798712978441-0:
  string: ''
  ttl_ms: 598695
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 3683
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 30ae2d5d640efc18
  ttl_ms: 2832
