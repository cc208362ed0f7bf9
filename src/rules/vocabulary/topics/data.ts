import type { Topic } from "../topic.js";

/** How data is stored, typed and queried. */
export const DATA: Record<string, Topic> = {
  "isolation level": {
    options: ["read committed", "repeatable read", "serializable", "read uncommitted"],
    about: "transaction, isolation, database",
    needs: "transaction, isolation",
  },
  "money type": {
    options: ["integer cents, minor unit, cents, integer", "decimals, bigdecimal", "floats, floating point, double"],
    about: "money, store, type, unit, number, column",
    needs: "money, monetary, price, currency, amount",
  },
  "query language": {
    options: ["the ORM, query builder", "raw SQL, plain sql, hand-written sql, handwritten sql, raw queries"],
    about: "query, database, access, data, sql",
    needs: "query, queries, database access, data access",
    yields: true,
  },
  locking: {
    options: [
      "optimistic locking, optimistic concurrency",
      "pessimistic locking, pessimistic lock, `select for update`, row lock",
    ],
    about: "lock, concurrency, concurrent, edit, row, version, column",
    yields: true,
  },
  "tenant isolation": {
    options: [
      "schema per tenant, separate schema",
      "database per tenant, separate database",
      "shared tables, `tenant_id` column, shared schema",
    ],
    about: "tenant, isolation, isolate, data, table, multi",
    needs: "tenant, tenancy",
  },
  "stored enums": {
    options: [
      "native enums, postgres enum, database enum, enum type",
      "check constraints, text column, varchar",
      "lookup tables, reference table",
    ],
    about: "enum, status, column, store, database, fixed",
    needs: "enum, status column",
    yields: true,
  },
  "time columns": {
    options: [
      "timestamptz, `timestamp with time zone`, timezone-aware, aware datetime",
      "naive times, naive datetime, naive timestamp, `timestamp without time zone`, timezone-naive",
    ],
    about: "timestamp, column, type, date, store, object",
  },
  "text columns": {
    options: ["`text`", "`varchar`, varchar"],
    about: "string, column, type, postgres",
    needs: "column",
    yields: true,
  },
  "SQL nesting": {
    options: ["CTEs, cte, common table expression", "subqueries, subquery, nested select"],
    about: "query, sql, nest, structure, complex",
    yields: true,
  },
  "migration names": {
    options: [
      "timestamps, timestamp prefix, timestamped",
      "sequential numbers, sequential, sequentially, sequence number, incrementing number",
    ],
    about: "migration, name, number, prefix, version",
    needs:
      "migration name, name migration, migration file, migrations are named, migrations are numbered, number migration, prefix migration",
  },
  "schema changes": {
    options: [
      "migrations, `prisma migrate`, `drizzle-kit generate`, `drizzle-kit migrate`",
      "schema pushes, `prisma db push`, `db push`, `drizzle-kit push`, db push",
    ],
    about: "schema, edit, database",
    needs: "schema change, change the schema, changing the schema",
    yields: true,
  },
  rounding: {
    options: [
      "half even, half_even, `half_even`, `roundingmode.half_even`, `round_half_even`, bankers rounding, banker rounding",
      "half up, half_up, `half_up`, `roundingmode.half_up`, `round_half_up`",
    ],
    about: "round, mode, money",
  },
  "timestamp format": {
    options: [
      "ISO 8601, iso-8601, rfc 3339, iso string, rfc3339, iso8601",
      "unix time, epoch, unix epoch, unix timestamp",
    ],
    about:
      "timestamp, date, format, string, second, millisecond, serialize, api, response, integer, send, return, json",
  },
  "time zone": {
    options: [
      "UTC",
      `local time, local timezone, local time zone, server time, kst, jst, local ... time,
        (server|user|business|store|office) (time zone|timezone),
        (eastern|pacific|central european|berlin|london|tokyo|beijing|moscow) time, cet`,
    ],
    about: "timestamp, store, date, database, zone, timezone, column, local",
    needs: "timestamp, date, datetime, time zone, timezone, times, utc, local time, server time, kst, jst",
    unless: "display, show, render, present, convert, ui",
    lookalikes: "local (build|compile|run|dev|development) time",
  },
  "primary keys": {
    options: [
      "UUIDs, uuid, uuidv4, uuidv7, guid",
      "auto-increment integers, auto-increment, autoincrement, serial, bigserial, sequential, identity column, bigint",
      "ULIDs, ulid",
      "cuid, cuid2",
    ],
    about: "primary, key, id, table, column, integer, database, identifier, entity",
    needs: "primary key, id, ids, identifier",
  },
  deletion: {
    options: [
      `soft deletes, soft deletion, \`deleted_at\`, \`deletedat\`, tombstone, logical delete, \`is_deleted\`,
        (mark|flag) ... (as)? (deleted|inactive|archived), row ... (stay|remain)`,
      `hard deletes, physically delete, permanently delete, hard deletion, physical delete, real \`delete\`,
        (remove|delete) the (row|record) (outright|for good|permanently|itself)?, (really|actually) delete`,
    ],
    about: "delete, row, record, column, flag, database, table, remove",
    needs: "delete, deletion, remove, tombstone, `deleted_at`, `deletedat`, `is_deleted`, `delete`",
  },
  "selected columns": {
    options: [
      "a star: `select *`, star select, select star, wildcard select",
      "named columns, (list|name|enumerate|spell out|specify) (the|all|every|each|your)? column, explicit column",
    ],
    about: "select, query, sql, column, model, dbt",
    unless: "group by, `group by`, insert, `insert`",
  },
  "grouping columns": {
    options: [
      "by position, ordinals, column (position|number), positional, `group by 1`",
      "by name, column names, spell out",
    ],
    about: "group, order, column, sql, clause, `group by`, name",
    needs: "group by, `group by`",
  },
  "place of backfills": {
    options: [
      "in the migration: backfill ... (in|inside|within) the (same|schema)? migration",
      `in a separate task: (backfill|data migration|data change) ... (separate|rake|one-off|background|standalone) (task|job|script),
        (structure|schema) only`,
    ],
    about: "data, migration, column, schema, edit, backfill",
    needs: "backfill, migration",
  },
  "referential integrity": {
    options: [
      "in the database: (enforce|enforced) ... (foreign key|database constraint|in the database|by the database)",
      "in the application: (enforce|enforced) ... (in|by) (the)? (application|app|service layer|code)",
    ],
    about: "referential, integrity, relation, relationship, constraint, foreign keys",
    needs: "integrity, relationship, relation, foreign key",
  },
  "notebook outputs": {
    options: ["cell outputs, outputs, results visible, fully executed"],
    about: "notebook, commit, cell, intact, jupyter, output",
    needs: "notebook, ipynb, `.ipynb`",
  },
  "random seeds": {
    options: [
      "a fixed seed, (fix|set|pin|use) (a|the)? (random|fixed|rng)? seed, seed ... (unset|fixed), seed (every|all) (rng|random)",
    ],
    about: "random, script, seed, fix, reproducibility",
    needs: "random, training, experiment, rng",
  },
  "public identifiers": {
    options: [
      "sequential IDs: (auto-increment|sequential|numeric|integer|internal|database) (database)? (id|ids|key)",
      "opaque IDs, (opaque|public|random) (id|ids|identifier), uuid, slug",
    ],
    about: "url, expose, resource, api, id, database",
    needs: "in ... (url|urls)",
  },
};
