PRAGMA journal_mode = wal;
PRAGMA user_version = 0;
BEGIN TRANSACTION;
CREATE TABLE toolbridge_audit_erasures (
	up_to BIGINT NOT NULL, 
	user_digest TEXT NOT NULL, 
	PRIMARY KEY (up_to, user_digest)
);
CREATE TABLE toolbridge_audit_kinds (
	tool TEXT NOT NULL, 
	caller TEXT NOT NULL, 
	type TEXT NOT NULL, 
	kind BIGINT NOT NULL, 
	PRIMARY KEY (tool, caller, type)
);
INSERT INTO "toolbridge_audit_kinds" VALUES('read_notes','root','consent',-2972104322890141132);
INSERT INTO "toolbridge_audit_kinds" VALUES('take_photo','root','call',-8924733552789084153);
INSERT INTO "toolbridge_audit_kinds" VALUES('locate','root','call',5522449712767661189);
INSERT INTO "toolbridge_audit_kinds" VALUES('take_photo','root','consent',-1929426287680822961);
INSERT INTO "toolbridge_audit_kinds" VALUES('','root','revocation',-5276797264399554313);
INSERT INTO "toolbridge_audit_kinds" VALUES('develop','root','call',-2209362532631023777);
INSERT INTO "toolbridge_audit_kinds" VALUES('','root','pairing',7084578178937918034);
INSERT INTO "toolbridge_audit_kinds" VALUES('','root','key',3357335563033075060);
INSERT INTO "toolbridge_audit_kinds" VALUES('pay','billing','consent',-1066882465834073839);
INSERT INTO "toolbridge_audit_kinds" VALUES('pay','billing','call',2853655998675132706);
CREATE TABLE toolbridge_audit_records (
	kind BIGINT NOT NULL, 
	at BIGINT NOT NULL, 
	id TEXT NOT NULL, 
	type TEXT, 
	user_id TEXT, 
	install_id TEXT, 
	call_id TEXT, 
	tool TEXT, 
	caller TEXT, 
	metadata TEXT, 
	state TEXT, 
	error_code TEXT, 
	decision TEXT, 
	PRIMARY KEY (kind, at, id)
)
 WITHOUT ROWID

;
INSERT INTO "toolbridge_audit_records" VALUES(-8924733552789084153,1798749144350,'784a85966cb00f99d9b8d14fb4c40041','call','mia','phone','784a85966cb00f99d9b8d14fb4c40041','take_photo','root',NULL,'denied','denied',NULL);
INSERT INTO "toolbridge_audit_records" VALUES(-5276797264399554313,1798749144687,'000096700001de6651c03fd6122a9ef1','revocation','mia','tablet',NULL,NULL,'root',NULL,NULL,NULL,'revoked');
INSERT INTO "toolbridge_audit_records" VALUES(-2972104322890141132,1798749144450,'000067000001de6651c03fd6122a9ef1','consent','mia','phone','bb46ce18193068c4169ea5dda9c40041','read_notes','root',NULL,NULL,NULL,'allow_always');
INSERT INTO "toolbridge_audit_records" VALUES(-2209362532631023777,1798749145708,'acdc3ee2a4227f47dcef330d383270cf','call','filer','camera','acdc3ee2a4227f47dcef330d383270cf','develop','root',NULL,'completed',NULL,NULL);
INSERT INTO "toolbridge_audit_records" VALUES(-1929426287680822961,1798749144350,'000079100001de6651c03fd6122a9ef1','consent','mia','phone','784a85966cb00f99d9b8d14fb4c40041','take_photo','root',NULL,NULL,NULL,'deny');
INSERT INTO "toolbridge_audit_records" VALUES(-1066882465834073839,1798749148505,'00001160000141fbc7af10480d789549','consent','payer','paired-2aa6e49ed361','2a209d4dcac8fbb06f341739a5cb5b99','pay','billing',NULL,NULL,NULL,'allow_always');
INSERT INTO "toolbridge_audit_records" VALUES(2853655998675132706,1798749148516,'2a209d4dcac8fbb06f341739a5cb5b99','call','payer','paired-2aa6e49ed361','2a209d4dcac8fbb06f341739a5cb5b99','pay','billing','{"ticket":"Größe-7"}','completed',NULL,NULL);
INSERT INTO "toolbridge_audit_records" VALUES(3357335563033075060,1798749146281,'00008850000142850ddd622f36c3e883','key',NULL,NULL,NULL,NULL,'root','{"id":"9ad1604e180818be","name":"billing","expires_at":null,"tools":["pay"],"users":["payer"],"created_at":"2026-12-31T20:32:26.273539Z","scopes":["call"]}',NULL,NULL,'created');
INSERT INTO "toolbridge_audit_records" VALUES(3357335563033075060,1798749146293,'00004650000142850ddd622f36c3e883','key',NULL,NULL,NULL,NULL,'root','{"id":"f10e9e99b3551188","name":"former","expires_at":null,"tools":null,"users":null,"created_at":"2026-12-31T20:32:26.292121Z","scopes":["admin"]}',NULL,NULL,'created');
INSERT INTO "toolbridge_audit_records" VALUES(3357335563033075060,1798749146308,'00003280000142850ddd622f36c3e883','key',NULL,NULL,NULL,NULL,'root','{"id":"f10e9e99b3551188","name":"former","expires_at":null,"tools":null,"users":null,"created_at":"2026-12-31T20:32:26.292121Z","scopes":["admin"]}',NULL,NULL,'deleted');
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144333,'ee7f78a48d81380d39876243eac40041','call','mia','phone','ee7f78a48d81380d39876243eac40041','locate','root',NULL,'completed',NULL,NULL);
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144338,'33b8554bae6136d8692e6c3b0fc40041','call','mia','phone','33b8554bae6136d8692e6c3b0fc40041','locate','root',NULL,'failed','tool_error',NULL);
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144360,'f599565c3de2dace7b550ebf67c40041','call','mia','phone','f599565c3de2dace7b550ebf67c40041','locate','root',NULL,'cancelled','cancelled',NULL);
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144419,'4529bbb0a3a15ec0558b506a8bc40041','call','mia','phone','4529bbb0a3a15ec0558b506a8bc40041','locate','root',NULL,'expired','not_picked_up',NULL);
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144687,'a7b2bcf918aaa0bf9f11d49b00c40041','call','mia','tablet','a7b2bcf918aaa0bf9f11d49b00c40041','locate','root',NULL,'cancelled','install_revoked',NULL);
INSERT INTO "toolbridge_audit_records" VALUES(5522449712767661189,1798749144919,'42f383f5563d646f7e3c3acd18a50f2f','call','mekik','tab','42f383f5563d646f7e3c3acd18a50f2f','locate','root',NULL,'completed',NULL,NULL);
INSERT INTO "toolbridge_audit_records" VALUES(7084578178937918034,1798749146373,'000051000001f9a58a3373c7faa977c9','pairing','payer','paired-2aa6e49ed361',NULL,NULL,'root','{"address":"127.0.0.1","name":"Till","client_id":"toolbridge-python"}',NULL,NULL,'approved');
CREATE TABLE toolbridge_audit_version (
	version INTEGER NOT NULL
);
INSERT INTO "toolbridge_audit_version" VALUES(1);
CREATE INDEX toolbridge_audit_by_user ON toolbridge_audit_records (user_id, kind, at, id);
COMMIT;
