import type { Topic } from "../topic.js";
import {
  DATA,
  FORMATTING,
  HTTP,
  INJECTING,
  INSTALLING,
  JSON_WORDS,
  LINTING,
  LOGGING,
  MOCKING,
  ROUTING,
  SCHEDULING,
  STATE,
  TESTING,
  TRANSLATING,
} from "./jobs.js";

export const MOBILE_TOOLS: Record<string, Topic> = {
  "Apple package manager": {
    options: ["swift package manager, swiftpm, spm, package.swift", "cocoapods, podfile, `pod`", "carthage"],
    about: INSTALLING,
  },
  "mobile test tool": { options: ["detox", "Maestro", "appium", "Patrol"], about: `${TESTING}, e2e, end, flow, ui` },
  "Swift test framework": {
    options: ["xctest, xctestcase", "Swift Testing", "quick and nimble, quick/nimble"],
    about: TESTING,
  },
  "Swift HTTP client": { options: ["alamofire", "urlsession", "moya"], about: HTTP },
  "Dart HTTP client": { options: ["dio", "`http` package, `package:http`", "Chopper"], about: HTTP },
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
      "greendao",
      "fmdb",
      "wcdb",
      "sembast",
    ],
    about: `${DATA}, local, store, storage, device, offline`,
  },
  "Flutter state library": {
    options: [
      "riverpod",
      "bloc, cubit, flutter_bloc",
      "getx",
      "`provider`, provider package, changenotifierprovider",
      "mobx",
    ],
    about: `${STATE}, widget, notifier`,
  },
  "Apple UI framework": {
    options: ["swiftui", "uikit, storyboard"],
    about: "ui, screen, view, build, interface, handler",
  },
  "Android UI toolkit": {
    options: ["jetpack compose, composable, (in|with|use) Compose", "xml layout, xml view, view binding"],
    about: "ui, screen, view, build, layout, fragment",
  },
  "Android concurrency library": {
    options: ["coroutine, kotlin flow", "rxjava, rxkotlin, rxjava3"],
    about: "async, concurrency, background, stream, operation, reactive",
  },
  "image loader": {
    options: ["Coil", "Glide", "picasso", "Fresco"],
    about: "image, load, library, remote, android, display, network, url",
  },
  "mobile navigation library": {
    options: [
      "react navigation",
      "expo router",
      "go_router, gorouter",
      "auto_route",
      "`react-native-navigation`, wix's react-native-navigation, wix react native navigation",
      "Beamer",
    ],
    about: `${ROUTING}, navigator`,
  },
  "Swift formatter": { options: ["swiftformat", "swift-format"], about: FORMATTING },
  "React Native list": { options: ["flashlist", "flatlist", "legendlist"], about: "long, large, render, scroll" },
  "React Native styling": {
    options: ["nativewind", "`stylesheet.create`, stylesheet.create", "tamagui", "unistyles"],
    about: "component, style, ui, screen",
  },
  "React Native storage": { options: ["mmkv", "asyncstorage"], about: "store, storage, local, key, device, data" },
  "Swift reactive library": {
    options: [
      "rxswift",
      `with Combine, use Combine, combine publisher, Combine framework, on Combine, in Combine,
      through Combine, to Combine, Combine publisher`,
      "reactiveswift",
    ],
    about: "async, reactive, stream, binding, event, publisher, observable, process",
  },
  "Swift observation": {
    options: ["`@observable`, observable macro", "observableobject, `@published`"],
    about: "view, model, state, observe",
  },
  "Swift image loader": { options: ["Kingfisher", "sdwebimage", "Nuke"], about: "image, load, remote, cache" },
  "Swift layout library": {
    options: [
      "snapkit",
      "nslayoutconstraint, layout anchors",
      "purelayout",
      "pinlayout",
      "Masonry",
      "tinyconstraints",
      "Cartography",
    ],
    about: "layout, constraint, auto, view, autolayout",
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
    options: [
      "react native",
      "Flutter",
      "Ionic, Capacitor",
      "xamarin",
      "kotlin multiplatform",
      "nativescript",
      "Cordova",
    ],
    about: "mobile, app, build, cross, platform",
    mixes: true,
  },
  "Compose navigation library": {
    options: ["Voyager", "Decompose", "compose destinations", "navigation compose, jetpack navigation"],
    about: ROUTING,
    needs: "navigation, navigate, screen, routing",
  },
  "Swift injection library": {
    options: ["swinject", "`swift-dependencies`", "Needle", "factorykit"],
    about: INJECTING,
  },
  "Swift JSON library": {
    options: ["Codable, decodable", "swiftyjson", "handyjson"],
    about: `${JSON_WORDS}, model, response`,
  },
  "Swift resource generator": {
    options: ["swiftgen", "r.swift"],
    about: "resource, asset, string, access, accessor, image",
  },
  "Flutter injection library": {
    options: ["get_it, getit", "flutter_modular", "Kiwi"],
    about: `${INJECTING}, locator`,
  },
  "Flutter translation library": {
    options: ["easy_localization", "`slang`", "gen-l10n, gen_l10n"],
    about: TRANSLATING,
  },
  "React Native animation library": {
    options: ["Reanimated, react-native-reanimated", "animated api, `animated`"],
    about: "animation, transition, gesture",
  },
  "React Native image component": {
    options: ["expo-image", "react-native-fast-image, fastimage"],
    about: "image, load, remote, display, render, cache, component",
  },
  "mobile release tool": {
    options: ["fastlane", "eas build, eas submit", "codemagic", "xcode cloud"],
    about: "release, build, submit, store, app, upload, sign, publish",
  },
  "beta distribution service": {
    options: ["testflight", "firebase app distribution", "app center", "deploygate"],
    about: "beta, build, distribute, tester, test, internal, upload, send",
  },
  "in-app purchase library": {
    options: ["revenuecat", "adapty", "qonversion", "react-native-iap"],
    about: "purchase, subscription, app, billing, iap",
  },
  "Android screenshot test library": {
    options: ["Paparazzi", "roborazzi"],
    about: `${TESTING}, screenshot, snapshot test, ui`,
  },
  "Android media player": {
    options: ["exoplayer, media3", "mediaplayer", "ijkplayer"],
    about: "video, audio, media, play, playback, player",
  },
  "Android logger": { options: ["Timber", "Napier", "Kermit", "`android.util.log`, `log.d`"], about: LOGGING },
  "Swift snapshot test library": {
    options: ["`swift-snapshot-testing`, snapshottesting", "iossnapshottestcase, fbsnapshottestcase"],
    about: `${TESTING}, snapshot test, view`,
  },
  "Swift keychain library": {
    options: ["keychainaccess", "keychainswift", "Valet"],
    about: "keychain, access, store, wrapper",
    needs: "keychain",
  },
  "Android background scheduler": { options: ["workmanager", "alarmmanager", "jobscheduler"], about: SCHEDULING },
  "Flutter lint set": { options: ["flutter_lints", "very_good_analysis"], about: LINTING },
  "mobile animation format": { options: ["lottie", "Rive"], about: "animation, illustration, vector, animated" },
  "update service": {
    options: ["codepush", "eas update, expo updates"],
    about: "ota, air, edit, push, release, hotfix",
  },
};
