view:
  ride: 乗る
  map: 地図
  panel: 制御盤
  cab: 運転台
  chase: 追走
  lineside: 沿線
  orbit: 自由視点
  no-train: 乗れる列車がありません。
  bare: "{{.Key}} で計器を再表示します。"
  hide: 計器を隠す
