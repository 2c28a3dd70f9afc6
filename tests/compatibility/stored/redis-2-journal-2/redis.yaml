toolbridge:dead-letters:
  stream:
    entries:
    - - 1798525015568-0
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
    last_id: 1798525015568-0
  ttl_ms: 604797546
toolbridge:events:0:
  stream:
    entries:
    - - 1798525017839-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798525017840-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798525017843-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"9a383614c8a2432f923a1db6c62ce23b","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798525017839-0
        pending:
          1798525017839-0: backend
    last_id: 1798525017843-0
toolbridge:format:
  string: '2'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798525017763-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNh
          M8DAwMCQm6dydW5uaW5nAstB2szUFnBysMtB8nK25ZwcrKZsYXB0b3DAActB2szUFnDU/stB8nK2
          5Zw1QMCBqHdhdGNoZXJzgbBlZDc0MDA5NzEyNmE5YmIwp2NoYW5nZXPC
    - - 1798525017766-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGQ3NTE1MmY1YWVlNmI1ZGE2ZjA4MWEwMGMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsDg0Y2IyYjM2YjM5MjZj
          YTPAwMDAkJuncnVubmluZwPLQdrM1BZwcrDLQfJytuWcHKymbGFwdG9wwAHLQdrM1BZw1P7LQfJy
          tuWcQYnAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBlZDc0MDA5NzEyNmE5
          YmIwp2NoYW5nZXPC
    - - 1798525017767-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTQ5N2NlYmQ2OWUzM2UwNzE1MjE0MTYzMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrBkN2VmYmY1ZWY2MzI1ZTNj
          wMDAwJCbpnF1ZXVlZAHLQdrM1BZxFofLQfJytuWcRaKmbGFwdG9wwADAwMDAwg==
    - - 1798525017771-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WC
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUz
          Y8DAwMCQm6dydW5uaW5nAstB2szUFnEWh8tB8nK25ZxFoqZsYXB0b3DAActB2szUFnFYEMtB8nK2
          5ZxWBMDAwg==
    - - 1798525017773-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIGY1NDk3Y2ViZDY5ZTMzZTA3MTUyMTQxNjMyYzQwMDQxo21pYaRvbmNl
          gqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBhOGMzZGE1NDlmNmZiMTFmsGQ3ZWZiZjVlZjYzMjVl
          M2PAwMDAkJuncnVubmluZwPLQdrM1BZxFofLQfJytuWcRaKmbGFwdG9wwAHLQdrM1BZxWBDLQfJy
          tuWcXjXAgqhwcm9ncmVzc4GnbWVzc2FnZadTdGFydGVkqHdhdGNoZXJzgbBlZDc0MDA5NzEyNmE5
          YmIwp2NoYW5nZXPC
    - - 1798525017774-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA5YmE4YzVkMGQ4YWNjNGViODc0OTkyYmFmMWM0MDA0MaNtaWGlYWdhaW6D
          p2NhdGFsb2eoNDJjYmY4NmGmc2NoZW1hsDAzYjI4MWIxZWVkMzlkNjWqaWRlbXBvdGVudMOwZWNk
          Y2E3NGRkN2UxOTMwNsDAwMCQm6ZxdWV1ZWQBy0HazNQWcYk3y0HycrblnGJOpmxhcHRvcMAAwMDA
          wMI=
    - - 1798525017778-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlu
          g6djYXRhbG9nqDQyY2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVj
          ZGNhNzRkZDdlMTkzMDbAwMDAkJuncnVubmluZwLLQdrM1BZxiTfLQfJytuWcYk6mbGFwdG9wwAHL
          QdrM1BZxysHLQdrM1BcxysHAgqhpc19lYXJsecOod2F0Y2hlcnOBsGVkNzQwMDk3MTI2YTliYjCn
          Y2hhbmdlc8I=
    - - 1798525017780-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDliYThjNWQwZDhhY2M0ZWI4NzQ5OTJiYWYxYzQwMDQxo21pYaVhZ2Fp
          boOnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwMDNiMjgxYjFlZWQzOWQ2NappZGVtcG90ZW50w7Bl
          Y2RjYTc0ZGQ3ZTE5MzA2wMDAwJCbp3J1bm5pbmcDy0HazNQWcYk3y0HycrblnGJOpmxhcHRvcMAB
          y0HazNQWccrBy0HycrblnHrhwIKocHJvZ3Jlc3OBp21lc3NhZ2WnU3RhcnRlZKh3YXRjaGVyc4Gw
          ZWQ3NDAwOTcxMjZhOWJiMKdjaGFuZ2Vzwg==
    - - 1798525017838-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFnWh
          y8tB8nK25Z1oc6VwaG9uZcAAwMDAwMM=
    - - 1798525017838-1
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SAyZjg3Yjc0Y2YyYTJkMzAwOGU5NTRlN2VlN2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2szUFnWhy8tB8nK25Z1oc6VwaG9uZcAAwMDLQdrM1BZ1ocuBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    groups: {}
    last_id: 1798525017838-1
toolbridge:{0}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996840
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '9'
toolbridge:{10}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996865
toolbridge:{11}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996821
toolbridge:{12}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996795
toolbridge:{13}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996833
toolbridge:{14}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996881
toolbridge:{15}:call:3a7b89a512a724a1b8f7135e7a3270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgM2E3Yjg5YTUxMmE3MjRhMWI4ZjcxMzVlN2EzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmYjM2Y2RlMzdmZjQ1YzZiwMDAwJGF
      omlk2SI3Y2Y1NzcwYTYzYjRhM2RkM2M5MjUyM2ZlY2Y1ZTZjOTBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    result: !!binary |
      k8QEbnVsbJCRhaJpZNkiNTc4Y2NjOWFiMzY3MTQzNWU0ODM0YTZlZTIzZmQ3YjcwZqRuYW1lqXBy
      aW50LnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplB6ZzaGEyNTbZQDk1MzAyZWViZDliYzFi
      ZjBjOGMwNmRjNzI3MWRjYTAzN2IxOTJkYzQ0MTRlZDE5Njk0NDAyOWQzYTdmYzMwYTM=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazNQV++dty0HycrblfvnbpmNhbWVyYcABy0HazNQV/JumwMtB2szUFf+u
      FIKmY2h1bmtzg6dhdHRlbXB0AaVjb3VudAOlYnl0ZXM9qGJvdW5kX2luAjE3OTg1MjUwMTU5MzYw
      NTdlMTlhYTA4YzdkMjU0OTAyYTM4ZTJkNDFiMTE3OWJhYw==
  ttl_ms: 3153599998057
toolbridge:{15}:call:f2c49cf0918a12e5343767a3633270cf:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZjJjNDljZjA5MThhMTJlNTM0Mzc2N2EzNjMzMjcwY2alZmlsZXKnZGV2ZWxvcIKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmYjM2Y2RlMzdmZjQ1YzZiwMDAwJGF
      omlk2SI3Y2Y1NzcwYTYzYjRhM2RkM2M5MjUyM2ZlY2Y1ZTZjOTBmpG5hbWWrZ3LDtsOfZS50eHSp
      bWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2RhMWM5MjAzNWFlNWJj
      YTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2
    status: !!binary |
      m6dydW5uaW5nAstB2szUFf8aoMtB8nK25X/GqKZjYW1lcmHAActB2szUFf987stB8nK25X/jVMCC
      pmNodW5rc4OnYXR0ZW1wdAGlY291bnQDpWJ5dGVzPahib3VuZF9pbgIxNzk4NTI1MDE1OTg2MjY1
      ZTcxNzkxNTIzZjJhNGIwZmJiYzNlZDVlNjIyMmZhN2U=
toolbridge:{15}:chunks:3a7b89a512a724a1b8f7135e7a3270cf:
  stream:
    entries:
    - - 3-0
      - - '1'
        - !!binary |
          k8QbIkNvbXBpbGluZyBnclx1MDBmNlx1MDBkZmUixB57ImxhcmdlIjogOTIyMzM3MjAzNjg1NDc3
          NTgwOH3EBG51bGw=
    groups: {}
    last_id: 3-0
  ttl_ms: 3153599998059
toolbridge:{15}:chunks:f2c49cf0918a12e5343767a3633270cf:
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
    f2c49cf0918a12e5343767a3633270cf: 4952125015986.0
toolbridge:{15}:ended:
  zset:
    3a7b89a512a724a1b8f7135e7a3270cf: 1798525015936057.0
toolbridge:{15}:file-bytes:
  string: '32'
toolbridge:{15}:file-pins:37241f44a2cfb6ad56a1fef4e023e5670f:
  zset:
    '["message","album","m1"]': 1798611416.002
toolbridge:{15}:file-pins:578ccc9ab3671435e4834a6ee23fd7b70f:
  zset:
    '["call","3a7b89a512a724a1b8f7135e7a3270cf"]': 1798611415.996
toolbridge:{15}:file-pins:7cf5770a63b4a3dd3c92523fecf5e6c90f:
  zset:
    '["call","3a7b89a512a724a1b8f7135e7a3270cf"]': 1798611415.941
    '["call","f2c49cf0918a12e5343767a3633270cf"]': 1798611415.987
toolbridge:{15}:file-quota:filer:
  string: '17'
toolbridge:{15}:file:0ae03fa9a290fb98c976247ebd2f463e0f:
  hash:
    charged: '10'
    id: 0ae03fa9a290fb98c976247ebd2f463e0f
    install_id: camera
    keep_until: '4952125015.9029999'
    length: '10'
    mime_type: application/octet-stream
    name: file
    offset: '5'
    segments: b3d840b64f2a
    user_id: filer
toolbridge:{15}:file:37241f44a2cfb6ad56a1fef4e023e5670f:
  hash:
    id: 37241f44a2cfb6ad56a1fef4e023e5670f
    keep_until: '1798611416.0020001'
    length: '10'
    mime_type: text/plain
    name: file
    offset: '10'
    segments: 4b7ff8ffc020
    sha256: 6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a
    user_id: filer
toolbridge:{15}:file:578ccc9ab3671435e4834a6ee23fd7b70f:
  hash:
    charged: '7'
    id: 578ccc9ab3671435e4834a6ee23fd7b70f
    install_id: camera
    keep_until: '1798611415.9960001'
    length: '7'
    mime_type: text/plain
    name: print.txt
    offset: '7'
    segments: fa386f0aece7
    sha256: 95302eebd9bc1bf0c8c06dc7271dca037b192dc4414ed196944029d3a7fc30a3
    user_id: filer
toolbridge:{15}:file:7cf5770a63b4a3dd3c92523fecf5e6c90f:
  hash:
    id: 7cf5770a63b4a3dd3c92523fecf5e6c90f
    keep_until: '1798611415.987'
    length: '10'
    mime_type: text/plain
    name: größe.txt
    offset: '10'
    segments: 984300685d1c
    sha256: 00a4c637da1c92035ae5bca231bc0bc4895db16a4e57cd2b9d3229b0dd29f9f6
    user_id: filer
toolbridge:{15}:files-due:
  zset:
    0ae03fa9a290fb98c976247ebd2f463e0f: 4952125015.895
    37241f44a2cfb6ad56a1fef4e023e5670f: 1798525075.999
    578ccc9ab3671435e4834a6ee23fd7b70f: 1798525075.995
    7cf5770a63b4a3dd3c92523fecf5e6c90f: 1798525075.933
toolbridge:{15}:files:filer:
  set:
  - 0ae03fa9a290fb98c976247ebd2f463e0f
  - 37241f44a2cfb6ad56a1fef4e023e5670f
  - 578ccc9ab3671435e4834a6ee23fd7b70f
  - 7cf5770a63b4a3dd3c92523fecf5e6c90f
toolbridge:{15}:install:5:filercamera:
  hash:
    connections: '0595e918757af92e.5 '
    declared: '1798525015862122'
    names: develop
    sets: !!binary |
      gbIwNTk1ZTkxODc1N2FmOTJlLjWComF0zwAGY7+8sKtspmRpZ2VzdLAwYmI1ZGExZjU3YTFkYWMx
    tool:develop: 0bb5da1f57a1dac1155b7faeca693b6fc2efbb7680e10a8b
  ttl_ms: 3153599997900
toolbridge:{15}:installs:filer:
  ttl_ms: 3153599997903
  zset:
    camera: 1798525015.862
toolbridge:{15}:offers:filer:
  ttl_ms: 3153599997830
  zset:
    develop 1798525015862122camera: 0.0
toolbridge:{15}:online:
  set:
  - 5:filercamera
toolbridge:{15}:online-offers:filer:
  ttl_ms: 3153599997894
  zset:
    develop 1798525015862122camera: 0.0
toolbridge:{15}:open:
  zset:
    f2c49cf0918a12e5343767a3633270cf: 1798525015986265.0
toolbridge:{15}:open:filer:
  zset:
    f2c49cf0918a12e5343767a3633270cf: 1798525015986265.0
toolbridge:{15}:process:0595e918757af92e:
  hash:
    0595e918757af92e.5: 5:filercamera
toolbridge:{15}:processes:
  zset:
    0595e918757af92e: 1798525030862.0
toolbridge:{15}:quota-ends:filer:
  ttl_ms: 6307199998062
  zset:
    3a7b89a512a724a1b8f7135e7a3270cf: 4952125015.995
    conversation:album: 4952125016.000999
    f2c49cf0918a12e5343767a3633270cf: 8105725015.986
toolbridge:{15}:quota-timed:filer:
  hash:
    ? ''
    : '3063'
    3a7b89a512a724a1b8f7135e7a3270cf: '100'
    conversation:album: '2863'
    f2c49cf0918a12e5343767a3633270cf: '100'
  ttl_ms: 6307199997977
toolbridge:{15}:quota:filer:
  string: '3773'
  ttl_ms: 3153599997964
toolbridge:{15}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996787
toolbridge:{15}:senders:filer:
  hash:
    m1: ''
  ttl_ms: 3153599998020
toolbridge:{15}:sent:filer:
  list:
  - m1
  ttl_ms: 3153599998048
toolbridge:{15}:tool-sets:filer:
  hash:
    b0bb5da1f57a1dac1: '749'
    icamera: !!binary |
      gqVieXRlc80EAKRzZXRzkbAwYmI1ZGExZjU3YTFkYWMx
    u0bb5da1f57a1dac1: '1'
  ttl_ms: 3153599997877
toolbridge:{15}:tools:0bb5da1f57a1dac1filer:
  hash:
    c:develop: ''
    d:develop: '{"name":"develop","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gadkZXZlbG9w2SAxNTViN2ZhZWNhNjkzYjZmYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599997856
toolbridge:{15}:used:3a7b89a512a724a1b8f7135e7a3270cf:
  string: fb36cde37ff45c6b
  ttl_ms: 3153599998006
toolbridge:{15}:user:filer:
  hash:
    0595e918757af92e: '1'
  ttl_ms: 3153599997902
toolbridge:{16}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996820
toolbridge:{17}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996871
toolbridge:{18}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996811
toolbridge:{19}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996799
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nA8tB2szUFdNDlstB8nK25XTQ5qVwaG9uZcABy0HazNQV02Ray0HycrbldWyLwIGo
      cHJvZ3Jlc3OBqGZyYWN0aW9uyj8AAAAxNzk4NTI1MDE1MzAxNDI0YTFiODU3ZjQyOGFhNGE3Yzgy
      MTE3ZDhlYzEwNjkwNTM=
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMmY4N2I3NGNmMmEyZDMwMDhlOTU0ZTdlZTdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazNQWdaHLy0HycrblnWhzpXBob25lwADAwMtB2szUFnWhy4GlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NTI1MDE3
      ODM4MDIy
  ttl_ms: 3153599999847
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ZmYWlsZWQDy0HazNQVy1P4y0HycrblctT+pXBob25lwAHLQdrM1BXLZFrAy0HazNQVy3S8gqhh
      bnN3ZXJlZMOlZXJyb3KCp21lc3NhZ2WqTm8gc2lnbmFsLqRjb2RlqnRvb2xfZXJyb3IxNzk4NTI1
      MDE1MTc3NDY2MWU4NjIwZTY0YmE1NDUyZjk3MGZkMzk1MDZkZGM5NzI=
  ttl_ms: 3153599997187
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dleHBpcmVkAstB2szUFc8aoMtB2szUFc++d6VwaG9uZcAAwMDLQdrM1BXQtDmBpWVycm9ygqdt
      ZXNzYWdl2SVObyBkZXZpY2UgcGlja2VkIHVwIHRoZSBjYWxsIGluIHRpbWUupGNvZGWtbm90X3Bp
      Y2tlZF91cDE3OTg1MjUwMTUyMzYxNzc=
  ttl_ms: 3153599997257
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m6ZkZW5pZWQCy0HazNQVy5WBy0HycrblcuVgpXBob25lwADAwMtB2szUFc0OVoOoZGVjaXNpb26k
      ZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmllZKdjb25z
      ZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEg
      cGhvdG8/MTc5ODUyNTAxNTE4MTA1MQ==
    timeline: '{"at":1798525015.204,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599997203
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgNzhlNjk5NWY1YzIzNjk1MTIzMWE3YjI4N2FjNDAwNDGjbWlhp3ZpYnJhdGWCp2NhdGFsb2eo
      NDJjYmY4NmGmc2NoZW1hsGMyZWZiYjc2ODBlMTBhOGKwM2Q0ZjcxMGE2NDc0YTZlM8DAwMCQ
    status: !!binary |
      m6ZxdWV1ZWQBy0HazNQV0OVgy0HycrbldDlYwMAAwMDAwDE3OTg1MjUwMTUyNjQ4Mjk=
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: !!binary |
      xBF7InVudGlsIjoicmVydW4ifQ==
    head: !!binary |
      mtkgOWJhOGM1ZDBkOGFjYzRlYjg3NDk5MmJhZjFjNDAwNDGjbWlhpWFnYWlug6djYXRhbG9nqDQy
      Y2JmODZhpnNjaGVtYbAwM2IyODFiMWVlZDM5ZDY1qmlkZW1wb3RlbnTDsGVjZGNhNzRkZDdlMTkz
      MDbAwMDAkA==
    status: !!binary |
      m6dydW5uaW5nA8tB2szUFnGJN8tB8nK25ZxiTqZsYXB0b3DAActB2szUFnHKwctB8nK25Zx64cCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGVkNzQwMDk3MTI2YTliYjCnY2hh
      bmdlczE3OTg1MjUwMTc3NzQwOTdkYjU5ZTMwZDViYzJjNjRjYWZhNjcyOTg=
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYTdiMmJjZjkxOGFhYTBiZjlmMTFkNDliMDBjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazNQV2+dty0HycrbldvnbpnRhYmxldMAAwMDLQdrM1BXeyLSBpWVycm9y
      gqdtZXNzYWdlulRoZSBkZXZpY2Ugd2FzIHNpZ25lZCBvdXQupGNvZGWvaW5zdGFsbF9yZXZva2Vk
      MTc5ODUyNTAxNTQzNjY0Mw==
  ttl_ms: 3153599997426
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGjbWlhqnRha2VfcGhvdG+Cp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2Jk
      ZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTllNTVjOGViYzk0ZTjAwMDAkA==
    status: !!binary |
      m7Bhd2FpdGluZ19jb25zZW50ActB2szUFdDEnMtB8nK25XQxJ6VwaG9uZcAAwMDAgadjb25zZW50
      gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhv
      dG8/MTc5ODUyNTAxNTI2Mjg3NQ==
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGjbWlhqnJlYWRfbm90ZXOCp2NhdGFs
      b2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0
      NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMwMzhiODkzYWRjwMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQCy0HazNQV0QYly0HycrbldEGJpXBob25lwADAwMCDqGRlY2lzaW9urGFsbG93X2Fs
      d2F5c6phbGxvd2VkX2F0y0HazNQV0Sbpp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRh
      YTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/MTc5ODUyNTAxNTI2NjMyOA==
    timeline: '{"at":1798525015.268,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: !!binary |
      xBJ7InVudGlsIjoidW5zZW50In0=
    head: !!binary |
      mtkgZDc1MTUyZjVhZWU2YjVkYTZmMDgxYTAwYzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawODRjYjJiMzZiMzkyNmNhM8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2szUFnBysMtB8nK25ZwcrKZsYXB0b3DAActB2szUFnDU/stB8nK25ZxBicCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGVkNzQwMDk3MTI2YTliYjCnY2hh
      bmdlczE3OTg1MjUwMTc3NTcyNzVkYTgzZThkMTgyMmU4OTc1LTE=
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6dydW5uaW5nAstB2szUFdN0vMtB8nK25XTdL6VwaG9uZcABy0HazNQV09cKy0HycrbldPXCwMAx
      Nzk4NTI1MDE1MzA0OTUyOWEzODM2MTRjOGEyNDMyZjkyM2ExZGI2YzYyY2UyM2I=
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
      m6ljb21wbGV0ZWQDy0HazNQVw+dty0HycrblcPnbpXBob25lwAHLQdrM1BXG2RfAy0HazNQVyzMz
      gadzdW1tYXJ5p0xvY2F0ZWQxNzk4NTI1MDE1MDYxMTA0OWI2MDhhNzk4NTFiNGZkODhkZTI5ZWQ2
      YzFkYWZhYzM=
  ttl_ms: 3153599997125
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: !!binary |
      xBd7InVudGlsIjoiaW50ZXJydXB0ZWQifQ==
    head: !!binary |
      mtkgZjU0OTdjZWJkNjllMzNlMDcxNTIxNDE2MzJjNDAwNDGjbWlhpG9uY2WCp2NhdGFsb2eoNDJj
      YmY4NmGmc2NoZW1hsGE4YzNkYTU0OWY2ZmIxMWawZDdlZmJmNWVmNjMyNWUzY8DAwMCQ
    status: !!binary |
      m6dydW5uaW5nA8tB2szUFnEWh8tB8nK25ZxFoqZsYXB0b3DAActB2szUFnFYEMtB8nK25ZxeNcCC
      qHByb2dyZXNzgadtZXNzYWdlp1N0YXJ0ZWSod2F0Y2hlcnOBsGVkNzQwMDk3MTI2YTliYjCnY2hh
      bmdlczE3OTg1MjUwMTc3Njc2OThkYTgzZThkMTgyMmU4OTc1LTI=
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgZjU5OTU2NWMzZGUyZGFjZTdiNTUwZWJmNjdjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJA=
    status: !!binary |
      m6ljYW5jZWxsZWQCy0HazNQVzR64y0Hycrblc0eupXBob25lwADAwMtB2szUFc7524GlZXJyb3KC
      p21lc3NhZ2W3VGhlIGNhbGwgd2FzIGNhbmNlbGxlZC6kY29kZaljYW5jZWxsZWQxNzk4NTI1MDE1
      MjA1OTM5
  ttl_ms: 3153599997267
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: !!binary |
      xEh7ImNpdHkiOiJUcm9tc8O4IiwiZW1wdHkiOltdLCJsYXJnZSI6OTIyMzM3MjAzNjg1NDc3NTgw
      OCwibnVsIjoiXHUwMDAwIn0=
    head: !!binary |
      mtkgZmFhZjk4ZTQ5M2RmY2I1NDQ1ZjQ0MGY3NDNjNDAwNDGjbWlhpmxvY2F0ZYGnY2F0YWxvZ6g0
      MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJA=
    status: !!binary |
      m6ZxdWV1ZWQBy0HazNQV0NT+y0HycrbldDVApXBob25lwADAwMDAMTc5ODUyNTAxNTI2MzY4Mw==
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4952125015302.0
    78e6995f5c236951231a7b287ac40041: 4952125015264.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798525020778.0
    ae80d8b767fbe9926f5455d7b9c40041: 4952125015262.0
    bb46ce18193068c4169ea5dda9c40041: 4952125015266.0
    d75152f5aee6b5da6f081a00c2c40041: 4952125017757.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4952125015304.0
    f5497cebd69e33e07152141632c40041: 4952125017767.0
    faaf98e493dfcb5445f440f743c40041: 4952125015263.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798525017838022.0
    33b8554bae6136d8692e6c3b0fc40041: 1798525015177466.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798525015236177.0
    784a85966cb00f99d9b8d14fb4c40041: 1798525015181051.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798525015436643.0
    ee7f78a48d81380d39876243eac40041: 1798525015061104.0
    f599565c3de2dace7b550ebf67c40041: 1798525015205939.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798525015.268,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    connections: '0595e918757af92e.6 '
    declared: '1798525017720853'
    names: again once
    sets: !!binary |
      gbIwNTk1ZTkxODc1N2FmOTJlLjaComF0zwAGY7+8zQgXpmRpZ2VzdLBjYWY1YTdmYTM3MDFiOTY5
    tool:again: caf5a7fa3701b96990f246a19e18975003b281b1eed39d65
    tool:once: caf5a7fa3701b9698207496449f8970ea8c3da549f6fb11f
  ttl_ms: 3153599999691
toolbridge:{1}:install:3:miaphone:
  hash:
    connections: ''
    declared: '1798525014999093'
    departed: a5e582fd2f4712ca
    names: locate read_notes take_photo vibrate
    sets: !!binary |
      gbIwNTk1ZTkxODc1N2FmOTJlLjGComF0zwAGY7+8o4A3pmRpZ2VzdLBhNWU1ODJmZDJmNDcxMmNh
    tool:locate: a5e582fd2f4712ca70643c752c957ca7c2efbb7680e10a8b
    tool:read_notes: a5e582fd2f4712ca1bb600214909c5f5c2efbb7680e10a8b
    tool:take_photo: a5e582fd2f4712cae252ee9897d4ebfcc2efbb7680e10a8b
    tool:vibrate: a5e582fd2f4712ca0344a18be4cc4f94c2efbb7680e10a8b
  ttl_ms: 3153599997440
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999673
  zset:
    laptop: 1798525017.72
    phone: 1798525015.422
toolbridge:{1}:offers:mia:
  ttl_ms: 3153599999740
  zset:
    again 1798525017720853laptop: 0.0
    locate 1798525014999093phone: 0.0
    once 1798525017720853laptop: 0.0
    read_notes 1798525014999093phone: 0.0
    take_photo 1798525014999093phone: 0.0
    vibrate 1798525014999093phone: 0.0
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:online-offers:mia:
  ttl_ms: 3153599999686
  zset:
    again 1798525017720853laptop: 0.0
    once 1798525017720853laptop: 0.0
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798525015301424.0
    78e6995f5c236951231a7b287ac40041: 1798525015264829.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798525017774097.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798525015262875.0
    bb46ce18193068c4169ea5dda9c40041: 1798525015266328.0
    d75152f5aee6b5da6f081a00c2c40041: 1798525017757275.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798525015304952.0
    f5497cebd69e33e07152141632c40041: 1798525017767698.0
    faaf98e493dfcb5445f440f743c40041: 1798525015263683.0
toolbridge:{1}:open:mia:
  zset:
    29d12a1fc0e3e21f100389418bc40041phone: 1798525015301424.0
    78e6995f5c236951231a7b287ac40041: 1798525015264829.0
    9ba8c5d0d8acc4eb874992baf1c40041laptop: 1798525017774097.0
    ae80d8b767fbe9926f5455d7b9c40041phone: 1798525015262875.0
    bb46ce18193068c4169ea5dda9c40041phone: 1798525015266328.0
    d75152f5aee6b5da6f081a00c2c40041laptop: 1798525017757275.0
    dc9d4a3d512663de5e5e7cc8ddc40041phone: 1798525015304952.0
    f5497cebd69e33e07152141632c40041laptop: 1798525017767698.0
    faaf98e493dfcb5445f440f743c40041phone: 1798525015263683.0
toolbridge:{1}:process:0595e918757af92e:
  hash:
    0595e918757af92e.6: 3:mialaptop
toolbridge:{1}:processes:
  zset:
    0595e918757af92e: 1798525032720.0
toolbridge:{1}:quota-ends:mia:
  ttl_ms: 3153599997353
  zset:
    conversation:messaging:r1: 4952125015.398
toolbridge:{1}:quota-timed:mia:
  hash:
    ? ''
    : '3529'
    conversation:messaging:r1: '3529'
  ttl_ms: 3153599997444
toolbridge:{1}:quota:mia:
  string: '7720'
  ttl_ms: 3153599999704
toolbridge:{1}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996812
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798525015.481712'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599997464
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599997429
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
  ttl_ms: 3153599999792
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
  ttl_ms: 3153599997427
toolbridge:{1}:tools:caf5a7fa3701b969mia:
  hash:
    c:again: ''
    c:once: ''
    d:again: '{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}'
    d:once: '{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gqVhZ2FpbtkgOTBmMjQ2YTE5ZTE4OTc1MDAzYjI4MWIxZWVkMzlkNjWkb25jZdkgODIwNzQ5NjQ0
      OWY4OTcwZWE4YzNkYTU0OWY2ZmIxMWY=
  ttl_ms: 3153599999719
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999884
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997133
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997205
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599997221
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997500
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599997225
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997218
toolbridge:{1}:user:mia:
  hash:
    0595e918757af92e: '1'
  ttl_ms: 3153599999690
toolbridge:{20}:conversation-watchers:
  hash:
    stream-chat: '1798525015734774'
  ttl_ms: 3153599997842
toolbridge:{20}:conversation:about:omnia-8b0f73bcefd191052f68bb68:
  set:
  - omnia
  ttl_ms: 3153599997802
toolbridge:{20}:conversation:head:omnia-8b0f73bcefd191052f68bb68:
  hash:
    history_bytes: '218'
    last: '1'
    latest: '{"about":"omnia","install_id":"browser","user_id":"omnia"}'
    log_bytes: '179'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-bcf79a1b99092bbf3e4ebc44","anchor":1,"reply_to":"message-28f65a6a8dd9392a1e4234ba","install_id":"browser","about":"omnia"}'
  ttl_ms: 3153599997681
toolbridge:{20}:conversation:history:omnia-8b0f73bcefd191052f68bb68:
  hash:
    m:message-28f65a6a8dd9392a1e4234ba: '{"about":"omnia","anchor":1,"message":{"about":"omnia","seq":1,"at":1798525015.734,"role":"user","id":"message-28f65a6a8dd9392a1e4234ba","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}}'
  ttl_ms: 3153599997718
toolbridge:{20}:conversation:log:omnia-8b0f73bcefd191052f68bb68:
  list:
  - '{"about":"omnia","seq":1,"at":1798525015.734,"role":"user","id":"message-28f65a6a8dd9392a1e4234ba","kind":"message","install_id":"browser","user_id":"omnia","text":"Still there?"}'
  ttl_ms: 3153599997739
toolbridge:{20}:conversation:members:omnia-8b0f73bcefd191052f68bb68:
  set:
  - omnia
  ttl_ms: 3153599997779
toolbridge:{20}:conversation:order:omnia-8b0f73bcefd191052f68bb68:
  list:
  - m:message-28f65a6a8dd9392a1e4234ba
  ttl_ms: 3153599997798
toolbridge:{20}:conversation:people:omnia-8b0f73bcefd191052f68bb68:
  set:
  - omnia
  ttl_ms: 3153599997804
toolbridge:{20}:conversation:records:omnia-8b0f73bcefd191052f68bb68:
  hash:
    m:message-28f65a6a8dd9392a1e4234ba: '{"seq":1,"anchor":1,"reply_id":"reply-bcf79a1b99092bbf3e4ebc44","about":"omnia","install_id":"browser","user_id":"omnia"}'
  ttl_ms: 3153599997738
toolbridge:{20}:conversations:
  ttl_ms: 3153599997694
  zset:
    omnia-8b0f73bcefd191052f68bb68: 1798525015734774.0
toolbridge:{20}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996858
toolbridge:{20}:turns:
  ttl_ms: 3153599997720
  zset:
    omnia-8b0f73bcefd191052f68bb68: 1798525015.734
toolbridge:{21}:call:c2fa7cda975d7d4daafabdd8b4cf5f55:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 0595e918757af92e.4
    head: !!binary |
      mtkgYzJmYTdjZGE5NzVkN2Q0ZGFhZmFiZGQ4YjRjZjVmNTWlb21uaWGmbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2szUFe6XjctB8nK25Xul46dicm93c2VywAHLQdrM1BXuuFLLQfJytuV7pePA
      grBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSnc3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGly
      ZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFpbGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65k
      aWFsZWN0X3N0YXR1c6dwZW5kaW5nMTc5ODUyNTAxNTcyODA1MG9tbmlhLWUyMmRhOWQ1YzE3YjFm
      ODBiYzY5YTI0Zg==
toolbridge:{21}:conversation-watchers:
  hash:
    stream-chat: '1798525015843377'
  ttl_ms: 3153599997869
toolbridge:{21}:conversation:about:messaging:e3cd80c783ca:
  set:
  - streamer
  ttl_ms: 3153599997811
toolbridge:{21}:conversation:head:messaging:e3cd80c783ca:
  hash:
    history_bytes: '873'
    last: '3'
    latest: '{"about":"streamer","install_id":"android-1","user_id":"streamer"}'
    log_bytes: '1481'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-f6a09a5b1e6fac1ae9eaf3df","anchor":1,"reply_to":"b77c102b8151415d8e80dfd672c12479","install_id":"android-1","about":"streamer"}'
  ttl_ms: 3153599997747
toolbridge:{21}:conversation:history:messaging:e3cd80c783ca:
  hash:
    c:c1bd4c0333e5c81be5d148de30f6ae32: '{"about":"streamer","anchor":2,"call":{"id":"c1bd4c0333e5c81be5d148de30f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:e3cd80c783ca","message_id":"theirs/10d7950013df4ba9a304874ab87c0415","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T06:16:55.801000Z","deadline":"2126-12-05T06:16:55.801001Z","allowed_at":null,"started_at":"2026-12-29T06:16:55.833000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
    m:b77c102b8151415d8e80dfd672c12479: '{"about":"streamer","anchor":1,"message":{"about":"streamer","seq":1,"at":1798525015.754,"role":"user","id":"b77c102b8151415d8e80dfd672c12479","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}}'
  ttl_ms: 3153599997751
toolbridge:{21}:conversation:log:messaging:e3cd80c783ca:
  list:
  - '{"about":"streamer","seq":1,"at":1798525015.754,"role":"user","id":"b77c102b8151415d8e80dfd672c12479","kind":"message","install_id":"android-1","user_id":"streamer","text":"Battery?"}'
  - '{"about":"streamer","seq":2,"at":1798525015.817,"kind":"step","call":{"id":"c1bd4c0333e5c81be5d148de30f6ae32","revision":1,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:e3cd80c783ca","message_id":"theirs/10d7950013df4ba9a304874ab87c0415","tool":"scan","arguments":{},"mode":"blocking","state":"queued","attempt":0,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":false,"late_result":false,"created_at":"2026-12-29T06:16:55.801000Z","deadline":"2126-12-05T06:16:55.801001Z","allowed_at":null,"started_at":null,"finished_at":null}}'
  - '{"about":"streamer","seq":3,"at":1798525015.843,"kind":"step","call":{"id":"c1bd4c0333e5c81be5d148de30f6ae32","revision":2,"user_id":"streamer","install_id":"android-1","conversation_id":"messaging:e3cd80c783ca","message_id":"theirs/10d7950013df4ba9a304874ab87c0415","tool":"scan","arguments":{},"mode":"blocking","state":"running","attempt":1,"idempotent":false,"consent":null,"progress":null,"attachments":[],"summary":null,"error":null,"may_have_run":true,"late_result":false,"created_at":"2026-12-29T06:16:55.801000Z","deadline":"2126-12-05T06:16:55.801001Z","allowed_at":null,"started_at":"2026-12-29T06:16:55.833000Z","finished_at":null,"dialect_status":"awaiting_client"}}'
  ttl_ms: 3153599997736
toolbridge:{21}:conversation:members:messaging:e3cd80c783ca:
  set:
  - streamer
  ttl_ms: 3153599997789
toolbridge:{21}:conversation:order:messaging:e3cd80c783ca:
  list:
  - m:b77c102b8151415d8e80dfd672c12479
  - c:c1bd4c0333e5c81be5d148de30f6ae32
  ttl_ms: 3153599997829
toolbridge:{21}:conversation:people:messaging:e3cd80c783ca:
  set:
  - streamer
  ttl_ms: 3153599997795
toolbridge:{21}:conversation:records:messaging:e3cd80c783ca:
  hash:
    c:c1bd4c0333e5c81be5d148de30f6ae32: '{"about":"streamer","revision":2,"anchor":2}'
    m:b77c102b8151415d8e80dfd672c12479: '{"seq":1,"anchor":1,"reply_id":"reply-f6a09a5b1e6fac1ae9eaf3df","about":"streamer","install_id":"android-1","user_id":"streamer"}'
  ttl_ms: 3153599997708
toolbridge:{21}:conversations:
  ttl_ms: 3153599997717
  zset:
    messaging:e3cd80c783ca: 1798525015843377.0
toolbridge:{21}:due:
  zset:
    c2fa7cda975d7d4daafabdd8b4cf5f55: 4952125015728.0
toolbridge:{21}:install:5:omniabrowser:
  hash:
    connections: '0595e918757af92e.4 '
  ttl_ms: 3153599997684
toolbridge:{21}:installs:omnia:
  ttl_ms: 3153599997691
  zset:
    browser: 1798525015.721
toolbridge:{21}:offers:omnia:
  ttl_ms: 3153599997737
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:online:
  set:
  - 5:omniabrowser
toolbridge:{21}:online-offers:omnia:
  ttl_ms: 3153599997673
  zset:
    '* 0000000000000000browser': 0.0
toolbridge:{21}:open:
  zset:
    c2fa7cda975d7d4daafabdd8b4cf5f55: 1798525015728050.0
toolbridge:{21}:open:omnia:
  zset:
    c2fa7cda975d7d4daafabdd8b4cf5f55browser: 1798525015728050.0
toolbridge:{21}:process:0595e918757af92e:
  hash:
    0595e918757af92e.4: 5:omniabrowser
toolbridge:{21}:processes:
  zset:
    0595e918757af92e: 1798525030721.0
toolbridge:{21}:quota-ends:omnia:
  ttl_ms: 3153599997680
  zset:
    conversation:omnia-8b0f73bcefd191052f68bb68: 4952125015.735
toolbridge:{21}:quota-timed:omnia:
  hash:
    ? ''
    : '2965'
    conversation:omnia-8b0f73bcefd191052f68bb68: '2965'
  ttl_ms: 3153599997756
toolbridge:{21}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996850
toolbridge:{21}:senders:omnia:
  hash:
    message-28f65a6a8dd9392a1e4234ba: browser
  ttl_ms: 3153599997774
toolbridge:{21}:sent:omnia:
  list:
  - message-28f65a6a8dd9392a1e4234ba
  ttl_ms: 3153599997717
toolbridge:{21}:turns:
  ttl_ms: 3153599997772
  zset:
    messaging:e3cd80c783ca: 1798525015.754
toolbridge:{21}:user:omnia:
  hash:
    0595e918757af92e: '1'
  ttl_ms: 3153599997738
toolbridge:{22}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996867
toolbridge:{23}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996903
toolbridge:{24}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996795
toolbridge:{25}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996878
toolbridge:{26}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996870
toolbridge:{27}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996820
toolbridge:{28}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996788
toolbridge:{29}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996848
toolbridge:{2}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996860
toolbridge:{30}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996900
toolbridge:{31}:conversation-watchers:
  hash:
    stream-chat: '1798525015715298'
  ttl_ms: 3153599997734
toolbridge:{31}:conversation:about:mekik-8d0448930a9e83bad36b29ba:
  set:
  - mekik
  ttl_ms: 3153599997570
toolbridge:{31}:conversation:head:mekik-8d0448930a9e83bad36b29ba:
  hash:
    last: '0'
  ttl_ms: 3153599997651
toolbridge:{31}:conversation:interrupts:mekik-8d0448930a9e83bad36b29ba:
  hash:
    3d5e8e66eadbf4dc87064871d6a50f2f: '{"revision":1,"call_id":"3d5e8e66eadbf4dc87064871d6a50f2f","id":"3d5e8e66eadbf4dc87064871d6a50f2f","private":true,"user_id":"mekik"}'
  ttl_ms: 3153599997592
toolbridge:{31}:conversation:members:mekik-8d0448930a9e83bad36b29ba:
  set:
  - mekik
  ttl_ms: 3153599997616
toolbridge:{31}:conversation:people:mekik-8d0448930a9e83bad36b29ba:
  set:
  - mekik
  ttl_ms: 3153599997557
toolbridge:{31}:conversation:transcript-state:mekik-8d0448930a9e83bad36b29ba:
  hash:
    bytes: '2008'
    once:1c1567e9f704479bd80f64f3dba50f2f:1c1567e9f704479bd80f64f3dba50f2f: '1'
    once:3d5e8e66eadbf4dc87064871d6a50f2f:3d5e8e66eadbf4dc87064871d6a50f2f: '1'
    once:end:1c1567e9f704479bd80f64f3dba50f2f: '1'
    once:start:1c1567e9f704479bd80f64f3dba50f2f: '1'
    once:start:3d5e8e66eadbf4dc87064871d6a50f2f: '1'
    position: '60001'
  ttl_ms: 3153599997630
toolbridge:{31}:conversation:transcript:mekik-8d0448930a9e83bad36b29ba:
  ttl_ms: 3153599997631
  zset:
    ? '{"call_id":"1c1567e9f704479bd80f64f3dba50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"1c1567e9f704479bd80f64f3dba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"0595e918757af92e.3","position":20000,"private":true,"once":"1c1567e9f704479bd80f64f3dba50f2f:1c1567e9f704479bd80f64f3dba50f2f","install_id":"tab","seq":2,"frame":"{\"type\":\"interrupt\",\"id\":\"1c1567e9f704479bd80f64f3dba50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 20000.0
    ? '{"call_id":"3d5e8e66eadbf4dc87064871d6a50f2f","stand_in":"{\"type\":\"tool_call\",\"data\":{\"id\":\"3d5e8e66eadbf4dc87064871d6a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}","about":"mekik","holder":"0595e918757af92e.3","position":60000,"private":true,"once":"3d5e8e66eadbf4dc87064871d6a50f2f:3d5e8e66eadbf4dc87064871d6a50f2f","install_id":"tab","seq":6,"frame":"{\"type\":\"interrupt\",\"id\":\"3d5e8e66eadbf4dc87064871d6a50f2f\",\"data\":{\"payload\":{},\"tool\":{\"name\":\"locate\",\"params\":{}}}}"}'
    : 60000.0
    ? '{"position":10000,"private":true,"once":"start:1c1567e9f704479bd80f64f3dba50f2f","seq":1,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"1c1567e9f704479bd80f64f3dba50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 10000.0
    ? '{"position":40000,"private":true,"once":"end:1c1567e9f704479bd80f64f3dba50f2f","seq":4,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"1c1567e9f704479bd80f64f3dba50f2f\",\"name\":\"locate\",\"status\":\"completed\"}}"}'
    : 40000.0
    ? '{"position":50000,"private":true,"once":"start:3d5e8e66eadbf4dc87064871d6a50f2f","seq":5,"about":"mekik","frame":"{\"type\":\"tool_call\",\"data\":{\"id\":\"3d5e8e66eadbf4dc87064871d6a50f2f\",\"name\":\"locate\",\"status\":\"running\",\"params\":{}}}"}'
    : 50000.0
    '{"resolves":"1c1567e9f704479bd80f64f3dba50f2f","position":30000,"private":true,"seq":3,"about":"mekik"}': 30000.0
    '{"run":"finished","position":30001}': 30001.0
    '{"run":"interrupted","position":20001}': 20001.0
    '{"run":"interrupted","position":60001}': 60001.0
toolbridge:{31}:conversations:
  ttl_ms: 3153599997564
  zset:
    mekik-8d0448930a9e83bad36b29ba: 1798525015715298.0
toolbridge:{31}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996808
toolbridge:{32}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996840
toolbridge:{33}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996892
toolbridge:{34}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996846
toolbridge:{35}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996812
toolbridge:{36}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996855
toolbridge:{37}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996828
toolbridge:{38}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996875
toolbridge:{39}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996903
toolbridge:{3}:conversation-watchers:
  hash:
    stream-chat: '1798525016000674'
  ttl_ms: 3153599998046
toolbridge:{3}:conversation:about:album:
  set:
  - filer
  ttl_ms: 3153599997985
toolbridge:{3}:conversation:head:album:
  hash:
    history_bytes: '333'
    last: '1'
    latest: '{"about":"filer","user_id":"filer"}'
    log_bytes: '294'
    turn: '{"attempt":0,"reply_id":"reply-063ae75102f548a6e8d6f3ee","anchor":1,"reply_to":"m1","lapses":0,"about":"filer"}'
  ttl_ms: 3153599997958
toolbridge:{3}:conversation:history:album:
  hash:
    m:m1: '{"about":"filer","anchor":1,"message":{"about":"filer","seq":1,"at":1798525016,"role":"user","files":[{"name":"file","id":"37241f44a2cfb6ad56a1fef4e023e5670f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}}'
  ttl_ms: 3153599998066
toolbridge:{3}:conversation:log:album:
  list:
  - '{"about":"filer","seq":1,"at":1798525016,"role":"user","files":[{"name":"file","id":"37241f44a2cfb6ad56a1fef4e023e5670f","mime_type":"text\/plain","sha256":"6615ec53961469e309d6efcb4833734224e2fddc964bd9ad63d0da2a1583712a","size":10}],"kind":"message","id":"m1","user_id":"filer","text":"Look"}'
  ttl_ms: 3153599998031
toolbridge:{3}:conversation:members:album:
  set:
  - filer
  ttl_ms: 3153599997987
toolbridge:{3}:conversation:order:album:
  list:
  - m:m1
  ttl_ms: 3153599997980
toolbridge:{3}:conversation:people:album:
  set:
  - filer
  ttl_ms: 3153599998032
toolbridge:{3}:conversation:records:album:
  hash:
    m:m1: '{"files":"37241f44a2cfb6ad56a1fef4e023e5670f ","anchor":1,"about":"filer","reply_id":"reply-063ae75102f548a6e8d6f3ee","seq":1,"user_id":"filer"}'
  ttl_ms: 3153599998052
toolbridge:{3}:conversations:
  ttl_ms: 3153599998067
  zset:
    album: 1798525016000674.0
toolbridge:{3}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996875
toolbridge:{3}:turns:
  ttl_ms: 3153599998034
  zset:
    album: 1798525016.0
toolbridge:{40}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996905
toolbridge:{41}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996789
toolbridge:{42}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996804
toolbridge:{43}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996890
toolbridge:{44}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996813
toolbridge:{45}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996908
toolbridge:{46}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996827
toolbridge:{47}:call:1c1567e9f704479bd80f64f3dba50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 0595e918757af92e.3
    head: !!binary |
      mtkgMWMxNTY3ZTlmNzA0NDc5YmQ4MGY2NGYzZGJhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    result: !!binary |
      k8QGIk9zbG8ikJA=
    status: !!binary |
      m6ljb21wbGV0ZWQDy0HazNQV53zuy0Hycrbled88o3RhYsABy0HazNQV5987wMtB2szUFevGqMAx
      Nzk4NTI1MDE1NjE3MjExbWVraWstZTM5NjcwNmQ5MTc4MzYzNWRmNDA5M2Yz
  ttl_ms: 3153599997666
toolbridge:{47}:call:3d5e8e66eadbf4dc87064871d6a50f2f:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    handed_to: 0595e918757af92e.3
    head: !!binary |
      mtkgM2Q1ZThlNjZlYWRiZjRkYzg3MDY0ODcxZDZhNTBmMmalbWVraWumbG9jYXRlgadjYXRhbG9n
      qDQyY2JmODZhwMDAwMCQ
    status: !!binary |
      m6dydW5uaW5nAstB2szUFe2RaMtB8nK25XtkWqN0YWLAActB2szUFe2yLctB8nK25XtkWsDAMTc5
      ODUyNTAxNTcxMjcxMm1la2lrLWI2MTlhZjcxOTY4NWRlMDE1OWQ0YWZjNg==
toolbridge:{47}:due:
  zset:
    3d5e8e66eadbf4dc87064871d6a50f2f: 4952125015712.0
toolbridge:{47}:ended:
  zset:
    1c1567e9f704479bd80f64f3dba50f2f: 1798525015617211.0
toolbridge:{47}:install:5:mekiktab:
  hash:
    connections: '0595e918757af92e.3 '
    declared: '1798525015591314'
    names: locate
    sets: !!binary |
      gbIwNTk1ZTkxODc1N2FmOTJlLjOComF0zwAGY7+8rImUpmRpZ2VzdLA5NDQ2M2RmODI1ZjZhM2E2
    tool:locate: 94463df825f6a3a670643c752c957ca7c2efbb7680e10a8b
  ttl_ms: 3153599997567
toolbridge:{47}:installs:mekik:
  ttl_ms: 3153599997588
  zset:
    tab: 1798525015.591
toolbridge:{47}:offers:mekik:
  ttl_ms: 3153599997656
  zset:
    locate 1798525015591314tab: 0.0
toolbridge:{47}:online:
  set:
  - 5:mekiktab
toolbridge:{47}:online-offers:mekik:
  ttl_ms: 3153599997562
  zset:
    locate 1798525015591314tab: 0.0
toolbridge:{47}:open:
  zset:
    3d5e8e66eadbf4dc87064871d6a50f2f: 1798525015712712.0
toolbridge:{47}:open:mekik:
  zset:
    3d5e8e66eadbf4dc87064871d6a50f2ftab: 1798525015712712.0
toolbridge:{47}:process:0595e918757af92e:
  hash:
    0595e918757af92e.3: 5:mekiktab
toolbridge:{47}:processes:
  zset:
    0595e918757af92e: 1798525030591.0
toolbridge:{47}:quota-ends:mekik:
  ttl_ms: 3153599997617
  zset:
    conversation:mekik-8d0448930a9e83bad36b29ba: 4952125015.592
toolbridge:{47}:quota-timed:mekik:
  hash:
    ? ''
    : '2048'
    conversation:mekik-8d0448930a9e83bad36b29ba: '2048'
  ttl_ms: 3153599997558
toolbridge:{47}:quota:mekik:
  string: '1772'
  ttl_ms: 3153599997586
toolbridge:{47}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996909
toolbridge:{47}:tool-sets:mekik:
  hash:
    b94463df825f6a3a6: '748'
    itab: !!binary |
      gqVieXRlc80EAKRzZXRzkbA5NDQ2M2RmODI1ZjZhM2E2
    u94463df825f6a3a6: '1'
  ttl_ms: 3153599997582
toolbridge:{47}:tools:94463df825f6a3a6mekik:
  hash:
    c:locate: ''
    d:locate: '{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaZsb2NhdGXZIDcwNjQzYzc1MmM5NTdjYTdjMmVmYmI3NjgwZTEwYThi
  ttl_ms: 3153599997581
toolbridge:{47}:user:mekik:
  hash:
    0595e918757af92e: '1'
  ttl_ms: 3153599997660
toolbridge:{48}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996806
toolbridge:{49}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996876
toolbridge:{4}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996910
toolbridge:{50}:call:c1bd4c0333e5c81be5d148de30f6ae32:
  hash:
    arguments: !!binary |
      xAJ7fQ==
    head: !!binary |
      mtkgYzFiZDRjMDMzM2U1YzgxYmU1ZDE0OGRlMzBmNmFlMzKoc3RyZWFtZXKkc2NhboKnY2F0YWxv
      Z6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2luZzplM2NkODBjNzgz
      Y2HZJ3RoZWlycy8xMGQ3OTUwMDEzZGY0YmE5YTMwNDg3NGFiODdjMDQxNcCQ
    status: !!binary |
      m6dydW5uaW5nAstB2szUFfNDlstB8nK25XzQ5qlhbmRyb2lkLTHAActB2szUFfVP38tB8nK25XzQ
      5sCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
      Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
      pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50MTc5ODUyNTAx
      NTgwMTA0MnN0cmVhbS1jaGF0LTA2M2Y5N2Q5MjhhZmZhY2NjZjM5YTRmOA==
toolbridge:{50}:changed:streamer:
  ttl_ms: 3153599997837
  zset:
    c1bd4c0333e5c81be5d148de30f6ae32: 1798525015833646.0
toolbridge:{50}:due:
  zset:
    c1bd4c0333e5c81be5d148de30f6ae32: 4952125015802.0
toolbridge:{50}:install:8:streamerandroid-1:
  hash:
    channel_tools: '{"scan":"{\"name\":\"scan\",\"description\":\"A tool\"}"}'
    channels: '{"messaging:e3cd80c783ca":{"at":1,"tools":{"scan":true}}}'
    channels_version: '1798525015790966.2'
    declared: '1798525015795016'
    names: scan
    polled_at: '1798525015.7950001'
    sets: !!binary |
      gaRodHRwgqJhdM8ABmO/vK+lSqZkaWdlc3SwMzMwNWRmODBiMWI1MTAwNA==
    tool:scan: 3305df80b1b5100472b35b117c9f91bdc2efbb7680e10a8b
  ttl_ms: 3153599997862
toolbridge:{50}:installs:streamer:
  ttl_ms: 3153599997762
  zset:
    android-1: 1798525015.795
toolbridge:{50}:offers:streamer:
  ttl_ms: 3153599997839
  zset:
    scan 1798525015795016android-1: 0.0
toolbridge:{50}:online-offers:streamer:
  ttl_ms: 3153599997793
  zset:
    scan 1798525015795016android-1: 0.0
toolbridge:{50}:open:
  zset:
    c1bd4c0333e5c81be5d148de30f6ae32: 1798525015801042.0
toolbridge:{50}:open:streamer:
  zset:
    c1bd4c0333e5c81be5d148de30f6ae32android-1: 1798525015801042.0
toolbridge:{50}:quota-ends:streamer:
  ttl_ms: 3153599997753
  zset:
    conversation:messaging:e3cd80c783ca: 4952125015.757
    install:android-1: 4952125015.79
toolbridge:{50}:quota-timed:streamer:
  hash:
    ? ''
    : '3553'
    conversation:messaging:e3cd80c783ca: '2927'
    install:android-1: '626'
  ttl_ms: 3153599997746
toolbridge:{50}:quota:streamer:
  string: '1776'
  ttl_ms: 3153599997790
toolbridge:{50}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996906
toolbridge:{50}:senders:streamer:
  hash:
    b77c102b8151415d8e80dfd672c12479: android-1
  ttl_ms: 3153599997806
toolbridge:{50}:sent:streamer:
  list:
  - b77c102b8151415d8e80dfd672c12479
  ttl_ms: 3153599997709
toolbridge:{50}:tool-sets:streamer:
  hash:
    b3305df80b1b51004: '752'
    iandroid-1: !!binary |
      gqVieXRlc80EAKRzZXRzkbAzMzA1ZGY4MGIxYjUxMDA0
    u3305df80b1b51004: '1'
  ttl_ms: 3153599997765
toolbridge:{50}:tools:3305df80b1b51004streamer:
  hash:
    c:scan: ''
    d:scan: '{"name":"scan","description":"A tool","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}'
    entries: !!binary |
      gaRzY2Fu2SA3MmIzNWIxMTdjOWY5MWJkYzJlZmJiNzY4MGUxMGE4Yg==
  ttl_ms: 3153599997845
toolbridge:{50}:user:streamer:
  hash:
    polls: '1'
  ttl_ms: 3153599997829
toolbridge:{51}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996873
toolbridge:{52}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996814
toolbridge:{53}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996834
toolbridge:{54}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996869
toolbridge:{55}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996796
toolbridge:{56}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996820
toolbridge:{57}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996873
toolbridge:{58}:conversation-watchers:
  hash:
    stream-chat: '1798525015394334'
  ttl_ms: 3153599997496
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599997373
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '354'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '280'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-f5bea63a93ce5ff78df2085d","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599997336
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798525015.37,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798525015.394,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}}'
  ttl_ms: 3153599997433
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798525015.37,"role":"user","id":"m1","kind":"message","install_id":"phone","user_id":"mia","text":"Where am I?"}'
  - '{"about":"mia","seq":2,"at":1798525015.394,"role":"user","id":"m2","kind":"message","install_id":"phone","user_id":"mia","text":"And now?"}'
  ttl_ms: 3153599997365
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599997440
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599997346
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599997440
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-f5bea63a93ce5ff78df2085d","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-a64e6a63a1a76327fbdd022d","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599997413
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-a64e6a63a1a76327fbdd022d","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599997437
toolbridge:{58}:conversations:
  ttl_ms: 3153599997362
  zset:
    messaging:r1: 1798525015394334.0
toolbridge:{58}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996796
toolbridge:{58}:turns:
  ttl_ms: 3153599997433
  zset:
    messaging:r1: 1798525015.37
toolbridge:{59}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996896
toolbridge:{5}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996808
toolbridge:{60}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996902
toolbridge:{61}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996908
toolbridge:{62}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996821
toolbridge:{63}:resumed:
  string: '1798525014.8429999'
  ttl_ms: 3153599996810
toolbridge:{6}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996866
toolbridge:{7}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996905
toolbridge:{8}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996860
toolbridge:{9}:resumed:
  string: '1798525014.842'
  ttl_ms: 3153599996839
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2szUFcPn
          bctB8nK25XD526VwaG9uZcAAwMDAwMI=
    - - 2-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZWU3Zjc4YTQ4ZDgxMzgwZDM5ODc2MjQzZWFjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBmNzRiYWI2ZThiZDEyNjc1wMDAwJCbp3J1bm5pbmcCy0HazNQV
          w+dty0HycrblcPnbpXBob25lwAHLQdrM1BXG2RfLQfJytuVxtkbAwMI=
    - - 3-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SBlZTdmNzhhNDhkODEzODBkMzk4NzYyNDNlYWM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJupY29tcGxldGVkA8tB
          2szUFcPnbctB8nK25XD526VwaG9uZcABy0HazNQVxtkXwMtB2szUFcszM4Gnc3VtbWFyeadMb2Nh
          dGVkwg==
    - - 4-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFctT
          +MtB8nK25XLU/qVwaG9uZcAAwMDAwMI=
    - - 5-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMzNiODU1NGJhZTYxMzZkODY5MmU2YzNiMGZjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazNQV
          y1P4y0HycrblctT+pXBob25lwAHLQdrM1BXLZFrLQfJytuVy2RbAwMI=
    - - 6-0
      - - changes
        - !!binary |
          3AABlKZmYWlsZWSa2SAzM2I4NTU0YmFlNjEzNmQ4NjkyZTZjM2IwZmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumZmFpbGVkA8tB2szUFctT
          +MtB8nK25XLU/qVwaG9uZcABy0HazNQVy2RawMtB2szUFct0vIKoYW5zd2VyZWTDpWVycm9ygqdt
          ZXNzYWdlqk5vIHNpZ25hbC6kY29kZap0b29sX2Vycm9ywg==
    - - 7-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgNzg0YTg1OTY2Y2IwMGY5OWQ5YjhkMTRmYjRjNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrM1BXLlYHLQfJytuVy5WClcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 8-0
      - - changes
        - !!binary |
          3AABlKZkZW5pZWSa2SA3ODRhODU5NjZjYjAwZjk5ZDliOGQxNGZiNGM0MDA0MaNtaWGqdGFrZV9w
          aG90b4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBkZTlkYzAxY2E4NmUz
          YjcwYmI0MDczYmRkM2UyOWUwOKdtZXNzYWdlrVRha2UgYSBwaG90bz+wMDVlOWU1NWM4ZWJjOTRl
          OMDAwMCQm6ZkZW5pZWQCy0HazNQVy5WBy0HycrblcuVgpXBob25lwADAwMtB2szUFc0OVoOoZGVj
          aXNpb26kZGVueaVlcnJvcoKnbWVzc2FnZbRUaGUgcGVyc29uIGRlY2xpbmVkLqRjb2RlpmRlbmll
          ZKdjb25zZW50gqJpZNkgZGU5ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1U
          YWtlIGEgcGhvdG8/wg==
    - - 9-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFc0e
          uMtB8nK25XNHrqVwaG9uZcAAwMDAwMI=
    - - 10-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBmNTk5NTY1YzNkZTJkYWNlN2I1NTBlYmY2N2M0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2szUFc0euMtB8nK25XNHrqVwaG9uZcAAwMDLQdrM1BXO+duBpWVycm9ygqdtZXNzYWdlt1RoZSBj
          YWxsIHdhcyBjYW5jZWxsZWQupGNvZGWpY2FuY2VsbGVkwg==
    - - 11-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA0NTI5YmJiMGEzYTE1ZWMwNTU4YjUwNmE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFc8a
          oMtB2szUFc++d6VwaG9uZcAAwMDAwMI=
    - - 12-0
      - - changes
        - !!binary |
          3AABlKdleHBpcmVkmtkgNDUyOWJiYjBhM2ExNWVjMDU1OGI1MDZhOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp2V4cGlyZWQCy0HazNQV
          zxqgy0HazNQVz753pXBob25lwADAwMtB2szUFdC0OYGlZXJyb3KCp21lc3NhZ2XZJU5vIGRldmlj
          ZSBwaWNrZWQgdXAgdGhlIGNhbGwgaW4gdGltZS6kY29kZa1ub3RfcGlja2VkX3Vwwg==
    - - 13-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYWU4MGQ4Yjc2N2ZiZTk5MjZmNTQ1NWQ3YjljNDAwNDGj
          bWlhqnRha2VfcGhvdG+Cp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgZGU5
          ZGMwMWNhODZlM2I3MGJiNDA3M2JkZDNlMjllMDinbWVzc2FnZa1UYWtlIGEgcGhvdG8/sDA1ZTll
          NTVjOGViYzk0ZTjAwMDAkJuwYXdhaXRpbmdfY29uc2VudAHLQdrM1BXQxJzLQfJytuV0MSelcGhv
          bmXAAMDAwIGnY29uc2VudIKiaWTZIGRlOWRjMDFjYTg2ZTNiNzBiYjQwNzNiZGQzZTI5ZTA4p21l
          c3NhZ2WtVGFrZSBhIHBob3RvP8I=
    - - 14-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmYWFmOThlNDkzZGZjYjU0NDVmNDQwZjc0M2M0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGY3NGJhYjZlOGJkMTI2NzXAwMDAkJumcXVldWVkActB2szUFdDU
          /stB8nK25XQ1QKVwaG9uZcAAwMDAwMI=
    - - 15-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SA3OGU2OTk1ZjVjMjM2OTUxMjMxYTdiMjg3YWM0MDA0MaNtaWGndmlicmF0
          ZYKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrAzZDRmNzEwYTY0NzRh
          NmUzwMDAwJCbpnF1ZXVlZAHLQdrM1BXQ5WDLQfJytuV0OVjAwADAwMDAwg==
    - - 16-0
      - - changes
        - !!binary |
          3AABlLBhd2FpdGluZ19jb25zZW50mtkgYmI0NmNlMTgxOTMwNjhjNDE2OWVhNWRkYTljNDAwNDGj
          bWlhqnJlYWRfbm90ZXOCp2NhdGFsb2eoNDJjYmY4NmGvY2F0YWxvZ19jb25zZW50gqJpZNkgYWI3
          Yzk3MGM0YjM3ZmZlMDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP7A5MWMxNjMw
          MzhiODkzYWRjwMDAwJCbsGF3YWl0aW5nX2NvbnNlbnQBy0HazNQV0QYly0HycrbldEGJpXBob25l
          wADAwMCBp2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdmZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNz
          YWdlq1JlYWQgbm90ZXM/wg==
    - - 17-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBiYjQ2Y2UxODE5MzA2OGM0MTY5ZWE1ZGRhOWM0MDA0MaNtaWGqcmVhZF9u
          b3Rlc4KnY2F0YWxvZ6g0MmNiZjg2Ya9jYXRhbG9nX2NvbnNlbnSComlk2SBhYjdjOTcwYzRiMzdm
          ZmUwOWRhYTY5MTQ2YTg0MGVjYqdtZXNzYWdlq1JlYWQgbm90ZXM/sDkxYzE2MzAzOGI4OTNhZGPA
          wMDAkJumcXVldWVkAstB2szUFdEGJctB8nK25XRBiaVwaG9uZcAAwMDAg6hkZWNpc2lvbqxhbGxv
          d19hbHdheXOqYWxsb3dlZF9hdMtB2szUFdEm6adjb25zZW50gqJpZNkgYWI3Yzk3MGM0YjM3ZmZl
          MDlkYWE2OTE0NmE4NDBlY2KnbWVzc2FnZatSZWFkIG5vdGVzP8I=
    - - 18-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAyOWQxMmExZmMwZTNlMjFmMTAwMzg5NDE4YmM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFdND
          lstB8nK25XTQ5qVwaG9uZcAAwMDAwMI=
    - - 19-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMjlkMTJhMWZjMGUzZTIxZjEwMDM4OTQxOGJjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazNQV
          00OWy0HycrbldNDmpXBob25lwAHLQdrM1BXTZFrLQfJytuV02RbAwMI=
    - - 20-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkYzlkNGEzZDUxMjY2M2RlNWU1ZTdjYzhkZGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFdN0
          vMtB8nK25XTdL6VwaG9uZcAAwMDAwMI=
    - - 21-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZGM5ZDRhM2Q1MTI2NjNkZTVlNWU3Y2M4ZGRjNDAwNDGjbWlhpmxvY2F0
          ZYGnY2F0YWxvZ6g0MmNiZjg2YbBiMzg2MGNjY2JhNGVkYzJmwMDAwJCbp3J1bm5pbmcCy0HazNQV
          03S8y0HycrbldN0vpXBob25lwAHLQdrM1BXT1wrLQfJytuV09cLAwMI=
    - - 22-0
      - - changes
        - !!binary |
          3AABlKhwcm9ncmVzc5rZIDI5ZDEyYTFmYzBlM2UyMWYxMDAzODk0MThiYzQwMDQxo21pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmGwYjM4NjBjY2NiYTRlZGMyZsDAwMCQm6dydW5uaW5nA8tB2szU
          FdNDlstB8nK25XTQ5qVwaG9uZcABy0HazNQV02Ray0HycrbldWyLwIGocHJvZ3Jlc3OBqGZyYWN0
          aW9uyj8AAADC
    - - 23-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9jYXRl
          gadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJumcXVldWVkActB2szUFdvn
          bctB8nK25Xb526Z0YWJsZXTAAMDAwMDC
    - - 24-0
      - - changes
        - !!binary |
          3AABlKljYW5jZWxsZWSa2SBhN2IyYmNmOTE4YWFhMGJmOWYxMWQ0OWIwMGM0MDA0MaNtaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhsGIzODYwY2NjYmE0ZWRjMmbAwMDAkJupY2FuY2VsbGVkAstB
          2szUFdvnbctB8nK25Xb526Z0YWJsZXTAAMDAy0HazNQV3si0gaVlcnJvcoKnbWVzc2FnZbpUaGUg
          ZGV2aWNlIHdhcyBzaWduZWQgb3V0LqRjb2Rlr2luc3RhbGxfcmV2b2tlZMI=
    - - 25-0
      - - changes
        - !!binary |
          kZWncmVmdXNlZMDAwoKkY29kZax1bmtub3duX3Rvb2ynbWVzc2FnZdlTRW50cnkgMTc5ODUyNTAx
          NTQ4OC0wIG9mIHRvb2xicmlkZ2U6ZXZlbnRzOjAgd2FzIHJlZnVzZWQuIEl0cyBkZWFkIGxldHRl
          ciBzYXlzIHdoeS4=
    - - 26-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAxYzE1NjdlOWY3MDQ0NzliZDgwZjY0ZjNkYmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrM1BXnfO7LQfJytuV53zyjdGFi
          wADAwMDAwg==
    - - 27-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgMWMxNTY3ZTlmNzA0NDc5YmQ4MGY2NGYzZGJhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2szUFed87stB8nK25XnfPKN0
          YWLAActB2szUFeffO8tB8nK25XnfPMDAwg==
    - - 28-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SAxYzE1NjdlOWY3MDQ0NzliZDgwZjY0ZjNkYmE1MGYyZqVtZWtpa6Zs
          b2NhdGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbqWNvbXBsZXRlZAPLQdrM1BXnfO7LQfJytuV5
          3zyjdGFiwAHLQdrM1BXn3zvAy0HazNQV68aowMI=
    - - 29-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzZDVlOGU2NmVhZGJmNGRjODcwNjQ4NzFkNmE1MGYyZqVtZWtpa6Zsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrM1BXtkWjLQfJytuV7ZFqjdGFi
          wADAwMDAwg==
    - - 30-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgM2Q1ZThlNjZlYWRiZjRkYzg3MDY0ODcxZDZhNTBmMmalbWVraWumbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2szUFe2RaMtB8nK25XtkWqN0
          YWLAActB2szUFe2yLctB8nK25XtkWsDAwg==
    - - 31-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjMmZhN2NkYTk3NWQ3ZDRkYWFmYWJkZDhiNGNmNWY1NaVvbW5pYaZsb2Nh
          dGWBp2NhdGFsb2eoNDJjYmY4NmHAwMDAwJCbpnF1ZXVlZAHLQdrM1BXul43LQfJytuV7peOnYnJv
          d3NlcsAAwMDAwMI=
    - - 32-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzJmYTdjZGE5NzVkN2Q0ZGFhZmFiZGQ4YjRjZjVmNTWlb21uaWGmbG9j
          YXRlgadjYXRhbG9nqDQyY2JmODZhwMDAwMCQm6dydW5uaW5nAstB2szUFe6XjctB8nK25Xul46di
          cm93c2VywAHLQdrM1BXuuFLLQfJytuV7pePAgrBkaWFsZWN0X3N0YXR1c2Vzhqljb21wbGV0ZWSn
          c3VjY2Vzc6ZkZW5pZWSmZGVuaWVkp2V4cGlyZWSmZGVuaWVkqWNhbmNlbGxlZKZkZW5pZWSmZmFp
          bGVkpWVycm9yp3J1bm5pbmencGVuZGluZ65kaWFsZWN0X3N0YXR1c6dwZW5kaW5nwg==
    - - 33-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBjMWJkNGMwMzMzZTVjODFiZTVkMTQ4ZGUzMGY2YWUzMqhzdHJlYW1lcqRz
          Y2FugqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThiwMC2bWVzc2FnaW5n
          OmUzY2Q4MGM3ODNjYdkndGhlaXJzLzEwZDc5NTAwMTNkZjRiYTlhMzA0ODc0YWI4N2MwNDE1wJCb
          pnF1ZXVlZAHLQdrM1BXzQ5bLQfJytuV80OapYW5kcm9pZC0xwADAwMDAwg==
    - - 34-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgYzFiZDRjMDMzM2U1YzgxYmU1ZDE0OGRlMzBmNmFlMzKoc3RyZWFtZXKk
          c2NhboKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YsDAtm1lc3NhZ2lu
          ZzplM2NkODBjNzgzY2HZJ3RoZWlycy8xMGQ3OTUwMDEzZGY0YmE5YTMwNDg3NGFiODdjMDQxNcCQ
          m6dydW5uaW5nAstB2szUFfNDlstB8nK25XzQ5qlhbmRyb2lkLTHAActB2szUFfVP38tB8nK25XzQ
          5sCCsGRpYWxlY3Rfc3RhdHVzZXOGqWNvbXBsZXRlZKljb21wbGV0ZWSncnVubmluZ69hd2FpdGlu
          Z19jbGllbnSnZXhwaXJlZKZmYWlsZWSpY2FuY2VsbGVkqWNhbmNlbGxlZKZmYWlsZWSmZmFpbGVk
          pmRlbmllZKljYW5jZWxsZWSuZGlhbGVjdF9zdGF0dXOvYXdhaXRpbmdfY2xpZW50wg==
    - - 35-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SAzYTdiODlhNTEyYTcyNGExYjhmNzEzNWU3YTMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZiMzZjZGUzN2Zm
          NDVjNmLAwMDAkYWiaWTZIjdjZjU3NzBhNjNiNGEzZGQzYzkyNTIzZmVjZjVlNmM5MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrM1BX7523LQfJytuV++dvAwADAwMDAwg==
    - - 36-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgM2E3Yjg5YTUxMmE3MjRhMWI4ZjcxMzVlN2EzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmYjM2Y2RlMzdm
          ZjQ1YzZiwMDAwJGFomlk2SI3Y2Y1NzcwYTYzYjRhM2RkM2M5MjUyM2ZlY2Y1ZTZjOTBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2szUFfvnbctB8nK25X7526ZjYW1lcmHAActB2szUFfybpstB8nK25X8m6sCBqGJv
          dW5kX2luAsI=
    - - 37-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBmMmM0OWNmMDkxOGExMmU1MzQzNzY3YTM2MzMyNzBjZqVmaWxlcqdkZXZl
          bG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZiMzZjZGUzN2Zm
          NDVjNmLAwMDAkYWiaWTZIjdjZjU3NzBhNjNiNGEzZGQzYzkyNTIzZmVjZjVlNmM5MGakbmFtZatn
          csO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3ZGEx
          YzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5ZjabpnF1
          ZXVlZAHLQdrM1BX/GqDLQfJytuV/xqjAwADAwMDAwg==
    - - 38-0
      - - changes
        - !!binary |
          3AABlKdydW5uaW5nmtkgZjJjNDljZjA5MThhMTJlNTM0Mzc2N2EzNjMzMjcwY2alZmlsZXKnZGV2
          ZWxvcIKnY2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYzJlZmJiNzY4MGUxMGE4YrBmYjM2Y2RlMzdm
          ZjQ1YzZiwMDAwJGFomlk2SI3Y2Y1NzcwYTYzYjRhM2RkM2M5MjUyM2ZlY2Y1ZTZjOTBmpG5hbWWr
          Z3LDtsOfZS50eHSpbWltZV90eXBlqnRleHQvcGxhaW6kc2l6ZQqmc2hhMjU22UAwMGE0YzYzN2Rh
          MWM5MjAzNWFlNWJjYTIzMWJjMGJjNDg5NWRiMTZhNGU1N2NkMmI5ZDMyMjliMGRkMjlmOWY2m6dy
          dW5uaW5nAstB2szUFf8aoMtB8nK25X/GqKZjYW1lcmHAActB2szUFf987stB8nK25X/fPMCBqGJv
          dW5kX2luAsI=
    - - 39-0
      - - changes
        - !!binary |
          3AABlKljb21wbGV0ZWSa2SAzYTdiODlhNTEyYTcyNGExYjhmNzEzNWU3YTMyNzBjZqVmaWxlcqdk
          ZXZlbG9wgqdjYXRhbG9nqDQyY2JmODZhpnNjaGVtYbBjMmVmYmI3NjgwZTEwYThisGZiMzZjZGUz
          N2ZmNDVjNmLAwMDAkYWiaWTZIjdjZjU3NzBhNjNiNGEzZGQzYzkyNTIzZmVjZjVlNmM5MGakbmFt
          ZatncsO2w59lLnR4dKltaW1lX3R5cGWqdGV4dC9wbGFpbqRzaXplCqZzaGEyNTbZQDAwYTRjNjM3
          ZGExYzkyMDM1YWU1YmNhMjMxYmMwYmM0ODk1ZGIxNmE0ZTU3Y2QyYjlkMzIyOWIwZGQyOWY5Zjab
          qWNvbXBsZXRlZAPLQdrM1BX7523LQfJytuV++dumY2FtZXJhwAHLQdrM1BX8m6bAy0HazNQV/64U
          gqZjaHVua3ODp2F0dGVtcHQBpWNvdW50A6VieXRlcz2oYm91bmRfaW4Cwg==
    - - 40-0
      - - changes
        - !!binary |
          3AABlKZxdWV1ZWSa2SBkNzUxNTJmNWFlZTZiNWRhNmYwODFhMDBjMmM0MDA0MaNtaWGkb25jZYKn
          Y2F0YWxvZ6g0MmNiZjg2YaZzY2hlbWGwYThjM2RhNTQ5ZjZmYjExZrA4NGNiMmIzNmIzOTI2Y2Ez
          wMDAwJCbpnF1ZXVlZAHLQdrM1BZwcrDLQfJytuWcHKymbGFwdG9wwADAwMDAwg==
    groups: {}
    last_id: 40-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798525015486642'
    last: '40'
    toolbridge:{0}:changes: 1798525017757-0
    unmarked: '8335'
toolbridge:{feed}:lease:relay:
  string: 0595e918757af92e
  ttl_ms: 2418
toolbridge:{policy}:current:
  string: '{"since":1798525014764405,"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_stream_bytes":16777216,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"max_file_bytes":1073741824,"max_device_file_bytes_per_user":10737418240,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0,"file_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{stream-chat}:due:
  ttl_ms: 3153599998099
  zset:
    messaging:e3cd80c783ca/theirs/10d7950013df4ba9a304874ab87c0415: 1798525020848.0
toolbridge:{stream-chat}:lease:turns:
  string: 0595e918757af92e
  ttl_ms: 2433
toolbridge:{stream-chat}:message:messaging:e3cd80c783ca/theirs/10d7950013df4ba9a304874ab87c0415:
  hash:
    call:c1bd4c0333e5c81be5d148de30f6ae32: '1'
    holder: 35a07ef308611263
    not_before: '1798525016.2520001'
    version: '2'
    written: '{"stored":"8c54a9654eb5334d67c2d9719d6c78ad","exists":true,"has_steps":true,"announce_every":5.0,"announce_at":1798525020.847404}'
  ttl_ms: 3153599997886
toolbridge:{stream-chat}:note:00ea7197d429fcedbed3801a8f811d94:
  string: taken
  ttl_ms: 3153599997778
toolbridge:{stream-chat}:note:2d12ee930213e445b7f12e767c5c9c20:
  string: taken
  ttl_ms: 3153599997740
toolbridge:{stream-chat}:note:675f39c0cd80219af05b4559f76f183a:
  string: ''
  ttl_ms: 3153599997698
toolbridge:{stream-chat}:note:a3d9458b6fe8762d9011e502641ad066:
  string: taken
  ttl_ms: 3153599997800
toolbridge:{stream-chat}:note:read:messaging:e3cd80c783ca:
  string: '3'
  ttl_ms: 3153599997837
toolbridge:{stream-chat}:note:read:messaging:r1:
  string: '2'
  ttl_ms: 3153599997501
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604797543
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798525015488-0:
  string: ''
  ttl_ms: 597579
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 4811
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 0595e918757af92e
  ttl_ms: 2440
