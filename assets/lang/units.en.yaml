time:
  seconds: "{{.S}} s"
  minutes: "{{.M}} min"
  both: "{{.M}} min {{.S}} s"
  late: "{{.Time}} late"
  early: "{{.Time}} early"
  punctual: on time
