-- A ledger as version 0.1.0 wrote it. Never regenerate this file.
BEGIN TRANSACTION;
CREATE TABLE ledger_entries (
	id INTEGER NOT NULL,
	at DOUBLE NOT NULL,
	account TEXT NOT NULL,
	digest TEXT NOT NULL,
	ceilings JSON NOT NULL,
	kind TEXT NOT NULL,
	call TEXT,
	model TEXT,
	spend JSON,
	total_calls BIGINT NOT NULL,
	total_tokens BIGINT NOT NULL,
	total_nanodollars BIGINT NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "ledger_entries" VALUES(1,1.7981949995021162033e+09,'deal','bd3e4337bd8bd09da99aa3e443ee0ce51ccbb2f62845f9f9cd8fecf91ef90df8','{"calls": 2, "tokens": null, "usd": 5.0}','opened',NULL,NULL,'null',0,0,0);
INSERT INTO "ledger_entries" VALUES(2,1.79819499955326557154e+09,'deal','bd3e4337bd8bd09da99aa3e443ee0ce51ccbb2f62845f9f9cd8fecf91ef90df8','{"calls": 2, "tokens": null, "usd": 5.0}','reserved','2df6bbe046484781aead5b86f137c417','m','{"calls": 1, "input_tokens": 900, "output_tokens": 100, "cache_read_tokens": 0, "cache_write_tokens": 0, "usd": 0.1}',1,1000,100000000);
INSERT INTO "ledger_entries" VALUES(3,1.79819499957410836215e+09,'deal','bd3e4337bd8bd09da99aa3e443ee0ce51ccbb2f62845f9f9cd8fecf91ef90df8','{"calls": 2, "tokens": null, "usd": 5.0}','settled','2df6bbe046484781aead5b86f137c417','m','{"calls": 1, "input_tokens": 50, "output_tokens": 20, "cache_read_tokens": 30, "cache_write_tokens": 0, "usd": 0.01}',1,100,10000000);
INSERT INTO "ledger_entries" VALUES(4,1.7981949995981614589e+09,'deal','bd3e4337bd8bd09da99aa3e443ee0ce51ccbb2f62845f9f9cd8fecf91ef90df8','{"calls": 2, "tokens": null, "usd": 5.0}','reserved','55b84eed82cc4a9f8a4c2a9abe3f1a4e','m','{"calls": 1, "input_tokens": 900, "output_tokens": 100, "cache_read_tokens": 0, "cache_write_tokens": 0, "usd": 0.1}',2,1100,110000000);
INSERT INTO "ledger_entries" VALUES(5,1.79819499963127112391e+09,'deal','bd3e4337bd8bd09da99aa3e443ee0ce51ccbb2f62845f9f9cd8fecf91ef90df8','{"calls": 2, "tokens": null, "usd": 5.0}','failed','55b84eed82cc4a9f8a4c2a9abe3f1a4e','m','{"calls": 1, "input_tokens": 900, "output_tokens": 100, "cache_read_tokens": 0, "cache_write_tokens": 0, "usd": 0.1}',2,1100,110000000);
CREATE TABLE ledger_head (
	id INTEGER NOT NULL,
	format INTEGER NOT NULL,
	PRIMARY KEY (id)
);
INSERT INTO "ledger_head" VALUES(1,1);
CREATE TABLE ledger_leases (
	call TEXT NOT NULL,
	provider TEXT NOT NULL,
	started DOUBLE NOT NULL,
	expires DOUBLE NOT NULL,
	PRIMARY KEY (call)
);
INSERT INTO "ledger_leases" VALUES('2df6bbe046484781aead5b86f137c417','provider',1.79819499953996205336e+09,0.0);
INSERT INTO "ledger_leases" VALUES('55b84eed82cc4a9f8a4c2a9abe3f1a4e','provider',1.79819499958850908278e+09,0.0);
CREATE INDEX ix_ledger_entries_call ON ledger_entries (call);
CREATE INDEX ix_ledger_entries_account ON ledger_entries (account, id);
COMMIT;
