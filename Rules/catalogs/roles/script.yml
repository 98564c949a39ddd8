# JavaScript and TypeScript, in React Native, Expo, Capacitor and Cordova. docs/tracking.md explains the fields.
version: 1
languages: [script]
source:
  - https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Promise
  - https://reactnative.dev/docs/platform-specific-code
  - https://capacitorjs.com/docs/basics/utilities

roles:
  - {role: constant, calls: [Platform.OS, Capacitor.getPlatform, cordova.platformId], value: ios}
  - {role: constant, calls: [Capacitor.isNativePlatform], value: "true"}
  - {role: constant, calls: [__DEV__], value: "false"}

  - {role: navigates, calls: [router.replace, navigation.replace, navigation.reset]}
  - {role: runs, calls: [useMemo]}
  - {role: continues, calls: [.then]}
  - {role: recovers, calls: [.catch]}
  - {role: finishes, calls: [.finally]}
  - {role: suspends, calls: [Promise]}
  - {role: passes, calls: [.status, .value, .trackingPermission, Promise.resolve, Boolean]}
  - {role: contains, calls: [.includes]}

  - {role: settles, calls: [AdsConsent.requestInfoUpdate, AdMob.requestConsentInfo]}
  # Packages that the catalog lacks, and apps' own native modules, name their request so.
  - role: request
    calls: [
      .requestTrackingAuthorization, .requestTrackingPermission, .requestTrackingPermissionsAsync,
      requestTrackingPermission, requestTrackingPermissionsAsync, .requestAppTrackingAuthorization, .requestTrackingAuthorizationWithCompletionHandler]
    value: other

vocabulary:
  # A file with one of these has an Angular component.
  templates: [templateUrl]
  # The methods that React calls.
  framework_called: [render, componentDidMount, componentDidUpdate, componentWillMount]
  # Calls that pick among their arguments, or hide them.
  choosers: [select]
