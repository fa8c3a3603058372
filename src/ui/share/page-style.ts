import { html, type Markup } from "./markup.ts";

export const PAGE_STYLE: Markup = html`
  :root { color-scheme: dark; --page: #0b1420; --panel: #132234; --edge: #27405a; --text: #d5dee8; --faint: #93a5b9;
    --accent: #5fd7e0; --gold: #f5c451; --bad: #ff7b72 }
  @media (prefers-color-scheme: light) { :root { color-scheme: light; --page: #faf6ec; --panel: #f0e8d6; --edge: #d8ccb0;
    --text: #26303b; --faint: #5b6571; --accent: #08708a; --gold: #875a00; --bad: #b92b25 } }
  * { box-sizing: border-box; margin: 0; min-width: 0 }
  body { background: var(--page); color: var(--text); font: 16px/1.45 system-ui, sans-serif; overflow-wrap: anywhere }
  main, header > div, footer { max-width: 62rem; margin: auto; padding: 0 1rem }
  h1, h2 { font-family: Georgia, serif; line-height: 1.15 }
  h1 { font-size: clamp(1.6rem, 5vw, 2.8rem) }
  h2 { margin: 2.5rem 0 .7rem; color: var(--accent) }
  h3 { font-size: 1rem }
  h4, small, .note, footer { color: var(--faint) }
  ol, ul { padding: 0; list-style: none }
  footer { padding-block: 3rem; font-size: .9rem }
  .note { margin-bottom: 1rem }
  header { padding: 2.5rem 0; color: #fff; border-bottom: .6rem solid #14598a }
  header > div { display: flex; gap: clamp(1rem, 3vw, 2rem); align-items: center }
  header .picture { flex: none; width: clamp(5rem, 16vw, 8rem) }
  .dawn { background: linear-gradient(#1c2a58, #6b3f72 55%, #b9563a) }
  .dusk { background: linear-gradient(#0b1420, #22304a 60%, #35506b) }
  .result { font-size: 1.2rem; color: #ffe2a0 }
  .picture + div .result::first-letter { text-transform: uppercase }
  .number { display: inline-block; flex: none; width: 1.5rem; border-radius: 1rem; background: var(--gold); color: var(--page);
    font: bold .8rem/1.5rem system-ui, sans-serif; text-align: center }
  .leg, .turn, .tiles li, .graph, pre { background: var(--panel); border-radius: .7rem }
  .leg { display: grid; grid-template-columns: 3fr 2fr; margin-bottom: 1rem; overflow: hidden }
  .leg > div { padding: 1rem }
  .leg h3 { font: bold 1.2rem Georgia, serif; margin-bottom: .5rem }
  .leg li { display: flex; gap: .6rem; align-items: baseline; padding: .3rem 0; border-top: 1px solid var(--edge) }
  .outcome { flex: none; margin-left: auto; color: var(--faint) }
  .lost .outcome, .turn strong { color: var(--bad) }
  .lost .number, .turn .number, .plot .number { background: var(--bad) }
  .chart { width: 100%; height: 100%; max-height: 24rem; background: #0f4470; stroke-linecap: round; stroke-linejoin: round }
  .shallows { stroke: #1a6d96; stroke-width: 16.5; fill: none }
  .surf { stroke: #bfe9ee; stroke-width: 12.4; fill: none }
  .sand { stroke: #e3c88b; stroke-width: 11.4; fill: none }
  .grass { stroke: #5a9e4b; stroke-width: 7.5; fill: #5a9e4b }
  .way { fill: none; stroke: #fff; stroke-width: .9; stroke-dasharray: .1 1.9 }
  .landing { fill: #fff; stroke: #0b1420; stroke-width: .5 }
  .badge { fill: #f5c451 }
  .badge.lost { fill: #ff7b72 }
  .badge text { fill: #0b1420; font: bold 2.8px system-ui, sans-serif; text-anchor: middle }
  .graph { display: flex; gap: .6rem; height: 15rem; padding: 1.4rem 1.4rem 1.4rem .8rem }
  .scale { display: flex; flex: none; flex-direction: column; justify-content: space-between; margin: -.6rem 0;
    color: var(--faint); font-size: .8rem; text-align: right }
  .plot { position: relative; flex: 1; border-block: 1px solid var(--edge) }
  .plot svg { position: absolute; width: 100%; height: 100%; overflow: visible }
  .plot svg * { vector-effect: non-scaling-stroke }
  .plot polygon { fill: var(--accent); opacity: .18 }
  .plot path { stroke: var(--faint); stroke-dasharray: 3 5 }
  .plot polyline { fill: none; stroke: var(--accent); stroke-width: 2; stroke-linejoin: round }
  .plot .number { position: absolute; translate: -50% -50% }
  .turn { padding: 1rem; margin-bottom: .7rem }
  .turn p { margin: .4rem 0 .6rem }
  .lines { display: grid; grid-template-columns: 1fr 1fr; gap: .6rem 1.5rem; font-size: .9rem }
  .tiles { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr)); gap: .6rem }
  .tiles li { display: flex; gap: .8rem; padding: .7rem; font-size: .85rem }
  .tiles .picture { flex: none; width: 72px; height: 56px; padding: 4px 6px; border-radius: .4rem; background: #1d3a55 }
  .figures { color: var(--gold) }
  table { width: min(100%, 24rem); border-collapse: collapse }
  th { font-weight: inherit; text-align: left }
  td { text-align: right }
  tr:last-child { font-weight: bold; border-top: 1px solid var(--faint) }
  pre { padding: 1rem; white-space: pre-wrap; user-select: all }
  @media (max-width: 44rem) { .leg, .lines { grid-template-columns: 1fr } }
`;
