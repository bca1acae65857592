// Build plugins that cut, from libraries that a bundler cannot prune, the code that this app can never run.

/** The build fails if the code is no longer there to cut. */
const without = (name, id, dead, instead = '') => ({
  name: `without-${name}`,
  apply: 'build',
  transform: {
    filter: { id },
    handler(code) {
      if (!dead.test(code)) throw new Error(`The ${name} has changed. Update or remove its cut in .ci/cuts.mjs.`);
      return code.replace(dead, instead);
    },
  },
});

/** The build fails if our own code starts to use what was cut. */
const unused = (name, id, code) => ({
  name: `unused-${name}`,
  transform: {
    filter: { id, code },
    handler(_code, file) {
      throw new Error(`${file} uses ${name}, which the build cuts. Remove that cut in .ci/cuts.mjs.`);
    },
  },
});

const DEXIE = /dexie\.mjs$/;
const PAPA = /papaparse\.js$/;
const MACHINE = /xstate.dist.StateMachine-\w+\.esm\.js$/;
const STEPS = /xstate.dist.raise-\w+\.esm\.js$/;

export const cuts = [
  // src/store/db.ts switches it off.
  without('dexie-cache', DEXIE, /this\.use\(cacheMiddleware\);/),
  // It only calls table hooks, and we set none.
  without('dexie-hooks', DEXIE, /this\.use\(hooksMiddleware\);/),
  without(
    'dexie-hook-chains',
    DEXIE,
    /creating: \[hookCreatingChain[\s\S]+?hookDeletingChain, nop\],?/,
    'reading: [pureFunctionChain, mirror]',
  ),
  without('dexie-static-tools', DEXIE, /delete\(databaseName\) \{[\s\S]+?(?=\n {4}ignoreTransaction\()/),
  without('dexie-generators', DEXIE, /async: function \(generatorFn\) \{[\s\S]+?(?=\n {4}currentTransaction:)/),
  without('dexie-diff', DEXIE, /getObjectDiff: getObjectDiff,/),
  unused(
    'a Dexie hook or tool',
    /src.store/,
    /\.hook\b|Dexie\.(delete|exists|getDatabaseNames|async|spawn|getObjectDiff)\b/,
  ),
  without('dexie-case-blind', DEXIE, /startsWithIgnoreCase\(str\) \{[\s\S]+?(?=\n {4}anyOf\(\))/),
  without('dexie-ranges', DEXIE, /notEqual\(value\) \{[\s\S]+?(?=\n\})/),
  without('dexie-classes', DEXIE, /mapToClass\(constructor\) \{[\s\S]+?(?=\n {4}add\(obj)/),
  without('dexie-bulk-update', DEXIE, /bulkUpdate\(keysAndChanges\) \{[\s\S]+?(?=\n {4}bulkDelete\()/),
  without('dexie-bulk-add', DEXIE, /bulkAdd\(objects, keysOrOptions, options\) \{[\s\S]+?(?=\n {4}bulkPut\()/),
  without('dexie-any-of', DEXIE, /(?<=\n {4})anyOf\(\) \{[\s\S]+?\n {4}\}/),
  without('dexie-waiting', DEXIE, /waitFor\(promiseLike\) \{[\s\S]+?(?=\n {4}abort\()/),
  without('dexie-static-waiting', DEXIE, /waitFor: function \([\s\S]+?\n {4}\},/),
  without('dexie-until', DEXIE, /until\(filterFunction, bIncludeStopEntry\) \{[\s\S]+?(?=\n {4}first\()/),
  without('dexie-each-key', DEXIE, /eachKey\(cb\) \{[\s\S]+?(?=\n {4}keys\()/),
  without('dexie-upsert', DEXIE, /upsert\(key, modifications\) \{[\s\S]+?(?=\n {4}update\()/),
  without('dexie-criteria', DEXIE, /const keyPaths = keys\(indexOrCrit\);[\s\S]+?(?=\n {4}\}\n {4}filter\()/),
  without('dexie-sorting', DEXIE, /sortBy\(keyPath, cb\) \{[\s\S]+?(?=\n {4}toArray\()/),
  without('dexie-offsets', DEXIE, /offset\(offset\) \{\s+var ctx[\s\S]+?(?=\n {4}limit\()/),
  without('dexie-distinct', DEXIE, /uniqueKeys\(cb\) \{[\s\S]+?(?=\n {4}modify\()/),
  without('dexie-arithmetic', DEXIE, /if \(value instanceof PropModification\) \{[^}]+\}\s+else /),
  unused(
    'a rare Dexie query',
    /src.store/,
    /IgnoreCase\(|\.(notEqual|noneOf|inAnyRange|startsWithAnyOf|mapToClass|defineClass|bulkUpdate|bulkAdd|anyOf|waitFor|until|each\w*Key|upsert|sortBy|offset|uniqueKeys|firstKey|lastKey|distinct)\(|\.(where|get)\(\{|\b(add|remove|replacePrefix)\b.*'dexie'/,
  ),

  // Copies of the action creators on what `setup` returns. The machines import the one they use.
  without('xstate-creators', /xstate\.esm\.js$/, /(?<=return \{)\s+assign,\s+sendTo,[\s\w,]+spawnChild,/),
  // The machines run as pure functions, and the one actor of machines/pure.ts is never started.
  without(
    'xstate-actors',
    STEPS,
    /^class Actor \{[\s\S]+?\n\}/m,
    'class Actor { system = { _sendInspectionEvent() {} } }',
  ),
  unused('an XState actor', /(?<!machines.pure)\.tsx?$/, /\b(createActor|spawnChild|sendTo)\(/),
  without('xstate-spawner', /xstate.dist.assign-\w+\.esm\.js$/, /spawn: createSpawner\(.*/),
  without('xstate-services', MACHINE, /(?<=get invoke\(\) \{)[\s\S]+?(?=\n {2}\})/, 'return [];'),
  without('xstate-service-start', STEPS, /for \(const invokeDef of stateNodeToEnter\.invoke\)[\s\S]+?\n {4}\}/),
  without('xstate-service-stop', STEPS, /, \.\.\.s\.invoke\.map\(def => stopChild\(def\.id\)\)/),
  without('xstate-children', STEPS, /(?<=function stopChildren\(.*)\n.*/, 'return nextState;'),
  without('xstate-done-and-after', STEPS, /if \(stateNode\.config\.onDone\)[\s\S]+?(?=\n {2}return transitions;)/),
  without('xstate-timers', MACHINE, /get after\(\) \{[\s\S]+?\n {2}\}/),
  without('xstate-routes', MACHINE, /formatRouteTransitions\(this\.root\);/),
  without('xstate-final-states', STEPS, /if \(stateNodeToEnter\.type === 'final'\)[\s\S]+?\n {4}\}/),
  without('xstate-history', STEPS, /function isHistoryNode\([\s\S]+?\n\}|isHistoryNode\(\w+\)/g, (code) =>
    code.startsWith('function') ? '' : 'false',
  ),
  unused(
    'an XState service, timer, route, history or final state',
    /machines.[\w-]+\.ts$/,
    /\b(invoke|after|onDone|route|history):|\bspawn\(|type: '(final|history)'/,
  ),
  // A machine's state is worked out from the sheet each time, so none is stored.
  without('xstate-definitions', MACHINE, /get definition\(\) \{\s+return \{[\s\S]+?\n {2}\}/),
  without('xstate-events', MACHINE, /get events\(\) \{[\s\S]+?(?=\n\})/),
  without('xstate-provide', MACHINE, /provide\(implementations\) \{[\s\S]+?\n {2}\}/),
  without('xstate-binding', MACHINE, /this\.getPersistedSnapshot = .*\s+this\.restoreSnapshot = .*/),
  without('xstate-persistence', MACHINE, /getPersistedSnapshot\(snapshot, options\) \{[\s\S]+?(?=\n\})/),
  unused(
    'a stored XState machine',
    /(src|machines).*\.tsx?$/,
    /\.(definition|ownEvents|provide)\b|(Persisted|restore)Snapshot\b/,
  ),

  // Tables are parsed from a string, on the main thread.
  without(
    'papa-inputs',
    PAPA,
    /if \(_config\.downloadTimeout !== undefined\)[\s\S]+?return streamer\.stream\(_input\);/,
    'return new StringStreamer(_config).stream(stripBom(_input));',
  ),
  // We name the delimiter and the line ending, and take every cell as text.
  without('papa-line-endings', PAPA, /(?<=this\.guessLineEndings = )function[\s\S]+?\n\t\t\};/, 'null;'),
  without('papa-delimiters', PAPA, /if \(!_config\.delimiter\)[\s\S]+?(?=var parserConfig)/),
  without('papa-typing', PAPA, /if \(needsHeaderRow\(\)\)\s+fillHeaderFields\(\);\s+return apply\w+\(\);/),
  without('papa-headers', PAPA, /if \(config\.header && !baseIndex[\s\S]+?headerParsed = true;\s+\}/),
  unused('a Papa option', /table.cells\.ts/, /\b(header|dynamicTyping|transform|delimitersToGuess)\b/),
  without('papa-exports', PAPA, /Papa\.NetworkStreamer =[\s\S]+?workerThreadReceivedMessage;\s+\}/),
  without('papa-files', PAPA, /function NetworkStreamer[\s\S]+?(?=function StringStreamer)/),
  without('papa-streams', PAPA, /function ReadableStreamStreamer[\s\S]+?(?=function ParserHandle)/),

  // A code of ours has about 90 modules a side, and these have over 115.
  without('largest-codes', /jsQR\.js$/, /\{\s+infoBits: 0x191E1,[\s\S]+?(?=\n\];)/),
  // A link has small letters, so it is always written as bytes.
  without('code-modes', /uqr.dist.index\.mjs$/, /else if \(isNumeric\(text\)\)[\s\S]+?makeAlphanumeric\(text\)\];/),
  without('kanji-mode', /jsQR\.js$/, /else if \(mode === ModeByte\.Kanji\) \{[\s\S]+?\}\);\s+\}/),
  // Most of the QR reader's weight, and no code of ours is in kanji mode.
  without('kanji-table', /jsQR\.js$/, /(exports\.shiftJISTable = )\{[^}]*\}/, '$1{}'),
];
