time:
  seconds: "{{.S}} s"
  minutes: "{{.M}} min"
  both: "{{.M}} min {{.S}} s"
  hours: "{{.H}} h {{.M}} min"
  late: "{{.Time}} late"
  early: "{{.Time}} early"
  punctual: on time
