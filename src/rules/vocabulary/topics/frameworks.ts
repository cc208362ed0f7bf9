import type { Topic } from "../topic.js";

/** Rival ways to use one framework. */
export const FRAMEWORKS: Record<string, Topic> = {
  "Vue API": { options: ["composition API, script setup, `<script setup`", "options API"], about: "component, api" },
  "Angular modules": {
    options: ["standalone components, standalone", "NgModules, ngmodule"],
    about: "component, module",
    needs: "angular, component",
  },
  "Angular forms": { options: ["reactive forms", "template-driven forms, template-driven"], about: "form" },
  "default component kind": {
    options: ["server components, rsc", "client components"],
    about: "component, page, render",
    needs: "by default, default to, every component, all components",
    yields: true,
  },
  "form inputs": {
    options: [
      "controlled inputs, controlled components, controlled",
      "uncontrolled inputs, uncontrolled components, uncontrolled",
    ],
    about: "form, input, component, field",
    needs: "input, form",
    yields: true,
  },
  "mutations from the client": {
    options: ["server actions", "API routes, route handler"],
    about: "mutation, form, submission, submit, data",
    needs: "mutation, form submission",
    yields: true,
  },
  "Svelte reactivity": {
    options: ["runes, `$state`", "reactive statements, `$:`"],
    about: "svelte, state, reactivity, reactive, component",
  },
  "Angular control flow": {
    options: ["`@if`, `@for`, built-in control flow", "`*ngif`, `*ngfor`, ngif, ngfor, structural directive"],
    about: "template, control, flow, conditional, loop",
  },
  "Angular injection": {
    options: ["`inject`, inject function", "constructor injection, through the constructor, constructor parameter"],
    about: "dependency, inject, injection, service, angular",
    needs: "angular, inject, `inject`",
  },
  "change detection": {
    options: [
      "onpush, `changedetectionstrategy.onpush`",
      "default change detection, `changedetectionstrategy.default`",
    ],
    about: "edit, detection, component, strategy",
  },
  "Vue state": {
    options: ["`ref`", "`reactive`"],
    about: "state, reactive, component, vue",
    needs: "state, `reactive`",
    yields: true,
  },
  "Spring configuration format": {
    options: [
      "`application.yml`, `application.yaml`, application.yml",
      "`application.properties`, application.properties, `.properties`",
    ],
    about: "spring, configuration, format",
  },
  "Terraform repetition": {
    options: ["`for_each`, for_each", "`count`"],
    about: "resource, terraform, multiple, repeat",
    needs: "`for_each`, for_each, terraform, resource",
    yields: true,
  },
  "component form": {
    options: [
      "function components, functional component, components as functions, component ... as (a|plain)? function, components are (plain)? functions",
      `class components, class-based component, components as classes, \`react.component\`,
        component ... (as a class|as classes), components are classes, extend \`component\``,
    ],
    about: "component, hook, extend",
  },
  "Django views": {
    options: [
      "class-based views, cbv, view ... (class-based|as a class|as classes|are classes), generic view",
      "function-based views, fbv, function view, view ... (function-based|plain function|as a function|as functions|are functions)",
    ],
    about: "view, django",
  },
  injection: {
    options: [
      `constructor injection, through the constructor, via the constructor, constructor parameter,
        (inject|injected|dependencies|collaborators) ... (in|into|by|via|through) (the|a)? constructor`,
      "field injection, `@autowired`, autowired field, inject ... (into|on) field, property injection",
      "setter injection",
    ],
    about: "dependency, inject, injection, spring, bean, field, collaborator",
  },
  "Airflow tasks": {
    options: [
      "TaskFlow, `@task`, taskflow api",
      "classic operators, traditional operator, `pythonoperator`, operator class",
    ],
    about: "dag, airflow, decorators, instantiate, api",
  },
  "splitting widgets": {
    options: [
      "widget classes, (separate|own|new|smaller) widget, extract a widget, `statelesswidget`",
      "helper methods, (builder|build|private) method, `_buildx`, `_buildfoo`, methods that return widget",
    ],
    about: "widget, split, break, big, large, long, extract, `build`, private, class, helper, function",
    needs: "widget, `_buildx`",
  },
  "protocol conformances": {
    options: [
      "extensions, own extension, separate extension",
      "the type declaration: (main|primary) (type)? declaration",
    ],
    about: "protocol, conformance, type, swift",
    needs: "conformance",
  },
  "building iOS screens": {
    options: ["storyboards, interface builder, xib, nib", "in code, programmatic, programmatically"],
    about: "ui, view, screen, layout, build, controller",
    needs: "storyboard, xib, interface builder, uikit, auto layout, view controller",
  },
  "Next.js router": {
    options: ["the app router, app router", "the pages router, pages router"],
    about: "next.js, route, routing, page",
  },
  "data frame columns": {
    options: ["brackets, bracket notation, `df[\"col\"]`, `df['col']`", "attribute access, dot notation, `df.col`"],
    about: "column, access, dataframe, pandas, select",
    needs: "column",
  },
  "tensor layout": {
    options: ["channels first, nchw, chw", "channels last, nhwc, hwc"],
    about: "image, tensor, layout, format, order",
  },
  "numeric precision": {
    options: ["mixed precision, amp, bf16, fp16, bfloat16, half precision, autocast", "full precision, fp32, float32"],
    about: "train, training, model, precision",
    needs: "train, training",
  },
  "missing data": {
    options: [
      "dropping rows: `dropna`, (discard|remove|delete) ... row",
      "imputing, impute, imputation, `fillna`, (preserve|keep) (every|all) row",
    ],
    about: "missing, null, row, clean, data, median, mean",
    needs: "missing, null, nan, impute",
  },
  "Terraform environments": {
    options: [
      "workspaces, terraform workspace",
      "separate root modules, (own|separate) (root module|directory|folder), (directory|folder|root module) per environment",
    ],
    about: "terraform, environment, separate",
    needs: "environment ... (workspace|root module), workspace ... environment, terraform",
  },
};
