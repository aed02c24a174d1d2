# shellcheck shell=bash
# Trains the AOT cache on a daemon that serves the main loop, in a home folder of its own.

# A command that fails trains the failure's path instead, which is no reason to fail the build.
rehearse() {
  local launcher=$1 page=$2 json
  run() { "$launcher" --timeout 10s "$@" >/dev/null 2>&1; }
  printf 'item\ntea\njam\n' >"$HOME/rows.csv"
  echo "{inputs: {item: {}}, steps: [{run: [nav, '$page']}, {run: [fill, '#item', '{{item}}']}]}" >"$HOME/rows.yaml"
  for json in --json=false --json; do
    run "$json" --help
    run "$json" click --help
    run "$json" version
    run "$json" skill
    run "$json" plugin list
    run "$json" completion words --typed=-- -- click
    run "$json" clack
    run "$json" click --by smell x
    run "$json" daemon status
    run "$json" use @1 || continue
    run "$json" open "$page"
    run "$json" list
    run "$json" list --port "$(head -n 1 "$CHROME_CDP_PROFILE/DevToolsActivePort")"
    run "$json" nav "$page"
    run "$json" snap
    run "$json" snap --budget 0 --role button --grep Add
    run "$json" fill '#item' tea
    run "$json" click --by name Add --role button
    run "$json" click --by ref e2
    run "$json" click '#none' --no-wait --timeout 50ms
    run "$json" eval $'({ said:\nsaid.textContent })'
    run "$json" screenshot -o "$HOME/shot.png"
    run "$json" screenshot --full-page --annotate -o "$HOME/shot.png"
    run "$json" pdf -o "$HOME/page.pdf"
    run "$json" record start --annotate
    run "$json" record stop -o "$HOME/film.gif"
    run "$json" find 'add button'
    run "$json" text body
    run "$json" grid
    run "$json" extract --schema '{"name":"string"}'
    run "$json" paginate --scroll --max-pages 1 -- count p
    run "$json" crawl --allow localhost example.test
    run "$json" type '#item' s
    run "$json" key Tab
    run "$json" hover '#add' --diff
    run "$json" form Item=milk Paid=true
    run "$json" wait --text Orders
    run "$json" act 'type jam into Item' --expect '{"kind":"dom_text","contains":"Orders"}'
    run "$json" assert '{"kind":"not","child":{"kind":"url","pattern":"."}}' --evidence
    run "$json" playbook validate "$HOME/none.yaml"
    run "$json" storage local list
    run "$json" emulate reset
    run "$json" eval 'console.log("%s", "said", { a: [1] })'
    run "$json" console --grep said
    run "$json" wait --for 1ms
    run "$json" session <<<'["eval","1"]'
    run "$json" journal --as-recipe "again${#json}" --dir "$HOME"
    run "$json" recipe run "again${#json}" --dir "$HOME" --dry-run
    run "$json" recipe run rows --dir "$HOME" --each "$HOME/rows.csv"
    run "$json" context export -o "$HOME/context.json"
    run "$json" context import "$HOME/context.json"
    run "$json" totp list
    run "$json" relay
    run "$json" events Page --timeout 20ms
    run "$json" extension status
    run "$json" browser list
    run "$json" net --headers --body
    run "$json" wait --request training
  done
  run workspace new training
  run --workspace training list
  run workspace grant training url:training
  run --workspace training lease take --target @1
  run workspace list
  run workspace delete training
  run pause
  run resume
  run totp add localhost <<<JBSWY3DPEHPK3PXP
  run fill --totp localhost "#item"
  CHROME_CDP_SECRET_PIN=rehearsal run fill --secret PIN "#item" --diff
  run admin keys list
  run mcp --allow localhost <<<'{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"chrome_cdp_snapshot"}}'
  run close
}

# train DIST LIB LAUNCHER: leaves LIB/classes.aot. Runs in a subshell, for the sake of its variables.
train() (
  set +e
  java=$1/runtime/bin/java jars=$2 program=$3
  HOME=$(mktemp -d)
  browser=${CHROME_CDP_BROWSER_BIN:-}
  unset "${!CHROME_CDP_@}" "${!XDG_@}" JAVA_TOOL_OPTIONS JDK_JAVA_OPTIONS _JAVA_OPTIONS
  export HOME LC_ALL=C.UTF-8 XDG_RUNTIME_DIR=$HOME
  export CHROME_CDP_PROFILE=$HOME/profile CHROME_CDP_HEADLESS=1 CHROME_CDP_BROWSER_BIN=$browser
  mkdir -p "$HOME/.config/chrome-cdp"
  echo 'timeout = "10s"' >"$HOME/.config/chrome-cdp/config.toml"
  cp dist/src/training.html "$HOME"

  options=("@$jars/java.options" "-XX:AOTConfiguration=$HOME/training" --module-path "$jars")
  main=(--module dev.chromecdp.client/dev.chromecdp.client.DaemonMain "$HOME/chrome-cdp")
  "$java" -XX:AOTMode=record "${options[@]}" "${main[@]}" >"$HOME/log" 2>&1 &
  daemon=$!
  trap 'kill "$daemon" 2>/dev/null; wait; rm -rf "$HOME"' EXIT
  while [[ ! -e $HOME/chrome-cdp/daemon.address ]] && kill -0 "$daemon" 2>/dev/null; do sleep 0.1; done
  if kill -0 "$daemon" 2>/dev/null; then
    rehearse "$program" "file://$HOME/training.html"
    "$program" daemon stop >/dev/null || kill "$daemon"
  fi
  wait "$daemon" &&
    "$java" -XX:AOTMode=create "-XX:AOTCache=$jars/classes.new" "${options[@]}" "${main[@]}" >>"$HOME/log" 2>&1 &&
    mv "$jars/classes.new" "$jars/classes.aot" && exit
  say 'The AOT cache could not be made, so chrome-cdp will start more slowly:'
  tail "$HOME/log" >&2
)
