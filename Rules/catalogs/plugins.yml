# React Native, Expo, Capacitor, Flutter and MAUI plugins whose iOS code refers to protected APIs. In an entry:
#   name, registry  the package, on npm, pub or nuget
#   needs           permissions (names from permissions.yml) that the plugin's docs ask of every iOS app. Those for
#                   an optional feature are left out, so an entry without `needs` may still use protected APIs
#   options         Expo config plugin option -> the key it writes. Without the option, the plugin keeps the app's
#                   own text or writes a default.
#   also_writes     option -> a second key that gets the same text
#   gated_options   like `options`, but the key is written only if the option named by `when` is true
#   defaults        key -> the exact text that the config plugin writes if the app gives none
#   on_false        what an option's value `false` does. `deletes`: removes the key, even one set in `ios.infoPlist`.
#                   `writes_default`: the same as no option. Without `on_false`, the key stays as it is. Older
#                   versions of several Expo packages do not delete; where sources differ, the later one counts
#   only_when_set   the config plugin has no default text, and writes a key only if its option is given
#   automatic       Expo prebuild applies the config plugin even if the app config does not list it
#   switches        Podfile macro or `setup_permissions` name -> the permission that it compiles in
#   versions        what holds `from` or `below` a version: further `needs` and `options`, and the switches that are
#                   `switched_on` unless the Podfile sets them to 0
#   source          where the entry's facts come from. The list below covers `automatic` and the value `false`
version: 1
source:
  - https://github.com/expo/expo/blob/01ff793f383b2aeea91cf4d9de6644fe39e0c97d/packages/@expo/prebuild-config/src/plugins/withDefaultPlugins.ts
  - https://github.com/expo/expo/blob/4d407a6fe6205a1d0424b674195eae356a8e8c34/packages/@expo/prebuild-config/src/plugins/unversioned/createLegacyPlugin.ts
  - https://github.com/expo/expo/blob/1c51497b7c3df92c0771a71b2641ae9571ffac87/packages/@expo/config-plugins/src/ios/Permissions.ts
plugins:
  # Expo
  - name: expo-audio
    registry: npm
    options: {microphonePermission: NSMicrophoneUsageDescription}
    defaults:
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
    on_false: deletes
    source:
      - https://github.com/expo/expo/blob/1ee44f03d3d872d12318934ea2d6802401125db1/packages/expo-audio/plugin/src/withAudio.ts
  - name: expo-av
    registry: npm
    options: {microphonePermission: NSMicrophoneUsageDescription}
    defaults:
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
    versions: [{below: 13.10.6, needs: [microphone]}]
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/pull/17168
      - https://github.com/expo/expo/pull/28236
      - https://github.com/expo/expo/blob/19805c5885ec67820b30ee02cdf91bcbacda1fa0/packages/expo-av/plugin/src/withAV.ts
      - https://github.com/expo/expo/blob/e4f4ba8a4d790b756bc5b27e98c7c40a84a4ba13/packages/expo-av/plugin/src/withAV.ts
  - name: expo-barcode-scanner
    registry: npm
    # Automatic in older versions of prebuild only.
    options: {cameraPermission: NSCameraUsageDescription, microphonePermission: NSMicrophoneUsageDescription}
    defaults:
      NSCameraUsageDescription: "Allow $(PRODUCT_NAME) to access your camera"
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/0c44e20dac2537940eaa7b7b6a77ab2062bc0dea/packages/expo-barcode-scanner/plugin/src/withBarcodeScanner.ts
      - https://github.com/expo/expo/blob/926960793694fafc892af412018aab41de6f6c80/packages/@expo/prebuild-config/src/plugins/withDefaultPlugins.ts
      - https://github.com/expo/expo/blob/e4f4ba8a4d790b756bc5b27e98c7c40a84a4ba13/packages/expo-barcode-scanner/plugin/src/withBarcodeScanner.ts
  - name: expo-calendar
    registry: npm
    # The README also lists the reminders key. In versions after 14.1.4 that take `writeOnlyAccess: true`, the
    # write-only key (option `writeOnlyCalendarPermission`) replaces the full-access calendar key.
    needs: [calendars]
    options: {calendarPermission: NSCalendarsUsageDescription, remindersPermission: NSRemindersUsageDescription}
    also_writes:
      calendarPermission: NSCalendarsFullAccessUsageDescription
      remindersPermission: NSRemindersFullAccessUsageDescription
    defaults:
      NSCalendarsUsageDescription: "Allow $(PRODUCT_NAME) to access your calendars"
      NSCalendarsFullAccessUsageDescription: "Allow $(PRODUCT_NAME) to access your calendars"
      NSRemindersUsageDescription: "Allow $(PRODUCT_NAME) to access your reminders"
      NSRemindersFullAccessUsageDescription: "Allow $(PRODUCT_NAME) to access your reminders"
    on_false: deletes
    automatic: true
    source:
      - https://app.unpkg.com/expo-calendar@14.1.4/files/plugin/src/withCalendar.ts
      - https://npmjs.com/package/expo-calendar
      - https://github.com/expo/expo/blob/dfa9efed9a6aa14b8768e51aef732f62cbeb977a/packages/expo-calendar/plugin/src/withCalendar.ts
  - name: expo-camera
    registry: npm
    # The README also lists the microphone key.
    needs: [camera]
    options: {cameraPermission: NSCameraUsageDescription, microphonePermission: NSMicrophoneUsageDescription}
    defaults:
      NSCameraUsageDescription: "Allow $(PRODUCT_NAME) to access your camera"
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/1859076bda808503bbabcc0c73f77f1f623f1012/packages/expo-camera/plugin/src/withCamera.ts
      - https://npmjs.com/package/expo-camera
  - name: expo-contacts
    registry: npm
    needs: [contacts]
    options: {contactsPermission: NSContactsUsageDescription}
    defaults:
      NSContactsUsageDescription: "Allow $(PRODUCT_NAME) to access your contacts"
    # `on_false` comes from later copies of withContacts.ts, whose commits are unknown. The cited one writes the key.
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/0c44e20dac2537940eaa7b7b6a77ab2062bc0dea/packages/expo-contacts/plugin/src/withContacts.ts
      - https://npmjs.com/package/expo-contacts
  - name: expo-image-picker
    registry: npm
    needs: [photo_library]
    options:
      photosPermission: NSPhotoLibraryUsageDescription
      cameraPermission: NSCameraUsageDescription
      microphonePermission: NSMicrophoneUsageDescription
    defaults:
      NSPhotoLibraryUsageDescription: "Allow $(PRODUCT_NAME) to access your photos"
      NSCameraUsageDescription: "Allow $(PRODUCT_NAME) to access your camera"
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/0080085d05a864bb9a0b865f4eeb149169013e06/packages/expo-image-picker/plugin/src/withImagePicker.ts
      - https://github.com/expo/expo/blob/021d907313aab2e9ff9e2126775a18bfb9034f2b/packages/expo-image-picker/README.md
  - name: expo-local-authentication
    registry: npm
    needs: [face_id]
    options: {faceIDPermission: NSFaceIDUsageDescription}
    defaults:
      NSFaceIDUsageDescription: "Allow $(PRODUCT_NAME) to use Face ID"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/0c44e20dac2537940eaa7b7b6a77ab2062bc0dea/packages/expo-local-authentication/plugin/src/withLocalAuthentication.ts
      - https://npmjs.com/package/expo-local-authentication
      - https://github.com/expo/expo/blob/e4f4ba8a4d790b756bc5b27e98c7c40a84a4ba13/packages/expo-local-authentication/plugin/src/withLocalAuthentication.ts
  - name: expo-location
    registry: npm
    # The README also lists both keys for background location.
    needs: [location_when_in_use]
    options:
      locationWhenInUsePermission: NSLocationWhenInUseUsageDescription
      locationAlwaysAndWhenInUsePermission: NSLocationAlwaysAndWhenInUseUsageDescription
      locationAlwaysPermission: NSLocationAlwaysUsageDescription
    defaults:
      NSLocationWhenInUseUsageDescription: "Allow $(PRODUCT_NAME) to access your location"
      NSLocationAlwaysAndWhenInUseUsageDescription: "Allow $(PRODUCT_NAME) to access your location"
      NSLocationAlwaysUsageDescription: "Allow $(PRODUCT_NAME) to access your location"
    # Later versions may leave the motion code out.
    versions: [{from: 56.0.0, below: 58.0.0, needs: [motion], options: {motionUsagePermission: NSMotionUsageDescription}}]
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/issues/49319
      - https://github.com/TrainLCD/MobileApp/pull/6668
      - https://github.com/Expensify/App/issues/87924
      - https://github.com/expo/expo/blob/0a96f27d6e84920d1b5ab8e14e5a36ea99ba25dc/packages/expo-location/plugin/src/withLocation.ts
      - https://app.unpkg.com/expo-location@9.0.0/files/README.md
      - https://github.com/expo/expo/blob/e348a656d540f7751c6b4b81a8303a423e36552e/packages/expo-location/plugin/build/withLocation.js
  - name: expo-maps
    registry: npm
    gated_options:
      - {when: requestLocationPermission, option: locationPermission, key: NSLocationWhenInUseUsageDescription}
    defaults:
      NSLocationWhenInUseUsageDescription: "Allow $(PRODUCT_NAME) to access your location"
    on_false: deletes
    source:
      - https://github.com/expo/expo/blob/0460168cc5e8f687390e0d07966c0ec664dd76e1/packages/expo-maps/plugin/src/withMapsLocation.ts
  - name: expo-media-library
    registry: npm
    needs: [photo_library, photo_library_add]
    options: {photosPermission: NSPhotoLibraryUsageDescription, savePhotosPermission: NSPhotoLibraryAddUsageDescription}
    defaults:
      NSPhotoLibraryUsageDescription: "Allow $(PRODUCT_NAME) to access your photos"
      NSPhotoLibraryAddUsageDescription: "Allow $(PRODUCT_NAME) to save photos"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/01c08e2e047530a3285d540b319e411364a666f4/packages/expo-media-library/plugin/src/withMediaLibrary.ts
      - https://github.com/expo/expo/blob/0a96f27d6e84920d1b5ab8e14e5a36ea99ba25dc/packages/expo-media-library/README.md
  - name: expo-secure-store
    registry: npm
    options: {faceIDPermission: NSFaceIDUsageDescription}
    defaults:
      NSFaceIDUsageDescription: "Allow $(PRODUCT_NAME) to access your Face ID biometric data."
    on_false: deletes
    source:
      - https://github.com/expo/expo/blob/4b0da6e8d015ad4356734afa490008339c39ef62/packages/expo-secure-store/plugin/src/withSecureStore.ts
  - name: expo-sensors
    registry: npm
    options: {motionPermission: NSMotionUsageDescription}
    defaults:
      NSMotionUsageDescription: "Allow $(PRODUCT_NAME) to access your device motion"
    on_false: deletes
    automatic: true
    source:
      - https://github.com/expo/expo/blob/0b1458eaff6e78d2e73f2ca5671afc4bd05724bf/packages/expo-sensors/plugin/src/withSensors.ts
      - https://github.com/expo/expo/blob/6990919d7d96150bb8efff805debfc83b6ad8fa7/packages/expo-sensors/plugin/src/withSensors.ts
  - name: expo-speech-recognition
    registry: npm
    options:
      microphonePermission: NSMicrophoneUsageDescription
      speechRecognitionPermission: NSSpeechRecognitionUsageDescription
    defaults:
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to use the microphone."
      NSSpeechRecognitionUsageDescription: "Allow $(PRODUCT_NAME) to use speech recognition."
    on_false: writes_default
    source:
      - https://github.com/jamsch/expo-speech-recognition/blob/a7a6c681b904af464fd4467fe6baa8ef807c01dc/app.plugin.js
  - name: expo-tracking-transparency
    registry: npm
    needs: [user_tracking]
    options: {userTrackingPermission: NSUserTrackingUsageDescription}
    defaults:
      NSUserTrackingUsageDescription: "Allow this app to collect app-related data that can be used for tracking you or your device."
    on_false: deletes
    source:
      - https://github.com/expo/expo/blob/05a852a20cef29cd60e30ed9a9a2f3accb1fb4f8/packages/expo-tracking-transparency/plugin/src/withTrackingTransparency.ts
      - https://github.com/expo/expo/blob/02d3091bb4d3b954fcbee1fe74b11282c5495d2c/packages/expo-tracking-transparency/README.md
      - https://github.com/expo/expo/blob/dfa9efed9a6aa14b8768e51aef732f62cbeb977a/packages/expo-tracking-transparency/plugin/src/withTrackingTransparency.ts

  # React Native
  - name: "@react-native-camera-roll/camera-roll"
    registry: npm
    needs: [photo_library, photo_library_add]
    source:
      - https://github.com/react-native-cameraroll/react-native-cameraroll/blob/e56436f1d3e0a7b95d392e9a7c2c3d8c066731c7/README.md
  - name: "@react-native-community/geolocation"
    registry: npm
    needs: [location_when_in_use, location_always_and_when_in_use]
    source:
      - https://github.com/michalchudziak/react-native-geolocation/blob/17b38b4b76fd7ef209644a8c73177a8b069b7d4a/README.md
  - name: "@react-native-voice/voice"
    registry: npm
    needs: [microphone, speech_recognition]
    options:
      microphonePermission: NSMicrophoneUsageDescription
      speechRecognitionPermission: NSSpeechRecognitionUsageDescription
    defaults:
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access the microphone"
      NSSpeechRecognitionUsageDescription: "Allow $(PRODUCT_NAME) to securely recognize user speech"
    source:
      - https://github.com/react-native-voice/voice/blob/8e9bbc537c113351c7456e2f0277a341ec8851d7/README.md
      - https://github.com/react-native-voice/voice/blob/8e9bbc537c113351c7456e2f0277a341ec8851d7/plugin/src/withVoice.ts
  - name: react-native-biometrics
    registry: npm
    needs: [face_id]
    source:
      - https://github.com/SelfLender/react-native-biometrics/blob/970cae2b4e09c69444601c8bc0da046aad3bfae4/README.md
  - name: react-native-ble-manager
    registry: npm
    needs: [bluetooth_always]
    options: {bluetoothAlwaysPermission: NSBluetoothAlwaysUsageDescription}
    defaults:
      NSBluetoothAlwaysUsageDescription: "Allow $(PRODUCT_NAME) to connect to bluetooth devices"
    source:
      - https://github.com/innoveit/react-native-ble-manager/blob/60c5304d747b258732c8cccbd7cfaa84562a30e8/docs/install.markdown
      - https://github.com/innoveit/react-native-ble-manager/blob/60c5304d747b258732c8cccbd7cfaa84562a30e8/plugin/src/withBluetoothPermissions.ts
  - name: react-native-ble-plx
    registry: npm
    needs: [bluetooth_always]
    options: {bluetoothAlwaysPermission: NSBluetoothAlwaysUsageDescription}
    defaults:
      NSBluetoothAlwaysUsageDescription: "Allow $(PRODUCT_NAME) to connect to bluetooth devices"
    source:
      - https://github.com/dotintent/react-native-ble-plx/blob/71016d405844b9439225eb0a0bab1ebe7cc8a829/README.md
      - https://github.com/dotintent/react-native-ble-plx/blob/71016d405844b9439225eb0a0bab1ebe7cc8a829/plugin/src/withBluetoothPermissions.ts
  - name: react-native-camera
    registry: npm
    needs: [camera]
    source:
      - https://github.com/react-native-camera/react-native-camera/blob/7cdfb6ec127decf1ac5686635afb7f07557becc5/docs/installation.md
  - name: react-native-contacts
    registry: npm
    needs: [contacts]
    source:
      - https://github.com/morenoh149/react-native-contacts/blob/3028dce82826751198f9602e858d7049a86eea42/README.md
  - name: react-native-fbsdk-next
    registry: npm
    options: {iosUserTrackingPermission: NSUserTrackingUsageDescription}
    only_when_set: true
    source:
      - https://github.com/thebergamo/react-native-fbsdk-next/blob/8241b0b305237bc641d3f05d4ea4a640ae658c92/plugin/src/withFacebookIOS.ts
  - name: react-native-geolocation-service
    registry: npm
    needs: [location_when_in_use]
    source:
      - https://github.com/Agontuk/react-native-geolocation-service/blob/87448a0ab8c9bcc6c2ab0cc8b2db019ae5b400fd/docs/setup.md
  - name: react-native-google-mobile-ads
    registry: npm
    options: {userTrackingUsageDescription: NSUserTrackingUsageDescription}
    only_when_set: true
    source:
      - https://github.com/invertase/react-native-google-mobile-ads/blob/9c9481130f875f57787225718d04f9a65d0e2ce3/plugin/src/index.ts
  - name: react-native-health
    registry: npm
    needs: [health_share, health_update]
    options:
      healthSharePermission: NSHealthShareUsageDescription
      healthUpdatePermission: NSHealthUpdateUsageDescription
    gated_options:
      - when: isClinicalDataEnabled
        option: healthClinicalDescription
        key: NSHealthClinicalHealthRecordsShareUsageDescription
    defaults:
      NSHealthShareUsageDescription: "Allow $(PRODUCT_NAME) to check health info"
      NSHealthUpdateUsageDescription: "Allow $(PRODUCT_NAME) to update health info"
      NSHealthClinicalHealthRecordsShareUsageDescription: "Allow $(PRODUCT_NAME) to check health clinical info"
    on_false: writes_default
    source:
      - https://github.com/agencyenterprise/react-native-health/blob/84d946aad6f2c3191998c04c84afc01e3f035b4c/README.md
      - https://github.com/agencyenterprise/react-native-health/blob/84d946aad6f2c3191998c04c84afc01e3f035b4c/app.plugin.js
  - name: react-native-image-crop-picker
    registry: npm
    needs: [photo_library]
    source:
      - https://github.com/ivpusic/react-native-image-crop-picker/blob/64f65819c2dced74a4b899d7fc5ee90ee64d9a01/README.md
  - name: react-native-image-picker
    registry: npm
    # The photo library, camera and microphone keys each depend on the features that the app uses.
    source:
      - https://github.com/react-native-image-picker/react-native-image-picker/blob/d2bc97ae73ef3e0e37c235dceb76f7bce9fa5f58/README.md
  - name: react-native-nfc-manager
    registry: npm
    needs: [nfc_reader]
    options: {nfcPermission: NFCReaderUsageDescription}
    defaults:
      NFCReaderUsageDescription: "Interact with nearby NFC devices"
    source:
      - https://github.com/revtel/react-native-nfc-manager/blob/33a35d94d82722441ad4d09a800e29fe3024af10/README.md
      - https://github.com/revtel/react-native-nfc-manager/blob/33a35d94d82722441ad4d09a800e29fe3024af10/app.plugin.js
  - name: react-native-permissions
    registry: npm
    # Expo apps give the same names in the config plugin's `iosPermissions` list.
    switches:
      AppTrackingTransparency: user_tracking
      Bluetooth: bluetooth_always
      Calendars: calendars_full_access
      CalendarsWriteOnly: calendars_write_only_access
      Camera: camera
      Contacts: contacts
      FaceID: face_id
      LocationAccuracy: location_temporary
      LocationAlways: location_always_and_when_in_use
      LocationWhenInUse: location_when_in_use
      MediaLibrary: apple_music
      Microphone: microphone
      Motion: motion
      PhotoLibrary: photo_library
      PhotoLibraryAddOnly: photo_library_add
      Reminders: reminders_full_access
      Siri: siri
      SpeechRecognition: speech_recognition
      StoreKit: apple_music
    source:
      - https://github.com/zoontek/react-native-permissions/blob/bd5e694349e1e583e06bc5b152ebfa26273d033f/README.md
      - https://github.com/zoontek/react-native-permissions/tree/bd5e694349e1e583e06bc5b152ebfa26273d033f/ios
  - name: react-native-tracking-transparency
    registry: npm
    needs: [user_tracking]
    source:
      - https://github.com/mrousavy/react-native-tracking-transparency/blob/8026a7d2c43f336d65d985831317c93ad28521db/README.md
  - name: react-native-vision-camera
    registry: npm
    # The options are those of version 4. The docs of version 5 set the keys in the app config's `infoPlist`.
    needs: [camera]
    options: {cameraPermissionText: NSCameraUsageDescription}
    gated_options:
      - {when: enableMicrophonePermission, option: microphonePermissionText, key: NSMicrophoneUsageDescription}
      - {when: enableLocation, option: locationPermissionText, key: NSLocationWhenInUseUsageDescription}
    defaults:
      NSCameraUsageDescription: "Allow $(PRODUCT_NAME) to access your camera"
      NSMicrophoneUsageDescription: "Allow $(PRODUCT_NAME) to access your microphone"
      NSLocationWhenInUseUsageDescription: "Allow $(PRODUCT_NAME) to access your location"
    # No `on_false` fits: a text option that is `false` becomes the key's value.
    source:
      - https://github.com/mrousavy/react-native-vision-camera/blob/8015396b408c370f47bf89cfcf8ee7ad0cef17cd/docs/content/docs/index.mdx
      - https://github.com/mrousavy/react-native-vision-camera/blob/eb00b4c20caf360bc197b5246a635ee76df3c8cf/package/src/expo-plugin/withVisionCamera.ts
      - https://github.com/mrousavy/react-native-vision-camera/blob/0af0791006fbe160d32f2f8782c4247da31f1324/package/src/expo-plugin/withVisionCamera.ts
  - name: react-native-vision-camera-location
    registry: npm
    needs: [location_when_in_use]
    source:
      - https://github.com/mrousavy/react-native-vision-camera/blob/8015396b408c370f47bf89cfcf8ee7ad0cef17cd/packages/react-native-vision-camera-location/README.md

  # Capacitor
  - name: "@capacitor-community/bluetooth-le"
    registry: npm
    needs: [bluetooth_always]
    source:
      - https://github.com/capacitor-community/bluetooth-le/blob/13f2bac3ac0c89a7fe8f8f74afdf69279b408e17/README.md
  - name: "@capacitor/barcode-scanner"
    registry: npm
    needs: [camera]
    source:
      - https://github.com/ionic-team/capacitor-barcode-scanner/blob/4dbe2ff4625f8421382aa82dcf81c6b1ec1ee792/plugin/README.md
  - name: "@capacitor/camera"
    registry: npm
    needs: [camera, photo_library, photo_library_add]
    source:
      - https://github.com/ionic-team/capacitor-plugins/blob/5b652926feff2721204ca72792724aa50a11e988/camera/README.md
  - name: "@capacitor/geolocation"
    registry: npm
    needs: [location_when_in_use, location_always_and_when_in_use]
    source:
      - https://github.com/ionic-team/capacitor-geolocation/blob/c9c4c8446efb1dacd71eaab2e9d52844ee5df020/README.md

  # Flutter
  - name: app_tracking_transparency
    registry: pub
    needs: [user_tracking]
    source:
      - https://github.com/deniza/app_tracking_transparency/blob/2dd7ebdbfcc0eb35aece37ac1c9f8e80373e4d9d/README.md
  - name: camera
    registry: pub
    needs: [camera, microphone]
    source:
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/camera/camera/README.md
  - name: device_calendar
    registry: pub
    # The README also lists the contacts key, for editing attendees.
    needs: [calendars_full_access]
    source:
      - https://github.com/builttoroam/device_calendar/blob/6a9733c35fb693a5fad93ad641886e393a64de11/README.md
  - name: flutter_blue_plus
    registry: pub
    needs: [bluetooth_always]
    source:
      - https://github.com/chipweinberger/flutter_blue_plus/blob/65494c2bb67a1a9d9a9bc53a641aa35165399035/packages/flutter_blue_plus/README.md
  - name: flutter_contacts
    registry: pub
    needs: [contacts]
    source:
      - https://github.com/QuisApp/flutter_contacts/blob/eec4fd108e6c760639989ab954a946705954e3c6/README.md
  - name: flutter_reactive_ble
    registry: pub
    needs: [bluetooth_always]
    source:
      - https://github.com/PhilipsHue/flutter_reactive_ble/blob/7ba36e528f7e736029909fc8c16a4862f701fd24/packages/flutter_reactive_ble/README.md
  - name: flutter_sound
    registry: pub
    needs: [microphone]
    source:
      - https://github.com/Canardoux/flutter_sound/blob/5dcbbeacda0edbc499080a58a0b7f2819091cc28/book/_book/flutter_sound/install.md
  - name: gal
    registry: pub
    # The photo library key is needed too below iOS 14, or to save into an album.
    needs: [photo_library_add]
    source:
      - https://github.com/natsuk4ze/gal/blob/5a36aff5b0669690cd94a9443a6eed64d4c7cc78/README.md
  - name: geolocator
    registry: pub
    # The always-and-when-in-use key is needed too, unless the pod is built with BYPASS_PERMISSION_LOCATION_ALWAYS=1.
    needs: [location_when_in_use]
    source:
      - https://github.com/Baseflow/flutter-geolocator/blob/6eb56a65c7e6b9f3ec45b141a72e4ea446bd9c8a/geolocator/README.md
  - name: health
    registry: pub
    needs: [health_share, health_update]
    source:
      - https://github.com/carp-dk/carp-health-flutter/blob/05adcfab6c742d900a4735e6444d8265e32b0245/README.md
  - name: image_picker
    registry: pub
    needs: [photo_library, camera]
    source:
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/image_picker/image_picker/README.md
  - name: local_auth
    registry: pub
    needs: [face_id]
    source:
      - https://github.com/flutter/packages/blob/6bb342344ecb29e405f9ce980ea9e65f60adf833/packages/local_auth/local_auth_darwin/README.md
  - name: location
    registry: pub
    needs: [location_when_in_use]
    source:
      - https://github.com/Lyokone/flutterlocation/blob/31a8aa08095dda0437ef038fbcbbab5cb6035493/docs/installation/ios.mdx
  - name: mobile_scanner
    registry: pub
    needs: [camera]
    source:
      - https://github.com/juliansteenbakker/mobile_scanner/blob/9d93864941c17391a86998136ece6757ef31b89b/README.md
  - name: nfc_manager
    registry: pub
    needs: [nfc_reader]
    source:
      - https://github.com/okadan/flutter-nfc-manager/blob/ab48cd65bbc4d09eebc96e60937446dd80b241a7/README.md
  - name: audio_session
    registry: pub
    switches: {AUDIO_SESSION_MICROPHONE: microphone}
    versions: [{from: 0.1.3, below: 0.2.0, switched_on: [AUDIO_SESSION_MICROPHONE]}]
    source:
      - https://pub.dev/packages/audio_session/changelog
      - https://github.com/ryanheise/audio_session/blob/7745196b70e751ca832e2fa228322678e5f0a15f/CHANGELOG.md
  - name: permission_handler
    registry: pub
    # A macro is on when set to 1, and off by default from 8.0.0. With Swift Package Manager, the keys in Info.plist turn them on.
    switches:
      PERMISSION_APP_TRACKING_TRANSPARENCY: user_tracking
      PERMISSION_ASSISTANT: siri
      PERMISSION_BLUETOOTH: bluetooth_always
      PERMISSION_CAMERA: camera
      PERMISSION_CONTACTS: contacts
      PERMISSION_EVENTS: calendars
      PERMISSION_EVENTS_FULL_ACCESS: calendars_full_access
      PERMISSION_LOCATION: location_always_and_when_in_use
      PERMISSION_LOCATION_ALWAYS: location_always_and_when_in_use
      PERMISSION_LOCATION_WHENINUSE: location_when_in_use
      PERMISSION_MEDIA_LIBRARY: apple_music
      PERMISSION_MICROPHONE: microphone
      PERMISSION_PHOTOS: photo_library
      PERMISSION_PHOTOS_ADD_ONLY: photo_library_add
      PERMISSION_REMINDERS: reminders
      PERMISSION_SENSORS: motion
      PERMISSION_SPEECH_RECOGNIZER: speech_recognition
    versions:
      - below: 8.0.0
        switched_on: [
          PERMISSION_CAMERA, PERMISSION_CONTACTS, PERMISSION_EVENTS, PERMISSION_LOCATION, PERMISSION_MEDIA_LIBRARY,
          PERMISSION_MICROPHONE, PERMISSION_PHOTOS, PERMISSION_REMINDERS, PERMISSION_SENSORS, PERMISSION_SPEECH_RECOGNIZER]
      - {from: 6.1.0, below: 8.0.0, switched_on: [PERMISSION_BLUETOOTH]}
    source:
      - https://github.com/Baseflow/flutter-permission-handler/blob/permission_handler_v7.2.0/permission_handler/ios/Classes/PermissionHandlerEnums.h
      - https://github.com/Baseflow/flutter-permission-handler/blob/adaa8116993f14cf2623baf4e4b8d5a7c498ec5b/permission_handler/README.md
      - https://github.com/Baseflow/flutter-permission-handler/blob/adaa8116993f14cf2623baf4e4b8d5a7c498ec5b/permission_handler_apple/ios/permission_handler_apple/Package.swift
  - name: photo_manager
    registry: pub
    needs: [photo_library]
    source:
      - https://github.com/fluttercandies/flutter_photo_manager/blob/9129a4318fa34d934e03bd7c05565900c294cb13/README.md
  - name: record
    registry: pub
    needs: [microphone]
    source:
      - https://github.com/llfbandit/record/blob/0125a4b30709deedc6165467d85c912329e4241f/record/README.md
  - name: speech_to_text
    registry: pub
    needs: [speech_recognition, microphone]
    source:
      - https://github.com/csdcorp/speech_to_text/blob/e753bb6e391817637c861478f15f7c1fbde18d55/speech_to_text/README.md

  # .NET MAUI
  - name: Plugin.Fingerprint
    registry: nuget
    needs: [face_id]
    source:
      - https://github.com/smstuebe/xamarin-fingerprint/blob/03a7b685c1a177d65451f3ebc91acbce6815a351/README.md
  - name: ZXing.Net.Maui.Controls
    registry: nuget
    needs: [camera]
    source:
      - https://github.com/Redth/ZXing.Net.Maui/blob/049e44416b063f2e1c6b4c371d55730a03c55051/README.md
