// The peer: a boardgame.io game with no rules, a state of 2.7 kB, and its file store in the folder that is given.
const { FlatFile, Server } = require("boardgame.io/server");

const game = {
  name: "idle",
  setup: () => ({ moves: 0, cards: Array.from({ length: 100 }, (_, n) => ({ id: `card-${n}`, value: n % 10 })) }),
  moves: { play: ({ G }) => void G.moves++ },
  turn: { maxMoves: 1 },
  disableUndo: true,
};

const server = Server({ games: [game], db: new FlatFile({ dir: process.argv[2] }), origins: false });
server
  .run({ port: { port: 0, host: "127.0.0.1", backlog: 4096 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}/`));
