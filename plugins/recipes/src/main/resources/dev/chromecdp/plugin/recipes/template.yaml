# See what it would do:  chrome-cdp recipe run NAME --set url=https://example.com --dry-run
# Keep passwords and tokens out of it. It runs in a browser that is signed in already.
name: NAME
description: Open a page and outline it.

# Each is given with --set, and goes into the steps as {{url}}.
inputs:
  url: { required: true, description: "The page to open" }
  budget: { default: "4000", description: "The longest outline, in characters" }

# The tab of each step that names none. Without this it is the current tab.
# target: "url:example.com"

steps:
  - label: open the page
    run: ["open", "{{url}}"]
  - run: ["wait", "--idle", "--timeout", "5s"]
    on_error: continue # By default, a step that fails stops the run.
  - run: ["snap", "--budget", "{{budget}}"]
