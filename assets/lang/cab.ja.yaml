key:
  advice: アドバイスの表示・非表示
cab:
  power: 力行
  brake: 制動
  emergency: 非常
  horn: 警笛
  reverse: 後退
  reverse-short: 後退
  hand-back: 自動に戻す
  hand-back-short: 自動
  pass: "{{.Station}} {{.Time}} 通過"
  unprotected: 保安装置 切
  curve: 曲線
  platform: "{{.Platform}}番線"
  due: "{{.Time}} 着"
  pass-due: "{{.Time}} 通過"
  arrived: "{{.Time}} 到着"
  in: "あと {{.Time}}"
  doors: "ドアが閉まるまで {{.Time}}"
  stands: "あと {{.Time}} で発車です"
  to-be-passed: "{{.Other}} を待避します（最長 {{.Until}} まで）"
  to-connect: "{{.Other}} の接続待ちです（最長 {{.Until}} まで）"
  go: "出発進行：{{.Power}} で加速"
  draw-up: "手前です：あと{{.Time}}のうちに {{.Power}} で進めましょう"
  overrun: "行き過ぎです：あと{{.Time}}のうちに {{.Reverse}} で後退に切り替え"
  set-back: "行き過ぎです：{{.Power}} で停止位置まで後退しましょう"
  too-far-back: "停止位置の手前です：{{.Reverse}} で前進に戻しましょう"
  set-forward: "停止位置です：{{.Reverse}} で前進に戻すと停車になります"
  reversed: "後退になっています：{{.Reverse}} で前進に戻します"
  stops-past: "{{.Notch}} では {{.Distance}} 行き過ぎます"
  stops-short: "{{.Notch}} では {{.Distance}} 手前に停止"
  stops-in: "{{.Notch}} では {{.Distance}} 先に停止"
  warning: "速度注意：ブレーキ {{.Brake}}"
  slowing: 保安装置が減速しています
  intervened: 保安装置が非常ブレーキをかけました
