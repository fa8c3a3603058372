const outfile = process.env.TIDEFALL_BINARY ?? "dist/tidefall";

await Bun.build({
  entrypoints: ["src/main.ts"],
  minify: true,
  bytecode: true,
  format: "esm",
  splitting: true,
  // Otherwise the binary would obey the .env and bunfig.toml of whatever folder it is started in.
  compile: { outfile, autoloadDotenv: false, autoloadBunfig: false },
});

export {};
