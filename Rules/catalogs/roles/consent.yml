# How code reads and asks for the answer, and what it may give or withhold by it. docs/tracking.md explains the fields.
# The request and the IDFA themselves are under catalogs/apis, since binaries show them too.
version: 1
source:
  - https://developer.apple.com/documentation/apptrackingtransparency/attrackingmanager
  - https://developer.apple.com/documentation/apptrackingtransparency/attrackingmanager/requesttrackingauthorization(completionhandler:)

status_values:
  notDetermined: [notDetermined, ATTrackingManagerAuthorizationStatusNotDetermined]
  restricted: [restricted, ATTrackingManagerAuthorizationStatusRestricted]
  denied: [denied, ATTrackingManagerAuthorizationStatusDenied]
  authorized: [authorized, ATTrackingManagerAuthorizationStatusAuthorized]

roles:
  - {role: status, calls: [ATTrackingManager.trackingAuthorizationStatus]}
  # Google's consent form has been dealt with, and with it the prompt.
  - {role: prompted, calls: [.canRequestAds, .CanRequestAds]}
  # Another permission's prompt, which keeps this one from showing.
  - {role: prompts, calls: [.requestWhenInUseAuthorization, .requestAlwaysAuthorization]}
  - role: prompts
    calls: [
      .requestAuthorization, .requestAuthorizationWithOptions, .requestAccess, .requestAccessForMediaType,
      .requestAccessForEntityType, .requestAccessToEntityType, .requestFullAccessToEvents]
  - role: rewards
    words: [unlock, unlocked, reward, rewards, premium, bonus, coin, coins, credits, gems]
    except_words: [track, tracking, log, load, analytics, ad, ads]
  - {role: withholds, calls: [exit, Darwin.exit]}
  - {role: disables, calls: [.disabled]}

vocabulary:
  status_types: [ATTrackingManager.AuthorizationStatus, ATTrackingManagerAuthorizationStatus]
  # A name with one of the first, and a word that begins like one of the second, may stand for the answer. That only casts a doubt.
  consent_subjects: [track, tracks, tracked, tracker, tracking, consent, consented, consents, idfa, att]
  consent_verdicts: [allow, authori, enabled, grant, permi, status, given, accept, can, may, has, is, request]
  # Apple's old flag is always false from iOS 14, and proves nothing.
  not_consent: [isAdvertisingTrackingEnabled, advertisingTrackingEnabled]
  # Texts and constants that a status or a system may be compared with, beside those that the catalog's wrappers give.
  constant_words: [
    ios, android, web, macos, windows, iphoneplayer, granted, undetermined, unavailable, notsupported, blocked, limited,
    permanentlydenied]
  # To await something that has a word of each may be to wait for the prompt. That only casts a doubt.
  prompt_words: [att, consent, tracking, ump, idfa]
  wait_words: [wait, ready, completer, promise, future, done, gate, resolved, settled]
  # What follows one of these in a stream of answers may run for only some of them. That only casts a doubt.
  filters: [filter, first, drop, compactMap, where, firstWhere, skipWhile, takeWhile]
  # What one of these hands to a closure that names a status may be the answer. That too only casts a doubt.
  observers: [sink, onChange, onReceive, subscribe, listen]
  # Words of a screen that is likely to come before the others.
  first_screens: [splash, launch, onboarding, welcome, intro, boot, bootstrap, startup, loading, init, initializer, root, app, gate]
  # The pods of an app whose code is mostly JavaScript or Dart.
  script_hosts: [React-Core, React, Flutter, Capacitor, Cordova]
  # Words of an unknown package that may show the prompt, and the calls through which an app would have it do so.
  prompting_packages: [ad, ads, admob, gad, att, tracking, idfa]
  general_requests: [requestPermission, requestPermissions, requestAuthorization, requestTracking, requestTrackingAuthorization, requestATT]
