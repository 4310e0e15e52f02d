plot:
  plan: 平面図
  length-in: "{{.Tracks}}、延長 {{.Length}}"
  to-scale: 単位は m、上が北
  node: ノード
  signal: 信号機
  platform: ホーム
  forward: 順方向
  strips: 線路ごとの配置（起点からの m）
  fouls: 他の線路を支障
  track: "線路 {{.Track}}"
  gauge: "軌間 {{.Gauge}} mm"
  straight: 全区間直線
  tightest: "最小曲線半径 {{.Radius}} m"
  curvature: 曲率（1/km、左が正）
  cant: カント（mm）
  permitted: 制限速度（km/h）
  backward: 逆方向
  profile-of-one: "線路 {{.Track}} の縦断面図"
  profile-of: "線路 {{.Tracks}} の縦断面図"
  profile-from: "線路 {{.First}} から {{.Last}} の縦断面図"
  climb: "標高 {{.From}} m から {{.To}} m"
  all-level: 全区間水平
  steepest: "最急勾配 {{.Grade}}‰"
  height: 標高（m）
  grades: 勾配（‰）
  level: 水平
  rails: レール面
  land: 地盤
  train: "{{.Train}} の運転曲線"
  run: "{{.Length}} を {{.Time}}"
  top-speed: "最高速度 {{.Speed}} km/h"
  speed-axis: 速度（km/h）
  speed: 速度
  limit: 列車にかかる制限速度
  height-and-grades: 高さ（m）と勾配
  diagram: 列車ダイヤ
  window: "{{.From}}〜{{.To}}"
  along: "{{.Train}} の経路"
  actual: 実績
  planned: 計画
  off-axis: "この図にない駅：{{.Stations}}"
  comma: 、
  reason:
    line: 線区最高速度
    restriction: 速度制限
    curve: 曲線
    transition: 緩和曲線
  work:
    cutting: 切土
    embankment: 盛土
    bridge: 橋梁
    tunnel: トンネル
  count:
    track: "線路 {{.N}} 本"
    tracks: "線路 {{.N}} 本"
    signal: "信号機 {{.N}} 基"
    signals: "信号機 {{.N}} 基"
    station: "{{.N}} 駅"
    stations: "{{.N}} 駅"
    car: "{{.N}} 両編成"
    cars: "{{.N}} 両編成"
    bridge: "橋梁 {{.N}} か所"
    bridges: "橋梁 {{.N}} か所"
    tunnel: "トンネル {{.N}} か所"
    tunnels: "トンネル {{.N}} か所"
