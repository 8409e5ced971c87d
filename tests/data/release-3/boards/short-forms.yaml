board:
  width: "6"
  snakes: {17: 4, 33: 20}
  ladders: [[3, 15], [22, 31]]
dice: {sides: 4}
rules:
  overshoot: bounce
  extraTurnOn: [4]
  turn_timeout: 15s
