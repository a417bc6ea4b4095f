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
INSERT INTO "journal" VALUES('biqwdypafeuj73ji',0,'chat','{"id": 0, "player": "n9rny65kd9r4zye4", "name": "North", "text": "Anyone?", "at": 1798167554.5129251}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',0,'shuffle','{"shuffle": "projects-1", "order": ["all-cranes", "edge-cranes", "showcase-street", "six-shows", "two-street-cranes", "golf-and-shows", "par-fours"]}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',1,'shuffle','{"shuffle": "projects-2", "order": ["two-streets", "six-even", "two-odd-fours", "six-odd", "limo-trio", "limo-streets", "even-end"]}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',2,'shuffle','{"shuffle": "projects-3", "order": ["ten-ribbons", "three-small", "large-neighbours", "four-neighbours", "seven-hotels", "three-large", "edge-hotels"]}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',3,'shuffle','{"shuffle": "cards", "order": ["8-improve", "5-ribbon", "4-show", "4-improve", "13-improve", "13-crane", "9-limo", "6-limo", "4-ribbon", "8-show", "8-ribbon", "14-show", "11-ribbon", "8-limo", "12-crane", "3-improve", "3-ribbon", "5-crane", "12-ribbon", "12-improve", "14-improve", "8-crane", "4-crane", "7-crane", "10-show", "10-crane", "11-crane", "8-improve", "6-improve", "3-show", "9-ribbon", "15-improve", "10-crane", "5-show", "10-ribbon", "9-limo", "6-show", "1-limo", "12-limo", "6-ribbon", "12-show", "7-crane", "1-show", "15-crane", "6-crane", "7-ribbon", "9-show", "11-limo", "11-limo", "6-improve", "5-limo", "7-improve", "8-show", "10-ribbon", "8-crane", "9-crane", "6-show", "2-limo", "5-limo", "7-show", "13-ribbon", "9-show", "1-improve", "9-improve", "11-show", "14-limo", "10-improve", "5-improve", "2-crane", "10-limo", "2-ribbon", "7-ribbon", "7-limo", "13-show", "9-improve", "8-ribbon", "11-improve", "4-limo", "3-crane", "7-limo", "15-ribbon"]}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',4,'move','{"seat": 0, "move": "decline"}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',5,'move','{"seat": 1, "move": "decline"}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',6,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',7,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',8,'take_back','{"seat": 0, "log_index": 5}');
INSERT INTO "journal" VALUES('4wwef3d2jn9tjpy3',9,'notice','{"code": "table.paused", "params": {}, "text": "The host paused the clock", "seat": null, "log_index": 5}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',0,'shuffle','{"shuffle": "base", "order": ["white-base", "brown-base", "white-base", "white-base", "green-base", "black-base-gold", "black-base", "green-base-gold", "red-base", "brown-base", "red-base-gold", "black-base", "green-base", "white-base-gold", "red-base", "green-base", "black-base", "brown-base-gold", "brown-base", "red-base"]}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',1,'shuffle','{"shuffle": "trunk", "order": ["black-trunk", "green-trunk", "red-trunk", "brown-trunk-gold", "white-trunk", "white-trunk-gold", "red-trunk", "black-trunk", "green-trunk", "brown-trunk", "white-trunk", "black-trunk", "red-trunk-gold", "brown-trunk", "green-trunk-gold", "red-trunk", "black-trunk-gold", "white-trunk", "brown-trunk", "green-trunk"]}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',2,'shuffle','{"shuffle": "window", "order": ["white-window-gold", "red-window", "brown-window", "green-window", "white-window", "green-window", "red-window", "black-window", "white-window", "green-window", "green-window-gold", "red-window", "black-window-gold", "brown-window", "red-window", "brown-window-gold", "white-window", "brown-window", "black-window", "green-window", "brown-window", "black-window", "red-window-gold", "black-window", "white-window"]}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',3,'shuffle','{"shuffle": "turret", "order": ["brown-turret-gold", "white-turret", "red-turret", "green-turret", "red-turret-gold", "green-turret-gold", "brown-turret", "brown-turret", "black-turret", "white-turret-gold", "red-turret", "green-turret", "white-turret", "red-turret", "black-turret", "black-turret", "brown-turret", "white-turret", "black-turret-gold", "green-turret"]}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',4,'shuffle','{"shuffle": "cards", "order": ["blue", "blue", "yellow", "yellow", "yellow", "green", "green", "orange", "orange", "yellow", "purple", "orange", "blue", "purple", "blue", "purple", "orange", "yellow", "green", "green", "purple", "purple", "orange", "blue", "green", "orange", "orange", "purple", "green", "yellow", "orange", "orange", "blue", "purple", "blue", "blue", "green", "yellow", "green", "blue", "purple", "yellow", "purple", "yellow", "green"]}');
INSERT INTO "journal" VALUES('rc4kksq658qa2ey2',5,'move','{"seat": 0, "move": "place base blue"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',0,'shuffle','{"shuffle": "projects-1", "order": ["showcase-street", "all-cranes", "two-street-cranes", "par-fours", "six-shows", "edge-cranes", "golf-and-shows"]}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',1,'shuffle','{"shuffle": "projects-2", "order": ["six-even", "limo-trio", "six-odd", "two-streets", "even-end", "limo-streets", "two-odd-fours"]}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',2,'shuffle','{"shuffle": "projects-3", "order": ["seven-hotels", "four-neighbours", "three-small", "three-large", "edge-hotels", "large-neighbours", "ten-ribbons"]}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',3,'shuffle','{"shuffle": "cards", "order": ["14-show", "9-limo", "5-crane", "6-show", "7-ribbon", "4-show", "11-show", "9-show", "12-ribbon", "13-improve", "12-crane", "15-improve", "4-improve", "3-ribbon", "6-show", "3-crane", "5-improve", "10-improve", "6-improve", "5-show", "2-ribbon", "2-crane", "8-crane", "1-improve", "7-ribbon", "8-improve", "1-limo", "7-limo", "1-show", "12-show", "10-limo", "9-ribbon", "11-crane", "10-ribbon", "13-show", "5-limo", "8-ribbon", "4-crane", "8-crane", "6-improve", "4-ribbon", "15-crane", "5-ribbon", "9-crane", "9-improve", "3-improve", "7-limo", "7-improve", "10-ribbon", "11-limo", "11-ribbon", "7-crane", "4-limo", "3-show", "14-limo", "11-improve", "9-limo", "8-show", "10-crane", "7-show", "12-limo", "2-limo", "9-show", "13-ribbon", "6-crane", "7-crane", "10-show", "9-improve", "8-ribbon", "8-limo", "8-show", "6-ribbon", "15-ribbon", "5-limo", "10-crane", "8-improve", "13-crane", "6-limo", "14-improve", "11-limo", "12-improve"]}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',4,'notice','{"code": "table.resigned", "params": {"name": "South"}, "text": "South resigned, and a bot finishes the seat", "seat": 1, "log_index": 3}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',5,'move','{"seat": 0, "move": "borrow"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',6,'move','{"seat": 1, "move": "borrow"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',7,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',8,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',9,'move','{"seat": 1, "move": "write 2 A1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',10,'move','{"seat": 1, "move": "limo en"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',11,'move','{"seat": 0, "move": "write 1 B2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',12,'move','{"seat": 0, "move": "limo nn"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',13,'move','{"seat": 1, "move": "write 1 C3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',14,'move','{"seat": 1, "move": "limo ne"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',15,'move','{"seat": 1, "move": "write 3 D6"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',16,'move','{"seat": 1, "move": "limo ee"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',17,'move','{"seat": 0, "move": "write 1 B3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',18,'move','{"seat": 0, "move": "crane A3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',19,'move','{"seat": 0, "move": "write 1 B4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',20,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',21,'move','{"seat": 1, "move": "write 2 D7"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',22,'move','{"seat": 1, "move": "limo ss"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',23,'move','{"seat": 1, "move": "write 2 B9"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',24,'move','{"seat": 0, "move": "write 1 C1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',25,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',26,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',27,'move','{"seat": 0, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',28,'move','{"seat": 1, "move": "write 1 D10"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',29,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',30,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',31,'move','{"seat": 1, "move": "write 2 B10"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',32,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',33,'move','{"seat": 0, "move": "write 1 B5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',34,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',35,'move','{"seat": 0, "move": "write 1 A3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',36,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',37,'move','{"seat": 1, "move": "write 3 B6"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',38,'move','{"seat": 1, "move": "limo ww"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',39,'move','{"seat": 0, "move": "write 1 A4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',40,'move','{"seat": 1, "move": "write 1 D11"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',41,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',42,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',43,'move','{"seat": 1, "move": "write 3 C4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',44,'move','{"seat": 0, "move": "write 1 B6 -2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',45,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',46,'move','{"seat": 0, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',47,'move','{"seat": 0, "move": "write 1 A5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',48,'move','{"seat": 0, "move": "crane A9"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',49,'move','{"seat": 1, "move": "write 1 B11"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',50,'move','{"seat": 1, "move": "crane B1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',51,'move','{"seat": 0, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',52,'move','{"seat": 1, "move": "write 1 C2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',53,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',54,'move','{"seat": 1, "move": "improve stranded"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',55,'move','{"seat": 1, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',56,'move','{"seat": 0, "move": "write 3 C2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',57,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',58,'move','{"seat": 1, "move": "improve par5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',59,'move','{"seat": 1, "move": "write 2 C10"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',60,'move','{"seat": 0, "move": "write 1 D2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',61,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',62,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',63,'move','{"seat": 0, "move": "write 3 D3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',64,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',65,'move','{"seat": 1, "move": "write 3 C7"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',66,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',67,'move','{"seat": 1, "move": "write 3 B5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',68,'move','{"seat": 0, "move": "write 2 D5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',69,'move','{"seat": 1, "move": "limo sw"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',70,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',71,'move','{"seat": 0, "move": "write 1 C3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',72,'move','{"seat": 1, "move": "write 1 C8"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',73,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',74,'move','{"seat": 1, "move": "improve stranded"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',75,'move','{"seat": 1, "move": "write 2 C1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',76,'move','{"seat": 1, "move": "improve par3"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',77,'move','{"seat": 0, "move": "write 3 B8 -2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',78,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',79,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',80,'move','{"seat": 1, "move": "write 2 D5"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',81,'move','{"seat": 1, "move": "improve fountain"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',82,'move','{"seat": 0, "move": "write 3 D6"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',83,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',84,'move','{"seat": 1, "move": "write 2 B4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',85,'move','{"seat": 1, "move": "limo wn"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',86,'move','{"seat": 1, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',87,'move','{"seat": 0, "move": "write 2 C4 +1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',88,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',89,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',90,'move','{"seat": 0, "move": "write 2 D7"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',91,'move','{"seat": 1, "move": "write 2 C9"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',92,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',93,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',94,'move','{"seat": 1, "move": "write 1 B1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',95,'move','{"seat": 1, "move": "crane C11"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',96,'move','{"seat": 0, "move": "write 2 C6 +1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',97,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',98,'move','{"seat": 0, "move": "write 3 B9"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',99,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',100,'move','{"seat": 1, "move": "write 2 C6"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',101,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',102,'move','{"seat": 1, "move": "write 1 A6"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',103,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',104,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',105,'move','{"seat": 0, "move": "write 3 D9"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',106,'move','{"seat": 1, "move": "write 3 A10"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',107,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',108,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',109,'shuffle','{"shuffle": "cards", "order": ["7-crane", "6-show", "10-ribbon", "8-limo", "10-show", "7-limo", "11-ribbon", "5-crane", "4-ribbon", "11-show", "12-ribbon", "8-crane", "13-crane", "11-limo", "7-ribbon", "12-limo", "14-limo", "9-ribbon", "13-ribbon", "5-ribbon", "14-show", "2-ribbon", "13-improve", "6-improve", "6-crane", "8-ribbon", "10-improve", "14-improve", "10-limo", "12-crane", "7-ribbon", "3-crane", "9-improve", "9-limo", "4-limo", "11-crane", "5-show", "4-improve", "11-limo", "8-improve", "5-improve", "5-limo", "7-crane", "7-show", "9-limo", "8-improve", "15-ribbon", "9-show", "9-crane", "5-limo", "15-improve", "8-show", "9-show", "1-show", "11-improve", "2-limo", "13-show", "9-improve", "12-show", "7-limo", "4-crane", "2-crane", "6-ribbon", "8-ribbon", "3-improve", "10-ribbon", "4-show", "3-ribbon", "6-limo", "8-show", "6-show", "10-crane", "7-improve", "15-crane", "6-improve", "1-improve", "10-crane", "8-crane"]}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',110,'move','{"seat": 1, "move": "write 2 A8"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',111,'move','{"seat": 1, "move": "show right"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',112,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',113,'move','{"seat": 0, "move": "write 2 C7 -1"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',114,'move','{"seat": 1, "move": "write 1 A4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',115,'move','{"seat": 0, "move": "improve small"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',116,'move','{"seat": 1, "move": "crane D4"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',117,'move','{"seat": 1, "move": "write 2 B8"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',118,'move','{"seat": 1, "move": "improve large"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',119,'move','{"seat": 0, "move": "write 3 D10 +2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',120,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',121,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',122,'move','{"seat": 1, "move": "write 3 B2"}');
INSERT INTO "journal" VALUES('5g65k986jstwbf25',123,'move','{"seat": 1, "move": "improve large"}');
CREATE TABLE links (
	id TEXT NOT NULL,
	digest TEXT NOT NULL,
	player_id TEXT NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (id),
	UNIQUE (digest),
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "links" VALUES('5qsah6ckt7t8mxnh','86fd12cda1c6bfc51f7c037fd786fcce13718bd8313c064e021d58b3c2ccf71a','n9rny65kd9r4zye4',1.79816755416440987591e+09);
CREATE TABLE members (
	table_id TEXT NOT NULL,
	player_id TEXT NOT NULL,
	ended_at DOUBLE,
	PRIMARY KEY (table_id, player_id),
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE,
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES('biqwdypafeuj73ji','n9rny65kd9r4zye4',NULL);
INSERT INTO "members" VALUES('4wwef3d2jn9tjpy3','myaymm8568r5cjh2',NULL);
INSERT INTO "members" VALUES('4wwef3d2jn9tjpy3','n9rny65kd9r4zye4',NULL);
INSERT INTO "members" VALUES('rc4kksq658qa2ey2','myaymm8568r5cjh2',NULL);
INSERT INTO "members" VALUES('rc4kksq658qa2ey2','n9rny65kd9r4zye4',NULL);
INSERT INTO "members" VALUES('5g65k986jstwbf25','myaymm8568r5cjh2',1.79816757164612650871e+09);
INSERT INTO "members" VALUES('5g65k986jstwbf25','n9rny65kd9r4zye4',1.79816757164612650871e+09);
CREATE TABLE players (
	id TEXT NOT NULL,
	name TEXT NOT NULL,
	bot BOOLEAN NOT NULL,
	created_at DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('n9rny65kd9r4zye4','North',0,1798167553.93478);
INSERT INTO "players" VALUES('myaymm8568r5cjh2','South',0,1.7981675540621144772e+09);
CREATE TABLE pulse (
	id INTEGER NOT NULL,
	beat_at DOUBLE NOT NULL,
	downtime DOUBLE NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1.79816757292696213724e+09,1.7981675539898388386e+09);
CREATE TABLE ratings (
	game TEXT NOT NULL,
	contender TEXT NOT NULL,
	mu DOUBLE NOT NULL,
	sigma DOUBLE NOT NULL,
	games INTEGER NOT NULL,
	best INTEGER NOT NULL,
	PRIMARY KEY (game, contender)
);
INSERT INTO "ratings" VALUES('vegas','n9rny65kd9r4zye4',2.76353894931404973087e+01,8.06590141354368,1,22);
INSERT INTO "ratings" VALUES('vegas','myaymm8568r5cjh2',2.23646105068595026912e+01,8.06590141354368,1,0);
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
INSERT INTO "results" VALUES('5g65k986jstwbf25',0,'n9rny65kd9r4zye4','vegas',2,22,2,0,1,1,1.79816757164612650871e+09);
INSERT INTO "results" VALUES('5g65k986jstwbf25',1,'myaymm8568r5cjh2','vegas',2,86,1,1,1,0,1.79816757164612650871e+09);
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
INSERT INTO "tables" VALUES('biqwdypafeuj73ji',2,1,1,NULL,1.79816755452615070339e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"n9rny65kd9r4zye4","seats":[{"player":"n9rny65kd9r4zye4","name":"North","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null},{"player":null,"name":null,"level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null},{"player":null,"name":null,"level":"easy","program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null}],"status":"waiting","start":"host","listed":true,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('4wwef3d2jn9tjpy3',8,10,0,NULL,1.79816755546249461175e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"n9rny65kd9r4zye4","seats":[{"player":"n9rny65kd9r4zye4","name":"North","level":null,"program":false,"local":false,"absence":null,"step":4,"last":"take_back","since":0.9540548324584961,"votes":[],"claim":null},{"player":"myaymm8568r5cjh2","name":"South","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"decline","since":0.9540581703186035,"votes":[],"claim":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":2592000.0,"paused_at":1.4621639251708984,"awaited":[0,1],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('rc4kksq658qa2ey2',3,6,0,NULL,1.79816755575015807151e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"n9rny65kd9r4zye4","seats":[{"player":"n9rny65kd9r4zye4","name":"North","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"place base blue","since":1.6327617168426514,"votes":[],"claim":null},{"player":"myaymm8568r5cjh2","name":"South","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[0],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('5g65k986jstwbf25',121,124,0,NULL,1.79816757164612650871e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"n9rny65kd9r4zye4","seats":[{"player":"n9rny65kd9r4zye4","name":"North","level":null,"program":false,"local":false,"absence":null,"step":57,"last":"refuse","since":17.29079508781433,"votes":[],"claim":null},{"player":"myaymm8568r5cjh2","name":"South","level":"easy","program":false,"local":false,"absence":"resigned","step":61,"last":"improve large","since":17.290796756744385,"votes":[],"claim":null}],"status":"over","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":{"scores":[22,86],"ranks":[2,1],"breakdown":[{"projects":0,"ribbons":8,"shows":6,"hotels":12,"streaks":14,"golf":10,"limo":-28,"debt":0},{"projects":0,"ribbons":10,"shows":8,"hotels":15,"streaks":36,"golf":9,"limo":8,"debt":0}],"resigned":[1],"ended_early":false}}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
CREATE TABLE tokens (
	digest TEXT NOT NULL,
	player_id TEXT NOT NULL,
	link_id TEXT,
	PRIMARY KEY (digest),
	FOREIGN KEY(player_id) REFERENCES players (id),
	FOREIGN KEY(link_id) REFERENCES links (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('afffdb0c2420abc2688cd8bdea1fc236e45b322129e915c41a69ca573b12ea0c','n9rny65kd9r4zye4',NULL);
INSERT INTO "tokens" VALUES('7a82c4fb313e7b611ac2f9bc63d6a2772867e06e8810ddfd2712aa8e50bc2fd9','myaymm8568r5cjh2',NULL);
CREATE INDEX ix_links_player_id ON links (player_id);
CREATE INDEX ix_tokens_link_id ON tokens (link_id);
CREATE INDEX ix_tables_listed ON tables (listed);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, ended_at);
CREATE INDEX ix_results_latest ON results (player_id, ended_at);
CREATE INDEX ix_results_best ON results (player_id, game, comparable, score);
COMMIT;
