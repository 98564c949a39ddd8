# The calls that show a permission prompt, the buttons before one, and what may follow a refusal. docs/review.md explains
# the fields. Notifications are left out, since a screen before that prompt is not seen to be refused.
version: 1
source:
  - https://developer.apple.com/documentation/uikit/requesting-access-to-protected-resources
  - https://github.com/Baseflow/flutter-permission-handler/blob/adaa8116993f14cf2623baf4e4b8d5a7c498ec5b/permission_handler/README.md
  - https://github.com/zoontek/react-native-permissions/blob/bd5e694349e1/src/index.ts

roles:
  - {role: asks, permission: camera, calls: &capture [AVCaptureDevice.requestAccess, AVCaptureDevice.requestAccessForMediaType], argument_words: [video], value: "false"}
  - {role: asks, permission: microphone, calls: *capture, argument_words: [audio], value: "false"}
  - {role: asks, permission: microphone, calls: [.requestRecordPermission, .requestRecordPermissionWithCompletionHandler], value: "false"}
  - {role: asks, permission: photo_library_add, calls: &photos [PHPhotoLibrary.requestAuthorization, PHPhotoLibrary.requestAuthorizationForAccessLevel], argument_words: [add], value: status}
  - {role: asks, permission: photo_library, calls: *photos, value: status}
  - {role: asks, permission: speech_recognition, calls: [SFSpeechRecognizer.requestAuthorization], value: status}
  - {role: asks, permission: apple_music, calls: [MusicAuthorization.request, MPMediaLibrary.requestAuthorization], value: status}
  - {role: asks, permission: contacts, calls: [.requestAccess, .requestAccessForEntityType], argument_words: [contacts], value: "false"}
  - {role: asks, permission: calendars, calls: &entities [.requestAccess, .requestAccessToEntityType], argument_words: [event], value: "false"}
  - {role: asks, permission: reminders, calls: *entities, argument_words: [reminder], value: "false"}
  - {role: asks, permission: calendars_full_access, calls: [.requestFullAccessToEvents], value: "false"}
  - {role: asks, permission: calendars_write_only_access, calls: [.requestWriteOnlyAccessToEvents], value: "false"}
  - {role: asks, permission: reminders_full_access, calls: [.requestFullAccessToReminders], value: "false"}
  - {role: asks, permission: location_when_in_use, calls: [.requestWhenInUseAuthorization]}
  - {role: asks, permission: location_always_and_when_in_use, calls: [.requestAlwaysAuthorization]}
  - {role: asks, permission: health_share, calls: [.requestAuthorization], labels: [toShare]}

  # Flutter's permission_handler and geolocator. On iOS a first refusal is already for good.
  - {role: asks, permission: camera, calls: &handler [Permission.request], receiver_words: [camera], value: permanentlyDenied}
  - {role: asks, permission: microphone, calls: *handler, receiver_words: [microphone], value: permanentlyDenied}
  - {role: asks, permission: photo_library, calls: *handler, receiver_words: [photos], value: permanentlyDenied}
  - {role: asks, permission: contacts, calls: *handler, receiver_words: [contacts], value: permanentlyDenied}
  - {role: asks, permission: location_when_in_use, calls: *handler, receiver_words: [location], value: permanentlyDenied}
  - {role: asks, permission: speech_recognition, calls: *handler, receiver_words: [speech], value: permanentlyDenied}
  - {role: asks, permission: calendars, calls: *handler, receiver_words: [calendar], value: permanentlyDenied}
  - {role: asks, permission: location_when_in_use, calls: [Geolocator.requestPermission], value: deniedForever}
  - {role: asks, permission: location_when_in_use, calls: [.requestPermission], receiver_words: [location]}
  - {role: asks, permission: photo_library, calls: [PhotoManager.requestPermissionExtend]}
  - {role: asks, permission: contacts, calls: [FlutterContacts.requestPermission], value: "false"}

  # react-native-permissions.
  - {role: asks, permission: camera, calls: &request [request], needs: &native [PERMISSIONS], argument_words: [camera], value: blocked}
  - {role: asks, permission: microphone, calls: *request, needs: *native, argument_words: [microphone], value: blocked}
  - {role: asks, permission: photo_library, calls: *request, needs: *native, argument_words: [photo], value: blocked}
  - {role: asks, permission: contacts, calls: *request, needs: *native, argument_words: [contacts], value: blocked}
  - {role: asks, permission: location_when_in_use, calls: *request, needs: *native, argument_words: [location], value: blocked}

  # Expo and VisionCamera. `.1` is the second item that a hook gives.
  - {role: asks, permission: camera, calls: [.requestCameraPermissionsAsync, useCameraPermissions.1, Camera.requestCameraPermission], value: denied}
  - {role: asks, permission: camera, calls: [useCameraPermission.requestPermission], value: "false"}
  - role: asks
    permission: microphone
    calls: [.requestMicrophonePermissionsAsync, .requestRecordingPermissionsAsync, Audio.requestPermissionsAsync, useMicrophonePermissions.1,
      Camera.requestMicrophonePermission]
    value: denied
  - {role: asks, permission: photo_library, calls: [.requestMediaLibraryPermissionsAsync, useMediaLibraryPermissions.1], value: denied}
  - {role: asks, permission: photo_library, calls: [.requestPermissionsAsync], receiver_words: [media], value: denied}
  - {role: asks, permission: contacts, calls: [.requestPermissionsAsync], receiver_words: [contacts], value: denied}
  - {role: asks, permission: calendars, calls: [.requestCalendarPermissionsAsync], value: denied}
  - {role: asks, permission: location_when_in_use, calls: [.requestForegroundPermissionsAsync, useForegroundPermissions.1], value: denied}
  - {role: asks, permission: location_always_and_when_in_use, calls: [.requestBackgroundPermissionsAsync], value: denied}

  - {role: settings, calls: [.open, .openURL, openURL], needs: [openSettingsURLString, UIApplicationOpenSettingsURLString]}
  - {role: settings, calls: [openAppSettings, .openAppSettings, Linking.openSettings, openSettings, PhotoManager.openSetting]}
  - {role: settings, calls: [Linking.openURL], argument_words: [settings]}

  # Google's consent form.
  - role: form
    calls: [
      .loadAndPresentIfRequired, .loadAndPresentIfRequiredFromViewController, .loadAndShowConsentFormIfRequired,
      .LoadAndShowConsentFormIfRequired, AdsConsent.gatherConsent]

  # The argument with that label is the service's type.
  - {role: browses, calls: [.bonjour, .bonjourWithTXTRecord], labels: [type], needs: [NWBrowser]}
  - {role: browses, calls: [NWListener.Service], labels: [type]}
  - {role: browses, calls: [.searchForServices], labels: [ofType]}
  - {role: browses, calls: [.searchForServicesOfType]}
  - {role: browses, calls: [MCNearbyServiceBrowser, MCNearbyServiceAdvertiser, MCBrowserViewController, MCAdvertiserAssistant], labels: [serviceType]}
  - {role: browses, calls: [BonsoirDiscovery, BonsoirService], labels: [type]}

vocabulary:
  # Calls that tell whether a permission was given, and show no prompt.
  status_reads: [authorizationStatus, authorizationStatusForEntityType, authorizationStatusForMediaType]
  # Words of a type that is a button, and of the label of what it runs.
  buttons: [button, btn, action, pressable, touchable, detector, ink, cta, link, text]
  actions: [action, press, pressed, tap, tapped, click, handler]
  # The labels of a button's title; words of such a label on anything else; words of a label that holds none.
  titles: [title, text, label, child, children, content]
  button_titles: [button, btn, cta, action, confirm]
  not_titles: [style, system, comment, class, icon, id, color, key, accessibility, image, name, subtitle, description]
  # Calls that close a dialog and give its answer.
  resolvers: [pop, resolve, back]
  tracking_screens: [tracking, att, idfa]
  # Words of a name that may tell which system this is, and the last word of a file for another.
  system_words: [platform, os, ios, android, web, windows, linux, macos, desktop]
  other_systems: [android, web, windows, linux, macos, desktop]
