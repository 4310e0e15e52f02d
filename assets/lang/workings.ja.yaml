status:
  coasting: "{{.Toward}}へ惰行中"
  formed: "{{.Where}}で運転を終え、{{.Other}}になりました"
  waiting-for-set: "編成となる{{.Other}}の到着待ち"
  waiting-to-be-passed: "{{.Where}}で{{.Other}}を待避中（最長 {{.Until}} まで）"
  waiting-to-connect: "{{.Where}}で{{.Other}}の接続待ち（最長 {{.Until}} まで）"
