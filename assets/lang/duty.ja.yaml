duty:
  offer: スコアに挑戦
  drive: 列車を運転する
  shift: 駅の信号を扱う
  another: ほかを選ぶ
  board: どの駅から乗務しますか？
  train: どの列車にしますか？
  alight: どこまで運転しますか？
  station: どの駅にしますか？
  hour: どの時間帯にしますか？
  from-station: "{{.Station}} 発"
  run: "{{.Train}}（{{.Station}} 発）"
  bound-for: "{{.Station}} 行き"
  next-stop: "次は{{.Station}}"
  others: その他
  page: ページ
  time: 時間帯
  departures: "{{.Count}} 本"
  signals: "信号機 {{.Count}} 基"
  calls: "停車 {{.Count}} 本"
  stops: "停車 {{.Count}} 回"
  no-drives: このマップには、駅から駅へ走る列車がありません。
  no-shifts: このマップには、列車が発着し、分岐器を守る信号機のある駅がありません。
  surveying: 基準の時刻を決めるため、自動運転で走らせています
  never-runs: この列車は自動運転でも目的地に着きません。ほかの列車を選んでください。
  no-traffic: この時間帯には列車が来ません。ほかの時間帯を選んでください。
  drive-title: "{{.Train}}：{{.From}} → {{.To}}"
  drive-briefing: "{{.Train}}を{{.From}}から{{.To}}まで運転します。到着予定は {{.Time}} です。停止位置と時刻を守り、乗り心地よく走らせましょう。ほかの列車もダイヤどおりに動いています。"
  drive-goal: "{{.To}}に停車する"
  shift-title: "{{.Station}} {{.From}} からの勤務"
  shift-briefing: "{{.From}} から {{.To}} まで、{{.Station}}の信号を扱います。途中でトラブルが起きます。同じ条件で自動進路制御に任せると、{{.Count}} 回の到着の遅れは合計 {{.Par}} です。これに並べば星三つです。"
  shift-goal: "{{.To}} まで{{.Station}}の運行を守る"
  delay: "{{.Train}}の発車が {{.Time}} 遅れます。"
  failure: "{{.Train}}が故障しました。復旧まで {{.Time}} かかります。"
  closure: "{{.Platform}}番線は {{.Time}} 使えません。"
  lost: 遅れの合計
  par: 自動進路制御
grade:
  label: 等級
  trainee: 見習
  qualified: 運転士
  master: 指導運転士
  trainee-means: "アドバイスとブレーキ曲線があります。停止位置の許容範囲は {{.Distance}} です。"
  qualified-means: "アドバイスはありません。停止位置の許容範囲は {{.Distance}} です。"
  master-means: "アドバイスもブレーキ曲線もありません。停止位置の許容範囲は {{.Distance}} です。"
  next: 上の等級に挑戦
ghost:
  best: 自己ベスト
  ahead: "ベストより {{.Time}} 早い"
  behind: "ベストより {{.Time}} 遅い"
