import type { Topic } from "../topic.js";
import {
  BUILDING,
  COMMAND_LINE,
  CONFIGURING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  IMAGING,
  INJECTING,
  INSTALLING,
  JOBS,
  JSON_WORDS,
  LINTING,
  LOGGING,
  MOCKING,
  SCHEDULING,
  SCHEMAS,
  SERVING,
  TEMPLATING,
  TESTING,
  WIDGETS,
} from "./jobs.js";

export const PYTHON_TOOLS: Record<string, Topic> = {
  "Python package manager": {
    options: [
      "uv",
      "pip, pip3",
      "poetry",
      "pipenv",
      "conda, mamba, miniconda, micromamba",
      "pdm",
      "Hatch",
      "Rye",
      "pixi",
    ],
    about: `${INSTALLING}, venv, virtualenv, python`,
    unless: "build backend, wheel, sdist",
    lookalikes: "pip-audit, `pip-audit`, pip-compile, pip-tools, `pip-compile`, `pip-sync`, conda-forge, hatch-vcs",
  },
  "Python test environment runner": {
    options: ["tox, tox.ini", "nox, noxfile.py, noxfile"],
    about: `${TESTING}, matrix, environment, session, automation, multi, version, python`,
  },
  "Python test framework": {
    options: ["pytest", "unittest, `unittest.testcase`, `unittest.main`", "nose2"],
    about: `${TESTING}, extend, fixture, group, assert, testcase, runner, discovery`,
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
    options: [
      "`requests`, requests library, (use|with|through) requests, requests package",
      "httpx",
      "aiohttp",
      "urllib, urllib3",
      "pycurl",
      "niquests",
    ],
    about: `${HTTP}, session`,
  },
  "Python ORM": {
    options: ["sqlalchemy", "django orm", "peewee", "tortoise, tortoise orm", "pony orm", "piccolo", "ormar"],
    about: DATA,
  },
  "Python job queue": {
    options: ["celery", "dramatiq", "rq", "huey", "arq", "taskiq", "django-q", "Procrastinate"],
    about: `${JOBS}, actor`,
  },
  "Python logger": {
    options: [
      "structlog",
      "loguru",
      "`logging`, logging module, stdlib logging, `logging.getlogger`, standard logging, standard library logging",
      "Logbook",
    ],
    about: `${LOGGING}, module`,
  },
  "Python data model": {
    options: ["pydantic, basemodel", "dataclass, `@dataclass`", "attrs", "marshmallow", "msgspec", "typeddict"],
    about: `${SCHEMAS}, model, class, structure, object, container, dto, response`,
    mixes: true,
  },
  "Python date library": {
    options: [
      "Pendulum",
      "`arrow`, (with|use) Arrow",
      "`datetime`, datetime module, stdlib datetime, standard library datetime",
      "`whenever`",
    ],
    about: `${DATES}, compare`,
  },
  "Python path library": {
    options: ["pathlib", "os.path"],
    about: "path, filesystem, handling, manipulation, join, operation, build, object",
  },
  "Python web framework": {
    options: [
      "fastapi",
      "Flask",
      "django",
      "litestar",
      "sanic",
      "aiohttp server",
      "Tornado",
      "Falcon",
      "Bottle",
      "Quart",
      "Pyramid",
      "cherrypy",
    ],
    about: `${SERVING}, blueprint, view`,
  },
  "Python CLI library": {
    options: ["argparse", "Click, `click`", "typer", "docopt", "cyclopts", "python-fire", "optparse", "absl"],
    about: COMMAND_LINE,
  },
  "Python version manager": {
    options: ["pyenv", "asdf", "mise"],
    about: "version, install, switch, pin, interpreter",
    needs: "python",
  },
  "Python build backend": {
    options: ["setuptools", "hatchling", "flit", "poetry-core", "pdm-backend", "uv_build"],
    about: `${BUILDING}, backend, wheel, pyproject.toml, packaging, distribution, sdist`,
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
    options: ["freezegun", "`time-machine`, time_machine, time-machine"],
    about: `${MOCKING}, freeze, clock, control, travel, date, current`,
  },
  "Python test data library": {
    options: ["factory_boy, factory-boy", "model_bakery, model-bakery", "polyfactory", "Mixer"],
    about: `${TESTING}, data, build, object, model, factory, fixture`,
  },
  "Python async library": {
    options: ["asyncio", "Trio", "gevent", "Twisted"],
    about: "async, concurrency, io, runtime",
  },
  "Python settings library": {
    options: [
      "pydantic-settings, basesettings",
      "dynaconf",
      "python-decouple",
      "django-environ",
      "Hydra, omegaconf",
      "Environs",
      "configparser",
    ],
    about: CONFIGURING,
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
    options: ["gunicorn", "uwsgi", "hypercorn", "daphne", "granian", "Waitress"],
    about: "server, serve, app, wsgi, asgi, production",
  },
  "Django API library": {
    options: ["django rest framework, drf", "django ninja", "tastypie"],
    about: `${SERVING}, view, viewset`,
  },
  "Python GraphQL library": { options: ["Strawberry", "Graphene", "ariadne"], about: `${SERVING}, graphql, schema` },
  "Python dashboard library": {
    options: ["streamlit", "gradio", "plotly dash, Dash", "Shiny", "nicegui", "Voila", "Reflex"],
    about: "dashboard, app, demo, ui, build, interactive",
    needs: "dashboard, app, demo, ui, streamlit, gradio, plotly, nicegui",
  },
  "notebook tool": {
    options: ["jupyter, jupyterlab", "marimo", "quarto"],
    about: "notebook, exploration, analysis, exploratory",
  },
  "Python environment tool": {
    options: ["conda, mamba, miniconda", "virtualenv, `venv`, `python -m venv`, `python3 -m venv`"],
    about: "environment, virtual, python, setup, manager, isolate, management",
    needs: "environment, env",
    unless: "activate, deactivate",
  },
  "Python scheduler": { options: ["apscheduler", "celery beat", "django-crontab"], about: SCHEDULING },
  "Python HTML parser": {
    options: ["beautifulsoup, beautiful soup, bs4, beautifulsoup4", "selectolax", "parsel", "pyquery"],
    about: "html, parse, parser, scrape, scraper, page, extract",
  },
  "Python PDF reader": {
    options: ["pypdf", "pypdf2", "pdfplumber", "pymupdf", "pdfminer"],
    about: "pdf, text, extract, extraction, parse, read, document",
  },
  "Python image library": {
    options: ["Pillow, `pil`, pil", "opencv, cv2", "scikit-image", "pyvips"],
    about: `${IMAGING}, load, read, decode`,
  },
  "Python spreadsheet library": {
    options: ["openpyxl", "xlsxwriter", "xlwt"],
    about: "excel, xlsx, spreadsheet, workbook, sheet, export, report",
    unless: "read, parse",
  },
  "Python retry library": {
    options: ["Tenacity, `tenacity`", "Stamina", "`backoff` (package|library|decorator), `@backoff`"],
    about: "retry, decorator, logic, transient",
  },
  "Python template engine": {
    options: ["jinja, jinja2", "Mako", "django template language, django templates"],
    about: TEMPLATING,
  },
  "Python GUI library": {
    options: ["pyqt, pyqt6", "pyside, pyside6", "tkinter", "wxpython", "kivy", "flet"],
    about: `${WIDGETS}, qt, binding`,
  },
  "Python binding generator": {
    options: ["pybind11", "nanobind", "cython", "swig", "cffi", "ctypes", "boost.python"],
    about: "python, binding, bind, expose, wrapper, wrap, extension, native, c++, function, module, interface",
  },
  "Python JWT library": {
    options: ["pyjwt", "python-jose", "joserfc"],
    about: "jwt, token, sign, verify, decode, encode",
  },
  "Python MongoDB library": {
    options: ["Beanie", "mongoengine", "odmantic"],
    about: `${DATA}, mongodb, mongo, document, odm`,
  },
  "Python MySQL driver": {
    options: ["pymysql", "mysqlclient", "mysql-connector-python"],
    about: `${DATA}, driver, mysql, connection`,
  },
  "Python Kafka client": {
    options: ["confluent-kafka", "`kafka-python`", "aiokafka"],
    about: "kafka, client, consumer, producer, consume, message",
  },
  "Python YAML library": {
    options: ["pyyaml", "ruamel.yaml, ruamel", "strictyaml"],
    about: "yaml, parse, load, read, dump",
  },
  "Python application packager": {
    options: ["pyinstaller", "nuitka", "cx_freeze", "py2exe"],
    about: "executable, binary, build, bundle, app, standalone, freeze, distribute",
  },
  "Python progress bar": {
    options: ["tqdm", "`rich.progress`, rich progress", "alive-progress"],
    about: "progress, bar, display, report",
  },
  "Python profiler": {
    options: ["py-spy", "cprofile", "pyinstrument", "scalene"],
    about: "profile, profiler, performance",
    mixes: true,
  },
  "Python injection library": { options: ["`dependency-injector`", "dishka", "punq"], about: INJECTING },
  "Python snapshot library": {
    options: ["syrupy", "`inline-snapshot`", "`pytest-snapshot`", "snapshottest"],
    about: `${TESTING}, snapshot test, snapshot`,
  },
  "Python documentation generator": {
    options: ["pdoc", "mkdocstrings", "autodoc, sphinx autodoc"],
    about: "api, documentation, reference, docstring",
  },
  "Python SSH library": { options: ["paramiko", "asyncssh"], about: "ssh, sftp, connection, remote, client" },
  "Python parallel library": {
    options: ["joblib", "`multiprocessing`, multiprocessing module", "`concurrent.futures`"],
    about: "parallelize, parallelism, cpu, process, bound",
  },
  "Python accelerator": {
    options: ["numba", "cython"],
    about: "hot, loop, speed, accelerate, optimize, numeric, kernel, performance, critical",
    needs: "hot, loop, speed up, accelerate, numba",
  },
  "Python units library": {
    options: ["`pint`", "astropy.units", "unyt"],
    about: "unit, quantity, physical, conversion",
    needs: "unit, quantity",
  },
  "array storage format": {
    options: ["zarr", "netcdf", "hdf5"],
    about: "array, store, data, dataset, format, output, gridded",
    mixes: true,
  },
  "Python model layer": {
    options: ["sqlmodel", "django orm", "peewee", "tortoise, tortoise orm", "pony orm", "piccolo"],
    about: `${DATA}, python`,
  },
  "locking Python package manager": {
    options: ["pip-tools, pip-compile", "poetry", "pipenv", "pdm", "uv"],
    about: `${INSTALLING}, python, lock, pin, build, requirement`,
  },
};
