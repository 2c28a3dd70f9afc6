toolbridge:dead-letters:
  stream:
    entries:
    - - 1798279186083-0
      - - code
        - unknown_tool
      - - message
        - 'Install ''phone'' has no tool ''no_such_tool''. The tools are: locate, read_notes, take_photo, vibrate.'
      - - event
        - '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
      - - replayable
        - '1'
      - - key
        - refused
    groups: {}
    last_id: 1798279186083-0
  ttl_ms: 604798714
toolbridge:events:0:
  stream:
    entries:
    - - 1798279187335-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798279187336-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798279187337-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"98aef96f57fe4cb898cafdb7845cebb8","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798279187335-0
        pending:
          1798279187335-0: backend
    last_id: 1798279187337-0
toolbridge:format:
  string: '1'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798279187272-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879187.272","revision":2,"id":"d75152f5aee6b5da6f081a00c2c40041","claim_id":"c3fdffd8d66fafbc-1","attempt":1,"may_have_run":true,"created_at":"1798279187.267","user_id":"mia","state":"running","fingerprint":"84cb2b36b3926ca3","started_at":"1798279187.272","position":"1798279187267072","deadline":"4951879187.267","install_id":"laptop","tool":"once","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 1798279187275-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"c3fdffd8d66fafbc-1","user_id":"mia","deadline":"4951879187.267","install_id":"laptop","revision":3,"fingerprint":"84cb2b36b3926ca3","created_at":"1798279187.267","state":"running","attempt":1,"started_at":"1798279187.272","position":"1798279187267072","tool":"once","id":"d75152f5aee6b5da6f081a00c2c40041","lease_until":"4951879187.275","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 1798279187276-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"d7efbf5ef6325e3c","created_at":"1798279187.276","user_id":"mia","state":"queued","id":"f5497cebd69e33e07152141632c40041","deadline":"4951879187.276","position":"1798279187276767","install_id":"laptop","tool":"once"}}]'
    - - 1798279187279-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879187.278","revision":2,"attempt":1,"id":"f5497cebd69e33e07152141632c40041","may_have_run":true,"created_at":"1798279187.276","user_id":"mia","state":"running","claim_id":"c3fdffd8d66fafbc-2","started_at":"1798279187.278","deadline":"4951879187.276","tool":"once","position":"1798279187276767","install_id":"laptop","fingerprint":"d7efbf5ef6325e3c"}}]'
    - - 1798279187281-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"c3fdffd8d66fafbc-2","user_id":"mia","deadline":"4951879187.276","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798279187.276","state":"running","id":"f5497cebd69e33e07152141632c40041","started_at":"1798279187.278","position":"1798279187276767","tool":"once","fingerprint":"d7efbf5ef6325e3c","lease_until":"4951879187.281","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 1798279187282-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"id":"9ba8c5d0d8acc4eb874992baf1c40041","fingerprint":"ecdca74dd7e19306","idempotent":true,"user_id":"mia","state":"queued","position":"1798279187282699","deadline":"4951879187.282","created_at":"1798279187.282","install_id":"laptop","tool":"again"}}]'
    - - 1798279187285-0
      - - changes
        - '[{"event":"running","call":{"may_have_run":true,"claim_id":"c3fdffd8d66fafbc-3","user_id":"mia","deadline":"4951879187.282","tool":"again","revision":2,"fingerprint":"ecdca74dd7e19306","created_at":"1798279187.282","install_id":"laptop","state":"running","idempotent":true,"started_at":"1798279187.285","position":"1798279187282699","attempt":1,"id":"9ba8c5d0d8acc4eb874992baf1c40041","lease_until":"4951879187.285","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 1798279187288-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"idempotent":true,"user_id":"mia","deadline":"4951879187.282","tool":"again","revision":3,"fingerprint":"ecdca74dd7e19306","created_at":"1798279187.282","install_id":"laptop","state":"running","claim_id":"c3fdffd8d66fafbc-3","started_at":"1798279187.285","position":"1798279187282699","id":"9ba8c5d0d8acc4eb874992baf1c40041","attempt":1,"lease_until":"4951879187.288","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 1798279187333-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279187.332","user_id":"mia","state":"queued","id":"2f87b74cf2a2d3008e954e7ee7c40041","deadline":"4951879187.332","position":"1798279187332875","install_id":"phone","tool":"locate"},"offline":true}]'
    - - 1798279187333-1
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798279187.333","id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798279187.332","user_id":"mia","state":"cancelled","deadline":"4951879187.332","tool":"locate","position":"1798279187332875","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    groups: {}
    last_id: 1798279187333-1
toolbridge:{0}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998421
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '5'
toolbridge:{10}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998430
toolbridge:{11}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998418
toolbridge:{12}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998437
toolbridge:{13}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998421
toolbridge:{14}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998431
toolbridge:{15}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998441
toolbridge:{16}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998440
toolbridge:{17}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998409
toolbridge:{18}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998434
toolbridge:{19}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998437
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: '{}'
    status: '{"progress":{"fraction":0.5},"revision":3,"fingerprint":"b3860cccba4edc2f","install_id":"phone","id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798279186.057","user_id":"mia","state":"running","position":"1798279186057503","started_at":"1798279186.058","deadline":"4951879186.057","tool":"locate","claim_id":"73fde650659b46959ce1f05d7b8b30d4","lease_until":"4951879186.061","attempt":1}'
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798279187.333","id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798279187.332","user_id":"mia","state":"cancelled","deadline":"4951879187.332","tool":"locate","position":"1798279187332875","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599999968
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: '{}'
    status: '{"may_have_run":true,"claim_id":"bc55d802b5424519ac95cdf86b4ad822","user_id":"mia","deadline":"4951879185.943","tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":"1798279185.944","created_at":"1798279185.943","state":"failed","answered":true,"started_at":"1798279185.943","position":"1798279185943087","fingerprint":"b3860cccba4edc2f","install_id":"phone","error":{"message":"No signal.","code":"tool_error"},"attempt":1}'
  ttl_ms: 3153599998559
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798279186.050","error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":"1798279185.951","user_id":"mia","state":"expired","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798279185.961","install_id":"phone","position":"1798279185951491","tool":"locate","watchers":{"7ec0f3d6b1db54d6":"changes"}}'
  ttl_ms: 3153599998674
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798279185.948","error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":"1798279185.945","user_id":"mia","state":"denied","deadline":"4951879185.945","tool":"take_photo","position":"1798279185945742","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"decision":"deny","install_id":"phone","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"}}'
    timeline: '{"at":1798279185.948,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599998575
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":"1798279186.055","user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","deadline":"4951879186.055","declared_only":true,"position":"1798279186055090","tool":"vibrate"}'
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: '{"until":"rerun"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"idempotent":true,"user_id":"mia","deadline":"4951879187.282","tool":"again","revision":3,"fingerprint":"ecdca74dd7e19306","created_at":"1798279187.282","install_id":"laptop","state":"running","claim_id":"c3fdffd8d66fafbc-3","started_at":"1798279187.285","position":"1798279187282699","id":"9ba8c5d0d8acc4eb874992baf1c40041","attempt":1,"lease_until":"4951879187.288","watchers":{"7ec0f3d6b1db54d6":"changes"}}'
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798279186.077","id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":"1798279186.073","user_id":"mia","state":"cancelled","deadline":"4951879186.073","tool":"locate","position":"1798279186073989","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599998693
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798279186.053","user_id":"mia","state":"awaiting_consent","position":"1798279186053167","deadline":"4951879186.053","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}'
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"allowed_at":"1798279186.056","id":"bb46ce18193068c4169ea5dda9c40041","deadline":"4951879186.056","created_at":"1798279186.056","user_id":"mia","state":"queued","tool":"read_notes","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"position":"1798279186056092","decision":"allow_always","install_id":"phone","fingerprint":"91c163038b893adc"}'
    timeline: '{"at":1798279186.056,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: '{"until":"unsent"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"c3fdffd8d66fafbc-1","user_id":"mia","deadline":"4951879187.267","install_id":"laptop","revision":3,"fingerprint":"84cb2b36b3926ca3","created_at":"1798279187.267","state":"running","attempt":1,"started_at":"1798279187.272","position":"1798279187267072","tool":"once","id":"d75152f5aee6b5da6f081a00c2c40041","lease_until":"4951879187.275","watchers":{"7ec0f3d6b1db54d6":"changes"}}'
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: '{}'
    status: '{"lease_until":"4951879186.059","revision":2,"attempt":1,"id":"dc9d4a3d512663de5e5e7cc8ddc40041","may_have_run":true,"created_at":"1798279186.058","user_id":"mia","state":"running","claim_id":"98aef96f57fe4cb898cafdb7845cebb8","started_at":"1798279186.059","deadline":"4951879186.058","tool":"locate","position":"1798279186058782","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    result: '"output":{"city": "Troms\u00f8", "empty": [], "large": 9223372036854775808, "nul": "\u0000"},"attachments":[{"mime_type":"image/png","data":"iVBORw=="}]'
    status: '{"may_have_run":true,"claim_id":"0a46c32a3acd491e968c2ad9a3fdb9d1","user_id":"mia","deadline":"4951879185.928","tool":"locate","revision":3,"finished_at":"1798279185.941","attempt":1,"created_at":"1798279185.928","answered":true,"state":"completed","summary":"Located","started_at":"1798279185.937","position":"1798279185928283","fingerprint":"f74bab6e8bd12675","install_id":"phone","id":"ee7f78a48d81380d39876243eac40041"}'
  ttl_ms: 3153599998569
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: '{"until":"interrupted"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"c3fdffd8d66fafbc-2","user_id":"mia","deadline":"4951879187.276","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798279187.276","state":"running","id":"f5497cebd69e33e07152141632c40041","started_at":"1798279187.278","position":"1798279187276767","tool":"once","fingerprint":"d7efbf5ef6325e3c","lease_until":"4951879187.281","watchers":{"7ec0f3d6b1db54d6":"changes"}}'
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798279185.950","id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798279185.948","user_id":"mia","state":"cancelled","deadline":"4951879185.948","tool":"locate","position":"1798279185948968","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599998575
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    status: '{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798279186.053","user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","deadline":"4951879186.053","position":"1798279186053741","install_id":"phone","tool":"locate"}'
toolbridge:{1}:declarations:3:mialaptop:
  hash:
    869884a7817aba45.3: '{"tools":{"again":{"definition":"{\"name\":\"again\",\"tool\":{\"name\":\"again\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":true,\"max_output_bytes\":null,\"consent\":null}}"},"once":{"definition":"{\"name\":\"once\",\"tool\":{\"name\":\"once\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798279187254055","digest":"decbe5a34b4d2d76"}'
  ttl_ms: 3153599999877
toolbridge:{1}:declarations:3:miaphone:
  hash:
    869884a7817aba45.1: '{"tools":{"take_photo":{"definition":"{\"name\":\"take_photo\",\"tool\":{\"name\":\"take_photo\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"locate":{"definition":"{\"name\":\"locate\",\"tool\":{\"name\":\"locate\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"read_notes":{"definition":"{\"name\":\"read_notes\",\"tool\":{\"name\":\"read_notes\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"vibrate":{"definition":"{\"name\":\"vibrate\",\"tool\":{\"name\":\"vibrate\",\"description\":\"Buzz.\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798279185918238","digest":"497297a4f98a6ca4"}'
  ttl_ms: 3153599998677
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4951879186057.0
    78e6995f5c236951231a7b287ac40041: 4951879186055.0
    9ba8c5d0d8acc4eb874992baf1c40041: 4951879187282.0
    ae80d8b767fbe9926f5455d7b9c40041: 4951879186053.0
    bb46ce18193068c4169ea5dda9c40041: 4951879186056.0
    d75152f5aee6b5da6f081a00c2c40041: 4951879187267.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4951879186058.0
    f5497cebd69e33e07152141632c40041: 4951879187276.0
    faaf98e493dfcb5445f440f743c40041: 4951879186053.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798279187332875.0
    33b8554bae6136d8692e6c3b0fc40041: 1798279185943087.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798279185951491.0
    784a85966cb00f99d9b8d14fb4c40041: 1798279185945742.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798279186073989.0
    ee7f78a48d81380d39876243eac40041: 1798279185928283.0
    f599565c3de2dace7b550ebf67c40041: 1798279185948968.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798279186.056,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    declared: '1798279187.2539999'
    definitions: '[{"name":"once","tool":{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"again","tool":{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}}]'
    tool:again: ''
    tool:once: ''
  ttl_ms: 3153599999867
toolbridge:{1}:install:3:miaphone:
  hash:
    declared: '1798279185.918'
    definitions: '[{"name":"read_notes","tool":{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"locate","tool":{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"take_photo","tool":{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"vibrate","tool":{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}}]'
    departed: 497297a4f98a6ca4
    tool:locate: ''
    tool:read_notes: ''
    tool:take_photo: ''
    tool:vibrate: ''
  ttl_ms: 3153599998711
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999869
  zset:
    laptop: 1798279187.254
    phone: 1798279186.069
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798279186057503.0
    78e6995f5c236951231a7b287ac40041: 1798279186055090.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798279187282699.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798279186053167.0
    bb46ce18193068c4169ea5dda9c40041: 1798279186056092.0
    d75152f5aee6b5da6f081a00c2c40041: 1798279187267072.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798279186058782.0
    f5497cebd69e33e07152141632c40041: 1798279187276767.0
    faaf98e493dfcb5445f440f743c40041: 1798279186053741.0
toolbridge:{1}:open:mia:
  set:
  - 29d12a1fc0e3e21f100389418bc40041
  - 78e6995f5c236951231a7b287ac40041
  - 9ba8c5d0d8acc4eb874992baf1c40041
  - ae80d8b767fbe9926f5455d7b9c40041
  - bb46ce18193068c4169ea5dda9c40041
  - d75152f5aee6b5da6f081a00c2c40041
  - dc9d4a3d512663de5e5e7cc8ddc40041
  - f5497cebd69e33e07152141632c40041
  - faaf98e493dfcb5445f440f743c40041
toolbridge:{1}:process:869884a7817aba45:
  hash:
    869884a7817aba45.3: mia
toolbridge:{1}:processes:
  zset:
    869884a7817aba45: 1798279202254.0
toolbridge:{1}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998416
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798279186.077125'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599998679
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599998684
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999946
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998564
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998684
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599998583
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998698
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599998578
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998557
toolbridge:{1}:user:mia:
  hash:
    c:869884a7817aba45.3: laptop
    version: '1798279187254055'
  ttl_ms: 3153599999887
toolbridge:{20}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998435
toolbridge:{21}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998434
toolbridge:{22}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998416
toolbridge:{23}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998423
toolbridge:{24}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998412
toolbridge:{25}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998406
toolbridge:{26}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998419
toolbridge:{27}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998436
toolbridge:{28}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998440
toolbridge:{29}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998441
toolbridge:{2}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998443
toolbridge:{30}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998433
toolbridge:{31}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998432
toolbridge:{32}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998437
toolbridge:{33}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998436
toolbridge:{34}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998441
toolbridge:{35}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998436
toolbridge:{36}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998434
toolbridge:{37}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998410
toolbridge:{38}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998431
toolbridge:{39}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998426
toolbridge:{3}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998420
toolbridge:{40}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998415
toolbridge:{41}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998414
toolbridge:{42}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998421
toolbridge:{43}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998416
toolbridge:{44}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998413
toolbridge:{45}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998420
toolbridge:{46}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998418
toolbridge:{47}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998438
toolbridge:{48}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998423
toolbridge:{49}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998415
toolbridge:{4}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998442
toolbridge:{50}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998414
toolbridge:{51}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998419
toolbridge:{52}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998443
toolbridge:{53}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998422
toolbridge:{54}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998412
toolbridge:{55}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998432
toolbridge:{56}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998440
toolbridge:{57}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998408
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998681
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-c09c48d276657858fcc152a8","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998674
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798279186.063,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798279186.064,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}}'
  ttl_ms: 3153599998703
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798279186.063,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}'
  - '{"about":"mia","seq":2,"at":1798279186.064,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998699
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998675
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599998707
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998696
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-c09c48d276657858fcc152a8","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-40809b1689b2fc43205080c1","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998700
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-40809b1689b2fc43205080c1","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998674
toolbridge:{58}:conversations:
  ttl_ms: 3153599998676
  zset:
    messaging:r1: 1798279186064845.0
toolbridge:{58}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998425
toolbridge:{58}:turns:
  ttl_ms: 3153599998689
  zset:
    messaging:r1: 1798279186.063
toolbridge:{59}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998417
toolbridge:{5}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998425
toolbridge:{60}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998407
toolbridge:{61}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998413
toolbridge:{62}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998424
toolbridge:{63}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998435
toolbridge:{6}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998405
toolbridge:{7}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998408
toolbridge:{8}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998438
toolbridge:{9}:resumed:
  string: '1798279185.7980001'
  ttl_ms: 3153599998424
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798279185.928","user_id":"mia","state":"queued","id":"ee7f78a48d81380d39876243eac40041","deadline":"4951879185.928","position":"1798279185928283","install_id":"phone","tool":"locate"}}]'
    - - 2-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879185.937","revision":2,"attempt":1,"id":"ee7f78a48d81380d39876243eac40041","may_have_run":true,"created_at":"1798279185.928","user_id":"mia","state":"running","claim_id":"0a46c32a3acd491e968c2ad9a3fdb9d1","started_at":"1798279185.937","deadline":"4951879185.928","tool":"locate","position":"1798279185928283","install_id":"phone","fingerprint":"f74bab6e8bd12675"}}]'
    - - 3-0
      - - changes
        - '[{"event":"completed","call":{"may_have_run":true,"claim_id":"0a46c32a3acd491e968c2ad9a3fdb9d1","user_id":"mia","deadline":"4951879185.928","tool":"locate","revision":3,"finished_at":"1798279185.941","attempt":1,"created_at":"1798279185.928","answered":true,"state":"completed","summary":"Located","started_at":"1798279185.937","position":"1798279185928283","fingerprint":"f74bab6e8bd12675","install_id":"phone","id":"ee7f78a48d81380d39876243eac40041"}}]'
    - - 4-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279185.943","user_id":"mia","state":"queued","id":"33b8554bae6136d8692e6c3b0fc40041","deadline":"4951879185.943","position":"1798279185943087","install_id":"phone","tool":"locate"}}]'
    - - 5-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879185.943","revision":2,"attempt":1,"id":"33b8554bae6136d8692e6c3b0fc40041","may_have_run":true,"created_at":"1798279185.943","user_id":"mia","state":"running","claim_id":"bc55d802b5424519ac95cdf86b4ad822","started_at":"1798279185.943","deadline":"4951879185.943","tool":"locate","position":"1798279185943087","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 6-0
      - - changes
        - '[{"event":"failed","call":{"may_have_run":true,"claim_id":"bc55d802b5424519ac95cdf86b4ad822","user_id":"mia","deadline":"4951879185.943","tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":"1798279185.944","created_at":"1798279185.943","state":"failed","answered":true,"started_at":"1798279185.943","position":"1798279185943087","fingerprint":"b3860cccba4edc2f","install_id":"phone","error":{"message":"No signal.","code":"tool_error"},"attempt":1}}]'
    - - 7-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"784a85966cb00f99d9b8d14fb4c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798279185.945","user_id":"mia","state":"awaiting_consent","position":"1798279185945742","deadline":"4951879185.945","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}}]'
    - - 8-0
      - - changes
        - '[{"event":"denied","call":{"revision":2,"finished_at":"1798279185.948","error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":"1798279185.945","user_id":"mia","state":"denied","deadline":"4951879185.945","tool":"take_photo","position":"1798279185945742","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"decision":"deny","install_id":"phone","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"}}}]'
    - - 9-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279185.948","user_id":"mia","state":"queued","id":"f599565c3de2dace7b550ebf67c40041","deadline":"4951879185.948","position":"1798279185948968","install_id":"phone","tool":"locate"}}]'
    - - 10-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798279185.950","id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798279185.948","user_id":"mia","state":"cancelled","deadline":"4951879185.948","tool":"locate","position":"1798279185948968","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 11-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279185.951","user_id":"mia","state":"queued","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798279185.961","position":"1798279185951491","install_id":"phone","tool":"locate"}}]'
    - - 12-0
      - - changes
        - '[{"event":"expired","call":{"revision":2,"finished_at":"1798279186.050","error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":"1798279185.951","user_id":"mia","state":"expired","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798279185.961","install_id":"phone","position":"1798279185951491","tool":"locate","watchers":{"7ec0f3d6b1db54d6":"changes"}}}]'
    - - 13-0
      - - changes
        - '[{"event":"refused","call":null,"error":{"code":"unknown_tool","message":"Entry 1798279186079-0 of toolbridge:events:0 was refused. Its dead letter says why."}}]'
    - - 14-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798279186.053","user_id":"mia","state":"awaiting_consent","position":"1798279186053167","deadline":"4951879186.053","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}}]'
    - - 15-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798279186.053","user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","deadline":"4951879186.053","position":"1798279186053741","install_id":"phone","tool":"locate"}}]'
    - - 16-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":"1798279186.055","user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","deadline":"4951879186.055","declared_only":true,"position":"1798279186055090","tool":"vibrate"}}]'
    - - 17-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"bb46ce18193068c4169ea5dda9c40041","fingerprint":"91c163038b893adc","consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"created_at":"1798279186.056","user_id":"mia","state":"awaiting_consent","position":"1798279186056092","deadline":"4951879186.056","install_id":"phone","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"tool":"read_notes"}}]'
    - - 18-0
      - - changes
        - '[{"event":"queued","call":{"revision":2,"allowed_at":"1798279186.056","id":"bb46ce18193068c4169ea5dda9c40041","deadline":"4951879186.056","created_at":"1798279186.056","user_id":"mia","state":"queued","tool":"read_notes","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"position":"1798279186056092","decision":"allow_always","install_id":"phone","fingerprint":"91c163038b893adc"}}]'
    - - 19-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279186.057","user_id":"mia","state":"queued","id":"29d12a1fc0e3e21f100389418bc40041","deadline":"4951879186.057","position":"1798279186057503","install_id":"phone","tool":"locate"}}]'
    - - 20-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879186.058","revision":2,"attempt":1,"id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798279186.057","user_id":"mia","state":"running","claim_id":"73fde650659b46959ce1f05d7b8b30d4","started_at":"1798279186.058","deadline":"4951879186.057","tool":"locate","position":"1798279186057503","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 21-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279186.058","user_id":"mia","state":"queued","id":"dc9d4a3d512663de5e5e7cc8ddc40041","deadline":"4951879186.058","position":"1798279186058782","install_id":"phone","tool":"locate"}}]'
    - - 22-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951879186.059","revision":2,"attempt":1,"id":"dc9d4a3d512663de5e5e7cc8ddc40041","may_have_run":true,"created_at":"1798279186.058","user_id":"mia","state":"running","claim_id":"98aef96f57fe4cb898cafdb7845cebb8","started_at":"1798279186.059","deadline":"4951879186.058","tool":"locate","position":"1798279186058782","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 23-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"fraction":0.5},"revision":3,"fingerprint":"b3860cccba4edc2f","install_id":"phone","id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798279186.057","user_id":"mia","state":"running","position":"1798279186057503","started_at":"1798279186.058","deadline":"4951879186.057","tool":"locate","claim_id":"73fde650659b46959ce1f05d7b8b30d4","lease_until":"4951879186.061","attempt":1}}]'
    - - 24-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798279186.073","user_id":"mia","state":"queued","id":"a7b2bcf918aaa0bf9f11d49b00c40041","deadline":"4951879186.073","position":"1798279186073989","install_id":"tablet","tool":"locate"}}]'
    - - 25-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798279186.077","id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":"1798279186.073","user_id":"mia","state":"cancelled","deadline":"4951879186.073","tool":"locate","position":"1798279186073989","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}}]'
    - - 26-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"84cb2b36b3926ca3","created_at":"1798279187.267","user_id":"mia","state":"queued","id":"d75152f5aee6b5da6f081a00c2c40041","deadline":"4951879187.267","position":"1798279187267072","install_id":"laptop","tool":"once"}}]'
    groups: {}
    last_id: 26-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798279186079138'
    last: '26'
    toolbridge:{0}:changes: 1798279187267-0
toolbridge:{feed}:lease:relay:
  string: 869884a7817aba45
  ttl_ms: 2439
toolbridge:{policy}:current:
  string: '{"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"max_device_bytes_per_user":null,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604798723
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798279186079-0:
  string: ''
  ttl_ms: 598724
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 4798
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 869884a7817aba45
  ttl_ms: 2431
