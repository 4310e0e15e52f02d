view:
  ride: Ride
  map: Map
  panel: Panel
  cab: Cab
  chase: Chase
  lineside: Lineside
  orbit: Orbit
  no-train: There is no train on the map to ride.
  bare: "{{.Key}} brings the instruments back."
  hide: Hide the instruments
