status:
  someone: ほかの列車
  not-entered: "{{.Until}} に入線予定"
  waiting-to-enter: "入線待ち：{{.Other}} が支障しています"
  off-map: 運転を終えてマップを出ました
  running: "{{.Toward}} へ走行中"
  at-line-speed: "{{.Toward}} へ最高速度 {{.Speed}} km/h で走行中"
  at-restriction: "{{.Toward}} へ走行中（制限 {{.Speed}} km/h）"
  at-curve: "{{.Toward}} へ走行中（曲線制限 {{.Speed}} km/h）"
  at-transition: "{{.Toward}} へ走行中（緩和曲線が短いため {{.Speed}} km/h）"
  braking-for-limit: "制限 {{.Speed}} km/h に向けて減速中"
  braking-for-stop: "{{.Toward}} に停車するため減速中"
  braking-for-red: "{{.Where}} の停止信号に向けて減速中"
  constant-speed: "{{.Speed}} km/h で定速走行中"
  driven: "{{.Toward}} へ手動運転中"
  dwelling: "{{.Where}} に停車中（{{.Until}} 発）"
  finished: "{{.Where}} で運転終了"
  waiting-for-line: "{{.Where}} で待機：前方を {{.Other}} が使用中"
  waiting-for-single-line: "{{.Where}} で待機：{{.Toward}} までの単線を {{.Other}} が使用中"
  waiting-for-platform: "{{.Where}} で待機：{{.Toward}} のホームを {{.Other}} が使用中"
  waiting-to-be-safe: "{{.Where}} で待機：進むと {{.Other}} と行き違えなくなります"
  giving-way: "{{.Where}} で待機：{{.Other}} が先行します"
  waiting-for-route: "{{.Where}} で待機：ほかの進路が支障しています"
  waiting-for-player: "{{.Where}} で進路の開通を待っています"
  waiting-for-closure: "{{.Where}} で待機：{{.Toward}} への線路が閉鎖中"
  no-route: "{{.Where}} で待機：{{.Toward}} への経路がありません"
  held: "{{.Where}} で抑止中"
  blocked: "{{.Where}} で立往生：動かない {{.Other}} が支障しています"
  deadlocked: "{{.Where}} でデッドロック：{{.Other}} を待っています"
  collided: "{{.Where}} で {{.Other}} と衝突"
  crashed: "{{.Where}} で車止めに衝突"
  overturned: "{{.Where}} で転覆"
  failed: "{{.Where}} で車両故障"
  stalled: "{{.Where}} で勾配を登れず停止"
refusal:
  route: ほかの進路または線路閉鎖
  unknown: マップ上に見つかりません。
  unavailable: "{{.Other}} には、いま指示を出せません。"
  not-driven: 先に手動運転に切り替えてください。
  still-moving: 逆転器は停車してから操作してください。
  no-path: その信号機からは線路がつながっていません。
  already-set: その信号機の進路は、すでに開通しています。
  nothing-set: その信号機には進路が引かれていません。
  occupied: "進路を引けません：{{.Other}} が支障しています。"
  approach-locked: "接近鎖錠中です：{{.Other}} は手前で止まれません。"
  switch-locked: "この分岐器は {{.Other}} により鎖錠されています。"
  track-in-use: "その線路は {{.Other}} が使用中です。"
  bad-edit: "建設できません：{{.Detail}}"
  not-allowed: このシナリオではできない操作です。
  too-dear: 資金が足りません。
event:
  protection-braked: "{{.Train}} の保安装置が作動しました。"
  collision: "{{.Train}} が {{.Other}} と衝突しました（{{.Track}} の {{.At}} 地点）。"
  buffer-hit: "{{.Train}} が {{.Track}} の車止めに衝突しました。"
  overturned: "{{.Train}} が転覆しました（{{.Track}} の {{.At}} 地点）。"
  passed-at-danger: "{{.Train}} が停止信号 {{.Where}} を冒進しました。"
  deadlock: "デッドロック：{{.Train}} が {{.Other}} を待っています。"
  stalled: "{{.Train}} が勾配を登れず停止しました（{{.Track}} の {{.At}} 地点）。"
train:
  next: 次の停車駅
  delay: 運行状況
  load: 乗客
  hold: 抑止
  release: 抑止解除
  drive: 運転する
dispatch:
  set-for: "分岐器：{{.Track}} 側に開通"
  locked: 鎖錠中
  automatic: 自動
  manual: 手動
  cancel: 進路取消
  to-manual: 手動にする
  to-automatic: 自動にする
board:
  arrive: 着
  depart: 発
  train: 列車
  from: 駅・番線
  for: 行先
  delay: 遅れ
  held: 抑止中
  wants: 進路待ち
  ready: "あと {{.Time}}"
  away: "あと {{.Distance}}"
