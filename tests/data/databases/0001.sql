BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL,
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE journal (
	table_id TEXT NOT NULL,
	number INTEGER NOT NULL,
	kind TEXT NOT NULL,
	data TEXT NOT NULL,
	PRIMARY KEY (table_id, number),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "journal" VALUES('9dp97cpwsz9jrgri',0,'chat','{"id": 0, "player": "rhwibyknkdknu362", "name": "North", "text": "Anyone?", "at": 1798168730.1571352}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',0,'shuffle','{"shuffle": "projects-1", "order": ["showcase-street", "six-shows", "all-cranes", "golf-and-shows", "two-street-cranes", "par-fours", "edge-cranes"]}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',1,'shuffle','{"shuffle": "projects-2", "order": ["two-streets", "even-end", "six-even", "six-odd", "limo-trio", "two-odd-fours", "limo-streets"]}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',2,'shuffle','{"shuffle": "projects-3", "order": ["three-large", "large-neighbours", "four-neighbours", "edge-hotels", "ten-ribbons", "seven-hotels", "three-small"]}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',3,'shuffle','{"shuffle": "cards", "order": ["11-show", "8-ribbon", "9-limo", "10-limo", "15-crane", "14-improve", "3-show", "8-crane", "8-limo", "10-crane", "13-show", "2-ribbon", "2-crane", "10-crane", "6-crane", "13-ribbon", "8-crane", "9-ribbon", "9-improve", "10-ribbon", "3-improve", "7-ribbon", "7-improve", "8-show", "6-show", "15-ribbon", "12-show", "6-limo", "11-limo", "4-limo", "10-show", "5-crane", "1-improve", "9-show", "7-crane", "10-improve", "7-limo", "1-show", "4-show", "15-improve", "10-ribbon", "3-ribbon", "12-crane", "2-limo", "8-ribbon", "5-show", "11-ribbon", "6-ribbon", "9-improve", "12-ribbon", "9-limo", "1-limo", "13-improve", "7-crane", "4-crane", "3-crane", "4-improve", "11-crane", "6-show", "4-ribbon", "13-crane", "14-show", "12-limo", "11-limo", "7-show", "6-improve", "8-show", "5-improve", "9-crane", "8-improve", "8-improve", "5-limo", "6-improve", "11-improve", "5-ribbon", "5-limo", "9-show", "12-improve", "7-limo", "14-limo", "7-ribbon"]}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',4,'move','{"seat": 0, "move": "decline"}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',5,'move','{"seat": 1, "move": "decline"}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',6,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',7,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',8,'take_back','{"seat": 0, "log_index": 5}');
INSERT INTO "journal" VALUES('4bvbh7nxptuuaxq6',9,'notice','{"code": "table.paused", "params": {}, "text": "The host paused the clock", "seat": null, "log_index": 5}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',0,'shuffle','{"shuffle": "base", "order": ["green-base", "brown-base", "brown-base", "white-base", "brown-base-gold", "black-base", "green-base", "red-base-gold", "white-base", "red-base", "white-base", "black-base", "white-base-gold", "black-base", "black-base-gold", "red-base", "brown-base", "red-base", "green-base", "green-base-gold"]}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',1,'shuffle','{"shuffle": "trunk", "order": ["green-trunk", "red-trunk", "brown-trunk-gold", "white-trunk", "red-trunk", "brown-trunk", "white-trunk", "black-trunk", "black-trunk", "green-trunk", "brown-trunk", "red-trunk-gold", "black-trunk", "white-trunk-gold", "green-trunk", "black-trunk-gold", "green-trunk-gold", "red-trunk", "white-trunk", "brown-trunk"]}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',2,'shuffle','{"shuffle": "window", "order": ["brown-window-gold", "black-window", "white-window-gold", "brown-window", "white-window", "brown-window", "black-window", "red-window", "white-window", "green-window-gold", "red-window", "red-window", "green-window", "black-window", "green-window", "brown-window", "green-window", "red-window", "red-window-gold", "white-window", "brown-window", "green-window", "white-window", "black-window", "black-window-gold"]}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',3,'shuffle','{"shuffle": "turret", "order": ["brown-turret", "green-turret", "brown-turret", "brown-turret-gold", "red-turret-gold", "white-turret", "black-turret-gold", "red-turret", "green-turret-gold", "brown-turret", "red-turret", "black-turret", "black-turret", "green-turret", "red-turret", "black-turret", "white-turret", "white-turret", "white-turret-gold", "green-turret"]}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',4,'shuffle','{"shuffle": "cards", "order": ["yellow", "yellow", "blue", "green", "yellow", "purple", "purple", "blue", "green", "green", "blue", "blue", "orange", "purple", "yellow", "purple", "yellow", "green", "yellow", "purple", "green", "green", "purple", "blue", "yellow", "orange", "yellow", "blue", "purple", "blue", "orange", "purple", "orange", "green", "yellow", "blue", "blue", "orange", "green", "green", "orange", "orange", "orange", "orange", "purple"]}');
INSERT INTO "journal" VALUES('fy32jw9ifc4sqgwb',5,'move','{"seat": 0, "move": "place base blue"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',0,'shuffle','{"shuffle": "projects-1", "order": ["par-fours", "two-street-cranes", "showcase-street", "all-cranes", "edge-cranes", "golf-and-shows", "six-shows"]}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',1,'shuffle','{"shuffle": "projects-2", "order": ["limo-trio", "six-even", "even-end", "two-odd-fours", "limo-streets", "six-odd", "two-streets"]}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',2,'shuffle','{"shuffle": "projects-3", "order": ["edge-hotels", "four-neighbours", "three-small", "large-neighbours", "ten-ribbons", "seven-hotels", "three-large"]}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',3,'shuffle','{"shuffle": "cards", "order": ["13-ribbon", "5-show", "7-crane", "15-crane", "11-limo", "8-crane", "10-show", "1-show", "10-ribbon", "6-show", "9-show", "14-improve", "7-ribbon", "6-crane", "9-limo", "3-ribbon", "12-improve", "11-ribbon", "10-limo", "8-improve", "7-show", "11-show", "12-limo", "1-improve", "4-limo", "6-improve", "8-ribbon", "2-crane", "9-show", "4-improve", "9-limo", "12-ribbon", "11-improve", "6-improve", "6-show", "15-ribbon", "8-crane", "1-limo", "9-ribbon", "4-show", "7-limo", "5-crane", "6-limo", "10-crane", "15-improve", "8-improve", "8-ribbon", "10-improve", "4-crane", "9-improve", "2-ribbon", "5-limo", "5-ribbon", "12-crane", "6-ribbon", "7-limo", "11-crane", "11-limo", "12-show", "2-limo", "9-improve", "10-crane", "13-show", "10-ribbon", "13-crane", "14-show", "7-improve", "14-limo", "7-crane", "8-show", "3-show", "3-crane", "5-improve", "13-improve", "4-ribbon", "9-crane", "5-limo", "8-limo", "3-improve", "8-show", "7-ribbon"]}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',4,'notice','{"code": "table.resigned", "params": {"name": "South"}, "text": "South resigned, and a bot finishes the seat", "seat": 1, "log_index": 3}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',5,'move','{"seat": 0, "move": "borrow"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',6,'move','{"seat": 1, "move": "borrow"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',7,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',8,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',9,'move','{"seat": 1, "move": "write 3 A5"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',10,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',11,'move','{"seat": 0, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',12,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',13,'move','{"seat": 1, "move": "write 3 B9"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',14,'move','{"seat": 1, "move": "limo es"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',15,'move','{"seat": 1, "move": "write 2 C7"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',16,'move','{"seat": 1, "move": "improve stranded"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',17,'move','{"seat": 0, "move": "write 1 A4"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',18,'move','{"seat": 0, "move": "crane A3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',19,'move','{"seat": 0, "move": "write 1 A3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',20,'move','{"seat": 1, "move": "write 2 D9"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',21,'move','{"seat": 0, "move": "crane A9"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',22,'move','{"seat": 1, "move": "limo en"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',23,'move','{"seat": 1, "move": "write 1 A6"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',24,'move','{"seat": 1, "move": "limo nw"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',25,'move','{"seat": 0, "move": "write 1 B2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',26,'move','{"seat": 0, "move": "limo nn"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',27,'move','{"seat": 0, "move": "write 1 B3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',28,'move','{"seat": 1, "move": "write 3 A7"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',29,'move','{"seat": 0, "move": "crane B1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',30,'move','{"seat": 1, "move": "limo ws"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',31,'move','{"seat": 1, "move": "write 3 A8"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',32,'move','{"seat": 1, "move": "improve par3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',33,'move','{"seat": 0, "move": "write 1 B1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',34,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',35,'move','{"seat": 0, "move": "write 1 C1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',36,'move','{"seat": 1, "move": "write 1 D6"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',37,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',38,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',39,'move','{"seat": 1, "move": "write 1 A4"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',40,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',41,'move','{"seat": 0, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',42,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',43,'move','{"seat": 0, "move": "write 1 D2 -2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',44,'move','{"seat": 1, "move": "write 3 B10"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',45,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',46,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',47,'move','{"seat": 1, "move": "write 1 D10"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',48,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',49,'move','{"seat": 0, "move": "write 1 B4"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',50,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',51,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',52,'move','{"seat": 1, "move": "write 3 D3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',53,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',54,'move','{"seat": 0, "move": "write 1 D3 +2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',55,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',56,'move','{"seat": 1, "move": "write 1 D2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',57,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',58,'move','{"seat": 1, "move": "write 2 D1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',59,'move','{"seat": 0, "move": "write 1 D5"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',60,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',61,'move','{"seat": 0, "move": "crane B7"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',62,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',63,'move','{"seat": 1, "move": "write 3 D5"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',64,'move','{"seat": 1, "move": "crane B7"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',65,'move','{"seat": 1, "move": "write 3 B3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',66,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',67,'move','{"seat": 0, "move": "write 1 D6 -2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',68,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',69,'move','{"seat": 0, "move": "write 1 C2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',70,'move','{"seat": 1, "move": "write 1 C9"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',71,'move','{"seat": 0, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',72,'move','{"seat": 1, "move": "improve par4"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',73,'move','{"seat": 1, "move": "write 2 B7"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',74,'move','{"seat": 1, "move": "improve small"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',75,'move','{"seat": 0, "move": "write 1 D7 +1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',76,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',77,'move','{"seat": 0, "move": "write 3 C3"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',78,'move','{"seat": 1, "move": "write 3 C10"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',79,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',80,'move','{"seat": 1, "move": "improve stranded"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',81,'move','{"seat": 1, "move": "write 1 B6"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',82,'move','{"seat": 1, "move": "improve streak"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',83,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',84,'move','{"seat": 0, "move": "write 1 D9 +1"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',85,'move','{"seat": 1, "move": "write 3 B8"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',86,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',87,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',88,'move','{"seat": 1, "move": "write 1 A10"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',89,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',90,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',91,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',92,'move','{"seat": 1, "move": "write 2 B2"}');
INSERT INTO "journal" VALUES('ix4ffn57gnfjkfs4',93,'move','{"seat": 1, "move": "improve large"}');
CREATE TABLE links (
	id TEXT NOT NULL,
	digest TEXT NOT NULL,
	player_id TEXT NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (digest),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "links" VALUES('uw2zrparn8pp6f3f','41143b95e59c863cc20a48c757be1f742016094b370324a631b2d67fad5bbb41','rhwibyknkdknu362',1.7981687298493566513e+09);
CREATE TABLE members (
	table_id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	ended_at DOUBLE,
	PRIMARY KEY (table_id, player_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES('9dp97cpwsz9jrgri','rhwibyknkdknu362',NULL);
INSERT INTO "members" VALUES('4bvbh7nxptuuaxq6','rhwibyknkdknu362',NULL);
INSERT INTO "members" VALUES('4bvbh7nxptuuaxq6','b48n657je7bgt6rs',NULL);
INSERT INTO "members" VALUES('fy32jw9ifc4sqgwb','rhwibyknkdknu362',NULL);
INSERT INTO "members" VALUES('fy32jw9ifc4sqgwb','b48n657je7bgt6rs',NULL);
INSERT INTO "members" VALUES('ix4ffn57gnfjkfs4','rhwibyknkdknu362',1.79816874559258079533e+09);
INSERT INTO "members" VALUES('ix4ffn57gnfjkfs4','b48n657je7bgt6rs',1.79816874559258079533e+09);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	bot BOOLEAN NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('rhwibyknkdknu362','North',0,1.79816872964224386214e+09);
INSERT INTO "players" VALUES('b48n657je7bgt6rs','South',0,1.7981687297544052601e+09);
CREATE TABLE pulse (
	id INTEGER NOT NULL,
	beat_at DOUBLE NOT NULL,
	downtime DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1.79816874653798151016e+09,1.79816872969490814206e+09);
CREATE TABLE ratings (
	game TEXT NOT NULL,
	contender TEXT NOT NULL,
	mu DOUBLE NOT NULL,
	sigma DOUBLE NOT NULL,
	games INTEGER NOT NULL,
	best INTEGER NOT NULL,
	PRIMARY KEY (game, contender)
);
INSERT INTO "ratings" VALUES('vegas','rhwibyknkdknu362',2.76353894931404973087e+01,8.06590141354368,1,20);
INSERT INTO "ratings" VALUES('vegas','b48n657je7bgt6rs',2.23646105068595026912e+01,8.06590141354368,1,0);
CREATE TABLE results (
	table_id TEXT NOT NULL,
	seat INTEGER NOT NULL,
	player_id TEXT NOT NULL,
	game TEXT NOT NULL,
	players INTEGER NOT NULL,
	score INTEGER NOT NULL,
	rank INTEGER NOT NULL,
	resigned BOOLEAN NOT NULL,
	rated BOOLEAN NOT NULL,
	comparable BOOLEAN NOT NULL,
	ended_at DOUBLE NOT NULL,
	PRIMARY KEY (table_id, seat),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "results" VALUES('ix4ffn57gnfjkfs4',0,'rhwibyknkdknu362','vegas',2,20,2,0,1,1,1.79816874559258079533e+09);
INSERT INTO "results" VALUES('ix4ffn57gnfjkfs4',1,'b48n657je7bgt6rs','vegas',2,89,1,1,1,0,1.79816874559258079533e+09);
CREATE TABLE reviews (
	id TEXT NOT NULL,
	table_id TEXT,
	upload_id TEXT,
	asked_at DOUBLE,
	asker TEXT,
	lease TEXT,
	leased_until DOUBLE,
	failures INTEGER NOT NULL,
	progress DOUBLE NOT NULL,
	report TEXT,
	PRIMARY KEY (id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(upload_id) REFERENCES uploads (id) ON DELETE CASCADE
);
CREATE TABLE tables (
	id TEXT NOT NULL,
	version INTEGER NOT NULL,
	journal_length INTEGER NOT NULL,
	listed BOOLEAN NOT NULL,
	due_at DOUBLE,
	changed_at DOUBLE NOT NULL,
	sitting TEXT NOT NULL,
	origin TEXT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('9dp97cpwsz9jrgri',2,1,1,NULL,1.79816873019013476371e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"rhwibyknkdknu362","seats":[{"player":"rhwibyknkdknu362","name":"North","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":"easy","program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null}],"status":"waiting","start":"host","listed":true,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('4bvbh7nxptuuaxq6',8,10,0,NULL,1.79816873132597303394e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"rhwibyknkdknu362","seats":[{"player":"rhwibyknkdknu362","name":"North","level":null,"program":false,"local":false,"absence":null,"step":4,"last":"take_back","since":0.9581584930419922,"votes":[],"claim":null,"hinted":null},{"player":"b48n657je7bgt6rs","name":"South","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"decline","since":0.9581623077392578,"votes":[],"claim":null,"hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":2592000.0,"paused_at":1.6248512268066406,"awaited":[0,1],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('fy32jw9ifc4sqgwb',3,6,0,NULL,1.79816873173147058484e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"rhwibyknkdknu362","seats":[{"player":"rhwibyknkdknu362","name":"North","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"place base blue","since":1.7904744148254395,"votes":[],"claim":null,"hinted":null},{"player":"b48n657je7bgt6rs","name":"South","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[0],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('ix4ffn57gnfjkfs4',92,94,0,NULL,1.79816874559258079533e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"rhwibyknkdknu362","seats":[{"player":"rhwibyknkdknu362","name":"North","level":null,"program":false,"local":false,"absence":null,"step":42,"last":"refuse","since":15.58861756324768,"votes":[],"claim":null,"hinted":null},{"player":"b48n657je7bgt6rs","name":"South","level":"easy","program":false,"local":false,"absence":"resigned","step":47,"last":"improve large","since":15.588618993759155,"votes":[],"claim":null,"hinted":null}],"status":"over","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":{"scores":[20,89],"ranks":[2,1],"breakdown":[{"projects":0,"ribbons":15,"shows":1,"hotels":12,"streaks":13,"golf":5,"limo":-6,"debt":-20},{"projects":0,"ribbons":10,"shows":17,"hotels":4,"streaks":44,"golf":12,"limo":2,"debt":0}],"resigned":[1],"ended_early":false}}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
CREATE TABLE tokens (
	digest TEXT NOT NULL,
	player_id TEXT NOT NULL,
	link_id TEXT,
	PRIMARY KEY (digest),
	FOREIGN KEY(player_id) REFERENCES players (id),
	FOREIGN KEY(link_id) REFERENCES links (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('51b2d5d2a54321a2eba5f9344792581c1cb90d83c6215c3c2ec99c44695ac688','rhwibyknkdknu362',NULL);
INSERT INTO "tokens" VALUES('1993e27d8c1c8079eb542c5ee224a6a10de6e45688cc9743385522b865a1cdd5','b48n657je7bgt6rs',NULL);
CREATE TABLE uploads (
	id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	digest TEXT NOT NULL,
	created_at DOUBLE NOT NULL,
	summary TEXT NOT NULL,
	record TEXT NOT NULL,
	PRIMARY KEY (id),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
CREATE INDEX ix_links_player_id ON links (player_id);
CREATE INDEX ix_tokens_link_id ON tokens (link_id);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_tables_listed ON tables (listed);
CREATE INDEX ix_members_player ON members (player_id, ended_at);
CREATE INDEX ix_results_latest ON results (player_id, ended_at);
CREATE INDEX ix_results_best ON results (player_id, game, comparable, score);
CREATE INDEX ix_uploads_player_id ON uploads (player_id);
CREATE INDEX ix_reviews_asked_at ON reviews (asked_at);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_reviews_upload_id ON reviews (upload_id);
COMMIT;
