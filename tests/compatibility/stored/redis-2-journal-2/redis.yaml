toolbridge:dead-letters:
  stream:
    entries:
    - - 1798709809773-0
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
    last_id: 1798709809773-0
  ttl_ms: 604798459
toolbridge:events:0:
  stream:
    entries:
    - - 1798709811237-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798709811239-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798709811241-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"04f7392f22214a05b51ab1a5407d8118","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798709811237-0
        pending:
          1798709811237-0: backend
    last_id: 1798709811241-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798709811161-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQm6dydW5uaW5nAstB2s2IjMn758tB8nLkAzJ++qZsYXB0b3DAActB2s2IjMpN08tB8nLk
          AzKTdcCBqHdhdGNoZXJzgbBhNzRlNjcxYTI5NGVkMGQ3p2NoYW5nZXPC
    - - 1798709811163-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkJuncnVubmluZwPLQdrNiIzJ++fLQfJy5AMyfvqmbGFwdG9wwAHLQdrNiIzKTdPLQfJy
          5AMym6bAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBhNzRlNjcxYTI5NGVk
          MGQ3p2NoYW5nZXPC
    - - 1798709811164-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJCbpnF1ZXVlZAHLQdrNiIzKfvrLQfJy5AMyn76mbGFwdG9wwADAwMDAwg==
    - - 1798709811166-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQm6dydW5uaW5nAstB2s2IjMp++stB8nLkAzKfvqZsYXB0b3DAActB2s2IjMqPXMtB8nLk
          AzKj18CBqHdhdGNoZXJzgbBhNzRlNjcxYTI5NGVkMGQ3p2NoYW5nZXPC
    - - 1798709811167-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkJuncnVubmluZwPLQdrNiIzKfvrLQfJy5AMyn76mbGFwdG9wwAHLQdrNiIzKj1zLQfJy
          5AMyrAjAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBhNzRlNjcxYTI5NGVk
          MGQ3p2NoYW5nZXPC
    - - 1798709811168-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQm6ZxdWV1ZWQBy0HazYiMyrAhy0HycuQDMqwIpmxhcHRvcMAAwMDA
          wMI=
    - - 1798709811169-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkJuncnVubmluZwLLQdrNiIzKsCHLQfJy5AMyrAimbGFwdG9wwAHL
          QdrNiIzKwIPLQdrNiI2KwIPAgqhpc19lYXJsecOod2F0Y2hlcnOBsGE3NGU2NzFhMjk0ZWQwZDen
          Y2hhbmdlc8I=
    - - 1798709811170-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJCbp3J1bm5pbmcDy0HazYiMyrAhy0HycuQDMqwIpmxhcHRvcMAB
          y0HazYiMysCDy0HycuQDMrQ5wIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4Gw
          YTc0ZTY3MWEyOTRlZDBkN6djaGFuZ2Vzwg==
    - - 1798709811236-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjM8K
          PctB8nLkAzPCj6VwaG9uZcAAwMDAwMM=
    - - 1798709811237-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2IjM8KPctB8nLkAzPCj6VwaG9uZcAAwMDLQdrNiIzPGqCBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    groups: {}
    last_id: 1798709811237-0
toolbridge:{0}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998077
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '4'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998080
toolbridge:{11}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998046
toolbridge:{12}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998052
toolbridge:{13}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998035
toolbridge:{14}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998056
toolbridge:{15}:call:b8ed7e30a4a2dee162f5a58e053270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYjhlZDdlMzBhNGEyZGVlMTYyZjVhNThlMDUzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmZTE4ZTNmNGQ5MTYzYjViwMDAwJGF
      omlk2SI2MmM3OWM5NmYzNGI1YmQzZDBhYzBmYmFhYjM1MTk4OTBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    status: !!binary |
      m6dydW5uaW5nAstB2s2IjIJeNctB8nLkAyCXjaZjYW1lcmHAActB2s2IjIKPXMtB8nLkAyCn8MCC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NzA5ODEwMDM3ODMz
      NzgzZGE3NTNjZTdkNDNhMzk1ZjVlYWM4NDYwYjBiNTM=
toolbridge:{15}:call:c8e867a63e9dcd4ef56961d3ca3270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYzhlODY3YTYzZTlkY2Q0ZWY1Njk2MWQzY2EzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmZTE4ZTNmNGQ5MTYzYjViwMDAwJGF
      omlk2SI2MmM3OWM5NmYzNGI1YmQzZDBhYzBmYmFhYjM1MTk4OTBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiYjE5ZjI4NjQxZjMwY2I2YWZhYjA3ODY0ZjI2ODIxYWMwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazYiMgUeuy0HycuQDIFHspmNhbWVyYcABy0HazYiMgZmawMtB2s2IjILQ
      5YKmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg3MDk4MTAwMjAw
      MjkyNGNkMGMzYjQzYjY0ZTk2OWJhYjIwZTA4NDFhOGIzZA==
  ttl_ms: 3153599998706
toolbridge:{15}:chunks:b8ed7e30a4a2dee162f5a58e053270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
toolbridge:{15}:chunks:c8e867a63e9dcd4ef56961d3ca3270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599998715
toolbridge:{15}:conversations-of:filer:
  ttl_ms: 3153599998678
  zset:
    album: 1798709810049483.0
toolbridge:{15}:due:
  zset:
    b8ed7e30a4a2dee162f5a58e053270cf: 4952309810037.0
toolbridge:{15}:ended:
  zset:
    c8e867a63e9dcd4ef56961d3ca3270cf: 1798709810020029.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:42e4fb26dd49e6c8d180af19a6094f860f:
  zset:
    '["message","album","m1"]': 1798796210.052
toolbridge:{15}:file-pins:62c79c96f34b5bd3d0ac0fbaab3519890f:
  zset:
    '["call","b8ed7e30a4a2dee162f5a58e053270cf"]': 1798796210.039
    '["call","c8e867a63e9dcd4ef56961d3ca3270cf"]': 1798796210.023
toolbridge:{15}:file-pins:b19f28641f30cb6afab07864f26821ac0f:
  zset:
    '["call","c8e867a63e9dcd4ef56961d3ca3270cf"]': 1798796210.045
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:42e4fb26dd49e6c8d180af19a6094f860f:
  hash:
    id: 42e4fb26dd49e6c8d180af19a6094f860f
    keep_until: '1798796210.052'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 96efbc258022
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:file:62c79c96f34b5bd3d0ac0fbaab3519890f:
  hash:
    id: 62c79c96f34b5bd3d0ac0fbaab3519890f
    keep_until: '1798796210.039'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: a944f5e63d83
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:file:b19f28641f30cb6afab07864f26821ac0f:
  hash:
    charged: '7'
    id: b19f28641f30cb6afab07864f26821ac0f
    install_id: camera
    keep_until: '1798796210.0450001'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: aaee64d0434d
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:f250f675a111c343c82c1c8e5e06cff70f:
  hash:
    charged: '10'
    id: f250f675a111c343c82c1c8e5e06cff70f
    install_id: camera
    keep_until: '4952309810.0060005'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: 2973b9dc8761
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    42e4fb26dd49e6c8d180af19a6094f860f: 1798709870.047
    62c79c96f34b5bd3d0ac0fbaab3519890f: 1798709870.017
    b19f28641f30cb6afab07864f26821ac0f: 1798709870.044
    f250f675a111c343c82c1c8e5e06cff70f: 4952309810.0
toolbridge:{15}:files:filer:
  set:
  - 42e4fb26dd49e6c8d180af19a6094f860f
  - 62c79c96f34b5bd3d0ac0fbaab3519890f
  - b19f28641f30cb6afab07864f26821ac0f
  - f250f675a111c343c82c1c8e5e06cff70f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '99b378994b063a5a.5 '
    declared: '1798709809974970'
    names: develop
    sets: !!binary |
      gbI5OWIzNzg5OTRiMDYzYTVhLjWComF0zwAGY+rDRw68pmRpZ2VzdLA4YzVjN2QzNTI2MmI1MGI3
    tool:develop: 8c5c7d35262b50b7f9d5ac1b157c64a1c2efbb7680e10a8b
  ttl_ms: 3153599998631
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599998653
  zset:
    camera: 1798709809.974
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599998620
  zset:
    +develop 1798709809974970camera: 0.0
    develop 1798709809974970camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:open:
  zset:
    b8ed7e30a4a2dee162f5a58e053270cf: 1798709810037833.0
toolbridge:{15}:open:filer:
  zset:
    b8ed7e30a4a2dee162f5a58e053270cf: 1798709810037833.0
toolbridge:{15}:process:99b378994b063a5a:
  hash:
    99b378994b063a5a.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    99b378994b063a5a: 1798709824974.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199998677
  zset:
    b8ed7e30a4a2dee162f5a58e053270cf: 8105909810.037001
    c8e867a63e9dcd4ef56961d3ca3270cf: 4952309810.044
    conversation:album: 4952309810.05
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3382'
    b8ed7e30a4a2dee162f5a58e053270cf: '100'
    c8e867a63e9dcd4ef56961d3ca3270cf: '100'
    conversation:album: '3182'
  ttl_ms: 6307199998706
toolbridge:{15}:quota:filer:
  hash:
    ? ''
    : '3683'
    b8c5c7d35262b50b7: '659'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbA4YzVjN2QzNTI2MmI1MGI3
    u8c5c7d35262b50b7: '1'
  ttl_ms: 3153599998640
toolbridge:{15}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998012
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599998664
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599998656
toolbridge:{15}:tools:8c5c7d35262b50b7filer:
  hash:
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gadkZXZlbG9w2SBmOWQ1YWMxYjE1N2M2NGExYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599998603
toolbridge:{15}:used:c8e867a63e9dcd4ef56961d3ca3270cf:
  string: fe18e3f4d9163b5b
  ttl_ms: 3153599998736
toolbridge:{15}:user:filer:
  hash:
    99b378994b063a5a: '1'
  ttl_ms: 3153599998668
toolbridge:{16}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998073
toolbridge:{17}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998058
toolbridge:{18}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998029
toolbridge:{19}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998031
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nA8tB2s2IjGtkWstB8nLkAxrZFqVwaG9uZcABy0HazYiMa4Ufy0HycuQDGwIMwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NzA5ODA5Njc4NzEyZTM4MzBiODg5NWRhNDliOWJj
      NzIxNWYwNTdlMWY2YzQ=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYiMzwo9y0HycuQDM8KPpXBob25lwADAwMtB2s2IjM8aoIGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzA5ODEx
      MjM1NDQy
  ttl_ms: 3153599999915
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ZmYWlsZWQDy0HazYiMYZmay0HycuQDGGZmpXBob25lwAHLQdrNiIxhqfzAy0HazYiMYbpegqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NzA5
      ODA5NTI1MjYzYzBhMjViN2FmOGUxNDJmMzgyMDVjZmU5MmQzMDI5NmQ=
  ttl_ms: 3153599998193
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dleHBpcmVkAstB2s2IjGLAg8tB2s2IjGNkWqVwaG9uZcAAwMDLQdrNiIxqHKyCpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cKh3YXRjaGVyc4GwYTc0ZTY3MWEyOTRlZDBkN6djaGFuZ2VzMTc5ODcwOTgwOTU0Mzgx
      NQ==
  ttl_ms: 3153599998311
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m6ZkZW5pZWQCy0HazYiMYcrBy0HycuQDGHKwpXBob25lwADAwMtB2s2IjGI9cYOoZGVjaXNpb26k
      ZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmllZKdjb25z
      ZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEg
      cGhvdG8/MTc5ODcwOTgwOTUyODIxMw==
    timeline: '{"at":1798709809.535,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599998166
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      YjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQ
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYiMak3Ty0HycuQDGpN1wMAAwMDAwDE3OTg3MDk4MDk2NjE2NTc=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2IjMqwIctB8nLkAzKsCKZsYXB0b3DAActB2s2IjMrAg8tB8nLkAzK0OcCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGE3NGU2NzFhMjk0ZWQwZDenY2hh
      bmdlczE3OTg3MDk4MTExNjc5MzkyMTg1MjM5NDQ5NjU4ZWQyMzZkNjJiY2Y=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYiMbpeNy0HycuQDG6XjpnRhYmxldMAAwMDLQdrNiIxvztmBpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODcwOTgwOTcyODYzMw==
  ttl_ms: 3153599998435
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2s2IjGotDstB8nLkAxqLRKVwaG9uZcAAwMDAgadjb25zZW50
      gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhv
      dG8/MTc5ODcwOTgwOTY1OTcyMQ==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQCy0HazYiMal41y0HycuQDGpeNpXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93X2Fs
      d2F5c6phbGxvd2VkX2F0y0HazYiMam6Yp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRh
      YTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODcwOTgwOTY2MjczMg==
    timeline: '{"at":1798709809.663,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s2IjMn758tB8nLkAzJ++qZsYXB0b3DAActB2s2IjMpN08tB8nLkAzKbpsCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGE3NGU2NzFhMjk0ZWQwZDenY2hh
      bmdlczE3OTg3MDk4MTExNTYyODRhYjYxZTYxOTRhYjhhYmQwLTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nAstB2s2IjGuFH8tB8nLkAxrhSKVwaG9uZcABy0HazYiMa5WBy0HycuQDGuVgwMAx
      Nzk4NzA5ODA5NjgwODE5MDRmNzM5MmYyMjIxNGEwNWI1MWFiMWE1NDA3ZDgxMTg=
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
      m6ljb21wbGV0ZWQDy0HazYiMYFHsy0HycuQDGBR7pXBob25lwAHLQdrNiIxhBiXAy0HazYiMYYk3
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NzA5ODA5NTA1NDYxODAyNGJlMmM0N2NhNDJmN2E3ZDc4YTVh
      OWFkZDM1NDM=
  ttl_ms: 3153599998163
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2s2IjMp++stB8nLkAzKfvqZsYXB0b3DAActB2s2IjMqPXMtB8nLkAzKsCMCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGE3NGU2NzFhMjk0ZWQwZDenY2hh
      bmdlczE3OTg3MDk4MTExNjQ0MzBhYjYxZTYxOTRhYjhhYmQwLTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazYiMYk3Ty0HycuQDGJN1pXBob25lwADAwMtB2s2IjGKwIYGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzA5ODA5
      NTM2NDY4
  ttl_ms: 3153599998159
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYiMaj1xy0HycuQDGo9cpXBob25lwADAwMDAMTc5ODcwOTgwOTY2MDYzMg==
toolbridge:{1}:conversations-of:mia:
  ttl_ms: 3153599998369
  zset:
    messaging:r1: 1798709809703200.0
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952309809678.0
    78e6995f5c236951231a7b287ac40041: 4952309809661.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798709814168.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952309809659.0
    bb46ce18193068c4169ea5dda9c40041: 4952309809662.0
    d75152f5aee6b5da6f081a00c2c40041: 4952309811156.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952309809680.0
    f5497cebd69e33e07152141632c40041: 4952309811164.0
    faaf98e493dfcb5445f440f743c40041: 4952309809660.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798709811235442.0
    33b8554bae6136d8692e6c3b0fc40041: 1798709809525263.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798709809543815.0
    784a85966cb00f99d9b8d14fb4c40041: 1798709809528213.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798709809728633.0
    ee7f78a48d81380d39876243eac40041: 1798709809505461.0
    f599565c3de2dace7b550ebf67c40041: 1798709809536468.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798709809.663,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '99b378994b063a5a.7 '
    declared: '1798709811103061'
    names: again once
    sets: !!binary |
      gbI5OWIzNzg5OTRiMDYzYTVhLjeComF0zwAGY+rDWEVXpmRpZ2VzdLA2NzljYmI5ZjUzMGFiNjY3
    tool:again: 679cbb9f530ab6672f87eb9f1720833603b281b1eed39d65
    tool:once: 679cbb9f530ab6672648260bd427546fa8c3da549f6fb11f
  ttl_ms: 3153599999790
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798709809492342'
    departed: 8db5640db27780c8
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbI5OWIzNzg5OTRiMDYzYTVhLjGComF0zwAGY+rDP7F4pmRpZ2VzdLA4ZGI1NjQwZGIyNzc4MGM4
    tool:locate: 8db5640db27780c88cc38a5dddc8e389c2efbb7680e10a8b
    tool:read_notes: 8db5640db27780c8316e0f12143d82fcc2efbb7680e10a8b
    tool:take_photo: 8db5640db27780c82fe0c36051e39762c2efbb7680e10a8b
    tool:vibrate: 8db5640db27780c8c7db10c9ead00950c2efbb7680e10a8b
  ttl_ms: 3153599998409
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999778
  zset:
    laptop: 1798709811.103
    phone: 1798709809.719
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999797
  zset:
    +again 1798709811103061laptop: 0.0
    +once 1798709811103061laptop: 0.0
    again 1798709811103061laptop: 0.0
    locate 1798709809492342phone: 0.0
    once 1798709811103061laptop: 0.0
    read_notes 1798709809492342phone: 0.0
    take_photo 1798709809492342phone: 0.0
    vibrate 1798709809492342phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798709809678712.0
    78e6995f5c236951231a7b287ac40041: 1798709809661657.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798709811167939.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798709809659721.0
    bb46ce18193068c4169ea5dda9c40041: 1798709809662732.0
    d75152f5aee6b5da6f081a00c2c40041: 1798709811156284.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798709809680819.0
    f5497cebd69e33e07152141632c40041: 1798709811164430.0
    faaf98e493dfcb5445f440f743c40041: 1798709809660632.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798709809678712.0
    78e6995f5c236951231a7b287ac40041: 1798709809661657.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798709811167939.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798709809659721.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798709809662732.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798709811156284.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798709809680819.0
    f5497cebd69e33e07152141632c40041laptop: 1798709811164430.0
    faaf98e493dfcb5445f440f743c40041phone: 1798709809660632.0
toolbridge:{1}:process:99b378994b063a5a:
  hash:
    99b378994b063a5a.7: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    99b378994b063a5a: 1798709826103.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599998400
  zset:
    conversation:messaging:r1: 4952309809.705
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3855'
    conversation:messaging:r1: '3855'
  ttl_ms: 3153599998319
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
  ttl_ms: 3153599999703
toolbridge:{1}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998030
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798709809.747820'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599998319
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599998320
toolbridge:{1}:tools:679cbb9f530ab667mia:
  hash:
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":true,"scope":"install"}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gqVhZ2FpbtkgMmY4N2ViOWYxNzIwODMzNjAzYjI4MWIxZWVkMzlkNjWkb25jZdkgMjY0ODI2MGJk
      NDI3NTQ2ZmE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999712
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
  ttl_ms: 3153599998331
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999860
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998125
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998321
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599998184
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998440
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599998140
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998197
toolbridge:{1}:user:mia:
  hash:
    99b378994b063a5a: '1'
  ttl_ms: 3153599999798
toolbridge:{20}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998034
toolbridge:{21}:call:0667c5bbf658c03c0f90758b96cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 99b378994b063a5a.4
    head: !!binary |
      mtkgMDY2N2M1YmJmNjU4YzAzYzBmOTA3NThiOTZjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2IjHYEGctB8nLkAx2BBqdicm93c2VywAHLQdrNiIx2JN3LQfJy5AMdgQbA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODcwOTgwOTg0NDQ0NW9tbmlhLTIyMjQ3YmQ4MGIwNmMy
      ODVhNjAxZWIwZg==
toolbridge:{21}:conversations-of:omnia:
  ttl_ms: 3153599998536
  zset:
    omnia-4eec067d2b820f3b2fe22fca: 1798709809849507.0
toolbridge:{21}:due:
  zset:
    0667c5bbf658c03c0f90758b96cf5f55: 4952309809844.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '99b378994b063a5a.4 '
  ttl_ms: 3153599998473
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599998482
  zset:
    browser: 1798709809.841
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599998460
  zset:
    '* 0000000000000000browser': 0.0
    +* 0000000000000000browser: 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:open:
  zset:
    0667c5bbf658c03c0f90758b96cf5f55: 1798709809844445.0
toolbridge:{21}:open:omnia:
  zset:
    0667c5bbf658c03c0f90758b96cf5f55browser: 1798709809844445.0
toolbridge:{21}:process:99b378994b063a5a:
  hash:
    99b378994b063a5a.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    99b378994b063a5a: 1798709824841.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599998456
  zset:
    conversation:omnia-4eec067d2b820f3b2fe22fca: 4952309809.85
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '3325'
    conversation:omnia-4eec067d2b820f3b2fe22fca: '3325'
  ttl_ms: 3153599998470
toolbridge:{21}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998083
toolbridge:{21}:senders:omnia:
  hash:
    message-54fa6d7c840680c6df7f3182: browser
  ttl_ms: 3153599998535
toolbridge:{21}:sent:omnia:
  list:
  - message-54fa6d7c840680c6df7f3182
  ttl_ms: 3153599998533
toolbridge:{21}:user:omnia:
  hash:
    99b378994b063a5a: '1'
  ttl_ms: 3153599998451
toolbridge:{22}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998092
toolbridge:{23}:conversation-watchers:
  hash:
    stream-chat: '1798709810145227'
  ttl_ms: 3153599998835
toolbridge:{23}:conversation:about:scans:
  set:
  - chatter
  ttl_ms: 3153599998762
toolbridge:{23}:conversation:head:scans:
  hash:
    agent: scanner
    history_bytes: '1014'
    last: '7'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '1511'
    title: Scans
    titled_by: ''
    updated: '1798709810145229'
  ttl_ms: 3153599998805
toolbridge:{23}:conversation:history:scans:
  hash:
    c:df411f5b28cae75b2b6600545ae32279: '{"about":"chatter","anchor":1,"call":{"id":"df411f5b28cae75b2b6600545ae32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-9764cebc1a7533e081b4fb50","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"output":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T09:36:50.139000Z","deadline":"2126-12-07T09:36:50.139000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true}}'
    m:cd52c5405c14fecbd81ff94b93d3ac6c: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":1,"at":1798709810.11,"role":"user","id":"cd52c5405c14fecbd81ff94b93d3ac6c","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}}'
    m:reply-9764cebc1a7533e081b4fb50: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":6,"at":1798709810.145,"id":"reply-9764cebc1a7533e081b4fb50","role":"assistant","kind":"message","text":"Started"}}'
  ttl_ms: 3153599998756
toolbridge:{23}:conversation:log:scans:
  list:
  - '{"about":"chatter","seq":1,"at":1798709810.11,"role":"user","id":"cd52c5405c14fecbd81ff94b93d3ac6c","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}'
  - '{"about":"","seq":2,"at":1798709810.114,"status":"started","reply_to":"cd52c5405c14fecbd81ff94b93d3ac6c","kind":"turn","message_id":"reply-9764cebc1a7533e081b4fb50"}'
  - '{"about":"chatter","seq":3,"at":1798709810.136,"id":"part-1","type":"card","kind":"part","message_id":"reply-9764cebc1a7533e081b4fb50","data":[]}'
  - '{"about":"chatter","seq":4,"at":1798709810.139,"kind":"step","call":{"id":"df411f5b28cae75b2b6600545ae32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-9764cebc1a7533e081b4fb50","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T09:36:50.139000Z","deadline":"2126-12-07T09:36:50.139000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true}}'
  - '{"about":"chatter","seq":5,"at":1798709810.14,"message_id":"reply-9764cebc1a7533e081b4fb50","kind":"delta","text":"Started"}'
  - '{"about":"chatter","seq":6,"at":1798709810.145,"id":"reply-9764cebc1a7533e081b4fb50","role":"assistant","kind":"message","text":"Started"}'
  - '{"about":"","seq":7,"at":1798709810.145,"status":"finished","reply_to":"cd52c5405c14fecbd81ff94b93d3ac6c","kind":"turn","message_id":"reply-9764cebc1a7533e081b4fb50"}'
  ttl_ms: 3153599998745
toolbridge:{23}:conversation:members:scans:
  set:
  - chatter
  ttl_ms: 3153599998775
toolbridge:{23}:conversation:order:scans:
  list:
  - m:cd52c5405c14fecbd81ff94b93d3ac6c
  - r:reply-9764cebc1a7533e081b4fb50
  - c:df411f5b28cae75b2b6600545ae32279
  - m:reply-9764cebc1a7533e081b4fb50
  ttl_ms: 3153599998783
toolbridge:{23}:conversation:people:scans:
  set:
  - chatter
  ttl_ms: 3153599998798
toolbridge:{23}:conversation:private:scans:
  hash:
    m:cd52c5405c14fecbd81ff94b93d3ac6c: '"/disk"'
    r:reply-9764cebc1a7533e081b4fb50: '{"größe":9223372036854775808}'
  ttl_ms: 3153599998708
toolbridge:{23}:conversation:records:scans:
  hash:
    c:df411f5b28cae75b2b6600545ae32279: '{"about":"chatter","revision":1,"anchor":1}'
    m:cd52c5405c14fecbd81ff94b93d3ac6c: '{"seq":1,"anchor":1,"reply_id":"reply-9764cebc1a7533e081b4fb50","about":"chatter","install_id":"phone","user_id":"chatter"}'
    m:reply-9764cebc1a7533e081b4fb50: '{"anchor":1,"seq":6,"about":"chatter"}'
    r:reply-9764cebc1a7533e081b4fb50: '{"is_stopped":false,"about":"chatter","answers":"cd52c5405c14fecbd81ff94b93d3ac6c","is_turn":true,"anchor":1,"install_id":"phone","remembered_by":"scanner"}'
  ttl_ms: 3153599998739
toolbridge:{23}:conversations:
  ttl_ms: 3153599998722
  zset:
    scans: 1798709810145227.0
toolbridge:{23}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998042
toolbridge:{23}:turn-queues:
  ttl_ms: 3153599998746
  zset:
    turns:scanner: 1798709810.11
toolbridge:{24}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998067
toolbridge:{25}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998000
toolbridge:{26}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998027
toolbridge:{27}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998039
toolbridge:{28}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998084
toolbridge:{29}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998060
toolbridge:{2}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998049
toolbridge:{30}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998091
toolbridge:{31}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998068
toolbridge:{32}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998084
toolbridge:{33}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998026
toolbridge:{34}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998001
toolbridge:{35}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998008
toolbridge:{36}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998067
toolbridge:{37}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998101
toolbridge:{38}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998009
toolbridge:{39}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998005
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798709810049481'
  ttl_ms: 3153599998765
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599998710
toolbridge:{3}:conversation:head:album:
  hash:
    agent: default
    history_bytes: '337'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '298'
    title: Look
    titled_by: filer
    turn: '{"reply_id":"reply-2909ac895649906c8c1a1f11","about":"filer","anchor":1,"attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798709810049483'
  ttl_ms: 3153599998696
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798709810.049,"role":"user","files":[{"name":"file","id":"42e4fb26dd49e6c8d180af19a6094f860f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599998730
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798709810.049,"role":"user","files":[{"name":"file","id":"42e4fb26dd49e6c8d180af19a6094f860f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599998726
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599998704
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599998733
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599998668
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"42e4fb26dd49e6c8d180af19a6094f860f ","anchor":1,"about":"filer","reply_id":"reply-2909ac895649906c8c1a1f11","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599998686
toolbridge:{3}:conversations:
  ttl_ms: 3153599998659
  zset:
    album: 1798709810049481.0
toolbridge:{3}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998025
toolbridge:{3}:turns:
  ttl_ms: 3153599998697
  zset:
    album: 1798709810.049
toolbridge:{40}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998089
toolbridge:{41}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998029
toolbridge:{42}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998023
toolbridge:{43}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998082
toolbridge:{44}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998070
toolbridge:{45}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998075
toolbridge:{46}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998097
toolbridge:{47}:call:26fc516f34adfe50342136d2bba50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 99b378994b063a5a.3
    head: !!binary |
      mtkgMjZmYzUxNmYzNGFkZmU1MDM0MjEzNmQyYmJhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2IjHUvG8tB8nLkAx1Lx6N0YWLAActB2s2IjHVP38tB8nLkAx1Lx8DAMTc5
      ODcwOTgwOTgzMTExMG1la2lrLWEyYWU3NzFlOWQ5YmZlN2I2OGYyNGQ4Yg==
toolbridge:{47}:call:b0871c21a9818e92ab1a920c41a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 99b378994b063a5a.3
    head: !!binary |
      mtkgYjA4NzFjMjFhOTgxOGU5MmFiMWE5MjBjNDFhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQ
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazYiMcyLRy0HycuQDHMi0o3RhYsABy0HazYiMc0OWwMtB2s2IjHQo9sAx
      Nzk4NzA5ODA5Nzk5MTcxbWVraWstZWU2ZWMwNmUwZGZiM2NiMGY5ODEzNmE0
  ttl_ms: 3153599998428
toolbridge:{47}:due:
  zset:
    26fc516f34adfe50342136d2bba50f2f: 4952309809831.0
toolbridge:{47}:ended:
  zset:
    b0871c21a9818e92ab1a920c41a50f2f: 1798709809799171.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '99b378994b063a5a.3 '
    declared: '1798709809786411'
    names: locate
    sets: !!binary |
      gbI5OWIzNzg5OTRiMDYzYTVhLjOComF0zwAGY+rDRC4tpmRpZ2VzdLA1NjNlMTcyZjIzNjJmYWFl
    tool:locate: 563e172f2362faae8cc38a5dddc8e389c2efbb7680e10a8b
  ttl_ms: 3153599998449
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599998421
  zset:
    tab: 1798709809.786
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599998426
  zset:
    +locate 1798709809786411tab: 0.0
    locate 1798709809786411tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:open:
  zset:
    26fc516f34adfe50342136d2bba50f2f: 1798709809831110.0
toolbridge:{47}:open:mekik:
  zset:
    26fc516f34adfe50342136d2bba50f2ftab: 1798709809831110.0
toolbridge:{47}:process:99b378994b063a5a:
  hash:
    99b378994b063a5a.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    99b378994b063a5a: 1798709824786.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599998437
  zset:
    conversation:mekik-614308bcf68b266fb6eba314: 4952309809.787
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-614308bcf68b266fb6eba314: '2048'
  ttl_ms: 3153599998463
toolbridge:{47}:quota:mekik:
  hash:
    ? ''
    : '1682'
    b563e172f2362faae: '658'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA1NjNlMTcyZjIzNjJmYWFl
    u563e172f2362faae: '1'
  ttl_ms: 3153599998419
toolbridge:{47}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998004
toolbridge:{47}:tools:563e172f2362faaemekik:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaZsb2NhdGXZIDhjYzM4YTVkZGRjOGUzODljMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599998427
toolbridge:{47}:user:mekik:
  hash:
    99b378994b063a5a: '1'
  ttl_ms: 3153599998433
toolbridge:{48}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998020
toolbridge:{49}:conversation-watchers:
  hash:
    stream-chat: '1798709810106812'
  ttl_ms: 3153599998774
toolbridge:{49}:conversation:about:mistake:
  set:
  - chatter
  ttl_ms: 3153599998686
toolbridge:{49}:conversation:head:mistake:
  hash:
    agent: default
    deleted: '2'
    deleted_at: '1798709810.1059999'
    history_bytes: '0'
    last: '2'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '100'
  ttl_ms: 3153599998777
toolbridge:{49}:conversation:log:mistake:
  list:
  - '{"about":"","seq":2,"at":1798709810.106,"stopped":"reply-62f7b041984da877e706779e","kind":"deleted"}'
  ttl_ms: 3153599998723
toolbridge:{49}:conversation:members:mistake:
  set:
  - chatter
  ttl_ms: 3153599998736
toolbridge:{49}:conversation:order:mistake:
  list:
  - m:m1
  - r:reply-62f7b041984da877e706779e
  ttl_ms: 3153599998716
toolbridge:{49}:conversation:people:mistake:
  set:
  - chatter
  ttl_ms: 3153599998748
toolbridge:{49}:conversation:records:mistake:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-62f7b041984da877e706779e","about":"chatter","install_id":"phone","user_id":"chatter"}'
    r:reply-62f7b041984da877e706779e: '{"is_stopped":true,"about":"chatter","answers":"m1","is_turn":true,"anchor":1,"install_id":"phone"}'
  ttl_ms: 3153599998768
toolbridge:{49}:conversations:
  ttl_ms: 3153599998717
  zset:
    mistake: 1798709810106812.0
toolbridge:{49}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998009
toolbridge:{4}:conversation-watchers:
  hash:
    stream-chat: '1798709809849505'
  ttl_ms: 3153599998551
toolbridge:{4}:conversation:about:omnia-4eec067d2b820f3b2fe22fca:
  set:
  - omnia
  ttl_ms: 3153599998507
toolbridge:{4}:conversation:head:omnia-4eec067d2b820f3b2fe22fca:
  hash:
    agent: default
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    title: Still there?
    titled_by: omnia
    turn: '{"install_id":"browser","about":"omnia","anchor":1,"reply_id":"reply-d863420680a1facb2fd7659f","attempt":0,"reply_to":"message-54fa6d7c840680c6df7f3182","lapses":0}'
    updated: '1798709809849507'
  ttl_ms: 3153599998501
toolbridge:{4}:conversation:history:omnia-4eec067d2b820f3b2fe22fca:
  hash:
    m:message-54fa6d7c840680c6df7f3182: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798709809.849,"role":"user","id":"message-54fa6d7c840680c6df7f3182","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599998537
toolbridge:{4}:conversation:log:omnia-4eec067d2b820f3b2fe22fca:
  list:
  - '{"about":"omnia","seq":1,"at":1798709809.849,"role":"user","id":"message-54fa6d7c840680c6df7f3182","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599998543
toolbridge:{4}:conversation:members:omnia-4eec067d2b820f3b2fe22fca:
  set:
  - omnia
  ttl_ms: 3153599998456
toolbridge:{4}:conversation:order:omnia-4eec067d2b820f3b2fe22fca:
  list:
  - m:message-54fa6d7c840680c6df7f3182
  ttl_ms: 3153599998483
toolbridge:{4}:conversation:people:omnia-4eec067d2b820f3b2fe22fca:
  set:
  - omnia
  ttl_ms: 3153599998478
toolbridge:{4}:conversation:records:omnia-4eec067d2b820f3b2fe22fca:
  hash:
    m:message-54fa6d7c840680c6df7f3182: '{"seq":1,"anchor":1,"reply_id":"reply-d863420680a1facb2fd7659f","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599998521
toolbridge:{4}:conversations:
  ttl_ms: 3153599998533
  zset:
    omnia-4eec067d2b820f3b2fe22fca: 1798709809849505.0
toolbridge:{4}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998025
toolbridge:{4}:turns:
  ttl_ms: 3153599998526
  zset:
    omnia-4eec067d2b820f3b2fe22fca: 1798709809.849
toolbridge:{50}:call:3a18ff8d5350a7c2f864c097a1f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgM2ExOGZmOGQ1MzUwYTdjMmY4NjRjMDk3YTFmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzoyZjM1ZDQ0NWY0
      YzPZJ3RoZWlycy80NzljOTk4MjU4MDE0MDc5OWYwYTVhNjA2NjYyNjQ3McCQ
    status: !!binary |
      m6dydW5uaW5nAstB2s2IjHjlYMtB8nLkAx45WKlhbmRyb2lkLTHAActB2s2IjH0OVstB8nLkAx45
      WMCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODcwOTgw
      OTg4OTIyOXN0cmVhbS1jaGF0LWU5NGM5YmNlMTVlM2U4NDlhOGU3NjBiNA==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599998586
  zset:
    3a18ff8d5350a7c2f864c097a1f6ae32: 1798709809954376.0
toolbridge:{50}:conversations-of:streamer:
  ttl_ms: 3153599998544
  zset:
    messaging:2f35d445f4c3: 1798709809859587.0
toolbridge:{50}:due:
  zset:
    3a18ff8d5350a7c2f864c097a1f6ae32: 4952309809889.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:2f35d445f4c3":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798709809881303.2'
    declared: '1798709809883499'
    names: scan
    polled_at: '1798709809.8829999'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmPqw0WpbaZkaWdlc3SwMzA5NjNmZjAyN2Q4ZWZhMw==
    tool:scan: 30963ff027d8efa3dafaeebf6ad89fffc2efbb7680e10a8b
  ttl_ms: 3153599998485
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599998512
  zset:
    android-1: 1798709809.883
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599998507
  zset:
    +scan 1798709809883499android-1: 0.0
    scan 1798709809883499android-1: 0.0
toolbridge:{50}:open:
  zset:
    3a18ff8d5350a7c2f864c097a1f6ae32: 1798709809889229.0
toolbridge:{50}:open:streamer:
  zset:
    3a18ff8d5350a7c2f864c097a1f6ae32android-1: 1798709809889229.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599998527
  zset:
    conversation:messaging:2f35d445f4c3: 4952309809.863
    install:android-1: 4952309809.8810005
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3897'
    conversation:messaging:2f35d445f4c3: '3271'
    install:android-1: '626'
  ttl_ms: 3153599998576
toolbridge:{50}:quota:streamer:
  hash:
    ? ''
    : '1686'
    b30963ff027d8efa3: '662'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMDk2M2ZmMDI3ZDhlZmEz
    u30963ff027d8efa3: '1'
  ttl_ms: 3153599998509
toolbridge:{50}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998065
toolbridge:{50}:senders:streamer:
  hash:
    09f931f0e1d04a4193ca82ca5b2c2cb1: android-1
  ttl_ms: 3153599998505
toolbridge:{50}:sent:streamer:
  list:
  - 09f931f0e1d04a4193ca82ca5b2c2cb1
  ttl_ms: 3153599998529
toolbridge:{50}:tools:30963ff027d8efa3streamer:
  hash:
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaRzY2Fu2SBkYWZhZWViZjZhZDg5ZmZmYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599998485
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599998489
toolbridge:{51}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998032
toolbridge:{52}:conversation-watchers:
  hash:
    stream-chat: '1798709809958471'
  ttl_ms: 3153599998622
toolbridge:{52}:conversation:about:messaging:2f35d445f4c3:
  set:
  - streamer
  ttl_ms: 3153599998529
toolbridge:{52}:conversation:head:messaging:2f35d445f4c3:
  hash:
    agent: default
    history_bytes: '873'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1481'
    title: Battery?
    titled_by: streamer
    turn: '{"install_id":"android-1","about":"streamer","anchor":1,"reply_id":"reply-cd5ae3b99b40bd78ed2f9711","attempt":0,"reply_to":"09f931f0e1d04a4193ca82ca5b2c2cb1","lapses":0}'
    updated: '1798709809859587'
  ttl_ms: 3153599998510
toolbridge:{52}:conversation:history:messaging:2f35d445f4c3:
  hash:
    c:3a18ff8d5350a7c2f864c097a1f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"3a18ff8d5350a7c2f864c097a1f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:2f35d445f4c3","message_id":"theirs/479c9982580140799f0a5a6066626471","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T09:36:49.889000Z","deadline":"2126-12-07T09:36:49.889000Z","allowed_at":null,"started_at":"2026-12-31T09:36:49.954000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:09f931f0e1d04a4193ca82ca5b2c2cb1: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798709809.859,"role":"user","id":"09f931f0e1d04a4193ca82ca5b2c2cb1","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599998504
toolbridge:{52}:conversation:log:messaging:2f35d445f4c3:
  list:
  - '{"about":"streamer","seq":1,"at":1798709809.859,"role":"user","id":"09f931f0e1d04a4193ca82ca5b2c2cb1","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798709809.946,"kind":"step","call":{"id":"3a18ff8d5350a7c2f864c097a1f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:2f35d445f4c3","message_id":"theirs/479c9982580140799f0a5a6066626471","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T09:36:49.889000Z","deadline":"2126-12-07T09:36:49.889000Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798709809.958,"kind":"step","call":{"id":"3a18ff8d5350a7c2f864c097a1f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:2f35d445f4c3","message_id":"theirs/479c9982580140799f0a5a6066626471","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T09:36:49.889000Z","deadline":"2126-12-07T09:36:49.889000Z","allowed_at":null,"started_at":"2026-12-31T09:36:49.954000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599998528
toolbridge:{52}:conversation:members:messaging:2f35d445f4c3:
  set:
  - streamer
  ttl_ms: 3153599998487
toolbridge:{52}:conversation:order:messaging:2f35d445f4c3:
  list:
  - m:09f931f0e1d04a4193ca82ca5b2c2cb1
  - c:3a18ff8d5350a7c2f864c097a1f6ae32
  ttl_ms: 3153599998541
toolbridge:{52}:conversation:people:messaging:2f35d445f4c3:
  set:
  - streamer
  ttl_ms: 3153599998482
toolbridge:{52}:conversation:records:messaging:2f35d445f4c3:
  hash:
    c:3a18ff8d5350a7c2f864c097a1f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:09f931f0e1d04a4193ca82ca5b2c2cb1: '{"seq":1,"anchor":1,"reply_id":"reply-cd5ae3b99b40bd78ed2f9711","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599998485
toolbridge:{52}:conversations:
  ttl_ms: 3153599998523
  zset:
    messaging:2f35d445f4c3: 1798709809958471.0
toolbridge:{52}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998002
toolbridge:{52}:turns:
  ttl_ms: 3153599998542
  zset:
    messaging:2f35d445f4c3: 1798709809.859
toolbridge:{53}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998036
toolbridge:{54}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998004
toolbridge:{55}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998046
toolbridge:{56}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998048
toolbridge:{57}:call:df411f5b28cae75b2b6600545ae32279:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGY0MTFmNWIyOGNhZTc1YjJiNjYwMDU0NWFlMzIyNzmnY2hhdHRlcqRzY2FuhKdjYXRhbG9n
      qGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipG1vZGWlYXN5bmOpZm9sbG93X3Vww7A1
      NDJkYzBiNjkyNDE4NTAwwKVzY2Fuc75yZXBseS05NzY0Y2ViYzFhNzUzM2UwODFiNGZiNTDAkA==
    status: !!binary |
      m6ZxdWV1ZWQBy0HazYiMiOVgy0HycuQDIjlYpXBob25lwADAwMDAMTc5ODcwOTgxMDEzOTE0MA==
toolbridge:{57}:conversations-of:chatter:
  ttl_ms: 3153599998977
  zset:
    scans: 1798709810145229.0
toolbridge:{57}:due:
  zset:
    df411f5b28cae75b2b6600545ae32279: 4952309810139.0
toolbridge:{57}:install:7:chatterphone:
  hash:
    connections: ''
    declared: '1798709810069112'
    departed: 5a803208eda087e9
    names: locate read_battery scan send_text toast
    sets: !!binary |
      gbI5OWIzNzg5OTRiMDYzYTVhLjaComF0zwAGY+rDSH56pmRpZ2VzdLA1YTgwMzIwOGVkYTA4N2U5
    tool:locate: 5a803208eda087e9dfc9a5fd146fd4bec2efbb7680e10a8b
    tool:read_battery: 5a803208eda087e98d239c4c3f00c539c2efbb7680e10a8b
    tool:scan: 5a803208eda087e91eb73c2cc5b3b46ac2efbb7680e10a8b
    tool:send_text: 5a803208eda087e9089d9d367d94a8b0c2efbb7680e10a8b
    tool:toast: 5a803208eda087e91fb91cad1a6abc36c2efbb7680e10a8b
  ttl_ms: 3153599998765
toolbridge:{57}:installs:chatter:
  ttl_ms: 3153599998767
  zset:
    phone: 1798709810.159
toolbridge:{57}:offers:chatter:
  ttl_ms: 3153599998757
  zset:
    locate 1798709810069112phone: 0.0
    read_battery 1798709810069112phone: 0.0
    scan 1798709810069112phone: 0.0
    send_text 1798709810069112phone: 0.0
    toast 1798709810069112phone: 0.0
toolbridge:{57}:open:
  zset:
    df411f5b28cae75b2b6600545ae32279: 1798709810139140.0
toolbridge:{57}:open:chatter:
  zset:
    df411f5b28cae75b2b6600545ae32279phone: 1798709810139140.0
toolbridge:{57}:processes:
  zset:
    99b378994b063a5a: 1798709825069.0
toolbridge:{57}:quota-ends:chatter:
  ttl_ms: 3153599998811
  zset:
    conversation:mistake: 4952309810.083
    conversation:scans: 4952309810.11
toolbridge:{57}:quota-timed:chatter:
  hash:
    ? ''
    : '5919'
    conversation:mistake: '2890'
    conversation:scans: '3029'
  ttl_ms: 3153599998799
toolbridge:{57}:quota:chatter:
  hash:
    ? ''
    : '5352'
    b5a803208eda087e9: '2280'
    iphone: !!binary |
      gqVieXRlc80MAKRzZXRzkbA1YTgwMzIwOGVkYTA4N2U5
    u5a803208eda087e9: '1'
  ttl_ms: 3153599998770
toolbridge:{57}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998035
toolbridge:{57}:senders:chatter:
  hash:
    cd52c5405c14fecbd81ff94b93d3ac6c: phone
    m1: phone
  ttl_ms: 3153599998782
toolbridge:{57}:sent:chatter:
  list:
  - m1
  - cd52c5405c14fecbd81ff94b93d3ac6c
  ttl_ms: 3153599998749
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
  ttl_ms: 3153599998792
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798709809703198'
  ttl_ms: 3153599998393
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998297
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    agent: default
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    title: Where am I?
    titled_by: mia
    turn: '{"install_id":"phone","about":"mia","anchor":1,"reply_id":"reply-284e16756eeb42fe372d5e61","attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798709809703200'
  ttl_ms: 3153599998299
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798709809.696,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798709809.703,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599998368
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798709809.696,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798709809.703,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599998321
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998305
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599998328
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998338
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-284e16756eeb42fe372d5e61","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-e64712449f6f8411fb49d9db","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998374
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"about":"mia","anchor":2,"reply_id":"reply-e64712449f6f8411fb49d9db","attempt":0,"reply_to":"m2","lapses":0,"install_id":"phone"}'
  ttl_ms: 3153599998393
toolbridge:{58}:conversations:
  ttl_ms: 3153599998295
  zset:
    messaging:r1: 1798709809703198.0
toolbridge:{58}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998029
toolbridge:{58}:turns:
  ttl_ms: 3153599998316
  zset:
    messaging:r1: 1798709809.696
toolbridge:{59}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998064
toolbridge:{5}:conversation-watchers:
  hash:
    stream-chat: '1798709809834526'
  ttl_ms: 3153599998505
toolbridge:{5}:conversation:about:mekik-614308bcf68b266fb6eba314:
  set:
  - mekik
  ttl_ms: 3153599998412
toolbridge:{5}:conversation:head:mekik-614308bcf68b266fb6eba314:
  hash:
    last: '0'
  ttl_ms: 3153599998487
toolbridge:{5}:conversation:interrupts:mekik-614308bcf68b266fb6eba314:
  hash:
    26fc516f34adfe50342136d2bba50f2f: '{"revision":1,"call_id":"26fc516f34adfe50342136d2bba50f2f","id":"26fc516f34adfe50342136d2bba50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599998451
toolbridge:{5}:conversation:members:mekik-614308bcf68b266fb6eba314:
  set:
  - mekik
  ttl_ms: 3153599998489
toolbridge:{5}:conversation:people:mekik-614308bcf68b266fb6eba314:
  set:
  - mekik
  ttl_ms: 3153599998387
toolbridge:{5}:conversation:transcript-state:mekik-614308bcf68b266fb6eba314:
  hash:
    bytes: '2008'
    once:26fc516f34adfe50342136d2bba50f2f:26fc516f34adfe50342136d2bba50f2f: '1'
    once:b0871c21a9818e92ab1a920c41a50f2f:b0871c21a9818e92ab1a920c41a50f2f: '1'
    once:end:b0871c21a9818e92ab1a920c41a50f2f: '1'
    once:start:26fc516f34adfe50342136d2bba50f2f: '1'
    once:start:b0871c21a9818e92ab1a920c41a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599998419
toolbridge:{5}:conversation:transcript:mekik-614308bcf68b266fb6eba314:
  ttl_ms: 3153599998466
  zset:
    ? '{"call_id":"26fc516f34adfe50342136d2bba50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"26fc516f34adfe50342136d2bba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"99b378994b063a5a.3","position":60000,"private":true,"once":"26fc516f34adfe50342136d2bba50f2f:26fc516f34adfe50342136d2bba50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"26fc516f34adfe50342136d2bba50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"call_id":"b0871c21a9818e92ab1a920c41a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b0871c21a9818e92ab1a920c41a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"99b378994b063a5a.3","position":20000,"private":true,"once":"b0871c21a9818e92ab1a920c41a50f2f:b0871c21a9818e92ab1a920c41a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"b0871c21a9818e92ab1a920c41a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"position":10000,"private":true,"once":"start:b0871c21a9818e92ab1a920c41a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b0871c21a9818e92ab1a920c41a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:b0871c21a9818e92ab1a920c41a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b0871c21a9818e92ab1a920c41a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:26fc516f34adfe50342136d2bba50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"26fc516f34adfe50342136d2bba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"b0871c21a9818e92ab1a920c41a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{5}:conversations:
  ttl_ms: 3153599998435
  zset:
    mekik-614308bcf68b266fb6eba314: 1798709809834526.0
toolbridge:{5}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998048
toolbridge:{60}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998097
toolbridge:{61}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998050
toolbridge:{62}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998062
toolbridge:{63}:resumed:
  string: '1798709809.4000001'
  ttl_ms: 3153599998012
toolbridge:{6}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998031
toolbridge:{7}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998019
toolbridge:{8}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998020
toolbridge:{9}:resumed:
  string: '1798709809.3989999'
  ttl_ms: 3153599998093
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s2IjGBR
          7MtB8nLkAxgUe6VwaG9uZcAAwMDAwMI=
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJCbp3J1bm5pbmcCy0HazYiM
          YFHsy0HycuQDGBR7pXBob25lwAHLQdrNiIxhBiXLQfJy5AMYQYnAwMI=
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJupY29tcGxldGVkA8tB
          2s2IjGBR7MtB8nLkAxgUe6VwaG9uZcABy0HazYiMYQYlwMtB2s2IjGGJN4Gnc3VtbWFyeadMb2Nh
          dGVkwg==
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjGGZ
          mstB8nLkAxhmZqVwaG9uZcAAwMDAwMI=
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYiM
          YZmay0HycuQDGGZmpXBob25lwAHLQdrNiIxhqfzLQfJy5AMYan/AwMI=
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumZmFpbGVkA8tB2s2IjGGZ
          mstB8nLkAxhmZqVwaG9uZcABy0HazYiMYan8wMtB2s2IjGG6XoKoYW5zd2VyZWTDpWVycm9ygqdt
          ZXNzYWdlqk5vIHNpZ25hbC6kY29kZap0b29sX2Vycm9ywg==
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNiIxhysHLQfJy5AMYcrClcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSa2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQm6ZkZW5pZWQCy0HazYiMYcrBy0HycuQDGHKwpXBob25lwADAwMtB2s2IjGI9cYOoZGVj
          aXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmll
          ZKdjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1U
          YWtlIGEgcGhvdG8/wg==
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjGJN
          08tB8nLkAxiTdaVwaG9uZcAAwMDAwMI=
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2IjGJN08tB8nLkAxiTdaVwaG9uZcAAwMDLQdrNiIxisCGBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjGLA
          g8tB2s2IjGNkWqVwaG9uZcAAwMDAwMI=
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp2V4cGlyZWQCy0HazYiM
          YsCDy0HazYiMY2RapXBob25lwADAwMtB2s2IjGocrIKlZXJyb3KCp21lc3NhZ2XZJU5vIGRldmlj
          ZSBwaWNrZWQgdXAgdGhlIGNhbGwgaW4gdGltZS6kY29kZa1ub3RfcGlja2VkX3VwqHdhdGNoZXJz
          gbBhNzRlNjcxYTI5NGVkMGQ3p2NoYW5nZXPC
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrNiIxqLQ7LQfJy5AMai0SlcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2s2IjGo9
          cctB8nLkAxqPXKVwaG9uZcAAwMDAwMI=
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJCbpnF1ZXVlZAHLQdrNiIxqTdPLQfJy5AMak3XAwADAwMDAwg==
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazYiMal41y0HycuQDGpeNpXBob25l
          wADAwMCBp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNz
          YWdlq1JlYWQgbm90ZXM/wg==
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkJumcXVldWVkAstB2s2IjGpeNctB8nLkAxqXjaVwaG9uZcAAwMDAg6hkZWNpc2lvbqxhbGxv
          d19hbHdheXOqYWxsb3dlZF9hdMtB2s2IjGpumKdjb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZl
          MDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP8I=
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjGtk
          WstB8nLkAxrZFqVwaG9uZcAAwMDAwMI=
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYiM
          a2Ray0HycuQDGtkWpXBob25lwAHLQdrNiIxrhR/LQfJy5AMa4UjAwMI=
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjGuF
          H8tB8nLkAxrhSKVwaG9uZcAAwMDAwMI=
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazYiM
          a4Ufy0HycuQDGuFIpXBob25lwAHLQdrNiIxrlYHLQfJy5AMa5WDAwMI=
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTawYjM4NjBjY2NiYTRlZGMyZsDAwMCQm6dydW5uaW5nA8tB2s2I
          jGtkWstB8nLkAxrZFqVwaG9uZcABy0HazYiMa4Ufy0HycuQDGwIMwIGocHJvZ3Jlc3OBqGZyYWN0
          aW9uyj8AAADC
    - - 23-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODcwOTgw
          OTc1NC0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 24-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2s2IjG6X
          jctB8nLkAxul46Z0YWJsZXTAAMDAwMDC
    - - 25-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2s2IjG6XjctB8nLkAxul46Z0YWJsZXTAAMDAy0HazYiMb87ZgaVlcnJvcoKnbWVzc2FnZbpUaGUg
          ZGV2aWNlIHdhcyBzaWduZWQgb3V0LqRjb2Rlr2luc3RhbGxfcmV2b2tlZMI=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiMDg3MWMyMWE5ODE4ZTkyYWIxYTkyMGM0MWE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNiIxzItHLQfJy5AMcyLSjdGFi
          wADAwMDAwg==
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYjA4NzFjMjFhOTgxOGU5MmFiMWE5MjBjNDFhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2IjHMi0ctB8nLkAxzItKN0
          YWLAActB2s2IjHNDlstB8nLkAxzItMDAwg==
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBiMDg3MWMyMWE5ODE4ZTkyYWIxYTkyMGM0MWE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbqWNvbXBsZXRlZAPLQdrNiIxzItHLQfJy5AMc
          yLSjdGFiwAHLQdrNiIxzQ5bAy0HazYiMdCj2wMI=
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyNmZjNTE2ZjM0YWRmZTUwMzQyMTM2ZDJiYmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNiIx1LxvLQfJy5AMdS8ejdGFi
          wADAwMDAwg==
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMjZmYzUxNmYzNGFkZmU1MDM0MjEzNmQyYmJhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2IjHUvG8tB8nLkAx1Lx6N0
          YWLAActB2s2IjHVP38tB8nLkAx1Lx8DAwg==
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAwNjY3YzViYmY2NThjMDNjMGY5MDc1OGI5NmNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJCbpnF1ZXVlZAHLQdrNiIx2BBnLQfJy5AMdgQanYnJv
          d3NlcsAAwMDAwMI=
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMDY2N2M1YmJmNjU4YzAzYzBmOTA3NThiOTZjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQm6dydW5uaW5nAstB2s2IjHYEGctB8nLkAx2BBqdi
          cm93c2VywAHLQdrNiIx2JN3LQfJy5AMdgQbAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSn
          c3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFp
          bGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0YXR1c6dwZW5kaW5nwg==
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzYTE4ZmY4ZDUzNTBhN2MyZjg2NGMwOTdhMWY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OjJmMzVkNDQ1ZjRjM9kndGhlaXJzLzQ3OWM5OTgyNTgwMTQwNzk5ZjBhNWE2MDY2NjI2NDcxwJCb
          pnF1ZXVlZAHLQdrNiIx45WDLQfJy5AMeOVipYW5kcm9pZC0xwADAwMDAwg==
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgM2ExOGZmOGQ1MzUwYTdjMmY4NjRjMDk3YTFmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          ZzoyZjM1ZDQ0NWY0YzPZJ3RoZWlycy80NzljOTk4MjU4MDE0MDc5OWYwYTVhNjA2NjYyNjQ3McCQ
          m6dydW5uaW5nAstB2s2IjHjlYMtB8nLkAx45WKlhbmRyb2lkLTHAActB2s2IjH0OVstB8nLkAx45
          WMCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
          Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
          pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50wg==
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjOGU4NjdhNjNlOWRjZDRlZjU2OTYxZDNjYTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZlMThlM2Y0ZDkx
          NjNiNWLAwMDAkYWiaWTZIjYyYzc5Yzk2ZjM0YjViZDNkMGFjMGZiYWFiMzUxOTg5MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNiIyBR67LQfJy5AMgUezAwADAwMDAwg==
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzhlODY3YTYzZTlkY2Q0ZWY1Njk2MWQzY2EzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmZTE4ZTNmNGQ5
          MTYzYjViwMDAwJGFomlk2SI2MmM3OWM5NmYzNGI1YmQzZDBhYzBmYmFhYjM1MTk4OTBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s2IjIFHrstB8nLkAyBR7KZjYW1lcmHAActB2s2IjIGZmstB8nLkAyBmZsCBqGJv
          dW5kX2luAsI=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiOGVkN2UzMGE0YTJkZWUxNjJmNWE1OGUwNTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZlMThlM2Y0ZDkx
          NjNiNWLAwMDAkYWiaWTZIjYyYzc5Yzk2ZjM0YjViZDNkMGFjMGZiYWFiMzUxOTg5MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrNiIyCXjXLQfJy5AMgl43AwADAwMDAwg==
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYjhlZDdlMzBhNGEyZGVlMTYyZjVhNThlMDUzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmZTE4ZTNmNGQ5
          MTYzYjViwMDAwJGFomlk2SI2MmM3OWM5NmYzNGI1YmQzZDBhYzBmYmFhYjM1MTk4OTBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2s2IjIJeNctB8nLkAyCXjaZjYW1lcmHAActB2s2IjIKPXMtB8nLkAyCj18CBqGJv
          dW5kX2luAsI=
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBjOGU4NjdhNjNlOWRjZDRlZjU2OTYxZDNjYTMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZlMThlM2Y0
          ZDkxNjNiNWLAwMDAkYWiaWTZIjYyYzc5Yzk2ZjM0YjViZDNkMGFjMGZiYWFiMzUxOTg5MGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5Zjab
          qWNvbXBsZXRlZAPLQdrNiIyBR67LQfJy5AMgUeymY2FtZXJhwAHLQdrNiIyBmZrAy0HazYiMgtDl
          gqZjaHVua3ODp2F0dGVtcHQBpWNvdW50A6VieXRlcz2oYm91bmRfaW4Cwg==
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkZjQxMWY1YjI4Y2FlNzViMmI2NjAwNTQ1YWUzMjI3OadjaGF0dGVypHNj
          YW6Ep2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKkbW9kZaVhc3luY6lm
          b2xsb3dfdXDDsDU0MmRjMGI2OTI0MTg1MDDApXNjYW5zvnJlcGx5LTk3NjRjZWJjMWE3NTMzZTA4
          MWI0ZmI1MMCQm6ZxdWV1ZWQBy0HazYiMiOVgy0HycuQDIjlYpXBob25lwADAwMDAwg==
    - - 41-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJCbpnF1ZXVlZAHLQdrNiIzJ++fLQfJy5AMyfvqmbGFwdG9wwADAwMDAwg==
    groups: {}
    last_id: 41-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798709809752656'
    last: '41'
    toolbridge:{0}:changes: 1798709811156-0
    unmarked: '8590'
toolbridge:{feed}:lease:lists:
  string: 99b378994b063a5a
  ttl_ms: 2590
toolbridge:{feed}:lease:relay:
  string: 99b378994b063a5a
  ttl_ms: 2562
toolbridge:{policy}:current:
  string: '{"since":1798709809370496,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null,"scope":"install","attempts":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]},"scope":"install","attempts":null},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]},"scope":"install","attempts":null}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1,"device_agents":[]}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599998833
  zset:
    messaging:2f35d445f4c3/theirs/479c9982580140799f0a5a6066626471: 1798709814962.0
toolbridge:{stream-chat}:lease:turns:
  string: 99b378994b063a5a
  ttl_ms: 2548
toolbridge:{stream-chat}:message:messaging:2f35d445f4c3/theirs/479c9982580140799f0a5a6066626471:
  hash:
    call:3a18ff8d5350a7c2f864c097a1f6ae32: '1'
    holder: 9ec3b9ed8b95e5cc
    not_before: '1798709810.365'
    version: '2'
    written: '{"stored":"a5de7c9933ca718eca0c4dc3f3ebb092","exists":true,"has_steps":true,"announce_every":5.0,"announce_at":1798709814.9616277}'
  ttl_ms: 3153599998580
toolbridge:{stream-chat}:note:36079622a3ab831f45d794dd3f3b2047:
  string: taken
  ttl_ms: 3153599998497
toolbridge:{stream-chat}:note:4860bad2649111b7064eeb47f17b315d:
  string: ''
  ttl_ms: 3153599998454
toolbridge:{stream-chat}:note:5b938861b670b6126ca69409c5896646:
  string: taken
  ttl_ms: 3153599998510
toolbridge:{stream-chat}:note:f1d3c85d5f80a7a03f967188442d6727:
  string: taken
  ttl_ms: 3153599998520
toolbridge:{stream-chat}:note:read:messaging:2f35d445f4c3:
  string: '3'
  ttl_ms: 3153599998646
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599998369
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604798446
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798709809754-0:
  string: ''
  ttl_ms: 598460
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 3457
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 99b378994b063a5a
  ttl_ms: 2603
