time:
  seconds: "{{.S}}秒"
  minutes: "{{.M}}分"
  both: "{{.M}}分{{.S}}秒"
  late: "{{.Time}}遅れ"
  early: "{{.Time}}早い"
  punctual: 定時
