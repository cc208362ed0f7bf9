import type { Topic } from "../topic.js";
import {
  BUILDING,
  DATA,
  DATES,
  FORMATTING,
  HTTP,
  INJECTING,
  JOBS,
  JSON_WORDS,
  LOGGING,
  MOCKING,
  SCHEMAS,
  SERVING,
  TESTING,
} from "./jobs.js";

export const JVM_DOTNET_TOOLS: Record<string, Topic> = {
  "JVM build tool": {
    options: ["maven, mvn, mvnw, `pom.xml`", "gradle, gradlew", "sbt", "bazel", "Mill", "apache ant", "leiningen"],
    about: BUILDING,
  },
  "JVM test framework": { options: ["junit", "testng", "spock", "kotest"], about: TESTING },
  "JVM assertion library": {
    options: ["assertj", "hamcrest", "Truth", "strikt", "assertk"],
    about: `${TESTING}, assert, matcher`,
  },
  ".NET test framework": { options: ["xunit", "nunit", "mstest", "tunit"], about: TESTING },
  "JVM mocking library": { options: ["mockito", "mockk", "easymock", "jmockit", "powermock"], about: MOCKING },
  ".NET mocking library": { options: ["moq", "nsubstitute", "fakeiteasy"], about: MOCKING },
  "Kotlin formatter": { options: ["ktlint", "ktfmt", "diktat"], about: FORMATTING },
  "JVM HTTP client": {
    options: ["retrofit", "ktor", "Volley", "resttemplate", "webclient", "Feign, openfeign", "restclient"],
    about: HTTP,
  },
  "JVM persistence library": {
    options: ["jpa, hibernate", "mybatis", "jooq", "Exposed", "jdbctemplate", "jdbi"],
    about: `${DATA}, spring, interface, plus`,
  },
  ".NET data library": { options: ["entity framework, ef core", "dapper", "nhibernate", "linq2db"], about: DATA },
  "migration tool": { options: ["flyway", "liquibase"], about: `${DATA}, migration, edit` },
  ".NET logger": { options: ["serilog", "nlog", "log4net"], about: LOGGING },
  "JVM logger": { options: ["logback", "log4j, log4j2", "java.util.logging"], about: LOGGING },
  "JVM date library": { options: ["java.time", "joda", "java.util.date"], about: DATES },
  "JVM JSON library": {
    options: ["jackson", "gson", "moshi", "kotlinx.serialization", "fastjson", "jsonb-api"],
    about: JSON_WORDS,
  },
  ".NET JSON library": { options: ["system.text.json", "newtonsoft, json.net"], about: JSON_WORDS },
  "object mapper": {
    options: ["mapstruct", "modelmapper", "automapper", "mapster", "mapperly"],
    about: "map, dto, entity, convert, object",
  },
  "dependency injection framework": {
    options: ["Hilt, Dagger", "koin", "kodein", "guice", "kotlin-inject"],
    about: INJECTING,
  },
  "Java formatter": { options: ["google-java-format", "palantir-java-format"], about: FORMATTING },
  ".NET job scheduler": { options: ["hangfire", "quartz, quartz.net", "coravel"], about: `${JOBS}, recurring` },
  "JVM web framework": {
    options: ["spring boot", "quarkus", "micronaut", "dropwizard", "javalin", "vert.x"],
    about: SERVING,
  },
  "Spring web stack": { options: ["webflux", "spring mvc, webmvc"], about: `${SERVING}, reactive` },
  "Java data classes": {
    options: [
      "java records, `record`, as records, use records",
      "lombok, `@data`, `@value`",
      "autovalue",
      "Immutables",
    ],
    about: "dto, data, class, immutable, object, carrier",
  },
  "JVM coverage tool": { options: ["jacoco", "kover", "cobertura"], about: "coverage, measure, report, test" },
  "JVM HTTP stub server": { options: ["wiremock", "mockwebserver", "mockserver"], about: `${MOCKING}, ${HTTP}` },
  "Gradle script language": {
    options: ["kotlin dsl, `build.gradle.kts`", "groovy dsl, groovy"],
    about: "build, script, gradle",
    needs: "gradle, dsl, build script",
  },
  "Kotlin annotation processor": { options: ["ksp", "kapt"], about: "annotation, processor, process" },
  "Android observable state": {
    options: ["stateflow", "livedata"],
    about: "state, ui, expose, viewmodel, view, model, observe",
  },
  "Android preferences store": {
    options: ["jetpack datastore, preferences datastore, `datastore`", "sharedpreferences"],
    about: "store, preference, key, user",
  },
  "Scala effect library": { options: ["zio", "cats effect", "monix"], about: "effect, async, concurrency" },
  "Scala test framework": { options: ["scalatest", "munit", "specs2", "utest"], about: TESTING },
  ".NET assertion library": {
    options: ["fluentassertions, fluent assertions", "shouldly"],
    about: `${TESTING}, assert`,
  },
  ".NET validator": { options: ["fluentvalidation", "data annotations, dataannotations"], about: `${SCHEMAS}, model` },
  ".NET endpoint style": {
    options: ["minimal apis, minimal api", "mvc controllers, api controllers, `controllerbase`", "fastendpoints"],
    about: SERVING,
  },
  ".NET messaging library": {
    options: ["masstransit", "nservicebus", "Rebus", "Wolverine"],
    about: "message, messaging, bus, event, publish",
  },
  ".NET container": {
    options: ["autofac", "ninject", "simple injector", "microsoft.extensions.dependencyinjection"],
    about: INJECTING,
  },
  ".NET UI framework": {
    options: ["wpf", "winforms", "avalonia", "maui", "winui"],
    about: "ui, desktop, screen, view, build",
  },
  ".NET formatter": { options: ["csharpier", "`dotnet format`"], about: FORMATTING },
};
