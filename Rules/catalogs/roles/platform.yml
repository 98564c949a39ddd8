# What the system calls, and what its calls do with closures and values. docs/tracking.md explains the fields.
version: 1
source:
  - https://developer.apple.com/documentation/uikit/uiapplicationdelegate
  - https://developer.apple.com/documentation/uikit/uiscenedelegate
  - https://developer.apple.com/documentation/foundation/userdefaults

roles:
  # The first entry that fits a declaration counts.
  - role: entry
    names: [applicationDidBecomeActive, applicationWillResignActive, applicationDidEnterBackground, applicationWillEnterForeground]
    in: [UIApplicationDelegate, FlutterAppDelegate, RCTAppDelegate]
    not_with_scenes: true
  - role: entry
    names: [application, scene]
    labels: [didFinishLaunchingWithOptions, willFinishLaunchingWithOptions, willConnectTo, willConnectToSession]
    launch: true
  - {role: entry, names: [applicationDidFinishLaunching, applicationWillEnterForeground, sceneWillEnterForeground], launch: true}
  - {role: entry, names: [init], in: [App], launch: true}
  - {role: entry, names: [application, applicationDid*, applicationWill*, scene, sceneDid*, sceneWill*, viewDid*, viewWill*]}
  - {role: entry, names: [tableView, collectionView, webView, userNotificationCenter, locationManager, awakeFromNib]}
  - {role: entry, names: [body], in: [View, App, Scene, ViewModifier]}
  - {role: entry, modifiers: [IBAction, override]}

  - {role: runs, calls: [.sync, MainActor.run, MainActor.assumeIsolated, dispatch_sync, dispatch_once, autoreleasepool, withAnimation]}
  # So soon that the app is no more active by then.
  - {role: schedules, calls: [.async, Task, Task.detached, dispatch_async]}
  - {role: awaits, calls: [.value]}
  - role: suspends
    calls: [withCheckedContinuation, withCheckedThrowingContinuation, withUnsafeContinuation, withUnsafeThrowingContinuation]
  - {role: resumes, calls: [.resume]}
  - {role: delays, calls: [.sleep, sleep]}

  - {role: passes, calls: [.rawValue, .boolValue, .intValue, .integerValue, Int, UInt, NSNumber, .AuthorizationStatus]}
  - {role: toggles, calls: [.toggle]}
  - {role: contains, calls: [.contains]}
  # Its result is made of what it was given. Data stops at any other call that is not followed.
  - role: carries
    words: [
      string, str, text, description, describing, format, formatted, data, bytes, utf8, utf, json, encode, encoded, encoding,
      serialize, serialized, stringify, base64, hex, url, uri, query, uuid, int, int32, int64, uint, uint64, double, float,
      number, value, values, dictionary, array, set, object, objects, attributes, date, interval, join, joined, map, each,
      reduce, filter, sorted, merging, appending, adding, replacing, trimming, lowercased, uppercased, components, split,
      first, last, prefix, suffix, copy, pointer, round, rounded, floor, abs, min, max, md5, sha, sha1, sha256, sha512,
      hash, hashed, digest, hmac, finalize, encrypt, encrypted, compress, compressed, gzip, mirror, zip]
    except_words: [view, task, fetch, load, read, contents, file, image, attributed, localized]
  - {role: carries, calls: [.attributesOfFileSystem, .attributesOfFileSystemForPath, .attributesOfItem, .init]}
  # A manager acts on what it is given, and does not come to hold it.
  - {role: mutates, words: [append, add, insert, set, update, combine, merge, write], except_receiver_words: [manager]}
  - {role: fills, calls: [sysctl, sysctlbyname, gethostname, CC_MD5, CC_SHA1, CC_SHA256, CC_SHA512]}

  - {role: stores, calls: [.set, .setValue, .setObject, .setBool, .setInteger], labels: [forKey]}
  - {role: loads, calls: [.bool, .integer, .object, .value], labels: [forKey]}
  - {role: loads, calls: [.boolForKey, .integerForKey, .objectForKey, .valueForKey]}

vocabulary:
  # Words that show that code gives an app scenes.
  scenes: [configurationForConnecting, configurationForConnectingSceneSession, WindowGroup]
  # The method by which an object is called like a function.
  invokers: [callAsFunction]
  selves: [self, Self, weakSelf, strongSelf]
  # Members that give the type, or the object, that they are taken from.
  same_object: [
    self, shared, sharedInstance, sharedManager, default, instance, init, alloc, new, class, current, getInstance,
    getState, to, I, Instance, SharedInstance, SharedManager, Current, Default, Agent, Mobile]
  # Types that say nothing of the value that they hold.
  wrapper_types: [Future, FutureOr, Promise, Task, FC, React]
  # A type with a static member of one of these names has one object.
  singletons: [shared, sharedInstance, sharedManager, instance, Instance, current]
  # Attributes of a property that outlives the process.
  persistent: [AppStorage, UserDefault, UserDefaults, UserDefaultsWrapper, UserDefaultWrapper, UserDefaultsBacked]
  # A closure that one of these is made with is run by the system, as an action or as content.
  views: [View]
  encodable: [Codable, Encodable]
  # A function that gives one of these is taken to make it from its arguments, where it is not followed.
  texts: [String, NSString, Data, NSData]
