toolbridge:dead-letters:
  stream:
    entries:
    - - 1798229039683-0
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
    last_id: 1798229039683-0
  ttl_ms: 604798223
toolbridge:events:0:
  stream:
    entries:
    - - 1798229041403-0
      - - event
        - '{"type":"custom_client_tool_invocation","id":"pending","tool":{"name":"locate"},"args":{"from":"pending"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798229041403-1
      - - event
        - '{"type":"custom_client_tool_invocation","id":"unread","tool":{"name":"locate"},"args":{"from":"unread"},"target_user_id":"mia","target_client_id":"phone"}'
    - - 1798229041404-0
      - - event
        - '{"type":"client_tool_result","tool_call_id":"dc9d4a3d512663de5e5e7cc8ddc40041","claim_id":"ac516962732d43c18c6028dcbf4a6bce","user_id":"mia","client_id":"phone","output":"sent on the bus"}'
    groups:
      toolbridge:
        last_delivered: 1798229041403-0
        pending:
          1798229041403-0: backend
    last_id: 1798229041404-0
toolbridge:format:
  string: '1'
toolbridge:{0}:changes:
  stream:
    entries:
    - - 1798229041321-0
      - - changes
        - '[{"event":"running","call":{"may_have_run":true,"claim_id":"27c71b9d3201ef9cb2f0b58b","user_id":"mia","deadline":4951829041.316,"tool":"once","revision":2,"attempt":1,"created_at":1798229041.316,"state":"running","install_id":"laptop","micros":761,"started_at":1798229041.321,"id":"d75152f5aee6b5da6f081a00c2c40041","fingerprint":"84cb2b36b3926ca3","lease_until":4951829041.321,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041324-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"27c71b9d3201ef9cb2f0b58b","user_id":"mia","deadline":4951829041.316,"tool":"once","revision":3,"id":"d75152f5aee6b5da6f081a00c2c40041","created_at":1798229041.316,"state":"running","install_id":"laptop","started_at":1798229041.321,"fingerprint":"84cb2b36b3926ca3","attempt":1,"micros":761,"lease_until":4951829041.324,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041325-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"d7efbf5ef6325e3c","created_at":1798229041.324,"user_id":"mia","state":"queued","id":"f5497cebd69e33e07152141632c40041","micros":947,"deadline":4951829041.324,"install_id":"laptop","tool":"once"}}]'
    - - 1798229041327-0
      - - changes
        - '[{"event":"running","call":{"may_have_run":true,"claim_id":"35104dbd5f8aa4ee8304ee5f","user_id":"mia","deadline":4951829041.324,"tool":"once","revision":2,"attempt":1,"created_at":1798229041.324,"state":"running","install_id":"laptop","micros":947,"started_at":1798229041.327,"id":"f5497cebd69e33e07152141632c40041","fingerprint":"d7efbf5ef6325e3c","lease_until":4951829041.327,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041329-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"35104dbd5f8aa4ee8304ee5f","user_id":"mia","deadline":4951829041.324,"tool":"once","revision":3,"id":"f5497cebd69e33e07152141632c40041","created_at":1798229041.324,"state":"running","install_id":"laptop","started_at":1798229041.327,"fingerprint":"d7efbf5ef6325e3c","attempt":1,"micros":947,"lease_until":4951829041.329,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041330-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"id":"9ba8c5d0d8acc4eb874992baf1c40041","fingerprint":"ecdca74dd7e19306","idempotent":true,"user_id":"mia","state":"queued","micros":853,"deadline":4951829041.33,"created_at":1798229041.33,"install_id":"laptop","tool":"again"}}]'
    - - 1798229041334-0
      - - changes
        - '[{"event":"running","call":{"may_have_run":true,"idempotent":true,"user_id":"mia","deadline":4951829041.33,"tool":"again","revision":2,"fingerprint":"ecdca74dd7e19306","created_at":1798229041.33,"install_id":"laptop","state":"running","started_at":1798229041.334,"micros":853,"claim_id":"974b401f37079be7fc52ceae","attempt":1,"id":"9ba8c5d0d8acc4eb874992baf1c40041","lease_until":4951829041.334,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041335-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"974b401f37079be7fc52ceae","user_id":"mia","deadline":4951829041.33,"tool":"again","revision":3,"fingerprint":"ecdca74dd7e19306","created_at":1798229041.33,"install_id":"laptop","state":"running","started_at":1798229041.334,"micros":853,"id":"9ba8c5d0d8acc4eb874992baf1c40041","attempt":1,"idempotent":true,"lease_until":4951829041.335,"watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 1798229041402-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229041.402,"user_id":"mia","state":"queued","id":"2f87b74cf2a2d3008e954e7ee7c40041","micros":189,"deadline":4951829041.402,"install_id":"phone","tool":"locate"},"offline":true}]'
    - - 1798229041402-1
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":1798229041.402,"id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":1798229041.402,"user_id":"mia","state":"cancelled","micros":189,"deadline":4951829041.402,"tool":"locate","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    groups: {}
    last_id: 1798229041402-1
toolbridge:{0}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997585
toolbridge:{0}:state-counts:
  hash:
    awaiting_consent: '1'
    queued: '3'
    running: '5'
toolbridge:{10}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997617
toolbridge:{11}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997587
toolbridge:{12}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997610
toolbridge:{13}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997610
toolbridge:{14}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997594
toolbridge:{15}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997608
toolbridge:{16}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997615
toolbridge:{17}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997615
toolbridge:{18}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997609
toolbridge:{19}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997597
toolbridge:{1}:call:29d12a1fc0e3e21f100389418bc40041:
  hash:
    arguments: '{}'
    status: '{"progress":{"fraction":0.5},"revision":3,"install_id":"phone","tool":"locate","attempt":1,"may_have_run":true,"created_at":1798229039.603,"user_id":"mia","state":"running","id":"29d12a1fc0e3e21f100389418bc40041","started_at":1798229039.608,"deadline":4951829039.603,"fingerprint":"b3860cccba4edc2f","micros":783,"lease_until":4951829039.617,"claim_id":"966e7e687ef0427398d6579b3b073ea2"}'
toolbridge:{1}:call:2f87b74cf2a2d3008e954e7ee7c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":1798229041.402,"id":"2f87b74cf2a2d3008e954e7ee7c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":1798229041.402,"user_id":"mia","state":"cancelled","micros":189,"deadline":4951829041.402,"tool":"locate","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599999929
toolbridge:{1}:call:33b8554bae6136d8692e6c3b0fc40041:
  hash:
    arguments: '{}'
    status: '{"may_have_run":true,"claim_id":"87f80f434f084575af9b8f629260fea4","user_id":"mia","deadline":4951829039.371,"tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":1798229039.376,"created_at":1798229039.371,"install_id":"phone","state":"failed","answered":true,"started_at":1798229039.372,"fingerprint":"b3860cccba4edc2f","attempt":1,"error":{"message":"No signal.","code":"tool_error"},"micros":236}'
  ttl_ms: 3153599997914
toolbridge:{1}:call:4529bbb0a3a15ec0558b506a8bc40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":1798229039.588,"error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":1798229039.389,"user_id":"mia","state":"expired","micros":658,"deadline":1798229039.399,"id":"4529bbb0a3a15ec0558b506a8bc40041","install_id":"phone","tool":"locate","watchers":{"a1f063d3923fe226":"changes"}}'
  ttl_ms: 3153599998121
toolbridge:{1}:call:784a85966cb00f99d9b8d14fb4c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":1798229039.379,"error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":1798229039.377,"user_id":"mia","state":"denied","deadline":4951829039.377,"micros":451,"consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo","decision":"deny","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"install_id":"phone"}'
    timeline: '{"at":1798229039.379,"event":"deny","install_id":"phone"}'
  ttl_ms: 3153599997935
toolbridge:{1}:call:78e6995f5c236951231a7b287ac40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":1798229039.596,"user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","micros":823,"deadline":4951829039.596,"declared_only":true,"tool":"vibrate"}'
toolbridge:{1}:call:9ba8c5d0d8acc4eb874992baf1c40041:
  hash:
    arguments: '{"until":"rerun"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"974b401f37079be7fc52ceae","user_id":"mia","deadline":4951829041.33,"tool":"again","revision":3,"fingerprint":"ecdca74dd7e19306","created_at":1798229041.33,"install_id":"laptop","state":"running","started_at":1798229041.334,"micros":853,"id":"9ba8c5d0d8acc4eb874992baf1c40041","attempt":1,"idempotent":true,"lease_until":4951829041.335,"watchers":{"a1f063d3923fe226":"changes"}}'
toolbridge:{1}:call:a7b2bcf918aaa0bf9f11d49b00c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":1798229039.663,"id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":1798229039.656,"user_id":"mia","state":"cancelled","micros":686,"deadline":4951829039.656,"tool":"locate","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599998234
toolbridge:{1}:call:ae80d8b767fbe9926f5455d7b9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":1798229039.59,"user_id":"mia","state":"awaiting_consent","micros":137,"deadline":4951829039.59,"catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"install_id":"phone","tool":"take_photo"}'
toolbridge:{1}:call:bb46ce18193068c4169ea5dda9c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"allowed_at":1798229039.6,"id":"bb46ce18193068c4169ea5dda9c40041","deadline":4951829039.597,"created_at":1798229039.597,"user_id":"mia","state":"queued","tool":"read_notes","micros":449,"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"install_id":"phone","decision":"allow_always","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"fingerprint":"91c163038b893adc"}'
    timeline: '{"at":1798229039.6,"event":"allow_always","install_id":"phone"}'
toolbridge:{1}:call:d75152f5aee6b5da6f081a00c2c40041:
  hash:
    arguments: '{"until":"unsent"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"27c71b9d3201ef9cb2f0b58b","user_id":"mia","deadline":4951829041.316,"tool":"once","revision":3,"id":"d75152f5aee6b5da6f081a00c2c40041","created_at":1798229041.316,"state":"running","install_id":"laptop","started_at":1798229041.321,"fingerprint":"84cb2b36b3926ca3","attempt":1,"micros":761,"lease_until":4951829041.324,"watchers":{"a1f063d3923fe226":"changes"}}'
toolbridge:{1}:call:dc9d4a3d512663de5e5e7cc8ddc40041:
  hash:
    arguments: '{}'
    status: '{"lease_until":4951829039.61,"revision":2,"created_at":1798229039.609,"attempt":1,"may_have_run":true,"claim_id":"ac516962732d43c18c6028dcbf4a6bce","user_id":"mia","state":"running","started_at":1798229039.61,"micros":604,"deadline":4951829039.609,"fingerprint":"b3860cccba4edc2f","id":"dc9d4a3d512663de5e5e7cc8ddc40041","tool":"locate","install_id":"phone"}'
toolbridge:{1}:call:ee7f78a48d81380d39876243eac40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    result: '"output":{"city": "Troms\u00f8", "empty": [], "large": 9223372036854775808, "nul": "\u0000"},"attachments":[{"mime_type":"image/png","data":"iVBORw=="}]'
    status: '{"may_have_run":true,"claim_id":"f29bb96b219c4706bb0a0852b8ed4859","user_id":"mia","deadline":4951829039.353,"tool":"locate","revision":3,"finished_at":1798229039.37,"fingerprint":"f74bab6e8bd12675","install_id":"phone","created_at":1798229039.353,"answered":true,"state":"completed","summary":"Located","micros":333,"attempt":1,"id":"ee7f78a48d81380d39876243eac40041","started_at":1798229039.363}'
  ttl_ms: 3153599997936
toolbridge:{1}:call:f5497cebd69e33e07152141632c40041:
  hash:
    arguments: '{"until":"interrupted"}'
    status: '{"progress":{"message":"Started"},"may_have_run":true,"claim_id":"35104dbd5f8aa4ee8304ee5f","user_id":"mia","deadline":4951829041.324,"tool":"once","revision":3,"id":"f5497cebd69e33e07152141632c40041","created_at":1798229041.324,"state":"running","install_id":"laptop","started_at":1798229041.327,"fingerprint":"d7efbf5ef6325e3c","attempt":1,"micros":947,"lease_until":4951829041.329,"watchers":{"a1f063d3923fe226":"changes"}}'
toolbridge:{1}:call:f599565c3de2dace7b550ebf67c40041:
  hash:
    arguments: '{}'
    status: '{"revision":2,"finished_at":1798229039.388,"id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":1798229039.381,"user_id":"mia","state":"cancelled","micros":491,"deadline":4951829039.381,"tool":"locate","install_id":"phone","fingerprint":"b3860cccba4edc2f"}'
  ttl_ms: 3153599997951
toolbridge:{1}:call:faaf98e493dfcb5445f440f743c40041:
  hash:
    arguments: '{"city":"Tromsø","empty":[],"large":9223372036854775808,"nul":"\u0000"}'
    status: '{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":1798229039.592,"user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","micros":158,"deadline":4951829039.592,"install_id":"phone","tool":"locate"}'
toolbridge:{1}:declarations:3:mialaptop:
  hash:
    95721aa1a83acf62.3: '{"tools":{"again":{"definition":"{\"name\":\"again\",\"tool\":{\"name\":\"again\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":true,\"max_output_bytes\":null,\"consent\":null}}"},"once":{"definition":"{\"name\":\"once\",\"tool\":{\"name\":\"once\",\"description\":\"\",\"parameters\":{\"additionalProperties\":false,\"properties\":{\"until\":{\"type\":\"string\"}},\"required\":[\"until\"],\"type\":\"object\"},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798229041271600","digest":"decbe5a34b4d2d76"}'
  ttl_ms: 3153599999804
toolbridge:{1}:declarations:3:miaphone:
  hash:
    95721aa1a83acf62.1: '{"tools":{"take_photo":{"definition":"{\"name\":\"take_photo\",\"tool\":{\"name\":\"take_photo\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"locate":{"definition":"{\"name\":\"locate\",\"tool\":{\"name\":\"locate\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"read_notes":{"definition":"{\"name\":\"read_notes\",\"tool\":{\"name\":\"read_notes\",\"description\":\"\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"},"vibrate":{"definition":"{\"name\":\"vibrate\",\"tool\":{\"name\":\"vibrate\",\"description\":\"Buzz.\",\"parameters\":{\"type\":\"object\",\"properties\":{}},\"instructions\":null,\"output_schema\":null,\"mode\":\"blocking\",\"tags\":[],\"timeout\":null,\"lease\":null,\"idempotent\":false,\"max_output_bytes\":null,\"consent\":null}}"}},"at":"1798229039338995","digest":"497297a4f98a6ca4"}'
  ttl_ms: 3153599998189
toolbridge:{1}:due:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 4951829039603.0
    78e6995f5c236951231a7b287ac40041: 4951829039596.0
    9ba8c5d0d8acc4eb874992baf1c40041: 4951829041330.0
    ae80d8b767fbe9926f5455d7b9c40041: 4951829039590.0
    bb46ce18193068c4169ea5dda9c40041: 4951829039597.0
    d75152f5aee6b5da6f081a00c2c40041: 4951829041316.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 4951829039609.0
    f5497cebd69e33e07152141632c40041: 4951829041324.0
    faaf98e493dfcb5445f440f743c40041: 4951829039592.0
toolbridge:{1}:ended:
  zset:
    2f87b74cf2a2d3008e954e7ee7c40041: 1798229041402189.0
    33b8554bae6136d8692e6c3b0fc40041: 1798229039371236.0
    4529bbb0a3a15ec0558b506a8bc40041: 1798229039389658.0
    784a85966cb00f99d9b8d14fb4c40041: 1798229039377451.0
    a7b2bcf918aaa0bf9f11d49b00c40041: 1798229039656686.0
    ee7f78a48d81380d39876243eac40041: 1798229039353333.0
    f599565c3de2dace7b550ebf67c40041: 1798229039381491.0
toolbridge:{1}:grants:mia:
  hash:
    ab7c970c4b37ffe09daa69146a840ecbphone: '{"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"granted_at":1798229039.6,"tool":"read_notes","install_id":"phone","user_id":"mia"}'
toolbridge:{1}:install:3:mialaptop:
  hash:
    declared: '1798229041.2709999'
    definitions: '[{"name":"once","tool":{"name":"once","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"again","tool":{"name":"again","description":"","parameters":{"additionalProperties":false,"properties":{"until":{"type":"string"}},"required":["until"],"type":"object"},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":true,"max_output_bytes":null,"consent":null}}]'
    tool:again: ''
    tool:once: ''
  ttl_ms: 3153599999801
toolbridge:{1}:install:3:miaphone:
  hash:
    declared: '1798229039.3380001'
    definitions: '[{"name":"read_notes","tool":{"name":"read_notes","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"locate","tool":{"name":"locate","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"take_photo","tool":{"name":"take_photo","description":"","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}},{"name":"vibrate","tool":{"name":"vibrate","description":"Buzz.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null}}]'
    departed: 497297a4f98a6ca4
    tool:locate: ''
    tool:read_notes: ''
    tool:take_photo: ''
    tool:vibrate: ''
  ttl_ms: 3153599998188
toolbridge:{1}:installs:mia:
  ttl_ms: 3153599999805
  zset:
    laptop: 1798229041.271
    phone: 1798229039.636
toolbridge:{1}:online:
  set:
  - 3:mialaptop
toolbridge:{1}:open:
  zset:
    29d12a1fc0e3e21f100389418bc40041: 1798229039603783.0
    78e6995f5c236951231a7b287ac40041: 1798229039596823.0
    9ba8c5d0d8acc4eb874992baf1c40041: 1798229041330853.0
    ae80d8b767fbe9926f5455d7b9c40041: 1798229039590137.0
    bb46ce18193068c4169ea5dda9c40041: 1798229039597449.0
    d75152f5aee6b5da6f081a00c2c40041: 1798229041316761.0
    dc9d4a3d512663de5e5e7cc8ddc40041: 1798229039609604.0
    f5497cebd69e33e07152141632c40041: 1798229041324947.0
    faaf98e493dfcb5445f440f743c40041: 1798229039592158.0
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
toolbridge:{1}:process:95721aa1a83acf62:
  hash:
    95721aa1a83acf62.3: mia
toolbridge:{1}:processes:
  zset:
    95721aa1a83acf62: 1798229056271.0
toolbridge:{1}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997602
toolbridge:{1}:revoked:
  hash:
    3:miatablet: '1798229039.663936'
toolbridge:{1}:senders:mia:
  hash:
    m1: phone
    m2: phone
  ttl_ms: 3153599998195
toolbridge:{1}:sent:mia:
  list:
  - m1
  - m2
  ttl_ms: 3153599998191
toolbridge:{1}:used:2f87b74cf2a2d3008e954e7ee7c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599999941
toolbridge:{1}:used:33b8554bae6136d8692e6c3b0fc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997915
toolbridge:{1}:used:4529bbb0a3a15ec0558b506a8bc40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998135
toolbridge:{1}:used:784a85966cb00f99d9b8d14fb4c40041:
  string: 05e9e55c8ebc94e8
  ttl_ms: 3153599997917
toolbridge:{1}:used:a7b2bcf918aaa0bf9f11d49b00c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599998219
toolbridge:{1}:used:ee7f78a48d81380d39876243eac40041:
  string: f74bab6e8bd12675
  ttl_ms: 3153599997935
toolbridge:{1}:used:f599565c3de2dace7b550ebf67c40041:
  string: b3860cccba4edc2f
  ttl_ms: 3153599997925
toolbridge:{1}:user:mia:
  hash:
    c:95721aa1a83acf62.3: laptop
    version: '1798229041271600'
  ttl_ms: 3153599999815
toolbridge:{20}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997612
toolbridge:{21}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997614
toolbridge:{22}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997623
toolbridge:{23}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997585
toolbridge:{24}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997598
toolbridge:{25}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997613
toolbridge:{26}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997614
toolbridge:{27}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997616
toolbridge:{28}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997598
toolbridge:{29}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997588
toolbridge:{2}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997622
toolbridge:{30}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997590
toolbridge:{31}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997591
toolbridge:{32}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997603
toolbridge:{33}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997621
toolbridge:{34}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997604
toolbridge:{35}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997606
toolbridge:{36}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997603
toolbridge:{37}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997601
toolbridge:{38}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997622
toolbridge:{39}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997585
toolbridge:{3}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997616
toolbridge:{40}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997603
toolbridge:{41}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997608
toolbridge:{42}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997610
toolbridge:{43}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997600
toolbridge:{44}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997587
toolbridge:{45}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997619
toolbridge:{46}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997592
toolbridge:{47}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997608
toolbridge:{48}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997623
toolbridge:{49}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997623
toolbridge:{4}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997596
toolbridge:{50}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997588
toolbridge:{51}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997593
toolbridge:{52}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997617
toolbridge:{53}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997614
toolbridge:{54}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997588
toolbridge:{55}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997609
toolbridge:{56}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997597
toolbridge:{57}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997602
toolbridge:{58}:conversation:about:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998184
toolbridge:{58}:conversation:head:messaging:r1:
  hash:
    history_bytes: '355'
    last: '2'
    latest: '{"about":"mia","install_id":"phone","user_id":"mia"}'
    log_bytes: '281'
    turn: '{"lapses":0,"attempt":0,"reply_id":"reply-1f0fb8145c479b8233593eb6","anchor":1,"reply_to":"m1","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998189
toolbridge:{58}:conversation:history:messaging:r1:
  hash:
    m:m1: '{"about":"mia","anchor":1,"message":{"about":"mia","seq":1,"at":1798229039.622,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}}'
    m:m2: '{"about":"mia","anchor":2,"message":{"about":"mia","seq":2,"at":1798229039.628,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}}'
  ttl_ms: 3153599998184
toolbridge:{58}:conversation:log:messaging:r1:
  list:
  - '{"about":"mia","seq":1,"at":1798229039.622,"role":"user","kind":"message","id":"m1","text":"Where am I?","install_id":"phone","user_id":"mia"}'
  - '{"about":"mia","seq":2,"at":1798229039.628,"role":"user","kind":"message","id":"m2","text":"And now?","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998159
toolbridge:{58}:conversation:members:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998169
toolbridge:{58}:conversation:order:messaging:r1:
  list:
  - m:m1
  - m:m2
  ttl_ms: 3153599998158
toolbridge:{58}:conversation:people:messaging:r1:
  set:
  - mia
  ttl_ms: 3153599998155
toolbridge:{58}:conversation:records:messaging:r1:
  hash:
    m:m1: '{"seq":1,"anchor":1,"reply_id":"reply-1f0fb8145c479b8233593eb6","about":"mia","install_id":"phone","user_id":"mia"}'
    m:m2: '{"seq":2,"anchor":2,"reply_id":"reply-3c0b3a954d2bb77bbe56f982","about":"mia","install_id":"phone","user_id":"mia"}'
  ttl_ms: 3153599998186
toolbridge:{58}:conversation:waiting:messaging:r1:
  list:
  - '{"lapses":0,"attempt":0,"reply_id":"reply-3c0b3a954d2bb77bbe56f982","anchor":2,"reply_to":"m2","install_id":"phone","about":"mia"}'
  ttl_ms: 3153599998180
toolbridge:{58}:conversations:
  ttl_ms: 3153599998171
  zset:
    messaging:r1: 1798229039628712.0
toolbridge:{58}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997603
toolbridge:{58}:turns:
  ttl_ms: 3153599998160
  zset:
    messaging:r1: 1798229039.622
toolbridge:{59}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997609
toolbridge:{5}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997623
toolbridge:{60}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997597
toolbridge:{61}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997610
toolbridge:{62}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997602
toolbridge:{63}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997596
toolbridge:{6}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997619
toolbridge:{7}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997617
toolbridge:{8}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997619
toolbridge:{9}:resumed:
  string: '1798229039.0569999'
  ttl_ms: 3153599997600
toolbridge:{feed}:events:
  stream:
    entries:
    - - 1-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":1798229039.353,"user_id":"mia","state":"queued","id":"ee7f78a48d81380d39876243eac40041","micros":333,"deadline":4951829039.353,"install_id":"phone","tool":"locate"}}]'
    - - 2-0
      - - changes
        - '[{"event":"running","call":{"lease_until":4951829039.363,"revision":2,"created_at":1798229039.353,"attempt":1,"may_have_run":true,"claim_id":"f29bb96b219c4706bb0a0852b8ed4859","user_id":"mia","state":"running","started_at":1798229039.363,"micros":333,"deadline":4951829039.353,"fingerprint":"f74bab6e8bd12675","id":"ee7f78a48d81380d39876243eac40041","tool":"locate","install_id":"phone"}}]'
    - - 3-0
      - - changes
        - '[{"event":"completed","call":{"may_have_run":true,"claim_id":"f29bb96b219c4706bb0a0852b8ed4859","user_id":"mia","deadline":4951829039.353,"tool":"locate","revision":3,"finished_at":1798229039.37,"fingerprint":"f74bab6e8bd12675","install_id":"phone","created_at":1798229039.353,"answered":true,"state":"completed","summary":"Located","micros":333,"attempt":1,"id":"ee7f78a48d81380d39876243eac40041","started_at":1798229039.363}}]'
    - - 4-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.371,"user_id":"mia","state":"queued","id":"33b8554bae6136d8692e6c3b0fc40041","micros":236,"deadline":4951829039.371,"install_id":"phone","tool":"locate"}}]'
    - - 5-0
      - - changes
        - '[{"event":"running","call":{"lease_until":4951829039.372,"revision":2,"created_at":1798229039.371,"attempt":1,"may_have_run":true,"claim_id":"87f80f434f084575af9b8f629260fea4","user_id":"mia","state":"running","started_at":1798229039.372,"micros":236,"deadline":4951829039.371,"fingerprint":"b3860cccba4edc2f","id":"33b8554bae6136d8692e6c3b0fc40041","tool":"locate","install_id":"phone"}}]'
    - - 6-0
      - - changes
        - '[{"event":"failed","call":{"may_have_run":true,"claim_id":"87f80f434f084575af9b8f629260fea4","user_id":"mia","deadline":4951829039.371,"tool":"locate","revision":3,"id":"33b8554bae6136d8692e6c3b0fc40041","finished_at":1798229039.376,"created_at":1798229039.371,"install_id":"phone","state":"failed","answered":true,"started_at":1798229039.372,"fingerprint":"b3860cccba4edc2f","attempt":1,"error":{"message":"No signal.","code":"tool_error"},"micros":236}}]'
    - - 7-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"784a85966cb00f99d9b8d14fb4c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":1798229039.377,"user_id":"mia","state":"awaiting_consent","micros":451,"deadline":4951829039.377,"catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"install_id":"phone","tool":"take_photo"}}]'
    - - 8-0
      - - changes
        - '[{"event":"denied","call":{"revision":2,"finished_at":1798229039.379,"error":{"message":"The person declined.","code":"denied"},"fingerprint":"05e9e55c8ebc94e8","id":"784a85966cb00f99d9b8d14fb4c40041","created_at":1798229039.377,"user_id":"mia","state":"denied","deadline":4951829039.377,"micros":451,"consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"tool":"take_photo","decision":"deny","catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"install_id":"phone"}}]'
    - - 9-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.381,"user_id":"mia","state":"queued","id":"f599565c3de2dace7b550ebf67c40041","micros":491,"deadline":4951829039.381,"install_id":"phone","tool":"locate"}}]'
    - - 10-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":1798229039.388,"id":"f599565c3de2dace7b550ebf67c40041","error":{"message":"The call was cancelled.","code":"cancelled"},"created_at":1798229039.381,"user_id":"mia","state":"cancelled","micros":491,"deadline":4951829039.381,"tool":"locate","install_id":"phone","fingerprint":"b3860cccba4edc2f"}}]'
    - - 11-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.389,"user_id":"mia","state":"queued","id":"4529bbb0a3a15ec0558b506a8bc40041","micros":658,"deadline":1798229039.399,"install_id":"phone","tool":"locate"}}]'
    - - 12-0
      - - changes
        - '[{"event":"expired","call":{"revision":2,"finished_at":1798229039.588,"error":{"message":"No device picked up the call in time.","code":"not_picked_up"},"fingerprint":"b3860cccba4edc2f","created_at":1798229039.389,"user_id":"mia","state":"expired","micros":658,"deadline":1798229039.399,"id":"4529bbb0a3a15ec0558b506a8bc40041","install_id":"phone","tool":"locate","watchers":{"a1f063d3923fe226":"changes"}}}]'
    - - 13-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"ae80d8b767fbe9926f5455d7b9c40041","fingerprint":"05e9e55c8ebc94e8","consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"created_at":1798229039.59,"user_id":"mia","state":"awaiting_consent","micros":137,"deadline":4951829039.59,"catalog_consent":{"id":"de9dc01ca86e3b70bb4073bdd3e29e08","message":"Take a photo?"},"install_id":"phone","tool":"take_photo"}}]'
    - - 14-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"f74bab6e8bd12675","created_at":1798229039.592,"user_id":"mia","state":"queued","id":"faaf98e493dfcb5445f440f743c40041","micros":158,"deadline":4951829039.592,"install_id":"phone","tool":"locate"}}]'
    - - 15-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"3d4f710a6474a6e3","created_at":1798229039.596,"user_id":"mia","state":"queued","id":"78e6995f5c236951231a7b287ac40041","micros":823,"deadline":4951829039.596,"declared_only":true,"tool":"vibrate"}}]'
    - - 16-0
      - - changes
        - '[{"event":"awaiting_consent","call":{"revision":1,"id":"bb46ce18193068c4169ea5dda9c40041","fingerprint":"91c163038b893adc","consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"created_at":1798229039.597,"user_id":"mia","state":"awaiting_consent","micros":449,"deadline":4951829039.597,"catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"install_id":"phone","tool":"read_notes"}}]'
    - - 17-0
      - - changes
        - '[{"event":"queued","call":{"revision":2,"allowed_at":1798229039.6,"id":"bb46ce18193068c4169ea5dda9c40041","deadline":4951829039.597,"created_at":1798229039.597,"user_id":"mia","state":"queued","tool":"read_notes","micros":449,"consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"install_id":"phone","decision":"allow_always","catalog_consent":{"id":"ab7c970c4b37ffe09daa69146a840ecb","message":"Read notes?"},"fingerprint":"91c163038b893adc"}}]'
    - - 18-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.603,"user_id":"mia","state":"queued","id":"29d12a1fc0e3e21f100389418bc40041","micros":783,"deadline":4951829039.603,"install_id":"phone","tool":"locate"}}]'
    - - 19-0
      - - changes
        - '[{"event":"running","call":{"lease_until":4951829039.608,"revision":2,"created_at":1798229039.603,"attempt":1,"may_have_run":true,"claim_id":"966e7e687ef0427398d6579b3b073ea2","user_id":"mia","state":"running","started_at":1798229039.608,"micros":783,"deadline":4951829039.603,"fingerprint":"b3860cccba4edc2f","id":"29d12a1fc0e3e21f100389418bc40041","tool":"locate","install_id":"phone"}}]'
    - - 20-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.609,"user_id":"mia","state":"queued","id":"dc9d4a3d512663de5e5e7cc8ddc40041","micros":604,"deadline":4951829039.609,"install_id":"phone","tool":"locate"}}]'
    - - 21-0
      - - changes
        - '[{"event":"running","call":{"lease_until":4951829039.61,"revision":2,"created_at":1798229039.609,"attempt":1,"may_have_run":true,"claim_id":"ac516962732d43c18c6028dcbf4a6bce","user_id":"mia","state":"running","started_at":1798229039.61,"micros":604,"deadline":4951829039.609,"fingerprint":"b3860cccba4edc2f","id":"dc9d4a3d512663de5e5e7cc8ddc40041","tool":"locate","install_id":"phone"}}]'
    - - 22-0
      - - changes
        - '[{"event":"progress","call":{"progress":{"fraction":0.5},"revision":3,"install_id":"phone","tool":"locate","attempt":1,"may_have_run":true,"created_at":1798229039.603,"user_id":"mia","state":"running","id":"29d12a1fc0e3e21f100389418bc40041","started_at":1798229039.608,"deadline":4951829039.603,"fingerprint":"b3860cccba4edc2f","micros":783,"lease_until":4951829039.617,"claim_id":"966e7e687ef0427398d6579b3b073ea2"}}]'
    - - 23-0
      - - changes
        - '[{"event":"refused","call":null,"error":{"code":"unknown_tool","message":"Entry 1798229039676-0 of toolbridge:events:0 was refused. Its dead letter says why."}}]'
    - - 24-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"b3860cccba4edc2f","created_at":1798229039.656,"user_id":"mia","state":"queued","id":"a7b2bcf918aaa0bf9f11d49b00c40041","micros":686,"deadline":4951829039.656,"install_id":"tablet","tool":"locate"}}]'
    - - 25-0
      - - changes
        - '[{"event":"cancelled","call":{"revision":2,"finished_at":1798229039.663,"id":"a7b2bcf918aaa0bf9f11d49b00c40041","error":{"message":"The device was signed out.","code":"install_revoked"},"created_at":1798229039.656,"user_id":"mia","state":"cancelled","micros":686,"deadline":4951829039.656,"tool":"locate","install_id":"tablet","fingerprint":"b3860cccba4edc2f"}}]'
    - - 26-0
      - - changes
        - '[{"event":"queued","call":{"revision":1,"fingerprint":"84cb2b36b3926ca3","created_at":1798229041.316,"user_id":"mia","state":"queued","id":"d75152f5aee6b5da6f081a00c2c40041","micros":761,"deadline":4951829041.316,"install_id":"laptop","tool":"once"}}]'
    groups: {}
    last_id: 26-0
toolbridge:{feed}:head:
  hash:
    epoch: '1798229039673156'
    last: '26'
    toolbridge:{0}:changes: 1798229041316-0
toolbridge:{feed}:lease:relay:
  string: 95721aa1a83acf62
  ttl_ms: 2644
toolbridge:{policy}:current:
  string: '{"catalog":[{"name":"locate","description":"Where the device is.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":null},{"name":"read_notes","description":"The notes.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Read notes?","categories":[]}},{"name":"take_photo","description":"A photo.","parameters":{"type":"object","properties":{}},"instructions":null,"output_schema":null,"mode":"blocking","tags":[],"timeout":null,"lease":null,"idempotent":false,"max_output_bytes":null,"consent":{"message":"Take a photo?","categories":[]}}],"accept_declarations":["all"],"limits":{"max_arguments_bytes":262144,"max_result_bytes":8388608,"max_nesting":64,"max_id_chars":256,"max_tools_per_install":256,"max_connections_per_install":256,"max_open_calls_per_user":1000,"max_frames_per_second":1000,"default_timeout":3153600000.0,"consent_timeout":3153600000.0,"max_timeout":3153600000.0,"default_lease":3153600000.0,"call_retention":3153600000.0,"key_retention":3153600000.0,"install_retention":3153600000.0,"conversation_retention":3153600000.0},"wait_for_replicas":0,"event_streams":1}'
toolbridge:{toolbridge:dead-letters}:bytes:
  string: '310'
  ttl_ms: 604798243
toolbridge:{toolbridge:dead-letters}:filed:toolbridge:events:0:1798229039676-0:
  string: ''
  ttl_ms: 598232
toolbridge:{toolbridge:events:0}:is-read:
  string: ''
  ttl_ms: 4847
toolbridge:{toolbridge:events:0}:lease:reader:
  string: 95721aa1a83acf62
  ttl_ms: 2646
