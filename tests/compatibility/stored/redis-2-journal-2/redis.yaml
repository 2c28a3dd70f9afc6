toolbridge:dead-letters:
  stream:
    entries:
    - - 1798517594462-0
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
    last_id: 1798517594462-0
  ttl_ms: 604789452
toolbridge:events:0:
  stream:
    entries:
    - - 1798517604621-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798517604641-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798517604653-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"23d051271883411aae882589eb11a296","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798517604621-0
        pending:
          1798517604621-0: backend
    last_id: 1798517604653-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798517604321-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6w
          ZWNkY2E3NGRkN2UxOTMwNoOnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2
          NappZGVtcG90ZW50w8DAwMCdpnF1ZXVlZAGwMTc5ODUxNzYwNDMyMTM5N8tB2szM2RSLRMtB8nK1
          FkUi0aZsYXB0b3DAwADAwMDAwg==
    - - 1798517604349-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          sGVjZGNhNzRkZDdlMTkzMDaDp2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsDAzYjI4MWIxZWVkMzlk
          NjWqaWRlbXBvdGVudMPAwMDAnadydW5uaW5nArAxNzk4NTE3NjA0MzIxMzk3y0HazMzZFItEy0Hy
          crUWRSLRpmxhcHRvcMC4M2NjMzVjM2VkZTM3NTE2Yzc1MDM5YzY3ActB2szM2RZWBMtB2szM2dZW
          BMCBqGlzX2Vhcmx5w8I=
    - - 1798517604359-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          brBlY2RjYTc0ZGQ3ZTE5MzA2g6djYXRhbG9nqDQyY2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5
          ZDY1qmlkZW1wb3RlbnTDwMDAwJ2ncnVubmluZwOwMTc5ODUxNzYwNDMyMTM5N8tB2szM2RSLRMtB
          8nK1FkUi0aZsYXB0b3DAuDNjYzM1YzNlZGUzNzUxNmM3NTAzOWM2NwHLQdrMzNkWVgTLQfJytRZF
          vnfAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbA1MmVjM2E0ZGM5MzBlZWJm
          p2NoYW5nZXPC
    - - 1798517604610-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc2
          MDQ2MTAyMzXLQdrMzNknCj3LQfJytRZJwo+lcGhvbmXAwADAwMDAww==
    - - 1798517604613-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaljYW5jZWxsZWQCsDE3
          OTg1MTc2MDQ2MTAyMzXLQdrMzNknCj3LQfJytRZJwo+lcGhvbmXAwADAwMtB2szM2Sc7ZIGlZXJy
          b3KCp21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWTC
    groups: {}
    last_id: 1798517604613-0
toolbridge:{0}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987660
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '8'
toolbridge:{10}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987491
toolbridge:{11}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986948
toolbridge:{12}:conversation-watchers:
  hash:
    stream-chat: '1798517594986312'
  ttl_ms: 3153599989952
toolbridge:{12}:conversation:about:mekik-34649a9c77459816f5120f09:
  set:
  - mekik
  ttl_ms: 3153599988743
toolbridge:{12}:conversation:head:mekik-34649a9c77459816f5120f09:
  hash:
    last: '0'
  ttl_ms: 3153599989565
toolbridge:{12}:conversation:interrupts:mekik-34649a9c77459816f5120f09:
  hash:
    68e0ab9ca66c5be7f864989942a50f2f: '{"revision":1,"call_id":"68e0ab9ca66c5be7f864989942a50f2f","id":"68e0ab9ca66c5be7f864989942a50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599988943
toolbridge:{12}:conversation:members:mekik-34649a9c77459816f5120f09:
  set:
  - mekik
  ttl_ms: 3153599988719
toolbridge:{12}:conversation:people:mekik-34649a9c77459816f5120f09:
  set:
  - mekik
  ttl_ms: 3153599988885
toolbridge:{12}:conversation:transcript-state:mekik-34649a9c77459816f5120f09:
  hash:
    bytes: '2008'
    once:68e0ab9ca66c5be7f864989942a50f2f:68e0ab9ca66c5be7f864989942a50f2f: '1'
    once:b928567f99b8923bc91ddbb0c5a50f2f:b928567f99b8923bc91ddbb0c5a50f2f: '1'
    once:end:b928567f99b8923bc91ddbb0c5a50f2f: '1'
    once:start:68e0ab9ca66c5be7f864989942a50f2f: '1'
    once:start:b928567f99b8923bc91ddbb0c5a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599989203
toolbridge:{12}:conversation:transcript:mekik-34649a9c77459816f5120f09:
  ttl_ms: 3153599988817
  zset:
    ? '{"call_id":"68e0ab9ca66c5be7f864989942a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"68e0ab9ca66c5be7f864989942a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"38ac7b9e1a0f3edf.3","position":60000,"private":true,"once":"68e0ab9ca66c5be7f864989942a50f2f:68e0ab9ca66c5be7f864989942a50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"68e0ab9ca66c5be7f864989942a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"call_id":"b928567f99b8923bc91ddbb0c5a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b928567f99b8923bc91ddbb0c5a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"38ac7b9e1a0f3edf.3","position":20000,"private":true,"once":"b928567f99b8923bc91ddbb0c5a50f2f:b928567f99b8923bc91ddbb0c5a50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"b928567f99b8923bc91ddbb0c5a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"position":10000,"private":true,"once":"start:b928567f99b8923bc91ddbb0c5a50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b928567f99b8923bc91ddbb0c5a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:b928567f99b8923bc91ddbb0c5a50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"b928567f99b8923bc91ddbb0c5a50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:68e0ab9ca66c5be7f864989942a50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"68e0ab9ca66c5be7f864989942a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"b928567f99b8923bc91ddbb0c5a50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{12}:conversations:
  ttl_ms: 3153599988478
  zset:
    mekik-34649a9c77459816f5120f09: 1798517594986312.0
toolbridge:{12}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987718
toolbridge:{13}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986878
toolbridge:{14}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987676
toolbridge:{15}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987006
toolbridge:{16}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986940
toolbridge:{17}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987689
toolbridge:{18}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987423
toolbridge:{19}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986551
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      nadydW5uaW5nA7AxNzk4NTE3NTkzODcwMDEyy0HazMzWd64Uy0HycrUVneuFpXBob25lwNkgNDI5
      ZTNkNGVhNDU0NGEwZGE2YzhiZTRhMmQ2YWEzMjgBy0HazMzWeKPXy0HycrUVnwYlwIGocHJvZ3Jl
      c3OBqGZyYWN0aW9uyj8AAAA=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      naljYW5jZWxsZWQCsDE3OTg1MTc2MDQ2MTAyMzXLQdrMzNknCj3LQfJytRZJwo+lcGhvbmXAwADA
      wMtB2szM2Sc7ZIGlZXJyb3KCp21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZalj
      YW5jZWxsZWQ=
  ttl_ms: 3153599998690
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      naZmYWlsZWQDsDE3OTg1MTc1OTM1MTM0NzDLQdrMzNZg1P7LQfJytRWYNUClcGhvbmXA2SA2MDBm
      ZDQ4NjVhODE0YjMwYWJhNTIxMjkyYzdkMWYwOQHLQdrMzNZij1zAy0HazMzWY2RagqhhbnN3ZXJl
      ZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3I=
  ttl_ms: 3153599987376
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      nadleHBpcmVkArAxNzk4NTE3NTkzNjgxMzQ3y0HazMzWa5WBy0HazMzWbDlYpXBob25lwMAAwMDL
      QdrMzNZup/CBpWVycm9ygqdtZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGlu
      IHRpbWUupGNvZGWtbm90X3BpY2tlZF91cA==
  ttl_ms: 3153599988763
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+wMDVlOWU1
      NWM4ZWJjOTRlOIKnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAx
      Y2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz/AwMDA
    status: !!binary |
      naZkZW5pZWQCsDE3OTg1MTc1OTM1ODEzOTTLQdrMzNZlLxvLQfJytRWZS8elcGhvbmXAwADAwMtB
      2szM1mcaoIOoZGVjaXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVk
      LqRjb2RlpmRlbmllZKdjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjll
      MDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/
    timeline: '{"at":1798517593.611,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599988315
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWwM2Q0ZjcxMGE2
      NDc0YTZlM4KnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAwMA=
    status: !!binary |
      naZxdWV1ZWQBsDE3OTg1MTc1OTM3ODE3NzDLQdrMzNZx++fLQfJytRWcfvrAwMAAwMDAwA==
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mdkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlusGVjZGNhNzRkZDdl
      MTkzMDaDp2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVu
      dMPAwMDA
    status: !!binary |
      nadydW5uaW5nA7AxNzk4NTE3NjA0MzIxMzk3y0HazMzZFItEy0HycrUWRSLRpmxhcHRvcMC4M2Nj
      MzVjM2VkZTM3NTE2Yzc1MDM5YzY3ActB2szM2RZWBMtB8nK1FkW+d8CCqHByb2dyZXNzgadtZXNz
      YWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDUyZWMzYTRkYzkzMGVlYmanY2hhbmdlcw==
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      naljYW5jZWxsZWQCsDE3OTg1MTc1OTQyMjQ4MDLLQdrMzNaOVgTLQfJytRWjlYGmdGFibGV0wMAA
      wMDLQdrMzNaTAgyBpWVycm9ygqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNv
      ZGWvaW5zdGFsbF9yZXZva2Vk
  ttl_ms: 3153599988888
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+wMDVlOWU1
      NWM4ZWJjOTRlOIKnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAx
      Y2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz/AwMDA
    status: !!binary |
      nbBhd2FpdGluZ19jb25zZW50AbAxNzk4NTE3NTkzNzQ1Njc3y0HazMzWb64Uy0HycrUVm+uFpXBo
      b25lwMAAwMDAgadjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDin
      bWVzc2FnZa1UYWtlIGEgcGhvdG8/
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOwOTFjMTYz
      MDM4Yjg5M2FkY4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcw
      YzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/wMDAwA==
    status: !!binary |
      naZxdWV1ZWQCsDE3OTg1MTc1OTM3ODM1MjjLQdrMzNZyHKzLQfJytRWchyulcGhvbmXAwADAwMCD
      qGRlY2lzaW9urGFsbG93X2Fsd2F5c6phbGxvd2VkX2F0y0HazMzWco9cp2NvbnNlbnSComlk2SBh
      YjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/
    timeline: '{"at":1798517593.79,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mdkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WwODRjYjJiMzZiMzky
      NmNhM4KnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZsDAwMA=
    status: !!binary |
      nadydW5uaW5nA7AxNzk4NTE3NjA0MjM5NjM4y0HazMzZD0vHy0HycrUWQ9LypmxhcHRvcMCyYjdm
      OTA1YjQ5MmU4ZmRiNC0xActB2szM2Q/fO8tB8nK1FkQYlMCCqHByb2dyZXNzgadtZXNzYWdlp1N0
      YXJ0ZWSod2F0Y2hlcnOBsDUyZWMzYTRkYzkzMGVlYmanY2hhbmdlcw==
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      nadydW5uaW5nArAxNzk4NTE3NTkzOTA2NDIzy0HazMzWefvny0HycrUVnn76pXBob25lwNkgMjNk
      MDUxMjcxODgzNDExYWFlODgyNTg5ZWIxMWEyOTYBy0HazMzWem6Yy0HycrUVnpumwMA=
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mdkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0ZbBmNzRiYWI2ZThi
      ZDEyNjc1gadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    result: !!binary |
      ksRTeyJjaXR5IjogIlRyb21zXHUwMGY4IiwgImVtcHR5IjogW10sICJsYXJnZSI6IDkyMjMzNzIw
      MzY4NTQ3NzU4MDgsICJudWwiOiAiXHUwMDAwIn2RgqltaW1lX3R5cGWpaW1hZ2UvcG5npGRhdGHE
      BIlQTkc=
    status: !!binary |
      naljb21wbGV0ZWQDsDE3OTg1MTc1OTMzODM1NTXLQdrMzNZYgxLLQfJytRWWIMSlcGhvbmXA2SBm
      OTg0Yzk2ZGNmZjk0NTM0YWM0NmFiZGVkN2Q0ZTZlMwHLQdrMzNZc3S/Ay0HazMzWX64UgadzdW1t
      YXJ5p0xvY2F0ZWQ=
  ttl_ms: 3153599988182
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mdkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WwZDdlZmJmNWVmNjMy
      NWUzY4KnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZsDAwMA=
    status: !!binary |
      nadydW5uaW5nA7AxNzk4NTE3NjA0MjU3Njkzy0HazMzZEHKwy0HycrUWRByspmxhcHRvcMCyYjdm
      OTA1YjQ5MmU4ZmRiNC0yActB2szM2RDlYMtB8nK1FkTAg8CCqHByb2dyZXNzgadtZXNzYWdlp1N0
      YXJ0ZWSod2F0Y2hlcnOBsDUyZWMzYTRkYzkzMGVlYmanY2hhbmdlcw==
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZbBiMzg2MGNjY2Jh
      NGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      naljYW5jZWxsZWQCsDE3OTg1MTc1OTM2MzQwNDXLQdrMzNZok3XLQfJytRWaJN2lcGhvbmXAwADA
      wMtB2szM1mtT+IGlZXJyb3KCp21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZalj
      YW5jZWxsZWQ=
  ttl_ms: 3153599988214
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mdkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZbBmNzRiYWI2ZThi
      ZDEyNjc1gadjYXRhbG9nqDQyY2JmODZhwMDAwA==
    status: !!binary |
      naZxdWV1ZWQBsDE3OTg1MTc1OTM3NjkzNTTLQdrMzNZxN0zLQfJytRWcTdOlcGhvbmXAwADAwMDA
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952117593870.0
    78e6995f5c236951231a7b287ac40041: 4952117593781.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798517607349.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952117593745.0
    bb46ce18193068c4169ea5dda9c40041: 4952117593783.0
    d75152f5aee6b5da6f081a00c2c40041: 4952117604239.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952117593906.0
    f5497cebd69e33e07152141632c40041: 4952117604257.0
    faaf98e493dfcb5445f440f743c40041: 4952117593769.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798517604610235.0
    33b8554bae6136d8692e6c3b0fc40041: 1798517593513470.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798517593681347.0
    784a85966cb00f99d9b8d14fb4c40041: 1798517593581394.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798517594224802.0
    ee7f78a48d81380d39876243eac40041: 1798517593383555.0
    f599565c3de2dace7b550ebf67c40041: 1798517593634045.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798517593.79,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '38ac7b9e1a0f3edf.5 '
    declared: '1798517604201176'
    names: again once
    sets: !!binary |
      gbIzOGFjN2I5ZTFhMGYzZWRmLjWComF0zwAGY74C67LapmRpZ2VzdLBjYWY1YTdmYTM3MDFiOTY5
    tool:again: caf5a7fa3701b96990f246a19e18975003b281b1eed39d65
    tool:once: caf5a7fa3701b9698207496449f8970ea8c3da549f6fb11f
  ttl_ms: 3153599998035
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798517593279210'
    departed: a5e582fd2f4712ca
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbIzOGFjN2I5ZTFhMGYzZWRmLjGComF0zwAGY74CRQrspmRpZ2VzdLBhNWU1ODJmZDJmNDcxMmNh
    tool:locate: a5e582fd2f4712ca70643c752c957ca7c2efbb7680e10a8b
    tool:read_notes: a5e582fd2f4712ca1bb600214909c5f5c2efbb7680e10a8b
    tool:take_photo: a5e582fd2f4712cae252ee9897d4ebfcc2efbb7680e10a8b
    tool:vibrate: a5e582fd2f4712ca0344a18be4cc4f94c2efbb7680e10a8b
  ttl_ms: 3153599988314
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599998516
  zset:
    laptop: 1798517604.201
    phone: 1798517594.126
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599998023
  zset:
    again 1798517604201176laptop: 0.0
    locate 1798517593279210phone: 0.0
    once 1798517604201176laptop: 0.0
    read_notes 1798517593279210phone: 0.0
    take_photo 1798517593279210phone: 0.0
    vibrate 1798517593279210phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:online-offers:mia:
  ttl_ms: 3153599998447
  zset:
    again 1798517604201176laptop: 0.0
    once 1798517604201176laptop: 0.0
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798517593870012.0
    78e6995f5c236951231a7b287ac40041: 1798517593781770.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798517604321397.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798517593745677.0
    bb46ce18193068c4169ea5dda9c40041: 1798517593783528.0
    d75152f5aee6b5da6f081a00c2c40041: 1798517604239638.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798517593906423.0
    f5497cebd69e33e07152141632c40041: 1798517604257693.0
    faaf98e493dfcb5445f440f743c40041: 1798517593769354.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798517593870012.0
    78e6995f5c236951231a7b287ac40041: 1798517593781770.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798517604321397.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798517593745677.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798517593783528.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798517604239638.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798517593906423.0
    f5497cebd69e33e07152141632c40041laptop: 1798517604257693.0
    faaf98e493dfcb5445f440f743c40041phone: 1798517593769354.0
toolbridge:{1}:process:38ac7b9e1a0f3edf:
  hash:
    38ac7b9e1a0f3edf.5: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    38ac7b9e1a0f3edf: 1798517619201.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599988339
  zset:
    conversation:messaging:r1: 4952117594.058001
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3531'
    conversation:messaging:r1: '3531'
  ttl_ms: 3153599988257
toolbridge:{1}:quota:mia:
  string: '7720'
  ttl_ms: 3153599998260
toolbridge:{1}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987694
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798517594.297166'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599988446
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599988713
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
  ttl_ms: 3153599999181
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
  ttl_ms: 3153599988119
toolbridge:{1}:tools:caf5a7fa3701b969mia:
  hash:
    c:again: ''
    c:once: ''
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gqVhZ2FpbtkgOTBmMjQ2YTE5ZTE4OTc1MDAzYjI4MWIxZWVkMzlkNjWkb25jZdkgODIwNzQ5NjQ0
      OWY4OTcwZWE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599998986
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999028
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599988394
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599988584
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599988142
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599989336
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599987460
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599988675
toolbridge:{1}:user:mia:
  hash:
    38ac7b9e1a0f3edf: '1'
  ttl_ms: 3153599998098
toolbridge:{20}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986908
toolbridge:{21}:call:9f8000e248b601d3677e912d70cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 38ac7b9e1a0f3edf.4
    head: !!binary |
      mdkgOWY4MDAwZTI0OGI2MDFkMzY3N2U5MTJkNzBjZjVmNTWlb21uaWGmbG9jYXRlsGIzODYwY2Nj
      YmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDA
    status: !!binary |
      nadydW5uaW5nArAxNzk4NTE3NTk1MDk0Mjg3y0HazMzWxgQZy0HycrUVsYEGp2Jyb3dzZXLAvm9t
      bmlhLWU4OTUzMjhlOTUyOTc5NmFjMmJlZWM3YQHLQdrMzNbIAADLQfJytRWxgQbAgrBkaWFsZWN0
      X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVk
      qWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0
      YXR1c6dwZW5kaW5n
toolbridge:{21}:due:
  zset:
    9f8000e248b601d3677e912d70cf5f55: 4952117595094.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '38ac7b9e1a0f3edf.4 '
  ttl_ms: 3153599989267
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599989463
  zset:
    browser: 1798517595.064
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599988962
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:online-offers:omnia:
  ttl_ms: 3153599989015
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:open:
  zset:
    9f8000e248b601d3677e912d70cf5f55: 1798517595094287.0
toolbridge:{21}:open:omnia:
  zset:
    9f8000e248b601d3677e912d70cf5f55browser: 1798517595094287.0
toolbridge:{21}:process:38ac7b9e1a0f3edf:
  hash:
    38ac7b9e1a0f3edf.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    38ac7b9e1a0f3edf: 1798517616664.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599989078
  zset:
    conversation:omnia-9940ab15d9c4778a859f42ca: 4952117595.181
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '2965'
    conversation:omnia-9940ab15d9c4778a859f42ca: '2965'
  ttl_ms: 3153599989160
toolbridge:{21}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986507
toolbridge:{21}:senders:omnia:
  hash:
    message-cd86993b4b84e68cd8206332: browser
  ttl_ms: 3153599989187
toolbridge:{21}:sent:omnia:
  list:
  - message-cd86993b4b84e68cd8206332
  ttl_ms: 3153599990146
toolbridge:{21}:user:omnia:
  hash:
    38ac7b9e1a0f3edf: '1'
  ttl_ms: 3153599988934
toolbridge:{22}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987146
toolbridge:{23}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986592
toolbridge:{24}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986548
toolbridge:{25}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987687
toolbridge:{26}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986575
toolbridge:{27}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987169
toolbridge:{28}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987680
toolbridge:{29}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987671
toolbridge:{2}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986638
toolbridge:{30}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987416
toolbridge:{31}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987697
toolbridge:{32}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987051
toolbridge:{33}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987320
toolbridge:{34}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986787
toolbridge:{35}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987291
toolbridge:{36}:conversation-watchers:
  hash:
    stream-chat: '1798517595177798'
  ttl_ms: 3153599989043
toolbridge:{36}:conversation:about:omnia-9940ab15d9c4778a859f42ca:
  set:
  - omnia
  ttl_ms: 3153599989033
toolbridge:{36}:conversation:head:omnia-9940ab15d9c4778a859f42ca:
  hash:
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-ead301f5804f5978f1ecd487","anchor":1,"reply_to":"message-cd86993b4b84e68cd8206332","install_id":"browser","about":"omnia"}'
  ttl_ms: 3153599989331
toolbridge:{36}:conversation:history:omnia-9940ab15d9c4778a859f42ca:
  hash:
    m:message-cd86993b4b84e68cd8206332: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798517595.177,"role":"user","id":"message-cd86993b4b84e68cd8206332","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599989434
toolbridge:{36}:conversation:log:omnia-9940ab15d9c4778a859f42ca:
  list:
  - '{"about":"omnia","seq":1,"at":1798517595.177,"role":"user","id":"message-cd86993b4b84e68cd8206332","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599989629
toolbridge:{36}:conversation:members:omnia-9940ab15d9c4778a859f42ca:
  set:
  - omnia
  ttl_ms: 3153599989271
toolbridge:{36}:conversation:order:omnia-9940ab15d9c4778a859f42ca:
  list:
  - m:message-cd86993b4b84e68cd8206332
  ttl_ms: 3153599989155
toolbridge:{36}:conversation:people:omnia-9940ab15d9c4778a859f42ca:
  set:
  - omnia
  ttl_ms: 3153599989150
toolbridge:{36}:conversation:records:omnia-9940ab15d9c4778a859f42ca:
  hash:
    m:message-cd86993b4b84e68cd8206332: '{"seq":1,"anchor":1,"reply_id":"reply-ead301f5804f5978f1ecd487","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599989675
toolbridge:{36}:conversations:
  ttl_ms: 3153599989024
  zset:
    omnia-9940ab15d9c4778a859f42ca: 1798517595177798.0
toolbridge:{36}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986786
toolbridge:{36}:turns:
  ttl_ms: 3153599989183
  zset:
    omnia-9940ab15d9c4778a859f42ca: 1798517595.177
toolbridge:{37}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987095
toolbridge:{38}:conversation-watchers:
  hash:
    stream-chat: '1798517595677438'
  ttl_ms: 3153599989817
toolbridge:{38}:conversation:about:messaging:385bf758c85d:
  set:
  - streamer
  ttl_ms: 3153599989159
toolbridge:{38}:conversation:head:messaging:385bf758c85d:
  hash:
    history_bytes: '873'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1481'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-43e2c41b70dbd35b1d0605df","anchor":1,"reply_to":"84edac4b6b8140b9b829b2ae02f6a160","install_id":"android-1","about":"streamer"}'
  ttl_ms: 3153599990247
toolbridge:{38}:conversation:history:messaging:385bf758c85d:
  hash:
    c:78283a85b539c8a9abdc116e0ef6ae32: '{"about":"streamer","anchor":2,"call":{"id":"78283a85b539c8a9abdc116e0ef6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:385bf758c85d","message_id":"theirs/f86c77c2402e419491a30d3c7e5b93f4","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T04:13:15.433000Z","deadline":"2126-12-05T04:13:15.433001Z","allowed_at":null,"started_at":"2026-12-29T04:13:15.598000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:84edac4b6b8140b9b829b2ae02f6a160: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798517595.286,"role":"user","id":"84edac4b6b8140b9b829b2ae02f6a160","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599989727
toolbridge:{38}:conversation:log:messaging:385bf758c85d:
  list:
  - '{"about":"streamer","seq":1,"at":1798517595.286,"role":"user","id":"84edac4b6b8140b9b829b2ae02f6a160","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798517595.474,"kind":"step","call":{"id":"78283a85b539c8a9abdc116e0ef6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:385bf758c85d","message_id":"theirs/f86c77c2402e419491a30d3c7e5b93f4","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-29T04:13:15.433000Z","deadline":"2126-12-05T04:13:15.433001Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798517595.677,"kind":"step","call":{"id":"78283a85b539c8a9abdc116e0ef6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:385bf758c85d","message_id":"theirs/f86c77c2402e419491a30d3c7e5b93f4","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T04:13:15.433000Z","deadline":"2126-12-05T04:13:15.433001Z","allowed_at":null,"started_at":"2026-12-29T04:13:15.598000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599989617
toolbridge:{38}:conversation:members:messaging:385bf758c85d:
  set:
  - streamer
  ttl_ms: 3153599989231
toolbridge:{38}:conversation:order:messaging:385bf758c85d:
  list:
  - m:84edac4b6b8140b9b829b2ae02f6a160
  - c:78283a85b539c8a9abdc116e0ef6ae32
  ttl_ms: 3153599989669
toolbridge:{38}:conversation:people:messaging:385bf758c85d:
  set:
  - streamer
  ttl_ms: 3153599990287
toolbridge:{38}:conversation:records:messaging:385bf758c85d:
  hash:
    c:78283a85b539c8a9abdc116e0ef6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:84edac4b6b8140b9b829b2ae02f6a160: '{"seq":1,"anchor":1,"reply_id":"reply-43e2c41b70dbd35b1d0605df","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599989725
toolbridge:{38}:conversations:
  ttl_ms: 3153599989501
  zset:
    messaging:385bf758c85d: 1798517595677438.0
toolbridge:{38}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987546
toolbridge:{38}:turns:
  ttl_ms: 3153599989259
  zset:
    messaging:385bf758c85d: 1798517595.286
toolbridge:{39}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986612
toolbridge:{3}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987665
toolbridge:{40}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987632
toolbridge:{41}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987688
toolbridge:{42}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986613
toolbridge:{43}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987303
toolbridge:{44}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987723
toolbridge:{45}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986981
toolbridge:{46}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987267
toolbridge:{47}:call:68e0ab9ca66c5be7f864989942a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 38ac7b9e1a0f3edf.3
    head: !!binary |
      mdkgNjhlMGFiOWNhNjZjNWJlN2Y4NjQ5ODk5NDJhNTBmMmalbWVraWumbG9jYXRlsGIzODYwY2Nj
      YmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDA
    status: !!binary |
      nadydW5uaW5nArAxNzk4NTE3NTk0OTI2Njk3y0HazMzWu0OWy0HycrUVrtDmo3RhYsC+bWVraWst
      NzQzNzJlZWU5OWU2NzkxN2NmNDQ3NDE5ActB2szM1r5WBMtB8nK1Fa7Q5sDA
toolbridge:{47}:call:b928567f99b8923bc91ddbb0c5a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 38ac7b9e1a0f3edf.3
    head: !!binary |
      mdkgYjkyODU2N2Y5OWI4OTIzYmM5MWRkYmIwYzVhNTBmMmalbWVraWumbG9jYXRlsGIzODYwY2Nj
      YmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDA
    result: !!binary |
      ksQGIk9zbG8ikA==
    status: !!binary |
      naljb21wbGV0ZWQDsDE3OTg1MTc1OTQ3MzQxMjXLQdrMzNau+dvLQfJytRWrvnejdGFiwL5tZWtp
      ay0yNWJiYWQ5N2YyNDY5MjBhOGYyZmZhYjABy0HazMzWr987wMtB2szM1raHK8A=
  ttl_ms: 3153599989675
toolbridge:{47}:due:
  zset:
    68e0ab9ca66c5be7f864989942a50f2f: 4952117594927.0
toolbridge:{47}:ended:
  zset:
    b928567f99b8923bc91ddbb0c5a50f2f: 1798517594734125.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '38ac7b9e1a0f3edf.3 '
    declared: '1798517594581356'
    names: locate
    sets: !!binary |
      gbIzOGFjN2I5ZTFhMGYzZWRmLjOComF0zwAGY74CWOlupmRpZ2VzdLA5NDQ2M2RmODI1ZjZhM2E2
    tool:locate: 94463df825f6a3a670643c752c957ca7c2efbb7680e10a8b
  ttl_ms: 3153599989159
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599988574
  zset:
    tab: 1798517594.581
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599989311
  zset:
    locate 1798517594581356tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:online-offers:mekik:
  ttl_ms: 3153599989335
  zset:
    locate 1798517594581356tab: 0.0
toolbridge:{47}:open:
  zset:
    68e0ab9ca66c5be7f864989942a50f2f: 1798517594926697.0
toolbridge:{47}:open:mekik:
  zset:
    68e0ab9ca66c5be7f864989942a50f2ftab: 1798517594926697.0
toolbridge:{47}:process:38ac7b9e1a0f3edf:
  hash:
    38ac7b9e1a0f3edf.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    38ac7b9e1a0f3edf: 1798517616664.0
toolbridge:{47}:quota:mekik:
  string: '1772'
  ttl_ms: 3153599989570
toolbridge:{47}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987191
toolbridge:{47}:tool-sets:mekik:
  hash:
    b94463df825f6a3a6: '748'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA5NDQ2M2RmODI1ZjZhM2E2
    u94463df825f6a3a6: '1'
  ttl_ms: 3153599988739
toolbridge:{47}:tools:94463df825f6a3a6mekik:
  hash:
    c:locate: ''
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaZsb2NhdGXZIDcwNjQzYzc1MmM5NTdjYTdjMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599989088
toolbridge:{47}:used:b928567f99b8923bc91ddbb0c5a50f2f:
  string: b3860cccba4edc2f
  ttl_ms: 3153599989713
toolbridge:{47}:user:mekik:
  hash:
    38ac7b9e1a0f3edf: '1'
  ttl_ms: 3153599989267
toolbridge:{48}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986872
toolbridge:{49}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986613
toolbridge:{4}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987471
toolbridge:{50}:call:78283a85b539c8a9abdc116e0ef6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mdkgNzgyODNhODViNTM5YzhhOWFiZGMxMTZlMGVmNmFlMzKoc3RyZWFtZXKkc2NhbrA1NDJkYzBi
      NjkyNDE4NTAwgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThitm1lc3Nh
      Z2luZzozODViZjc1OGM4NWTZJ3RoZWlycy9mODZjNzdjMjQwMmU0MTk0OTFhMzBkM2M3ZTViOTNm
      NMDA
    status: !!binary |
      nadydW5uaW5nArAxNzk4NTE3NTk1NDMzODYyy0HazMzW27ZGy0HycrUVtu2SqWFuZHJvaWQtMcDZ
      JHN0cmVhbS1jaGF0LTIxNmZjNGEzN2U5ZTJmM2ZmNzBjMGI0MQHLQdrMzNbmRaLLQfJytRW27ZLA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSpY29tcGxldGVkp3J1bm5pbmevYXdhaXRpbmdf
      Y2xpZW50p2V4cGlyZWSmZmFpbGVkqWNhbmNlbGxlZKljYW5jZWxsZWSmZmFpbGVkpmZhaWxlZKZk
      ZW5pZWSpY2FuY2VsbGVkrmRpYWxlY3Rfc3RhdHVzr2F3YWl0aW5nX2NsaWVudA==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599990055
  zset:
    78283a85b539c8a9abdc116e0ef6ae32: 1798517595598336.0
toolbridge:{50}:due:
  zset:
    78283a85b539c8a9abdc116e0ef6ae32: 4952117595434.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:385bf758c85d":{"at":1798517595.393,"tools":{"scan":true}}}'
    declared: '1798517595409791'
    names: scan
    polled_at: '1798517595.4089999'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmO+AmWNgaZkaWdlc3SwMzMwNWRmODBiMWI1MTAwNA==
    tool:scan: 3305df80b1b5100472b35b117c9f91bdc2efbb7680e10a8b
  ttl_ms: 3153599989416
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599989232
  zset:
    android-1: 1798517595.409
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599990423
  zset:
    scan 1798517595409791android-1: 0.0
toolbridge:{50}:online-offers:streamer:
  ttl_ms: 3153599989241
  zset:
    scan 1798517595409791android-1: 0.0
toolbridge:{50}:open:
  zset:
    78283a85b539c8a9abdc116e0ef6ae32: 1798517595433862.0
toolbridge:{50}:open:streamer:
  zset:
    78283a85b539c8a9abdc116e0ef6ae32android-1: 1798517595433862.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599989341
  zset:
    conversation:messaging:385bf758c85d: 4952117595.316
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '2927'
    conversation:messaging:385bf758c85d: '2927'
  ttl_ms: 3153599990270
toolbridge:{50}:quota:streamer:
  string: '1776'
  ttl_ms: 3153599989340
toolbridge:{50}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987705
toolbridge:{50}:senders:streamer:
  hash:
    84edac4b6b8140b9b829b2ae02f6a160: android-1
  ttl_ms: 3153599989941
toolbridge:{50}:sent:streamer:
  list:
  - 84edac4b6b8140b9b829b2ae02f6a160
  ttl_ms: 3153599989583
toolbridge:{50}:tool-sets:streamer:
  hash:
    b3305df80b1b51004: '752'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMzA1ZGY4MGIxYjUxMDA0
    u3305df80b1b51004: '1'
  ttl_ms: 3153599989731
toolbridge:{50}:tools:3305df80b1b51004streamer:
  hash:
    c:scan: ''
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaRzY2Fu2SA3MmIzNWIxMTdjOWY5MWJkYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599990208
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599989756
toolbridge:{51}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986769
toolbridge:{52}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986799
toolbridge:{53}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987709
toolbridge:{54}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986595
toolbridge:{55}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986643
toolbridge:{56}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987066
toolbridge:{57}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987214
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798517594033955'
  ttl_ms: 3153599988076
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599988018
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-21c79273562dfa2056a33e91","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599988466
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798517593.994,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798517594.033,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599988904
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798517593.994,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798517594.033,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599988482
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599988404
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599988740
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599988369
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-21c79273562dfa2056a33e91","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-1ac66d47baafc6567850ccae","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599987798
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-1ac66d47baafc6567850ccae","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599988723
toolbridge:{58}:conversations:
  ttl_ms: 3153599987844
  zset:
    messaging:r1: 1798517594033955.0
toolbridge:{58}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987665
toolbridge:{58}:turns:
  ttl_ms: 3153599988329
  zset:
    messaging:r1: 1798517593.994
toolbridge:{59}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987045
toolbridge:{5}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987326
toolbridge:{60}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986743
toolbridge:{61}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599986823
toolbridge:{62}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987078
toolbridge:{63}:resumed:
  string: '1798517592.6930001'
  ttl_ms: 3153599987030
toolbridge:{6}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986902
toolbridge:{7}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599986547
toolbridge:{8}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987149
toolbridge:{9}:resumed:
  string: '1798517592.6919999'
  ttl_ms: 3153599987658
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          sGY3NGJhYjZlOGJkMTI2NzWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTMzODM1NTXLQdrMzNZYgxLLQfJytRWWIMSlcGhvbmXAwADAwMDAwg==
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZbBmNzRiYWI2ZThiZDEyNjc1gadjYXRhbG9nqDQyY2JmODZhwMDAwJ2ncnVubmluZwKwMTc5ODUx
          NzU5MzM4MzU1NctB2szM1liDEstB8nK1FZYgxKVwaG9uZcDZIGY5ODRjOTZkY2ZmOTQ1MzRhYzQ2
          YWJkZWQ3ZDRlNmUzActB2szM1lzdL8tB8nK1FZc3TMDAwg==
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSZ2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlsGY3NGJhYjZlOGJkMTI2NzWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaljb21wbGV0ZWQDsDE3
          OTg1MTc1OTMzODM1NTXLQdrMzNZYgxLLQfJytRWWIMSlcGhvbmXA2SBmOTg0Yzk2ZGNmZjk0NTM0
          YWM0NmFiZGVkN2Q0ZTZlMwHLQdrMzNZc3S/Ay0HazMzWX64UgadzdW1tYXJ5p0xvY2F0ZWTC
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM1MTM0NzDLQdrMzNZg1P7LQfJytRWYNUClcGhvbmXAwADAwMDAwg==
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZbBiMzg2MGNjY2JhNGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwJ2ncnVubmluZwKwMTc5ODUx
          NzU5MzUxMzQ3MMtB2szM1mDU/stB8nK1FZg1QKVwaG9uZcDZIDYwMGZkNDg2NWE4MTRiMzBhYmE1
          MjEyOTJjN2QxZjA5ActB2szM1mKPXMtB8nK1FZij18DAwg==
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSZ2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZmYWlsZWQDsDE3OTg1MTc1
          OTM1MTM0NzDLQdrMzNZg1P7LQfJytRWYNUClcGhvbmXA2SA2MDBmZDQ4NjVhODE0YjMwYWJhNTIx
          MjkyYzdkMWYwOQHLQdrMzNZij1zAy0HazMzWY2RagqhhbnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2Wq
          Tm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3LC
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+wMDVlOWU1NWM4ZWJjOTRlOIKnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9n
          X2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRh
          a2UgYSBwaG90bz/AwMDAnbBhd2FpdGluZ19jb25zZW50AbAxNzk4NTE3NTkzNTgxMzk0y0HazMzW
          ZS8by0HycrUVmUvHpXBob25lwMAAwMDAgadjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJi
          NDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/wg==
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSZ2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b7AwNWU5ZTU1YzhlYmM5NGU4gqdjYXRhbG9nqDQyY2JmODZhr2NhdGFsb2dfY29uc2VudIKi
          aWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21lc3NhZ2WtVGFrZSBhIHBob3Rv
          P8DAwMCdpmRlbmllZAKwMTc5ODUxNzU5MzU4MTM5NMtB2szM1mUvG8tB8nK1FZlLx6VwaG9uZcDA
          AMDAy0HazMzWZxqgg6hkZWNpc2lvbqRkZW55pWVycm9ygqdtZXNzYWdltFRoZSBwZXJzb24gZGVj
          bGluZWQupGNvZGWmZGVuaWVkp2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRk
          M2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz/C
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM2MzQwNDXLQdrMzNZok3XLQfJytRWaJN2lcGhvbmXAwADAwMDAwg==
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaljYW5jZWxsZWQCsDE3
          OTg1MTc1OTM2MzQwNDXLQdrMzNZok3XLQfJytRWaJN2lcGhvbmXAwADAwMtB2szM1mtT+IGlZXJy
          b3KCp21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWTC
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM2ODEzNDfLQdrMzNZrlYHLQdrMzNZsOVilcGhvbmXAwADAwMDAwg==
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmdkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZbBiMzg2MGNjY2JhNGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwJ2nZXhwaXJlZAKwMTc5ODUx
          NzU5MzY4MTM0N8tB2szM1muVgctB2szM1mw5WKVwaG9uZcDAAMDAy0HazMzWbqfwgaVlcnJvcoKn
          bWVzc2FnZdklTm8gZGV2aWNlIHBpY2tlZCB1cCB0aGUgY2FsbCBpbiB0aW1lLqRjb2RlrW5vdF9w
          aWNrZWRfdXDC
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+wMDVlOWU1NWM4ZWJjOTRlOIKnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9n
          X2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUzYjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRh
          a2UgYSBwaG90bz/AwMDAnbBhd2FpdGluZ19jb25zZW50AbAxNzk4NTE3NTkzNzQ1Njc3y0HazMzW
          b64Uy0HycrUVm+uFpXBob25lwMAAwMDAgadjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJi
          NDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/wg==
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          sGY3NGJhYjZlOGJkMTI2NzWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM3NjkzNTTLQdrMzNZxN0zLQfJytRWcTdOlcGhvbmXAwADAwMDAwg==
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZbAzZDRmNzEwYTY0NzRhNmUzgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEw
          YThiwMDAwJ2mcXVldWVkAbAxNzk4NTE3NTkzNzgxNzcwy0HazMzWcfvny0HycrUVnH76wMDAAMDA
          wMDC
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mdkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOwOTFjMTYzMDM4Yjg5M2FkY4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9n
          X2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1Jl
          YWQgbm90ZXM/wMDAwJ2wYXdhaXRpbmdfY29uc2VudAGwMTc5ODUxNzU5Mzc4MzUyOMtB2szM1nIc
          rMtB8nK1FZyHK6VwaG9uZcDAAMDAwIGnY29uc2VudIKiaWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFh
          NjkxNDZhODQwZWNip21lc3NhZ2WrUmVhZCBub3Rlcz/C
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc7A5MWMxNjMwMzhiODkzYWRjgqdjYXRhbG9nqDQyY2JmODZhr2NhdGFsb2dfY29uc2VudIKi
          aWTZIGFiN2M5NzBjNGIzN2ZmZTA5ZGFhNjkxNDZhODQwZWNip21lc3NhZ2WrUmVhZCBub3Rlcz/A
          wMDAnaZxdWV1ZWQCsDE3OTg1MTc1OTM3ODM1MjjLQdrMzNZyHKzLQfJytRWchyulcGhvbmXAwADA
          wMCDqGRlY2lzaW9urGFsbG93X2Fsd2F5c6phbGxvd2VkX2F0y0HazMzWco9cp2NvbnNlbnSComlk
          2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/wg==
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM4NzAwMTLLQdrMzNZ3rhTLQfJytRWd64WlcGhvbmXAwADAwMDAwg==
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZbBiMzg2MGNjY2JhNGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwJ2ncnVubmluZwKwMTc5ODUx
          NzU5Mzg3MDAxMstB2szM1neuFMtB8nK1FZ3rhaVwaG9uZcDZIDQyOWUzZDRlYTQ1NDRhMGRhNmM4
          YmU0YTJkNmFhMzI4ActB2szM1nij18tB8nK1FZ4o9sDAwg==
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTM5MDY0MjPLQdrMzNZ5++fLQfJytRWefvqlcGhvbmXAwADAwMDAwg==
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZbBiMzg2MGNjY2JhNGVkYzJmgadjYXRhbG9nqDQyY2JmODZhwMDAwJ2ncnVubmluZwKwMTc5ODUx
          NzU5MzkwNjQyM8tB2szM1nn758tB8nK1FZ5++qVwaG9uZcDZIDIzZDA1MTI3MTg4MzQxMWFhZTg4
          MjU4OWViMTFhMjk2ActB2szM1npumMtB8nK1FZ6bpsDAwg==
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWwYjM4NjBjY2NiYTRlZGMyZoGnY2F0YWxvZ6g0MmNiZjg2YcDAwMCdp3J1bm5pbmcDsDE3OTg1
          MTc1OTM4NzAwMTLLQdrMzNZ3rhTLQfJytRWd64WlcGhvbmXA2SA0MjllM2Q0ZWE0NTQ0YTBkYTZj
          OGJlNGEyZDZhYTMyOAHLQdrMzNZ4o9fLQfJytRWfBiXAgahwcm9ncmVzc4GoZnJhY3Rpb27KPwAA
          AMI=
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          sGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaZxdWV1ZWQBsDE3OTg1MTc1
          OTQyMjQ4MDLLQdrMzNaOVgTLQfJytRWjlYGmdGFibGV0wMAAwMDAwMI=
    - - 24-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSZ2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnaljYW5jZWxsZWQCsDE3
          OTg1MTc1OTQyMjQ4MDLLQdrMzNaOVgTLQfJytRWjlYGmdGFibGV0wMAAwMDLQdrMzNaTAgyBpWVy
          cm9ygqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZv
          a2Vkwg==
    - - 25-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODUxNzU5
          NDM3MC0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBiOTI4NTY3Zjk5Yjg5MjNiYzkxZGRiYjBjNWE1MGYyZqVtZWtpa6Zsb2Nh
          dGWwYjM4NjBjY2NiYTRlZGMyZoGnY2F0YWxvZ6g0MmNiZjg2YcDAwMCdpnF1ZXVlZAGwMTc5ODUx
          NzU5NDczNDEyNctB2szM1q7528tB8nK1Fau+d6N0YWLAwADAwMDAwg==
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgYjkyODU2N2Y5OWI4OTIzYmM5MWRkYmIwYzVhNTBmMmalbWVraWumbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnadydW5uaW5nArAxNzk4
          NTE3NTk0NzM0MTI1y0HazMzWrvnby0HycrUVq753o3RhYsC+bWVraWstMjViYmFkOTdmMjQ2OTIw
          YThmMmZmYWIwActB2szM1q/fO8tB8nK1Fau+d8DAwg==
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSZ2SBiOTI4NTY3Zjk5Yjg5MjNiYzkxZGRiYjBjNWE1MGYyZqVtZWtpa6Zs
          b2NhdGWwYjM4NjBjY2NiYTRlZGMyZoGnY2F0YWxvZ6g0MmNiZjg2YcDAwMCdqWNvbXBsZXRlZAOw
          MTc5ODUxNzU5NDczNDEyNctB2szM1q7528tB8nK1Fau+d6N0YWLAvm1la2lrLTI1YmJhZDk3ZjI0
          NjkyMGE4ZjJmZmFiMAHLQdrMzNav3zvAy0HazMzWtocrwMI=
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA2OGUwYWI5Y2E2NmM1YmU3Zjg2NDk4OTk0MmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWwYjM4NjBjY2NiYTRlZGMyZoGnY2F0YWxvZ6g0MmNiZjg2YcDAwMCdpnF1ZXVlZAGwMTc5ODUx
          NzU5NDkyNjY5N8tB2szM1rtDlstB8nK1Fa7Q5qN0YWLAwADAwMDAwg==
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgNjhlMGFiOWNhNjZjNWJlN2Y4NjQ5ODk5NDJhNTBmMmalbWVraWumbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnadydW5uaW5nArAxNzk4
          NTE3NTk0OTI2Njk3y0HazMzWu0OWy0HycrUVrtDmo3RhYsC+bWVraWstNzQzNzJlZWU5OWU2Nzkx
          N2NmNDQ3NDE5ActB2szM1r5WBMtB8nK1Fa7Q5sDAwg==
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA5ZjgwMDBlMjQ4YjYwMWQzNjc3ZTkxMmQ3MGNmNWY1NaVvbW5pYaZsb2Nh
          dGWwYjM4NjBjY2NiYTRlZGMyZoGnY2F0YWxvZ6g0MmNiZjg2YcDAwMCdpnF1ZXVlZAGwMTc5ODUx
          NzU5NTA5NDI4N8tB2szM1sYEGctB8nK1FbGBBqdicm93c2VywMAAwMDAwMI=
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgOWY4MDAwZTI0OGI2MDFkMzY3N2U5MTJkNzBjZjVmNTWlb21uaWGmbG9j
          YXRlsGIzODYwY2NjYmE0ZWRjMmaBp2NhdGFsb2eoNDJjYmY4NmHAwMDAnadydW5uaW5nArAxNzk4
          NTE3NTk1MDk0Mjg3y0HazMzWxgQZy0HycrUVsYEGp2Jyb3dzZXLAvm9tbmlhLWU4OTUzMjhlOTUy
          OTc5NmFjMmJlZWM3YQHLQdrMzNbIAADLQfJytRWxgQbAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21w
          bGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5p
          ZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0YXR1c6dwZW5kaW5nwg==
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SA3ODI4M2E4NWI1MzljOGE5YWJkYzExNmUwZWY2YWUzMqhzdHJlYW1lcqRz
          Y2FusDU0MmRjMGI2OTI0MTg1MDCCp2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGMyZWZiYjc2ODBl
          MTBhOGK2bWVzc2FnaW5nOjM4NWJmNzU4Yzg1ZNkndGhlaXJzL2Y4NmM3N2MyNDAyZTQxOTQ5MWEz
          MGQzYzdlNWI5M2Y0wMCdpnF1ZXVlZAGwMTc5ODUxNzU5NTQzMzg2MstB2szM1tu2RstB8nK1Fbbt
          kqlhbmRyb2lkLTHAwADAwMDAwg==
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgNzgyODNhODViNTM5YzhhOWFiZGMxMTZlMGVmNmFlMzKoc3RyZWFtZXKk
          c2NhbrA1NDJkYzBiNjkyNDE4NTAwgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3Njgw
          ZTEwYThitm1lc3NhZ2luZzozODViZjc1OGM4NWTZJ3RoZWlycy9mODZjNzdjMjQwMmU0MTk0OTFh
          MzBkM2M3ZTViOTNmNMDAnadydW5uaW5nArAxNzk4NTE3NTk1NDMzODYyy0HazMzW27ZGy0HycrUV
          tu2SqWFuZHJvaWQtMcDZJHN0cmVhbS1jaGF0LTIxNmZjNGEzN2U5ZTJmM2ZmNzBjMGI0MQHLQdrM
          zNbmRaLLQfJytRW27ZLAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSpY29tcGxldGVkp3J1
          bm5pbmevYXdhaXRpbmdfY2xpZW50p2V4cGlyZWSmZmFpbGVkqWNhbmNlbGxlZKljYW5jZWxsZWSm
          ZmFpbGVkpmZhaWxlZKZkZW5pZWSpY2FuY2VsbGVkrmRpYWxlY3Rfc3RhdHVzr2F3YWl0aW5nX2Ns
          aWVudMI=
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZbA4
          NGNiMmIzNmIzOTI2Y2EzgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFm
          wMDAwJ2mcXVldWVkAbAxNzk4NTE3NjA0MjM5NjM4y0HazMzZD0vHy0HycrUWQ9LypmxhcHRvcMDA
          AMDAwMDC
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2Ww
          ODRjYjJiMzZiMzkyNmNhM4KnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjEx
          ZsDAwMCdp3J1bm5pbmcCsDE3OTg1MTc2MDQyMzk2MzjLQdrMzNkPS8fLQfJytRZD0vKmbGFwdG9w
          wLJiN2Y5MDViNDkyZThmZGI0LTEBy0HazMzZD987y0HycrUWQ/fPwIGod2F0Y2hlcnOBsDUyZWMz
          YTRkYzkzMGVlYmanY2hhbmdlc8I=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          sDg0Y2IyYjM2YjM5MjZjYTOCp2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIx
          MWbAwMDAnadydW5uaW5nA7AxNzk4NTE3NjA0MjM5NjM4y0HazMzZD0vHy0HycrUWQ9LypmxhcHRv
          cMCyYjdmOTA1YjQ5MmU4ZmRiNC0xActB2szM2Q/fO8tB8nK1FkQYlMCCqHByb2dyZXNzgadtZXNz
          YWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDUyZWMzYTRkYzkzMGVlYmanY2hhbmdlc8I=
    - - 38-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSZ2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZbBk
          N2VmYmY1ZWY2MzI1ZTNjgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFm
          wMDAwJ2mcXVldWVkAbAxNzk4NTE3NjA0MjU3Njkzy0HazMzZEHKwy0HycrUWRByspmxhcHRvcMDA
          AMDAwMDC
    - - 39-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmdkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2Ww
          ZDdlZmJmNWVmNjMyNWUzY4KnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjEx
          ZsDAwMCdp3J1bm5pbmcCsDE3OTg1MTc2MDQyNTc2OTPLQdrMzNkQcrDLQfJytRZEHKymbGFwdG9w
          wLJiN2Y5MDViNDkyZThmZGI0LTIBy0HazMzZEOVgy0HycrUWRDlYwIGod2F0Y2hlcnOBsDUyZWMz
          YTRkYzkzMGVlYmanY2hhbmdlc8I=
    - - 40-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5nZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          sGQ3ZWZiZjVlZjYzMjVlM2OCp2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIx
          MWbAwMDAnadydW5uaW5nA7AxNzk4NTE3NjA0MjU3Njkzy0HazMzZEHKwy0HycrUWRByspmxhcHRv
          cMCyYjdmOTA1YjQ5MmU4ZmRiNC0yActB2szM2RDlYMtB8nK1FkTAg8CCqHByb2dyZXNzgadtZXNz
          YWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsDUyZWMzYTRkYzkzMGVlYmanY2hhbmdlc8I=
    groups: {}
    last_id: 40-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798517594349890'
    last: '40'
    toolbridge:{0}:changes: 1798517604297-0
    unmarked: '8951'
toolbridge:{feed}:lease:relay:
  string: 38ac7b9e1a0f3edf
  ttl_ms: 1240
toolbridge:{policy}:current:
  string: '{"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599995105
  zset:
    messaging:385bf758c85d/theirs/f86c77c2402e419491a30d3c7e5b93f4: 1798517610835.0
toolbridge:{stream-chat}:lease:turns:
  string: 38ac7b9e1a0f3edf
  ttl_ms: 971
toolbridge:{stream-chat}:message:messaging:385bf758c85d/theirs/f86c77c2402e419491a30d3c7e5b93f4:
  hash:
    call:78283a85b539c8a9abdc116e0ef6ae32: '1'
    holder: 499e71e1ebd30a61
    not_before: '1798517601.0350001'
    version: '2'
    written: '{"stored":"b6b65f2f1c591b28f5e12d25472e3840","exists":true,"has_steps":true,"announcements":1,"announce_every":10.0,"announce_at":1798517610.8349323}'
  ttl_ms: 3153599990301
toolbridge:{stream-chat}:note:2661c5c6971b7bed746fb0737dd2cfec:
  string: taken
  ttl_ms: 3153599990286
toolbridge:{stream-chat}:note:348e84919b7372717d665bd2a92f87cf:
  string: taken
  ttl_ms: 3153599990128
toolbridge:{stream-chat}:note:d1950d59298dd1c156b10cc896c38695:
  string: taken
  ttl_ms: 3153599990268
toolbridge:{stream-chat}:note:edb0afa1af319f7fa36d589d2c2f4582:
  string: ''
  ttl_ms: 3153599989262
toolbridge:{stream-chat}:note:read:messaging:385bf758c85d:
  string: '3'
  ttl_ms: 3153599989669
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599989126
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604788628
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798517594370-0:
  string: ''
  ttl_ms: 588747
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 2817
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 38ac7b9e1a0f3edf
  ttl_ms: 1185
