toolbridge:dead-letters:
  stream:
    entries:
    - - 1798517893139-0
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
    last_id: 1798517893139-0
  ttl_ms: 604785751
toolbridge:events:0:
  stream:
    entries:
    - - 1798517906959-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798517906960-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798517906970-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"b7a8fd1eefa84d5f9c955ed99dbd2d91","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798517906959-0
        pending:
          1798517906959-0: backend
    last_id: 1798517906970-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798517906806-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCbpnF1ZXVlZAHLQdrMzSSzlYHLQfJytSks5WCmbGFwdG9wwADAwMDA
          wg==
    - - 1798517906814-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqDQyY2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAm6dydW5uaW5nAstB2szNJLOVgctB8nK1KSzlYKZsYXB0b3DAActB
          2szNJLQYk8tB2szNJXQYk8CBqGlzX2Vhcmx5w8I=
    - - 1798517906829-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJuncnVubmluZwPLQdrMzSSzlYHLQfJytSks5WCmbGFwdG9wwAHL
          QdrMzSS0GJPLQfJytSktQ5bAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBk
          NzQyZjZhNDUxMmIwNDcyp2NoYW5nZXPC
    - - 1798517906950-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0kvMzN
          y0HycrUpLzMzpXBob25lwADAwMDAww==
    - - 1798517906958-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ljYW5jZWxsZWQCy0Ha
          zM0kvMzNy0HycrUpLzMzpXBob25lwADAwMtB2szNJL0/fYGlZXJyb3KCp21lc3NhZ2W3VGhlIGNh
          bGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWTC
    groups: {}
    last_id: 1798517906958-0
toolbridge:{0}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983377
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '8'
toolbridge:{10}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983249
toolbridge:{11}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983265
toolbridge:{12}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984036
toolbridge:{13}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983469
toolbridge:{14}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983312
toolbridge:{15}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983627
toolbridge:{16}:conversation-watchers:
  hash:
    stream-chat: '1798517894274212'
  ttl_ms: 3153599986270
toolbridge:{16}:conversation:about:messaging:4b36ddeb86a3:
  set:
  - streamer
  ttl_ms: 3153599986454
toolbridge:{16}:conversation:head:messaging:4b36ddeb86a3:
  hash:
    history_bytes: '873'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1481'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-f15e03a434a0519b4741aa9f","anchor":1,"reply_to":"88a124898f494fe39ffb2c820f7824b6","install_id":"android-1","about":"streamer"}'
  ttl_ms: 3153599985452
toolbridge:{16}:conversation:history:messaging:4b36ddeb86a3:
  hash:
    c:403ee166c867a6f127dfbcd544f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"403ee166c867a6f127dfbcd544f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4b36ddeb86a3","message_id":"theirs/03a847d170a64f448439d2a1c91385eb","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T04:18:14.045000Z","deadline":"2126-12-05T04:18:14.045000Z","allowed_at":null,"started_at":"2026-12-29T04:18:14.214000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:88a124898f494fe39ffb2c820f7824b6: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798517893.857,"role":"user","id":"88a124898f494fe39ffb2c820f7824b6","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599985992
toolbridge:{16}:conversation:log:messaging:4b36ddeb86a3:
  list:
  - '{"about":"streamer","seq":1,"at":1798517893.857,"role":"user","id":"88a124898f494fe39ffb2c820f7824b6","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798517894.126,"kind":"step","call":{"id":"403ee166c867a6f127dfbcd544f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4b36ddeb86a3","message_id":"theirs/03a847d170a64f448439d2a1c91385eb","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-29T04:18:14.045000Z","deadline":"2126-12-05T04:18:14.045000Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798517894.274,"kind":"step","call":{"id":"403ee166c867a6f127dfbcd544f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:4b36ddeb86a3","message_id":"theirs/03a847d170a64f448439d2a1c91385eb","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T04:18:14.045000Z","deadline":"2126-12-05T04:18:14.045000Z","allowed_at":null,"started_at":"2026-12-29T04:18:14.214000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599986339
toolbridge:{16}:conversation:members:messaging:4b36ddeb86a3:
  set:
  - streamer
  ttl_ms: 3153599986443
toolbridge:{16}:conversation:order:messaging:4b36ddeb86a3:
  list:
  - m:88a124898f494fe39ffb2c820f7824b6
  - c:403ee166c867a6f127dfbcd544f6ae32
  ttl_ms: 3153599986155
toolbridge:{16}:conversation:people:messaging:4b36ddeb86a3:
  set:
  - streamer
  ttl_ms: 3153599985612
toolbridge:{16}:conversation:records:messaging:4b36ddeb86a3:
  hash:
    c:403ee166c867a6f127dfbcd544f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:88a124898f494fe39ffb2c820f7824b6: '{"seq":1,"anchor":1,"reply_id":"reply-f15e03a434a0519b4741aa9f","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599986343
toolbridge:{16}:conversations:
  ttl_ms: 3153599985985
  zset:
    messaging:4b36ddeb86a3: 1798517894274212.0
toolbridge:{16}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983801
toolbridge:{16}:turns:
  ttl_ms: 3153599986096
  zset:
    messaging:4b36ddeb86a3: 1798517893.857
toolbridge:{17}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983808
toolbridge:{18}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983864
toolbridge:{19}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984224
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6dydW5uaW5nA8tB2szNISMSb8tB8nK1KEjEnKVwaG9uZcABy0HazM0hJHrhy0HycrUoSiDEwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NTE3ODkyNTQ4MTg3Y2NmNzdlMWRkMWIwNDI3Mzhi
      ZDc5MjEwZjhkZWEwMTg=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazM0kvMzNy0HycrUpLzMzpXBob25lwADAwMtB2szNJL0/fYGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NTE3OTA2
      OTUwMDEx
  ttl_ms: 3153599999004
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6ZmYWlsZWQDy0HazM0hEEGJy0HycrUoRBBipXBob25lwAHLQdrMzSEQtDnAy0HazM0hEMScgqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NTE3
      ODkyMjU0OTg2NjQzNjYxN2YwNDg2NDA3NTkzN2NiZmMwNzUxYTQ2ODM=
  ttl_ms: 3153599984068
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6dleHBpcmVkAstB2szNIRcaoMtB2szNIRe+d6VwaG9uZcAAwMDLQdrMzSEYgxKBpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cDE3OTg1MTc4OTIzNjE2NjM=
  ttl_ms: 3153599984074
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDA
    status: !!binary |
      m6ZkZW5pZWQCy0HazM0hEfvny0HycrUoRH76pXBob25lwADAwMtB2szNIRMi0YOoZGVjaXNpb26k
      ZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmllZKdjb25z
      ZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEg
      cGhvdG8/MTc5ODUxNzg5MjI4MTM0OQ==
    timeline: '{"at":1798517892.299,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599983887
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      NDJjYmY4NmGmc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazM0hGzMzy0HycrUoRszNwMAAwMDAwDE3OTg1MTc4OTI0MjU2NTk=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mdkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqDQy
      Y2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDA
    status: !!binary |
      m6dydW5uaW5nA8tB2szNJLOVgctB8nK1KSzlYKZsYXB0b3DAActB2szNJLQYk8tB8nK1KS1DlsCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGQ3NDJmNmE0NTEyYjA0NzKnY2hh
      bmdlczE3OTg1MTc5MDY4MDYxNTM2NWJmNDYyNDQ4MTI1M2FiZGViZDBhOWQ=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazM0hOSbpy0HycrUoTkm6pnRhYmxldMAAwMDLQdrMzSE+VgSBpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODUxNzg5Mjg5MzYzMw==
  ttl_ms: 3153599985248
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDA
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2szNIRnrhctB8nK1KEZ64aVwaG9uZcAAwMDAgadjb25zZW50
      gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhv
      dG8/MTc5ODUxNzg5MjQwNTM4MQ==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwA==
    status: !!binary |
      m6ZxdWV1ZWQCy0HazM0hHAgxy0HycrUoRwIMpXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93X2Fs
      d2F5c6phbGxvd2VkX2F0y0HazM0hHLxqp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRh
      YTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODUxNzg5MjQzODI4Ng==
    timeline: '{"at":1798517892.449,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mdkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMA=
    status: !!binary |
      m6dydW5uaW5nA8tB2szNJKnKwctB8nK1KSpysKZsYXB0b3DAActB2szNJK1gQstB8nK1KSvnbMCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGQ3NDJmNmE0NTEyYjA0NzKnY2hh
      bmdlczE3OTg1MTc5MDY2NTMzMTk1NDAwMWY1YTFhMmFkYTUwLTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6dydW5uaW5nAstB2szNISSsCMtB8nK1KEkrAqVwaG9uZcABy0HazM0hJP30y0HycrUoST99wMAx
      Nzk4NTE3ODkyNTczNDU3YjdhOGZkMWVlZmE4NGQ1ZjljOTU1ZWQ5OWRiZDJkOTE=
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mdkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwA==
    result: !!binary |
      ksRTeyJjaXR5IjogIlRyb21zXHUwMGY4IiwgImVtcHR5IjogW10sICJsYXJnZSI6IDkyMjMzNzIw
      MzY4NTQ3NzU4MDgsICJudWwiOiAiXHUwMDAwIn2RgqltaW1lX3R5cGWpaW1hZ2UvcG5npGRhdGHE
      BIlQTkc=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazM0hCDEny0HycrUoQgxKpXBob25lwAHLQdrMzSEMan/Ay0HazM0hDtkX
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NTE3ODkyMTI4MzQ2MDBmNjc5YzNkMjYyNGUwYjk2MjRmMjdl
      NzBhMzNjNGQ=
  ttl_ms: 3153599984875
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mdkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMA=
    status: !!binary |
      m6dydW5uaW5nA8tB2szNJLCDEstB8nK1KSwgxKZsYXB0b3DAActB2szNJLEGJctB8nK1KSxumMCB
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWQxNzk4NTE3OTA2NzU4NjE2NTQwMDFmNWExYTJhZGE1
      MC0y
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwA==
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazM0hFJumy0HycrUoRSbqpXBob25lwADAwMtB2szNIRXS8oGlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NTE3ODky
      MzIyODIx
  ttl_ms: 3153599984789
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mdkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwA==
    status: !!binary |
      m6ZxdWV1ZWQBy0HazM0hGfvny0HycrUoRn76pXBob25lwADAwMDAMTc5ODUxNzg5MjQwNjI3NA==
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952117892548.0
    78e6995f5c236951231a7b287ac40041: 4952117892425.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798517909814.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952117892405.0
    bb46ce18193068c4169ea5dda9c40041: 4952117892438.0
    d75152f5aee6b5da6f081a00c2c40041: 4952117906653.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952117892573.0
    f5497cebd69e33e07152141632c40041: 4952117906758.0
    faaf98e493dfcb5445f440f743c40041: 4952117892406.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798517906950011.0
    33b8554bae6136d8692e6c3b0fc40041: 1798517892254986.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798517892361663.0
    784a85966cb00f99d9b8d14fb4c40041: 1798517892281349.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798517892893633.0
    ee7f78a48d81380d39876243eac40041: 1798517892128346.0
    f599565c3de2dace7b550ebf67c40041: 1798517892322821.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798517892.449,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: 'dc131df43a5ac345.5 '
    declared: '1798517906585244'
    names: again once
    sets: !!binary |
      gbJkYzEzMWRmNDNhNWFjMzQ1LjWComF0zwAGY74U8baepmRpZ2VzdLBjYWY1YTdmYTM3MDFiOTY5
    tool:again: caf5a7fa3701b96990f246a19e18975003b281b1eed39d65
    tool:once: caf5a7fa3701b9698207496449f8970ea8c3da549f6fb11f
  ttl_ms: 3153599999184
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798517892071741'
    departed: a5e582fd2f4712ca
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbJkYzEzMWRmNDNhNWFjMzQ1LjGComF0zwAGY74UFEE/pmRpZ2VzdLBhNWU1ODJmZDJmNDcxMmNh
    tool:locate: a5e582fd2f4712ca70643c752c957ca7c2efbb7680e10a8b
    tool:read_notes: a5e582fd2f4712ca1bb600214909c5f5c2efbb7680e10a8b
    tool:take_photo: a5e582fd2f4712cae252ee9897d4ebfcc2efbb7680e10a8b
    tool:vibrate: a5e582fd2f4712ca0344a18be4cc4f94c2efbb7680e10a8b
  ttl_ms: 3153599985440
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599998507
  zset:
    laptop: 1798517906.585
    phone: 1798517892.831
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999135
  zset:
    again 1798517906585244laptop: 0.0
    locate 1798517892071741phone: 0.0
    once 1798517906585244laptop: 0.0
    read_notes 1798517892071741phone: 0.0
    take_photo 1798517892071741phone: 0.0
    vibrate 1798517892071741phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:online-offers:mia:
  ttl_ms: 3153599998257
  zset:
    again 1798517906585244laptop: 0.0
    once 1798517906585244laptop: 0.0
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798517892548187.0
    78e6995f5c236951231a7b287ac40041: 1798517892425659.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798517906806153.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798517892405381.0
    bb46ce18193068c4169ea5dda9c40041: 1798517892438286.0
    d75152f5aee6b5da6f081a00c2c40041: 1798517906653319.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798517892573457.0
    f5497cebd69e33e07152141632c40041: 1798517906758616.0
    faaf98e493dfcb5445f440f743c40041: 1798517892406274.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798517892548187.0
    78e6995f5c236951231a7b287ac40041: 1798517892425659.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798517906806153.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798517892405381.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798517892438286.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798517906653319.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798517892573457.0
    f5497cebd69e33e07152141632c40041laptop: 1798517906758616.0
    faaf98e493dfcb5445f440f743c40041phone: 1798517892406274.0
toolbridge:{1}:process:dc131df43a5ac345:
  hash:
    dc131df43a5ac345.5: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    dc131df43a5ac345: 1798517921645.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599984637
  zset:
    conversation:messaging:r1: 4952117892.794
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3531'
    conversation:messaging:r1: '3531'
  ttl_ms: 3153599984328
toolbridge:{1}:quota:mia:
  string: '7720'
  ttl_ms: 3153599998755
toolbridge:{1}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983173
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798517892.974490'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599985357
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599985037
toolbridge:{1}:tool-sets:mia:
  hash:
    ba5e582fd2f4712ca: '2238'
    bcaf5a7fa3701b969: '1386'
    ilaptop: !!binary |
      gqVieXRlc80GAKRzZXRzkbBjYWY1YTdmYTM3MDFiOTY5
    iphone: !!binary |
      gqVieXRlc80KAKRzZXRzkbBhNWU1ODJmZDJmNDcxMmNh
    ua5e582fd2f4712ca: '1'
    ucaf5a7fa3701b969: '1'
  ttl_ms: 3153599999202
toolbridge:{1}:tools:a5e582fd2f4712camia:
  hash:
    c:locate: ''
    c:read_notes: ''
    c:take_photo: ''
    c:vibrate: ''
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    d:read_notes: '{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    d:take_photo: '{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    d:vibrate: '{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      hKp0YWtlX3Bob3Rv2SBlMjUyZWU5ODk3ZDRlYmZjYzJlZmJiNzY4MGUxMGE4YqZsb2NhdGXZIDcw
      NjQzYzc1MmM5NTdjYTdjMmVmYmI3NjgwZTEwYThiqnJlYWRfbm90ZXPZIDFiYjYwMDIxNDkwOWM1
      ZjVjMmVmYmI3NjgwZTEwYThip3ZpYnJhdGXZIDAzNDRhMThiZTRjYzRmOTRjMmVmYmI3NjgwZTEw
      YThi
  ttl_ms: 3153599985292
toolbridge:{1}:tools:caf5a7fa3701b969mia:
  hash:
    c:again: ''
    c:once: ''
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gqVhZ2FpbtkgOTBmMjQ2YTE5ZTE4OTc1MDAzYjI4MWIxZWVkMzlkNjWkb25jZdkgODIwNzQ5NjQ0
      OWY4OTcwZWE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599998652
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999316
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599984453
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599984121
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599983954
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599984712
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599984594
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599984985
toolbridge:{1}:user:mia:
  hash:
    dc131df43a5ac345: '1'
  ttl_ms: 3153599998092
toolbridge:{20}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984256
toolbridge:{21}:call:bf3b100e887589dce95518b192cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: dc131df43a5ac345.4
    head: !!binary |
      mdkgYmYzYjEwMGU4ODc1ODlkY2U5NTUxOGIxOTJjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMA=
    status: !!binary |
      m6dydW5uaW5nAstB2szNIXDEnMtB8nK1KFwxJ6dicm93c2VywAHLQdrMzSFxysHLQfJytShcMSfA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODUxNzg5Mzc2MjU0M29tbmlhLTlkNmFhYjdiNmIyYjlk
      ZTI5MzNiODJhMw==
toolbridge:{21}:due:
  zset:
    bf3b100e887589dce95518b192cf5f55: 4952117893762.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: 'dc131df43a5ac345.4 '
  ttl_ms: 3153599985832
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599985771
  zset:
    browser: 1798517893.737
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599985810
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:online-offers:omnia:
  ttl_ms: 3153599985541
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:open:
  zset:
    bf3b100e887589dce95518b192cf5f55: 1798517893762543.0
toolbridge:{21}:open:omnia:
  zset:
    bf3b100e887589dce95518b192cf5f55browser: 1798517893762543.0
toolbridge:{21}:process:dc131df43a5ac345:
  hash:
    dc131df43a5ac345.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    dc131df43a5ac345: 1798517921645.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599986133
  zset:
    conversation:omnia-2906f13c3d6439b33297549c: 4952117893.802
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '2965'
    conversation:omnia-2906f13c3d6439b33297549c: '2965'
  ttl_ms: 3153599985904
toolbridge:{21}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983132
toolbridge:{21}:senders:omnia:
  hash:
    message-2daad30449c73abf257818ff: browser
  ttl_ms: 3153599985964
toolbridge:{21}:sent:omnia:
  list:
  - message-2daad30449c73abf257818ff
  ttl_ms: 3153599986044
toolbridge:{21}:user:omnia:
  hash:
    dc131df43a5ac345: '1'
  ttl_ms: 3153599986072
toolbridge:{22}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984002
toolbridge:{23}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984065
toolbridge:{24}:conversation-watchers:
  hash:
    stream-chat: '1798517893686589'
  ttl_ms: 3153599986322
toolbridge:{24}:conversation:about:mekik-9be533bd27a1e04a201d7864:
  set:
  - mekik
  ttl_ms: 3153599984865
toolbridge:{24}:conversation:head:mekik-9be533bd27a1e04a201d7864:
  hash:
    last: '0'
  ttl_ms: 3153599985053
toolbridge:{24}:conversation:interrupts:mekik-9be533bd27a1e04a201d7864:
  hash:
    d1aa7fe37faafe87886efe8bd9a50f2f: '{"revision":1,"call_id":"d1aa7fe37faafe87886efe8bd9a50f2f","id":"d1aa7fe37faafe87886efe8bd9a50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599985105
toolbridge:{24}:conversation:members:mekik-9be533bd27a1e04a201d7864:
  set:
  - mekik
  ttl_ms: 3153599985134
toolbridge:{24}:conversation:people:mekik-9be533bd27a1e04a201d7864:
  set:
  - mekik
  ttl_ms: 3153599984901
toolbridge:{24}:conversation:transcript-state:mekik-9be533bd27a1e04a201d7864:
  hash:
    bytes: '2008'
    once:7193e784195f5e7c1feb1846a9a50f2f:7193e784195f5e7c1feb1846a9a50f2f: '1'
    once:d1aa7fe37faafe87886efe8bd9a50f2f:d1aa7fe37faafe87886efe8bd9a50f2f: '1'
    once:end:7193e784195f5e7c1feb1846a9a50f2f: '1'
    once:start:7193e784195f5e7c1feb1846a9a50f2f: '1'
    once:start:d1aa7fe37faafe87886efe8bd9a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599984786
toolbridge:{24}:conversation:transcript:mekik-9be533bd27a1e04a201d7864:
  ttl_ms: 3153599985025
  zset:
    ? '{"call_id":"7193e784195f5e7c1feb1846a9a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"7193e784195f5e7c1feb1846a9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"dc131df43a5ac345.3","position":20000,"private":true,"once":"7193e784195f5e7c1feb1846a9a50f2f:7193e784195f5e7c1feb1846a9a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"7193e784195f5e7c1feb1846a9a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"call_id":"d1aa7fe37faafe87886efe8bd9a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"d1aa7fe37faafe87886efe8bd9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"dc131df43a5ac345.3","position":60000,"private":true,"once":"d1aa7fe37faafe87886efe8bd9a50f2f:d1aa7fe37faafe87886efe8bd9a50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"d1aa7fe37faafe87886efe8bd9a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"position":10000,"private":true,"once":"start:7193e784195f5e7c1feb1846a9a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"7193e784195f5e7c1feb1846a9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:7193e784195f5e7c1feb1846a9a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"7193e784195f5e7c1feb1846a9a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:d1aa7fe37faafe87886efe8bd9a50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"d1aa7fe37faafe87886efe8bd9a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"7193e784195f5e7c1feb1846a9a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{24}:conversations:
  ttl_ms: 3153599984798
  zset:
    mekik-9be533bd27a1e04a201d7864: 1798517893686589.0
toolbridge:{24}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984212
toolbridge:{25}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984038
toolbridge:{26}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983978
toolbridge:{27}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983890
toolbridge:{28}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983770
toolbridge:{29}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983246
toolbridge:{2}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983277
toolbridge:{30}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984221
toolbridge:{31}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983249
toolbridge:{32}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984220
toolbridge:{33}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983409
toolbridge:{34}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983637
toolbridge:{35}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983141
toolbridge:{36}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983937
toolbridge:{37}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983560
toolbridge:{38}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984256
toolbridge:{39}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983489
toolbridge:{3}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599984201
toolbridge:{40}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983636
toolbridge:{41}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983933
toolbridge:{42}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983612
toolbridge:{43}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983352
toolbridge:{44}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983652
toolbridge:{45}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984121
toolbridge:{46}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983976
toolbridge:{47}:call:7193e784195f5e7c1feb1846a9a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: dc131df43a5ac345.3
    head: !!binary |
      mdkgNzE5M2U3ODQxOTVmNWU3YzFmZWIxODQ2YTlhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMA=
    result: !!binary |
      ksQGIk9zbG8ikA==
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazM0hVdLyy0HycrUoVXS8o3RhYsABy0HazM0hWLQ5wMtB2szNIV3ztsAx
      Nzk4NTE3ODkzMzQxNDY4bWVraWstZTZiYjNjZjRlYjJlMDZkZDdiMGZiNGVk
  ttl_ms: 3153599985663
toolbridge:{47}:call:d1aa7fe37faafe87886efe8bd9a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: dc131df43a5ac345.3
    head: !!binary |
      mdkgZDFhYTdmZTM3ZmFhZmU4Nzg4NmVmZThiZDlhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMA=
    status: !!binary |
      m6dydW5uaW5nAstB2szNIWUvG8tB8nK1KFlLx6N0YWLAActB2szNIWuVgctB8nK1KFlLx8DAMTc5
      ODUxNzg5MzU4MTQ4OW1la2lrLWY3NmQ2ZjNiM2UxOWY4NTM2MTRhZTFlNA==
toolbridge:{47}:due:
  zset:
    d1aa7fe37faafe87886efe8bd9a50f2f: 4952117893581.0
toolbridge:{47}:ended:
  zset:
    7193e784195f5e7c1feb1846a9a50f2f: 1798517893341468.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: 'dc131df43a5ac345.3 '
    declared: '1798517893227125'
    names: locate
    sets: !!binary |
      gbJkYzEzMWRmNDNhNWFjMzQ1LjOComF0zwAGY74UJeJ3pmRpZ2VzdLA5NDQ2M2RmODI1ZjZhM2E2
    tool:locate: 94463df825f6a3a670643c752c957ca7c2efbb7680e10a8b
  ttl_ms: 3153599984813
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599985113
  zset:
    tab: 1798517893.227
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599984746
  zset:
    locate 1798517893227125tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:online-offers:mekik:
  ttl_ms: 3153599985361
  zset:
    locate 1798517893227125tab: 0.0
toolbridge:{47}:open:
  zset:
    d1aa7fe37faafe87886efe8bd9a50f2f: 1798517893581489.0
toolbridge:{47}:open:mekik:
  zset:
    d1aa7fe37faafe87886efe8bd9a50f2ftab: 1798517893581489.0
toolbridge:{47}:process:dc131df43a5ac345:
  hash:
    dc131df43a5ac345.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    dc131df43a5ac345: 1798517921645.0
toolbridge:{47}:quota:mekik:
  string: '1772'
  ttl_ms: 3153599985350
toolbridge:{47}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983273
toolbridge:{47}:tool-sets:mekik:
  hash:
    b94463df825f6a3a6: '748'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA5NDQ2M2RmODI1ZjZhM2E2
    u94463df825f6a3a6: '1'
  ttl_ms: 3153599984770
toolbridge:{47}:tools:94463df825f6a3a6mekik:
  hash:
    c:locate: ''
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaZsb2NhdGXZIDcwNjQzYzc1MmM5NTdjYTdjMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599984718
toolbridge:{47}:user:mekik:
  hash:
    dc131df43a5ac345: '1'
  ttl_ms: 3153599984856
toolbridge:{48}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983285
toolbridge:{49}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983232
toolbridge:{4}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983421
toolbridge:{50}:call:403ee166c867a6f127dfbcd544f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNDAzZWUxNjZjODY3YTZmMTI3ZGZiY2Q1NDRmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzo0YjM2ZGRlYjg2
      YTPZJ3RoZWlycy8wM2E4NDdkMTcwYTY0ZjQ0ODQzOWQyYTFjOTEzODVlYsA=
    status: !!binary |
      m6dydW5uaW5nAstB2szNIYLhSMtB8nK1KGC4UqlhbmRyb2lkLTHAActB2szNIY2yLctB8nK1KGC4
      UsCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODUxNzg5
      NDA0NTU0NnN0cmVhbS1jaGF0LTg4M2I5OTg4OGQ1ZTMxMWQ3MDYzM2NjZg==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599986252
  zset:
    403ee166c867a6f127dfbcd544f6ae32: 1798517894214645.0
toolbridge:{50}:due:
  zset:
    403ee166c867a6f127dfbcd544f6ae32: 4952117894045.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:4b36ddeb86a3":{"at":1798517893.983,"tools":{"scan":true}}}'
    declared: '1798517893994484'
    names: scan
    polled_at: '1798517893.994'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmO+FDGX9qZkaWdlc3SwMzMwNWRmODBiMWI1MTAwNA==
    tool:scan: 3305df80b1b5100472b35b117c9f91bdc2efbb7680e10a8b
  ttl_ms: 3153599986584
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599985908
  zset:
    android-1: 1798517893.994
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599985836
  zset:
    scan 1798517893994484android-1: 0.0
toolbridge:{50}:online-offers:streamer:
  ttl_ms: 3153599986574
  zset:
    scan 1798517893994484android-1: 0.0
toolbridge:{50}:open:
  zset:
    403ee166c867a6f127dfbcd544f6ae32: 1798517894045546.0
toolbridge:{50}:open:streamer:
  zset:
    403ee166c867a6f127dfbcd544f6ae32android-1: 1798517894045546.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599986464
  zset:
    conversation:messaging:4b36ddeb86a3: 4952117893.8689995
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '2927'
    conversation:messaging:4b36ddeb86a3: '2927'
  ttl_ms: 3153599985576
toolbridge:{50}:quota:streamer:
  string: '1776'
  ttl_ms: 3153599986600
toolbridge:{50}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983300
toolbridge:{50}:senders:streamer:
  hash:
    88a124898f494fe39ffb2c820f7824b6: android-1
  ttl_ms: 3153599985387
toolbridge:{50}:sent:streamer:
  list:
  - 88a124898f494fe39ffb2c820f7824b6
  ttl_ms: 3153599985480
toolbridge:{50}:tool-sets:streamer:
  hash:
    b3305df80b1b51004: '752'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMzA1ZGY4MGIxYjUxMDA0
    u3305df80b1b51004: '1'
  ttl_ms: 3153599985809
toolbridge:{50}:tools:3305df80b1b51004streamer:
  hash:
    c:scan: ''
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaRzY2Fu2SA3MmIzNWIxMTdjOWY5MWJkYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599986553
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599986445
toolbridge:{51}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984009
toolbridge:{52}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983741
toolbridge:{53}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984280
toolbridge:{54}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983185
toolbridge:{55}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984221
toolbridge:{56}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983452
toolbridge:{57}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983517
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798517892793565'
  ttl_ms: 3153599984551
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599984677
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-44935b50c3d1d10688f3962c","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599985300
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798517892.702,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798517892.793,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599985232
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798517892.702,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798517892.793,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599984645
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599984921
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599984953
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599984401
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-44935b50c3d1d10688f3962c","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-26d6d948a85b7d5e46059cdc","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599984289
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-26d6d948a85b7d5e46059cdc","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599985333
toolbridge:{58}:conversations:
  ttl_ms: 3153599985117
  zset:
    messaging:r1: 1798517892793565.0
toolbridge:{58}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983196
toolbridge:{58}:turns:
  ttl_ms: 3153599984201
  zset:
    messaging:r1: 1798517892.702
toolbridge:{59}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983488
toolbridge:{5}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983716
toolbridge:{60}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983309
toolbridge:{61}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599984152
toolbridge:{62}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983221
toolbridge:{63}:conversation-watchers:
  hash:
    stream-chat: '1798517893793969'
  ttl_ms: 3153599985456
toolbridge:{63}:conversation:about:omnia-2906f13c3d6439b33297549c:
  set:
  - omnia
  ttl_ms: 3153599986267
toolbridge:{63}:conversation:head:omnia-2906f13c3d6439b33297549c:
  hash:
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-aecd26ddf515e11b01e16468","anchor":1,"reply_to":"message-2daad30449c73abf257818ff","install_id":"browser","about":"omnia"}'
  ttl_ms: 3153599986463
toolbridge:{63}:conversation:history:omnia-2906f13c3d6439b33297549c:
  hash:
    m:message-2daad30449c73abf257818ff: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798517893.793,"role":"user","id":"message-2daad30449c73abf257818ff","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599986087
toolbridge:{63}:conversation:log:omnia-2906f13c3d6439b33297549c:
  list:
  - '{"about":"omnia","seq":1,"at":1798517893.793,"role":"user","id":"message-2daad30449c73abf257818ff","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599985408
toolbridge:{63}:conversation:members:omnia-2906f13c3d6439b33297549c:
  set:
  - omnia
  ttl_ms: 3153599986116
toolbridge:{63}:conversation:order:omnia-2906f13c3d6439b33297549c:
  list:
  - m:message-2daad30449c73abf257818ff
  ttl_ms: 3153599986080
toolbridge:{63}:conversation:people:omnia-2906f13c3d6439b33297549c:
  set:
  - omnia
  ttl_ms: 3153599985364
toolbridge:{63}:conversation:records:omnia-2906f13c3d6439b33297549c:
  hash:
    m:message-2daad30449c73abf257818ff: '{"seq":1,"anchor":1,"reply_id":"reply-aecd26ddf515e11b01e16468","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599986381
toolbridge:{63}:conversations:
  ttl_ms: 3153599985284
  zset:
    omnia-2906f13c3d6439b33297549c: 1798517893793969.0
toolbridge:{63}:resumed:
  string: '1798517891.638'
  ttl_ms: 3153599983224
toolbridge:{63}:turns:
  ttl_ms: 3153599986345
  zset:
    omnia-2906f13c3d6439b33297549c: 1798517893.793
toolbridge:{6}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983376
toolbridge:{7}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983347
toolbridge:{8}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983777
toolbridge:{9}:resumed:
  string: '1798517891.6140001'
  ttl_ms: 3153599983781
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAm6ZxdWV1ZWQBy0HazM0hCDEn
          y0HycrUoQgxKpXBob25lwADAwMDAwg==
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJuncnVubmluZwLLQdrMzSEI
          MSfLQfJytShCDEqlcGhvbmXAActB2szNIQxqf8tB8nK1KEMaoMDAwg==
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSZ2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAm6ljb21wbGV0ZWQDy0Ha
          zM0hCDEny0HycrUoQgxKpXBob25lwAHLQdrMzSEMan/Ay0HazM0hDtkXgadzdW1tYXJ5p0xvY2F0
          ZWTC
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hEEGJ
          y0HycrUoRBBipXBob25lwADAwMDAwg==
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJuncnVubmluZwLLQdrMzSEQ
          QYnLQfJytShEEGKlcGhvbmXAActB2szNIRC0OctB8nK1KEQtDsDAwg==
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSZ2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZmYWlsZWQDy0HazM0hEEGJ
          y0HycrUoRBBipXBob25lwAHLQdrMzSEQtDnAy0HazM0hEMScgqhhbnN3ZXJlZMOlZXJyb3KCp21l
          c3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3LC
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAm7Bhd2FpdGluZ19jb25zZW50ActB2szNIRH758tB8nK1KER++qVwaG9u
          ZcAAwMDAgadjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVz
          c2FnZa1UYWtlIGEgcGhvdG8/wg==
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSZ2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCbpmRlbmllZALLQdrMzSER++fLQfJytShEfvqlcGhvbmXAAMDAy0HazM0hEyLRg6hkZWNp
          c2lvbqRkZW55pWVycm9ygqdtZXNzYWdltFRoZSBwZXJzb24gZGVjbGluZWQupGNvZGWmZGVuaWVk
          p2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRh
          a2UgYSBwaG90bz/C
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hFJum
          y0HycrUoRSbqpXBob25lwADAwMDAwg==
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ljYW5jZWxsZWQCy0Ha
          zM0hFJumy0HycrUoRSbqpXBob25lwADAwMtB2szNIRXS8oGlZXJyb3KCp21lc3NhZ2W3VGhlIGNh
          bGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWTC
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hFxqg
          y0HazM0hF753pXBob25lwADAwMDAwg==
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmdkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJunZXhwaXJlZALLQdrMzSEX
          GqDLQdrMzSEXvnelcGhvbmXAAMDAy0HazM0hGIMSgaVlcnJvcoKnbWVzc2FnZdklTm8gZGV2aWNl
          IHBpY2tlZCB1cCB0aGUgY2FsbCBpbiB0aW1lLqRjb2RlrW5vdF9waWNrZWRfdXDC
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAm7Bhd2FpdGluZ19jb25zZW50ActB2szNIRnrhctB8nK1KEZ64aVwaG9u
          ZcAAwMDAgadjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVz
          c2FnZa1UYWtlIGEgcGhvdG8/wg==
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAm6ZxdWV1ZWQBy0HazM0hGfvn
          y0HycrUoRn76pXBob25lwADAwMDAwg==
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJumcXVldWVkActB2szNIRszM8tB8nK1KEbMzcDAAMDAwMDC
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJuwYXdhaXRpbmdfY29uc2VudAHLQdrMzSEcCDHLQfJytShHAgylcGhvbmXA
          AMDAwIGnY29uc2VudIKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFhNjkxNDZhODQwZWNip21lc3Nh
          Z2WrUmVhZCBub3Rlcz/C
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAm6ZxdWV1ZWQCy0HazM0hHAgxy0HycrUoRwIMpXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93
          X2Fsd2F5c6phbGxvd2VkX2F0y0HazM0hHLxqp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUw
          OWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/wg==
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hIxJv
          y0HycrUoSMScpXBob25lwADAwMDAwg==
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJuncnVubmluZwLLQdrMzSEj
          Em/LQfJytShIxJylcGhvbmXAActB2szNISR64ctB8nK1KEkeuMDAwg==
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hJKwI
          y0HycrUoSSsCpXBob25lwADAwMDAwg==
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJuncnVubmluZwLLQdrMzSEk
          rAjLQfJytShJKwKlcGhvbmXAActB2szNIST99MtB8nK1KEk/fcDAwg==
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmGwYjM4NjBjY2NiYTRlZGMyZsDAwMCbp3J1bm5pbmcDy0HazM0h
          IxJvy0HycrUoSMScpXBob25lwAHLQdrMzSEkeuHLQfJytShKIMTAgahwcm9ncmVzc4GoZnJhY3Rp
          b27KPwAAAMI=
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ZxdWV1ZWQBy0HazM0hOSbp
          y0HycrUoTkm6pnRhYmxldMAAwMDAwMI=
    - - 24-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAm6ljYW5jZWxsZWQCy0Ha
          zM0hOSbpy0HycrUoTkm6pnRhYmxldMAAwMDLQdrMzSE+VgSBpWVycm9ygqdtZXNzYWdlulRoZSBk
          ZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vkwg==
    - - 25-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODUxNzg5
          MzAyMy0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA3MTkzZTc4NDE5NWY1ZTdjMWZlYjE4NDZhOWE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJumcXVldWVkActB2szNIVXS8stB8nK1KFV0vKN0YWLA
          AMDAwMDC
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgNzE5M2U3ODQxOTVmNWU3YzFmZWIxODQ2YTlhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCbp3J1bm5pbmcCy0HazM0hVdLyy0HycrUoVXS8o3Rh
          YsABy0HazM0hWLQ5y0HycrUoVXS8wMDC
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSZ2SA3MTkzZTc4NDE5NWY1ZTdjMWZlYjE4NDZhOWE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJupY29tcGxldGVkA8tB2szNIVXS8stB8nK1KFV0
          vKN0YWLAActB2szNIVi0OcDLQdrMzSFd87bAwg==
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBkMWFhN2ZlMzdmYWFmZTg3ODg2ZWZlOGJkOWE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJumcXVldWVkActB2szNIWUvG8tB8nK1KFlLx6N0YWLA
          AMDAwMDC
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZDFhYTdmZTM3ZmFhZmU4Nzg4NmVmZThiZDlhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCbp3J1bm5pbmcCy0HazM0hZS8by0HycrUoWUvHo3Rh
          YsABy0HazM0ha5WBy0HycrUoWUvHwMDC
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBiZjNiMTAwZTg4NzU4OWRjZTk1NTE4YjE5MmNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJumcXVldWVkActB2szNIXDEnMtB8nK1KFwxJ6dicm93
          c2VywADAwMDAwg==
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgYmYzYjEwMGU4ODc1ODlkY2U5NTUxOGIxOTJjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCbp3J1bm5pbmcCy0HazM0hcMScy0HycrUoXDEnp2Jy
          b3dzZXLAActB2szNIXHKwctB8nK1KFwxJ8CCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKdz
          dWNjZXNzpmRlbmllZKZkZW5pZWSnZXhwaXJlZKZkZW5pZWSpY2FuY2VsbGVkpmRlbmllZKZmYWls
          ZWSlZXJyb3KncnVubmluZ6dwZW5kaW5nrmRpYWxlY3Rfc3RhdHVzp3BlbmRpbmfC
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA0MDNlZTE2NmM4NjdhNmYxMjdkZmJjZDU0NGY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OjRiMzZkZGViODZhM9kndGhlaXJzLzAzYTg0N2QxNzBhNjRmNDQ4NDM5ZDJhMWM5MTM4NWViwJum
          cXVldWVkActB2szNIYLhSMtB8nK1KGC4UqlhbmRyb2lkLTHAAMDAwMDC
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgNDAzZWUxNjZjODY3YTZmMTI3ZGZiY2Q1NDRmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          Zzo0YjM2ZGRlYjg2YTPZJ3RoZWlycy8wM2E4NDdkMTcwYTY0ZjQ0ODQzOWQyYTFjOTEzODVlYsCb
          p3J1bm5pbmcCy0HazM0hguFIy0HycrUoYLhSqWFuZHJvaWQtMcABy0HazM0hjbIty0HycrUoYLhS
          wIKwZGlhbGVjdF9zdGF0dXNlc4apY29tcGxldGVkqWNvbXBsZXRlZKdydW5uaW5nr2F3YWl0aW5n
          X2NsaWVudKdleHBpcmVkpmZhaWxlZKljYW5jZWxsZWSpY2FuY2VsbGVkpmZhaWxlZKZmYWlsZWSm
          ZGVuaWVkqWNhbmNlbGxlZK5kaWFsZWN0X3N0YXR1c69hd2FpdGluZ19jbGllbnTC
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJumcXVldWVkActB2szNJKnKwctB8nK1KSpysKZsYXB0b3DAAMDAwMDC
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCbp3J1bm5pbmcCy0HazM0kqcrBy0HycrUpKnKwpmxhcHRvcMABy0HazM0krWBCy0HycrUp
          K1gQwIGod2F0Y2hlcnOBsGQ3NDJmNmE0NTEyYjA0NzKnY2hhbmdlc8I=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAm6dydW5uaW5nA8tB2szNJKnKwctB8nK1KSpysKZsYXB0b3DAActB2szNJK1gQstB8nK1
          KSvnbMCCqHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGQ3NDJmNmE0NTEyYjA0
          NzKnY2hhbmdlc8I=
    - - 38-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJumcXVldWVkActB2szNJLCDEstB8nK1KSwgxKZsYXB0b3DAAMDAwMDC
    - - 39-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCbp3J1bm5pbmcCy0HazM0ksIMSy0HycrUpLCDEpmxhcHRvcMABy0HazM0ksQYly0HycrUp
          LEGJwMDC
    - - 40-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAm6dydW5uaW5nA8tB2szNJLCDEstB8nK1KSwgxKZsYXB0b3DAActB2szNJLEGJctB8nK1
          KSxumMCBqHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWTC
    groups: {}
    last_id: 40-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798517893017002'
    last: '40'
    toolbridge:{0}:changes: 1798517906777-0
    unmarked: '7575'
toolbridge:{feed}:lease:relay:
  string: dc131df43a5ac345
  ttl_ms: 2260
toolbridge:{policy}:current:
  string: '{"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599992008
  zset:
    messaging:4b36ddeb86a3/theirs/03a847d170a64f448439d2a1c91385eb: 1798517909403.0
toolbridge:{stream-chat}:lease:turns:
  string: dc131df43a5ac345
  ttl_ms: 1135
toolbridge:{stream-chat}:message:messaging:4b36ddeb86a3/theirs/03a847d170a64f448439d2a1c91385eb:
  hash:
    call:403ee166c867a6f127dfbcd544f6ae32: '1'
    holder: dea9e2623cc6857c
    not_before: '1798517899.6030002'
    version: '2'
    written: '{"stored":"8f540fbd4556d1b0a24f75c70278b26b","exists":true,"has_steps":true,"announcements":1,"announce_every":10.0,"announce_at":1798517909.4002123}'
  ttl_ms: 3153599986148
toolbridge:{stream-chat}:note:0f063946df840f95ad646e706003d371:
  string: taken
  ttl_ms: 3153599986472
toolbridge:{stream-chat}:note:4d41ae2aff17c529c339d2b68c76e1c0:
  string: taken
  ttl_ms: 3153599985553
toolbridge:{stream-chat}:note:7c3caca8e454ca381940570ec7fac532:
  string: ''
  ttl_ms: 3153599985504
toolbridge:{stream-chat}:note:d652682386f232c9e965232d56cd5a4e:
  string: taken
  ttl_ms: 3153599986197
toolbridge:{stream-chat}:note:read:messaging:4b36ddeb86a3:
  string: '3'
  ttl_ms: 3153599986412
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599985341
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604785414
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798517893023-0:
  string: ''
  ttl_ms: 584643
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 2515
toolbridge:{toolbridge:events:0}:lease:reader:
  string: dc131df43a5ac345
  ttl_ms: 1656
