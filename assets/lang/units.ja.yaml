time:
  seconds: "{{.S}}秒"
  minutes: "{{.M}}分"
  both: "{{.M}}分{{.S}}秒"
  hours: "{{.H}}時間{{.M}}分"
  late: "{{.Time}}遅れ"
  early: "{{.Time}}早い"
  punctual: 定時
