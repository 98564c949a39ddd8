# Where personal data is obtained, and what it is called. docs/flows.md explains the fields.
version: 1
source:
  - https://developer.apple.com/app-store/app-privacy-details/
  - https://developer.apple.com/documentation/uikit/uitextcontenttype
  - https://reactnative.dev/docs/textinput

roles:
  - {role: receives, data: precise_location, labels: [didUpdateLocations, didUpdateToLocation], in: [MKUserLocation]}
  - role: obtains
    data: precise_location
    calls: [
      CLLocationUpdate.liveUpdates, .getCurrentPositionAsync, .getLastKnownPositionAsync, .watchPositionAsync,
      .getCurrentPosition, .watchPosition, Geolocator.getLastKnownPosition, Geolocator.getPositionStream]
  - {role: obtains, data: precise_location, calls: [CLLocationManager.location, MKMapView.userLocation]}
  - {role: obtains, data: precise_location, calls: [.location], receiver_words: [manager], needs: [CLLocationManager]}
  - {role: obtains, data: precise_location, calls: [Location.getLocation, Location.onLocationChanged]}

  - role: obtains
    data: contacts
    calls: [
      .enumerateContacts, .enumerateContactsWithFetchRequest, .unifiedContacts, .unifiedContactsMatchingPredicate,
      .getContactsAsync, FlutterContacts.getContacts, ContactsService.getContacts]

  # The sample's type decides which it is.
  - role: obtains
    data: health
    calls: &samples [
      HKSampleQueryDescriptor, HKStatisticsQueryDescriptor, HKStatisticsCollectionQueryDescriptor,
      HKAnchoredObjectQueryDescriptor, HKSampleQuery, HKStatisticsQuery, HKStatisticsCollectionQuery, HKAnchoredObjectQuery]
    needs: [
      heartRate, restingHeartRate, heartRateVariabilitySDNN, sleepAnalysis, bodyMass, bodyFatPercentage, bloodGlucose,
      bloodPressureSystolic, oxygenSaturation, respiratoryRate, bodyTemperature, menstrualFlow, dietaryEnergyConsumed]
  - role: obtains
    data: fitness
    calls: *samples
    needs: [stepCount, activeEnergyBurned, appleExerciseTime, distanceWalkingRunning, flightsClimbed, workoutType]
  - {role: obtains, data: fitness, calls: [.queryPedometerData, CMPedometer.startUpdates, .getStepCountAsync, .watchStepCount]}
  - {role: obtains, data: health, calls: [.getHealthDataFromTypes]}

  - {role: receives, data: photos_or_videos, labels: [didFinishPickingMediaWithInfo], in: [PHPickerResult]}
  - {role: obtains, data: photos_or_videos, calls: [.loadTransferable], needs: [PhotosPicker, PhotosPickerItem]}
  - role: obtains
    data: photos_or_videos
    calls: [
      .requestImageDataAndOrientation, .pickImage, .pickMultiImage, .pickVideo, .launchImageLibraryAsync,
      .launchCameraAsync, .takePictureAsync, launchImageLibrary, launchCamera, Camera.getPhoto]
  - {role: obtains, data: audio_data, calls: [Recording.createAsync, Audio.Recording, useAudioRecorder, AVAudioRecorder.url]}

  - {role: receives, data: device_id, labels: [didRegisterForRemoteNotificationsWithDeviceToken, didReceiveRegistrationToken]}
  - role: obtains
    data: device_id
    calls: [
      .identifierForVendor, .advertisingIdentifier, .getExpoPushTokenAsync, .getDevicePushTokenAsync, .getIosIdForVendorAsync,
      .getUniqueId, FirebaseMessaging.getToken, .getAPNSToken, messaging.getToken]

  - {role: obtains, data: purchase_history, calls: [Transaction.updates, Transaction.currentEntitlements, Transaction.all], needs: [StoreKit]}
  - {role: obtains, data: purchase_history, calls: [.appStoreReceiptURL, .jwsRepresentation, .serverVerificationData]}

  # A name counts if it ends with one of these runs of words.
  - {role: field, data: email_address, names: [email, e mail, email address, mail address]}
  - {role: field, data: phone_number, names: [phone number, telephone, mobile number, msisdn]}
  - {role: field, data: name, names: [full name, first name, last name, given name, family name, surname, real name], except_words: [repo, repository, file, font, class, package, team]}
  - {role: field, data: physical_address, names: [street address, postal address, shipping address, billing address, delivery address, home address]}
  - {role: field, data: user_id, names: [user id, userid]}
  - {role: field, data: device_id, names: [push token, device token, fcm token, apns token, idfv, idfa]}
  - {role: field, data: search_history, names: [search text, search query, search term, search keyword, search string]}
  - {role: field, data: purchase_history, names: [purchase token, receipt data]}
  - {role: field, data: photos_or_videos, names: [image data, jpeg data, photo data, avatar base64, image base64, base64 image]}
  - {role: field, data: precise_location, names: [user location, current location, current position, user coordinate], needs: [CLLocationManager, Geolocator, getCurrentPosition, getCurrentPositionAsync]}
  - {role: field, data: contacts, names: [contacts], needs: [enumerateContacts, unifiedContacts, getContactsAsync]}
  - {role: field, data: health, names: [weight kg, height cm, heart rate, blood pressure, blood glucose]}
  # These only with their owner.
  - {role: field, data: name, names: [name, display name], receiver_words: &people [user, account, member, profile, customer, credential]}
  - {role: field, data: user_id, names: [id, uid], receiver_words: [user, member, customer, me, account]}
  - {role: field, data: phone_number, names: [phone, mobile], receiver_words: *people}
  - {role: field, data: physical_address, names: [address], receiver_words: [user, member, customer, profile]}

  # These only as the whole key of what goes to a server.
  - role: key
    data: other_user_content
    names: [caption, bio, biography, about me, comment, content, note, notes, memo, review, introduction, message]
  - {role: key, data: user_id, names: [username, user name, nickname, nick name]}
  - {role: key, data: name, names: [display name]}
  - {role: key, data: phone_number, names: [phone]}
  - {role: key, data: device_id, names: [device id, device uuid, device identifier]}
  - {role: key, data: search_history, names: [search, keyword]}
  - {role: key, data: health, names: [body fat, bmi, muscle mass, body weight, allergies, symptoms]}
  - {role: key, data: fitness, names: [step count, calories burned, reps, repetitions]}
  - {role: key, data: physical_address, names: [street, postal code, zip code, postcode]}
  - role: key
    data: precise_location
    names: [latitude, lat]
    needs: [didUpdateLocations, getCurrentPosition, getCurrentPositionAsync, getPositionStream, watchPositionAsync]

  # The keys of a request, the kinds of a text field, and the formats of a file.
  - {role: hint, data: email_address, names: [email, emailAddress, email-address]}
  - {role: hint, data: phone_number, names: [telephoneNumber, phone-pad, phonePad, tel, phone]}
  - {role: hint, data: physical_address, names: [fullStreetAddress, streetAddressLine1, street-address, streetAddress]}
  - {role: hint, data: name, names: [givenName, familyName, given-name, family-name]}
  - {role: hint, data: payment_info, names: [creditCardNumber, cc-number]}
  - {role: hint, data: search_history, names: ["?q=", "&q=", "?search=", "&search=", "?keyword=", "&keyword="]}
  - role: hint
    data: photos_or_videos
    names: [image/jpeg, image/jpg, image/png, image/heic, video/mp4, video/quicktime, .jpg, .jpeg, .png, .heic, .mov]
    words: [image, images, photo, photos, avatar, picture, video, media]
  - {role: hint, data: audio_data, names: [audio/m4a, audio/mp4, audio/wav, audio/mpeg, .m4a, .wav, .mp3]}

  - {role: measures, calls: [.count, .isEmpty, .isNotEmpty, .length, .size, .Count, .Length, .contains, .includes, .hasPrefix, .hasSuffix, .exists]}

vocabulary:
  # A name with one of these words is about a field, and does not hold one.
  not_data: [
    is, has, should, show, valid, invalid, validate, error, regex, pattern, label, placeholder, title, hint, key, keys, support,
    default, test, mock, demo, dummy, example, sample, developer, company, admin, feedback, verified, anonymous, send, resend,
    verify, change, update, set, get, on, handle, use, with, by, format, no, max, min, enable, allow, open, sign, login, notify]
  # A name may end with one of these as well.
  holders: [text, string, str, value, field, controller, input, hash, hashed, trimmed]
  # The options that say what a text field is for, and those that bind it to a variable.
  hints: [textContentType, keyboardType, autoComplete, autofillHints]
  bindings: [text, value, controller]
  # The options and calls that give a text field its prompt, and the options that hold more of them.
  prompts: [TextField, placeholder, labelText, hintText]
  decorations: [decoration]
  # A routine makes a multipart form if a name or a text in it has one of these.
  multipart: [Multipart, FormData, form-data]
  # A value of a type with one of these words shows what it is given, and does not hold it.
  screens: [
    view, controller, screen, widget, page, cell, button, text, label, alert, sheet, route, coordinator, presenter, model,
    error, exception, session, task, annotation, marker, region, image, activity, notification, logger, predicate]
  # A type with one of these methods is sent with all its fields.
  serializers: [toJson, toJSON, toMap, toFirestore, toDictionary]
  sign_in_scopes: [requestedScopes, GoogleSignIn, GIDSignIn, GoogleSignin, SignInWithApple, AppleAuthentication]
