# What build systems do, and what the names of folders and targets say.
version: 1

# A condition such as [sdk=iphoneos2*] sees the SDK's name with its version. This is the version that is assumed.
sdk_version: "26.0"

# The only keys that an INFOPLIST_KEY_ setting can give. Xcode drops any other without a word.
info_plist_settings:
  source: https://github.com/swiftlang/swift-build/blob/41aee626ba142a63955fa69ebe4913daa1d805ca/Sources/SWBTaskExecution/TaskActions/InfoPlistProcessorTaskAction.swift
  keys: [
    CFBundleDisplayName, CLKComplicationPrincipalClass, GCSupportsControllerUserInteraction, GCSupportsGameMode,
    ITSAppUsesNonExemptEncryption, ITSEncryptionExportComplianceCode, LSApplicationCategoryType, LSBackgroundOnly,
    LSSupportsOpeningDocumentsInPlace, LSUIElement, MetalCaptureEnabled, NFCReaderUsageDescription,
    NSAccessoryTrackingUsageDescription, NSAppDataUsageDescription, NSAppleEventsUsageDescription,
    NSAppleMusicUsageDescription, NSBluetoothAlwaysUsageDescription, NSBluetoothPeripheralUsageDescription,
    NSBluetoothWhileInUseUsageDescription, NSCalendarsFullAccessUsageDescription, NSCalendarsUsageDescription,
    NSCalendarsWriteOnlyAccessUsageDescription, NSCameraUsageDescription, NSContactsUsageDescription,
    NSCriticalMessagingUsageDescription, NSDesktopFolderUsageDescription, NSDocumentsFolderUsageDescription,
    NSDownloadsFolderUsageDescription, NSFaceIDUsageDescription, NSFallDetectionUsageDescription,
    NSFileProviderDomainUsageDescription, NSFileProviderPresenceUsageDescription, NSFinancialDataUsageDescription,
    NSFocusStatusUsageDescription, NSGKFriendListUsageDescription, NSHandsTrackingUsageDescription,
    NSHealthClinicalHealthRecordsShareUsageDescription, NSHealthShareUsageDescription, NSHealthUpdateUsageDescription,
    NSHomeKitUsageDescription, NSHumanReadableCopyright, NSIdentityUsageDescription, NSLocalNetworkUsageDescription,
    NSLocationAlwaysAndWhenInUseUsageDescription, NSLocationAlwaysUsageDescription,
    NSLocationTemporaryUsageDescriptionDictionary, NSLocationUsageDescription, NSLocationWhenInUseUsageDescription,
    NSMainNibFile, NSMainStoryboardFile, NSMicrophoneUsageDescription, NSMotionUsageDescription,
    NSNearbyInteractionAllowOnceUsageDescription, NSNearbyInteractionUsageDescription,
    NSNetworkVolumesUsageDescription, NSPhotoLibraryAddUsageDescription, NSPhotoLibraryUsageDescription,
    NSPrincipalClass, NSRemindersFullAccessUsageDescription, NSRemindersUsageDescription,
    NSRemovableVolumesUsageDescription, NSSensorKitPrivacyPolicyURL, NSSensorKitUsageDescription,
    NSSiriUsageDescription, NSSpeechRecognitionUsageDescription, NSStickerSharingLevel, NSSupportsLiveActivities,
    NSSupportsLiveActivitiesFrequentUpdates, NSSystemAdministrationUsageDescription,
    NSSystemExtensionUsageDescription, NSUserTrackingUsageDescription, NSVideoSubscriberAccountUsageDescription,
    NSViewGestureRecognizerIsExclusive, NSVoIPUsageDescription, NSWorldSensingUsageDescription,
    OSBundleUsageDescription, UIApplicationSupportsIndirectInputEvents, UILaunchStoryboardName, UIMainStoryboardFile,
    UIRequiredDeviceCapabilities, UIRequiresFullScreen, UIStatusBarHidden, UIStatusBarStyle,
    UISupportedInterfaceOrientations, UISupportedInterfaceOrientations~ipad, UISupportedInterfaceOrientations~iphone,
    UISupportsDocumentBrowser, UIUserInterfaceStyle, WKApplication, WKCompanionAppBundleIdentifier,
    WKExtensionDelegateClassName, WKRunsIndependentlyOfCompanionApp, WKSupportsLiveActivityLaunchAttributeTypes,
    WKWatchOnly]
  # Settings that, when on, write a key.
  generating:
    UIApplicationSceneManifest_Generation: UIApplicationSceneManifest
    UILaunchScreen_Generation: UILaunchScreen

# Settings that, when on, write an entitlement of a Mac app.
entitlement_settings:
  source: https://github.com/swiftlang/swift-build/blob/41aee626ba142a63955fa69ebe4913daa1d805ca/Sources/SWBCore/SpecImplementations/Tools/ProductPackaging.swift
  settings:
    ENABLE_APP_SANDBOX: com.apple.security.app-sandbox
    ENABLE_INCOMING_NETWORK_CONNECTIONS: com.apple.security.network.server
    ENABLE_OUTGOING_NETWORK_CONNECTIONS: com.apple.security.network.client
    ENABLE_RESOURCE_ACCESS_AUDIO_INPUT: com.apple.security.device.audio-input
    ENABLE_RESOURCE_ACCESS_BLUETOOTH: com.apple.security.device.bluetooth
    ENABLE_RESOURCE_ACCESS_CALENDARS: com.apple.security.personal-information.calendars
    ENABLE_RESOURCE_ACCESS_CAMERA: com.apple.security.device.camera
    ENABLE_RESOURCE_ACCESS_CONTACTS: com.apple.security.personal-information.addressbook
    ENABLE_RESOURCE_ACCESS_LOCATION: com.apple.security.personal-information.location
    ENABLE_RESOURCE_ACCESS_PHOTO_LIBRARY: com.apple.security.personal-information.photos-library
    ENABLE_RESOURCE_ACCESS_PRINTING: com.apple.security.print
    ENABLE_RESOURCE_ACCESS_USB: com.apple.security.device.usb
    AUTOMATION_APPLE_EVENTS: com.apple.security.automation.apple-events

# `pod install` adds these categories, and those of all pods, to the app's manifest, unless an option turns that off.
react_native:
  source:
    - https://github.com/facebook/react-native/blob/00b366159d760b705e86ea5f7fe5dbe53a1c5e72/packages/react-native/scripts/cocoapods/privacy_manifest_utils.rb
    - https://github.com/reactwg/react-native-releases/issues/277
    - https://github.com/facebook/react-native/issues/44437
    - https://github.com/namiml/react-native-nami-sdk/pull/330
  from: "0.74.1"
  backported_to: ["0.73.9"]
  categories: [UserDefaults, FileTimestamp, SystemBootTime]

sources:
  # What Xcode and SwiftPM compile, of what is read.
  read: [swift, m, mm, c, cc, cp, cpp, cxx, c++]
  # What they compile and is not read.
  unread: [s, asm]
  # What may stand among a target's sources and calls no API.
  inert: [
    metal, xcdatamodeld, xcdatamodel, xcmappingmodel, intentdefinition, mlmodel, mlpackage, docc, xcassets, strings,
    stringsdict, xcstrings, plist, json, xib, storyboard, rcproject, reality, md, txt, modulemap, xcconfig, apinotes]
  test_modules: [XCTest, Testing, Quick, Nimble]

# In lower case. A name is split into words at capitals and punctuation.
names:
  generated_folders: [node_modules, Pods, Carthage, DerivedData, SourcePackages, build, Derived]
  packaged_folders: [framework, xcframework, app, appex, xcarchive, playground, docc]
  vendored_folders: [vendor, vendors, vendored, thirdparty, 3rdparty, external, externals, submodules, deps]
  test_folders: [test, tests, uitests, testing, specs, mocks, fixtures, previewcontent, previews, e2e]
  # The name of a folder of samples, or its last word.
  sample_folders: [example, examples, demo, demos, sample, samples, sampleapps, template, templates]
  # A word of a file that may be a test.
  test_files: [test, tests, spec, mock, mocks]
  # Words, anywhere in its name, of an app that is not for the store.
  sample_apps: [
    example, examples, demo, demos, sample, samples, tests, test host, test app, host app, ui test,
    ui testing, playground, showcase, storybook, harness]
  # The same, where the rest of the name is another target's.
  companion_apps: [
    debug, dev, test, tester, tool, tools, catalog, gallery, preview, previews, sandbox, screenshots, snapshots,
    benchmark, benchmarks]
  # The folder of a tool that has the name of the real app.
  tool_folders: [tool, tools, screenshots, snapshots, benchmark, benchmarks]

# Apps that are not written in Swift.
stacks:
  source:
    - https://metrobundler.dev/docs/resolution
    - https://github.com/facebook/metro/blob/033d0b30e34d972e56cb4b1a81af3a209b47e749/packages/metro-config/src/defaults/defaults.js
    - https://docs.expo.dev/router/basics/core-concepts/
    - https://docs.unity3d.com/Manual/scripting-symbol-reference.html
    - https://kotlinlang.org/docs/multiplatform-hierarchy.html
  # A package.json with one of these is an app's.
  hosts: [react-native, expo, "@capacitor/core", "@capacitor/ios", cordova-ios]
  # In the order in which an import tries them.
  script_endings: [.ios.tsx, .ios.ts, .ios.jsx, .ios.js, .native.tsx, .native.ts, .native.jsx, .native.js, .tsx, .ts, .jsx, .js, .mjs, .cjs, .vue, .svelte]
  # Those that come before them in React Native without Expo, where `App.js` hides the template's `App.tsx`.
  metro_endings: [.ios.js, .native.js, .js]
  # The libraries that Dart has on iOS, among those by which an import picks its file.
  dart_libraries: [io, ffi]
  # The last part of the name of a script that is not in the app.
  unshipped_scripts: [test, spec, d, web, android, windows, macos, stories, min, bundle, config, e2e]
  unshipped_folders: [android, ios, dist, out, www, public, platforms, plugins, scripts, server, backend, functions, supabase, coverage, electron]
  assets: [json, css, scss, png, jpg, jpeg, svg, gif, webp, ttf, otf, mp3, mp4, wav, m4a, lottie, md]
  entries: [index, App, main, src/index, src/App, src/main, index.html, src/index.html, www/index.html]
  # The packages under which each file of some folders is an entry.
  routers: [expo-router, next]
  route_folders: [app, src/app, pages, src/pages]
  # Those that import files which no code names.
  implicit_importers: [nuxt, quasar, "@sveltejs/kit", astro, unplugin-auto-import, unplugin-vue-components]
  # Dart files that a build makes and that import nothing of the app's.
  generated_dart: ["*.g.dart", "*.freezed.dart", "*firebase_options*", "*localizations*", "*.gen.dart"]
  kotlin_folders: [commonMain, iosMain, appleMain, nativeMain, darwinMain, iosArm64Main]
  csharp_on: [UNITY_IOS, UNITY_IPHONE, PLATFORM_IOS, ENABLE_IL2CPP, IOS, __IOS__, RELEASE]
  csharp_off: [
    UNITY_EDITOR, UNITY_EDITOR_WIN, UNITY_EDITOR_OSX, UNITY_ANDROID, PLATFORM_ANDROID, UNITY_WEBGL, UNITY_STANDALONE,
    UNITY_STANDALONE_WIN, UNITY_STANDALONE_OSX, UNITY_TVOS, UNITY_WSA, DEVELOPMENT_BUILD, ANDROID, __ANDROID__, WINDOWS,
    MACCATALYST, __MACCATALYST__, TIZEN]
  # Unity's player settings, and Google's, that write a purpose string.
  unity_purposes:
    cameraUsageDescription: NSCameraUsageDescription
    locationUsageDescription: NSLocationWhenInUseUsageDescription
    microphoneUsageDescription: NSMicrophoneUsageDescription
    userTrackingUsageDescription: NSUserTrackingUsageDescription
