toolbridge:dead-letters:
  stream:
    entries:
    - - 1798239500592-0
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
    last_id: 1798239500592-0
  ttl_ms: 604799286
toolbridge:events:0:
  stream:
    entries:
    - - 1798239500589-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"refused","tool":{"name":"no_such_tool"},"args":{"from":"refused"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798239501258-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798239501258-1
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798239501259-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"dd15567a0b6f47afa6194c792f50eda4","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798239501258-0
        pending:
          1798239501258-0: backend
    last_id: 1798239501259-0
toolbridge:format:
  string: '1'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798239501210-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839501.209","revision":2,"attempt":1,"id":"d75152f5aee6b5da6f081a00c2c40041","may_have_run":true,"created_at":"1798239501.208","user_id":"mia","state":"running","claim_id":"f70570586201483835f82dd0","started_at":"1798239501.209","deadline":"4951839501.208","tool":"once","position":"1798239501208554","install_id":"laptop","fingerprint":"84cb2b36b3926ca3"}}]'
    - - 1798239501211-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"f70570586201483835f82dd0","user_id":"mia","deadline":"4951839501.208","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798239501.208","state":"running","id":"d75152f5aee6b5da6f081a00c2c40041","started_at":"1798239501.209","position":"1798239501208554","tool":"once","fingerprint":"84cb2b36b3926ca3","lease_until":"4951839501.211","watchers":{"0ec2ed7f3be25795":"changes"}}}]'
    - - 1798239501211-1
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"d7efbf5ef6325e3c","created_at":"1798239501.211","user_id":"mia","state":"queued","id":"f5497cebd69e33e07152141632c40041","deadline":"4951839501.211","position":"1798239501211763","install_id":"laptop","tool":"once"}}]'
    - - 1798239501212-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839501.212","revision":2,"attempt":1,"id":"f5497cebd69e33e07152141632c40041","may_have_run":true,"created_at":"1798239501.211","user_id":"mia","state":"running","claim_id":"3d181cd167b84339c3fe6e8d","started_at":"1798239501.212","deadline":"4951839501.211","tool":"once","position":"1798239501211763","install_id":"laptop","fingerprint":"d7efbf5ef6325e3c"}}]'
    - - 1798239501213-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"3d181cd167b84339c3fe6e8d","user_id":"mia","deadline":"4951839501.211","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798239501.211","state":"running","id":"f5497cebd69e33e07152141632c40041","started_at":"1798239501.212","position":"1798239501211763","tool":"once","fingerprint":"d7efbf5ef6325e3c","lease_until":"4951839501.213","watchers":{"0ec2ed7f3be25795":"changes"}}}]'
    - - 1798239501213-1
      - - changes
        - '[{"event":"queued","call":{"revision":1,"id":"9ba8c5d0d8acc4eb874992baf1c40041","fingerprint":"ecdca74dd7e19306","idempotent":true,"user_id":"mia","state":"queued","position":"1798239501213611","deadline":"4951839501.213","created_at":"1798239501.213","install_id":"laptop","tool":"again"}}]'
    - - 1798239501214-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839501.214","revision":2,"tool":"again","claim_id":"ba23d021d8297578b11991ef","fingerprint":"ecdca74dd7e19306","may_have_run":true,"created_at":"1798239501.213","user_id":"mia","state":"running","id":"9ba8c5d0d8acc4eb874992baf1c40041","started_at":"1798239501.214","deadline":"4951839501.213","idempotent":true,"attempt":1,"install_id":"laptop","position":"1798239501213611"}}]'
    - - 1798239501215-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"idempotent":true,"user_id":"mia","deadline":"4951839501.213","tool":"again","revision":3,"id":"9ba8c5d0d8acc4eb874992baf1c40041","created_at":"1798239501.213","state":"running","install_id":"laptop","started_at":"1798239501.214","position":"1798239501213611","attempt":1,"fingerprint":"ecdca74dd7e19306","lease_until":"4951839501.215","claim_id":"ba23d021d8297578b11991ef"}}]'
    - - 1798239501257-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239501.257","user_id":"mia","state":"queued","id":"2f87b74cf2a2d3008e954e7ee7c40041","deadline":"4951839501.257","position":"1798239501257398","install_id":"phone","tool":"locate"},"offline":true}]'
    - - 1798239501257-1
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798239501.257","id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798239501.257","user_id":"mia","state":"cancelled","deadline":"4951839501.257","tool":"locate","position":"1798239501257398","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    groups: {}
    last_id: 1798239501257-1
toolbridge:{0}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999036
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '5'
toolbridge:{10}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999033
toolbridge:{11}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999023
toolbridge:{12}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999045
toolbridge:{13}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999041
toolbridge:{14}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999011
toolbridge:{15}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999031
toolbridge:{16}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999034
toolbridge:{17}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999040
toolbridge:{18}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999039
toolbridge:{19}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999030
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: '{}'
    status: '{"progress":{"fraction":0.5},"revision":3,"fingerprint":"b3860cccba4edc2f","install_id":"phone","id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798239500.573","user_id":"mia","state":"running","position":"1798239500573074","started_at":"1798239500.573","deadline":"4951839500.573","tool":"locate","claim_id":"f0b9626df7914c74b3edc56ede53e25e","lease_until":"4951839500.576","attempt":1}'
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798239501.257","id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798239501.257","user_id":"mia","state":"cancelled","deadline":"4951839501.257","tool":"locate","position":"1798239501257398","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599999965
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: '{}'
    status: '{"may_have_run":true,"claim_id":"4173180d19a34e048d36cce11f369187","user_id":"mia","deadline":"4951839500.386","tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":"1798239500.387","created_at":"1798239500.386","state":"failed","answered":true,"started_at":"1798239500.386","position":"1798239500386365","fingerprint":"b3860cccba4edc2f","install_id":"phone","error":{"message":"No signal.","code":"tool_error"},"attempt":1}'
  ttl_ms: 3153599999107
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798239500.569","error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.394","user_id":"mia","state":"expired","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798239500.404","install_id":"phone","position":"1798239500394473","tool":"locate","watchers":{"0ec2ed7f3be25795":"changes"}}'
  ttl_ms: 3153599999281
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798239500.391","error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":"1798239500.388","user_id":"mia","state":"denied","deadline":"4951839500.388","tool":"take_photo","position":"1798239500388570","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"decision":"deny","install_id":"phone","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"}}'
    timeline: '{"at":1798239500.391,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599999118
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":"1798239500.571","user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","deadline":"4951839500.571","declared_only":true,"position":"1798239500571721","tool":"vibrate"}'
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: '{"until":"rerun"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"idempotent":true,"user_id":"mia","deadline":"4951839501.213","tool":"again","revision":3,"id":"9ba8c5d0d8acc4eb874992baf1c40041","created_at":"1798239501.213","install_id":"laptop","state":"running","claim_id":"ba23d021d8297578b11991ef","started_at":"1798239501.214","position":"1798239501213611","attempt":1,"fingerprint":"ecdca74dd7e19306","lease_until":"4951839501.215","watchers":{"0ec2ed7f3be25795":"changes"}}'
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798239500.588","id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":"1798239500.586","user_id":"mia","state":"cancelled","deadline":"4951839500.586","tool":"locate","position":"1798239500586078","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599999303
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798239500.570","user_id":"mia","state":"awaiting_consent","position":"1798239500570761","deadline":"4951839500.570","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}'
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"allowed_at":"1798239500.572","id":"bb46ce18193068c4169ea5dda9c40041","deadline":"4951839500.572","created_at":"1798239500.572","user_id":"mia","state":"queued","tool":"read_notes","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"position":"1798239500572005","decision":"allow_always","install_id":"phone","fingerprint":"91c163038b893adc"}'
    timeline: '{"at":1798239500.572,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: '{"until":"unsent"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"f70570586201483835f82dd0","user_id":"mia","deadline":"4951839501.208","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798239501.208","state":"running","id":"d75152f5aee6b5da6f081a00c2c40041","started_at":"1798239501.209","position":"1798239501208554","tool":"once","fingerprint":"84cb2b36b3926ca3","lease_until":"4951839501.211","watchers":{"0ec2ed7f3be25795":"changes"}}'
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: '{}'
    status: '{"lease_until":"4951839500.574","revision":2,"attempt":1,"id":"dc9d4a3d512663de5e5e7cc8ddc40041","may_have_run":true,"created_at":"1798239500.574","user_id":"mia","state":"running","claim_id":"dd15567a0b6f47afa6194c792f50eda4","started_at":"1798239500.574","deadline":"4951839500.574","tool":"locate","position":"1798239500574180","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    result: '"output":{"city": "Troms\u00f8", "empty": [], "large": 9223372036854775808, "nul": "\u0000"},"attachments":[{"mime_type":"image/png","data":"iVBORw=="}]'
    status: '{"may_have_run":true,"claim_id":"c0bc5b465d4a41c9a14e908b1e75edbd","user_id":"mia","deadline":"4951839500.380","tool":"locate","revision":3,"finished_at":"1798239500.385","attempt":1,"created_at":"1798239500.380","answered":true,"state":"completed","summary":"Located","started_at":"1798239500.383","position":"1798239500380830","fingerprint":"f74bab6e8bd12675","install_id":"phone","id":"ee7f78a48d81380d39876243eac40041"}'
  ttl_ms: 3153599999094
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: '{"until":"interrupted"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"3d181cd167b84339c3fe6e8d","user_id":"mia","deadline":"4951839501.211","install_id":"laptop","revision":3,"attempt":1,"created_at":"1798239501.211","state":"running","id":"f5497cebd69e33e07152141632c40041","started_at":"1798239501.212","position":"1798239501211763","tool":"once","fingerprint":"d7efbf5ef6325e3c","lease_until":"4951839501.213","watchers":{"0ec2ed7f3be25795":"changes"}}'
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":"1798239500.393","id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798239500.391","user_id":"mia","state":"cancelled","deadline":"4951839500.391","tool":"locate","position":"1798239500391948","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599999118
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    status: '{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798239500.571","user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","deadline":"4951839500.571","position":"1798239500571157","install_id":"phone","tool":"locate"}'
toolbridge:{1}:declarations:3:mialaptop:
  hash:
    4678c442a2de868f.3: '{"tools":{"again":{"definition":"{\"name\":\"again\",\"tool\":{\"name\":\"again\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":true,\"max_output_bytes\":null,\"consent\":null}}"},"once":{"definition":"{\"name\":\"once\",\"tool\":{\"name\":\"once\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798239501202390","digest":"decbe5a34b4d2d76"}'
  ttl_ms: 3153599999917
toolbridge:{1}:declarations:3:miaphone:
  hash:
    4678c442a2de868f.1: '{"tools":{"take_photo":{"definition":"{\"name\":\"take_photo\",\"tool\":{\"name\":\"take_photo\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"locate":{"definition":"{\"name\":\"locate\",\"tool\":{\"name\":\"locate\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"read_notes":{"definition":"{\"name\":\"read_notes\",\"tool\":{\"name\":\"read_notes\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"vibrate":{"definition":"{\"name\":\"vibrate\",\"tool\":{\"name\":\"vibrate\",\"description\":\"Buzz.\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798239500372898","digest":"497297a4f98a6ca4"}'
  ttl_ms: 3153599999291
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4951839500573.0
    78e6995f5c236951231a7b287ac40041: 4951839500571.0
    9ba8c5d0d8acc4eb874992baf1c40041: 4951839501213.0
    ae80d8b767fbe9926f5455d7b9c40041: 4951839500570.0
    bb46ce18193068c4169ea5dda9c40041: 4951839500572.0
    d75152f5aee6b5da6f081a00c2c40041: 4951839501208.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4951839500574.0
    f5497cebd69e33e07152141632c40041: 4951839501211.0
    faaf98e493dfcb5445f440f743c40041: 4951839500571.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798239501257398.0
    33b8554bae6136d8692e6c3b0fc40041: 1798239500386365.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798239500394473.0
    784a85966cb00f99d9b8d14fb4c40041: 1798239500388570.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798239500586078.0
    ee7f78a48d81380d39876243eac40041: 1798239500380830.0
    f599565c3de2dace7b550ebf67c40041: 1798239500391948.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798239500.572,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    declared: '1798239501.2019999'
    definitions: '[{"name":"once","tool":{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"again","tool":{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}}]'
    tool:again: ''
    tool:once: ''
  ttl_ms: 3153599999896
toolbridge:{1}:install:3:miaphone:
  hash:
    declared: '1798239500.372'
    definitions: '[{"name":"read_notes","tool":{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"locate","tool":{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"take_photo","tool":{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"vibrate","tool":{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}}]'
    departed: 497297a4f98a6ca4
    tool:locate: ''
    tool:read_notes: ''
    tool:take_photo: ''
    tool:vibrate: ''
  ttl_ms: 3153599999277
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999918
  zset:
    laptop: 1798239501.202
    phone: 1798239500.581
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798239500573074.0
    78e6995f5c236951231a7b287ac40041: 1798239500571721.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798239501213611.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798239500570761.0
    bb46ce18193068c4169ea5dda9c40041: 1798239500572005.0
    d75152f5aee6b5da6f081a00c2c40041: 1798239501208554.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798239500574180.0
    f5497cebd69e33e07152141632c40041: 1798239501211763.0
    faaf98e493dfcb5445f440f743c40041: 1798239500571157.0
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
toolbridge:{1}:process:4678c442a2de868f:
  hash:
    4678c442a2de868f.3: mia
toolbridge:{1}:processes:
  zset:
    4678c442a2de868f: 1798239516202.0
toolbridge:{1}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999028
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798239500.588100'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599999291
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599999287
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999975
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999088
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999277
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599999092
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999284
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599999091
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999102
toolbridge:{1}:user:mia:
  hash:
    c:4678c442a2de868f.3: laptop
    version: '1798239501202390'
  ttl_ms: 3153599999906
toolbridge:{20}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999036
toolbridge:{21}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999025
toolbridge:{22}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999012
toolbridge:{23}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999037
toolbridge:{24}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999021
toolbridge:{25}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999039
toolbridge:{26}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999031
toolbridge:{27}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999018
toolbridge:{28}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999044
toolbridge:{29}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999034
toolbridge:{2}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999031
toolbridge:{30}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999026
toolbridge:{31}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999042
toolbridge:{32}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999017
toolbridge:{33}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999022
toolbridge:{34}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999038
toolbridge:{35}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999043
toolbridge:{36}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999039
toolbridge:{37}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999022
toolbridge:{38}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999044
toolbridge:{39}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999032
toolbridge:{3}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999021
toolbridge:{40}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999043
toolbridge:{41}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999033
toolbridge:{42}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999020
toolbridge:{43}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999020
toolbridge:{44}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999026
toolbridge:{45}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999035
toolbridge:{46}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999012
toolbridge:{47}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999019
toolbridge:{48}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999013
toolbridge:{49}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999034
toolbridge:{4}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999022
toolbridge:{50}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999031
toolbridge:{51}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999015
toolbridge:{52}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999028
toolbridge:{53}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999041
toolbridge:{54}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999041
toolbridge:{55}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999041
toolbridge:{56}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999034
toolbridge:{57}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999038
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599999294
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-eba4506e5a3f545809d2c292","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599999292
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798239500.577,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798239500.579,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}}'
  ttl_ms: 3153599999304
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798239500.577,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}'
  - '{"about":"mia","seq":2,"at":1798239500.579,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599999297
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599999275
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599999291
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599999281
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-eba4506e5a3f545809d2c292","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-848040b28818a189834e320c","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599999278
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-848040b28818a189834e320c","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599999286
toolbridge:{58}:conversations:
  ttl_ms: 3153599999302
  zset:
    messaging:r1: 1798239500579203.0
toolbridge:{58}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999038
toolbridge:{58}:turns:
  ttl_ms: 3153599999296
  zset:
    messaging:r1: 1798239500.577
toolbridge:{59}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999017
toolbridge:{5}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999040
toolbridge:{60}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999045
toolbridge:{61}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999040
toolbridge:{62}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999024
toolbridge:{63}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999041
toolbridge:{6}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999027
toolbridge:{7}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999028
toolbridge:{8}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999038
toolbridge:{9}:resumed:
  string: '1798239500.3169999'
  ttl_ms: 3153599999028
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798239500.380","user_id":"mia","state":"queued","id":"ee7f78a48d81380d39876243eac40041","deadline":"4951839500.380","position":"1798239500380830","install_id":"phone","tool":"locate"}}]'
    - - 2-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839500.383","revision":2,"attempt":1,"id":"ee7f78a48d81380d39876243eac40041","may_have_run":true,"created_at":"1798239500.380","user_id":"mia","state":"running","claim_id":"c0bc5b465d4a41c9a14e908b1e75edbd","started_at":"1798239500.383","deadline":"4951839500.380","tool":"locate","position":"1798239500380830","install_id":"phone","fingerprint":"f74bab6e8bd12675"}}]'
    - - 3-0
      - - changes
        - '[{"event":"completed","call":{"may_have_run":true,"claim_id":"c0bc5b465d4a41c9a14e908b1e75edbd","user_id":"mia","deadline":"4951839500.380","tool":"locate","revision":3,"finished_at":"1798239500.385","attempt":1,"created_at":"1798239500.380","answered":true,"state":"completed","summary":"Located","started_at":"1798239500.383","position":"1798239500380830","fingerprint":"f74bab6e8bd12675","install_id":"phone","id":"ee7f78a48d81380d39876243eac40041"}}]'
    - - 4-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.386","user_id":"mia","state":"queued","id":"33b8554bae6136d8692e6c3b0fc40041","deadline":"4951839500.386","position":"1798239500386365","install_id":"phone","tool":"locate"}}]'
    - - 5-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839500.386","revision":2,"attempt":1,"id":"33b8554bae6136d8692e6c3b0fc40041","may_have_run":true,"created_at":"1798239500.386","user_id":"mia","state":"running","claim_id":"4173180d19a34e048d36cce11f369187","started_at":"1798239500.386","deadline":"4951839500.386","tool":"locate","position":"1798239500386365","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 6-0
      - - changes
        - '[{"event":"failed","call":{"may_have_run":true,"claim_id":"4173180d19a34e048d36cce11f369187","user_id":"mia","deadline":"4951839500.386","tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":"1798239500.387","created_at":"1798239500.386","state":"failed","answered":true,"started_at":"1798239500.386","position":"1798239500386365","fingerprint":"b3860cccba4edc2f","install_id":"phone","error":{"message":"No signal.","code":"tool_error"},"attempt":1}}]'
    - - 7-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"784a85966cb00f99d9b8d14fb4c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798239500.388","user_id":"mia","state":"awaiting_consent","position":"1798239500388570","deadline":"4951839500.388","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}}]'
    - - 8-0
      - - changes
        - '[{"event":"denied","call":{"revision":2,"finished_at":"1798239500.391","error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":"1798239500.388","user_id":"mia","state":"denied","deadline":"4951839500.388","tool":"take_photo","position":"1798239500388570","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"decision":"deny","install_id":"phone","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"}}}]'
    - - 9-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.391","user_id":"mia","state":"queued","id":"f599565c3de2dace7b550ebf67c40041","deadline":"4951839500.391","position":"1798239500391948","install_id":"phone","tool":"locate"}}]'
    - - 10-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798239500.393","id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":"1798239500.391","user_id":"mia","state":"cancelled","deadline":"4951839500.391","tool":"locate","position":"1798239500391948","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 11-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.394","user_id":"mia","state":"queued","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798239500.404","position":"1798239500394473","install_id":"phone","tool":"locate"}}]'
    - - 12-0
      - - changes
        - '[{"event":"expired","call":{"revision":2,"finished_at":"1798239500.569","error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.394","user_id":"mia","state":"expired","id":"4529bbb0a3a15ec0558b506a8bc40041","deadline":"1798239500.404","install_id":"phone","position":"1798239500394473","tool":"locate","watchers":{"0ec2ed7f3be25795":"changes"}}}]'
    - - 13-0
      - - changes
        - '[{"event":"refused","call":null,"error":{"code":"unknown_tool","message":"Entry 1798239500589-0 of toolbridge:events:0 was refused. Its dead letter says why."}}]'
    - - 14-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":"1798239500.570","user_id":"mia","state":"awaiting_consent","position":"1798239500570761","deadline":"4951839500.570","install_id":"phone","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo"}}]'
    - - 15-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":"1798239500.571","user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","deadline":"4951839500.571","position":"1798239500571157","install_id":"phone","tool":"locate"}}]'
    - - 16-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":"1798239500.571","user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","deadline":"4951839500.571","declared_only":true,"position":"1798239500571721","tool":"vibrate"}}]'
    - - 17-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"bb46ce18193068c4169ea5dda9c40041","fingerprint":"91c163038b893adc","consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"created_at":"1798239500.572","user_id":"mia","state":"awaiting_consent","position":"1798239500572005","deadline":"4951839500.572","install_id":"phone","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"tool":"read_notes"}}]'
    - - 18-0
      - - changes
        - '[{"event":"queued","call":{"revision":2,"allowed_at":"1798239500.572","id":"bb46ce18193068c4169ea5dda9c40041","deadline":"4951839500.572","created_at":"1798239500.572","user_id":"mia","state":"queued","tool":"read_notes","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"position":"1798239500572005","decision":"allow_always","install_id":"phone","fingerprint":"91c163038b893adc"}}]'
    - - 19-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.573","user_id":"mia","state":"queued","id":"29d12a1fc0e3e21f100389418bc40041","deadline":"4951839500.573","position":"1798239500573074","install_id":"phone","tool":"locate"}}]'
    - - 20-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839500.573","revision":2,"attempt":1,"id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798239500.573","user_id":"mia","state":"running","claim_id":"f0b9626df7914c74b3edc56ede53e25e","started_at":"1798239500.573","deadline":"4951839500.573","tool":"locate","position":"1798239500573074","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 21-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.574","user_id":"mia","state":"queued","id":"dc9d4a3d512663de5e5e7cc8ddc40041","deadline":"4951839500.574","position":"1798239500574180","install_id":"phone","tool":"locate"}}]'
    - - 22-0
      - - changes
        - '[{"event":"running","call":{"lease_until":"4951839500.574","revision":2,"attempt":1,"id":"dc9d4a3d512663de5e5e7cc8ddc40041","may_have_run":true,"created_at":"1798239500.574","user_id":"mia","state":"running","claim_id":"dd15567a0b6f47afa6194c792f50eda4","started_at":"1798239500.574","deadline":"4951839500.574","tool":"locate","position":"1798239500574180","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 23-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"fraction":0.5},"revision":3,"fingerprint":"b3860cccba4edc2f","install_id":"phone","id":"29d12a1fc0e3e21f100389418bc40041","may_have_run":true,"created_at":"1798239500.573","user_id":"mia","state":"running","position":"1798239500573074","started_at":"1798239500.573","deadline":"4951839500.573","tool":"locate","claim_id":"f0b9626df7914c74b3edc56ede53e25e","lease_until":"4951839500.576","attempt":1}}]'
    - - 24-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":"1798239500.586","user_id":"mia","state":"queued","id":"a7b2bcf918aaa0bf9f11d49b00c40041","deadline":"4951839500.586","position":"1798239500586078","install_id":"tablet","tool":"locate"}}]'
    - - 25-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":"1798239500.588","id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":"1798239500.586","user_id":"mia","state":"cancelled","deadline":"4951839500.586","tool":"locate","position":"1798239500586078","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}}]'
    - - 26-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"84cb2b36b3926ca3","created_at":"1798239501.208","user_id":"mia","state":"queued","id":"d75152f5aee6b5da6f081a00c2c40041","deadline":"4951839501.208","position":"1798239501208554","install_id":"laptop","tool":"once"}}]'
    groups: {}
    last_id: 26-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798239500589459'
    last: '26'
    toolbridge:{0}:changes: 1798239501208-0
toolbridge:{feed}:lease:relay:
  string: 4678c442a2de868f
  ttl_ms: 2532
toolbridge:{policy}:current:
  string: '{"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604799318
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798239500589-0:
  string: ''
  ttl_ms: 599287
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 4798
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 4678c442a2de868f
  ttl_ms: 2543
