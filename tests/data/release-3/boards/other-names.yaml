name: Picnic
board: {columns: 6, rows: 5, jumps: {3: 15, 17: 4}, snakes: [{from: 28, to: 9}], ladders: [{start: 7, end: 22}]}
players: [red, blue]
