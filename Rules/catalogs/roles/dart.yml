# Dart and Flutter. docs/tracking.md explains the fields.
version: 1
languages: [dart]
source:
  - https://api.dart.dev/dart-async/Future-class.html
  - https://api.flutter.dev/flutter/widgets/State-class.html
  - https://github.com/googleads/googleads-mobile-flutter/blob/d900e2f4f7f6/samples/admob/api_demo/lib/main.dart

roles:
  - {role: entry, names: [main], global: true, launch: true}
  - {role: entry, names: [initState, didChangeDependencies, build], in: [State, ConsumerState, StatelessWidget, ConsumerWidget], screen: true}
  - {role: navigates, calls: [.pushReplacement, .pushReplacementNamed, .pushAndRemoveUntil, .pushNamedAndRemoveUntil, .go, .goNamed, Get.offAll, Get.offAllNamed]}
  - {role: delays, calls: [runApp, Future.delayed]}

  - {role: constant, calls: [Platform.isIOS, GetPlatform.isIOS, kReleaseMode], value: "true"}
  - role: constant
    calls: [
      Platform.isAndroid, Platform.isMacOS, Platform.isWindows, Platform.isLinux, Platform.isFuchsia, GetPlatform.isAndroid,
      kIsWeb, kDebugMode]
    value: "false"
  - {role: constant, calls: [defaultTargetPlatform, Platform.operatingSystem], value: ios}

  - {role: runs, calls: [setState]}
  - {role: schedules, calls: [Future, Future.microtask, scheduleMicrotask]}
  - {role: continues, calls: [.then]}
  - {role: recovers, calls: [.catchError, .onError]}
  - {role: finishes, calls: [.whenComplete, .timeout]}
  - {role: suspends, calls: [Completer]}
  - {role: resumes, calls: [.complete]}
  - {role: awaits, calls: [.future]}
  - {role: passes, calls: [.index]}

  - {role: settles, calls: [ConsentInformation.requestConsentInfoUpdate]}
  # The app's own channel to its native code, which makes the request.
  - role: request
    calls: [.invokeMethod]
    argument_words: [tracking, att]
    except_words: [status, get, check, location, start, stop, set, is]
    value: other

vocabulary:
  # The method by which a function value is called.
  invokers: [call]
  # The methods that the framework calls.
  framework_called: [override, build, createState, initState]
  # Widgets that may hide their child.
  choosers: [Visibility, Offstage]
  # Words of a call that only asks about the value that it is given.
  not_handing: [supports, contains]
