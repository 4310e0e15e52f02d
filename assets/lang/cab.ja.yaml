cab:
  power: 力行
  brake: 制動
  emergency: 非常
  horn: 警笛
  reverse: 後退
  hand-back: 自動に戻す
  unprotected: 保安装置 切
  curve: 曲線
  platform: "{{.Platform}}番線"
  due: "{{.Time}} 着"
  arrived: "{{.Time}} 到着"
  in: "あと {{.Time}}"
  doors: "あと {{.Time}} でドアが閉まります"
  go: "出発進行：{{.Power}} で加速"
  draw-up: "手前です：{{.Power}} で少し進めましょう"
  overrun: "行き過ぎです：{{.Reverse}} で向きを変えます"
  set-forward: "{{.Reverse}} で逆転器を戻すと停車になります"
  stops-past: "{{.Notch}} では {{.Distance}} 行き過ぎます"
  stops-short: "{{.Notch}} では {{.Distance}} 手前に停止"
  stops-in: "{{.Notch}} では {{.Distance}} 先に停止"
  warning: "速度注意：ブレーキ {{.Brake}}"
  slowing: 保安装置が減速しています
  intervened: 保安装置が非常ブレーキをかけました
