toolbridge:dead-letters:
  stream:
    entries:
    - - 1798614418648-0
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
    last_id: 1798614418648-0
  ttl_ms: 604798913
toolbridge:events:0:
  stream:
    entries:
    - - 1798614419618-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798614419618-1
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798614419620-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"c77fc595ac3a4ea08977a523cb14c54f","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798614419618-0
        pending:
          1798614419618-0: backend
    last_id: 1798614419620-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798614419571-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQm6dydW5uaW5nAstB2s0rZORqf8tB8nLMuTkaoKZsYXB0b3DAActB2s0rZOSLRMtB8nLM
          uTki0cCBqHdhdGNoZXJzgbBlNzNmOTUyYzUwYzM2YmQ3p2NoYW5nZXPC
    - - 1798614419572-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkJuncnVubmluZwPLQdrNK2Tkan/LQfJyzLk5GqCmbGFwdG9wwAHLQdrNK2Tki0TLQfJy
          zLk5JurAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBlNzNmOTUyYzUwYzM2
          YmQ3p2NoYW5nZXPC
    - - 1798614419572-1
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJCbpnF1ZXVlZAHLQdrNK2Tkm6bLQfJyzLk5JuqmbGFwdG9wwADAwMDAwg==
    - - 1798614419573-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQm6dydW5uaW5nAstB2s0rZOSbpstB8nLMuTkm6qZsYXB0b3DAActB2s0rZOSsCMtB8nLM
          uTkrAsDAwg==
    - - 1798614419574-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkJuncnVubmluZwPLQdrNK2Tkm6bLQfJyzLk5JuqmbGFwdG9wwAHLQdrNK2TkrAjLQfJy
          zLk5LxrAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBlNzNmOTUyYzUwYzM2
          YmQ3p2NoYW5nZXPC
    - - 1798614419574-1
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQm6ZxdWV1ZWQBy0HazStk5Lxqy0Hycsy5OS8apmxhcHRvcMAAwMDA
          wMI=
    - - 1798614419575-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqDQyY2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkJuncnVubmluZwLLQdrNK2TkvGrLQfJyzLk5LxqmbGFwdG9wwAHL
          QdrNK2TkzM3LQdrNK2WkzM3Agahpc19lYXJsecPC
    - - 1798614419576-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJCbp3J1bm5pbmcDy0HazStk5Lxqy0Hycsy5OS8apmxhcHRvcMAB
          y0HazStk5MzNy0Hycsy5OTdMwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4Gw
          ZTczZjk1MmM1MGMzNmJkN6djaGFuZ2Vzwg==
    - - 1798614419617-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZOd8
          7stB8nLMuTnfPKVwaG9uZcAAwMDAwMM=
    - - 1798614419618-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s0rZOd87stB8nLMuTnfPKVwaG9uZcAAwMDLQdrNK2TnfO6BpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    groups: {}
    last_id: 1798614419618-0
toolbridge:{0}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998577
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998638
toolbridge:{11}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998613
toolbridge:{12}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998604
toolbridge:{13}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998574
toolbridge:{14}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998629
toolbridge:{15}:call:3149963834dfc85a21129cbe2c3270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMzE0OTk2MzgzNGRmYzg1YTIxMTI5Y2JlMmMzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA1MzJiYTgyM2NlZDM1ZGE1wMDAwJGF
      omlk2SI0ZDQ5MzRiNWZlNGNkY2RlNGQwZjU0ODFjYTAyZDc4MzBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiMTU1MzZlMjIyODZhMjkxMzkyMWU5OWJhNGM1ZWExODgwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazStksdsjy0Hycsy5LHbJpmNhbWVyYcABy0HazStksgxKwMtB2s0rZLLA
      g4KmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg2MTQ0MTg3Nzkw
      MTVhN2YyNzBkMmRjMTg0YzU4OGM2M2I4M2ZjMzcyMDQ4MQ==
  ttl_ms: 3153599999064
toolbridge:{15}:call:dce5cc900e8fe23c2912ca125c3270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGNlNWNjOTAwZThmZTIzYzI5MTJjYTEyNWMzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA1MzJiYTgyM2NlZDM1ZGE1wMDAwJGF
      omlk2SI0ZDQ5MzRiNWZlNGNkY2RlNGQwZjU0ODFjYTAyZDc4MzBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    status: !!binary |
      m6dydW5uaW5nAstB2s0rZLKfvstB8nLMuSyn8KZjYW1lcmHAActB2s0rZLKwIctB8nLMuSysCMCC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NjE0NDE4NzkxMjEy
      YzU4ZmZlZmFjYTljNDA0NzgxYzA1YzY2ODcxNDY2MjE=
toolbridge:{15}:chunks:3149963834dfc85a21129cbe2c3270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599999094
toolbridge:{15}:chunks:dce5cc900e8fe23c2912ca125c3270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
toolbridge:{15}:due:
  zset:
    dce5cc900e8fe23c2912ca125c3270cf: 4952214418791.0
toolbridge:{15}:ended:
  zset:
    3149963834dfc85a21129cbe2c3270cf: 1798614418779015.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:15536e22286a2913921e99ba4c5ea1880f:
  zset:
    '["call","3149963834dfc85a21129cbe2c3270cf"]': 1798700818.794
toolbridge:{15}:file-pins:4d4934b5fe4cdcde4d0f5481ca02d7830f:
  zset:
    '["call","3149963834dfc85a21129cbe2c3270cf"]': 1798700818.781
    '["call","dce5cc900e8fe23c2912ca125c3270cf"]': 1798700818.791
toolbridge:{15}:file-pins:f9235eb3d64e9a6a6d6b66d6864e6d430f:
  zset:
    '["message","album","m1"]': 1798700818.796
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:15536e22286a2913921e99ba4c5ea1880f:
  hash:
    charged: '7'
    id: 15536e22286a2913921e99ba4c5ea1880f
    install_id: camera
    keep_until: '1798700818.7939999'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: f4ca1057e8ed
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:4d4934b5fe4cdcde4d0f5481ca02d7830f:
  hash:
    id: 4d4934b5fe4cdcde4d0f5481ca02d7830f
    keep_until: '1798700818.7909999'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: 4d8a6f42d92b
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:file:b1432d4b85af8765e610f207269a21da0f:
  hash:
    charged: '10'
    id: b1432d4b85af8765e610f207269a21da0f
    install_id: camera
    keep_until: '4952214418.7700005'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: 6655e0609e70
    user_id: filer
toolbridge:{15}:file:f9235eb3d64e9a6a6d6b66d6864e6d430f:
  hash:
    id: f9235eb3d64e9a6a6d6b66d6864e6d430f
    keep_until: '1798700818.796'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 0128b34e8847
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    15536e22286a2913921e99ba4c5ea1880f: 1798614478.793
    4d4934b5fe4cdcde4d0f5481ca02d7830f: 1798614478.778
    b1432d4b85af8765e610f207269a21da0f: 4952214418.766
    f9235eb3d64e9a6a6d6b66d6864e6d430f: 1798614478.795
toolbridge:{15}:files:filer:
  set:
  - 15536e22286a2913921e99ba4c5ea1880f
  - 4d4934b5fe4cdcde4d0f5481ca02d7830f
  - b1432d4b85af8765e610f207269a21da0f
  - f9235eb3d64e9a6a6d6b66d6864e6d430f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '39983f2010fb3762.5 '
    declared: '1798614418750169'
    names: develop
    sets: !!binary |
      gbIzOTk4M2YyMDEwZmIzNzYyLjWComF0zwAGY9SNhHrbpmRpZ2VzdLBmNzMwNzRmYTY5OTk1OWFj
    tool:develop: f73074fa699959acd6b7b5f2876d1066c2efbb7680e10a8b
  ttl_ms: 3153599999061
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599999019
  zset:
    camera: 1798614418.75
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599999028
  zset:
    +develop 1798614418750169camera: 0.0
    develop 1798614418750169camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:open:
  zset:
    dce5cc900e8fe23c2912ca125c3270cf: 1798614418791212.0
toolbridge:{15}:open:filer:
  zset:
    dce5cc900e8fe23c2912ca125c3270cf: 1798614418791212.0
toolbridge:{15}:process:39983f2010fb3762:
  hash:
    39983f2010fb3762.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    39983f2010fb3762: 1798614433750.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199999070
  zset:
    3149963834dfc85a21129cbe2c3270cf: 4952214418.793
    conversation:album: 4952214418.796
    dce5cc900e8fe23c2912ca125c3270cf: 8105814418.791
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3072'
    3149963834dfc85a21129cbe2c3270cf: '100'
    conversation:album: '2872'
    dce5cc900e8fe23c2912ca125c3270cf: '100'
  ttl_ms: 6307199999095
toolbridge:{15}:quota:filer:
  hash:
    ? ''
    : '3665'
    bf73074fa699959ac: '641'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbBmNzMwNzRmYTY5OTk1OWFj
    uf73074fa699959ac: '1'
  ttl_ms: 3153599999083
toolbridge:{15}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998601
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599999070
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599999061
toolbridge:{15}:tools:f73074fa699959acfiler:
  hash:
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    entries: !!binary |
      gadkZXZlbG9w2SBkNmI3YjVmMjg3NmQxMDY2YzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599999082
toolbridge:{15}:used:3149963834dfc85a21129cbe2c3270cf:
  string: 532ba823ced35da5
  ttl_ms: 3153599999107
toolbridge:{15}:user:filer:
  hash:
    39983f2010fb3762: '1'
  ttl_ms: 3153599999017
toolbridge:{16}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998626
toolbridge:{17}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998581
toolbridge:{18}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998642
toolbridge:{19}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998589
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nA8tB2s0rZKT99MtB8nLMuSk/faVwaG9uZcABy0HazStkpQ5Wy0Hycsy5KWRawIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NjE0NDE4NTc4OTQ0YzVmYzA5ODAzZWNmNDhhMjky
      YzExNTJlNzA4YzZlNTY=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazStk53zuy0Hycsy5Od88pXBob25lwADAwMtB2s0rZOd87oGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NjE0NDE5
      NjE3MzQz
  ttl_ms: 3153599999920
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ZmYWlsZWQDy0HazStkml41y0Hycsy5JpeNpXBob25lwAHLQdrNK2SaXjXAy0HazStkmm6Ygqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NjE0
      NDE4NDEyMTcwYTFkZmEyZDJhNGE1NGRjNGJkOWMxYTNkOTY4MWU2YWU=
  ttl_ms: 3153599998679
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dleHBpcmVkAstB2s0rZJuFH8tB2s0rZJwo9qVwaG9uZcAAwMDLQdrNK2Sj1wqCpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cKh3YXRjaGVyc4GwZTczZjk1MmM1MGMzNmJkN6djaGFuZ2VzMTc5ODYxNDQxODQzMDQ2
      OA==
  ttl_ms: 3153599998845
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m6ZkZW5pZWQCy0HazStkmn76y0Hycsy5Jp++pXBob25lwADAwMtB2s0rZJsCDIOoZGVjaXNpb26k
      ZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmllZKdjb25z
      ZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEg
      cGhvdG8/MTc5ODYxNDQxODQxNDQyMQ==
    timeline: '{"at":1798614418.422,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599998737
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      NDJjYmY4NmGmc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQ
    status: !!binary |
      m6ZxdWV1ZWQBy0HazStkpAgxy0Hycsy5KQIMwMAAwMDAwDE3OTg2MTQ0MTg1NjMyMjA=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqDQy
      Y2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s0rZOS8astB8nLMuTkvGqZsYXB0b3DAActB2s0rZOTMzctB8nLMuTk3TMCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGU3M2Y5NTJjNTBjMzZiZDenY2hh
      bmdlczE3OTg2MTQ0MTk1NzQ3NzFjZjk1YWFmZjlhMDEyY2NlNzkwMmFiNzM=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazStkpysCy0Hycsy5KcrApnRhYmxldMAAwMDLQdrNK2SoQYmBpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODYxNDQxODYxMjA4NQ==
  ttl_ms: 3153599998951
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2s0rZKPnbctB8nLMuSj526VwaG9uZcAAwMDAgadjb25zZW50
      gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhv
      dG8/MTc5ODYxNDQxODU2MTU0Nw==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQCy0HazStkpAgxy0Hycsy5KQIMpXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93X2Fs
      d2F5c6phbGxvd2VkX2F0y0HazStkpBiTp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRh
      YTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODYxNDQxODU2Mzg4Mg==
    timeline: '{"at":1798614418.564,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s0rZORqf8tB8nLMuTkaoKZsYXB0b3DAActB2s0rZOSLRMtB8nLMuTkm6sCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGU3M2Y5NTJjNTBjMzZiZDenY2hh
      bmdlczE3OTg2MTQ0MTk1NjkzMjQ1MDY0MDNiNzhmMmNkYzM2LTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nAstB2s0rZKUeuMtB8nLMuSlHrqVwaG9uZcABy0HazStkpR64y0Hycsy5KUeuwMAx
      Nzk4NjE0NDE4NTgwMTE4Yzc3ZmM1OTVhYzNhNGVhMDg5NzdhNTIzY2IxNGM1NGY=
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    result: !!binary |
      k8RTeyJjaXR5IjogIlRyb21zXHUwMGY4IiwgImVtcHR5IjogW10sICJsYXJnZSI6IDkyMjMzNzIw
      MzY4NTQ3NzU4MDgsICJudWwiOiAiXHUwMDAwIn2RgqltaW1lX3R5cGWpaW1hZ2UvcG5npGRhdGHE
      BIlQTkeQ
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazStkmPXDy0Hycsy5Jj1xpXBob25lwAHLQdrNK2SZmZrAy0HazStkmi0O
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NjE0NDE4MzkwNDM1MjU5ZDQ4YTc0ZWM5NDFkOGJiNWJmYjVh
      NjIxM2RlYzU=
  ttl_ms: 3153599998734
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s0rZOSbpstB8nLMuTkm6qZsYXB0b3DAActB2s0rZOSsCMtB8nLMuTkvGsCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGU3M2Y5NTJjNTBjMzZiZDenY2hh
      bmdlczE3OTg2MTQ0MTk1NzI1MTg1MDY0MDNiNzhmMmNkYzM2LTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazStkmxJvy0Hycsy5JsScpXBob25lwADAwMtB2s0rZJt0vIGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NjE0NDE4
      NDIzNDk4
  ttl_ms: 3153599998741
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazStko/fPy0Hycsy5KP30pXBob25lwADAwMDAMTc5ODYxNDQxODU2MjQyNQ==
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952214418578.0
    78e6995f5c236951231a7b287ac40041: 4952214418563.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798614422575.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952214418561.0
    bb46ce18193068c4169ea5dda9c40041: 4952214418563.0
    d75152f5aee6b5da6f081a00c2c40041: 4952214419569.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952214418580.0
    f5497cebd69e33e07152141632c40041: 4952214419573.0
    faaf98e493dfcb5445f440f743c40041: 4952214418562.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798614419617343.0
    33b8554bae6136d8692e6c3b0fc40041: 1798614418412170.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798614418430468.0
    784a85966cb00f99d9b8d14fb4c40041: 1798614418414421.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798614418612085.0
    ee7f78a48d81380d39876243eac40041: 1798614418390435.0
    f599565c3de2dace7b550ebf67c40041: 1798614418423498.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798614418.564,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '39983f2010fb3762.6 '
    declared: '1798614419550378'
    names: again once
    sets: !!binary |
      gbIzOTk4M2YyMDEwZmIzNzYyLjaComF0zwAGY9SNkLCspmRpZ2VzdLBjYzEyZWRlM2M4NzQ2YTNh
    tool:again: cc12ede3c8746a3a716ada66a5ea4ab403b281b1eed39d65
    tool:once: cc12ede3c8746a3a7b8fd93105d28d8da8c3da549f6fb11f
  ttl_ms: 3153599999827
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798614418376124'
    departed: 69f48dfbde2821b7
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbIzOTk4M2YyMDEwZmIzNzYyLjGComF0zwAGY9SNfsW+pmRpZ2VzdLA2OWY0OGRmYmRlMjgyMWI3
    tool:locate: 69f48dfbde2821b722643e607a0d9efdc2efbb7680e10a8b
    tool:read_notes: 69f48dfbde2821b75726971716049c40c2efbb7680e10a8b
    tool:take_photo: 69f48dfbde2821b7ec61624503392802c2efbb7680e10a8b
    tool:vibrate: 69f48dfbde2821b727127eaea4549587c2efbb7680e10a8b
  ttl_ms: 3153599998950
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999848
  zset:
    laptop: 1798614419.55
    phone: 1798614418.609
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999816
  zset:
    +again 1798614419550378laptop: 0.0
    +once 1798614419550378laptop: 0.0
    again 1798614419550378laptop: 0.0
    locate 1798614418376124phone: 0.0
    once 1798614419550378laptop: 0.0
    read_notes 1798614418376124phone: 0.0
    take_photo 1798614418376124phone: 0.0
    vibrate 1798614418376124phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798614418578944.0
    78e6995f5c236951231a7b287ac40041: 1798614418563220.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798614419574771.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798614418561547.0
    bb46ce18193068c4169ea5dda9c40041: 1798614418563882.0
    d75152f5aee6b5da6f081a00c2c40041: 1798614419569324.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798614418580118.0
    f5497cebd69e33e07152141632c40041: 1798614419572518.0
    faaf98e493dfcb5445f440f743c40041: 1798614418562425.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798614418578944.0
    78e6995f5c236951231a7b287ac40041: 1798614418563220.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798614419574771.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798614418561547.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798614418563882.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798614419569324.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798614418580118.0
    f5497cebd69e33e07152141632c40041laptop: 1798614419572518.0
    faaf98e493dfcb5445f440f743c40041phone: 1798614418562425.0
toolbridge:{1}:process:39983f2010fb3762:
  hash:
    39983f2010fb3762.6: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    39983f2010fb3762: 1798614434550.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599998892
  zset:
    conversation:messaging:r1: 4952214418.599
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3531'
    conversation:messaging:r1: '3531'
  ttl_ms: 3153599998874
toolbridge:{1}:quota:mia:
  hash:
    ? ''
    : '7072'
    b69f48dfbde2821b7: '1806'
    bcc12ede3c8746a3a: '1170'
    ilaptop: !!binary |
      gqVieXRlc80GAKRzZXRzkbBjYzEyZWRlM2M4NzQ2YTNh
    iphone: !!binary |
      gqVieXRlc80KAKRzZXRzkbA2OWY0OGRmYmRlMjgyMWI3
    u69f48dfbde2821b7: '1'
    ucc12ede3c8746a3a: '1'
  ttl_ms: 3153599999845
toolbridge:{1}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998641
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798614418.629296'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599998874
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599998880
toolbridge:{1}:tools:69f48dfbde2821b7mia:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    d:read_notes: '{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    d:take_photo: '{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    d:vibrate: '{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    entries: !!binary |
      hKp0YWtlX3Bob3Rv2SBlYzYxNjI0NTAzMzkyODAyYzJlZmJiNzY4MGUxMGE4YqZsb2NhdGXZIDIy
      NjQzZTYwN2EwZDllZmRjMmVmYmI3NjgwZTEwYThiqnJlYWRfbm90ZXPZIDU3MjY5NzE3MTYwNDlj
      NDBjMmVmYmI3NjgwZTEwYThip3ZpYnJhdGXZIDI3MTI3ZWFlYTQ1NDk1ODdjMmVmYmI3NjgwZTEw
      YThi
  ttl_ms: 3153599998886
toolbridge:{1}:tools:cc12ede3c8746a3amia:
  hash:
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":true}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":false}'
    entries: !!binary |
      gqVhZ2FpbtkgNzE2YWRhNjZhNWVhNGFiNDAzYjI4MWIxZWVkMzlkNjWkb25jZdkgN2I4ZmQ5MzEw
      NWQyOGQ4ZGE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999817
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999948
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998743
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998874
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599998713
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998961
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599998748
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998707
toolbridge:{1}:user:mia:
  hash:
    39983f2010fb3762: '1'
  ttl_ms: 3153599999830
toolbridge:{20}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998639
toolbridge:{21}:call:5ef73b2ae04d0ee60e3918b149cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 39983f2010fb3762.4
    head: !!binary |
      mtkgNWVmNzNiMmFlMDRkMGVlNjBlMzkxOGIxNDljZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s0rZKvnbctB8nLMuSr526dicm93c2VywAHLQdrNK2Sr98/LQfJyzLkq+dvA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODYxNDQxODY4Njc1OW9tbmlhLTQwNDVhMWE0Y2VjMGYw
      MjU3NjgxNTM4MA==
toolbridge:{21}:due:
  zset:
    5ef73b2ae04d0ee60e3918b149cf5f55: 4952214418686.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '39983f2010fb3762.4 '
  ttl_ms: 3153599998970
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599998975
  zset:
    browser: 1798614418.684
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599998996
  zset:
    '* 0000000000000000browser': 0.0
    +* 0000000000000000browser: 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:open:
  zset:
    5ef73b2ae04d0ee60e3918b149cf5f55: 1798614418686759.0
toolbridge:{21}:open:omnia:
  zset:
    5ef73b2ae04d0ee60e3918b149cf5f55browser: 1798614418686759.0
toolbridge:{21}:process:39983f2010fb3762:
  hash:
    39983f2010fb3762.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    39983f2010fb3762: 1798614433684.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599998998
  zset:
    conversation:omnia-0ac09d6649d4d658b9c5e93c: 4952214418.689
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '2965'
    conversation:omnia-0ac09d6649d4d658b9c5e93c: '2965'
  ttl_ms: 3153599998993
toolbridge:{21}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998646
toolbridge:{21}:senders:omnia:
  hash:
    message-c078f60d12aa79f3e1b842f5: browser
  ttl_ms: 3153599998979
toolbridge:{21}:sent:omnia:
  list:
  - message-c078f60d12aa79f3e1b842f5
  ttl_ms: 3153599999013
toolbridge:{21}:user:omnia:
  hash:
    39983f2010fb3762: '1'
  ttl_ms: 3153599998970
toolbridge:{22}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998599
toolbridge:{23}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998632
toolbridge:{24}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998607
toolbridge:{25}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998623
toolbridge:{26}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998636
toolbridge:{27}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998627
toolbridge:{28}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998635
toolbridge:{29}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998645
toolbridge:{2}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998586
toolbridge:{30}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998602
toolbridge:{31}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998641
toolbridge:{32}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998587
toolbridge:{33}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998622
toolbridge:{34}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998611
toolbridge:{35}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998592
toolbridge:{36}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998608
toolbridge:{37}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998602
toolbridge:{38}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998595
toolbridge:{39}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998624
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798614418795765'
  ttl_ms: 3153599999138
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599999122
toolbridge:{3}:conversation:head:album:
  hash:
    history_bytes: '337'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '298'
    turn: '{"attempt":0,"reply_id":"reply-d7423955fcca73733587abca","anchor":1,"reply_to":"m1","lapses":0,"about":"filer"}'
  ttl_ms: 3153599999110
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798614418.795,"role":"user","files":[{"name":"file","id":"f9235eb3d64e9a6a6d6b66d6864e6d430f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599999099
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798614418.795,"role":"user","files":[{"name":"file","id":"f9235eb3d64e9a6a6d6b66d6864e6d430f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599999133
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599999091
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599999134
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599999064
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"f9235eb3d64e9a6a6d6b66d6864e6d430f ","anchor":1,"about":"filer","reply_id":"reply-d7423955fcca73733587abca","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599999083
toolbridge:{3}:conversations:
  ttl_ms: 3153599999097
  zset:
    album: 1798614418795765.0
toolbridge:{3}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998592
toolbridge:{3}:turns:
  ttl_ms: 3153599999069
  zset:
    album: 1798614418.795
toolbridge:{40}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998587
toolbridge:{41}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998586
toolbridge:{42}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998605
toolbridge:{43}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998583
toolbridge:{44}:conversation-watchers:
  hash:
    stream-chat: '1798614418681283'
  ttl_ms: 3153599999057
toolbridge:{44}:conversation:about:mekik-fa944385ab3cbbb876b688f9:
  set:
  - mekik
  ttl_ms: 3153599998970
toolbridge:{44}:conversation:head:mekik-fa944385ab3cbbb876b688f9:
  hash:
    last: '0'
  ttl_ms: 3153599998947
toolbridge:{44}:conversation:interrupts:mekik-fa944385ab3cbbb876b688f9:
  hash:
    c60f3d9461c5babcc021fda8f6a50f2f: '{"revision":1,"call_id":"c60f3d9461c5babcc021fda8f6a50f2f","id":"c60f3d9461c5babcc021fda8f6a50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599998983
toolbridge:{44}:conversation:members:mekik-fa944385ab3cbbb876b688f9:
  set:
  - mekik
  ttl_ms: 3153599998988
toolbridge:{44}:conversation:people:mekik-fa944385ab3cbbb876b688f9:
  set:
  - mekik
  ttl_ms: 3153599998982
toolbridge:{44}:conversation:transcript-state:mekik-fa944385ab3cbbb876b688f9:
  hash:
    bytes: '2008'
    once:41b18ceb02784d7ac3fbf2add4a50f2f:41b18ceb02784d7ac3fbf2add4a50f2f: '1'
    once:c60f3d9461c5babcc021fda8f6a50f2f:c60f3d9461c5babcc021fda8f6a50f2f: '1'
    once:end:41b18ceb02784d7ac3fbf2add4a50f2f: '1'
    once:start:41b18ceb02784d7ac3fbf2add4a50f2f: '1'
    once:start:c60f3d9461c5babcc021fda8f6a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599998930
toolbridge:{44}:conversation:transcript:mekik-fa944385ab3cbbb876b688f9:
  ttl_ms: 3153599998981
  zset:
    ? '{"call_id":"41b18ceb02784d7ac3fbf2add4a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"41b18ceb02784d7ac3fbf2add4a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"39983f2010fb3762.3","position":20000,"private":true,"once":"41b18ceb02784d7ac3fbf2add4a50f2f:41b18ceb02784d7ac3fbf2add4a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"41b18ceb02784d7ac3fbf2add4a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"call_id":"c60f3d9461c5babcc021fda8f6a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"c60f3d9461c5babcc021fda8f6a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"39983f2010fb3762.3","position":60000,"private":true,"once":"c60f3d9461c5babcc021fda8f6a50f2f:c60f3d9461c5babcc021fda8f6a50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"c60f3d9461c5babcc021fda8f6a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"position":10000,"private":true,"once":"start:41b18ceb02784d7ac3fbf2add4a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"41b18ceb02784d7ac3fbf2add4a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:41b18ceb02784d7ac3fbf2add4a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"41b18ceb02784d7ac3fbf2add4a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:c60f3d9461c5babcc021fda8f6a50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"c60f3d9461c5babcc021fda8f6a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"41b18ceb02784d7ac3fbf2add4a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{44}:conversations:
  ttl_ms: 3153599998954
  zset:
    mekik-fa944385ab3cbbb876b688f9: 1798614418681283.0
toolbridge:{44}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998582
toolbridge:{45}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998637
toolbridge:{46}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998631
toolbridge:{47}:call:41b18ceb02784d7ac3fbf2add4a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 39983f2010fb3762.3
    head: !!binary |
      mtkgNDFiMThjZWIwMjc4NGQ3YWMzZmJmMmFkZDRhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazStkqk3Ty0Hycsy5KpN1o3RhYsABy0HazStkql41wMtB2s0rZKsi0cAx
      Nzk4NjE0NDE4NjYxOTE5bWVraWstYTFkMDk1NDg2MmI2ODNlMTQ3N2M5ZmU2
  ttl_ms: 3153599998957
toolbridge:{47}:call:c60f3d9461c5babcc021fda8f6a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 39983f2010fb3762.3
    head: !!binary |
      mtkgYzYwZjNkOTQ2MWM1YmFiY2MwMjFmZGE4ZjZhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s0rZKt0vMtB8nLMuSrdL6N0YWLAActB2s0rZKuFH8tB8nLMuSrdL8DAMTc5
      ODYxNDQxODY3OTU4M21la2lrLTFhMDM2M2JjMWU2MGNiMDYxNGQ4YWIxOA==
toolbridge:{47}:due:
  zset:
    c60f3d9461c5babcc021fda8f6a50f2f: 4952214418679.0
toolbridge:{47}:ended:
  zset:
    41b18ceb02784d7ac3fbf2add4a50f2f: 1798614418661919.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '39983f2010fb3762.3 '
    declared: '1798614418655138'
    names: locate
    sets: !!binary |
      gbIzOTk4M2YyMDEwZmIzNzYyLjOComF0zwAGY9SNgwekpmRpZ2VzdLAyOTU1YzcyYjRkODVhMmU2
    tool:locate: 2955c72b4d85a2e622643e607a0d9efdc2efbb7680e10a8b
  ttl_ms: 3153599998966
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599998992
  zset:
    tab: 1798614418.655
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599998956
  zset:
    +locate 1798614418655138tab: 0.0
    locate 1798614418655138tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:open:
  zset:
    c60f3d9461c5babcc021fda8f6a50f2f: 1798614418679583.0
toolbridge:{47}:open:mekik:
  zset:
    c60f3d9461c5babcc021fda8f6a50f2ftab: 1798614418679583.0
toolbridge:{47}:process:39983f2010fb3762:
  hash:
    39983f2010fb3762.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    39983f2010fb3762: 1798614433655.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599998961
  zset:
    conversation:mekik-fa944385ab3cbbb876b688f9: 4952214418.655
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-fa944385ab3cbbb876b688f9: '2048'
  ttl_ms: 3153599998965
toolbridge:{47}:quota:mekik:
  hash:
    ? ''
    : '1664'
    b2955c72b4d85a2e6: '640'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbAyOTU1YzcyYjRkODVhMmU2
    u2955c72b4d85a2e6: '1'
  ttl_ms: 3153599998953
toolbridge:{47}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998636
toolbridge:{47}:tools:2955c72b4d85a2e6mekik:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    entries: !!binary |
      gaZsb2NhdGXZIDIyNjQzZTYwN2EwZDllZmRjMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599998951
toolbridge:{47}:user:mekik:
  hash:
    39983f2010fb3762: '1'
  ttl_ms: 3153599998927
toolbridge:{48}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998644
toolbridge:{49}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998581
toolbridge:{4}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998583
toolbridge:{50}:call:c9c274dc9e8c0e09df7290d146f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYzljMjc0ZGM5ZThjMGUwOWRmNzI5MGQxNDZmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzpmZTU2NjE4YjEw
      YjPZJ3RoZWlycy81MThmMmFjNDY3M2I0YWMxYTE2MjMxMDFiYzI4ZjBjMsCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s0rZK2RaMtB8nLMuStkWqlhbmRyb2lkLTHAActB2s0rZK7ZF8tB8nLMuStk
      WsCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODYxNDQx
      ODcxMjk5N3N0cmVhbS1jaGF0LWY1N2Q2YWY3YjJmNjQyNjEwM2ZhNGQ5MA==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599999020
  zset:
    c9c274dc9e8c0e09df7290d146f6ae32: 1798614418732993.0
toolbridge:{50}:due:
  zset:
    c9c274dc9e8c0e09df7290d146f6ae32: 4952214418712.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:fe56618b10b3":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798614418709936.2'
    declared: '1798614418710572'
    names: scan
    polled_at: '1798614418.71'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmPUjYPgLqZkaWdlc3SwYzhhNTc3ZTVjNThhMjdhYw==
    tool:scan: c8a577e5c58a27acf0046fa20832bcb4c2efbb7680e10a8b
  ttl_ms: 3153599999021
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599998995
  zset:
    android-1: 1798614418.71
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599999051
  zset:
    +scan 1798614418710572android-1: 0.0
    scan 1798614418710572android-1: 0.0
toolbridge:{50}:open:
  zset:
    c9c274dc9e8c0e09df7290d146f6ae32: 1798614418712997.0
toolbridge:{50}:open:streamer:
  zset:
    c9c274dc9e8c0e09df7290d146f6ae32android-1: 1798614418712997.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599999043
  zset:
    conversation:messaging:fe56618b10b3: 4952214418.695
    install:android-1: 4952214418.709
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3553'
    conversation:messaging:fe56618b10b3: '2927'
    install:android-1: '626'
  ttl_ms: 3153599998982
toolbridge:{50}:quota:streamer:
  hash:
    ? ''
    : '1668'
    bc8a577e5c58a27ac: '644'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbBjOGE1NzdlNWM1OGEyN2Fj
    uc8a577e5c58a27ac: '1'
  ttl_ms: 3153599998983
toolbridge:{50}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998579
toolbridge:{50}:senders:streamer:
  hash:
    e99dee60a44249f3be2baf2bbeb8c9a2: android-1
  ttl_ms: 3153599999014
toolbridge:{50}:sent:streamer:
  list:
  - e99dee60a44249f3be2baf2bbeb8c9a2
  ttl_ms: 3153599998969
toolbridge:{50}:tools:c8a577e5c58a27acstreamer:
  hash:
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false}'
    entries: !!binary |
      gaRzY2Fu2SBmMDA0NmZhMjA4MzJiY2I0YzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599999002
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599998993
toolbridge:{51}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998624
toolbridge:{52}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998638
toolbridge:{53}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998576
toolbridge:{54}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998631
toolbridge:{55}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998639
toolbridge:{56}:conversation-watchers:
  hash:
    stream-chat: '1798614418689183'
  ttl_ms: 3153599999007
toolbridge:{56}:conversation:about:omnia-0ac09d6649d4d658b9c5e93c:
  set:
  - omnia
  ttl_ms: 3153599999006
toolbridge:{56}:conversation:head:omnia-0ac09d6649d4d658b9c5e93c:
  hash:
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-6dba8581a2e6a952568a9ded","anchor":1,"reply_to":"message-c078f60d12aa79f3e1b842f5","install_id":"browser","about":"omnia"}'
  ttl_ms: 3153599998982
toolbridge:{56}:conversation:history:omnia-0ac09d6649d4d658b9c5e93c:
  hash:
    m:message-c078f60d12aa79f3e1b842f5: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798614418.689,"role":"user","id":"message-c078f60d12aa79f3e1b842f5","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599998968
toolbridge:{56}:conversation:log:omnia-0ac09d6649d4d658b9c5e93c:
  list:
  - '{"about":"omnia","seq":1,"at":1798614418.689,"role":"user","id":"message-c078f60d12aa79f3e1b842f5","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599998958
toolbridge:{56}:conversation:members:omnia-0ac09d6649d4d658b9c5e93c:
  set:
  - omnia
  ttl_ms: 3153599999029
toolbridge:{56}:conversation:order:omnia-0ac09d6649d4d658b9c5e93c:
  list:
  - m:message-c078f60d12aa79f3e1b842f5
  ttl_ms: 3153599998971
toolbridge:{56}:conversation:people:omnia-0ac09d6649d4d658b9c5e93c:
  set:
  - omnia
  ttl_ms: 3153599999010
toolbridge:{56}:conversation:records:omnia-0ac09d6649d4d658b9c5e93c:
  hash:
    m:message-c078f60d12aa79f3e1b842f5: '{"seq":1,"anchor":1,"reply_id":"reply-6dba8581a2e6a952568a9ded","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599998994
toolbridge:{56}:conversations:
  ttl_ms: 3153599999003
  zset:
    omnia-0ac09d6649d4d658b9c5e93c: 1798614418689183.0
toolbridge:{56}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998583
toolbridge:{56}:turns:
  ttl_ms: 3153599999027
  zset:
    omnia-0ac09d6649d4d658b9c5e93c: 1798614418.689
toolbridge:{57}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998628
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798614418598794'
  ttl_ms: 3153599998987
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998883
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-27f5c45664b70774788ed589","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998880
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798614418.593,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798614418.598,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599998886
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798614418.593,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798614418.598,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599998862
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998873
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599998903
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998890
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-27f5c45664b70774788ed589","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-8ef12b587b2572d094733178","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998893
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-8ef12b587b2572d094733178","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998932
toolbridge:{58}:conversations:
  ttl_ms: 3153599998892
  zset:
    messaging:r1: 1798614418598794.0
toolbridge:{58}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998595
toolbridge:{58}:turns:
  ttl_ms: 3153599998881
  zset:
    messaging:r1: 1798614418.593
toolbridge:{59}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998602
toolbridge:{5}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998583
toolbridge:{60}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998581
toolbridge:{61}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998590
toolbridge:{62}:conversation-watchers:
  hash:
    stream-chat: '1798614418735317'
  ttl_ms: 3153599999048
toolbridge:{62}:conversation:about:messaging:fe56618b10b3:
  set:
  - streamer
  ttl_ms: 3153599998994
toolbridge:{62}:conversation:head:messaging:fe56618b10b3:
  hash:
    history_bytes: '873'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1481'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-b80ad3c4fb57dcfac2cfa4cc","anchor":1,"reply_to":"e99dee60a44249f3be2baf2bbeb8c9a2","install_id":"android-1","about":"streamer"}'
  ttl_ms: 3153599999021
toolbridge:{62}:conversation:history:messaging:fe56618b10b3:
  hash:
    c:c9c274dc9e8c0e09df7290d146f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"c9c274dc9e8c0e09df7290d146f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:fe56618b10b3","message_id":"theirs/518f2ac4673b4ac1a1623101bc28f0c2","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-30T07:06:58.712000Z","deadline":"2126-12-06T07:06:58.712000Z","allowed_at":null,"started_at":"2026-12-30T07:06:58.732000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:e99dee60a44249f3be2baf2bbeb8c9a2: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798614418.695,"role":"user","id":"e99dee60a44249f3be2baf2bbeb8c9a2","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599998986
toolbridge:{62}:conversation:log:messaging:fe56618b10b3:
  list:
  - '{"about":"streamer","seq":1,"at":1798614418.695,"role":"user","id":"e99dee60a44249f3be2baf2bbeb8c9a2","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798614418.728,"kind":"step","call":{"id":"c9c274dc9e8c0e09df7290d146f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:fe56618b10b3","message_id":"theirs/518f2ac4673b4ac1a1623101bc28f0c2","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-30T07:06:58.712000Z","deadline":"2126-12-06T07:06:58.712000Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798614418.735,"kind":"step","call":{"id":"c9c274dc9e8c0e09df7290d146f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:fe56618b10b3","message_id":"theirs/518f2ac4673b4ac1a1623101bc28f0c2","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-30T07:06:58.712000Z","deadline":"2126-12-06T07:06:58.712000Z","allowed_at":null,"started_at":"2026-12-30T07:06:58.732000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599998984
toolbridge:{62}:conversation:members:messaging:fe56618b10b3:
  set:
  - streamer
  ttl_ms: 3153599999023
toolbridge:{62}:conversation:order:messaging:fe56618b10b3:
  list:
  - m:e99dee60a44249f3be2baf2bbeb8c9a2
  - c:c9c274dc9e8c0e09df7290d146f6ae32
  ttl_ms: 3153599998966
toolbridge:{62}:conversation:people:messaging:fe56618b10b3:
  set:
  - streamer
  ttl_ms: 3153599998980
toolbridge:{62}:conversation:records:messaging:fe56618b10b3:
  hash:
    c:c9c274dc9e8c0e09df7290d146f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:e99dee60a44249f3be2baf2bbeb8c9a2: '{"seq":1,"anchor":1,"reply_id":"reply-b80ad3c4fb57dcfac2cfa4cc","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599998965
toolbridge:{62}:conversations:
  ttl_ms: 3153599999003
  zset:
    messaging:fe56618b10b3: 1798614418735317.0
toolbridge:{62}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998575
toolbridge:{62}:turns:
  ttl_ms: 3153599999018
  zset:
    messaging:fe56618b10b3: 1798614418.695
toolbridge:{63}:resumed:
  string: '1798614418.3080001'
  ttl_ms: 3153599998648
toolbridge:{6}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998596
toolbridge:{7}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998572
toolbridge:{8}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998602
toolbridge:{9}:resumed:
  string: '1798614418.3069999'
  ttl_ms: 3153599998577
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s0rZJj1
          w8tB8nLMuSY9caVwaG9uZcAAwMDAwMI=
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJCbp3J1bm5pbmcCy0HazStk
          mPXDy0Hycsy5Jj1xpXBob25lwAHLQdrNK2SZmZrLQfJyzLkmZmbAwMI=
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJupY29tcGxldGVkA8tB
          2s0rZJj1w8tB8nLMuSY9caVwaG9uZcABy0HazStkmZmawMtB2s0rZJotDoGnc3VtbWFyeadMb2Nh
          dGVkwg==
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZJpe
          NctB8nLMuSaXjaVwaG9uZcAAwMDAwMI=
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazStk
          ml41y0Hycsy5JpeNpXBob25lwAHLQdrNK2SaXjXLQfJyzLkml43AwMI=
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumZmFpbGVkA8tB2s0rZJpe
          NctB8nLMuSaXjaVwaG9uZcABy0HazStkml41wMtB2s0rZJpumIKoYW5zd2VyZWTDpWVycm9ygqdt
          ZXNzYWdlqk5vIHNpZ25hbC6kY29kZap0b29sX2Vycm9ywg==
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNK2SafvrLQfJyzLkmn76lcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSa2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQm6ZkZW5pZWQCy0HazStkmn76y0Hycsy5Jp++pXBob25lwADAwMtB2s0rZJsCDIOoZGVj
          aXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmll
          ZKdjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1U
          YWtlIGEgcGhvdG8/wg==
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZJsS
          b8tB8nLMuSbEnKVwaG9uZcAAwMDAwMI=
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s0rZJsSb8tB8nLMuSbEnKVwaG9uZcAAwMDLQdrNK2SbdLyBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZJuF
          H8tB2s0rZJwo9qVwaG9uZcAAwMDAwMI=
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp2V4cGlyZWQCy0HazStk
          m4Ufy0HazStknCj2pXBob25lwADAwMtB2s0rZKPXCoKlZXJyb3KCp21lc3NhZ2XZJU5vIGRldmlj
          ZSBwaWNrZWQgdXAgdGhlIGNhbGwgaW4gdGltZS6kY29kZa1ub3RfcGlja2VkX3VwqHdhdGNoZXJz
          gbBlNzNmOTUyYzUwYzM2YmQ3p2NoYW5nZXPC
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNK2Sj523LQfJyzLko+dulcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s0rZKP3
          z8tB8nLMuSj99KVwaG9uZcAAwMDAwMI=
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJCbpnF1ZXVlZAHLQdrNK2SkCDHLQfJyzLkpAgzAwADAwMDAwg==
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazStkpAgxy0Hycsy5KQIMpXBob25l
          wADAwMCBp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNz
          YWdlq1JlYWQgbm90ZXM/wg==
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkJumcXVldWVkAstB2s0rZKQIMctB8nLMuSkCDKVwaG9uZcAAwMDAg6hkZWNpc2lvbqxhbGxv
          d19hbHdheXOqYWxsb3dlZF9hdMtB2s0rZKQYk6djb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZl
          MDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP8I=
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZKT9
          9MtB8nLMuSk/faVwaG9uZcAAwMDAwMI=
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazStk
          pP30y0Hycsy5KT99pXBob25lwAHLQdrNK2SlDlbLQfJyzLkpQ5bAwMI=
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZKUe
          uMtB8nLMuSlHrqVwaG9uZcAAwMDAwMI=
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazStk
          pR64y0Hycsy5KUeupXBob25lwAHLQdrNK2SlHrjLQfJyzLkpR67AwMI=
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmGwYjM4NjBjY2NiYTRlZGMyZsDAwMCQm6dydW5uaW5nA8tB2s0r
          ZKT99MtB8nLMuSk/faVwaG9uZcABy0HazStkpQ5Wy0Hycsy5KWRawIGocHJvZ3Jlc3OBqGZyYWN0
          aW9uyj8AAADC
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s0rZKcr
          AstB8nLMuSnKwKZ0YWJsZXTAAMDAwMDC
    - - 24-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODYxNDQx
          ODYzMy0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 25-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s0rZKcrAstB8nLMuSnKwKZ0YWJsZXTAAMDAy0HazStkqEGJgaVlcnJvcoKnbWVzc2FnZbpUaGUg
          ZGV2aWNlIHdhcyBzaWduZWQgb3V0LqRjb2Rlr2luc3RhbGxfcmV2b2tlZMI=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0MWIxOGNlYjAyNzg0ZDdhYzNmYmYyYWRkNGE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrNK2SqTdPLQfJyzLkqk3WjdGFi
          wADAwMDAwg==
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgNDFiMThjZWIwMjc4NGQ3YWMzZmJmMmFkZDRhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2s0rZKpN08tB8nLMuSqTdaN0
          YWLAActB2s0rZKpeNctB8nLMuSqTdcDAwg==
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SA0MWIxOGNlYjAyNzg0ZDdhYzNmYmYyYWRkNGE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbqWNvbXBsZXRlZAPLQdrNK2SqTdPLQfJyzLkq
          k3WjdGFiwAHLQdrNK2SqXjXAy0HazStkqyLRwMI=
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjNjBmM2Q5NDYxYzViYWJjYzAyMWZkYThmNmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrNK2SrdLzLQfJyzLkq3S+jdGFi
          wADAwMDAwg==
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzYwZjNkOTQ2MWM1YmFiY2MwMjFmZGE4ZjZhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2s0rZKt0vMtB8nLMuSrdL6N0
          YWLAActB2s0rZKuFH8tB8nLMuSrdL8DAwg==
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA1ZWY3M2IyYWUwNGQwZWU2MGUzOTE4YjE0OWNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrNK2Sr523LQfJyzLkq+dunYnJv
          d3NlcsAAwMDAwMI=
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgNWVmNzNiMmFlMDRkMGVlNjBlMzkxOGIxNDljZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2s0rZKvnbctB8nLMuSr526di
          cm93c2VywAHLQdrNK2Sr98/LQfJyzLkq+dvAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSn
          c3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFp
          bGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0YXR1c6dwZW5kaW5nwg==
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjOWMyNzRkYzllOGMwZTA5ZGY3MjkwZDE0NmY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OmZlNTY2MThiMTBiM9kndGhlaXJzLzUxOGYyYWM0NjczYjRhYzFhMTYyMzEwMWJjMjhmMGMywJCb
          pnF1ZXVlZAHLQdrNK2StkWjLQfJyzLkrZFqpYW5kcm9pZC0xwADAwMDAwg==
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzljMjc0ZGM5ZThjMGUwOWRmNzI5MGQxNDZmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          ZzpmZTU2NjE4YjEwYjPZJ3RoZWlycy81MThmMmFjNDY3M2I0YWMxYTE2MjMxMDFiYzI4ZjBjMsCQ
          m6dydW5uaW5nAstB2s0rZK2RaMtB8nLMuStkWqlhbmRyb2lkLTHAActB2s0rZK7ZF8tB8nLMuStk
          WsCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
          Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
          pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50wg==
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzMTQ5OTYzODM0ZGZjODVhMjExMjljYmUyYzMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDUzMmJhODIzY2Vk
          MzVkYTXAwMDAkYWiaWTZIjRkNDkzNGI1ZmU0Y2RjZGU0ZDBmNTQ4MWNhMDJkNzgzMGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNK2Sx2yPLQfJyzLksdsnAwADAwMDAwg==
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMzE0OTk2MzgzNGRmYzg1YTIxMTI5Y2JlMmMzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA1MzJiYTgyM2Nl
          ZDM1ZGE1wMDAwJGFomlk2SI0ZDQ5MzRiNWZlNGNkY2RlNGQwZjU0ODFjYTAyZDc4MzBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s0rZLHbI8tB8nLMuSx2yaZjYW1lcmHAActB2s0rZLIMSstB8nLMuSyDEsCBqGJv
          dW5kX2luAsI=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkY2U1Y2M5MDBlOGZlMjNjMjkxMmNhMTI1YzMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDUzMmJhODIzY2Vk
          MzVkYTXAwMDAkYWiaWTZIjRkNDkzNGI1ZmU0Y2RjZGU0ZDBmNTQ4MWNhMDJkNzgzMGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNK2Syn77LQfJyzLksp/DAwADAwMDAwg==
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZGNlNWNjOTAwZThmZTIzYzI5MTJjYTEyNWMzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA1MzJiYTgyM2Nl
          ZDM1ZGE1wMDAwJGFomlk2SI0ZDQ5MzRiNWZlNGNkY2RlNGQwZjU0ODFjYTAyZDc4MzBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s0rZLKfvstB8nLMuSyn8KZjYW1lcmHAActB2s0rZLKwIctB8nLMuSysCMCBqGJv
          dW5kX2luAsI=
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SAzMTQ5OTYzODM0ZGZjODVhMjExMjljYmUyYzMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDUzMmJhODIz
          Y2VkMzVkYTXAwMDAkYWiaWTZIjRkNDkzNGI1ZmU0Y2RjZGU0ZDBmNTQ4MWNhMDJkNzgzMGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5Zjab
          qWNvbXBsZXRlZAPLQdrNK2Sx2yPLQfJyzLksdsmmY2FtZXJhwAHLQdrNK2SyDErAy0HazStkssCD
          gqZjaHVua3ODp2F0dGVtcHQBpWNvdW50A6VieXRlcz2oYm91bmRfaW4Cwg==
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJCbpnF1ZXVlZAHLQdrNK2Tkan/LQfJyzLk5GqCmbGFwdG9wwADAwMDAwg==
    groups: {}
    last_id: 40-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798614418632372'
    last: '40'
    toolbridge:{0}:changes: 1798614419569-0
    unmarked: '8370'
toolbridge:{feed}:lease:relay:
  string: 39983f2010fb3762
  ttl_ms: 2599
toolbridge:{policy}:current:
  string: '{"since":1798614418276853,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599999236
  zset:
    messaging:fe56618b10b3/theirs/518f2ac4673b4ac1a1623101bc28f0c2: 1798614423738.0
toolbridge:{stream-chat}:lease:turns:
  string: 39983f2010fb3762
  ttl_ms: 2593
toolbridge:{stream-chat}:message:messaging:fe56618b10b3/theirs/518f2ac4673b4ac1a1623101bc28f0c2:
  hash:
    call:c9c274dc9e8c0e09df7290d146f6ae32: '1'
    holder: 2306839820e789a4
    not_before: '1798614419.1400001'
    version: '2'
    written: '{"stored":"4d531d33e68e9987e02c46a70c0665a8","exists":true,"has_steps":true,"announce_every":5.0,"announce_at":1798614423.7375185}'
  ttl_ms: 3153599999001
toolbridge:{stream-chat}:note:3b2f1c874467848d0f39f5e53922ef42:
  string: taken
  ttl_ms: 3153599999028
toolbridge:{stream-chat}:note:867bfba043cbdae90d8e5bc24642d0aa:
  string: ''
  ttl_ms: 3153599998996
toolbridge:{stream-chat}:note:d3fe94310e2419e9597d5b8c147f60ef:
  string: taken
  ttl_ms: 3153599998998
toolbridge:{stream-chat}:note:fd7803663d62331c0c3c41a902f365d4:
  string: taken
  ttl_ms: 3153599999028
toolbridge:{stream-chat}:note:read:messaging:fe56618b10b3:
  string: '3'
  ttl_ms: 3153599999033
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599998929
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604798952
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798614418633-0:
  string: ''
  ttl_ms: 598931
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 3982
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 39983f2010fb3762
  ttl_ms: 2621
