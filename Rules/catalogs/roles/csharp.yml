# C#, in Unity and .NET MAUI. docs/tracking.md explains the fields.
version: 1
languages: [csharp]
source:
  - https://github.com/dotnet/macios/blob/main/src/apptrackingtransparency.cs
  - https://docs.unity3d.com/ScriptReference/Application.RequestAdvertisingIdentifierAsync.html
  - https://docs.unity3d.com/Manual/execution-order.html

roles:
  - {role: status, calls: [ATTrackingManager.TrackingAuthorizationStatus]}
  - {role: request, calls: [ATTrackingManager.RequestTrackingAuthorization, ATTrackingManager.RequestTrackingAuthorizationAsync]}
  - role: identifier
    calls: [ASIdentifierManager.AdvertisingIdentifier, Application.RequestAdvertisingIdentifierAsync, Device.advertisingIdentifier]
  - {role: settles, calls: [ConsentInformation.Update]}

  - {role: entry, names: [FinishedLaunching, WillFinishLaunching, CreateMauiApp], launch: true}
  - {role: entry, names: [Awake, Start, OnEnable, Update, OnApplicationFocus, OnApplicationPause], in: [MonoBehaviour], screen: true}
  - {role: entry, modifiers: [RuntimeInitializeOnLoadMethod]}
  - {role: navigates, calls: [SceneManager.LoadScene, SceneManager.LoadSceneAsync, .GoToAsync]}
  - {role: delays, calls: [Task.Delay]}

  - {role: constant, calls: [Application.platform], value: IPhonePlayer}
  - {role: constant, calls: [DeviceInfo.Platform], value: iOS}
  - {role: constant, calls: [OperatingSystem.IsIOS], value: "true"}
  - {role: constant, calls: [Application.isEditor, OperatingSystem.IsAndroid], value: "false"}

  - {role: schedules, calls: [Task.Run, MainThread.InvokeOnMainThreadAsync]}
  - {role: continues, calls: [.ContinueWith]}
  - {role: finishes, calls: [.ConfigureAwait]}
  - {role: waits, calls: [WaitUntil, UniTask.WaitUntil], value: "true"}
  - {role: waits, calls: [WaitWhile, UniTask.WaitWhile], value: "false"}
  - {role: suspends, calls: [TaskCompletionSource]}
  - {role: resumes, calls: [.SetResult, .TrySetResult]}
  - {role: awaits, calls: [.Task]}

vocabulary:
  # The method by which a function value is called.
  invokers: [Invoke]
  # Modifiers, attributes and parameters of a method that the framework or markup calls.
  framework_called: [override, RelayCommand, sender]
