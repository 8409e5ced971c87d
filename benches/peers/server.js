// The measured process. driver.js starts it and talks to it over Node's IPC channel.

const [framework, options] = process.argv.slice(2);

process.on("disconnect", () => process.exit());

// Unlike global.gc(), this collection also shrinks the heap. It opens no port.
process.on("message", () => {
  const inspector = new (require("node:inspector").Session)();
  inspector.connect();
  inspector.post("HeapProfiler.collectGarbage", () => process.send({ collected: true }));
});

require(`./${framework}`)
  .serve(JSON.parse(options))
  .then((port) => process.send({ port }));
