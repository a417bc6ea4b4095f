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
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',0,'shuffle','{"shuffle": "base", "order": ["green-base", "brown-base-gold", "white-base-gold", "green-base", "white-base", "black-base", "white-base", "black-base", "brown-base", "green-base", "green-base-gold", "red-base-gold", "red-base", "white-base", "brown-base", "red-base", "brown-base", "black-base-gold", "red-base", "black-base"]}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',1,'shuffle','{"shuffle": "trunk", "order": ["white-trunk", "brown-trunk", "brown-trunk", "green-trunk", "white-trunk", "brown-trunk", "black-trunk", "white-trunk-gold", "red-trunk", "red-trunk-gold", "red-trunk", "green-trunk", "red-trunk", "brown-trunk-gold", "black-trunk", "black-trunk-gold", "white-trunk", "black-trunk", "green-trunk", "green-trunk-gold"]}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',2,'shuffle','{"shuffle": "window", "order": ["white-window", "green-window", "brown-window", "red-window", "green-window", "green-window", "white-window", "red-window", "black-window", "green-window", "red-window-gold", "black-window", "red-window", "green-window-gold", "white-window-gold", "brown-window", "brown-window", "black-window-gold", "red-window", "brown-window", "brown-window-gold", "black-window", "white-window", "white-window", "black-window"]}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',3,'shuffle','{"shuffle": "turret", "order": ["white-turret", "brown-turret", "black-turret", "white-turret-gold", "red-turret", "green-turret", "red-turret", "black-turret", "brown-turret-gold", "black-turret", "green-turret", "brown-turret", "white-turret", "green-turret-gold", "red-turret-gold", "brown-turret", "white-turret", "green-turret", "black-turret-gold", "red-turret"]}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',4,'shuffle','{"shuffle": "cards", "order": ["blue", "yellow", "orange", "orange", "blue", "blue", "orange", "purple", "blue", "blue", "green", "orange", "yellow", "purple", "green", "orange", "yellow", "yellow", "yellow", "purple", "orange", "green", "purple", "yellow", "orange", "green", "purple", "yellow", "green", "blue", "orange", "purple", "purple", "blue", "yellow", "yellow", "green", "green", "blue", "purple", "orange", "blue", "green", "green", "purple"]}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',0,'shuffle','{"shuffle": "base", "order": ["green-base", "green-base-gold", "brown-base", "white-base", "brown-base", "brown-base", "black-base", "brown-base", "green-base", "red-base-gold", "red-base", "green-base-gold", "red-base-gold", "black-base", "brown-base"]}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',1,'shuffle','{"shuffle": "trunk", "order": ["brown-trunk-gold", "red-trunk", "black-trunk-gold", "red-trunk", "white-trunk", "white-trunk", "brown-trunk", "brown-trunk-gold", "brown-trunk", "red-trunk", "green-trunk", "black-trunk-gold", "red-trunk"]}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',2,'shuffle','{"shuffle": "window", "order": ["black-window", "brown-window", "black-window", "black-window", "black-window", "brown-window", "red-window-gold", "white-window-gold", "green-window", "red-window-gold", "green-window", "white-window-gold", "brown-window", "green-window-gold", "green-window-gold", "red-window", "black-window", "green-window-gold"]}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',3,'shuffle','{"shuffle": "turret", "order": ["white-turret", "brown-turret-gold", "brown-turret", "red-turret-gold", "brown-turret", "green-turret", "green-turret", "red-turret-gold", "brown-turret", "brown-turret", "brown-turret-gold", "black-turret", "black-turret", "red-turret-gold"]}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',4,'shuffle','{"shuffle": "cards", "order": ["green", "blue", "purple", "purple", "blue", "yellow", "green", "green", "yellow", "orange", "blue", "blue", "blue", "yellow", "orange", "green", "purple", "orange", "blue", "orange", "orange", "green", "yellow", "purple", "purple", "yellow", "yellow", "orange", "purple", "yellow", "purple", "orange", "blue", "green", "green"]}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',0,'shuffle','{"shuffle": "projects-1", "order": ["two-street-cranes", "edge-cranes", "showcase-street", "golf-and-shows", "all-cranes", "six-shows", "par-fours"]}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',1,'shuffle','{"shuffle": "projects-2", "order": ["two-streets", "limo-trio", "six-odd", "six-even", "even-end", "limo-streets", "two-odd-fours"]}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',2,'shuffle','{"shuffle": "projects-3", "order": ["three-small", "large-neighbours", "seven-hotels", "ten-ribbons", "edge-hotels", "three-large", "four-neighbours"]}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',3,'shuffle','{"shuffle": "cards", "order": ["14-limo", "9-show", "15-crane", "10-ribbon", "5-improve", "10-improve", "11-limo", "7-limo", "14-improve", "6-improve", "9-ribbon", "12-show", "12-limo", "13-show", "8-ribbon", "7-crane", "9-improve", "6-show", "4-ribbon", "4-limo", "4-improve", "10-crane", "3-crane", "11-ribbon", "8-improve", "4-show", "6-limo", "5-show", "6-crane", "7-limo", "6-ribbon", "12-improve", "13-crane", "8-limo", "5-ribbon", "1-limo", "9-show", "15-improve", "10-crane", "7-ribbon", "9-limo", "11-show", "13-improve", "2-crane", "8-improve", "3-improve", "1-show", "9-limo", "5-crane", "11-limo", "10-show", "1-improve", "8-show", "12-crane", "5-limo", "2-limo", "14-show", "7-ribbon", "3-show", "4-crane", "11-improve", "7-crane", "8-show", "3-ribbon", "10-ribbon", "10-limo", "5-limo", "2-ribbon", "13-ribbon", "8-crane", "12-ribbon", "15-ribbon", "7-show", "9-improve", "6-show", "11-crane", "8-crane", "7-improve", "8-ribbon", "9-crane", "6-improve"]}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',4,'move','{"seat": 0, "move": "decline"}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',5,'move','{"seat": 1, "move": "decline"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',0,'shuffle','{"shuffle": "projects-1", "order": ["all-cranes", "showcase-street", "par-fours", "two-street-cranes", "edge-cranes", "golf-and-shows", "six-shows"]}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',1,'shuffle','{"shuffle": "projects-2", "order": ["two-odd-fours", "limo-streets", "two-streets", "even-end", "six-odd", "limo-trio", "six-even"]}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',2,'shuffle','{"shuffle": "projects-3", "order": ["four-neighbours", "three-small", "three-large", "seven-hotels", "edge-hotels", "ten-ribbons", "large-neighbours"]}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',3,'shuffle','{"shuffle": "cards", "order": ["12-improve", "13-improve", "7-crane", "6-improve", "12-show", "5-limo", "11-crane", "7-ribbon", "3-ribbon", "9-show", "14-improve", "13-ribbon", "8-improve", "8-show", "6-limo", "7-improve", "10-improve", "10-show", "11-ribbon", "7-limo", "8-limo", "15-improve", "9-ribbon", "10-crane", "11-limo", "5-limo", "9-improve", "7-ribbon", "3-improve", "4-crane", "6-ribbon", "8-show", "4-limo", "9-improve", "8-crane", "1-improve", "7-show", "7-crane", "9-crane", "4-improve", "7-limo", "4-ribbon", "9-limo", "9-limo", "3-show", "2-ribbon", "8-improve", "10-ribbon", "8-crane", "14-show", "15-ribbon", "6-crane", "5-crane", "2-crane", "11-limo", "10-crane", "9-show", "11-improve", "8-ribbon", "6-show", "8-ribbon", "12-crane", "5-improve", "2-limo", "1-limo", "13-crane", "5-ribbon", "6-show", "4-show", "10-ribbon", "12-limo", "5-show", "1-show", "6-improve", "15-crane", "3-crane", "14-limo", "10-limo", "12-ribbon", "13-show", "11-show"]}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',0,'shuffle','{"shuffle": "projects-1", "order": ["par-fours", "edge-cranes", "ten-ribbons"]}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',1,'shuffle','{"shuffle": "projects-2", "order": ["six-shows", "limo-trio", "three-small"]}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',2,'shuffle','{"shuffle": "projects-3", "order": ["large-neighbours", "two-odd-fours"]}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',3,'shuffle','{"shuffle": "cards", "order": ["12-ribbon", "15-ribbon", "5-ribbon", "14-limo", "7-show", "12-show", "7-ribbon", "8-crane", "14-crane", "0-crane", "9-ribbon", "1-improve", "6-crane", "10-improve", "17-limo", "8-improve", "6-limo", "9-crane", "9-show", "3-crane", "8-limo", "3-limo", "2-ribbon", "11-limo", "10-limo", "5-show", "2-show", "16-improve", "1-limo", "11-crane", "4-improve", "4-show", "15-show", "13-show", "13-improve", "7-improve"]}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',0,'shuffle','{"shuffle": "projects-1", "order": ["golf-and-shows", "six-shows", "showcase-street", "par-fours", "two-street-cranes", "edge-cranes", "all-cranes"]}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',1,'shuffle','{"shuffle": "projects-2", "order": ["two-streets", "two-odd-fours", "limo-streets", "limo-trio", "six-even", "six-odd", "even-end"]}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',2,'shuffle','{"shuffle": "projects-3", "order": ["three-small", "three-large", "large-neighbours", "ten-ribbons", "four-neighbours", "edge-hotels", "seven-hotels"]}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',3,'shuffle','{"shuffle": "cards", "order": ["10-limo", "3-show", "7-limo", "9-show", "2-limo", "14-improve", "7-improve", "7-ribbon", "6-show", "15-improve", "6-show", "6-improve", "9-crane", "7-limo", "10-crane", "4-show", "6-crane", "8-ribbon", "8-crane", "10-ribbon", "7-show", "11-limo", "13-show", "5-crane", "11-improve", "13-improve", "4-crane", "12-improve", "5-improve", "10-ribbon", "8-crane", "10-show", "1-show", "12-show", "3-ribbon", "9-limo", "8-improve", "7-ribbon", "11-limo", "11-ribbon", "4-improve", "1-improve", "13-ribbon", "9-improve", "1-limo", "3-crane", "8-limo", "12-ribbon", "5-show", "5-limo", "15-crane", "8-ribbon", "14-show", "9-show", "8-show", "6-limo", "8-improve", "6-ribbon", "9-improve", "15-ribbon", "8-show", "3-improve", "7-crane", "11-show", "4-ribbon", "2-ribbon", "13-crane", "2-crane", "9-ribbon", "11-crane", "14-limo", "12-limo", "7-crane", "5-ribbon", "10-improve", "4-limo", "5-limo", "12-crane", "6-improve", "9-limo", "10-crane"]}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',4,'move','{"seat": 0, "move": "decline"}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',5,'move','{"seat": 1, "move": "decline"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',0,'shuffle','{"shuffle": "projects-1", "order": ["showcase-street", "all-cranes", "six-shows", "two-street-cranes", "golf-and-shows", "edge-cranes", "par-fours"]}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',1,'shuffle','{"shuffle": "projects-2", "order": ["two-odd-fours", "two-streets", "limo-trio", "even-end", "six-even", "six-odd", "limo-streets"]}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',2,'shuffle','{"shuffle": "projects-3", "order": ["three-large", "four-neighbours", "large-neighbours", "seven-hotels", "edge-hotels", "three-small", "ten-ribbons"]}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',3,'shuffle','{"shuffle": "cards", "order": ["3-ribbon", "8-crane", "5-limo", "9-show", "3-improve", "11-show", "6-improve", "7-ribbon", "2-crane", "1-limo", "13-show", "5-limo", "11-limo", "6-show", "4-improve", "6-ribbon", "8-limo", "9-limo", "12-improve", "7-limo", "6-crane", "9-crane", "12-ribbon", "13-improve", "6-improve", "5-improve", "7-ribbon", "8-ribbon", "4-ribbon", "9-improve", "12-crane", "7-crane", "14-limo", "1-improve", "15-improve", "9-improve", "4-crane", "9-show", "11-improve", "10-improve", "10-ribbon", "12-limo", "10-limo", "5-ribbon", "7-limo", "12-show", "10-crane", "11-crane", "7-improve", "15-ribbon", "8-show", "6-limo", "4-limo", "2-limo", "13-crane", "7-crane", "14-improve", "10-show", "4-show", "6-show", "10-crane", "10-ribbon", "3-crane", "15-crane", "8-crane", "1-show", "5-show", "8-show", "9-ribbon", "2-ribbon", "5-crane", "14-show", "8-ribbon", "11-ribbon", "3-show", "13-ribbon", "7-show", "11-limo", "8-improve", "8-improve", "9-limo"]}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',4,'move','{"seat": 0, "move": "borrow"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',5,'move','{"seat": 0, "move": "write 3 A7"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',6,'move','{"seat": 0, "move": "crane A9"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',7,'move','{"seat": 0, "move": "write 2 A8"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',8,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',9,'move','{"seat": 0, "move": "write 3 A9"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',10,'move','{"seat": 0, "move": "improve par4"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',11,'move','{"seat": 0, "move": "write 1 B3"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',12,'move','{"seat": 0, "move": "show right"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',13,'move','{"seat": 0, "move": "write 1 C9"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',14,'move','{"seat": 0, "move": "improve stranded"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',15,'move','{"seat": 0, "move": "write 1 A6"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',16,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',17,'move','{"seat": 0, "move": "write 1 D2"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',18,'move','{"seat": 0, "move": "improve par3"}');
INSERT INTO "journal" VALUES('hk728ds7ja7qgs8u',19,'move','{"seat": 0, "move": "write 2 D5"}');
INSERT INTO "journal" VALUES('e9sbc4bj9uzcxtkz',0,'chat','{"id": 0, "player": "5x6usivvxqjhnuap", "name": "North", "text": "Anyone?", "at": 1798233720.9411037}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',5,'chat','{"id": 0, "player": "zp8c868fm2f6ezts", "name": "\u5357", "text": "\u3053\u3093\u306b\u3061\u306f <b>", "at": 1798233720.956046}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',6,'move','{"seat": 0, "move": "place base blue"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',7,'move','{"seat": 0, "move": "buy brown-base"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',8,'move','{"seat": 1, "move": "place base blue"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',9,'move','{"seat": 1, "move": "buy brown-base-gold"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',10,'move','{"seat": 0, "move": "place base blue"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',11,'move','{"seat": 0, "move": "buy green-base"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',12,'move','{"seat": 1, "move": "place base green+green"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',13,'move','{"seat": 1, "move": "buy green-base"}');
INSERT INTO "journal" VALUES('mikgx9t82nymxyhu',14,'move','{"seat": 0, "move": "place trunk blue"}');
INSERT INTO "journal" VALUES('skmqgax3r4k35kn8',5,'move','{"seat": 0, "move": "place base blue"}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',6,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',7,'take_back','{"seat": 0, "log_index": 5}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',8,'move','{"seat": 1, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',9,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',10,'notice','{"code": "table.paused", "params": {}, "text": "The host paused the clock", "seat": null, "log_index": 5}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',4,'move','{"seat": 0, "move": "borrow"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',5,'move','{"seat": 1, "move": "borrow"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',6,'move','{"seat": 1, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',7,'move','{"seat": 1, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',8,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',9,'move','{"seat": 0, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',10,'move','{"seat": 0, "move": "write 1 B2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',11,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',12,'move','{"seat": 1, "move": "write 1 B2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',13,'move','{"seat": 1, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',14,'move','{"seat": 1, "move": "write 1 C1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',15,'move','{"seat": 1, "move": "crane A3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',16,'move','{"seat": 0, "move": "write 1 C1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',17,'move','{"seat": 0, "move": "crane A3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',18,'move','{"seat": 0, "move": "write 1 B3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',19,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',20,'move','{"seat": 1, "move": "write 1 B3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',21,'move','{"seat": 1, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',22,'move','{"seat": 1, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',23,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',24,'move','{"seat": 0, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',25,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',26,'move','{"seat": 0, "move": "write 1 C2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',27,'move','{"seat": 0, "move": "limo nn"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',28,'move','{"seat": 1, "move": "write 1 C2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',29,'move','{"seat": 1, "move": "limo nn"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',30,'move','{"seat": 1, "move": "write 1 D2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',31,'move','{"seat": 1, "move": "crane A9"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',32,'move','{"seat": 0, "move": "write 1 D2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',33,'move','{"seat": 0, "move": "crane A9"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',34,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',35,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',36,'move','{"seat": 1, "move": "write 1 D3 -1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',37,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',38,'move','{"seat": 0, "move": "write 1 D3 -1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',39,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',40,'move','{"seat": 0, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',41,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',42,'move','{"seat": 1, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',43,'move','{"seat": 1, "move": "show left"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',44,'move','{"seat": 1, "move": "write 1 B4"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',45,'move','{"seat": 1, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',46,'move','{"seat": 0, "move": "write 1 B4"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',47,'move','{"seat": 0, "move": "improve large"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',48,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',49,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',50,'move','{"seat": 1, "move": "write 1 D5 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',51,'move','{"seat": 1, "move": "improve small"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',52,'move','{"seat": 0, "move": "write 1 D5 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',53,'move','{"seat": 0, "move": "improve small"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',54,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',55,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',56,'move','{"seat": 1, "move": "write 2 D6 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',57,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',58,'move','{"seat": 0, "move": "write 2 D6 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',59,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',60,'move','{"seat": 0, "move": "write 1 D7 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',61,'move','{"seat": 0, "move": "improve small"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',62,'move','{"seat": 1, "move": "write 1 D7 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',63,'move','{"seat": 1, "move": "improve small"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',64,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',65,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',66,'move','{"seat": 0, "move": "write 1 C3 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',67,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',68,'move','{"seat": 1, "move": "write 1 C3 +1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',69,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',70,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',71,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',72,'move','{"seat": 0, "move": "write 3 A3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',73,'move','{"seat": 0, "move": "improve streak"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',74,'move','{"seat": 1, "move": "write 3 A3"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',75,'move','{"seat": 1, "move": "improve streak"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',76,'move','{"seat": 1, "move": "write 1 B5"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',77,'move','{"seat": 1, "move": "limo ee"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',78,'move','{"seat": 0, "move": "write 1 B5"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',79,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',80,'move','{"seat": 0, "move": "write 2 C4"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',81,'move','{"seat": 0, "move": "crane B1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',82,'move','{"seat": 1, "move": "write 2 C4"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',83,'move','{"seat": 1, "move": "crane B1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',84,'move','{"seat": 1, "move": "write 2 C6"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',85,'move','{"seat": 1, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',86,'move','{"seat": 0, "move": "write 2 C6"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',87,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',88,'move','{"seat": 0, "move": "write 2 B1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',89,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',90,'move','{"seat": 1, "move": "write 2 B1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',91,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',92,'move','{"seat": 1, "move": "write 3 D9 -1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',93,'move','{"seat": 1, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',94,'move','{"seat": 0, "move": "write 3 D9 -1"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',95,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',96,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('gcqdc73xriz7catd',97,'move','{"seat": 1, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',4,'move','{"seat": 0, "move": "borrow"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',5,'move','{"seat": 0, "move": "write 1 A2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',6,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',7,'move','{"seat": 0, "move": "write 1 B1 -2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',8,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',9,'move','{"seat": 0, "move": "write 1 B2 -2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',10,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',11,'move','{"seat": 0, "move": "write 1 C2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',12,'move','{"seat": 0, "move": "limo ne"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',13,'move','{"seat": 0, "move": "write 1 C3"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',14,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',15,'move','{"seat": 0, "move": "write 1 D1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',16,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',17,'move','{"seat": 0, "move": "write 1 D3"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',18,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',19,'move','{"seat": 0, "move": "write 1 D4 -2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',20,'move','{"seat": 0, "move": "crane A1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',21,'move','{"seat": 0, "move": "write 1 A1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',22,'move','{"seat": 0, "move": "crane A6"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',23,'move','{"seat": 0, "move": "write 3 B3"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',24,'move','{"seat": 0, "move": "done"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',25,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',26,'shuffle','{"shuffle": "cards", "order": ["13-improve", "3-limo", "4-show", "6-limo", "10-improve", "7-show", "5-show", "9-crane", "15-ribbon", "17-limo", "13-show", "12-show", "9-show", "14-crane", "8-crane", "8-limo", "12-ribbon", "4-improve", "10-limo", "7-ribbon", "5-ribbon", "2-show", "3-crane", "9-ribbon", "1-limo", "0-crane", "6-crane", "11-crane", "8-improve", "15-show", "16-improve", "2-ribbon", "14-limo"]}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',27,'move','{"seat": 0, "move": "write 1 C4"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',28,'move','{"seat": 0, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',29,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',30,'move','{"seat": 0, "move": "write 2 D5 -1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',31,'move','{"seat": 0, "move": "show left"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',32,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',33,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',34,'move','{"seat": 0, "move": "write 2 B6 +2"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',35,'move','{"seat": 0, "move": "limo ee"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',36,'move','{"seat": 0, "move": "refuse"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',37,'move','{"seat": 0, "move": "write 3 C5 -1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',38,'move','{"seat": 0, "move": "improve ribbons"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',39,'move','{"seat": 0, "move": "write 1 D7 -1"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',40,'move','{"seat": 0, "move": "crane B4"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',41,'move','{"seat": 0, "move": "write 1 A3"}');
INSERT INTO "journal" VALUES('63vrkhgh9y5pf3ea',42,'move','{"seat": 0, "move": "ribbon"}');
INSERT INTO "journal" VALUES('jg29k4g8b2qa94n5',6,'notice','{"code": "table.ended", "params": {}, "text": "The host ended the game", "seat": null, "log_index": 5}');
INSERT INTO "journal" VALUES('wak8hh8mmd6j6sv5',11,'notice','{"code": "table.link_reissued", "params": {"name": "\u5357"}, "text": "The host made a new link to \u5357''s seat", "seat": 1, "log_index": 5}');
CREATE TABLE links (
	id TEXT NOT NULL, 
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "links" VALUES('x8dgmkbr87db7hqk','bc835f3c4c13092fa14ee30f20313bf4c1999d71139661de733211bed773689b','5x6usivvxqjhnuap',1.79823372803386330605e+09);
CREATE TABLE members (
	table_id TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	ended_at DOUBLE, 
	PRIMARY KEY (table_id, player_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(player_id) REFERENCES players (id)
);
INSERT INTO "members" VALUES('e9sbc4bj9uzcxtkz','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('iahuqhzsfpucdhgk','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('mikgx9t82nymxyhu','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('mikgx9t82nymxyhu','zp8c868fm2f6ezts',NULL);
INSERT INTO "members" VALUES('skmqgax3r4k35kn8','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('wak8hh8mmd6j6sv5','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('wak8hh8mmd6j6sv5','zp8c868fm2f6ezts',NULL);
INSERT INTO "members" VALUES('hk728ds7ja7qgs8u','5x6usivvxqjhnuap',NULL);
INSERT INTO "members" VALUES('gcqdc73xriz7catd','5x6usivvxqjhnuap',1.79823372416891407964e+09);
INSERT INTO "members" VALUES('gcqdc73xriz7catd','zp8c868fm2f6ezts',1.79823372416891407964e+09);
INSERT INTO "members" VALUES('63vrkhgh9y5pf3ea','5x6usivvxqjhnuap',1.79823372467505455019e+09);
INSERT INTO "members" VALUES('jg29k4g8b2qa94n5','5x6usivvxqjhnuap',1.79823372469443678849e+09);
INSERT INTO "members" VALUES('jg29k4g8b2qa94n5','3aqbbhn34rhdx9v3',1.79823372469443678849e+09);
CREATE TABLE players (
	id TEXT NOT NULL, 
	name TEXT NOT NULL, 
	bot BOOLEAN NOT NULL, 
	created_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "players" VALUES('5x6usivvxqjhnuap','North',0,1.79823372075104165072e+09);
INSERT INTO "players" VALUES('zp8c868fm2f6ezts','南',0,1.79823372077026748662e+09);
INSERT INTO "players" VALUES('3aqbbhn34rhdx9v3','East',1,1.79823372077590370177e+09);
CREATE TABLE pulse (
	id INTEGER NOT NULL, 
	beat_at DOUBLE NOT NULL, 
	downtime DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "pulse" VALUES(1,1.7982337275894768238e+09,1.79823372046800398823e+09);
CREATE TABLE ratings (
	game TEXT NOT NULL, 
	contender TEXT NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	games INTEGER NOT NULL, 
	best INTEGER NOT NULL, 
	PRIMARY KEY (game, contender)
);
INSERT INTO "ratings" VALUES('vegas','5x6usivvxqjhnuap',25.0,8.06590141354368,1,68);
INSERT INTO "ratings" VALUES('vegas','zp8c868fm2f6ezts',25.0,8.06590141354368,1,68);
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
INSERT INTO "results" VALUES('gcqdc73xriz7catd',0,'5x6usivvxqjhnuap','vegas',2,68,1,0,1,1,1.79823372416891407964e+09);
INSERT INTO "results" VALUES('gcqdc73xriz7catd',1,'zp8c868fm2f6ezts','vegas',2,68,1,0,1,1,1.79823372416891407964e+09);
INSERT INTO "results" VALUES('63vrkhgh9y5pf3ea',0,'5x6usivvxqjhnuap','vegas',1,50,1,0,0,0,1.79823372467505455019e+09);
INSERT INTO "results" VALUES('jg29k4g8b2qa94n5',0,'5x6usivvxqjhnuap','vegas',2,0,1,0,0,0,1.79823372469443678849e+09);
INSERT INTO "results" VALUES('jg29k4g8b2qa94n5',1,'3aqbbhn34rhdx9v3','vegas',2,0,1,0,0,0,1.79823372469443678849e+09);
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
INSERT INTO "reviews" VALUES('2fuk7b6b5m5qekik',NULL,'2fuk7b6b5m5qekik',NULL,NULL,NULL,NULL,0,1.0,'{"game": "vegas", "stage": "done", "progress": 1.0, "moves": [{"seat": 0, "events": [4], "played": ["borrow"], "best": ["borrow"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [5, 6], "played": ["write 3 A7", "crane A9"], "best": ["write 3 A7", "crane A9"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [7, 8], "played": ["write 2 A8", "ribbon"], "best": ["write 2 A8", "ribbon"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [9, 10], "played": ["write 3 A9", "improve par4"], "best": ["write 3 A9", "improve par4"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [11, 12], "played": ["write 1 B3", "show right"], "best": ["write 1 B3", "show right"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [13, 14], "played": ["write 1 C9", "improve stranded"], "best": ["write 1 C9", "improve stranded"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [15, 16], "played": ["write 1 A6", "done"], "best": ["write 1 A6", "done"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [17, 18], "played": ["write 1 D2", "improve par3"], "best": ["write 1 D2", "improve par3"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}], "graph": [{"position": 4, "chances": [1.0], "scores": [194.3]}, {"position": 5, "chances": [1.0], "scores": [195.0]}, {"position": 7, "chances": [1.0], "scores": [196.5]}, {"position": 9, "chances": [1.0], "scores": [199.1]}, {"position": 11, "chances": [1.0], "scores": [197.8]}, {"position": 13, "chances": [1.0], "scores": [203.4]}, {"position": 15, "chances": [1.0], "scores": [202.5]}, {"position": 17, "chances": [1.0], "scores": [204.3]}, {"position": 19, "chances": [1.0], "scores": [202.5]}, {"position": 20, "chances": [1.0], "scores": [202.5]}], "players": [{"accuracy": 100.0, "points_lost": 0.0, "skill": -0.0, "luck": 8.2, "costliest": []}]}');
INSERT INTO "reviews" VALUES('63vrkhgh9y5pf3ea','63vrkhgh9y5pf3ea',NULL,NULL,NULL,NULL,NULL,0,1.0,'{"game": "vegas", "stage": "done", "progress": 1.0, "moves": [{"seat": 0, "events": [4], "played": ["borrow"], "best": ["borrow"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [5, 6], "played": ["write 1 A2", "ribbon"], "best": ["write 3 A3", "done"], "loss": 0.0, "points_lost": 25.06, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 11, "line": "golf", "source": "golf"}, "text": "About 11 points more from golf"}, "forced": false, "deep": true}, {"seat": 0, "events": [7, 8], "played": ["write 1 B1 -2", "ribbon"], "best": ["write 2 D10 -1", "improve fountain"], "loss": 0.0, "points_lost": 4.06, "grade": "mistake", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 3, "line": "limo", "source": "the limousine"}, "text": "About 3 points more from the limousine"}, "forced": false, "deep": true}, {"seat": 0, "events": [9, 10], "played": ["write 1 B2 -2", "ribbon"], "best": ["write 2 D7", "swap crane A1"], "loss": 0.0, "points_lost": 37.19, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 12, "line": "limo", "source": "the limousine"}, "text": "About 12 points more from the limousine"}, "forced": false, "deep": true}, {"seat": 0, "events": [11, 12], "played": ["write 1 C2", "limo ne"], "best": ["write 1 C2", "limo ne"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [13, 14], "played": ["write 1 C3", "show left"], "best": ["write 3 D8", "limo ee"], "loss": 0.0, "points_lost": 22.24, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 7, "line": "limo", "source": "the limousine"}, "text": "About 7 points more from the limousine"}, "forced": false, "deep": true}, {"seat": 0, "events": [15, 16], "played": ["write 1 D1", "done"], "best": ["write 3 D4", "crane A1"], "loss": 0.0, "points_lost": 20.65, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 6, "line": "hotels", "source": "hotels"}, "text": "About 6 points more from hotels"}, "forced": false, "deep": true}, {"seat": 0, "events": [17, 18], "played": ["write 1 D3", "ribbon"], "best": ["write 1 D3", "ribbon"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": false}, {"seat": 0, "events": [19, 20], "played": ["write 1 D4 -2", "crane A1"], "best": ["write 1 C6", "crane A1"], "loss": 0.0, "points_lost": 24.56, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 7, "line": "hotels", "source": "hotels"}, "text": "About 7 points more from hotels"}, "forced": false, "deep": true}, {"seat": 0, "events": [21, 22], "played": ["write 1 A1", "crane A6"], "best": ["write 3 D5", "show left"], "loss": 0.0, "points_lost": 9.49, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 5, "line": "streaks", "source": "streaks"}, "text": "About 5 points more from streaks"}, "forced": false, "deep": true}, {"seat": 0, "events": [23, 24], "played": ["write 3 B3", "done"], "best": ["write 3 D5", "show left"], "loss": 0.0, "points_lost": 6.57, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 3, "line": "shows", "source": "shows"}, "text": "About 3 points more from shows"}, "forced": false, "deep": true}, {"seat": 0, "events": [25], "played": ["refuse"], "best": ["refuse"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": true, "deep": false}, {"seat": 0, "events": [27, 28], "played": ["write 1 C4", "improve ribbons"], "best": ["write 1 C6", "copy A2 A3", "improve streak"], "loss": 0.0, "points_lost": 8.77, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 5, "line": "streaks", "source": "streaks"}, "text": "About 5 points more from streaks"}, "forced": false, "deep": true}, {"seat": 0, "events": [29], "played": ["refuse"], "best": ["refuse"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": true, "deep": false}, {"seat": 0, "events": [30, 31], "played": ["write 2 D5 -1", "show left"], "best": ["write 2 D5 -1", "show left"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": false, "deep": true}, {"seat": 0, "events": [32], "played": ["refuse"], "best": ["refuse"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": true, "deep": false}, {"seat": 0, "events": [33], "played": ["refuse"], "best": ["refuse"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": true, "deep": false}, {"seat": 0, "events": [34, 35], "played": ["write 2 B6 +2", "limo ee"], "best": ["write 2 C6 +2", "limo sw"], "loss": 0.0, "points_lost": 8.23, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 3, "line": "hotels", "source": "hotels"}, "text": "About 3 points more from hotels"}, "forced": false, "deep": true}, {"seat": 0, "events": [36], "played": ["refuse"], "best": ["refuse"], "loss": 0.0, "points_lost": 0.0, "grade": "good", "graded_by": "points", "reason": null, "forced": true, "deep": false}, {"seat": 0, "events": [37, 38], "played": ["write 3 C5 -1", "improve ribbons"], "best": ["write 3 A3 +2", "improve large"], "loss": 0.0, "points_lost": 10.3, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 9, "line": "hotels", "source": "hotels"}, "text": "About 9 points more from hotels"}, "forced": false, "deep": true}, {"seat": 0, "events": [39, 40], "played": ["write 1 D7 -1", "crane B4"], "best": ["write 1 A3 +2", "crane C1"], "loss": 0.0, "points_lost": 23.69, "grade": "blunder", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 16, "line": "hotels", "source": "hotels"}, "text": "About 16 points more from hotels"}, "forced": false, "deep": true}, {"seat": 0, "events": [41, 42], "played": ["write 1 A3", "ribbon"], "best": ["write 1 A3", "done"], "loss": 0.0, "points_lost": 2.58, "grade": "inaccuracy", "graded_by": "points", "reason": {"code": "coach.more_points", "params": {"points": 3, "line": "streaks", "source": "streaks"}, "text": "About 3 points more from streaks"}, "forced": false, "deep": true}], "graph": [{"position": 4, "chances": [1.0], "scores": [188.8]}, {"position": 5, "chances": [1.0], "scores": [197.8]}, {"position": 7, "chances": [1.0], "scores": [174.9]}, {"position": 9, "chances": [1.0], "scores": [174.5]}, {"position": 11, "chances": [1.0], "scores": [138.6]}, {"position": 13, "chances": [1.0], "scores": [122.4]}, {"position": 15, "chances": [1.0], "scores": [102.4]}, {"position": 17, "chances": [1.0], "scores": [85.4]}, {"position": 19, "chances": [1.0], "scores": [92.1]}, {"position": 21, "chances": [1.0], "scores": [78.4]}, {"position": 23, "chances": [1.0], "scores": [71.4]}, {"position": 25, "chances": [1.0], "scores": [79.5]}, {"position": 27, "chances": [1.0], "scores": [89.7]}, {"position": 29, "chances": [1.0], "scores": [80.8]}, {"position": 30, "chances": [1.0], "scores": [82.8]}, {"position": 32, "chances": [1.0], "scores": [81.7]}, {"position": 33, "chances": [1.0], "scores": [76.0]}, {"position": 34, "chances": [1.0], "scores": [78.6]}, {"position": 36, "chances": [1.0], "scores": [65.4]}, {"position": 37, "chances": [1.0], "scores": [68.1]}, {"position": 39, "chances": [1.0], "scores": [67.3]}, {"position": 41, "chances": [1.0], "scores": [66.5]}, {"position": 43, "chances": [1.0], "scores": [50.0]}], "players": [{"accuracy": 37.0, "points_lost": 203.4, "skill": -203.4, "luck": 64.6, "costliest": [3, 1, 8]}]}');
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
INSERT INTO "tables" VALUES('e9sbc4bj9uzcxtkz',2,1,1,NULL,1.79823372094163060185e+09,'{"game":"asara","options":{"lit_windows":true,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null}],"status":"waiting","start":"full","listed":true,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('iahuqhzsfpucdhgk',1,0,0,NULL,1.79823372080737185481e+09,'{"game":"vegas","options":{},"edition":"The other side of town","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null}],"status":"waiting","start":"host","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":{"game":"vegas","name":"The other side of town","city":{"cranes":["A1","A6","B4","B5","B11","C1","C8","D2","D6","D11"],"stars":["A1","A4","A10","B2","B8","C3","C4","C11","D5","D9"],"vip":["A3","B7","B8","C10","D1","D6"],"fountain":["A7","A11","B1","C2","C5","D8"],"money":["B3","B10","C7"],"pars":[3,3,5,4,4,5,4,4,5,3,3],"airport":"B6"},"cards":{"crane":[0,3,6,8,9,11,14],"improve":[1,4,7,8,10,13,16],"ribbon":[2,5,7,9,12,15],"limo":[1,3,6,8,10,11,14,17],"show":[2,4,5,7,9,12,13,15]},"ribbons":{"boxes":20,"refusal":3,"bonus_costs":[1,1,2,2,3,3,4]},"columns":{"ribbons":[[7,4,1],[12,6,3],[18,9,5]],"large":[5,8],"small":[2,3,4,5],"streak":[4,9],"par3":[2,3,4],"par4":[3],"par5":[5,6,8],"vip":[3,7],"fountain":[1,2,4,6],"stranded":[-4,-2,-1,0]},"shows":{"left":{"values":[0,2,5,9,14],"debts":[4]},"right":{"values":[0,3,6,10,15,20,26,33,41,50],"debts":[2,5,7,9]}},"bank":{"start":2,"casino":2,"loans":[1,3,6],"penalty":-15},"projects":{"ten-ribbons":{"pile":1,"first":7,"later":2},"edge-cranes":{"pile":1,"first":15,"later":9},"par-fours":{"pile":1,"first":12,"later":5},"three-small":{"pile":2,"first":6,"later":5},"limo-trio":{"pile":2,"first":9,"later":4},"six-shows":{"pile":2,"first":16,"later":8},"two-odd-fours":{"pile":3,"first":11,"later":7},"large-neighbours":{"pile":3,"first":5,"later":3}}},"seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('mikgx9t82nymxyhu',13,15,0,NULL,1.79823372111174607278e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":5,"last":"place trunk blue","since":0.6292107105255127,"votes":[],"claim":null,"hinted":null},{"player":"zp8c868fm2f6ezts","name":"南","level":null,"program":false,"local":false,"absence":null,"step":4,"last":"buy green-base","since":0.596132755279541,"votes":[],"claim":null,"hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":true,"hints":true,"turn_seconds":null,"paused_at":null,"awaited":[0],"muted":["zp8c868fm2f6ezts"],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":7,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('skmqgax3r4k35kn8',2,6,0,NULL,1.79823372113914060595e+09,'{"game":"asara","options":{"lit_windows":false,"recruit":true,"follow":"strict","bribery":"peek","bank":"rising"},"edition":"Three lean years","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"place base blue","since":0.37303948402404785,"votes":[],"claim":null,"hinted":null},{"player":null,"name":null,"level":"easy","program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.0,"votes":[],"claim":null,"hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[0],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":{"game":"asara","name":"Three lean years","years":3,"money":{"start":[14,16,18,20],"income":17},"cards":{"per_colour":7,"hands":[8,6,5]},"markets":{"size":6,"slots":3},"coin":{"payout":4},"bank":{"payouts":[6,7,9,13]},"patronage":{"slots":2},"spies":{"fees":[1,2,6]},"recruit":{"fees":[1,3],"cards":3},"lit":{"slots":2,"draws":[{"see":2,"keep":1,"cost":2},{"see":6,"keep":3,"cost":9}]},"build":{"plots":9},"scoring":{"section":2,"tower":3,"ornament":2,"lit":4,"patronage":5,"coins_per_point":7,"tallest":[11,5],"most_towers":[9,2]},"colours":{"brown":{"price":2,"prizes":[3,1],"base":{"plain":5,"gold":0},"trunk":{"plain":2,"gold":2},"window":{"plain":3,"gold":0},"turret":{"plain":4,"gold":2},"lit":2},"green":{"price":3,"prizes":[5,5],"base":{"plain":2,"gold":2},"trunk":{"plain":1,"gold":0},"window":{"plain":2,"gold":3},"turret":{"plain":2,"gold":0},"lit":4},"red":{"price":6,"prizes":[13,7],"base":{"plain":1,"gold":2},"trunk":{"plain":4,"gold":0},"window":{"plain":1,"gold":2},"turret":{"plain":0,"gold":3},"lit":1},"black":{"price":4,"prizes":[7,0],"base":{"plain":2,"gold":0},"trunk":{"plain":0,"gold":2},"window":{"plain":5,"gold":0},"turret":{"plain":2,"gold":0},"lit":0},"white":{"price":9,"prizes":[20,9],"base":{"plain":1,"gold":0},"trunk":{"plain":2,"gold":0},"window":{"plain":0,"gold":2},"turret":{"plain":1,"gold":0},"lit":2}}},"seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('wak8hh8mmd6j6sv5',10,12,0,NULL,1.79823372805924987793e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":3,"last":"take_back","since":0.4083545207977295,"votes":[],"claim":null,"hinted":null},{"player":"zp8c868fm2f6ezts","name":"南","level":null,"program":false,"local":false,"absence":null,"step":3,"last":"done","since":0.4083578586578369,"votes":[],"claim":"8cd86c9bc580aa1954bac64f5a171df848cbb28c26c7845e28d8c9a9f532f157","hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":604800.0,"paused_at":0.7038748264312744,"awaited":[0],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('gcqdc73xriz7catd',96,98,0,NULL,1.79823372416891407964e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":47,"last":"refuse","since":3.6288795471191406,"votes":[],"claim":null,"hinted":null},{"player":"zp8c868fm2f6ezts","name":"南","level":null,"program":false,"local":false,"absence":null,"step":47,"last":"refuse","since":3.6288821697235107,"votes":[],"claim":null,"hinted":null}],"status":"over","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":{"scores":[68,68],"ranks":[1,1],"breakdown":[{"projects":0,"ribbons":15,"shows":1,"hotels":18,"streaks":39,"golf":7,"limo":-12,"debt":0},{"projects":0,"ribbons":15,"shows":1,"hotels":18,"streaks":39,"golf":7,"limo":-12,"debt":0}],"resigned":[],"ended_early":false}}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('63vrkhgh9y5pf3ea',39,43,0,NULL,1.79823372467505455019e+09,'{"game":"vegas","options":{},"edition":"The other side of town","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":38,"last":"ribbon","since":4.1894919872283936,"votes":[],"claim":null,"hinted":null}],"status":"over","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":{"scores":[50],"ranks":[1],"breakdown":[{"projects":0,"ribbons":18,"shows":5,"hotels":5,"streaks":21,"golf":9,"limo":-8,"debt":0}],"resigned":[],"ended_early":false}}','{"edition":{"game":"vegas","name":"The other side of town","city":{"cranes":["A1","A6","B4","B5","B11","C1","C8","D2","D6","D11"],"stars":["A1","A4","A10","B2","B8","C3","C4","C11","D5","D9"],"vip":["A3","B7","B8","C10","D1","D6"],"fountain":["A7","A11","B1","C2","C5","D8"],"money":["B3","B10","C7"],"pars":[3,3,5,4,4,5,4,4,5,3,3],"airport":"B6"},"cards":{"crane":[0,3,6,8,9,11,14],"improve":[1,4,7,8,10,13,16],"ribbon":[2,5,7,9,12,15],"limo":[1,3,6,8,10,11,14,17],"show":[2,4,5,7,9,12,13,15]},"ribbons":{"boxes":20,"refusal":3,"bonus_costs":[1,1,2,2,3,3,4]},"columns":{"ribbons":[[7,4,1],[12,6,3],[18,9,5]],"large":[5,8],"small":[2,3,4,5],"streak":[4,9],"par3":[2,3,4],"par4":[3],"par5":[5,6,8],"vip":[3,7],"fountain":[1,2,4,6],"stranded":[-4,-2,-1,0]},"shows":{"left":{"values":[0,2,5,9,14],"debts":[4]},"right":{"values":[0,3,6,10,15,20,26,33,41,50],"debts":[2,5,7,9]}},"bank":{"start":2,"casino":2,"loans":[1,3,6],"penalty":-15},"projects":{"ten-ribbons":{"pile":1,"first":7,"later":2},"edge-cranes":{"pile":1,"first":15,"later":9},"par-fours":{"pile":1,"first":12,"later":5},"three-small":{"pile":2,"first":6,"later":5},"limo-trio":{"pile":2,"first":9,"later":4},"six-shows":{"pile":2,"first":16,"later":8},"two-odd-fours":{"pile":3,"first":11,"later":7},"large-neighbours":{"pile":3,"first":5,"later":3}}},"seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('jg29k4g8b2qa94n5',5,7,0,NULL,1.79823372469443678849e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":1,"last":"decline","since":0.45542263984680176,"votes":[],"claim":null,"hinted":null},{"player":"3aqbbhn34rhdx9v3","name":"East","level":null,"program":true,"local":false,"absence":null,"step":1,"last":"decline","since":0.45542407035827637,"votes":[],"claim":null,"hinted":null}],"status":"over","start":"full","listed":false,"random_order":false,"practice":false,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[],"muted":[],"removed":[],"rematch":null,"result":{"scores":[0,0],"ranks":[1,1],"breakdown":[{"projects":0,"ribbons":0,"shows":0,"hotels":0,"streaks":0,"golf":0,"limo":0,"debt":0},{"projects":0,"ribbons":0,"shows":0,"hotels":0,"streaks":0,"golf":0,"limo":0,"debt":0}],"resigned":[],"ended_early":true}}','{"edition":"serai-1","seed":null,"opening":null,"planned":[]}');
INSERT INTO "tables" VALUES('hk728ds7ja7qgs8u',1,20,0,NULL,1.79823372093528223037e+09,'{"game":"vegas","options":{},"edition":"serai-1","host":"5x6usivvxqjhnuap","seats":[{"player":"5x6usivvxqjhnuap","name":"North","level":null,"program":false,"local":false,"absence":null,"step":0,"last":null,"since":0.4669055938720703,"votes":[],"claim":null,"hinted":null}],"status":"playing","start":"full","listed":false,"random_order":false,"practice":true,"hints":false,"turn_seconds":null,"paused_at":null,"awaited":[0],"muted":[],"removed":[],"rematch":null,"result":null}','{"edition":"serai-1","seed":null,"opening":[{"shuffle":"projects-1","order":["showcase-street","all-cranes","six-shows","two-street-cranes","golf-and-shows","edge-cranes","par-fours"]},{"shuffle":"projects-2","order":["two-odd-fours","two-streets","limo-trio","even-end","six-even","six-odd","limo-streets"]},{"shuffle":"projects-3","order":["three-large","four-neighbours","large-neighbours","seven-hotels","edge-hotels","three-small","ten-ribbons"]},{"shuffle":"cards","order":["3-ribbon","8-crane","5-limo","9-show","3-improve","11-show","6-improve","7-ribbon","2-crane","1-limo","13-show","5-limo","11-limo","6-show","4-improve","6-ribbon","8-limo","9-limo","12-improve","7-limo","6-crane","9-crane","12-ribbon","13-improve","6-improve","5-improve","7-ribbon","8-ribbon","4-ribbon","9-improve","12-crane","7-crane","14-limo","1-improve","15-improve","9-improve","4-crane","9-show","11-improve","10-improve","10-ribbon","12-limo","10-limo","5-ribbon","7-limo","12-show","10-crane","11-crane","7-improve","15-ribbon","8-show","6-limo","4-limo","2-limo","13-crane","7-crane","14-improve","10-show","4-show","6-show","10-crane","10-ribbon","3-crane","15-crane","8-crane","1-show","5-show","8-show","9-ribbon","2-ribbon","5-crane","14-show","8-ribbon","11-ribbon","3-show","13-ribbon","7-show","11-limo","8-improve","8-improve","9-limo"]},{"seat":0,"move":"borrow"},{"seat":0,"move":"write 3 A7"},{"seat":0,"move":"crane A9"},{"seat":0,"move":"write 2 A8"},{"seat":0,"move":"ribbon"},{"seat":0,"move":"write 3 A9"},{"seat":0,"move":"improve par4"},{"seat":0,"move":"write 1 B3"},{"seat":0,"move":"show right"},{"seat":0,"move":"write 1 C9"},{"seat":0,"move":"improve stranded"},{"seat":0,"move":"write 1 A6"},{"seat":0,"move":"done"},{"seat":0,"move":"write 1 D2"},{"seat":0,"move":"improve par3"},{"seat":0,"move":"write 2 D5"}],"planned":[{"shuffle":"projects-1","order":["showcase-street","all-cranes","six-shows","two-street-cranes","golf-and-shows","edge-cranes","par-fours"]},{"shuffle":"projects-2","order":["two-odd-fours","two-streets","limo-trio","even-end","six-even","six-odd","limo-streets"]},{"shuffle":"projects-3","order":["three-large","four-neighbours","large-neighbours","seven-hotels","edge-hotels","three-small","ten-ribbons"]},{"shuffle":"cards","order":["3-ribbon","8-crane","5-limo","9-show","3-improve","11-show","6-improve","7-ribbon","2-crane","1-limo","13-show","5-limo","11-limo","6-show","4-improve","6-ribbon","8-limo","9-limo","12-improve","7-limo","6-crane","9-crane","12-ribbon","13-improve","6-improve","5-improve","7-ribbon","8-ribbon","4-ribbon","9-improve","12-crane","7-crane","14-limo","1-improve","15-improve","9-improve","4-crane","9-show","11-improve","10-improve","10-ribbon","12-limo","10-limo","5-ribbon","7-limo","12-show","10-crane","11-crane","7-improve","15-ribbon","8-show","6-limo","4-limo","2-limo","13-crane","7-crane","14-improve","10-show","4-show","6-show","10-crane","10-ribbon","3-crane","15-crane","8-crane","1-show","5-show","8-show","9-ribbon","2-ribbon","5-crane","14-show","8-ribbon","11-ribbon","3-show","13-ribbon","7-show","11-limo","8-improve","8-improve","9-limo"]},{"shuffle":"cards","order":["13-ribbon","4-ribbon","9-improve","8-ribbon","12-crane","4-show","9-limo","9-ribbon","8-crane","2-crane","9-show","1-limo","8-improve","10-ribbon","5-ribbon","6-improve","11-limo","9-show","11-limo","7-crane","6-crane","7-limo","9-improve","5-limo","11-ribbon","6-show","11-show","12-limo","10-improve","14-improve","3-show","6-improve","7-ribbon","11-crane","5-improve","14-limo","7-improve","10-crane","10-crane","14-show","6-show","13-improve","6-limo","9-crane","3-crane","12-ribbon","4-improve","10-ribbon","4-crane","8-show","3-improve","8-improve","13-crane","13-show","2-ribbon","4-limo","5-crane","8-crane","15-improve","8-limo","7-limo","7-crane","3-ribbon","7-show","15-crane","6-ribbon","1-improve","8-ribbon","11-improve","10-show","10-limo","1-show","12-improve","15-ribbon","12-show","8-show","5-show","5-limo"]}]}');
CREATE TABLE tokens (
	digest TEXT NOT NULL, 
	player_id TEXT NOT NULL, 
	link_id TEXT, 
	PRIMARY KEY (digest), 
	FOREIGN KEY(player_id) REFERENCES players (id), 
	FOREIGN KEY(link_id) REFERENCES links (id) ON DELETE CASCADE
);
INSERT INTO "tokens" VALUES('98bf25d81aa4e609a3ed35743bc976e0ecdf1685d71e2ba7753c137733ebcece','5x6usivvxqjhnuap',NULL);
INSERT INTO "tokens" VALUES('0c822b29b92f2be0b7f2ccd265b07e5ba521ca2a8d5fd153806774d9716c43af','zp8c868fm2f6ezts',NULL);
INSERT INTO "tokens" VALUES('a96105b78b6592f0bc442b8ef3d78f0beed04b64629eceaaec66ac0bf6319a84','3aqbbhn34rhdx9v3',NULL);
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
INSERT INTO "uploads" VALUES('2fuk7b6b5m5qekik','5x6usivvxqjhnuap','720acfc06c22a248594c47fad83ace73f1d3c7947d3cbbc222db10fbebd290c7',1.79823372478611731529e+09,'{"game": "vegas", "names": [null]}','{"format": 1, "game": "vegas", "players": 1, "options": {}, "edition": "serai-1", "events": [{"shuffle": "projects-1", "order": ["showcase-street", "all-cranes", "six-shows", "two-street-cranes", "golf-and-shows", "edge-cranes", "par-fours"]}, {"shuffle": "projects-2", "order": ["two-odd-fours", "two-streets", "limo-trio", "even-end", "six-even", "six-odd", "limo-streets"]}, {"shuffle": "projects-3", "order": ["three-large", "four-neighbours", "large-neighbours", "seven-hotels", "edge-hotels", "three-small", "ten-ribbons"]}, {"shuffle": "cards", "order": ["3-ribbon", "8-crane", "5-limo", "9-show", "3-improve", "11-show", "6-improve", "7-ribbon", "2-crane", "1-limo", "13-show", "5-limo", "11-limo", "6-show", "4-improve", "6-ribbon", "8-limo", "9-limo", "12-improve", "7-limo", "6-crane", "9-crane", "12-ribbon", "13-improve", "6-improve", "5-improve", "7-ribbon", "8-ribbon", "4-ribbon", "9-improve", "12-crane", "7-crane", "14-limo", "1-improve", "15-improve", "9-improve", "4-crane", "9-show", "11-improve", "10-improve", "10-ribbon", "12-limo", "10-limo", "5-ribbon", "7-limo", "12-show", "10-crane", "11-crane", "7-improve", "15-ribbon", "8-show", "6-limo", "4-limo", "2-limo", "13-crane", "7-crane", "14-improve", "10-show", "4-show", "6-show", "10-crane", "10-ribbon", "3-crane", "15-crane", "8-crane", "1-show", "5-show", "8-show", "9-ribbon", "2-ribbon", "5-crane", "14-show", "8-ribbon", "11-ribbon", "3-show", "13-ribbon", "7-show", "11-limo", "8-improve", "8-improve", "9-limo"]}, {"seat": 0, "move": "borrow"}, {"seat": 0, "move": "write 3 A7"}, {"seat": 0, "move": "crane A9"}, {"seat": 0, "move": "write 2 A8"}, {"seat": 0, "move": "ribbon"}, {"seat": 0, "move": "write 3 A9"}, {"seat": 0, "move": "improve par4"}, {"seat": 0, "move": "write 1 B3"}, {"seat": 0, "move": "show right"}, {"seat": 0, "move": "write 1 C9"}, {"seat": 0, "move": "improve stranded"}, {"seat": 0, "move": "write 1 A6"}, {"seat": 0, "move": "done"}, {"seat": 0, "move": "write 1 D2"}, {"seat": 0, "move": "improve par3"}, {"seat": 0, "move": "write 2 D5"}], "names": [null]}');
CREATE INDEX ix_links_player_id ON links (player_id);
CREATE INDEX ix_tokens_link_id ON tokens (link_id);
CREATE INDEX ix_tables_listed ON tables (listed);
CREATE INDEX ix_tables_due_at ON tables (due_at);
CREATE INDEX ix_members_player ON members (player_id, ended_at);
CREATE INDEX ix_results_latest ON results (player_id, ended_at);
CREATE INDEX ix_results_best ON results (player_id, game, comparable, score);
CREATE INDEX ix_uploads_player_id ON uploads (player_id);
CREATE INDEX ix_reviews_table_id ON reviews (table_id);
CREATE INDEX ix_reviews_asked_at ON reviews (asked_at);
CREATE INDEX ix_reviews_upload_id ON reviews (upload_id);
COMMIT;
