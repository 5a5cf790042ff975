/**
 * Office.js, as far as the pane uses it. Calls are queued until `sync` and then run by the Python
 * half; a property cannot be read until it has been loaded; objects die with their `Word.run`.
 */

(() => {
  class RichApiError extends Error {
    constructor(code) {
      super(code);
      this.code = code;
    }
  }

  let members;
  let lastId = 0;

  class Context {
    queue = [];
    values = new Map();
    document = this.proxy("document");
    application = this.proxy("application");

    async sync() {
      const { loads, error } = await window.word("sync", this.queue.splice(0));
      for (const [id, values] of loads) this.receive(id, values);
      if (error) throw new RichApiError(error);
    }

    receive(id, { items, ...values }) {
      Object.assign(this.values.get(id), values);
      if (!items) return;
      this.values.get(id).items = items.map(([itemId, itemValues]) => {
        const item = this.proxy(itemId);
        this.receive(itemId, itemValues);
        return item;
      });
    }

    derive(operation) {
      lastId += 1;
      this.queue.push({ ...operation, result: lastId });
      return this.proxy(lastId);
    }

    proxy(id) {
      const values = {};
      this.values.set(id, values);
      const get = (_, name, self) => {
        if (name === "then" || name === "toJSON") return undefined;
        if (name === "context") return this;
        if (name === "reference") return { id };
        if (name === "load") return (fields) => this.queue.push({ id, load: fields }) && self;
        if (members.methods.includes(name)) {
          return (...given) => this.derive({ id, name, call: given.map((a) => a.reference ?? a) });
        }
        if (members.links.includes(name)) values[name] ??= this.derive({ id, name });
        if (!(name in values)) throw new Error(`PropertyNotLoaded: ${String(name)}`);
        return values[name];
      };
      const set = (_, name, value) => {
        values[name] = value;
        return this.queue.push({ id, name, set: value });
      };
      return new Proxy({}, { get, set });
    }
  }

  async function run(batch) {
    const context = new Context();
    try {
      const result = await batch(context);
      await context.sync();
      return result;
    } finally {
      await window.word("release");
    }
  }

  let openFiles = 0;

  async function getFileAsync(_, { sliceSize }, done) {
    if (openFiles === 2) return done({ status: "failed", error: { message: "Too many files" } });
    openFiles += 1;
    const file = await window.word("file");
    if (!file) {
      openFiles -= 1;
      return done({ status: "failed", error: { code: 11001, message: "Not supported" } });
    }
    const bytes = Array.from(atob(file), (each) => each.charCodeAt(0));
    const succeed = (callback, value) => setTimeout(callback, 0, { status: "succeeded", value });
    // Smaller than asked for, so that even a short contract comes in several slices.
    const size = Math.min(sliceSize, 16384);
    succeed(done, {
      sliceCount: Math.ceil(bytes.length / size),
      getSliceAsync: (at, then) => succeed(then, { data: bytes.slice(at * size, (at + 1) * size) }),
      closeAsync: (then) => {
        openFiles -= 1;
        succeed(then);
      },
    });
  }

  window.OfficeExtension = { Error: RichApiError };
  window.Word = { run };
  window.Office = {
    AsyncResultStatus: { Succeeded: "succeeded" },
    FileType: { Compressed: "compressed" },
    HostType: { Word: "Word" },
    PlatformType: { iOS: "iOS" },
    async onReady() {
      const { url, dark, desktop, ...rest } = await window.word("describe");
      members = rest;
      window.Office.context = {
        diagnostics: { version: "16.0.0.0" },
        document: { url, getFileAsync },
        officeTheme: { isDarkTheme: dark },
        platform: desktop ? "Mac" : "OfficeOnline",
        requirements: { isSetSupported: () => desktop },
        ui: { openBrowserWindow: (address) => window.word("browse", address) },
      };
      history.pushState = null;
      history.replaceState = null;
      return { host: "Word" };
    },
  };
})();
