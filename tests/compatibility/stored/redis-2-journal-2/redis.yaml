toolbridge:dead-letters:
  stream:
    entries:
    - - 1798749144796-0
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
    last_id: 1798749144796-0
toolbridge:events:0:
  stream:
    entries:
    - - 1798749151371-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798749151374-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798749151376-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"736d178cea6548289fefc81ce9ed66b5","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798749151371-0
        pending:
          1798749151371-0: backend
    last_id: 1798749151376-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798749151282-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJDAm6dydW5uaW5nA8tB2s2u987ZF8tB8nLtnfO2RqZsYXB0b3DA
          ActB2s2u9887ZMtB8nLtnfR++sCCqHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOB
          sDE4Zjc3MTE3MjZlMWZiMDOnY2hhbmdlc8I=
    - - 1798749151370-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvfX
          rhTLQfJy7Z3164WlcGhvbmXAAMDAwMDD
    - - 1798749151371-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNrvfXrhTLQfJy7Z3164WlcGhvbmXAAMDAy0Haza73164UgaVlcnJvcoKnbWVzc2FnZbdUaGUg
          Y2FsbCB3YXMgY2FuY2VsbGVkLqRjb2RlqWNhbmNlbGxlZMI=
    groups: {}
    last_id: 1798749151371-0
toolbridge:{0}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992184
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '4'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992314
toolbridge:{11}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992532
toolbridge:{12}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992525
toolbridge:{13}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992545
toolbridge:{14}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992547
toolbridge:{15}:call:1d6c5ed7ca321b46e441bc72913270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMWQ2YzVlZDdjYTMyMWI0NmU0NDFiYzcyOTEzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA0MjcxMWQ5MzRkZDcyMjRiwMDAwJGF
      omlk2SIzZDY2M2I5M2ZiNGU0OGUxMTU4MjAwYTllMTJhMzQzNDBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2u9mszM8tB8nLtnZrMzaZjYW1lcmHAActB2s2u9mwYk8tB8nLtnZseuMCC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NzQ5MTQ1Njc1OTg3
      NmI0NDE5YzZjYTg3NDU0YzhhZjIxYTUwYjZmNDQ3YmU=
toolbridge:{15}:call:acdc3ee2a4227f47dcef330d383270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYWNkYzNlZTJhNDIyN2Y0N2RjZWYzMzBkMzgzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA0MjcxMWQ5MzRkZDcyMjRiwMDAwJGF
      omlk2SIzZDY2M2I5M2ZiNGU0OGUxMTU4MjAwYTllMTJhMzQzNDBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wA==
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiMDYzMzQ3OTI1YmMzODFiNTU2NTY1ODIzMGJjNTM0ODMwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0Haza72ZpeNy0Hycu2dmaXjpmNhbWVyYcABy0Haza72aEGJwMtB2s2u9m1P
      34KmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg3NDkxNDU2MDM5
      ODI5NmYwMzE2Nzg5MTI0ZTViYjBkNTI1NzcwZDRmZTAzNQ==
  ttl_ms: 3153599993819
toolbridge:{15}:chunks:1d6c5ed7ca321b46e441bc72913270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
toolbridge:{15}:chunks:acdc3ee2a4227f47dcef330d383270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599993821
toolbridge:{15}:conversations-of:filer:
  ttl_ms: 3153599994087
  zset:
    album: 1798749145724973.0
toolbridge:{15}:due:
  zset:
    1d6c5ed7ca321b46e441bc72913270cf: 4952349145675.0
toolbridge:{15}:ended:
  zset:
    acdc3ee2a4227f47dcef330d383270cf: 1798749145603982.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:063347925bc381b5565658230bc534830f:
  zset:
    '["call","acdc3ee2a4227f47dcef330d383270cf"]': 1798835545.709
toolbridge:{15}:file-pins:3d663b93fb4e48e1158200a9e12a34340f:
  zset:
    '["call","1d6c5ed7ca321b46e441bc72913270cf"]': 1798835545.68
    '["call","acdc3ee2a4227f47dcef330d383270cf"]': 1798835545.62
toolbridge:{15}:file-pins:ba61d28e14c57215abf28828688bdac60f:
  zset:
    '["message","album","m1"]': 1798835545.731
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:063347925bc381b5565658230bc534830f:
  hash:
    charged: '7'
    id: 063347925bc381b5565658230bc534830f
    install_id: camera
    keep_until: '1798835545.7090001'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: abb330f24a0d
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:3d663b93fb4e48e1158200a9e12a34340f:
  hash:
    caller: root
    id: 3d663b93fb4e48e1158200a9e12a34340f
    keep_until: '1798835545.6800001'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: e033d1ddfa8f
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:file:934a7eb56e5fc42dd8af1aa33ebc97aa0f:
  hash:
    charged: '10'
    id: 934a7eb56e5fc42dd8af1aa33ebc97aa0f
    install_id: camera
    keep_until: '4952349145.5580006'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: d5268b8fd54b
    user_id: filer
toolbridge:{15}:file:ba61d28e14c57215abf28828688bdac60f:
  hash:
    caller: root
    id: ba61d28e14c57215abf28828688bdac60f
    keep_until: '1798835545.7309999'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 88a81da3411f
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    063347925bc381b5565658230bc534830f: 1798749205.708
    3d663b93fb4e48e1158200a9e12a34340f: 1798749205.597
    934a7eb56e5fc42dd8af1aa33ebc97aa0f: 4952349145.536
    ba61d28e14c57215abf28828688bdac60f: 1798749205.718
toolbridge:{15}:files:filer:
  set:
  - 063347925bc381b5565658230bc534830f
  - 3d663b93fb4e48e1158200a9e12a34340f
  - 934a7eb56e5fc42dd8af1aa33ebc97aa0f
  - ba61d28e14c57215abf28828688bdac60f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '1ceaa334ee782a4f.5 '
    declared: '1798749145444560'
    names: develop
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjWComF0zwAGY/Pr2rDSpmRpZ2VzdLA4YzVjN2QzNTI2MmI1MGI3
    tool:develop: 8c5c7d35262b50b7f9d5ac1b157c64a1c2efbb7680e10a8b
  ttl_ms: 3153599993560
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599993804
  zset:
    camera: 1798749145.444
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599993542
  zset:
    +develop 1798749145444560camera: 0.0
    = camera: 0.0
    develop 1798749145444560camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:open:
  zset:
    1d6c5ed7ca321b46e441bc72913270cf: 1798749145675987.0
toolbridge:{15}:open:filer:
  zset:
    1d6c5ed7ca321b46e441bc72913270cf: 1798749145675987.0
toolbridge:{15}:process:1ceaa334ee782a4f:
  hash:
    1ceaa334ee782a4f.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    1ceaa334ee782a4f: 1798749165171.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199993773
  zset:
    1d6c5ed7ca321b46e441bc72913270cf: 8105949145.675
    acdc3ee2a4227f47dcef330d383270cf: 4952349145.708
    conversation:album: 4952349145.726
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3382'
    1d6c5ed7ca321b46e441bc72913270cf: '100'
    acdc3ee2a4227f47dcef330d383270cf: '100'
    conversation:album: '3182'
  ttl_ms: 6307199993779
toolbridge:{15}:quota:filer:
  hash:
    ? ''
    : '3683'
    b8c5c7d35262b50b7: '659'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbA4YzVjN2QzNTI2MmI1MGI3
    u8c5c7d35262b50b7: '1'
  ttl_ms: 3153599993940
toolbridge:{15}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992256
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599993783
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599993808
toolbridge:{15}:tools:8c5c7d35262b50b7filer:
  hash:
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gadkZXZlbG9w2SBmOWQ1YWMxYjE1N2M2NGExYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599993892
toolbridge:{15}:used:acdc3ee2a4227f47dcef330d383270cf:
  string: 42711d934dd7224b
  ttl_ms: 3153599993763
toolbridge:{15}:user:filer:
  hash:
    1ceaa334ee782a4f: '1'
  ttl_ms: 3153599993553
toolbridge:{16}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992234
toolbridge:{17}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992287
toolbridge:{18}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992217
toolbridge:{19}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992598
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dydW5uaW5nA8tB2s2u9h5WBMtB8nLtnYeVgaVwaG9uZcABy0Haza72Hocry0Hycu2diAAAwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NzQ5MTQ0NDc0OTk5NzU2NmJjNmFkODNmNGJiZmI2
      OThmNTBhNDAxZGM3YTU=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0Haza73164Uy0Hycu2d9euFpXBob25lwADAwMtB2s2u99euFIGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzQ5MTUx
      MzcwMTYw
  ttl_ms: 3153599999810
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ZmYWlsZWQDy0Haza72FWBCy0Hycu2dhVgQpXBob25lwAHLQdrNrvYVgQbAy0Haza72FaHLgqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NzQ5
      MTQ0MzM0NzIyYTYyMzdmMGJiMGU0NDMxZjg2MDljMmZkM2JlZDM2NWE=
  ttl_ms: 3153599992422
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dleHBpcmVkAstB2s2u9hcrAstB2s2u9hfO2aVwaG9uZcAAwMDLQdrNrvYa0OWCpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cKh3YXRjaGVyc4GwMThmNzcxMTcyNmUxZmIwM6djaGFuZ2VzMTc5ODc0OTE0NDM2MjA4
      NQ==
  ttl_ms: 3153599992486
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkMA=
    status: !!binary |
      m6ZkZW5pZWQCy0Haza72FeNUy0Hycu2dhXjVpXBob25lwADAwMtB2s2u9hZmZoSwYXJndW1lbnRz
      X2RpZ2VzdNkgOWVhMDkxMGZlOTE1Y2FlNmRlNDdkMmU5YmFlMTg2MjinY29uc2VudIKiaWTZIGRl
      OWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21lc3NhZ2WtVGFrZSBhIHBob3RvP6hkZWNp
      c2lvbqRkZW55pWVycm9ygqdtZXNzYWdltFRoZSBwZXJzb24gZGVjbGluZWQupGNvZGWmZGVuaWVk
      MTc5ODc0OTE0NDM0MjEyNg==
    timeline: '{"at":1798749144.35,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599992728
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      YjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQwA==
    status: !!binary |
      m6ZxdWV1ZWQBy0Haza72G5WBy0Hycu2dhuVgwMAAwMDAwDE3OTg3NDkxNDQ0MzE2OTY=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      m9kgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkMA=
    status: !!binary |
      m6dydW5uaW5nA8tB2s2u987ZF8tB8nLtnfO2RqZsYXB0b3DAActB2s2u9887ZMtB8nLtnfR++sCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDE4Zjc3MTE3MjZlMWZiMDOnY2hh
      bmdlczE3OTg3NDkxNTEyMzI2NjA5NjI3ODIwMTljMjk1NGJiZGU1MjcxNjg=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0Haza72KIMSy0Hycu2diiDEpnRhYmxldMAAwMDLQdrNrvYr98+BpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODc0OTE0NDYzMzMzNA==
  ttl_ms: 3153599992750
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkMA=
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2s2u9hsSb8tB8nLtnYbEnKVwaG9uZcAAwMDAgrBhcmd1bWVu
      dHNfZGlnZXN02SA5ZWEwOTEwZmU5MTVjYWU2ZGU0N2QyZTliYWUxODYyOKdjb25zZW50gqJpZNkg
      ZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/MTc5
      ODc0OTE0NDQyMzcyNQ==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJDA
    status: !!binary |
      m6ZxdWV1ZWQCy0Haza72G7ZGy0Hycu2dhu2SpXBob25lwADAwMCEqmFsbG93ZWRfYXTLQdrNrvYc
      zM2oZGVjaXNpb26sYWxsb3dfYWx3YXlzsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNh
      ZTZkZTQ3ZDJlOWJhZTE4NjI4p2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2
      YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODc0OTE0NDQzMzAzMg==
    timeline: '{"at":1798749144.45,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      m9kgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2u98v3z8tB8nLtnfL99KZsYXB0b3DAActB2s2u98xqf8tB8nLtnfM/fcCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDE4Zjc3MTE3MjZlMWZiMDOnY2hh
      bmdlczE3OTg3NDkxNTExODcxMzE4M2ZjM2MzM2E0MjIwYmYzLTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6dydW5uaW5nAstB2s2u9h6XjctB8nLtnYel46VwaG9uZcABy0Haza72Hqfwy0Hycu2dh6n8wMAx
      Nzk4NzQ5MTQ0NDc4Mjg4NzM2ZDE3OGNlYTY1NDgyODlmZWZjODFjZTllZDY2YjU=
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
      m6ljb21wbGV0ZWQDy0Haza72E2Ray0Hycu2dhNkWpXBob25lwAHLQdrNrvYUan/Ay0Haza72FU/f
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NzQ5MTQ0MzAzMjI0YjI2ODA1Y2FjMzNmNDNmMDhkN2Y3ZTRi
      Y2M4YTcxN2M=
  ttl_ms: 3153599992716
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      m9kgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoYjBh
      NTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nA8tB2s2u980/fctB8nLtnfNP36ZsYXB0b3DAActB2s2u983Cj8tB8nLtnfOFH8CC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDE4Zjc3MTE3MjZlMWZiMDOnY2hh
      bmdlczE3OTg3NDkxNTEyMDc1ODY4M2ZjM2MzM2E0MjIwYmYzLTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDA
    status: !!binary |
      m6ljYW5jZWxsZWQCy0Haza72Focry0Hycu2dhaHLpXBob25lwADAwMtB2s2u9hcKPYGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NzQ5MTQ0
      MzUyMTMz
  ttl_ms: 3153599992407
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      m9kgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6hi
      MGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJDA
    status: !!binary |
      m6ZxdWV1ZWQBy0Haza72GyLRy0Hycu2dhsi0pXBob25lwADAwMDAMTc5ODc0OTE0NDQyNDY3Mg==
toolbridge:{1}:conversations-of:mia:
  ttl_ms: 3153599992632
  zset:
    messaging:r1: 1798749144546529.0
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952349144474.0
    78e6995f5c236951231a7b287ac40041: 4952349144431.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798749154238.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952349144423.0
    bb46ce18193068c4169ea5dda9c40041: 4952349144434.0
    d75152f5aee6b5da6f081a00c2c40041: 4952349151187.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952349144478.0
    f5497cebd69e33e07152141632c40041: 4952349151207.0
    faaf98e493dfcb5445f440f743c40041: 4952349144424.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798749151370160.0
    33b8554bae6136d8692e6c3b0fc40041: 1798749144334722.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798749144362085.0
    784a85966cb00f99d9b8d14fb4c40041: 1798749144342126.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798749144633334.0
    ee7f78a48d81380d39876243eac40041: 1798749144303224.0
    f599565c3de2dace7b550ebf67c40041: 1798749144352133.0
toolbridge:{1}:grants:mia:
  hash:
    '#phone': !!binary |
      kYKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFhNjkxNDZhODQwZWNipXNjb3BlpHRvb2w=
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"scope":"tool","user_id":"mia","consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798749144.45,"install_id":"phone","tool":"read_notes"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '1ceaa334ee782a4f.8 '
    declared: '1798749151147957'
    names: again once
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjiComF0zwAGY/PsMbe3pmRpZ2VzdLA2NzljYmI5ZjUzMGFiNjY3
    tool:again: 679cbb9f530ab6672f87eb9f1720833603b281b1eed39d65
    tool:once: 679cbb9f530ab6672648260bd427546fa8c3da549f6fb11f
  ttl_ms: 3153599999277
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798749144284700'
    departed: 8db5640db27780c8
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjGComF0zwAGY/PryP4epmRpZ2VzdLA4ZGI1NjQwZGIyNzc4MGM4
    tool:locate: 8db5640db27780c88cc38a5dddc8e389c2efbb7680e10a8b
    tool:read_notes: 8db5640db27780c8316e0f12143d82fcc2efbb7680e10a8b
    tool:take_photo: 8db5640db27780c82fe0c36051e39762c2efbb7680e10a8b
    tool:vibrate: 8db5640db27780c8c7db10c9ead00950c2efbb7680e10a8b
  ttl_ms: 3153599992726
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999592
  zset:
    laptop: 1798749151.147
    phone: 1798749144.586
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999173
  zset:
    +again 1798749151147957laptop: 0.0
    +once 1798749151147957laptop: 0.0
    = laptop: 0.0
    = phone: 0.0
    again 1798749151147957laptop: 0.0
    locate 1798749144284700phone: 0.0
    once 1798749151147957laptop: 0.0
    read_notes 1798749144284700phone: 0.0
    take_photo 1798749144284700phone: 0.0
    vibrate 1798749144284700phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798749144474999.0
    78e6995f5c236951231a7b287ac40041: 1798749144431696.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798749151232660.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798749144423725.0
    bb46ce18193068c4169ea5dda9c40041: 1798749144433032.0
    d75152f5aee6b5da6f081a00c2c40041: 1798749151187131.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798749144478288.0
    f5497cebd69e33e07152141632c40041: 1798749151207586.0
    faaf98e493dfcb5445f440f743c40041: 1798749144424672.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798749144474999.0
    78e6995f5c236951231a7b287ac40041: 1798749144431696.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798749151232660.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798749144423725.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798749144433032.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798749151187131.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798749144478288.0
    f5497cebd69e33e07152141632c40041laptop: 1798749151207586.0
    faaf98e493dfcb5445f440f743c40041phone: 1798749144424672.0
toolbridge:{1}:process:1ceaa334ee782a4f:
  hash:
    1ceaa334ee782a4f.8: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    1ceaa334ee782a4f: 1798749166147.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599992565
  zset:
    conversation:messaging:r1: 4952349144.548
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3855'
    conversation:messaging:r1: '3855'
  ttl_ms: 3153599992704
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
  ttl_ms: 3153599999257
toolbridge:{1}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992262
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798749144.687967'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599992675
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599992989
toolbridge:{1}:tools:679cbb9f530ab667mia:
  hash:
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":true,"scope":"install"}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gqVhZ2FpbtkgMmY4N2ViOWYxNzIwODMzNjAzYjI4MWIxZWVkMzlkNjWkb25jZdkgMjY0ODI2MGJk
      NDI3NTQ2ZmE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999213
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
  ttl_ms: 3153599992621
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999405
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599992742
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599992573
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599992479
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599992837
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599992425
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599992773
toolbridge:{1}:user:mia:
  hash:
    1ceaa334ee782a4f: '1'
  ttl_ms: 3153599999227
toolbridge:{20}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992553
toolbridge:{21}:call:6abd4b2b489028c81a9b8e9f98cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 1ceaa334ee782a4f.4
    head: !!binary |
      m9kgNmFiZDRiMmI0ODkwMjhjODFhOWI4ZTlmOThjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2u9kJN08tB8nLtnZCTdadicm93c2VywAHLQdrNrvZDQ5bLQfJy7Z2Qk3XA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODc0OTE0NTAzNjA5MG9tbmlhLWYzYjEzOTcyNDJlMDEz
      NjJmNWM3OTk2OA==
toolbridge:{21}:conversations-of:omnia:
  ttl_ms: 3153599993500
  zset:
    omnia-01426f09e9fb08610b026507: 1798749145086594.0
toolbridge:{21}:due:
  zset:
    6abd4b2b489028c81a9b8e9f98cf5f55: 4952349145036.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '1ceaa334ee782a4f.4 '
  ttl_ms: 3153599993377
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599993426
  zset:
    browser: 1798749145.017
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599993377
  zset:
    '* 0000000000000000browser': 0.0
    +* 0000000000000000browser: 0.0
    = browser: 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:open:
  zset:
    6abd4b2b489028c81a9b8e9f98cf5f55: 1798749145036090.0
toolbridge:{21}:open:omnia:
  zset:
    6abd4b2b489028c81a9b8e9f98cf5f55browser: 1798749145036090.0
toolbridge:{21}:process:1ceaa334ee782a4f:
  hash:
    1ceaa334ee782a4f.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    1ceaa334ee782a4f: 1798749165171.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599993231
  zset:
    conversation:omnia-01426f09e9fb08610b026507: 4952349145.095
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '3325'
    conversation:omnia-01426f09e9fb08610b026507: '3325'
  ttl_ms: 3153599993134
toolbridge:{21}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992278
toolbridge:{21}:senders:omnia:
  hash:
    message-aa4aa6eb7b47904df1c0b364: browser
  ttl_ms: 3153599993452
toolbridge:{21}:sent:omnia:
  list:
  - message-aa4aa6eb7b47904df1c0b364
  ttl_ms: 3153599993539
toolbridge:{21}:user:omnia:
  hash:
    1ceaa334ee782a4f: '1'
  ttl_ms: 3153599993113
toolbridge:{22}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992570
toolbridge:{23}:conversation-watchers:
  hash:
    stream-chat: '1798749146196058'
  ttl_ms: 3153599994698
toolbridge:{23}:conversation:about:scans:
  set:
  - chatter
  ttl_ms: 3153599994132
toolbridge:{23}:conversation:head:scans:
  hash:
    agent: scanner
    history_bytes: '1046'
    last: '7'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '1544'
    title: Scans
    titled_by: ''
    updated: '1798749146196060'
  ttl_ms: 3153599994420
toolbridge:{23}:conversation:history:scans:
  hash:
    c:ed10d169e1436b71f9aa180e39e32279: '{"about":"chatter","anchor":1,"call":{"id":"ed10d169e1436b71f9aa180e39e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-4531b2d0d6c63c78524bdd1b","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"output":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T20:32:26.137000Z","deadline":"2126-12-07T20:32:26.137000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true,"in_turn":true,"caller":"root"}}'
    m:77fae638b3141cf29a30da0d9c3548fa: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":1,"at":1798749145.987,"role":"user","id":"77fae638b3141cf29a30da0d9c3548fa","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}}'
    m:reply-4531b2d0d6c63c78524bdd1b: '{"about":"chatter","anchor":1,"message":{"about":"chatter","seq":6,"at":1798749146.196,"id":"reply-4531b2d0d6c63c78524bdd1b","role":"assistant","kind":"message","text":"Started"}}'
  ttl_ms: 3153599994374
toolbridge:{23}:conversation:log:scans:
  list:
  - '{"about":"chatter","seq":1,"at":1798749145.987,"role":"user","id":"77fae638b3141cf29a30da0d9c3548fa","kind":"message","install_id":"phone","user_id":"chatter","text":"Scan"}'
  - '{"about":"","seq":2,"at":1798749146.017,"status":"started","reply_to":"77fae638b3141cf29a30da0d9c3548fa","kind":"turn","message_id":"reply-4531b2d0d6c63c78524bdd1b"}'
  - '{"about":"chatter","seq":3,"at":1798749146.123,"id":"part-1","type":"card","kind":"part","message_id":"reply-4531b2d0d6c63c78524bdd1b","data":[]}'
  - '{"about":"chatter","seq":4,"at":1798749146.143,"kind":"step","call":{"id":"ed10d169e1436b71f9aa180e39e32279","revision":1,"user_id":"chatter","install_id":"phone","conversation_id":"scans","message_id":"reply-4531b2d0d6c63c78524bdd1b","tool":"scan","arguments":{},"mode":"async","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T20:32:26.137000Z","deadline":"2126-12-07T20:32:26.137000Z","allowed_at":null,"started_at":null,"finished_at":null,"follow_up":true,"in_turn":true,"caller":"root"}}'
  - '{"about":"chatter","seq":5,"at":1798749146.151,"message_id":"reply-4531b2d0d6c63c78524bdd1b","kind":"delta","text":"Started"}'
  - '{"about":"chatter","seq":6,"at":1798749146.196,"id":"reply-4531b2d0d6c63c78524bdd1b","role":"assistant","kind":"message","text":"Started"}'
  - '{"about":"","seq":7,"at":1798749146.196,"status":"finished","reply_to":"77fae638b3141cf29a30da0d9c3548fa","kind":"turn","message_id":"reply-4531b2d0d6c63c78524bdd1b"}'
  ttl_ms: 3153599994067
toolbridge:{23}:conversation:members:scans:
  set:
  - chatter
  ttl_ms: 3153599994076
toolbridge:{23}:conversation:order:scans:
  list:
  - m:77fae638b3141cf29a30da0d9c3548fa
  - r:reply-4531b2d0d6c63c78524bdd1b
  - c:ed10d169e1436b71f9aa180e39e32279
  - m:reply-4531b2d0d6c63c78524bdd1b
  ttl_ms: 3153599994420
toolbridge:{23}:conversation:people:scans:
  set:
  - chatter
  ttl_ms: 3153599994061
toolbridge:{23}:conversation:private:scans:
  hash:
    m:77fae638b3141cf29a30da0d9c3548fa: '"/disk"'
    r:reply-4531b2d0d6c63c78524bdd1b: '{"größe":9223372036854775808}'
  ttl_ms: 3153599994100
toolbridge:{23}:conversation:records:scans:
  hash:
    c:ed10d169e1436b71f9aa180e39e32279: '{"about":"chatter","revision":1,"anchor":1}'
    m:77fae638b3141cf29a30da0d9c3548fa: '{"seq":1,"anchor":1,"reply_id":"reply-4531b2d0d6c63c78524bdd1b","about":"chatter","install_id":"phone","user_id":"chatter"}'
    m:reply-4531b2d0d6c63c78524bdd1b: '{"anchor":1,"seq":6,"about":"chatter"}'
    r:reply-4531b2d0d6c63c78524bdd1b: '{"is_stopped":false,"about":"chatter","answers":"77fae638b3141cf29a30da0d9c3548fa","is_turn":true,"anchor":1,"install_id":"phone","remembered_by":"scanner"}'
  ttl_ms: 3153599994036
toolbridge:{23}:conversations:
  ttl_ms: 3153599994117
  zset:
    scans: 1798749146196058.0
toolbridge:{23}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992575
toolbridge:{23}:turn-queues:
  ttl_ms: 3153599994024
  zset:
    turns:scanner: 1798749145.987
toolbridge:{24}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992318
toolbridge:{25}:call:2a209d4dcac8fbb06f341739a5cb5b99:
  hash:
    arguments: !!binary |
      xAl7InN1bSI6NX0=
    head: !!binary |
      m9kgMmEyMDlkNGRjYWM4ZmJiMDZmMzQxNzM5YTVjYjViOTmlcGF5ZXKjcGF5g6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipmNhbGxlcqdiaWxsaW5nsDU0NWNkZjI3ZmU3
      OWU2NGPAwMDAkMQWeyJ0aWNrZXQiOiJHcsO2w59lLTcifQ==
    result: !!binary |
      k8QGInBhaWQikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQEy0Haza73H753y0Hycu2dx++es3BhaXJlZC0yYWE2ZTQ5ZWQzNjHAActB2s2u
      9yDlYMDLQdrNrvchBiWFqmFsbG93ZWRfYXTLQdrNrvcgUeywYXJndW1lbnRzX2RpZ2VzdNkgNmU0
      ODc1NmMxNjkyYjcxZDc4MmE1NWZiYmQxZTM0MTKnY29uc2VudIOnbWVzc2FnZaE/qHJlbWVtYmVy
      qWFyZ3VtZW50c6JpZNkgMDFlYjk2YTk3MjJhNWI0N2RmOTg1YzY2MGVhYjAxODKoZGVjaXNpb26s
      YWxsb3dfYWx3YXlzqGJvdW5kX2luAjE3OTg3NDkxNDg0OTYyMjIxNDUxZjRiMmRkZTM0MzNmYTZi
      NzVjOGNmNGFlZDZjMQ==
    timeline: '{"at":1798749148.505,"event":"allow_always","install_id":"paired-2aa6e49ed361"}'
  ttl_ms: 3153599996537
toolbridge:{25}:call:39143d192cf26d77ce9722a26acb5b99:
  hash:
    arguments: !!binary |
      xAl7InN1bSI6NX0=
    head: !!binary |
      m9kgMzkxNDNkMTkyY2YyNmQ3N2NlOTcyMmEyNmFjYjViOTmlcGF5ZXKjcGF5g6djYXRhbG9nqGIw
      YTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipmNhbGxlcqdiaWxsaW5nsDU0NWNkZjI3ZmU3
      OWU2NGPAwMDAkMA=
    result: !!binary |
      k8QGInBhaWQikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0Haza73K+dty0Hycu2dyvnbs3BhaXJlZC0yYWE2ZTQ5ZWQzNjHAActB2s2u
      9yzMzcDLQdrNrvcs7ZGCsGFyZ3VtZW50c19kaWdlc3TZIDZlNDg3NTZjMTY5MmI3MWQ3ODJhNTVm
      YmJkMWUzNDEyqGJvdW5kX2luAjE3OTg3NDkxNDg2ODY1NjYwY2Q4YjIyZjc4ZWI0ZTE1OTM1MGNl
      ODdiMjBjNTlmYg==
  ttl_ms: 3153599997120
toolbridge:{25}:ended:
  zset:
    2a209d4dcac8fbb06f341739a5cb5b99: 1798749148496222.0
    39143d192cf26d77ce9722a26acb5b99: 1798749148686566.0
toolbridge:{25}:grants:payer:
  hash:
    '#paired-2aa6e49ed361': !!binary |
      kYKiaWTZIDc5M2NhMmY4MzNlYmMwZWNkNWE5ODVjMWU0YWYxZjIxpXNjb3BlqWFyZ3VtZW50cw==
    793ca2f833ebc0ecd5a985c1e4af1f21paired-2aa6e49ed361: '{"arguments_preview":"sum: 5","scope":"arguments","user_id":"payer","caller":"billing","granted_at":1798749148.505,"consent":{"message":"?","remember":"arguments","id":"01eb96a9722a5b47df985c660eab0182"},"install_id":"paired-2aa6e49ed361","tool":"pay"}'
toolbridge:{25}:install:5:payerpaired-2aa6e49ed361:
  hash:
    chain: 97ed3266e59c8a107b2abc96cc55ec51ea9ccf15d86e1b4e32f7767e2e3a6359
    connections: ''
    declared: '1798749148468391'
    departed: 4d4fa35736ae24c3
    name: Till
    names: pay
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjeComF0zwAGY/PsCNSppmRpZ2VzdLA0ZDRmYTM1NzM2YWUyNGMz
    tool:pay: 4d4fa35736ae24c388aac53f3e8333afc2efbb7680e10a8b4d4fa35736ae24c3
    unused: 3b1e5ca0cebbde3ef059776cec143da4ac12ba8f81df3c2885a386783f41bd50
    used: 5241dc554ef635eed144988432e0126f669426daa84bfba38332dd137c29d3b8
  ttl_ms: 3153599997181
toolbridge:{25}:installs:payer:
  ttl_ms: 3153599997119
  zset:
    paired-2aa6e49ed361: 1798749148.765
toolbridge:{25}:offers:payer:
  ttl_ms: 3153599996799
  zset:
    = paired-2aa6e49ed361: 0.0
    ?pay 1798749148468391paired-2aa6e49ed361: 0.0
    pay 1798749148468391paired-2aa6e49ed361: 0.0
toolbridge:{25}:processes:
  zset:
    1ceaa334ee782a4f: 1798749163468.0
toolbridge:{25}:quota:payer:
  hash:
    ? ''
    : '1816'
    b4d4fa35736ae24c3: '792'
    ipaired-2aa6e49ed361: !!binary |
      gqVieXRlc80EAKRzZXRzkbA0ZDRmYTM1NzM2YWUyNGMz
    u4d4fa35736ae24c3: '1'
  ttl_ms: 3153599996782
toolbridge:{25}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992264
toolbridge:{25}:tools:4d4fa35736ae24c3payer:
  hash:
    c:pay: !!binary |
      g6JpZNkgMDFlYjk2YTk3MjJhNWI0N2RmOTg1YzY2MGVhYjAxODKnbWVzc2FnZaE/qHJlbWVtYmVy
      qWFyZ3VtZW50cw==
    d:pay: '{"name":"pay","description":"Pays.","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"consent":{"message":"?","categories":[],"remember":"arguments"},"scope":"install"}'
    entries: !!binary |
      gaNwYXnZITg4YWFjNTNmM2U4MzMzYWZjMmVmYmI3NjgwZTEwYThiPw==
  ttl_ms: 3153599997113
toolbridge:{25}:used:2a209d4dcac8fbb06f341739a5cb5b99:
  string: 545cdf27fe79e64c
  ttl_ms: 3153599996598
toolbridge:{25}:used:39143d192cf26d77ce9722a26acb5b99:
  string: 545cdf27fe79e64c
  ttl_ms: 3153599996847
toolbridge:{26}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992191
toolbridge:{27}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992223
toolbridge:{28}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992263
toolbridge:{29}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992564
toolbridge:{2}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992236
toolbridge:{30}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992518
toolbridge:{31}:conversation-watchers:
  hash:
    stream-chat: '1798749145086592'
  ttl_ms: 3153599993222
toolbridge:{31}:conversation:about:omnia-01426f09e9fb08610b026507:
  set:
  - omnia
  ttl_ms: 3153599993131
toolbridge:{31}:conversation:head:omnia-01426f09e9fb08610b026507:
  hash:
    agent: default
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    title: Still there?
    titled_by: omnia
    turn: '{"install_id":"browser","about":"omnia","anchor":1,"reply_id":"reply-3b7ddb3a46d47f324fa28695","attempt":0,"reply_to":"message-aa4aa6eb7b47904df1c0b364","lapses":0}'
    updated: '1798749145086594'
  ttl_ms: 3153599993435
toolbridge:{31}:conversation:history:omnia-01426f09e9fb08610b026507:
  hash:
    m:message-aa4aa6eb7b47904df1c0b364: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798749145.086,"role":"user","id":"message-aa4aa6eb7b47904df1c0b364","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599993142
toolbridge:{31}:conversation:log:omnia-01426f09e9fb08610b026507:
  list:
  - '{"about":"omnia","seq":1,"at":1798749145.086,"role":"user","id":"message-aa4aa6eb7b47904df1c0b364","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599993138
toolbridge:{31}:conversation:members:omnia-01426f09e9fb08610b026507:
  set:
  - omnia
  ttl_ms: 3153599993147
toolbridge:{31}:conversation:order:omnia-01426f09e9fb08610b026507:
  list:
  - m:message-aa4aa6eb7b47904df1c0b364
  ttl_ms: 3153599993177
toolbridge:{31}:conversation:people:omnia-01426f09e9fb08610b026507:
  set:
  - omnia
  ttl_ms: 3153599993443
toolbridge:{31}:conversation:records:omnia-01426f09e9fb08610b026507:
  hash:
    m:message-aa4aa6eb7b47904df1c0b364: '{"seq":1,"anchor":1,"reply_id":"reply-3b7ddb3a46d47f324fa28695","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599993503
toolbridge:{31}:conversations:
  ttl_ms: 3153599993164
  zset:
    omnia-01426f09e9fb08610b026507: 1798749145086592.0
toolbridge:{31}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992219
toolbridge:{31}:turns:
  ttl_ms: 3153599993472
  zset:
    omnia-01426f09e9fb08610b026507: 1798749145.086
toolbridge:{32}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992600
toolbridge:{33}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992279
toolbridge:{34}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992558
toolbridge:{35}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992602
toolbridge:{36}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992564
toolbridge:{37}:conversation-watchers:
  hash:
    stream-chat: '1798749144975128'
  ttl_ms: 3153599993050
toolbridge:{37}:conversation:about:mekik-80c0b21a1ad20a776f4b1cf7:
  set:
  - mekik
  ttl_ms: 3153599993199
toolbridge:{37}:conversation:head:mekik-80c0b21a1ad20a776f4b1cf7:
  hash:
    last: '0'
  ttl_ms: 3153599992947
toolbridge:{37}:conversation:interrupts:mekik-80c0b21a1ad20a776f4b1cf7:
  hash:
    73997b8729ccb49bc890c2be4fa50f2f: '{"revision":1,"call_id":"73997b8729ccb49bc890c2be4fa50f2f","id":"73997b8729ccb49bc890c2be4fa50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599992851
toolbridge:{37}:conversation:members:mekik-80c0b21a1ad20a776f4b1cf7:
  set:
  - mekik
  ttl_ms: 3153599992937
toolbridge:{37}:conversation:people:mekik-80c0b21a1ad20a776f4b1cf7:
  set:
  - mekik
  ttl_ms: 3153599992966
toolbridge:{37}:conversation:transcript-state:mekik-80c0b21a1ad20a776f4b1cf7:
  hash:
    bytes: '2008'
    once:42f383f5563d646f7e3c3acd18a50f2f:42f383f5563d646f7e3c3acd18a50f2f: '1'
    once:73997b8729ccb49bc890c2be4fa50f2f:73997b8729ccb49bc890c2be4fa50f2f: '1'
    once:end:42f383f5563d646f7e3c3acd18a50f2f: '1'
    once:start:42f383f5563d646f7e3c3acd18a50f2f: '1'
    once:start:73997b8729ccb49bc890c2be4fa50f2f: '1'
    position: '60001'
  ttl_ms: 3153599993251
toolbridge:{37}:conversation:transcript:mekik-80c0b21a1ad20a776f4b1cf7:
  ttl_ms: 3153599992899
  zset:
    ? '{"call_id":"42f383f5563d646f7e3c3acd18a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"42f383f5563d646f7e3c3acd18a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"1ceaa334ee782a4f.3","position":20000,"private":true,"once":"42f383f5563d646f7e3c3acd18a50f2f:42f383f5563d646f7e3c3acd18a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"42f383f5563d646f7e3c3acd18a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"call_id":"73997b8729ccb49bc890c2be4fa50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"73997b8729ccb49bc890c2be4fa50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"1ceaa334ee782a4f.3","position":60000,"private":true,"once":"73997b8729ccb49bc890c2be4fa50f2f:73997b8729ccb49bc890c2be4fa50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"73997b8729ccb49bc890c2be4fa50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"position":10000,"private":true,"once":"start:42f383f5563d646f7e3c3acd18a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"42f383f5563d646f7e3c3acd18a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:42f383f5563d646f7e3c3acd18a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"42f383f5563d646f7e3c3acd18a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:73997b8729ccb49bc890c2be4fa50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"73997b8729ccb49bc890c2be4fa50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"42f383f5563d646f7e3c3acd18a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{37}:conversations:
  ttl_ms: 3153599992992
  zset:
    mekik-80c0b21a1ad20a776f4b1cf7: 1798749144975128.0
toolbridge:{37}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992208
toolbridge:{38}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992307
toolbridge:{39}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992599
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798749145724971'
  ttl_ms: 3153599993868
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599994145
toolbridge:{3}:conversation:head:album:
  hash:
    agent: default
    history_bytes: '337'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '298'
    title: Look
    titled_by: filer
    turn: '{"reply_id":"reply-09fd2244159aa4d36664da0f","about":"filer","anchor":1,"attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798749145724973'
  ttl_ms: 3153599994084
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798749145.724,"role":"user","files":[{"name":"file","id":"ba61d28e14c57215abf28828688bdac60f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599993857
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798749145.724,"role":"user","files":[{"name":"file","id":"ba61d28e14c57215abf28828688bdac60f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599994140
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599993756
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599993747
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599994140
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"ba61d28e14c57215abf28828688bdac60f ","anchor":1,"about":"filer","reply_id":"reply-09fd2244159aa4d36664da0f","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599994089
toolbridge:{3}:conversations:
  ttl_ms: 3153599993741
  zset:
    album: 1798749145724971.0
toolbridge:{3}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992198
toolbridge:{3}:turns:
  ttl_ms: 3153599993877
  zset:
    album: 1798749145.724
toolbridge:{40}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992566
toolbridge:{41}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992509
toolbridge:{42}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992600
toolbridge:{43}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992210
toolbridge:{44}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992271
toolbridge:{45}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992210
toolbridge:{46}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992306
toolbridge:{47}:call:42f383f5563d646f7e3c3acd18a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 1ceaa334ee782a4f.3
    head: !!binary |
      m9kgNDJmMzgzZjU1NjNkNjQ2ZjdlM2MzYWNkMThhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0Haza72Nqfwy0Hycu2djan8o3RhYsABy0Haza72N2yLwMtB2s2u9jrQ5cAx
      Nzk4NzQ5MTQ0ODU0NjgwbWVraWstNWM0ZDc0YThkNWYzMTg3YjgxMmEzMWUw
  ttl_ms: 3153599992993
toolbridge:{47}:call:73997b8729ccb49bc890c2be4fa50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 1ceaa334ee782a4f.3
    head: !!binary |
      m9kgNzM5OTdiODcyOWNjYjQ5YmM4OTBjMmJlNGZhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qGIwYTUyMWU2wMDAwMCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2u9j2hy8tB8nLtnY9oc6N0YWLAActB2s2u9j3jVMtB8nLtnY9oc8DAMTc5
      ODc0OTE0NDk2MzE4Mm1la2lrLWQxMDk2ZDdlM2JmMDU4MDZlYzlkOGJhZg==
toolbridge:{47}:due:
  zset:
    73997b8729ccb49bc890c2be4fa50f2f: 4952349144963.0
toolbridge:{47}:ended:
  zset:
    42f383f5563d646f7e3c3acd18a50f2f: 1798749144854680.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '1ceaa334ee782a4f.3 '
    declared: '1798749144829094'
    names: locate
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjOComF0zwAGY/Pr0UyopmRpZ2VzdLA1NjNlMTcyZjIzNjJmYWFl
    tool:locate: 563e172f2362faae8cc38a5dddc8e389c2efbb7680e10a8b
  ttl_ms: 3153599992919
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599993186
  zset:
    tab: 1798749144.829
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599992854
  zset:
    +locate 1798749144829094tab: 0.0
    = tab: 0.0
    locate 1798749144829094tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:open:
  zset:
    73997b8729ccb49bc890c2be4fa50f2f: 1798749144963182.0
toolbridge:{47}:open:mekik:
  zset:
    73997b8729ccb49bc890c2be4fa50f2ftab: 1798749144963182.0
toolbridge:{47}:process:1ceaa334ee782a4f:
  hash:
    1ceaa334ee782a4f.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    1ceaa334ee782a4f: 1798749165171.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599992981
  zset:
    conversation:mekik-80c0b21a1ad20a776f4b1cf7: 4952349144.829
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-80c0b21a1ad20a776f4b1cf7: '2048'
  ttl_ms: 3153599993216
toolbridge:{47}:quota:mekik:
  hash:
    ? ''
    : '1682'
    b563e172f2362faae: '658'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA1NjNlMTcyZjIzNjJmYWFl
    u563e172f2362faae: '1'
  ttl_ms: 3153599992986
toolbridge:{47}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992322
toolbridge:{47}:tools:563e172f2362faaemekik:
  hash:
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaZsb2NhdGXZIDhjYzM4YTVkZGRjOGUzODljMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599993261
toolbridge:{47}:user:mekik:
  hash:
    1ceaa334ee782a4f: '1'
  ttl_ms: 3153599992878
toolbridge:{48}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992199
toolbridge:{49}:conversation-watchers:
  hash:
    stream-chat: '1798749145828999'
  ttl_ms: 3153599994111
toolbridge:{49}:conversation:about:mistake:
  set:
  - chatter
  ttl_ms: 3153599993905
toolbridge:{49}:conversation:head:mistake:
  hash:
    agent: default
    deleted: '2'
    deleted_at: '1798749145829001'
    history_bytes: '0'
    last: '2'
    latest: '{"about":"chatter","install_id":"phone","user_id":"chatter"}'
    log_bytes: '100'
  ttl_ms: 3153599993913
toolbridge:{49}:conversation:log:mistake:
  list:
  - '{"about":"","seq":2,"at":1798749145.828,"stopped":"reply-58ee9cb0a649f377aa95f777","kind":"deleted"}'
  ttl_ms: 3153599994189
toolbridge:{49}:conversation:members:mistake:
  set:
  - chatter
  ttl_ms: 3153599993837
toolbridge:{49}:conversation:order:mistake:
  list:
  - m:m1
  - r:reply-58ee9cb0a649f377aa95f777
  ttl_ms: 3153599994211
toolbridge:{49}:conversation:people:mistake:
  set:
  - chatter
  ttl_ms: 3153599993839
toolbridge:{49}:conversation:records:mistake:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-58ee9cb0a649f377aa95f777","about":"chatter","install_id":"phone","user_id":"chatter"}'
    r:reply-58ee9cb0a649f377aa95f777: '{"is_stopped":true,"about":"chatter","answers":"m1","is_turn":true,"anchor":1,"install_id":"phone"}'
  ttl_ms: 3153599994227
toolbridge:{49}:conversations:
  ttl_ms: 3153599993852
  zset:
    mistake: 1798749145828999.0
toolbridge:{49}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992231
toolbridge:{4}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992213
toolbridge:{50}:call:d62e6ef9875eb0744aae4da014f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZDYyZTZlZjk4NzVlYjA3NDRhYWU0ZGEwMTRmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzpkMGUwNGZhM2Nk
      ZTXZJ3RoZWlycy82MDFjOTc3YjAxZTY0MzQ1YWU1ZDk3ZGI4ZTJlZjM2OcCQwA==
    status: !!binary |
      m6dydW5uaW5nAstB2s2u9lNDlstB8nLtnZTQ5qlhbmRyb2lkLTHAActB2s2u9le+d8tB8nLtnZTQ
      5sCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODc0OTE0
      NTMwMTM0NnN0cmVhbS1jaGF0LTg3MGYzYjYwOGY1ODA1ZWZmMWM2ZTBkMg==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599993438
  zset:
    d62e6ef9875eb0744aae4da014f6ae32: 1798749145371162.0
toolbridge:{50}:conversation-watchers:
  hash:
    stream-chat: '1798749145386321'
  ttl_ms: 3153599993816
toolbridge:{50}:conversation:about:messaging:d0e04fa3cde5:
  set:
  - streamer
  ttl_ms: 3153599993173
toolbridge:{50}:conversation:head:messaging:d0e04fa3cde5:
  hash:
    agent: default
    history_bytes: '889'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1513'
    title: Battery?
    titled_by: streamer
    turn: '{"install_id":"android-1","about":"streamer","anchor":1,"reply_id":"reply-abb20f86850ed57b1ef33c2d","attempt":0,"reply_to":"f67d5d5e7115421e969f39f8e9ef5c43","lapses":0}'
    updated: '1798749145133500'
  ttl_ms: 3153599993565
toolbridge:{50}:conversation:history:messaging:d0e04fa3cde5:
  hash:
    c:d62e6ef9875eb0744aae4da014f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"d62e6ef9875eb0744aae4da014f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:d0e04fa3cde5","message_id":"theirs/601c977b01e64345ae5d97db8e2ef369","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T20:32:25.301000Z","deadline":"2126-12-07T20:32:25.301001Z","allowed_at":null,"started_at":"2026-12-31T20:32:25.371000Z","finished_at":null,"dialect_status":"awaiting_client","caller":"root"}}'
    m:f67d5d5e7115421e969f39f8e9ef5c43: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798749145.133,"role":"user","id":"f67d5d5e7115421e969f39f8e9ef5c43","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599993281
toolbridge:{50}:conversation:log:messaging:d0e04fa3cde5:
  list:
  - '{"about":"streamer","seq":1,"at":1798749145.133,"role":"user","id":"f67d5d5e7115421e969f39f8e9ef5c43","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798749145.337,"kind":"step","call":{"id":"d62e6ef9875eb0744aae4da014f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:d0e04fa3cde5","message_id":"theirs/601c977b01e64345ae5d97db8e2ef369","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-31T20:32:25.301000Z","deadline":"2126-12-07T20:32:25.301001Z","allowed_at":null,"started_at":null,"finished_at":null,"caller":"root"}}'
  - '{"about":"streamer","seq":3,"at":1798749145.386,"kind":"step","call":{"id":"d62e6ef9875eb0744aae4da014f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:d0e04fa3cde5","message_id":"theirs/601c977b01e64345ae5d97db8e2ef369","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-31T20:32:25.301000Z","deadline":"2126-12-07T20:32:25.301001Z","allowed_at":null,"started_at":"2026-12-31T20:32:25.371000Z","finished_at":null,"dialect_status":"awaiting_client","caller":"root"}}'
  ttl_ms: 3153599993505
toolbridge:{50}:conversation:members:messaging:d0e04fa3cde5:
  set:
  - streamer
  ttl_ms: 3153599993542
toolbridge:{50}:conversation:order:messaging:d0e04fa3cde5:
  list:
  - m:f67d5d5e7115421e969f39f8e9ef5c43
  - c:d62e6ef9875eb0744aae4da014f6ae32
  ttl_ms: 3153599993277
toolbridge:{50}:conversation:people:messaging:d0e04fa3cde5:
  set:
  - streamer
  ttl_ms: 3153599993479
toolbridge:{50}:conversation:records:messaging:d0e04fa3cde5:
  hash:
    c:d62e6ef9875eb0744aae4da014f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:f67d5d5e7115421e969f39f8e9ef5c43: '{"seq":1,"anchor":1,"reply_id":"reply-abb20f86850ed57b1ef33c2d","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599993523
toolbridge:{50}:conversations:
  ttl_ms: 3153599993271
  zset:
    messaging:d0e04fa3cde5: 1798749145386321.0
toolbridge:{50}:conversations-of:streamer:
  ttl_ms: 3153599993173
  zset:
    messaging:d0e04fa3cde5: 1798749145133500.0
toolbridge:{50}:due:
  zset:
    d62e6ef9875eb0744aae4da014f6ae32: 4952349145302.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:d0e04fa3cde5":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798749145269008.2'
    declared: '1798749145278985'
    names: scan
    polled_at: '1798749145.2780001'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmPz69gqC6ZkaWdlc3SwMzA5NjNmZjAyN2Q4ZWZhMw==
    tool:scan: 30963ff027d8efa3dafaeebf6ad89fffc2efbb7680e10a8b
  ttl_ms: 3153599993362
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599993315
  zset:
    android-1: 1798749145.278
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599993664
  zset:
    +scan 1798749145278985android-1: 0.0
    = android-1: 0.0
    scan 1798749145278985android-1: 0.0
toolbridge:{50}:open:
  zset:
    d62e6ef9875eb0744aae4da014f6ae32: 1798749145301346.0
toolbridge:{50}:open:streamer:
  zset:
    d62e6ef9875eb0744aae4da014f6ae32android-1: 1798749145301346.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599993628
  zset:
    conversation:messaging:d0e04fa3cde5: 4952349145.149
    install:android-1: 4952349145.269
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3897'
    conversation:messaging:d0e04fa3cde5: '3271'
    install:android-1: '626'
  ttl_ms: 3153599993399
toolbridge:{50}:quota:streamer:
  hash:
    ? ''
    : '1686'
    b30963ff027d8efa3: '662'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMDk2M2ZmMDI3ZDhlZmEz
    u30963ff027d8efa3: '1'
  ttl_ms: 3153599993420
toolbridge:{50}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992590
toolbridge:{50}:senders:streamer:
  hash:
    f67d5d5e7115421e969f39f8e9ef5c43: android-1
  ttl_ms: 3153599993287
toolbridge:{50}:sent:streamer:
  list:
  - f67d5d5e7115421e969f39f8e9ef5c43
  ttl_ms: 3153599993253
toolbridge:{50}:tools:30963ff027d8efa3streamer:
  hash:
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"mode":"blocking","tags":[],"idempotent":false,"scope":"install"}'
    entries: !!binary |
      gaRzY2Fu2SBkYWZhZWViZjZhZDg5ZmZmYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599993334
toolbridge:{50}:turns:
  ttl_ms: 3153599993282
  zset:
    messaging:d0e04fa3cde5: 1798749145.133
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599993368
toolbridge:{51}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992570
toolbridge:{52}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992295
toolbridge:{53}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992278
toolbridge:{54}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992229
toolbridge:{55}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992323
toolbridge:{56}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992218
toolbridge:{57}:call:ed10d169e1436b71f9aa180e39e32279:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      m9kgZWQxMGQxNjllMTQzNmI3MWY5YWExODBlMzllMzIyNzmnY2hhdHRlcqRzY2FuhadjYXRhbG9n
      qGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipG1vZGWlYXN5bmOpZm9sbG93X3Vww6dp
      bl90dXJuw7A1NDJkYzBiNjkyNDE4NTAwwKVzY2Fuc75yZXBseS00NTMxYjJkMGQ2YzYzYzc4NTI0
      YmRkMWLAkMA=
    status: !!binary |
      m6ZxdWV1ZWQBy0Haza72iMScy0Hycu2dojEnpXBob25lwADAwMDAMTc5ODc0OTE0NjEzNzE1NQ==
toolbridge:{57}:conversations-of:chatter:
  ttl_ms: 3153599994298
  zset:
    scans: 1798749146196060.0
toolbridge:{57}:due:
  zset:
    ed10d169e1436b71f9aa180e39e32279: 4952349146137.0
toolbridge:{57}:install:7:chatterphone:
  hash:
    connections: ''
    declared: '1798749145772436'
    departed: 5a803208eda087e9
    names: locate read_battery scan send_text toast
    sets: !!binary |
      gbIxY2VhYTMzNGVlNzgyYTRmLjaComF0zwAGY/Pr37GWpmRpZ2VzdLA1YTgwMzIwOGVkYTA4N2U5
    tool:locate: 5a803208eda087e9dfc9a5fd146fd4bec2efbb7680e10a8b
    tool:read_battery: 5a803208eda087e98d239c4c3f00c539c2efbb7680e10a8b
    tool:scan: 5a803208eda087e91eb73c2cc5b3b46ac2efbb7680e10a8b
    tool:send_text: 5a803208eda087e9089d9d367d94a8b0c2efbb7680e10a8b
    tool:toast: 5a803208eda087e91fb91cad1a6abc36c2efbb7680e10a8b
  ttl_ms: 3153599994385
toolbridge:{57}:installs:chatter:
  ttl_ms: 3153599994626
  zset:
    phone: 1798749146.252
toolbridge:{57}:offers:chatter:
  ttl_ms: 3153599994329
  zset:
    = phone: 0.0
    locate 1798749145772436phone: 0.0
    read_battery 1798749145772436phone: 0.0
    scan 1798749145772436phone: 0.0
    send_text 1798749145772436phone: 0.0
    toast 1798749145772436phone: 0.0
toolbridge:{57}:open:
  zset:
    ed10d169e1436b71f9aa180e39e32279: 1798749146137155.0
toolbridge:{57}:open:chatter:
  zset:
    ed10d169e1436b71f9aa180e39e32279phone: 1798749146137155.0
toolbridge:{57}:processes:
  zset:
    1ceaa334ee782a4f: 1798749160772.0
toolbridge:{57}:quota-ends:chatter:
  ttl_ms: 3153599994435
  zset:
    conversation:mistake: 4952349145.799
    conversation:scans: 4952349145.995
toolbridge:{57}:quota-timed:chatter:
  hash:
    ? ''
    : '5922'
    conversation:mistake: '2890'
    conversation:scans: '3032'
  ttl_ms: 3153599994056
toolbridge:{57}:quota:chatter:
  hash:
    ? ''
    : '5352'
    b5a803208eda087e9: '2280'
    iphone: !!binary |
      gqVieXRlc80MAKRzZXRzkbA1YTgwMzIwOGVkYTA4N2U5
    u5a803208eda087e9: '1'
  ttl_ms: 3153599994598
toolbridge:{57}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992567
toolbridge:{57}:senders:chatter:
  hash:
    77fae638b3141cf29a30da0d9c3548fa: phone
    m1: phone
  ttl_ms: 3153599994111
toolbridge:{57}:sent:chatter:
  list:
  - m1
  - 77fae638b3141cf29a30da0d9c3548fa
  ttl_ms: 3153599994019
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
  ttl_ms: 3153599994360
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798749144546527'
  ttl_ms: 3153599993025
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599992610
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    agent: default
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    title: Where am I?
    titled_by: mia
    turn: '{"install_id":"phone","about":"mia","anchor":1,"reply_id":"reply-c2fdb921069261cff25200c4","attempt":0,"reply_to":"m1","lapses":0}'
    updated: '1798749144546529'
  ttl_ms: 3153599992955
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798749144.519,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798749144.546,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599992594
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798749144.519,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798749144.546,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599992896
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599992678
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599992919
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599992898
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-c2fdb921069261cff25200c4","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-3cb6970552ccc8989c102e0b","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599992909
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"about":"mia","anchor":2,"reply_id":"reply-3cb6970552ccc8989c102e0b","attempt":0,"reply_to":"m2","lapses":0,"install_id":"phone"}'
  ttl_ms: 3153599992583
toolbridge:{58}:conversations:
  ttl_ms: 3153599992952
  zset:
    messaging:r1: 1798749144546527.0
toolbridge:{58}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992254
toolbridge:{58}:turns:
  ttl_ms: 3153599992603
  zset:
    messaging:r1: 1798749144.519
toolbridge:{59}:pairing-tries:792c165d306df7622783be5b99191ebb0592c57423f4e7add84b647ee3fd0ca5:
  string: '1'
  ttl_ms: 54424
toolbridge:{59}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992610
toolbridge:{5}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992274
toolbridge:{60}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992230
toolbridge:{61}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992215
toolbridge:{62}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992607
toolbridge:{63}:pairing:NDHC-XVTF:
  hash:
    approved_at: '1798749146.367399'
    device_code: 58a916091fee436855953311056d480faa6a9de1c5ae413e643a909687d92323
    pairing: '{"expires_at":1798749746.348,"created_at":1798749146.348,"user_code":"NDHC-XVTF","state":"approved","name":"Till","address":"127.0.0.1","user_id":"payer","install_id":"paired-2aa6e49ed361","client_id":"toolbridge-python"}'
    polled_at: '1798749148.3929999'
  ttl_ms: 1194478
toolbridge:{63}:resumed:
  string: '1798749144.1619999'
  ttl_ms: 3153599992607
toolbridge:{6}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992198
toolbridge:{7}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992199
toolbridge:{8}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992565
toolbridge:{9}:resumed:
  string: '1798749144.1600001'
  ttl_ms: 3153599992513
toolbridge:{audit}:buffer:
  stream:
    entries:
    - - 1798749148755-0
      - - rows
        - !!binary |
          kZzPAAABos3N1h7ZIDM5MTQzZDE5MmNmMjZkNzdjZTk3MjJhMjZhY2I1Yjk5pGNhbGylcGF5ZXKz
          cGFpcmVkLTJhYTZlNDllZDM2MdkgMzkxNDNkMTkyY2YyNmQ3N2NlOTcyMmEyNmFjYjViOTmjcGF5
          p2JpbGxpbmfAqWNvbXBsZXRlZMDA
      - - count
        - '1'
      - - since
        - '1798749148.7550001'
    groups: {}
    last_id: 1798749148755-0
toolbridge:{audit}:lease:writer:
  string: 1ceaa334ee782a4f
  ttl_ms: 2711
toolbridge:{audit}:totals:
  hash:
    bytes: '135'
    records: '1'
toolbridge:{feed}:activity:1798749140:
  hash:
    1ceaa334ee782a4f: !!binary |
      koWpY29tcGxldGVkAqZmYWlsZWQBpmRlbmllZAGpY2FuY2VsbGVkAqdleHBpcmVkAYJGAVYB
  ttl_ms: 298122
toolbridge:{feed}:activity:1798749145:
  hash:
    1ceaa334ee782a4f: !!binary |
      koGpY29tcGxldGVkA4NfAT0BOQE=
  ttl_ms: 303117
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbpnF1ZXVlZAHLQdrNrvYT
          ZFrLQfJy7Z2E2RalcGhvbmXAAMDAwMDC
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBmNzRiYWI2ZThiZDEyNjc1wMDAwJDAm6dydW5uaW5nAstB2s2u
          9hNkWstB8nLtnYTZFqVwaG9uZcABy0Haza72FGp/y0Hycu2dhRqgwMDC
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbqWNvbXBsZXRlZAPL
          QdrNrvYTZFrLQfJy7Z2E2RalcGhvbmXAActB2s2u9hRqf8DLQdrNrvYVT9+Bp3N1bW1hcnmnTG9j
          YXRlZMI=
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYV
          YELLQfJy7Z2FWBClcGhvbmXAAMDAwMDC
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2u
          9hVgQstB8nLtnYVYEKVwaG9uZcABy0Haza72FYEGy0Hycu2dhWBCwMDC
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSb2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpmZhaWxlZAPLQdrNrvYV
          YELLQfJy7Z2FWBClcGhvbmXAActB2s2u9hWBBsDLQdrNrvYVocuCqGFuc3dlcmVkw6VlcnJvcoKn
          bWVzc2FnZapObyBzaWduYWwupGNvZGWqdG9vbF9lcnJvcsI=
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkMCbsGF3YWl0aW5nX2NvbnNlbnQBy0Haza72FeNUy0Hycu2dhXjVpXBo
          b25lwADAwMCCsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4
          NjI4p2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdl
          rVRha2UgYSBwaG90bz/C
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSb2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQwJumZGVuaWVkAstB2s2u9hXjVMtB8nLtnYV41aVwaG9uZcAAwMDLQdrNrvYWZmaEsGFy
          Z3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4NjI4p2NvbnNlbnSC
          omlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90
          bz+oZGVjaXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2Rl
          pmRlbmllZMI=
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYW
          hyvLQfJy7Z2FoculcGhvbmXAAMDAwMDC
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNrvYWhyvLQfJy7Z2FoculcGhvbmXAAMDAy0Haza72Fwo9gaVlcnJvcoKnbWVzc2FnZbdUaGUg
          Y2FsbCB3YXMgY2FuY2VsbGVkLqRjb2RlqWNhbmNlbGxlZMI=
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYX
          KwLLQdrNrvYXztmlcGhvbmXAAMDAwMDC
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkm9kgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dleHBpcmVkAstB2s2u
          9hcrAstB2s2u9hfO2aVwaG9uZcAAwMDLQdrNrvYa0OWCpWVycm9ygqdtZXNzYWdl2SVObyBkZXZp
          Y2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3BpY2tlZF91cKh3YXRjaGVy
          c4GwMThmNzcxMTcyNmUxZmIwM6djaGFuZ2Vzwg==
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkMCbsGF3YWl0aW5nX2NvbnNlbnQBy0Haza72GxJvy0Hycu2dhsScpXBo
          b25lwADAwMCCsGFyZ3VtZW50c19kaWdlc3TZIDllYTA5MTBmZTkxNWNhZTZkZTQ3ZDJlOWJhZTE4
          NjI4p2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdl
          rVRha2UgYSBwaG90bz/C
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGY3NGJhYjZlOGJkMTI2NzXAwMDAkMCbpnF1ZXVlZAHLQdrNrvYb
          ItHLQfJy7Z2GyLSlcGhvbmXAAMDAwMDC
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJDAm6ZxdWV1ZWQBy0Haza72G5WBy0Hycu2dhuVgwMAAwMDAwMI=
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoYjBhNTIxZTavY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJDAm7Bhd2FpdGluZ19jb25zZW50ActB2s2u9hu2RstB8nLtnYbtkqVwaG9u
          ZcAAwMDAgrBhcmd1bWVudHNfZGlnZXN02SA5ZWEwOTEwZmU5MTVjYWU2ZGU0N2QyZTliYWUxODYy
          OKdjb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatS
          ZWFkIG5vdGVzP8I=
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6hiMGE1MjFlNq9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkMCbpnF1ZXVlZALLQdrNrvYbtkbLQfJy7Z2G7ZKlcGhvbmXAAMDAwISqYWxsb3dlZF9hdMtB
          2s2u9hzMzahkZWNpc2lvbqxhbGxvd19hbHdheXOwYXJndW1lbnRzX2RpZ2VzdNkgOWVhMDkxMGZl
          OTE1Y2FlNmRlNDdkMmU5YmFlMTg2MjinY29uc2VudIKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFh
          NjkxNDZhODQwZWNip21lc3NhZ2WrUmVhZCBub3Rlcz/C
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYe
          VgTLQfJy7Z2HlYGlcGhvbmXAAMDAwMDC
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2u
          9h5WBMtB8nLtnYeVgaVwaG9uZcABy0Haza72Hocry0Hycu2dh6HLwMDC
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYe
          l43LQfJy7Z2HpeOlcGhvbmXAAMDAwMDC
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6hiMGE1MjFlNrBiMzg2MGNjY2JhNGVkYzJmwMDAwJDAm6dydW5uaW5nAstB2s2u
          9h6XjctB8nLtnYel46VwaG9uZcABy0Haza72Hqfwy0Hycu2dh6n8wMDC
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTawYjM4NjBjY2NiYTRlZGMyZsDAwMCQwJuncnVubmluZwPLQdrN
          rvYeVgTLQfJy7Z2HlYGlcGhvbmXAActB2s2u9h6HK8tB8nLtnYgAAMCBqHByb2dyZXNzgahmcmFj
          dGlvbso/AAAAwg==
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbpnF1ZXVlZAHLQdrNrvYo
          gxLLQfJy7Z2KIMSmdGFibGV0wADAwMDAwg==
    - - 24-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSb2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2sGIzODYwY2NjYmE0ZWRjMmbAwMDAkMCbqWNhbmNlbGxlZALL
          QdrNrvYogxLLQfJy7Z2KIMSmdGFibGV0wADAwMtB2s2u9iv3z4GlZXJyb3KCp21lc3NhZ2W6VGhl
          IGRldmljZSB3YXMgc2lnbmVkIG91dC6kY29kZa9pbnN0YWxsX3Jldm9rZWTC
    - - 25-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODc0OTE0
          NDcxOS0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA0MmYzODNmNTU2M2Q2NDZmN2UzYzNhY2QxOGE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0Haza72Nqfwy0Hycu2djan8o3Rh
          YsAAwMDAwMI=
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgNDJmMzgzZjU1NjNkNjQ2ZjdlM2MzYWNkMThhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNrvY2p/DLQfJy7Z2Nqfyj
          dGFiwAHLQdrNrvY3bIvLQfJy7Z2NqfzAwMI=
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SA0MmYzODNmNTU2M2Q2NDZmN2UzYzNhY2QxOGE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ljb21wbGV0ZWQDy0Haza72Nqfwy0Hycu2d
          jan8o3RhYsABy0Haza72N2yLwMtB2s2u9jrQ5cDC
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA3Mzk5N2I4NzI5Y2NiNDliYzg5MGMyYmU0ZmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0Haza72PaHLy0Hycu2dj2hzo3Rh
          YsAAwMDAwMI=
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgNzM5OTdiODcyOWNjYjQ5YmM4OTBjMmJlNGZhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNrvY9ocvLQfJy7Z2PaHOj
          dGFiwAHLQdrNrvY941TLQfJy7Z2PaHPAwMI=
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA2YWJkNGIyYjQ4OTAyOGM4MWE5YjhlOWY5OGNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoYjBhNTIxZTbAwMDAwJDAm6ZxdWV1ZWQBy0Haza72Qk3Ty0Hycu2dkJN1p2Jy
          b3dzZXLAAMDAwMDC
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgNmFiZDRiMmI0ODkwMjhjODFhOWI4ZTlmOThjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqGIwYTUyMWU2wMDAwMCQwJuncnVubmluZwLLQdrNrvZCTdPLQfJy7Z2Qk3Wn
          YnJvd3NlcsABy0Haza72Q0OWy0Hycu2dkJN1wIKwZGlhbGVjdF9zdGF0dXNlc4apY29tcGxldGVk
          p3N1Y2Nlc3OmZGVuaWVkpmRlbmllZKdleHBpcmVkpmRlbmllZKljYW5jZWxsZWSmZGVuaWVkpmZh
          aWxlZKVlcnJvcqdydW5uaW5np3BlbmRpbmeuZGlhbGVjdF9zdGF0dXOncGVuZGluZ8I=
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkNjJlNmVmOTg3NWViMDc0NGFhZTRkYTAxNGY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OmQwZTA0ZmEzY2RlNdkndGhlaXJzLzYwMWM5NzdiMDFlNjQzNDVhZTVkOTdkYjhlMmVmMzY5wJDA
          m6ZxdWV1ZWQBy0Haza72U0OWy0Hycu2dlNDmqWFuZHJvaWQtMcAAwMDAwMI=
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZDYyZTZlZjk4NzVlYjA3NDRhYWU0ZGEwMTRmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          ZzpkMGUwNGZhM2NkZTXZJ3RoZWlycy82MDFjOTc3YjAxZTY0MzQ1YWU1ZDk3ZGI4ZTJlZjM2OcCQ
          wJuncnVubmluZwLLQdrNrvZTQ5bLQfJy7Z2U0OapYW5kcm9pZC0xwAHLQdrNrvZXvnfLQfJy7Z2U
          0ObAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSpY29tcGxldGVkp3J1bm5pbmevYXdhaXRp
          bmdfY2xpZW50p2V4cGlyZWSmZmFpbGVkqWNhbmNlbGxlZKljYW5jZWxsZWSmZmFpbGVkpmZhaWxl
          ZKZkZW5pZWSpY2FuY2VsbGVkrmRpYWxlY3Rfc3RhdHVzr2F3YWl0aW5nX2NsaWVudMI=
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBhY2RjM2VlMmE0MjI3ZjQ3ZGNlZjMzMGQzODMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDQyNzExZDkzNGRk
          NzIyNGLAwMDAkYWiaWTZIjNkNjYzYjkzZmI0ZTQ4ZTExNTgyMDBhOWUxMmEzNDM0MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbAm6Zx
          dWV1ZWQBy0Haza72ZpeNy0Hycu2dmaXjwMAAwMDAwMI=
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgYWNkYzNlZTJhNDIyN2Y0N2RjZWYzMzBkMzgzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA0MjcxMWQ5MzRk
          ZDcyMjRiwMDAwJGFomlk2SIzZDY2M2I5M2ZiNGU0OGUxMTU4MjAwYTllMTJhMzQzNDBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wJun
          cnVubmluZwLLQdrNrvZml43LQfJy7Z2ZpeOmY2FtZXJhwAHLQdrNrvZoQYnLQfJy7Z2aEGLAgahi
          b3VuZF9pbgLC
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAxZDZjNWVkN2NhMzIxYjQ2ZTQ0MWJjNzI5MTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDQyNzExZDkzNGRk
          NzIyNGLAwMDAkYWiaWTZIjNkNjYzYjkzZmI0ZTQ4ZTExNTgyMDBhOWUxMmEzNDM0MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbAm6Zx
          dWV1ZWQBy0Haza72azMzy0Hycu2dmszNwMAAwMDAwMI=
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMWQ2YzVlZDdjYTMyMWI0NmU0NDFiYzcyOTEzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrA0MjcxMWQ5MzRk
          ZDcyMjRiwMDAwJGFomlk2SIzZDY2M2I5M2ZiNGU0OGUxMTU4MjAwYTllMTJhMzQzNDBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2wJun
          cnVubmluZwLLQdrNrvZrMzPLQfJy7Z2azM2mY2FtZXJhwAHLQdrNrvZsGJPLQfJy7Z2bBiXAgahi
          b3VuZF9pbgLC
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SBhY2RjM2VlMmE0MjI3ZjQ3ZGNlZjMzMGQzODMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisDQyNzExZDkz
          NGRkNzIyNGLAwMDAkYWiaWTZIjNkNjYzYjkzZmI0ZTQ4ZTExNTgyMDBhOWUxMmEzNDM0MGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjbA
          m6ljb21wbGV0ZWQDy0Haza72ZpeNy0Hycu2dmaXjpmNhbWVyYcABy0Haza72aEGJwMtB2s2u9m1P
          34KmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAsI=
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBlZDEwZDE2OWUxNDM2YjcxZjlhYTE4MGUzOWUzMjI3OadjaGF0dGVypHNj
          YW6Fp2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKkbW9kZaVhc3luY6lm
          b2xsb3dfdXDDp2luX3R1cm7DsDU0MmRjMGI2OTI0MTg1MDDApXNjYW5zvnJlcGx5LTQ1MzFiMmQw
          ZDZjNjNjNzg1MjRiZGQxYsCQwJumcXVldWVkActB2s2u9ojEnMtB8nLtnaIxJ6VwaG9uZcAAwMDA
          wMI=
    - - 41-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50m9kgMmEyMDlkNGRjYWM4ZmJiMDZmMzQxNzM5YTVjYjViOTml
          cGF5ZXKjcGF5g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipmNhbGxl
          cqdiaWxsaW5nsDU0NWNkZjI3ZmU3OWU2NGPAwMDAkMQWeyJ0aWNrZXQiOiJHcsO2w59lLTcifZuw
          YXdhaXRpbmdfY29uc2VudAHLQdrNrvcfvnfLQfJy7Z3H757AwADAwMCCsGFyZ3VtZW50c19kaWdl
          c3TZIDZlNDg3NTZjMTY5MmI3MWQ3ODJhNTVmYmJkMWUzNDEyp2NvbnNlbnSDp21lc3NhZ2WhP6hy
          ZW1lbWJlcqlhcmd1bWVudHOiaWTZIDAxZWI5NmE5NzIyYTViNDdkZjk4NWM2NjBlYWIwMTgywg==
    - - 42-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAyYTIwOWQ0ZGNhYzhmYmIwNmYzNDE3MzlhNWNiNWI5OaVwYXllcqNwYXmD
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKmY2FsbGVyp2JpbGxpbmew
          NTQ1Y2RmMjdmZTc5ZTY0Y8DAwMCQxBZ7InRpY2tldCI6Ikdyw7bDn2UtNyJ9m6ZxdWV1ZWQCy0Ha
          za73H753y0Hycu2dx++es3BhaXJlZC0yYWE2ZTQ5ZWQzNjHAAMDAwIWqYWxsb3dlZF9hdMtB2s2u
          9yBR7LBhcmd1bWVudHNfZGlnZXN02SA2ZTQ4NzU2YzE2OTJiNzFkNzgyYTU1ZmJiZDFlMzQxMqdj
          b25zZW50g6dtZXNzYWdloT+ocmVtZW1iZXKpYXJndW1lbnRzomlk2SAwMWViOTZhOTcyMmE1YjQ3
          ZGY5ODVjNjYwZWFiMDE4MqhkZWNpc2lvbqxhbGxvd19hbHdheXOoYm91bmRfaW4Cwg==
    - - 43-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMmEyMDlkNGRjYWM4ZmJiMDZmMzQxNzM5YTVjYjViOTmlcGF5ZXKjcGF5
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipmNhbGxlcqdiaWxsaW5n
          sDU0NWNkZjI3ZmU3OWU2NGPAwMDAkMQWeyJ0aWNrZXQiOiJHcsO2w59lLTcifZuncnVubmluZwPL
          QdrNrvcfvnfLQfJy7Z3H756zcGFpcmVkLTJhYTZlNDllZDM2McABy0Haza73IOVgy0Hycu2dyDlY
          wIWqYWxsb3dlZF9hdMtB2s2u9yBR7LBhcmd1bWVudHNfZGlnZXN02SA2ZTQ4NzU2YzE2OTJiNzFk
          NzgyYTU1ZmJiZDFlMzQxMqdjb25zZW50g6dtZXNzYWdloT+ocmVtZW1iZXKpYXJndW1lbnRzomlk
          2SAwMWViOTZhOTcyMmE1YjQ3ZGY5ODVjNjYwZWFiMDE4MqhkZWNpc2lvbqxhbGxvd19hbHdheXOo
          Ym91bmRfaW4Cwg==
    - - 44-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SAyYTIwOWQ0ZGNhYzhmYmIwNmYzNDE3MzlhNWNiNWI5OaVwYXllcqNw
          YXmDp2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKmY2FsbGVyp2JpbGxp
          bmewNTQ1Y2RmMjdmZTc5ZTY0Y8DAwMCQxBZ7InRpY2tldCI6Ikdyw7bDn2UtNyJ9m6ljb21wbGV0
          ZWQEy0Haza73H753y0Hycu2dx++es3BhaXJlZC0yYWE2ZTQ5ZWQzNjHAActB2s2u9yDlYMDLQdrN
          rvchBiWFqmFsbG93ZWRfYXTLQdrNrvcgUeywYXJndW1lbnRzX2RpZ2VzdNkgNmU0ODc1NmMxNjky
          YjcxZDc4MmE1NWZiYmQxZTM0MTKnY29uc2VudIOnbWVzc2FnZaE/qHJlbWVtYmVyqWFyZ3VtZW50
          c6JpZNkgMDFlYjk2YTk3MjJhNWI0N2RmOTg1YzY2MGVhYjAxODKoZGVjaXNpb26sYWxsb3dfYWx3
          YXlzqGJvdW5kX2luAsI=
    - - 45-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SAzOTE0M2QxOTJjZjI2ZDc3Y2U5NzIyYTI2YWNiNWI5OaVwYXllcqNwYXmD
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKmY2FsbGVyp2JpbGxpbmew
          NTQ1Y2RmMjdmZTc5ZTY0Y8DAwMCQwJumcXVldWVkActB2s2u9yvnbctB8nLtncr528DAAMDAwIGw
          YXJndW1lbnRzX2RpZ2VzdNkgNmU0ODc1NmMxNjkyYjcxZDc4MmE1NWZiYmQxZTM0MTLC
    - - 46-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgMzkxNDNkMTkyY2YyNmQ3N2NlOTcyMmEyNmFjYjViOTmlcGF5ZXKjcGF5
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBjMmVmYmI3NjgwZTEwYThipmNhbGxlcqdiaWxsaW5n
          sDU0NWNkZjI3ZmU3OWU2NGPAwMDAkMCbp3J1bm5pbmcCy0Haza73K+dty0Hycu2dyvnbs3BhaXJl
          ZC0yYWE2ZTQ5ZWQzNjHAActB2s2u9yzMzctB8nLtncszM8CCsGFyZ3VtZW50c19kaWdlc3TZIDZl
          NDg3NTZjMTY5MmI3MWQ3ODJhNTVmYmJkMWUzNDEyqGJvdW5kX2luAsI=
    - - 47-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSb2SAzOTE0M2QxOTJjZjI2ZDc3Y2U5NzIyYTI2YWNiNWI5OaVwYXllcqNw
          YXmDp2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKmY2FsbGVyp2JpbGxp
          bmewNTQ1Y2RmMjdmZTc5ZTY0Y8DAwMCQwJupY29tcGxldGVkA8tB2s2u9yvnbctB8nLtncr527Nw
          YWlyZWQtMmFhNmU0OWVkMzYxwAHLQdrNrvcszM3Ay0Haza73LO2RgrBhcmd1bWVudHNfZGlnZXN0
          2SA2ZTQ4NzU2YzE2OTJiNzFkNzgyYTU1ZmJiZDFlMzQxMqhib3VuZF9pbgLC
    - - 48-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJDAm6ZxdWV1ZWQBy0Haza73y/fPy0Hycu2d8v30pmxhcHRvcMAAwMDAwMI=
    - - 49-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQwJuncnVubmluZwLLQdrNrvfL98/LQfJy7Z3y/fSmbGFwdG9wwAHLQdrNrvfMan/LQfJy
          7Z3zGqDAgah3YXRjaGVyc4GwMThmNzcxMTcyNmUxZmIwM6djaGFuZ2Vzwg==
    - - 50-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkMCbp3J1bm5pbmcDy0Haza73y/fPy0Hycu2d8v30pmxhcHRvcMABy0Haza73zGp/y0Hy
          cu2d8z99wIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4GwMThmNzcxMTcyNmUx
          ZmIwM6djaGFuZ2Vzwg==
    - - 51-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6hiMGE1MjFlNqZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJDAm6ZxdWV1ZWQBy0Haza73zT99y0Hycu2d80/fpmxhcHRvcMAAwMDAwMI=
    - - 52-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQwJuncnVubmluZwLLQdrNrvfNP33LQfJy7Z3zT9+mbGFwdG9wwAHLQdrNrvfNwo/LQfJy
          7Z3zcKTAgah3YXRjaGVyc4GwMThmNzcxMTcyNmUxZmIwM6djaGFuZ2Vzwg==
    - - 53-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5vZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkMCbp3J1bm5pbmcDy0Haza73zT99y0Hycu2d80/fpmxhcHRvcMABy0Haza73zcKPy0Hy
          cu2d84UfwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4GwMThmNzcxMTcyNmUx
          ZmIwM6djaGFuZ2Vzwg==
    - - 54-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSb2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoYjBhNTIxZTamc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQwJumcXVldWVkActB2s2u987ZF8tB8nLtnfO2RqZsYXB0b3DAAMDA
          wMDC
    - - 55-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nm9kgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqGIwYTUyMWU2pnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkMCbp3J1bm5pbmcCy0Haza73ztkXy0Hycu2d87ZGpmxhcHRvcMAB
          y0Haza73zztky0Haza74jztkwIGoaXNfZWFybHnDwg==
    groups: {}
    last_id: 55-0
toolbridge:{feed}:head:
  hash:
    counted_from: '1798749144168'
    epoch: '1798749144708783'
    last: '55'
    toolbridge:{0}:changes: 1798749151238-0
    unmarked: '12658'
toolbridge:{feed}:lease:lists:
  string: 1ceaa334ee782a4f
  ttl_ms: 2296
toolbridge:{feed}:lease:relay:
  string: 1ceaa334ee782a4f
  ttl_ms: 2692
toolbridge:{keys}:keys:
  hash:
    9ad1604e180818be: '{"key":{"id":"9ad1604e180818be","name":"billing","scopes":["call"],"tools":["pay"],"users":["payer"],"created_at":"2026-12-31T20:32:26.273539Z","expires_at":null},"digest":"147b60e93322b523f5e69104ec9ee9b0aef1d87286e448b39d002f3b72176367"}'
toolbridge:{keys}:keys-version:
  string: 1798749146308328f10e9e99b3551188
toolbridge:{policy}:current:
  string: '{"since":1798749144077691,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null,"scope":"install","attempts":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]},"scope":"install","attempts":null},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]},"scope":"install","attempts":null}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1,"device_agents":[],"audit_buffer_bytes":134217728}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599998830
  zset:
    messaging:d0e04fa3cde5/theirs/601c977b01e64345ae5d97db8e2ef369: 1798749160451.0
toolbridge:{stream-chat}:lease:turns:
  string: 1ceaa334ee782a4f
  ttl_ms: 2318
toolbridge:{stream-chat}:message:messaging:d0e04fa3cde5/theirs/601c977b01e64345ae5d97db8e2ef369:
  hash:
    call:d62e6ef9875eb0744aae4da014f6ae32: '1'
    holder: d93cc51120ebb150
    not_before: '1798749150.651'
    version: '2'
    written: '{"stored":"090d8f38f73f44a0dfa84fdaf0eb4d43","exists":true,"has_steps":true,"announcements":1,"announce_every":10.0,"announce_at":1798749160.4508214}'
  ttl_ms: 3153599993788
toolbridge:{stream-chat}:note:0c9705192a36841e17b5ccc0f426038c:
  string: taken
  ttl_ms: 3153599993551
toolbridge:{stream-chat}:note:54c658bd6ce8f1e387154e747daa5495:
  string: taken
  ttl_ms: 3153599993274
toolbridge:{stream-chat}:note:80a61663aa0d7dea7b5a5af2a765bf41:
  string: taken
  ttl_ms: 3153599993481
toolbridge:{stream-chat}:note:92192a2371f9a96aa67c14244b10cf68:
  string: ''
  ttl_ms: 3153599993256
toolbridge:{stream-chat}:note:read:messaging:d0e04fa3cde5:
  string: '3'
  ttl_ms: 3153599993769
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599992664
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604792926
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798749144719-0:
  string: ''
  ttl_ms: 592889
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 4283
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 1ceaa334ee782a4f
  ttl_ms: 2428
