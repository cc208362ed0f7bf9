import type { Topic } from "../topic.js";
import {
  BUILDING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  INJECTING,
  INSTALLING,
  JSON_WORDS,
  LOGGING,
  MOCKING,
  SERVING,
  TESTING,
} from "./jobs.js";

export const SYSTEMS_TOOLS: Record<string, Topic> = {
  "C++ package manager": {
    options: ["vcpkg", "conan, `conanfile`", "fetchcontent"],
    about: `${INSTALLING}, external, manifest, mode, pull`,
  },
  "native build system": {
    options: ["cmake", "meson", "bazel", "autotools", "xmake", "premake", "scons", "buck2", "qmake", "msbuild"],
    about: BUILDING,
  },
  "Go test library": {
    options: ["testify", "ginkgo, gomega", "`testing` package, standard `testing`"],
    about: `${TESTING}, assert, package`,
  },
  "C++ test framework": {
    options: ["googletest, gtest, google test", "catch2", "boost.test", "cppunit", "cpputest"],
    about: TESTING,
  },
  "Rust HTTP client": { options: ["reqwest", "ureq"], about: HTTP },
  "Go database library": { options: ["gorm", "sqlc", "sqlx", "`ent`", "sqlboiler", "upper/db"], about: DATA },
  "Rust database library": { options: ["Diesel", "sqlx", "seaorm, sea-orm"], about: DATA },
  "Go migration tool": { options: ["Goose", "golang-migrate", "Atlas", "dbmate"], about: `${DATA}, migration, edit` },
  "Go logger": { options: ["slog, `log/slog`", "zap", "logrus", "zerolog"], about: LOGGING },
  "Rust logger": {
    options: ["`tracing`, tracing crate", "`log` crate, env_logger, `log::`"],
    about: `${LOGGING}, macro, crate`,
  },
  "Go web framework": {
    options: ["Gin", "Echo", "chi", "Fiber", "gorilla", "servemux", "httprouter", "beego"],
    about: SERVING,
  },
  "Rust web framework": { options: ["axum", "actix", "Rocket", "Warp", "Poem", "salvo"], about: SERVING },
  "Rust async runtime": {
    options: ["tokio", "async-std", "smol"],
    about: "async, runtime, spawn, future, executor, background, thread",
  },
  "Rust error library": {
    options: ["thiserror", "anyhow", "eyre", "snafu"],
    about: "error, type, handling",
    mixes: true,
  },
  "Go CLI library": {
    options: ["Cobra", "urfave", "Kong"],
    about: "cli, command, line, parameter, parse, interface, flag",
  },
  "Go formatter": { options: ["gofmt", "gofumpt"], about: FORMATTING, mixes: true },
  "game input system": {
    options: ["new input system, input system package", "input manager, legacy input"],
    about: "input, read, player",
  },
  "real-time system": { options: ["Zephyr", "freertos", "threadx", "nuttx"], about: "rtos, firmware, kernel" },
  "TLS library": {
    options: ["openssl", "boringssl", "mbedtls", "wolfssl", "rustls", "native-tls"],
    about: "tls, ssl, connection, crypto, library, backend",
  },
  "windowing library": { options: ["sdl, sdl2, sdl3", "glfw", "sfml", "winit"], about: "window, input, read, library" },
  "graphics API": {
    options: ["vulkan", "opengl", "directx, direct3d", "webgpu"],
    about: "render, renderer, graphics, api, draw",
    mixes: true,
  },
  "Haskell build tool": { options: ["cabal", "with Stack, use Stack, `stack`"], about: `${BUILDING}, haskell` },
  "Go mock generator": {
    options: ["mockery", "mockgen, gomock", "counterfeiter", "moq"],
    about: `${MOCKING}, interface, generated`,
  },
  "Go configuration library": {
    options: ["Viper", "envconfig", "koanf", "cleanenv"],
    about: "configuration, env-var, load, read",
  },
  "Go injection library": {
    options: ["google wire, `wire`, with Wire", "uber fx, `fx`", "samber/do"],
    about: INJECTING,
  },
  "Go error library": {
    options: ["`pkg/errors`, pkg/errors, `errors.wrap`", "`fmt.errorf`, fmt.errorf"],
    about: "error, wrap, context",
  },
  "Go Postgres driver": { options: ["pgx", "`lib/pq`, lib/pq"], about: `${DATA}, driver, postgres, connection` },
  "protobuf compiler": {
    options: ["`buf`, with Buf", "protoc"],
    about: "protobuf, proto, generated, build, stub, regenerate",
  },
  "Rust test runner": { options: ["nextest, `cargo nextest`", "`cargo test`"], about: TESTING },
  "Rust date library": { options: ["chrono", "`time` crate", "jiff"], about: `${DATES}, crate` },
  "Rust CLI library": {
    options: ["clap", "structopt", "argh", "pico-args"],
    about: "cli, command, line, parameter, parse, flag, derive",
  },
  "Rust lock library": { options: ["parking_lot", "`std::sync::mutex`, std::sync::mutex"], about: "lock, mutex" },
  "Rust lazy statics": {
    options: ["lazy_static", "once_cell", "lazylock, oncelock"],
    about: "lazy, static, global, initialize",
  },
  "Rust GUI library": {
    options: ["egui", "Iced", "slint", "dioxus", "leptos", "Yew"],
    about: "ui, gui, frontend, build",
  },
  "C++ logger": { options: ["spdlog", "glog", "boost.log"], about: LOGGING },
  "C++ JSON library": { options: ["nlohmann", "rapidjson", "simdjson", "jsoncpp"], about: JSON_WORDS },
  "C++ compiler": {
    options: ["gcc, g++", "clang, clang++", "msvc"],
    about: `${BUILDING}, compiler, toolchain`,
    mixes: true,
  },
  "C++ formatter": { options: ["clang-format", "uncrustify", "astyle"], about: FORMATTING },
  "game engine": { options: ["Unity", "unreal", "godot", "Bevy"], about: "game, engine, build" },
};
