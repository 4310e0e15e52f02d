status:
  not-entered: "{{.Until}} に入線予定"
  waiting-to-enter: "入線待ち：{{.Other}}が支障しています"
  waiting-for-room: 入線待ち
  held-off-map: 入線前に抑止中
  about-to-start: まもなく発車
  off-map: 運転を終えてマップを出ました
  running: "{{.Toward}}へ走行中"
  at-line-speed: "{{.Toward}}へ最高速度 {{.Speed}} km/h で走行中"
  at-restriction: "{{.Toward}}へ走行中（制限 {{.Speed}} km/h）"
  at-curve: "{{.Toward}}へ走行中（曲線制限 {{.Speed}} km/h）"
  at-transition: "{{.Toward}}へ走行中（緩和曲線が短いため {{.Speed}} km/h）"
  braking-for-limit: "制限 {{.Speed}} km/h に向けて減速中"
  braking-for-stop: "{{.Toward}}に停車するため減速中"
  braking-for-red: "{{.Where}}の停止信号に向けて減速中"
  constant-speed: "{{.Speed}} km/h で定速走行中"
  driven: "{{.Toward}}へ手動運転中"
  dwelling: "{{.Where}}に停車中（{{.Until}} 発）"
  finished: "{{.Where}}で運転終了"
  waiting-for-line: "{{.Where}}で待機：前方を{{.Other}}が使用中"
  waiting-for-single-line: "{{.Where}}で待機：{{.Toward}}までの単線を{{.Other}}が使用中"
  waiting-for-platform: "{{.Where}}で待機：{{.Toward}}のホームを{{.Other}}が使用中"
  waiting-to-be-safe: "{{.Where}}で待機：進むと{{.Other}}と行き違えなくなります"
  giving-way: "{{.Where}}で待機：{{.Other}}が先行します"
  waiting-for-route: "{{.Where}}で待機：ほかの進路が支障しています"
  waiting-for-player: "{{.Where}}で進路の開通を待っています"
  waiting-for-closure: "{{.Where}}で待機：{{.Toward}}への線路が閉鎖中"
  no-route: "{{.Where}}で待機：{{.Toward}}への経路がありません"
  held: "{{.Where}}で抑止中"
  blocked: "{{.Where}}で立往生：動かない{{.Other}}が支障しています"
  deadlocked: "{{.Where}}でデッドロック：{{.Other}}を待っています"
  collided: "{{.Where}}で{{.Other}}と衝突"
  crashed: "{{.Where}}で車止めに衝突"
  overturned: "{{.Where}}で転覆"
  failed: "{{.Where}}で車両故障"
  failed-until: "{{.Where}}で車両故障（{{.Until}} 復旧見込み）"
  stalled: "{{.Where}}で勾配を登れず停止"
place:
  at: "{{.Station}}"
  near: "{{.Station}}付近"
  between: "{{.First}}〜{{.Second}}間"
  from: "{{.Station}}から {{.Distance}} の地点"
  line: 線路上
refusal:
  refused: その操作はできません。
  unknown: マップ上に見つかりません。
  unavailable: "{{.Train}}には、いま指示を出せません。"
  not-driven: 先に手動運転に切り替えてください。
  still-moving: 逆転器は停車してから操作してください。
  no-path: その信号機からは線路がつながっていません。
  already-set: その信号機の進路は、すでに開通しています。
  nothing-set: その信号機には進路が引かれていません。
  occupied: "進路を引けません：{{.Other}}が支障しています。"
  occupied-by-route: "進路を引けません：信号機 {{.Signal}} からの進路が支障しています。"
  closed: "{{.Station}}の{{.Platform}}番線は閉鎖中です。"
  approach-locked: "接近鎖錠中です：{{.Other}}は手前で止まれません。"
  switch-locked: "この分岐器は{{.Other}}により鎖錠されています。"
  switch-locked-by-route: "この分岐器は、信号機 {{.Signal}} からの進路で鎖錠されています。"
  track-in-use: "その線路は{{.Other}}が使用中です。"
  bad-edit: マップに誤りが生じるため、建設できません。
  bad-edit-because: "建設できません：{{.Detail}}"
  not-allowed: このシナリオではできない操作です。
  stays-manual: 自動進路制御と成績を競うため、この信号機は手動のままです。
  too-dear: 資金が足りません。
event:
  protection-braked: "{{.Train}}の保安装置が作動しました。"
  passed-at-danger: "{{.Train}}が{{.Where}}で停止信号を冒進しました。"
trouble:
  blocked: 立往生
  failed: 故障
  stalled: 登坂不能
  deadlocked: デッドロック
  wrecked: 事故
  stalled-title: 列車が勾配で止まりました
  deadlocked-title: デッドロック発生
  wrecked-title: 事故発生
  what: "{{.Train}} — {{.Status}}。"
  fold: 小さくする
  show: 現場を見る
  set-back: 退行する
  set-back-tip: "{{.Train}}を運転して、支障しない位置まで戻します"
  set-back-how: 逆転器を後進にして支障しない位置まで戻り、自動運転に戻してください。
  clear: 復旧する
  clear-tip: 該当の列車を撤去し、始発位置から走らせ直します
  cleared: 復旧しました。列車は線路が空きしだい、始発位置から走り直します。
train:
  yours: あなたの列車
  yours-subject: あなたの列車
  another: ほかの列車
  speed: 速度
  passes: 次の通過駅
  next: 次の停車駅
  forms: 次の運用
  delay: 運行状況
  load: 乗客
  hold: 抑止
  release: 抑止解除
  drive: 運転する
dispatch:
  switch-straight: 分岐器：直進側に開通
  switch-left: 分岐器：左側に開通
  switch-right: 分岐器：右側に開通
  locked: 鎖錠中
  automatic: 自動
  manual: 手動
  cancel: 進路取消
  cancel-short: 進路取消
  to-manual: 手動にする
  to-manual-short: 手動へ
  to-automatic: 自動にする
  to-automatic-short: 自動へ
  next: 進路待ちの信号へ
  next-short: 次の進路
  incident: トラブルに対処
  incident-short: トラブル
  set: 進路を引く
  is-set: 進路は開通しています。
  board: 発車標
  diagram: ダイヤグラム
  more: ほかの行き先
  whole: 全線
  stations: 駅の一覧
  platforms: "ホーム {{.Count}} 線"
  take-area: この範囲の信号を手動にする
  take-area-short: 手動にする
  leave-area: この範囲の信号を自動に戻す
  handed-back: 範囲の外の信号は自動に戻りました。
  prompt: 信号をクリックし、続けて行き先を選びます。矢印キーでも操作できます。
  prompt-mouse: 信号をクリックし、続けて行き先を選びます。
  prompt-pad: "{{.Stick}} で信号を選びます。"
  prompt-signal: "{{.Choose}} で進路を引く、{{.Cancel}} で取り消す"
  prompt-switch: "{{.Choose}} で転換"
  prompt-station: "{{.Choose}} で{{.Station}}へ"
  no-trains: 列車はまだありません。
board:
  arrive: 着
  depart: 発
  train: 列車
  where: 位置
  for: 行先
  delay: 遅れ
  at: "{{.Station}}に停車"
  at-platform: "{{.Station}} {{.Platform}}番に停車"
  to: "{{.Station}}へ"
  to-platform: "{{.Station}} {{.Platform}}番へ"
  due: "{{.Station}}に入線予定"
  held: 抑止中
  wants: 進路待ち
  ready: "発車まで {{.Time}}"
  repair: "故障：復旧まで {{.Time}}"
  away: "あと {{.Distance}}"
  arriving: まもなく到着
