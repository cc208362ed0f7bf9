import type { Topic } from "../topic.js";
import { DATA, FORMATTING, JOBS, LINTING } from "./jobs.js";

export const DATA_TOOLS: Record<string, Topic> = {
  database: {
    options: [
      "postgresql, postgres",
      "mysql, mariadb",
      "sqlite",
      "mongodb, mongo",
      "dynamodb",
      "sql server, mssql",
      "Oracle",
      "h2",
      "cassandra",
      "cockroachdb",
      "firestore",
      "couchdb",
    ],
    about: `${DATA}, store, primary, engine, datastore, app, storage, relational, persistent`,
  },
  cache: { options: ["redis, valkey", "memcached"], about: "cache, layer, store, backend" },
  "message broker": {
    options: [
      "kafka",
      "rabbitmq",
      "sqs",
      "nats",
      "pulsar",
      "pub/sub",
      "activemq",
      "kinesis",
      "eventbridge",
      "redis streams",
      "azure service bus",
    ],
    about: "message, messaging, event, queue, broker, publish, bus, service, between, async, send, domain",
  },
  "search engine": {
    options: ["elasticsearch", "opensearch", "algolia", "meilisearch", "typesense", "solr"],
    about: "search, full, text, index, query, engine",
  },
  "data orchestrator": {
    options: ["airflow", "dagster", "Prefect", "luigi", "kestra", "argo workflows", "kubeflow", "metaflow", "flyte"],
    about: `${JOBS}, pipeline, orchestrate, orchestration, dag, data, workflow`,
  },
  "plotting library": {
    options: ["matplotlib", "plotly", "altair", "bokeh", "plotnine", "holoviews"],
    about: "chart, graph, visualization, plot, draw, figure, library",
  },
  "dataframe library": {
    options: ["pandas", "polars", "dask", "modin", "pyspark"],
    about: "dataframe, data, frame, tabular, load, transform, process, analysis, manipulation, table, wrangling",
  },
  "deep learning framework": {
    options: ["pytorch, torch", "tensorflow", "jax", "mxnet", "paddlepaddle"],
    about: "model, train, neural, network, deep, learning, framework, ml",
  },
  "experiment tracker": {
    options: [
      "mlflow",
      "wandb, weights & biases, weights and biases, w&b",
      "tensorboard",
      "Neptune",
      "clearml",
      "Comet",
    ],
    about: "experiment, track, log, metric, training",
  },
  "wire format": {
    options: ["protobuf, protocol buffers", "avro", "messagepack, msgpack", "Thrift", "flatbuffers"],
    about: "message, event, serialize, encode, format, schema, payload, wire",
  },
  "data file format": {
    options: ["parquet", "csv", "Feather", "hdf5", "Pickle"],
    about: "data, dataset, store, format, output, intermediate, table, export",
    mixes: true,
  },
  "SQL formatter": {
    options: ["sqlfluff", "sqlfmt", "pg_format, pgformatter"],
    about: `${FORMATTING}, ${LINTING}, sql`,
  },
  "data warehouse": {
    options: ["Snowflake", "bigquery", "redshift", "databricks", "clickhouse"],
    about: "warehouse, data, analytics, query, table, store, load",
  },
  "SQL transformation tool": {
    options: ["dbt", "sqlmesh", "dataform"],
    about: "transform, transformation, model, sql, warehouse, data",
  },
  "table format": {
    options: ["Iceberg", "delta lake, delta table", "hudi"],
    about: "table, format, lake, lakehouse, store, data",
  },
  "data quality library": {
    options: ["great expectations", "pandera", "Soda", "deequ"],
    about: "data, quality, check, validate, dataframe, schema",
  },
  "data versioning tool": {
    options: ["dvc", "git lfs", "lakefs", "git-annex"],
    about: "data, dataset, version, track, large, model, store",
  },
  "gradient boosting library": {
    options: ["xgboost", "lightgbm", "catboost"],
    about: "model, train, gradient, boost, tabular, tree",
  },
  "tuning library": {
    options: ["optuna", "hyperopt", "ray tune"],
    about: "hyperparameter, tune, search, sweep, optimize",
  },
  "vector store": {
    options: ["pgvector", "pinecone", "weaviate", "qdrant", "milvus", "Chroma, chromadb", "faiss", "lancedb"],
    about: "vector, embedding, store, search, database, index, similarity",
  },
  "LLM framework": {
    options: ["langchain", "llamaindex", "Haystack", "dspy", "pydantic ai", "semantic kernel", "crewai"],
    about: "llm, orchestration, pipeline, rag, build, chain",
  },
  "model server": {
    options: ["vllm", "tgi", "ollama", "sglang", "torchserve", "bentoml"],
    about: "model, serve, inference, llm",
  },
  "dashboard tool": {
    options: ["looker", "Tableau", "metabase", "Superset", "power bi", "redash"],
    about: "dashboard, report, bi, build",
  },
  "R data library": {
    options: ["tidyverse, dplyr", "data.table", "base r"],
    about: "data, manipulation, wrangling, frame, transform",
  },
};
