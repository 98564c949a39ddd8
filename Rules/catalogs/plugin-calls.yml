# The calls from Dart, JavaScript and C# on which a plugin asks for a permission or checks for its key. In an entry:
#   name, registry  the package, on npm or pub. With no registry, it is part of the framework that C# code runs on
#   source          the plugin's iOS code or docs
# And in one of its `calls`:
#   names           `Type.member`, `.member` on anything, or a bare name. In a script, it must come from the package
#   types           in place of `names`: any call with one of these as its type argument
#   given           option -> the literal that the call must give it
#   defaults        option, or an argument's position -> the only literal that the call may give it
#   needs           permissions, by their names in permissions.yml
#   or              keys that the plugin takes in their place
#   doubt           why the key may not be needed after all, which makes the finding a warning
#   below           the first version in which it no longer holds
#   switch          the Podfile setting that leaves the code out
# Pickers that need no permission, as most galleries do from iOS 14, are not listed.
version: 1
plugins:
  # Flutter
  - name: camera
    registry: pub
    calls:
      - {names: [CameraController], needs: [camera]}
      - {names: [CameraController], defaults: {enableAudio: "true"}, needs: [microphone]}
    source:
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/camera/camera_avfoundation/darwin/camera_avfoundation/Sources/camera_avfoundation/CameraPlugin.swift
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/camera/camera/lib/src/camera_controller.dart
  - name: file_picker
    registry: pub
    calls:
      - {names: [FileType.audio], needs: [apple_music], below: 12.0.0, switch: PICKER_AUDIO}
    source:
      - https://github.com/miguelpruivo/flutter_file_picker/blob/9a957de132961dbe2de7daf754ba91b67100ba4d/ios/file_picker/Sources/file_picker/FilePickerPlugin.m
      - https://github.com/miguelpruivo/flutter_file_picker/blob/6adc34bc7f3b17ee9447372ec042e72b305b8a1d/packages/file_picker_darwin/darwin/file_picker_darwin/Sources/file_picker_darwin/IOSFilePickerHandler.swift
  - name: flutter_blue_plus
    registry: pub
    calls:
      - {names: [FlutterBluePlus.startScan, FlutterBluePlus.isSupported, FlutterBluePlus.adapterState], needs: [bluetooth_always]}
    source:
      - https://github.com/chipweinberger/flutter_blue_plus/blob/041c99d98927f2ee887b8d686575ef8fff8775d4/packages/flutter_blue_plus_darwin/darwin/flutter_blue_plus_darwin/Sources/flutter_blue_plus_darwin/FlutterBluePlusPlugin.m
  - name: flutter_contacts
    registry: pub
    calls:
      - {names: [FlutterContacts.requestPermission, FlutterContacts.request], needs: [contacts]}
    source:
      - https://github.com/QuisApp/flutter_contacts/blob/eec4fd108e6c760639989ab954a946705954e3c6/ios/Classes/permissions/impl/RequestPermissionImpl.swift
      - https://github.com/QuisApp/flutter_contacts/blob/eec4fd108e6c760639989ab954a946705954e3c6/README.md
  - name: flutter_webrtc
    registry: pub
    calls:
      - {names: [.getUserMedia], given: {audio: "true"}, needs: [microphone]}
      - {names: [.getUserMedia], given: {video: "true"}, needs: [camera]}
    source:
      - https://github.com/flutter-webrtc/flutter-webrtc/blob/0197d907a0a2dadf7c3d0253a0eec91a5373e343/common/darwin/Classes/FlutterRTCMediaStream.m
  - name: gal
    registry: pub
    calls:
      - {names: [Gal.putImage, Gal.putVideo, Gal.putImageBytes], needs: [photo_library_add]}
    source:
      - https://github.com/natsuk4ze/gal/blob/5a36aff5b0669690cd94a9443a6eed64d4c7cc78/darwin/gal/Sources/gal/GalPlugin.swift
      - https://github.com/natsuk4ze/gal/blob/5a36aff5b0669690cd94a9443a6eed64d4c7cc78/lib/src/gal_method_channel.dart
  - name: geolocator
    registry: pub
    calls:
      - names: [Geolocator.requestPermission]
        needs: [location_when_in_use]
        or: [NSLocationAlwaysAndWhenInUseUsageDescription, NSLocationAlwaysUsageDescription]
    source:
      - https://github.com/Baseflow/flutter-geolocator/blob/6eb56a65c7e6b9f3ec45b141a72e4ea446bd9c8a/geolocator_apple/darwin/geolocator_apple/Sources/geolocator_apple/Handlers/PermissionHandler.m
  - name: image_gallery_saver
    registry: pub
    calls:
      - {names: [ImageGallerySaver.saveImage, ImageGallerySaver.saveFile], needs: [photo_library_add]}
    source:
      - https://github.com/hui-z/image_gallery_saver/blob/02ac327df0640a375a2ea8e3cfb12c95c24c58b5/ios/Classes/SwiftImageGallerySaverPlugin.swift
      - https://github.com/hui-z/image_gallery_saver/blob/0177da1010a0b89beed03fea3352464b15cbf124/README.md
  - name: image_picker
    registry: pub
    calls:
      - {names: [ImageSource.camera], needs: [camera]}
      - {names: [.pickVideo], given: {source: camera}, needs: [microphone]}
    source:
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/image_picker/image_picker_ios/ios/image_picker_ios/Sources/image_picker_ios/FLTImagePickerPlugin.m
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/image_picker/image_picker/README.md
  - name: location
    registry: pub
    calls:
      - names: [Location.requestPermission, Location.getLocation]
        needs: [location_when_in_use]
        or: [NSLocationAlwaysAndWhenInUseUsageDescription, NSLocationAlwaysUsageDescription]
    source:
      - https://github.com/Lyokone/flutterlocation/blob/31a8aa08095dda0437ef038fbcbbab5cb6035493/packages/location/darwin/location/Sources/location/LocationPlugin.swift
      - https://github.com/Lyokone/flutterlocation/blob/69524ac5e16a4c9a32f2112583c6f1d0f25e91e2/packages/location/ios/Classes/LocationPlugin.m
  - name: mobile_scanner
    registry: pub
    calls:
      - {names: [MobileScanner], needs: [camera]}
    source:
      - https://github.com/juliansteenbakker/mobile_scanner/blob/9d93864941c17391a86998136ece6757ef31b89b/darwin/mobile_scanner/Sources/mobile_scanner/MobileScannerPlugin.swift
      - https://github.com/juliansteenbakker/mobile_scanner/blob/9d93864941c17391a86998136ece6757ef31b89b/lib/src/mobile_scanner_controller.dart
  - name: permission_handler
    registry: pub
    calls:
      - {names: [Permission.camera], needs: [camera], doubt: &compiled "a permission that is not compiled in is refused with no prompt"}
      - {names: [Permission.microphone], needs: [microphone], doubt: *compiled}
      - {names: [Permission.contacts], needs: [contacts], doubt: *compiled}
      - {names: [Permission.speech], needs: [speech_recognition], doubt: *compiled}
    source:
      - https://github.com/Baseflow/flutter-permission-handler/blob/e5c4b29ede7c32c050bdc47b406abfb5179bca96/permission_handler_apple/ios/Classes/strategies/UnknownPermissionStrategy.m
  - name: photo_manager
    registry: pub
    calls:
      - {names: [PhotoManager.requestPermissionExtend], defaults: {requestOption: ""}, needs: [photo_library]}
    source:
      - https://github.com/fluttercandies/flutter_photo_manager/blob/9129a4318fa34d934e03bd7c05565900c294cb13/darwin/photo_manager/Sources/photo_manager/PMPlugin.m
      - https://github.com/fluttercandies/flutter_photo_manager/blob/9129a4318fa34d934e03bd7c05565900c294cb13/README.md
  - name: qr_code_scanner
    registry: pub
    calls:
      - {names: [QRView], needs: [camera]}
    source:
      - https://github.com/juliuscanute/qr_code_scanner/blob/06bb45d4d9758302b7666e59044646ac62bbc15c/ios/Classes/QRView.swift
  - name: record
    registry: pub
    calls:
      - {names: [AudioRecorder.hasPermission], defaults: {request: "true"}, needs: [microphone]}
    source:
      - https://github.com/llfbandit/record/blob/0125a4b30709deedc6165467d85c912329e4241f/record_ios/ios/record_ios/Sources/record_ios/RecordIosPlugin.swift
      - https://github.com/llfbandit/record/blob/0125a4b30709deedc6165467d85c912329e4241f/record/lib/src/record.dart
  - name: speech_to_text
    registry: pub
    calls:
      - {names: [SpeechToText.initialize], needs: [speech_recognition, microphone]}
    source:
      - https://github.com/csdcorp/speech_to_text/blob/0e671aa283affc919229d99752cb3a70f99f1808/speech_to_text/darwin/speech_to_text/Sources/speech_to_text/SpeechToTextPlugin.swift

  # Expo
  - name: expo-audio
    registry: npm
    calls:
      - {names: [requestRecordingPermissionsAsync, getRecordingPermissionsAsync], needs: [microphone]}
    source:
      - https://github.com/expo/expo/blob/1f29da9f56de9824f9ae1502d6458cfc382ec929/packages/expo-audio/ios/AudioRecordingRequester.swift
  - name: expo-av
    registry: npm
    calls:
      - {names: [Audio.requestPermissionsAsync, Audio.getPermissionsAsync], needs: [microphone]}
    source:
      - https://github.com/expo/expo/blob/4455f00b75fdf25193cff90f7c0fa7a1ac4b6837/packages/expo-av/ios/EXAV/EXAudioRecordingPermissionRequester.m
  - name: expo-calendar
    registry: npm
    calls:
      - {names: [requestCalendarPermissionsAsync, getCalendarPermissionsAsync], needs: [calendars]}
      - {names: [requestRemindersPermissionsAsync], needs: [reminders]}
    source:
      - https://github.com/expo/expo/blob/db7aca084a45219539ea9558c7f1fb1fe68b53cf/packages/expo-calendar/ios/Requesters/CalendarPermissionsRequester.swift
      - https://github.com/expo/expo/blob/01c183212cf92667c015231124186daca15f7382/packages/expo-calendar/ios/Requesters/RemindersPermissionsRequester.swift
      - https://github.com/expo/expo/blob/012bc0400fab1c670da68a70ab7c63186bd245ca/packages/expo-calendar/ios/CalendarModule.swift
  - name: expo-camera
    registry: npm
    calls:
      - {names: [requestCameraPermissionsAsync, getCameraPermissionsAsync], needs: [camera]}
      - {names: [requestMicrophonePermissionsAsync, getMicrophonePermissionsAsync], needs: [microphone]}
    source:
      - https://github.com/expo/expo/blob/101c5932d986b4ac695db89b3025fa65f721457d/packages/expo-camera/ios/Common/CameraPermissionsRequester.swift
      - https://github.com/expo/expo/blob/0059f8847d4a2c11cbc55636cd01fde3663c5752/packages/expo-camera/ios/CameraViewModule.swift
  - name: expo-contacts
    registry: npm
    calls:
      - {names: [requestPermissionsAsync], needs: [contacts]}
    source:
      - https://github.com/expo/expo/blob/0505c3c0004b8bc6c77a026ad2fb62307bbe6784/packages/expo-contacts/ios/ContactsRequester.swift
  - name: expo-image-picker
    registry: npm
    calls:
      - {names: [launchCameraAsync, requestCameraPermissionsAsync, getCameraPermissionsAsync], needs: [camera]}
      - {names: [requestMediaLibraryPermissionsAsync], defaults: {"0": "false"}, needs: [photo_library]}
    source:
      - https://github.com/expo/expo/blob/0306e933ee3c6ada8e84c1e9b981ee75edf8efe9/packages/expo-image-picker/ios/ImagePickerPermissionRequesters.swift
      - https://github.com/expo/expo/blob/ad9c6fe0f41d88f93f7138ecbc7f0b8f5dafaab5/packages/expo-image-picker/ios/ImagePickerModule.swift
  - name: expo-location
    registry: npm
    calls:
      - {names: [requestForegroundPermissionsAsync, getForegroundPermissionsAsync], needs: [location_when_in_use]}
      - {names: [requestBackgroundPermissionsAsync], needs: [location_always_and_when_in_use]}
    source:
      - https://github.com/expo/expo/blob/3ea938e38e096efeb7ff71336b5ad8d62fbfbe8a/packages/expo-location/ios/Requesters/EXBaseLocationRequester.m
      - https://github.com/expo/expo/blob/19ca2dac0a8458f3d7b1e3488532a615b472375e/packages/expo-location/ios/Requesters/EXForegroundPermissionRequester.m
      - https://github.com/expo/expo/blob/03c19ce975f64171d30a532886200e3df69f16c2/packages/expo-location/ios/Requesters/EXBackgroundLocationPermissionRequester.m
  - name: expo-media-library
    registry: npm
    calls:
      - {names: [saveToLibraryAsync], needs: [photo_library_add]}
    source:
      - https://github.com/expo/expo/blob/0a1aa1f6ac4ee2a1d67113497a4d713627b2357d/packages/expo-media-library/ios/MediaLibraryModule.swift

  # React Native
  - name: "@react-native-camera-roll/camera-roll"
    registry: npm
    calls:
      - {names: [getPhotos], needs: [photo_library]}
      - {names: [save, saveAsset], needs: [photo_library_add]}
    source:
      - https://github.com/react-native-cameraroll/react-native-cameraroll/blob/e56436f1d3e0a7b95d392e9a7c2c3d8c066731c7/ios/RNCCameraRoll.mm
      - https://github.com/react-native-cameraroll/react-native-cameraroll/blob/e56436f1d3e0a7b95d392e9a7c2c3d8c066731c7/README.md
  - name: "@react-native-community/geolocation"
    registry: npm
    calls:
      - names: [getCurrentPosition, watchPosition, requestAuthorization]
        needs: [location_when_in_use]
        or: [NSLocationAlwaysUsageDescription]
    source:
      - https://github.com/michalchudziak/react-native-geolocation/blob/0033bf1f825869b94d737c3525e30406212616ec/ios/RNCGeolocation.mm
  - name: react-native-contacts
    registry: npm
    calls:
      - {names: [requestPermission], needs: [contacts]}
    source:
      - https://github.com/morenoh149/react-native-contacts/blob/016bd739bbc03f063e3f5a90d89fa23c28ab0b4c/README.md
  - name: react-native-image-crop-picker
    registry: npm
    calls:
      - {names: [openPicker], needs: [photo_library]}
      - {names: [openCamera], needs: [camera]}
      - {names: [openCamera], given: {mediaType: video}, needs: [microphone]}
    source:
      - https://github.com/ivpusic/react-native-image-crop-picker/blob/64f65819c2dced74a4b899d7fc5ee90ee64d9a01/ios/src/ImageCropPicker.mm
  - name: react-native-image-picker
    registry: npm
    calls:
      - {names: [launchCamera], needs: [camera]}
      - {names: [launchCamera], given: {mediaType: video}, needs: [microphone]}
      - {names: [launchCamera], given: {saveToPhotos: "true"}, needs: [photo_library_add]}
      - {names: [launchCamera, launchImageLibrary], given: {includeExtra: "true"}, needs: [photo_library]}
    source:
      - https://github.com/react-native-image-picker/react-native-image-picker/blob/d2bc97ae73ef3e0e37c235dceb76f7bce9fa5f58/ios/ImagePickerManager.mm
      - https://github.com/react-native-image-picker/react-native-image-picker/blob/d2bc97ae73ef3e0e37c235dceb76f7bce9fa5f58/README.md
  - name: react-native-vision-camera
    registry: npm
    calls:
      - {names: [requestCameraPermission, useCameraPermission.requestPermission], needs: [camera]}
      - {names: [requestMicrophonePermission, useMicrophonePermission.requestPermission], needs: [microphone]}
    source:
      - https://github.com/mrousavy/react-native-vision-camera/blob/11505c4f193a2e708c47dd3677f5179498364eb0/package/ios/React/CameraViewManager.swift
      - https://github.com/mrousavy/react-native-vision-camera/blob/0ea44cd2f0ed3ff9173b76e7b36bd614c553f86f/package/src/hooks/useCameraPermission.ts

  # Capacitor
  - name: "@capacitor/camera"
    registry: npm
    calls:
      - {names: [getPhoto], needs: [camera, photo_library, photo_library_add]}
      - {names: [pickImages, pickLimitedLibraryPhotos], needs: [photo_library]}
    source:
      - https://github.com/ionic-team/capacitor-plugins/blob/5b652926feff2721204ca72792724aa50a11e988/camera/ios/Sources/CameraPlugin/CameraPlugin.swift
      - https://github.com/ionic-team/capacitor-plugins/blob/5b652926feff2721204ca72792724aa50a11e988/camera/ios/Sources/CameraPlugin/CameraTypes.swift
      - https://github.com/ionic-team/capacitor-camera/blob/1f7e2a28d9279c18ce440284a4413ba7fb6ebe22/ios/Sources/CameraPlugin/CameraPlugin.swift
  - name: "@capacitor/geolocation"
    registry: npm
    calls:
      - {names: [getCurrentPosition, watchPosition, requestPermissions], needs: [location_when_in_use]}
    source:
      - https://github.com/ionic-team/capacitor-plugins/blob/465935967bd55ab29304fbf5c816a8fd32a43726/geolocation/README.md
      - https://github.com/ionic-team/capacitor-plugins/blob/465935967bd55ab29304fbf5c816a8fd32a43726/geolocation/ios/Sources/GeolocationPlugin/GeolocationPlugin.swift
      - https://github.com/ionic-team/capacitor-geolocation/blob/023bafe3256bfcb0a03992ff57e53b2c292862ed/README.md

  # .NET
  - name: .NET MAUI
    calls:
      - {types: [Permissions.Camera], needs: [camera]}
      - {types: [Permissions.Microphone], needs: [microphone]}
      - {types: [Permissions.ContactsRead, Permissions.ContactsWrite], needs: [contacts]}
      - {types: [Permissions.Media], needs: [apple_music]}
      - {types: [Permissions.Speech], needs: [speech_recognition]}
      - {types: [Permissions.Photos], needs: [photo_library]}
      - {types: [Permissions.PhotosAddOnly], needs: [photo_library_add]}
      - {types: [Permissions.LocationWhenInUse], needs: [location_when_in_use]}
      - {types: [Permissions.LocationAlways], needs: [location_always_and_when_in_use]}
      - {types: [Permissions.CalendarRead], needs: [calendars_full_access]}
      - {types: [Permissions.CalendarWrite], needs: [calendars]}
      - {types: [Permissions.Reminders], needs: [reminders]}
      - {types: [Permissions.Sensors], needs: [motion]}
      - {names: [MediaPicker.CapturePhotoAsync, IMediaPicker.CapturePhotoAsync], needs: [camera]}
      - {names: [MediaPicker.CaptureVideoAsync, IMediaPicker.CaptureVideoAsync], needs: [camera, microphone]}
      - names: [Geolocation.GetLocationAsync, IGeolocation.GetLocationAsync, Geolocation.GetLastKnownLocationAsync, IGeolocation.GetLastKnownLocationAsync]
        needs: [location_when_in_use]
    source:
      - https://github.com/dotnet/maui/blob/156ed21f6930fd4d157d7fccb016b2d0d7a83a50/src/Essentials/src/Permissions/Permissions.ios.cs
      - https://github.com/dotnet/maui/blob/109198d327dacbdae53c87211aaa5fac320a47c2/src/Essentials/src/Permissions/Permissions.ios.tvos.watchos.cs
      - https://github.com/dotnet/maui/blob/674ec32db87dd866926987c4bf61e27b64cc59ee/src/Essentials/src/Permissions/Permissions.ios.tvos.macos.cs
      - https://github.com/dotnet/maui/blob/a072272b0fc7ef599092c368f97166164ffb8121/src/Essentials/src/Permissions/Permissions.ios.watchos.cs
      - https://github.com/dotnet/maui/blob/42b31960fa2c5fe58e144a9cc409034af3a433b3/src/Essentials/src/MediaPicker/MediaPicker.ios.cs
      - https://github.com/dotnet/maui/blob/106bf4d9556f3ff925f6c2039c05b94418ef4881/src/Essentials/src/Geolocation/Geolocation.ios.macos.cs
