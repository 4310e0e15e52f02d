deadlock:
  circle: "互いに待ち合っています：{{.Trains}}"
  tag: "{{.Train}} · {{.Other}} 待ち"
  more: "ほか {{.Count}} 本"
  set-back: "{{.Train}} を退行"
  result-stands: この結果は変わりません。星を狙うなら、巻き戻すか、やり直してください。
rewind:
  label: 巻き戻す
  to: "{{.Time}} に巻き戻す"
  tip: これらの列車のうち、最後の1本が駅を出る前まで戻ります
  working: 巻き戻しています…
  done: "{{.Time}} に戻りました。一時停止中です。"
  unbuilds: 巻き戻すと、それ以降に建設したものは元に戻ります。その前に、今の鉄道をセーブとして残せます。
  other-rules: このゲームは別のバージョンの railsim で始めたため、巻き戻せません。セーブを読み込むか、やり直してください。
