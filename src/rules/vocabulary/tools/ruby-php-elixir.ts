import type { Topic } from "../topic.js";
import {
  AUTHENTICATING,
  AUTHORISING,
  CONFIGURING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  JOBS,
  JSON_WORDS,
  LINTING,
  MOCKING,
  SERVING,
  TEMPLATING,
  TESTING,
} from "./jobs.js";

export const RUBY_PHP_ELIXIR_TOOLS: Record<string, Topic> = {
  "Ruby test framework": { options: ["rspec", "minitest", "test::unit"], about: `${TESTING}, extend` },
  "PHP test framework": {
    options: ["phpunit", "Pest, pest php, pestphp", "codeception"],
    about: `${TESTING}, extend, testcase, \`it()\`, \`test()\`, closure`,
  },
  "test data": {
    options: [
      "factories, factorybot, factory_bot, factory_boy, factory bot",
      "yaml fixture, rails fixture, json fixture, static fixture",
    ],
    about: "test, data, record, build, setup",
    needs: "test",
  },
  "Ruby linter": { options: ["rubocop", "standardrb, standard ruby"], about: `${LINTING}, ${FORMATTING}` },
  "PHP formatter": {
    options: ["Pint, laravel pint", "php-cs-fixer", "phpcbf", "easy coding standard"],
    about: FORMATTING,
  },
  "PHP analyser": { options: ["phpstan, larastan", "Psalm", "Phan"], about: LINTING },
  "Ruby HTTP client": {
    options: ["faraday", "httparty", "net::http", "rest-client", "typhoeus", "excon", "http.rb, httprb"],
    about: HTTP,
  },
  "Ruby job queue": {
    options: [
      "sidekiq",
      "resque",
      "delayed job, delayed_job",
      "goodjob, good_job",
      "solid queue",
      "Que",
      "shoryuken",
      "Sneakers",
      "sucker punch",
    ],
    about: JOBS,
  },
  "template engine": {
    options: ["erb", "haml", "Slim", "phlex", "Liquid"],
    about: `${TEMPLATING}, side, server-side rendering`,
  },
  "Ruby authorisation library": {
    options: ["Pundit", "cancancan, cancan, cancancan `ability`", "action policy, action_policy, actionpolicy"],
    about: `${AUTHORISING}, \`ability\``,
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
  "PHP template engine": {
    options: ["Blade, laravel blade", "Twig", "Smarty", "Latte"],
    about: `${TEMPLATING}, side, server-side rendering`,
  },
  "Laravel front end": {
    options: ["livewire", "Inertia, inertia.js, inertiajs"],
    about: "page, ui, interactive, component, frontend",
  },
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
    about: AUTHENTICATING,
  },
  "Ruby admin library": {
    options: ["activeadmin, active admin", "Administrate", "rails_admin, railsadmin", "Avo"],
    about: `admin, panel, page, dashboard, build, back office, backoffice, staff, facing, crud, resource, screen,
      interface, ui`,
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
  "Laravel admin panel": {
    options: ["Filament", "Nova, laravel nova", "Backpack", "Orchid"],
    about: `admin, panel, page, dashboard, build, back office, backoffice, staff, facing, crud, resource, screen,
      interface, ui`,
  },
  "Laravel API authentication": {
    options: ["Sanctum, laravel sanctum", "Passport, laravel passport", "`jwt-auth`"],
    about: "api, authentication, authenticate, token",
  },
  "Laravel local environment": {
    options: [
      "Sail, laravel sail",
      "Herd, laravel herd",
      "Valet, laravel valet",
      "ddev",
      "lando",
      "Homestead",
      "laradock",
      "xampp",
      "mamp",
    ],
    about: "local, development, environment, app",
  },
  "Elixir HTTP client": { options: ["Req", "httpoison", "Tesla", "Hackney"], about: HTTP },
  "Elixir job queue": { options: ["oban", "exq"], about: JOBS },
  "Elixir mocking library": { options: ["mox", "Mimic", "meck"], about: MOCKING },
  "Elixir JSON library": { options: ["Jason", "Poison"], about: JSON_WORDS },
  "Ruby web framework": { options: ["Rails", "Sinatra", "hanami", "Roda"], about: `${SERVING}, app`, mixes: true },
  "Ruby search library": {
    options: ["searchkick", "pg_search", "Chewy", "Sunspot"],
    about: "search, full, text, index",
  },
  "Ruby soft deletion library": {
    options: ["`discard`, discard gem", "Paranoia", "acts_as_paranoid"],
    about: "soft, delete, record",
  },
  "Ruby service object library": {
    options: ["Interactor", "Trailblazer", "dry-transaction", "activeinteraction, active_interaction"],
    about: "service, object, business, logic, operation",
  },
  "Ruby view component library": {
    options: ["viewcomponent, view_component", "phlex"],
    about: "view, component, ui, reusable, build",
  },
  "Ruby factory library": {
    options: ["factorybot, factory_bot, factory bot", "Fabrication"],
    about: "test, data, record, build, factory, object",
  },
  "Ruby browser driver": {
    options: ["cuprite", "selenium", "Poltergeist"],
    about: `${TESTING}, capybara, driver, system, browser`,
  },
  "Ruby form builder": {
    options: ["simple_form, simple form gem", "formtastic", "`form_with`"],
    about: "form, build, builder, render, helper",
  },
  "PHP HTTP client": { options: ["Guzzle, guzzlehttp", "symfony httpclient, symfony http client"], about: HTTP },
  "Elixir web server": {
    options: ["Bandit", "Cowboy"],
    about: "http, server, web, adapter, serve",
    needs: "server, adapter, phoenix, plug",
  },
  "PHP date library": { options: ["Carbon, carbonimmutable", "Chronos"], about: DATES, needs: "date, time" },
  "Ruby multitenancy library": {
    options: ["acts_as_tenant", "Apartment"],
    about: "tenant, tenancy, multi, scope, isolation",
  },
  "Ruby settings library": {
    options: ["figaro", "dotenv-rails", "rails credentials, encrypted credentials"],
    about: `${CONFIGURING}, secret, store`,
  },
};
