import:
  working: 取り込んでいます…
  failed-title: 取り込めませんでした
  failed: "{{.Name}}：{{.Cause}}"
  map-first: 時刻表には路線が必要です。先にマップを開くか OpenStreetMap のファイルをドロップし、その上に時刻表をドロップしてください。
  heights-alone: 標高データだけでは取り込めません。OpenStreetMap のファイルと一緒にドロップしてください。
  one-at-a-time: OpenStreetMap のファイルと時刻表は 1 つずつにしてください。標高タイルはいくつでもかまいません。
  done: 取り込みました
  track: 線路
  stations: 駅
  buildings: 建物
  day: ダイヤ
  start-at: 開始時刻
  next: GTFS フィードをドロップすると、実際のダイヤで列車が走ります。
  keep: ファイルとして残すには、メニューからマップを保存してください。
