import type { Topic } from "../topic.js";
import { DATA, FORMATTING, HTTP, INSTALLING, MOCKING, STATE, TESTING } from "./jobs.js";

export const MOBILE_TOOLS: Record<string, Topic> = {
  "Apple package manager": {
    options: ["swift package manager, swiftpm, spm", "cocoapods, podfile, `pod`", "carthage"],
    about: INSTALLING,
  },
  "mobile test tool": { options: ["detox", "Maestro", "appium"], about: `${TESTING}, e2e, end, flow, ui` },
  "Swift test framework": { options: ["xctest, xctestcase", "Swift Testing"], about: TESTING },
  "Swift HTTP client": { options: ["alamofire", "urlsession", "moya"], about: HTTP },
  "Dart HTTP client": { options: ["dio", "`http` package, `package:http`"], about: HTTP },
  "mobile database": {
    options: [
      "Room",
      "Realm",
      "sqldelight",
      "Core Data, coredata",
      "swiftdata",
      "grdb",
      "objectbox",
      "isar",
      "sqflite",
      "Drift",
      "Hive",
      "watermelondb",
    ],
    about: `${DATA}, local, store, storage, device, offline`,
  },
  "Flutter state library": {
    options: ["riverpod", "bloc, cubit, flutter_bloc", "getx", "`provider`, provider package", "mobx"],
    about: `${STATE}, widget`,
  },
  "Apple UI framework": {
    options: ["swiftui", "uikit, storyboard"],
    about: "ui, screen, view, build, interface, handler",
  },
  "Android UI toolkit": {
    options: [
      "jetpack compose, composable, in Compose, with Compose, use Compose",
      "xml layout, xml view, view binding",
    ],
    about: "ui, screen, view, build, layout, fragment",
  },
  "Android concurrency library": {
    options: ["coroutine, kotlin flow", "rxjava, rxkotlin"],
    about: "async, concurrency, background, stream, operation, reactive",
  },
  "image loader": { options: ["Coil", "Glide", "picasso"], about: "image, load, library, remote" },
  "mobile navigation library": {
    options: ["react navigation", "expo router", "go_router, gorouter", "auto_route"],
    about: "navigation, navigate, routing, screen, router",
  },
  "Swift formatter": { options: ["swiftformat", "swift-format"], about: FORMATTING },
  "React Native list": { options: ["flashlist", "flatlist", "legendlist"], about: "long, large, render, scroll" },
  "React Native styling": {
    options: ["nativewind", "`stylesheet.create`, stylesheet.create", "tamagui", "unistyles"],
    about: "component, style, ui, screen",
  },
  "React Native storage": { options: ["mmkv", "asyncstorage"], about: "store, storage, local, key, device, data" },
  "Swift reactive library": {
    options: ["rxswift", "with Combine, use Combine, combine publisher", "reactiveswift"],
    about: "async, reactive, stream, binding",
  },
  "Swift observation": {
    options: ["`@observable`, observable macro", "observableobject, `@published`"],
    about: "view, model, state, observe",
  },
  "Swift image loader": { options: ["Kingfisher", "sdwebimage", "Nuke"], about: "image, load, remote, cache" },
  "Swift layout library": {
    options: ["snapkit", "nslayoutconstraint, layout anchors", "purelayout"],
    about: "layout, constraint, auto",
  },
  "Xcode project generator": { options: ["tuist", "xcodegen"], about: "xcode, regenerate, generator, generated" },
  "app architecture": {
    options: ["mvvm", "mvi", "Viper", "tca, composable architecture", "mvc"],
    about: "architecture, screen, feature, presentation, app, module, structure",
  },
  "Dart mocking library": { options: ["mocktail", "mockito"], about: MOCKING },
  "Dart data classes": {
    options: ["`freezed`, Freezed", "built_value", "dart_mappable"],
    about: "model, data, class, immutable",
  },
  "cross-platform framework": {
    options: ["react native", "Flutter", "Ionic, Capacitor", "xamarin"],
    about: "mobile, app, build, cross, platform",
    mixes: true,
  },
};
