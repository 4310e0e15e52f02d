key:
  confirm: 決定
  back: 戻る
  move: 移動
