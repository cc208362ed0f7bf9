import type { Topic } from "../topic.js";
import { DATA, FORMATTING, HTTP, JOBS, JSON_WORDS, LINTING, MOCKING, SERVING, TESTING } from "./jobs.js";

export const RUBY_PHP_ELIXIR_TOOLS: Record<string, Topic> = {
  "Ruby test framework": { options: ["rspec", "minitest"], about: `${TESTING}, extend` },
  "PHP test framework": { options: ["phpunit", "Pest", "codeception"], about: TESTING, mixes: true },
  "test data": {
    options: [
      "factories, factorybot, factory_bot, factory_boy, factory bot",
      "yaml fixture, rails fixture, json fixture, static fixture",
    ],
    about: "test, data, record, build, setup",
    needs: "test",
  },
  "Ruby linter": { options: ["rubocop", "standardrb, standard ruby"], about: `${LINTING}, ${FORMATTING}` },
  "PHP formatter": { options: ["Pint", "php-cs-fixer", "phpcbf"], about: FORMATTING },
  "PHP analyser": { options: ["phpstan, larastan", "Psalm"], about: LINTING },
  "Ruby HTTP client": {
    options: ["faraday", "httparty", "net::http", "rest-client", "typhoeus", "excon"],
    about: HTTP,
  },
  "Ruby job queue": {
    options: ["sidekiq", "resque", "delayed job, delayed_job", "goodjob, good_job", "solid queue", "Que", "shoryuken"],
    about: JOBS,
  },
  "template engine": { options: ["erb", "haml", "Slim", "phlex"], about: "view, template" },
  "Ruby authorisation library": {
    options: ["Pundit", "cancancan", "action policy"],
    about: "authorization, authorize, policy, check, permission, ability, model",
  },
  "Ruby serializer": {
    options: [
      "jbuilder",
      "Blueprinter",
      "activemodel::serializer, active model serializer",
      "Alba",
      "jsonapi-serializer, fast_jsonapi",
      "Panko",
    ],
    about: `${JSON_WORDS}, response, render, api`,
  },
  "PHP template engine": { options: ["Blade", "Twig"], about: "view, template, render" },
  "Laravel front end": { options: ["livewire", "Inertia"], about: "page, ui, interactive, component, frontend" },
  "Rails front end": {
    options: ["hotwire, Stimulus, Turbo", "React", "vue"],
    about: "page, ui, interactive, interactivity, frontend",
    mixes: true,
  },
  "Ruby version manager": {
    options: ["rbenv", "rvm", "chruby", "asdf", "mise"],
    about: "version, ruby, rubies, switch, install, pin",
    needs: "ruby, rubies, rbenv, rvm, chruby",
  },
  "Ruby pagination library": {
    options: ["pagy", "kaminari", "will_paginate"],
    about: "paginate, page, collection, index",
  },
  "Ruby upload library": {
    options: ["active storage, activestorage", "Shrine", "carrierwave", "Paperclip"],
    about: "upload, attachment, store",
  },
  "Ruby authentication library": {
    options: ["Devise", "Sorcery", "rodauth", "Clearance", "authlogic"],
    about: "authentication, login, user, session",
  },
  "Ruby admin library": {
    options: ["activeadmin, active admin", "Administrate", "rails_admin, railsadmin", "Avo"],
    about: "admin, panel, page, dashboard, build",
  },
  "Ruby application server": {
    options: ["Puma", "Unicorn", "Passenger"],
    about: "server, serve, app, web, production",
  },
  "Ruby state machine": {
    options: ["aasm", "Statesman", "state_machines"],
    about: "state, machine, transition, status",
  },
  "Ruby audit library": {
    options: ["papertrail, paper_trail", "`audited`", "logidze"],
    about: "audit, history, track, edit, model, version",
  },
  "Ruby type checker": { options: ["Sorbet", "rbs, Steep"], about: "type, signature, check" },
  "Rails JavaScript delivery": {
    options: ["importmap, import maps", "jsbundling", "webpacker, shakapacker", "vite ruby"],
    about: "javascript, bundle, asset, serve",
  },
  "Rails asset pipeline": { options: ["propshaft", "Sprockets"], about: "asset, pipeline, serve" },
  "PHP framework": {
    options: ["laravel", "symfony", "codeigniter", "cakephp", "yii"],
    about: `${SERVING}, app`,
    mixes: true,
  },
  "PHP ORM": { options: ["Eloquent", "Doctrine", "Propel"], about: DATA },
  "PHP mocking library": { options: ["Mockery", "Prophecy", "`createmock`"], about: MOCKING },
  "Laravel admin panel": { options: ["Filament", "Nova", "Backpack"], about: "admin, panel, page, dashboard, build" },
  "Laravel API authentication": { options: ["Sanctum", "Passport"], about: "api, authentication, authenticate, token" },
  "Laravel local environment": {
    options: ["Sail", "Herd", "Valet", "ddev", "lando", "Homestead"],
    about: "local, development, environment, app",
  },
  "Elixir HTTP client": { options: ["Req", "httpoison", "Tesla", "Finch"], about: HTTP },
  "Elixir job queue": { options: ["oban", "exq"], about: JOBS },
  "Elixir mocking library": { options: ["mox", "Mimic", "meck"], about: MOCKING },
  "Elixir JSON library": { options: ["Jason", "Poison"], about: JSON_WORDS },
};
