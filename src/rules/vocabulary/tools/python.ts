import type { Topic } from "../topic.js";
import {
  BUILDING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  INSTALLING,
  JOBS,
  JSON_WORDS,
  LINTING,
  LOGGING,
  MOCKING,
  SCHEMAS,
  SERVING,
  TESTING,
} from "./jobs.js";

export const PYTHON_TOOLS: Record<string, Topic> = {
  "Python package manager": {
    options: [
      "uv",
      "pip, pip3",
      "poetry",
      "pipenv",
      "conda, mamba",
      "pdm",
      "Hatch",
      "Rye",
      "pixi",
      "pip-tools, pip-compile",
    ],
    about: `${INSTALLING}, venv, virtualenv, python`,
  },
  "Python test environment runner": { options: ["tox", "nox"], about: TESTING },
  "Python test framework": {
    options: ["pytest", "unittest, `unittest.testcase`", "nose2"],
    about: `${TESTING}, extend, fixture, group, assert`,
    lookalikes: "unittest.mock, `unittest.mock`, `from unittest import mock`",
  },
  "Python formatter": {
    options: ["Black", "ruff", "yapf", "autopep8"],
    about: `${FORMATTING}, python`,
    needs: "format, formatter, `black`",
  },
  "Python linter": {
    options: ["ruff", "flake8", "pylint", "pyflakes"],
    about: LINTING,
    needs: "lint, linter",
    mixes: true,
  },
  "Python type checker": {
    options: ["mypy", "pyright, basedpyright", "pyre", "`ty`", "pyrefly", "pytype"],
    about: "type, check, checker, static, typecheck, strict, commit, annotation",
  },
  "Python HTTP client": {
    options: ["`requests`, requests library, use requests", "httpx", "aiohttp", "urllib, urllib3"],
    about: HTTP,
  },
  "Python ORM": {
    options: ["sqlalchemy", "django orm", "peewee", "tortoise", "sqlmodel", "pony orm", "piccolo"],
    about: DATA,
  },
  "Python job queue": { options: ["celery", "dramatiq", "rq", "huey", "arq"], about: `${JOBS}, actor` },
  "Python logger": {
    options: ["structlog", "loguru", "`logging`, logging module, stdlib logging"],
    about: `${LOGGING}, module`,
  },
  "Python data model": {
    options: ["pydantic, basemodel", "dataclass, `@dataclass`", "attrs", "marshmallow", "msgspec", "typeddict"],
    about: `${SCHEMAS}, model, class, structure, object, container, dto, response`,
    mixes: true,
  },
  "Python date library": { options: ["Pendulum", "`arrow`", "`datetime`"], about: `${DATES}, compare` },
  "Python path library": {
    options: ["pathlib", "os.path"],
    about: "path, filesystem, handling, manipulation, join, operation, build, object",
  },
  "Python web framework": {
    options: ["fastapi", "Flask", "django", "litestar", "sanic", "aiohttp server", "Tornado", "Falcon", "Bottle"],
    about: `${SERVING}, blueprint, view`,
  },
  "Python CLI library": {
    options: ["argparse", "Click", "typer", "docopt", "cyclopts", "python-fire"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "Python version manager": {
    options: ["pyenv", "asdf", "mise"],
    about: "version, install, switch, pin, interpreter",
    needs: "python",
  },
  "Python build backend": {
    options: ["setuptools", "hatchling", "flit", "poetry-core"],
    about: `${BUILDING}, backend, wheel`,
  },
  "Python import sorter": { options: ["isort", "ruff"], about: "import, sort, order", needs: "sort, order, isort" },
  "Python mocking library": {
    options: ["pytest-mock, `mocker`, mocker fixture", "unittest.mock, `unittest.mock`, `mock.patch`", "flexmock"],
    about: `${MOCKING}, patch, fixture`,
  },
  "Python HTTP mocking library": {
    options: ["respx", "`responses`", "vcrpy, vcr.py", "requests-mock", "pytest-httpx", "httpretty"],
    about: `${MOCKING}, ${HTTP}`,
  },
  "Python clock library": {
    options: ["freezegun", "`time-machine`, time_machine"],
    about: `${MOCKING}, freeze, clock`,
  },
  "Python test data library": {
    options: ["factory_boy, factory-boy", "model_bakery, model-bakery", "polyfactory"],
    about: `${TESTING}, data, build, object, model`,
  },
  "Python async library": {
    options: ["asyncio", "Trio", "gevent", "Twisted"],
    about: "async, concurrency, io, runtime",
  },
  "Python settings library": {
    options: ["pydantic-settings, basesettings", "dynaconf", "python-decouple", "django-environ", "Hydra, omegaconf"],
    about: "configuration, env-var, load, read",
  },
  "Python JSON library": {
    options: ["orjson", "ujson", "simplejson", "`json` module, stdlib json"],
    about: JSON_WORDS,
  },
  "Python Postgres driver": {
    options: ["psycopg, psycopg2, psycopg3", "asyncpg", "pg8000"],
    about: `${DATA}, driver, postgres, connection`,
  },
  "Python application server": {
    options: ["gunicorn", "uwsgi", "hypercorn", "daphne", "granian"],
    about: "server, serve, app, wsgi, asgi, production",
  },
  "Django API library": {
    options: ["django rest framework, drf", "django ninja", "tastypie"],
    about: `${SERVING}, view, viewset`,
  },
  "Python GraphQL library": { options: ["Strawberry", "Graphene", "ariadne"], about: `${SERVING}, graphql, schema` },
  "Python dashboard library": {
    options: ["streamlit", "gradio", "plotly dash", "Shiny"],
    about: "dashboard, app, demo, ui, build, interactive",
  },
  "notebook tool": {
    options: ["jupyter, jupyterlab", "marimo", "quarto"],
    about: "notebook, exploration, analysis, exploratory",
  },
};
